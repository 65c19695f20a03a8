//! Every file that Mazelab saves is written here.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use super::access::copy_access;
use super::cause;
use super::temporary::{self, Readers};
use crate::words::{Message, messages};

messages! {
    /// Why a file could not be written.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum WriteError {
        IsFolder = "file-unwritable-folder",
        ReadOnly = "file-unwritable-read-only",
        NoFolder = "file-unwritable-no-folder",
        System { cause: Message } = "file-unwritable",
    }
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::System { cause: cause(&error) }
    }
}

/// Writes a temporary file, syncs it and renames it into place, so the old file stays whole until the
/// new one is. It keeps the old file's permissions, follows symbolic links and refuses a read-only file.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    replace(path, Readers::Usual, |file| file.write_all(bytes))
}

/// Like [`write_atomically`], but a new file can be read by its owner alone.
pub(crate) fn write_privately(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    replace(path, Readers::Owner, |file| file.write_all(bytes))
}

/// Creates a folder that other users cannot open. A folder that is already there is made private too.
pub(crate) fn create_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // A failure is ignored, so that a disk that has no permissions can still be used.
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(())
}

pub(super) fn replace(
    path: &Path,
    readers: Readers,
    write: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    // A path such as `/dev/stdout` names a file that is already open. Writing it from its start would destroy what
    // the shell has already sent there.
    match links_from(path).find_map(|link| file_descriptor(&link)) {
        Some(1) => return Ok(write(&mut io::stdout()).and_then(|()| io::stdout().flush())?),
        Some(2) => return Ok(write(&mut io::stderr())?),
        Some(_) => return Ok(write(&mut File::options().append(true).open(path)?)?),
        None => {}
    }
    let open_existing = || retry_while_locked(is_locked, || File::options().write(true).open(path));
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
        Ok(found) if found.is_dir() => return Err(WriteError::IsFolder),
        // A device or a pipe must be written to, not replaced.
        Ok(found) if !found.is_file() => return Ok(write(&mut open_existing()?)?),
        Ok(found) if found.permissions().readonly() => return Err(WriteError::ReadOnly),
        // Opening it proves that we may write it. A rename would succeed even on someone else's file.
        Ok(found) => open_existing().map(|_| Some(found))?,
    };
    let target = links_from(path).last().unwrap_or_default();
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(WriteError::NoFolder);
    }
    temporary::remove_leftovers(folder);
    let mut new = temporary::create(folder, readers, existing.as_ref())?;
    write(new.as_file_mut())?;
    let can_rename = existing.is_none_or(|old| copy_access(new.as_file(), &target, &old));
    new.as_file().sync_all()?;
    if !can_rename {
        // The new contents fitted on the disk once, so they will fit again when the temporary file is gone.
        drop(new);
        let mut old = open_existing()?;
        write(&mut old)?;
        let length = io::Seek::stream_position(&mut old)?;
        old.set_len(length)?;
        return Ok(old.sync_all()?);
    }
    // Unlike tempfile's `persist`, this accepts long paths on Windows.
    retry_while_locked(is_locked, || fs::rename(new.path(), &target))?;
    new.disable_cleanup(true);
    // Syncing the folder makes the rename survive a power cut. Not every system can do it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// There is nothing to copy, because `temporary::create` gave the new file the old file's attributes.
#[cfg(not(unix))]
fn copy_access(_: &File, _: &Path, _: &fs::Metadata) -> bool {
    true
}

/// The path, and then the target of each symbolic link in turn. Unlike with `canonicalize`, the last need not exist.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(64)
}

/// The number of the open file that a path such as `/dev/fd/1` names.
fn file_descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    (path.parent()?.canonicalize().ok()? == Path::new("/dev/fd").canonicalize().ok()?).then_some(number)
}

/// On Windows a virus scanner, an indexer or a sync client holds a file for a moment after it changes.
fn is_locked(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Repeats `attempt` while the file is locked, for up to about two and a half seconds.
pub(super) fn retry_while_locked<T>(
    is_locked: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for doubling in 0..8 {
        match attempt() {
            Err(error) if is_locked(&error) => std::thread::sleep(Duration::from_millis(10 << doubling)),
            result => return result,
        }
    }
    attempt()
}
