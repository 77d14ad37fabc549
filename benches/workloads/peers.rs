//! The other side of each row.

use std::hint::black_box;

use rspirv::binary::{Consumer, Disassemble, ParseAction};
use rspirv::dr;
use rspirv2::core::inst_set::CoreInstSet;
use rspirv2::inst::InstEncoding;
use rspirv2::slice::RawInstSlice;
use spirv_view::Opcode;
use spirv_view::enums::ExecutionModel;

use super::corpus::Shader;

/// Hops from word count to word count, and does nothing else.
pub fn bare_walk(shader: &Shader) -> Option<u64> {
    let mut rest = shader.words.get(5..)?;
    let mut instructions = 0;
    while let Some(first) = rest.first() {
        // A shift would lengthen the chain from one load to the next.
        let halves: &[u16; 2] = bytemuck::cast_ref(first);
        let count = halves[usize::from(cfg!(target_endian = "little"))];
        if count == 0 {
            return None;
        }
        (_, rest) = rest.split_at_checked(usize::from(count))?;
        instructions += 1;
    }
    Some(instructions)
}

struct OperandCount(u64);

impl Consumer for OperandCount {
    fn initialize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn finalize(&mut self) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_header(&mut self, _: dr::ModuleHeader) -> ParseAction {
        ParseAction::Continue
    }

    fn consume_instruction(&mut self, instruction: dr::Instruction) -> ParseAction {
        self.0 += black_box(&instruction).operands.len() as u64;
        ParseAction::Continue
    }
}

pub fn rspirv_stream(shader: &Shader) -> Option<u64> {
    let mut count = OperandCount(0);
    rspirv::binary::parse_words(shader.words, &mut count).ok()?;
    Some(count.0)
}

pub fn rspirv2_decode(shader: &Shader) -> Option<u64> {
    let mut instructions = 0;
    for reader in RawInstSlice::from_words(&shader.rspirv2_body).iter() {
        // Looking at the result where it lies spares a copy of its 120 bytes.
        black_box(&CoreInstSet::decode(reader.ok()?)).as_ref().ok()?;
        instructions += 1;
    }
    Some(instructions)
}

pub fn rspirv_disassemble(shader: &Shader) -> Option<u64> {
    Some(black_box(dr::load_words(shader.words).ok()?.disassemble()).len() as u64)
}

pub fn spirq_reflect(shader: &Shader) -> Option<u64> {
    let entry_points = spirq::ReflectConfig::new().spv(shader.words).ref_all_rscs(true).reflect();
    Some(black_box(entry_points.ok()?).iter().map(|entry| entry.vars.len() as u64).sum())
}

/// The crate's SPIRV-Reflect is older than SPIR-V 1.4, and aborts on an entry point that lists a resource.
pub fn spirv_reflect_survives(shader: &Shader) -> bool {
    shader.module.header().version() < spirv_view::Version::new(1, 4)
}

/// SPIRV-Reflect fills all its structs when it opens a module. Turning those into the crate's own types
/// is not counted.
pub fn spirv_reflect(shader: &Shader) -> Option<u64> {
    let module = spirv_reflect::ShaderModule::load_u32_data(shader.words).ok()?;
    Some(black_box(module).get_source_language_version().into())
}

/// nox-spirv overflows its stack on a pointer that leads back to its own struct.
pub fn nox_survives(shader: &Shader) -> bool {
    shader.module.instructions().all(|raw| raw.opcode() != Opcode::TypeForwardPointer)
}

/// Reads all that nox-spirv reflects, which leaves out members, inputs, outputs and static use.
pub fn nox_reflect(shader: &Shader) -> Option<u64> {
    use nox_spirv::reflect::{Reflector, ResourceType::*};

    let mut reflector = Reflector::new(nox_spirv::Module::new(shader.words).ok()?).ok()?;
    let mut found = 0;
    for constant in reflector.spec_constants() {
        black_box(constant.ok()?);
        found += 1;
    }
    for (name, model) in &shader.entry_points {
        reflector.set_entry_point(name, nox_model(*model)?).ok()?;
        for ty in [
            UniformBuffer,
            StorageBuffer,
            PushConstant,
            AtomicCounter,
            InputAttachment,
            StorageImage,
            CombinedImageSampler,
            SeparateImage,
            SeparateSampler,
            UniformTexelBuffer,
            StorageTexelBuffer,
        ] {
            for resource in reflector.resources_for_type(ty).ok()? {
                let resource = black_box(resource.ok()?);
                found += reflector.decorations(resource.variable_id).map(black_box).count() as u64;
                if matches!(ty, UniformBuffer | StorageBuffer | PushConstant) {
                    black_box(reflector.type_description(resource.base_type_id).ok()?);
                }
            }
        }
    }
    Some(found)
}

fn nox_model(model: ExecutionModel) -> Option<nox_spirv::op::ExecutionModel> {
    use nox_spirv::op::ExecutionModel as Nox;

    Some(match model {
        ExecutionModel::Vertex => Nox::VERTEX,
        ExecutionModel::TessellationControl => Nox::TESSELLATION_CONTROL,
        ExecutionModel::TessellationEvaluation => Nox::TESSELLATION_EVALUATION,
        ExecutionModel::Geometry => Nox::GEOMETRY,
        ExecutionModel::Fragment => Nox::FRAGMENT,
        ExecutionModel::GLCompute => Nox::GLCOMPUTE,
        ExecutionModel::TaskEXT => Nox::TASK_EXT,
        ExecutionModel::MeshEXT => Nox::MESH_EXT,
        ExecutionModel::RayGenerationKHR => Nox::RAY_GENERATION_KHR,
        ExecutionModel::IntersectionKHR => Nox::INTERSECTION_KHR,
        ExecutionModel::AnyHitKHR => Nox::ANY_HIT_KHR,
        ExecutionModel::ClosestHitKHR => Nox::CLOSEST_HIT_KHR,
        ExecutionModel::MissKHR => Nox::MISS_KHR,
        ExecutionModel::CallableKHR => Nox::CALLABLE_KHR,
        _ => return None,
    })
}
