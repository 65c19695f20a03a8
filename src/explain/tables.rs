//! A search's depths as text, which a person can compare with what their own program prints.

use crate::search::Algorithm;
use crate::words::label;

/// "distance" for a search whose depths are distances, and otherwise "depth".
pub(crate) fn depth_word(algorithm: Algorithm) -> &'static str {
    if algorithm.depth_is_distance() { label!("explain-distance") } else { label!("explain-depth") }
}

/// A line for each row, in aligned columns.
pub(crate) fn number_table(numbers: &[i32], cols: usize) -> String {
    let length = |number: Option<&i32>| number.map_or(0, |number| number.to_string().len());
    let width = length(numbers.iter().min()).max(length(numbers.iter().max()));
    let line = |row: &[i32]| {
        row.iter().map(|number| format!("{number:>width$}")).collect::<Vec<_>>().join(" ") + "\n"
    };
    numbers.chunks(cols).map(line).collect()
}
