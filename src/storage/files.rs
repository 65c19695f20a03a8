//! The one way in and the one way out for files.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::cause;
use crate::formats::{MAX_FILE_BYTES, ReadError};

/// Reads a file, or for `-` standard input, without going past the size limit.
pub(crate) fn read_input(path: &Path) -> Result<Vec<u8>, ReadError> {
    let unreadable = |error: io::Error| ReadError::new(format!("it cannot be read: {}", cause(&error)));
    let (input, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), size)
    };
    if size > MAX_FILE_BYTES as u64 {
        return Err(ReadError::file_too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// Tells whether a file's contents have changed, which its date cannot. Should a later release hash
/// differently, a restored drawing only asks once more before it overwrites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }

    /// A deleted file has not changed: there is nothing in it to lose.
    pub(crate) fn has_changed_at(self, path: &Path) -> bool {
        path.is_file() && !read_input(path).is_ok_and(|bytes| Self::of(&bytes) == self)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it cannot be written: {}", cause(.0))]
pub(crate) struct WriteError(#[from] io::Error);

/// Writes a temporary file, syncs it and renames it into place, so the old file stays whole until the
/// new one is. Keeps permissions, writes through symbolic links and refuses a read-only file.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    Ok(replace(path, |file| file.write_all(bytes))?)
}

fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let open_existing = || File::options().write(true).open(path);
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
    let target = link_target(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    // Made like any new file, so that it gets the usual permissions and not a temporary file's.
    let mut temporary =
        tempfile::Builder::new().prefix(".mazelab-").make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            // Only root may give a file away; anyone else keeps it, as with any editor.
            let _ =
                std::os::unix::fs::fchown(temporary.as_file(), Some(existing.uid()), Some(existing.gid()));
        }
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    write(temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target)?;
    // Makes the rename itself durable, on the systems that can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Unlike `canonicalize`, follows a link to a file that does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(64).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::put;

    #[test]
    fn a_full_disk_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.json");
        put(&path, "old");
        let fills_up = |file: &mut File| file.write_all(b"half").and(Err(io::ErrorKind::StorageFull.into()));
        assert_eq!(replace(&path, fills_up).unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_kept_and_read_only_files_refused() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link, ordinary] = ["file", "link", "ordinary"].map(|name| folder.path().join(name));
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        symlink("file", &link).unwrap();
        write_atomically(&link, b"first").unwrap();
        put(&ordinary, "");
        assert_eq!(mode(&file), mode(&ordinary));

        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&link, b"second").unwrap();
        assert_eq!((link.is_symlink(), mode(&file)), (true, 0o640));

        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(write_atomically(&link, b"third").unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read(&file).unwrap(), b"second");
    }
}
