//! Searches in which a negative index counts from the far side, as in Python.

use std::collections::{HashSet, VecDeque};

use crate::maze::{Cell, Maze, Move};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Frontier {
    Queue,
    Stack,
    /// A stack that marks a cell when it is taken, and so visits cells as recursion does.
    LateStack,
}

/// A row and a column, which may be below zero.
type Place = [i32; 2];

/// What such a search finds.
#[derive(Default)]
pub(super) struct Seen {
    /// The moves to the goal or, where there is none, to the farthest cell.
    pub(super) moves: Option<usize>,
    /// In reading order, with -1 for a cell that was not reached.
    pub(super) distances: Vec<i32>,
    pub(super) region_sizes: Vec<usize>,
    /// It wraps round a second time, which is an index error.
    pub(super) overruns: bool,
}

/// One of the ways to write such a search.
#[derive(Clone, Copy)]
pub(super) struct Wrapping {
    frontier: Frontier,
    /// Its marks are in a table, where -1 and the last are one cell, and not in a set.
    marks_wrap: bool,
    /// It reads its answer from that table, so it can reach the goal by an index of -1.
    goal_wraps: bool,
}

impl Wrapping {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Frontier::Queue, Frontier::Stack, Frontier::LateStack].into_iter().flat_map(|frontier| {
            [(true, true), (true, false), (false, false), (false, true)]
                .map(|(marks_wrap, goal_wraps)| Self { frontier, marks_wrap, goal_wraps })
        })
    }

    pub(super) fn search(self, maze: &Maze, moves: &[Move]) -> Seen {
        let mut seen = Seen { distances: vec![-1; maze.size().area()], ..Seen::default() };
        let mut marked = HashSet::new();
        if maze.rules.regions {
            for cell in maze.grid().open_cells() {
                let marked_before = marked.len();
                if !marked.contains(&place_of(cell)) {
                    self.spread(maze, moves, &[cell], &mut marked, &mut seen);
                    seen.region_sizes.push(marked.len() - marked_before);
                }
            }
            return seen;
        }
        let farthest = self.spread(maze, moves, maze.starts(), &mut marked, &mut seen);
        if maze.goals().is_empty() && marked.len() == maze.grid().open_cells().count() {
            seen.moves = Some(farthest);
        }
        seen
    }

    /// Searches from these starts until nothing waits, and gives the greatest depth.
    fn spread(
        self,
        maze: &Maze,
        moves: &[Move],
        starts: &[Cell],
        marked: &mut HashSet<Place>,
        seen: &mut Seen,
    ) -> usize {
        let (rows, cols) = (maze.rows() as i32, maze.cols() as i32);
        let wrapped = |[row, col]: Place| [row.rem_euclid(rows), col.rem_euclid(cols)];
        let cell = |[row, col]: Place| Cell::new(row as usize, col as usize);
        let mark = |place| if self.marks_wrap { wrapped(place) } else { place };
        let is_late = self.frontier == Frontier::LateStack;
        let mut waiting: VecDeque<_> = starts.iter().map(|&start| (place_of(start), 0)).collect();
        marked.extend(waiting.iter().filter(|_| !is_late).map(|entry| entry.0));
        let mut farthest = 0;
        while let Some((place, depth)) =
            if self.frontier == Frontier::Queue { waiting.pop_front() } else { waiting.pop_back() }
        {
            if is_late && !marked.insert(mark(place)) {
                continue;
            }
            farthest = farthest.max(depth);
            seen.distances[maze.size().index(cell(wrapped(place)))] = depth as i32;
            if maze.goals().contains(&cell(if self.goal_wraps { wrapped(place) } else { place })) {
                seen.moves = seen.moves.or(Some(depth));
            }
            for way in moves {
                let near @ [row, col] = [place[0] + i32::from(way.down), place[1] + i32::from(way.right)];
                seen.overruns |= row < -rows || col < -cols;
                let is_open = (-rows..rows).contains(&row)
                    && (-cols..cols).contains(&col)
                    && maze.is_open(cell(wrapped(near)));
                if is_open && (is_late || marked.insert(mark(near))) {
                    waiting.push_back((near, depth + 1));
                }
            }
        }
        farthest
    }
}

fn place_of(cell: Cell) -> Place {
    [cell.row as i32, cell.col as i32]
}
