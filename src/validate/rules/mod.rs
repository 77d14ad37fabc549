//! The rules, with a file for each family. A file's `RULES` has a row for each of its opcodes.

mod access_chains;
mod annotations;
mod arithmetic;
mod atomics;
mod block_layout;
mod branches;
mod built_in_table;
mod built_ins;
mod calls;
pub mod capabilities;
mod composites;
mod constants;
mod control_flow;
mod conversions;
pub mod cooperative;
mod cooperative_arrays;
mod cooperative_vectors;
pub mod decorated_uses;
mod decoration_ids;
mod decorations;
mod dot_products;
mod entry_points;
pub mod extended;
mod functions;
mod graphs;
mod groups;
pub mod ids;
mod images;
mod interface;
mod kernels;
pub mod layout;
mod locations;
mod matching;
mod memory;
mod modes;
pub mod pointers;
mod rays;
pub mod scopes;
mod stage_operations;
mod structure;
mod tensor_addressing;
mod tensors;
mod types;
mod variable_pointers;
mod variables;
mod vendors;
mod warnings;

/// What nearly every file of rules needs.
mod prelude {
    pub(super) use alloc::vec::Vec;

    pub(super) use crate::enums::{Capability, Decoration, StorageClass};
    pub(super) use crate::validate::engine::Checker;
    pub(super) use crate::validate::engine::decorated::{Decorated, Decorations, decorations};
    pub(super) use crate::validate::engine::flags::{among, union};
    pub(super) use crate::validate::engine::repeats::{self, KEYS_ONLY};
    pub(super) use crate::validate::engine::rows::Rows;
    pub(super) use crate::validate::engine::rule::*;
    pub(super) use crate::validate::engine::site::{Check, Failed, InFamily, Site};
    pub(super) use crate::validate::engine::stages::Stages;
    pub(super) use crate::validate::engine::term::*;
    pub(super) use crate::validate::engine::ty::{Contents, Type};
    pub(super) use crate::validate::error::{Cited, Expected, Found};
    pub(super) use crate::validate::{Relaxation, UniversalLimit, ValidationErrorKind as Kind};
    pub(super) use crate::{Id, Instruction, Opcode};
}

use prelude::*;

use super::engine::flags::NumberSet;

const FAMILIES: Families = &[
    (Kind::Layout, layout::RULES),
    (Kind::Capability, capabilities::RULES),
    (Kind::Decoration, annotations::RULES),
    (Kind::EntryPoint, entry_points::RULES),
    (Kind::Type, types::RULES),
    (Kind::Constant, constants::RULES),
    (Kind::Operand, arithmetic::RULES),
    (Kind::Operand, dot_products::RULES),
    (Kind::Operand, conversions::RULES),
    (Kind::Operand, composites::RULES),
    (Kind::Memory, variables::RULES),
    (Kind::Memory, memory::RULES),
    (Kind::Memory, access_chains::RULES),
    (Kind::Image, images::RULES),
    (Kind::Synchronization, atomics::RULES),
    (Kind::Operand, groups::RULES),
    (Kind::ControlFlow, functions::RULES),
    (Kind::ControlFlow, branches::RULES),
    (Kind::Operand, stage_operations::RULES),
    (Kind::Operand, rays::RULES),
    (Kind::Operand, cooperative::RULES),
    (Kind::Operand, cooperative_arrays::RULES),
    (Kind::Operand, cooperative_vectors::RULES),
    (Kind::Operand, tensor_addressing::RULES),
    (Kind::Operand, tensors::RULES),
    (Kind::Operand, graphs::RULES),
    (Kind::Operand, kernels::RULES),
    (Kind::Operand, vendors::RULES),
    (Kind::ExtendedInstruction, extended::RULES),
];

static TABLE: Table<{ NumberSet::END }, { rule_count(FAMILIES) }> = Table::new(FAMILIES);

#[inline]
pub const fn of(opcode: Opcode) -> &'static Rule {
    TABLE.get(opcode.0 as u32)
}

/// The tables that only one family needs.
#[derive(Default)]
pub struct Workspaces {
    annotations: annotations::Workspace,
    calls: calls::Workspace,
    control_flow: control_flow::Workspace,
    structure: structure::Workspace,
    entry_points: entry_points::Workspace,
    extended: extended::Workspace,
    graphs: graphs::Workspace,
    variables: variables::Workspace,
    variable_pointers: variable_pointers::Workspace,
    block_layout: block_layout::Workspace,
    locations: locations::Workspace,
    /// For a rule that walks types without recursion, or sorts. Each clears it first.
    pub pairs: core::cell::RefCell<Vec<(u32, u32)>>,
    /// The instruction inside an `OpSpecConstantOp`.
    operation: Vec<u32>,
    has_function_definition: bool,
    sampler_address_bits: Option<u32>,
}

impl Workspaces {
    /// The rest are cleared where they are filled.
    pub fn clear(&mut self) {
        self.annotations.clear();
        self.variables = variables::Workspace::default();
        self.entry_points.clear();
        self.extended.clear();
        self.graphs.clear();
        self.variable_pointers.has_any = false;
        self.has_function_definition = false;
        self.sampler_address_bits = None;
    }
}

/// The rules that need every declaration.
fn finish_declarations(checker: &mut Checker<'_>) -> Check {
    types::uniqueness(checker).of(checker, Kind::Type)?;
    entry_points::finish(checker).of(checker, Kind::EntryPoint)?;
    calls::spread_stages(checker).of(checker, Kind::ControlFlow)?;
    decorations::check_all(checker).of(checker, Kind::Decoration)
}

/// The rules that need every function.
pub fn finish_module(checker: &mut Checker<'_>) -> Check {
    layout::finish(checker).of(checker, Kind::Layout)?;
    variable_pointers::check_all(checker).of(checker, Kind::Memory)?;
    block_layout::check_all(checker).of(checker, Kind::BlockLayout)?;
    interface::check_all(checker).of(checker, Kind::EntryPoint)?;
    graphs::finish(checker).of(checker, Kind::Layout)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opcode_has_a_rule_or_is_listed_as_having_none() {
        let lacking =
            crate::grammar::instructions().iter().filter(|entry| !TABLE.has(entry.number()));
        assert_eq!(lacking.map(|entry| entry.name()).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn no_signature_has_more_terms_than_its_instruction_has_operands() {
        for entry in crate::grammar::instructions() {
            let opcode = Opcode(entry.number() as u16);
            let operands = entry.operands().count() - opcode.result_word();
            let repeats = entry
                .operands()
                .any(|one| one.quantifier() == crate::grammar::Quantifier::Repeated);
            assert!(repeats || of(opcode).signature.len() <= operands + 1, "{opcode}");
        }
    }

    #[test]
    fn the_sets_hold_every_capability_and_execution_model() {
        let capabilities = Capability::KIND.enumerants();
        assert!(
            capabilities
                .iter()
                .all(|entry| entry.number() < super::super::engine::features::ALWAYS.0)
        );
        let models = crate::enums::ExecutionModel::KIND.enumerants();
        assert!(
            Stages::ALL.models().map(|model| model.0).eq(models.iter().map(|one| one.number()))
        );
    }
}
