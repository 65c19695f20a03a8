//! What a problem asks, and the right answer to it before that is spelled.

use serde::Deserialize;

use super::{Input, Problem};
use crate::maze::Cell;
use crate::search::{Algorithm, Record, SolveError, fewest_walls};
use crate::words::names;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Question {
    /// Whether there is a path to the goal, how long the shortest is, or which cells it has.
    Path,
    /// How many moves it takes until every open cell has been reached.
    Farthest,
    /// How far each cell is from the nearest start.
    Distances,
    Regions,
    /// How many walls a path to the goal must break.
    FewestWalls,
    /// Only a reference solution knows.
    #[default]
    #[serde(skip)]
    Unknown,
}

names!(Question {
    Path = "path",
    Farthest = "farthest",
    Distances = "distances",
    Regions = "regions",
    FewestWalls = "fewest-walls",
    Unknown = "unknown",
});

/// What an answer is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solved {
    /// The goal cannot be reached or, where the farthest cell is asked for, some open cell cannot.
    NoPath,
    Path(Vec<Cell>),
    /// A number of moves, or of walls. A model of a wrong program may count below zero.
    Count(isize),
    /// The size of each region, in the order that they were found.
    Regions(Vec<usize>),
    /// Row by row. A wall has 0, and a cell that cannot be reached has -1.
    Distances(Vec<Vec<i32>>),
    Unknown,
}

impl Solved {
    /// The number of moves or of walls, where the answer is made from one.
    pub(crate) fn count(&self) -> Option<isize> {
        match self {
            Self::Path(cells) => Some(cells.len() as isize - 1),
            Self::Count(count) => Some(*count),
            _ => None,
        }
    }
}

impl Problem {
    pub(crate) fn solve(&self, input: &Input) -> Result<Solved, SolveError> {
        Ok(match (self.question, input.maze()) {
            (Question::Unknown, _) => Solved::Unknown,
            (_, None) => self.solved_with(input, &vec![-1; input.size().area()]),
            (Question::FewestWalls, Some(maze)) => {
                fewest_walls(maze).map_or(Solved::NoPath, |walls| Solved::Count(walls as isize))
            }
            (_, Some(maze)) => {
                let mut maze = maze.clone();
                // This many breaks open a straight path, so more would only make more work.
                maze.rules.breaks = maze.rules.breaks.min((maze.rows() + maze.cols()) as u32);
                self.solved_by(input, &Algorithm::BFS.try_solve(&maze)?)
            }
        })
    }

    /// A maze that is too large to search is not known to have no path.
    pub(crate) fn has_no_path(&self, input: &Input) -> bool {
        self.solve(input).is_ok_and(|solved| solved == Solved::NoPath)
    }

    /// What a program finds if it searches the input's maze as the record does.
    pub(crate) fn solved_by(&self, input: &Input, record: &Record) -> Solved {
        match self.question {
            Question::Path => record.path().map_or(Solved::NoPath, Solved::Path),
            Question::FewestWalls => record.path().map_or(Solved::NoPath, |path| {
                Solved::Count(path.iter().filter(|&&cell| input.grid()[cell].is_wall()).count() as isize)
            }),
            Question::Farthest | Question::Distances => self.solved_with(input, &record.distances()),
            Question::Regions => Solved::Regions(record.region_sizes()),
            Question::Unknown => Solved::Unknown,
        }
    }

    /// `distances` are in reading order, with -1 for a cell that was not reached.
    pub(crate) fn solved_with(&self, input: &Input, distances: &[i32]) -> Solved {
        let rows = std::iter::zip(input.grid().rows(), distances.chunks(input.size().cols()));
        let rows = rows.map(|(tiles, row)| {
            std::iter::zip(tiles.iter(), row)
                .map(|(tile, &distance)| if tile.is_wall() { distance.max(0) } else { distance })
        });
        if self.question == Question::Distances {
            return Solved::Distances(rows.map(Iterator::collect).collect());
        }
        let farthest = rows
            .flatten()
            .try_fold(0, |farthest, distance| (distance >= 0).then_some(distance.max(farthest)));
        farthest.map_or(Solved::NoPath, |moves| Solved::Count(moves as isize))
    }
}
