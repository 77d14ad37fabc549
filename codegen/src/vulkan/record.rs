//! Picks the facts that the library needs out of the registry.

use anyhow::{Context, Result, bail, ensure};

use super::depends::{Way, core_version, ways};
use super::member::Wanted;
use super::registry::{Element, Registry, attribute, section};
use super::table::{Fact, Member, Route, Subject};
use super::{promises, structs};

/// The features and properties that the rules in `src/needs/` ask for, by struct.
const RULE_MEMBERS: &[(&str, &str)] = &[
    (
        "Features",
        "fragmentStoresAndAtomics vertexPipelineStoresAndAtomics shaderImageGatherExtended",
    ),
    ("Vulkan11Properties", "subgroupSupportedStages subgroupQuadOperationsInAllStages"),
    (
        "Vulkan12Features",
        "scalarBlockLayout uniformBufferStandardLayout shaderSubgroupExtendedTypes \
         shaderBufferInt64Atomics shaderSharedInt64Atomics descriptorBindingPartiallyBound \
         descriptorBindingUpdateUnusedWhilePending descriptorBindingVariableDescriptorCount \
         descriptorBindingUniformBufferUpdateAfterBind descriptorBindingStorageBufferUpdateAfterBind \
         descriptorBindingSampledImageUpdateAfterBind descriptorBindingStorageImageUpdateAfterBind \
         descriptorBindingUniformTexelBufferUpdateAfterBind \
         descriptorBindingStorageTexelBufferUpdateAfterBind descriptorIndexing \
         subgroupBroadcastDynamicId vulkanMemoryModel vulkanMemoryModelDeviceScope",
    ),
    (
        "Vulkan12Properties",
        "denormBehaviorIndependence roundingModeIndependence robustBufferAccessUpdateAfterBind",
    ),
    (
        "Vulkan13Features",
        "maintenance4 shaderZeroInitializeWorkgroupMemory inlineUniformBlock \
         descriptorBindingInlineUniformBlockUpdateAfterBind computeFullSubgroups subgroupSizeControl",
    ),
    ("Vulkan13Properties", "requiredSubgroupSizeStages"),
    ("Vulkan14Features", "shaderSubgroupRotateClustered dynamicRenderingLocalRead maintenance5"),
    ("AccelerationStructureFeaturesKHR", "descriptorBindingAccelerationStructureUpdateAfterBind"),
    ("ComputeShaderDerivativesPropertiesKHR", "meshAndTaskShaderDerivatives"),
    ("CooperativeMatrix2FeaturesNV", "cooperativeMatrixWorkgroupScope"),
    ("CooperativeMatrixPropertiesKHR", "cooperativeMatrixSupportedStages"),
    ("CooperativeMatrixPropertiesNV", "cooperativeMatrixSupportedStages"),
    (
        "CooperativeVectorPropertiesNV",
        "cooperativeVectorSupportedStages cooperativeVectorTrainingFloat16Accumulation \
         cooperativeVectorTrainingFloat32Accumulation",
    ),
    ("FragmentShadingRatePropertiesKHR", "primitiveFragmentShadingRateWithMultipleViewports"),
    ("Maintenance7FeaturesKHR", "maintenance7"),
    ("Maintenance8FeaturesKHR", "maintenance8"),
    ("Maintenance9FeaturesKHR", "maintenance9"),
    ("MeshShaderFeaturesEXT", "taskShader meshShader primitiveFragmentShadingRateMeshShader"),
    ("MeshShaderFeaturesNV", "taskShader meshShader"),
    ("MutableDescriptorTypeFeaturesEXT", "mutableDescriptorType"),
    (
        "PortabilitySubsetFeaturesKHR",
        "shaderSampleRateInterpolationFunctions tessellationIsolines tessellationPointMode",
    ),
    ("Shader64BitIndexingFeaturesEXT", "shader64BitIndexing"),
    (
        "ShaderAtomicFloatFeaturesEXT",
        "shaderBufferFloat32Atomics shaderBufferFloat32AtomicAdd shaderBufferFloat64Atomics \
         shaderBufferFloat64AtomicAdd shaderSharedFloat32Atomics shaderSharedFloat32AtomicAdd \
         shaderSharedFloat64Atomics shaderSharedFloat64AtomicAdd shaderImageFloat32Atomics \
         shaderImageFloat32AtomicAdd",
    ),
    (
        "ShaderAtomicFloat2FeaturesEXT",
        "shaderBufferFloat16Atomics shaderBufferFloat16AtomicAdd shaderBufferFloat16AtomicMinMax \
         shaderBufferFloat32AtomicMinMax shaderBufferFloat64AtomicMinMax \
         shaderSharedFloat16Atomics shaderSharedFloat16AtomicAdd shaderSharedFloat16AtomicMinMax \
         shaderSharedFloat32AtomicMinMax shaderSharedFloat64AtomicMinMax \
         shaderImageFloat32AtomicMinMax",
    ),
    ("ShaderClockFeaturesKHR", "shaderSubgroupClock shaderDeviceClock"),
    ("ShaderEarlyAndLateFragmentTestsFeaturesAMD", "shaderEarlyAndLateFragmentTests"),
    ("ShaderEnqueueFeaturesAMDX", "shaderMeshEnqueue"),
    ("ShaderImageAtomicInt64FeaturesEXT", "shaderImageInt64Atomics"),
    ("ShaderRelaxedExtendedInstructionFeaturesKHR", "shaderRelaxedExtendedInstruction"),
    ("ShaderSubgroupUniformControlFlowFeaturesKHR", "shaderSubgroupUniformControlFlow"),
    ("ShaderUniformBufferUnsizedArrayFeaturesEXT", "shaderUniformBufferUnsizedArray"),
    ("TensorFeaturesARM", "descriptorBindingStorageTensorUpdateAfterBind"),
    ("TensorPropertiesARM", "shaderTensorSupportedStages"),
    (
        "TileShadingFeaturesQCOM",
        "tileShadingFragmentStage tileShadingAtomicOps tileShadingImageProcessing",
    ),
    ("TransformFeedbackPropertiesEXT", "transformFeedbackStreamsLinesTriangles"),
    ("WorkgroupMemoryExplicitLayoutFeaturesKHR", "workgroupMemoryExplicitLayoutScalarBlockLayout"),
];

