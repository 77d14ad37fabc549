//! Functions, their parameters and their blocks.

use core::iter::FusedIterator;

use super::reader::{Instructions, Span};
use crate::{ErrorKind, Id, Instruction, Opcode, Result, op};

/// A function, from its `OpFunction` to its `OpFunctionEnd`.
#[derive(Clone, Copy, Debug)]
pub struct Function<'a> {
    definition: op::Function<'a>,
    body: Span<'a>,
    end: op::FunctionEnd<'a>,
}

impl<'a> Function<'a> {
    /// The function's id.
    pub fn id(self) -> Id {
        self.definition.result_id()
    }

    /// The `OpFunction`, which has its types and control mask.
    pub fn definition(self) -> op::Function<'a> {
        self.definition
    }

    /// The `OpFunctionEnd`.
    pub fn end(self) -> op::FunctionEnd<'a> {
        self.end
    }

    /// The parameters, in order.
    pub fn parameters(self) -> Parameters<'a> {
        Parameters(self.instructions().split_while(is_not_label).instructions())
    }

    /// The blocks, in order. A declaration has none.
    pub fn blocks(self) -> Blocks<'a> {
        let mut instructions = self.instructions();
        instructions.split_while(is_not_label);
        Blocks(instructions)
    }

    /// Each `OpReturn` and `OpReturnValue`.
    pub fn returns(self) -> impl Iterator<Item = Instruction<'a>> + Clone {
        self.instructions().filter(|raw| raw.opcode().is_return())
    }

    /// Everything between `OpFunction` and `OpFunctionEnd`.
    pub fn instructions(self) -> Instructions<'a> {
        self.body.instructions()
    }
}

fn is_not_label(instruction: Instruction<'_>) -> bool {
    instruction.opcode() != Opcode::Label
}

/// The functions of a module.
///
/// A function that does not end is an error, as is one whose `OpFunction`, parameters or labels
/// are too short. The iteration goes on with the next.
#[derive(Clone, Debug)]
pub struct Functions<'a>(Instructions<'a>);

impl<'a> Functions<'a> {
    pub(super) fn new(instructions: Instructions<'a>) -> Self {
        Self(instructions)
    }
}

impl<'a> Iterator for Functions<'a> {
    type Item = Result<Function<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.0.find(|instruction| instruction.opcode() == Opcode::Function)?;
        let mut malformed = None;
        let body = self.0.split_while(|instruction| match instruction.opcode() {
            Opcode::Function | Opcode::FunctionEnd => false,
            Opcode::FunctionParameter | Opcode::Label if instruction.is_malformed() => {
                malformed.get_or_insert(instruction);
                true
            }
            _ => true,
        });
        let end = self.0.peek().and_then(Instruction::cast);
        Some(match (first.cast::<op::Function>(), malformed, end) {
            (None, ..) => Err(first.malformed()),
            (_, Some(instruction), _) => Err(instruction.malformed()),
            (Some(definition), _, Some(end)) => Ok(Function { definition, body, end }),
            (Some(definition), ..) => {
                Err(first.error(ErrorKind::UnterminatedFunction { id: definition.result_id() }))
            }
        })
    }
}

impl FusedIterator for Functions<'_> {}

/// The parameters of a [`Function`].
#[derive(Clone, Debug)]
pub struct Parameters<'a>(Instructions<'a>);

impl<'a> Iterator for Parameters<'a> {
    type Item = op::FunctionParameter<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.find_map(Instruction::cast)
    }
}

impl FusedIterator for Parameters<'_> {}

/// A block: an `OpLabel` and everything up to the next.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    label: Id,
    body: Span<'a>,
}

impl<'a> Block<'a> {
    /// The id that branches name it by.
    pub fn label(self) -> Id {
        self.label
    }

    /// The instructions after the label.
    pub fn instructions(self) -> Instructions<'a> {
        self.body.instructions()
    }

    /// Its `OpLoopMerge` or `OpSelectionMerge`, if it heads a structured construct.
    pub fn merge(self) -> Option<Instruction<'a>> {
        self.instructions()
            .find(|raw| matches!(raw.opcode(), Opcode::LoopMerge | Opcode::SelectionMerge))
    }

    /// The instruction that ends it. `None` if that is missing or unknown.
    ///
    /// For the blocks that it leads to, see the module `flow`.
    pub fn terminator(self) -> Option<Instruction<'a>> {
        self.instructions().find(|raw| raw.opcode().is_block_terminator())
    }
}

/// The blocks of a [`Function`].
#[derive(Clone, Debug)]
pub struct Blocks<'a>(Instructions<'a>);

impl<'a> Iterator for Blocks<'a> {
    type Item = Block<'a>;

    fn next(&mut self) -> Option<Block<'a>> {
        let label = self.0.next()?.id(1);
        Some(Block { label, body: self.0.split_while(is_not_label) })
    }
}

impl FusedIterator for Blocks<'_> {}
