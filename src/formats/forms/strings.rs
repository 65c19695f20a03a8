//! Tells whether a string in source code is a cell, a row or a whole drawing.

use std::borrow::Cow;

use super::lexer::{Lexer, Token};

/// Gives a string that was just read and those that continue it, as in `"S.#\n" + "#.E"`. The lexer moves past them.
pub(super) fn joined_strings<'a>(first: &'a str, lexer: &mut Lexer<'a>) -> impl Iterator<Item = &'a str> {
    std::iter::successors(Some(first), |last| {
        let mut ahead = lexer.clone();
        let Token::Text(next) = ahead.by_ref().take(3).find(|token| *token != Token::EndOfLine)? else {
            return None;
        };
        if !last.ends_with("\\n") {
            return None;
        }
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
    let unusual = sample.chars().filter(|&c| !c.is_whitespace() && !is_usual_symbol(c)).count();
    let has_lines = if is_assigned { sample.contains('\n') } else { sample.trim().contains('\n') };
    has_lines && !begins_with_word(sample.trim()) && (is_assigned || 10 * unusual < sample.len())
}

/// Whether a string is a row of cells, rather than one cell such as `"#"` or `"wall"`.
#[inline]
pub(super) fn is_row(text: &str) -> bool {
    // One escaped character takes at most 12 bytes.
    text.len() > 1 && !begins_with_word(text) && (text.len() > 12 || unescaped(text).chars().nth(1).is_some())
}

fn is_usual_symbol(c: char) -> bool {
    "#█%@X*+.-O 01SEGABP|".contains(c.to_ascii_uppercase())
}

fn begins_with_word(text: &str) -> bool {
    let mut small_letters = text.chars().take(8).skip(1).take_while(char::is_ascii_lowercase);
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && small_letters.clone().count() >= 2
        && !small_letters.all(is_usual_symbol)
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    // A backslash after the opening quotes only joins lines.
    let text = text.strip_prefix("\\\n").or_else(|| text.strip_prefix("\\\r\n")).unwrap_or(text);
    match text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\""))) {
        Some(Ok(text)) => Cow::Owned(text),
        _ => Cow::Borrowed(text),
    }
}
