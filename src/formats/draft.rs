//! A person's choices about how to read a file, and the draft of a maze that results from them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::forms::page::example_inputs;
use super::position::{count_newlines, span_in};
use super::roles::{Evidence, Roles};
use super::{Cause, Form, Legend, Notice, ReadError, Remark, Remedy, Role, Source, Table, ends};
use crate::maze::{Cell, Diagonals, Grid, Maze, MazeError, Metadata, Rules, Tile};
use crate::problem::{Input, MOST_INPUT_BYTES, Problem};
use crate::words::{Message, ToMessage, clipped};

/// Each choice overrides both the file and the guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    /// The symbols that are walls, as they were typed. No other symbol is then a wall.
    pub(crate) walls: Option<String>,
    pub(crate) legend: Legend,
    /// Which of several mazes to read, counted from zero.
    pub(crate) case: Option<usize>,
    /// How many rows a picture has.
    pub(crate) rows: Option<usize>,
    pub(crate) starts: Vec<Cell>,
    /// An empty list asks for a maze with no goal. `None` leaves the goals to the file.
    pub(crate) goals: Option<Vec<Cell>>,
    /// Every open cell of the border that is not a start is a goal, besides any in `goals`.
    pub(crate) has_border_goals: bool,
    pub(crate) diagonals: Option<Diagonals>,
    pub(crate) breaks: Option<u32>,
    /// Find every region, whatever the file says.
    pub(crate) regions: bool,
    /// Read the file as this problem's input, by [`Draft::of_problem`].
    pub(crate) problem: Option<Arc<Problem>>,
}

impl Choices {
    pub(crate) fn applied_to(&self, rules: Rules) -> Rules {
        let asks_for_path = !self.starts.is_empty() || self.goals.is_some();
        Rules {
            diagonals: self.diagonals.unwrap_or(rules.diagonals),
            neighbours: rules.neighbours.filter(|_| self.diagonals.is_none()),
            breaks: self.breaks.unwrap_or(rules.breaks),
            regions: self.regions || (rules.regions && !asks_for_path),
            ..rules
        }
    }
}

/// A symbol that occurs in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SymbolUse {
    pub(crate) text: String,
    /// How to name it to a person.
    pub(crate) label: Message,
    pub(crate) count: usize,
    /// `None` until a person says what it stands for.
    pub(crate) role: Option<Role>,
}

/// One way of reading a source. It can be shown even if it is not yet a valid maze.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub(crate) form: Form,
    pub(crate) grid: Grid,
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) allows_walled_ends: bool,
    /// The index of this maze, and how many the source holds. Both are 0 if that is not known.
    pub(crate) case: usize,
    pub(crate) cases: usize,
    pub(crate) rules: Rules,
    pub(crate) metadata: Arc<Metadata>,
    /// The commonest comes first.
    pub(crate) symbols: Vec<SymbolUse>,
    /// The first few lines that were not read, each with its number.
    pub(crate) unread: Vec<(usize, String)>,
    /// Everything that was guessed or skipped.
    pub(crate) notices: Vec<Notice>,
    /// What a person must answer or mend before this can become a maze.
    pub(crate) question: Option<ReadError>,
    /// What was read, if the source was read as a problem's input. Not every input can become a maze.
    pub(crate) input: Option<Input>,
    /// The digit, 0 or 1, that was guessed to be the wall.
    pub(crate) guessed_wall: Option<(char, Evidence)>,
}

impl Draft {
    /// A draft with nothing to show but the error. It has no start, and its form and grid mean nothing.
    pub(super) fn of_error(error: ReadError) -> Self {
        Self { question: Some(error), ..Self::default() }
    }

    pub(super) fn no_such_case(case: usize, count: usize) -> Self {
        Self::of_error(Cause::NoSuchCase { count, case: case.saturating_add(1).to_string() }.into())
    }

    /// The third stage of reading: gives the symbols their roles, and finds the ends.
    pub(super) fn of_table(table: &Table, choices: &Choices) -> Result<Self, ReadError> {
        let roles = Roles::new(table, choices, &ends::possible_cells(table, choices));
        let tiles: [Tile; 256] = std::array::from_fn(|symbol| roles.tile(symbol as u8));
        let rows = table.rows().map(|row| row.iter().map(|&symbol| tiles[usize::from(symbol)]).collect());
        let grid = Grid::of_rows(rows.collect())?;
        let describe = |symbol| SymbolUse {
            text: table.alphabet.text(symbol),
            label: table.alphabet.label(symbol),
            count: table.count(symbol),
            role: roles.role_of(symbol),
        };
        let mut symbols: Vec<SymbolUse> = table.symbols().map(describe).collect();
        symbols.sort_by_key(|symbol| Reverse(symbol.count));
        let notices = [&table.notices[..], &roles.notices].concat();
        let (form, unread) = (table.form, table.unread.clone());
        let (question, guessed_wall) = (roles.question.clone(), roles.guessed_wall);
        let mut draft =
            Self { form, grid, symbols, unread, notices, question, guessed_wall, ..Self::default() };
        draft.find_ends(&roles, choices);
        Ok(draft)
    }

