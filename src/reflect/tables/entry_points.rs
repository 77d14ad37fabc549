//! Entry points, and the arguments of those that are kernels.

use super::globals::ByClass;
use super::ids::{InstructionAt, StringAt};
use super::list::List;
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
    /// The rows of its arguments.
    pub(crate) kernel_args: List,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArgRecord {
    pub(crate) id: Id,
    pub(crate) ty: Id,
    pub(crate) name: Option<StringAt>,
    /// A string, and the range of its bytes that names the type.
    pub(crate) type_name: Option<(StringAt, List)>,
    pub(crate) address: AddressQualifier,
    pub(crate) is_const: bool,
    pub(crate) is_restrict: bool,
    pub(crate) is_volatile: bool,
}
