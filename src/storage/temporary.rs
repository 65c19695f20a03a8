//! The file that a write goes to first. It is locked while in use, so one whose lock is free was left by a kill.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".mazelab-";
const SUFFIX: &str = ".tmp";
/// An empty one that is newer than this may be about to be locked.
const JUST_MADE: Duration = Duration::from_secs(10);

/// Who may read a file that did not exist before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readers {
    /// As for any new file.
    Usual,
    Owner,
}

/// `old` is the file that it is to replace.
pub(super) fn create(folder: &Path, readers: Readers, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    // It stays private until it is given the old file's permissions.
    let is_private = old.is_some() || readers == Readers::Owner;
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    #[cfg(windows)]
    if let Some(old) = old {
        use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
        const HIDDEN_SYSTEM_OR_UNINDEXED: u32 = 0x2006;
        options.attributes(old.file_attributes() & HIDDEN_SYSTEM_OR_UNINDEXED);
    }
    let file =
        tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, |path| options.open(path))?;
    // Where files cannot be locked, nothing is swept either.
    let _ = file.as_file().try_lock();
    Ok(file)
}

/// Removes those that killed processes left in a folder.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        if is_ours && entry.metadata().is_ok_and(|about| is_left_over(&entry.path(), &about)) {
            // Someone else's cannot be removed, and will be by their next save.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_left_over(path: &Path, about: &Metadata) -> bool {
    let is_old = || about.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > JUST_MADE));
    about.is_file()
        && (about.len() > 0 || is_old())
        && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}
