//! The rules of the searches: in short, and in full for someone who is to follow them by hand.

use super::Counting;
use crate::maze::{Diagonals, Maze, Rules};
use crate::search::{Algorithm, Container, GoalTest, Method, Priority};
use crate::words::{Message, ToMessage, message, paragraph, with_commas};

pub(crate) fn neighbour_order(rules: Rules) -> Message {
    // A jump has a comma of its own, so it is put in brackets.
    let moves = rules.moves().into_iter().map(|way| match way.direction() {
        Some(direction) => direction.to_message(),
        None => Message::Text(format!("({way})")),
    });
    message!("by-hand-order", moves = with_commas(moves))
}

/// The rules that hold for every search of the maze. Costs are explained only if `has_costs`.
pub(crate) fn for_maze(maze: &Maze, counting: Counting, has_costs: bool) -> Message {
    let rules = maze.rules;
    let starts = Message::all_of(maze.starts().iter().map(|&start| counting.cell(start)));
    let (diagonals, has_ends) = (rules.diagonals_in_force(), !rules.regions);
    let sentences = [
        (true, message!("by-hand-cells")),
        (true, neighbour_order(rules)),
        (rules.neighbours.is_some(), message!("by-hand-jumps")),
        (diagonals == Diagonals::Clear, message!("by-hand-clear-diagonals")),
        (diagonals == Diagonals::Any, message!("by-hand-any-diagonals")),
        (rules.regions, message!("by-hand-regions")),
        (has_ends && maze.starts().len() > 1, message!("by-hand-starts", starts)),
        (has_ends && maze.goals().is_empty(), message!("by-hand-no-goal")),
        (has_ends && maze.goals().len() > 1, message!("by-hand-goals")),
        (maze.walled_ends().next().is_some(), message!("by-hand-walled-ends")),
        (rules.breaks > 0, message!("by-hand-breaks", walls = maze.usable_breaks())),
        (has_costs, message!("by-hand-costs", has_diagonals = diagonals != Diagonals::Off)),
    ];
    paragraph(sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)))
}

/// How the search chooses, and what that means for its path or for how it fills a region.
pub(crate) fn in_short(search: Algorithm, rules: Rules) -> Message {
    match search.method() {
        _ if rules.regions => message!("in-short-regions", search, container = search.container()),
        Method::Recursion { unmarks: false } => message!("in-short-recursion", search),
        Method::Recursion { unmarks: true } => message!("in-short-all-paths"),
        Method::Bidirectional => message!("in-short-bidirectional"),
        Method::BestFirst(Priority::Cost) => message!("in-short-dijkstra", search),
        Method::BestFirst(Priority::CostAndEstimate) => message!("in-short-astar", search),
        Method::BestFirst(Priority::Estimate) => message!("in-short-greedy", search),
        _ if search.container() == Container::Stack => message!("in-short-stack", search),
        _ => message!("in-short-queue", search),
    }
}

pub(crate) fn for_search(algorithm: Algorithm, maze: &Maze) -> Message {
    let container = algorithm.container();
    let start = message!("by-hand-first-cell", has_regions = maze.rules.regions);
    let has_diagonals = maze.rules.diagonals_in_force() != Diagonals::Off;
    let mut sentences = vec![match algorithm.method() {
        Method::Recursion { .. } if maze.rules.regions => message!("by-hand-region-recursion"),
        Method::MarkWhenAdded(_) => message!("by-hand-mark-when-added", container, start),
        Method::MarkWhenTaken { skips: true, .. } => message!("by-hand-mark-when-taken", container, start),
        Method::MarkWhenTaken { skips: false, .. } => message!("by-hand-unchecked", container, start),
        Method::Recursion { unmarks: false } => message!("by-hand-recursion"),
        Method::Recursion { unmarks: true } => message!("by-hand-all-paths"),
        Method::Bidirectional => message!("by-hand-bidirectional"),
        Method::BestFirst(Priority::Cost) => message!("by-hand-dijkstra"),
        Method::BestFirst(Priority::CostAndEstimate) => message!("by-hand-astar", has_diagonals),
        Method::BestFirst(Priority::Estimate) => message!("by-hand-greedy", has_diagonals),
    }];
    sentences.extend(when_to_stop(algorithm, maze));
    if let (Some(order), None) = (algorithm.order, maze.rules.neighbours) {
        sentences.push(message!("by-hand-own-order", order = order.spelled_out()));
    }
    sentences.extend(algorithm.max_steps.map(|steps| message!("by-hand-step-limit", steps)));
    paragraph(sentences)
}

/// `None` where there is no goal, or where the search's own rule already says when it stops.
fn when_to_stop(algorithm: Algorithm, maze: &Maze) -> Option<Message> {
    let is_eager = algorithm.goal_test == GoalTest::Add;
    Some(match algorithm.method() {
        _ if maze.goals().is_empty() || maze.rules.regions => return None,
        Method::Bidirectional | Method::Recursion { unmarks: true } => return None,
        _ if is_eager && maze.open_starts().any(|start| maze.goals().contains(&start)) => {
            message!("by-hand-start-is-goal")
        }
        _ if is_eager => message!("by-hand-stop-when-added"),
        _ => message!("by-hand-stop-when-visited"),
    })
}
