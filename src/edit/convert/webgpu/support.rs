//! What naga 31 reads, with all its capabilities on. Anything else is refused by name.

use alloc::collections::BTreeSet;

use super::constants::is_not_finite;
use super::{Result, components, constant_word, lacks, part_count, pointee_of, refuse, type_of};
use crate::enums::{
    BuiltIn, Capability, Decoration, Dim, ExecutionMode, ExecutionModel, GroupOperation,
    ImageFormat, StorageClass,
};
use crate::ext::{ExtInstSet, glsl_std_450 as glsl};
use crate::index::table::IdTable;
use crate::number::{NumberKind, NumberType};
use crate::reflect::Reflection;
use crate::rewrite::pointers::{derived_from, roots_of_pointers};
use crate::types::{TypeShape, Types};
use crate::{Id, IdIndex, Instruction, Module, Op, Opcode, op};

macro_rules! list {
    ($kind:ident: $($name:ident)+) => {
        &[$($kind::$name),+]
    };
}

pub(super) const CAPABILITIES: &[Capability] = list! { Capability:
    Shader Matrix Geometry VulkanMemoryModel ClipDistance CullDistance SampleRateShading MultiView
    DerivativeControl ImageQuery Sampled1D Image1D SampledCubeArray ImageCubeArray
    StorageImageExtendedFormats Int16 Int64 Int64Atomics Float16 Float64 AtomicFloat32AddEXT
    StorageBuffer16BitAccess UniformAndStorageBuffer16BitAccess GroupNonUniform GroupNonUniformVote
    GroupNonUniformArithmetic GroupNonUniformBallot GroupNonUniformShuffle
    GroupNonUniformShuffleRelative RuntimeDescriptorArray FragmentBarycentricKHR
};

pub(super) const EXTENSIONS: &[&str] = &[
    "SPV_EXT_descriptor_indexing",
    "SPV_EXT_shader_atomic_float_add",
    "SPV_KHR_16bit_storage",
    "SPV_KHR_fragment_shader_barycentric",
    "SPV_KHR_multiview",
    "SPV_KHR_storage_buffer_storage_class",
    "SPV_KHR_vulkan_memory_model",
];

const MODES: &[ExecutionMode] = list! { ExecutionMode:
    OriginUpperLeft EarlyFragmentTests DepthReplacing DepthGreater DepthLess DepthUnchanged LocalSize
    LocalSizeId
};

const STORAGE_CLASSES: &[StorageClass] = list! { StorageClass:
    Function Private Workgroup Input Output UniformConstant Uniform StorageBuffer PushConstant
};

const BUILT_INS: &[BuiltIn] = list! { BuiltIn:
    Position PointSize ClipDistance CullDistance VertexIndex InstanceIndex ViewIndex FragCoord
    FrontFacing PointCoord PrimitiveId SampleId BaryCoordKHR BaryCoordNoPerspKHR FragDepth
    GlobalInvocationId LocalInvocationId LocalInvocationIndex WorkgroupId NumWorkgroups NumSubgroups
    SubgroupId SubgroupSize SubgroupLocalInvocationId
};

/// naga counts a type's bytes in 31 bits, and a scalar may take up 16.
const MOST_SCALARS: u64 = 1 << 27;

/// Runs of opcodes, with both ends.
const OPCODE_RUNS: &[(Opcode, Opcode)] = &[
    (Opcode::TypeVoid, Opcode::TypeStruct),
    (Opcode::ConstantTrue, Opcode::ConstantComposite),
    (Opcode::SpecConstantTrue, Opcode::SpecConstant),
    (Opcode::Function, Opcode::Variable),
    (Opcode::VectorExtractDynamic, Opcode::Image),
    (Opcode::ConvertFToU, Opcode::FConvert),
    (Opcode::SNegate, Opcode::Dot),
    (Opcode::Any, Opcode::IsInf),
    (Opcode::LogicalEqual, Opcode::FwidthCoarse),
    (Opcode::AtomicLoad, Opcode::AtomicCompareExchange),
    (Opcode::AtomicIIncrement, Opcode::Unreachable),
    (Opcode::GroupNonUniformBallotFindLSB, Opcode::GroupNonUniformBitwiseXor),
];