/// The masks and enums whose values a need may test.
const MASKS: [&str; 3] =
    ["VkShaderStageFlagBits", "VkSubgroupFeatureFlagBits", "VkShaderFloatControlsIndependence"];

pub fn facts(registry: &Registry<'_>) -> Result<Vec<Fact>> {
    let mut facts = vec![Fact::Registry { version: registry.version.clone() }];
    facts.extend(spirv_routes(registry)?);
    facts.extend(rule_routes(registry)?);
    facts.extend(structs::facts(registry)?);
    for mask in MASKS {
        let flags = registry.flags(mask)?.into_iter();
        facts.extend(flags.map(|(name, bits)| Fact::Flag { name: name.into(), bits }));
    }
    facts.extend(extensions(registry)?);
    facts.extend(promises::facts(registry)?);
    Ok(facts)
}

pub(super) fn spirv_routes(registry: &Registry<'_>) -> Result<Vec<Fact>> {
    let mut facts = Vec::new();
    for (subject, tag) in
        [(Subject::Capability, "spirvcapabilities"), (Subject::Extension, "spirvextensions")]
    {
        for item in section(registry.root, tag)?.children().filter(|it| it.is_element()) {
            let name = attribute(item, "name")?;
            ensure!(item.attributes().len() == 1, "{name} has an unknown attribute");
            for row in item.children().filter(|it| it.is_element()) {
                for route in routes_of_row(registry, row).with_context(|| format!("in {name}"))? {
                    let fact = Fact::Route { subject, name: name.into(), route };
                    if !facts.contains(&fact) {
                        facts.push(fact);
                    }
                }
            }
        }
    }
    Ok(facts)
}

fn routes_of_row<'a>(registry: &Registry<'a>, row: Element<'a>) -> Result<Vec<Route>> {
    let mut keys: Vec<_> = row.attributes().map(|attribute| attribute.name()).collect();
    keys.sort_unstable();
    let get = |key| attribute(row, key);
    let wanted = match (row.tag_name().name(), &keys[..]) {
        ("enable", [key @ ("version" | "extension")]) => {
            let provider = core_version(get(key)?).unwrap_or(get(key)?.to_owned());
            registry.provider(&provider)?;
            return Ok(vec![Route { provider, member: Member::None }]);
        }
        // `alias` tells apart features of one name, which their structs do too.
        (
            "enable",
            ["feature", "requires", "struct"] | ["alias", "feature", "requires", "struct"],
        ) => Wanted::new(registry, get("struct")?, get("feature")?, None)?,
        ("enable", ["member", "property", "requires", "value"]) => {
            Wanted::new(registry, get("property")?, get("member")?, Some(get("value")?))?
        }
        (tag, keys) => bail!("unknown attributes {keys:?} of <{tag}>"),
    };
    let requires = get("requires")?;
    ensure!(!requires.contains(['+', '(']), "`{requires}` is not a plain list of alternatives");
    let mut routes = Vec::new();
    for provider in requires.split(',') {
        match core_version(provider) {
            Some(_) => routes.extend(wanted.core_routes()),
            None => routes.push(match wanted.extension_route(provider)? {
                Some(route) => route,
                None => wanted.borrowed_route(provider)?,
            }),
        }
    }
    ensure!(!routes.is_empty(), "no struct of {requires} has the member");
    Ok(routes)
}

fn rule_routes(registry: &Registry<'_>) -> Result<Vec<Fact>> {
    let mut facts = Vec::new();
    for (structure, members) in RULE_MEMBERS {
        let full_name = format!("VkPhysicalDevice{structure}");
        let (full_name, _) = registry.structs.get_key_value(&*full_name).context(*structure)?;
        for member in members.split(' ') {
            let value = structure.contains("Properties").then_some("VK_TRUE");
            let wanted = Wanted::new(registry, full_name, member, value)?;
            let mut routes = wanted.core_routes();
            for extension in registry.providers.iter().filter(|it| !it.is_core()) {
                routes.extend(wanted.extension_route(extension.name)?);
            }
            let name = member.to_owned() + if structure.ends_with("NV") { "Nv" } else { "" };
            let fact = |route| Fact::Route { subject: Subject::Rule, name: name.clone(), route };
            facts.extend(routes.into_iter().map(fact));
        }
    }
    Ok(facts)
}

/// Every extension, and what each device extension depends on.
fn extensions(registry: &Registry<'_>) -> Result<Vec<Fact>> {
    let mut facts = Vec::new();
    for extension in registry.providers.iter().filter(|provider| !provider.is_core()) {
        let is_of_device = attribute(extension.element, "type")? == "device";
        facts.push(Fact::Extension {
            name: extension.name.into(),
            is_of_device,
            core_since: extension.element.attribute("promotedto").and_then(core_version),
        });
        let ways = if is_of_device { ways(registry, extension.name)? } else { Vec::new() };
        facts.extend(ways.into_iter().filter(|way| *way != Way::free()).map(|way| {
            Fact::Dependency {
                extension: extension.name.into(),
                version: way.version,
                others: way.extensions.into_iter().map(Into::into).collect(),
            }
        }));
    }
    Ok(facts)
}
