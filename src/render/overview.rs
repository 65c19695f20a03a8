//! Copies of a maze at half its size, a quarter of its size, and so on, as in a mipmap.
//!
//! When the view is zoomed out, each pixel reads one average from these, and not thousands of cells.

use crate::maze::{Grid, Size, Tile};
use crate::progress;

/// This many halvings shrink the largest maze to 16 pixels.
pub(super) const LEVELS: usize = 9;

/// One value for each square of cells. The squares are 2^level cells a side.
#[derive(Clone)]
pub(super) struct Level<T> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl<T: Copy + Default> Level<T> {
    pub(super) fn new(size: Size, level: usize) -> Self {
        let (rows, cols) = (size.rows().div_ceil(1 << level), size.cols().div_ceil(1 << level));
        Self { rows, cols, values: vec![T::default(); rows * cols] }
    }

    pub(super) fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.cols..][..self.cols]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[row * self.cols..][..self.cols]
    }

    /// Fills a row by merging each 2×2 block of two longer rows. If their length is odd, the last values count twice.
    fn shrink<S: Copy>(&mut self, row: usize, [upper, lower]: [&[S]; 2], merge: impl Fn([S; 4]) -> T) {
        let values = self.row_mut(row);
        let (upper_pairs, upper_rest) = upper.as_chunks();
        let (lower_pairs, lower_rest) = lower.as_chunks();
        for ((value, &[a, b]), &[c, d]) in values.iter_mut().zip(upper_pairs).zip(lower_pairs) {
            *value = merge([a, b, c, d]);
        }
        if let (&[a], &[c]) = (upper_rest, lower_rest) {
            values[upper_pairs.len()] = merge([a, a, c, c]);
        }
    }
}

pub(super) trait Average: Copy + Default {
    fn average(quarters: [Self; 4]) -> Self;
}

/// The levels from 1 up. Level 0 would be the cells themselves.
#[derive(Clone)]
pub(super) struct Pyramid<T> {
    size: Size,
    levels: Vec<Level<T>>,
}

impl<T: Average> Pyramid<T> {
    pub(super) fn new(size: Size) -> Self {
        Self { size, levels: (1..=LEVELS).map(|level| Level::new(size, level)).collect() }
    }

    pub(super) fn level(&self, level: usize) -> &Level<T> {
        &self.levels[level - 1]
    }

    /// Recomputes the squares over these rows of cells, which must be in increasing order. `cells` gives a row of cells,
    /// and `from_cells` merges four cells into a value of level 1.
    pub(super) fn refresh<S: Copy, Cells: AsRef<[S]>>(
        &mut self,
        mut rows: Vec<usize>,
        cells: impl Fn(usize) -> Cells,
        from_cells: impl Fn([S; 4]) -> T,
    ) {
        let rows_under = |row: usize, rows: usize| [2 * row, (2 * row + 1).min(rows - 1)];
        for level in 0..LEVELS {
            rows.iter_mut().for_each(|row| *row /= 2);
            rows.dedup();
            let (finer, coarser) = self.levels.split_at_mut(level);
            for &row in &rows {
                progress::checkpoint();
                if let Some(finer) = finer.last() {
                    coarser[0].shrink(row, rows_under(row, finer.rows).map(|row| finer.row(row)), T::average);
                } else {
                    let cells = rows_under(row, self.size.rows()).map(&cells);
                    coarser[0].shrink(row, cells.each_ref().map(Cells::as_ref), &from_cells);
                }
            }
        }
    }
}

/// A fraction of a square, from 0 for none of it to 255 for all of it.
impl Average for u8 {
    #[inline]
    fn average([a, b, c, d]: [Self; 4]) -> Self {
        ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8
    }
}

/// A grid, with the fraction of each square that is wall and the fraction that is terrain.
#[derive(Clone)]
pub(crate) struct Overview {
    grid: Grid,
    pub(super) walls: Pyramid<u8>,
    pub(super) terrain: Pyramid<u8>,
}

impl Overview {
    pub(crate) fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut overview =
            Self { grid: grid.clone(), walls: Pyramid::new(size), terrain: Pyramid::new(size) };
        overview.refresh((0..size.rows()).collect());
        overview
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many cells [`Self::catch_up`] would have to read for this grid.
    pub(crate) fn cells_behind(&self, grid: &Grid) -> usize {
        let size = grid.size();
        if size == self.grid.size() {
            grid.rows_not_shared_with(&self.grid).len() * size.cols()
        } else {
            size.area()
        }
    }

    /// Updates the overview to an edited grid. It reads only the rows that were changed.
    pub(crate) fn catch_up(&mut self, grid: &Grid) {
        if grid.size() != self.grid.size() {
            *self = Self::new(grid);
            return;
        }
        let rows = grid.rows_not_shared_with(&self.grid);
        self.grid = grid.clone();
        self.refresh(rows);
    }

    fn refresh(&mut self, rows: Vec<usize>) {
        let tiles = |row: usize| &*self.grid.rows()[row];
        self.walls.refresh(rows.clone(), tiles, |four| fraction(four, Tile::is_wall));
        self.terrain.refresh(rows, tiles, |four| fraction(four, Tile::is_terrain));
    }
}

#[inline]
fn fraction([a, b, c, d]: [Tile; 4], is_kind: impl Fn(Tile) -> bool) -> u8 {
    let whole = |tile| if is_kind(tile) { 255 } else { 0 };
    u8::average([whole(a), whole(b), whole(c), whole(d)])
}
