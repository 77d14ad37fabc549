//! Capabilities, extensions and versions: what enables an opcode or an enumerant (specification,
//! sections 2.1 and 2.22), and what a client API allows.

use super::prelude::*;
use crate::Version;
use crate::enums::{BuiltIn, FPRoundingMode, GroupOperation};
use crate::grammar::{Entry, OperandKind};
use crate::validate::engine::enablers::OPCODE;
use crate::validate::environment::{Api, Environment};

const SECTION: Cited = Cited::Section("2.1");
const VERSIONS: Cited = Cited::Section("2.22");

pub const RULES: &[Row] = rules! {
    Capability ConditionalCapabilityINTEL =>
        record(capability).placed(Places::CAPABILITIES).taking_types().ahead_from(1),
    Extension ConditionalExtensionINTEL =>
        record(extension).placed(Places::EXTENSIONS).taking_types().ahead_from(1),
};

macro_rules! capabilities {
    ($($name:ident)+) => {
        &[$(Capability::$name),+]
    };
}

pub(super) use capabilities;

pub const STORAGE_16: &[Capability] = capabilities! {
    StorageBuffer16BitAccess UniformAndStorageBuffer16BitAccess StoragePushConstant16
    StorageInputOutput16 WorkgroupMemoryExplicitLayout16BitAccessKHR
};

pub const STORAGE_8: &[Capability] = capabilities! {
    StorageBuffer8BitAccess UniformAndStorageBuffer8BitAccess StoragePushConstant8
    WorkgroupMemoryExplicitLayout8BitAccessKHR
};

fn capability(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    checker.features.declare(raw.one(raw.words().len() - 1));
    Ok(())
}

/// From the "Dependencies" of each extension, with the minor version of SPIR-V that it needs.
const NEWER_EXTENSIONS: [(&str, u8); 11] = [
    ("SPV_KHR_vulkan_memory_model", 3),
    ("SPV_QCOM_cooperative_matrix_conversion", 3),
    ("SPV_EXT_mesh_shader", 4),
    ("SPV_EXT_shader_invocation_reorder", 4),
    ("SPV_KHR_opacity_micromap", 4),
    ("SPV_KHR_workgroup_memory_explicit_layout", 4),
    ("SPV_NV_cluster_acceleration_structure", 4),
    ("SPV_NV_linear_swept_spheres", 4),
    ("SPV_NV_shader_invocation_reorder", 4),
    ("SPV_QCOM_image_processing", 4),
    ("SPV_QCOM_image_processing2", 4),
];

fn extension(checker: &mut Checker<'_>, raw: &Instruction<'_>) -> Check {
    let (at, position) =
        (&checker.site(raw), if raw.opcode() == Opcode::Extension { 1 } else { 2 });
    let is_too_new =
        |(name, minor): &&(&str, u8)| !at.is_since(*minor) && at.text(position) == *name;
    if let Some((name, minor)) = NEWER_EXTENSIONS.iter().find(is_too_new) {
        let expected = Expected::Availability(&[], Some(Version::new(1, *minor)));
        return Err(at.fail_with(
            Cited::Other(name),
            position,
            expected,
            Found::Version(at.version),
        ));
    }
    let name = (at.text(position).len() as u32, (raw.offset() + position) as u32);
    checker.features.extensions.push(name);
    Ok(())
}

/// Checks the capabilities, now that the extensions are known.
pub fn finish(checker: &mut Checker<'_>) -> Check {
    checker.sort_extensions();
    let is_capability =
        |raw: &Instruction<'_>| super::of(raw.opcode()).places == Places::CAPABILITIES;
    // In OpenCL, `spirv-val` wants `ImageBasic` before the capabilities that rest on it.
    let mut has_images = false;
    for raw in checker.module.instructions().take_while(is_capability) {
        let (at, position) = (&checker.site(&raw), raw.words().len() - 1);
        let Some(entry) = Capability::KIND.enumerant(at.word(position)) else { continue };
        if raw.opcode() != Opcode::Capability {
            is_enabled(at, raw.opcode())?;
        }
        available(at, position, entry)?;
        let capability = Capability(entry.number());
        has_images |= capability == Capability::ImageBasic;
        let is_allowed = environment_allows(checker, capability, has_images)
            || entry.extensions().iter().any(|name| checker.has_extension(name));
        let environment = checker.options.environment();
        let source = Cited::Other(environment.name());
        let verdict =
            at.cite(is_allowed, position, source, "a capability that the environment has");
        // `spirv-val` has no list for this one.
        at.advise_if(environment == Environment::Vulkan1_1Spirv1_4, Kind::Capability, verdict)?;
        let has_matrices = capability == Capability::CooperativeMatrixKHR && checker.is_shader();
        at.needs(has_matrices, position, Capability::VulkanMemoryModel)?;
    }
    let lacks = |capability| checker.is_shader() && !checker.declares(capability);
    checker.features.storage_only = Contents::INT8.when(lacks(Capability::Int8))
        | Contents::INT16.when(lacks(Capability::Int16))
        | Contents::FLOAT16.when(lacks(Capability::Float16));
    Ok(())
}

