//! Depth-first search as recursion does it: enter a neighbour at once, and try the next on return.

use super::board::Board;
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
    let moves = board.moves(maze);
    let mut visited_at = vec![0; board.len()];
    let mut order = Vec::with_capacity(board.open_cells);
    let (mut place, mut depth, mut peak) = (board.start, 1, 1);
    let found = 'enter: loop {
        order.push(place);
        visited_at[place as usize] = order.len() as u32;
        peak = peak.max(depth);
        progress.tick(order.len(), board.open_cells)?;
        if board.is_goal(place) {
            break true;
        }
        loop {
            // Neighbours tried before a return are marked by now, so starting over finds the next one.
            for &step in &moves {
                if !board.cuts_corner(place, step) && board.mark_if_new(step.from(place), step.direction) {
                    (place, depth) = (step.from(place), depth + 1);
                    continue 'enter;
                }
            }
            let Some(direction) = board.reached_by(place) else { break 'enter false };
            (place, depth) = (board.behind(place, direction), depth - 1);
        }
    };
    Ok(Record {
        maze: maze.clone(),
        board,
        visited_at,
        steps: order.len(),
        order,
        peak,
        found,
        log: Log::EnteredAtOnce,
    })
}
