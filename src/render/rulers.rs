//! The numbers of the rows and columns.

use super::{Align, Colour, DIGIT_WIDTH, Mark, Viewport};
use crate::explain::Counting;
use crate::maze::{Cell, Size};

/// As shares of the size of the text: the gap to the maze, and the least distance between two numbers.
const GAP: f32 = 0.4;
const PITCH: f32 = 2.2;

/// The room that the numbers of the rows take on the left of a maze.
pub(crate) fn margin(size: Size, text_size: f32) -> f32 {
    ((size.rows().to_string().len() as f32 * DIGIT_WIDTH + GAP) * text_size).ceil()
}

/// Beside the maze or, where it runs past the view, beside that. Where room is short, only every fifth number,
/// or tenth, fiftieth and so on.
pub(crate) fn marks(
    viewport: Viewport,
    size: Size,
    counting: Counting,
    text_size: f32,
    colour: Colour,
) -> Vec<Mark> {
    let [rows, cols] = viewport.visible(size);
    let [left, top] = viewport.origin.map(|at| at.max(0.0) - GAP * text_size);
    let pitch = text_size * PITCH.max(cols.end.to_string().len() as f32 * DIGIT_WIDTH + 2.0 * GAP);
    let stride = [1, 5, 10, 50, 100, 500, 1000]
        .into_iter()
        .find(|&stride| stride as f32 * viewport.scale >= pitch)
        .unwrap_or(5000);
    let lines = cols.map(|col| (0, col)).chain(rows.map(|row| (1, row)));
    let number = |(axis, line): (usize, usize)| {
        let along = viewport.centre(Cell::new(line, line))[axis];
        let (at, align) = if axis == 0 {
            ([along, top - 0.4 * text_size], Align::Centre)
        } else {
            ([left, along], Align::Right)
        };
        let is_shown =
            counting.line(line).is_multiple_of(stride) && (0.0..=viewport.extent[axis]).contains(&along);
        is_shown.then(|| Mark::Text {
            at,
            align,
            text: counting.line(line).to_string(),
            size: text_size,
            is_bold: false,
            colour,
        })
    };
    lines.filter_map(number).collect()
}
