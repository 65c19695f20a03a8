//! The one way out for files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use super::access::takes_over;
use super::{cause, temporary};

#[derive(Debug, thiserror::Error)]
#[error("it cannot be written: {}", cause(.0))]
pub(crate) struct WriteError(#[from] io::Error);

/// Writes a temporary file, syncs it and renames it into place, so the old file stays whole until the
/// new one is. Keeps who may use it, writes through symbolic links and refuses a read-only file.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    Ok(replace(path, temporary::Readers::Usual, |file| file.write_all(bytes))?)
}

/// Like [`write_atomically`], but a new file can be read by its owner alone.
#[cfg(feature = "gui")]
pub(crate) fn write_privately(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    Ok(replace(path, temporary::Readers::Owner, |file| file.write_all(bytes))?)
}

pub(super) fn replace(
    path: &Path,
    readers: temporary::Readers,
    write: impl Fn(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Opened by name, a descriptor would lose its place in the file that the shell sent it to.
    match links_from(path).find_map(|link| descriptor(&link)) {
        Some(1) => return write(&mut io::stdout()).and_then(|()| io::stdout().flush()),
        Some(2) => return write(&mut io::stderr()),
        Some(_) => return write(&mut File::options().append(true).open(path)?),
        None => {}
    }
    let open_existing = || while_locked(is_locked, || File::options().write(true).open(path));
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
        Ok(found) if found.is_dir() => return Err(io::Error::other("it is a folder")),
        // A device or a pipe must be written to, not replaced.
        Ok(found) if !found.is_file() => return write(&mut open_existing()?),
        Ok(found) if found.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        // A rename would succeed even on someone else's file.
        Ok(found) => open_existing().map(|_| Some(found))?,
    };
    let target = links_from(path).last().unwrap_or_default();
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    temporary::sweep(folder);
    let mut new = temporary::create(folder, readers, existing.as_ref())?;
    write(new.as_file_mut())?;
    let can_stand_in = existing.is_none_or(|old| takes_over(new.as_file(), &target, &old));
    new.as_file().sync_all()?;
    if !can_stand_in {
        // The whole new file has been written once, so the disk has room for it when that copy goes.
        drop(new);
        let mut old = open_existing()?;
        write(&mut old)?;
        let length = io::Seek::stream_position(&mut old)?;
        return old.set_len(length).and_then(|()| old.sync_all());
    }
    // Unlike tempfile's `persist`, this takes long paths on Windows.
    while_locked(is_locked, || fs::rename(new.path(), &target))?;
    new.disable_cleanup(true);
    // Makes the rename itself durable, on the systems that can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The old file's attributes were given to the new one when it was made.
#[cfg(not(unix))]
fn takes_over(_: &File, _: &Path, _: &fs::Metadata) -> bool {
    true
}

/// The path and each link that it leads through. Unlike `canonicalize`, reaches a file that does not exist yet.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(64)
}

/// The number of the open file that a path such as `/dev/fd/1` names.
fn descriptor(path: &Path) -> Option<u32> {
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

/// Tries for about two and a half seconds.
pub(super) fn while_locked<T>(
    is_locked: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for doubling in 0..8 {
        match attempt() {
            Err(error) if is_locked(&error) => std::thread::sleep(Duration::from_millis(10 << doubling)),
            outcome => return outcome,
        }
    }
    attempt()
}
