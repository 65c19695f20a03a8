//! Changes to a whole maze at once.

use super::{Cell, Direction, Grid, Maze, MazeError, Size, Tile};

/// Which part of one axis stays put in a resize.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    First,
    Middle,
    Last,
}

impl Side {
    pub(crate) const ALL: [Self; 3] = [Self::First, Self::Middle, Self::Last];

    fn shift(self, old: usize, new: usize) -> isize {
        (new as isize - old as isize) * self as isize / 2
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Anchor {
    pub(crate) vertical: Side,
    pub(crate) horizontal: Side,
}

impl Maze {
    /// New cells are floor. An end that would be cut off moves to the nearest cell inside, and opens it.
    pub(crate) fn resized(&self, size: Size, anchor: Anchor) -> Self {
        self.placed_on(size, anchor, Tile::FLOOR)
    }

    /// One cell larger on every side, so that nothing drawn is covered.
    pub(crate) fn with_border(&self) -> Result<Self, MazeError> {
        let centre = Anchor { vertical: Side::Middle, horizontal: Side::Middle };
        Ok(self.placed_on(Size::new(self.rows() + 2, self.cols() + 2)?, centre, Tile::WALL))
    }

    pub(crate) fn invert(&mut self) {
        self.draw(|grid| *grid = grid.map(|tile| Tile::wall_if(!tile.is_wall())));
    }

    pub(crate) fn clear(&mut self) {
        self.draw(|grid| *grid = Grid::filled(grid.size(), Tile::FLOOR));
    }

    fn placed_on(&self, size: Size, anchor: Anchor, around: Tile) -> Self {
        let down = anchor.vertical.shift(self.rows(), size.rows());
        let right = anchor.horizontal.shift(self.cols(), size.cols());
        let grid = Grid::from_fn(size, |cell| {
            let old = Cell::new(cell.row.wrapping_add_signed(-down), cell.col.wrapping_add_signed(-right));
            if self.size().contains(old) { self.grid[old] } else { around }
        });
        let moved = |cell: Cell| size.nearest(cell.row as isize + down, cell.col as isize + right);
        let start = moved(self.start);
        let beside_start = Direction::STRAIGHT.into_iter().find_map(|way| size.neighbour(start, way));
        let goals = self.goals.iter().map(|&goal| match moved(goal) {
            cell if cell == start && goal != self.start => beside_start.unwrap_or(cell),
            cell => cell,
        });
        self.with_layout_of(Self::opening_ends(grid, start, &goals.collect::<Vec<_>>()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drawing, maze};

    #[test]
    fn resizing_keeps_the_anchored_part_and_the_ends() {
        let old = maze("S#. .#. ##E");
        let corner = Anchor { vertical: Side::Last, horizontal: Side::Last };
        assert_eq!(drawing(&old.resized(Size::clamped(4, 4), corner)), ".... .S#. ..#. .##E");
        assert_eq!(drawing(&old.resized(Size::clamped(2, 2), Anchor::default())), "S# .E");
        assert_eq!(drawing(&maze("... .S. ..E").resized(Size::clamped(2, 2), Anchor::default())), ".E .S");
    }

    #[test]
    fn a_border_goes_around_and_stops_at_the_limit() {
        assert_eq!(drawing(&maze("S5E").with_border().unwrap()), "##### #S5E# #####");
        assert!(Maze::blank(Size::clamped(8191, 1)).with_border().is_err());
    }

    #[test]
    fn inverting_and_clearing_leave_the_ends_open() {
        let mut maze = maze("S#. 4#E");
        maze.invert();
        assert_eq!(drawing(&maze), "S.# #.E");
        maze.clear();
        maze.swap_ends();
        assert_eq!(drawing(&maze), "E.. ..S");
    }
}
