//! A picture reduced to dark and light.

use std::ops::Range;
use std::sync::Arc;

use image::{DynamicImage, GenericImageView};

use crate::formats::Cause;
use crate::progress;

/// A rectangle of pixels: its columns, and then its rows.
pub(super) type Region = [Range<usize>; 2];

#[derive(Clone)]
pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    brightness: Arc<Vec<u8>>,
    /// A pixel that is no brighter than this is dark.
    threshold: u8,
    /// It has very few shades, so no edge has been blurred by scaling or compression.
    pub(super) is_crisp: bool,
}

impl Bitmap {
    /// At first, a pixel is dark if it is nearer to black than to white.
    pub(super) fn new(image: DynamicImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let brightness = match image {
            DynamicImage::ImageLuma8(grey) => grey.into_raw(),
            coloured => brightness(&coloured),
        };
        Self { width, height, brightness: Arc::new(brightness), threshold: 127, is_crisp: true }
    }

    /// Puts the threshold halfway between the darkest and the lightest pixel. Fails if there are no clear walls.
    pub(super) fn fit_threshold(&mut self) -> Result<(), Cause> {
        let mut histogram = [0usize; 256];
        for chunk in self.brightness.chunks(1 << 16) {
            progress::checkpoint();
            chunk.iter().for_each(|&value| histogram[usize::from(value)] += 1);
        }
        let shades: Vec<usize> = (0..256).filter(|&shade| histogram[shade] > 0).collect();
        let (darkest, lightest) = (*shades.first().unwrap_or(&0), *shades.last().unwrap_or(&0));
        let range = lightest - darkest;
        if range < 48 {
            return Err(Cause::NoContrast);
        }
        self.is_crisp = shades.len() <= 4;
        self.threshold = darkest.midpoint(lightest) as u8;
        let greys: usize = histogram[darkest + range / 3..lightest - range / 3].iter().sum();
        if greys * 5 > self.brightness.len() * 2 { Err(Cause::TooGrey) } else { Ok(()) }
    }

    /// Like [`Self::fit_threshold`], but looks only at the pixels where these columns and rows cross.
    pub(super) fn fit_threshold_to(&mut self, xs: &[usize], ys: &[usize]) -> Result<(), Cause> {
        let pixels = ys.iter().flat_map(|y| xs.iter().map(|x| self.brightness[*y * self.width + x]));
        let mut sample = Self { brightness: Arc::new(pixels.collect()), ..*self };
        sample.fit_threshold().map(|()| self.threshold = sample.threshold)
    }

    #[inline]
    pub(super) fn is_dark(&self, x: usize, y: usize) -> bool {
        self.brightness[y * self.width + x] <= self.threshold
    }

    pub(super) fn whole(&self) -> Region {
        [0..self.width, 0..self.height]
    }

    pub(super) fn cropped(&self, [xs, ys]: Region) -> Self {
        let pixels = ys.clone().flat_map(|y| &self.brightness[y * self.width..][xs.clone()]);
        Self { width: xs.len(), height: ys.len(), brightness: Arc::new(pixels.copied().collect()), ..*self }
    }

    /// If the maze lies on a backdrop that is dark, but not as dark as its walls, gives a copy in which that is light.
    pub(super) fn without_backdrop(&self) -> Option<Self> {
        let corner = *self.brightness.first().filter(|&&corner| (16..=self.threshold).contains(&corner))?;
        let darkest = *self.brightness.iter().min().filter(|&&darkest| darkest <= corner - 16)?;
        Some(Self { threshold: darkest.midpoint(corner), ..self.clone() })
    }

    /// How many pixels are dark in each column, and how many in each row.
    pub(super) fn line_counts(&self, [xs, ys]: &Region) -> [Vec<usize>; 2] {
        let (mut in_columns, mut in_rows) = (vec![0; xs.len()], Vec::new());
        for y in ys.clone() {
            progress::checkpoint();
            let row = &self.brightness[y * self.width..][xs.clone()];
            let dark = row.iter().map(|&value| usize::from(value <= self.threshold));
            in_columns.iter_mut().zip(dark.clone()).for_each(|(count, dark)| *count += dark);
            in_rows.push(dark.sum());
        }
        [in_columns, in_rows]
    }

    pub(super) fn dark_count(&self, region: &Region) -> usize {
        self.line_counts(region)[1].iter().sum()
    }

    /// The region without its blank margin. `None` if all of it is blank.
    pub(super) fn trimmed(&self, region: &Region) -> Option<Region> {
        let counts = self.line_counts(region);
        let dark_span = |axis: usize| {
            let mut lines = region[axis].clone().zip(&counts[axis]).filter(|(_, count)| **count > 0);
            Some(lines.clone().next()?.0..lines.next_back()?.0 + 1)
        };
        Some([dark_span(0)?, dark_span(1)?])
    }

    /// Whether a wall runs round the edge of a region, with something lighter inside.
    pub(super) fn is_frame(&self, [xs, ys]: &Region) -> bool {
        let has = |x, y| self.is_dark(x, y);
        // A blurred wall has a ragged outer edge, so look a little way in.
        let depth = if self.is_crisp { 1 } else { 2.min(xs.len()).min(ys.len()) };
        let across = |band: Range<usize>| xs.clone().filter(|&x| band.clone().any(|y| has(x, y))).count();
        let down = |band: Range<usize>| ys.clone().filter(|&y| band.clone().any(|x| has(x, y))).count();
        // For each side, how much of it is dark, and its length.
        let sides = [
            (across(ys.start..ys.start + depth), xs.len()),
            (across(ys.end - depth..ys.end), xs.len()),
            (down(xs.start..xs.start + depth), ys.len()),
            (down(xs.end - depth..xs.end), ys.len()),
        ];
        4 * sides.iter().map(|(dark, _)| dark).sum::<usize>() >= 3 * 2 * (xs.len() + ys.len())
            && sides.iter().all(|&(dark, length)| 2 * dark >= length)
            && ys.clone().any(|y| xs.clone().any(|x| !has(x, y)))
    }

    /// The rectangle around all the dark pixels, if a wall runs round its edge.
    pub(super) fn frame(&self) -> Option<Region> {
        self.trimmed(&self.whole()).filter(|region| self.is_frame(region))
    }
}

/// The brightness of each pixel on white paper. If the walls are black, a strong colour is a mark or a drawn
/// solution, and so counts as white.
fn brightness(image: &DynamicImage) -> Vec<u8> {
    let on_white = |(_, _, image::Rgba([r, g, b, alpha])): (u32, u32, image::Rgba<u8>)| {
        let [r, g, b] = [r, g, b].map(|channel| 255 - (255 - u32::from(channel)) * u32::from(alpha) / 255);
        let (most, least) = (r.max(g).max(b), r.min(g).min(b));
        (((2 * r + 7 * g + b) / 10) as u8, most >= 120 && most - least >= 100)
    };
    let pixels = || image.pixels().map(on_white);
    let dark_pixels = pixels().filter(|&(value, _)| value < 128);
    let walls_are_black =
        dark_pixels.map(|(_, is_coloured)| if is_coloured { -1 } else { 1 }).sum::<i64>() > 0;
    pixels().map(|(value, is_coloured)| if is_coloured && walls_are_black { 255 } else { value }).collect()
}
