//! Forms that are recognised but not read. Naming them keeps people from trying options that cannot help.

use std::collections::HashSet;

use crate::formats::table::BOX_DRAWING;
use crate::formats::{Cause, ReadError, Table};

pub(super) fn check_text(text: &str) -> Result<(), Cause> {
    let head = text.trim_start();
    match &head[..head.floor_char_boundary(2000)] {
        head if head.starts_with("%PDF-") => Err(Cause::Pdf),
        head if !head.starts_with('<') => Ok(()),
        head if head.contains("<map") && head.contains("tilewidth") => Err(Cause::TiledTmx),
        head if head.contains("<svg") => Err(Cause::Svg),
        _ => Ok(()),
    }
}

/// For a text that could not be read: gives a more useful error if the text has colour codes or drawn lines.
pub(super) fn explain(text: &str, error: ReadError) -> ReadError {
    let sample = || text.chars().filter(|c| !c.is_whitespace()).take(4000);
    let is_drawn = 4 * sample().filter(|c| BOX_DRAWING.contains(c)).count() > sample().count();
    match text.lines().position(|line| line.contains("\x1b[")) {
        Some(index) => ReadError::on_line(index + 1, Cause::ColourCodes),
        None if is_drawn => Cause::BoxDrawing.into(),
        None => error,
    }
}

/// Refuses a table of numbers that is really a list of cells, in which each row begins with different coordinates.
pub(super) fn check_table(table: Table) -> Result<Table, ReadError> {
    let (rows, cols) = (table.size.rows(), table.size.cols());
    // A maze of 0s and 1s may have other digits for its ends.
    let others = table.size.area() - table.count(b'0') - table.count(b'1');
    let is_binary = others < 2 || (others == 2 && table.has(b'2') && table.has(b'3'));
    let has_only_numbers = table.symbols().all(|symbol| table.alphabet.number(symbol) >= Some(0));
    if ![2, 6].contains(&cols) || rows < 3 || is_binary || !has_only_numbers {
        return Ok(table);
    }
    let places: HashSet<&[u8]> = table.rows().map(|row| &row[..2]).collect();
    if places.len() == rows && table.rows().flat_map(|row| &row[2..]).all(|symbol| b"01".contains(symbol)) {
        return Err(if cols == 2 { Cause::WallList } else { Cause::MicromouseList }.into());
    }
    Ok(table)
}
