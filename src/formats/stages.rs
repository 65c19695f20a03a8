//! About what share of the time each stage of reading takes.

use std::ops::Range;

/// Looking for a table in the text.
pub(super) const FINDING: Range<f32> = 0.0..0.35;
/// Taking its rows, or decoding a picture.
pub(super) const ROWS: Range<f32> = 0.35..0.8;
/// Turning symbols into tiles.
pub(super) const TILES: Range<f32> = 0.8..0.97;
