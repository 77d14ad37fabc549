//! The compiled modules under `tests/fixtures`.

use std::path::{Path, PathBuf};

use spirv_view::Words;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// The path of a module, such as `vulkan/lit_vertex`.
pub fn path(name: &str) -> PathBuf {
    root().join(name).with_extension("spv")
}

/// The words of a module, such as `vulkan/lit_vertex`.
pub fn words(name: &str) -> Vec<u32> {
    read(&path(name))
}

pub fn read(path: &Path) -> Vec<u32> {
    let bytes = std::fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    Words::from_bytes(&bytes).unwrap().into_vec()
}

/// Every `.spv` file under the paths in `$SPIRV_CORPUS`.
pub fn corpus() -> Vec<PathBuf> {
    let paths = std::env::var_os("SPIRV_CORPUS");
    paths.iter().flat_map(std::env::split_paths).flat_map(|it| modules_under(&it)).collect()
}

/// Every `.spv` file at or below `folder`, sorted.
pub fn modules_under(folder: &Path) -> Vec<PathBuf> {
    let mut pending = vec![folder.to_owned()];
    let mut found = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "spv") {
            found.push(path);
        }
    }
    assert!(!found.is_empty(), "no modules under {}", folder.display());
    found.sort();
    found
}

/// Every fixture, with its words.
pub fn all() -> Vec<(PathBuf, Vec<u32>)> {
    modules_under(&root()).into_iter().map(|path| (path.clone(), read(&path))).collect()
}
