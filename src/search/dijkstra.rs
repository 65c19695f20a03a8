//! Dijkstra's algorithm: take the cell with the least cost so far.

use super::cheapest_first::search;
use super::{Container, Definition, Guarantee};

pub(super) static DEFINITION: Definition = Definition {
    name: "dijkstra",
    title: "Dijkstra",
    short: "Dijkstra",
    container: Container::Heap,
    guarantee: Guarantee::Cheapest,
    run: |maze, progress| search(maze, progress, |cost, _| cost),
    python: "\
begin|cost, done = {start: 0}, set()
begin|todo = [(0, tick(), start)]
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
add  |      heappush(todo,
add  |        (g, tick(), near))
fail |return None",
    javascript: None,
};