const OPCODES: &[Opcode] = list! { Opcode:
    Capability Extension ExtInstImport MemoryModel EntryPoint ExecutionMode Name MemberName Decorate
    MemberDecorate TypePointer TypeFunction ConstantNull Undef ExtInst Load Store AccessChain
    InBoundsAccessChain ArrayLength ImageQuerySizeLod ImageQuerySize ImageQueryLevels ImageQuerySamples
    Bitcast ControlBarrier MemoryBarrier AtomicFAddEXT GroupNonUniformAll GroupNonUniformAny
    GroupNonUniformBroadcast GroupNonUniformBroadcastFirst GroupNonUniformBallot
};

fn check_opcode(raw: Instruction<'_>) -> Result {
    let opcode = raw.opcode();
    let is_read = OPCODES.contains(&opcode)
        || OPCODE_RUNS.iter().any(|(first, last)| opcode.is_within(*first, *last));
    refuse(raw, !is_read, format_args!("form for {opcode}"))
}

pub(super) fn stages(module: Module<'_>) -> Result {
    use ExecutionModel as Stage;
    module.instructions().filter_map(Instruction::cast::<op::EntryPoint>).try_for_each(|entry| {
        let stage = entry.execution_model();
        refuse(
            entry.raw(),
            !matches!(stage, Stage::Vertex | Stage::Fragment | Stage::GLCompute),
            format_args!("{stage} stage"),
        )
    })
}

/// For a built-in that is used. Validation has checked its stage and its type.
pub(super) fn built_in(
    index: &IdIndex<'_>,
    variable: Instruction<'_>,
    built_in: BuiltIn,
    ty: Id,
    stage: ExecutionModel,
) -> Result {
    use BuiltIn as B;
    let is_signed = index
        .number_type(components(index, ty).0)
        .is_some_and(|ty| ty.kind() == NumberKind::Signed);
    let is_unfit = match built_in {
        B::ClipDistance | B::CullDistance => {
            stage != ExecutionModel::Vertex
                || index.shape(ty).and_then(|shape| part_count(index, shape)) > Some(8)
        }
        B::SubgroupSize | B::SubgroupLocalInvocationId => {
            is_signed || stage == ExecutionModel::Vertex
        }
        B::NumWorkgroups | B::NumSubgroups | B::SubgroupId => is_signed,
        _ => false,
    };
    refuse(variable, !BUILT_INS.contains(&built_in), format_args!("built-in {built_in}"))?;
    refuse(variable, is_unfit, format_args!("built-in {built_in} of this type in a {stage} stage"))
}

