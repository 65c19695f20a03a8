//! Mazes without corridors. In each, a path joins the first open cell to the last, which is another cell.

use super::dice::Dice;
use crate::maze::{Cell, Grid, Size, Tile};
use crate::progress;

pub(super) fn scatter(size: Size, dice: &mut Dice) -> Grid {
    let mut grid = Grid::from_fn(size, |_| Tile::wall_if(dice.chance(25)));
    progress::report(1, 3);
    let (largest, _) = largest_region(&grid);
    progress::report(2, 3);
    let corners = [Cell::new(0, 0), size.last()];
    let mut regions = grid.clone();
    regions.flood(largest, MARK);
    for corner in corners {
        tunnel(&mut grid, corner, largest, dice, |cell| regions[cell] == MARK);
    }
    grid
}

/// Random walls, smoothed by making each cell like most of the cells around it. Only the largest cavern is kept.
pub(super) fn caves(size: Size, dice: &mut Dice) -> Grid {
    const ROUNDS: usize = 3;
    let last = size.last();
    let mut grid = Grid::from_fn(size, |cell| Tile::wall_if(size.is_on_border(cell) || dice.chance(43)));
    for round in 0..ROUNDS {
        progress::report(round, ROUNDS + 1);
        let walls_around = |cell: Cell| {
            let rows = grid.rows()[cell.row - 1..=cell.row + 1].iter();
            rows.flat_map(|row| &row[cell.col - 1..=cell.col + 1]).filter(|tile| tile.is_wall()).count()
        };
        grid = Grid::from_fn(size, |cell| Tile::wall_if(size.is_on_border(cell) || walls_around(cell) >= 5));
    }
    progress::report(ROUNDS, ROUNDS + 1);
    let (mut cavern, cells) = largest_region(&grid);
    // In a small or narrow maze the caverns close up.
    if cells < size.area() / 5 {
        cavern = Cell::new(1, 1);
        tunnel(&mut grid, cavern, Cell::new(last.row - 1, last.col - 1), dice, |_| false);
    }
    grid.flood(cavern, MARK);
    grid.map(|tile| Tile::wall_if(tile != MARK))
}

/// A tile that is neither wall nor floor. A region is filled with it to tell it from the rest.
const MARK: Tile = Tile::terrain(2);

/// A cell in the largest connected stretch of floor, and how many cells that has.
fn largest_region(grid: &Grid) -> (Cell, usize) {
    let mut unseen = grid.clone();
    let sizes = grid.open_cells().map(|cell| (cell, unseen.flood(cell, Tile::WALL)));
    sizes.max_by_key(|&(_, cells)| cells).unwrap_or_default()
}

/// Digs towards `to`, until it gets there or to a cell that is `far_enough`.
fn tunnel(grid: &mut Grid, mut at: Cell, to: Cell, dice: &mut Dice, far_enough: impl Fn(Cell) -> bool) {
    let closer = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    grid.open(at);
    while at != to && !far_enough(at) {
        let (rows, cols) = (at.row.abs_diff(to.row), at.col.abs_diff(to.col));
        if dice.below(rows + cols) < rows {
            at.row = closer(at.row, to.row);
        } else {
            at.col = closer(at.col, to.col);
        }
        grid.open(at);
    }
}
