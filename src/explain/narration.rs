//! What happens at a step, and what became of a cell.

use crate::maze::Cell;
use crate::search::{Container, Guarantee, Summary, Timeline};
use crate::words::{counted, grouped, listed};

/// Adding up the cost of a longer route would take a noticeable part of a frame.
const MOST_COSTED_MOVES: usize = 2048;

pub(crate) struct Narration {
    pub(crate) taken: String,
    pub(crate) then: String,
}

impl Narration {
    pub(crate) fn new(summary: &Summary, timeline: &Timeline, step: usize) -> Self {
        let record = timeline.record();
        let about = summary.algorithm.about();
        let step = step.min(summary.visited);
        let (took, added, container) = match about.container {
            Container::Stack => ("Popped", "Pushed", "stack"),
            Container::Queue => ("Dequeued", "Enqueued", "queue"),
            Container::Heap => ("Took", "Added", "heap"),
            Container::CallStack => ("Entered", "Next it enters", "call stack"),
        };
        let Some(cell) = record.visited_cell(step) else {
            let start = record.maze().start();
            let taken = match about.container {
                Container::CallStack => format!("About to enter the start, {start}."),
                _ => format!("The {container} holds only the start, {start}."),
            };
            return Self { taken, then: "Nothing has been visited yet.".to_owned() };
        };
        if let Some(path) = summary.path.filter(|_| step == summary.visited) {
            let cost = if path.cost_differs() { format!(" and costs {}", path.cost) } else { String::new() };
            return Self {
                taken: format!("{took} {cell}: the goal."),
                then: format!("The path has {}{cost}.", counted(path.moves, "move")),
            };
        }

        let depth = timeline.depth(cell, step).unwrap_or(0);
        let goes_deep = matches!(about.container, Container::Stack | Container::CallStack);
        let taken = match record.parent(cell, step) {
            None => format!("{took} {cell}, the start."),
            Some(parent) if goes_deep && record.visited_cell(step - 1) != Some(parent) => {
                format!("Backtracked to {parent} and {} {cell}.", took.to_lowercase())
            }
            _ if about.guarantee == Guarantee::Cheapest && depth <= MOST_COSTED_MOVES => {
                format!("{took} {cell}, reached at a cost of {}.", record.length_to(cell).cost)
            }
            _ => format!("{took} {cell}, {} from S.", counted(depth, "move")),
        };
        let name = |cell: Cell| match record.discovery_step(cell) {
            Some(first) if first < step => format!("{cell} at a lower cost"),
            _ => cell.to_string(),
        };
        let then = match &record.added_by(step)[..] {
            [] if step == summary.visited && about.container == Container::CallStack => {
                "A dead end, and every call now returns: there is no path.".to_owned()
            }
            [] if step == summary.visited => format!("The {container} is empty: there is no path."),
            [] => "A dead end: no new neighbour.".to_owned(),
            cells => format!("{added} {}.", listed(cells.iter().copied().map(name))),
        };
        Self { taken, then }
    }
}

/// A cell's whole story in one search, whatever the step.
pub(crate) fn inspect(timeline: &Timeline, cell: Cell) -> Vec<String> {
    let record = timeline.record();
    let Some(discovered) = record.discovery_step(cell) else { return vec!["Never discovered".to_owned()] };
    let end = record.visited();
    let visit = record
        .visit_step(cell)
        .map_or("never visited".to_owned(), |step| format!("visited at step {}", grouped(step)));
    let origin = record.parent(cell, end).map_or("The start".to_owned(), |parent| format!("From {parent}"));
    vec![
        format!("Discovered at step {}, {visit}", grouped(discovered)),
        format!("{origin}, at depth {}", grouped(timeline.depth(cell, end).unwrap_or(0))),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Diagonals, Maze};
    use crate::progress::Progress;
    use crate::search::Algorithm;
    use crate::testing::maze;

    fn story(name: &str, maze: &Maze) -> Vec<String> {
        let algorithm = Algorithm::named(name).unwrap();
        let timeline = Timeline::new(algorithm.solve(maze), &Progress::default()).unwrap();
        let summary = Summary::new(algorithm, timeline.record());
        let steps = (0..=summary.visited).map(|step| Narration::new(&summary, &timeline, step));
        steps.map(|Narration { taken, then }| format!("{taken} {then}")).collect()
    }

    #[test]
    fn dead_ends_backtracking_the_goal_and_an_empty_frontier_are_told() {
        assert_eq!(
            story("dfs", &maze("S.E .##")),
            [
                "The stack holds only the start, (0, 0). Nothing has been visited yet.",
                "Popped (0, 0), the start. Pushed (0, 1) and (1, 0).",
                "Popped (1, 0), 1 move from S. A dead end: no new neighbour.",
                "Backtracked to (0, 0) and popped (0, 1). Pushed (0, 2).",
                "Popped (0, 2): the goal. The path has 2 moves.",
            ]
        );
        assert_eq!(
            story("bfs", &maze("S#E"))[1],
            "Dequeued (0, 0), the start. The queue is empty: there is no path."
        );
    }

    #[test]
    fn the_frontier_is_called_empty_only_when_it_is() {
        for algorithm in Algorithm::all() {
            let maze = maze("S..#E");
            let timeline = Timeline::new(algorithm.solve(&maze), &Progress::default()).unwrap();
            let last = story(algorithm.name(), &maze).pop().unwrap();
            assert_eq!(last.contains("is empty"), timeline.frontier(3, 9).is_empty(), "{last}");
        }
    }

    #[test]
    fn a_cheaper_route_is_told() {
        let mut maze = maze("S.# #9E");
        maze.rules.diagonals = Diagonals::Any;
        assert_eq!(
            story("dijkstra", &maze)[2],
            "Took (0, 1), reached at a cost of 1. Added (1, 1) at a lower cost and (1, 2)."
        );
    }
}
