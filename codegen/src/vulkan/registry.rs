//! The parts of `vk.xml` that say what a device has.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use roxmltree::Node;

pub type Element<'a> = Node<'a, 'a>;

/// Values that an extension adds to an enum start here, with a block for each extension.
const FIRST_EXTENSION_VALUE: u32 = 1_000_000_000;
const VALUES_PER_EXTENSION: u32 = 1000;

pub struct Registry<'a> {
    pub root: Element<'a>,
    /// Such as `1.4.360`.
    pub version: String,
    pub structs: BTreeMap<&'a str, Struct<'a>>,
    pub aliases: BTreeMap<&'a str, &'a str>,
    /// The core versions in order, each in several parts, and then the extensions.
    pub providers: Vec<Provider<'a>>,
    /// For each type, the extensions that have it.
    pub extensions_with: BTreeMap<&'a str, Vec<&'a str>>,
    /// The enums and masks of 32 bits.
    pub word_types: BTreeSet<&'a str>,
}

pub struct Struct<'a> {
    pub element: Element<'a>,
    /// The name of its `sType`.
    pub structure_type: Option<&'a str>,
    /// Without `sType` and `pNext`.
    pub members: Vec<&'a str>,
}

/// A core version or an extension.
pub struct Provider<'a> {
    /// Such as `1.2` or `VK_KHR_multiview`.
    pub name: &'a str,
    pub element: Element<'a>,
}

impl<'a> Provider<'a> {
    pub fn is_core(&self) -> bool {
        self.element.has_tag_name("feature")
    }

    pub fn requirements(&self) -> impl Iterator<Item = Element<'a>> + use<'a> {
        children(self.element, "require")
    }

    pub fn types(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.requirements()
            .flat_map(|it| children(it, "type"))
            .filter_map(|it| it.attribute("name"))
    }
}

/// The children with this tag, without those that are only for Vulkan SC.
pub fn children<'a>(parent: Element<'a>, tag: &'a str) -> impl Iterator<Item = Element<'a>> {
    parent.children().filter(move |child| {
        let apis = child.attribute("api").or(child.attribute("supported"));
        child.has_tag_name(tag) && apis.is_none_or(|apis| apis.split(',').any(|it| it == "vulkan"))
    })
}

pub fn attribute<'a>(element: Element<'a>, name: &str) -> Result<&'a str> {
    element.attribute(name).with_context(|| format!("{element:?} has no `{name}`"))
}

pub fn section<'a>(root: Element<'a>, tag: &'a str) -> Result<Element<'a>> {
    children(root, tag).next().with_context(|| format!("the registry has no <{tag}>"))
}

impl<'a> Registry<'a> {
    pub fn read(root: Element<'a>) -> Result<Self> {
        let (mut structs, mut aliases, mut patch) = (BTreeMap::new(), BTreeMap::new(), None);
        for ty in children(section(root, "types")?, "type") {
            let name = ty.attribute("name").filter(|name| name.starts_with("VkPhysicalDevice"));
            match (name, ty.attribute("alias")) {
                (Some(name), Some(target)) => drop(aliases.insert(name, target)),
                (Some(name), None) => drop(structs.insert(name, structure(ty))),
                _ => {
                    let is_version = |name: &Element<'_>| name.text() == Some("VK_HEADER_VERSION");
                    patch =
                        patch.or(children(ty, "name").find(is_version).and_then(|it| it.tail()));
                }
            }
        }
        let mut providers = Vec::new();
        for element in children(root, "feature") {
            providers.push(Provider { name: attribute(element, "number")?, element });
        }
        providers.sort_by_key(|provider| provider.name);
        let newest = providers.last().context("the registry has no core version")?.name;
        let version = format!("{newest}.{}", patch.context("no VK_HEADER_VERSION")?.trim());
        for element in children(section(root, "extensions")?, "extension") {
            providers.push(Provider { name: attribute(element, "name")?, element });
        }
        let mut extensions_with = BTreeMap::<_, Vec<_>>::new();
        for extension in providers.iter().filter(|provider| !provider.is_core()) {
            for ty in BTreeSet::from_iter(extension.types()) {
                extensions_with.entry(ty).or_default().push(extension.name);
            }
        }
        let word_types = children(section(root, "types")?, "type").filter_map(word_type).collect();
        Ok(Self { root, version, structs, aliases, providers, extensions_with, word_types })
    }

