//! A maze: its grid, its rules and its ends, which are its starts and its goals.

mod cell;
mod editing;
mod grid;
mod kept_view;
mod moves;
mod orientation;
mod piece;
mod rectangle;
mod reshape;
mod rules;
pub(crate) mod shapes;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

pub use cell::Cell;
pub(crate) use cell::{MAX_SIDE, Size};
pub(crate) use editing::{Background, MazeWithoutGrid};
pub(crate) use grid::{Grid, Row, Tile};
pub(crate) use kept_view::{KeptSearch, KeptView, LONGEST_CAPTION, Shown};
pub use moves::Neighbours;
pub(crate) use moves::{Move, Obstacle, directions};
pub(crate) use orientation::{Mirror, Orientation, Turn};
pub(crate) use piece::Piece;
pub(crate) use rectangle::{Offset, Rectangle, Spot};
pub(crate) use reshape::{Anchor, Axis, Side};
pub(crate) use rules::Direction;
pub use rules::{Diagonals, Order, Rules};

use crate::words::{messages, names};

/// Which end of a path a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

names!(End { Start = "start", Goal = "goal" });

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum MazeError {
        TooLarge { rows: usize, cols: usize, limit: usize } = "maze-too-large",
        NoCells = "maze-no-cells",
        NoStart = "maze-no-start",
        Outside { end: End, cell: Cell, size: Size } = "maze-end-outside",
        OnWall { end: End, cell: Cell } = "maze-end-on-wall",
    }
}

/// What a file says about a maze besides how it is laid out and solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    pub(crate) name: Option<String>,
    pub(crate) view: Option<KeptView>,
    /// Keys that this release does not know, each with its value as it was written.
    pub(crate) unknown_keys: BTreeMap<String, String>,
}

/// A grid with one or more starts, its goals and its rules. Cloning is cheap at any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    starts: Arc<[Cell]>,
    goals: Arc<[Cell]>,
    pub(crate) rules: Rules,
    pub(crate) metadata: Arc<Metadata>,
}

impl Maze {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size().rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size().cols()
    }

    /// The first of the starts.
    pub fn start(&self) -> Cell {
        self.starts[0]
    }

    /// There is always at least one. A search begins with all of them, in this order.
    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// A search ends at the first of these that it visits. If there are none, it visits all that it can reach.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// How a search may move.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes how a search may move.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// Whether the cell is inside the maze and not a wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size().contains(cell) && !self.grid[cell].is_wall()
    }

    /// A start or a goal may lie on a wall. A search can then neither leave it nor reach it.
    pub(crate) fn new(grid: Grid, starts: &[Cell], goals: &[Cell]) -> Result<Self, MazeError> {
        let size = grid.size();
        if let Some((end, cell)) = ends(starts, goals).find(|&(_, cell)| !size.contains(cell)) {
            return Err(MazeError::Outside { end, cell, size });
        }
        if starts.is_empty() { Err(MazeError::NoStart) } else { Ok(Self::unchecked(grid, starts, goals)) }
    }

    /// Any wall under the start or a goal becomes floor. They must be inside the grid.
    pub(crate) fn opening_ends(mut grid: Grid, start: Cell, goals: &[Cell]) -> Self {
        goals.iter().chain([&start]).for_each(|&end| grid.open(end));
        Self::unchecked(grid, &[start], goals)
    }

    /// A maze in which every region is to be found. Its start plays no part, and is on a wall if all cells are walls.
    pub(crate) fn of_regions(grid: Grid) -> Self {
        let start = grid.open_cells().next().unwrap_or_default();
        Self { rules: Rules { regions: true, ..Rules::default() }, ..Self::unchecked(grid, &[start], &[]) }
    }

    fn unchecked(grid: Grid, starts: &[Cell], goals: &[Cell]) -> Self {
        let distinct = |cells: &[Cell]| {
            let mut seen = HashSet::new();
            cells.iter().copied().filter(|&cell| seen.insert(cell)).collect()
        };
        Self {
            grid,
            starts: distinct(starts),
            goals: distinct(goals),
            rules: Rules::default(),
            metadata: Arc::default(),
        }
    }

    /// This maze with another grid, which must be of the same size.
    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, ..self.clone() }
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = (End, Cell)> {
        ends(&self.starts, &self.goals)
    }

    /// The ends that play a part, and so are drawn. There are none where every region is to be found.
    pub(crate) fn ends_in_force(&self) -> impl Iterator<Item = (End, Cell)> {
        self.ends().take_while(|_| !self.rules.regions)
    }

    /// Leaves out the goals if they play no part, so that no search ends at one.
    pub(crate) fn without_idle_goals(&self) -> Self {
        if self.rules.regions { Self { goals: Arc::default(), ..self.clone() } } else { self.clone() }
    }

    /// The starts that are not on a wall.
    pub(crate) fn open_starts(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().copied().filter(|&start| self.is_open(start))
    }

    pub(crate) fn walled_ends(&self) -> impl Iterator<Item = (End, Cell)> {
        self.ends_in_force().filter(|&(_, cell)| !self.is_open(cell))
    }

    /// Whether it has no breaks, no list of neighbours and, if its ends play a part, one start and no end on a wall.
    pub(crate) fn has_basic_rules(&self) -> bool {
        (self.starts.len() == 1 || self.rules.regions)
            && self.rules.breaks == 0
            && self.rules.neighbours.is_none()
            && self.walled_ends().next().is_none()
    }

    /// How many walls the rules let a path break, but no more than there are walls. No path needs more, and a search
    /// that had more would break the same walls again and again. If the rules allow any, it is at least one.
    ///
    /// This may read the whole grid.
    pub(crate) fn usable_breaks(&self) -> u32 {
        let walls = self.grid.rows().iter().flat_map(|row| row.iter()).filter(|tile| tile.is_wall());
        let counted = walls.take(self.rules.breaks as usize).count() as u32;
        self.rules.breaks.min(counted.max(1))
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn size(&self) -> Size {
        self.grid.size()
    }
}

fn ends(starts: &[Cell], goals: &[Cell]) -> impl Iterator<Item = (End, Cell)> {
    starts.iter().map(|&start| (End::Start, start)).chain(goals.iter().map(|&goal| (End::Goal, goal)))
}
