//! A spreadsheet, saved or pasted.

use super::line::{Line, SEPARATORS, bare_field, is_one_cell};
use crate::formats::table::{
    Alphabet, BLANK, Row, USUAL_FLOORS, all_columns, check_size, crop_rows, filled_columns,
};
use crate::formats::{Cause, Form, ROWS_SHARE, ReadError, Remark, Table};
use crate::maze::MAX_SIDE;
use crate::progress;

/// The width of a spreadsheet, all of which may be saved as empty cells.
const MAX_FIELDS: usize = 2 * MAX_SIDE;

/// What separates the cells, if anything does.
pub(super) fn separator(lines: &[Line<'_>]) -> Option<u8> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    SEPARATORS.into_iter().find(|&separator| {
        2 * filled().filter(|line| line.has(separator)).count() > filled().count()
            && filled().take(8).all(|line| line.has_fields(separator))
    })
}

pub(super) fn read(all: &[Line<'_>], separator: u8) -> Result<Table, ReadError> {
    let mut lines = all.iter().filter(|line| !line.is_blank() || line.has(separator)).peekable();
    let (mut rows, mut alphabet, mut notices) = (Vec::new(), Alphabet::default(), Vec::new());
    let mut has_row_numbers = false;
    if let Some(headings) = lines.next_if(|line| is_headings(line, separator)) {
        has_row_numbers = has_corner(&fields(headings, separator)?);
        notices.push(Remark::Headings { line: headings.number, has_row_numbers }.notice());
    }
    for line in lines {
        progress::advance(ROWS_SHARE, rows.len(), all.len());
        let fields = fields(line, separator)?;
        let cells = fields.iter().skip(usize::from(has_row_numbers));
        let row = alphabet.row(line.number, MAX_FIELDS, cells)?;
        check_size(line.number, 0, row.filled().unwrap_or_default().len())?;
        rows.push(row);
    }
    let (filled, all_columns) = (filled_columns(&rows), all_columns(&rows));
    if filled.is_empty() {
        return Err(Cause::NoMaze.into());
    }
    if has_floor_symbol(&rows) {
        rows.retain(|row| row.filled().is_some());
        crop_rows(&mut rows, filled.clone())?;
        let first_blank = |row: &Row| Some((row.line, row.symbols.iter().position(|&each| each == BLANK)?));
        if let Some((line, col)) = rows.iter().find_map(first_blank) {
            return Err(ReadError::on_line(line, Cause::EmptyCell { cell: filled.start + col + 1 }));
        }
    } else {
        if filled != all_columns || [0, rows.len() - 1].iter().any(|&at| rows[at].filled().is_none()) {
            notices.push(Remark::EmptyEdges.notice());
        }
        crop_rows(&mut rows, all_columns)?;
    }
    Ok(Table::new(Form::Spreadsheet, rows, alphabet)?.with_notices(notices))
}

/// If the floor has no symbol of its own, the empty cells are the floor.
fn has_floor_symbol(rows: &[Row]) -> bool {
    let has = |symbol: u8| rows.iter().any(|row| row.symbols.contains(&symbol));
    let filled = filled_columns(rows);
    let is_full = |row: &Row| row.symbols.get(filled.clone()).is_some_and(|cells| !cells.contains(&BLANK));
    USUAL_FLOORS.into_iter().any(|floor| floor != BLANK && has(floor))
        || (has(b'0') && has(b'1'))
        || ((b'0'..=b'9').any(has) && rows.iter().all(|row| row.filled().is_none() || is_full(row)))
}

pub(super) fn fields(line: &Line<'_>, separator: u8) -> Result<csv::StringRecord, ReadError> {
    if line.text.bytes().filter(|&byte| byte == separator).nth(MAX_FIELDS).is_some() {
        return Err(ReadError::on_line(line.number, Cause::TOO_MANY_COLUMNS));
    }
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).from_reader(line.text.as_bytes());
    // Reading one record from valid UTF-8 in memory cannot fail.
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    // In `"#", "."` there is a space before the quote, so to CSV the quotes are part of the cell.
    Ok(if line.text.contains(['"', '\'']) { record.iter().map(bare_field).collect() } else { record })
}

/// Whether the first heading is empty or is a word such as `row`, and so stands above the row numbers.
fn has_corner(headings: &csv::StringRecord) -> bool {
    headings.get(0).is_some_and(|first| first.is_empty() || !is_one_cell(first.trim()))
}

/// Whether a line numbers the columns from 0, from 1 or from A, as pandas and spreadsheets do.
pub(super) fn is_headings(line: &Line<'_>, separator: u8) -> bool {
    let Ok(fields) = fields(line, separator) else { return false };
    let headings: Vec<&str> = fields.iter().skip(usize::from(has_corner(&fields))).map(str::trim).collect();
    let counts_from =
        |first: usize| (first..).zip(&headings).all(|(number, text)| number.to_string() == *text);
    headings.len() >= 3 && (counts_from(0) || counts_from(1) || headings[..3] == ["A", "B", "C"])
}
