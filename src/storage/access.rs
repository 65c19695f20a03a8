//! Gives a new file the owner, group, mode and extended attributes of the one that it replaces.

use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use xattr::FileExt;

/// Where Linux keeps a file's access control list.
const ACL: &str = "system.posix_acl_access";
const GROUP_READS_AND_WRITES: u32 = 0o060;
const STICKY: u32 = 0o1000;

/// Copies what it can from the old file to the new one. Returns whether everyone who could use the old file could
/// still use it after `new` has been renamed over it. If not, the old file has to be written in place.
pub(super) fn copy_access(new: &File, old_path: &Path, old: &Metadata) -> bool {
    // Only root may change the owner. The group is set on its own, so that it does not fail with the owner.
    let keeps_owner = fchown(new, Some(old.uid()), None).is_ok();
    let keeps_group = fchown(new, None, Some(old.gid())).is_ok();
    let keeps_attributes = copy_attributes(old_path, new).is_ok();
    let keeps_mode = new.set_permissions(old.permissions()).is_ok();
    // Some disks have one owner and mode for all their files. They refuse these changes, but do not need them.
    let is_same = new
        .metadata()
        .is_ok_and(|new| (new.uid(), new.gid(), new.mode()) == (old.uid(), old.gid(), old.mode()));
    let keeps_access =
        is_same || (keeps_group && keeps_mode && (keeps_owner || may_change_owner(old_path, old)));
    // After a rename, any other hard link would still lead to the old contents.
    keeps_access && keeps_attributes && old.nlink() == 1
}

/// Whether the file can get a new owner without harm. The old owner must still be able to use it as a member of its
/// group. The folder must not be sticky, because there only the owner of a file may replace it.
fn may_change_owner(path: &Path, old: &Metadata) -> bool {
    let folder = path.with_file_name(".").metadata();
    old.mode() & GROUP_READS_AND_WRITES == GROUP_READS_AND_WRITES
        && !matches!(xattr::get(path, ACL), Ok(Some(_)))
        && folder.is_ok_and(|folder| folder.mode() & STICKY == 0)
}

fn copy_attributes(old: &Path, new: &File) -> io::Result<()> {
    // An error means that this disk has no extended attributes.
    let Ok(names) = xattr::list(old) else { return Ok(()) };
    // The new file may have inherited an access control list from its folder, which the old file does not have.
    let _ = new.remove_xattr(ACL);
    for name in names {
        if let Some(value) = xattr::get(old, &name)?
            && new.get_xattr(&name)?.as_ref() != Some(&value)
        {
            new.set_xattr(&name, &value)?;
        }
    }
    Ok(())
}
