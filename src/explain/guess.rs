//! Why a guessed cell is not the one that a search visits next. The answer never names the right cell.

use super::Counting;
use crate::maze::Cell;
use crate::search::{Algorithm, Container, Cost, Entry, Method, Priority, Timeline};
use crate::words::{Message, message, messages};

/// Past this many waiting entries, the answer no longer says how many are ahead of the guess.
const MOST_COUNTED: usize = 10_000;

messages! {
    enum WhyNot {
        Wall = "guess-wall",
        Visited = "guess-visited",
        NotWaiting { container: Container } = "guess-not-waiting",
        NotInQueues = "guess-not-in-queues",
        OthersAhead = "guess-others-ahead",
        AnotherIsLess { priority: Priority, own: Cost, least: Cost } = "guess-another-is-less",
        SmallerEstimate = "guess-smaller-estimate",
        AddedEarlier { priority: Priority } = "guess-added-earlier",
        OtherSide = "guess-other-side",
        SameSide = "guess-same-side",
        PushedAfter { count: usize } = "guess-pushed-after",
        AddedLast = "guess-added-last",
        WaitedLonger { count: usize } = "guess-waited-longer",
        FirstStart = "guess-first-start",
        OnCallStack = "guess-on-call-stack",
        OtherNeighbour { call: Cell } = "guess-other-neighbour",
        OtherCall { call: Cell } = "guess-other-call",
        NoNeighbour = "guess-no-neighbour",
        ScanFindsAnother = "guess-scan-finds-another",
        Program = "guess-program",
    }
}

/// Whether only one cell can come after this step, so that there is nothing to guess.
pub(crate) fn is_forced(timeline: &Timeline, step: usize) -> bool {
    let (record, maze) = (timeline.record(), timeline.record().maze());
    let Some(Method::Recursion { unmarks }) = record.origin().algorithm().map(Algorithm::method) else {
        return timeline.counts(step).waiting == 1;
    };
    let Some(call) = record.taken(step) else { return maze.starts().len() == 1 && !maze.rules.regions };
    let is_marked = |cell: Cell| {
        if unmarks {
            record.route_back(call).any(|each| each == cell)
        } else {
            timeline.tally(cell, step).visits > 0 || (!maze.rules.regions && maze.starts().contains(&cell))
        }
    };
    let neighbours = maze.rules.moves().into_iter().filter_map(|way| maze.landing(call.cell, way).ok());
    maze.rules.breaks == 0 && neighbours.filter(|&cell| maze.is_open(cell) && !is_marked(cell)).count() == 1
}

/// What is wrong with the guess, and the rule by which the search chooses. There must be a step after this one.
pub(crate) fn explain_wrong_guess(
    timeline: &Timeline,
    step: usize,
    cell: Cell,
    counting: Counting,
) -> [Message; 2] {
    let (cause, rule) = match timeline.record().origin().algorithm() {
        Some(_) if timeline.record().begins_region(step + 1) => {
            (why_scan_goes_on(timeline, step, cell), message!("guess-rule-scan"))
        }
        Some(algorithm) => (cause(timeline, algorithm, step, cell, counting), rule(algorithm)),
        None => (WhyNot::Program, message!("guess-rule-program")),
    };
    [message!("guess-wrong", cell = counting.cell(cell), cause), rule]
}

fn rule(algorithm: Algorithm) -> Message {
    match algorithm.method() {
        Method::Recursion { .. } => message!("guess-rule-recursion"),
        Method::Bidirectional => message!("guess-rule-bidirectional"),
        Method::BestFirst(Priority::Cost) => message!("guess-rule-dijkstra"),
        Method::BestFirst(Priority::CostAndEstimate) => message!("guess-rule-astar"),
        Method::BestFirst(Priority::Estimate) => message!("guess-rule-greedy"),
        _ if algorithm.container() == Container::Stack => message!("guess-rule-stack"),
        _ => message!("guess-rule-queue"),
    }
}

fn cause(timeline: &Timeline, algorithm: Algorithm, step: usize, cell: Cell, counting: Counting) -> WhyNot {
    let (maze, container) = (timeline.record().maze(), algorithm.container());
    if !maze.is_open(cell) && maze.rules.breaks == 0 {
        return WhyNot::Wall;
    }
    let tally = timeline.tally(cell, step);
    match algorithm.method() {
        Method::Recursion { unmarks } => why_not_entered(timeline, unmarks, step, cell, counting),
        _ if tally.waiting > 0 => why_not_first(timeline, algorithm, step, cell),
        _ if tally.visits > 0 => WhyNot::Visited,
        Method::Bidirectional => WhyNot::NotInQueues,
        _ => WhyNot::NotWaiting { container },
    }
}

