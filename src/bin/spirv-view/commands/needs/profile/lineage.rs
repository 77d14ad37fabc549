//! A profile and those that it builds on, which may be in other files of its folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use spirv_view::needs::VulkanVersion;

use super::super::parse_version;
use super::{Object, Parsed, file};
use crate::input::{self, json};
use crate::text::short_list;

/// A search for a parent reads every JSON file of a folder, up to this much.
const MAX_FOLDER_BYTES: u64 = 256 << 20;

/// The keys that the schema of Vulkan Profiles gives a profile.
#[rustfmt::skip]
const KEYS: [&str; 11] = [
    "version", "api-version", "label", "description", "status", "contributors", "history",
    "profiles", "capabilities", "optionals", "fallback",
];

pub struct Document {
    path: PathBuf,
    profiles: Object,
    pub capabilities: Object,
}

impl Document {
    pub fn read(path: &Path) -> Parsed<Self> {
        let mut json = file::read(path)?;
        let mut section = |key| match json.get_mut(key).map(Value::take) {
            Some(Value::Object(object)) => Ok(object),
            _ => Err(format!(
                "this is not Vulkan Profiles JSON, as `vulkaninfo --json` writes: it has no object \"{key}\""
            )),
        };
        Ok(Self {
            path: path.into(),
            profiles: section("profiles")?,
            capabilities: section("capabilities")?,
        })
    }

    /// The name of the profile that is `wanted`, or else of the only one.
    pub fn choose(&self, wanted: Option<&str>) -> Parsed<String> {
        let names = || short_list(self.profiles.keys().map(|name| format!("{name:.200}")));
        match (wanted, self.profiles.len()) {
            (Some(name), _) if self.profiles.contains_key(name) => Ok(name.into()),
            (Some(name), _) => Err(format!("there is no profile `{name}`; there are {}", names())),
            (None, 0 | 1) => self.profiles.keys().next().cloned().ok_or("it has no profile".into()),
            (None, _) => {
                Err(format!("it has several profiles, so add :NAME with one of {}", names()))
            }
        }
    }
}

/// One profile, without those that it builds on.
pub struct Generation {
    pub version: VulkanVersion,
    pub document: Rc<Document>,
    /// The names of its capabilities. A device has one of each list.
    pub lists: Vec<Vec<String>>,
    /// What a message about it starts with. That is nothing for the file that the user named.
    pub place: String,
}

/// The profile `root` and its ancestors, by version, with `root` last.
pub fn generations(
    document: Document,
    root: &str,
    warnings: &mut BTreeSet<String>,
) -> Parsed<Vec<Generation>> {
    let first = Rc::new(document);
    let mut folder = Folder { beside: &first.path, homes: None, open: BTreeMap::new() };
    let (mut pending, mut seen) =
        (vec![(root.to_owned(), Rc::clone(&first))], BTreeSet::from([root.to_owned()]));
    let mut found = Vec::<Generation>::new();
    while let Some((name, child)) = pending.pop() {
        let near =
            [&child, &first].into_iter().find(|near| near.profiles.contains_key(&name)).cloned();
        let document = near.map_or_else(|| folder.document_with(&name), Ok);
        let document = document
            .map_err(|cause| format!("{root:.64} builds on the profile `{name:.64}`, {cause}"))?;
        let place = match Rc::ptr_eq(&document, &first) {
            true => String::new(),
            false => format!("in {}: ", input::name(&document.path)),
        };
        let profile = document.profiles.get(&name).unwrap_or(&Value::Null);
        let keys = profile.as_object().into_iter().flat_map(Object::keys);
        let unknown = keys.filter(|key| !KEYS.contains(&key.as_str()));
        warnings.extend(
            unknown.map(|key| format!("{place}{name:.64} has the unknown key \"{key:.64}\"")),
        );

        let own = profile.get("api-version").and_then(Value::as_str).and_then(parse_version);
        let version = match found.first() {
            Some(root) => own.map_or(root.version, |own| own.min(root.version)),
            None => own.ok_or(format!("{name:.64} has no \"api-version\" such as \"1.3.204\""))?,
        };
        let malformed = |key| format!("{place}\"{key}\" of {name:.64} is not a list of names");
        let parents = profile.get("profiles").map_or(Some(Vec::new()), names);
        let parents = parents.ok_or_else(|| malformed("profiles"))?.into_iter();
        let parents = parents.filter(|parent| seen.insert(parent.clone()));
        pending.extend(parents.map(|parent| (parent, Rc::clone(&document))));
        // Its "optionals" and its "fallback" are not promised.
        let lists = profile.get("capabilities").and_then(capability_lists);
        let lists = lists.ok_or_else(|| malformed("capabilities"))?;
        found.push(Generation { version, document, lists, place });
    }
    found.reverse();
    found.sort_by_key(|generation| generation.version);
    Ok(found)
}

