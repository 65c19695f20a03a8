//! Reads the forms that have one row on each line, and reports the lines around each table that were not read.

use super::blocks::{self, Block};
use super::found::{Found, check_maze_count};
use super::line::{self, Layout, Line, Shape};
use super::{cell_list, drawing, moving_ai, posts, sheet, size_line, unread_forms};
use crate::formats::position::span_in;
use crate::formats::table::check_size;
use crate::formats::{FINDING_SHARE, ReadError, Remark, Table};
use crate::progress;
use crate::words::quoted;

const MAX_UNREAD_LINES_LISTED: usize = 20;

pub(super) fn find(text: &str, first_line: usize) -> Result<Vec<Found>, ReadError> {
    let lines = line::split(text, first_line)?;
    if let Some(table) = moving_ai::read(&lines).transpose().or_else(|| cell_list::read(&lines)) {
        return Ok(vec![Found::new(0..text.len(), Ok(table?))]);
    }
    let mut shapes = Vec::new();
    for &line in lines.iter().filter(|line| !line.is_empty()) {
        progress::advance(FINDING_SHARE, span_in(text, line.text).start, text.len());
        shapes.push(Shape::of(line));
    }
    let blocks = blocks::find(&mut shapes);
    check_maze_count(blocks.len())?;
    let mut found = Vec::new();
    for (index, Block { headers, rows }) in blocks.iter().enumerate() {
        let above = index.checked_sub(1).map_or(0, |previous| blocks[previous].rows.end)..headers.start;
        let below = rows.end..blocks.get(index + 1).map_or(shapes.len(), |next| next.headers.start);
        let table = read_block(&lines, &shapes[headers.clone()], &shapes[rows.clone()])
            .and_then(|table| size_line::read(&shapes[headers.clone()], blocks.len(), table))
            .map(|table| with_unread(table, &[&shapes[above], &shapes[below]].concat()));
        progress::checkpoint();
        let last = lines[shapes[rows.end - 1].line.number - lines[0].number];
        let span = span_in(text, shapes[headers.start].line.text).start..span_in(text, last.text).end;
        found.push(Found::new(span, table));
    }
    found.retain(|found| !found.table.as_ref().is_err_and(ReadError::is_no_maze));
    Ok(found)
}

/// `all` is every line of the text.
fn read_block(all: &[Line<'_>], headers: &[Shape<'_>], rows: &[Shape<'_>]) -> Result<Table, ReadError> {
    size_line::check_limit(headers)?;
    let index_in_all = |row: &Shape<'_>| row.line.number - all[0].number;
    let (mut start, mut end) = (index_in_all(&rows[0]), index_in_all(&rows[rows.len() - 1]) + 1);
    // A spreadsheet's empty rows may be floor.
    if rows[0].separator().is_some() {
        start -= all[..start].iter().rev().take_while(|line| line.is_empty()).count();
        end += all[end..].iter().take_while(|line| line.is_empty()).count();
    }
    // The empty lines come from `all`, and the others from `rows`, where they have lost their comments.
    let mut lines = all[start..end].to_vec();
    rows.iter().for_each(|row| lines[index_in_all(row) - start] = row.line);
    let mut table = read_rows(&lines)?;
    let size = [table.size.rows(), table.size.cols()];
    if rows[0].layout != Layout::Joined
        && !headers.iter().flat_map(Shape::numbers).any(|numbers| numbers.starts_with(&size))
    {
        table = unread_forms::check_table(table)?;
    }
    let commented = rows.iter().find(|row| row.line.text.len() < all[index_in_all(row)].text.len());
    table.notices.extend(commented.map(|row| Remark::UnusedWords { line: row.line.number }.notice()));
    Ok(table)
}

/// Reads lines that are all rows or empty, as posts and walls, as a spreadsheet or as a drawing.
pub(super) fn read_rows(lines: &[Line<'_>]) -> Result<Table, ReadError> {
    let mut filled = lines.iter().filter(|line| !line.is_empty()).zip(1..);
    filled.try_for_each(|(line, rows)| check_size(line.number, rows, 0))?;
    match (posts::read(lines)?, sheet::separator(lines)) {
        (Some(table), _) => Ok(table),
        (None, Some(separator)) => sheet::read(lines, separator),
        (None, None) => drawing::read(lines),
    }
}

fn with_unread(mut table: Table, unread: &[Shape<'_>]) -> Table {
    let listed = unread.iter().take(MAX_UNREAD_LINES_LISTED);
    table.unread = listed.map(|shape| (shape.line.number, quoted(shape.line.text.trim()))).collect();
    if let Some((line, text)) = table.unread.first().cloned() {
        table.notices.push(Remark::UnusedLines { line, text, more: unread.len() - 1 }.notice());
    }
    table
}
