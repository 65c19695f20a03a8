//! DFS and BFS as many people first write them, marking a state only when it is taken. So a state may be
//! in the frontier several times.

use super::GoalTest;
use super::dfs_bfs::{Frontier, starts_to_add};
use super::graph::{Graph, Marks};
use super::trace::{Stop, Trace};

/// If it `skips`, an entry whose state is already visited is dropped. Otherwise it adds its neighbours again.
pub(super) fn search<G: Graph>(
    graph: &G,
    frontier: &mut impl Frontier,
    skips: bool,
    goal_test: GoalTest,
    trace: &mut Trace<G>,
) -> Result<(), Stop> {
    for start in starts_to_add(graph, goal_test) {
        frontier.add(trace.add(start));
    }
    explore(graph, frontier, &mut Marks::new(graph), skips, goal_test, trace)
}

/// Visits what is waiting, and all that can be reached from there.
pub(super) fn explore<G: Graph>(
    graph: &G,
    frontier: &mut impl Frontier,
    visited: &mut Marks<G>,
    skips: bool,
    goal_test: GoalTest,
    trace: &mut Trace<G>,
) -> Result<(), Stop> {
    while let Some(entry) = frontier.take() {
        let state = trace.take(entry)?;
        if skips && visited.contains(state) {
            trace.skip();
            continue;
        }
        visited.insert(state);
        if graph.is_goal(state) {
            trace.found(entry);
            return Ok(());
        }
        for neighbour in graph.neighbours(state) {
            if !visited.contains(neighbour) {
                let entry = trace.add(neighbour);
                frontier.add(entry);
                if goal_test == GoalTest::Add && graph.is_goal(neighbour) {
                    trace.found(entry);
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}
