//! Random choices that depend on nothing but the seed.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// PCG32's stream is fixed by its specification. Ranges are reduced here, because `rand` may change how
/// it does that from release to release.
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }

    /// Removes one item from a bag that is not empty.
    pub(crate) fn draw_from<T>(&mut self, bag: &mut Vec<T>) -> T {
        bag.swap_remove(self.below(bag.len()))
    }
}
