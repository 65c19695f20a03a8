//! Reads a maze from bytes in any form, and writes a maze as text.
//!
//! Reading has three stages. [`Source::parse`] does the first two: it tries the forms that can be recognised for
//! certain, and then looks for tables of symbols by their shape. [`Source::interpret`] does the third: it decides
//! what each symbol stands for. That is run again whenever a person corrects a guess.

mod causes;
mod draft;
mod ends;
mod error;
mod forms;
mod json_text;
mod legend;
pub(crate) mod native;
pub(crate) mod piece;
mod position;
mod remarks;
mod roles;
mod table;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod writers;

use std::ops::Range;

use causes::Cause;
pub(crate) use draft::{Choices, Draft, SymbolUse};
pub use error::ReadError;
pub(crate) use error::{Notice, Remedy};
pub(crate) use forms::picture::GRID_HINT_KEY;
pub(crate) use legend::Legend;
use remarks::Remark;
pub(crate) use roles::Evidence;
pub(crate) use table::Role;
use table::{Form, Table};

use crate::maze::{Cell, Maze, Rules};
use crate::progress;
use crate::search::Algorithm;

pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;
/// The part of the progress bar that is filled by looking for a table in the text.
const FINDING_SHARE: Range<f32> = 0.0..0.35;
/// The part that is filled by reading the table's rows, or by decoding a picture.
const ROWS_SHARE: Range<f32> = 0.35..0.8;
/// The rows of a maze file become tiles at once, so they fill nearly all the rest.
const MAZE_FILE_ROWS_SHARE: Range<f32> = 0.35..0.97;

/// Reads a maze in any form that `mazelab solve` reads, making the same guesses without reporting them.
///
/// # Errors
/// Where the bytes hold no maze, are past a limit, or cannot be read without asking.
pub fn read_maze(bytes: &[u8]) -> Result<Maze, ReadError> {
    Source::parse(bytes)?.interpret(&Choices::default()).maze()
}

impl Maze {
    /// A maze from rows as in the maze file: `#` for wall, `.` for floor and `2` to `9` for terrain. An end may lie
    /// on a wall, and can then be neither left nor reached.
    ///
    /// # Errors
    /// Where the rows are ragged or have another symbol, there is no start, or an end is outside.
    pub fn from_rows(rows: &[impl AsRef<str>], starts: &[Cell], goals: &[Cell]) -> Result<Self, ReadError> {
        Ok(Self::new(native::grid_of(rows.iter().map(AsRef::as_ref))?, starts, goals)?)
    }
}

/// A file after the first two stages.
pub(crate) enum Source {
    /// Mazelab's own maze file.
    Native(Box<Draft>),
    /// A table for each maze in the file, and the index of the one to read if none is chosen.
    Tables(Vec<Result<Table, ReadError>>, usize),
    Picture(forms::picture::Picture),
}

impl Source {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ReadError::file_too_large());
        }
        forms::recognise(bytes)
    }

    pub(crate) fn is_native(&self) -> bool {
        matches!(self, Self::Native(_))
    }

    pub(crate) fn interpret(&self, choices: &Choices) -> Draft {
        let (first, count) = if let Self::Tables(all, first) = self { (*first, all.len()) } else { (0, 1) };
        let case = choices.case.unwrap_or(first);
        let of_table = |table: &Table| Draft::of_table(table, choices);
        let draft = match self {
            _ if case >= count => return Draft::no_such_case(case, count),
            Self::Native(draft) => Ok(draft.with_choices(choices)),
            Self::Tables(tables, _) => tables[case].as_ref().map_err(Clone::clone).and_then(of_table),
            Self::Picture(picture) => picture.table(choices.rows).and_then(|table| of_table(&table)),
        };
        let mut draft = draft.unwrap_or_else(Draft::of_error);
        draft.count_cases(count, case, choices.case.is_some());
        if choices.rows.is_some() && !matches!(self, Self::Picture(_)) {
            draft.notices.push(Remark::UnusedRowCount.notice());
        }
        if choices.has_border_goals {
            draft.goals.extend(draft.grid.exits(&draft.starts));
        }
        // There is no need to offer a rule that has been chosen already.
        draft.notices.retain(|notice| match notice.remedy {
            Some(Remedy::Diagonals(_)) => choices.diagonals.is_none(),
            Some(Remedy::Breaks(_)) => choices.breaks.is_none(),
            _ => true,
        });
        draft.rules = choices.applied_to(draft.rules);
        if draft.rules.regions {
            draft.disregard_ends();
        }
        draft
    }

    /// For a draft that has no path: gives a notice if taking the other digit as the wall would give it one.
    pub(crate) fn try_other_wall(&self, draft: &Draft, choices: &Choices, rules: Rules) -> Option<Notice> {
        let digit = u8::from(draft.guessed_wall?.0 == '0');
        let mut choices = choices.clone();
        choices.legend.set(&digit.to_string(), Role::Wall);
        let Ok(mut maze) = self.interpret(&choices).maze() else { return None };
        maze.rules = rules;
        let has_path = Algorithm::BFS.try_solve(&maze).is_ok_and(|record| record.goal().is_some());
        progress::checkpoint();
        has_path.then(|| Remark::OtherWallHasPath { digit }.with(Remedy::Wall))
    }
}
