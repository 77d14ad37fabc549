//! Makes specialization constants plain, and folds what depends only on plain constants
//! (specification, section 2.12).

mod values;

use alloc::vec::Vec;

use crate::edit::{EditError, Rewriter, specialize};
use crate::enums::Decoration;
use crate::eval::ConstantDecorations;
use crate::flow::ownership::continues_previous;
use crate::index::table::IdTable;
use crate::reflect::{Reflection, Specialization, check_specialized};
use crate::rewrite::groups::flatten_groups;
use crate::{Annotations, Id, Instruction, Module, Op, Opcode, op};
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
/// As [`specialize`], if the module does not reflect with these values, and if they would make it
/// invalid, as [`Reflection::check_specialization`](crate::reflect::Reflection::check_specialization)
/// judges. Constants that stay open take no part in that.
pub fn freeze(module: Module<'_>, values: &Specialization) -> Result<Vec<u32>, EditError> {
    fold(module, &specialize(module, values)?, &|spec_id| values.get(spec_id).is_some())
}

/// Like [`freeze`], for every specialization constant. Those without `values` take their defaults.
///
/// # Errors
///
/// As [`freeze`].
pub fn freeze_all(module: Module<'_>, values: &Specialization) -> Result<Vec<u32>, EditError> {
    fold(module, &specialize(module, values)?, &|_| true)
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

/// `words` are the `original` module, with the values to freeze as its defaults.
fn fold(
    original: Module<'_>,
    words: &[u32],
    is_frozen: &dyn Fn(u32) -> bool,
) -> Result<Vec<u32>, EditError> {
    let flat = flatten_groups(Module::new(words)?)?;
    let module = Module::new(&flat)?;
    // The check at the end needs a reflection, and that has evaluated every constant.
    let reflection = Reflection::new(module)?;
    let decorations = ConstantDecorations::of_all(&Annotations::new(module)?);
    let (mut rewriter, mut values) = (Rewriter::new(module), Values::new(reflection.context()));
    let mut outcomes = IdTable::<Outcome>::new(module);
    for raw in module.instructions().filter(|raw| raw.opcode().is_spec_constant()) {
        let Some(id) = raw.result_id() else { continue };
        let ConstantDecorations { spec_id, converts_specially } = decorations(id);
        let greatest =
            |ids: &[Id]| ids.iter().map(|id| outcomes.get(*id)).max().unwrap_or_default();
        let next = module.instructions_from(raw.offset()).nth(1);
        let outcome = match raw.view() {
            _ if converts_specially || !spec_id.is_none_or(is_frozen) => Outcome::Open,
            _ if next.is_some_and(|next| continues_previous(next.opcode())) => Outcome::Open,
            Op::SpecConstantComposite(composite) => greatest(composite.constituents()),
            Op::SpecConstantCompositeReplicateEXT(composite) => greatest(&[composite.value()]),
            Op::SpecConstantDataKHR(data) if values.fills_its_array(data) => Outcome::Plain,
            Op::SpecConstantOp(operation) if greatest(&operand_ids(operation)) < Outcome::Open => {
                if values.replace(&mut rewriter, operation)? {
                    Outcome::Plain
                } else {
                    Outcome::Unwritable
                }
            }
            _ if raw.opcode().is_scalar_spec_constant() => Outcome::Plain,
            _ => Outcome::Open,
        };
        if let Some(opcode) = plain_opcode(raw.opcode()).filter(|_| outcome == Outcome::Plain) {
            rewriter.replace(raw, opcode).words(raw.repeated(1));
        }
        *outcomes.get_mut(id) = outcome;
    }
    check_specialized(reflection.context(), original, &|id| outcomes.get(id) == Outcome::Plain)?;
    remove_spec_ids(&mut rewriter, &outcomes);
    rewriter.finish()
}

fn operand_ids(operation: op::SpecConstantOp<'_>) -> Vec<Id> {
    operation.raw().operands().id_operands().map(|operand| operand.id).collect()
}

fn plain_opcode(opcode: Opcode) -> Option<Opcode> {
    Some(match opcode {
        Opcode::SpecConstantTrue => Opcode::ConstantTrue,
        Opcode::SpecConstantFalse => Opcode::ConstantFalse,
        Opcode::SpecConstant => Opcode::Constant,
        Opcode::SpecConstantComposite => Opcode::ConstantComposite,
        Opcode::SpecConstantCompositeReplicateEXT => Opcode::ConstantCompositeReplicateEXT,
        Opcode::SpecConstantDataKHR => Opcode::ConstantDataKHR,
        _ => return None,
    })
}

fn remove_spec_ids(rewriter: &mut Rewriter<'_>, outcomes: &IdTable<Outcome>) {
    for decorate in rewriter.module.instructions().filter_map(Instruction::cast::<op::Decorate>) {
        let is_needed = outcomes.get(decorate.target()) == Outcome::Open;
        if decorate.decoration().value() == Decoration::SpecId && !is_needed {
            rewriter.remove(decorate.raw());
        }
    }
}
