//! Depth-first search as recursion does it: enter a neighbour at once, and try the next on return.
//!
//! The calls are kept in a `Vec`, because a large maze would overflow the real call stack.

use super::graph::{Graph, Marks};
use super::trace::{Stop, Trace};

/// What a recursive function would keep in its local variables.
struct Call<State> {
    state: State,
    /// The step that entered the state.
    step: usize,
    neighbours_tried: usize,
}

/// If it `unmarks` a state on return, it tries every path and keeps the first of the shortest.
pub(super) fn search<G: Graph>(graph: &G, unmarks: bool, trace: &mut Trace<G>) -> Result<(), Stop> {
    let mut marked = Marks::new(graph);
    if !unmarks {
        graph.starts().for_each(|start| _ = marked.insert(start));
    }
    explore(graph, graph.starts(), &mut marked, unmarks, trace)
}

/// Calls the function on each of these starts in turn.
pub(super) fn explore<G: Graph>(
    graph: &G,
    starts: impl IntoIterator<Item = G::State>,
    marked: &mut Marks<G>,
    unmarks: bool,
    trace: &mut Trace<G>,
) -> Result<(), Stop> {
    let mut calls: Vec<Call<G::State>> = Vec::new();
    let mut fewest_moves = usize::MAX;
    for start in starts {
        let mut next = Some(start);
        while let Some(state) = next {
            let parent = calls.last().map_or(0, |caller| caller.step);
            let entry = trace.enter(state, parent, calls.len() + 1)?;
            if !graph.is_goal(state) {
                marked.insert(state);
                calls.push(Call { state, step: trace.steps(), neighbours_tried: 0 });
            } else if !unmarks {
                trace.found(entry);
                return Ok(());
            } else if calls.len() < fewest_moves {
                fewest_moves = calls.len();
                trace.found(entry);
            }
            next = next_to_enter(graph, &mut calls, marked, unmarks);
        }
    }
    Ok(())
}

/// The next unmarked neighbour of the newest call. A call that has none left returns, and its caller goes on.
fn next_to_enter<G: Graph>(
    graph: &G,
    calls: &mut Vec<Call<G::State>>,
    marked: &mut Marks<G>,
    unmarks: bool,
) -> Option<G::State> {
    while let Some(call) = calls.last_mut() {
        for neighbour in graph.neighbours(call.state).skip(call.neighbours_tried) {
            call.neighbours_tried += 1;
            if !marked.contains(neighbour) {
                return Some(neighbour);
            }
        }
        if unmarks {
            marked.remove(call.state);
        }
        calls.pop();
    }
    None
}