fn capability_lists(items: &Value) -> Option<Vec<Vec<String>>> {
    let list = |item: &Value| match item.as_str() {
        Some(name) => Some(vec![name.to_owned()]),
        None => names(item).filter(|names| !names.is_empty()),
    };
    items.as_array()?.iter().map(list).collect()
}

fn names(list: &Value) -> Option<Vec<String>> {
    list.as_array()?.iter().map(|name| name.as_str().map(str::to_owned)).collect()
}

/// The other files beside a profile's. They are read only if a parent is missing.
struct Folder<'p> {
    beside: &'p Path,
    homes: Option<Homes>,
    open: BTreeMap<PathBuf, Rc<Document>>,
}

#[derive(Default)]
struct Homes {
    /// By a profile's name, the files that have it.
    files: BTreeMap<String, Vec<PathBuf>>,
    /// Why some file could not be searched.
    fault: Option<String>,
}

impl Folder<'_> {
    /// The error continues a sentence that ends in the profile's name.
    fn document_with(&mut self, name: &str) -> Parsed<Rc<Document>> {
        let homes = match &mut self.homes {
            Some(homes) => homes,
            empty => empty.insert(Homes::beside(self.beside)?),
        };
        let all = homes.files.get(name).map_or(&[][..], Vec::as_slice);
        let namesake = all.iter().find(|path| path.file_stem().is_some_and(|stem| stem == name));
        let path = match (namesake, all) {
            (Some(path), _) | (None, [path]) => path,
            (None, []) => {
                let fault =
                    homes.fault.as_ref().map(|fault| format!(" ({fault})")).unwrap_or_default();
                return Err(format!(
                    "which is not in this file, nor in another of its folder{fault}"
                ));
            }
            (None, _) => {
                let files = short_list(all.iter().map(|path| input::name(path)));
                return Err(format!("which several files have: {files}"));
            }
        };
        if let Some(document) = self.open.get(path) {
            return Ok(Rc::clone(document));
        }
        let document = Document::read(path)
            .map_err(|cause| format!("but in {}: {cause}", input::name(path)))?;
        Ok(Rc::clone(self.open.entry(path.clone()).or_insert(Rc::new(document))))
    }
}

impl Homes {
    fn beside(file: &Path) -> Parsed<Self> {
        #[derive(Deserialize)]
        struct Names {
            #[serde(default)]
            profiles: BTreeMap<String, IgnoredAny>,
        }
        if input::is_standard(file) {
            return Err("which is not in this file, and standard input has no folder".into());
        }
        let folder =
            file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let entries = folder
            .read_dir()
            .map_err(|error| format!("but its folder cannot be listed: {error}"))?;
        let is_json =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
        let paths = entries.flatten().map(|entry| entry.path()).filter(is_json);
        let sized = paths.filter_map(|path| {
            let size = path.metadata().ok().filter(|metadata| metadata.is_file())?.len();
            Some((path, size))
        });
        let files = BTreeMap::from_iter(sized);
        if files.values().sum::<u64>() > MAX_FOLDER_BYTES {
            return Err(format!(
                "but its folder has more than {} MiB of JSON to search",
                MAX_FOLDER_BYTES >> 20
            ));
        }
        let mut homes = Self::default();
        for path in files.into_keys() {
            let parse = |text: String| {
                serde_json::from_str::<Names>(&text).map_err(|error| json::explain(&error, &text))
            };
            match json::read_text(&path).and_then(parse) {
                Ok(names) => {
                    for name in names.profiles.into_keys() {
                        homes.files.entry(name).or_default().push(path.clone());
                    }
                }
                Err(cause) => {
                    homes
                        .fault
                        .get_or_insert(format!("{} cannot be read: {cause}", input::name(&path)));
                }
            }
        }
        Ok(homes)
    }
}
