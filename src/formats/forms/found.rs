//! A table, and where in the text it stands.

use std::ops::Range;

use crate::formats::ReadError;
use crate::formats::table::Table;

pub(super) const MOST_CASES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// Such as pairs of numbers, which are a maze only where nothing else is.
    Doubtful,
    Usual,
    /// Under a name such as `maze`.
    Named,
}

pub(super) struct Found {
    pub(super) span: Range<usize>,
    pub(super) standing: Standing,
    pub(super) table: Result<Table, ReadError>,
}

impl Found {
    pub(super) fn new(span: Range<usize>, table: Result<Table, ReadError>) -> Self {
        Self { span, standing: Standing::Usual, table }
    }

    /// For telling a maze from what stands beside it. A broken maze must still outweigh a sample answer.
    pub(super) fn weight(&self) -> (bool, usize) {
        let cells = self.table.as_ref().map_or(self.span.len() / 2, |table| table.size.area());
        (self.standing != Standing::Doubtful, cells)
    }
}

pub(super) fn too_many() -> ReadError {
    ReadError::new(format!("it is past the limit of {MOST_CASES} mazes in one file"))
}
