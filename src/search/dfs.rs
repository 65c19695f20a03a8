//! Depth-first search: take the cell that was added last.

use super::board::{Board, Place};
use super::explore::{Frontier, explore};
use super::memory::{append, push};
use super::{Container, Definition, Guarantee};

pub(super) static DEFINITION: Definition = Definition {
    name: "dfs",
    title: "Depth-first",
    short: "DFS",
    container: Container::Stack,
    guarantee: Guarantee::None,
    run: |maze, progress| explore(maze, progress, Stack::default()),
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

#[derive(Default)]
struct Stack {
    waiting: Vec<Place>,
    taken: Vec<Place>,
}

impl Frontier for Stack {
    #[inline(always)]
    fn add(&mut self, place: Place, board: &Board) {
        push(&mut self.waiting, place, board.most_places());
    }

    #[inline(always)]
    fn take(&mut self, board: &Board) -> Option<Place> {
        let place = self.waiting.pop()?;
        push(&mut self.taken, place, board.most_places());
        Some(place)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.waiting.len()
    }

    fn into_order(self, board: &Board) -> Vec<Place> {
        let mut order = self.taken;
        let mut waiting = self.waiting;
        waiting.reverse();
        append(&mut order, &waiting, board.most_places());
        order
    }
}
