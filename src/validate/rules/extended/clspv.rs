//! NonSemantic.ClspvReflection, with which clspv describes a kernel's arguments.

use super::super::prelude::*;
use crate::ext::ExtInstSet;
use crate::ext::clspv_reflection as set;

const NEWEST_VERSION: u32 = 7;

/// The version that added an instruction.
fn version_of(number: u32) -> u32 {
    const LAST_OF_EACH: [u32; 6] = [
        set::PropertyRequiredWorkgroupSize::NUMBER,
        set::SpecConstantSubgroupMaxSize::NUMBER,
        set::ImageArgumentInfoChannelDataTypeUniform::NUMBER,
        set::ArgumentUniformTexelBuffer::NUMBER,
        set::PrintfBufferPointerPushConstant::NUMBER,
        set::NormalizedSamplerMaskPushConstant::NUMBER,
    ];
    LAST_OF_EACH.partition_point(|last| *last < number) as u32 + 1
}

pub fn check(at: &Site<'_>) -> Check {
    let (version, number) = (at.import_of(&at.raw).version, at.word(4));
    at.origin(3).expect(
        (1..=NEWEST_VERSION).contains(&version),
        2,
        "a name that ends in a known version",
    )?;
    let Some(entry) = ExtInstSet::ClspvReflection.instruction(number) else { return Ok(()) };
    at.result_is(VOID)?;
    let verdict = operands(at, version, entry.operands().map(|operand| operand.name()));
    // `spirv-val` looks no further at the instructions that came after version 5.
    at.advise_if(version_of(number) > 5, Kind::DebugInformation, verdict)
}

/// Operands of one name have one rule throughout the set.
fn operands(at: &Site<'_>, version: u32, mut names: impl Iterator<Item = &'static str>) -> Check {
    let number = at.word(4);
    at.expect(version_of(number) <= version, 4, "an instruction that the imported version has")?;
    // Only the sizes of `PrintfInfo` repeat. A later version may add operands to any other instruction.
    let repeated = (number == set::PrintfInfo::NUMBER).then_some("");
    for position in 5..at.end() {
        let Some(name) = names.next().or(repeated) else { break };
        let origin = at.origin(position);
        let is_own = |number| {
            origin.opcode() == Opcode::ExtInst
                && origin.id(3) == at.id(3)
                && origin.word(4) == number
        };
        match name {
            "kernel" if number == set::Kernel::NUMBER => kernel(at, version),
            "kernel" | "decl" => {
                at.expect(is_own(set::Kernel::NUMBER), position, "a Kernel of the same import")
            }
            // `spirv-val` leaves it out if more operands follow it.
            "arg_info" => at.advise_if(
                at.has(position + 1),
                Kind::DebugInformation,
                at.expect(
                    is_own(set::ArgumentInfo::NUMBER),
                    position,
                    "an ArgumentInfo of the same import",
                ),
            ),
            "name" | "type_name" | "attributes" | "data" | "format_string" => {
                at.expect(origin.opcode() == Opcode::String, position, "an OpString")
            }
            "variable" => Ok(()),
            _ => at.expect(
                origin.opcode() == Opcode::Constant && at.ty(position).is(U32),
                position,
                "an OpConstant that is a 32-bit unsigned integer",
            ),
        }?;
    }
    Ok(())
}

fn kernel(at: &Site<'_>, version: u32) -> Check {
    let function = at.function_row(at.id(5));
    at.expect(
        at.functions[function].models == Stages::COMPUTE,
        5,
        "the function of compute entry points",
    )?;
    let (name, all) = (at.origin(6).text(2), &at.own.entry_points.all);
    let mut entry_points = all.iter().filter(|entry| entry.function == function);
    at.spend(all.len() + entry_points.clone().count().saturating_mul(at.origin(6).end()))?;
    at.expect(
        entry_points.any(|entry| entry.name(at) == name),
        6,
        "the name of one of the function's entry points",
    )?;
    at.expect(version >= 5 || !at.has(7), 7, "no more operands, before version 5")
}
