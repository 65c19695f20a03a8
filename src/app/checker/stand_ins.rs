//! Turns what a check found into something for a pane to play.

use crate::app::playback::{Played, StandIn};
use crate::check::{Comparison, Mistake, Report, Route};
use crate::maze::{Maze, Move};
use crate::problem::Problem;
use crate::search::{Algorithm, Container};
use crate::words::{Message, ToMessage, message};

/// This many steps show that a search does too much work, and are soon over.
const MOST_WASTED_STEPS: usize = 100_000;

fn search(algorithm: Algorithm, title: Option<Message>, caption: Vec<Message>) -> StandIn {
    StandIn { title, played: Played::Search(algorithm), caption, ending: None, cross: None }
}

pub(super) fn right_search(problem: &Problem) -> StandIn {
    let reason = problem.way_of_counting().unwrap_or(message!("stand-in-right-reason"));
    search(Algorithm::BFS, Some(message!("stand-in-right")), vec![message!("stand-in-right-caption"), reason])
}

/// A search that makes the same mistake as the program, if the check found one.
pub(super) fn for_model(report: &Report, maze: &Maze) -> Option<StandIn> {
    let named = report.named.as_ref()?;
    let mut model = named.model?;
    let moves = model.maze_as_searched(maze).rules.moves();
    let (count, moves) = (moves.len(), moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", "));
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
    Some(search(model, Some(message!("stand-in-model")), vec![method, evidence]))
}

/// The path that a program gave, as far as it makes legal moves.
pub(super) fn for_route(route: &Route, maze: &Maze) -> StandIn {
    let moves = route.cells.windows(2).take_while(|pair| maze.is_move(pair[0], pair[1])).count();
    let steps: Vec<_> = route.cells.iter().copied().zip(0..=moves).collect();
    let end = Some(steps.len()).filter(|&end| end > 0);
    let flaw = route.flaw.as_ref();
    StandIn {
        title: Some(message!("stand-in-path")),
        played: Played::Cells(steps.into(), end),
        caption: vec![
            flaw.map_or_else(|| message!("stand-in-path-moves", moves), |flaw| flaw.fault.to_message()),
        ],
        ending: flaw.map(|_| message!("stand-in-goes-wrong")),
        cross: flaw.map(|flaw| flaw.cell),
    }
}

pub(super) fn for_visits(comparison: &Comparison, maze: &Maze) -> Vec<StandIn> {
    let steps = comparison.cells.iter().copied().zip(comparison.parents(maze)).collect();
    let end = comparison.cells.iter().position(|cell| maze.goals().contains(cell)).map(|index| index + 1);
    let cross = comparison.first_difference();
    let yours = StandIn {
        title: Some(message!("stand-in-visits")),
        played: Played::Cells(steps, end),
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
    };
    vec![yours, search(comparison.nearest, None, vec![message!("stand-in-nearest")])]
}
