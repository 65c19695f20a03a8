//! What a search leaves behind, and what can be read from it about any cell at any step.
//!
//! Steps count from 1. "At step t" means after t cells have been visited, so at step 0 only the start waits.

use std::fmt;

use super::board::{Board, Place};
use super::{Cost, PathLength};
use crate::maze::{Cell, Direction, Maze};

/// The whole course of one search, in 9 bytes a cell for DFS and BFS.
pub struct Record {
    pub(super) maze: Maze,
    /// When each cell was visited, and by which move. A cell is added when that neighbour is visited.
    pub(super) board: Board,

    /// The visited cells, then those left waiting in the order they would have been taken.
    pub(super) order: Vec<Place>,
    pub(super) steps: usize,
    pub(super) peak: usize,
    pub(super) found: bool,
    pub(super) log: Log,
}

/// How cells came to be waiting.
pub(super) enum Log {
    MarkedWhenAdded,
    /// Recursion: no cell waits.
    EnteredAtOnce,
    AddedAnew {
        /// By place, a bit for each direction that the cell was ever added by.
        offers: Vec<u8>,
        /// In the order they left the heap.
        replaced: Vec<Replaced>,
    },
}

/// A heap entry that a cheaper one replaced.
pub(super) struct Replaced {
    pub(super) place: Place,
    /// It was waiting at steps `added..until`.
    pub(super) added: u32,
    pub(super) until: u32,
    /// It ranks just before this entry of `Record::order`.
    pub(super) position: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unseen,
    Waiting,
    Visited { step: usize },
}

impl Record {
    /// How many cells were visited, the start and the goal included. This is also the number of steps.
    pub fn visited(&self) -> usize {
        self.steps
    }

    /// The most cells waiting after any step, and at least 1. For `dfs-recursive`, the deepest call stack.
    pub fn peak_frontier(&self) -> usize {
        self.peak
    }

    /// The cells from the start to the goal that was reached, or `None` where there is no path.
    pub fn path(&self) -> Option<Vec<Cell>> {
        let mut path: Vec<Cell> = self.board.lineage(self.goal()?).collect();
        path.reverse();
        Some(path)
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(crate) fn goal(&self) -> Option<Cell> {
        self.found.then(|| self.board.cell(self.order[self.steps - 1]))
    }

    pub(crate) fn visit_order(&self) -> impl Iterator<Item = Cell> {
        self.order[..self.steps].iter().map(|&place| self.board.cell(place))
    }

    /// The cell visited at this step, if there is such a step.
    pub(crate) fn visited_cell(&self, step: usize) -> Option<Cell> {
        (1..=self.steps).contains(&step).then(|| self.board.cell(self.order[step - 1]))
    }

    pub(crate) fn visit_step(&self, cell: Cell) -> Option<usize> {
        Some(self.board.visit_step(self.board.place(cell))).filter(|&step| step > 0)
    }

    /// The visit step of each of these cells; 0 for never.
    pub(crate) fn visit_steps_in_row(&self, row: usize, cols: std::ops::Range<usize>) -> Vec<u32> {
        self.board.visit_steps_in_row(row, cols)
    }

    /// The step at which the cell was first added.
    pub(crate) fn discovery_step(&self, cell: Cell) -> Option<usize> {
        self.discovered_at(self.board.place(cell))
    }

    #[inline]
    pub(crate) fn state(&self, cell: Cell, step: usize) -> State {
        let place = self.board.place(cell);
        match self.board.visit_step(place) {
            visit if (1..=step).contains(&visit) => State::Visited { step: visit },
            _ if self.discovered_at(place).is_some_and(|added| added <= step) => State::Waiting,
            _ => State::Unseen,
        }
    }

    /// The neighbour that the cell had been reached from, as things stood at `step`.
    pub(crate) fn parent(&self, cell: Cell, step: usize) -> Option<Cell> {
        let place = self.board.place(cell);
        if self.discovered_at(place)? > step {
            return None;
        }
        let (_, parent) = self.offers(place).filter(|&(offered, _)| offered <= step).max()?;
        Some(self.board.cell(parent))
    }

    /// The cell, its parent at `step`, and so on back to the start.
    pub(crate) fn route_back(&self, cell: Cell, step: usize) -> impl Iterator<Item = Cell> {
        // A parent has been visited, and a visited cell's own parent never changes.
        std::iter::once(cell)
            .chain(self.parent(cell, step).into_iter().flat_map(|parent| self.board.lineage(parent)))
    }

    /// The length of the route to a visited cell.
    pub(crate) fn length_to(&self, cell: Cell) -> PathLength {
        let moves = self.route_back(cell, self.steps).filter_map(|cell| {
            Some(Cost::of_move(self.board.reached_by(self.board.place(cell))?, self.maze.grid()[cell]))
        });
        moves.fold(PathLength::default(), |sum, cost| PathLength {
            moves: sum.moves + 1,
            cost: sum.cost + cost,
        })
    }

    /// The cells that this step added, in the order it added them. Recursion adds the one it enters next.
    pub(crate) fn added_by(&self, step: usize) -> Vec<Cell> {
        let Some(cell) = self.visited_cell(step) else { return Vec::new() };
        if matches!(self.log, Log::EnteredAtOnce) {
            let next = self.visited_cell(step + 1);
            return next.filter(|&next| self.parent(next, step + 1) == Some(cell)).into_iter().collect();
        }
        let place = self.board.place(cell);
        let added = self.maze.rules.directions().filter_map(|direction| {
            let near = self.board.beside(place, direction);
            (self.offer_bits(near) >> direction as u8 & 1 == 1).then(|| self.board.cell(near))
        });
        added.collect()
    }

    #[inline]
    pub(super) fn discovered_at(&self, place: Place) -> Option<usize> {
        match self.log {
            Log::EnteredAtOnce => Some(self.board.visit_step(place)).filter(|&step| step > 0),
            _ if place == self.board.start => Some(0),
            Log::MarkedWhenAdded => self.board.is_marked(place).then(|| self.last_added_at(place)),
            Log::AddedAnew { .. } => self.offers(place).map(|(step, _)| step).min(),
        }
    }

    /// The step that visited the cell's final parent; 0 for the start.
    #[inline]
    pub(super) fn last_added_at(&self, place: Place) -> usize {
        self.board.parent(place).map_or(0, |parent| self.board.visit_step(parent))
    }

    fn offer_bits(&self, place: Place) -> u8 {
        match &self.log {
            Log::AddedAnew { offers, .. } => offers.get(place as usize).copied().unwrap_or(0),
            _ => self.board.reached_by(place).map_or(0, |direction| 1 << direction as u8),
        }
    }

    /// Each neighbour that added the cell, after the step at which it was visited.
    fn offers(&self, place: Place) -> impl Iterator<Item = (usize, Place)> {
        let mut bits = self.offer_bits(place);
        std::iter::from_fn(move || {
            let parent = self.board.behind(place, *Direction::ALL.get(bits.trailing_zeros() as usize)?);
            bits &= bits - 1;
            Some((self.board.visit_step(parent), parent))
        })
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("goal", &self.goal())
            .field("visited", &self.steps)
            .finish_non_exhaustive()
    }
}
