//! Finding every region: the scan that starts a search afresh at each open cell that no search has marked.

use super::graph::{Marks, MazeGraph, State};
use super::trace::Stop;
use crate::progress;

/// `fill` searches from one cell, and marks all that it reaches. The marks are kept from one region to the next, so
/// each cell is filled once.
pub(super) fn scan<'a, 'maze>(
    graph: &'a MazeGraph<'maze>,
    mut fill: impl FnMut(State, &mut Marks<'a, MazeGraph<'maze>>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut marked = Marks::new(graph);
    for cell in graph.maze.size().cells() {
        let state = State::new(cell, 0);
        if graph.maze.is_open(cell) && !marked.contains(state) {
            fill(state, &mut marked)?;
        }
        if cell.col == 0 {
            progress::checkpoint();
        }
    }
    Ok(())
}
