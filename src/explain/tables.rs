//! A search's depths and its path, as text to hold against a program's own.

use crate::maze::{Cell, Move};
use crate::search::{Algorithm, Method};

/// Only a breadth-first search's depth is the distance.
pub(crate) fn depth_word(algorithm: Algorithm) -> &'static str {
    let is_distance = algorithm.container() == crate::search::Container::Queue
        && algorithm.method() != Method::Bidirectional;
    if is_distance { "distance" } else { "depth" }
}

/// The path as letters, if it has only straight moves of one cell.
pub(crate) fn directions(path: &[Cell]) -> Option<String> {
    let letter = |pair: &[Cell]| {
        Some(Move::between(pair[0], pair[1]).direction().filter(|way| !way.is_diagonal())?.letter())
    };
    path.windows(2).map(letter).collect()
}

/// A line for each row, in aligned columns.
pub(crate) fn number_table(numbers: &[i32], cols: usize) -> String {
    let width = [numbers.iter().min(), numbers.iter().max()]
        .into_iter()
        .flatten()
        .map(|number| number.to_string().len())
        .max()
        .unwrap_or(0);
    let line = |row: &[i32]| {
        row.iter().map(|number| format!("{number:>width$}")).collect::<Vec<_>>().join(" ") + "\n"
    };
    numbers.chunks(cols).map(line).collect()
}
