//! Gives a new file the access rights of the one that it replaces, and never wider ones.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

use xattr::FileExt;

/// Where Linux keeps a file's access control list.
const ACCESS_LIST: &str = "system.posix_acl_access";
const OWNER: u32 = 0o700;
const EVERYONE: u32 = 0o777;

/// Whoever opens a file keeps that access, so it must be private until it has its final rights.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

pub(super) fn copy(old_path: &Path, new: &File) -> io::Result<()> {
    let old = fs::metadata(old_path)?;
    // Only root may give a file away, and others only to a group of their own.
    let has_old_group = fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())))
        .is_ok();
    // A file system without access lists gives an error for each call.
    let old_list = xattr::get(old_path, ACCESS_LIST).ok().flatten();
    if matches!(new.get_xattr(ACCESS_LIST), Ok(Some(_))) {
        // It came from the folder's default list.
        new.remove_xattr(ACCESS_LIST)?;
    }
    // Set-user-ID and set-group-ID go, as they do when a file is written in place.
    let mode = match (has_old_group, old_list) {
        (true, None) => old.mode() & EVERYONE,
        (true, Some(list)) => new.set_xattr(ACCESS_LIST, &list).map(|()| old.mode() & EVERYONE)?,
        (false, None) => under_another_group(old.mode()),
        (false, Some(_)) => old.mode() & OWNER,
    };
    new.set_permissions(Permissions::from_mode(mode))
}

/// People move between the group and the others, so both get only what both had.
fn under_another_group(mode: u32) -> u32 {
    let common = (mode >> 3) & mode & 0o7;
    (mode & OWNER) | (common << 3) | common
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_group_gains_nothing() {
        let modes = [0o640, 0o664, 0o604, 0o4755].map(under_another_group);
        assert_eq!(modes, [0o600, 0o644, 0o600, 0o755]);
    }
}
