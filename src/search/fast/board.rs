//! The cells as a search sees them, in blocks of 16×16 that are made when the search first reaches them.
//!
//! So a search takes time and memory only for the part that it explores. Cells that are close in the maze are also
//! close in memory, which suits the processor's cache.

use std::hint::select_unpredictable;

use super::memory::{append, push};
use crate::maze::{Cell, Diagonals, Direction, Grid, Maze, Tile};

/// Where a cell is kept on the board. The high bits are its block's number. The low eight are its row and its column
/// within the block, four bits each.
pub(super) type Place = u32;

pub(super) const SIDE: usize = 16;
pub(super) const AREA: usize = SIDE * SIDE;
/// The block that stands for everything outside the maze or not yet made: all wall, and never marked.
const NOWHERE: Place = 0;

/// Each cell has one byte of flags. The low three bits hold the direction of the move that reached it.
const DIRECTION: u8 = 0b111;
const MARKED: u8 = 1 << 3;
const WALL: u8 = 1 << 4;
const GOAL: u8 = 1 << 5;
/// The cell costs more than floor, so its cost must be looked up in the grid.
const TERRAIN: u8 = 1 << 6;
/// The search began here, so no move reached the cell.
const START: u8 = 1 << 7;

/// Stands in for a link to a neighbouring block that is not yet known. Adding it to a place sets the top bit, which
/// no real place has.
const UNLINKED: u32 = 1 << 31;

/// Gives `[mask, edge, offset]`. The move leaves its block if `place & mask == edge`. Otherwise it leads to
/// `place + offset`.
#[inline]
fn straight_move(direction: Direction) -> [u32; 3] {
    const ROW: u32 = 0xf0;
    const COL: u32 = 0x0f;
    const DOWN: u32 = SIDE as u32;
    const MOVES: [[u32; 3]; 4] =
        [[ROW, 0, DOWN.wrapping_neg()], [COL, COL, 1], [ROW, ROW, DOWN], [COL, 0, u32::MAX]];
    MOVES[direction as usize % 4]
}

pub(super) struct Board {
    grid: Grid,
    diagonals: Diagonals,
    /// The four straight directions, in the order they are tried.
    pub(super) straight: [Direction; 4],
    /// The masks, edges and offsets of the four straight moves, laid out so that all four can be made at once.
    moves: [[u32; 4]; 3],
    /// The indices of up, right, down and left in `straight`. In this module such an index is called a "turn".
    turns: [usize; 4],
    /// The first place of each block of the maze, in reading order.
    blocks: Vec<Place>,
    blocks_across: usize,
    /// The top-left cell of each block, in the order they were made.
    corners: Vec<[u16; 2]>,
    /// For each block, what each straight move that leaves it adds to the place.
    links: Vec<[u32; 4]>,
    flags: Vec<u8>,
}

impl Board {
    /// A board on which nothing is marked.
    pub(super) fn new(maze: &Maze) -> Self {
        let blocks_across = maze.cols().div_ceil(SIDE);
        let straight = maze.rules.order.directions();
        let mut board = Self {
            grid: maze.grid().clone(),
            diagonals: maze.rules.diagonals,
            straight,
            moves: [0, 1, 2].map(|part| straight.map(|direction| straight_move(direction)[part])),
            turns: Direction::STRAIGHT.map(|way| straight.iter().position(|&each| each == way).unwrap_or(0)),
            blocks: vec![NOWHERE; blocks_across * maze.rows().div_ceil(SIDE)],
            blocks_across,
            corners: vec![[0, 0]],
            links: vec![[0; 4]],
            flags: vec![WALL; AREA],
        };

        for &goal in maze.goals() {
            let place = board.make_place(goal);
            board.flags[place as usize] |= GOAL;
        }
        board
    }

    pub(super) fn directions(&self) -> impl Iterator<Item = Direction> {
        self.straight
            .into_iter()
            .chain(Direction::DIAGONAL.into_iter().filter(|_| self.diagonals != Diagonals::Off))
    }

    /// How many places there are so far.
    pub(super) fn len(&self) -> usize {
        self.flags.len()
    }

    /// How many places there would be if every block were made.
    pub(super) fn most_places(&self) -> usize {
        (self.blocks.len() + 1) * AREA
    }

    #[inline]
    fn block_index(&self, cell: Cell) -> Option<usize> {
        self.grid.size().contains(cell).then(|| cell.row / SIDE * self.blocks_across + cell.col / SIDE)
    }

    /// A cell that is outside the maze, or that the search never came near, reads as an unmarked wall.
    #[inline]
    pub(super) fn place(&self, cell: Cell) -> Place {
        let block = self.block_index(cell).map_or(NOWHERE, |index| self.blocks[index]);
        block + (cell.row % SIDE * SIDE + cell.col % SIDE) as Place
    }

