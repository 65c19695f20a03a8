//! Changes to a whole maze at once.

use std::ops::Range;

use super::{Cell, Grid, Maze, MazeError, Offset, Size, Spot, Tile};

/// Rows or columns. In this file, a "line" is a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    fn line(self, cell: Cell) -> usize {
        if self == Self::Rows { cell.row } else { cell.col }
    }

    fn on_line(self, cell: Cell, line: usize) -> Cell {
        if self == Self::Rows { Cell::new(line, cell.col) } else { Cell::new(cell.row, line) }
    }

    fn length(self, size: Size) -> usize {
        self.line(size.last()) + 1
    }

    fn resized(self, size: Size, length: usize) -> Result<Size, MazeError> {
        if self == Self::Rows { Size::new(length, size.cols()) } else { Size::new(size.rows(), length) }
    }
}

/// Which part of one axis stays in its place when the maze is resized.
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
        self.rearranged(grid, |end| (Spot::from(end) + Offset { down, right }).nearest_in(size))
    }

    /// Inserts as many lines as `lines` holds, before the first of them. A wall or terrain that was on both sides of
    /// the gap is continued across it.
    pub(crate) fn with_inserted(&self, axis: Axis, lines: Range<usize>) -> Result<Self, MazeError> {
        let size = axis.resized(self.size(), axis.length(self.size()) + lines.len())?;
        let grid = Grid::from_fn(size, |cell| {
            let tile = |line| self.grid[axis.on_line(cell, line)];
            match axis.line(cell) {
                line if line < lines.start => tile(line),
                line if line >= lines.end => tile(line - lines.len()),
                _ if lines.start > 0 && tile(lines.start - 1) == tile(lines.start) => tile(lines.start),
                _ => Tile::FLOOR,
            }
        });
        Ok(self.rearranged(grid, |end| match axis.line(end) {
            line if line < lines.start => end,
            line => axis.on_line(end, line + lines.len()),
        }))
    }

    /// A start or a goal on a deleted line moves to the next line.
    pub(crate) fn with_deleted(&self, axis: Axis, lines: Range<usize>) -> Result<Self, MazeError> {
        let size = axis.resized(self.size(), axis.length(self.size()) - lines.len())?;
        let grid = Grid::from_fn(size, |cell| match axis.line(cell) {
            line if line < lines.start => self.grid[cell],
            line => self.grid[axis.on_line(cell, line + lines.len())],
        });
        Ok(self.rearranged(grid, |end| {
            let line = axis.line(end);
            let deleted_before = line.clamp(lines.start, lines.end) - lines.start;
            axis.on_line(end, (line - deleted_before).min(axis.length(size) - 1))
        }))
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
    fn an_inserted_line_continues_the_walls_that_cross_it() {
        let old = maze("S#5# .#5. ##.E");
        assert_eq!(drawing(&old.with_inserted(Axis::Rows, 1..3).unwrap()), "S#5# .#5. .#5. .#5. ##.E");
        assert_eq!(drawing(&old.with_inserted(Axis::Columns, 1..2).unwrap()), "S.#5# ..#5. ###.E");
        assert_eq!(drawing(&old.with_inserted(Axis::Rows, 0..1).unwrap()), ".... S#5# .#5. ##.E");
    }

    #[test]
    fn deleting_lines_keeps_the_ends_and_at_least_one_line() {
        let old = maze("S#5# .#5. ##.E");
        assert_eq!(drawing(&old.with_deleted(Axis::Columns, 1..3).unwrap()), "S# .. #E");
        assert_eq!(drawing(&old.with_deleted(Axis::Rows, 1..3).unwrap()), "S#5E");
        assert_eq!(old.with_deleted(Axis::Rows, 0..3), Err(MazeError::NoCells));
    }

    #[test]
    fn a_border_goes_around_and_stops_at_the_limit() {
        assert_eq!(drawing(&maze("S5E").with_border().unwrap()), "##### #S5E# #####");
        assert!(Maze::blank(Size::clamped(8191, 1)).with_border().is_err());
    }

    #[test]
    fn hidden_ends_make_no_hole_in_a_wall() {
        let mut maze = crate::testing::regions_of(&maze("S#. 4#E"));
        assert!(!maze.resized(Size::clamped(2, 2), Anchor::default()).is_open(Cell::new(1, 1)));
        maze.invert();
        maze.ask_for_path();
        assert_eq!(drawing(&maze), "#S# #E#");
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
