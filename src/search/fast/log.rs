//! The board, as a search left it, read as a [`Log`].

use std::ops::Range;
use std::sync::Arc;

use super::board::{Board, Place};
use crate::maze::{Cell, Direction};
use crate::progress::{Cancelled, Progress};
use crate::search::record::{ByCell, Entry, Log, Replaced, Tally, Visit};

pub(super) struct FastLog {
    /// When each cell was visited, and by which move. A cell is added when that neighbour is visited.
    pub(super) board: Board,
    /// By rank.
    pub(super) order: Vec<Place>,
    pub(super) adding: Adding,
}

/// How cells came to be waiting.
pub(super) enum Adding {
    Once,
    /// Recursion enters a cell at once.
    Never,
    Anew {
        /// By place, a bit for each direction that the cell was ever added by.
        offers: Vec<u8>,
        replaced: Vec<Replaced>,
    },
}

impl FastLog {
    fn entry_at(&self, place: Place, parent: usize) -> Entry {
        Entry { cell: self.board.cell(place), broken: 0, parent, is_backward: false }
    }

    /// The step that visited the cell's final parent; 0 for the start.
    #[inline]
    fn last_parent(&self, place: Place) -> usize {
        self.board.parent(place).map_or(0, |parent| self.board.visit_step(parent))
    }

    #[inline]
    fn discovered_at(&self, place: Place) -> Option<usize> {
        match self.adding {
            Adding::Never => Some(self.board.visit_step(place)).filter(|&step| step > 0),
            _ if place == self.board.start => Some(0),
            Adding::Once => self.board.is_marked(place).then(|| self.last_parent(place)),
            Adding::Anew { .. } => self.offers(place).min(),
        }
    }

    fn offer_bits(&self, place: Place) -> u8 {
        match &self.adding {
            Adding::Anew { offers, .. } => offers.get(place as usize).copied().unwrap_or(0),
            _ => self.board.reached_by(place).map_or(0, |direction| 1 << direction as u8),
        }
    }

    /// The steps that added the cell.
    fn offers(&self, place: Place) -> impl Iterator<Item = usize> {
        let mut bits = self.offer_bits(place);
        std::iter::from_fn(move || {
            let parent = self.board.behind(place, *Direction::ALL.get(bits.trailing_zeros() as usize)?);
            bits &= bits - 1;
            Some(self.board.visit_step(parent))
        })
    }

    fn lineage(&self, step: usize) -> Option<impl Iterator<Item = Cell>> {
        Some(self.board.lineage(self.board.cell(self.order[step.checked_sub(1)?])))
    }
}

impl Log for FastLog {
    fn len(&self) -> usize {
        self.order.len()
    }

    fn entry(&self, rank: usize) -> Entry {
        self.entry_at(self.order[rank], self.last_parent(self.order[rank]))
    }

    fn visit(&self, _: usize) -> Visit {
        Visit::First
    }

    fn replaced(&self) -> &[Replaced] {
        if let Adding::Anew { replaced, .. } = &self.adding { replaced } else { &[] }
    }

    fn replaced_entry(&self, replaced: &Replaced) -> Entry {
        self.entry_at(replaced.id, replaced.added as usize)
    }

    fn added_by(&self, step: usize) -> Vec<Entry> {
        let Some(rank) = step.checked_sub(1) else { return vec![self.entry(0)] };
        let added = self.board.directions().filter_map(|direction| {
            let near = self.board.beside(self.order[rank], direction);
            (self.offer_bits(near) >> direction as u8 & 1 == 1).then(|| self.entry_at(near, step))
        });
        added.collect()
    }

    fn route_back(&self, step: usize) -> Box<dyn Iterator<Item = Cell> + '_> {
        Box::new(self.lineage(step).into_iter().flatten())
    }

    fn route(&self, step: usize) -> Vec<Cell> {
        self.lineage(step).map(Iterator::collect).unwrap_or_default()
    }

    fn by_cell(self: Arc<Self>, _: &Progress) -> Result<Arc<dyn ByCell>, Cancelled> {
        Ok(self)
    }
}

impl ByCell for FastLog {
    fn nth_visit(&self, cell: Cell, index: usize) -> Option<usize> {
        Some(self.board.visit_step(self.board.place(cell))).filter(|&step| step > 0 && index == 0)
    }

    fn first_visits_in_row(&self, row: usize, cols: Range<usize>) -> Vec<u32> {
        self.board.visit_steps_in_row(row, cols)
    }

    fn discovery_step(&self, cell: Cell) -> Option<usize> {
        self.discovered_at(self.board.place(cell))
    }

    fn tally(&self, cell: Cell, step: usize) -> Tally {
        let place = self.board.place(cell);
        let is_visited = (1..=step).contains(&self.board.visit_step(place));
        let is_waiting = !is_visited && self.discovered_at(place).is_some_and(|added| added <= step);
        Tally { visits: is_visited.into(), waiting: is_waiting.into() }
    }

    fn latest_entry(&self, cell: Cell, step: usize) -> Option<Entry> {
        let place = self.board.place(cell);
        self.discovered_at(place).filter(|&added| added <= step)?;
        Some(self.entry_at(place, self.offers(place).filter(|&offered| offered <= step).max().unwrap_or(0)))
    }
}
