//! The open maze: its edits, its history, and whether it is saved.

mod change;
mod claim;
pub(crate) mod examples;
mod fingerprint;
pub(crate) mod folder;
mod hang_guard;
mod history;
pub(crate) mod recovery;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use change::{Edit, HistoryMove};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use hang_guard::HangGuard;
pub(crate) use history::UndoOrRedo;
use history::{History, UndoStep};

use crate::maze::{Maze, Piece};
use crate::words::{Message, message};

/// The most letters of a maze's name that are shown. A longer name in a file is still kept whole.
pub(crate) const LONGEST_NAME: usize = 100;

/// Names one state of one document. Undo returns to an old revision; an edit never reuses one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Revision(u64);

impl Revision {
    fn next() -> Self {
        static COUNTER: AtomicU64 = AtomicU64::new(0);
        Self(COUNTER.fetch_add(1, Ordering::Relaxed))
    }
}

/// Where a document came from, and so where Save puts it.
#[derive(Clone, Debug)]
pub(crate) enum Home {
    /// It has no file yet. The message is its title.
    Untitled(Message),
    /// A file in another form, which Save never overwrites.
    Imported(PathBuf),
    /// The fingerprint is of the file's contents when it was last read or written.
    File { path: PathBuf, fingerprint: Fingerprint },
}

impl Home {
    pub(crate) fn untitled() -> Self {
        Self::Untitled(message!("document-untitled"))
    }
}

pub(crate) struct Document {
    maze: Maze,
    revision: Revision,
    /// An edit that the person is still making. It is shown and solved, but is not yet in the history.
    preview: Option<(Maze, Revision)>,
    /// The step that undoes the preview, and the revision that it leads to, if a job has already worked it out.
    preview_undo: Option<(Revision, Option<UndoStep>)>,
    history: History,
    /// A floating piece that was undone, and the revision that it floated over. Redo brings it back from there.
    undone_piece: Option<(Piece, Revision)>,
    /// The revision that was last opened or saved.
    saved: Option<Revision>,
    home: Home,
}

impl Document {
    pub(crate) fn new(maze: Maze, home: Home) -> Self {
        let revision = Revision::next();
        Self {
            maze,
            revision,
            preview: None,
            preview_undo: None,
            history: History::default(),
            undone_piece: None,
            saved: Some(revision),
            home,
        }
    }

    /// A document that counts as unsaved from the start, because no file holds its maze.
    pub(crate) fn unsaved(maze: Maze, home: Home) -> Self {
        Self { saved: None, ..Self::new(maze, home) }
    }

    /// The maze to show, with any preview.
    pub(crate) fn maze(&self) -> &Maze {
        self.preview.as_ref().map_or(&self.maze, |(maze, _)| maze)
    }

    pub(crate) fn revision(&self) -> Revision {
        self.preview.as_ref().map_or(self.revision, |&(_, revision)| revision)
    }

    /// The maze to save, without any preview.
    pub(crate) fn committed(&self) -> &Maze {
        &self.maze
    }

    pub(crate) fn committed_revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn preview(&mut self, maze: Maze) {
        (self.preview, self.preview_undo) = (Some((maze, Revision::next())), None);
    }

    pub(crate) fn preview_edit(&mut self, Edit { maze, from, undo }: Edit) {
        self.preview(maze);
        self.preview_undo = Some((from, undo));
    }

    pub(crate) fn has_preview(&self) -> bool {
        self.preview.is_some()
    }

    pub(crate) fn cancel_preview(&mut self) {
        (self.preview, self.preview_undo) = (None, None);
    }

    /// Makes the preview one undo step, unless it changes nothing.
    pub(crate) fn commit_preview(&mut self) {
        let Some((maze, revision)) = self.preview.take() else { return };
        let step = match self.preview_undo.take() {
            Some((from, step)) if from == self.revision => step,
            _ => UndoStep::between(&self.maze, self.revision, &maze),
        };
        if let Some(step) = step {
            self.history.record(step);
            self.undone_piece = None;
            self.maze = maze;
            self.revision = revision;
        }
    }

    pub(crate) fn commit(&mut self, maze: Maze) {
        self.preview(maze);
        self.commit_preview();
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Maze)) {
        let mut maze = self.maze.clone();
        change(&mut maze);
        self.commit(maze);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.next(UndoOrRedo::Undo).is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.next(UndoOrRedo::Redo).is_some()
            || self.undone_piece.as_ref().is_some_and(|(_, revision)| *revision == self.revision)
    }

    pub(crate) fn keep_undone_piece(&mut self, piece: Piece) {
        self.undone_piece = Some((piece, self.revision));
    }

    /// `None` unless the piece is the next thing to redo.
    pub(crate) fn take_undone_piece(&mut self) -> Option<Piece> {
        self.undone_piece.take_if(|(_, revision)| *revision == self.revision).map(|(piece, _)| piece)
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision())
    }

    /// `revision` is the one that was written, which may no longer be the current one.
    pub(crate) fn mark_saved(&mut self, revision: Revision, path: PathBuf, fingerprint: Fingerprint) {
        self.saved = Some(revision);
        self.home = Home::File { path, fingerprint };
    }

    /// The file that Save writes without asking for a name.
    pub(crate) fn file(&self) -> Option<(&Path, Fingerprint)> {
        match &self.home {
            Home::File { path, fingerprint } => Some((path, *fingerprint)),
            _ => None,
        }
    }

    /// The file it was opened from or saved to, in any form.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.home {
            Home::File { path, .. } | Home::Imported(path) => Some(path),
            Home::Untitled(_) => None,
        }
    }

    /// The maze's own name, fit to be shown.
    pub(crate) fn name(&self) -> Option<String> {
        let name = self.maze.metadata.name.as_ref()?;
        Some(printable(&name.chars().take(LONGEST_NAME).collect::<String>()))
    }

    /// Gives an example its name in another language. That is no edit, so it is not undone and needs no saving.
    pub(crate) fn translate_name(&mut self, from: &str, to: &str) {
        if self.path().is_none() && self.maze.metadata.name.as_deref() == Some(from) {
            self.maze.rename(to);
        }
    }

    pub(crate) fn title(&self) -> String {
        match &self.home {
            Home::Untitled(title) => self.name().unwrap_or_else(|| printable(&title.to_string())),
            Home::File { path, .. } | Home::Imported(path) => file_name(path),
        }
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// Replaces control characters by spaces, because a NUL in a window's title would end the program.
pub(crate) fn printable(name: &str) -> String {
    name.replace(char::is_control, " ")
}
