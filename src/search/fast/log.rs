//! The board, as a search left it, read as a [`Log`].

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::board::{Board, Place};
use super::not_visited::{NotVisited, Sorted};
use super::steps::Steps;
use crate::maze::{Cell, Direction};

use crate::search::record::{ByCell, Entry, Log, Regions, Replaced, Tally, Visit};
use crate::search::trace::Finish;

pub(super) struct FastLog {
    /// It knows by which move each cell was reached. A cell is added when that neighbour is visited.
    board: Board,
    /// The cells in the order they were taken, and then those left waiting, unless `adding` holds those.
    order: Vec<Place>,
    /// How many of those were visited.
    visited: usize,
    /// It is made when it is first needed. Finding only the path does not need it.
    steps: OnceLock<Steps>,
    adding: Adding,
    /// Each start is then added by the step that takes it, and not before the first step.
    has_regions: bool,
}

/// How cells came to be waiting.
pub(super) enum Adding {
    Once,
    /// Recursion enters a cell at once.
    Never,
    /// A cheaper route adds a waiting cell again.
    Again(NotVisited),
}

impl FastLog {
    pub(super) fn new(board: Board, order: Vec<Place>, visited: usize, adding: Adding) -> Self {
        Self { board, order, visited, steps: OnceLock::new(), adding, has_regions: false }
    }

    /// Takes each start for the beginning of a region.
    pub(super) fn divide_into_regions(&mut self) -> Regions {
        self.has_regions = true;
        Regions::new(self.order[..self.visited].iter().map(|&place| self.board.is_start(place)))
    }

    /// The last step must have taken a goal.
    pub(super) fn finish(&self) -> Finish<Cell> {
        let visits = &self.order[..self.visited];
        let goal = visits[self.visited - 1];
        let parent =
            self.board.parent(goal).and_then(|parent| visits.iter().rposition(|&place| place == parent));
        Finish { front: parent.map_or(0, |rank| rank + 1), middle: self.board.cell(goal), back: 0 }
    }

    #[inline]
    fn steps(&self) -> &Steps {
        self.steps.get_or_init(|| Steps::new(&self.board, &self.order[..self.visited]))
    }

    #[inline]
    fn not_visited(&self) -> Option<&Sorted> {
        let Adding::Again(entries) = &self.adding else { return None };
        Some(entries.sorted(&self.board, self.order.len(), |place| self.steps().of(place)))
    }

    /// The cells left waiting that are not in `order`.
    fn still_in_heap(&self) -> &[Place] {
        self.not_visited().map_or(&[], |entries| &entries.waiting)
    }

    #[inline]
    fn place_of_rank(&self, rank: usize) -> Place {
        self.order.get(rank).copied().unwrap_or_else(|| self.still_in_heap()[rank - self.order.len()])
    }

    fn entry_at(&self, place: Place, parent: usize) -> Entry {
        Entry { cell: self.board.cell(place), broken: 0, parent, is_backward: false }
    }

    /// The step that visited the cell's final parent; 0 for the start.
    #[inline(always)]
    fn last_parent(&self, place: Place) -> usize {
        self.board.parent(place).map_or(0, |parent| self.steps().of(parent))
    }

    #[inline]
    fn discovered_at(&self, place: Place) -> Option<usize> {
        match self.adding {
            Adding::Never => Some(self.steps().of(place)).filter(|&step| step > 0),
            _ if self.board.is_start(place) => {
                Some(if self.has_regions { self.steps().of(place) } else { 0 })
            }
            Adding::Once => self.board.is_marked(place).then(|| self.last_parent(place)),
            Adding::Again(_) => self.adding_steps(place).min(),
        }
    }

    fn adding_directions(&self, place: Place) -> u8 {
        let last = self.board.reached_by(place).map_or(0, |direction| 1 << direction as u8);
        last | self.not_visited().map_or(0, |entries| entries.replaced_directions[place as usize])
    }

    /// The steps that added the cell.
    fn adding_steps(&self, place: Place) -> impl Iterator<Item = usize> {
        let mut bits = self.adding_directions(place);
        std::iter::from_fn(move || {
            let parent = self.board.behind(place, *Direction::ALL.get(bits.trailing_zeros() as usize)?);
            bits &= bits - 1;
            Some(self.steps().of(parent))
        })
    }

    fn cells_back(&self, step: usize) -> Option<impl Iterator<Item = Cell>> {
        Some(self.board.route_back(self.board.cell(self.order[step.checked_sub(1)?])))
    }
}

impl Log for FastLog {
    fn len(&self) -> usize {
        self.order.len() + self.still_in_heap().len()
    }

    fn entry(&self, rank: usize) -> Entry {
        let place = self.place_of_rank(rank);
        self.entry_at(place, self.last_parent(place))
    }

    fn cell(&self, rank: usize) -> Cell {
        self.board.cell(self.place_of_rank(rank))
    }

    fn visit(&self, _: usize) -> Visit {
        Visit::First
    }

    fn replaced(&self) -> &[Replaced] {
        self.not_visited().map_or(&[], |entries| &entries.replaced)
    }

    fn replaced_entry(&self, replaced: &Replaced) -> Entry {
        self.entry_at(replaced.id, replaced.added as usize)
    }

    fn added_by(&self, step: usize) -> Vec<Entry> {
        let Some(rank) = step.checked_sub(1) else {
            return Vec::from_iter((!self.has_regions).then(|| self.entry(0)));
        };
        let added = self.board.directions().filter_map(|direction| {
            let near = self.board.beside(self.order[rank], direction);
            (self.adding_directions(near) >> direction as u8 & 1 == 1).then(|| self.entry_at(near, step))
        });
        added.collect()
    }

    fn route_back(&self, step: usize) -> Box<dyn Iterator<Item = Cell> + '_> {
        Box::new(self.cells_back(step).into_iter().flatten())
    }

    fn route(&self, step: usize) -> Vec<Cell> {
        let Some(cells) = self.cells_back(step) else { return Vec::new() };
        // The straightest route has this many cells, with room for one more at its end.
        let mut route = Vec::with_capacity(self.cell(0).distance(self.cell(step - 1)) + 2);
        route.extend(cells);
        route
    }

    fn by_cell(self: Arc<Self>) -> Arc<dyn ByCell> {
        self.steps();
        self
    }
}

impl ByCell for FastLog {
    fn nth_visit(&self, cell: Cell, index: usize) -> Option<usize> {
        Some(self.steps().of(self.board.place(cell))).filter(|&step| step > 0 && index == 0)
    }

    fn first_visits_in_row(&self, row: usize, cols: Range<usize>) -> Vec<u32> {
        self.steps().in_row(&self.board, row, cols)
    }

    fn discovery_step(&self, cell: Cell) -> Option<usize> {
        self.discovered_at(self.board.place(cell))
    }

    fn tally(&self, cell: Cell, step: usize) -> Tally {
        let place = self.board.place(cell);
        let is_visited = (1..=step).contains(&self.steps().of(place));
        let is_waiting = !is_visited && self.discovered_at(place).is_some_and(|added| added <= step);
        Tally { visits: is_visited.into(), waiting: is_waiting.into() }
    }

    fn latest_entry(&self, cell: Cell, step: usize) -> Option<Entry> {
        let place = self.board.place(cell);
        self.discovered_at(place).filter(|&added| added <= step)?;
        Some(self.entry_at(place, self.adding_steps(place).filter(|&added| added <= step).max().unwrap_or(0)))
    }
}