/// Checks the modes, the types and the variables, which no step mends.
pub(super) fn declarations(module: Module<'_>) -> Result {
    let index = &IdIndex::new(module);
    let class = |raw, class| {
        refuse(raw, !STORAGE_CLASSES.contains(&class), format_args!("storage class {class}"))
    };
    let mut scalars = IdTable::<u64>::new(module);
    for raw in module.instructions() {
        if let Some(shape) = TypeShape::declared_by(raw) {
            let sum: u64 = shape.parts().iter().map(|part| scalars.get(*part)).sum();
            let repeats = part_count(index, shape).filter(|_| raw.opcode() != Opcode::TypeStruct);
            *scalars.get_mut(raw.id(1)) = sum.max(1).saturating_mul(repeats.unwrap_or(1).into());
            refuse(raw, scalars.get(raw.id(1)) > MOST_SCALARS, "type of this size")?;
        }
        match raw.view() {
            Op::ExecutionMode(_) | Op::ExecutionModeId(_) => {
                let mode = raw.one::<ExecutionMode>(2);
                refuse(raw, !MODES.contains(&mode), format_args!("execution mode {mode}"))?;
            }
            Op::TypePointer(_) | Op::TypeForwardPointer(_) => class(raw, raw.one(2))?,
            Op::TypeInt(_) => refuse(raw, raw.one::<u32>(2) < 16, "8-bit integer")?,
            Op::TypeFloat(_) => refuse(raw, raw.words().len() > 3, "float of this encoding")?,
            Op::TypeVector(vector) => {
                refuse(raw, vector.component_count() > 4, "vector of this length")?
            }
            Op::TypeStruct(_) => refuse(raw, raw.words().len() < 3, "empty struct")?,
            Op::TypeArray(array) => {
                let is_plain = index
                    .get(array.length())
                    .is_some_and(|it| it.opcode() == Opcode::Constant && it.words().len() == 4);
                refuse(raw, !is_plain, "array length but a constant of 32 bits")?;
            }
            Op::TypeImage(image) => image_type(image)?,
            Op::Variable(variable) => {
                let is_shared = variable.storage_class() == StorageClass::Workgroup;
                refuse(
                    raw,
                    is_shared && variable.initializer().is_some(),
                    "initializer of workgroup memory",
                )?;
            }
            _ if raw.opcode().generates_type() => check_opcode(raw)?,
            _ => {}
        }
    }
    let (reflection, mut slots) = (Reflection::new(module)?, BTreeSet::new());
    for binding in reflection.bindings() {
        let Some(raw) = index.get(binding.id()) else { continue };
        let element =
            |ty| index.shape(ty).filter(|it| matches!(it, TypeShape::Array { .. }))?.part_at(0);
        let inner = element(binding.ty().id());
        refuse(raw, inner.is_some() && binding.block().is_some(), "array of buffers")?;
        refuse(raw, inner.and_then(element).is_some(), "array of arrays of resources")?;
    }
    for entry in reflection.entry_points() {
        slots.clear();
        for binding in entry.bindings() {
            let (slot, raw) = (binding.slot(), index.get(binding.id()));
            raw.map_or(Ok(()), |raw| {
                refuse(
                    raw,
                    !slots.insert(slot),
                    format_args!("second resource at one slot, as at {slot}"),
                )
            })?;
        }
    }
    Ok(())
}

fn image_type(image: op::TypeImage<'_>) -> Result {
    let (is_storage, format) = (image.sampled() == 2, image.image_format());
    let what = match image.dim() {
        Dim::SubpassData => "input attachment",
        Dim::Buffer => "texel buffer",
        Dim::Dim1D | Dim::Dim3D if image.arrayed() != 0 => "layers in a texture of this dimension",
        Dim::Cube if is_storage => "cube storage texture",
        _ if is_storage && image.multisampled() != 0 => "multisampled storage texture",
        _ if is_storage && image.depth() == 1 => "depth storage texture",
        _ if is_storage && format == ImageFormat::Unknown => "storage texture without a format",
        _ if matches!(format, ImageFormat::R64i | ImageFormat::R64ui) => {
            "texture of 64-bit integers"
        }
        Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Cube => return Ok(()),
        _ => "texture of this dimension",
    };
    Err(lacks(image.raw(), what))
}

/// Checks each instruction, after all steps.
pub(super) fn code(module: Module<'_>) -> Result {
    let index = &IdIndex::new(module);
    let mut entries = module.instructions().filter_map(Instruction::cast::<op::EntryPoint>);
    let has_compute = entries.any(|entry| entry.execution_model() == ExecutionModel::GLCompute);
    for raw in module.instructions() {
        check_opcode(raw)?;
        let is_barrier = matches!(raw.opcode(), Opcode::ControlBarrier | Opcode::MemoryBarrier);
        refuse(raw, is_barrier && !has_compute, "barrier outside a compute stage")?;
        if let Some(what) = flaw(index, raw) {
            return Err(lacks(raw, what));
        }
        if raw.opcode() == Opcode::ExtInst {
            let entry = ExtInstSet::GlslStd450.instruction(raw.one(4));
            let name = entry.map_or("", |entry| entry.name());
            refuse(raw, !is_read_glsl(raw.one(4)), format_args!("form for GLSL's {name}"))?;
        }
    }
    atomics(index)
}

