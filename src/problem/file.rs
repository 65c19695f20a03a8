//! Reads a problem file, and says where it makes no sense. `docs/problems.md` describes its fields.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::answer::Piece;
use super::reading::{InputError, text_of, unquoted};
use super::{
    Cases, Cells, Field, Goal, Guarantee, Line, MOST_FOR_LEAST_SIDE, Problem, Question, RouteForm, Spelling,
    Start, Symbols, are_allowed_sides,
};
use crate::maze::{Diagonals, MAX_SIDE};
use crate::words::{messages, quoted};

const MOST_FIELDS: usize = 12;
const MOST_BREAKS: u32 = 100;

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
        UnknownPlaceholder { question: Question } = "problem-unknown-placeholder",
        EndsDoNotFit { question: Question } = "problem-ends-do-not-fit",
        BreaksDoNotFit { question: Question } = "problem-breaks-do-not-fit",
        BadFloorList = "problem-bad-floor-list",
        BadLastLine = "problem-bad-last-line",
        TooFewCells = "problem-too-few-cells",
        NeedsWalls = "problem-needs-walls",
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

    /// A text that stands for a value, such as `any` for diagonals.
    fn parsed<T: std::str::FromStr>(&mut self, field: &'static str) -> Result<Option<T>, ProblemFileError> {
        let parse = |text: String| {
            text.parse().map_err(|_| ProblemFileError::BadValue { field, value: quoted(&text) })
        };
        self.optional::<Option<String>>(field)?.map(parse).transpose()
    }

    fn required_if<T: DeserializeOwned + Default>(
        &mut self,
        is_required: bool,
        field: &'static str,
    ) -> Result<T, ProblemFileError> {
        if is_required { self.required(field) } else { self.optional(field) }
    }
}

/// `placeholders_of` is the question whose placeholders the template may have.
fn spelling(
    template: &str,
    placeholders_of: Question,
    question: Question,
) -> Result<Spelling, ProblemFileError> {
    if template.trim().is_empty() {
        return Err(ProblemFileError::EmptyAnswer);
    }
    Spelling::parse(template, placeholders_of).ok_or(ProblemFileError::UnknownPlaceholder { question })
}

