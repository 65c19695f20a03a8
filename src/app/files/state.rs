//! The states of opening, saving, quitting and recovery, and the requests and answers that change them.

use std::path::PathBuf;

use super::choice::{Choice, FileKind, Picked};
use super::incoming::{Departure, Incoming};
use crate::app::job::{Failure, Job};
use crate::app::workspace::Drawable;
use crate::document::recovery::AbandonedCopy;
use crate::document::{Document, Fingerprint, Revision};
use crate::export::Export;
use crate::formats::ReadError;
use crate::formats::writers::WallDigit;
use crate::generate::Recipe;
use crate::maze::{Background, Grid};
use crate::words::Message;

/// The one question that is being asked, or the save that is being written.
#[derive(Default)]
pub(in crate::app) enum State {
    #[default]
    Idle,
    /// Asks whether to save the document with this title before leaving it.
    AskingToSave(String, Departure),
    /// The system's dialog is open.
    Choosing(Job<Choice, Picked>),
    /// The person types a path, in place of using the system's dialog.
    Typing(Choice),
    AskingToReplace(Choice, PathBuf),
    Saving(Job<Save, Written>),
    /// Something else has changed the file.
    AskingToOverwrite(Save),
    SaveFailed(PathBuf, Failure),
    /// Asks whether to restore this unsaved work.
    AskingToRestore(AbandonedCopy, Box<Drawable<Document>>),
    ReportingDamage(AbandonedCopy, ReadError),
    Closing,
}

pub(in crate::app) struct Save {
    pub(in crate::app) path: PathBuf,
    pub(super) revision: Revision,
    /// What to do if the save succeeds.
    pub(super) then: Option<Departure>,
}

pub(in crate::app) enum Written {
    Done(Fingerprint),
    ChangedOnDisk,
}

/// Something to do once the state is idle.
pub(in crate::app) enum Request {
    ChooseToOpen,
    /// Opens the last file, which is only offered after a launch that hung.
    Reopen(PathBuf),
    Choose(FileKind),
    Save,
    SaveAs,
    Export(Export),
    /// Lets the person type a path, after the system's dialog gave no file.
    TypePath,
    Depart(Departure),
    Preview(Box<Incoming>),
    /// Uses a maze that has been read.
    Accept(Box<Incoming>),
    /// Floats these tiles over the maze.
    Place(Grid),
    AskToRestore(AbandonedCopy, Result<Box<Drawable<Document>>, ReadError>),
    /// Shows a failure under this title.
    Report(Message, Failure),
    /// A path from a system dialog that was left open.
    LateChoice(Choice, PathBuf),
}

impl Request {
    pub(super) fn is_quit(&self) -> bool {
        matches!(self, Self::Depart(Departure::Quit))
    }

    pub(super) fn brings_in_a_maze(&self) -> bool {
        matches!(
            self,
            Self::Reopen(_)
                | Self::Preview(_)
                | Self::Accept(_)
                | Self::Place(_)
                | Self::Depart(
                    Departure::Open(_)
                        | Departure::New(..)
                        | Departure::Generated(..)
                        | Departure::Example(_)
                )
        )
    }
}

/// An answer that does not fit the question changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) enum Answer {
    Save,
    DontSave,
    SaveAs,
    Overwrite,
    Replace,
    ChooseAnother,
    TypePath,
    Path(PathBuf),
    Restore,
    Discard,
    /// Closes the question without doing or losing anything.
    Dismiss,
}

/// What the rest of the window has to know.
pub(in crate::app) enum Event {
    /// Another document is open.
    Opened,
    /// A new document is open, with this background.
    Created(Background),
    /// A generated maze is open, as a new document.
    Generated(Recipe),
    Saved,
    /// A pasted maze has replaced the drawing.
    Pasted,
    /// Tiles to float over the maze.
    Piece(Grid),
    Preview(Box<Incoming>),
    /// The maze that was read wrote its walls with this digit.
    WallDigit(WallDigit),
    Chosen(FileKind, PathBuf),
    NoFileChosen,
    Note(Message),
    /// A failure to show, under this title.
    Failed(Message, Failure),
    Close,
}