/// What an environment allows without an extension: Vulkan's table "Capabilities", and OpenCL's
/// "Required Capabilities".
fn environment_allows(checker: &Checker<'_>, capability: Capability, has_images: bool) -> bool {
    let is_since = |version| checker.options.environment().api_version() >= version;
    match checker.api {
        Api::Universal | Api::OpenGl => true,
        // `VK_KHR_spirv_1_4` depends on `VK_KHR_shader_float_controls`.
        Api::Vulkan
            if among! { capability, Capability:
                DenormPreserve DenormFlushToZero SignedZeroInfNanPreserve RoundingModeRTE RoundingModeRTZ
            } =>
        {
            checker.options.environment().spirv_version() >= Version::new(1, 4)
        }
        Api::Vulkan => vulkan_version(capability).is_some_and(|minor| is_since((1, minor))),
        Api::OpenCl | Api::OpenClEmbedded => match capability {
            Capability::Int64 => checker.api == Api::OpenCl,
            _ if among!(capability, Capability: DeviceEnqueue GenericPointer Groups Pipes) => {
                is_since((2, 0))
            }
            _ if among!(capability, Capability: SubgroupDispatch PipeStorage) => is_since((2, 2)),
            Capability::ImageReadWrite => is_since((2, 0)) && has_images,
            _ if among!(capability, Capability: LiteralSampler Sampled1D Image1D SampledBuffer ImageBuffer) => {
                has_images
            }
            _ => among! { capability, Capability:
                Addresses Float16Buffer Int16 Int8 Kernel Linkage Vector16 ImageBasic Float64 Float16
            },
        },
    }
}

/// The minor version of Vulkan from which a device may have a capability.
fn vulkan_version(capability: Capability) -> Option<u8> {
    const BY_VERSION: [&[Capability]; 4] = [
        capabilities! {
            Shader Matrix ImageQuery InputAttachment Sampled1D Image1D SampledBuffer ImageBuffer
            DerivativeControl Geometry Tessellation Float64 Int64 Int64Atomics Float16 Int16 Int8
            TessellationPointSize GeometryPointSize ImageGatherExtended StorageImageMultisample
            UniformBufferArrayDynamicIndexing SampledImageArrayDynamicIndexing
            StorageBufferArrayDynamicIndexing StorageImageArrayDynamicIndexing ClipDistance
            CullDistance ImageCubeArray SampleRateShading SparseResidency MinLod SampledCubeArray
            ImageMSArray StorageImageExtendedFormats InterpolationFunction MultiViewport
            StorageImageReadWithoutFormat StorageImageWriteWithoutFormat TransformFeedback
            GeometryStreams
        },
        capabilities! {
            DeviceGroup MultiView DrawParameters GroupNonUniform GroupNonUniformVote
            GroupNonUniformArithmetic GroupNonUniformBallot GroupNonUniformShuffle
            GroupNonUniformShuffleRelative GroupNonUniformClustered GroupNonUniformQuad
            StorageBuffer16BitAccess UniformAndStorageBuffer16BitAccess StoragePushConstant16
            StorageInputOutput16 VariablePointers VariablePointersStorageBuffer
        },
        capabilities! {
            VulkanMemoryModel VulkanMemoryModelDeviceScope StorageBuffer8BitAccess
            UniformAndStorageBuffer8BitAccess StoragePushConstant8 ShaderViewportIndex ShaderLayer
            PhysicalStorageBufferAddresses RuntimeDescriptorArray ShaderNonUniform
            InputAttachmentArrayDynamicIndexing UniformTexelBufferArrayDynamicIndexing
            StorageTexelBufferArrayDynamicIndexing UniformBufferArrayNonUniformIndexing
            SampledImageArrayNonUniformIndexing StorageBufferArrayNonUniformIndexing
            StorageImageArrayNonUniformIndexing InputAttachmentArrayNonUniformIndexing
            UniformTexelBufferArrayNonUniformIndexing StorageTexelBufferArrayNonUniformIndexing
        },
        capabilities! {
            DemoteToHelperInvocation DotProduct DotProductInputAll DotProductInput4x8Bit
            DotProductInput4x8BitPacked
        },
    ];
    BY_VERSION.iter().position(|added| added.contains(&capability)).map(|minor| minor as u8)
}

