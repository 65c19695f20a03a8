//! Reads the text of a problem's input. Nothing is guessed.

use std::borrow::Cow;

use serde_json::Value;

use super::{Cases, Cells, Field, Goal, Input, OtherSymbols, Parts, Problem, Start};
use crate::maze::{Cell, End, Grid, MazeError, Size, Tile};
use crate::words::{Message, ToMessage, messages, quoted};

/// This is several times the largest input of a built-in problem.
pub(crate) const MOST_INPUT_BYTES: usize = 16 << 20;

/// A few numbers can describe a huge empty grid, so the cells of all the cases together have a limit of their own.
const MOST_CELLS: usize = 1 << 26;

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
        EndsBeforeCell { cell: usize, cells: usize } = "input-ends-before-cell",
        NotListedCell { text: String } = "input-not-listed-cell",
        TooManyCells { limit: usize } = "input-too-many-cells",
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
    others: OtherSymbols,
    /// The cells that are floor, where the input lists them in place of a grid.
    listed_floor: Option<Vec<Cell>>,
}

/// The lines that are not blank, each with its number.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let all =
        text.split('\n').zip(1..).flat_map(|(line, number)| line.split('\r').map(move |line| (line, number)));
    all.filter(|(line, _)| !line.trim_matches(is_separator).is_empty())
}

fn on_line(line: usize, cause: InputError) -> InputError {
    InputError::OnLine { line, cause: cause.to_message() }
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

    fn stated_size(&self) -> Result<Size, MazeError> {
        Size::new(self.side(Field::Rows).unwrap_or(0), self.side(Field::Cols).unwrap_or(0))
    }
}

impl Problem {
    /// Gives at least one case.
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Vec<Input>, InputError> {
        let text = text_of(bytes)?;
        let cases = if self.is_function() {
            self.read_call(&text).map(|input| vec![input])
        } else {
            self.read_lines(&text)
        };
        cases.map_err(|cause| InputError::ReadAs {
            name: self.name.clone(),
            outline: self.outline(),
            cause: cause.to_message(),
        })
    }

    fn read_lines(&self, text: &str) -> Result<Vec<Input>, InputError> {
        let mut lines = numbered_lines(text).peekable();
        let mut count = 1;
        if self.cases == Cases::Counted {
            let (line, number) = lines.next().ok_or(InputError::EndsBeforeCases)?;
            count = numbers(line, 1)
                .ok_or_else(|| on_line(number, InputError::NotCases { text: quoted(line.trim()) }))?[0];
        }
        let (mut cases, mut cells) = (Vec::new(), 0);
        loop {
            let input = self.read_case(&mut lines)?;
            cells += input.size().area();
            if cells > MOST_CELLS {
                return Err(InputError::TooManyCells { limit: MOST_CELLS });
            }
            cases.push(input);
            let has_ended = match &self.cases {
                // People often leave out the last line when they copy one case.
                Cases::Until(last_line) => {
                    lines.next_if(|(line, _)| words(line).eq(words(last_line))).is_some()
                        || lines.peek().is_none()
                }
                Cases::One | Cases::Counted => cases.len() >= count,
            };
            if has_ended {
                break;
            }
        }
        match lines.next() {
            Some((line, number)) => Err(on_line(number, InputError::AfterLastRow { text: quoted(line) })),
            None => Ok(cases),
        }
    }

