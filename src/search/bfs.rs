//! Breadth-first search: take the cell that has waited longest.

use super::board::{Board, Place};
use super::explore::{Frontier, explore};
use super::memory::push;
use super::{Container, Definition, Guarantee};

pub(super) static DEFINITION: Definition = Definition {
    name: "bfs",
    title: "Breadth-first",
    short: "BFS",
    container: Container::Queue,
    guarantee: Guarantee::FewestMoves,
    run: |maze, progress| explore(maze, progress, Queue::default()),
    python: "\
begin|todo = deque([start])
     |while todo:
take |  cell = todo.popleft()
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
take |  const cell = todo.shift();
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

/// Taken cells stay in front of the waiting ones, so the queue is also the record of the visits.
#[derive(Default)]
struct Queue {
    cells: Vec<Place>,
    front: usize,
}

impl Frontier for Queue {
    #[inline(always)]
    fn add(&mut self, place: Place, board: &Board) {
        push(&mut self.cells, place, board.most_places());
    }

    #[inline(always)]
    fn take(&mut self, _: &Board) -> Option<Place> {
        let place = *self.cells.get(self.front)?;
        self.front += 1;
        Some(place)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.cells.len() - self.front
    }

    fn into_order(self, _: &Board) -> Vec<Place> {
        self.cells
    }
}
