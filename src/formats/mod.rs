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

/// What a person has said about a file. Each choice overrides both the file and the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) walls: Option<Vec<String>>,
    pub(crate) start: Option<Cell>,
    pub(crate) goals: Vec<Cell>,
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
    pub(crate) start: Cell,
    pub(crate) goals: Vec<Cell>,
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
    pub(crate) fn maze(&self) -> Result<Maze, ReadError> {
        if let Some(question) = &self.question {
            return Err(question.clone());
        }
        let mut maze =
            Maze::new(self.grid.clone(), self.start, &self.goals).map_err(|error| match error {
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
        match self {
            Self::Foreign(table) => roles::interpret(table, choices),
            Self::Native(draft) => {
                let mut draft = draft.clone();
                draft.start = choices.start.unwrap_or(draft.start);
                if !choices.goals.is_empty() {
                    draft.goals.clone_from(&choices.goals);
                }
                if let Some(walls) = &choices.walls {
                    draft.grid = draft.grid.map(|tile| {
                        match walls.iter().any(|wall| wall.as_bytes() == [tile.symbol()]) {
                            false if !tile.is_wall() => tile,
                            is_wall => Tile::wall_if(is_wall),
                        }
                    });
                }
                draft
            }
        }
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
        Ok(Algorithm::BFS.run(&maze, progress)?.goal().map(|_| Notice::new(text).with(Remedy::Wall)))
    }
}
