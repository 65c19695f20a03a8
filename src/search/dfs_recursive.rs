//! Depth-first search as recursion does it: enter a neighbour at once, and try the next on return.

use super::board::Board;
use super::memory::push;
use super::record::{Log, Record};
use super::{Container, Definition, Guarantee};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};

pub(super) static DEFINITION: Definition = Definition {
    name: "dfs-recursive",
    title: "Recursive depth-first",
    short: "Rec. DFS",
    container: Container::CallStack,
    guarantee: Guarantee::None,
    run,
    python: "\
     |def enter(cell):
take |  visited.append(cell)
     |  if cell in goals:
goal |    return path_to(cell)
     |  for near in around(cell):
     |    if near not in parent:
add  |      parent[near] = cell
add  |      path = enter(near)
     |      if path:
     |        return path
fail |  return None
begin|return enter(start)",
    javascript: None,
};

/// The parent links are the call stack, so any depth is safe.
fn run(maze: &Maze, progress: &Progress) -> Result<Record, Cancelled> {
    let mut board = Board::new(maze);

    let mut order = Vec::new();
    let mut place = board.start;
    let mut depth = 1;
    let mut peak = 1;
    let found = 'enter: loop {
        push(&mut order, place, board.most_places());
        peak = peak.max(depth);
        progress.tick(order.len(), maze.size().area())?;
        if board.visit(place, order.len()) {
            break true;
        }
        loop {
            // Neighbours tried before a return are marked by now, so starting over finds the next one.
            if let Some((direction, near)) =
                board.neighbours(place).find(|&(_, near)| !board.is_wall(near) && !board.is_marked(near))
            {
                board.mark(near, direction);
                place = near;
                depth += 1;
                continue 'enter;
            }
            let Some(parent) = board.parent(place) else { break 'enter false };
            place = parent;
            depth -= 1;
        }
    };
    Ok(Record { maze: maze.clone(), board, steps: order.len(), order, peak, found, log: Log::EnteredAtOnce })
}
