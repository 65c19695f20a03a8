//! The part of the progress bar that each step of reading fills.

use std::ops::Range;

/// Looking for a table in the text.
pub(super) const FINDING: Range<f32> = 0.0..0.35;
/// Reading its rows, or decoding a picture.
pub(super) const ROWS: Range<f32> = 0.35..0.8;
/// Reading the rows of a maze file, which become tiles at once.
pub(super) const MAZE_FILE_ROWS: Range<f32> = 0.35..0.97;
