//! Which steps of a search belong to which region, in less than two bits a step.

use std::ops::Range;

use crate::progress;

const WORD: usize = u64::BITS as usize;

/// A region is filled before the next one begins, so each is one run of steps. Regions are numbered from 1.
#[derive(Default)]
pub(crate) struct Regions {
    /// One bit for each step, which is set if the step begins a region.
    beginnings: Vec<u64>,
    /// For each word of `beginnings`, how many regions begin before it.
    earlier: Vec<u32>,
    steps: usize,
}

impl Regions {
    /// `begins_a_region` answers for each step in turn.
    pub(in crate::search) fn new(begins_a_region: impl Iterator<Item = bool>) -> Self {
        let mut regions = Self::default();
        let mut count = 0;
        for (index, begins) in begins_a_region.enumerate() {
            if index % WORD == 0 {
                regions.beginnings.push(0);
                regions.earlier.push(count);
                progress::checkpoint();
            }
            regions.beginnings[index / WORD] |= u64::from(begins) << (index % WORD);
            regions.steps += 1;
            count += u32::from(begins);
        }
        regions
    }

    pub(crate) fn count(&self) -> usize {
        self.number_at(self.steps)
    }

    /// The number of the region that this step fills, which is also how many have been found by then.
    #[inline]
    pub(crate) fn number_at(&self, step: usize) -> usize {
        let Some(index) = step.min(self.steps).checked_sub(1) else { return 0 };
        let so_far = self.beginnings[index / WORD] << (WORD - 1 - index % WORD);
        (self.earlier[index / WORD] + so_far.count_ones()) as usize
    }

    /// The steps that fill the region with this number. They are none if there is no such region.
    pub(crate) fn steps_of(&self, number: usize) -> Range<usize> {
        self.first_step(number.max(1))..self.first_step(number + 1)
    }

    /// The steps of each region in turn.
    pub(super) fn all(&self) -> impl Iterator<Item = Range<usize>> {
        let mut firsts = (1..=self.steps).filter(|&step| self.begins_one(step)).peekable();
        std::iter::from_fn(move || Some(firsts.next()?..firsts.peek().copied().unwrap_or(self.steps + 1)))
    }

    pub(crate) fn begins_one(&self, step: usize) -> bool {
        (1..=self.steps).contains(&step) && self.beginnings[(step - 1) / WORD] >> ((step - 1) % WORD) & 1 == 1
    }

    /// For a region that was not found, it is the step after the last.
    fn first_step(&self, number: usize) -> usize {
        let word = self.earlier.partition_point(|&earlier| (earlier as usize) < number).saturating_sub(1);
        (word * WORD + 1..=self.steps)
            .take(WORD)
            .find(|&step| self.number_at(step) == number)
            .unwrap_or(self.steps + 1)
    }
}
