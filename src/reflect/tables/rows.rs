//! The row type of each of reflection's tables.

use core::num::NonZeroU32;

pub(crate) use crate::base::rows::{Row, Table, row_types};
pub(crate) use crate::eval::FaultRow;
pub(crate) use crate::flow::call_graph::FunctionRow;

row_types!(ArgRow ConstantRow DecorationsRow EntryRow GlobalRow GraphRow NoteRow TypeRow);

impl TypeRow {
    /// All pointer types share the first record.
    pub(crate) const POINTER: Self = Self(NonZeroU32::MIN);
}