fn is_read_glsl(number: u32) -> bool {
    use glsl::{
        Frexp, FrexpStruct, IMix, InterpolateAtCentroid, InterpolateAtOffset, PackDouble2x32,
        UnpackDouble2x32,
    };
    !matches!(
        number,
        Frexp::NUMBER
            | FrexpStruct::NUMBER
            | IMix::NUMBER
            | PackDouble2x32::NUMBER
            | UnpackDouble2x32::NUMBER
            | InterpolateAtCentroid::NUMBER..=InterpolateAtOffset::NUMBER
    )
}

/// The words of a scalar constant, or of the components of a vector.
fn constant_words<'i>(index: &'i IdIndex<'_>, id: Id) -> impl Iterator<Item = u32> + 'i {
    let vector = index.get(id).filter(|raw| raw.opcode() == Opcode::ConstantComposite);
    let parts = vector.map_or(&[][..], |raw| raw.repeated::<Id>(3)).iter().copied().chain([id]);
    let is_narrow = |id: &Id| index.get(*id).is_some_and(|raw| raw.one::<u32>(4) == 0);
    parts.filter(is_narrow).filter_map(|id| constant_word(index, id))
}

/// What naga refuses in an instruction whose opcode it reads.
fn flaw(index: &IdIndex<'_>, raw: Instruction<'_>) -> Option<&'static str> {
    use Opcode as O;
    let number = |ty| index.number_type(components(index, ty).0);
    let width = || number(raw.id(1)).map_or(0, NumberType::width);
    let is_plain_data =
        || !matches!(index.shape(raw.id(1)), Some(TypeShape::Pointer { .. } | TypeShape::Other));
    let is_handle_array = || {
        matches!(index.shape(raw.id(1)), Some(TypeShape::Array { .. }))
            && index.storage_class_of(raw.id(3)) == Some(StorageClass::UniformConstant)
    };
    let (is_flawed, what) = match raw.opcode() {
        O::ExtInstImport => (
            raw.like::<op::ExtInstImport>().set() != Some(ExtInstSet::GlslStd450),
            "such set of extended instructions",
        ),
        O::Decorate if matches!(raw.one(2), Decoration::Coherent | Decoration::Volatile) => (
            index
                .storage_class_of(raw.id(1))
                .is_some_and(|class| class != StorageClass::StorageBuffer),
            "coherent or volatile variable but a storage buffer",
        ),
        O::Constant | O::SpecConstant if is_not_finite(index, raw) => {
            (true, "such constant that is not finite")
        }
        O::Constant => (
            width() == 16 && number(raw.id(1)).is_some_and(|ty| !ty.is_float()),
            "16-bit integer constant",
        ),
        O::Load if is_handle_array() => (true, "array of textures or samplers as a value"),
        O::Load => (raw.words().len() > 5, "memory operand with a parameter"),
        O::Store => (raw.words().len() > 4, "memory operand with a parameter"),
        O::Phi | O::Select | O::Undef | O::ConstantNull => {
            (!is_plain_data(), "choice among pointers or resources")
        }
        O::AccessChain | O::InBoundsAccessChain => {
            (is_out_of_bounds(index, raw), "constant index that is out of bounds")
        }
        O::UDiv | O::SDiv | O::UMod | O::SRem => {
            (constant_words(index, raw.id(4)).any(|word| word == 0), "division by a constant 0")
        }
        O::ShiftLeftLogical | O::ShiftRightLogical | O::ShiftRightArithmetic => (
            constant_words(index, raw.id(4)).any(|word| word >= width()),
            "constant shift by a type's width or more",
        ),
        O::AtomicSMin | O::AtomicSMax | O::AtomicUMin | O::AtomicUMax => {
            let is_signed = number(raw.id(1)).is_some_and(|ty| ty.kind() == NumberKind::Signed);
            (
                is_signed != matches!(raw.opcode(), O::AtomicSMin | O::AtomicSMax),
                "atomic comparison with another sign than its type's",
            )
        }
        O::AtomicFAddEXT => (
            width() != 32 || index.storage_class_of(raw.id(3)) != Some(StorageClass::StorageBuffer),
            "such atomic float",
        ),
        opcode if opcode.is_within(O::GroupNonUniformIAdd, O::GroupNonUniformBitwiseXor) => {
            let is_scan =
                matches!(raw.one(4), GroupOperation::InclusiveScan | GroupOperation::ExclusiveScan);
            let may_scan = opcode.is_within(O::GroupNonUniformIAdd, O::GroupNonUniformFMul);
            (
                raw.one::<GroupOperation>(4) != GroupOperation::Reduce && !(is_scan && may_scan),
                "such scan or cluster in a subgroup",
            )
        }
        O::GroupNonUniformBroadcast if constant_word(index, raw.id(5)).is_none() => {
            (true, "broadcast from an invocation that is not constant")
        }
        opcode
            if matches!(opcode, O::GroupNonUniformBroadcast | O::GroupNonUniformBroadcastFirst)
                || opcode.is_within(O::GroupNonUniformShuffle, O::GroupNonUniformShuffleDown) =>
        {
            let is_unsigned =
                |id| number(type_of(index, id)).is_some_and(|ty| ty.kind() == NumberKind::Unsigned);
            (
                width() == 0 || !raw.optional(5).is_none_or(is_unsigned),
                "such exchange in a subgroup",
            )
        }
        _ => return None,
    };
    is_flawed.then_some(what)
}

