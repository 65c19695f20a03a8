//! BFS from the starts and from the goals, a whole level at a time, until the two meet.

use std::collections::VecDeque;

use super::graph::{Graph, MazeGraph, State};
use super::trace::{EntryId, Stop, Trace};

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// The first meeting is on a shortest path, because each side has marked every state up to its own depth.
pub(super) fn search<'a>(
    graph: &MazeGraph<'a>,
    queues: &mut [VecDeque<EntryId>; 2],
    trace: &mut Trace<MazeGraph<'a>>,
) -> Result<(), Stop> {
    // For each state, the side that marked it and its entry.
    let mut marked: Vec<Option<(usize, EntryId)>> = vec![None; graph.count()];
    for start in graph.starts() {
        let entry = trace.add(start);
        marked[graph.number(start)] = Some((FORWARD, entry));
        queues[FORWARD].push_back(entry);
    }
    if let Some(entry) =
        graph.starts().position(|start| graph.is_goal(start)).and_then(|at| queues[FORWARD].remove(at))
    {
        trace.take(entry)?;
        trace.found(entry);
        return Ok(());
    }
    for goal in graph.goals() {
        let entry = trace.add_to_side(goal, true);
        marked[graph.number(goal)] = Some((BACKWARD, entry));
        queues[BACKWARD].push_back(entry);
    }
    while queues.iter().all(|queue| !queue.is_empty()) {
        let side = if queues[BACKWARD].len() < queues[FORWARD].len() { BACKWARD } else { FORWARD };
        for _ in 0..queues[side].len() {
            let Some(entry) = queues[side].pop_front() else { break };
            let state = trace.take(entry)?;
            let neighbours: Vec<State> = if side == FORWARD {
                graph.neighbours(state).collect()
            } else {
                graph.sources(state).collect()
            };
            for neighbour in neighbours {
                match marked[graph.number(neighbour)] {
                    Some((other_side, other)) if other_side != side => {
                        trace.met(other);
                        return Ok(());
                    }
                    Some(_) => {}
                    None => {
                        let entry = trace.add_to_side(neighbour, side == BACKWARD);
                        marked[graph.number(neighbour)] = Some((side, entry));
                        queues[side].push_back(entry);
                    }
                }
            }
        }
    }
    Ok(())
}
