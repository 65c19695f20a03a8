//! BFS from the starts and from the goals, a whole level at a time, until the two meet.

use std::collections::VecDeque;

use super::graph::{Graph, Marks, MazeGraph};
use super::trace::{EntryId, Stop, Trace};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// The first meeting is on a shortest path, because each side has marked every state up to its own depth.
pub(super) fn search<'a>(
    graph: &MazeGraph<'a>,
    queues: &mut [VecDeque<EntryId>; 2],
    trace: &mut Trace<MazeGraph<'a>>,
) -> Result<(), Stop> {
    let mut marked = [Marks::new(graph), Marks::new(graph)];
    for start in graph.starts() {
        marked[FORWARD].insert(start);
        queues[FORWARD].push_back(trace.add(start));
    }
    if let Some(entry) =
        graph.starts().position(|start| graph.is_goal(start)).and_then(|at| queues[FORWARD].remove(at))
    {
        trace.take(entry)?;
        trace.found(entry);
        return Ok(());
    }
    for goal in graph.goals() {
        marked[BACKWARD].insert(goal);
        queues[BACKWARD].push_back(trace.add_to_side(goal, true));
    }
    let mut neighbours = Vec::new();
    while queues.iter().all(|queue| !queue.is_empty()) {
        let side = if queues[BACKWARD].len() < queues[FORWARD].len() { BACKWARD } else { FORWARD };
        let other_side = 1 - side;
        for _ in 0..queues[side].len() {
            let Some(entry) = queues[side].pop_front() else { break };
            let state = trace.take(entry)?;
            if side == FORWARD {
                neighbours.extend(graph.neighbours(state));
            } else {
                neighbours.extend(graph.sources(state));
            }
            for neighbour in neighbours.drain(..) {
                if marked[other_side].contains(neighbour) {
                    trace.met(neighbour);
                    return Ok(());
                }
                if marked[side].insert(neighbour) {
                    queues[side].push_back(trace.add_to_side(neighbour, side == BACKWARD));
                }
            }
        }
    }
    Ok(())
}