/// For when the next step begins a region.
fn why_scan_goes_on(timeline: &Timeline, step: usize, cell: Cell) -> WhyNot {
    if !timeline.record().maze().is_open(cell) {
        WhyNot::Wall
    } else if timeline.tally(cell, step).visits > 0 {
        WhyNot::Visited
    } else {
        WhyNot::ScanFindsAnother
    }
}

/// For a cell that is waiting.
fn why_not_first(timeline: &Timeline, algorithm: Algorithm, step: usize, cell: Cell) -> WhyNot {
    let waiting = timeline.frontier(step, MOST_COUNTED);
    let Some(ahead) = waiting.iter().position(|entry| entry.cell == cell) else {
        return WhyNot::OthersAhead;
    };
    let [first, guessed] = [waiting[0], waiting[ahead]];
    match algorithm.method() {
        Method::BestFirst(priority) => {
            match [first, guessed].map(|entry| timeline.record().heap_key(priority, entry)) {
                [[least, _], [own, _]] if least < own => WhyNot::AnotherIsLess { priority, own, least },
                [least, own] if least < own => WhyNot::SmallerEstimate,
                _ => WhyNot::AddedEarlier { priority },
            }
        }
        Method::Bidirectional if first.is_backward != guessed.is_backward => WhyNot::OtherSide,
        Method::Bidirectional => WhyNot::SameSide,
        _ if algorithm.container() == Container::Stack => WhyNot::PushedAfter { count: ahead },
        _ if ahead + 1 == timeline.counts(step).waiting => WhyNot::AddedLast,
        _ => WhyNot::WaitedLonger { count: ahead },
    }
}

/// For recursion, which has no waiting cells.
fn why_not_entered(
    timeline: &Timeline,
    unmarks: bool,
    step: usize,
    cell: Cell,
    counting: Counting,
) -> WhyNot {
    let (record, maze) = (timeline.record(), timeline.record().maze());
    let calls: Vec<Entry> = timeline.frontier(step, MOST_COUNTED);
    if calls.is_empty() {
        return WhyNot::FirstStart;
    } else if calls.iter().any(|call| call.cell == cell) {
        return WhyNot::OnCallStack;
    } else if !unmarks && maze.rules.breaks == 0 && timeline.tally(cell, step).visits > 0 {
        return WhyNot::Visited;
    }
    let next_caller = record.taken(step + 1).and_then(|next| record.taken(next.parent));
    match calls.into_iter().find(|call| maze.is_move(call.cell, cell)) {
        Some(call) if Some(call) == next_caller => WhyNot::OtherNeighbour { call: counting.cell(call.cell) },
        Some(call) => WhyNot::OtherCall { call: counting.cell(call.cell) },
        None => WhyNot::NoNeighbour,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn a_wrong_guess_is_answered_in_the_search_s_own_terms() {
        let maze = maze("... .S5 #.E");
        for (name, cell, fault) in [
            ("dfs", [0, 1], "3 cells were added after it"),
            ("bfs", [1, 0], "it was added last"),
            ("bfs", [2, 1], "2 cells have waited longer"),
            ("bfs", [0, 0], "it is not in the queue"),
            ("dfs", [1, 1], "it was already visited"),
            ("dfs", [2, 0], "it is a wall"),
            ("dijkstra", [1, 2], "its cost is 5, and another’s is 1"),
            ("dijkstra", [2, 1], "another with the same cost was added earlier"),
            ("dfs-recursive", [1, 2], "another neighbour of (1, 1) comes first in the order"),
            ("bidirectional", [1, 0], "it is the other side’s turn"),
        ] {
            let timeline = Timeline::new(Algorithm::named(name).unwrap().solve(&maze));
            let cell = Cell::from(cell);
            assert_eq!(
                explain_wrong_guess(&timeline, 1, cell, Counting::default())[0].to_string(),
                format!("Not {cell}: {fault}.")
            );
            assert!(is_forced(&timeline, 0) != (name == "bidirectional") && !is_forced(&timeline, 1));
        }
    }
}
