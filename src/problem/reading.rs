//! A problem's input as mazes. Nothing is guessed.

use std::borrow::Cow;

use serde_json::Value;

use super::{Cells, Field, Goal, Problem, Start};
use crate::maze::{Cell, Grid, Maze, Size, Tile};
use crate::words::{counted, listed, quoted};

/// Several times the largest input of a built-in problem.
pub(crate) const MOST_INPUT_BYTES: usize = 16 << 20;

pub(super) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    if bytes.len() > MOST_INPUT_BYTES {
        return Err(format!("it is past the limit of {} MiB for a problem", MOST_INPUT_BYTES >> 20));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// What has been read of one maze.
#[derive(Default)]
struct Given {
    numbers: Vec<(Field, usize)>,
    rows: Vec<Vec<Tile>>,
    starts: Vec<Cell>,
    goals: Vec<Cell>,
}

impl Given {
    fn number(&self, field: Field) -> Option<usize> {
        self.numbers.iter().find(|each| each.0 == field).map(|each| each.1)
    }

    fn side(&self, field: Field) -> Option<usize> {
        self.number(field).or(self.number(Field::Side))
    }
}

impl Problem {
    /// Never empty.
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Vec<Maze>, String> {
        let text = text_of(bytes)?;
        let mazes = if self.is_function() {
            self.read_call(&text).map(|maze| vec![maze])
        } else {
            self.read_lines(&text)
        };
        mazes.map_err(|why| format!("{why} (read as {}; {})", self.name, self.outline()))
    }

    fn read_lines(&self, text: &str) -> Result<Vec<Maze>, String> {
        let is_blank = |line: &str| line.trim_matches(is_separator).is_empty();
        let all = text
            .split('\n')
            .zip(1..)
            .flat_map(|(line, number)| line.split('\r').map(move |line| (line, number)));
        let mut lines = all.filter(|(line, _)| !is_blank(line));
        let mut next = |what: &str| lines.next().ok_or_else(|| format!("it ends before {what}"));
        let on_line = |number: usize| move |why: String| format!("line {number}: {why}");
        let mut cases = 1;
        if self.has_cases {
            let (line, number) = next("the number of cases")?;
            cases = numbers(line, &["the number of cases"]).map_err(on_line(number))?[0].max(1);
        }
        let mut mazes = Vec::new();
        for _ in 0..cases {
            let mut given = Given::default();
            for fields in &self.lines {
                if fields.0 == [Field::Grid] {
                    let [rows, cols] = [Field::Rows, Field::Cols].map(|field| given.side(field).unwrap_or(0));
                    Size::new(rows, cols).map_err(|error| error.to_string())?;
                    for row in 0..rows {
                        let (line, number) = next(&format!("row {} of {rows}", row + 1))?;
                        self.add_row(&mut given, self.split(line)).map_err(on_line(number))?;
                    }
                } else {
                    let parts: Vec<Field> = fields.0.iter().flat_map(|field| field.parts()).collect();
                    let names: Vec<&str> = parts.iter().map(|part| part.name()).collect();
                    let (line, number) = next(&listed(&names))?;
                    given
                        .numbers
                        .extend(parts.into_iter().zip(numbers(line, &names).map_err(on_line(number))?));
                }
            }
            mazes.push(self.finish(given)?);
        }
        next("").map_or(Ok(mazes), |(line, number)| {
            Err(format!("line {number}: {} comes after the last row", quoted(line)))
        })
    }

    /// The arguments as a JSON array, or as in a call, with or without their names.
    fn read_call(&self, text: &str) -> Result<Maze, String> {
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
                .map_err(|error| format!("line {}: these are not a function's arguments", error.line()))?;
        let depth = |value: &Value| std::iter::successors(Some(value), |value| value.get(0)).count();
        let grid_depth = if matches!(self.cells, Cells::Numbers | Cells::Characters) { 3 } else { 1 };
        match &values[..] {
            [whole @ Value::Array(inner)] if self.arguments.len() > 1 || depth(whole) > grid_depth => {
                self.read_arguments(inner)
            }
            _ => self.read_arguments(&values),
        }
    }

    fn read_arguments(&self, values: &[Value]) -> Result<Maze, String> {
        if values.len() != self.arguments.len() {
            return Err(format!("it must hold {}", counted(self.arguments.len(), "argument")));
        }
        let mut given = Given::default();
        for (&field, value) in self.arguments.iter().zip(values) {
            let in_row = |row: usize| move |why: String| format!("row {} of the grid: {why}", row + 1);
            match (field, value) {
                (Field::Grid, Value::String(text)) => {
                    for (row, line) in text.lines().filter(|line| !line.trim().is_empty()).enumerate() {
                        self.add_row(&mut given, self.split(line)).map_err(in_row(row))?;
                    }
                }
                (Field::Grid, Value::Array(rows)) => {
                    let spelled =
                        |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), str::to_owned);
                    for (row, cells) in rows.iter().enumerate() {
                        let line = cells.as_array().map_or_else(
                            || spelled(cells),
                            |cells| cells.iter().map(spelled).collect::<Vec<_>>().join(" "),
                        );
                        self.add_row(&mut given, self.split(&line)).map_err(in_row(row))?;
                    }
                }
                (Field::Grid, _) => return Err(format!("{} is no grid", quoted(&value.to_string()))),
                _ => {
                    let names: Vec<&str> = field.parts().into_iter().map(Field::name).collect();
                    let found = numbers(value.to_string().trim_matches(['[', ']']), &names)?;
                    given.numbers.extend(field.parts().into_iter().zip(found));
                }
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

    fn add_row(&self, given: &mut Given, symbols: Vec<&str>) -> Result<(), String> {
        let cols = given.side(Field::Cols).or(given.rows.first().map(Vec::len)).unwrap_or(symbols.len());
        if symbols.len() != cols {
            return Err(format!("{} where there should be {cols}", counted(symbols.len(), "cell")));
        }
        let known = self.legend.all();
        let mut row = Vec::with_capacity(cols);
        for symbol in symbols {
            let exact = known.iter().find(|each| **each == symbol);
            let Some(&symbol) = exact.or_else(|| known.iter().find(|each| each.eq_ignore_ascii_case(symbol)))
            else {
                return Err(format!(
                    "{} is none of {}",
                    quoted(symbol),
                    listed(known.iter().map(|each| quoted(each)))
                ));
            };
            for (mark, ends) in
                [(&self.legend.start, &mut given.starts), (&self.legend.goal, &mut given.goals)]
            {
                ends.extend(
                    (mark.as_deref() == Some(symbol)).then_some(Cell::new(given.rows.len(), row.len())),
                );
            }
            row.push(Tile::wall_if(symbol == self.legend.wall));
        }
        given.rows.push(row);
        Ok(())
    }

    fn finish(&self, given: Given) -> Result<Maze, String> {
        let size = Size::new(given.rows.len(), given.rows.first().map_or(0, Vec::len))
            .map_err(|error| error.to_string())?;
        let ends = |marked: &[Cell], parts: [Field; 2], name: &str, is_single: bool| {
            let from = usize::from(self.counts_from);
            let cells = match parts.map(|part| given.number(part)) {
                [Some(row), Some(col)] => {
                    let cell = Cell::new(row.wrapping_sub(from), col.wrapping_sub(from));
                    if !size.contains(cell) {
                        return Err(format!(
                            "the {name} ({row}, {col}) is outside the grid, counting from {from}"
                        ));
                    }
                    vec![cell]
                }
                _ => marked.to_vec(),
            };
            if is_single && cells.len() != 1 {
                return Err(format!("it marks {} where there should be one", counted(cells.len(), name)));
            }
            Ok(cells)
        };
        let starts =
            ends(&given.starts, [Field::StartRow, Field::StartCol], "start", self.start == Start::One)?;
        let goals = ends(&given.goals, [Field::GoalRow, Field::GoalCol], "goal", self.goal == Goal::One)?;
        let breaks = u32::try_from(given.number(Field::Breaks).unwrap_or(0)).unwrap_or(u32::MAX);
        let grid = Grid::from_fn(size, |cell| given.rows[cell.row][cell.col]);
        self.maze(grid, &starts, &goals, breaks).map_err(|error| error.to_string())
    }
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

fn numbers(line: &str, names: &[&str]) -> Result<Vec<usize>, String> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    numbers
        .filter(|numbers| numbers.len() == names.len())
        .ok_or_else(|| format!("{} should be {}", quoted(line.trim()), listed(names)))
}
