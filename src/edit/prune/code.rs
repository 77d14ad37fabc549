//! The functions of a module, as a list of steps with all that a pass asks about each.

use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::Range;

use super::PruneOptions;
use super::blocks::{Blocks, Splitter};
use super::declarations::Declarations;
use crate::enums::MemoryAccess;
use crate::flow::Analysis;
use crate::flow::effects::{is_pure_glsl, only_computes};
use crate::flow::ownership::{described_by, is_module_level};
use crate::index::table::IdTable;
use crate::{Id, Instruction, Module, Opcode};

/// An instruction after the declarations.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) offset: u32,
    /// A bit for each word that may be an id which it uses. The last stands for all later words too.
    pub(super) ids: u32,
    pub(super) result: Id,
    /// The variable that it points into, loads from or stores to, if that is known.
    pub(super) variable: Id,
    /// Its block, if its function has been split into those.
    pub(super) block: Option<u32>,
    pub(super) length: u16,
    pub(super) opcode: Opcode,
    pub(super) role: Role,
    pub(super) takes: Takes,
}

/// What makes a step stay.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Something uses its result.
    Value,
    /// The same, unless that turns out to be a constant or another value.
    Foldable,
    /// Something reads the variable that it stores to.
    Store,
    /// It can run.
    Effect,
    /// What it describes stays.
    Debug,
    /// It is a label, a merge instruction or a branch, and the shape of the function needs it.
    Flow,
}

/// What may take the place of a step's operands. A constant can break a rule that a computed value
/// cannot, as with a negative index or a copy of no bytes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Takes {
    Anything,
    NoNegativeConstant,
    NoConstant,
    /// It is not known which of its words are ids.
    Nothing,
}

#[derive(Clone)]
pub(super) struct Function {
    pub(super) steps: Range<usize>,
    /// Its part of [`Blocks::order`]. It is empty if the blocks must stay as they are.
    pub(super) order: Range<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Code {
    /// Where the declarations end.
    pub(super) start: usize,
    /// Whether nothing that belongs among those comes later. If something does, they take in all.
    pub(super) is_in_order: bool,
    pub(super) steps: Vec<Step>,
    pub(super) functions: Vec<Function>,
    pub(super) blocks: Blocks,
    /// The steps between and after the functions.
    pub(super) loose: Vec<usize>,
    pub(super) pinned: Vec<Id>,
    /// The ids that a step defines or that an annotation describes.
    pub(super) candidates: IdTable<bool>,
    /// For each result, one more than the number of its step.
    places: IdTable<u32>,
}

/// The module that is being read.
pub(super) struct Source<'a> {
    pub(super) module: Module<'a>,
    pub(super) declarations: &'a Declarations,
    /// Most shaders have no instruction that needs it.
    analysis: OnceCell<Analysis<'a>>,
}

impl<'a> Source<'a> {
    pub(super) fn analysis(&self) -> &Analysis<'a> {
        self.analysis.get_or_init(|| Analysis::new(self.module))
    }
}

impl Step {
    #[inline]
    pub(super) fn words(&self) -> Range<usize> {
        self.offset as usize..self.offset as usize + usize::from(self.length)
    }

    #[inline]
    pub(super) fn raw<'a>(&self, module_words: &'a [u32]) -> Instruction<'a> {
        Instruction::new(&module_words[self.words()], self.offset as usize)
    }

    /// The positions of the words that may be ids.
    #[inline]
    pub(super) fn id_positions(&self) -> impl Iterator<Item = usize> + use<> {
        let (mut bits, mut later) =
            (self.ids, 32..usize::from(self.length) * (self.ids >> 31) as usize);
        core::iter::from_fn(move || {
            if bits == 0 {
                return later.next();
            }
            let position = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(position)
        })
    }
}

