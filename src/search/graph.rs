//! What a search needs to know of whatever it searches, and a maze seen that way.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;

use crate::maze::{Cell, Maze, Move};

pub(super) trait Graph {
    type State: Copy;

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
    /// One bit for each cell, row by row.
    is_goal: FixedBitSet,
    is_wall: FixedBitSet,
    /// The starts and goals that lie on walls. A search can neither leave them nor break into them.
    walled_ends: HashSet<Cell>,
}

impl<'a> MazeGraph<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let [mut is_goal, mut is_wall] = [(); 2].map(|()| FixedBitSet::with_capacity(maze.size().area()));
        is_goal.extend(maze.goals().iter().map(|&goal| maze.size().index(goal)));
        for (index, tile) in maze.grid().rows().iter().flat_map(|row| row.iter()).enumerate() {
            is_wall.set(index, tile.is_wall());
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

    /// Every state in which a search ends.
    pub(super) fn goals(&self) -> impl Iterator<Item = State> {
        let open = self.maze.goals().iter().filter(|&&goal| self.maze.is_open(goal));
        open.flat_map(|&goal| (0..=self.maze.rules.breaks).map(move |broken| State::new(goal, broken)))
    }

    /// The states from which one move leads to this one.
    pub(super) fn sources(&self, state: State) -> impl Iterator<Item = State> {
        self.moves.iter().filter_map(move |way| {
            let broken = state.broken.checked_sub(u32::from(!self.maze.is_open(state.cell())))?;
            let cell = self.maze.landing(state.cell(), way.reversed()).ok()?;
            let can_stand = self.maze.is_open(cell) || (broken > 0 && !self.walled_ends.contains(&cell));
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
        self.is_goal[self.maze.size().index(state.cell())]
    }

    #[inline]
    fn neighbours(&self, state: State) -> impl Iterator<Item = State> {
        self.moves.iter().filter_map(move |&way| {
            let cell = self.maze.landing(state.cell(), way).ok()?;
            if !self.is_wall[self.maze.size().index(cell)] {
                return Some(State::new(cell, state.broken));
            }
            let may_break = state.broken < self.maze.rules.breaks && !self.walled_ends.contains(&cell);
            may_break.then_some(State::new(cell, state.broken + 1))
        })
    }

    fn count(&self) -> usize {
        state_count(self.maze)
    }

    #[inline]
    fn number(&self, state: State) -> usize {
        let layer = if self.has_one_table_of_marks { 0 } else { state.broken as usize };
        layer * self.maze.size().area() + self.maze.size().index(state.cell())
    }
}

pub(super) fn state_count(maze: &Maze) -> usize {
    maze.size().area().saturating_mul((maze.rules.breaks as usize).saturating_add(1))
}
