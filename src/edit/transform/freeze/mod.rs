//! Makes specialization constants plain, and folds what depends only on plain constants
//! (specification, section 2.12).

mod values;

use alloc::vec::Vec;

use crate::edit::mentions::continues_previous;
use crate::edit::{EditError, Rewriter, specialize};
use crate::enums::Decoration;
use crate::index::table::IdTable;
use crate::reflect::{Specialization, Workspace, check_specialized};
use crate::{Annotations, AppliedDecoration, Id, Instruction, Module, Op, Opcode, op};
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

/// What an id's decorations say about freezing it.
#[derive(Clone, Copy, Default)]
struct Marks {
    spec_id: Option<u32>,
    /// It rounds or saturates in a way that the evaluation does not.
    converts_specially: bool,
}

impl Marks {
    fn of(decoration: AppliedDecoration<'_>) -> Self {
        use Decoration as Kind;
        Self {
            spec_id: decoration.value().filter(|_| decoration.kind() == Kind::SpecId),
            converts_specially: matches!(
                decoration.kind(),
                Kind::FPRoundingMode
                    | Kind::SaturatedConversion
                    | Kind::SaturatedToLargestFloat8NormalConversionEXT
            ),
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            spec_id: self.spec_id.or(other.spec_id),
            converts_specially: self.converts_specially || other.converts_specially,
        }
    }
}

/// `words` are the `original` module, with the values to freeze as its defaults.
fn fold(
    original: Module<'_>,
    words: &[u32],
    is_frozen: &dyn Fn(u32) -> bool,
) -> Result<Vec<u32>, EditError> {
    let module = Module::new(words)?;
    // Unlike a reflection with tables of its own, this keeps the elements of computed composites.
    let mut workspace = Workspace::new();
    let reflection = workspace.reflect(module, &Specialization::new())?;
    let marks = Annotations::new(module)?.fold(Marks::of, Marks::and);
    let (mut rewriter, mut values) = (Rewriter::new(module), Values::new(reflection.context()));
    let mut outcomes = IdTable::<Outcome>::new(module);
    for raw in module.instructions().filter(|raw| raw.opcode().is_spec_constant()) {
        let Some(id) = raw.result_id() else { continue };
        let marks = marks.get(id).with_groups;
        let greatest =
            |ids: &[Id]| ids.iter().map(|id| outcomes.get(*id)).max().unwrap_or_default();
        let next = module.instructions_from(raw.offset()).nth(1);
        let outcome = match raw.view() {
            _ if marks.converts_specially || !marks.spec_id.is_none_or(is_frozen) => Outcome::Open,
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
    operation.raw().operands().used_ids().map_while(Result::ok).collect()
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

/// Constants that share a `SpecId` freeze together, so a group's goes unless a target still needs it.
fn remove_spec_ids(rewriter: &mut Rewriter<'_>, outcomes: &IdTable<Outcome>) {
    let module = rewriter.module;
    let mut serves_open = IdTable::<bool>::new(module);
    for apply in module.instructions().filter_map(Instruction::cast::<op::GroupDecorate>) {
        *serves_open.get_mut(apply.decoration_group()) |=
            apply.targets().iter().any(|id| outcomes.get(*id) == Outcome::Open);
    }
    for decorate in module.instructions().filter_map(Instruction::cast::<op::Decorate>) {
        let is_needed =
            outcomes.get(decorate.target()) == Outcome::Open || serves_open.get(decorate.target());
        if decorate.decoration().value() == Decoration::SpecId && !is_needed {
            rewriter.remove(decorate.raw());
        }
    }
}
