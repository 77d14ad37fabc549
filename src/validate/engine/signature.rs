//! Holds an instruction to the terms of its row.

use super::site::{Check, Failed, InFamily, Site};
use super::term::{ALL_FLOATS, Class, Demand, Relation, Term, UINTS};
use super::ty::Type;
use crate::Opcode;
use crate::ext::ExtInstSet;
use crate::validate::ValidationErrorKind as Kind;
use crate::validate::error::{Cited, Expected};
use crate::validate::rules::{cooperative, scopes};

/// `first` is the word of the first operand.
#[inline(always)]
pub fn check(at: &Site<'_>, signature: &[Term], first: usize) -> Check {
    let Some((result, operands)) = signature.split_first() else { return Ok(()) };
    let result_type = at.result();
    if !is_plainly_met(*result, result_type, result_type) {
        closer_look(at, result, 0, first)?;
    }
    for (place, term) in operands.iter().enumerate() {
        let position = first + place;
        let Some(id) = at.raw.optional(position) else { break };
        let other = match term.other {
            0 => result_type,
            operand => at.ty(first + usize::from(operand) - 1),
        };
        if !is_plainly_met(*term, at.type_of(id), other) {
            closer_look(at, term, position, first)?;
        }
    }
    Ok(())
}

#[inline]
fn differences(ty: &Type, other: &Type) -> Relation {
    Relation::TYPE.when(ty != other)
        | Relation::LANES.when((ty.count != other.count) | (ty.count == 0))
        | Relation::WIDTH.when(ty.width != other.width)
        | Relation::COMPONENT.when(ty.scalar != other.scalar)
}

#[inline(always)]
fn is_plainly_met(term: Term, ty: &Type, other: &Type) -> bool {
    let is_free = matches!(term.demand, Demand::None);
    let is_related =
        || (ty == other && ty.count != 0) || !term.relation.intersects(differences(ty, other));
    ty.is(term) && is_free && (term.relation.is_empty() || is_related())
}

/// `position` is 0 for the result.
#[inline(never)]
fn closer_look(at: &Site<'_>, &term: &Term, position: usize, first: usize) -> Check {
    let ty = if position == 0 { at.result() } else { at.ty(position) };
    let other_position = if term.other == 0 { 0 } else { first + usize::from(term.other) - 1 };
    let other = if term.other == 0 { at.result() } else { at.ty(other_position) };
    let holds = match term.demand {
        Demand::Skip => return Ok(()),
        Demand::ExecutionScope => {
            return scopes::execution(at, position).of(at, Kind::Synchronization);
        }
        Demand::MemoryScope => return scopes::memory(at, position).of(at, Kind::Synchronization),
        Demand::Semantics => return scopes::semantics(at, position).of(at, Kind::Synchronization),
        Demand::None => ty.is(term),
        Demand::Constant => ty.is(term) && at.is_constant(position),
        Demand::Type(opcode) => ty.opcode == opcode,
        Demand::Pointer => ty.is_pointer(),
        Demand::PointerTo(opcode) => at.pointee(ty).opcode == opcode,
        Demand::Array(length) => ty.is_array() && ty.count == length.into() && at.part(ty).is(term),
        Demand::Columns(count) => ty.is(term) && ty.count == count.into(),
    };
    let mut unmet = term.relation & differences(ty, other);
    let is_loose =
        position != 0 && ty.count == 0 && ty.width == other.width && is_lax(at.opcode(), other);
    if holds && ty.is_cooperative() && other.is_cooperative() && unmet.contains(Relation::LANES) {
        at.advise_if(is_loose, Kind::Operand, cooperative::same_shape(at, position, ty, other))?;
        unmet = unmet.without(Relation::LANES);
    } else if ty.is_vector() && other.is_vector() && have_same_lanes(at.opcode(), ty, other) {
        unmet = unmet.without(Relation::LANES);
    }
    if holds && unmet.is_empty() {
        return Ok(());
    }
    let is_alike = position != 0 && are_alike(at.opcode(), ty, other);
    if is_alike && ty.is_cooperative() {
        cooperative::same_shape(at, position, ty, other)?;
    }
    let is_mistaken = unmet.is_empty() && passes_for_ieee(at, term, ty);
    let verdict = Err(unmet_term(at, term, position, other_position));
    at.advise_if(is_alike || is_loose || is_mistaken, Kind::Operand, verdict)
}

