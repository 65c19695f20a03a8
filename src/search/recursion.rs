//! Depth-first search as recursion does it: enter a neighbour at once, and try the next on return.
//!
//! The calls are kept in a `Vec`, since a large maze would overflow the real call stack.

use super::graph::{Graph, Marks};
use super::trace::{Stop, Trace};

struct Call<State> {
    state: State,
    /// The step that entered it.
    step: usize,
    neighbours_tried: usize,
}

/// If it `unmarks` a state on return, it tries every path and keeps the first of the shortest.
pub(super) fn search<G: Graph>(graph: &G, unmarks: bool, trace: &mut Trace<G>) -> Result<(), Stop> {
    let mut marked = Marks::new(graph);
    if !unmarks {
        graph.starts().for_each(|start| _ = marked.insert(start));
    }
    let mut starts = graph.starts();
    let mut calls: Vec<Call<G::State>> = Vec::new();
    let mut fewest_moves = usize::MAX;
    loop {
        let state = match calls.last_mut() {
            None => match starts.next() {
                Some(start) => start,
                None => return Ok(()),
            },
            Some(call) => {
                let mut untried = graph
                    .neighbours(call.state)
                    .skip(call.neighbours_tried)
                    .inspect(|_| call.neighbours_tried += 1);
                let Some(near) = untried.find(|&near| !marked.contains(near)) else {
                    drop(untried);
                    if unmarks {
                        marked.remove(call.state);
                    }
                    calls.pop();
                    continue;
                };
                near
            }
        };
        let entry = trace.enter(state, calls.last().map_or(0, |caller| caller.step), calls.len() + 1)?;
        if !graph.is_goal(state) {
            marked.insert(state);
            calls.push(Call { state, step: trace.steps(), neighbours_tried: 0 });
        } else if calls.len() < fewest_moves {
            fewest_moves = calls.len();
            trace.found(entry);
            if !unmarks {
                return Ok(());
            }
        }
    }
}
