//! Dijkstra, A* and greedy search. They take the entry with the least key, and differ only in the key.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::estimate::Estimate;
use super::graph::{Graph, MazeGraph};
use super::trace::{EntryId, Stop, Trace};
use super::{Cost, Priority};

/// Where keys are equal, the entry that was added first comes first.
pub(super) type Heap = BinaryHeap<Reverse<([Cost; 2], EntryId)>>;

pub(super) fn search<'a>(
    graph: &MazeGraph<'a>,
    priority: Priority,
    estimate: &Estimate,
    heap: &mut Heap,
    trace: &mut Trace<MazeGraph<'a>>,
) -> Result<(), Stop> {
    let key = |cost, cell| priority.key(cost, || estimate.at(cell));
    // For each state, the least cost at which it has been reached, and that entry.
    let mut best: Vec<Option<(Cost, EntryId)>> = vec![None; graph.count()];
    for start in graph.starts() {
        let entry = trace.add(start);
        best[graph.number(start)] = Some((Cost::default(), entry));
        heap.push(Reverse((key(Cost::default(), start.cell()), entry)));
    }
    while let Some(Reverse((_, entry))) = heap.pop() {
        if trace.discard_if_replaced(entry) {
            continue;
        }
        let state = trace.take(entry)?;
        if graph.is_goal(state) {
            trace.found(entry);
            return Ok(());
        }
        let (cost_so_far, _) = best[graph.number(state)].unwrap_or_default();
        for neighbour in graph.neighbours(state) {
            let cost = cost_so_far + Cost::of_move(graph.maze, state.cell(), neighbour.cell());
            match best[graph.number(neighbour)] {
                Some((least, _)) if least <= cost || priority == Priority::Estimate => continue,
                Some((_, costlier)) => trace.replace(costlier),
                None => {}
            }
            let entry = trace.add(neighbour);
            best[graph.number(neighbour)] = Some((cost, entry));
            heap.push(Reverse((key(cost, neighbour.cell()), entry)));
        }
    }
    Ok(())
}

impl Priority {
    /// What the heap sorts by: first the priority itself, and then what breaks a tie.
    pub(super) fn key(self, cost: Cost, estimate: impl Fn() -> Cost) -> [Cost; 2] {
        match self {
            Self::Cost => [cost; 2],
            Self::CostAndEstimate => [cost + estimate(), estimate()],
            Self::Estimate => [estimate(); 2],
        }
    }
}
