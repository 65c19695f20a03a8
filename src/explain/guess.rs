//! Why a cell is not the one that a search takes next. It draws only on what has happened so far.

use super::Counting;
use crate::maze::Cell;
use crate::search::{Container, Entry, Method, Priority, Timeline};
use crate::words::counted;

/// Past this many waiting entries, a guess is no longer told how many are ahead of it.
const MOST_COUNTED: usize = 10_000;

/// Whether the step after this one leaves nothing to choose.
pub(crate) fn is_forced(timeline: &Timeline, step: usize) -> bool {
    let record = timeline.record();
    match (record.algorithm().container(), record.taken(step)) {
        (Container::CallStack, None) => record.maze().starts().len() == 1,
        (Container::CallStack, Some(call)) => {
            record.maze().rules.breaks == 0 && untried(timeline, step, call).len() == 1
        }
        _ => timeline.counts(step).waiting == 1,
    }
}

/// The open neighbours of a call that recursion has not marked.
fn untried(timeline: &Timeline, step: usize, call: Entry) -> Vec<Cell> {
    let maze = timeline.record().maze();
    let is_marked = |cell: Cell| match timeline.record().algorithm().method() {
        Method::Recursion { unmarks: true } => timeline.record().route_back(call).any(|each| each == cell),
        _ => timeline.tally(cell, step).visits > 0 || maze.starts().contains(&cell),
    };
    let nears = maze.rules.moves().into_iter().filter_map(|way| maze.landing(call.cell, way).ok());
    nears.filter(|&cell| maze.is_open(cell) && !is_marked(cell)).collect()
}

/// What is wrong with the guess, and the rule that says so. The search must have a step after this one.
pub(crate) fn why_not(timeline: &Timeline, step: usize, cell: Cell, counting: Counting) -> [String; 2] {
    let record = timeline.record();
    let algorithm = record.algorithm();
    let (container, rule) = match algorithm.method() {
        Method::Recursion { .. } => (
            "call stack",
            "Recursion enters the first unmarked neighbour of its newest call, and returns if there is none.",
        ),
        Method::Bidirectional => ("queues", "The side with fewer waiting takes a whole level, oldest first."),
        Method::BestFirst(Priority::Cost) => {
            ("heap", "The heap gives back the least cost so far and, of equals, the oldest.")
        }
        Method::BestFirst(Priority::CostAndEstimate) => (
            "heap",
            "The heap gives back the least cost plus estimate and, of equals, the least estimate, then the oldest.",
        ),
        Method::BestFirst(Priority::Estimate) => {
            ("heap", "The heap gives back the cell that looks nearest to a goal and, of equals, the oldest.")
        }
        _ if algorithm.container() == Container::Stack => {
            ("stack", "A stack gives back the cell that was pushed last.")
        }
        _ => ("queue", "A queue gives back the cell that has waited longest."),
    };
    let tally = timeline.tally(cell, step);
    let fault = match algorithm.container() {
        _ if !record.maze().is_open(cell) && record.maze().rules.breaks == 0 => "it is a wall".to_owned(),
        Container::CallStack => not_entered(timeline, step, cell, counting),
        _ if tally.waiting > 0 => not_first(timeline, step, cell),
        _ if tally.visits > 0 => format!("it has been visited, and has left the {container}"),
        _ => format!("it is not in the {container}"),
    };
    [format!("Not {}: {fault}.", counting.cell(cell)), rule.to_owned()]
}

fn not_first(timeline: &Timeline, step: usize, cell: Cell) -> String {
    let record = timeline.record();
    let waiting = timeline.frontier(step, MOST_COUNTED);
    let Some(place) = waiting.iter().position(|entry| entry.cell == cell) else {
        return "others are ahead of it".to_owned();
    };
    let [first, guessed] = [waiting[0], waiting[place]];
    match record.algorithm().method() {
        Method::BestFirst(priority) => {
            let name = match priority {
                Priority::Cost => "cost",
                Priority::CostAndEstimate => "cost plus estimate",
                Priority::Estimate => "estimate",
            };
            match [first, guessed].map(|entry| record.rank(priority, entry)) {
                [[least, _], [own, _]] if least < own => {
                    format!("its {name} is {own}, and another’s is {least}")
                }
                [least, own] if least < own => format!("another with the same {name} has a smaller estimate"),
                _ => format!("another with the same {name} was added earlier"),
            }
        }
        Method::Bidirectional if first.is_backward != guessed.is_backward => {
            "it is the other side’s turn".to_owned()
        }
        Method::Bidirectional => "another on its side has waited longer".to_owned(),
        _ if record.algorithm().container() == Container::Stack => {
            format!("{} pushed after it", counted(place, "cell") + if place == 1 { " was" } else { " were" })
        }
        _ if place + 1 == timeline.counts(step).waiting => "it was added last".to_owned(),
        _ => format!("{} waited longer", counted(place, "cell") + if place == 1 { " has" } else { " have" }),
    }
}

fn not_entered(timeline: &Timeline, step: usize, cell: Cell, counting: Counting) -> String {
    let record = timeline.record();
    let maze = record.maze();
    let calls = timeline.frontier(step, MOST_COUNTED);
    let next_caller = record.taken(step + 1).and_then(|next| record.taken(next.parent));
    let is_beside =
        |call: &&Entry| maze.rules.moves().into_iter().any(|way| maze.landing(call.cell, way) == Ok(cell));
    let unmarks = record.algorithm().method() == Method::Recursion { unmarks: true };
    match calls.iter().find(is_beside) {
        _ if calls.is_empty() => "recursion begins at the first start".to_owned(),
        _ if calls.iter().any(|call| call.cell == cell) => "it is on the call stack".to_owned(),
        _ if !unmarks && maze.rules.breaks == 0 && timeline.tally(cell, step).visits > 0 => {
            "it is marked".to_owned()
        }
        Some(&call) if Some(call) == next_caller => {
            format!("the order gives another neighbour of {} its turn", counting.cell(call.cell))
        }
        Some(call) => format!("it lies beside {}, but another call goes on first", counting.cell(call.cell)),
        None => "it is no neighbour of a cell on the call stack".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Progress;
    use crate::search::Algorithm;
    use crate::testing::maze;

    #[test]
    fn a_wrong_guess_is_answered_in_the_search_s_own_terms() {
        let maze = maze("... .S5 #.E");
        for (name, cell, fault) in [
            ("dfs", [0, 1], "3 cells were pushed after it"),
            ("bfs", [1, 0], "it was added last"),
            ("bfs", [2, 1], "2 cells have waited longer"),
            ("bfs", [0, 0], "it is not in the queue"),
            ("dfs", [1, 1], "it has been visited, and has left the stack"),
            ("dfs", [2, 0], "it is a wall"),
            ("dijkstra", [1, 2], "its cost is 5, and another’s is 1"),
            ("dijkstra", [2, 1], "another with the same cost was added earlier"),
            ("dfs-recursive", [1, 2], "the order gives another neighbour of (1, 1) its turn"),
            ("bidirectional", [1, 0], "it is the other side’s turn"),
        ] {
            let timeline =
                Timeline::new(Algorithm::named(name).unwrap().solve(&maze), &Progress::default()).unwrap();
            let cell = Cell::from(cell);
            assert_eq!(why_not(&timeline, 1, cell, Counting::default())[0], format!("Not {cell}: {fault}."));
            assert!(is_forced(&timeline, 0) != (name == "bidirectional") && !is_forced(&timeline, 1));
        }
    }
}
