//! Finds what the values of specialization constants make invalid.
//!
//! A module is valid as long as its constants are open, whatever their defaults. Once they have
//! values, every rule on plain constants applies to them (Vulkan,
//! VUID-VkPipelineShaderStageCreateInfo-pSpecializationInfo-06849). Only those rules are checked here,
//! and only where such a value takes part.

mod composites;
mod locations;
mod operands;
mod sizes;
mod workgroups;

use core::cell::OnceCell;

use crate::eval::Constants;
use crate::grammar::opcode::opcode_set;
use crate::reflect::tables::Context;
use crate::types::Types;
use crate::words::framing::OpcodeSet;
use crate::{Error, ErrorKind, Id, IdIndex, Instruction, Module, Opcode, Result, op};
use sizes::Sizes;

/// The commonest opcodes that no rule here is about.
static HAS_NO_RULE: OpcodeSet = opcode_set!(|opcode| {
    use Opcode as O;
    let has_none = opcode.is_debug()
        || opcode.is_within(O::SNegate, O::FwidthCoarse)
        || opcode.is_within(O::Phi, O::Unreachable)
        || matches!(opcode, O::Decorate | O::MemberDecorate | O::Constant)
        || matches!(opcode, O::VectorShuffle | O::Bitcast | O::ExtInst);
    // A load may have a scope.
    match opcode {
        O::Load | O::Store => 4,
        _ if has_none => OpcodeSet::ANY,
        _ => 0,
    }
});

/// The same for as long as no chosen constant is negative or has given a type its size.
static HAS_NO_RULE_YET: OpcodeSet = opcode_set!(|opcode| {
    use Opcode as O;
    let has_none = composites::is_subject(opcode)
        || opcode.is_within(O::TypeVoid, O::TypeSampledImage)
        || opcode.is_within(O::TypeRuntimeArray, O::TypeFunction)
        || matches!(opcode, O::AccessChain | O::InBoundsAccessChain | O::Variable);
    if has_none { OpcodeSet::ANY } else { HAS_NO_RULE.0[opcode.0 as usize] }
});

/// Checks the module of `context`, in which the specialization constants that are `is_chosen` have
/// their final values. `original` is the same module with the defaults that its compiler saw.
pub(crate) fn check(
    context: Context<'_>,
    original: Module<'_>,
    is_chosen: &dyn Fn(Id) -> bool,
) -> Result<()> {
    let values = Values { context, index: OnceCell::new(), is_chosen };
    let mut sizes = Sizes::new(&values, original);
    let rules = operands::Rules::new(&values);
    // Most code needs no look unless some value has a length to check, or an index may be negative.
    let (mut function, mut has_shaped_value, mut has_negative) = (None, false, false);
    for raw in context.module.instructions() {
        if !(has_negative || sizes.has_started) && HAS_NO_RULE_YET.has_instruction(raw.words()) {
            continue;
        }
        let opcode = raw.opcode();
        has_shaped_value =
            has_shaped_value || sizes.is_shaped(raw.id(1)) && opcode.has_result_type();
        let matters = match opcode {
            Opcode::AccessChain | Opcode::InBoundsAccessChain => has_negative,
            _ if HAS_NO_RULE.has_instruction(raw.words()) => false,
            _ if composites::is_subject(opcode) => has_shaped_value,
            _ => true,
        };
        if !matters || raw.is_malformed() {
            continue;
        }
        if opcode.is_spec_constant() {
            has_negative |= values.chosen(raw.id(2)).is_some_and(|value| value < 0);
        }
        function = raw.cast().map(op::Function::result_id).or(function);
        sizes.declare(raw)?;
        rules.check(raw, function)?;
        if has_shaped_value {
            composites::check(&values, raw)?;
        }
    }
    workgroups::check(&values)?;
    if sizes.has_started { locations::check(&values, &sizes) } else { Ok(()) }
}

/// The values of constants, as far as they are final.
struct Values<'r> {
    context: Context<'r>,
    index: OnceCell<IdIndex<'r>>,
    is_chosen: &'r dyn Fn(Id) -> bool,
}

impl<'r> Values<'r> {
    fn is_specializable(&self, id: Id) -> bool {
        self.context.definition(id).is_some_and(|raw| raw.opcode().is_spec_constant())
    }

    /// Whether it is a specialization constant that has its final value.
    fn is_chosen(&self, id: Id) -> bool {
        self.is_specializable(id) && (self.is_chosen)(id)
    }

    /// The value of an integer constant, plain or chosen.
    fn get(&self, id: Id) -> Option<i128> {
        let is_open = self.is_specializable(id) && !(self.is_chosen)(id);
        self.context.constant(id).value().filter(|_| !is_open)?.to_int()
    }

    fn chosen(&self, id: Id) -> Option<i128> {
        self.is_chosen(id).then(|| self.get(id))?
    }

    /// The declaration of a value's type.
    fn type_of(&self, value: Id) -> Option<Instruction<'r>> {
        let index = self.index.get_or_init(|| IdIndex::new(self.context.module));
        self.context.definition(index.get(value)?.result_type()?)
    }

    /// Fails if `id` has a chosen value that is not allowed.
    fn require(
        &self,
        id: Id,
        is_allowed: impl FnOnce(i128) -> bool,
        user: Instruction<'_>,
        expected: &'static str,
    ) -> Result<()> {
        match self.chosen(id) {
            Some(value) if !is_allowed(value) => Err(self.refusal(id, user, expected)),
            _ => Ok(()),
        }
    }

    /// Fails if two constants, of which at least one is chosen, are not related as they must be.
    fn relate(
        &self,
        [first, second]: [Id; 2],
        is_allowed: impl Fn(i128, i128) -> bool,
        user: Instruction<'_>,
        expected: &'static str,
    ) -> Result<()> {
        let Some((one, other)) = self.get(first).zip(self.get(second)) else { return Ok(()) };
        [first, second]
            .into_iter()
            .try_for_each(|id| self.require(id, |_| is_allowed(one, other), user, expected))
    }

    #[cold]
    fn refusal(&self, id: Id, user: Instruction<'_>, expected: &'static str) -> Error {
        user.error(match self.spec_id(id) {
            Some(spec_id) => ErrorKind::UnsuitableValue { spec_id, expected },
            None => ErrorKind::WrongId { id, expected },
        })
    }

    /// The lowest `SpecId` that a constant depends on.
    fn spec_id(&self, id: Id) -> Option<u32> {
        self.context.spec_ids(id, None).found.first().copied()
    }
}
