//! A rectangle of tiles that is moved, turned or repeated.

use super::{Cell, Grid, Maze, Offset, Orientation, Rectangle, Spot, Tile, Turn};
use crate::progress;

/// It shares its tiles with a grid instead of copying them, so it is quick to make, move and turn at any size.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    grid: Grid,
    /// Which part of `grid` it is.
    source: Rectangle,
    orientation: Orientation,
    /// Where it lies on the maze.
    rectangle: Rectangle,
    /// It was taken out of the maze, with any start and goals, and leaves floor. If false, it is only a copy.
    is_lifted: bool,
}

impl Piece {
    /// Takes a part out of the maze. `rectangle` must lie inside it.
    pub(crate) fn lifted(maze: &Maze, rectangle: Rectangle) -> Self {
        Self { source: rectangle, rectangle, is_lifted: true, ..Self::of(maze.grid.clone()) }
    }

    pub(crate) fn of(grid: Grid) -> Self {
        let rectangle = Rectangle::whole(grid.size());
        Self { grid, source: rectangle, orientation: Orientation::default(), rectangle, is_lifted: false }
    }

    pub(crate) fn copy(&self) -> Self {
        Self { is_lifted: false, ..self.clone() }
    }

    pub(crate) fn rectangle(&self) -> Rectangle {
        self.rectangle
    }

    pub(crate) fn lifted_from(&self) -> Option<Rectangle> {
        self.is_lifted.then_some(self.source)
    }

    /// Part of it always stays on the maze.
    pub(crate) fn move_to(&mut self, corner: Spot, maze: &Maze) {
        self.rectangle = self.rectangle.moved_to(corner, maze.size());
    }

    /// Turns it around its middle.
    pub(crate) fn turn(&mut self, turn: Turn, maze: &Maze) {
        self.orientation = self.orientation.then(turn);
        let before = std::mem::replace(&mut self.rectangle.size, self.orientation.size(self.source.size));
        let half = (before.rows() as isize - self.rectangle.size.rows() as isize) / 2;
        self.move_to(self.rectangle.corner + Offset { down: half, right: -half }, maze);
    }

    pub(crate) fn tiles(&self) -> Grid {
        Grid::from_fn(self.rectangle.size, |place| self.tile(place))
    }

    fn tile(&self, place: Cell) -> Tile {
        let spot = self.source.spot_of(self.orientation.cell_before(place, self.rectangle.size));
        self.grid[Cell::new(spot.row as usize, spot.col as usize)]
    }

    /// Where a start or a goal goes. One that would fall off stays at the edge.
    fn moved_end(&self, end: Cell, maze: &Maze) -> Cell {
        match self.lifted_from().and_then(|source| source.place_of(end.into())) {
            Some(place) => self
                .rectangle
                .spot_of(self.orientation.image(place, self.source.size))
                .nearest_in(maze.size()),
            None => end,
        }
    }
}

impl Maze {
    /// The part of the piece that lies outside the maze is cut off. No wall is put on a start or a goal.
    pub(crate) fn with_piece(&self, piece: &Piece) -> Self {
        let mut grid = self.grid.clone();
        if let Some(source) = piece.lifted_from() {
            grid.fill(source, Tile::FLOOR);
        }
        let [rows, cols] = piece.rectangle.spans_in(self.size());
        let Spot { row: top, col: left } = piece.rectangle.corner;
        for row in rows {
            progress::checkpoint();
            for (col, tile) in cols.clone().zip(&mut grid.row_mut(row)[cols.clone()]) {
                *tile = piece.tile(Cell::new(row.wrapping_add_signed(-top), col.wrapping_add_signed(-left)));
            }
        }
        self.rearranged(grid, |end| piece.moved_end(end, self))
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let orientation = Orientation::default().then(turn);
        let size = orientation.size(self.size());
        let grid = Grid::from_fn(size, |cell| self.grid[orientation.cell_before(cell, size)]);
        self.rearranged(grid, |end| orientation.image(end, self.size()))
    }
}

impl Grid {
    pub(crate) fn fill(&mut self, rectangle: Rectangle, tile: Tile) {
        let [rows, cols] = rectangle.spans_in(self.size());
        rows.for_each(|row| self.row_mut(row)[cols.clone()].fill(tile));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_maze, drawing, maze, seeded};

    const TURNS: [Turn; 3] = [Turn::LeftToRight, Turn::TopToBottom, Turn::Clockwise];

    #[test]
    fn a_maze_flips_and_rotates_with_its_ends() {
        let turned = TURNS.map(|turn| drawing(&maze("S#. 5.E").turned(turn)));
        assert_eq!(turned, [".#S E.5", "5.E S#.", "5S .# E."]);
    }

    #[test]
    fn a_lifted_piece_takes_its_ends_along_and_a_copy_leaves_them() {
        let maze = maze("S#.... 5#...E");
        let mut piece = Piece::lifted(&maze, Rectangle::between(Cell::new(1, 1), Cell::new(0, 0)));
        piece.move_to(Spot { row: 0, col: 4 }, &maze);
        assert_eq!(drawing(&maze.with_piece(&piece)), "....S# ....5E");
        assert_eq!(drawing(&maze.with_piece(&piece.copy())), "S#...# 5#..5E");
        piece.move_to(Spot { row: -9, col: 2 }, &maze);
        assert_eq!(drawing(&maze.with_piece(&piece)), "..S#.. .....E");
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn turns_add_up_as_they_do_one_at_a_time(maze in any_maze(6), turns in prop::collection::vec(0..3usize, 0..7)) {
            let mut piece = Piece::lifted(&maze, Rectangle::whole(maze.size()));
            let mut turned = maze.clone();
            for turn in turns {
                piece.turn(TURNS[turn], &maze);
                turned = turned.turned(TURNS[turn]);
            }
            prop_assert_eq!(&piece.tiles(), turned.grid());
            if maze.rows() == maze.cols() {
                prop_assert_eq!(maze.with_piece(&piece), turned);
            }
        }
    }
}
