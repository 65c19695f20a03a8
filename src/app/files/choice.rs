//! Choosing a file: what it is for, and what is asked of the system's dialog.

use std::path::{Path, PathBuf};

use super::incoming::Departure;
use crate::document::{Document, printable};
use crate::export::{Export, Format};
use crate::maze::Maze;
use crate::words::label;

/// A kind of file, other than a maze, that the person can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum FileKind {
    Program,
    Reference,
    Problem,
}

pub(in crate::app) enum Purpose {
    Open,
    Read(FileKind),
    /// Holds what to do if the save succeeds.
    Save(Option<Departure>),
    Export(Box<(Export, Maze)>),
}

/// A request for the person to choose a file.
pub(in crate::app) struct Choice {
    pub(in crate::app) purpose: Purpose,
    pub(in crate::app) folder: PathBuf,
    /// The name to offer and the format, for a file that is to be written.
    pub(in crate::app) to_write: Option<(String, Format)>,
}

impl Choice {
    pub(super) fn new(purpose: Purpose, folder: PathBuf, document: &Document) -> Self {
        let is_imported = document.path().is_some() && document.file().is_none();
        let suffix_and_format = match &purpose {
            Purpose::Open | Purpose::Read(_) => None,
            Purpose::Save(_) if is_imported => Some(("-mazelab", Format::Json)),
            Purpose::Save(_) => Some(("", Format::Json)),
            Purpose::Export(export) if export.0.format == Format::Handout => {
                Some(("-handout", Format::Handout))
            }
            Purpose::Export(export) => Some(("-export", export.0.format)),
        };
        let stem = suggested_stem(document);
        let to_write = suffix_and_format
            .map(|(suffix, format)| (format!("{stem}{suffix}.{}", format.extension()), format));
        Self { purpose, folder, to_write }
    }

    /// Copies the choice. What was to follow the save moves to the copy.
    pub(super) fn take_with_departure(&mut self) -> Self {
        let purpose = match &mut self.purpose {
            Purpose::Open => Purpose::Open,
            Purpose::Read(kind) => Purpose::Read(*kind),
            Purpose::Save(then) => Purpose::Save(then.take()),
            Purpose::Export(export) => Purpose::Export(export.clone()),
        };
        Self { purpose, folder: self.folder.clone(), to_write: self.to_write.clone() }
    }

    pub(in crate::app) fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::Open => label!("choose-maze"),
            Purpose::Read(FileKind::Program) => label!("choose-program"),
            Purpose::Read(FileKind::Reference) => label!("choose-reference"),
            Purpose::Read(FileKind::Problem) => label!("choose-problem"),
            Purpose::Save(_) => label!("choose-save"),
            Purpose::Export(_) => label!("choose-export"),
        }
    }

    /// The path with the extension of the format that is to be written.
    pub(super) fn completed(&self, path: &Path) -> PathBuf {
        match (&self.to_write, Format::of_path(path)) {
            (None, _) | (Some((_, Format::Contest)), Some(Format::Text)) => path.to_owned(),
            (Some((_, format)), Some(named)) if named.extension() == format.extension() => path.to_owned(),
            (Some((_, format)), _) => path.with_added_extension(format.extension()),
        }
    }
}

/// The start of a file name for the document: that of its file, or else the name of its maze.
fn suggested_stem(document: &Document) -> String {
    if let Some(stem) = document.path().and_then(Path::file_stem) {
        return printable(&stem.to_string_lossy());
    }
    let safe = |letter: char| if letter.is_alphanumeric() || letter == ' ' { letter } else { '-' };
    document.name().map_or("maze".to_owned(), |name| name.chars().take(60).map(safe).collect())
}

pub(in crate::app) enum Picked {
    File(PathBuf),
    /// The dialog was cancelled, or failed in a way that looks the same.
    Cancelled,
    NoDialog,
}

/// Opens the system's dialog on the UI thread. It returns a function that waits for the answer on another thread.
pub(in crate::app) type Picker = Box<dyn Fn(&Choice) -> Box<dyn FnOnce() -> Picked + Send>>;
