//! Tells whether a string in source code is a cell, a row or a whole drawing.

use std::borrow::Cow;

use super::lexer::{Lexer, Token};
use super::row_pattern::is_usual;

/// Gives a string that was just read and those that continue it, as in `"S.#\n" + "#.E"`. The lexer moves past them.
pub(super) fn joined_strings<'a>(first: &'a str, lexer: &mut Lexer<'a>) -> impl Iterator<Item = &'a str> {
    std::iter::successors(Some(first), |last| {
        let mut ahead = lexer.clone();
        let token = ahead.by_ref().take(3).find(|token| *token != Token::EndOfLine)?;
        let (Token::Text(next), true) = (token, last.ends_with("\\n")) else { return None };
        *lexer = ahead;
        Some(next)
    })
}

/// Whether a string is several lines of cells. One that is not assigned may be a comment, so it is judged strictly.
pub(super) fn is_drawing<'a>(text: &'a str, after: &Lexer<'a>, is_assigned: bool) -> bool {
    if !text.contains(['\n', '\\']) {
        return false;
    }
    let head = |string: &'a str| &string[..string.floor_char_boundary(1 << 16)];
    let sample: String = joined_strings(text, &mut after.clone()).take(2).map(head).collect();
    let sample = sample.replace("\\n", "\n");
    let unusual = sample.matches(|c: char| !c.is_whitespace()).filter(|cell| !is_usual(cell)).count();
    let has_lines = if is_assigned { sample.contains('\n') } else { sample.trim().contains('\n') };
    has_lines && !begins_with_word(sample.trim()) && (is_assigned || 10 * unusual < sample.len())
}

/// Whether a string is a row of cells, rather than one cell such as `"#"` or `"wall"`.
#[inline]
pub(super) fn is_row(text: &str) -> bool {
    // One escaped character takes at most 12 bytes.
    text.len() > 1 && !begins_with_word(text) && (text.len() > 12 || unescaped(text).chars().nth(1).is_some())
}

fn begins_with_word(text: &str) -> bool {
    let small_letters = text.bytes().take(8).skip(1).take_while(u8::is_ascii_lowercase).count();
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && small_letters >= 2
        && !(1..=small_letters).all(|at| is_usual(&text[at..=at]))
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    // A backslash after the opening quotes only joins lines.
    let text = text.strip_prefix("\\\n").or_else(|| text.strip_prefix("\\\r\n")).unwrap_or(text);
    match text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\""))) {
        Some(Ok(text)) => Cow::Owned(text),
        _ => Cow::Borrowed(text),
    }
}
