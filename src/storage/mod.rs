//! Everything that touches the disk.

mod deferred;
mod files;
pub(crate) mod recovery;
pub(crate) mod settings;

pub(crate) use files::{Fingerprint, WriteError, read_input, write_atomically};

/// What an I/O error says, without its number.
fn cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}
