//! The first two stages of reading: the exact forms, and then tables by their shape.

mod blocks;
mod code;
mod drawing;
mod found;
mod json;
mod json_cells;
mod lexer;
mod likeness;
mod line;
mod lines;
mod markdown;
mod mentions;
mod moving_ai;
pub(super) mod picture;
mod posts;
mod rows;
mod scanner;
mod sheet;
mod size_line;
mod strings;
mod unread_forms;

use found::{Found, Standing};

use super::table::{FLOORS, WALLS};
use super::{ReadError, Source, native};
use crate::progress::Progress;

pub(super) fn recognise(bytes: &[u8], progress: &Progress) -> Result<Source, ReadError> {
    if let Some(picture) = picture::Picture::read(bytes, progress)? {
        return Ok(Source::Picture(picture));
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
    let fences = markdown::fences(&text);
    let whole = [markdown::Part { text: &text, at: 0, line: 1 }];
    for part in if fences.is_empty() { &whole[..] } else { &fences } {
        match native::read(part.text, part.line, progress)? {
            // Elsewhere only titles and comments suffer, but here the damage would be saved.
            Some(_) if is_garbled => {
                let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
                return Err(ReadError::on_line(line, "this is not UTF-8; save the file as UTF-8"));
            }
            Some(draft) => return Ok(Source::Native(Box::new(draft))),
            None => {}
        }
    }
    let mut found = markdown::tables(&fences, |text, line| tables(text, line, progress));
    if found.is_empty() {
        found = tables(&text, 1, progress).map_err(|error| {
            match text.lines().position(|line| line.contains("\x1b[")) {
                Some(line) => ReadError::on_line(
                    line + 1,
                    "it holds a terminal’s colour codes; copy it without colours",
                ),
                None => error,
            }
        })?;
    }
    let best = found.iter().map(|found| found.standing).max().ok_or_else(ReadError::no_maze)?;
    let usual = found.iter().position(|found| found.standing == best).unwrap_or(0);
    mentions::attach(&text, &mut found, usual, progress)?;
    match &found[..] {
        [Found { table: Err(error), .. }] => Err(error.clone()),
        _ => Ok(Source::Tables(found.into_iter().map(|found| found.table).collect(), usual)),
    }
}

fn tables(text: &str, first_line: usize, progress: &Progress) -> Result<Vec<Found>, ReadError> {
    unread_forms::check_text(text)?;
    let weight = |all: &[Found]| all.iter().map(Found::weight).max();
    let arrays = code::find(text, first_line, progress);
    if json::is_valid(text) {
        let objects = json::find(text, first_line, progress)?;
        let arrays = if objects.is_empty() { arrays? } else { arrays.unwrap_or_default() };
        let best = if weight(&arrays) > weight(&objects) { arrays } else { objects };
        return if best.is_empty() { Err(json::no_grid()) } else { Ok(best) };
    }
    let arrays = arrays?;
    if arrays.is_empty() {
        return lines::find(text, first_line, progress);
    }
    if arrays.iter().all(|array| array.standing == Standing::Doubtful)
        && let Ok(drawn) = lines::find(text, first_line, progress)
        && drawn.iter().any(is_plainly_a_maze)
    {
        return Ok(drawn);
    }
    Ok(arrays)
}

fn is_plainly_a_maze(found: &Found) -> bool {
    found.table.as_ref().is_ok_and(|table| {
        let usual: usize =
            WALLS.iter().chain(&FLOORS[..3]).chain(b"01").map(|&symbol| table.count(symbol)).sum();
        table.size.rows() > 1 && 3 * usual > table.size.area() && !table.has(b'[') && !table.has(b'(')
    })
}
