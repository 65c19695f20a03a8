//! Makes a problem from a sample of its input. The sample tells the layout and the symbols, but not the question.

use std::collections::BTreeMap;

use serde_json::Value;

use super::reading::{InputError, arguments_in, numbered_lines, numbers, text_of, unquoted};
use super::{Cases, Cells, Field, Guarantee, Input, Line, OtherSymbol, Parts, Problem, Symbols};
use crate::maze::{Grid, Size, Tile};
use crate::words::{Language, Message, ToMessage, messages, quoted};

/// Mazes have these sides, unless a person gives others or the sample's own sides are outside them.
const USUAL_SIDES: [usize; 2] = [2, 20];
const MOST_SYMBOLS: usize = 200;
const MOST_MEBIBYTES: usize = 1;
const MOST_CASES_KEPT: usize = 3;
/// The wall is a symbol that fills the sample's border, or else the first of these that the sample has.
const USUAL_WALLS: [&str; 3] = ["#", "X", "x"];
/// The ways to give the size, as the fields on each line before the grid.
const SIZE_LINES: [&[&[Field]]; 5] = [
    &[&[Field::Rows, Field::Cols]],
    &[&[Field::Cols, Field::Rows]],
    &[&[Field::Side]],
    &[&[Field::Rows], &[Field::Cols]],
    &[&[Field::Cols], &[Field::Rows]],
];

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum SampleError {
        Unreadable(cause: InputError),
        NotUnderstood { line: usize, cause: Message } = "sample-not-understood",
    }
}

messages! {
    /// Why a line does not fit a layout.
    #[derive(Clone, Debug)]
    enum Cause {
        Empty = "sample-empty",
        NotASize { text: String } = "sample-not-a-size",
        EndsEarly = "sample-ends-early",
        NotARow { text: String, cols: usize } = "sample-not-a-row",
        AfterTheGrid { text: String } = "sample-after-the-grid",
        NoFloor = "sample-no-floor",
NotOneGrid = "sample-not-one-grid",
        TooManySymbols { limit: usize } = "sample-too-many-symbols",
    }
}

/// The line at which a layout stopped fitting, and why.
type Mismatch = (usize, Cause);
/// One case of the sample: its rows, each with the symbols of its cells.
type Table = Vec<Vec<String>>;

impl Problem {
    /// `name` is what the person calls the sample.
    pub(crate) fn like(name: &str, sample: &[u8]) -> Result<Self, SampleError> {
        if sample.len() > MOST_MEBIBYTES << 20 {
            return Err(InputError::TooLarge { mebibytes: MOST_MEBIBYTES }.into());
        }
        let text = text_of(sample)?;
        let is_a_call = text.trim_start().starts_with('[') || text.replace(' ', "").contains("=[");
        let understood = if is_a_call { as_a_call(&text) } else { as_standard_input(&text) };
        let problem = understood.and_then(|(layout, tables)| layout.with_symbols_of(&tables));
        let problem = problem
            .map_err(|(line, cause)| SampleError::NotUnderstood { line, cause: cause.to_message() })?;
        // The judge is not known, so no program is blamed for deep recursion.
        Ok(Self {
            name: name.to_owned(),
            title_in_file: name.to_owned(),
            deep_recursion: Language::ALL.into(),
            ..problem
        })
    }

