//! Turns what a check found into something for a pane to play.

use std::sync::Arc;

use crate::app::playback::StandIn;
use crate::check::{Comparison, Mistake, Report, Route, Watched};
use crate::maze::Maze;
use crate::problem::Problem;
use crate::search::{Algorithm, Container, Played, Quirk};
use crate::words::{Message, ToMessage, harmless, message, with_commas};

/// This many steps show that a search does too much work, and are soon over.
const MOST_WASTED_STEPS: usize = 100_000;

fn search(algorithm: Algorithm, title: Option<Message>, caption: Vec<Message>) -> StandIn {
    StandIn { title, caption, ..StandIn::new(Played::Search(algorithm)) }
}

pub(super) fn right_search(problem: &Problem) -> StandIn {
    let reason = problem.way_of_counting().unwrap_or(message!("stand-in-right-reason"));
    StandIn { caption: vec![message!("stand-in-right-caption"), reason], ..named_as_right(Algorithm::BFS) }
}

fn named_as_right(algorithm: Algorithm) -> StandIn {
    let short_name = Some(message!("stand-in-right-short"));
    StandIn { short_name, ..search(algorithm, Some(message!("stand-in-right")), Vec::new()) }
}

/// It is `None` for an answer that is too long for a pane's header.
fn short_answer(answer: &str) -> Option<Message> {
    let is_short = (1..=8).contains(&answer.chars().count()) && !answer.contains('\n');
    is_short.then(|| message!("stand-in-answer", answer = harmless(answer)))
}

/// What the program did, and beside it `chosen` or else a right search that is like the program's.
pub(super) fn for_watched(watched: &Watched, is_outdated: bool, chosen: Option<Algorithm>) -> Vec<StandIn> {
    let (trial, finding) = (&watched.trial, watched.finding.as_ref());
    let yours = StandIn {
        title: is_outdated.then(|| message!("stand-in-outdated")),
        maze: Some(watched.maze.clone()),
        // The answer is what counts, and it need not be the length of the path that the search found.
        ending: Some(match short_answer(&trial.answer).filter(|_| trial.has_finished()) {
            Some(answer) => answer,
            None if trial.has_failed() => message!("stand-in-wrong-answer"),
            None => message!("stand-in-right-answer"),
        }),
        cross: finding.and_then(|finding| finding.cell),
        wrong_step: finding.map(|finding| finding.step),
        ..StandIn::new(Played::Watched(watched.played.clone()))
    };
    let like_yours = watched.right_search;
    let has_your_order = like_yours.order.is_some() || matches!(like_yours.quirk, Some(Quirk::Moves(_)));
    let other = match chosen {
        Some(chosen) => StandIn::new(Played::Search(chosen)),
        None => StandIn {
            ending: short_answer(&trial.expected),
            remark: has_your_order.then(|| message!("stand-in-your-order")),
            ..named_as_right(like_yours)
        },
    };
    vec![yours, StandIn { maze: Some(watched.maze.clone()), ..other }]
}

/// What the reference solution did. No search of Mazelab's can take its place, because it may solve another problem.
pub(super) fn for_reference(watched: Option<&Watched>) -> StandIn {
    match watched.filter(|watched| watched.frontier.is_some()) {
        Some(watched) => StandIn {
            maze: Some(watched.maze.clone()),
            ending: Some(short_answer(&watched.trial.answer).unwrap_or(message!("stand-in-right-answer"))),
            ..StandIn::new(Played::Reference(watched.played.clone()))
        },
        None => {
            StandIn { title: Some(message!("search-reference")), ..blank(message!("stand-in-no-search")) }
        }
    }
}

/// It keeps the program's pane in its place, so that the maze does not move under the pointer.
pub(super) fn blank(ending: Message) -> StandIn {
    StandIn { ending: Some(ending), ..StandIn::new(Played::Cells(Arc::new([]), None)) }
}

/// A search that makes the same mistake as the program, if the check found one.
pub(super) fn for_model(report: &Report, maze: &Maze) -> Option<StandIn> {
    let named = report.named.as_ref()?;
    let mut model = named.model?;
    let moves = model.maze_as_searched(maze).rules.moves();
    let (count, moves) = (moves.len(), with_commas(moves.iter()));
    let method = match (model.container(), count) {
        (Container::Stack, ..=4) => message!("stand-in-stack", moves),
        (Container::Stack, _) => message!("stand-in-stack-many", count),
        (Container::CallStack, ..=4) => message!("stand-in-recursion", moves),
        (Container::CallStack, _) => message!("stand-in-recursion-many", count),
        (_, ..=4) => message!("stand-in-queue", moves),
        _ => message!("stand-in-queue-many", count),
    };
    let mut evidence = message!("stand-in-agrees", tried = report.tried);
    if named.mistake == Mistake::TooMuchWork {
        model = model.with_max_steps(MOST_WASTED_STEPS);
        evidence = message!("stand-in-grows-alike");
    }
    Some(search(model, Some(message!("search-model")), vec![method, evidence]))
}

/// The path that a program gave, as far as it makes legal moves.
pub(super) fn for_route(route: &Route, maze: &Maze) -> StandIn {
    let moves = route.cells.windows(2).take_while(|pair| maze.is_move(pair[0], pair[1])).count();
    let steps: Vec<_> = route.cells.iter().copied().zip(0..=moves).collect();
    let end = Some(steps.len()).filter(|&end| end > 0);
    let flaw = route.flaw.as_ref();
    StandIn {
        title: Some(message!("stand-in-path")),
        caption: vec![
            flaw.map_or_else(|| message!("stand-in-path-moves", moves), |flaw| flaw.fault.to_message()),
        ],
        ending: flaw.map(|_| message!("stand-in-goes-wrong")),
        cross: flaw.map(|flaw| flaw.cell),
        ..StandIn::new(Played::Cells(steps.into(), end))
    }
}

pub(super) fn for_visits(comparison: &Comparison, maze: &Maze) -> Vec<StandIn> {
    let steps = comparison.cells.iter().copied().zip(comparison.parents(maze)).collect();
    let end = comparison.cells.iter().position(|cell| maze.goals().contains(cell)).map(|index| index + 1);
    let cross = comparison.first_difference();
    let yours = StandIn {
        title: Some(message!("stand-in-visits")),
        caption: vec![
            message!("stand-in-visits-caption", count = comparison.cells.len()),
            comparison.headline(),
        ],
        ending: Some(if cross.is_some() {
            message!("stand-in-differs")
        } else {
            message!("stand-in-matches")
        }),
        cross,
        ..StandIn::new(Played::Cells(steps, end))
    };
    vec![yours, search(comparison.nearest, None, vec![message!("stand-in-nearest")])]
}
