//! Turns the bytes of a person's file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// The encoding is told from this many bytes at the beginning.
const SAMPLE_BYTES: usize = 1 << 16;

/// Most files are UTF-8, but older programs on Windows save in the encoding of their country, such as CP949.
/// The second result says that the file is whole Unicode, so that nothing had to be guessed or replaced.
pub(crate) fn decoded(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    // A few words are too little to tell by, so the detector is told that Korean is the most likely.
    let (text, encoding, is_garbled) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text, !is_garbled && [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding))
}
