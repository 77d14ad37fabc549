//! Makes specialization constants plain, and folds what depends only on plain constants
//! (specification, section 2.12).

mod open;
mod values;

use alloc::vec::Vec;

use crate::edit::{EditError, Rewriter};
use crate::eval::{ConstantTable, Constants};
use crate::index::table::IdTable;
use crate::reflect::{Reflection, Specialization, check_specialized};
use crate::rewrite::groups::flatten_groups;
use crate::words::framing::first_word;
use crate::{Annotations, Error, Id, IdIndex, Module, Op, Opcode, op};
use open::OpenConstants;
use values::Values;

/// Makes the constants that have `values` plain ones, and folds what then depends on no others.
///
/// The rest stay specializable. Ids keep their numbers. An operation whose result is undefined, or
/// which only the device knows, stays an `OpSpecConstantOp`.
///
/// ```
/// use spirv_view::edit;
/// use spirv_view::reflect::{Reflection, Specialization};
///
/// # let module = spirv_view::Module::new(spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/decoration_groups.spv")))?;
/// let words = edit::freeze(module, &Specialization::new().with(12, 1))?;
/// assert_eq!(Reflection::from_words(&words)?.spec_constants().len(), 0);
/// # Ok::<(), edit::EditError>(())
/// ```
///
/// # Errors
///
/// As [`specialize`](super::specialize), if the module does not reflect with these values, and if they would make it
/// invalid, as [`Reflection::check_specialization`](crate::reflect::Reflection::check_specialization)
/// judges. Constants that stay open take no part in that.
pub fn freeze(module: Module<'_>, values: &Specialization) -> Result<Vec<u32>, EditError> {
    checked(module, values, &|spec_id| values.get(spec_id).is_some())
}

/// Like [`freeze`], for every specialization constant. Those without `values` take their defaults.
///
/// # Errors
///
/// As [`freeze`].
pub fn freeze_all(module: Module<'_>, values: &Specialization) -> Result<Vec<u32>, EditError> {
    checked(module, values, &|_| true)
}

/// What becomes of a constant. One that is built from others is at least the greatest of theirs.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    #[default]
    Plain,
    /// Its value is fixed, but cannot be written as a plain constant. An operation on it may still
    /// have one, as when a select guards a division by zero.
    Unwritable,
    /// A pipeline or the device still decides its value.
    Open,
}

/// Freezes the constants whose `SpecId`s are chosen.
pub(super) fn checked(
    module: Module<'_>,
    values: &Specialization,
    is_frozen: &dyn Fn(u32) -> bool,
) -> Result<Vec<u32>, EditError> {
    let flat = flatten_groups(module)?;
    let module = Module::unframed(&flat)?;
    let Unchecked { words, fault, .. } = Unchecked::new(module, module, values, is_frozen)?;
    fault.map_or(Ok(words), |fault| Err(fault.into()))
}

/// Frozen words, which the values may have made invalid.
pub(super) struct Unchecked {
    pub(super) words: Vec<u32>,
    /// The first rule that they break.
    fault: Option<Error>,
    /// The specialization constants that are now plain.
    frozen: Vec<Id>,
}

impl Unchecked {
    /// Freezes `start`, which is `module` or its declarations. They have no decoration groups.
    pub(super) fn new(
        module: Module<'_>,
        start: Module<'_>,
        values: &Specialization,
        is_frozen: &dyn Fn(u32) -> bool,
    ) -> Result<Self, EditError> {
        let open = OpenConstants::of(start, module)?;
        open.require(values)?;
        // The check needs a reflection, and that has evaluated every constant.
        let (words, outcomes, fault) = match Reflection::of_declarations(module, values) {
            Ok(reflection) => {
                let context = reflection.context();
                let (words, outcomes) = fold(&open, context, values, is_frozen)?;
                let is_chosen = |id| outcomes.get(id) == Outcome::Plain;
                let fault = check_specialized(context, module, &is_chosen).err();
                (words, outcomes, fault)
            }
            Err(fault) => {
                let index = IdIndex::new(module);
                let table = ConstantTable::new(&index, &Annotations::new(module)?, Some(values))?;
                let (words, outcomes) = fold(&open, table.reader(&index), values, is_frozen)?;
                (words, outcomes, Some(fault))
            }
        };
        let ids = open.constants.iter().map(|constant| constant.id).filter(|_| fault.is_some());
        let frozen = ids.filter(|id| outcomes.get(*id) == Outcome::Plain).collect();
        Ok(Self { words, fault, frozen })
    }

