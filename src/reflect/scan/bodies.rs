//! Leaves out the functions, where each entry point lists all that it uses.

use super::{Scanner, annotations};
use crate::Opcode;
use crate::enums::ExecutionModel;
use crate::grammar::opcode::opcode_set;
use crate::reflect::tables::Role;
use crate::words::framing::{self, OpcodeSet};

/// Whether the scan may stop before these words, which start with the first function.
pub(crate) type MayStop = fn(&[u32]) -> bool;

pub(crate) fn never(_: &[u32]) -> bool {
    false
}

/// Some patching tools add decorations at the end, and graphs follow the functions.
pub(crate) fn unless_more_is_declared(rest: &[u32]) -> bool {
    static DECLARING: OpcodeSet = opcode_set!(|opcode| {
        let declares = annotations::reads(opcode)
            || opcode.generates_type()
            || opcode.is_constant()
            || matches!(opcode, Opcode::GraphEntryPointARM);
        if declares { OpcodeSet::ANY } else { 0 }
    });
    framing::tiles_without(rest, &DECLARING)
}

impl Scanner<'_, '_> {
    /// Tells whether the scan ends before `rest`. Each entry point then gets an empty function.
    pub(super) fn skip_functions(&mut self, rest: &[u32]) -> bool {
        // A kernel's arguments are in its function.
        let has_kernel =
            || self.tables.entry_points.iter().any(|entry| entry.stage == ExecutionModel::Kernel);
        let may_skip = self.has_complete_interfaces()
            && self.tables.calls.functions.is_empty()
            && self.tables.graphs.is_empty()
            && !has_kernel()
            && (self.may_stop)(rest);
        if !may_skip {
            return false;
        }
        let tables = &mut *self.tables;
        for entry in tables.entry_points.iter() {
            let record = tables.ids.get_mut(entry.function);
            if let (None, Role::Unrecorded(last_note)) = (record.definition, record.role) {
                record.role = Role::Function(tables.calls.functions.next_row());
                tables.calls.end_function(last_note);
            }
        }
        tables.values_if_skipped = Some(self.values.all().clone());
        true
    }
}
