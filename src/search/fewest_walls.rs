//! The fewest walls that a path must break. This is 0-1 BFS: entering floor costs 0, and entering a wall costs 1.

use std::collections::VecDeque;

use crate::maze::Maze;

/// It is `None` if the moves cannot reach a goal even through walls.
pub(crate) fn fewest_walls(maze: &Maze) -> Option<u32> {
    let (size, moves) = (maze.size(), maze.rules.moves());
    let mut is_visited = vec![false; size.area()];
    let mut waiting: VecDeque<_> = maze.starts().iter().map(|&start| (start, 0)).collect();
    while let Some((cell, walls)) = waiting.pop_front() {
        if std::mem::replace(&mut is_visited[size.index(cell)], true) {
            continue;
        }
        if maze.goals().contains(&cell) {
            return Some(walls);
        }
        for near in moves.iter().filter_map(|&way| maze.landing(cell, way).ok()) {
            // The front of the queue is for cells that cost no more than this one, so the queue stays in order.
            if maze.is_open(near) {
                waiting.push_front((near, walls));
            } else {
                waiting.push_back((near, walls + 1));
            }
        }
    }
    None
}
