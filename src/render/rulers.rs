//! The numbers of the rows and columns, along the left and the top of a maze.

use super::{Align, Colour, DIGIT_WIDTH, Mark, Viewport};
use crate::explain::Counting;
use crate::maze::{Cell, Size};

/// The gap between the numbers and the maze, as a multiple of the text size.
const GAP: f32 = 0.4;
/// The least distance between two numbers, as a multiple of the text size.
const MIN_SPACING: f32 = 2.2;

/// The width that the row numbers need on the left of a maze.
pub(crate) fn margin(size: Size, text_size: f32) -> f32 {
    ((size.rows().to_string().len() as f32 * DIGIT_WIDTH + GAP) * text_size).ceil()
}

/// The numbers lie beside the maze, or beside the viewport where the maze runs past it. If they do not all fit, only
/// every fifth one is shown, or every tenth, and so on.
pub(crate) fn marks(
    viewport: Viewport,
    size: Size,
    counting: Counting,
    text_size: f32,
    colour: Colour,
) -> Vec<Mark> {
    let [rows, cols] = viewport.visible(size);
    let [left, top] = viewport.origin.map(|at| at.max(0.0) - GAP * text_size);
    let spacing = text_size * MIN_SPACING.max(cols.end.to_string().len() as f32 * DIGIT_WIDTH + 2.0 * GAP);
    let has_room = |interval: &usize| *interval as f32 * viewport.scale >= spacing;
    let interval = [1, 5, 10, 50, 100, 500, 1000].into_iter().find(has_room).unwrap_or(5000);
    let mut marks = Vec::new();
    for (axis, indices, align) in [(0, cols, Align::Centre), (1, rows, Align::Right)] {
        for index in indices {
            let number = counting.line(index);
            let position = viewport.centre(Cell::new(index, index))[axis];
            if number.is_multiple_of(interval) && (0.0..=viewport.extent[axis]).contains(&position) {
                let at = if axis == 0 { [position, top - 0.4 * text_size] } else { [left, position] };
                marks.push(Mark::text(at, align, number, text_size, colour));
            }
        }
    }
    marks
}
