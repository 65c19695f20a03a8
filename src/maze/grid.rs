//! The walls, floor and terrain of a maze.

use std::fmt;
use std::ops::Index;
use std::sync::Arc;

use super::{Cell, MazeError, Size};
use crate::progress;

/// Each tile's symbol in a maze file. The index is the tile's cost.
const SYMBOLS: &[u8; 10] = b"#.23456789";

/// What a cell is made of. The number is the cost of entering it; a wall is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile(u8);

impl Tile {
    pub(crate) const WALL: Self = Self(0);
    pub(crate) const FLOOR: Self = Self(1);

    /// Terrain costing 2 to 9.
    pub(crate) const fn terrain(cost: u8) -> Self {
        debug_assert!(matches!(cost, 2..=9));
        Self(cost)
    }

    pub(crate) fn wall_if(is_wall: bool) -> Self {
        Self(u8::from(!is_wall))
    }

    pub(crate) fn from_symbol(symbol: u8) -> Option<Self> {
        // A table is faster than a `match` here, because the processor cannot predict which cells are walls.
        const COSTS: [u8; 256] = {
            let (mut costs, mut cost) = ([u8::MAX; 256], 0);
            while cost < SYMBOLS.len() {
                costs[SYMBOLS[cost] as usize] = cost as u8;
                cost += 1;
            }
            costs
        };
        Some(Self(COSTS[usize::from(symbol)])).filter(|tile| tile.0 != u8::MAX)
    }

    pub(crate) fn symbol(self) -> u8 {
        SYMBOLS[usize::from(self.0)]
    }

    pub(crate) fn is_wall(self) -> bool {
        self == Self::WALL
    }

    pub(crate) fn is_terrain(self) -> bool {
        self.0 > 1
    }

    pub(crate) fn cost(self) -> u8 {
        self.0
    }
}

pub(crate) type Row = Arc<[Tile]>;

/// Rows are shared between copies until written to, so a snapshot for a background job is free and an
/// edit copies only the rows it touches.
#[derive(Clone, Eq)]
pub(crate) struct Grid {
    size: Size,
    rows: Arc<Vec<Row>>,
}

impl Grid {
    pub(crate) fn filled(size: Size, tile: Tile) -> Self {
        Self { size, rows: Arc::new(vec![vec![tile; size.cols()].into(); size.rows()]) }
    }

    pub(crate) fn from_fn(size: Size, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        let rows = (0..size.rows())
            .inspect(|_| progress::checkpoint())
            .map(|row| (0..size.cols()).map(|col| tile(Cell::new(row, col))).collect());
        Self { size, rows: Arc::new(rows.collect()) }
    }

    /// The rows must all have the same length.
    pub(crate) fn of_rows(rows: Vec<Row>) -> Result<Self, MazeError> {
        Ok(Self {
            size: Size::new(rows.len(), rows.first().map_or(0, |row| row.len()))?,
            rows: Arc::new(rows),
        })
    }

    pub(crate) fn map(&self, change: impl Fn(Tile) -> Tile) -> Self {
        let rows = self
            .rows
            .iter()
            .inspect(|_| progress::checkpoint())
            .map(|row| row.iter().map(|&tile| change(tile)).collect());
        Self { size: self.size, rows: Arc::new(rows.collect()) }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [Tile] {
        Arc::make_mut(&mut Arc::make_mut(&mut self.rows)[row])
    }

    /// Exchanges a row with another of the same length.
    pub(crate) fn swap_row(&mut self, row: usize, other: &mut Row) {
        debug_assert_eq!(other.len(), self.size.cols());
        std::mem::swap(&mut Arc::make_mut(&mut self.rows)[row], other);
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        if self[cell] != tile {
            self.row_mut(cell.row)[cell.col] = tile;
        }
    }

    /// Makes a wall floor, and leaves terrain as it is.
    pub(crate) fn open(&mut self, cell: Cell) {
        if self[cell].is_wall() {
            self.set(cell, Tile::FLOOR);
        }
    }

    /// Flood fill: changes `seed`, and all the like tiles that are joined to it, to `tile`. Returns how many changed.
    /// It fills a whole stretch of a row at a time.
    pub(crate) fn flood(&mut self, seed: Cell, tile: Tile) -> usize {
        let old = self[seed];
        let mut seeds = if old == tile { Vec::new() } else { vec![seed] };
        let mut filled = 0;
        while let Some(seed) = seeds.pop() {
            if self[seed] != old {
                continue;
            }
            progress::checkpoint();
            let tiles = self.row_mut(seed.row);
            let left = tiles[..seed.col].iter().rposition(|&each| each != old).map_or(0, |col| col + 1);
            let right = seed.col + tiles[seed.col..].iter().take_while(|&&each| each == old).count();
            tiles[left..right].fill(tile);
            filled += right - left;
            for row in [seed.row.wrapping_sub(1), seed.row + 1] {
                let Some(tiles) = self.rows().get(row) else { continue };
                let starts =
                    (left..right).filter(|&col| tiles[col] == old && (col == left || tiles[col - 1] != old));
                seeds.extend(starts.map(|col| Cell::new(row, col)));
            }
        }
        filled
    }

    pub(crate) fn has_terrain(&self) -> bool {
        self.rows.iter().any(|row| row.iter().any(|tile| tile.is_terrain()))
    }

    /// The open cells of the border that are not starts.
    pub(crate) fn exits(&self, starts: &[Cell]) -> Vec<Cell> {
        let starts: std::collections::HashSet<&Cell> = starts.iter().collect();
        self.size.border().filter(|cell| !self[*cell].is_wall() && !starts.contains(cell)).collect()
    }

    pub(crate) fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.size.cells().filter(|&cell| !self[cell].is_wall())
    }

    /// The rows that may differ from those of `other`, a grid of the same size. Reads no tiles.
    pub(crate) fn rows_not_shared_with(&self, other: &Self) -> Vec<usize> {
        if Arc::ptr_eq(&self.rows, &other.rows) {
            return Vec::new();
        }
        (0..self.size.rows()).filter(|&row| !Arc::ptr_eq(&self.rows[row], &other.rows[row])).collect()
    }
}

/// One cell of floor.
impl Default for Grid {
    fn default() -> Self {
        Self::filled(Size::clamped(1, 1), Tile::FLOOR)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.rows_not_shared_with(other).into_iter().all(|row| self.rows[row] == other.rows[row])
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |row: &Row| row.iter().map(|tile| char::from(tile.symbol())).collect::<String>();
        f.debug_list().entries(self.rows.iter().map(text)).finish()
    }
}

impl Index<Cell> for Grid {
    type Output = Tile;

    #[inline]
    fn index(&self, cell: Cell) -> &Tile {
        &self.rows[cell.row][cell.col]
    }
}
