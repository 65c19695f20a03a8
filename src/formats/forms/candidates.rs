//! Judges, by its name and its shape, whether a value in source code could be a maze.

use std::ops::Range;

use super::found::{Confidence, check_maze_count};
use super::mentions::end_named;
use crate::formats::ReadError;

/// A table whose name begins with one of these is not a maze.
const OTHER_NAMES: [&str; 10] =
    ["path", "solution", "visit", "seen", "dir", "delta", "offset", "moves", "dist", "expected"];

pub(super) fn is_maze_name(name: &str) -> bool {
    ["maze", "grid", "map"].iter().any(|each| each.eq_ignore_ascii_case(name))
}

pub(super) struct Candidate {
    /// Its offsets in the text, and the line on which it begins.
    pub(super) span: Range<usize>,
    pub(super) line: usize,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    /// Each row is a list or a string.
    Lists { rows: usize, cells: usize },
    /// One list whose rows end at semicolons or line ends, as in MATLAB.
    Matrix { rows: usize, cells: usize },
    /// A string of several lines.
    Drawing(String),
}

#[derive(Default)]
pub(super) struct Candidates {
    pub(super) likely: Vec<(Candidate, Confidence)>,
    longest_doubtful: Option<Candidate>,
}

impl Candidates {
    /// `name` is what the value is assigned to, or is empty. Returns whether the value could be a maze.
    pub(super) fn offer(&mut self, name: &str, candidate: Candidate) -> Result<bool, ReadError> {
        let Some(confidence) = confidence(name, &candidate.kind) else { return Ok(false) };
        if confidence != Confidence::Doubtful {
            self.likely.push((candidate, confidence));
        } else if self.longest_doubtful.as_ref().is_none_or(|other| other.span.len() < candidate.span.len()) {
            self.longest_doubtful = Some(candidate);
        }
        check_maze_count(self.likely.len())?;
        Ok(true)
    }

    /// The likely ones, or if there is none, the longest doubtful one.
    pub(super) fn best(self) -> Vec<(Candidate, Confidence)> {
        match self.longest_doubtful {
            Some(doubtful) if self.likely.is_empty() => vec![(doubtful, Confidence::Doubtful)],
            _ => self.likely,
        }
    }
}

/// `None` if it is certainly not a maze.
fn confidence(name: &str, kind: &Kind) -> Option<Confidence> {
    let begins_with =
        |other: &str| name.get(..other.len()).is_some_and(|start| start.eq_ignore_ascii_case(other));
    match *kind {
        _ if OTHER_NAMES.into_iter().any(begins_with) => None,
        _ if is_maze_name(name) => Some(Confidence::Named),
        Kind::Drawing(_) => Some(Confidence::Normal),
        Kind::Lists { rows, cells } | Kind::Matrix { rows, cells } => {
            let is_list_of_ends = end_named(name).is_some() && cells <= 2 * rows;
            let is_list_of_pairs = cells == 2 * rows && (rows > 2 || !name.is_empty());
            let is_doubtful = rows == 1 || cells == rows || is_list_of_pairs;
            (!is_list_of_ends).then_some(if is_doubtful { Confidence::Doubtful } else { Confidence::Normal })
        }
    }
}
