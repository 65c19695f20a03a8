//! Bytes to maze, and maze to text.
//!
//! Reading has two stages. [`Source::parse`] finds the form and its symbols; [`Source::interpret`] decides
//! what they mean, and can be run again when a person corrects a guess.

mod ends;
mod error;
mod forms;
pub(crate) mod native;
#[cfg(feature = "gui")]
pub(crate) mod piece;
mod roles;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod writers;

use std::sync::Arc;

pub use error::ReadError;
pub(crate) use error::{Notice, Remedy};
pub(crate) use forms::picture::GRID_HINT_KEY;
use table::Table;

use crate::maze::{Cell, End, Grid, Maze, MazeError, Metadata, Rules, Tile};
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

/// What a person has said about a file. Each choice overrides both the file and the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) walls: Option<Vec<String>>,
    pub(crate) starts: Vec<Cell>,
    /// `Some` of none asks for no goal.
    pub(crate) goals: Option<Vec<Cell>>,
    /// Every open cell of the border that is not a start is a goal, besides any in `goals`.
    pub(crate) has_border_goals: bool,
}

pub(crate) enum Source {
    Native(Draft),
    Foreign(Table),
}

/// A symbol that could be the wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub(crate) symbol: String,
    /// How to name it to a person.
    pub(crate) label: String,
    pub(crate) is_wall: bool,
}

/// One reading of a source. It can be shown even where it is not yet a valid maze.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window reads it"))]
    pub(crate) form: &'static str,
    pub(crate) grid: Grid,
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) allows_walled_ends: bool,
    pub(crate) rules: Rules,
    pub(crate) metadata: Arc<Metadata>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window reads it"))]
    pub(crate) candidates: Vec<Candidate>,
    /// Everything that was guessed or skipped.
    pub(crate) notices: Vec<Notice>,
    /// What a person must settle first.
    pub(crate) question: Option<ReadError>,
    /// Where one of 0 and 1 was guessed to be the wall, the other.
    pub(crate) other_digit: Option<char>,
}

impl Draft {
    fn overridden(&self, choices: &Choices) -> Self {
        let mut draft = self.clone();
        if !choices.starts.is_empty() {
            draft.starts.clone_from(&choices.starts);
        }
        if let Some(goals) = &choices.goals {
            draft.goals.clone_from(goals);
            draft.question = None;
        }
        if let Some(walls) = &choices.walls {
            draft.grid =
                draft.grid.map(|tile| match walls.iter().any(|wall| wall.as_bytes() == [tile.symbol()]) {
                    false if !tile.is_wall() => tile,
                    is_wall => Tile::wall_if(is_wall),
                });
        }
        // Only the file may put an end on a wall.
        let mut chosen = choices.starts.iter().chain(choices.goals.iter().flatten());
        draft.allows_walled_ends &=
            !chosen.any(|&cell| draft.grid.size().contains(cell) && draft.grid[cell].is_wall());
        draft
    }

    pub(crate) fn maze(&self) -> Result<Maze, ReadError> {
        if let Some(question) = &self.question {
            return Err(question.clone());
        }
        let checked = Maze::new(self.grid.clone(), &self.starts, &self.goals).and_then(|maze| {
            let walled = maze.walled_ends().next().filter(|_| !self.allows_walled_ends);
            walled.map_or(Ok(maze), |(end, cell)| Err(MazeError::OnWall { end, cell }))
        });
        let mut maze = checked.map_err(|error| match error {
            MazeError::OnWall { end, .. } | MazeError::Outside { end, .. } => {
                ReadError::from(error).with(if end == End::Start { Remedy::Start } else { Remedy::Goal })
            }
            _ => error.into(),
        })?;
        maze.rules = self.rules;
        maze.metadata = Arc::clone(&self.metadata);
        Ok(maze)
    }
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

    pub(crate) fn interpret(&self, choices: &Choices) -> Draft {
        let mut draft = match self {
            Self::Foreign(table) => roles::interpret(table, choices),
            Self::Native(draft) => draft.overridden(choices),
        };
        if choices.has_border_goals {
            draft.goals.extend(draft.grid.exits(&draft.starts));
        }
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
        let Some(digit) = draft.other_digit else { return Ok(None) };
        let other = Choices { walls: Some(vec![digit.to_string()]), ..choices.clone() };
        let Ok(mut maze) = self.interpret(&other).maze() else { return Ok(None) };
        maze.rules = rules;
        let text = format!("read this way there is no path, but with {digit} as the wall there is one");
        let has_path = Algorithm::BFS.run(&maze, progress).is_ok_and(|record| record.goal().is_some());
        progress.check().map(|()| has_path.then(|| Notice::new(text).with(Remedy::Wall)))
    }
}
