//! Depth-first search: take the cell that was added last.

use super::board::{Board, Place};
use super::explore::{Frontier, explore};
use super::{Container, Definition, Guarantee};

pub(super) static DEFINITION: Definition = Definition {
    name: "dfs",
    title: "Depth-first",
    short: "DFS",
    container: Container::Stack,
    guarantee: Guarantee::None,
    run: |maze, progress| {
        explore(maze, progress, |board| Stack {
            cells: vec![0; board.open_cells],
            taken: 0,
            top: board.open_cells,
        })
    },
    python: "\
begin|todo = [start]
     |while todo:
take |  cell = todo.pop()
     |  visited.append(cell)
     |  if cell in goals:
goal |    return path_to(cell)
     |  for near in around(cell):
     |    if near not in parent:
add  |      parent[near] = cell
add  |      todo.append(near)
fail |return None",
    javascript: Some(
        "\
begin|const todo = [start];
     |while (todo.length > 0) {
take |  const cell = todo.pop();
     |  visited.push(cell);
     |  if (goals.has(cell))
goal |    return pathTo(cell);
     |  for (const near of around(cell))
     |    if (!parent.has(near)) {
add  |      parent.set(near, cell);
add  |      todo.push(near);
     |    }
     |}
fail |return null;",
    ),
};

/// Taken cells fill the array from the front and the stack grows down from the back. A cell is in only
/// one of the two, so they never meet.
struct Stack {
    cells: Vec<Place>,
    taken: usize,
    top: usize,
}

impl Frontier for Stack {
    #[inline]
    fn add(&mut self, place: Place, _: &Board) {
        self.top -= 1;
        self.cells[self.top] = place;
    }

    #[inline]
    fn take(&mut self) -> Option<Place> {
        let place = *self.cells.get(self.top)?;
        self.top += 1;
        self.cells[self.taken] = place;
        self.taken += 1;
        Some(place)
    }

    #[inline]
    fn waiting(&self) -> usize {
        self.cells.len() - self.top
    }

    fn into_order(mut self) -> Vec<Place> {
        self.cells.drain(self.taken..self.top);
        self.cells
    }
}