    fn with_symbols_of(mut self, tables: &[Table]) -> Result<Self, Mismatch> {
        let count_in =
            |table: &Table, symbol: &str| table.iter().flatten().filter(|each| *each == symbol).count();
        let mut counts = BTreeMap::<&str, usize>::new();
        tables.iter().flatten().flatten().for_each(|symbol| *counts.entry(symbol).or_default() += 1);
        if counts.len() > MOST_SYMBOLS {
            return Err((1, Cause::TooManySymbols { limit: MOST_SYMBOLS }));
        }
        let cells: usize = counts.values().sum();
        let is_unique = |symbol: &str| tables.iter().all(|table| count_in(table, symbol) == 1);
        let border =
            Some(&*tables[0][0][0]).filter(|symbol| tables.iter().all(|table| has_border_of(table, symbol)));
        // A `#` or a `.` is plain scenery, even where a small sample happens to have only one.
        let may_be_many = |symbol: &str| matches!(symbol, "#" | ".") || !is_unique(symbol);
        let usual_wall = USUAL_WALLS.into_iter().find(|&wall| counts.contains_key(wall) && may_be_many(wall));
        let wall = border.or(usual_wall).filter(|_| counts.len() > 1);
        counts.retain(|&symbol, _| Some(symbol) != wall);
        let floors = counts.iter().filter(|(symbol, _)| may_be_many(symbol));
        let (&floor, _) = floors
            .rev()
            .max_by_key(|&(&symbol, &count)| (symbol == ".", count))
            .ok_or((1, Cause::NoFloor))?;
        counts.remove(floor);
        let other = |(symbol, count): (&str, usize)| OtherSymbol {
            text: symbol.to_owned(),
            is_unique: is_unique(symbol),
            percent: (count * 100).div_ceil(cells),
        };
        let others = counts.into_iter().map(other).collect();
        self.legend =
            Symbols { wall: wall.map(str::to_owned), floor: floor.to_owned(), others, ..Symbols::default() };
        if wall.is_some() && wall == border {
            self.guarantees.push(Guarantee::WallBorder);
        }
        // The problem may allow only squares, and such a sample does not even tell whether the rows or the columns come first.
        if tables.iter().all(|table| table.len() == table[0].len()) {
            self.guarantees.push(Guarantee::Square);
        }
        let sides = tables.iter().flat_map(|table| [table.len(), table[0].len()]);
        self.sides = sides.fold(USUAL_SIDES, |[least, most], side| [least.min(side), most.max(side)]);
        self.sample_cases =
            tables.iter().take(MOST_CASES_KEPT).filter_map(|table| self.input_from(table)).collect();
        Ok(self)
    }

    fn input_from(&self, table: &Table) -> Option<Input> {
        let size = Size::new(table.len(), table[0].len()).ok()?;
        let grid = Grid::from_fn(size, |cell| {
            Tile::wall_if(self.legend.wall.as_ref() == Some(&table[cell.row][cell.col]))
        });
        let cells = table.iter().flatten().filter(|_| !self.legend.others.is_empty());
        let others = cells.map(|symbol| self.legend.index_of_other(symbol)).collect();
        Some(self.input(Parts { grid, others, ..Parts::default() }))
    }
}

fn has_border_of(table: &Table, wall: &str) -> bool {
    let mut top_and_bottom = table[0].iter().chain(&table[table.len() - 1]);
    let mut left_and_right = table.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
    top_and_bottom.all(|symbol| symbol == wall) && left_and_right.all(|symbol| symbol == wall)
}

/// Tries every layout. If none fits, the one that fitted for the most lines says what is wrong.
fn as_standard_input(text: &str) -> Result<(Problem, Vec<Table>), Mismatch> {
    let lines: Vec<(&str, usize)> =
        numbered_lines(text).map(|(line, number)| (line.trim(), number)).collect();
    let &(last_line, _) = lines.last().ok_or((1, Cause::Empty))?;
    let ends_with_zeros = last_line.split_whitespace().all(|word| word == "0");
    let until_zeros = ends_with_zeros.then(|| Cases::Until(last_line.to_owned()));
    let begins_with_numbers = lines[0].0.split_whitespace().all(|word| word.parse::<u32>().is_ok());
    let mut readings = Vec::new();
    for cases in [Cases::One, Cases::Counted].into_iter().chain(until_zeros) {
        let no_size: Option<&[&[Field]]> = (cases == Cases::One).then_some(&[]);
        for size_lines in SIZE_LINES.into_iter().chain(no_size) {
            for cells in [Cells::Joined, Cells::Spaced] {
                let fields = size_lines.iter().copied().chain([&[Field::Grid][..]]);
                let all_lines = fields.map(|fields| Line(fields.to_vec())).collect();
                let layout = Problem { lines: all_lines, cases: cases.clone(), cells, ..Problem::default() };
                let reading = read_tables(&layout, &lines).map(|tables| (layout, tables));
                // Numbers that do not begin a grid were meant as its size, so it is no help to fault the next line.
                if reading.is_ok() || !(size_lines.is_empty() && begins_with_numbers) {
                    readings.push(reading);
                }
            }
        }
    }
    // A layout that gives the size is far likelier than a grid whose first row only looks like one.
    readings.sort_by_key(|reading| reading.as_ref().map_or(true, |(layout, _)| layout.lines.len() == 1));
    let (fitting, mismatches): (Vec<_>, Vec<_>) = readings.into_iter().partition(Result::is_ok);
    let Some((layout, tables)) = fitting.into_iter().flatten().next() else {
        let latest = mismatches.into_iter().filter_map(Result::err).rev().max_by_key(|(line, _)| *line);
        return Err(latest.unwrap_or((1, Cause::Empty)));
    };
    Ok((layout, tables))
}

