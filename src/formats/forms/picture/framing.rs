//! Finds a maze's frame among titles, margins and outlines, by cutting the picture along its blank lines.

use std::ops::Range;

use super::bitmap::{Bitmap, Ink, Region};
use crate::progress::{Cancelled, Progress};

const MOST_CUTS: usize = 10;

/// The frames on the way to the largest piece, the innermost first. With each, whether it has most of the ink that is
/// not an outline.
pub(super) fn frames(bitmap: &Bitmap, progress: &Progress) -> Result<Vec<(Region, bool)>, Cancelled> {
    let mut frames = Vec::new();
    for ink in bitmap.below_backdrop().into_iter().chain([bitmap.ink()]) {
        let amount = |region: &Region| ink.profile(region)[1].iter().sum::<usize>();
        let mut next = ink.trimmed(&bitmap.whole());
        let mut all = next.as_ref().map_or(0, amount);
        for _ in 0..MOST_CUTS {
            progress.check()?;
            let Some(region) = next else { break };
            if ink.is_frame(&region) {
                next = within_outline(ink, &region);
                frames
                    .extend((region != bitmap.whole()).then(|| (region.clone(), 2 * amount(&region) >= all)));
                all = next.as_ref().map_or(0, amount);
            } else {
                next = largest_piece(ink, &region);
            }
        }
        if !frames.is_empty() {
            break;
        }
    }
    frames.reverse();
    Ok(frames)
}

/// What a closed frame holds, if none of that touches it.
pub(super) fn within_outline(ink: Ink<'_>, frame: &Region) -> Option<Region> {
    let profile = ink.profile(frame);
    let inner = [0, 1].map(|axis| {
        let (counts, start) = (&profile[axis], frame[axis].start);
        let is_closed = |&line: &usize| counts[line] + 2 >= frame[1 - axis].len();
        let (first, last) =
            ((0..counts.len() / 2).rfind(is_closed)?, (counts.len() / 2..counts.len()).find(is_closed)?);
        // One more line, for a blurred edge.
        Some(start + first + 2..start + last - 1).filter(|range| !range.is_empty())
    });
    let inner = [inner[0].clone()?, inner[1].clone()?];
    ink.trimmed(&inner).filter(|held| {
        (0..2).all(|axis| held[axis].start > inner[axis].start && held[axis].end < inner[axis].end)
    })
}

fn largest_piece(ink: Ink<'_>, region: &Region) -> Option<Region> {
    let profile = ink.profile(region);
    [1, 0].into_iter().find_map(|axis| {
        let mut pieces: Vec<Region> = Vec::new();
        let mut at = region[axis].start;
        for run in profile[axis].chunk_by(|a, b| (*a == 0) == (*b == 0)) {
            let mut band = region.clone();
            band[axis] = at..at + run.len();
            at += run.len();
            let Some(piece) = (run[0] > 0).then(|| ink.trimmed(&band)).flatten() else { continue };
            match pieces.last_mut() {
                // A corridor may run straight from one gap in the border to the other.
                Some(last) if last[1 - axis] == piece[1 - axis] => last[axis].end = piece[axis].end,
                _ => pieces.push(piece),
            }
        }
        pieces
            .into_iter()
            .max_by_key(|piece| piece.iter().map(Range::len).product::<usize>())
            .filter(|piece| piece != region)
    })
}
