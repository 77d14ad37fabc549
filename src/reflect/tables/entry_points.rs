//! Entry points, the arguments of those that are kernels, and data graphs.

use super::List;
use super::globals::ByClass;
use super::ids::{InstructionAt, StringAt};
use crate::Id;
use crate::enums::ExecutionModel;
use crate::reflect::values::AddressQualifier;

#[derive(Clone, Copy, Debug)]
pub(crate) struct EntryRecord {
    pub(crate) declaration: InstructionAt,
    pub(crate) stage: ExecutionModel,
    pub(crate) function: Id,
    /// The rows of the globals in static use.
    pub(crate) globals: ByClass,
    /// The offsets of its execution modes.
    pub(crate) modes: List,
    pub(crate) workgroup_size: Option<[u32; 3]>,
    pub(crate) workgroup_size_hint: Option<[u32; 3]>,
    /// Whether it has the execution mode `Xfb`.
    pub(crate) captures_outputs: bool,
    /// The rows of its arguments.
    pub(crate) kernel_args: List,
}

impl EntryRecord {
    #[inline]
    pub(crate) fn has_workgroups(&self) -> bool {
        use ExecutionModel as Stage;
        matches!(
            self.stage,
            Stage::GLCompute
                | Stage::Kernel
                | Stage::TaskNV
                | Stage::MeshNV
                | Stage::TaskEXT
                | Stage::MeshEXT
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GraphRecord {
    pub(crate) declaration: InstructionAt,
    /// The rows of the globals in its interface.
    pub(crate) globals: ByClass,
    /// How many of the variables in its interface are inputs. They come first.
    pub(crate) inputs: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArgRecord {
    pub(crate) id: Id,
    pub(crate) ty: Id,
    /// The type whose bytes the host passes, if it is passed by value.
    pub(crate) value_type: Option<Id>,
    pub(crate) name: Option<StringAt>,
    /// A string, and the range of its bytes that names the type.
    pub(crate) type_name: Option<(StringAt, List)>,
    pub(crate) address: AddressQualifier,
    pub(crate) is_const: bool,
    pub(crate) is_restrict: bool,
    pub(crate) is_volatile: bool,
}
