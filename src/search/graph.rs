//! What a search needs to know of whatever it searches, and a maze seen that way.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;

use crate::maze::{Cell, Maze, Move, Size};

pub(super) trait Graph {
    type State: Copy + PartialEq;

    fn starts(&self) -> impl Iterator<Item = Self::State>;
    fn is_goal(&self, state: Self::State) -> bool;
    /// The states one move away, in the order they are tried.
    fn neighbours(&self, state: Self::State) -> impl Iterator<Item = Self::State>;
    /// How many states there are.
    fn count(&self) -> usize;
    /// A number below the count, which is different for each state.
    fn number(&self, state: Self::State) -> usize;
}

/// A set of states.
pub(super) struct Marks<'a, G> {
    graph: &'a G,
    is_marked: FixedBitSet,
}

impl<'a, G: Graph> Marks<'a, G> {
    pub(super) fn new(graph: &'a G) -> Self {
        Self { graph, is_marked: FixedBitSet::with_capacity(graph.count()) }
    }

    pub(super) fn contains(&self, state: G::State) -> bool {
        self.is_marked[self.graph.number(state)]
    }

    /// Returns whether the state was not yet in the set.
    pub(super) fn insert(&mut self, state: G::State) -> bool {
        !self.is_marked.put(self.graph.number(state))
    }

    pub(super) fn remove(&mut self, state: G::State) {
        self.is_marked.remove(self.graph.number(state));
    }
}

/// A cell, and how many walls were broken on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State {
    row: u16,
    col: u16,
    pub(super) broken: u32,
}

impl State {
    #[inline]
    pub(super) fn new(cell: Cell, broken: u32) -> Self {
        Self { row: cell.row as u16, col: cell.col as u16, broken }
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

pub(super) struct MazeGraph<'a> {
    pub(super) maze: &'a Maze,
    /// The states of one cell share a number, and so a mark. This copies a common mistake.
    pub(super) has_one_table_of_marks: bool,
    moves: Vec<Move>,
    /// One bit for each cell, at its [`cell_number`].
    is_goal: FixedBitSet,
    is_wall: FixedBitSet,
    /// The starts and goals that lie on walls. A search can neither leave them nor break into them.
    walled_ends: HashSet<Cell>,
}

impl<'a> MazeGraph<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let size = maze.size();
        let [mut is_goal, mut is_wall] = [(); 2].map(|()| FixedBitSet::with_capacity(size.area()));
        is_goal.extend(maze.goals().iter().map(|&goal| cell_number(size, goal)));
        for (row, tiles) in maze.grid().rows().iter().enumerate() {
            for (col, tile) in tiles.iter().enumerate() {
                is_wall.set(cell_number(size, Cell::new(row, col)), tile.is_wall());
            }
        }
        Self {
            maze,
            has_one_table_of_marks: false,
            moves: maze.rules.moves(),
            is_goal,
            is_wall,
            walled_ends: maze.walled_ends().map(|(_, cell)| cell).collect(),
        }
    }

    #[inline]
    fn is_wall(&self, cell: Cell) -> bool {
        self.is_wall[cell_number(self.maze.size(), cell)]
    }

    #[cold]
    fn is_walled_end(&self, cell: Cell) -> bool {
        self.walled_ends.contains(&cell)
    }

    /// Every state in which a search ends.
    pub(super) fn goals(&self) -> impl Iterator<Item = State> {
        let open = self.maze.goals().iter().filter(|&&goal| self.maze.is_open(goal));
        open.flat_map(|&goal| (0..=self.maze.rules.breaks).map(move |broken| State::new(goal, broken)))
    }

    /// The states from which one move leads to this one.
    #[inline]
    pub(super) fn sources(&self, state: State) -> impl Iterator<Item = State> {
        let broken = state.broken.checked_sub(u32::from(self.is_wall(state.cell())));
        self.moves.iter().filter_map(move |way| {
            let (cell, broken) = (self.maze.landing(state.cell(), way.reversed()).ok()?, broken?);
            let can_stand = !self.is_wall(cell) || (broken > 0 && !self.is_walled_end(cell));
            can_stand.then_some(State::new(cell, broken))
        })
    }
}

impl Graph for MazeGraph<'_> {
    type State = State;

    fn starts(&self) -> impl Iterator<Item = State> {
        self.maze.open_starts().map(|start| State::new(start, 0))
    }

    #[inline]
    fn is_goal(&self, state: State) -> bool {
        self.is_goal[cell_number(self.maze.size(), state.cell())]
    }

    #[inline]
    fn neighbours(&self, state: State) -> impl Iterator<Item = State> {
        self.moves.iter().filter_map(move |&way| {
            let cell = self.maze.landing(state.cell(), way).ok()?;
            if !self.is_wall(cell) {
                return Some(State::new(cell, state.broken));
            }
            let may_break = state.broken < self.maze.rules.breaks && !self.is_walled_end(cell);
            may_break.then_some(State::new(cell, state.broken + 1))
        })
    }

    fn count(&self) -> usize {
        state_count(self.maze)
    }

    #[inline]
    fn number(&self, state: State) -> usize {
        let layer = if self.has_one_table_of_marks { 0 } else { state.broken as usize };
        layer * self.maze.size().area() + cell_number(self.maze.size(), state.cell())
    }
}

/// Counts the cells in bands of a few rows, and within a band column by column. So neighbours have numbers that are
/// close, and a search of a large maze finds more of its tables in the processor's cache than if it counted row by row.
#[inline]
fn cell_number(size: Size, cell: Cell) -> usize {
    const BAND_HEIGHT: usize = 16;
    let top = cell.row - cell.row % BAND_HEIGHT;
    let height = BAND_HEIGHT.min(size.rows() - top);
    top * size.cols() + cell.col * height + (cell.row - top)
}

pub(super) fn state_count(maze: &Maze) -> usize {
    maze.size().area().saturating_mul((maze.rules.breaks as usize).saturating_add(1))
}
