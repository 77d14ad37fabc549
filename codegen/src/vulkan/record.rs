//! Picks the facts that the library needs out of the registry.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use super::depends::{Way, core_version, ways};
use super::member::Wanted;
use super::registry::{Element, Registry, attribute, children, section};
use super::table::{Fact, Member, Route, Subject};

/// The features and properties that the rules in `src/needs/` ask for, by struct.
const RULE_MEMBERS: &[(&str, &str)] = &[
    ("Features", "fragmentStoresAndAtomics vertexPipelineStoresAndAtomics"),
    ("Vulkan11Properties", "subgroupSupportedStages subgroupQuadOperationsInAllStages"),
    (
        "Vulkan12Features",
        "scalarBlockLayout uniformBufferStandardLayout shaderSubgroupExtendedTypes \
         shaderBufferInt64Atomics shaderSharedInt64Atomics descriptorBindingPartiallyBound \
         descriptorBindingUpdateUnusedWhilePending descriptorBindingVariableDescriptorCount \
         descriptorBindingUniformBufferUpdateAfterBind descriptorBindingStorageBufferUpdateAfterBind \
         descriptorBindingSampledImageUpdateAfterBind descriptorBindingStorageImageUpdateAfterBind \
         descriptorBindingUniformTexelBufferUpdateAfterBind \
         descriptorBindingStorageTexelBufferUpdateAfterBind",
    ),
    (
        "Vulkan13Features",
        "maintenance4 shaderZeroInitializeWorkgroupMemory inlineUniformBlock \
         descriptorBindingInlineUniformBlockUpdateAfterBind",
    ),
    ("Vulkan14Features", "shaderSubgroupRotateClustered dynamicRenderingLocalRead"),
    ("AccelerationStructureFeaturesKHR", "descriptorBindingAccelerationStructureUpdateAfterBind"),
    ("Maintenance8FeaturesKHR", "maintenance8"),
    ("Maintenance9FeaturesKHR", "maintenance9"),
    ("MeshShaderFeaturesEXT", "taskShader meshShader"),
    ("MeshShaderFeaturesNV", "taskShader meshShader"),
    ("MutableDescriptorTypeFeaturesEXT", "mutableDescriptorType"),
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
    ("ShaderImageAtomicInt64FeaturesEXT", "shaderImageInt64Atomics"),
    ("ShaderRelaxedExtendedInstructionFeaturesKHR", "shaderRelaxedExtendedInstruction"),
    ("ShaderSubgroupUniformControlFlowFeaturesKHR", "shaderSubgroupUniformControlFlow"),
    ("ShaderUniformBufferUnsizedArrayFeaturesEXT", "shaderUniformBufferUnsizedArray"),
    ("TensorFeaturesARM", "descriptorBindingStorageTensorUpdateAfterBind"),
    ("WorkgroupMemoryExplicitLayoutFeaturesKHR", "workgroupMemoryExplicitLayoutScalarBlockLayout"),
];

/// Extensions that those rules ask for, and that have no feature.
const RULE_EXTENSIONS: [&str; 2] = ["VK_KHR_relaxed_block_layout", "VK_KHR_spirv_1_4"];

/// The masks whose bits a need may test.
const MASKS: [&str; 2] = ["VkShaderStageFlagBits", "VkSubgroupFeatureFlagBits"];

pub fn facts(registry: &Registry<'_>) -> Result<Vec<Fact>> {
    let mut facts = vec![Fact::Registry { version: registry.version.clone() }];
    facts.extend(spirv_routes(registry)?);
    facts.extend(rule_routes(registry)?);
    let routes: Vec<Route> = facts
        .iter()
        .filter_map(
            |fact| if let Fact::Route { route, .. } = fact { Some(route.clone()) } else { None },
        )
        .collect();
    facts.extend(structures(registry, &routes)?);
    for mask in MASKS {
        let flags = registry.flags(mask)?.into_iter();
        facts.extend(flags.map(|(name, bits)| Fact::Flag { name: name.into(), bits }));
    }
    facts.extend(dependencies(registry, &routes)?);
    facts.extend(promises(registry, &routes)?);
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
            let value = structure.ends_with("Properties").then_some("VK_TRUE");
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

/// The structs of features that the routes name, and the other names of all that they name.
fn structures(registry: &Registry<'_>, routes: &[Route]) -> Result<Vec<Fact>> {
    let (mut features, mut named) = (BTreeSet::new(), BTreeSet::new());
    for route in routes {
        if let Member::Feature { structure, .. } = &route.member {
            features.insert(structure.as_str());
        }
        if let Member::Feature { structure, .. } | Member::Property { structure, .. } =
            &route.member
        {
            named.insert(registry.resolve(structure));
        }
    }
    let mut facts = Vec::new();
    for name in features {
        let definition = &registry.structs[registry.resolve(name)];
        // `VkPhysicalDeviceFeatures` is chained inside `VkPhysicalDeviceFeatures2`.
        let chained_as =
            definition.structure_type.unwrap_or("VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2");
        facts.push(Fact::Structure {
            name: name.into(),
            structure_type: registry.structure_type(chained_as)?,
            count: definition.members.len() as u32,
        });
    }
    named.extend(["VkPhysicalDeviceFeatures2", "VkPhysicalDeviceProperties2"]);
    for name in registry.aliases.keys().filter(|name| named.contains(registry.resolve(name))) {
        facts.push(Fact::Alias { name: (*name).into(), target: registry.resolve(name).into() });
    }
    Ok(facts)
}

/// What the routes' extensions depend on, and what those do in turn.
fn dependencies(registry: &Registry<'_>, routes: &[Route]) -> Result<Vec<Fact>> {
    let providers = routes.iter().map(|route| route.provider.as_str()).chain(RULE_EXTENSIONS);
    let mut pending: BTreeSet<_> = providers.filter(|it| it.starts_with("VK_")).collect();
    let (mut seen, mut facts) = (pending.clone(), Vec::new());
    while let Some(extension) = pending.pop_first() {
        for way in ways(registry, extension)?.into_iter().filter(|way| *way != Way::free()) {
            pending.extend(way.extensions.iter().filter(|other| seen.insert(other)));
            facts.push(Fact::Dependency {
                extension: extension.into(),
                version: way.version,
                others: way.extensions.into_iter().map(Into::into).collect(),
            });
        }
    }
    Ok(facts)
}

/// Vulkan, "Feature Requirements": those without a condition, for features that a route names.
fn promises(registry: &Registry<'_>, routes: &[Route]) -> Result<Vec<Fact>> {
    let is_named = |feature: &str| {
        routes
            .iter()
            .any(|it| matches!(&it.member, Member::Feature { name, .. } if name == feature))
    };
    let mut facts = Vec::new();
    for provider in &registry.providers {
        let unconditional = provider.requirements().filter(|it| !it.has_attribute("depends"));
        for element in unconditional.flat_map(|it| children(it, "feature")) {
            let (structure, feature) = (attribute(element, "struct")?, attribute(element, "name")?);
            let is_recorded = facts.iter().any(|fact| {
                matches!(fact, Fact::Promise { provider: a, feature: b, .. } if a == provider.name && b == feature)
            });
            // A list of which one must be supported promises none, and is no feature's name.
            if is_named(feature) && !is_recorded {
                facts.push(Fact::Promise {
                    provider: provider.name.into(),
                    structure: structure.into(),
                    feature: feature.into(),
                });
            }
        }
    }
    Ok(facts)
}
