//! The side-by-side run as a GIF: in about six seconds, or slowly enough to talk over.

use std::collections::HashMap;

use super::figure::Comparison;
use super::{ExportError, Pacing};
use crate::progress::Progress;

const MOST_FRAMES: usize = 64;
/// In hundredths of a second, as GIF counts.
const RUN_TIME: usize = 450;
const LAST_FRAME_TIME: u16 = 180;
const UNCHANGED: u8 = 255;

pub(super) fn gif(
    comparison: &Comparison<'_>,
    pacing: Pacing,
    progress: &Progress,
) -> Result<Vec<u8>, ExportError> {
    let last_step = comparison.last_step();
    let (frames, delay) = match pacing {
        Pacing::Usual => {
            (last_step.min(MOST_FRAMES), (RUN_TIME / last_step.clamp(1, MOST_FRAMES)).min(60) as u16)
        }
        Pacing::EachStep(seconds) => (last_step, (seconds * 100.0).round() as u16),
    };
    let [middle, end] = [comparison.at(last_step / 2, progress)?, comparison.at(last_step, progress)?];
    let [width, height] = end.size().map(|side| side as u16);
    let mut colours =
        Colours::commonest(&[middle.pixels(1.0)?.into_raw(), end.pixels(1.0)?.into_raw()].concat());
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours.table())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for frame in 0..=frames {
        let step = (frame as u64 * last_step as u64 / frames.max(1) as u64) as usize;
        let pixels = comparison.at(step, progress)?.pixels(1.0)?.into_raw();
        // Only what changed is stored, which is what keeps the file small.
        let changes = std::iter::zip(pixels.as_chunks().0, &mut shown).map(|(&pixel, shown)| {
            let index = colours.nearest(pixel);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        encoder.write_frame(&gif::Frame {
            width,
            height,
            delay: if frame == frames { LAST_FRAME_TIME.max(2 * delay) } else { delay },
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: changes.collect::<Vec<u8>>().into(),
            ..gif::Frame::default()
        })?;
        progress.report(frame, frames)?;
    }
    Ok(encoder.into_inner()?)
}

/// One palette for all frames, so that the flat colours are exact and nothing flickers.
struct Colours {
    chosen: Vec<[u8; 4]>,
    known: HashMap<[u8; 4], u8>,
    last: ([u8; 4], u8),
}

fn distance(a: [u8; 4], b: [u8; 4]) -> u32 {
    std::iter::zip(a, b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl Colours {
    fn commonest(pixels: &[u8]) -> Self {
        let mut counts: HashMap<[u8; 4], usize> = HashMap::new();
        for same in pixels.as_chunks().0.chunk_by(|a, b| a == b) {
            *counts.entry(same[0]).or_default() += same.len();
        }
        // Each pick is the colour worst served so far, weighed by how common it is.
        let mut wanted: Vec<([u8; 4], u64, u32)> =
            counts.into_iter().map(|(colour, count)| (colour, count.isqrt() as u64, 1 << 18)).collect();
        let mut chosen = Vec::new();
        while chosen.len() < usize::from(UNCHANGED)
            && let Some(&(pick, _, 1..)) =
                wanted.iter().max_by_key(|&&(colour, weight, gap)| (weight * u64::from(gap), colour))
        {
            chosen.push(pick);
            wanted.iter_mut().for_each(|(colour, _, gap)| *gap = distance(*colour, pick).min(*gap));
        }
        Self { chosen, known: HashMap::new(), last: ([0; 4], 0) }
    }

    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> = self.chosen.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        table.resize(3 * 256, 0);
        table
    }

    fn nearest(&mut self, pixel: [u8; 4]) -> u8 {
        if self.last.0 != pixel {
            let search = || {
                (0..self.chosen.len()).min_by_key(|&index| distance(self.chosen[index], pixel)).unwrap_or(0)
                    as u8
            };
            self.last = (pixel, *self.known.entry(pixel).or_insert_with(search));
        }
        self.last.1
    }
}
