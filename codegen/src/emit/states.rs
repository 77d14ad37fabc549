//! Operand lists as the state machine that `Operands` runs. Equal tails are stored once.

use std::collections::HashMap;

use anyhow::{Context, Result};

use super::names::Names;
use super::rust::{all_kinds, intern, kind_number, qualified, table};
use crate::model::{Category, Grammar, Item, Operand, Quantifier};

/// The states that end a list, in the order of their constants in `grammar/state.rs`.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Surplus = 1,
    Ids = 2,
    NextMaskBit = 3,
}

const FIXED_ROWS: [&str; 4] = [
    "state(OperandKind::Opaque.0, Opaque, Word, Repeated, 0, 0)",
    "state(OperandKind::Surplus.0, Opaque, Word, Repeated, 0, 1)",
    "state(OperandKind::IdRef.0, Id, Word, Repeated, 0, 2)",
    "state(OperandKind::Opaque.0, Opaque, NextMaskBit, Required, 0, 0)",
];

pub struct States<'a> {
    grammar: &'a Grammar,
    rows: Vec<String>,
    /// The empty name comes first, for the fixed rows.
    names: Vec<String>,
    known: HashMap<(Vec<String>, Quantifier, usize, usize), usize>,
}

impl<'a> States<'a> {
    pub fn new(grammar: &'a Grammar) -> Self {
        let rows = FIXED_ROWS.map(str::to_owned).to_vec();
        Self { grammar, rows, names: vec![String::new()], known: HashMap::new() }
    }

    /// Adds an item's operands and returns the first state.
    pub fn add(&mut self, item: &Item, end: End) -> Result<u16> {
        let mut next = end as usize;
        for (index, operand) in item.operands.iter().enumerate().rev() {
            // A mask bit has one field for all its parameters.
            let field = item.fields.iter().take(index + 1).next_back().context("no field")?;
            next = self.operand(operand, &field.name, next);
        }
        u16::try_from(self.rows.len()).context("too many operand states")?;
        Ok(u16::try_from(next)?)
    }

    fn operand(&mut self, operand: &Operand, name: &str, after: usize) -> usize {
        let name = intern(&mut self.names, name.to_owned());
        let first = self.rows.len();
        let key = (operand.kinds.clone(), operand.quantifier, name, after);
        if let Some(state) = self.known.get(&key) {
            return *state;
        }
        self.known.insert(key, first);
        for (half, kind) in operand.kinds.iter().enumerate() {
            let (presence, next) = match (operand.quantifier, half, operand.kinds.len()) {
                (Quantifier::One, ..) => ("Required", after),
                (Quantifier::Optional, ..) => ("Optional", after),
                (Quantifier::Repeated, 0, 2) => ("Repeated", first + 1),
                (Quantifier::Repeated, 0, _) => ("Repeated", first),
                (Quantifier::Repeated, ..) => ("SecondOfPair", first),
            };
            let is_case = half == 0 && operand.kinds == ["LiteralInteger", "IdRef"];
            let (step, kind) = if is_case {
                ("SwitchLiteral", "LiteralContextDependentNumber")
            } else {
                (self.step(kind), kind.as_str())
            };
            let mut kinds = all_kinds(self.grammar);
            let found = kinds.find(|(set, known)| qualified(&set.name, &known.name) == kind);
            let category = found.map_or("Opaque", |(_, known)| known.category.rust_name());
            let kind = kind_number(self.grammar, kind);
            self.rows
                .push(format!("state({kind}, {category}, {step}, {presence}, {name}, {next})"));
        }
        first
    }

    fn step(&self, name: &str) -> &'static str {
        let mut kinds = self.grammar.core.kinds.iter();
        let parameterised = kinds.find(|kind| kind.name == name && kind.has_parameters());
        match (name, parameterised.map(|kind| kind.category)) {
            ("LiteralString", _) => "Text",
            ("LiteralContextDependentNumber", _) => "Number",
            ("LiteralExtInstInteger", _) => "ExtendedNumber",
            ("LiteralSpecConstantOpInteger", _) => "NestedOpcode",
            (_, Some(Category::Mask)) => "MaskWithParameters",
            (_, Some(_)) => "ValueWithParameters",
            (_, None) => "Word",
        }
    }

    pub fn emit(&self, out: &mut String, all_names: &mut Names) {
        table(out, "STATES", "State", &self.rows);
        let names: Vec<String> = self.names.iter().map(|name| all_names.add(name)).collect();
        table(out, "OPERAND_NAMES", "Name", &names);
    }
}
