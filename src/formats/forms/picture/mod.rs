//! A picture of a maze: dark is wall, and transparent is floor.

mod bitmap;
mod decode;
mod lattice;

use std::io::Cursor;

use bitmap::Bitmap;
use decode::decode;
use image::ImageFormat;

use crate::formats::table::{Alphabet, Legend, Row, Table};
use crate::formats::{Notice, ReadError};
use crate::maze::Size;
use crate::progress::Progress;

/// A PNG text key whose value is `ROWS,COLS`. Pixels alone cannot tell wide rooms from thin walls.
pub(crate) const GRID_HINT_KEY: &str = "Mazelab grid";

/// `None` where the bytes are not a picture.
pub(super) fn read(bytes: &[u8], progress: &Progress) -> Result<Option<Table>, ReadError> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
        // A title may begin with "BM" too.
        Ok(ImageFormat::Bmp) if bytes.iter().take(18).any(|&byte| byte == 0) => ImageFormat::Bmp,
        _ => return Ok(None),
    };
    let image = decode(bytes, format, progress)?;
    let (width, height) = (image.width(), image.height());
    let mut bitmap = Bitmap::new(image);
    progress.check()?;
    let lattice = match grid_hint(bytes).and_then(|size| lattice::as_exported(&bitmap, size)) {
        Some(lattice) => lattice,
        None => {
            bitmap.fit_threshold()?;
            lattice::find(&bitmap)
        }
    };
    progress.check()?;
    let size = Size::new(lattice.rows.len(), lattice.cols.len())?;
    let mut alphabet = Alphabet::default();
    let dark = alphabet.symbol("dark")?;
    let light = alphabet.symbol("light")?;
    let row = |&y: &usize| Row {
        line: 0,
        symbols: lattice.cols.iter().map(|&x| if bitmap.is_dark(x, y) { dark } else { light }).collect(),
    };
    let mut table = Table::new("Picture", lattice.rows.iter().map(row).collect(), alphabet)?;
    table.legend = Some(Legend { walls: vec![dark], floors: vec![light] });
    table.notices.push(Notice::new(format!("read the {width}×{height} picture as {size}, {}", lattice.how)));
    Ok(Some(table))
}

fn grid_hint(bytes: &[u8]) -> Option<Size> {
    let png = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let hint = png.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == GRID_HINT_KEY)?;
    let (rows, cols) = hint.text.split_once(',')?;
    Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()
}