    #[inline]
    fn make_place(&mut self, cell: Cell) -> Place {
        if let Some(index) = self.block_index(cell).filter(|&index| self.blocks[index] == NOWHERE) {
            self.blocks[index] = self.make_block(Cell::new(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE));
        }
        self.place(cell)
    }

    #[cold]
    fn make_block(&mut self, corner: Cell) -> Place {
        let first = self.len() as Place;
        let most = self.most_places();
        let mut block = [[WALL; SIDE]; SIDE];
        for (flags, row) in block.iter_mut().zip(&self.grid.rows()[corner.row..]) {
            let mut tiles = [Tile::WALL; SIDE];
            match row[corner.col..].first_chunk() {
                Some(&whole) => tiles = whole,
                None => tiles[..row.len() - corner.col].copy_from_slice(&row[corner.col..]),
            }
            // With a fixed length, the compiler converts the whole row at once.
            for col in 0..SIDE {
                flags[col] =
                    u8::from(tiles[col].is_wall()) * WALL + u8::from(tiles[col].is_terrain()) * TERRAIN;
            }
        }
        append(&mut self.flags, block.as_flattened(), most);
        push(&mut self.corners, [corner.row as u16, corner.col as u16], most / AREA);
        push(&mut self.links, [UNLINKED; 4], most / AREA);
        first
    }

    #[inline]
    pub(super) fn cell(&self, place: Place) -> Cell {
        let block = place as usize / AREA;
        let within = place as usize % AREA;
        let [row, col] = self.corners[block].map(usize::from);
        Cell::new(row + within / SIDE, col + within % SIDE)
    }

    /// The straight neighbours, in the order of `straight`. Any may be a wall.
    #[inline(always)]
    pub(super) fn around(&mut self, place: Place) -> [Place; 4] {
        self.made_blocks().around(place).unwrap_or_else(|| self.link(place))
    }

    #[inline(always)]
    pub(super) fn made_blocks(&mut self) -> MadeBlocks<'_> {
        MadeBlocks { flags: &mut self.flags, links: &self.links, moves: &self.moves }
    }

    /// Like `around`, but it makes any neighbouring block that is missing, and remembers the way to it.
    #[cold]
    fn link(&mut self, place: Place) -> [Place; 4] {
        let cell = self.cell(place);
        let block = place as usize / AREA;
        let [masks, edges, offsets] = self.moves;
        let mut neighbours = offsets.map(|offset| place.wrapping_add(offset));
        for turn in (0..4).filter(|&turn| place & masks[turn] == edges[turn]) {
            neighbours[turn] = self.make_place(cell.towards(self.straight[turn]));
            // A block at the edge is padded with cells outside the maze. Their neighbours are not those of the
            // block's real cells, so they must not set its link.
            if self.grid.size().contains(cell) {
                self.links[block][turn] = neighbours[turn].wrapping_sub(place);
            }
        }
        neighbours
    }

    /// The neighbours in the order of [`Direction::DIAGONAL`], given the straight ones. One that the rules
    /// put out of reach is a wall.
    #[inline(always)]
    pub(super) fn across_corners(&mut self, around: [Place; 4]) -> [Place; 4] {
        let [up, right, down, left] = self.turns;
        let sides = [(up, right), (down, right), (down, left), (up, left)];
        let mut corners = [NOWHERE; 4];
        for (corner, (vertical, horizontal)) in corners.iter_mut().zip(sides) {
            *corner = self.made_blocks().neighbour(around[vertical], horizontal);
            if *corner & UNLINKED != 0 {
                *corner = self.link(around[vertical])[horizontal];
            }
            if self.diagonals == Diagonals::Clear
                && self.is_wall(around[vertical]) | self.is_wall(around[horizontal])
            {
                *corner = NOWHERE;
            }
        }
        corners
    }

    /// Every neighbour that the rules allow, in the order they are tried. Any may be a wall.
    #[inline]
    pub(super) fn neighbours(&mut self, place: Place) -> impl Iterator<Item = (Direction, Place)> + use<> {
        let around = self.around(place);
        let (corners, count) =
            if self.diagonals == Diagonals::Off { (around, 4) } else { (self.across_corners(around), 8) };
        let directions = [self.straight, Direction::DIAGONAL];
        let places = [around, corners];
        (0..count).map(move |turn| (directions.as_flattened()[turn], places.as_flattened()[turn]))
    }

    #[inline(always)]
    pub(super) fn beside(&self, place: Place, direction: Direction) -> Place {
        let [mask, edge, offset] = straight_move(direction);
        if direction.is_diagonal() || place & mask == edge {
            self.place(self.cell(place).towards(direction))
        } else {
            place.wrapping_add(offset)
        }
    }

    /// Where a move in this direction would have come from.
    #[inline]
    pub(super) fn behind(&self, place: Place, direction: Direction) -> Place {
        self.beside(place, direction.opposite())
    }

    #[inline]
    pub(super) fn is_goal(&self, place: Place) -> bool {
        self.flags[place as usize] & GOAL != 0
    }

    /// The cell must not be a wall.
    #[inline]
    pub(super) fn tile(&self, place: Place) -> Tile {
        if self.flags[place as usize] & TERRAIN == 0 { Tile::FLOOR } else { self.grid[self.cell(place)] }
    }

    #[inline]
    pub(super) fn is_wall(&self, place: Place) -> bool {
        self.flags[place as usize] & WALL != 0
    }

    #[inline]
    pub(super) fn is_marked(&self, place: Place) -> bool {
        self.flags[place as usize] & MARKED != 0
    }

    #[inline]
    pub(super) fn is_start(&self, place: Place) -> bool {
        self.flags[place as usize] & START != 0
    }

    /// Marks a cell from which the search begins.
    pub(super) fn mark_start(&mut self, cell: Cell) -> Place {
        let place = self.make_place(cell);
        self.flags[place as usize] |= MARKED | START;
        place
    }

    /// The direction of the last move that reached the cell. `None` for a start and for unmarked cells.
    #[inline]
    pub(super) fn reached_by(&self, place: Place) -> Option<Direction> {
        let flags = self.flags[place as usize];
        (flags & (MARKED | START) == MARKED).then(|| Direction::ALL[usize::from(flags & DIRECTION)])
    }

    #[inline]
    pub(super) fn parent(&self, place: Place) -> Option<Place> {
        Some(self.behind(place, self.reached_by(place)?))
    }

    /// A marked cell, its parent, and so on back to the start.
    pub(super) fn route_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        // For each direction that may have reached a cell, the way back to its parent in rows, columns and places.
        let back = Direction::ALL.map(|direction| {
            let (down, right) = direction.opposite().offset();
            (down, right, (down * SIDE as isize + right) as i32)
        });
        let mut next = Some((cell, self.place(cell)));
        std::iter::from_fn(move || {
            let (cell, place) = next?;
            next = (!self.is_start(place)).then(|| {
                let (down, right, offset) = back[usize::from(self.flags[place as usize] & DIRECTION)];
                let parent =
                    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
                let is_same_block = (parent.row ^ cell.row) | (parent.col ^ cell.col) < SIDE;
                (parent, if is_same_block { place.wrapping_add_signed(offset) } else { self.place(parent) })
            });
            Some(cell)
        })
    }
}

