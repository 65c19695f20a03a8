//! Copies of unsaved work. Each window has its own, and offers back those that dead windows left.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::claim::Claim;
use super::{Document, Fingerprint, Home, Revision};
use crate::formats::{MAX_FILE_BYTES, ReadError, native};
use crate::progress::Progress;
use crate::storage::{DeferredWriter, Flusher, WriteError, cause, write_privately};

const FOLDER: &str = "recovery";
/// A copy may hold a maze that has grown past what can be saved.
const MAX_BYTES: u64 = 4 * MAX_FILE_BYTES as u64;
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

/// This window's copy, and those that it has restored.
struct Copies {
    own: Claim,
    /// Each stays until the window's own copy has taken its place, so that the work is never without one.
    restored: Mutex<Vec<Claim>>,
}

impl Copies {
    /// `None` for there to be no copy.
    fn replace_with(&self, contents: Option<&[u8]>) -> Result<(), WriteError> {
        if let Some(contents) = contents {
            self.own.lock()?;
            write_privately(&self.own.path, contents)?;
        } else if self.own.path.exists() {
            fs::remove_file(&self.own.path)?;
        }
        Ok(())
    }
}

pub(crate) struct Recovery {
    // Dropped in this order: the last write is done before the lock goes.
    writer: DeferredWriter,
    copies: Arc<Copies>,
    /// What the copy is to hold: the revision, and the file behind it. `None` for no copy.
    kept: Option<(Revision, Option<Fingerprint>)>,
}

impl Recovery {
    /// `on_change` is called when [`Self::failure`] changes.
    pub(crate) fn new(data_folder: &Path, on_change: impl Fn() + Send + 'static) -> Self {
        let copies = Copies { own: Claim::new_in(&data_folder.join(FOLDER)), restored: Mutex::default() };
        Self { writer: DeferredWriter::new(on_change), copies: Arc::new(copies), kept: None }
    }

    /// Keeps a copy of a document with unsaved changes, a stroke that is still held included, and none of one without.
    pub(crate) fn keep(&mut self, document: &Document) {
        if !document.is_unsaved() {
            return self.discard();
        }
        let state = (document.revision(), document.file().map(|(_, fingerprint)| fingerprint));
        if self.kept.replace(state) == Some(state) {
            return;
        }
        let maze = document.maze().clone();
        let title = document.title();
        // JSON cannot hold a path that is not text. Such a drawing comes back untitled.
        let file = document.file().filter(|(path, _)| path.to_str().is_some());
        let file = file.map(|(path, fingerprint)| (path.to_owned(), fingerprint));
        self.write(move || {
            let maze: Box<RawValue> = serde_json::from_slice(&native::write_unlimited(&maze))?;
            let format = FORMAT.to_owned();
            let envelope =
                Envelope { format, version: VERSION, title: title.clone(), file: file.clone(), maze };
            Ok(Some(serde_json::to_vec(&envelope)?))
        });
    }

    pub(crate) fn discard(&mut self) {
        if self.kept.take().is_some() {
            self.write(|| Ok(None));
        }
    }

    fn write(&self, contents: impl Fn() -> io::Result<Option<Vec<u8>>> + Send + 'static) {
        let copies = Arc::clone(&self.copies);
        // An older write must not remove a copy that was restored after it was asked for.
        let superseded = copies
            .restored
            .lock()
            .map_or(Vec::new(), |claims| claims.iter().map(|claim| claim.path.clone()).collect());
        self.writer.write(move || {
            copies.replace_with(contents()?.as_deref())?;
            if let Ok(mut restored) = copies.restored.lock() {
                restored.retain(|claim| {
                    !superseded.contains(&claim.path) || fs::remove_file(&claim.path).is_err()
                });
            }
            Ok(())
        });
    }

    /// Takes over a copy whose drawing is now the open one.
    pub(crate) fn adopt(&mut self, Orphan(claim): Orphan, document: &Document) {
        if let Ok(mut restored) = self.copies.restored.lock() {
            restored.push(claim);
        }
        self.keep(document);
    }

    pub(crate) fn failure(&self) -> Option<String> {
        self.writer.failure()
    }

    pub(crate) fn flusher(&self) -> Flusher {
        self.writer.flusher()
    }
}

/// A copy left by a window that died. Nobody finds it again while this value lives.
pub(crate) struct Orphan(Claim);

impl Orphan {
    pub(crate) fn newest(data_folder: &Path) -> Option<Self> {
        Claim::abandoned_in(&data_folder.join(FOLDER)).next().map(Self)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0.path
    }

