//! The searches as an animated GIF. It lasts about six seconds, or shows each step for long enough to talk about it.

use crate::progress;
use std::collections::HashMap;

use super::comparison::Comparison;
use super::{ExportError, Pacing};

const MAX_FRAMES: usize = 64;
/// Times in a GIF are in hundredths of a second.
const RUN_TIME: usize = 450;
const LAST_FRAME_TIME: u16 = 180;
/// The index of the transparent colour, which lets the frame before show through.
const UNCHANGED: u8 = 255;

type Rgba = [u8; 4];

pub(super) fn gif(comparison: &Comparison<'_>, pacing: Pacing) -> Result<Vec<u8>, ExportError> {
    let last_step = comparison.last_step();
    let (frames, delay) = match pacing {
        Pacing::Usual => {
            (last_step.min(MAX_FRAMES), (RUN_TIME / last_step.clamp(1, MAX_FRAMES)).min(60) as u16)
        }
        Pacing::EachStep(seconds) => (last_step, (seconds * 100.0).round() as u16),
    };
    // The middle and the end of the run between them have nearly every colour that any frame has.
    let [middle, end] = [comparison.page_at(last_step / 2)?, comparison.page_at(last_step)?];
    let [width, height] = end.size().map(|side| side as u16);
    let mut colours =
        ColourTable::for_pixels(&[middle.pixels(1.0)?.into_raw(), end.pixels(1.0)?.into_raw()].concat());
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours.rgb_bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for frame in 0..=frames {
        let step = (frame as u64 * last_step as u64 / frames.max(1) as u64) as usize;
        let pixels = comparison.page_at(step)?.pixels(1.0)?.into_raw();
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
        progress::report(frame, frames);
    }
    Ok(encoder.into_inner()?)
}

/// The 255 colours that a GIF can have. All frames share them, so that flat colours are exact and nothing flickers.
struct ColourTable {
    colours: Vec<Rgba>,
    /// The answers that `nearest` has already worked out.
    cache: HashMap<Rgba, u8>,
    /// The latest answer, which saves a look-up because most pixels are like the one before.
    latest: (Rgba, u8),
}

fn distance(a: Rgba, b: Rgba) -> u32 {
    std::iter::zip(a, b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl ColourTable {
    /// Picks colours one at a time. Each is the one that is farthest from those picked so far, weighted by how
    /// common it is.
    fn for_pixels(pixels: &[u8]) -> Self {
        let mut counts: HashMap<Rgba, usize> = HashMap::new();
        for run in pixels.as_chunks().0.chunk_by(|a, b| a == b) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        // Each candidate is a colour, its weight, and its distance from the nearest colour that has been picked.
        let mut candidates: Vec<(Rgba, u64, u32)> =
            counts.into_iter().map(|(colour, count)| (colour, count.isqrt() as u64, 1 << 18)).collect();
        let mut colours = Vec::new();
        while colours.len() < usize::from(UNCHANGED)
            && let Some(&(pick, _, 1..)) =
                candidates.iter().max_by_key(|&&(colour, weight, gap)| (weight * u64::from(gap), colour))
        {
            colours.push(pick);
            candidates.iter_mut().for_each(|(colour, _, gap)| *gap = distance(*colour, pick).min(*gap));
        }
        Self { colours, cache: HashMap::new(), latest: ([0; 4], 0) }
    }

    fn rgb_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.colours.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        bytes.resize(3 * 256, 0);
        bytes
    }

    /// The index of the colour that is most like this pixel.
    fn nearest(&mut self, pixel: Rgba) -> u8 {
        if self.latest.0 != pixel {
            let search = || (0..self.colours.len()).min_by_key(|&index| distance(self.colours[index], pixel));
            self.latest = (pixel, *self.cache.entry(pixel).or_insert_with(|| search().unwrap_or(0) as u8));
        }
        self.latest.1
    }
}
