//! A problem's input as mazes. Nothing is guessed.

use std::borrow::Cow;

use serde_json::Value;

use super::{Cells, Field, Goal, Problem, Start};
use crate::maze::{Cell, End, Grid, Maze, MazeError, Size, Tile};
use crate::words::{Message, ToMessage, messages, quoted};

/// This is several times the largest input of a built-in problem.
pub(crate) const MOST_INPUT_BYTES: usize = 16 << 20;

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum InputError {
        ReadAs { name: String, outline: Message, cause: Message } = "input-read-as",
        OnLine { line: usize, cause: Message } = "on-line",
        InRow { row: usize, cause: Message } = "input-in-row",
        TooLarge { mebibytes: usize } = "input-too-large",
        EndsBeforeCases = "input-ends-before-cases",
        EndsBeforeRow { row: usize, rows: usize } = "input-ends-before-row",
        EndsBeforeFields { fields: Vec<Field> } = "input-ends-before-fields",
        NotCases { text: String } = "input-not-cases",
        NotFields { text: String, fields: Vec<Field> } = "input-not-fields",
        AfterLastRow { text: String } = "input-after-last-row",
        NotArguments { line: usize } = "input-not-arguments",
        ArgumentCount { count: usize } = "input-argument-count",
        NotGrid { text: String } = "input-not-grid",
        RowLength { found: usize, wanted: usize } = "input-row-length",
        UnknownSymbol { symbol: String, known: Vec<String> } = "input-unknown-symbol",
        EndOutside { end: End, row: String, col: String, first: usize } = "input-end-outside",
        NotOneEnd { end: End, count: usize } = "input-not-one-end",
        Maze(cause: MazeError),
    }
}

