//! A picture of a maze. Dark is wall, and light or transparent is floor.

mod bitmap;
mod decode;
mod framing;
mod given_rows;
mod lattice;

use std::io::Cursor;

use bitmap::Bitmap;
use image::ImageFormat;
use lattice::{Lattice, TILES};

use crate::formats::table::{Alphabet, Row};
use crate::formats::{Cause, Form, ReadError, Remark, Remedy, Role, Table};
use crate::maze::Size;
use crate::progress;

/// A PNG text key whose value is `ROWS,COLS`. Pixels alone cannot tell wide rooms from thin walls.
pub(crate) const GRID_HINT_KEY: &str = "Mazelab grid";

pub(crate) struct Picture {
    /// Only the part that holds the maze.
    bitmap: Bitmap,
    /// The width and the height of the whole picture.
    full_size: (usize, usize),
    /// `None` if a person must say how many rows there are.
    lattice: Option<Lattice>,
}

impl Picture {
    /// `None` if the bytes are not a picture.
    pub(super) fn read(bytes: &[u8]) -> Result<Option<Self>, ReadError> {
        let format = match image::guess_format(bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
            // A text may begin with "BM" too, but it has no zero bytes.
            Ok(ImageFormat::Bmp) if bytes.iter().take(18).any(|&byte| byte == 0) => ImageFormat::Bmp,
            _ => return Ok(None),
        };
        let bitmap = Bitmap::new(decode::decode(bytes, format)?);
        let full_size = (bitmap.width, bitmap.height);
        let exported = grid_hint(bytes).and_then(|size| lattice::as_exported(&bitmap, size));
        let (mut bitmap, lattice) = if exported.is_some() { (bitmap, exported) } else { find_maze(bitmap)? };
        if let Some(lattice) = &lattice {
            Size::new(lattice.rows.len(), lattice.cols.len())?;
            // The lines between tiles may be darker than the walls, so only the tiles say what is dark.
            if lattice.method == TILES {
                bitmap.fit_threshold_to(&lattice.cols, &lattice.rows)?;
            }
        }
        Ok(Some(Self { bitmap, full_size, lattice }))
    }

    /// `rows` is the number of rows, if a person has given it.
    pub(in crate::formats) fn table(&self, rows: Option<usize>) -> Result<Table, ReadError> {
        let tile_rows = self.lattice.iter().find(|found| found.method == TILES).map(|tiles| tiles.rows.len());
        let lattice = match rows.filter(|_| rows != tile_rows) {
            Some(rows) => given_rows::lattice(&self.bitmap, rows).ok_or(Cause::WrongRowCount { rows }),
            None => self.lattice.clone().ok_or(Cause::UnknownCellSize),
        };
        let Lattice { cols, rows, method, .. } =
            lattice.map_err(|cause| ReadError::with_remedy(cause, Remedy::Rows))?;
        let size = Size::new(rows.len(), cols.len())?;
        let mut alphabet = Alphabet::default();
        let (dark, light) = (alphabet.symbol("dark")?, alphabet.symbol("light")?);
        let rows = rows.iter().map(|&y| {
            progress::checkpoint();
            let symbols = cols.iter().map(|&x| if self.bitmap.is_dark(x, y) { dark } else { light });
            Row { line: 0, symbols: symbols.collect() }
        });
        let mut table = Table::new(Form::Picture, rows.collect(), alphabet)?;
        table.fix_role(&[dark], Role::Wall);
        table.fix_role(&[light], Role::Floor);
        let pixels = format!("{}×{}", self.full_size.0, self.full_size.1);
        let is_whole = self.full_size == (self.bitmap.width, self.bitmap.height);
        table.notices.push(Remark::Picture { pixels, is_whole, size, method }.notice());
        Ok(table)
    }
}

/// Cuts away any title, margin or screenshot around the maze, and finds its cells if it can.
fn find_maze(mut whole: Bitmap) -> Result<(Bitmap, Option<Lattice>), Cause> {
    let contrast = whole.fit_threshold();
    let whole_lattice = if contrast.is_ok() { lattice::find(&whole) } else { None };
    let has_backdrop = whole.without_backdrop().is_some();
    let has_outline = || whole.frame().and_then(|frame| framing::inside_outline(&whole, &frame)).is_some();
    if whole_lattice.as_ref().is_some_and(|lattice| lattice.is_certain) && !has_backdrop && !has_outline() {
        return Ok((whole, whole_lattice));
    }
    let has_pixel_cells =
        contrast.is_ok() && !has_backdrop && whole.is_crisp && lattice::one_pixel_a_cell(&whole).is_some();
    let whole_is_readable = whole_lattice.is_some() || has_pixel_cells;
    let mut innermost = None;
    for (region, has_most_dark) in framing::frames(&whole) {
        let mut part = whole.cropped(region);
        if part.fit_threshold().is_err() || (whole_is_readable && !has_most_dark) {
            continue;
        }
        match lattice::find(&part) {
            // A small frame with few cells may be a letter or a button.
            Some(lattice) if has_most_dark || lattice.rows.len().min(lattice.cols.len()) >= 5 => {
                return Ok((part, Some(lattice)));
            }
            _ => innermost = innermost.or(has_most_dark.then_some(part)),
        }
    }
    let bitmap = match innermost {
        Some(part) if !whole_is_readable => part,
        _ => contrast.map(|()| whole)?,
    };
    let lattice = whole_lattice.or_else(|| lattice::one_pixel_a_cell(&bitmap));
    Ok((bitmap, lattice))
}

fn grid_hint(bytes: &[u8]) -> Option<Size> {
    let png = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let hint = png.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == GRID_HINT_KEY)?;
    let (rows, cols) = hint.text.split_once(',')?;
    Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()
}
