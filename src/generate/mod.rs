//! Mazes from a seed.
//!
//! A recipe gives the same maze on every platform and in every release, so the order in which random
//! numbers are drawn must never change. The tests check that.

mod dice;
mod organic;
mod rooms;
mod trees;
pub(crate) mod versions;

pub(crate) use dice::Dice;
use rooms::Rooms;

use crate::maze::{Cell, Grid, Maze, Size, Tile};
use crate::progress;
use crate::words::{label, messages};

pub(crate) const MIN_SIDE: usize = 5;
/// The default for [`Recipe::loops`]. It is above zero, because without loops DFS and BFS find the same path.
pub(crate) const DEFAULT_LOOPS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Generator {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Division,
    Scatter,
    Caves,
}

impl Generator {
    pub(crate) const ALL: [Self; 7] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Scatter,
        Self::Caves,
    ];

    /// Its name, and what its mazes are like.
    pub(crate) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Backtracker => (label!("generator-backtracker"), label!("generator-backtracker-about")),
            Self::Prim => (label!("generator-prim"), label!("generator-prim-about")),
            Self::Kruskal => (label!("generator-kruskal"), label!("generator-kruskal-about")),
            Self::Wilson => (label!("generator-wilson"), label!("generator-wilson-about")),
            Self::Division => (label!("generator-division"), label!("generator-division-about")),
            Self::Scatter => (label!("generator-scatter"), label!("generator-scatter-about")),
            Self::Caves => (label!("generator-caves"), label!("generator-caves-about")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) generator: Generator,
    pub(crate) size: Size,
    pub(crate) seed: u64,
    /// The percentage of the walls between corridors to open.
    pub(crate) loops: u8,
}

messages! {
    #[derive(Debug)]
    pub(crate) enum GenerateError {
        TooSmall { side: usize } = "generator-too-small",
    }
}

/// A seed that differs from call to call and is short enough to copy from a slide.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000
}

impl Recipe {
    pub(crate) fn generate(self) -> Result<Maze, GenerateError> {
        if self.size.rows().min(self.size.cols()) < MIN_SIDE {
            return Err(GenerateError::TooSmall { side: MIN_SIDE });
        }
        let dice = &mut Dice::new(self.seed);
        let mut join_rooms = |join: fn(&mut Rooms, &mut Dice)| {
            let mut rooms = Rooms::new(self.size);
            join(&mut rooms, dice);
            rooms.into_grid()
        };
        let mut grid = match self.generator {
            Generator::Backtracker => join_rooms(trees::backtracker),
            Generator::Prim => join_rooms(trees::prim),
            Generator::Kruskal => join_rooms(trees::kruskal),
            Generator::Wilson => join_rooms(trees::wilson),
            Generator::Division => join_rooms(trees::division),
            Generator::Scatter => organic::scatter(self.size, dice),
            Generator::Caves => organic::caves(self.size, dice),
        };
        let start = grid.open_cells().next().unwrap_or_default();
        let goal = grid.open_cells().next_back().unwrap_or_default();
        self.open_loops(&mut grid, dice);
        Ok(Maze::opening_ends(grid, start, &[goal]))
    }

    /// Opens some of the walls that stand between two corridors.
    fn open_loops(self, grid: &mut Grid, dice: &mut Dice) {
        // A post is the wall where the corners of four rooms meet.
        let has_posts = !matches!(self.generator, Generator::Scatter | Generator::Caves);
        let mut between_corridors = Vec::new();
        for row in 1..self.size.rows() - 1 {
            progress::checkpoint();
            let [above, here, below] = [row - 1, row, row + 1].map(|row| &grid.rows()[row]);
            for col in 1..self.size.cols() - 1 {
                let [up, down, left, right] =
                    [above[col], below[col], here[col - 1], here[col + 1]].map(Tile::is_wall);
                let is_post = has_posts && row % 2 == 0 && col % 2 == 0;
                if here[col].is_wall() && up == down && left == right && up != left && !is_post {
                    between_corridors.push(self.size.index(Cell::new(row, col)) as u32);
                }
            }
        }
        let count = (between_corridors.len() as u64 * u64::from(self.loops.min(100))).div_ceil(100);
        for _ in 0..count {
            grid.open(self.size.cell(dice.draw_from(&mut between_corridors) as usize));
        }
    }
}

#[cfg(test)]
mod tests;