impl Code {
    pub(super) fn new(module: Module<'_>, options: PruneOptions) -> Self {
        let (candidates, places) = (IdTable::new(module), IdTable::new(module));
        let end = module.words().len();
        let mut code =
            Self { start: end, is_in_order: true, candidates, places, ..Self::default() };
        let mut declarations = Declarations::default();
        declarations.traits.reset(module);
        for raw in module.instructions() {
            if raw.opcode() == Opcode::Function {
                code.start = raw.offset();
                break;
            }
            code.is_in_order &= raw.opcode() != Opcode::GraphARM;
            declarations.read(raw, options);
            // The result of an unknown instruction shows only as the target of an annotation.
            described_by(raw).into_iter().for_each(|id| *code.candidates.get_mut(id) = true);
        }
        code.read_functions(&Source {
            module,
            declarations: &declarations,
            analysis: OnceCell::new(),
        });
        if !code.is_in_order {
            return Self { start: end, ..Self::default() };
        }
        // What a function defines goes with it.
        let is_global = |id: &Id| {
            code.step_of(*id).is_none_or(|step| code.steps[step].opcode == Opcode::Function)
        };
        declarations.pinned.retain(is_global);
        Self { pinned: declarations.pinned, ..code }
    }

    #[inline]
    pub(super) fn step_of(&self, id: Id) -> Option<usize> {
        (self.places.get(id) as usize).checked_sub(1)
    }

    fn read_functions(&mut self, source: &Source<'_>) {
        let Source { module, declarations, .. } = *source;
        // A step has about four words, and a block about eight steps.
        self.steps.reserve((module.words().len() - self.start) / 3);
        self.blocks.reserve(self.steps.capacity() / 8);
        let (mut splitter, mut first) = (Splitter::new(declarations.is_kernel), None);
        for raw in module.instructions_from(self.start) {
            let (number, step) = (self.steps.len(), self.step(raw, source));
            if step.result != Id(0) {
                *self.places.get_mut(step.result) = number as u32 + 1;
                *self.candidates.get_mut(step.result) = true;
            }
            self.steps.push(step);
            match (step.opcode, first) {
                (Opcode::Function, None) => first = Some(number),
                (Opcode::FunctionEnd, Some(start)) => {
                    let steps = start..number + 1;
                    let order = splitter.split(self, steps.clone(), source);
                    self.functions.push(Function { steps, order });
                    first = None;
                }
                (Opcode::Function | Opcode::Variable, _) if first.is_none() => {
                    self.is_in_order = false
                }
                (Opcode::Function, _) => self.is_in_order = false,
                (_, None) => self.loose.push(number),
                _ => {}
            }
        }
        self.is_in_order &= first.is_none();
    }

