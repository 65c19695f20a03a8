//! What a string in source code is to a maze: a cell, a row or a whole drawing.

use std::borrow::Cow;

use super::lexer::{Lexer, Token};
use crate::formats::table::is_maze_char;

/// A string and those joined to it, each of which ends a line for the next.
pub(super) fn pieces<'a>(first: &'a str, lexer: &mut Lexer<'a>) -> impl Iterator<Item = &'a str> {
    std::iter::successors(Some(first), |last| {
        let mut ahead = lexer.clone();
        let Some(Token::Text(next)) = ahead.by_ref().take(3).find(|token| *token != Token::EndOfLine) else {
            return None;
        };
        last.ends_with("\\n").then(|| {
            *lexer = ahead;
            next
        })
    })
}

/// Whether a string is several lines of cells. One that is not assigned may well be a remark.
pub(super) fn is_drawing<'a>(text: &'a str, after: &Lexer<'a>, is_assigned: bool) -> bool {
    if !text.contains(['\n', '\\']) {
        return false;
    }
    let head = |piece: &'a str| &piece[..piece.floor_char_boundary(1 << 16)];
    let sample = pieces(text, &mut after.clone()).take(2).map(head).collect::<String>().replace("\\n", "\n");
    let strange = sample.chars().filter(|&c| !c.is_whitespace() && !is_maze_char(c)).count();
    let has_lines = if is_assigned { sample.contains('\n') } else { sample.trim().contains('\n') };
    has_lines && !is_word(sample.trim()) && (is_assigned || 10 * strange < sample.len())
}

/// Whether a string is a row of cells, rather than one cell such as `"#"` or `"wall"`.
#[inline]
pub(super) fn is_row(text: &str) -> bool {
    text.len() > 1 && !is_word(text) && (text.len() > 12 || unescaped(text).chars().nth(1).is_some())
}

fn is_word(text: &str) -> bool {
    let letters = text.chars().take(8).skip(1).take_while(char::is_ascii_lowercase);
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && letters.clone().count() >= 2
        && !letters.into_iter().all(is_maze_char)
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    // A backslash after the opening quotes only joins lines.
    let text = text.strip_prefix("\\\n").or_else(|| text.strip_prefix("\\\r\n")).unwrap_or(text);
    match text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\""))) {
        Some(Ok(text)) => Cow::Owned(text),
        _ => Cow::Borrowed(text),
    }
}
