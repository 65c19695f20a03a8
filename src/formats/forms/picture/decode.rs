//! A picture's pixels, upright and whole.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::formats::ReadError;
use crate::formats::stages::ROWS;
use crate::progress::Progress;

const MAX_PIXELS: u32 = 16_384;

pub(super) fn decode(
    bytes: &[u8],
    format: ImageFormat,
    progress: &Progress,
) -> Result<DynamicImage, ReadError> {
    let damaged = |error| ReadError::new(format!("the picture cannot be read: {error}"));
    let reader = || ImageReader::with_format(BufReader::new(Stoppable(Cursor::new(bytes), progress)), format);
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if width.max(height) > MAX_PIXELS {
        return Err(ReadError::new(format!(
            "the picture is {width}×{height}, past the limit of {MAX_PIXELS} pixels a side"
        )));
    }
    // No picture packs more pixels into a byte. Decoders would make room for them all, and some make them up.
    let most_pixels_a_byte = match format {
        ImageFormat::Bmp => 256,
        ImageFormat::Jpeg => 1024,
        _ => 1 << 14,
    };
    let is_too_short =
        u64::from(width) * u64::from(height) > (1 << 20).max(most_pixels_a_byte * bytes.len() as u64);
    if is_too_short || (format == ImageFormat::Jpeg && !is_whole_jpeg(bytes)) {
        return Err(ReadError::new("the picture ends too soon; it may have been cut short"));
    }
    let mut limits = image::Limits::default();
    limits.max_alloc = Some((1 << 28) + 8 * u64::from(width) * u64::from(height));
    let mut reader = reader();
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// The decoder makes up whatever is missing from a JPEG, so look for its end marker. A thumbnail in the
/// header has one of its own, which is why the header is skipped segment by segment.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut at = 2;
    loop {
        at += match bytes.get(at..) {
            Some([0xff, START_OF_SCAN, scan @ ..]) => {
                return scan.windows(2).any(|pair| pair == END_OF_IMAGE);
            }
            Some(&[0xff, 0xc0..=0xfe, high, low, ..]) => 2 + usize::from(u16::from_be_bytes([high, low])),
            Some([_padding, ..]) => 1,
            _ => return false,
        };
    }
}

/// Fails once the work is cancelled, which stops a decoder that reads as it goes.
struct Stoppable<'a>(Cursor<&'a [u8]>, &'a Progress);

impl Read for Stoppable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1
            .advance(0.0..ROWS.end, self.0.position() as usize, self.0.get_ref().len())
            .map_err(io::Error::other)?;
        self.0.read(buffer)
    }
}

impl Seek for Stoppable<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.seek(position)
    }
}
