//! Bytes to maze, and maze to text.
//!
//! Reading has three stages, with no way back. [`Source::parse`] tries the exact forms, and then finds tables by their
//! shape. [`Source::interpret`] gives the symbols their roles, and can be run again when a person corrects a guess.

mod draft;
mod ends;
mod error;
mod forms;
mod legend;
pub(crate) mod native;
#[cfg(feature = "gui")]
pub(crate) mod piece;
mod roles;
mod stages;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod writers;

pub(crate) use draft::{Choices, Draft, SymbolUse};
use ends::{Ends, Placing};
pub use error::ReadError;
pub(crate) use error::{Notice, Remedy};
pub(crate) use forms::picture::GRID_HINT_KEY;
use forms::picture::Picture;
pub(crate) use legend::Legend;
use roles::Roles;
pub(crate) use table::Role;
use table::Table;

use crate::maze::{Cell, Grid, Maze, Rules, Tile};
use crate::progress::{Cancelled, Progress};
use crate::search::Algorithm;

pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

/// Reads a maze in any form that `mazelab solve` reads, making the same guesses without reporting them.
///
/// # Errors
/// Where the bytes hold no maze, are past a limit, or cannot be read without asking.
pub fn read_maze(bytes: &[u8]) -> Result<Maze, ReadError> {
    Source::parse(bytes, &Progress::default())?.interpret(&Choices::default()).maze()
}

impl Maze {
    /// A maze from rows as in the maze file: `#` for wall, `.` for floor and `2` to `9` for terrain. An end may lie
    /// on a wall, and can then be neither left nor reached.
    ///
    /// # Errors
    /// Where the rows are ragged or have another symbol, there is no start, or an end is outside.
    pub fn from_rows(rows: &[impl AsRef<str>], starts: &[Cell], goals: &[Cell]) -> Result<Self, ReadError> {
        let rows: Vec<&[u8]> = rows.iter().map(|row| row.as_ref().as_bytes()).collect();
        Ok(Self::new(native::grid_of(&rows)?, starts, goals)?)
    }
}

/// A file after the first two stages.
pub(crate) enum Source {
    Native(Box<Draft>),
    /// One for each maze in it, and which to take unless another is chosen.
    Tables(Vec<Result<Table, ReadError>>, usize),
    Picture(Picture),
}

impl Source {
    pub(crate) fn parse(bytes: &[u8], progress: &Progress) -> Result<Self, ReadError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ReadError::file_too_large());
        }
        forms::recognise(bytes, progress)
    }

    #[cfg(any(test, feature = "gui"))]
    pub(crate) fn is_native(&self) -> bool {
        matches!(self, Self::Native(_))
    }

    /// Which maze is read, counted from zero, and of how many.
    pub(crate) fn case(&self, choices: &Choices) -> (usize, usize) {
        let (usual, count) =
            if let Self::Tables(tables, usual) = self { (*usual, tables.len()) } else { (0, 1) };
        (choices.case.unwrap_or(usual), count)
    }

    pub(crate) fn interpret(&self, choices: &Choices) -> Draft {
        let (case, count) = self.case(choices);
        let mut draft = match self {
            _ if case >= count => return Draft::without_case(case, count),
            Self::Native(draft) => draft.overridden(choices),
            Self::Tables(tables, _) => tables[case]
                .as_ref()
                .map_or_else(|error| Draft::asking(error.clone()), |table| draft(table, choices)),
            Self::Picture(picture) => {
                picture.table(choices.rows).map_or_else(Draft::asking, |table| draft(&table, choices))
            }
        };
        draft.cases = count;
        if count > 1 {
            draft.notices.insert(0, Notice::of_cases(case, count));
        }
        if choices.rows.is_some() && !matches!(self, Self::Picture(_)) {
            draft.notices.push(Notice::new("it is not a picture, so the number of rows was not used"));
        }
        if choices.has_border_goals {
            draft.goals.extend(draft.grid.exits(&draft.starts));
        }
        draft.notices.retain(|notice| !choices.answers(notice));
        draft.rules = choices.applied_to(draft.rules);
        draft
    }

    /// For a draft that has no path: says so if taking the other digit as wall would give one.
    pub(crate) fn doubt(
        &self,
        draft: &Draft,
        choices: &Choices,
        rules: Rules,
        progress: &Progress,
    ) -> Result<Option<Notice>, Cancelled> {
        let Some(wall) = draft.guessed_wall else { return Ok(None) };
        let other = if wall == '0' { "1" } else { "0" };
        let mut choices = choices.clone();
        choices.legend.set(other, Role::Wall);
        let Ok(mut maze) = self.interpret(&choices).maze() else { return Ok(None) };
        maze.rules = rules;
        let text = format!("read this way there is no path, but with {other} as the wall there is one");
        let has_path = Algorithm::BFS.run(&maze, progress).is_ok_and(|record| record.goal().is_some());
        progress.check().map(|()| has_path.then(|| Notice::new(text).with(Remedy::Wall)))
    }
}

/// The third stage.
fn draft(table: &Table, choices: &Choices) -> Draft {
    let placings = Placing::all(table);
    let placed: Vec<Vec<Cell>> = placings.iter().filter_map(|placing| placing.both_ends(choices)).collect();
    let roles = Roles::new(table, choices, &placed);
    let tiles: [Tile; 256] = std::array::from_fn(|symbol| roles.tile(symbol as u8));
    let rows = table.rows().map(|row| row.iter().map(|&symbol| tiles[usize::from(symbol)]).collect());
    let grid = match Grid::of_rows(rows.collect()) {
        Ok(grid) => grid,
        Err(error) => return Draft::asking(error.into()),
    };
    let ends = Ends::find(table, &grid, &roles, placings, choices);
    let used = |symbol| SymbolUse {
        text: table.alphabet.text(symbol),
        label: table.alphabet.label(symbol),
        count: table.count(symbol),
        role: roles.of(symbol),
    };
    let mut symbols: Vec<SymbolUse> = table.symbols().map(used).collect();
    symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
    Draft {
        symbols,
        unread: table.unread.clone(),
        notices: [table.notices.clone(), roles.notices, ends.notices].concat(),
        question: roles.question.or(ends.question),
        guessed_wall: roles.guessed_wall.map(char::from),
        ..Draft::new(table.form, grid, ends.starts, ends.goals)
    }
}
