//! A text drawing: one character a cell, joined or spaced.

use super::line::{Line, is_long_number, is_one_cell, unquoted};
use crate::formats::stages::ROWS;
use crate::formats::table::{Alphabet, BLANK, Row, Table, WALLS, filled_columns, keep_columns};
use crate::formats::{Notice, ReadError};
use crate::maze::MAX_SIDE;
use crate::progress::{Progress, checkpoint};

const FORM: &str = "Text drawing";
/// Room for a space after every cell, and for indentation.
const MAX_CHARS: usize = 2 * MAX_SIDE + 1000;

pub(super) fn read<'a>(lines: &[Line<'a>], progress: &Progress) -> Result<Table, ReadError> {
    let mut lines: Vec<Line<'a>> =
        lines.iter().map(|&line| Line { text: unquoted(line.text), ..line }).collect();
    let mut notices = Vec::new();
    drop_outer_and_alternate_blank_lines(&mut lines);
    let has =
        |bytes: &[u8]| lines.iter().any(|line| bytes.iter().any(|byte| line.text.as_bytes().contains(byte)));
    let is_pacman = has(b"%") && has(b"Pp");
    let has_floor_symbol = has(b"-Oo01456789") || (has(b".") && !is_pacman);
    let words = |line: &Line<'a>| {
        checkpoint();
        line.text.split_whitespace().take(MAX_SIDE + 1)
    };
    // `11 1` is cells with a gap, unless every row has as many words and some digit is not 1.
    let has_long_numbers = lines.iter().any(|line| words(line).any(is_long_number));
    let mut widths = lines.iter().filter(|line| !line.is_blank()).map(|line| words(line).count());
    let may_be_spaced = !has_long_numbers
        || (has(b"023456789")
            && widths.next().is_some_and(|first| first > 1 && widths.all(|width| width > 1)));
    let is_spaced = may_be_spaced && lines.iter().all(|line| words(line).all(is_one_cell));
    // Otherwise a blank between two spaces may be a cell.
    let has_words = is_spaced
        && (has_floor_symbol
            || lines.iter().any(|line| words(line).any(|word| word.chars().nth(1).is_some())));
    let mut alphabet = Alphabet::default();
    let mut rows = Vec::new();
    for line in &lines {
        progress.advance(ROWS, rows.len(), lines.len())?;
        rows.push(if has_words {
            Row::collect(
                line.number,
                MAX_SIDE,
                line.text.split_whitespace().map(|word| alphabet.symbol(word)),
            )?
        } else {
            Row::from_chars(line.number, MAX_CHARS, line.text, &mut alphabet)?
        });
    }
    if is_spaced && !has_words {
        drop_separators(&mut rows);
    }

    let has_inner_blank = |row: &Row| row.filled().is_some_and(|filled| row.symbols[filled].contains(&BLANK));
    if has_floor_symbol && !rows.iter().any(has_inner_blank) {
        drop_blank_rows(&mut rows, &mut notices);
        for row in &mut rows {
            let filled = row.filled().unwrap_or_default();
            row.symbols.truncate(filled.end);
            row.symbols.drain(..filled.start);
        }
    } else {
        if let Some(line) = lines.iter().find(|line| line.text.trim().contains('\t')) {
            notices.push(Notice::new(format!("line {} has a tab, which was read as one cell", line.number)));
        }
        pad_space_floor(&mut rows, &mut notices)?;
    }
    let mut table = Table::new(FORM, rows, alphabet)?;
    table.notices = notices;
    Ok(table)
}

fn drop_outer_and_alternate_blank_lines(lines: &mut Vec<Line<'_>>) {
    lines.truncate(lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().take_while(|line| line.is_blank()).count());
    if lines.len() > 3 && lines.iter().skip(1).step_by(2).all(|line| line.text.is_empty()) {
        *lines = lines.iter().copied().step_by(2).collect();
    }
}

fn drop_blank_rows(rows: &mut Vec<Row>, notices: &mut Vec<Notice>) {
    if let Some(blank) = rows.iter().find(|row| row.is_blank()) {
        notices.push(Notice::new(format!(
            "line {} is blank; read the rows above and below it as one maze",
            blank.line
        )));
        rows.retain(|row| !row.is_blank());
    }
}

/// If every second column is blank in every row, those are not cells.
fn drop_separators(rows: &mut [Row]) {
    let filled = filled_columns(rows);
    let first = filled.start % 2;
    let is_clear = |row: &Row| row.symbols.iter().skip(1 - first).step_by(2).all(|&symbol| symbol == BLANK);
    if filled.len() > 2 && rows.iter().all(is_clear) {
        for row in rows {
            row.symbols = row.symbols.iter().copied().skip(first).step_by(2).collect();
        }
    }
}

/// Where space is the floor, leading spaces are cells and short rows had trailing spaces, except outside
/// a wall border.
fn pad_space_floor(rows: &mut Vec<Row>, notices: &mut Vec<Notice>) -> Result<(), ReadError> {
    restore_first_indent(rows);
    let filled = filled_columns(rows);
    if is_framed(rows, &filled) {
        drop_blank_rows(rows, notices);
        return keep_columns(rows, filled);
    }
    let width = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
    if filled.len() < width {
        notices.push(Notice::new(
            "took the blank columns beside the drawing as floor, since it has no wall border",
        ));
    }
    keep_columns(rows, 0..width)
}

/// Selecting a drawing from its first symbol leaves the first row's indent behind.
fn restore_first_indent(rows: &mut [Row]) {
    let [first, rest @ ..] = rows else { return };
    let columns = filled_columns(rest);
    if columns.start > 0 && first.filled() == Some(0..columns.len()) {
        first.symbols.splice(..0, std::iter::repeat_n(BLANK, columns.start));
        if !is_framed(rows, &columns) {
            rows[0].symbols.drain(..columns.start);
        }
    }
}

fn is_framed(rows: &[Row], columns: &std::ops::Range<usize>) -> bool {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_blank()).collect();
    let [top, middle @ .., bottom] = &rows[..] else { return false };
    let at = |row: &Row, col: usize| row.symbols.get(col).copied().unwrap_or(BLANK);
    let sides = middle.iter().flat_map(|row| [at(row, columns.start), at(row, columns.end - 1)]);
    let border: Vec<u8> =
        columns.clone().flat_map(|col| [at(top, col), at(bottom, col)]).chain(sides).collect();
    let gaps = border.iter().filter(|&&symbol| symbol == BLANK).count();
    !middle.is_empty()
        && columns.len() > 2
        && gaps <= 2.max(border.len() / 10)
        && border.iter().any(|symbol| WALLS.contains(symbol))
}
