//! Mazes inside Markdown code blocks, as in a chat or on a course's page.

use super::found::Found;
use crate::formats::ReadError;
use crate::formats::position::{line_counter, span_in};

const FENCE: &str = "```";
const MAX_CODE_BLOCKS: usize = 64;

/// The code in each block, with the number of its first line.
pub(super) fn code_blocks(text: &str) -> Vec<(&str, usize)> {
    let (mut fences, mut line_at) = (fence_offsets(text), line_counter(text, 1));
    let mut blocks = Vec::new();
    for _ in 0..MAX_CODE_BLOCKS {
        let Some(opening) = fences.next() else { break };
        let closing = fences.next().unwrap_or(text.len());
        if let Some((_language, code)) = text[opening + FENCE.len()..closing].split_once('\n') {
            blocks.push((code, line_at(closing - code.len())));
        }
    }
    blocks
}

/// Calls `find` on each block. What may be only a sample answer or a command is left out, unless it is the largest.
pub(super) fn tables(text: &str, find: impl Fn(&str, usize) -> Result<Vec<Found>, ReadError>) -> Vec<Found> {
    // Each table, with whether it may be something other than a maze.
    let mut all: Vec<(Found, bool)> = Vec::new();
    for (code, line) in code_blocks(text) {
        let block = span_in(text, code);
        match find(code, line) {
            Ok(tables) => all.extend(tables.into_iter().map(|found| {
                let is_tiny =
                    found.table.as_ref().is_ok_and(|table| table.size.rows() == 1 || table.size.area() < 4);
                let is_minor = is_tiny || found.is_doubtful();
                (
                    Found { span: block.start + found.span.start..block.start + found.span.end, ..found },
                    is_minor,
                )
            })),
            Err(error) if error.is_no_maze() => {}
            Err(error) => all.push((Found::new(block, Err(error)), true)),
        }
    }
    // A block that could not be read at all may be any code, so its length counts for less.
    let size = |found: &Found, is_minor: bool| {
        found.cell_count() / if is_minor && found.table.is_err() { 4 } else { 1 }
    };
    let largest = all.iter().map(|(found, is_minor)| size(found, *is_minor)).max();
    all.retain(|(found, is_minor)| !is_minor || Some(size(found, true)) == largest);
    all.into_iter().map(|(found, _)| found).collect()
}

/// Where code blocks open and close. Backticks inside a quoted string, such as a maze's name, are only text.
fn fence_offsets(text: &str) -> impl Iterator<Item = usize> {
    let (mut read_to, mut is_quoted) = (0, false);
    text.match_indices(FENCE).map(|(offset, _)| offset).filter(move |&offset| {
        if let Some(line_end) = text[read_to..offset].rfind('\n') {
            (read_to, is_quoted) = (read_to + line_end, false);
        }
        let mut bytes = text[read_to..offset].bytes();
        while let Some(byte) = bytes.next() {
            is_quoted ^= byte == b'"';
            if byte == b'\\' {
                bytes.next();
            }
        }
        read_to = offset;
        !is_quoted
    })
}
