//! A table that was found in a text.

use std::ops::Range;

use crate::formats::{Cause, ReadError, Table};

/// How sure the reader is that a table is meant as a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// It looks like other data, such as a list of pairs. It is read only if there is nothing better.
    Doubtful,
    Normal,
    /// It has a name such as `maze`.
    Named,
}

pub(super) struct Found {
    /// Its offsets in the text.
    pub(super) span: Range<usize>,
    pub(super) confidence: Confidence,
    pub(super) table: Result<Table, ReadError>,
}

impl Found {
    pub(super) fn new(span: Range<usize>, table: Result<Table, ReadError>) -> Self {
        Self { span, confidence: Confidence::Normal, table }
    }

    pub(super) fn is_doubtful(&self) -> bool {
        self.confidence == Confidence::Doubtful
    }

    /// For a damaged table this is an estimate, so that it still counts for more than a small table beside it.
    pub(super) fn cell_count(&self) -> usize {
        self.table.as_ref().map_or(self.span.len() / 2, |table| table.size.area())
    }
}

pub(super) fn check_maze_count(count: usize) -> Result<(), ReadError> {
    const MAX_MAZES: usize = 10_000;
    if count > MAX_MAZES { Err(Cause::TooManyMazes { limit: MAX_MAZES }.into()) } else { Ok(()) }
}
