//! Turns the paths that the user gave into a list of files.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Bytes, Format, is_standard};
use crate::failure::{Failure, Result};

pub struct File {
    pub path: PathBuf,
    /// The length, if it is known.
    pub bytes: Option<u64>,
    /// Why a folder gave no files. It is reported in their place.
    pub fault: Option<String>,
}

impl File {
    fn new(path: PathBuf) -> Self {
        let file = fs::metadata(&path).ok().filter(|file| file.is_file() && !is_standard(&path));
        Self { bytes: file.map(|file| file.len()), path, fault: None }
    }

    fn faulty(path: PathBuf, fault: impl ToString) -> Self {
        Self { path, bytes: Some(0), fault: Some(fault.to_string()) }
    }

    pub fn read(&self, format: Format) -> Result<Bytes> {
        self.fault
            .as_ref()
            .map_or_else(|| format.read(&self.path), |fault| Err(Failure::input(fault)))
    }
}

pub fn is_folder(path: &Path) -> bool {
    !is_standard(path) && path.is_dir()
}

/// The paths in order, with each folder replaced by the modules below it, sorted.
pub fn expand(paths: &[PathBuf]) -> Vec<File> {
    let mut files = Vec::new();
    for path in paths {
        if !is_folder(path) {
            files.push(File::new(path.clone()));
            continue;
        }
        let mut found = modules_below(path);
        if found.is_empty() {
            found.push(File::faulty(path.clone(), "the folder has no .spv files"));
        }
        found.sort_by(|a, b| a.path.cmp(&b.path));
        files.append(&mut found);
    }
    files
}

/// It does not follow links to folders, so there are no loops.
fn modules_below(root: &Path) -> Vec<File> {
    let found = WalkDir::new(root).into_iter().filter_map(|entry| match entry {
        Ok(entry) => is_module(entry.path()).then(|| File::new(entry.into_path())),
        Err(error) => {
            Some(File::faulty(error.path().unwrap_or(root).to_owned(), error.into_io_error()?))
        }
    });
    found.collect()
}

pub fn has_module_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["spv", "spirv"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A pipe is not one, since opening it could block. A broken link is, so that it is reported.
fn is_module(path: &Path) -> bool {
    // Where a disk or an archive has no place for them, macOS keeps a file's attributes in `._NAME`.
    let is_attributes =
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"));
    has_module_extension(path)
        && !is_attributes
        && fs::metadata(path).map_or(true, |target| target.is_file())
}
