//! Depth-first and breadth-first search. They are one loop: given a stack it is DFS, and given a queue, BFS.

use std::collections::VecDeque;

use super::GoalTest;
use super::graph::{Graph, Marks};
use super::trace::{EntryId, Stop, Trace};

pub(super) trait Frontier {
    fn add(&mut self, entry: EntryId);
    fn take(&mut self) -> Option<EntryId>;
}

/// A stack gives back the newest entry.
impl Frontier for Vec<EntryId> {
    fn add(&mut self, entry: EntryId) {
        self.push(entry);
    }

    fn take(&mut self) -> Option<EntryId> {
        self.pop()
    }
}

/// A queue gives back the oldest.
impl Frontier for VecDeque<EntryId> {
    fn add(&mut self, entry: EntryId) {
        self.push_back(entry);
    }

    fn take(&mut self) -> Option<EntryId> {
        self.pop_front()
    }
}

/// A state is marked as it is added, so that it is never in the frontier twice.
pub(super) fn search<G: Graph>(
    graph: &G,
    frontier: &mut impl Frontier,
    goal_test: GoalTest,
    trace: &mut Trace<G>,
) -> Result<(), Stop> {
    let mut marked = Marks::new(graph);
    for start in starts_to_add(graph, goal_test) {
        marked.insert(start);
        frontier.add(trace.add(start));
    }
    explore(graph, frontier, &mut marked, goal_test, trace)
}

/// Visits what is waiting, and all that can be reached from there.
pub(super) fn explore<G: Graph>(
    graph: &G,
    frontier: &mut impl Frontier,
    marked: &mut Marks<G>,
    goal_test: GoalTest,
    trace: &mut Trace<G>,
) -> Result<(), Stop> {
    while let Some(entry) = frontier.take() {
        let state = trace.take(entry)?;
        if graph.is_goal(state) {
            trace.found(entry);
            return Ok(());
        }
        for neighbour in graph.neighbours(state) {
            if marked.insert(neighbour) {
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

/// A search that tests for the goal when it adds must test the starts too. If one of them is a goal, the search
/// needs no other.
pub(super) fn starts_to_add<G: Graph>(graph: &G, goal_test: GoalTest) -> Vec<G::State> {
    match graph.starts().find(|&start| graph.is_goal(start)) {
        Some(start) if goal_test == GoalTest::Add => vec![start],
        _ => graph.starts().collect(),
    }
}
