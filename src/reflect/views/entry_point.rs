//! An entry point, and its execution modes.

use alloc::vec::Vec;

use super::items::{Item, Items, Listed, Owner};
use super::{
    Binding, BuiltIns, InterfaceVariable, Kernel, OtherVariable, PushConstant, declared,
    other_variable,
};
use crate::enums::{ExecutionMode, ExecutionModel, WithParameters};
use crate::eval::Constants;
use crate::number::Value;
use crate::reflect::tables::{Class, Context, EntryRecord, EntryRow, Row, SpecIds};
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

    /// For each dimension of the workgroup size, the `SpecId`s that it depends on, ascending.
    pub fn workgroup_size_spec_ids(self) -> Option<[Vec<u32>; 3]> {
        self.workgroup_size().map(|_| self.traced_workgroup_size().map(|ids| ids.found))
    }

    pub(crate) fn traced_workgroup_size(self) -> [SpecIds; 3] {
        let built_in = self.context.tables.workgroup_size.filter(|_| self.record.has_workgroups());
        let is_size = |mode: &Mode<'_>| {
            matches!(mode.kind(), ExecutionMode::LocalSize | ExecutionMode::LocalSizeId)
        };
        let mode = self.modes().filter(is_size).last();
        let by_id = mode.filter(|mode| mode.kind() == ExecutionMode::LocalSizeId);
        let ids = by_id.map_or(&[][..], |mode| mode.declaration().trailing_words());
        [0, 1, 2].map(|axis| match (built_in, ids.get(axis as usize)) {
            (Some(size), _) => self.context.spec_ids(size, Some(axis)),
            (None, Some(id)) => self.context.spec_ids(Id(*id), None),
            (None, None) => SpecIds::default(),
        })
    }

    /// The bytes of workgroup memory that it uses, to hold against `maxComputeSharedMemorySize`.
    ///
    /// That is its largest explicit block, or else its variables, placed in the order of their ids.
    /// Gives `None` for a stage without workgroups, and if a variable has no
    /// [`size`](OtherVariable::size).
    pub fn workgroup_memory_size(self) -> Option<u64> {
        let variables = self.record.has_workgroups().then(|| self.other_variables())?;
        other_variable::workgroup_memory_size(variables)
    }

    #[inline]
    pub(crate) fn globals<T>(self, class: Class) -> Items<'r, T> {
        let captures_outputs = self.record.captures_outputs;
        Items::listed(self.context, self.record.globals.list(class))
            .owned_by(Owner::EntryPoint { stage: self.stage(), captures_outputs })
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

    /// The other variables in static use, by id.
    pub fn other_variables(self) -> Items<'r, OtherVariable<'r>> {
        self.globals(Class::Other)
    }

    /// The built-ins in its interface. [`Usage::built_in_access`](crate::reflect::Usage::built_in_access)
    /// says which of them the code touches.
    pub fn built_ins(self) -> BuiltIns<'r> {
        BuiltIns::new(self)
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

    /// The module that declares it.
    pub fn module(self) -> Module<'r> {
        self.context.module
    }

    /// How many entry points are declared before it.
    pub(crate) fn position(self) -> usize {
        let is_before =
            |other: &EntryRecord| other.declaration.offset() < self.record.declaration.offset();
        self.context.tables.entry_points.partition_point(is_before)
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

    pub(crate) fn raw(self) -> Instruction<'r> {
        self.raw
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