/// The types that an access chain steps through, each with the index into it if that is constant.
fn steps<'i, 'a>(
    index: &'i IdIndex<'a>,
    chain: Instruction<'a>,
) -> impl Iterator<Item = (Id, Option<u32>)> + use<'i, 'a> {
    chain.repeated::<Id>(4).iter().scan(pointee_of(index, chain.id(3)), |ty, id| {
        let (whole, number) = (*ty, constant_word(index, *id));
        *ty = index.shape(whole)?.part_at(number.unwrap_or(0))?;
        Some((whole, number))
    })
}

fn is_out_of_bounds(index: &IdIndex<'_>, chain: Instruction<'_>) -> bool {
    let length = |ty| index.shape(ty).and_then(|shape| part_count(index, shape)).unwrap_or(1 << 31);
    steps(index, chain).any(|(ty, number)| number.is_some_and(|number| number >= length(ty)))
}

/// In WGSL, being atomic is part of a scalar's type. What holds such a scalar cannot be copied.
fn atomics(index: &IdIndex<'_>) -> Result {
    let module = index.module();
    let variables = module.instructions().filter(|raw| raw.opcode() == Opcode::Variable);
    let roots = roots_of_pointers(module, variables.map(|raw| raw.id(2)));
    let (mut holders, mut is_seen) = (BTreeSet::new(), IdTable::new(module));
    for atomic in module.instructions().filter(|raw| raw.opcode().is_atomic()) {
        let mut pointer = atomic.id(atomic.opcode().result_word() + 1);
        while let Some(chain) = index.get(pointer).filter(|raw| derived_from(*raw).is_some())
            && !core::mem::replace(is_seen.get_mut(pointer), true)
        {
            for (ty, _) in steps(index, chain) {
                refuse(atomic, components(index, ty).1 > 1, "atomic component of a vector")?;
                holders.insert((roots.get(pointer), ty));
            }
            pointer = chain.id(3);
        }
    }
    module
        .instructions()
        .filter(|raw| matches!(raw.opcode(), Opcode::Load | Opcode::Store))
        .try_for_each(|raw| {
            let pointer = raw.id(raw.opcode().result_word() + 1);
            let is_holder = holders.contains(&(roots.get(pointer), pointee_of(index, pointer)));
            refuse(raw, is_holder, "copy of a struct or an array that has atomics")
        })
}
