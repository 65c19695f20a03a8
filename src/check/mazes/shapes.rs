//! Mazes with a plain pattern, which can be made again at any size.

use super::{Ends, MazeMaker};
use crate::generate::Dice;
use crate::maze::{Cell, Grid, Size, Tile};
use crate::problem::{Field, Input, Parts, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum Shape {
    Open,
    /// It is open, and every cell but the last is a start. No maze makes the queue longer.
    StartsEverywhere,
    /// One corridor that winds through every other row. No maze makes a path longer.
    Snaking,
    /// No maze has more regions.
    Chequered,
    Solid,
    /// It is open, but the last cell is walled in.
    Sealed,
    /// A smaller maze of this shape is the corner of a larger one.
    Scattered,
}

impl Shape {
    pub(super) fn grid(self, size: Size) -> Grid {
        let last = size.last();
        let gap = |row: usize| if row % 4 == 1 { last.col } else { 0 };
        let is_wall = |cell: Cell| match self {
            Self::Open | Self::StartsEverywhere => false,
            Self::Snaking => cell.row % 2 == 1 && cell.col != gap(cell.row) && cell.row < last.row,
            Self::Chequered => (cell.row + cell.col) % 2 == 1,
            Self::Solid => true,
            Self::Sealed => (last.row - cell.row).max(last.col - cell.col) == 1,
            Self::Scattered => Dice::new((cell.row as u64) << 32 | cell.col as u64).chance(25),
        };
        Grid::from_fn(size, |cell| Tile::wall_if(is_wall(cell)))
    }

    /// Whether a right search does the same work for each cell, whatever the size.
    pub(in crate::check) fn is_regular(self) -> bool {
        self != Self::Scattered
    }
}

impl MazeMaker<'_> {
    /// The shapes that try this problem's programs hardest.
    pub(in crate::check) fn shapes(&self) -> Vec<Shape> {
        let problem = self.problem;
        let shapes = [
            (Shape::Open, true),
            (Shape::StartsEverywhere, problem.has_several_starts()),
            (Shape::Chequered, problem.question == Question::Regions),
            (Shape::Snaking, problem.has_walls()),
            (Shape::Solid, problem.question == Question::FewestWalls),
            (Shape::Scattered, problem.has_walls()),
        ];
        shapes.into_iter().filter_map(|(shape, is_used)| is_used.then_some(shape)).collect()
    }

    /// A maze of this shape, and of the allowed size that is nearest to these sides.
    pub(in crate::check) fn shaped(&mut self, shape: Shape, rows: usize, cols: usize) -> Option<Input> {
        let ends = if shape == Shape::StartsEverywhere { Ends::Everywhere } else { Ends::FarApart };
        let [rows, cols] = [rows, cols].map(|side| side.saturating_sub(self.border_cells()));
        let input = self.complete(&shape.grid(self.size(rows, cols)), ends)?;
        // Each break adds as much work again, which would hide how the work grows with the size.
        let has_more_breaks = self.problem.gives(Field::Breaks) && input.breaks() > 1;
        Some(if has_more_breaks { self.problem.input(Parts { breaks: 1, ..input.parts() }) } else { input })
    }
}