fn read_tables(layout: &Problem, mut lines: &[(&str, usize)]) -> Result<Vec<Table>, Mismatch> {
    let last_number = lines.last().map_or(1, |&(_, number)| number);
    let mut count = 1;
    match layout.cases {
        Cases::One => {}
        Cases::Counted => count = take_numbers(&mut lines, 1, last_number)?[0],
        Cases::Until(_) => (count, lines) = (usize::MAX, &lines[..lines.len() - 1]),
    }
    let mut tables = Vec::new();
    while tables.is_empty() || (tables.len() < count && !(lines.is_empty() && count == usize::MAX)) {
        let mut size = Vec::new();
        for Line(fields) in &layout.lines[..layout.lines.len() - 1] {
            size.extend(std::iter::zip(fields, take_numbers(&mut lines, fields.len(), last_number)?));
        }
        let side = |wanted| {
            size.iter().find(|(field, _)| [wanted, Field::Side].contains(field)).map(|&(_, side)| side)
        };
        let &(first_line, first_number) = lines.first().ok_or((last_number, Cause::EndsEarly))?;
        let rows = side(Field::Rows).unwrap_or(lines.len());
        let cols = side(Field::Cols).unwrap_or_else(|| cells_of(first_line, layout.cells).len());
        // A first line that is very short, or that counts the lines after it, is a size and not a row of the grid.
        let counts_the_rest = numbers(first_line, cols)
            .is_some_and(|given| given.iter().take(2).any(|&number| number == rows - 1 && rows > 2));
        if size.is_empty() && (cols < 3 || counts_the_rest) {
            return Err((first_number, Cause::NotASize { text: quoted(first_line) }));
        }
        let row = |_| {
            let &(line, number) = lines.split_off_first().ok_or((last_number, Cause::EndsEarly))?;
            let cells = Some(cells_of(line, layout.cells)).filter(|cells| cells.len() == cols);
            cells.ok_or_else(|| (number, Cause::NotARow { text: quoted(line), cols }))
        };
        tables.push((0..rows).map(row).collect::<Result<_, _>>()?);
    }
    lines
        .first()
        .map_or(Ok(tables), |&(line, number)| Err((number, Cause::AfterTheGrid { text: quoted(line) })))
}

/// Takes the next line, which must be this many numbers above zero.
fn take_numbers(
    lines: &mut &[(&str, usize)],
    count: usize,
    last_number: usize,
) -> Result<Vec<usize>, Mismatch> {
    let &(line, number) = lines.split_off_first().ok_or((last_number, Cause::EndsEarly))?;
    let found = numbers(line, count).filter(|found| !found.contains(&0));
    found.ok_or_else(|| (number, Cause::NotASize { text: quoted(line) }))
}

/// A joined row with a space in it has no cells, because a space cannot be a symbol.
fn cells_of(line: &str, cells: Cells) -> Vec<String> {
    match cells {
        Cells::Spaced => line.split_whitespace().map(str::to_owned).collect(),
        _ if line.contains(char::is_whitespace) => Vec::new(),
        _ => line.chars().map(String::from).collect(),
    }
}

/// A function that takes a grid and nothing else.
fn as_a_call(text: &str) -> Result<(Problem, Vec<Table>), Mismatch> {
    let first_line = numbered_lines(text).next().map_or(1, |(_, number)| number);
    let values = arguments_in(text).map_err(|error| match error {
        InputError::NotArguments { line } => (line, Cause::NotOneGrid),
        _ => (first_line, Cause::NotOneGrid),
    })?;
    let [Value::Array(rows)] = &values[..] else { return Err((first_line, Cause::NotOneGrid)) };
    let cells = match rows.first() {
        Some(Value::String(_)) => Cells::Strings,
        Some(row) if row[0].is_number() => Cells::Numbers,
        _ => Cells::Characters,
    };
    let symbol = |cell: &Value| match cells {
        Cells::Numbers => cell.as_i64().and_then(|number| i32::try_from(number).ok()).map(|_| unquoted(cell)),
        _ => cell.as_str().filter(|text| text.chars().count() == 1).map(str::to_owned),
    };
    let row = |row: &Value| match cells {
        Cells::Strings => row.as_str().map(|text| cells_of(text, cells)),
        _ => row.as_array()?.iter().map(symbol).collect(),
    };
    let is_a_grid = |table: &Table| {
        table
            .first()
            .is_some_and(|first| !first.is_empty() && table.iter().all(|row| row.len() == first.len()))
    };
    let table = rows.iter().map(row).collect::<Option<Table>>().filter(is_a_grid);
    let layout = Problem { arguments: vec![Field::Grid], cells, ..Problem::default() };
    Ok((layout, vec![table.ok_or((first_line, Cause::NotOneGrid))?]))
}
