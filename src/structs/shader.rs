//! All that is kept of one shader, until its bindings are written.

use alloc::string::String;

use super::StructsError;
use super::allowance::Allowance;
use super::constants::Constants;
use super::interface::Interface;
use super::read::read_shapes;
use super::shape::Shapes;
use crate::reflect::Reflection;

#[derive(Clone)]
pub(super) struct Shader {
    /// What the caller calls it.
    pub(super) label: String,
    pub(super) shapes: Shapes,
    pub(super) interface: Interface,
    pub(super) constants: Constants,
}

impl Shader {
    pub(super) fn read(
        label: &str,
        reflection: &Reflection<'_>,
        allowance: &mut Allowance,
    ) -> Result<Self, StructsError> {
        let constants = Constants::read(reflection, allowance)?;
        let shapes = read_shapes(reflection, &constants, allowance)?;
        let interface = Interface::read(reflection, &constants, allowance)?;
        Ok(Self { label: label.into(), shapes, interface, constants })
    }

    pub(super) fn has_bindings_of(&self, other: &Self) -> bool {
        self.shapes.entries == other.shapes.entries
            && self.interface == other.interface
            && self.constants == other.constants
    }
}