    fn read_case<'a>(&self, lines: &mut impl Iterator<Item = (&'a str, usize)>) -> Result<Input, InputError> {
        let mut given = PartialMaze::default();
        for fields in &self.lines {
            match fields.0[..] {
                [Field::Grid] => {
                    let rows = given.stated_size()?.rows();
                    for row in 1..=rows {
                        let (line, number) = lines.next().ok_or(InputError::EndsBeforeRow { row, rows })?;
                        self.add_row(&mut given, line).map_err(|cause| on_line(number, cause))?;
                    }
                }
                [list] if list.is_list_of_floor() => {
                    let (size, cells) = (given.stated_size()?, given.number(Field::FloorCount).unwrap_or(0));
                    let floor = (1..=cells).map(|cell| {
                        let (line, number) =
                            lines.next().ok_or(InputError::EndsBeforeCell { cell, cells })?;
                        let listed = self.listed_cell(line, list).filter(|&listed| size.contains(listed));
                        listed.ok_or_else(|| {
                            on_line(number, InputError::NotListedCell { text: quoted(line.trim()) })
                        })
                    });
                    given.listed_floor = Some(floor.collect::<Result<_, _>>()?);
                }
                _ => {
                    let parts: Vec<Field> = fields.0.iter().flat_map(|field| field.parts()).collect();
                    let (line, number) =
                        lines.next().ok_or_else(|| InputError::EndsBeforeFields { fields: parts.clone() })?;
                    given.read_numbers(line, parts).map_err(|cause| on_line(number, cause))?;
                }
            }
        }
        self.finish(given)
    }

    fn listed_cell(&self, line: &str, list: Field) -> Option<Cell> {
        let (given, from) = (numbers(line, 2)?, usize::from(self.counts_from));
        let (first, second) = (given[0].checked_sub(from)?, given[1].checked_sub(from)?);
        Some(if list == Field::FloorRowCol { Cell::new(first, second) } else { Cell::new(second, first) })
    }

    /// The arguments as a JSON array, or as in a call, with or without their names.
    fn read_call(&self, text: &str) -> Result<Input, InputError> {
        let text = text.trim();
        if self.arguments.len() == 1
            && matches!(self.cells, Cells::Joined | Cells::Spaced)
            && !text.contains(['"', '\''])
        {
            return self.read_arguments(&[text.into()]);
        }
        let values = arguments_in(text)?;
        let depth = |value: &Value| std::iter::successors(Some(value), |value| value.get(0)).count();
        let grid_depth = match self.cells {
            Cells::Numbers | Cells::Characters => 3,
            Cells::Strings => 2,
            Cells::Joined | Cells::Spaced => 1,
        };
        match &values[..] {
            [whole @ Value::Array(inner)] if self.arguments.len() > 1 || depth(whole) > grid_depth => {
                self.read_arguments(inner)
            }
            _ => self.read_arguments(&values),
        }
    }

    fn read_arguments(&self, values: &[Value]) -> Result<Input, InputError> {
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
            if !self.legend.others.is_empty() {
                given.others.push(self.legend.index_of_other(symbol));
            }
            row.push(Tile::wall_if(self.legend.wall.as_deref() == Some(symbol)));
        }
        given.rows.push(row);
        Ok(())
    }

    fn grid_of(&self, given: &PartialMaze) -> Result<Grid, MazeError> {
        if self.gives(Field::Grid) {
            return Grid::of_rows(given.rows.iter().map(|row| row[..].into()).collect());
        }
        let mut grid = Grid::filled(given.stated_size()?, Tile::wall_if(given.listed_floor.is_some()));
        given.listed_floor.iter().flatten().for_each(|&cell| grid.open(cell));
        Ok(grid)
    }

    fn finish(&self, given: PartialMaze) -> Result<Input, InputError> {
        let grid = self.grid_of(&given)?;
        let size = grid.size();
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
        if self.start == Start::Several && starts.is_empty() {
            return Err(MazeError::NoStart.into());
        }
        Ok(self.input(Parts { grid, starts, goals, breaks, others: given.others }))
    }
}

/// The values in a call, such as `grid = [[0, 1]], k = 2`, with or without their names.
pub(super) fn arguments_in(text: &str) -> Result<Vec<Value>, InputError> {
    let unnamed: String = text
        .split_inclusive('=')
        .map(|part| match part.strip_suffix('=') {
            Some(named) if !named.ends_with(['"', '\'']) => {
                named.trim_end().trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_')
            }
            _ => part,
        })
        .collect();
    serde_json::from_str(&format!("[{}]", unnamed.replace('\'', "\"").trim_end_matches(';')))
        .map_err(|error| InputError::NotArguments { line: error.line() })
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

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// `None` unless the line is exactly this many whole numbers.
pub(super) fn numbers(line: &str, count: usize) -> Option<Vec<usize>> {
    words(line)
        .map(|word| word.parse().ok())
        .collect::<Option<Vec<usize>>>()
        .filter(|found| found.len() == count)
}
