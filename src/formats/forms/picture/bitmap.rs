//! A picture reduced to dark and light.

use std::ops::Range;

use image::{DynamicImage, GenericImageView};

use crate::formats::ReadError;
use crate::progress::checkpoint;

pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    brightness: Vec<u8>,
    threshold: u8,
    /// No greys, so no edge has been blurred by scaling or compression.
    pub(super) is_crisp: bool,
}

impl Bitmap {
    /// Dark is what is nearer to black than to white.
    pub(super) fn new(image: DynamicImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let brightness = match image {
            DynamicImage::ImageLuma8(grey) => grey.into_raw(),
            coloured => brightness(&coloured),
        };
        Self { width, height, brightness, threshold: 127, is_crisp: true }
    }

    /// Makes dark what is nearer to this picture's darkest than to its lightest.
    pub(super) fn fit_threshold(&mut self) -> Result<(), ReadError> {
        let mut histogram = [0usize; 256];
        self.brightness
            .chunks(1 << 16)
            .inspect(|_| checkpoint())
            .flatten()
            .for_each(|&value| histogram[usize::from(value)] += 1);
        let darkest = histogram.iter().position(|&count| count > 0).unwrap_or(0);
        let lightest = histogram.iter().rposition(|&count| count > 0).unwrap_or(0);
        let range = lightest - darkest;
        if range < 48 {
            return Err(ReadError::new("the picture holds no maze: it has no dark walls on a light floor"));
        }
        self.is_crisp = histogram.iter().filter(|&&count| count > 0).count() <= 4;
        self.threshold = darkest.midpoint(lightest) as u8;
        let greys: usize = histogram[darkest + range / 3..lightest - range / 3].iter().sum();
        if greys * 5 > self.brightness.len() * 2 {
            return Err(ReadError::new(
                "the picture holds no maze: too much of it is neither dark nor light",
            ));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn is_dark(&self, x: usize, y: usize) -> bool {
        self.brightness[y * self.width + x] <= self.threshold
    }

    pub(super) fn whole(&self) -> Region {
        [0..self.width, 0..self.height]
    }

    pub(super) fn cropped(&self, [xs, ys]: Region) -> Self {
        let brightness =
            ys.clone().flat_map(|y| &self.brightness[y * self.width..][xs.clone()]).copied().collect();
        Self { width: xs.len(), height: ys.len(), brightness, ..*self }
    }

    pub(super) fn ink(&self) -> Ink<'_> {
        Ink { bitmap: self, threshold: self.threshold }
    }

    /// Where the picture lies on a backdrop that is dark, but not as dark as its walls: only the walls.
    pub(super) fn below_backdrop(&self) -> Option<Ink<'_>> {
        let corner = *self.brightness.first().filter(|&&corner| (16..=self.threshold).contains(&corner))?;
        let darkest = *self.brightness.iter().min().filter(|&&darkest| darkest <= corner - 16)?;
        Some(Ink { bitmap: self, threshold: darkest.midpoint(corner) })
    }
}

/// Columns, then rows.
pub(super) type Region = [Range<usize>; 2];

/// The pixels that are at least so dark.
#[derive(Clone, Copy)]
pub(super) struct Ink<'a> {
    bitmap: &'a Bitmap,
    threshold: u8,
}

impl Ink<'_> {
    /// How many pixels are inked in each column and in each row.
    pub(super) fn profile(&self, [xs, ys]: &Region) -> [Vec<usize>; 2] {
        let mut in_columns = vec![0; xs.len()];
        let in_rows = ys.clone().map(|y| {
            checkpoint();
            let row = &self.bitmap.brightness[y * self.bitmap.width..][xs.clone()];
            in_columns
                .iter_mut()
                .zip(row)
                .for_each(|(count, &value)| *count += usize::from(value <= self.threshold));
            row.iter().filter(|&&value| value <= self.threshold).count()
        });
        let in_rows = in_rows.collect();
        [in_columns, in_rows]
    }

    /// Without the blank margin. `None` where all of it is blank.
    pub(super) fn trimmed(&self, region: &Region) -> Option<Region> {
        let profile = self.profile(region);
        let [xs, ys] = [0, 1].map(|axis| {
            let (counts, start) = (&profile[axis], region[axis].start);
            Some(
                start + counts.iter().position(|&count| count > 0)?
                    ..start + counts.iter().rposition(|&count| count > 0)? + 1,
            )
        });
        Some([xs?, ys?])
    }

    /// Whether a wall runs round the edge of a region, with something lighter inside.
    pub(super) fn is_frame(&self, [xs, ys]: &Region) -> bool {
        let has = |x: usize, y: usize| self.bitmap.brightness[y * self.bitmap.width + x] <= self.threshold;
        // A blurred wall has a ragged outer edge, so look a little way in.
        let depth = if self.bitmap.is_crisp { 1 } else { 2.min(xs.len()).min(ys.len()) };
        let across = |band: Range<usize>| xs.clone().filter(|&x| band.clone().any(|y| has(x, y))).count();
        let down = |band: Range<usize>| ys.clone().filter(|&y| band.clone().any(|x| has(x, y))).count();
        let sides = [
            (across(ys.start..ys.start + depth), xs.len()),
            (across(ys.end - depth..ys.end), xs.len()),
            (down(xs.start..xs.start + depth), ys.len()),
            (down(xs.end - depth..xs.end), ys.len()),
        ];
        let (dark, all) = sides.iter().fold((0, 0), |sum, side| (sum.0 + side.0, sum.1 + side.1));
        4 * dark >= 3 * all
            && sides.iter().all(|side| 2 * side.0 >= side.1)
            && ys.clone().any(|y| xs.clone().any(|x| !has(x, y)))
    }

    /// All that is inked, if it is within a wall border.
    pub(super) fn frame(&self) -> Option<Region> {
        self.trimmed(&self.bitmap.whole()).filter(|region| self.is_frame(region))
    }
}

/// As seen on white paper. Where the walls are black, a bright colour is a marker or a drawn solution.
fn brightness(image: &DynamicImage) -> Vec<u8> {
    let on_white = |(_, _, image::Rgba([r, g, b, alpha])): (u32, u32, image::Rgba<u8>)| {
        let [r, g, b] = [r, g, b].map(|channel| 255 - (255 - u32::from(channel)) * u32::from(alpha) / 255);
        let most = r.max(g).max(b);
        let least = r.min(g).min(b);
        (((2 * r + 7 * g + b) / 10) as u8, most >= 120 && most - least >= 100)
    };
    let mut dark_plain = 0usize;
    let mut dark_coloured = 0usize;
    for (_, is_coloured) in image.pixels().map(on_white).filter(|&(value, _)| value < 128) {
        *(if is_coloured { &mut dark_coloured } else { &mut dark_plain }) += 1;
    }
    let colour_is_floor = dark_plain > dark_coloured;
    image
        .pixels()
        .map(on_white)
        .map(|(value, is_coloured)| if is_coloured && colour_is_floor { 255 } else { value })
        .collect()
}
