//! What a reader has to say. The same words serve the window and the command line, which adds the option
//! to use.

use std::fmt;

use super::MAX_FILE_BYTES;
use crate::maze::{Cell, Diagonals, End, MAX_SIDE, MazeError};
use crate::progress::Cancelled;

/// The choice that would change or settle something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Wall,
    /// Roles for these symbols. Naming only the walls serves where that can lose no end and no cost.
    Legend {
        symbols: Vec<String>,
        wall_serves: bool,
    },
    /// Keeping the digits as costs.
    Costs,
    Start,
    /// One start, or all the cells with this symbol.
    Starts(String),
    Goal,
    Ends,
    /// The ends as counted from zero, or from one.
    Either([Vec<(End, Cell)>; 2]),
    Case,
    Rows,
    Diagonals(Diagonals),
    Breaks(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) remedy: Option<Remedy>,
}

impl Notice {
    pub(super) fn of_cases(case: usize, count: usize) -> Self {
        Self::new(format!("it holds {count} mazes; read number {}", case + 1)).with(Remedy::Case)
    }

    pub(super) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), remedy: None }
    }

    pub(super) fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

/// Why some input could not be read as a maze. Its text names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) notice: Notice,
    /// The input is not in this form at all, so another form may be tried.
    is_no_maze: bool,
}

impl ReadError {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { notice: Notice::new(text), is_no_maze: false }
    }

    pub(super) fn on_line(line: usize, text: impl fmt::Display) -> Self {
        Self::new(crate::words::message!("on-line", line, cause = text.to_string()).to_string())
    }

    pub(super) fn with(self, remedy: Remedy) -> Self {
        Self { notice: self.notice.with(remedy), ..self }
    }

    pub(super) fn no_maze() -> Self {
        let notice = Notice::new(
            "it holds no maze. Mazelab reads its own files, arrays from source code, JSON objects, contest \
             input, text drawings, spreadsheets (CSV or pasted), posts-and-walls drawings, Moving AI maps, \
             and PNG, JPEG or BMP pictures",
        );
        Self { notice, is_no_maze: true }
    }

    /// For a form that is known, but is not a table of cells.
    pub(super) fn not_read(form: &str, instead: &str) -> Self {
        Self::new(format!("it is {form}, which Mazelab does not read. {instead}"))
    }

    pub(super) fn wall_list() -> Self {
        Self::not_read(
            "a list of coordinates, as of walls",
            "Give the maze as a grid, with a symbol for every cell",
        )
    }

    pub(super) fn is_no_maze(&self) -> bool {
        self.is_no_maze
    }

    pub(super) fn past_limit(line: usize, what: &str) -> Self {
        Self::on_line(line, format!("more than {MAX_SIDE} {what}; the limit is {MAX_SIDE}×{MAX_SIDE} cells"))
    }

    pub(crate) fn file_too_large() -> Self {
        Self::new(format!("it is past the limit of {} MiB", MAX_FILE_BYTES >> 20))
    }
}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<Cancelled> for ReadError {
    fn from(cancelled: Cancelled) -> Self {
        Self::new(cancelled.to_string())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.notice.text)
    }
}

impl std::error::Error for ReadError {}
