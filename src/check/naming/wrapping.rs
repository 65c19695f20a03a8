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

    /// Gives the number of moves that it finds, and whether it ever wraps round a second time, which is an index error.
    pub(super) fn search(self, maze: &Maze, moves: &[Move]) -> (Option<usize>, bool) {
        let (rows, cols) = (maze.rows() as i32, maze.cols() as i32);
        let wrapped = |[row, col]: [i32; 2]| [row.rem_euclid(rows), col.rem_euclid(cols)];
        let cell = |[row, col]: [i32; 2]| Cell::new(row as usize, col as usize);
        let mark = |place| if self.marks_wrap { wrapped(place) } else { place };
        let is_late = self.frontier == Frontier::LateStack;
        let mut waiting: VecDeque<_> =
            maze.starts().iter().map(|start| ([start.row as i32, start.col as i32], 0)).collect();
        let mut marked: HashSet<[i32; 2]> =
            waiting.iter().filter(|_| !is_late).map(|entry| entry.0).collect();
        let (mut found, mut farthest, mut overruns) = (None, 0, false);
        while let Some((place, depth)) =
            if self.frontier == Frontier::Queue { waiting.pop_front() } else { waiting.pop_back() }
        {
            if is_late && !marked.insert(mark(place)) {
                continue;
            }
            farthest = farthest.max(depth);
            if maze.goals().contains(&cell(if self.goal_wraps { wrapped(place) } else { place })) {
                found = found.or(Some(depth));
            }
            for way in moves {
                let near @ [row, col] = [place[0] + i32::from(way.down), place[1] + i32::from(way.right)];
                overruns |= row < -rows || col < -cols;
                let is_open = (-rows..rows).contains(&row)
                    && (-cols..cols).contains(&col)
                    && maze.is_open(cell(wrapped(near)));
                if is_open && (is_late || marked.insert(mark(near))) {
                    waiting.push_back((near, depth + 1));
                }
            }
        }
        let has_reached_all = maze.goals().is_empty() && marked.len() == maze.grid().open_cells().count();
        (if has_reached_all { Some(farthest) } else { found }, overruns)
    }
}
