//! A row of the tables: all that the validator knows of one opcode.

use super::Checker;
use super::flags::{flags, union};
use super::site::{Check, Site};
use super::stages::Stages;
use super::term::Term;
use crate::Instruction;
use crate::validate::ValidationErrorKind;

flags! {
    /// The parts of a module, in their order (specification, section 2.4).
    Places(u32):
    CAPABILITIES EXTENSIONS IMPORTS MEMORY_MODEL SAMPLER_ADDRESSING ENTRY_POINTS MODES
    SOURCES NAMES PROCESSES ANNOTATIONS DECLARATIONS BETWEEN_FUNCTIONS BETWEEN_GRAPHS
    /// After `OpFunction`, where the parameters are.
    HEADING
    /// The start of a function's first block, and of any other.
    VARIABLES PHIS
    BODY
    /// After a merge instruction, where only a branch can be.
    AFTER_MERGE
    BETWEEN_BLOCKS
    GRAPH
}

impl Places {
    pub const BLOCK: Self = union!(Places: VARIABLES PHIS BODY);
    pub const FUNCTION: Self = union!(Places: HEADING BLOCK BETWEEN_BLOCKS);
    pub const GLOBAL_OR_BODY: Self = union!(Places: DECLARATIONS BODY);
}

flags! {
    /// What is special about an id. Using one takes a closer look, unless the rule takes that mark.
    Marks(u16):
    TYPE FUNCTION_TYPE FUNCTION LABEL GROUP
    /// It is neither a type nor a value, as a string is not.
    UNTYPED
    NON_SEMANTIC
    /// A variable outside any function.
    GLOBAL
    LOGICAL_POINTER
    /// A logical pointer that is chosen as the code runs (specification, section 2.2.2).
    VARIABLE_POINTER
    /// It has numbers of 8 or 16 bits that the module may only store and convert.
    STORAGE_ONLY
    SAMPLED_IMAGE
    /// It has a decoration that limits its uses.
    DECORATED
    /// A pointer type that `OpTypeForwardPointer` has announced.
    ANNOUNCED
    /// A pointer to a column or a component of a matrix.
    IN_MATRIX
}