/// In GLSL.std.450, `spirv-val` takes a microscaling float for one without an encoding.
fn passes_for_ieee(at: &Site<'_>, term: Term, ty: &Type) -> bool {
    ty.class.contains(Class::MICROSCALING)
        && term.class.contains(ty.class.with(Class::ENCODED, Class::IEEE))
        && matches!(term.demand, Demand::None)
        && at.extended_set(&at.raw) == Some(ExtInstSet::GlslStd450)
}

/// For this integer arithmetic on cooperative matrices, `spirv-val` compares little but widths.
fn is_lax(opcode: Opcode, result: &Type) -> bool {
    use Opcode as O;
    matches!(
        (result.opcode, opcode),
        (O::TypeCooperativeMatrixKHR, O::IMul)
            | (O::TypeCooperativeMatrixNV, O::SNegate | O::IAdd | O::ISub | O::SDiv)
    )
}

/// Two counts that are specialized may be equal. Only a conversion may pair such a count with a fixed one.
fn have_same_lanes(opcode: Opcode, ty: &Type, other: &Type) -> bool {
    let converts = opcode.is_within(Opcode::ConvertFToU, Opcode::FConvert);
    ty.count == other.count || (converts && ty.may_count(other.count))
}

/// For basic arithmetic on types whose sizes are ids, `spirv-val` compares little but those sizes.
fn are_alike(opcode: Opcode, ty: &Type, other: &Type) -> bool {
    use Opcode as O;
    let is_float = matches!(opcode, O::FNegate | O::FAdd | O::FSub | O::FDiv | O::FmaKHR);
    other.opcode == ty.opcode
        && match (ty.opcode, opcode) {
            (O::TypeVectorIdEXT, O::SNegate | O::IAdd | O::ISub | O::IMul | O::SDiv) => {
                (ty.count, ty.width) == (other.count, other.width)
            }
            (O::TypeVectorIdEXT, _) => {
                (is_float || matches!(opcode, O::FMul | O::UDiv)) && ty.may_count(other.count)
            }
            (O::TypeCooperativeMatrixKHR, O::UDiv) => ty.is(UINTS.cooperative()),
            (O::TypeCooperativeMatrixKHR, _) => is_float && ty.is(ALL_FLOATS.cooperative()),
            _ => false,
        }
}

#[cold]
fn unmet_term(at: &Site<'_>, term: Term, position: usize, other_position: usize) -> Failed {
    let other = match other_position {
        0 => "the result",
        _ => at.operand_at(other_position).and_then(|other| other.name()).unwrap_or("an operand"),
    };
    at.fail(Cited::Own, position.max(1), Expected::Term(term, other))
}

impl Site<'_> {
    /// Holds the value at a word to a term, which may have a relation to the result.
    #[inline]
    pub fn is(&self, position: usize, term: Term) -> Check {
        if is_plainly_met(term, self.ty(position), self.result()) {
            return Ok(());
        }
        closer_look(self, &term, position, 0)
    }

    #[inline]
    pub fn result_is(&self, term: Term) -> Check {
        if is_plainly_met(term, self.result(), self.result()) {
            return Ok(());
        }
        closer_look(self, &term, 0, 0)
    }

    /// Holds a type, which the word at `position` leads to, to the class of a term.
    pub fn type_is(&self, ty: &Type, position: usize, term: Term) -> Check {
        match ty.is(term) {
            true => Ok(()),
            false => Err(self.fail_with(
                Cited::Own,
                position,
                Expected::Term(term, ""),
                self.found_type(ty),
            )),
        }
    }
}