    pub(crate) fn read(&self, progress: &Progress) -> Result<Document, ReadError> {
        if self.path().metadata().is_ok_and(|about| about.len() > MAX_BYTES) {
            return Err(ReadError::file_too_large());
        }
        let bytes = fs::read(self.path()).map_err(|error| ReadError::new(cause(&error)))?;
        let envelope: Envelope<&RawValue> = serde_json::from_slice(&bytes)
            .map_err(|error| ReadError::new(format!("it is damaged: {error}")))?;
        if envelope.format != FORMAT || envelope.version > VERSION {
            return Err(ReadError::new("it was written by a later Mazelab, or by another program"));
        }
        let home = match envelope.file.filter(|(path, _)| !path.to_string_lossy().contains('\0')) {
            Some((path, fingerprint)) => Home::File { path, fingerprint },
            None => Home::Untitled(envelope.title),
        };
        Ok(Document::unsaved(native::read_unlimited(envelope.maze.get(), progress)?, home))
    }

    pub(crate) fn discard(self) -> io::Result<()> {
        fs::remove_file(self.path())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Metadata;
    use crate::testing::{drawing, maze, put, wait_until};

    const FROZEN: &str = include_str!("../../tests/samples/recovery-v1.json");

    fn edited() -> Document {
        let mut document = Document::new(maze("S.E"), Home::Untitled("Sketch".into()));
        let mut drawn = maze("S#E");
        drawn.metadata = Metadata { name: Some("```".into()), ..Metadata::default() }.into();
        document.commit(drawn);
        document
    }

    fn read(contents: &str) -> Result<Document, ReadError> {
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join(FOLDER)).unwrap();
        put(&data.path().join("recovery/a.json"), contents);
        Orphan::newest(data.path()).unwrap().read(&Progress::default())
    }

    #[test]
    fn a_copy_is_offered_only_once_its_window_is_gone_and_to_one_window() {
        let data = tempfile::tempdir().unwrap();
        let mut running = Recovery::new(data.path(), || ());
        running.keep(&edited());
        running.flusher().flush();
        assert!(running.copies.own.path.exists() && Orphan::newest(data.path()).is_none());
        drop(running);

        let orphan = Orphan::newest(data.path()).unwrap();
        assert!(Orphan::newest(data.path()).is_none());
        let document = orphan.read(&Progress::default()).unwrap();
        assert_eq!(
            (document.maze(), &*document.title(), document.is_unsaved()),
            (edited().maze(), &*edited().title(), true)
        );
        let mut recovery = Recovery::new(data.path(), || ());
        recovery.adopt(orphan, &document);
        recovery.discard();
        drop(recovery);
        assert_eq!(fs::read_dir(data.path().join(FOLDER)).unwrap().count(), 0);
    }

    #[test]
    fn a_stroke_that_never_rests_is_copied_while_it_is_held() {
        let data = tempfile::tempdir().unwrap();
        let mut recovery = Recovery::new(data.path(), || ());
        let mut document = Document::new(maze("S.E"), Home::untitled());
        wait_until(|| {
            document.preview(maze("S#E"));
            recovery.keep(&document);
            recovery.copies.own.path.exists()
        });
        #[cfg(unix)]
        for path in [&recovery.copies.own.path, &data.path().join(FOLDER)] {
            assert_eq!(
                std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o077,
                0,
                "others can read it"
            );
        }
        drop(recovery);
        assert_eq!(
            drawing(Orphan::newest(data.path()).unwrap().read(&Progress::default()).unwrap().maze()),
            "S#E"
        );
    }

    #[test]
    fn the_frozen_version_1_copy_opens_and_damaged_ones_say_why() {
        let document = read(FROZEN).unwrap();
        assert_eq!(drawing(document.maze()), "S#. ..E");
        assert_eq!(document.file().unwrap().0, Path::new("mazes/week 3.json"));
        assert!(read(&FROZEN[..60]).err().unwrap().to_string().contains("damaged"));
        assert!(
            read(&FROZEN.replace("\"version\":1", "\"version\":2"))
                .err()
                .unwrap()
                .to_string()
                .contains("later")
        );
    }

    #[test]
    fn a_nul_in_a_title_or_a_path_goes_no_further() {
        let document = read(&FROZEN.replace("week 3", "week\\u00003")).unwrap();
        assert_eq!((&*document.title(), document.path()), ("week 3.json", None));
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_reported_and_tried_again() {
        let data = tempfile::tempdir().unwrap();
        put(&data.path().join(FOLDER), "in the way");
        let mut recovery = Recovery::new(data.path(), || ());
        recovery.keep(&edited());
        wait_until(|| recovery.failure().is_some());
        fs::remove_file(data.path().join(FOLDER)).unwrap();
        drop(recovery);
        assert!(Orphan::newest(data.path()).is_some());
    }
}
