//! Every file that a person gives to Mazelab is read here.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::cause;
use crate::formats::{MAX_FILE_BYTES, ReadError};
use crate::words::message;

/// Reads a file without going past the size limit. The path `-` means standard input.
pub(crate) fn read_input(path: &Path) -> Result<Vec<u8>, ReadError> {
    let unreadable = |error: io::Error| ReadError::new(message!("file-unreadable", cause = cause(&error)));
    let (input, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let size = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), size)
    };
    if size > MAX_FILE_BYTES as u64 {
        return Err(ReadError::file_too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
