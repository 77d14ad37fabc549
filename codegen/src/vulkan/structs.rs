//! Every struct of features or properties, with its members and with what provides it.

use anyhow::{Context, Result};

use super::registry::{Element, Registry, children};
use super::table::{Fact, Field};

/// The structs that are not chained to a query, but are the query or a part of it.
const ROOTS: [(&str, &str); 6] = [
    ("VkPhysicalDeviceFeatures", FEATURES),
    ("VkPhysicalDeviceFeatures2", FEATURES),
    ("VkPhysicalDeviceLimits", PROPERTIES),
    ("VkPhysicalDeviceProperties", PROPERTIES),
    ("VkPhysicalDeviceProperties2", PROPERTIES),
    ("VkPhysicalDeviceSparseProperties", PROPERTIES),
];
const FEATURES: &str = "VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2";
const PROPERTIES: &str = "VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2";

pub fn facts(registry: &Registry<'_>) -> Result<Vec<Fact>> {
    let (structure_types, mut facts) = (registry.structure_types()?, Vec::new());
    for (name, definition) in &registry.structs {
        let root = ROOTS.iter().find(|(root, _)| root == name).map(|(_, query)| *query);
        let extends = definition.element.attribute("structextends").unwrap_or_default();
        let has_features = root == Some(FEATURES) || extends.contains("PhysicalDeviceFeatures2");
        let is_queried =
            has_features || root.is_some() || extends.contains("PhysicalDeviceProperties2");
        let aliases = registry.aliases.keys().filter(|alias| registry.resolve(alias) == *name);
        let aliases = Vec::from_iter(aliases.map(|alias| (*alias, providers(registry, alias))));
        let own_providers = providers(registry, name);
        // Vulkan SC has structs of its own.
        if !is_queried || (own_providers.is_empty() && aliases.iter().all(|(_, by)| by.is_empty()))
        {
            continue;
        }
        let chained_as = root.or(definition.structure_type).context((*name).to_owned())?;
        let members = children(definition.element, "member").map(|member| field(registry, member));
        let mut fields = members.collect::<Result<Vec<_>>>()?;
        fields.retain(|field| !matches!(field.name.as_str(), "sType" | "pNext"));
        facts.push(Fact::Structure {
            name: (*name).into(),
            has_features,
            structure_type: *structure_types.get(chained_as).context(chained_as.to_owned())?,
            providers: own_providers,
            fields,
        });
        facts.extend(aliases.into_iter().map(|(alias, providers)| Fact::Alias {
            name: alias.into(),
            target: (*name).into(),
            providers,
        }));
    }
    Ok(facts)
}

/// The first core version that has the struct under this name, and then each extension that does.
fn providers(registry: &Registry<'_>, name: &str) -> Vec<String> {
    let extensions = registry.extensions_with.get(name).into_iter().flatten().copied();
    registry.core_version(name).into_iter().chain(extensions).map(Into::into).collect()
}

fn field(registry: &Registry<'_>, member: Element<'_>) -> Result<Field> {
    let part = |tag| children(member, tag).next().with_context(|| format!("a member has no {tag}"));
    let (ty, name) = (part("type")?, part("name")?);
    let length = match children(member, "enum").next().and_then(|constant| constant.text()) {
        Some(constant) => registry.constant(constant)?,
        None => {
            let digits = name.tail().unwrap_or_default().trim().trim_matches(['[', ']']);
            if digits.is_empty() { 1 } else { digits.parse()? }
        }
    };
    let is_pointer = ty.tail().is_some_and(|after| after.contains('*'));
    let (shape, length) = match ty.text().unwrap_or_default() {
        _ if is_pointer => ("Opaque", 1),
        "VkBool32" => ("Bool", length),
        "uint32_t" => ("U32", length),
        "int32_t" => ("I32", length),
        "uint64_t" | "VkDeviceSize" => ("U64", length),
        "int64_t" => ("I64", length),
        "size_t" => ("Usize", length),
        "float" => ("Float", length),
        "char" | "uint8_t" => ("Byte", length),
        "VkConformanceVersion" => ("Byte", 4),
        "VkExtent2D" => ("Extent", 1),
        "VkShaderStageFlags" | "VkSubgroupFeatureFlags" => ("Mask", 1),
        "VkShaderFloatControlsIndependence" => ("Choice", 1),
        other if registry.word_types.contains(other) => ("Word", length),
        _ => ("Opaque", 1),
    };
    Ok(Field { name: name.text().unwrap_or_default().into(), shape: shape.into(), length })
}
