//! A*: take the cell with the least cost plus estimate; of equals, the one with the least estimate.

use super::cheapest_first::search;
use super::estimate::Estimate;
use super::{Container, Definition, Guarantee};

pub(super) static DEFINITION: Definition = Definition {
    name: "astar",
    title: "A*",
    short: "A*",
    container: Container::Heap,
    guarantee: Guarantee::Cheapest,
    run: |maze, progress| {
        let estimate = Estimate::new(maze, progress)?;
        search(maze, progress, |cost, cell| {
            let ahead = estimate.from(cell);
            (cost + ahead, ahead)
        })
    },
    python: "\
begin|cost, done = {start: 0}, set()
begin|todo = [(0, 0, tick(), start)]
     |while todo:
take |  *_, cell = heappop(todo)
     |  if cell in done:
     |    continue
     |  done.add(cell)
     |  visited.append(cell)
     |  if cell in goals:
goal |    return path_to(cell)
     |  for near in around(cell):
     |    g = cost[cell]
     |    g += price(cell, near)
     |    if g < cost.get(near, inf):
add  |      cost[near] = g
add  |      parent[near] = cell
add  |      h = estimate(near)
add  |      heappush(todo,
add  |        (g + h, h, tick(), near))
fail |return None",
    javascript: None,
};
