//! Replaces a file all at once.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::buffered;
use crate::failure::Result;

/// Runs `job` on a temporary file, which then takes the place of `target`.
///
/// If the program is killed before that, the target is as it was, and the temporary file stays.
pub(super) fn replace(
    target: &Path,
    exists: bool,
    job: impl FnOnce(&mut dyn Write) -> Result,
) -> Result {
    let folder = target.parent().filter(|folder| *folder != Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    let create = |path: &Path| match exists {
        #[cfg(unix)]
        true => super::access::create_private(path),
        // Unlike tempfile's own files, this gets the permissions of any new file.
        _ => File::create_new(path),
    };
    let temporary = tempfile::Builder::new().prefix(".spirv-view-").make_in(folder, create);
    let temporary = temporary.map_err(|error| {
        let cause = format!("cannot make a file in the folder {}: {error}", folder.display());
        io::Error::new(error.kind(), cause)
    })?;
    let file = temporary.as_file();
    #[cfg(unix)]
    if exists {
        super::access::copy(target, file)?;
    }
    buffered(file, job)?;
    // Otherwise a crash could leave the new name on contents that never reached the disk.
    file.sync_all()?;
    temporary.persist(target).map_err(io::Error::from)?;
    Ok(())
}
