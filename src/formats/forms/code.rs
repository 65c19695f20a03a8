//! An array in source code or JSON, on its own or under a key.

use super::lexer::{Lexer, Token};
use super::line::Line;
use super::strings::{is_row, pieces, unescaped};
use super::{lines, scanner};
use crate::formats::ReadError;
use crate::formats::table::{Alphabet, Row, Table};
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

const FORM: &str = "Array from source code or JSON";

pub(super) fn read(text: &str, first_line: usize, progress: &Progress) -> Result<Table, ReadError> {
    if !b"[({\"'`".iter().any(|byte| text.as_bytes().contains(byte)) {
        return Err(ReadError::no_maze());
    }
    let mut notices = Vec::new();
    let (grid, ends) = scanner::likeliest_grid(text, first_line, &mut notices, progress)?;
    let mut table = match grid.drawing {
        Some((first, mut lexer)) => {
            lines::read(&pieces(first, &mut lexer).map(unescaped).collect::<String>(), grid.line, progress)?
        }
        None => rows(Lexer::new(&text[grid.span], grid.line), progress)?,
    };
    table.notices.extend(notices);
    table.ends = ends;
    Ok(table)
}

fn rows(mut lexer: Lexer<'_>, progress: &Progress) -> Result<Table, ReadError> {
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
            Token::Close => {
                progress.check()?;
                // Blanks alone are the argument of a call such as `split("")`.
                if is_innermost && !cells.is_empty() && (cells != b" " || strings.is_empty()) {
                    rows.push(Row { line: lexer.line, symbols: std::mem::take(&mut cells) });
                }
                is_innermost = false;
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
            strings.iter().map(|(_, number, text)| Line { number: *number, text }).collect();
        let mut table = super::rows::read(&lines, progress)?;
        table.form = FORM;
        return Ok(table);
    }
    for (before, line, text) in strings.into_iter().rev() {
        rows.insert(before, Row::from_chars(line, MAX_SIDE, &text, &mut alphabet)?);
    }
    Table::new(FORM, rows, alphabet)
}
