//! Tells the forms apart by content, and has one module for each.

mod code;
mod drawing;
mod lexer;
mod line;
mod lines;
mod markdown;
mod moving_ai;
mod named_ends;
pub(super) mod picture;
mod posts;
mod rows;
mod scanner;
mod sheet;
mod size_line;
mod strings;

use super::{ReadError, Source, native};
use crate::progress::Progress;

pub(super) fn recognise(bytes: &[u8], progress: &Progress) -> Result<Source, ReadError> {
    if let Some(table) = picture::read(bytes, progress)? {
        return Ok(Source::Foreign(table));
    }
    // Refused by its beginning, since decoding all of a binary file would take three times its size.
    let (beginning, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1 << 16)]);
    let is_binary = beginning.matches('\u{fffd}').count() > 1 << 14 && std::str::from_utf8(bytes).is_err();
    if beginning.contains('\0') || is_binary {
        return Err(ReadError::no_maze());
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::new("it is empty"));
    }
    let read_text = |text: &str, first_line| read_text(text, first_line, progress);
    match markdown::read(&text, read_text, progress).unwrap_or_else(|| read_text(&text, 1))? {
        // Elsewhere only titles and comments suffer, but here the damage would be saved.
        Source::Native(_) if is_garbled => {
            let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
            Err(ReadError::on_line(line, "this is not UTF-8; save the file as UTF-8"))
        }
        source => Ok(source),
    }
}

fn read_text(text: &str, first_line: usize, progress: &Progress) -> Result<Source, ReadError> {
    if let Some(draft) = native::read(text, first_line, progress)? {
        return Ok(Source::Native(draft));
    }
    match code::read(text, first_line, progress) {
        Err(error) if error.is_no_maze() => lines::read(text, first_line, progress),
        array => array,
    }
    .map(Source::Foreign)
}
