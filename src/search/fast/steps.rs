//! An index from a place to the step that visited it.

use super::board::{Board, Place, SIDE};
use crate::maze::Cell;
use crate::progress;

const WORD: usize = u64::BITS as usize;

/// Only visited cells take room, so walls cost next to nothing.
pub(super) struct Steps {
    /// For each run of 64 places: one bit for each that was visited, and how many were visited in all earlier runs.
    runs: Vec<(u64, u32)>,
    /// The step of each visited place, in the order of the places.
    steps: Vec<u32>,
}

impl Steps {
    pub(super) fn new(board: &Board, visits: &[Place]) -> Self {
        let mut runs = vec![(0u64, 0); board.len() / WORD];
        for some in visits.chunks(1 << 16) {
            some.iter().for_each(|&place| runs[place as usize / WORD].0 |= 1 << (place as usize % WORD));
            progress::checkpoint();
        }
        (1..runs.len()).for_each(|at| runs[at].1 = runs[at - 1].1 + runs[at - 1].0.count_ones());
        let mut index = Self { runs, steps: vec![0; visits.len()] };
        for (done, &place) in visits.iter().enumerate() {
            let (slot, _) = index.onwards_from(place);
            index.steps[slot] = done as u32 + 1;
            progress::tick(done, visits.len());
        }
        index
    }

    /// The index in `steps` of the first visited place from this one on, and the bits for the rest of this place's run.
    #[inline]
    fn onwards_from(&self, place: Place) -> (usize, u64) {
        let ((bits, before), shift) = (self.runs[place as usize / WORD], place as usize % WORD);
        ((before + (bits & ((1 << shift) - 1)).count_ones()) as usize, bits >> shift)
    }

    /// The step that visited the place, or 0 if none did.
    #[inline]
    pub(super) fn of(&self, place: Place) -> usize {
        let (slot, bits) = self.onwards_from(place);
        if bits & 1 == 1 { self.steps[slot] as usize } else { 0 }
    }

    pub(super) fn in_row(&self, board: &Board, row: usize, cols: std::ops::Range<usize>) -> Vec<u32> {
        let mut steps = vec![0; cols.len()];
        let mut col = cols.start;
        while col < cols.end {
            let count = (SIDE - col % SIDE).min(cols.end - col);
            let (mut slot, bits) = self.onwards_from(board.place(Cell::new(row, col)));
            let mut bits = bits & ((1 << count) - 1);
            while bits != 0 {
                steps[col - cols.start + bits.trailing_zeros() as usize] = self.steps[slot];
                (slot, bits) = (slot + 1, bits & (bits - 1));
            }
            col += count;
        }
        steps
    }
}
