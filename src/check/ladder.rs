//! How a program's time grows on one shape of maze, as the maze gets larger.

use std::time::Duration;

use super::mazes::Shape;
use crate::maze::Size;

/// A right program needs up to about three times as long for each cell of a large maze, because it no longer fits the
/// processor's caches. A program that needs this many times as long is slow.
const TOO_MUCH_GROWTH: f64 = 5.0;
/// A right Python program may need nearly this long for each cell. Whatever is quicker is not slow, however it has grown.
const FAIR_SECONDS_PER_CELL: f64 = 10e-6;
/// A program that has grown by this much is tried at half the largest side too, where it is cheaper to find it slow.
const SUSPICIOUS_GROWTH: f64 = 1.5;
/// A program that has grown by this much is probably slow, and finding that out is worth a longer check.
const ALARMING_GROWTH: f64 = 3.0;

/// The runs that have passed on one shape, from the smallest.
pub(super) struct Ladder {
    pub(super) shape: Shape,
    pub(super) runs: Vec<(Size, Duration)>,
    /// The seconds for each cell that the last try took, with Mazelab's own work.
    pub(super) cost: f64,
    /// It is unset once a size has been left out, because a larger one would be too.
    pub(super) goes_on: bool,
}

fn seconds_per_cell(&(size, time): &(Size, Duration)) -> f64 {
    time.as_secs_f64() / size.area() as f64
}

impl Ladder {
    pub(super) fn fastest(&self) -> Option<&(Size, Duration)> {
        self.runs.iter().min_by(|first, second| seconds_per_cell(first).total_cmp(&seconds_per_cell(second)))
    }

    /// How many times as long the last run took for each cell as the fastest did.
    fn growth(&self) -> f64 {
        let runs = self.runs.last().zip(self.fastest());
        runs.map_or(1.0, |(last, fastest)| seconds_per_cell(last) / seconds_per_cell(fastest))
    }

    /// A queue that is slow to take from shows only where it is very long, and there it shows late.
    pub(super) fn is_suspicious(&self) -> bool {
        self.shape == Shape::StartsEverywhere
            || (self.shape.is_regular() && self.growth() >= SUSPICIOUS_GROWTH)
    }

    pub(super) fn is_alarming(&self) -> bool {
        self.shape.is_regular() && self.growth() >= ALARMING_GROWTH
    }

    /// More time than this for a maze of this size is clearly worse than linear growth.
    pub(super) fn most_time(&self, size: Size) -> Option<Duration> {
        let pace = seconds_per_cell(self.fastest().filter(|_| self.shape.is_regular())?);
        Some(Duration::from_secs_f64(
            (TOO_MUCH_GROWTH * pace).max(FAIR_SECONDS_PER_CELL) * size.area() as f64,
        ))
    }
}
