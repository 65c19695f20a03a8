//! A spreadsheet, saved or pasted.

use super::line::{Line, has_fields};
use crate::formats::stages::ROWS;
use crate::formats::table::{Alphabet, BLANK, FLOORS, Row, Table, filled_columns, keep_columns};
use crate::formats::{Notice, ReadError};
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

/// The width of a spreadsheet, all of which may be saved as empty cells.
const MAX_FIELDS: usize = 2 * MAX_SIDE;

/// What separates the cells, if anything does.
pub(super) fn delimiter(lines: &[Line<'_>]) -> Option<u8> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    [b';', b',', b'\t'].into_iter().find(|&delimiter| {
        2 * filled().filter(|line| line.text.as_bytes().contains(&delimiter)).count() > filled().count()
            && filled().take(8).all(|line| has_fields(line.text, delimiter))
    })
}

pub(super) fn read(lines: &[Line<'_>], delimiter: u8, progress: &Progress) -> Result<Table, ReadError> {
    let total = lines.len();
    let lines = lines.iter().filter(|line| !line.is_blank() || line.text.as_bytes().contains(&delimiter));
    let mut lines = lines.peekable();
    let mut alphabet = Alphabet::default();
    let mut rows = Vec::new();
    let mut notices = Vec::new();
    let has_headings = lines.peek().is_some_and(|line| is_headings(line, delimiter));
    let has_row_numbers = has_headings
        && lines.peek().is_some_and(|line| fields(line, delimiter).is_ok_and(|fields| fields[0].is_empty()));
    if let Some(line) = lines.next_if(|_| has_headings) {
        let also = if has_row_numbers { ", and the first column as row numbers" } else { "" };
        notices.push(Notice::new(format!("took line {} as column headings{also}", line.number)));
    }
    for line in lines {
        progress.advance(ROWS, rows.len(), total)?;
        let fields = fields(line, delimiter)?;
        let cells = fields.iter().skip(usize::from(has_row_numbers)).map(|field| alphabet.symbol(field));
        let row = Row::collect(line.number, MAX_FIELDS, cells)?;
        if row.filled().is_some_and(|filled| filled.len() > MAX_SIDE) {
            return Err(ReadError::past_limit(line.number, "columns"));
        }
        rows.push(row);
    }

    let has = |symbol: u8| rows.iter().any(|row| row.symbols.contains(&symbol));
    let filled = filled_columns(&rows);
    let is_full = |row: &Row| {
        row.is_blank() || row.symbols.get(filled.clone()).is_some_and(|cells| !cells.contains(&BLANK))
    };
    let has_floor_symbol = FLOORS.into_iter().any(|floor| floor != BLANK && has(floor))
        || (has(b'0') && has(b'1'))
        || (b"0123456789".iter().any(|&digit| has(digit)) && rows.iter().all(is_full));
    if has_floor_symbol {
        rows.retain(|row| !row.is_blank());
        keep_columns(&mut rows, filled.clone())?;
        for row in &rows {
            if let Some(col) = row.symbols.iter().position(|&symbol| symbol == BLANK) {
                let message = format!(
                    "cell {} of this row is empty or missing, though floor has its own symbol; fill it in",
                    filled.start + col + 1
                );
                return Err(ReadError::on_line(row.line, message));
            }
        }
    } else if filled.is_empty() {
        return Err(ReadError::no_maze());
    } else {
        let width = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
        if filled.len() < width || [rows.first(), rows.last()].into_iter().flatten().any(Row::is_blank) {
            notices.push(Notice::new("took the empty rows or columns at the edge as floor"));
        }
        keep_columns(&mut rows, 0..width)?;
    }
    let mut table = Table::new("Spreadsheet", rows, alphabet)?;
    table.notices = notices;
    Ok(table)
}

fn fields(line: &Line<'_>, delimiter: u8) -> Result<csv::StringRecord, ReadError> {
    if line.text.bytes().filter(|&byte| byte == delimiter).nth(MAX_FIELDS).is_some() {
        return Err(ReadError::past_limit(line.number, "columns"));
    }
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).from_reader(line.text.as_bytes());
    let mut record = csv::StringRecord::new();
    reader.read_record(&mut record).map_err(|error| ReadError::on_line(line.number, error))?;
    // `"#", "."` has a space before the quote, which to CSV makes the quotes part of the cell.
    Ok(if line.text.contains(['"', '\'']) {
        record.iter().map(|field| field.trim().trim_matches(['"', '\''])).collect()
    } else {
        record
    })
}

/// Columns headed 0, 1, 2, 3, or from 1, or from A, as data frames are saved.
pub(super) fn is_headings(line: &Line<'_>, delimiter: u8) -> bool {
    let Ok(fields) = fields(line, delimiter) else { return false };
    let headings: Vec<&str> =
        fields.iter().skip(usize::from(fields.get(0) == Some(""))).map(str::trim).collect();
    let counts_from = |first: usize| {
        std::iter::zip(first.., &headings).all(|(number, heading)| number.to_string() == *heading)
    };
    headings.len() >= 3 && (counts_from(0) || counts_from(1) || headings[..3] == ["A", "B", "C"])
}
