//! Costs that wrap round, as the hours of a clock do. A search only compares costs that differ by a few moves, so it
//! need not know how often they have wrapped. They take less room than a [`Cost`], and are quicker to compare.

use crate::search::Cost;

/// How many buckets a ring has. Together they span more than one move can add to a cost plus its estimate.
pub(super) const BUCKETS: usize = u64::BITS as usize;

pub(super) trait ShortCost: Copy + Default {
    fn plus(self, cost: Cost) -> Self;
    /// The two must differ by less than 64.
    fn is_below(self, other: Self) -> bool;
    /// Its index in a ring of buckets.
    fn bucket(self) -> usize;

    fn of(cost: Cost) -> Self {
        Self::default().plus(cost)
    }
}

/// A cost that includes no diagonal move.
#[derive(Clone, Copy, Default)]
pub(super) struct WholeCost(u8);

impl ShortCost for WholeCost {
    #[inline(always)]
    fn plus(self, cost: Cost) -> Self {
        Self(self.0.wrapping_add(cost.parts()[0] as u8))
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        (self.0.wrapping_sub(other.0) as i8) < 0
    }

    #[inline(always)]
    fn bucket(self) -> usize {
        usize::from(self.0) % BUCKETS
    }
}

/// A cost in units of 2⁻⁵⁷. That is so fine that rounding √2 never changes the order of two costs in the largest maze.
#[derive(Clone, Copy, Default)]
pub(super) struct FineCost(u64);

impl FineCost {
    const ONE: u64 = 1 << 57;
    const ROOT_OF_TWO: u64 = (2 * (Self::ONE as u128).pow(2)).isqrt() as u64;
    const BUCKET_WIDTH: u64 = Self::ONE / 4;

    #[inline(always)]
    pub(super) fn within_bucket(self) -> u64 {
        self.0 % Self::BUCKET_WIDTH
    }
}

impl ShortCost for FineCost {
    #[inline(always)]
    fn plus(self, cost: Cost) -> Self {
        let [straight, diagonal] = cost.parts().map(u64::from);
        Self(
            self.0
                .wrapping_add(straight.wrapping_mul(Self::ONE))
                .wrapping_add(diagonal.wrapping_mul(Self::ROOT_OF_TWO)),
        )
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        (self.0.wrapping_sub(other.0) as i64) < 0
    }

    #[inline(always)]
    fn bucket(self) -> usize {
        (self.0 / Self::BUCKET_WIDTH) as usize % BUCKETS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_costs_that_a_maze_can_hold_keep_their_order() {
        // Each pair is the fraction that comes closest to √2 for its size.
        let pairs =
            std::iter::successors(Some((1, 1)), |&(above, below)| Some((above + 2 * below, above + below)));
        for (straight, diagonal) in pairs.take_while(|&(straight, _)| straight <= 9 * 8192 * 8192) {
            let [one, other] = [Cost::new(straight, 0), Cost::new(0, diagonal)];
            assert_eq!(FineCost::of(one).is_below(FineCost::of(other)), one < other, "{straight}");
            assert_eq!(FineCost::of(other).is_below(FineCost::of(one)), other < one, "{straight}");
        }
    }
}
