//! The validator.

mod answers;
mod cases;
mod growth;

use spirv_view::validate::{Environment, Options, ValidationError, validate};
use spirv_view::{Instruction, Opcode};

use crate::support::assembly::{Assembly, shader};

/// Adds to the prelude of `shader`. The constants `%one` and `%half` are floats.
const PRELUDE: &str = "
    Capability Int64; Capability Float64
    %one = Constant %f32 1065353216; %half = Constant %f32 1056964608; %4 = Constant %u32 4
    %uvec2 = TypeVector %u32 2; %uvec3 = TypeVector %u32 3; %mat2 = TypeMatrix %vec2 2
    %v2 = ConstantNull %vec2; %v3 = ConstantNull %vec3; %v4 = ConstantNull %vec4
    %at = ConstantNull %uvec2; %local = TypePointer Function %u32";

fn section(raw: &Instruction<'_>) -> usize {
    use Opcode as O;
    let sections: [&[Opcode]; 9] = [
        &[O::Capability],
        &[O::Extension],
        &[O::ExtInstImport],
        &[O::MemoryModel],
        &[O::EntryPoint],
        &[O::ExecutionMode, O::ExecutionModeId],
        &[O::String, O::Source],
        &[O::Name, O::MemberName],
        &[
            O::Decorate,
            O::MemberDecorate,
            O::DecorateId,
            O::MemberDecorateIdEXT,
            O::DecorateString,
            O::DecorationGroup,
            O::GroupDecorate,
        ],
    ];
    sections.iter().position(|opcodes| opcodes.contains(&raw.opcode())).unwrap_or(sections.len())
}

/// A shader with the modes that its stage needs, in the newest SPIR-V of an environment.
pub fn build(stage: &str, environment: Environment, declarations: &str, body: &str) -> Assembly {
    let modes = match stage {
        "Fragment" => "ExecutionMode %main OriginUpperLeft",
        "GLCompute" if !declarations.contains("LocalSize") => "ExecutionMode %main LocalSize 1 1 1",
        _ => "",
    };
    let model =
        if declarations.contains("MemoryModel ") { "" } else { "MemoryModel Logical GLSL450" };
    let all = format!("Capability Shader; {model}; {modes}; {PRELUDE}; {declarations}");
    let mut assembly = shader(stage, &all, body);
    let version = environment.spirv_version();
    let mut instructions = Vec::from_iter(assembly.module().instructions());
    instructions.sort_by_key(section);
    let is_listed_late = |raw: &&Instruction<'_>| {
        // Input, Output and Function.
        raw.opcode() == Opcode::Variable
            && ![1, 3, 7].contains(&raw.words()[3])
            && version.minor() >= 4
    };
    let globals =
        Vec::from_iter(instructions.iter().filter(is_listed_late).map(|raw| raw.words()[2]));
    let mut words = assembly.words[..5].to_vec();
    words[1] = 1 << 16 | u32::from(version.minor()) << 8;
    for raw in instructions {
        words.extend(raw.words());
        if raw.opcode() == Opcode::EntryPoint {
            let start = words.len() - raw.words().len();
            words[start] += (globals.len() as u32) << 16;
            words.extend(&globals);
        }
    }
    assembly.words = words;
    assembly
}

pub fn compute(declarations: &str, body: &str) -> Assembly {
    build("GLCompute", Environment::Vulkan1_1, declarations, body)
}

fn verdict(
    assembly: &Assembly,
    options: impl Into<Options>,
) -> Result<Vec<ValidationError>, ValidationError> {
    validate(assembly.module(), options)
}
