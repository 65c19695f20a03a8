//! The temporary file that is written first, and then renamed.
//!
//! It is locked while it is in use. So one that is not locked was left behind by a process that was killed.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".mazelab-";
const SUFFIX: &str = ".tmp";
/// An empty file that is newer than this is left alone, because its process may be about to lock it.
const JUST_MADE: Duration = Duration::from_secs(10);

/// Who may read a file that did not exist before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readers {
    /// Whoever may read any other new file.
    Usual,
    Owner,
}

/// `old` describes the file that the temporary file will replace, if there is one.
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
    // A failure does no harm. On a disk that cannot lock files, `remove_leftovers` removes nothing.
    let _ = file.as_file().try_lock();
    Ok(file)
}

/// Removes the temporary files that killed processes left in a folder.
pub(super) fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        if is_ours && entry.metadata().is_ok_and(|metadata| is_left_over(&entry.path(), &metadata)) {
            // This fails for another user's file, which goes when that user next saves here.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_left_over(path: &Path, metadata: &Metadata) -> bool {
    let is_old = || metadata.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > JUST_MADE));
    metadata.is_file()
        && (metadata.len() > 0 || is_old())
        && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}
