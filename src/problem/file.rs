//! Reads a problem file, and says where it makes no sense. `docs/checking.md` describes its fields.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::reading::{InputError, text_of, unquoted};
use super::{Cells, Field, Goal, Guarantee, Problem, RouteForm, Start};
use crate::maze::{Diagonals, MAX_SIDE};
use crate::words::{messages, quoted};

const MOST_FIELDS: usize = 12;
const MOST_BREAKS: u32 = 100;
const MOST_FOR_LEAST_SIDE: usize = 100;

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum ProblemFileError {
        Unreadable(cause: InputError),
        NotJson { line: usize, column: usize } = "problem-not-json",
        MissingField { field: &'static str } = "problem-missing-field",
        UnknownField { field: String } = "problem-unknown-field",
        BadValue { field: &'static str, value: String } = "problem-bad-value",
        LinesOrArguments = "problem-lines-or-arguments",
        GridNotOnce = "problem-grid-not-once",
        TooManyFields { limit: usize } = "problem-too-many-fields",
        BadLine = "problem-bad-line",
        SizeAfterGrid = "problem-size-after-grid",
        ListOnStandardInput = "problem-list-on-standard-input",
        FunctionWithCases = "problem-function-with-cases",
        BadSymbol = "problem-bad-symbol",
        SameSymbols = "problem-same-symbols",
        StartNotGiven = "problem-start-not-given",
        GoalNotGiven = "problem-goal-not-given",
        GoalCannotBeGiven = "problem-goal-cannot-be-given",
        MarkedEndAsWall = "problem-marked-end-as-wall",
        BadSides { least: usize, most: usize } = "problem-bad-sides",
        BadCounting = "problem-bad-counting",
        TooManyBreaks { limit: u32 } = "problem-too-many-breaks",
        SideWithoutSquare = "problem-side-without-square",
        NoRoomInBorder = "problem-no-room-in-border",
        EmptyAnswer = "problem-empty-answer",
        UnknownPlaceholder = "problem-unknown-placeholder",
        RouteWithoutGoal = "problem-route-without-goal",
        DiagonalDirections = "problem-diagonal-directions",
    }
}

/// The fields of the file that have not been read yet.
struct UnreadFields(Map<String, Value>);

impl UnreadFields {
    fn optional<T: DeserializeOwned + Default>(
        &mut self,
        field: &'static str,
    ) -> Result<T, ProblemFileError> {
        if self.0.contains_key(field) { self.required(field) } else { Ok(T::default()) }
    }

    fn required<T: DeserializeOwned>(&mut self, field: &'static str) -> Result<T, ProblemFileError> {
        let value = self.0.remove(field).ok_or(ProblemFileError::MissingField { field })?;
        T::deserialize(&value).map_err(|_| {
            // If the value is a list, it helps more to name the one item that is wrong.
            let is_wrong = |item: &&Value| {
                item.is_string() && T::deserialize(Value::from(vec![(*item).clone()])).is_err()
            };
            let wrong = value.as_array().and_then(|items| items.iter().find(is_wrong)).unwrap_or(&value);
            ProblemFileError::BadValue { field, value: quoted(&unquoted(wrong)) }
        })
    }
}

impl Problem {
    pub(crate) fn from_json(bytes: &[u8]) -> Result<Self, ProblemFileError> {
        let fields = serde_json::from_str(&text_of(bytes)?);
        let mut file = UnreadFields(
            fields
                .map_err(|error| ProblemFileError::NotJson { line: error.line(), column: error.column() })?,
        );
        let diagonals = match file.optional::<Option<String>>("diagonals")? {
            Some(name) => name
                .parse()
                .map_err(|_| ProblemFileError::BadValue { field: "diagonals", value: quoted(&name) })?,
            None => Diagonals::default(),
        };
        let problem = Self {
            name: file.required("name")?,
            title: file.required("title")?,
            lines: file.optional("lines")?,
            has_cases: file.optional("has_cases")?,
            function: file.optional("function")?,
            arguments: file.optional("arguments")?,
            cells: file.required("cells")?,
            legend: file.required("legend")?,
            start: file.optional("start")?,
            goal: file.optional("goal")?,
            counts_from: file.optional("counts_from")?,
            diagonals,
            breaks: file.optional("breaks")?,
            walled_ends: file.optional("walled_ends")?,
            sides: file.required("sides")?,
            guarantees: file.optional("guarantees")?,
            answer: file.required("answer")?,
            no_path: file.required("no_path")?,
            typed_no_path: file.optional("typed_no_path")?,
            deep_recursion: file.optional("deep_recursion")?,
        };
        if let Some(field) = file.0.keys().next() {
            return Err(ProblemFileError::UnknownField { field: quoted(field) });
        }
        problem.contradiction().map_or(Ok(problem), Err)
    }

    /// The first way in which the fields do not fit together, if there is one.
    fn contradiction(&self) -> Option<ProblemFileError> {
        use ProblemFileError::*;
        let gives_part = |part| self.fields().flat_map(Field::parts).any(|each| each == part);
        let symbols = self.legend.all();
        let is_bad_symbol = |symbol: &&str| match self.cells {
            _ if symbol.is_empty() || symbol.contains(char::is_whitespace) => true,
            Cells::Joined | Cells::Characters => symbol.chars().count() != 1,
            Cells::Numbers => symbol.parse::<i32>().ok().is_none_or(|number| number.to_string() != *symbol),
            Cells::Spaced => false,
        };
        let is_bad_line =
            |line: &super::Line| line.0.is_empty() || (line.0.contains(&Field::Grid) && line.0.len() > 1);
        let is_before_grid =
            |wanted| self.fields().take_while(|&field| field != Field::Grid).any(|field| field == wanted);
        let has_size_first =
            is_before_grid(Field::Side) || (is_before_grid(Field::Rows) && is_before_grid(Field::Cols));
        let is_start_known = match self.start {
            Start::Corner => true,
            Start::One => {
                self.legend.start.is_some() || (gives_part(Field::StartRow) && gives_part(Field::StartCol))
            }
            Start::Several => self.legend.start.is_some(),
        };
        let is_goal_known =
            self.legend.goal.is_some() || (gives_part(Field::GoalRow) && gives_part(Field::GoalCol));
        let mentions_goal =
            self.legend.goal.is_some() || gives_part(Field::GoalRow) || gives_part(Field::GoalCol);
        let has_end_on_border =
            self.start == Start::Corner || matches!(self.goal, Goal::Corner | Goal::Border);
        let [least, most] = self.sides;
        let faults = [
            (self.lines.is_empty() == self.arguments.is_empty(), LinesOrArguments),
            (self.fields().filter(|&field| field == Field::Grid).count() != 1, GridNotOnce),
            (self.fields().count() > MOST_FIELDS, TooManyFields { limit: MOST_FIELDS }),
            (self.lines.iter().any(is_bad_line), BadLine),
            (!self.is_function() && !has_size_first, SizeAfterGrid),
            (
                !self.is_function() && matches!(self.cells, Cells::Numbers | Cells::Characters),
                ListOnStandardInput,
            ),
            (self.is_function() && self.has_cases, FunctionWithCases),
            (symbols.iter().any(is_bad_symbol), BadSymbol),
            ((1..symbols.len()).any(|index| symbols[..index].contains(&symbols[index])), SameSymbols),
            (!is_start_known, StartNotGiven),
            (self.goal == Goal::One && !is_goal_known, GoalNotGiven),
            (matches!(self.goal, Goal::Border | Goal::None) && mentions_goal, GoalCannotBeGiven),
            (self.walled_ends && symbols.len() > 2, MarkedEndAsWall),
            (
                least < 1 || least > most.min(MOST_FOR_LEAST_SIDE) || most > MAX_SIDE,
                BadSides { least: MOST_FOR_LEAST_SIDE, most: MAX_SIDE },
            ),
            (self.counts_from > 1, BadCounting),
            (self.breaks > MOST_BREAKS, TooManyBreaks { limit: MOST_BREAKS }),
            (self.gives(Field::Side) && !self.guarantees(Guarantee::Square), SideWithoutSquare),
            (self.guarantees(Guarantee::WallBorder) && (most < 4 || has_end_on_border), NoRoomInBorder),
            (self.answer.trim().is_empty() || self.no_path.trim().is_empty(), EmptyAnswer),
            (
                self.answer_before_route(0, 1).contains('{')
                    || self.answer_for_no_path(1, None).contains('{'),
                UnknownPlaceholder,
            ),
            (self.route_form().is_some() && self.goal == Goal::None, RouteWithoutGoal),
            (
                self.route_form() == Some(RouteForm::Directions) && self.diagonals != Diagonals::Off,
                DiagonalDirections,
            ),
        ];
        faults.into_iter().find_map(|(is_present, fault)| is_present.then_some(fault))
    }
}
