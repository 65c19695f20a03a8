//! A file in the data folder that belongs to one window. The window holds a lock beside the file for as long as it
//! runs, so a file whose lock is free was left behind by a window that has died.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::storage::create_private_folder;

pub(super) struct Claim {
    pub(super) path: PathBuf,
    lock: OnceLock<File>,
}

impl Claim {
    /// Picks a name that no other window uses. Nothing is written until [`Self::lock`].
    pub(super) fn new_in(folder: &Path) -> Self {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let name = format!("{}-{}.json", std::process::id(), time.as_nanos());
        Self { path: folder.join(name), lock: OnceLock::new() }
    }

    /// Claims the files that dead windows left in the folder, newest first.
    pub(super) fn abandoned_in(folder: &Path) -> impl Iterator<Item = Self> + use<> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json") && path.is_file());
        paths.sort_by_cached_key(|path| path.metadata().and_then(|metadata| metadata.modified()).ok());
        let claims = paths.into_iter().rev().map(|path| Self { path, lock: OnceLock::new() });
        claims.filter(|claim| claim.lock().is_ok() && claim.path.exists())
    }

    pub(super) fn lock(&self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), create_private_folder)?;
        if self.lock.get().is_none() {
            let lock = File::create(self.path.with_extension("lock"))?;
            lock.try_lock()?;
            self.lock.get_or_init(|| lock);
        }
        Ok(())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(lock) = self.lock.take() {
            // Closing is not enough while a child process that is being started shares the handle.
            let _ = lock.unlock();
            if !self.path.exists() {
                let _ = fs::remove_file(self.path.with_extension("lock"));
            }
        }
    }
}
