//! Reads the forms that have one row on each line, and reports the lines around each table that were not read.

use super::blocks::{self, Block};
use super::found::{Found, check_maze_count};
use super::line::{self, Layout, Line, Shape};
use super::{cell_list, drawing, moving_ai, posts, sheet, size_line, unread_forms};
use crate::formats::position::span_in;
use crate::formats::{Cause, FINDING_SHARE, ReadError, Remark, Table};
use crate::maze::MAX_SIDE;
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
        let mut table = read_block(&lines, &shapes[headers.clone()], &shapes[rows.clone()], blocks.len());
        progress::checkpoint();
        let above = index.checked_sub(1).map_or(0, |previous| blocks[previous].rows.end);
        let below = blocks.get(index + 1).map_or(shapes.len(), |next| next.headers.start);
        match &mut table {
            Ok(table) => {
                report_unread(table, &[&shapes[above..headers.start], &shapes[rows.end..below]].concat())
            }
            Err(error) if error.is_no_maze() => continue,
            Err(_) => {}
        }
        let last = lines[shapes[rows.end - 1].line.number - lines[0].number];
        let span = span_in(text, shapes[headers.start].line.text).start..span_in(text, last.text).end;
        found.push(Found::new(span, table));
    }
    Ok(found)
}

/// `all` is every line of a text that holds `maze_count` mazes.
fn read_block(
    all: &[Line<'_>],
    headers: &[Shape<'_>],
    rows: &[Shape<'_>],
    maze_count: usize,
) -> Result<Table, ReadError> {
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
    size_line::read(headers, maze_count, &mut table)?;
    let commented = rows.iter().find(|row| row.line.text.len() < all[index_in_all(row)].text.len());
    table.notices.extend(commented.map(|row| Remark::UnusedWords { line: row.line.number }.notice()));
    Ok(table)
}

/// Reads lines that are all rows or empty, as posts and walls, as a spreadsheet or as a drawing.
pub(super) fn read_rows(lines: &[Line<'_>]) -> Result<Table, ReadError> {
    if let Some(line) = lines.iter().filter(|line| !line.is_empty()).nth(MAX_SIDE) {
        return Err(ReadError::on_line(line.number, Cause::TOO_MANY_ROWS));
    }
    match (posts::read(lines)?, sheet::separator(lines)) {
        (Some(table), _) => Ok(table),
        (None, Some(separator)) => sheet::read(lines, separator),
        (None, None) => drawing::read(lines),
    }
}

fn report_unread(table: &mut Table, unread: &[Shape<'_>]) {
    let listed = unread.iter().take(MAX_UNREAD_LINES_LISTED);
    table.unread = listed.map(|shape| (shape.line.number, quoted(shape.line.text.trim()))).collect();
    if let Some((line, text)) = table.unread.first().cloned() {
        table.notices.push(Remark::UnusedLines { line, text, more: unread.len() - 1 }.notice());
    }
}
