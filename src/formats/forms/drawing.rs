//! A text drawing, with one character for each cell. The cells may have spaces between them.

use std::ops::Range;

use super::line::{Line, is_long_number, is_one_cell, unquoted};
use crate::formats::table::{Alphabet, BLANK, Row, USUAL_WALLS, all_columns, crop_rows, filled_columns};
use crate::formats::{Form, Notice, ROWS_SHARE, ReadError, Remark, Table};
use crate::maze::MAX_SIDE;
use crate::progress;

/// This leaves room for a space after every cell, and for an indent.
const MAX_CHARS: usize = 2 * MAX_SIDE + 1000;

pub(super) fn read<'a>(lines: &[Line<'a>]) -> Result<Table, ReadError> {
    let mut lines = Vec::from_iter(lines.iter().map(|&line| Line { text: unquoted(line.text), ..line }));
    drop_outer_and_alternate_blank_lines(&mut lines);
    let has_any = |bytes: &[u8]| lines.iter().any(|line| bytes.iter().any(|&byte| line.has(byte)));
    // In Pac-Man's mazes a dot is the goal.
    let is_pacman = has_any(b"%") && has_any(b"Pp");
    let has_floor_symbol = has_any(b"-Oo01456789") || (has_any(b".") && !is_pacman);
    let words = |line: &Line<'a>| {
        progress::checkpoint();
        line.text.split_whitespace().take(MAX_SIDE + 1)
    };
    // `11 1` is four cells and not two numbers, unless some digit is not 1 and every row has several words.
    let may_be_spaced = !lines.iter().flat_map(words).any(is_long_number)
        || (has_any(b"023456789") && lines.iter().all(|line| words(line).take(2).count() != 1));
    let is_spaced = may_be_spaced && lines.iter().flat_map(words).all(is_one_cell);
    // If the floor is blank, a blank between two spaces is a cell, so the row cannot be split into words.
    let has_word_cells =
        is_spaced && (has_floor_symbol || lines.iter().flat_map(words).any(|word| word.chars().count() > 1));
    let (mut rows, mut alphabet, mut notices) = (Vec::new(), Alphabet::default(), Vec::new());
    for line in &lines {
        progress::advance(ROWS_SHARE, rows.len(), lines.len());
        rows.push(if has_word_cells {
            alphabet.row(line.number, MAX_SIDE, line.text.split_whitespace())?
        } else {
            alphabet.row_of_chars(line.number, MAX_CHARS, line.text)?
        });
    }
    if lines.first().is_some_and(|top| !top.text.is_ascii()) {
        halve_wide_blanks(&mut rows);
    }
    if is_spaced && !has_word_cells {
        drop_spaces_between_cells(&mut rows);
    }
    let has_inner_blank = |row: &Row| row.filled().is_some_and(|filled| row.symbols[filled].contains(&BLANK));
    if has_floor_symbol && !rows.iter().any(has_inner_blank) {
        drop_blank_rows(&mut rows, &mut notices);
        rows.iter_mut().for_each(|row| row.crop(row.filled().unwrap_or_default()));
    } else {
        let with_tab = lines.iter().find(|line| line.text.trim().contains('\t'));
        notices.extend(with_tab.map(|line| Remark::Tab { line: line.number }.notice()));
        pad_with_floor(&mut rows, &mut notices)?;
    }
    Ok(Table::new(Form::Drawing, rows, alphabet)?.with_notices(notices))
}

fn drop_outer_and_alternate_blank_lines(lines: &mut Vec<Line<'_>>) {
    lines.truncate(lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().take_while(|line| line.is_blank()).count());
    if lines.len() > 3 && lines.iter().skip(1).step_by(2).all(|line| line.text.is_empty()) {
        *lines = lines.iter().copied().step_by(2).collect();
    }
}

fn drop_blank_rows(rows: &mut Vec<Row>, notices: &mut Vec<Notice>) {
    let first_blank = rows.iter().find(|row| row.filled().is_none());
    notices.extend(first_blank.map(|row| Remark::BlankLine { line: row.line }.notice()));
    rows.retain(|row| row.filled().is_some());
}

/// A square such as `■` may be as wide as two spaces. It is, if halving the blanks makes the rows end in line.
fn halve_wide_blanks(rows: &mut Vec<Row>) {
    let half = |run: &[u8]| run[..if run[0] == BLANK { run.len() / 2 } else { run.len() }].to_vec();
    let halve = |row: &Row| Row { symbols: row.symbols.chunk_by(u8::eq).flat_map(half).collect(), ..*row };
    let short_rows = |rows: &[Row]| {
        let end = filled_columns(rows).end;
        rows.iter().filter_map(Row::filled).filter(|filled| filled.end < end).count()
    };
    // Up to two rows may be short because they end in a door.
    let halved: Vec<Row> = rows.iter().map(halve).collect();
    if short_rows(&halved) < short_rows(rows).min(3) && halved[0].filled() == Some(filled_columns(&halved)) {
        *rows = halved;
    }
}

/// If every second column is blank in every row, those columns are not cells.
fn drop_spaces_between_cells(rows: &mut [Row]) {
    let filled = filled_columns(rows);
    let first = filled.start % 2;
    let is_spaced = |row: &Row| row.symbols.iter().skip(1 - first).step_by(2).all(|&symbol| symbol == BLANK);
    if filled.len() > 2 && rows.iter().all(is_spaced) {
        for row in rows {
            row.symbols = row.symbols.iter().copied().skip(first).step_by(2).collect();
        }
    }
}

/// For a drawing whose floor is blank. Leading spaces are cells, and short rows have lost their trailing spaces.
/// But the blanks outside a wall border are not cells.
fn pad_with_floor(rows: &mut Vec<Row>, notices: &mut Vec<Notice>) -> Result<(), ReadError> {
    restore_first_indent(rows);
    let mut columns = filled_columns(rows);
    if has_wall_border(rows, &columns) {
        drop_blank_rows(rows, notices);
    } else if columns != all_columns(rows) {
        notices.push(Remark::BlankColumns.notice());
        columns = all_columns(rows);
    }
    crop_rows(rows, columns)
}

/// Someone who selects an indented drawing from its first symbol leaves the first row's indent behind.
fn restore_first_indent(rows: &mut [Row]) {
    let [first, rest @ ..] = rows else { return };
    let columns = filled_columns(rest);
    if columns.start > 0 && first.filled() == Some(0..columns.len()) {
        first.symbols.splice(..0, std::iter::repeat_n(BLANK, columns.start));
        if !has_wall_border(rows, &columns) {
            rows[0].symbols.drain(..columns.start);
        }
    }
}

fn has_wall_border(rows: &[Row], columns: &Range<usize>) -> bool {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.filled().is_some()).collect();
    let [top, middle @ .., bottom] = &rows[..] else { return false };
    let at = |row: &Row, col: usize| row.symbols.get(col).copied().unwrap_or(BLANK);
    let sides = middle.iter().flat_map(|row| [at(row, columns.start), at(row, columns.end - 1)]);
    let border: Vec<u8> =
        columns.clone().flat_map(|col| [at(top, col), at(bottom, col)]).chain(sides).collect();
    let gaps = border.iter().filter(|&&symbol| symbol == BLANK).count();
    let has_wall = border.iter().any(|symbol| USUAL_WALLS.contains(symbol) || !symbol.is_ascii());
    rows.len().min(columns.len()) > 2 && has_wall && gaps <= 2.max(border.len() / 10)
}
