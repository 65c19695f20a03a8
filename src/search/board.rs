//! The flat array that searches work on: one byte a cell, inside a ring of wall so that no step needs to
//! test for the edge.

use crate::maze::{Cell, Diagonals, Direction, Maze};

/// An index into the board.
pub(super) type Place = u32;

/// The low three bits hold the direction of the move that reached the cell.
const DIRECTION: u8 = 0b111;
const MARKED: u8 = 1 << 3;
const WALL: u8 = 1 << 4;
const GOAL: u8 = 1 << 5;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) direction: Direction,
    offset: i32,
}

impl Move {
    #[inline]
    pub(super) fn from(self, place: Place) -> Place {
        place.wrapping_add_signed(self.offset)
    }
}

pub(super) struct Board {
    flags: Vec<u8>,
    stride: u32,
    keeps_off_corners: bool,
    pub(super) start: Place,
    pub(super) open_cells: usize,
}

impl Board {
    /// With only the start marked.
    pub(super) fn new(maze: &Maze) -> Self {
        let stride = maze.cols() + 2;
        let mut flags = Vec::with_capacity(stride * (maze.rows() + 2));
        let mut open_cells = 0;
        flags.resize(stride + 1, WALL);
        for row in maze.grid().rows() {
            flags.extend(row.iter().map(|tile| if tile.is_wall() { WALL } else { 0 }));
            flags.extend([WALL; 2]);
            open_cells += usize::from(row.iter().map(|tile| u16::from(!tile.is_wall())).sum::<u16>());
        }
        flags.resize(stride * (maze.rows() + 2), WALL);

        let keeps_off_corners = maze.rules.diagonals == Diagonals::Clear;
        let mut board = Self { flags, stride: stride as u32, keeps_off_corners, start: 0, open_cells };
        board.start = board.place(maze.start());
        board.flags[board.start as usize] |= MARKED;
        for &goal in maze.goals() {
            let place = board.place(goal);
            board.flags[place as usize] |= GOAL;
        }
        board
    }

    pub(super) fn len(&self) -> usize {
        self.flags.len()
    }

    #[inline]
    pub(super) fn place(&self, cell: Cell) -> Place {
        (cell.row as u32 + 1) * self.stride + cell.col as u32 + 1
    }

    #[inline]
    pub(super) fn cell(&self, place: Place) -> Cell {
        Cell::new((place / self.stride - 1) as usize, (place % self.stride - 1) as usize)
    }

    #[inline]
    pub(super) fn towards(&self, direction: Direction) -> Move {
        let (down, right) = direction.offset();
        Move { direction, offset: down as i32 * self.stride as i32 + right as i32 }
    }

    /// The moves that the maze's rules allow, in the order they are tried.
    pub(super) fn moves(&self, maze: &Maze) -> Vec<Move> {
        maze.rules.directions().map(|direction| self.towards(direction)).collect()
    }

    /// Where a move in this direction would have come from.
    #[inline]
    pub(super) fn behind(&self, place: Place, direction: Direction) -> Place {
        place.wrapping_add_signed(-self.towards(direction).offset)
    }

    #[inline]
    pub(super) fn is_goal(&self, place: Place) -> bool {
        self.flags[place as usize] & GOAL != 0
    }

    #[inline]
    pub(super) fn is_wall(&self, place: Place) -> bool {
        self.flags[place as usize] & WALL != 0
    }

    #[inline]
    pub(super) fn is_marked(&self, place: Place) -> bool {
        self.flags[place as usize] & MARKED != 0
    }

    /// Whether the `clear` rule forbids this move.
    #[inline]
    pub(super) fn cuts_corner(&self, from: Place, step: Move) -> bool {
        self.keeps_off_corners && step.direction.is_diagonal() && {
            let right = step.direction.offset().1 as i32;
            self.is_wall(from.wrapping_add_signed(right))
                || self.is_wall(step.from(from).wrapping_add_signed(-right))
        }
    }

    /// Marks an open, unmarked cell as reached by a move in `direction`, and says whether it was one.
    #[inline]
    pub(super) fn mark_if_new(&mut self, place: Place, direction: Direction) -> bool {
        let flags = &mut self.flags[place as usize];
        let is_new = *flags & (MARKED | WALL) == 0;
        if is_new {
            *flags |= MARKED | direction as u8;
        }
        is_new
    }

    /// Marks a cell, replacing the direction it was reached by before.
    pub(super) fn mark(&mut self, place: Place, direction: Direction) {
        let flags = &mut self.flags[place as usize];
        *flags = *flags & !DIRECTION | MARKED | direction as u8;
    }

    /// The direction of the last move that reached the cell. `None` for the start and for unmarked cells.
    #[inline]
    pub(super) fn reached_by(&self, place: Place) -> Option<Direction> {
        let flags = self.flags[place as usize];
        (flags & MARKED != 0 && place != self.start).then(|| Direction::ALL[usize::from(flags & DIRECTION)])
    }
}
