//! Where something is in a text.

use std::ops::Range;

pub(super) fn count_newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// The offsets of `part`, which must be a slice of `text`.
pub(super) fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Gives the line numbers of offsets that are asked for in order, and reads the text only once to do so.
pub(super) fn line_counter(text: &str, mut line: usize) -> impl FnMut(usize) -> usize {
    let mut counted_to = 0;
    move |offset| {
        line += count_newlines(text.get(counted_to..offset).unwrap_or_default());
        counted_to = offset.max(counted_to);
        line
    }
}
