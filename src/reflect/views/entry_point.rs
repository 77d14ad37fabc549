//! An entry point, and its execution modes.

use super::items::{Item, Items, Listed, Owner};
use super::{Binding, BuiltIns, InterfaceVariable, Kernel, PushConstant, declared};
use crate::enums::{ExecutionMode, ExecutionModel, WithParameters};
use crate::number::Value;
use crate::reflect::tables::{Class, Context, EntryRecord, EntryRow, Row};
use crate::{Id, Instruction, Module, Opcode, Str, op};

/// A shader stage or a kernel.
#[derive(Clone, Copy)]
pub struct EntryPoint<'r> {
    pub(crate) context: Context<'r>,
    pub(crate) record: &'r EntryRecord,
}

impl<'r> Item<'r> for EntryPoint<'r> {
    #[inline]
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(Self {
            context: listed.context,
            record: listed.context.tables.entry_points.get(EntryRow::from_word(listed.word))?,
        })
    }
}

impl<'r> EntryPoint<'r> {
    /// The name that a pipeline selects it by.
    #[inline]
    pub fn name(self) -> Str<'r> {
        let raw = self.context.instruction(self.record.declaration);
        raw.and_then(|raw| raw.cast::<op::EntryPoint>()?.name().ok()).unwrap_or_default()
    }

    /// The stage.
    #[inline]
    pub fn stage(self) -> ExecutionModel {
        self.record.stage
    }

    /// The id of its function.
    pub fn function(self) -> Id {
        self.record.function
    }

    /// The workgroup size. The `WorkgroupSize` built-in outranks the execution modes.
    #[inline]
    pub fn workgroup_size(self) -> Option<[u32; 3]> {
        self.record.workgroup_size
    }

    #[inline]
    pub(crate) fn globals<T>(self, class: Class) -> Items<'r, T> {
        Items::listed(self.context, self.record.globals.list(class))
            .owned_by(Owner::EntryPoint(self.stage()))
    }

    /// The bindings in static use, by slot: those that its call tree mentions or its interface lists.
    #[inline]
    pub fn bindings(self) -> Items<'r, Binding<'r>> {
        self.globals(Class::Binding)
    }

    /// The push constant blocks in static use. Vulkan allows at most one.
    #[inline]
    pub fn push_constants(self) -> Items<'r, PushConstant<'r>> {
        self.globals(Class::PushConstant)
    }

    /// The inputs that are not built in, by location and component.
    #[inline]
    pub fn inputs(self) -> Items<'r, InterfaceVariable<'r>> {
        self.globals(Class::Input)
    }

    /// The outputs that are not built in, by location and component.
    #[inline]
    pub fn outputs(self) -> Items<'r, InterfaceVariable<'r>> {
        self.globals(Class::Output)
    }

    /// The built-ins in its interface. [`Usage::built_in_access`](crate::reflect::Usage::built_in_access)
    /// says which of them the code touches.
    pub fn built_ins(self) -> BuiltIns<'r> {
        BuiltIns::new(self.context, self.record.globals.list(Class::BuiltIn))
    }

    /// The execution modes, as declared.
    pub fn modes(self) -> Items<'r, Mode<'r>> {
        Items::listed(self.context, self.record.modes)
    }

    /// The last declaration of this execution mode.
    ///
    /// ```
    /// # use spirv_view::{Module, enums::ExecutionMode, reflect::Reflection};
    /// # let words = spirv_view::include_spirv!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/mesh.spv"));
    /// # let reflection = Reflection::new(Module::new(words)?)?;
    /// let mesh = reflection.entry_point_named("main").unwrap();
    /// let max_vertices = mesh.mode(ExecutionMode::OutputVertices).and_then(|mode| mode.value());
    /// assert!(max_vertices.is_some());
    /// # Ok::<(), spirv_view::Error>(())
    /// ```
    pub fn mode(self, kind: ExecutionMode) -> Option<Mode<'r>> {
        self.modes().filter(|mode| mode.kind() == kind).last()
    }

    /// What OpenCL asks of it, if its stage is `Kernel`.
    pub fn kernel(self) -> Option<Kernel<'r>> {
        (self.stage() == ExecutionModel::Kernel).then_some(Kernel(self))
    }

    /// Everything that its module declares, for a layout that ignores static use.
    pub(crate) fn declared(self) -> (Items<'r, Binding<'r>>, Items<'r, PushConstant<'r>>) {
        let (context, bindings) = (self.context, declared::globals(self.context, Class::Binding));
        (bindings, declared::globals(context, Class::PushConstant))
    }

    /// Equal for the entry points of one reflection, and only for those.
    pub(crate) fn reflection_identity(self) -> usize {
        core::ptr::from_ref(self.context.tables).addr()
    }

    /// The module that declares it.
    pub fn module(self) -> Module<'r> {
        self.context.module
    }

    /// The word offset of its `OpEntryPoint`.
    pub(crate) fn offset(self) -> usize {
        self.record.declaration.offset() as usize
    }
}

debug_from_accessors!(EntryPoint: name stage workgroup_size);

/// An execution mode of an entry point.
#[derive(Clone, Copy)]
pub struct Mode<'r> {
    context: Context<'r>,
    raw: Instruction<'r>,
}

impl<'r> Item<'r> for Mode<'r> {
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(Self {
            context: listed.context,
            raw: listed.context.module.instruction_at(listed.word)?,
        })
    }
}

impl<'r> Mode<'r> {
    /// Which mode this is.
    pub fn kind(self) -> ExecutionMode {
        self.declaration().value()
    }

    /// The first of its [`values`](Self::values), which for most modes is the only one.
    pub fn value(self) -> Option<u32> {
        self.values().next().flatten()
    }

    /// Its parameters, with each id replaced by the value of its constant.
    ///
    /// An id that is not an integer or Boolean constant, such as a type, gives `None`.
    pub fn values(self) -> Items<'r, Option<u32>> {
        let by_id = self.raw.opcode() == Opcode::ExecutionModeId;
        let owner = if by_id { Owner::ModeOfIds } else { Owner::Irrelevant };
        Items::new(self.context, self.declaration().trailing_words(), owner)
    }

    /// The mode with its parameters as the module has them.
    pub fn declaration(self) -> WithParameters<'r, ExecutionMode> {
        self.raw.like::<op::ExecutionMode>().mode()
    }
}

debug_from_accessors!(Mode: kind values);

impl<'r> Item<'r> for Option<u32> {
    fn read(listed: Listed<'r>) -> Option<Self> {
        if !matches!(listed.owner, Owner::ModeOfIds) {
            return Some(Some(listed.word));
        }
        Some(match listed.context.constant(Id(listed.word)).value() {
            Some(Value::Bool(boolean)) => Some(boolean.into()),
            Some(Value::Int(int)) => int.try_into().ok(),
            _ => None,
        })
    }
}
