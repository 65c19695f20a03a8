//! The right answer to a problem, spelled as its judge wants it.

use super::{Goal, Problem};
use crate::maze::{Cell, Maze, directions};
use crate::search::{Algorithm, Record, SolveError, Summary};
use crate::words::Language;

/// What an answer is made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solved {
    /// The moves to the goal or, where the problem has none, to the farthest cell. `None` means no path.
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
    pub(crate) fn solve(&self, maze: &Maze) -> Result<Solved, SolveError> {
        let mut maze = maze.clone();
        // This many breaks open a straight path, so more would only make more work.
        maze.rules.breaks = maze.rules.breaks.min((maze.rows() + maze.cols()) as u32);
        Ok(self.solved_by(&Algorithm::BFS.try_solve(&maze)?))
    }

    /// A maze that is too large to search is not known to have no path.
    pub(crate) fn has_no_path(&self, maze: &Maze) -> bool {
        self.solve(maze).is_ok_and(|solved| solved.moves.is_none())
    }

    pub(crate) fn solved_by(&self, record: &Record) -> Solved {
        if self.goal == Goal::None {
            let reach = Summary::new(record).reach.filter(|reach| reach.unreached == 0);
            return Solved { moves: reach.map(|reach| reach.farthest), path: Vec::new() };
        }
        let path = record.path().unwrap_or_default();
        Solved { moves: path.len().checked_sub(1), path }
    }

    /// `case` counts from one. The language matters only for the answer that means no path.
    pub(crate) fn answer(&self, solved: &Solved, case: usize, language: Option<Language>) -> String {
        let Some(moves) = solved.moves else { return self.answer_for_no_path(case, language) };
        let from = usize::from(self.counts_from);
        let route = match self.route_form() {
            Some(RouteForm::Directions) => directions(&solved.path).unwrap_or_default(),
            Some(RouteForm::Walk) => serde_json::Value::from_iter(
                solved.path.iter().map(|cell| [cell.row + from, cell.col + from]),
            )
            .to_string(),
            None => String::new(),
        };
        self.answer_before_route(moves as isize, case) + &route
    }

    pub(crate) fn answer_for_no_path(&self, case: usize, language: Option<Language>) -> String {
        let template = self
            .typed_no_path
            .as_ref()
            .filter(|_| language.is_some_and(Language::is_typed))
            .unwrap_or(&self.no_path);
        template.replace("{case}", &case.to_string())
    }

    pub(crate) fn answer_before_route(&self, moves: isize, case: usize) -> String {
        let numbers = [
            ("{moves}", moves),
            ("{moves+1}", moves + 1),
            ("{moves-1}", moves - 1),
            ("{case}", case as isize),
        ];
        let template = if self.route_form().is_some() {
            self.answer.trim_end_matches(|letter| letter != '\n')
        } else {
            &self.answer
        };
        numbers
            .iter()
            .fold(template.to_owned(), |text, (name, number)| text.replace(name, &number.to_string()))
    }

    pub(crate) fn route_form(&self) -> Option<RouteForm> {
        match self.answer.rsplit('\n').next()? {
            "{walk}" => Some(RouteForm::Walk),
            "{directions}" => Some(RouteForm::Directions),
            _ => None,
        }
    }

    /// How many lines the answer has where there is a path.
    pub(crate) fn answer_lines(&self) -> usize {
        self.answer.lines().count()
    }

    pub(crate) fn asks_for_length(&self) -> bool {
        self.answer.contains("{moves") || self.route_form() == Some(RouteForm::Directions)
    }
}
