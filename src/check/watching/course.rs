//! A maze as a right program for the problem sees it: where a search may begin, where it may go, and what it counts.

use super::place::Place;
use crate::maze::{Grid, Maze, Rules, Tile};
use crate::problem::{Problem, Question};

pub(super) struct Course {
    /// Its walls are the cells that stop a search. So it has none where a program may break as many as it likes.
    pub(super) maze: Maze,
    /// The maze's start means nothing, and a search may begin afresh at any cell.
    pub(super) begins_anywhere: bool,
    /// The maze with its walls, where a search counts those and not its moves.
    counted_walls: Option<Maze>,
}

impl Course {
    pub(super) fn new(problem: &Problem, given: &Maze) -> Self {
        let begins_anywhere = matches!(problem.question, Question::Regions | Question::Unknown);
        let without_walls =
            (problem.question == Question::FewestWalls).then(|| without_walls(given)).flatten();
        let counted_walls = without_walls.is_some().then(|| given.clone());
        Self { maze: without_walls.unwrap_or_else(|| given.clone()), begins_anywhere, counted_walls }
    }

    pub(super) fn counts_walls(&self) -> bool {
        self.counted_walls.is_some()
    }

    /// What a move to this place adds to the number that a search keeps.
    pub(super) fn cost_of(&self, place: Place) -> usize {
        self.counted_walls.as_ref().map_or(1, |maze| usize::from(!place.is_open_in(maze)))
    }
}

fn without_walls(given: &Maze) -> Option<Maze> {
    let mut maze = Maze::new(Grid::filled(given.size(), Tile::FLOOR), given.starts(), given.goals()).ok()?;
    maze.rules = Rules { breaks: 0, ..given.rules };
    Some(maze)
}
