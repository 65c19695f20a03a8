//! The path that a program gave, and where it goes wrong.

use crate::maze::{Cell, Direction, Maze};
use crate::problem::{Problem, RouteForm};
use crate::words::messages;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    /// Its cells, up to the first that is outside the maze.
    pub(crate) cells: Vec<Cell>,
    pub(crate) flaw: Option<Flaw>,
    /// It walks from the start, step by step, to a row or a column of -1.
    pub(super) steps_below_zero: bool,
}

/// The first place where a route goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(crate) cell: Cell,
    pub(crate) fault: Fault,
}

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum Fault {
        BeginsOutside = "route-begins-outside",
        BeginsElsewhere { cell: Cell } = "route-begins-elsewhere",
        NoMove { from: Cell, to: Cell } = "route-no-move",
        EntersWall { cell: Cell } = "route-enters-wall",
        LeavesMaze { cell: Cell } = "route-leaves-maze",
        EndsElsewhere { cell: Cell } = "route-ends-elsewhere",
    }
}

/// Reads a line of an answer as a route. It gives `None` if the line is not one.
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
    let at = |cell, fault| Some(Flaw { cell, fault });
    let Some((&first, &last)) = cells.first().zip(cells.last()) else {
        return at(maze.start(), Fault::BeginsOutside);
    };
    if !maze.starts().contains(&first) {
        return at(first, Fault::BeginsElsewhere { cell: first });
    }
    let mut broken = 0;
    for (&from, &to) in cells.iter().zip(&cells[1..]) {
        broken += u32::from(!maze.is_open(to));
        if !maze.is_move(from, to) {
            return at(to, Fault::NoMove { from, to });
        } else if broken > maze.rules.breaks {
            return at(to, Fault::EntersWall { cell: to });
        }
    }
    if leaves_the_maze {
        return at(last, Fault::LeavesMaze { cell: last });
    }
    at(last, Fault::EndsElsewhere { cell: last }).filter(|_| !maze.goals().contains(&last))
}
