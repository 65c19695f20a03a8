//! A picture of a maze: dark is wall, and transparent is floor.

mod bitmap;
mod counted;
mod decode;
mod framing;
mod lattice;

use std::io::Cursor;

use bitmap::Bitmap;
use decode::decode;
use image::ImageFormat;
use lattice::Lattice;

use crate::formats::table::{Alphabet, Role, Row, Table};
use crate::formats::{Notice, ReadError, Remedy};
use crate::maze::Size;
use crate::progress::{Progress, checkpoint};

/// A PNG text key whose value is `ROWS,COLS`. Pixels alone cannot tell wide rooms from thin walls.
pub(crate) const GRID_HINT_KEY: &str = "Mazelab grid";

pub(crate) struct Picture {
    /// Only the part that holds the maze.
    bitmap: Bitmap,
    /// The width and height of all of it.
    pixels: [usize; 2],
    /// `None` where the number of rows must be asked for.
    lattice: Option<Lattice>,
}

impl Picture {
    /// `None` where the bytes are not a picture.
    pub(super) fn read(bytes: &[u8], progress: &Progress) -> Result<Option<Self>, ReadError> {
        let format = match image::guess_format(bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
            // A title may begin with "BM" too.
            Ok(ImageFormat::Bmp) if bytes.iter().take(18).any(|&byte| byte == 0) => ImageFormat::Bmp,
            _ => return Ok(None),
        };
        let bitmap = Bitmap::new(decode(bytes, format, progress)?);
        let pixels = [bitmap.width, bitmap.height];
        progress.check()?;
        let (bitmap, lattice) = match grid_hint(bytes).and_then(|size| lattice::as_exported(&bitmap, size)) {
            Some(lattice) => (bitmap, Some(lattice)),
            None => maze_within(bitmap, progress)?,
        };
        if let Some(lattice) = &lattice {
            Size::new(lattice.rows.len(), lattice.cols.len())?;
        }
        Ok(Some(Self { bitmap, pixels, lattice }))
    }

    pub(in crate::formats) fn table(&self, rows: Option<usize>) -> Result<Table, ReadError> {
        let ask = |problem: String| ReadError::new(problem).with(Remedy::Rows);
        let counted = rows.map(|rows| {
            counted::lattice(&self.bitmap, rows).ok_or_else(|| {
                ask(format!("its walls do not line up with {}", crate::words::counted(rows, "row")))
            })
        });
        let counted = counted.transpose()?;
        let lattice = counted
            .as_ref()
            .or(self.lattice.as_ref())
            .ok_or_else(|| ask("the size of the picture’s cells cannot be told".to_owned()))?;
        let size = Size::new(lattice.rows.len(), lattice.cols.len())?;
        let mut alphabet = Alphabet::default();
        let (dark, light) = (alphabet.symbol("dark")?, alphabet.symbol("light")?);
        let row = |&y: &usize| Row {
            line: 0,
            symbols: lattice
                .cols
                .iter()
                .map(|&x| if self.bitmap.is_dark(x, y) { dark } else { light })
                .collect(),
        };
        let mut table = Table::new(
            "Picture",
            lattice.rows.iter().inspect(|_| checkpoint()).map(row).collect(),
            alphabet,
        )?;
        table.fix(&[dark], Role::Wall);
        table.fix(&[light], Role::Floor);
        let [width, height] = self.pixels;
        let part = if self.pixels == [self.bitmap.width, self.bitmap.height] {
            "the"
        } else {
            "the largest frame in the"
        };
        table
            .notices
            .push(Notice::new(format!("read {part} {width}×{height} picture as {size}, {}", lattice.how)));
        Ok(table)
    }
}

/// The largest framed lattice. A title, a page's margin or a screenshot's frame is no part of it.
fn maze_within(mut whole: Bitmap, progress: &Progress) -> Result<(Bitmap, Option<Lattice>), ReadError> {
    let plainness = whole.fit_threshold();
    let of_whole = plainness.is_ok().then(|| lattice::find(&whole)).flatten();
    let has_backdrop = whole.below_backdrop().is_some();
    let has_outline =
        || whole.ink().frame().is_some_and(|frame| framing::within_outline(whole.ink(), &frame).is_some());
    if of_whole.as_ref().is_some_and(|lattice| lattice.is_sure) && !has_backdrop && !has_outline() {
        return Ok((whole, of_whole));
    }
    let is_pixels =
        plainness.is_ok() && !has_backdrop && whole.is_crisp && lattice::one_pixel_a_cell(&whole).is_some();
    let mut innermost = None;
    for (region, has_most_ink) in framing::frames(&whole, progress)? {
        let mut part = whole.cropped(region);
        if part.fit_threshold().is_err() || (!has_most_ink && (of_whole.is_some() || is_pixels)) {
            continue;
        }
        match lattice::find(&part) {
            Some(lattice) if has_most_ink || lattice.rows.len().min(lattice.cols.len()) >= 5 => {
                return Ok((part, Some(lattice)));
            }
            _ => innermost = innermost.or(has_most_ink.then_some(part)),
        }
    }
    let bitmap = match innermost.filter(|_| of_whole.is_none() && !is_pixels) {
        Some(part) => part,
        None => plainness.map(|()| whole)?,
    };
    let lattice = of_whole.or_else(|| lattice::one_pixel_a_cell(&bitmap));
    Ok((bitmap, lattice))
}

fn grid_hint(bytes: &[u8]) -> Option<Size> {
    let png = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let hint = png.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == GRID_HINT_KEY)?;
    let (rows, cols) = hint.text.split_once(',')?;
    Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()
}
