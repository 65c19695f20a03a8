//! Tells the forms apart by content, and has one module for each.

mod code;
mod drawing;
mod lexer;
mod lines;
mod markdown;
mod moving_ai;
mod named_ends;
pub(super) mod picture;
mod posts;
mod sheet;
mod size_line;
mod strings;

use super::{ReadError, Source, native};

pub(super) fn recognise(bytes: &[u8]) -> Result<Source, ReadError> {
    if let Some(table) = picture::read(bytes)? {
        return Ok(Source::Foreign(table));
    }
    // Refused by its beginning, since decoding all of a binary file would take three times its size.
    let (beginning, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1 << 16)]);
    if beginning.contains('\0') || beginning.matches('\u{fffd}').count() > 1 << 14 {
        return Err(ReadError::no_maze());
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::new("it is empty"));
    }
    match markdown::read(&text, read_text).unwrap_or_else(|| read_text(&text, 1))? {
        // Elsewhere only titles and comments suffer, but here the damage would be saved.
        Source::Native(_) if is_garbled => {
            let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
            Err(ReadError::on_line(line, "this is not UTF-8; save the file as UTF-8"))
        }
        source => Ok(source),
    }
}

fn read_text(text: &str, first_line: usize) -> Result<Source, ReadError> {
    if let Some(draft) = native::read(text, first_line)? {
        return Ok(Source::Native(draft));
    }
    let array = code::read(text, first_line);
    if is_no_maze(&array) { lines::read(text, first_line) } else { array }.map(Source::Foreign)
}

fn is_no_maze<T>(read: &Result<T, ReadError>) -> bool {
    read.as_ref().is_err_and(|error| *error == ReadError::no_maze())
}
