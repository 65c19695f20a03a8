//! Finds a maze's frame among titles, margins and outlines, by cutting the picture along its blank lines.

use super::bitmap::{Bitmap, Region};

const MAX_CUTS: usize = 10;

/// Keeps cutting the picture down to its largest piece, and returns the frames that it finds, the innermost first.
/// The `bool` says whether a frame has most of the dark pixels, not counting those of the outlines around it.
pub(super) fn frames(bitmap: &Bitmap) -> Vec<(Region, bool)> {
    let mut frames = Vec::new();
    for bitmap in bitmap.without_backdrop().iter().chain([bitmap]) {
        let mut next = bitmap.trimmed(&bitmap.whole());
        let mut all_dark = bitmap.dark_count(&bitmap.whole());
        for _ in 0..MAX_CUTS {
            let Some(region) = next else { break };
            if bitmap.is_frame(&region) {
                if region != bitmap.whole() {
                    frames.push((region.clone(), 2 * bitmap.dark_count(&region) >= all_dark));
                }
                next = inside_outline(bitmap, &region);
                all_dark = next.as_ref().map_or(0, |inside| bitmap.dark_count(inside));
            } else {
                next = largest_piece(bitmap, &region);
            }
        }
        if !frames.is_empty() {
            break;
        }
    }
    frames.reverse();
    frames
}

/// The region of the dark pixels inside a frame, if the frame is only an outline: it is closed, and nothing touches it.
pub(super) fn inside_outline(bitmap: &Bitmap, frame: &Region) -> Option<Region> {
    let line_counts = bitmap.line_counts(frame);
    let inside = |axis: usize| {
        let (counts, start) = (&line_counts[axis], frame[axis].start);
        let is_closed = |&line: &usize| counts[line] + 2 >= frame[1 - axis].len();
        let first = (0..counts.len() / 2).rfind(is_closed)?;
        let last = (counts.len() / 2..counts.len()).find(is_closed)?;
        // One more line is left out on each side, in case the edge is blurred.
        Some(start + first + 2..start + last - 1).filter(|range| !range.is_empty())
    };
    let inside = [inside(0)?, inside(1)?];
    let held = bitmap.trimmed(&inside)?;
    (0..2)
        .all(|axis| held[axis].start > inside[axis].start && held[axis].end < inside[axis].end)
        .then_some(held)
}

/// Cuts a region along its blank rows, or else along its blank columns. `None` if it is all one piece.
fn largest_piece(bitmap: &Bitmap, region: &Region) -> Option<Region> {
    let line_counts = bitmap.line_counts(region);
    [1, 0].into_iter().find_map(|axis| {
        let mut pieces: Vec<Region> = Vec::new();
        let mut at = region[axis].start;
        for run in line_counts[axis].chunk_by(|a, b| (*a == 0) == (*b == 0)) {
            let mut band = region.clone();
            band[axis] = at..at + run.len();
            at += run.len();
            let Some(piece) = (run[0] > 0).then(|| bitmap.trimmed(&band)).flatten() else { continue };
            match pieces.last_mut() {
                // A corridor may run straight from one gap in the border to the other.
                Some(last) if last[1 - axis] == piece[1 - axis] => last[axis].end = piece[axis].end,
                _ => pieces.push(piece),
            }
        }
        let largest = pieces.into_iter().max_by_key(|[xs, ys]| xs.len() * ys.len());
        largest.filter(|piece| piece != region)
    })
}