    /// Fails if a rule is still broken in what is `left` of the words. The error has the offset of
    /// the instruction in the `original`.
    pub(super) fn check_remainder(
        &self,
        original: Module<'_>,
        left: Module<'_>,
    ) -> Result<(), Error> {
        let Some(first_fault) = self.fault else { return Ok(()) };
        // The check looks only at specialization constants, so those that are left become such again.
        let (index, mut words) = (IdIndex::new(left), left.words().to_vec());
        let mut is_frozen = IdTable::new(left);
        for raw in self.frozen.iter().filter_map(|id| index.get(*id)) {
            *is_frozen.get_mut(raw.id(2)) = true;
            let open = PLAIN_OPCODES.iter().find(|(_, plain)| *plain == raw.opcode());
            if let (Some((open, _)), Some(first)) = (open, words.get_mut(raw.offset())) {
                *first = first_word(open.0, raw.words().len());
            }
        }
        let reopened = Module::unframed(&words)?;
        let verdict = Reflection::new(reopened).and_then(|reflection| {
            check_specialized(reflection.context(), original, &|id| is_frozen.get(id))
        });
        let Err(fault) = verdict else { return Ok(()) };
        let subject = |module: Module<'_>, fault: Error| {
            module.instruction_at(fault.offset() as u32)?.result_id()
        };
        // The first fault names the `SpecId` to blame, so it is the better one if it is still there.
        let is_gone = subject(original, first_fault).is_some_and(|id| index.get(id).is_none());
        let place = subject(reopened, fault).and_then(|id| IdIndex::new(original).get(id));
        Err(place.filter(|_| is_gone).map_or(first_fault, |raw| raw.error(fault.kind())))
    }
}

fn fold<'a>(
    open: &OpenConstants<'a>,
    constants: impl Constants<'a>,
    given: &Specialization,
    is_frozen: &dyn Fn(u32) -> bool,
) -> Result<(Vec<u32>, IdTable<Outcome>), EditError> {
    let (mut rewriter, mut values) = (Rewriter::new(open.module), Values::new(constants));
    let mut outcomes = IdTable::<Outcome>::new(constants.module());
    for constant in &open.constants {
        let (raw, spec_id) = (constant.raw, constant.spec_id);
        let greatest =
            |ids: &[Id]| ids.iter().map(|id| outcomes.get(*id)).max().unwrap_or_default();
        let is_given = spec_id.is_some_and(|spec_id| given.get(spec_id).is_some());
        let mut is_written = false;
        let outcome = match raw.view() {
            _ if constant.must_stay || !spec_id.is_none_or(is_frozen) => Outcome::Open,
            Op::SpecConstantComposite(composite) => greatest(composite.constituents()),
            Op::SpecConstantCompositeReplicateEXT(composite) => greatest(&[composite.value()]),
            Op::SpecConstantDataKHR(data) if values.fills_its_array(data) => Outcome::Plain,
            Op::SpecConstantOp(operation)
                if greatest_operand(operation, &outcomes) < Outcome::Open =>
            {
                is_written = values.replace(&mut rewriter, raw)?;
                if is_written { Outcome::Plain } else { Outcome::Unwritable }
            }
            _ if raw.opcode().is_scalar_spec_constant() => {
                is_written = is_given && values.replace(&mut rewriter, raw)?;
                Outcome::Plain
            }
            _ => Outcome::Open,
        };
        let plain = PLAIN_OPCODES.iter().find(|(open, _)| *open == raw.opcode());
        if let (Some((_, opcode)), Outcome::Plain, false) = (plain, outcome, is_written) {
            rewriter.replace(raw, *opcode).words(raw.repeated(1));
        }
        *outcomes.get_mut(constant.id) = outcome;
    }
    for decorate in
        open.spec_id_decorations.iter().filter(|raw| outcomes.get(raw.id(1)) != Outcome::Open)
    {
        rewriter.remove(*decorate);
    }
    Ok((rewriter.finish()?, outcomes))
}

fn greatest_operand(operation: op::SpecConstantOp<'_>, outcomes: &IdTable<Outcome>) -> Outcome {
    // Only these have literals among their operands.
    let ids = match operation.opcode() {
        Opcode::CompositeExtract => 1,
        Opcode::CompositeInsert | Opcode::VectorShuffle => 2,
        _ => usize::MAX,
    };
    operation.nested_ids().iter().take(ids).map(|id| outcomes.get(*id)).max().unwrap_or_default()
}

/// Each kind of specialization constant, with its plain form.
const PLAIN_OPCODES: [(Opcode, Opcode); 6] = [
    (Opcode::SpecConstant, Opcode::Constant),
    (Opcode::SpecConstantTrue, Opcode::ConstantTrue),
    (Opcode::SpecConstantFalse, Opcode::ConstantFalse),
    (Opcode::SpecConstantComposite, Opcode::ConstantComposite),
    (Opcode::SpecConstantCompositeReplicateEXT, Opcode::ConstantCompositeReplicateEXT),
    (Opcode::SpecConstantDataKHR, Opcode::ConstantDataKHR),
];
