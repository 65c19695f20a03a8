//! Dijkstra, A* and greedy search. They take whichever entry ranks lowest, and differ only in the rank.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::estimate::Estimate;
use super::graph::{Graph, MazeGraph};
use super::trace::{EntryId, Stop, Trace};
use super::{Cost, Priority};

/// Of equal ranks, the entry that was added first comes first.
pub(super) type Heap = BinaryHeap<Reverse<([Cost; 2], EntryId)>>;

pub(super) fn search<'a>(
    graph: &MazeGraph<'a>,
    priority: Priority,
    estimate: &Estimate,
    heap: &mut Heap,
    trace: &mut Trace<MazeGraph<'a>>,
) -> Result<(), Stop> {
    let rank = |cost, cell| priority.rank(cost, || estimate.from(cell));
    // For each state, the least cost at which it has been reached, and that entry.
    let mut best: Vec<Option<(Cost, EntryId)>> = vec![None; graph.count()];
    for start in graph.starts() {
        let entry = trace.add(start);
        best[graph.number(start)] = Some((Cost::default(), entry));
        heap.push(Reverse((rank(Cost::default(), start.cell()), entry)));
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
        for near in graph.neighbours(state) {
            let cost = cost_so_far + Cost::of_move(graph.maze, state.cell(), near.cell());
            match best[graph.number(near)] {
                Some((least, _)) if least <= cost || priority == Priority::Estimate => continue,
                Some((_, dearer)) => trace.replace(dearer),
                None => {}
            }
            let entry = trace.add(near);
            best[graph.number(near)] = Some((cost, entry));
            heap.push(Reverse((rank(cost, near.cell()), entry)));
        }
    }
    Ok(())
}

impl Priority {
    /// What decides, and what breaks a tie.
    pub(super) fn rank(self, cost: Cost, estimate: impl Fn() -> Cost) -> [Cost; 2] {
        match self {
            Self::Cost => [cost; 2],
            Self::CostAndEstimate => [cost + estimate(), estimate()],
            Self::Estimate => [estimate(); 2],
        }
    }
}
