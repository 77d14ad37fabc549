//! Remembers what enables the opcodes and enumerants that have been met, from one module to the next.
//! Most modules use the same few, and the grammar's tables take much longer to ask.

use core::cell::Cell;

use super::Checker;
use super::features::ALWAYS;
use crate::Version;
use crate::enums::Capability;
use crate::grammar::form::OperandForm;
use crate::grammar::{Entry, OperandKind};

#[derive(Clone, Copy)]
struct Enabler {
    kind: OperandKind,
    number: u32,
    /// Any module of this version or a later one may use it, if it declares the capability.
    version: Version,
    capability: Capability,
    form: &'static OperandForm,
}

/// Each has one place, and takes it from any other that has the same.
pub struct Enablers([Cell<Option<Enabler>>; 512]);

impl Default for Enablers {
    fn default() -> Self {
        Self([const { Cell::new(None) }; 512])
    }
}

/// Stands for the kind of an opcode.
pub const OPCODE: OperandKind = OperandKind::Opaque;

impl Checker<'_> {
    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the place is a remainder of the length")]
    fn enabler(&self, kind: OperandKind, number: u32) -> &Cell<Option<Enabler>> {
        let places = &self.enablers.0;
        &places[(usize::from(kind.0) * 83).wrapping_add(number as usize) % places.len()]
    }

    /// The form of its operands, if this module is known to enable it.
    #[inline(always)]
    pub fn known_enabled(&self, kind: OperandKind, number: u32) -> Option<&'static OperandForm> {
        let enabler = self.enabler(kind, number).get()?;
        let is_enabled = (enabler.kind, enabler.number) == (kind, number)
            && enabler.version <= self.version
            && self.declares(enabler.capability);
        is_enabled.then_some(enabler.form)
    }

    /// Remembers it, if a version and at most one capability are all that it needs.
    pub fn remember_enabler(&self, kind: OperandKind, entry: &'static Entry) {
        let capability = match entry.capabilities() {
            [] => Some(ALWAYS),
            any => any.iter().copied().find(|one| self.declares(*one)),
        };
        if let (Some(capability), Some(version), None) =
            (capability, entry.version(), entry.last_version())
        {
            let (number, form) = (entry.number(), entry.form());
            self.enabler(kind, number).set(Some(Enabler {
                kind,
                number,
                version,
                capability,
                form,
            }));
        }
    }
}
