//! Functions, their parameters and calls (specification, sections 2.9 and 2.16.1).

use super::matching::{self, Likeness};
use super::prelude::*;
use crate::base::list::List;
use crate::enums::{AddressingModel, LinkageType};

pub const RULES: &[Row] = rules! {
    Function => record(start)
        .placed(Places::BETWEEN_FUNCTIONS).marked(Marks::FUNCTION).taking_types()
        .taking(Marks::FUNCTION_TYPE),
    FunctionParameter =>
        code(|at| super::variables::first_use(at, 2)).placed(Places::HEADING).giving_pointers(),
    FunctionEnd => record(end).placed(union!(Places: HEADING BETWEEN_BLOCKS)),
    FunctionCall => code(call).taking(Marks::FUNCTION).taking_pointers().ahead_at(3),
};

fn start(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let (at, row) = (&checker.site(raw), checker.function_row(raw.id(2)));
    at.expect(at.named(4).opcode == Opcode::TypeFunction, 4, "a function's type")?;
    at.expect(at.origin(4).id(2) == at.id(1), 1, "the return type of the function's type")?;
    parameters(at)?;
    let function = &checker.functions[row];
    let is_imported =
        at.decorations(2).value(Decoration::LinkageAttributes) == Some(LinkageType::Import.0);
    if function.blocks.is_empty() {
        at.section(!at.own.has_function_definition, 2, "2.4", "declarations before definitions")?;
        at.section(is_imported, 2, "2.16.1", "a function with a body, or with the linkage Import")?;
    } else {
        at.section(!is_imported, 2, "2.16.1", "no body in a function with the linkage Import")?;
    }
    let (blocks, stages) = (function.blocks.clone(), function.stages);
    checker.own.has_function_definition |= !blocks.is_empty();
    (checker.function, checker.stages, checker.place) = (row, stages, Places::HEADING);
    (checker.entry_block, checker.end_block, checker.block) =
        (blocks.start, blocks.end, blocks.start - 1);
    checker.horizon = blocks.end;
    checker.functions[row].mentions.start = checker.mentions.len() as u32;
    checker.own.control_flow.start_function(blocks.len());
    Ok(())
}

fn parameters(at: &Site<'_>) -> Check {
    let rest = at.module.instructions_from(at.raw.offset() + at.end());
    let heading = rest.take_while(|raw| !among!(raw.opcode(), Opcode: Label FunctionEnd Function));
    let mut types = at.origin(4).raw.repeated::<Id>(3).iter();
    for raw in heading.filter(|raw| raw.opcode() == Opcode::FunctionParameter) {
        let is_declared = types.next() == Some(&raw.id(1));
        at.site(&raw).expect(is_declared, 1, "the next parameter of the function's type")?;
    }
    let verdict = at.expect(
        types.next().is_none(),
        4,
        "an OpFunctionParameter for each parameter of this type",
    );
    at.advise(Kind::ControlFlow, verdict)
}

fn end(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    if checker.stages.contains(Stages::MAXIMAL_RECONVERGENCE) {
        let start = checker.functions[checker.function].offset;
        super::rays::no_repacking(checker, start..raw.offset() as u32)?;
    }
    super::control_flow::finish_function(checker)?;
    let (row, end) = (checker.function, checker.mentions.len() as u32);
    checker.functions[row].mentions = List { end, ..checker.functions[row].mentions };
    (checker.function, checker.entry_block, checker.block) = (0, 0, 0);
    checker.horizon = u32::MAX;
    (checker.place, checker.stages) = (Places::BETWEEN_FUNCTIONS, Stages::NONE);
    Ok(())
}

/// The type of the function at a position. Its return type is at 2, and its parameters follow.
pub fn type_of_function<'s>(at: &Site<'s>, position: usize) -> Check<Site<'s>> {
    let ty = at.origin(position).origin(4);
    let is_function =
        at.definition(position).opcode == Opcode::Function && ty.opcode() == Opcode::TypeFunction;
    at.expect(is_function, position, "a function").map(|()| ty)
}

fn call(at: &Site<'_>) -> Check {
    let ty = type_of_function(at, 3)?;
    at.expect(ty.id(2) == at.id(1), 1, "the function's return type")?;
    let is_entry_point = !at.functions[at.function_row(at.id(3))].models.is_empty();
    at.section(!is_entry_point, 3, "2.16.1", "a function that is no entry point")?;
    if at.end() - 4 != ty.end() - 3 {
        let expected = Expected::Number("a count of arguments of", ty.end() as u64 - 3);
        return Err(at.fail_with(Cited::Own, 0, expected, Found::Number(at.end() as u64 - 4)));
    }
    for position in 4..at.end() {
        let (argument, parameter) = (at.ty(position), ty.named(position - 1));
        if argument != parameter {
            let is_relaxed = at.relaxes(Relaxation::BeforeHlslLegalization)
                && argument.opcode == Opcode::TypePointer
                && parameter.opcode == Opcode::TypePointer
                && matching::has_decorations_of(at, argument, parameter)
                && matching::types_match(
                    at,
                    at.part(argument),
                    at.part(parameter),
                    Likeness::Decorated,
                )?;
            at.expect(is_relaxed, position, "the type of the function's parameter")?;
        }
        let is_logical = among!(at.addressing, AddressingModel: Logical PhysicalStorageBuffer64);
        if is_logical
            && argument.marks.contains(Marks::LOGICAL_POINTER)
            && !at.relaxes(Relaxation::LogicalPointer)
        {
            pointer_argument(at, position, argument.storage).of(at, Kind::Memory)?;
        }
    }
    Ok(())
}

fn pointer_argument(at: &Site<'_>, position: usize, storage: StorageClass) -> Check {
    let is_allowed = among! { storage, StorageClass:
        UniformConstant Function Private Workgroup AtomicCounter StorageBuffer TileImageEXT ShaderRecordBufferKHR
    };
    at.section(
        is_allowed,
        position,
        "2.16.1",
        "a pointer into a storage class that a function may take",
    )?;
    at.needs(
        storage == StorageClass::StorageBuffer,
        position,
        Capability::VariablePointersStorageBuffer,
    )?;
    let is_whole = among!(at.definition(position).opcode, Opcode: Variable UntypedVariableKHR FunctionParameter);
    let may_be_part = among!(storage, StorageClass: StorageBuffer UniformConstant)
        || (storage == StorageClass::Workgroup && at.declares(Capability::VariablePointers));
    at.section(is_whole || may_be_part, position, "2.16.1", "a variable or a parameter")
}
