//! Choosing a file: what it is for, and what is asked of the system's dialog.

use std::path::{Path, PathBuf};

use super::incoming::Departure;
use crate::document::{Document, printable};
use crate::export::{Export, Format};
use crate::maze::Maze;

/// A file that is no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Wanted {
    Program,
    Problem,
}

pub(in crate::app) enum Purpose {
    Open,
    Read(Wanted),
    /// With what is to follow if the save succeeds.
    Save(Option<Departure>),
    Export(Box<(Export, Maze)>),
}

pub(in crate::app) struct Choice {
    pub(in crate::app) purpose: Purpose,
    pub(in crate::app) folder: PathBuf,
    /// The name to offer and the format, for a file that is to be written.
    pub(in crate::app) to_write: Option<(String, Format)>,
}

impl Choice {
    pub(super) fn new(purpose: Purpose, folder: PathBuf, document: &Document) -> Self {
        let is_imported = document.path().is_some() && document.file().is_none();
        let to_write = match &purpose {
            Purpose::Open | Purpose::Read(_) => None,
            Purpose::Save(_) => Some((if is_imported { "-mazelab" } else { "" }, Format::Json)),
            Purpose::Export(export) => Some((
                if export.0.format == Format::Handout { "-handout" } else { "-export" },
                export.0.format,
            )),
        };
        let stem = document.path().and_then(Path::file_stem).map(|stem| printable(&stem.to_string_lossy()));
        let name = document
            .name()
            .map(|name| name.replace(|letter: char| !letter.is_alphanumeric() && letter != ' ', "-"));
        let stem = stem.or(name.map(|name| name.chars().take(60).collect())).unwrap_or("maze".to_owned());
        let to_write =
            to_write.map(|(suffix, format)| (format!("{stem}{suffix}.{}", format.extension()), format));
        Self { purpose, folder, to_write }
    }

    /// The same choice again, which takes with it whatever was to follow the save.
    pub(super) fn split_off_departure(&mut self) -> Self {
        let purpose = match &mut self.purpose {
            Purpose::Open => Purpose::Open,
            Purpose::Read(wanted) => Purpose::Read(*wanted),
            Purpose::Save(then) => Purpose::Save(then.take()),
            Purpose::Export(export) => Purpose::Export(export.clone()),
        };
        Self { purpose, folder: self.folder.clone(), to_write: self.to_write.clone() }
    }

    pub(in crate::app) fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::Open => "Open a maze",
            Purpose::Read(Wanted::Program) => "Choose your program",
            Purpose::Read(Wanted::Problem) => "Choose a problem file",
            Purpose::Save(_) => "Save the maze",
            Purpose::Export(_) => "Export",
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

pub(in crate::app) enum Picked {
    File(PathBuf),
    /// Or the dialog failed in a way that looks the same.
    Cancelled,
    NoDialog,
}

/// Opens the system's dialog, on the UI thread. What it returns waits for the answer on another.
pub(in crate::app) type Picker = Box<dyn Fn(&Choice) -> Box<dyn FnOnce() -> Picked + Send>>;