    /// Reads the bytes as a problem's input, and guesses nothing. A maze file is given the problem's rules, and each
    /// example on a page from the judge is a case.
    pub(crate) fn of_problem(problem: &Problem, bytes: &[u8], case: Option<usize>) -> Self {
        let mut notices = Vec::new();
        let mazes = problem.read(bytes).or_else(|cause| {
            if let Ok(Source::Native(draft)) = Source::parse(bytes) {
                return Ok(vec![problem.adapt(&draft.maze()?).map_err(ReadError::new)?]);
            }
            let text = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MOST_INPUT_BYTES)]).0;
            // The empty lines keep the page's line numbers in an error.
            let padded = |input| "\n".repeat(count_newlines(&text[..span_in(&text, input).start])) + input;
            let examples =
                example_inputs(&text, true).into_iter().map(|input| problem.read(padded(input).as_bytes()));
            let (read, failed): (Vec<_>, Vec<_>) = examples.partition(Result::is_ok);
            if read.is_empty() {
                return Err(ReadError::new(failed.into_iter().rev().find_map(Result::err).unwrap_or(cause)));
            }
            notices.push(Remark::ExampleInput.notice());
            Ok(read.into_iter().flatten().flatten().collect())
        });
        let (mazes, index) = match mazes {
            Ok(mazes) => (mazes, case.unwrap_or(0)),
            Err(error) => return Self::of_error(error),
        };
        let Some(input) = mazes.get(index) else { return Self::no_such_case(index, mazes.len()) };
        let mut draft =
            Self { form: Form::ProblemInput, grid: input.grid().clone(), notices, ..Self::default() };
        if let Some(maze) = input.maze() {
            (draft.starts, draft.goals) = (maze.starts().to_vec(), maze.goals().to_vec());
            (draft.rules, draft.metadata, draft.allows_walled_ends) =
                (maze.rules, maze.metadata.clone(), true);
        } else if let Ok(solved) = problem.solve(input) {
            let answer = clipped(problem.answer(&solved, index + 1, None), 1, 40);
            draft.question = Some(Cause::InputWithoutStart { answer }.into());
        }
        draft.input = Some(input.clone());
        draft.count_cases(mazes.len(), index, case.is_some());
        if let Err(broken) = problem.check_guarantees(input) {
            draft.notices.push(Remark::BreaksGuarantee { cause: broken.to_message() }.notice());
        }
        draft
    }

    /// Records how many mazes the source holds. If nobody chose among several, it says which was read.
    pub(super) fn count_cases(&mut self, count: usize, index: usize, was_chosen: bool) {
        (self.case, self.cases) = (index, count);
        if count > 1 && !was_chosen {
            self.notices.insert(0, Remark::SeveralMazes { count, number: index + 1 }.with(Remedy::Case));
        }
    }

    /// Applies the choices to the draft of a maze file, in which nothing is guessed.
    pub(super) fn with_choices(&self, choices: &Choices) -> Self {
        let mut draft = self.clone();
        if !choices.starts.is_empty() {
            draft.starts.clone_from(&choices.starts);
        }
        if let Some(goals) = &choices.goals {
            draft.goals.clone_from(goals);
            draft.question = None;
        }
        if let Some(walls) = &choices.walls {
            draft.grid = draft.grid.map(|tile| {
                let is_wall = walls.as_bytes().contains(&tile.symbol());
                if is_wall == tile.is_wall() { tile } else { Tile::wall_if(is_wall) }
            });
        }
        if !choices.legend.is_empty() {
            draft.notices.push(Remark::UnusedLegend.notice());
        }
        // Only the file may put an end on a wall.
        let mut chosen = choices.starts.iter().chain(choices.goals.iter().flatten());
        draft.allows_walled_ends &=
            !chosen.any(|&cell| draft.grid.size().contains(cell) && draft.grid[cell].is_wall());
        draft
    }

    /// Where the ends play no part, nothing is asked or said about them.
    pub(super) fn disregard_ends(&mut self) {
        let is_about_ends = |notice: &Notice| {
            matches!(
                notice.remedy,
                Some(
                    Remedy::Place(_)
                        | Remedy::Starts(_)
                        | Remedy::Ends
                        | Remedy::ChooseCounting(_)
                        | Remedy::Breaks(_)
                )
            )
        };
        self.notices.retain(|notice| !is_about_ends(notice));
        self.question
            .take_if(|question| is_about_ends(&question.notice) || *question == Cause::NoGoal.into());
    }

    pub(crate) fn maze(&self) -> Result<Maze, ReadError> {
        if let Some(question) = &self.question {
            return Err(question.clone());
        }
        let mut maze =
            Maze::new(self.grid.clone(), &self.starts, &self.goals).map_err(|error| match error {
                MazeError::Outside { end, .. } => ReadError::with_remedy(error, Remedy::Place(end)),
                _ => error.into(),
            })?;
        maze.rules = self.rules;
        if let Some((end, cell)) = maze.walled_ends().next().filter(|_| !self.allows_walled_ends) {
            return Err(ReadError::with_remedy(MazeError::OnWall { end, cell }, Remedy::Place(end)));
        }
        maze.metadata = Arc::clone(&self.metadata);
        Ok(maze)
    }
}
