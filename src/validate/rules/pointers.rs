//! Logical pointers: which instructions may take and give one (specification, section 2.16.1).
//!
//! The rows say which always may. What is here decides for the rest.

use super::prelude::*;
use super::variable_pointers;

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
    variable_pointers::pointee(at)?;
    checker.definition_mut(raw.id(2)).marks |= Marks::VARIABLE_POINTER;
    checker.own.variable_pointers.has_any = true;
    Ok(())
}

/// Notes that the result points into what the pointer at a position does.
#[inline]
pub fn derive(checker: &mut Checker<'_>, raw: &Instruction<'_>, position: usize, marks: Marks) {
    let base = *checker.definition_of(raw.id(position));
    let result = checker.definition_mut(raw.id(2));
    result.link = base.link;
    result.marks |= marks;
}

/// Whether the access chains that give the pointer at a position start at an `OpCopyObject`.
/// `spirv-val` does not follow one to a descriptor heap.
pub fn is_copied(at: &Site<'_>, position: usize) -> Check<bool> {
    let mut origin = at.origin(position);
    while let Some(base) = variable_pointers::base_of(origin.opcode()) {
        at.spend(1)?;
        origin = origin.origin(base);
    }
    Ok(origin.opcode() == Opcode::CopyObject)
}

/// Follows pointers from data in a storage class, and gives the data and the class at their end.
pub fn innermost<'s>(
    at: &Site<'s>,
    mut storage: StorageClass,
    mut data: &'s Type,
) -> Check<(StorageClass, &'s Type)> {
    while data.is_pointer() {
        at.spend(1)?;
        (storage, data) = (data.storage, at.checker.pointee(data));
    }
    Ok((storage, data))
}

/// The variable that the pointer at a position points into, if that is known.
pub fn variable_of<'s>(at: &Site<'s>, position: usize) -> Option<Site<'s>> {
    let variable = at.checker.site_of(Id(at.definition(position).link));
    among!(variable.opcode(), Opcode: Variable UntypedVariableKHR).then_some(variable)
}
