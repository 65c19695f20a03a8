//! Copies of unsaved work. Each window has its own, and offers to restore those that dead windows left.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::claim::Claim;
use super::{Document, Fingerprint, Home, Revision};
use crate::formats::{MAX_FILE_BYTES, ReadError, native};
use crate::storage::{DeferredWriter, Flusher, WriteError, cause, write_privately};
use crate::words::{Message, message};

const FOLDER: &str = "recovery";
/// A copy may hold a maze that has grown past what can be saved.
const MAX_BYTES: u64 = 4 * MAX_FILE_BYTES as u64;
const FORMAT: &str = "mazelab-recovery";
const VERSION: u32 = 1;

/// The contents of a copy.
#[derive(Serialize, Deserialize)]
struct RecoveryFile<Maze> {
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

pub(crate) struct Recovery {
    // The writer comes first, so that it is dropped, and ends its last write, before the lock is released.
    writer: DeferredWriter,
    copies: Arc<Copies>,
    /// The revision in the copy, and the fingerprint of the document's file. `None` if there is no copy.
    kept: Option<(Revision, Option<Fingerprint>)>,
}

impl Recovery {
    /// `on_change` is called when [`Self::failure`] changes.
    pub(crate) fn new(data_folder: &Path, on_change: impl Fn() + Send + 'static) -> Self {
        let copies = Copies { own: Claim::new_in(&data_folder.join(FOLDER)), restored: Mutex::default() };
        Self { writer: DeferredWriter::new(on_change), copies: Arc::new(copies), kept: None }
    }

    /// Keeps a copy of the document, with any stroke that is still held, for as long as it has unsaved changes.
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
            let contents =
                RecoveryFile { format, version: VERSION, title: title.clone(), file: file.clone(), maze };
            Ok(Some(serde_json::to_vec(&contents)?))
        });
    }

    pub(crate) fn discard(&mut self) {
        if self.kept.take().is_some() {
            self.write(|| Ok(None));
        }
    }

    /// Writes this window's copy in the background, or removes it if `contents` gives `None`.
    fn write(&self, contents: impl Fn() -> io::Result<Option<Vec<u8>>> + Send + 'static) {
        let copies = Arc::clone(&self.copies);
        // An older write must not remove a copy that was restored after it was asked for.
        let superseded = copies
            .restored
            .lock()
            .map_or(Vec::new(), |claims| claims.iter().map(|claim| claim.path.clone()).collect());
        self.writer.write(move || {
            if let Some(contents) = contents()? {
                copies.own.lock()?;
                write_privately(&copies.own.path, &contents)?;
            } else if copies.own.path.exists() {
                fs::remove_file(&copies.own.path)?;
            }
            if let Ok(mut restored) = copies.restored.lock() {
                restored.retain(|claim| {
                    !superseded.contains(&claim.path) || fs::remove_file(&claim.path).is_err()
                });
            }
            Ok(())
        });
    }

    /// Takes over a copy whose drawing is now the open one.
    pub(crate) fn adopt(&mut self, AbandonedCopy(claim): AbandonedCopy, document: &Document) {
        if let Ok(mut restored) = self.copies.restored.lock() {
            restored.push(claim);
        }
        self.keep(document);
    }

    pub(crate) fn failure(&self) -> Option<WriteError> {
        self.writer.last_error()
    }

    pub(crate) fn flusher(&self) -> Flusher {
        self.writer.flusher()
    }
}

/// A copy left by a window that died. It stays locked while this value lives, so no other window offers it.
pub(crate) struct AbandonedCopy(Claim);

impl AbandonedCopy {
    pub(crate) fn newest(data_folder: &Path) -> Option<Self> {
        Claim::abandoned_in(&data_folder.join(FOLDER)).next().map(Self)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0.path
    }

    pub(crate) fn read(&self) -> Result<Document, ReadError> {
        if self.path().metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
            return Err(ReadError::file_too_large());
        }
        let bytes = fs::read(self.path()).map_err(|error| ReadError::new(cause(&error)))?;
        let contents: RecoveryFile<&RawValue> = serde_json::from_slice(&bytes).map_err(|error| {
            ReadError::new(message!("cause-recovery-damaged", line = error.line(), column = error.column()))
        })?;
        if contents.format != FORMAT || contents.version > VERSION {
            return Err(ReadError::new(message!("cause-recovery-too-new")));
        }
        let home = match contents.file.filter(|(path, _)| !path.to_string_lossy().contains('\0')) {
            Some((path, fingerprint)) => Home::File { path, fingerprint },
            None => Home::Untitled(Message::Text(contents.title)),
        };
        Ok(Document::unsaved(native::read_unlimited(contents.maze.get())?, home))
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
        let mut document = Document::new(maze("S.E"), Home::Untitled(Message::Text("Sketch".into())));
        let mut drawn = maze("S#E");
        drawn.metadata = Metadata { name: Some("```".into()), ..Metadata::default() }.into();
        document.commit(drawn);
        document
    }

    fn read(contents: &str) -> Result<Document, ReadError> {
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join(FOLDER)).unwrap();
        put(&data.path().join("recovery/a.json"), contents);
        AbandonedCopy::newest(data.path()).unwrap().read()
    }

    #[test]
    fn a_copy_is_offered_only_once_its_window_is_gone_and_to_one_window() {
        let data = tempfile::tempdir().unwrap();
        let mut running = Recovery::new(data.path(), || ());
        running.keep(&edited());
        running.flusher().flush();
        assert!(running.copies.own.path.exists() && AbandonedCopy::newest(data.path()).is_none());
        drop(running);

        let copy = AbandonedCopy::newest(data.path()).unwrap();
        assert!(AbandonedCopy::newest(data.path()).is_none());
        let document = copy.read().unwrap();
        assert_eq!(
            (document.maze(), &*document.title(), document.is_unsaved()),
            (edited().maze(), &*edited().title(), true)
        );
        let mut recovery = Recovery::new(data.path(), || ());
        recovery.adopt(copy, &document);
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
        assert_eq!(drawing(AbandonedCopy::newest(data.path()).unwrap().read().unwrap().maze()), "S#E");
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
        assert!(AbandonedCopy::newest(data.path()).is_some());
    }
}
