//! Replaces a file all at once.

use std::ffi::c_int;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::buffered;
use crate::failure::Result;

/// Runs `job` on a temporary file, which then takes the place of `target`.
///
/// SIGINT and SIGTERM wait until that file is renamed or removed, and then end the program.
pub(super) fn replace(
    target: &Path,
    exists: bool,
    job: impl FnOnce(&mut dyn Write) -> Result,
) -> Result {
    let signal = PendingSignal::watch()?;
    let result = write_and_rename(target, exists, signal, job);
    signal.ends_the_program.store(true, Ordering::SeqCst);
    if let Some(number) = signal.get() {
        signal_hook::low_level::emulate_default_handler(number)?;
    }
    result
}

fn write_and_rename(
    target: &Path,
    exists: bool,
    signal: &PendingSignal,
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
    buffered(UntilSignal { file, signal }, job)?;
    // Otherwise a crash could leave the new name on contents that never reached the disk.
    file.sync_all()?;
    signal.fail_if_any()?;
    temporary.persist(target).map_err(io::Error::from)?;
    Ok(())
}

#[derive(Default)]
struct PendingSignal {
    /// The number of a signal that has arrived, or 0.
    number: Arc<AtomicUsize>,
    /// Between files, a signal need not wait.
    ends_the_program: Arc<AtomicBool>,
}

impl PendingSignal {
    fn watch() -> io::Result<&'static Self> {
        static PENDING: OnceLock<PendingSignal> = OnceLock::new();
        let is_new = PENDING.get().is_none();
        let pending = PENDING.get_or_init(Self::default);
        pending.ends_the_program.store(false, Ordering::SeqCst);
        for number in [SIGINT, SIGTERM].into_iter().filter(|_| is_new) {
            flag::register_conditional_default(number, Arc::clone(&pending.ends_the_program))?;
            flag::register_usize(number, Arc::clone(&pending.number), number as usize)?;
        }
        Ok(pending)
    }

    fn get(&self) -> Option<c_int> {
        Some(self.number.load(Ordering::SeqCst) as c_int).filter(|number| *number != 0)
    }

    fn fail_if_any(&self) -> io::Result<()> {
        // Writers try again after `ErrorKind::Interrupted`.
        self.get().map_or(Ok(()), |_| Err(io::Error::other("stopped by a signal")))
    }
}

struct UntilSignal<'a> {
    file: &'a File,
    signal: &'a PendingSignal,
}

impl Write for UntilSignal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.signal.fail_if_any()?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
