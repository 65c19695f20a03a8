//! The path that a program gave, and where it goes wrong.

use crate::maze::{Cell, Direction, Maze, Move};
use crate::problem::{Problem, RouteForm};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    /// As far as it stays inside the maze.
    pub(crate) cells: Vec<Cell>,
    pub(crate) flaw: Option<Flaw>,
    /// It walks from the start, step by step, to a row or a column of -1.
    pub(super) steps_below_zero: bool,
}

/// The first place where a route goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(crate) cell: Cell,
    pub(crate) sentence: String,
}

/// `None` where the line is no route.
pub(super) fn route(problem: &Problem, maze: &Maze, form: RouteForm, line: &str) -> Option<Route> {
    let places: Vec<[i64; 2]> = match form {
        RouteForm::Walk => {
            let given: Vec<[i32; 2]> = serde_json::from_str(line).ok()?;
            given
                .iter()
                .map(|place| place.map(|part| i64::from(part) - i64::from(problem.counts_from)))
                .collect()
        }
        RouteForm::Directions => {
            let mut places = vec![[maze.start().row as i64, maze.start().col as i64]];
            for letter in line.chars() {
                let (down, right) =
                    Direction::STRAIGHT.into_iter().find(|way| way.letter() == letter)?.offset();
                let [row, col] = places[places.len() - 1];
                places.push([row + down as i64, col + right as i64]);
            }
            places
        }
    };
    let inside = |&[row, col]: &[i64; 2]| {
        Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&cell| maze.size().contains(cell))
    };
    let cells: Vec<Cell> = places.iter().map_while(inside).collect();
    let flaw = flaw(maze, &cells, cells.len() < places.len());
    let is_step = |from: &[i64; 2], to: &[i64; 2]| from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) == 1;
    let steps_below_zero = cells.first() == Some(&maze.start())
        && places.iter().zip(&places[1..]).all(|(from, to)| is_step(from, to))
        && places.get(cells.len()).is_some_and(|place| place.contains(&-1));
    (!places.is_empty()).then_some(Route { cells, flaw, steps_below_zero })
}

fn flaw(maze: &Maze, cells: &[Cell], leaves_the_maze: bool) -> Option<Flaw> {
    let at = |cell: Cell, what: &str| Some(Flaw { cell, sentence: format!("Its path {what}.") });
    let Some((&first, &last)) = cells.first().zip(cells.last()) else {
        return at(maze.start(), "begins outside the maze");
    };
    if !maze.starts().contains(&first) {
        return at(first, &format!("begins at {first}, and not at the start"));
    }
    let (moves, mut broken) = (maze.rules.moves(), 0);
    for (&from, &to) in cells.iter().zip(&cells[1..]) {
        broken += u32::from(!maze.is_open(to));
        if !moves.iter().any(|&way: &Move| maze.landing(from, way) == Ok(to)) {
            return at(to, &format!("goes from {from} to {to}, which is no move"));
        } else if broken > maze.rules.breaks {
            return at(to, &format!("enters the wall at {to}"));
        }
    }
    match () {
        () if leaves_the_maze => at(last, &format!("leaves the maze from {last}")),
        () if !maze.goals().contains(&last) => at(last, &format!("ends at {last}, and not at the goal")),
        () => None,
    }
}
