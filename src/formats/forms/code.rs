//! An array in source code or JSON, on its own or under a key.

use super::found::{Found, Standing};
use super::lexer::{Lexer, Token};
use super::likeness::could_be_maze;
use super::line::{Line, Shape};
use super::scanner::{self, Kind};
use super::strings::{is_row, pieces, unescaped};
use super::{lines, unread_forms};
use crate::formats::ReadError;
use crate::formats::stages::ROWS;
use crate::formats::table::{Alphabet, Row, Table};
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

const FORM: &str = "Array from source code or JSON";

pub(super) fn find(text: &str, first_line: usize, progress: &Progress) -> Result<Vec<Found>, ReadError> {
    if !b"[({\"'`".iter().any(|byte| text.as_bytes().contains(byte)) {
        return Ok(Vec::new());
    }
    let mut found = Vec::new();
    for scanner::Candidate { span, line, standing, kind } in scanner::candidates(text, first_line, progress)?
    {
        let tables = match kind {
            Kind::Drawing(first, mut lexer) => {
                let drawing: String = pieces(first, &mut lexer).map(unescaped).collect();
                lines::find(&drawing, line, progress)?.into_iter().map(|found| found.table).collect()
            }
            kind => {
                let table = array(
                    Lexer::new(&text[span.clone()], line),
                    matches!(kind, Kind::Matrix),
                    standing,
                    progress,
                );
                vec![if standing == Standing::Doubtful {
                    table.and_then(unread_forms::checked)
                } else {
                    table
                }]
            }
        };
        progress.check()?;
        let tables = tables.into_iter().filter(|table| !table.as_ref().is_err_and(ReadError::is_no_maze));
        found.extend(tables.map(|table| Found { span: span.clone(), standing, table }));
    }
    found.sort_by_key(|found| found.span.start);
    // Code holds other data too. Beside a larger maze, a ragged list is not taken for the first case.
    let most =
        found.iter().filter(|found| found.table.is_ok()).map(|found| found.span.len()).max().unwrap_or(0);
    for found in found.iter_mut().filter(|found| {
        found.table.is_err() && found.standing == Standing::Usual && 2 * found.span.len() < most
    }) {
        found.standing = Standing::Doubtful;
    }
    Ok(found)
}

pub(super) fn array(
    mut lexer: Lexer<'_>,
    is_matrix: bool,
    standing: Standing,
    progress: &Progress,
) -> Result<Table, ReadError> {
    let mut alphabet = Alphabet::default();
    let mut rows = Vec::new();
    let mut strings = Vec::new();
    let mut cells = Vec::new();
    let mut is_innermost = false;
    while let Some(token) = lexer.next() {
        match token {
            Token::Text(text) if is_row(text) => {
                // As readlines() leaves them.
                strings.push((rows.len(), lexer.line, unescaped(text.strip_suffix("\\n").unwrap_or(text))));
            }
            Token::Open(_) => (cells, is_innermost) = (Vec::new(), true),
            Token::Close | Token::EndOfLine if token == Token::Close || is_matrix => {
                lexer.report(ROWS, progress)?;
                // Blanks alone are the argument of a call such as `split("")`.
                if is_innermost && !cells.is_empty() && (cells != b" " || strings.is_empty()) {
                    rows.push(Row { line: lexer.line, symbols: std::mem::take(&mut cells) });
                }
                is_innermost = token == Token::EndOfLine;
            }
            Token::Text(text) if is_innermost && text.len() > 1 => {
                cells.push(alphabet.symbol(&unescaped(text))?)
            }
            Token::Value(text) | Token::Name(text) | Token::Text(text) if is_innermost => {
                cells.push(alphabet.symbol(text)?)
            }
            _ => {}
        }
        if cells.len() > MAX_SIDE || rows.len() + strings.len() > MAX_SIDE {
            return Err(ReadError::past_limit(
                lexer.line,
                if cells.len() > MAX_SIDE { "columns" } else { "rows" },
            ));
        }
    }
    if rows.is_empty() {
        let lines: Vec<Line<'_>> =
            strings.iter().map(|(_, number, text)| Line { number: *number, at: 0, text }).collect();
        let shapes: Vec<Shape<'_>> = lines.iter().copied().map(Shape::of).collect();
        if standing != Standing::Named && !could_be_maze(&shapes) {
            return Err(ReadError::no_maze());
        }
        let mut table = super::rows::read(&lines, progress)?;
        table.form = FORM;
        return Ok(table);
    }
    for (before, line, text) in strings.into_iter().rev() {
        rows.insert(before, Row::from_chars(line, MAX_SIDE, &text, &mut alphabet)?);
    }
    let mut table = Table::new(FORM, rows, alphabet)?;
    table.ends.may_count_from_one = is_matrix;
    Ok(table)
}