    /// The name under which a struct is defined.
    pub fn resolve(&self, mut name: &'a str) -> &'a str {
        while let Some(target) = self.aliases.get(name) {
            name = target;
        }
        name
    }

    pub fn provider(&self, name: &str) -> Result<&Provider<'a>> {
        let found = self.providers.iter().find(|provider| provider.name == name);
        found.with_context(|| format!("the registry has no {name}"))
    }

    /// The first core version that has this struct.
    pub fn core_version(&self, structure: &str) -> Option<&'a str> {
        let mut versions = self.providers.iter().filter(|provider| provider.is_core());
        versions.find(|version| version.types().any(|ty| ty == structure)).map(|it| it.name)
    }

    /// The members of `VkStructureType` that features and properties have, with their values.
    pub fn structure_types(&self) -> Result<BTreeMap<&'a str, u32>> {
        let mut values = BTreeMap::new();
        for element in self.root.descendants().filter(|element| element.has_tag_name("enum")) {
            let name = element.attribute("name").unwrap_or_default();
            if !name.starts_with("VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_") {
                continue;
            }
            if let Some(value) = element.attribute("value") {
                values.insert(name, value.parse()?);
            } else if let Some(offset) = element.attribute("offset") {
                let own = element.ancestors().find_map(|outer| outer.attribute("number"));
                let extension: u32 =
                    element.attribute("extnumber").or(own).context("no extension")?.parse()?;
                let block = FIRST_EXTENSION_VALUE + (extension - 1) * VALUES_PER_EXTENSION;
                values.insert(name, block + offset.parse::<u32>()?);
            }
        }
        Ok(values)
    }

    /// The value of a constant such as `VK_UUID_SIZE`.
    pub fn constant(&self, name: &str) -> Result<u32> {
        let mut constants = children(self.root, "enums").flat_map(|list| children(list, "enum"));
        let found = constants.find(|constant| constant.attribute("name") == Some(name));
        Ok(attribute(found.with_context(|| format!("there is no {name}"))?, "value")?.parse()?)
    }

    /// Each bit of a mask under all of its names, and groups such as `VK_SHADER_STAGE_ALL`.
    ///
    /// A value of a plain enum counts as the bit at that position.
    pub fn flags(&self, mask: &str) -> Result<BTreeMap<&'a str, u32>> {
        let is_part = |it: &Element<'_>| {
            let owner = it.attribute("extends").or(it.parent().and_then(|it| it.attribute("name")));
            it.has_tag_name("enum") && owner == Some(mask)
        };
        let (parts, mut flags) = (self.root.descendants().filter(is_part), BTreeMap::new());
        for part in parts.clone() {
            if let Some(position) = part.attribute("bitpos") {
                flags.insert(attribute(part, "name")?, 1 << position.parse::<u32>()?);
            } else if let Some(digits) =
                part.attribute("value").and_then(|it| it.strip_prefix("0x"))
            {
                flags.insert(attribute(part, "name")?, u32::from_str_radix(digits, 16)?);
            } else if let Some(value) = part.attribute("value") {
                flags.insert(attribute(part, "name")?, 1 << value.parse::<u32>()?);
            }
        }
        for part in parts {
            if let Some(bits) = part.attribute("alias").and_then(|it| flags.get(it).copied()) {
                flags.insert(attribute(part, "name")?, bits);
            }
        }
        Ok(flags)
    }
}

/// The name of an enum, or of a mask of 32 bits.
fn word_type(ty: Element<'_>) -> Option<&str> {
    let text = |tag| children(ty, tag).next()?.text();
    match ty.attribute("category")? {
        "enum" => ty.attribute("name"),
        "bitmask" => text("name").filter(|_| text("type") == Some("VkFlags")),
        _ => None,
    }
}

fn structure(ty: Element<'_>) -> Struct<'_> {
    let names = children(ty, "member").filter_map(|it| children(it, "name").next()?.text());
    Struct {
        element: ty,
        structure_type: children(ty, "member").find_map(|member| member.attribute("values")),
        members: names.filter(|name| !matches!(*name, "sType" | "pNext")).collect(),
    }
}
