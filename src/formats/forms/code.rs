//! An array in source code or JSON, on its own or under a key.

use super::candidates::{Candidate, Kind};
use super::found::{Confidence, Found};
use super::lexer::{Lexer, Token};
use super::line::{Line, Shape};
use super::row_pattern::could_be_maze;
use super::strings::{is_row, unescaped};
use super::{lines, scanner, unread_forms};
use crate::formats::table::{Alphabet, Row, check_size};
use crate::formats::{Cause, Form, ROWS_SHARE, ReadError, Table};
use crate::maze::MAX_SIDE;
use crate::progress;

pub(super) fn find(text: &str, first_line: usize) -> Result<Vec<Found>, ReadError> {
    if !b"[({\"'`".iter().any(|byte| text.as_bytes().contains(byte)) {
        return Ok(Vec::new());
    }
    let mut found = Vec::new();
    for (Candidate { span, line, kind }, confidence) in scanner::scan(text, first_line)?.best() {
        if let Kind::Drawing(drawing) = kind {
            let tables = lines::find(&drawing, line)?.into_iter();
            found.extend(tables.map(|found| Found { span: span.clone(), confidence, ..found }));
            continue;
        }
        let (is_matrix, is_named) = (matches!(kind, Kind::Matrix { .. }), confidence == Confidence::Named);
        let mut table = read_array(Lexer::new(&text[span.clone()], line), is_matrix, is_named);
        if confidence == Confidence::Doubtful {
            table = table.and_then(unread_forms::check_table);
        }
        progress::checkpoint();
        if !table.as_ref().is_err_and(ReadError::is_no_maze) {
            found.push(Found { span, confidence, table });
        }
    }
    found.sort_by_key(|found| found.span.start);
    // Code holds other data too. A ragged list beside a much larger maze is probably not a damaged maze.
    let longest = found.iter().filter(|found| found.table.is_ok()).map(|found| found.span.len()).max();
    let is_short_and_damaged =
        |found: &&mut Found| found.table.is_err() && Some(2 * found.span.len()) < longest;
    let unnamed = found.iter_mut().filter(|found| found.confidence != Confidence::Named);
    unnamed.filter(is_short_and_damaged).for_each(|found| found.confidence = Confidence::Doubtful);
    Ok(found)
}

/// Reads the cells of an array, which must be all that the lexer holds.
pub(super) fn read_array(mut lexer: Lexer<'_>, is_matrix: bool, is_named: bool) -> Result<Table, ReadError> {
    let mut alphabet = Alphabet::default();
    let mut rows = Vec::new();
    // The rows that are strings, each with its place among `rows` and its line.
    let mut strings = Vec::new();
    let mut cells = Vec::new();
    let mut is_in_row = false;
    while let Some(token) = lexer.next() {
        match token {
            Token::Text(text) if is_row(text) => {
                // Python's readlines() leaves a line end on each row.
                strings.push((rows.len(), lexer.line, unescaped(text.strip_suffix("\\n").unwrap_or(text))));
            }
            Token::Open(_) => (cells, is_in_row) = (Vec::new(), true),
            Token::Close | Token::EndOfLine if token == Token::Close || is_matrix => {
                lexer.report_progress(ROWS_SHARE);
                // One blank alone is the argument of a call such as `split("")`.
                if is_in_row && !cells.is_empty() && (cells != b" " || strings.is_empty()) {
                    rows.push(Row { line: lexer.line, symbols: std::mem::take(&mut cells) });
                }
                is_in_row = token == Token::EndOfLine;
            }
            _ if !is_in_row => {}
            Token::Text(text) if text.len() > 1 => cells.push(alphabet.symbol(&unescaped(text))?),
            Token::Value(text) | Token::Word(text) | Token::Text(text) => cells.push(alphabet.symbol(text)?),
            _ => {}
        }
        check_size(lexer.line, rows.len() + strings.len(), cells.len())?;
    }
    // If every row is a string, the strings are read as the lines of a text.
    if rows.is_empty() {
        let lines = Vec::from_iter(strings.iter().map(|(_, number, text)| Line { number: *number, text }));
        let shapes: Vec<Shape<'_>> = lines.iter().copied().map(Shape::of).collect();
        if !is_named && !could_be_maze(&shapes) {
            return Err(Cause::NoMaze.into());
        }
        let mut table = lines::read_rows(&lines)?;
        table.form = if table.has_rooms() { table.form } else { Form::Array };
        return Ok(table);
    }
    for (index, line, text) in strings.into_iter().rev() {
        rows.insert(index, alphabet.row_of_chars(line, MAX_SIDE, &text)?);
    }
    let mut table = Table::new(Form::Array, rows, alphabet)?;
    table.ends.may_count_from_one = is_matrix;
    Ok(table)
}
