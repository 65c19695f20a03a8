//! The first two stages of reading: the forms that can be recognised for certain, and then tables by their shape.

mod blocks;
mod candidates;
mod cell_list;
mod code;
mod drawing;
mod found;
mod json;
mod json_cells;
mod lexer;
mod line;
mod lines;
mod mentions;
mod moving_ai;
pub(super) mod page;
pub(super) mod picture;
mod posts;
mod row_pattern;
mod scanner;
mod sheet;
mod size_line;
mod strings;
mod unread_forms;

use found::{Confidence::Doubtful, Found};

use super::position::{count_newlines, line_counter, span_in};
use super::table::{USUAL_FLOORS, USUAL_WALLS};
use super::{Cause, ReadError, Source, native};
use crate::words::decoded;

pub(super) fn recognise(bytes: &[u8]) -> Result<Source, ReadError> {
    if let Some(picture) = picture::Picture::read(bytes)? {
        return Ok(Source::Picture(picture));
    }
    if is_binary(bytes) {
        return Err(Cause::NoMaze.into());
    }
    let (text, is_unicode) = decoded(bytes);
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    let (blocks, line_at) = (page::code_blocks(&text), |offset| 1 + count_newlines(&text[..offset]));
    for part in if blocks.is_empty() { vec![&*text] } else { blocks } {
        let Some(draft) = native::read(part, line_at(span_in(&text, part).start))? else { continue };
        // A maze file must be UTF-8, because a wrong guess at its encoding would be saved.
        if is_unicode {
            return Ok(Source::Native(Box::new(draft)));
        }
        let as_utf8 = encoding_rs::UTF_8.decode(bytes).0;
        let before_damage = as_utf8.split('\u{fffd}').next().unwrap_or_default();
        return Err(ReadError::on_line(1 + count_newlines(before_damage), Cause::NotUtf8));
    }
    // Word processors curl quotes, and chat programs put an invisible sign after a symbol that is to be coloured.
    let is_typeset = !text.is_ascii() && text.contains(['‘', '“', '\u{fe0f}']) && !json::is_valid(&text);
    let text = if is_typeset { text.split_inclusive('\n').map(without_typesetting).collect() } else { text };
    let text = page::with_tables_as_sheets(text);
    cases(&text).map_err(|error| unread_forms::explain(&text, error))
}

/// Curled quotes that stand between straight ones are part of a string, such as a maze's name, and so they stay.
fn without_typesetting(line: &str) -> String {
    let mut quotes = line.matches(['"', '“', '”']);
    let is_one_string = [quotes.next(), quotes.next_back()] == [Some("\""); 2];
    let line = line.replace(['‘', '’'], "'").replace('\u{fe0f}', "");
    if is_one_string { line } else { line.replace(['“', '”'], "\"") }
}

/// Finds every table in a text, each with its ends.
fn cases(text: &str) -> Result<Source, ReadError> {
    let in_examples = || tables_in_parts(text, &page::example_inputs(text, false));
    let in_page = tables_in_parts(text, &page::code_blocks(text)).or_else(in_examples);
    let mut found = in_page.map_or_else(|| tables(text, 1), Ok)?;
    let best = found.iter().map(|found| found.confidence).max().ok_or(Cause::NoMaze)?;
    let default_case = found.iter().position(|found| found.confidence == best).unwrap_or(0);
    mentions::attach(text, &mut found, default_case)?;
    match &found[..] {
        [Found { table: Err(error), .. }] => Err(error.clone()),
        _ => Ok(Source::Tables(found.into_iter().map(|found| found.table).collect(), default_case)),
    }
}

/// What may be only a sample answer or a command is left out, unless it is the largest. `None` if nothing is found.
fn tables_in_parts(text: &str, parts: &[&str]) -> Option<Vec<Found>> {
    let (mut all, mut line_at) = (Vec::new(), line_counter(text, 1));
    for part in parts {
        let start = span_in(text, part).start;
        let unread = |error| Found { span: 0..part.len(), confidence: Doubtful, table: Err(error) };
        for found in tables(part, line_at(start)).unwrap_or_else(|error| vec![unread(error)]) {
            all.push(Found { span: start + found.span.start..start + found.span.end, ..found });
        }
    }
    // A part that could not be read at all may be any code, so its length counts for less.
    let size =
        |each: &Found| each.cell_count() / if each.is_doubtful() && each.table.is_err() { 4 } else { 1 };
    let is_tiny =
        |each: &Found| each.table.as_ref().is_ok_and(|table| table.size.rows() == 1 || size(each) < 4);
    let largest = all.iter().map(size).max()?;
    all.retain(|found| !(found.is_doubtful() || is_tiny(found)) || size(found) == largest);
    Some(all)
}

/// Decodes only the beginning, because decoding all of a binary file would take three times its size in memory.
fn is_binary(bytes: &[u8]) -> bool {
    let (beginning, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1 << 16)]);
    beginning.contains('\0')
        || (beginning.matches('\u{fffd}').count() > 1 << 14 && str::from_utf8(bytes).is_err())
}

/// Looks for tables as JSON, as arrays in source code, and as lines of cells.
fn tables(text: &str, first_line: usize) -> Result<Vec<Found>, ReadError> {
    unread_forms::check_text(text)?;
    let arrays = code::find(text, first_line);
    if json::is_valid(text) {
        let objects = json::find(text, first_line)?;
        let arrays = if objects.is_empty() { arrays? } else { arrays.unwrap_or_default() };
        let rank = |all: &[Found]| all.iter().map(|found| (!found.is_doubtful(), found.cell_count())).max();
        let best = if rank(&arrays) > rank(&objects) { arrays } else { objects };
        return if best.is_empty() { Err(Cause::NoMazeInJson.into()) } else { Ok(best) };
    }
    let arrays = arrays?;
    if arrays.is_empty() {
        return lines::find(text, first_line);
    }
    if arrays.iter().all(Found::is_doubtful)
        && let Ok(drawn) = lines::find(text, first_line)
        && drawn.iter().any(is_clearly_a_maze)
    {
        return Ok(drawn);
    }
    Ok(arrays)
}

/// Whether over a third of its cells are usual walls and floors, not counting blanks, and none is a bracket.
fn is_clearly_a_maze(found: &Found) -> bool {
    let Ok(table) = &found.table else { return false };
    let usual = USUAL_WALLS.iter().chain(&USUAL_FLOORS).chain(b"01").filter(|&&symbol| symbol != b' ');
    let count: usize = usual.map(|&symbol| table.count(symbol)).sum();
    table.size.rows() > 1 && 3 * count > table.size.area() && !table.has(b'[') && !table.has(b'(')
}