#[inline(never)]
pub fn opcode(at: &Site<'_>) -> Check {
    at.opcode().entry().into_iter().for_each(|entry| at.remember_enabler(OPCODE, entry));
    // Not all the capabilities and extensions are known yet.
    if at.place == Places::CAPABILITIES { Ok(()) } else { is_enabled(at, at.opcode()) }
}

pub fn is_enabled(at: &Site<'_>, opcode: Opcode) -> Check {
    let Some(entry) = opcode.entry().filter(|entry| !entry.is_unconditional()) else {
        return Ok(());
    };
    let is_amd_group_operation =
        opcode.is_within(Opcode::GroupIAddNonUniformAMD, Opcode::GroupSMaxNonUniformAMD);
    if !(is_amd_group_operation && at.has_extension("SPV_AMD_shader_ballot")) {
        declared(at, 0, entry)?;
    }
    // An opcode's capability has its own version. Only `Shader` is older than an opcode that it enables.
    let is_covered = !entry.capabilities().is_empty() && opcode != Opcode::TerminateInvocation;
    if is_covered && entry.last_version().is_none() { Ok(()) } else { available(at, 0, entry) }
}

/// Checks an enumerant, or one bit of a mask.
#[inline(always)]
pub fn enumerant(at: &Site<'_>, position: usize, kind: OperandKind, value: u32) -> Check {
    match at.known_enabled(kind, value) {
        Some(_) => Ok(()),
        None => look_up_enumerant(at, position, kind, value),
    }
}

#[inline(never)]
fn look_up_enumerant(at: &Site<'_>, position: usize, kind: OperandKind, value: u32) -> Check {
    let Some(entry) = kind.enumerant(value) else { return Err(at.unknown(kind.name(), value)) };
    at.remember_enabler(kind, entry);
    let is_free = match kind {
        // `finish` checks these.
        Capability::KIND => true,
        BuiltIn::KIND => is_in_every_vertex_block(BuiltIn(value)),
        FPRoundingMode::KIND => at.declares_any(STORAGE_16),
        GroupOperation::KIND => {
            value <= GroupOperation::ExclusiveScan.0 && at.has_extension("SPV_AMD_shader_ballot")
        }
        _ => false,
    };
    if is_free {
        Ok(())
    } else {
        declared(at, position, entry).and_then(|()| available(at, position, entry))
    }
}

/// Compilers declare these whether or not the code uses them, so they need no capability.
#[inline]
pub fn is_in_every_vertex_block(built_in: BuiltIn) -> bool {
    among!(built_in, BuiltIn: PointSize ClipDistance CullDistance)
}

#[inline]
fn declared(at: &Site<'_>, position: usize, entry: &'static Entry) -> Check {
    let any = entry.capabilities();
    if any.is_empty() || at.declares_any(any) {
        return Ok(());
    }
    Err(at.fail(SECTION, position, Expected::Capabilities(any))).of(at, Kind::Capability)
}

#[inline]
fn available(at: &Site<'_>, position: usize, entry: &'static Entry) -> Check {
    let expected = match (entry.version(), entry.last_version(), entry.extensions()) {
        (_, Some(last), _) if last < at.version => Expected::VersionUpTo(last),
        (Some(first), ..) if first <= at.version => return Ok(()),
        // Its capability has the extension.
        (None, _, []) if position != 0 => return Ok(()),
        (_, _, names) if names.iter().any(|name| at.has_extension(name)) => return Ok(()),
        (first, _, names) => Expected::Availability(names, first),
    };
    Err(at.fail(VERSIONS, position, expected)).of(at, Kind::Capability)
}
