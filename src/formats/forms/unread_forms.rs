//! Forms that are known by their look but are not read. Naming them keeps people from trying options that cannot help.

use std::collections::HashSet;

use crate::formats::ReadError;
use crate::formats::table::Table;

pub(super) fn check_text(text: &str) -> Result<(), ReadError> {
    let head = text.trim_start();
    let head = &head[..head.floor_char_boundary(2000)];
    if head.starts_with('<') && head.contains("<map") && head.contains("tilewidth") {
        Err(ReadError::not_read("a Tiled map in TMX", "In Tiled, export it as JSON or CSV"))
    } else if head.starts_with('<') && head.contains("<svg") {
        Err(ReadError::not_read("an SVG picture", "Export it as PNG"))
    } else if head.starts_with("%PDF-") {
        Err(ReadError::not_read("a PDF", "Take a screenshot of the maze, and paste that"))
    } else {
        Ok(())
    }
}

/// Refuses a table in which each row begins with the coordinates of another place.
pub(super) fn checked(table: Table) -> Result<Table, ReadError> {
    let (rows, cols) = (table.size.rows(), table.size.cols());
    if ![2, 6].contains(&cols)
        || rows < 3
        || table.symbols().any(|symbol| table.alphabet.number(symbol).is_none_or(|number| number < 0))
    {
        return Ok(table);
    }
    let is_bit = |symbol: &u8| b"01".contains(symbol);
    let larger = table.size.area() - table.count(b'0') - table.count(b'1');
    let has_only_ends = larger < 2 || (larger == 2 && table.has(b'2') && table.has(b'3'));
    let places: HashSet<&[u8]> = table.rows().map(|row| &row[..2]).collect();
    match cols {
        _ if has_only_ends || places.len() < rows => Ok(table),
        2 => Err(ReadError::wall_list()),
        _ if table.rows().all(|row| row[2..].iter().all(is_bit)) => Err(ReadError::not_read(
            "a micromouse file of “x y N E S W” lines",
            "Use that maze’s drawing in posts and walls",
        )),
        _ => Ok(table),
    }
}
