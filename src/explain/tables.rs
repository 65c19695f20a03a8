//! A search's depths, as text to hold against a program's own.

use crate::search::{Algorithm, Method};

/// Only a breadth-first search's depth is the distance.
pub(crate) fn depth_word(algorithm: Algorithm) -> &'static str {
    let is_distance = algorithm.container() == crate::search::Container::Queue
        && algorithm.method() != Method::Bidirectional;
    if is_distance { "distance" } else { "depth" }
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