#[derive(Clone, Copy)]
pub enum Code {
    None,
    Check(fn(&Site<'_>) -> Check),
    /// Checks, and also adds to the tables.
    Record(fn(&mut Checker<'_>, &Instruction<'_>) -> Check),
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub family: ValidationErrorKind,
    pub places: Places,
    pub stages: Stages,
    /// The marks of its result, and those that its operands may have.
    pub marks: Marks,
    pub takes: Marks,
    /// A bit for each word that may name an id which is defined later. The last stands for all others.
    pub ahead: u32,
    /// A bit for each word that names a block. Its code checks those.
    pub labels: u32,
    pub gives_pointers: bool,
    /// Whether `spirv-val` leaves this rule out, so that a breach is only a warning.
    pub is_advice: bool,
    /// A term for the result, and then for each operand. A missing operand was optional.
    pub signature: &'static [Term],
    pub code: Code,
}

/// An instruction in a block, whose operands are values of any type.
pub const PLAIN: Rule = Rule {
    family: ValidationErrorKind::Operand,
    places: Places::BODY,
    stages: Stages::ALL,
    marks: Marks::NONE,
    takes: Marks::NONE,
    ahead: 0,
    labels: 0,
    gives_pointers: false,
    is_advice: false,
    signature: &[],
    code: Code::None,
};

pub const fn sign(signature: &'static [Term]) -> Rule {
    Rule { signature, ..PLAIN }
}

/// A signature that only the specification asks for.
pub const fn advice(signature: &'static [Term]) -> Rule {
    Rule { signature, is_advice: true, ..PLAIN }
}

pub const fn code(check: fn(&Site<'_>) -> Check) -> Rule {
    PLAIN.then(check)
}

pub const fn record(record: fn(&mut Checker<'_>, &Instruction<'_>) -> Check) -> Rule {
    PLAIN.recording(record)
}

impl Rule {
    pub const fn then(self, check: fn(&Site<'_>) -> Check) -> Self {
        Self { code: Code::Check(check), ..self }
    }

    pub const fn recording(self, record: fn(&mut Checker<'_>, &Instruction<'_>) -> Check) -> Self {
        Self { code: Code::Record(record), ..self }
    }

    pub const fn placed(self, places: Places) -> Self {
        Self { places, ..self }
    }

    pub const fn global(self) -> Self {
        self.placed(Places::DECLARATIONS)
    }

    pub const fn only_in(self, stages: Stages) -> Self {
        Self { stages, ..self }
    }

    pub const fn marked(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    pub const fn taking(self, marks: Marks) -> Self {
        Self { takes: Marks(self.takes.0 | marks.0), ..self }
    }

    pub const fn taking_types(self) -> Self {
        self.taking(union!(Marks: TYPE UNTYPED))
    }

    pub const fn taking_pointers(self) -> Self {
        self.taking(union!(Marks: LOGICAL_POINTER VARIABLE_POINTER IN_MATRIX))
    }

    pub const fn giving_pointers(self) -> Self {
        Self { gives_pointers: true, ..self }
    }

    /// Its operands only mention their ids, which may be anything and anywhere.
    pub const fn mentioning(self) -> Self {
        self.taking(Marks(u16::MAX)).ahead_from(1)
    }

    /// The ids from this word on may be defined later.
    pub const fn ahead_from(self, word: u32) -> Self {
        Self { ahead: u32::MAX << word, ..self }
    }

    pub const fn ahead_at(self, word: u32) -> Self {
        Self { ahead: 1 << word, ..self }
    }

    #[inline]
    pub fn takes_later(&self, position: usize) -> bool {
        self.ahead >> position.min(31) & 1 != 0
    }

    pub const fn with_labels(self, words: u32) -> Self {
        Self { labels: words, ..self }
    }
}

/// Some opcodes, or the numbers of some extended instructions, with their rule.
pub type Row = (&'static [u32], Rule);

/// Declares rows for opcodes, or for the instructions of the extended set that follows `in`.
macro_rules! rules {
    (in $set:ident: $($($name:ident)+ => $rule:expr,)*) => {
        &[$((&[$(crate::ext::$set::$name::NUMBER),+], $rule)),*]
    };
    ($($($name:ident)+ => $rule:expr,)*) => {
        &[$((&[$(crate::Opcode::$name.0 as u32),+], $rule)),*]
    };
}

pub(crate) use rules;

/// Finds a rule by its number in two loads. `RULES` counts the rows, and one more for all the rest.
pub struct Table<const NUMBERS: usize, const RULES: usize> {
    places: [u16; NUMBERS],
    rules: [Rule; RULES],
}

pub type Families = &'static [(ValidationErrorKind, &'static [Row])];

#[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
pub const fn rule_count(families: Families) -> usize {
    let (mut count, mut family) = (1, 0);
    while family < families.len() {
        count += families[family].1.len();
        family += 1;
    }
    count
}

impl<const NUMBERS: usize, const RULES: usize> Table<NUMBERS, RULES> {
    #[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
    pub const fn new(mut families: Families) -> Self {
        let (mut table, mut place) = (Self { places: [0; NUMBERS], rules: [PLAIN; RULES] }, 1);
        while let [(family, rows), other_families @ ..] = families {
            let mut rows = *rows;
            while let [(numbers, rule), other_rows @ ..] = rows {
                table.rules[place] = Rule { family: *family, ..*rule };
                let mut numbers = *numbers;
                while let [number, other_numbers @ ..] = numbers {
                    assert!(table.places[*number as usize] == 0, "an opcode has two rules");
                    table.places[*number as usize] = place as u16;
                    numbers = other_numbers;
                }
                (rows, place) = (other_rows, place + 1);
            }
            families = other_families;
        }
        table
    }

    #[inline]
    #[allow(clippy::indexing_slicing, reason = "the indexes are checked, and `get` is not const")]
    pub const fn get(&self, number: u32) -> &Rule {
        let place =
            if (number as usize) < NUMBERS { self.places[number as usize] as usize } else { 0 };
        if place < RULES { &self.rules[place] } else { &PLAIN }
    }

    #[cfg(test)]
    pub fn has(&self, number: u32) -> bool {
        self.places[number as usize] != 0
    }
}
