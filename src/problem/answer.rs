//! What a problem wants to hear.

use super::{Goal, Problem};
use crate::maze::{Cell, Maze, directions};
use crate::search::{Algorithm, Record, Summary};

/// What an answer is made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solved {
    /// To the goal or, where the problem has none, to the farthest cell. `None` for no path.
    pub(crate) moves: Option<usize>,
    path: Vec<Cell>,
}

/// How the last line of an answer spells a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteForm {
    /// Any list of cells from the start to the goal.
    Walk,
    /// The letters of any shortest path.
    Directions,
}

impl Problem {
    pub(crate) fn solved(&self, maze: &Maze) -> Solved {
        let mut maze = maze.clone();
        // With this many a straight path is open already, and more would only multiply the states.
        maze.rules.breaks = maze.rules.breaks.min((maze.rows() + maze.cols()) as u32);
        self.solved_by(&Algorithm::BFS.solve(&maze))
    }

    pub(crate) fn solved_by(&self, record: &Record) -> Solved {
        if self.goal == Goal::None {
            let reach = Summary::new(record).reach.filter(|reach| reach.unreached == 0);
            return Solved { moves: reach.map(|reach| reach.farthest), path: Vec::new() };
        }
        let path = record.path().unwrap_or_default();
        Solved { moves: path.len().checked_sub(1), path }
    }

    /// `case` counts from one. `is_typed` is for a language whose functions return one type only.
    pub(crate) fn answer(&self, solved: &Solved, case: usize, is_typed: bool) -> String {
        let Some(moves) = solved.moves else { return self.without_path(case, is_typed) };
        let from = usize::from(self.counts_from);
        let route = match self.route_form() {
            Some(RouteForm::Directions) => directions(&solved.path).unwrap_or_default(),
            Some(RouteForm::Walk) => serde_json::Value::from_iter(
                solved.path.iter().map(|cell| [cell.row + from, cell.col + from]),
            )
            .to_string(),
            None => String::new(),
        };
        self.head(moves as isize, case) + &route
    }

    pub(crate) fn without_path(&self, case: usize, is_typed: bool) -> String {
        let template = self.typed_no_path.as_ref().filter(|_| is_typed).unwrap_or(&self.no_path);
        template.replace("{case}", &case.to_string())
    }

    /// The answer where there is a path, up to its route.
    pub(crate) fn head(&self, moves: isize, case: usize) -> String {
        let numbers = [
            ("{moves}", moves),
            ("{moves+1}", moves + 1),
            ("{moves-1}", moves - 1),
            ("{case}", case as isize),
        ];
        let head = if self.route_form().is_some() {
            self.answer.trim_end_matches(|letter| letter != '\n')
        } else {
            &self.answer
        };
        numbers.iter().fold(head.to_owned(), |text, (name, number)| text.replace(name, &number.to_string()))
    }

    pub(crate) fn route_form(&self) -> Option<RouteForm> {
        match self.answer.rsplit('\n').next()? {
            "{walk}" => Some(RouteForm::Walk),
            "{directions}" => Some(RouteForm::Directions),
            _ => None,
        }
    }

    /// Of an answer where there is a path.
    pub(crate) fn answer_lines(&self) -> usize {
        self.answer.lines().count()
    }

    pub(crate) fn asks_for_length(&self) -> bool {
        self.answer.contains("{moves") || self.route_form() == Some(RouteForm::Directions)
    }
}
