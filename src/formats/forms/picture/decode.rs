//! Decodes a picture and turns it upright. A picture that is too large or is cut short is refused.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::formats::{Cause, ROWS_SHARE};
use crate::progress;

const MAX_SIDE_PIXELS: u32 = 16_384;

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Cause> {
    let reader = || ImageReader::with_format(BufReader::new(CancellableReader(Cursor::new(bytes))), format);
    let (width, height) = reader().into_dimensions()?;
    if width.max(height) > MAX_SIDE_PIXELS {
        return Err(Cause::PictureTooLarge { width, height, limit: MAX_SIDE_PIXELS });
    }
    // A file that claims more pixels for each byte than its format can pack has lost its end. The decoder would
    // still make room for them all, and might invent them.
    let max_pixels_a_byte = match format {
        ImageFormat::Bmp => 256,
        ImageFormat::Jpeg => 1024,
        _ => 1 << 14,
    };
    let pixels = u64::from(width) * u64::from(height);
    let is_too_short = pixels > (1 << 20).max(max_pixels_a_byte * bytes.len() as u64);
    if is_too_short || (format == ImageFormat::Jpeg && !is_whole_jpeg(bytes)) {
        return Err(Cause::PictureCutShort);
    }
    let mut limits = image::Limits::default();
    limits.max_alloc = Some((1 << 28) + 8 * pixels);
    let mut reader = reader();
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

impl From<ImageError> for Cause {
    fn from(error: ImageError) -> Self {
        match error {
            // The bytes are in memory, so reading them fails only at their end.
            ImageError::IoError(_) => Self::PictureCutShort,
            ImageError::Unsupported(_) | ImageError::Limits(_) => Self::PictureUnsupported,
            _ => Self::PictureDamaged,
        }
    }
}

/// The decoder invents whatever is missing from a JPEG, so look for its end marker. A thumbnail in the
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

/// Reports how much a decoder has read, and so lets the decoding be cancelled.
struct CancellableReader<'a>(Cursor<&'a [u8]>);

impl Read for CancellableReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(bytes) = self;
        progress::advance(0.0..ROWS_SHARE.end, bytes.position() as usize, bytes.get_ref().len());
        bytes.read(buffer)
    }
}

impl Seek for CancellableReader<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.seek(position)
    }
}