/// The blocks that have been made so far. It cannot make more, so a loop that uses it needs fewer checks.
pub(super) struct MadeBlocks<'a> {
    flags: &'a mut [u8],
    links: &'a [[u32; 4]],
    moves: &'a [[u32; 4]; 3],
}

impl MadeBlocks<'_> {
    /// Where one straight move leads. The place is [`UNLINKED`] if it lies in a block that is not yet known.
    #[inline(always)]
    fn neighbour(&self, place: Place, turn: usize) -> Place {
        let [masks, edges, offsets] = self.moves;
        let link = self.links[place as usize / AREA][turn];
        place.wrapping_add(select_unpredictable(place & masks[turn] == edges[turn], link, offsets[turn]))
    }

    /// Like [`Board::around`], but `None` where a block beyond is not yet known.
    #[inline(always)]
    pub(super) fn around(&self, place: Place) -> Option<[Place; 4]> {
        let near = |turn| self.neighbour(place, turn);
        let neighbours = [near(0), near(1), near(2), near(3)];
        ((neighbours[0] | neighbours[1] | neighbours[2] | neighbours[3]) & UNLINKED == 0)
            .then_some(neighbours)
    }

    #[inline(always)]
    pub(super) fn is_goal(&self, place: Place) -> bool {
        self.flags[place as usize] & GOAL != 0
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.flags.len()
    }

    #[inline(always)]
    pub(super) fn is_wall(&self, place: Place) -> bool {
        self.flags[place as usize] & WALL != 0
    }

    #[inline(always)]
    pub(super) fn is_terrain(&self, place: Place) -> bool {
        self.flags[place as usize] & TERRAIN != 0
    }

    #[inline(always)]
    pub(super) fn is_marked(&self, place: Place) -> bool {
        self.flags[place as usize] & MARKED != 0
    }

    /// Marks a cell, replacing the direction it was reached by before.
    #[inline(always)]
    pub(super) fn mark(&mut self, place: Place, direction: Direction) {
        let flags = &mut self.flags[place as usize];
        *flags = *flags & !DIRECTION | MARKED | direction as u8;
    }

    /// Marks an open, unmarked cell as reached by a move in `direction`, and says whether it was one.
    #[inline(always)]
    pub(super) fn mark_if_new(&mut self, place: Place, direction: Direction) -> bool {
        let flags = &mut self.flags[place as usize];
        let is_new = *flags & (MARKED | WALL) == 0;
        if is_new {
            *flags |= MARKED | direction as u8;
        }
        is_new
    }
}
