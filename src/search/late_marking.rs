//! DFS and BFS as many people first write them, marking a state only when it is taken. So it may wait several times.

use super::GoalTest;
use super::dfs_bfs::{Frontier, starts_to_add};
use super::graph::{Graph, Marks};
use super::trace::{Stop, Trace};

/// Unless it `skips` what has been visited meanwhile, each copy of a state adds copies of its neighbours.
pub(super) fn search<G: Graph>(
    graph: &G,
    frontier: &mut impl Frontier,
    skips: bool,
    goal_test: GoalTest,
    trace: &mut Trace<G>,
) -> Result<(), Stop> {
    let mut visited = Marks::new(graph);
    for start in starts_to_add(graph, goal_test) {
        frontier.add(trace.add(start));
    }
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
        for near in graph.neighbours(state) {
            if !visited.contains(near) {
                let entry = trace.add(near);
                frontier.add(entry);
                if goal_test == GoalTest::Add && graph.is_goal(near) {
                    trace.found(entry);
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}