    #[inline]
    fn step<'a>(&mut self, raw: Instruction<'a>, source: &Source<'a>) -> Step {
        let (opcode, declarations) = (raw.opcode(), source.declarations);
        let traits = |id| declarations.traits.get(id);
        let is_glsl =
            opcode == Opcode::ExtInst && traits(raw.id(3)).is_glsl_set && is_pure_glsl(raw);
        let is_debug = opcode == Opcode::ExtInst && traits(raw.id(3)).is_debug_set;
        let (ids, is_certain) = id_bits(raw, is_glsl, source);
        let result = raw.id_or_zero(opcode.result_word());
        let variable_of = |pointer| match self.step_of(pointer).map(|step| &self.steps[step]) {
            Some(step) if step.opcode != Opcode::Load => step.variable,
            None if traits(pointer).is_variable => pointer,
            _ => Id(0),
        };
        let is_volatile =
            |pointer| declarations.has_volatile && source.analysis().may_be_volatile(pointer);
        let (mut variable, mut takes) = (Id(0), Takes::Anything);
        let role = match opcode {
            Opcode::Label | Opcode::SelectionMerge | Opcode::LoopMerge => Role::Flow,
            Opcode::Branch | Opcode::BranchConditional | Opcode::Switch => Role::Flow,
            _ if !is_certain => Role::Effect,
            Opcode::Variable | Opcode::UntypedVariableKHR => {
                variable = result;
                Role::Value
            }
            Opcode::AccessChain | Opcode::InBoundsAccessChain => {
                (variable, takes) = (variable_of(raw.id(3)), Takes::NoNegativeConstant);
                Role::Value
            }
            Opcode::Load => {
                variable = variable_of(raw.id(3));
                let is_plain = raw.words().len() == 4 && !declarations.has_volatile;
                let has_effects = !is_plain && source.analysis().has_side_effects(raw);
                if has_effects || traits(variable).affects_rate {
                    Role::Effect
                } else {
                    Role::Value
                }
            }
            Opcode::Store => {
                variable = variable_of(raw.id(1));
                let is_internal = traits(variable).is_internal || self.step_of(variable).is_some();
                let is_plain = raw.one::<u32>(3) & MemoryAccess::Volatile.0 == 0;
                let may_go = is_internal && is_plain && !is_volatile(raw.id(1));
                if may_go { Role::Store } else { Role::Effect }
            }
            Opcode::Line | Opcode::NoLine => Role::Debug,
            Opcode::ExtInst if is_debug => Role::Debug,
            Opcode::ExtInst if is_glsl => Role::Value,
            Opcode::Function | Opcode::FunctionParameter | Opcode::FunctionEnd => Role::Effect,
            Opcode::FunctionCall | Opcode::Return | Opcode::ReturnValue => Role::Effect,
            _ if super::folding::can_fold(opcode) => {
                let is_fixed =
                    traits(result).is_irreplaceable || traits(raw.id(1)).is_irreplaceable;
                if is_fixed { Role::Value } else { Role::Foldable }
            }
            _ if only_computes(raw) && takes_constants(opcode) => Role::Value,
            _ => {
                let is_declaration = opcode.generates_type() || opcode.is_constant();
                if is_declaration || is_module_level(opcode) || opcode == Opcode::GraphARM {
                    self.is_in_order = false;
                }
                if !takes_constants(opcode) {
                    takes = Takes::NoConstant;
                }
                if source.analysis().has_side_effects(raw) { Role::Effect } else { Role::Value }
            }
        };
        let (offset, length) = (raw.offset() as u32, raw.words().len() as u16);
        let takes = if is_certain { takes } else { Takes::Nothing };
        Step { offset, ids, result, variable, block: None, length, opcode, role, takes }
    }
}

/// Whether no rule on this opcode looks at the value of a constant operand.
fn takes_constants(opcode: Opcode) -> bool {
    opcode.is_within(Opcode::VectorExtractDynamic, Opcode::FwidthCoarse)
}

/// A step's [`ids`](Step::ids), and whether they are certain.
#[inline]
fn id_bits<'a>(raw: Instruction<'a>, is_glsl: bool, source: &Source<'a>) -> (u32, bool) {
    let (opcode, operands) = (raw.opcode(), raw.repeated::<u32>(1));
    match opcode {
        // The rest are literals and labels.
        Opcode::Switch if operands.len() >= 2 => return (1 << 1, true),
        // Its type, its set and its arguments.
        _ if is_glsl => return (((2 << operands.len()) - 1) & !0b10101, true),
        _ => {}
    }
    if operands.len() < 31 && opcode.form().fits(operands) {
        return (opcode.form().id_bits(operands.len()) << 1 & !(1 << opcode.result_word()), true);
    }
    let (mut bits, mut is_certain, mut late_ids) = (0, opcode.entry().is_some(), 0);
    for operand in source.analysis().index().id_operands(raw) {
        bits |= 1 << operand.position.min(31);
        is_certain &= operand.is_certain;
        late_ids += usize::from(operand.position >= 31);
    }
    (bits, is_certain && (late_ids == 0 || 31 + late_ids == raw.words().len()))
}
