//! A program's search as steps that a pane can play.

use std::collections::{HashMap, HashSet};

use super::course::Course;
use super::recording::Moment;
use super::search::{Entry, Search, TurnId};
use crate::maze::{Diagonals, Maze, Move, Neighbours, Order};
use crate::problem::{Problem, Question};
use crate::search::{Algorithm, Container, GoalTest, ProgramEntry, ProgramSearch, Quirk};

/// The turns that count as steps. A program may take a wall, a place outside or, by recursion, a visited cell, only
/// to drop it at once. Those turns are left out, as if it had not added them.
pub(super) fn steps_of(search: &Search, maze: &Maze) -> Vec<TurnId> {
    let mut visited = HashSet::new();
    let is_step = |&turn: &TurnId| {
        let place = search.place_of(turn);
        let is_new_or_queued = visited.insert(place) || !search.is_recursive;
        place.cell_in(maze).is_some()
            && (search.turn(turn).goes_on() || (place.is_open_in(maze) && is_new_or_queued))
    };
    (0..search.turns.len()).map(TurnId).filter(is_step).collect()
}

/// `number` gives the program's own number for an entry.
pub(super) fn to_play(
    search: &Search,
    steps: &[TurnId],
    course: &Course,
    container: Container,
    number: impl Fn(&Entry) -> Option<i64>,
) -> ProgramSearch {
    let maze = &course.maze;
    // A turn that is no step counts as part of the last step before it.
    let step_of = |turn: TurnId| steps.partition_point(|&step| step <= turn);
    let mut entries = Vec::new();
    for entry in &search.entries {
        let step = entry.taken.and_then(|turn| steps.binary_search(&turn).ok()).map(|index| index + 1);
        let is_left_waiting =
            entry.taken.is_none() && (entry.place.is_open_in(maze) || maze.rules.breaks > 0);
        if let Some(cell) = entry.place.cell_in(maze).filter(|_| step.is_some() || is_left_waiting) {
            let goes_on = entry.taken.is_some_and(|turn| search.turn(turn).goes_on());
            let broken = if course.counts_walls() {
                entry.depth.min(maze.rows() + maze.cols()) as u32
            } else if maze.rules.breaks > 0 {
                (entry.broken as u32).min(maze.rules.breaks.saturating_add(1))
            } else {
                0
            };
            entries.push(ProgramEntry {
                cell,
                broken,
                parent: entry.parent.map_or(0, step_of),
                step,
                goes_on,
                number: number(entry),
            });
        }
    }
    ProgramSearch { container, entries }
}

/// The moment at which each step begins.
pub(super) fn beginnings(search: &Search, steps: &[TurnId]) -> Vec<Moment> {
    steps.iter().map(|&turn| search.turn(turn).began).collect()
}

/// A right search that is as like the program's as it can be, so that the two agree until the fault.
pub(super) fn right_search_like(
    runs: &[(&Search, &Maze)],
    container: Container,
    problem: &Problem,
) -> Algorithm {
    let Some(&(_, maze)) = runs.first() else { return Algorithm::BFS };
    let marks_late = runs.iter().any(|(search, maze)| marks_late(search, maze));
    let name = match (container, problem.asks_for_length(), marks_late) {
        // With just enough breaks, any right search finds a path that has the fewest walls.
        _ if problem.question == Question::FewestWalls => "bfs",
        (Container::CallStack, false, _) => "dfs-recursive",
        (Container::Stack, false, true) => "dfs-late-mark",
        (Container::Stack, false, false) => "dfs",
        (Container::Queue, _, true) => "bfs-late-mark",
        _ => "bfs",
    };
    let mut algorithm = Algorithm::named(name).unwrap_or(Algorithm::BFS);
    if algorithm.can_test_when_adding()
        && runs.iter().any(|(search, maze)| stops_at_sight_of_goal(search, maze))
    {
        algorithm = algorithm.with_goal_test(GoalTest::Add);
    }
    let moves = order_of_moves(runs, maze.rules.moves());
    let is_the_order = |order: &Order| order.directions().map(Move::from)[..] == moves[..];
    match (
        Order::all().find(is_the_order),
        Neighbours::new(moves.iter().map(|way| [way.down.into(), way.right.into()])),
    ) {
        (Some(order), _) => algorithm.with_order(Some(order)),
        (None, Ok(neighbours)) if maze.rules.diagonals != Diagonals::Clear => {
            algorithm.with_quirk(Quirk::Moves(neighbours))
        }
        _ => algorithm,
    }
}

/// Whether an open cell was added while it was already waiting.
fn marks_late(search: &Search, maze: &Maze) -> bool {
    let mut last_copy = HashMap::new();
    search.entries.iter().filter(|entry| entry.place.is_open_in(maze)).any(|entry| {
        let earlier = last_copy.insert((entry.place, entry.broken), entry.taken);
        earlier.is_some_and(|taken| taken.is_none() || taken > entry.parent)
    })
}

fn stops_at_sight_of_goal(search: &Search, maze: &Maze) -> bool {
    let last_look = search.turns.last().and_then(|turn| turn.looks.last());
    let has_taken_goal =
        search.entries.iter().any(|entry| entry.taken.is_some() && entry.place.is_among(maze.goals()));
    !has_taken_goal
        && last_look.is_some_and(|look| look.place.is_among(maze.goals()) && look.place.is_open_in(maze))
}

/// The moves, in the order that the program tries them. Those that it never tries come last.
fn order_of_moves(runs: &[(&Search, &Maze)], mut left: Vec<Move>) -> Vec<Move> {
    let mut orders_seen: Vec<Vec<Move>> = Vec::new();
    for (search, maze) in runs {
        for turn in search.turns.iter().take(200) {
            let from = search.entries[turn.entry].place;
            let added = turn.children.iter().map(|&child| search.entries[child].place);
            orders_seen.push(turn.looks.iter().filter_map(|look| from.move_to(look.place, maze)).collect());
            orders_seen.push(added.filter_map(|place| from.move_to(place, maze)).collect());
        }
    }
    let mut moves = Vec::new();
    while !left.is_empty() {
        let position = |seen: &[Move], way: Move| {
            seen.iter().filter(|each| left.contains(each)).position(|&each| each == way)
        };
        let rank = |&way: &Move| {
            let positions = orders_seen.iter().filter_map(|seen| position(seen, way));
            (positions.clone().next().is_none(), positions.filter(|&position| position > 0).count())
        };
        let next = left.iter().copied().min_by_key(rank).unwrap_or_default();
        left.retain(|&way| way != next);
        moves.push(next);
    }
    moves
}
