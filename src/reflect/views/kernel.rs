//! What an OpenCL runtime needs to know of a kernel.

use alloc::borrow::Cow;
use core::fmt;

use super::items::{Item, Items, Listed};
use super::{Block, EntryPoint, Type};
use crate::enums::{AccessQualifier, ExecutionMode};
use crate::reflect::tables::{ArgRecord, ArgRow, Context, Packer, Packing, Row, TypeRow};
use crate::reflect::values::AddressQualifier;
use crate::types::Types;
use crate::{Id, Instruction, Str, StrBytes, op};

/// An OpenCL kernel: what `clGetKernelArgInfo` and `clGetKernelWorkGroupInfo` take from a module.
///
/// ```
/// # use spirv_view::{Module, reflect::Reflection};
/// # let words = spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/opencl/arguments.spv"));
/// let reflection = Reflection::new(Module::new(words)?)?;
/// for kernel in reflection.entry_points().filter_map(|entry| entry.kernel()) {
///     for arg in kernel.args() {
///         println!("{} {:?} {:?}", arg.address(), arg.type_name(), arg.name());
///     }
/// }
/// # Ok::<(), spirv_view::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Kernel<'r>(pub(crate) EntryPoint<'r>);

impl<'r> Kernel<'r> {
    /// The arguments, in order.
    pub fn args(self) -> Items<'r, KernelArg<'r>> {
        Items::listed(self.0.context, self.0.record.kernel_args)
    }

    /// `reqd_work_group_size`.
    pub fn required_workgroup_size(self) -> Option<[u32; 3]> {
        self.0.workgroup_size()
    }

    /// `work_group_size_hint`.
    pub fn workgroup_size_hint(self) -> Option<[u32; 3]> {
        self.0.record.workgroup_size_hint
    }

    /// `vec_type_hint`, if it names a type that OpenCL has.
    pub fn vec_type_hint(self) -> Option<VecTypeHint> {
        // The low half names the type, and the high half counts components (`VecTypeHint`).
        const SCALARS: [&str; 7] = ["char", "short", "int", "long", "half", "float", "double"];
        let word = self.0.mode(ExecutionMode::VecTypeHint)?.value()?;
        Some(VecTypeHint {
            scalar: SCALARS.get(word as usize & 0xFFFF)?,
            components: (word >> 16).max(1),
        })
    }

    /// The required subgroup size.
    pub fn subgroup_size(self) -> Option<u32> {
        self.0.mode(ExecutionMode::SubgroupSize)?.value()
    }
}

debug_from_accessors!(Kernel: required_workgroup_size workgroup_size_hint vec_type_hint subgroup_size);

/// The type that a kernel mostly computes with. It prints as `float4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct VecTypeHint {
    scalar: &'static str,
    components: u32,
}

impl VecTypeHint {
    /// The OpenCL C name of a component. SPIR-V stores no sign, so `uint` reads `int`.
    pub fn scalar(self) -> &'static str {
        self.scalar
    }

    /// The number of components, which is 1 for a scalar.
    pub fn components(self) -> u32 {
        self.components
    }
}

impl fmt::Display for VecTypeHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.scalar)?;
        if self.components > 1 { write!(f, "{}", self.components) } else { Ok(()) }
    }
}

/// An argument of a [`Kernel`].
#[derive(Clone, Copy)]
pub struct KernelArg<'r> {
    context: Context<'r>,
    record: &'r ArgRecord,
}

impl<'r> Item<'r> for KernelArg<'r> {
    fn read(listed: Listed<'r>) -> Option<Self> {
        Some(Self {
            context: listed.context,
            record: listed.context.tables.kernel_args.get(ArgRow::from_word(listed.word))?,
        })
    }
}

impl<'r> KernelArg<'r> {
    /// The id of the entry function's parameter.
    pub fn id(self) -> Id {
        self.record.id
    }

    /// The name.
    pub fn name(self) -> Option<Str<'r>> {
        self.context.string(self.record.name)
    }

    /// The type as the source spelled it, if the compiler recorded that. It is never guessed.
    pub fn type_name(self) -> Option<Cow<'r, str>> {
        let (string, bytes) = self.record.type_name?;
        Some(StrBytes::within(self.context.words_from(string), bytes.range()).into_string_lossy())
    }

    /// The SPIR-V type.
    pub fn ty(self) -> Type<'r> {
        Type::new(self.context, self.record.ty)
    }

    /// The address space.
    pub fn address(self) -> AddressQualifier {
        self.record.address
    }

    /// Whether the host passes its bytes: a number, a vector or a struct, but no buffer or handle.
    pub fn is_by_value(self) -> bool {
        self.record.value_type.is_some()
    }

    /// The type whose bytes the host passes. For a struct, [`ty`](Self::ty) is a pointer to this.
    pub fn value_type(self) -> Option<Type<'r>> {
        Type::if_sound(self.context, self.record.value_type?)
    }

    /// The size in bytes that `clSetKernelArg` takes.
    ///
    /// A buffer, an image or a sampler is a handle, which is as wide as the module's pointers. Gives
    /// `None` for local memory, whose size is the caller's to choose, and for a value that is opaque.
    pub fn size(self) -> Option<u64> {
        match self.record.value_type {
            Some(ty) => Some(Packer::new(Packing::OpenCl).extent(self.context, ty)?.size),
            None if self.address() == AddressQualifier::Local => None,
            None => self.context.tables.types.get(TypeRow::POINTER)?.size.ok(),
        }
    }

    /// The members of a struct that is passed by value, as OpenCL C lays them out.
    pub fn block(self) -> Option<Block<'r>> {
        self.value_type()?.block()
    }

    fn declaration(self) -> Option<Instruction<'r>> {
        self.context.definition(self.record.ty)
    }

    /// The access qualifier of an image or a pipe.
    pub fn access(self) -> Option<AccessQualifier> {
        let declaration = self.declaration()?;
        match declaration.cast::<op::TypeImage>() {
            Some(image) => Some(image.access_qualifier().unwrap_or(AccessQualifier::ReadOnly)),
            None => declaration.cast().map(op::TypePipe::qualifier),
        }
    }

    /// Whether it points to `const` data.
    pub fn is_const(self) -> bool {
        self.record.is_const
    }

    /// Whether it is a `restrict` pointer.
    pub fn is_restrict(self) -> bool {
        self.record.is_restrict
    }

    /// Whether it points to `volatile` data.
    pub fn is_volatile(self) -> bool {
        self.record.is_volatile
    }

    /// Whether it is a pipe.
    pub fn is_pipe(self) -> bool {
        self.declaration().and_then(Instruction::cast::<op::TypePipe>).is_some()
    }
}

debug_from_accessors!(KernelArg: name type_name address access is_const is_restrict is_volatile is_pipe);
