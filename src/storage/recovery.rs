//! Copies of unsaved work. Each window has its own, and holds a lock beside it for as long as it runs; a
//! copy whose lock is free was left by a window that died.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Fingerprint;
use super::deferred::DeferredFile;
use crate::document::{Document, Home};
use crate::formats::{native, read_maze};

const FORMAT: &str = "mazelab-recovery";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<Maze> {
    format: String,
    version: u32,
    title: String,
    file: Option<(PathBuf, Fingerprint)>,
    /// A whole maze file.
    maze: Maze,
}

/// Held while a copy is in use. The lock file goes when the copy has gone.
struct Claim {
    copy: PathBuf,
    lock: OnceLock<File>,
}

impl Claim {
    fn new(copy: PathBuf) -> Self {
        Self { copy, lock: OnceLock::new() }
    }

    fn take(&self) -> io::Result<()> {
        if self.lock.get().is_none() {
            let lock = File::create(self.copy.with_extension("lock"))?;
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
            if !self.copy.exists() {
                let _ = fs::remove_file(self.copy.with_extension("lock"));
            }
        }
    }
}

/// This window's copy.
pub(crate) struct Recovery {
    // Dropped in this order: the last write is done before the lock goes.
    file: DeferredFile,
    _claim: Arc<Claim>,
}

impl Recovery {
    pub(crate) fn new(data_folder: &Path, on_news: impl Fn() + Send + 'static) -> Self {
        let name = format!("{}-{}.json", std::process::id(), crate::generate::fresh_seed());
        Self::holding(Claim::new(data_folder.join("recovery").join(name)), on_news)
    }

    fn holding(claim: Claim, on_news: impl Fn() + Send + 'static) -> Self {
        let claim = Arc::new(claim);
        let shared = Arc::clone(&claim);
        Self { file: DeferredFile::new(claim.copy.clone(), move || shared.take(), on_news), _claim: claim }
    }

    /// Keeps a copy of a document with unsaved changes, and none of one without.
    pub(crate) fn follow(&self, document: &Document) {
        if !document.is_unsaved() {
            return self.discard();
        }
        let (maze, title) = (document.committed().clone(), document.title());
        // JSON cannot hold a path that is not text. Such a drawing comes back untitled.
        let file = document
            .file()
            .filter(|(path, _)| path.to_str().is_some())
            .map(|(path, print)| (path.to_owned(), print));
        self.file.write(move || {
            let maze = String::from_utf8(native::write_unlimited(&maze))
                .ok()
                .and_then(|text| RawValue::from_string(text).ok());
            let envelope = Envelope {
                format: FORMAT.to_owned(),
                version: VERSION,
                title: title.clone(),
                file: file.clone(),
                maze,
            };
            serde_json::to_vec(&envelope).unwrap_or_default()
        });
    }

    pub(crate) fn discard(&self) {
        self.file.remove();
    }

    pub(crate) fn failure(&self) -> Option<String> {
        self.file.failure()
    }
}

/// Work left by a window that died. No other window is offered it while this value lives.
pub(crate) struct Orphan {
    claim: Claim,
    pub(crate) document: Document,
}

impl Orphan {
    /// The newest that can be read. One that cannot is left where it is, for a later release or a person.
    pub(crate) fn find(data_folder: &Path) -> Option<Self> {
        let entries = fs::read_dir(data_folder.join("recovery")).ok()?.flatten().map(|entry| entry.path());
        let mut copies: Vec<PathBuf> = entries
            .filter(|path| path.extension().is_some_and(|it| it == "json") && path.is_file())
            .collect();
        copies.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|about| about.modified()).ok())
        });
        copies.into_iter().find_map(|copy| {
            let claim = Claim::new(copy);
            claim.take().ok()?;
            let bytes = super::read_input(&claim.copy).ok()?;
            let envelope: Envelope<&RawValue> = serde_json::from_slice(&bytes).ok()?;
            if envelope.format != FORMAT || envelope.version > VERSION {
                return None;
            }
            let home = match envelope.file {
                Some((path, fingerprint)) => Home::File { path, fingerprint },
                None => Home::Untitled(envelope.title),
            };
            Some(Self {
                claim,
                document: Document::recovered(read_maze(envelope.maze.get().as_bytes()).ok()?, home),
            })
        })
    }

    /// The copy becomes this window's own, so that the work is never without one.
    pub(crate) fn restore(self, on_news: impl Fn() + Send + 'static) -> (Document, Recovery) {
        (self.document, Recovery::holding(self.claim, on_news))
    }

    pub(crate) fn discard(self) -> io::Result<()> {
        fs::remove_file(&self.claim.copy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drawing, maze, put};

    fn edited() -> Document {
        let mut document = Document::new(maze("S.E"), Home::Untitled("Sketch".into()));
        document.commit(maze("S#E"));
        document
    }

    #[test]
    fn a_copy_is_offered_only_once_its_window_is_gone_and_to_one_window() {
        let data = tempfile::tempdir().unwrap();
        let running = Recovery::new(data.path(), || ());
        running.follow(&edited());
        crate::testing::wait_until(|| running._claim.copy.exists());
        assert!(Orphan::find(data.path()).is_none());
        Recovery::new(data.path(), || ()).discard();
        drop(running);

        let orphan = Orphan::find(data.path()).unwrap();
        assert!(Orphan::find(data.path()).is_none());
        let (document, recovery) = orphan.restore(|| ());
        assert_eq!(
            (drawing(document.maze()).as_str(), document.title().as_str(), document.is_unsaved()),
            ("S#E", "Sketch", true)
        );
        recovery.discard();
        drop(recovery);
        assert_eq!(fs::read_dir(data.path().join("recovery")).unwrap().count(), 0);
    }

    #[test]
    fn the_frozen_version_1_copy_opens_and_damaged_ones_are_passed_over() {
        let data = tempfile::tempdir().unwrap();
        let folder = data.path().join("recovery");
        fs::create_dir(&folder).unwrap();
        let frozen = include_str!("../../tests/samples/recovery-v1.json");
        put(&folder.join("a.json"), frozen);
        put(&folder.join("b.json"), &frozen[..60]);
        put(&folder.join("c.json"), frozen.replace("\"version\":1", "\"version\":2"));
        let orphan = Orphan::find(data.path()).unwrap();
        assert_eq!(drawing(orphan.document.maze()), "S#. ..E");
        assert_eq!(orphan.document.file().unwrap().0, Path::new("mazes/week 3.json"));
        orphan.discard().unwrap();
        assert!(
            Orphan::find(data.path()).is_none()
                && folder.join("b.json").exists()
                && folder.join("c.json").exists()
        );
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_reported_and_tried_again() {
        let data = tempfile::tempdir().unwrap();
        put(&data.path().join("recovery"), "in the way");
        let recovery = Recovery::new(data.path(), || ());
        recovery.follow(&edited());
        crate::testing::wait_until(|| recovery.failure().is_some());
        fs::remove_file(data.path().join("recovery")).unwrap();
        drop(recovery);
        assert!(Orphan::find(data.path()).is_some());
    }
}
