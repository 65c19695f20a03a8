//! Whether a person's problem file makes sense.

use super::{Cells, Field, Goal, Guarantee, Problem, Start};
use crate::maze::{Diagonals, MAX_SIDE};

const MOST_FIELDS: usize = 12;
const MOST_BREAKS: u32 = 100;

impl Problem {
    pub(super) fn contradiction(&self) -> Option<&'static str> {
        let has = |part| self.fields().flat_map(Field::parts).any(|each| each == part);
        let is_told =
            |symbol: &Option<String>, parts: [Field; 2]| symbol.is_some() || parts.into_iter().all(has);
        let symbols = self.legend.all();
        let is_odd = |symbol: &&str| match self.cells {
            _ if symbol.is_empty() || symbol.contains(char::is_whitespace) => true,
            Cells::Joined | Cells::Characters => symbol.chars().count() != 1,
            Cells::Numbers => symbol.parse::<i32>().ok().is_none_or(|number| number.to_string() != *symbol),
            Cells::Spaced => false,
        };
        let before_grid: Vec<Field> = self.fields().take_while(|&field| field != Field::Grid).collect();
        let [least, most] = self.sides;
        let route = self.route_form();
        let faults = [
            (
                self.lines.is_empty() == self.arguments.is_empty(),
                "it needs either \"lines\" or \"arguments\"",
            ),
            (self.fields().filter(|&field| field == Field::Grid).count() != 1, "the grid must be given once"),
            (self.fields().count() > MOST_FIELDS, "a program can be given at most 12 things"),
            (
                self.lines
                    .iter()
                    .any(|line| line.0.is_empty() || (line.0.contains(&Field::Grid) && line.0.len() > 1)),
                "no line may be empty, and the grid needs a line of its own",
            ),
            (
                !self.is_function()
                    && !before_grid.contains(&Field::Side)
                    && ![Field::Rows, Field::Cols].iter().all(|field| before_grid.contains(field)),
                "the rows and cols, or the side, must come before the grid",
            ),
            (
                !self.is_function() && matches!(self.cells, Cells::Numbers | Cells::Characters),
                "on standard input, \"cells\" must be joined or spaced",
            ),
            (self.is_function() && self.has_cases, "a function has no cases"),
            (symbols.iter().any(is_odd), "each symbol must be one character or, for numbers, a whole number"),
            (
                (1..symbols.len()).any(|at| symbols[..at].contains(&symbols[at])),
                "two symbols of the legend are the same",
            ),
            (
                match self.start {
                    Start::Corner => false,
                    Start::One => !is_told(&self.legend.start, [Field::StartRow, Field::StartCol]),
                    Start::Several => self.legend.start.is_none(),
                },
                "the start must be marked in the legend or, where there is one only, be given",
            ),
            (
                self.goal == Goal::One && !is_told(&self.legend.goal, [Field::GoalRow, Field::GoalCol]),
                "the goal must be marked in the legend or be given",
            ),
            (
                matches!(self.goal, Goal::Border | Goal::None)
                    && (self.legend.goal.is_some() || has(Field::GoalRow) || has(Field::GoalCol)),
                "with this \"goal\", no goal can be marked or given",
            ),
            (self.walled_ends && symbols.len() > 2, "a marked end cannot be a wall"),
            (
                least < 1 || least > most.min(100) || most > MAX_SIDE,
                "the least side must be from 1 to 100, and the most from that to 8192",
            ),
            (self.counts_from > 1, "\"counts_from\" must be 0 or 1"),
            (self.breaks > MOST_BREAKS, "\"breaks\" can be at most 100"),
            (
                self.gives(Field::Side) && !self.guarantees(Guarantee::Square),
                "giving the side needs the guarantee \"square\"",
            ),
            (
                self.guarantees(Guarantee::WallBorder)
                    && (most < 4
                        || self.start == Start::Corner
                        || matches!(self.goal, Goal::Corner | Goal::Border)),
                "with a wall border, the ends must lie inside it, and need room there",
            ),
            (
                self.answer.trim().is_empty() || self.no_path.trim().is_empty(),
                "\"answer\" and \"no_path\" cannot be empty",
            ),
            (
                self.head(0, 1).contains('{') || self.without_path(1, false).contains('{'),
                "\"answer\" knows {moves}, {moves+1}, {moves-1}, {case} and, as its last line, {walk} or {directions}; \
                 \"no_path\" knows {case}",
            ),
            (route.is_some() && self.goal == Goal::None, "a route needs a goal"),
            (
                route == Some(super::RouteForm::Directions) && self.diagonals != Diagonals::Off,
                "{directions} has no letters for diagonal moves",
            ),
        ];
        faults.into_iter().find(|fault| fault.0).map(|fault| fault.1)
    }
}
