//! Logical pointers: which instructions may take and give one (specification, section 2.16.1).
//!
//! The rows say which always may. What is here decides for the rest.

use super::prelude::*;

fn has_capability(at: &Site<'_>, position: usize, pointer: &Type) -> Check {
    let is_shared = pointer.storage == StorageClass::Workgroup;
    let expected = "no logical pointer here, except into StorageBuffer or Workgroup";
    at.section(
        is_shared || pointer.storage == StorageClass::StorageBuffer,
        position,
        "2.16.1",
        expected,
    )?;
    at.needs(
        true,
        position,
        if is_shared {
            Capability::VariablePointers
        } else {
            Capability::VariablePointersStorageBuffer
        },
    )
}

pub fn unusual_operand(at: &Site<'_>, position: usize) -> Check {
    let is_comparison = among!(at.opcode(), Opcode: PtrEqual PtrNotEqual PtrDiff);
    if at.relaxes(Relaxation::LogicalPointer) && !is_comparison {
        return Ok(());
    }
    let takes_variable_pointers = among! { at.opcode(), Opcode:
        Select Phi ReturnValue PtrAccessChain UntypedPtrAccessChainKHR PtrEqual PtrNotEqual PtrDiff
    };
    at.section(
        takes_variable_pointers,
        position,
        "2.16.1",
        "something other than a logical pointer",
    )?;
    has_capability(at, position, at.ty(position))
}

#[inline(never)]
pub fn unusual_result(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let at = &checker.site(raw);
    if at.relaxes(Relaxation::LogicalPointer) {
        let chooses = among!(raw.opcode(), Opcode: Select Phi);
        return at.needs(chooses, 1, Capability::VariablePointersStorageBuffer);
    }
    let gives_variable_pointers = among! { raw.opcode(), Opcode:
        Select Phi FunctionCall Function PtrAccessChain UntypedPtrAccessChainKHR Load ConstantNull
    };
    at.section(gives_variable_pointers, 1, "2.16.1", "something other than a logical pointer")?;
    has_capability(at, 1, at.result())?;
    if raw.opcode() == Opcode::Function {
        return Ok(());
    }
    variable_pointee(at)?;
    let choices = match raw.opcode() {
        Opcode::Select => (4..6).step_by(1),
        Opcode::Phi => (3..at.end()).step_by(2),
        Opcode::PtrAccessChain => (3..4).step_by(1),
        _ => (0..0).step_by(1),
    };
    let mut variable = 0;
    for position in choices {
        let choice = at.definition(position);
        let expected = "a variable pointer that points into no matrix";
        at.section(!choice.marks.contains(Marks::IN_MATRIX), position, "2.16.1", expected)?;
        if choice.link != 0 && choice.ty != 0 {
            let is_same = variable == 0
                || variable == choice.link
                || at.declares(Capability::VariablePointers);
            at.section(
                is_same,
                position,
                "2.16.1",
                "pointers into one buffer, or VariablePointers",
            )?;
            variable = choice.link;
        }
    }
    let definition = checker.definition_mut(raw.id(2));
    definition.marks |= Marks::VARIABLE_POINTER;
    definition.link = variable;
    Ok(())
}

fn variable_pointee(at: &Site<'_>) -> Check {
    let pointee = at.pointee(at.result());
    at.section(
        !pointee.holds(Contents::MATRIX),
        1,
        "2.16.1",
        "a variable pointer to what holds no matrix",
    )?;
    let is_of_blocks = pointee.is_array() && at.decorations_of(at.part(pointee).id).is_block();
    at.section(
        !is_of_blocks,
        1,
        "2.16.1",
        "a variable pointer to something other than an array of blocks",
    )
}

/// Notes that the result points into what the pointer at a position does.
#[inline]
pub fn derive(checker: &mut Checker<'_>, raw: &Instruction<'_>, position: usize, marks: Marks) {
    let base = *checker.definition_of(raw.id(position));
    let result = checker.definition_mut(raw.id(2));
    result.link = base.link;
    result.marks |= marks | base.marks & (Marks::VARIABLE_POINTER | Marks::IN_MATRIX);
}

/// The variable that the pointer at a position points into, if that is known.
pub fn variable_of<'s>(at: &Site<'s>, position: usize) -> Option<Site<'s>> {
    let variable = at.checker.site_of(Id(at.definition(position).link));
    among!(variable.opcode(), Opcode: Variable UntypedVariableKHR).then_some(variable)
}