impl Problem {
    pub(crate) fn from_json(bytes: &[u8]) -> Result<Self, ProblemFileError> {
        let fields = serde_json::from_str(&text_of(bytes)?);
        let mut file = UnreadFields(
            fields
                .map_err(|error| ProblemFileError::NotJson { line: error.line(), column: error.column() })?,
        );
        let (name, title_in_file) = (file.required("name")?, file.required("title")?);
        let (lines, arguments): (Vec<Line>, Vec<Field>) =
            (file.optional("lines")?, file.optional("arguments")?);
        let has_grid =
            lines.iter().flat_map(|line| &line.0).chain(&arguments).any(|&field| field == Field::Grid);
        let (start, goal): (Option<Start>, Option<Goal>) = (file.optional("start")?, file.optional("goal")?);
        let usual_question = if goal == Some(Goal::None) { Question::Farthest } else { Question::Path };
        let question = file.optional::<Option<Question>>("question")?.unwrap_or(usual_question);
        let neighbours = file.parsed("neighbours")?;
        let may_lack_path = matches!(question, Question::Path | Question::Farthest)
            || (question == Question::FewestWalls && neighbours.is_some());
        let has_goal = matches!(question, Question::Path | Question::FewestWalls);
        let no_path = |template: Option<String>| {
            template.map(|template| spelling(&template, Question::Unknown, question)).transpose()
        };
        let problem = Self {
            name,
            title_in_file,
            question,
            lines,
            cases: match (file.optional("has_cases")?, file.optional("last_line")?) {
                (false, None) => Cases::One,
                (true, None) => Cases::Counted,
                (false, Some(line)) => Cases::Until(line),
                (true, Some(_)) => return Err(ProblemFileError::BadLastLine),
            },
            function: file.optional("function")?,
            arguments,
            cells: file.required_if(has_grid, "cells")?,
            legend: file.required_if(has_grid, "legend")?,
            start: start.unwrap_or(if question == Question::Regions { Start::None } else { Start::Corner }),
            goal: goal.unwrap_or(if has_goal { Goal::Corner } else { Goal::None }),
            counts_from: file.optional("counts_from")?,
            diagonals: file.parsed("diagonals")?.unwrap_or_default(),
            neighbours,
            breaks: file.optional("breaks")?,
            walled_ends: file.optional("walled_ends")?,
            ends_may_meet: file.optional("ends_may_meet")?,
            sides: file.required("sides")?,
            most_cells: file.optional("most_cells")?,
            guarantees: file.optional("guarantees")?,
            answer: spelling(&file.required::<String>("answer")?, question, question)?,
            no_path: no_path(file.required_if(may_lack_path, "no_path")?)?.unwrap_or_default(),
            typed_no_path: match file.optional::<Option<String>>("typed_no_path")? {
                // Anything in it but the number of the case is taken as it stands.
                Some(text) => {
                    Spelling::parse(&text, Question::Unknown).or(Some(Spelling(vec![Piece::Text(text)])))
                }
                None => None,
            },
            deep_recursion: file.optional("deep_recursion")?,
            sample_cases: Vec::new(),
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
        let has_grid = self.gives(Field::Grid);
        let symbols = if has_grid { self.legend.all() } else { Vec::new() };
        let is_bad_symbol = |symbol: &&str| match self.cells {
            _ if symbol.is_empty() || symbol.contains(char::is_whitespace) => true,
            Cells::Joined | Cells::Characters | Cells::Strings => symbol.chars().count() != 1,
            Cells::Numbers => symbol.parse::<i32>().ok().is_none_or(|number| number.to_string() != *symbol),
            Cells::Spaced => false,
        };
        let is_bad_line = |Line(fields): &Line| {
            fields.is_empty() || (fields.len() > 1 && fields.iter().any(|field| field.holds_the_cells()))
        };
        let is_before_grid =
            |wanted| self.fields().take_while(|field| !field.holds_the_cells()).any(|field| field == wanted);
        let grids = self.fields().filter(|field| field.holds_the_cells()).count();
        let lists_floor = self.fields().any(Field::is_list_of_floor);
        let has_size_first =
            is_before_grid(Field::Side) || (is_before_grid(Field::Rows) && is_before_grid(Field::Cols));
        let is_start_known = match self.start {
            Start::Corner => true,
            Start::None => {
                self.legend.start.is_none() && !gives_part(Field::StartRow) && !gives_part(Field::StartCol)
            }
            Start::One => {
                self.legend.start.is_some() || (gives_part(Field::StartRow) && gives_part(Field::StartCol))
            }
            Start::Several | Start::Any => self.legend.start.is_some(),
        };
        let is_goal_known =
            self.legend.goal.is_some() || (gives_part(Field::GoalRow) && gives_part(Field::GoalCol));
        let mentions_goal =
            self.legend.goal.is_some() || gives_part(Field::GoalRow) || gives_part(Field::GoalCol);
        let has_end_on_border =
            self.start == Start::Corner || matches!(self.goal, Goal::Corner | Goal::Border);
        let question = self.question;
        let do_ends_fit = match question {
            Question::Path | Question::FewestWalls => {
                self.goal != Goal::None && !matches!(self.start, Start::Any | Start::None)
            }
            Question::Farthest | Question::Distances => self.goal == Goal::None && self.start != Start::None,
            Question::Regions | Question::Unknown => self.goal == Goal::None && self.start == Start::None,
        };
        let has_breaks = self.breaks > 0 || self.gives(Field::Breaks);
        let has_bad_last_line =
            matches!(&self.cases, Cases::Until(line) if line.trim().is_empty() || line.contains('\n'));
        let has_only_straight_moves = self.diagonals == Diagonals::Off && self.neighbours.is_none();
        let [least, most] = self.sides;
        let faults = [
            (self.lines.is_empty() == self.arguments.is_empty(), LinesOrArguments),
            (
                grids > 1 || (grids == 0 && (self.is_function() || self.legend != Symbols::default())),
                GridNotOnce,
            ),
            (self.fields().count() > MOST_FIELDS, TooManyFields { limit: MOST_FIELDS }),
            (self.lines.iter().any(is_bad_line), BadLine),
            (!self.is_function() && !has_size_first, SizeAfterGrid),
            (
                !self.is_function() && !matches!(self.cells, Cells::Joined | Cells::Spaced),
                ListOnStandardInput,
            ),
            (self.is_function() && self.has_cases(), FunctionWithCases),
            (has_bad_last_line, BadLastLine),
            (
                lists_floor
                    && (self.is_function()
                        || !is_before_grid(Field::FloorCount)
                        || self.legend != Symbols::default()),
                BadFloorList,
            ),
            (!do_ends_fit, EndsDoNotFit { question }),
            (
                has_breaks && !matches!(question, Question::Path | Question::Farthest),
                BreaksDoNotFit { question },
            ),
            (!self.has_walls() && (self.walled_ends || self.guarantees(Guarantee::WallBorder)), NeedsWalls),
            (symbols.iter().any(is_bad_symbol), BadSymbol),
            ((1..symbols.len()).any(|index| symbols[..index].contains(&symbols[index])), SameSymbols),
            (!is_start_known, StartNotGiven),
            (self.goal == Goal::One && !is_goal_known, GoalNotGiven),
            (matches!(self.goal, Goal::Border | Goal::None) && mentions_goal, GoalCannotBeGiven),
            (self.walled_ends && symbols.len() > 2, MarkedEndAsWall),
            (!are_allowed_sides(self.sides), BadSides { least: MOST_FOR_LEAST_SIDE, most: MAX_SIDE }),
            (self.most_cells.is_some_and(|cells| cells < least.saturating_mul(least)), TooFewCells),
            (self.counts_from > 1, BadCounting),
            (self.breaks > MOST_BREAKS, TooManyBreaks { limit: MOST_BREAKS }),
            (self.gives(Field::Side) && !self.guarantees(Guarantee::Square), SideWithoutSquare),
            (self.guarantees(Guarantee::WallBorder) && (most < 4 || has_end_on_border), NoRoomInBorder),
            (
                self.route_form() == Some(RouteForm::Directions) && !has_only_straight_moves,
                DiagonalDirections,
            ),
        ];
        faults.into_iter().find_map(|(is_present, fault)| is_present.then_some(fault))
    }
}
