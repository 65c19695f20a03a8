//! The rules in full, for someone who is to follow them by hand.

use super::Counting;
use crate::maze::{Diagonals, Maze, Move};
use crate::search::{Algorithm, Container, GoalTest, Method, Priority};
use crate::words::{counted, listed};

fn in_turn(moves: &[Move]) -> String {
    let name = |way: &Move| if way.direction().is_some() { way.to_string() } else { format!("({way})") };
    moves.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// What holds for every search of the maze. Costs are told only if `has_costs`.
pub(crate) fn of_maze(maze: &Maze, counting: Counting, has_costs: bool) -> String {
    let rules = maze.rules;
    let starts = maze.starts().iter().map(|&start| counting.cell(start));
    let sentences = [
        Some(format!("Cells are row, column. Look at neighbours in this order: {}.", in_turn(&rules.moves()))),
        rules.neighbours.map(|_| "Only the cell that a move lands on matters.".to_owned()),
        match rules.diagonals_in_force() {
            Diagonals::Off => None,
            Diagonals::Clear => Some("A diagonal move needs both cells beside it to be open.".to_owned()),
            Diagonals::Any => Some("A diagonal move may cut corners.".to_owned()),
        },
        (maze.starts().len() > 1).then(|| format!("The starts come in this order: {}.", listed(starts))),
        match maze.goals().len() {
            0 => Some("There is no goal: go on until nothing is left.".to_owned()),
            1 => None,
            _ => Some("Any E is a goal.".to_owned()),
        },
        maze.walled_ends().next().map(|_| "An S or E on a wall can be neither left nor entered.".to_owned()),
        (rules.breaks > 0).then(|| {
            format!("A path may enter {}. Write 2,3+1 for a cell reached with one broken, and mark it apart from 2,3.", counted(maze.usable_breaks() as usize, "wall"))
        }),
        has_costs.then(|| {
            let slanted = if rules.diagonals_in_force() == Diagonals::Off { "" } else { ", times √2 if it is diagonal" };
            format!("A move costs the small number in the cell that it enters, or else 1{slanted}.")
        }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(crate) fn of_search(algorithm: Algorithm, maze: &Maze) -> String {
    let take = if algorithm.container() == Container::Stack {
        "Take the newest cell from the stack"
    } else {
        "Take the oldest cell from the queue"
    };
    let distance = if maze.rules.diagonals_in_force() == Diagonals::Off {
        "the rows plus the columns to the nearest E"
    } else {
        "the cost to the nearest E over plain floor with no walls"
    };
    let anew = "A cheaper way to a waiting cell replaces its entry.";
    let rule = match algorithm.method() {
        Method::MarkWhenAdded(_) => format!("{take}, and add each unmarked neighbour. Mark a cell when it is added."),
        Method::MarkWhenTaken { skips: true, .. } => format!("{take}. If it is marked, skip it, which is still a step. Otherwise mark it, and add each unmarked neighbour."),
        Method::MarkWhenTaken { .. } => format!("{take}, marked or not. Mark it, and add each unmarked neighbour."),
        Method::Recursion { unmarks: false } => "Mark the cell, enter its first unmarked neighbour at once, and try the next on return. Every S is marked beforehand.".to_owned(),
        Method::Recursion { .. } => "Mark the cell, enter each unmarked neighbour in turn, and unmark it on return. Return at E. Keep the first of the shortest paths.".to_owned(),
        Method::Bidirectional => "Keep one queue from S and one, with the moves reversed, from E. Take a whole level from the shorter, or from S’s of equals, marking cells as they are added. Stop at a neighbour that the other side has marked.".to_owned(),
        Method::BestFirst(Priority::Cost) => format!("Take the least cost so far; of equals, the one added first. {anew}"),
        Method::BestFirst(Priority::CostAndEstimate) => format!("Take the least cost plus estimate; of equals, the least estimate, then the one added first. The estimate is {distance}. {anew}"),
        Method::BestFirst(Priority::Estimate) => format!("Take the least estimate, which is {distance}; of equals, the one added first. Mark a cell when it is added."),
    };
    let end = match algorithm.method() {
        _ if maze.goals().is_empty() => "",
        Method::Bidirectional | Method::Recursion { unmarks: true } => "",
        _ if algorithm.goal_test == GoalTest::Add
            && maze.starts().iter().any(|start| maze.goals().contains(start)) =>
        {
            " If an S is also an E, add only that one, take it and stop. Otherwise stop as soon as E is added."
        }
        _ if algorithm.goal_test == GoalTest::Add => " Stop as soon as E is added.",
        Method::Recursion { .. } => " Stop when E is entered.",
        _ => " Stop when E is taken.",
    };
    let order = algorithm.order.filter(|_| maze.rules.neighbours.is_none());
    let order = order.map(|order| {
        format!(
            " Here the straight neighbours come in this order: {}.",
            in_turn(&order.directions().map(Move::from))
        )
    });
    let limit = algorithm.max_steps.map(|steps| format!(" Give up after {}.", counted(steps, "step")));
    rule + end + &order.unwrap_or_default() + &limit.unwrap_or_default()
}
