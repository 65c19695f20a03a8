//! Path costs, kept exactly.

use std::cmp::Ordering;
use std::ops::Add;

use crate::maze::{Cell, Direction, Maze, Tile};
use crate::words::{Message, ToMessage, display_as_message};

/// `straight + diagonal·√2` in whole numbers, so that equal costs tie exactly.
/// The costliest path in the largest maze costs 9·8192², which fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cost {
    straight: u32,
    diagonal: u32,
}

impl Cost {
    pub(super) const fn new(straight: u32, diagonal: u32) -> Self {
        Self { straight, diagonal }
    }

    /// A broken wall costs the same as floor. A move from a list of neighbours never counts as diagonal.
    pub(super) fn of_move(maze: &Maze, from: Cell, to: Cell) -> Self {
        let cost = maze.grid()[to].cost().max(1).into();
        let is_diagonal = from.row != to.row && from.col != to.col && maze.rules.neighbours.is_none();
        if is_diagonal { Self::new(0, cost) } else { Self::new(cost, 0) }
    }

    /// What it costs to move in this direction onto an open tile.
    pub(super) fn towards(direction: Direction, onto: Tile) -> Self {
        let cost = onto.cost().into();
        if direction.is_diagonal() { Self::new(0, cost) } else { Self::new(cost, 0) }
    }

    /// What the straight moves cost, and what the diagonal ones cost before they are multiplied by √2.
    pub(super) fn parts(self) -> [u32; 2] {
        [self.straight, self.diagonal]
    }

    pub(crate) fn value(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * std::f64::consts::SQRT_2
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.straight + other.straight, self.diagonal + other.diagonal)
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let a = i64::from(self.straight) - i64::from(other.straight);
        let b = i64::from(other.diagonal) - i64::from(self.diagonal);
        // Compare a with b√2. Squaring while keeping the sign preserves the order.
        (a * a.abs()).cmp(&(2 * b * b.abs()))
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl ToMessage for Cost {
    fn to_message(&self) -> Message {
        match self.diagonal {
            0 => self.straight.to_message(),
            _ => Message::Text(format!("{:.2}", self.value())),
        }
    }
}

display_as_message!(Cost);
