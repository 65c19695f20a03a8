//! Random choices that depend on nothing but the seed.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// The numbers that PCG32 gives are fixed by its specification. They are scaled to a range here and not by the `rand`
/// crate, which may change its method from one release to the next.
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

    /// Removes a random item. The bag must not be empty.
    pub(crate) fn draw_from<T>(&mut self, bag: &mut Vec<T>) -> T {
        bag.swap_remove(self.below(bag.len()))
    }
}
