//! The cells that each drawing tool covers.

use super::{Cell, Grid, Rectangle, Spot, Tile};

/// A line, with both its ends, in which each cell shares a side with the next. So a line of walls stops diagonal
/// moves, and a line of floor can be walked without them.
pub(crate) fn line(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let (rows, cols) = ((to.row - from.row).abs(), (to.col - from.col).abs());
    std::iter::successors(Some(from), move |&at| {
        let rows_done = (at.row - from.row).abs();
        let cols_done = (at.col - from.col).abs();
        // Cross whichever cell edge the true line meets next.
        if at == to {
            None
        } else if (2 * cols_done + 1) * rows < (2 * rows_done + 1) * cols {
            Some(Spot { col: at.col + (to.col - from.col).signum(), ..at })
        } else {
            Some(Spot { row: at.row + (to.row - from.row).signum(), ..at })
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Line,
    Rectangle,
    FilledRectangle,
    /// A flood fill from the cell where the drag ends.
    Fill,
}

impl Shape {
    pub(crate) fn draw(self, grid: &mut Grid, from: Cell, to: Cell, tile: Tile) {
        let size = grid.size();
        match self {
            Self::Line => {
                for cell in line(from.into(), to.into()).map(|spot| spot.nearest_in(size)) {
                    // Terrain does not replace walls.
                    if !(tile.is_terrain() && grid[cell].is_wall()) {
                        grid.set(cell, tile);
                    }
                }
            }
            Self::Rectangle => {
                // Two of the four sides meet at each of the other two corners.
                for corner in [Cell::new(from.row, to.col), Cell::new(to.row, from.col)] {
                    grid.fill(Rectangle::between(from, corner), tile);
                    grid.fill(Rectangle::between(corner, to), tile);
                }
            }
            Self::FilledRectangle => grid.fill(Rectangle::between(from, to), tile),
            Self::Fill => _ = grid.flood(to, tile),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{drawing, maze, seeded};

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn lines_are_four_connected_and_no_longer_than_needed(ends in [-40isize..40, -40isize..40, -40isize..40, -40isize..40]) {
            let (from, to) = (Spot { row: ends[0], col: ends[1] }, Spot { row: ends[2], col: ends[3] });
            let spots: Vec<Spot> = line(from, to).take(1000).collect();
            prop_assert_eq!(spots.len(), from.row.abs_diff(to.row) + from.col.abs_diff(to.col) + 1);
            prop_assert_eq!((spots[0], spots[spots.len() - 1]), (from, to));
            for pair in spots.windows(2) {
                prop_assert_eq!(pair[0].row.abs_diff(pair[1].row) + pair[0].col.abs_diff(pair[1].col), 1);
            }
        }
    }

    #[test]
    fn a_fill_turns_corners_but_does_not_leak_through_them() {
        let mut maze = maze(".#..S .#.#. ...#. ###.E");
        maze.draw(|grid| Shape::Fill.draw(grid, Cell::new(0, 0), Cell::new(0, 0), Tile::WALL));
        assert_eq!(drawing(&maze), "####S ##### ##### ####E");
        let mut maze = crate::testing::maze("..#S .#.. #..E");
        maze.draw(|grid| Shape::Fill.draw(grid, Cell::new(0, 0), Cell::new(0, 0), Tile::terrain(3)));
        assert_eq!(drawing(&maze), "33#S 3#.. #..E");
    }
}
