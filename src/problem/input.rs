//! One case of a problem.

use std::sync::Arc;

use super::{Field, Goal, Problem, Question, Start};
use crate::maze::{Cell, Grid, Maze, Rules, Size};
use crate::search::fewest_walls;

/// For each cell in reading order, the index of its symbol in [`Problem::other_symbols`], if it has one of those.
/// The list is empty where the problem has no such symbols.
pub(crate) type OtherSymbols = Vec<Option<u8>>;

/// What an input is made from. The ends must be inside the grid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parts {
    pub(crate) grid: Grid,
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) breaks: u32,
    pub(crate) others: OtherSymbols,
}

/// What a program is given for one case. It differs from a [`Maze`] in that it may have no start, and may have symbols
/// whose meaning is not known. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    grid: Grid,
    pub(super) maze: Option<Maze>,
    /// Without this, the start of `maze` is only there because every maze has one.
    has_start: bool,
    others: Arc<OtherSymbols>,
}

impl Input {
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn size(&self) -> Size {
        self.grid.size()
    }

    pub(crate) fn longest_side(&self) -> usize {
        self.size().rows().max(self.size().cols())
    }

    /// The maze on which a search can be played. There is none where a search has nowhere to start.
    pub(crate) fn maze(&self) -> Option<&Maze> {
        self.maze.as_ref()
    }

    /// The maze, if it says all that the input does. Any other input can be kept only as the judge's own text.
    pub(crate) fn whole_maze(&self) -> Option<&Maze> {
        self.maze().filter(|maze| self.has_start || maze.rules.regions)
    }

    pub(crate) fn starts(&self) -> &[Cell] {
        self.maze().filter(|_| self.has_start).map_or(&[], Maze::starts)
    }

    pub(crate) fn goals(&self) -> &[Cell] {
        self.maze().map_or(&[], Maze::goals)
    }

    pub(crate) fn breaks(&self) -> u32 {
        self.maze().map_or(0, |maze| maze.rules.breaks)
    }

    pub(crate) fn others(&self) -> &[Option<u8>] {
        &self.others
    }

    pub(crate) fn other_symbol_at(&self, cell: Cell) -> Option<usize> {
        self.others.get(self.size().index(cell)).copied().flatten().map(usize::from)
    }

    pub(crate) fn has_end_on_wall(&self) -> bool {
        self.starts().iter().chain(self.goals()).any(|&end| self.grid[end].is_wall())
    }

    pub(crate) fn parts(&self) -> Parts {
        Parts {
            grid: self.grid.clone(),
            starts: self.starts().to_vec(),
            goals: self.goals().to_vec(),
            breaks: self.breaks(),
            others: self.others.to_vec(),
        }
    }
}

impl Problem {
    /// The ends and the breaks of the parts are used only where the problem does not fix them itself.
    pub(crate) fn input(&self, Parts { grid, starts, goals, breaks, others }: Parts) -> Input {
        let starts = match self.start {
            Start::Corner => vec![Cell::new(0, 0)],
            Start::None => Vec::new(),
            Start::One | Start::Several | Start::Any => starts,
        };
        let goals = match self.goal {
            Goal::Corner => vec![grid.size().last()],
            Goal::One => goals,
            Goal::Border => grid.exits(&starts),
            Goal::None => Vec::new(),
        };
        let mut maze = match self.question {
            Question::Regions => Some(Maze::of_regions(grid.clone())),
            Question::Unknown => {
                Maze::new(grid.clone(), self.likely_start(&grid, &others).as_slice(), &[]).ok()
            }
            _ => Maze::new(grid.clone(), &starts, &goals).ok(),
        };
        if let Some(maze) = &mut maze {
            let breaks = if self.gives(Field::Breaks) { breaks } else { self.breaks };
            maze.rules =
                Rules { diagonals: self.diagonals, neighbours: self.neighbours, breaks, ..maze.rules };
            if self.question == Question::FewestWalls {
                // With just this many breaks, a search of the maze shows a path that gives the answer.
                maze.rules.breaks = fewest_walls(maze).unwrap_or(0);
            }
        }
        Input { grid, maze, has_start: !starts.is_empty(), others: Arc::new(others) }
    }

    /// A symbol that every maze has once is likely to be the start.
    fn likely_start(&self, grid: &Grid, others: &[Option<u8>]) -> Option<Cell> {
        let unique = self.other_symbols().iter().position(|symbol| symbol.is_unique);
        let marked = others.iter().position(|other| other.is_some() && other.map(usize::from) == unique);
        marked.map(|index| grid.size().cell(index)).or_else(|| grid.open_cells().next())
    }
}
