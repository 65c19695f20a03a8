//! The lattice that corridor mazes are carved in: a room at every odd row and column, walls between.

use crate::maze::{Cell, Direction, Grid, Size, Tile};

/// A room's place in reading order.
pub(super) type Room = u32;

pub(super) struct Rooms {
    /// Counted in cells. An even side leaves a double wall at the bottom or right.
    maze_size: Size,
    /// Counted in rooms.
    pub(super) size: Size,
    is_open: Vec<bool>,
}

impl Rooms {
    pub(super) fn new(maze_size: Size) -> Self {
        let size = Size::clamped((maze_size.rows() - 1) / 2, (maze_size.cols() - 1) / 2);
        Self { maze_size, size, is_open: vec![false; maze_size.area()] }
    }

    pub(super) fn count(&self) -> usize {
        self.size.area()
    }

    pub(super) fn neighbours(&self, room: Room) -> impl Iterator<Item = Room> + Clone + use<> {
        let size = self.size;
        let cell = self.size.cell(room as usize);
        Direction::STRAIGHT
            .into_iter()
            .filter_map(move |way| Some(size.index(size.neighbour(cell, way)?) as Room))
    }

    /// Opens two neighbouring rooms and the wall between them.
    pub(super) fn join(&mut self, a: Room, b: Room) {
        let [a, b] = [a, b].map(|room| {
            let room = self.size.cell(room as usize);
            self.maze_size.index(Cell::new(2 * room.row + 1, 2 * room.col + 1))
        });
        for index in [a, a.midpoint(b), b] {
            self.is_open[index] = true;
        }
    }

    pub(super) fn into_grid(self) -> Grid {
        Grid::from_fn(self.maze_size, |cell| Tile::wall_if(!self.is_open[self.maze_size.index(cell)]))
    }
}