pub(super) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    if bytes.len() > MOST_INPUT_BYTES {
        return Err(InputError::TooLarge { mebibytes: MOST_INPUT_BYTES >> 20 });
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// What has been read of one maze so far.
#[derive(Default)]
struct PartialMaze {
    numbers: Vec<(Field, usize)>,
    rows: Vec<Vec<Tile>>,
    starts: Vec<Cell>,
    goals: Vec<Cell>,
}

impl PartialMaze {
    fn number(&self, field: Field) -> Option<usize> {
        self.numbers.iter().find(|each| each.0 == field).map(|each| each.1)
    }

    fn read_numbers(&mut self, line: &str, fields: Vec<Field>) -> Result<(), InputError> {
        let Some(found) = numbers(line, fields.len()) else {
            return Err(InputError::NotFields { text: quoted(line.trim()), fields });
        };
        self.numbers.extend(fields.into_iter().zip(found));
        Ok(())
    }

    fn side(&self, field: Field) -> Option<usize> {
        self.number(field).or(self.number(Field::Side))
    }
}

impl Problem {
    /// Gives at least one maze.
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Vec<Maze>, InputError> {
        let text = text_of(bytes)?;
        let mazes = if self.is_function() {
            self.read_call(&text).map(|maze| vec![maze])
        } else {
            self.read_lines(&text)
        };
        mazes.map_err(|cause| InputError::ReadAs {
            name: self.name.clone(),
            outline: self.outline(),
            cause: cause.to_message(),
        })
    }

    fn read_lines(&self, text: &str) -> Result<Vec<Maze>, InputError> {
        let is_blank = |line: &str| line.trim_matches(is_separator).is_empty();
        let all = text
            .split('\n')
            .zip(1..)
            .flat_map(|(line, number)| line.split('\r').map(move |line| (line, number)));
        let mut lines = all.filter(|(line, _)| !is_blank(line));
        let on_line = |line: usize, cause: InputError| InputError::OnLine { line, cause: cause.to_message() };
        let mut cases = 1;
        if self.has_cases {
            let (line, number) = lines.next().ok_or(InputError::EndsBeforeCases)?;
            cases = numbers(line, 1)
                .ok_or_else(|| on_line(number, InputError::NotCases { text: quoted(line.trim()) }))?[0]
                .max(1);
        }
        let mut mazes = Vec::new();
        for _ in 0..cases {
            let mut given = PartialMaze::default();
            for fields in &self.lines {
                if fields.0 == [Field::Grid] {
                    let [rows, cols] = [Field::Rows, Field::Cols].map(|field| given.side(field).unwrap_or(0));
                    Size::new(rows, cols)?;
                    for row in 0..rows {
                        let (line, number) =
                            lines.next().ok_or(InputError::EndsBeforeRow { row: row + 1, rows })?;
                        self.add_row(&mut given, line).map_err(|cause| on_line(number, cause))?;
                    }
                } else {
                    let parts: Vec<Field> = fields.0.iter().flat_map(|field| field.parts()).collect();
                    let (line, number) =
                        lines.next().ok_or_else(|| InputError::EndsBeforeFields { fields: parts.clone() })?;
                    given.read_numbers(line, parts).map_err(|cause| on_line(number, cause))?;
                }
            }
            mazes.push(self.finish(given)?);
        }
        match lines.next() {
            Some((line, number)) => Err(on_line(number, InputError::AfterLastRow { text: quoted(line) })),
            None => Ok(mazes),
        }
    }

    /// The arguments as a JSON array, or as in a call, with or without their names.
    fn read_call(&self, text: &str) -> Result<Maze, InputError> {
        let text = text.trim();
        if self.arguments.len() == 1
            && matches!(self.cells, Cells::Joined | Cells::Spaced)
            && !text.contains(['"', '\''])
        {
            return self.read_arguments(&[text.into()]);
        }
        let unnamed: String = text
            .split_inclusive('=')
            .map(|part| match part.strip_suffix('=') {
                Some(named) if !named.ends_with(['"', '\'']) => named
                    .trim_end()
                    .trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_'),
                _ => part,
            })
            .collect();
        let values: Vec<Value> =
            serde_json::from_str(&format!("[{}]", unnamed.replace('\'', "\"").trim_end_matches(';')))
                .map_err(|error| InputError::NotArguments { line: error.line() })?;
        let depth = |value: &Value| std::iter::successors(Some(value), |value| value.get(0)).count();
        let grid_depth = if matches!(self.cells, Cells::Numbers | Cells::Characters) { 3 } else { 1 };
        match &values[..] {
            [whole @ Value::Array(inner)] if self.arguments.len() > 1 || depth(whole) > grid_depth => {
                self.read_arguments(inner)
            }
            _ => self.read_arguments(&values),
        }
    }

    fn read_arguments(&self, values: &[Value]) -> Result<Maze, InputError> {
        if values.len() != self.arguments.len() {
            return Err(InputError::ArgumentCount { count: self.arguments.len() });
        }
        let mut given = PartialMaze::default();
        for (&field, value) in self.arguments.iter().zip(values) {
            if field != Field::Grid {
                given.read_numbers(value.to_string().trim_matches(['[', ']']), field.parts())?;
                continue;
            }
            let lines: Vec<String> = match value {
                Value::String(text) => {
                    text.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect()
                }
                Value::Array(rows) => rows.iter().map(row_as_line).collect(),
                _ => return Err(InputError::NotGrid { text: quoted(&value.to_string()) }),
            };
            for (line, row) in lines.iter().zip(1..) {
                self.add_row(&mut given, line)
                    .map_err(|cause| InputError::InRow { row, cause: cause.to_message() })?;
            }
        }
        self.finish(given)
    }

    /// Separators are allowed between joined cells, and may be left out between single characters.
    fn split<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let symbols = self.legend.all();
        let separates =
            |letter: char| is_separator(letter) && !symbols.iter().any(|symbol| symbol.contains(letter));
        let words = line.split(separates).filter(|word| !word.is_empty());
        if symbols.iter().all(|symbol| symbol.chars().count() == 1) {
            words.flat_map(|word| word.split_inclusive(|_| true)).collect()
        } else {
            words.collect()
        }
    }

    fn add_row(&self, given: &mut PartialMaze, line: &str) -> Result<(), InputError> {
        let symbols = self.split(line);
        let cols = given.side(Field::Cols).or(given.rows.first().map(Vec::len)).unwrap_or(symbols.len());
        if symbols.len() != cols {
            return Err(InputError::RowLength { found: symbols.len(), wanted: cols });
        }
        let known = self.legend.all();
        let mut row = Vec::with_capacity(cols);
        for symbol in symbols {
            let exact = known.iter().find(|each| **each == symbol);
            let Some(&symbol) = exact.or_else(|| known.iter().find(|each| each.eq_ignore_ascii_case(symbol)))
            else {
                return Err(InputError::UnknownSymbol {
                    symbol: quoted(symbol),
                    known: known.into_iter().map(quoted).collect(),
                });
            };
            let cell = Cell::new(given.rows.len(), row.len());
            if self.legend.start.as_deref() == Some(symbol) {
                given.starts.push(cell);
            } else if self.legend.goal.as_deref() == Some(symbol) {
                given.goals.push(cell);
            }
            row.push(Tile::wall_if(symbol == self.legend.wall));
        }
        given.rows.push(row);
        Ok(())
    }

    fn finish(&self, given: PartialMaze) -> Result<Maze, InputError> {
        let size = Size::new(given.rows.len(), given.rows.first().map_or(0, Vec::len))?;
        let ends = |marked: &[Cell], parts: [Field; 2], end: End, is_single: bool| {
            let first = usize::from(self.counts_from);
            let cells = match parts.map(|part| given.number(part)) {
                [Some(row), Some(col)] => {
                    let cell = Cell::new(row.wrapping_sub(first), col.wrapping_sub(first));
                    if !size.contains(cell) {
                        let (row, col) = (row.to_string(), col.to_string());
                        return Err(InputError::EndOutside { end, row, col, first });
                    }
                    vec![cell]
                }
                _ => marked.to_vec(),
            };
            if is_single && cells.len() != 1 {
                return Err(InputError::NotOneEnd { end, count: cells.len() });
            }
            Ok(cells)
        };
        let starts =
            ends(&given.starts, [Field::StartRow, Field::StartCol], End::Start, self.start == Start::One)?;
        let goals = ends(&given.goals, [Field::GoalRow, Field::GoalCol], End::Goal, self.goal == Goal::One)?;
        let breaks = u32::try_from(given.number(Field::Breaks).unwrap_or(0)).unwrap_or(u32::MAX);
        let grid = Grid::from_fn(size, |cell| given.rows[cell.row][cell.col]);
        Ok(self.maze(grid, &starts, &goals, breaks)?)
    }
}

/// A JSON value as text, without the quotes of a string.
pub(super) fn unquoted(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A row of a grid in JSON is a list of cells or a string.
fn row_as_line(row: &Value) -> String {
    row.as_array().map_or_else(|| unquoted(row), |cells| Vec::from_iter(cells.iter().map(unquoted)).join(" "))
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

/// `None` unless the line is exactly this many whole numbers.
fn numbers(line: &str, count: usize) -> Option<Vec<usize>> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>().filter(|found| found.len() == count)
}
