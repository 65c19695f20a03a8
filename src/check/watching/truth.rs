//! What a right search must reach on a maze, and after how many moves. Where the course counts walls, read
//! "walls" for "moves".

use std::collections::VecDeque;

use super::course::Course;
use super::place::Place;
use super::search::Entry;
use crate::maze::{Cell, Maze};

pub(super) struct Truth<'a> {
    maze: &'a Maze,
    /// Where the search begins, and where it ends. They are exchanged for a program that searches from the goal.
    pub(super) sources: &'a [Cell],
    pub(super) targets: &'a [Cell],
    pub(super) breaks: usize,
    /// For each number of breaks that are left, each cell's moves to the nearest target. With no target, they are its
    /// moves to the nearest source.
    moves: Vec<Vec<Option<usize>>>,
    /// The moves of a shortest path.
    pub(super) shortest: Option<usize>,
}

impl<'a> Truth<'a> {
    pub(super) fn new(course: &'a Course, is_backward: bool) -> Self {
        let maze = &course.maze;
        let (sources, targets) =
            if is_backward { (maze.goals(), maze.starts()) } else { (maze.starts(), maze.goals()) };
        let (size, breaks) = (maze.size(), (maze.rules.breaks as usize).min(maze.rows() + maze.cols()));
        let mut moves = vec![vec![None; size.area()]; breaks + 1];
        let ends =
            if targets.is_empty() { sources } else { targets }.iter().filter(|&&end| maze.is_open(end));
        let mut queue: VecDeque<_> =
            ends.flat_map(|&end| (0..=breaks).map(move |left| (end, left, 0))).collect();
        let ways = maze.rules.moves();
        while let Some((cell, left, distance)) = queue.pop_front() {
            if left <= breaks && moves[left][size.index(cell)].is_none() {
                moves[left][size.index(cell)] = Some(distance);
                let needed = left + usize::from(!maze.is_open(cell));
                let before = ways.iter().filter_map(|way| maze.landing(cell, way.reversed()).ok());
                for from in before {
                    // What costs nothing goes to the front, so that the queue stays in order.
                    match course.cost_of(cell.into()) {
                        0 => queue.push_front((from, needed, distance)),
                        cost => queue.push_back((from, needed, distance + cost)),
                    }
                }
            }
        }
        let open_sources = sources.iter().filter(|&&source| maze.is_open(source) && !targets.is_empty());
        let shortest = open_sources.filter_map(|&source| moves[breaks][size.index(source)]).min();
        Self { maze, sources, targets, breaks, moves, shortest }
    }

    /// Whether the answer depends on the search coming to this cell. If `is_length_asked`, it must come after exactly
    /// `depth` moves.
    pub(super) fn needs(&self, cell: Cell, broken: usize, depth: usize, is_length_asked: bool) -> bool {
        let may_stand = self.maze.is_open(cell) || (broken > 0 && !Place::from(cell).is_end_of(self.maze));
        let Some(left) = self.breaks.checked_sub(broken).filter(|_| may_stand) else { return false };
        self.moves[left][self.maze.size().index(cell)].is_some_and(|moves| {
            if self.targets.is_empty() {
                moves == depth
            } else {
                !is_length_asked || Some(depth + moves) == self.shortest
            }
        })
    }

    pub(super) fn needs_entry(&self, entry: &Entry, is_length_asked: bool) -> bool {
        entry
            .place
            .cell_in(self.maze)
            .is_some_and(|cell| self.needs(cell, entry.broken, entry.depth, is_length_asked))
    }

    /// Whether a search that has no target comes to the cell.
    pub(super) fn reaches(&self, cell: Cell) -> bool {
        self.maze.is_open(cell) && self.moves[self.breaks][self.maze.size().index(cell)].is_some()
    }

    /// The cells that one legal move leads to, each with whether it is a wall.
    pub(super) fn neighbours(&self, place: Place) -> Vec<(Cell, bool)> {
        let Some(from) = place.cell_in(self.maze) else { return Vec::new() };
        let cells = self.maze.rules.moves().into_iter().filter_map(|way| self.maze.landing(from, way).ok());
        cells.map(|cell| (cell, !self.maze.is_open(cell))).collect()
    }
}
