//! Where opening, saving, quitting and recovery stand, and what moves them on.

use std::path::PathBuf;

use super::choice::{Choice, Picked, Wanted};
use super::incoming::{Departure, Incoming};
use crate::app::job::{Failure, Job};
use crate::app::workspace::Drawable;
use crate::document::recovery::Orphan;
use crate::document::{Document, Fingerprint, Revision};
use crate::export::Export;
use crate::formats::ReadError;
use crate::formats::writers::WallDigit;
use crate::generate::Recipe;
use crate::maze::{Grid, Sheet};

/// The one thing that is being asked or written. A departure in it happens if the save succeeds.
#[derive(Default)]
pub(in crate::app) enum State {
    #[default]
    Idle,
    /// With the document's title.
    AskingToSave(String, Departure),
    /// The system's dialog is open.
    Choosing(Job<Choice, Picked>),
    Typing(Choice),
    AskingToReplace(Choice, PathBuf),
    Saving(Job<Save, Written>),
    /// Something else has changed the file.
    AskingToOverwrite(Save),
    SaveFailed(PathBuf, Failure),
    Offering(Orphan, Box<Drawable<Document>>),
    ReportingDamage(Orphan, ReadError),
    Closing,
}

pub(in crate::app) struct Save {
    pub(in crate::app) path: PathBuf,
    pub(super) revision: Revision,
    pub(super) then: Option<Departure>,
}

pub(in crate::app) enum Written {
    Done(Fingerprint),
    ChangedOnDisk,
}

/// What waits for its turn.
pub(in crate::app) enum Request {
    ChooseToOpen,
    /// The last file, after a launch that hung.
    Reopen(PathBuf),
    Choose(Wanted),
    Save,
    SaveAs,
    Export(Export),
    /// After the system's dialog gave no file.
    TypePath,
    Depart(Departure),
    Preview(Box<Incoming>),
    Accept(Box<Incoming>),
    Place(Grid),
    Offer(Orphan, Result<Box<Drawable<Document>>, ReadError>),
    /// Shows a failure under this title.
    Report(String, Failure),
    /// From a dialog of the system's that was left open.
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
    /// Nothing comes of the question, and nothing is lost.
    Dismiss,
}

/// What the rest of the window has to know.
pub(in crate::app) enum Event {
    /// Another document is open.
    Opened,
    /// A new document is open, on this sheet.
    Created(Sheet),
    /// A generated maze is open, as a new document.
    Generated(Recipe),
    Saved,
    /// The drawing has been replaced.
    Pasted,
    /// Tiles to float over the maze.
    Piece(Grid),
    Preview(Box<Incoming>),
    /// The maze that was read had this for its walls.
    WallDigit(WallDigit),
    Chosen(Wanted, PathBuf),
    NoFileChosen,
    Note(String),
    Problem {
        title: String,
        cause: Failure,
    },
    Close,
}
