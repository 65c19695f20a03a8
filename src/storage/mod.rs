//! Reads files up to the size limit, and writes files so that a failure never leaves half of one.

#[cfg(unix)]
mod access;
mod deferred;
mod reading;
mod temporary;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use deferred::{DeferredWriter, Flusher};
pub(crate) use reading::read_input;
pub(crate) use writing::{WriteError, create_private_folder, write_atomically, write_privately};

use crate::words::{Message, message};

/// The operating system's own words for an error, without the error's number. They are mostly English, so a
/// catalogue may have words of its own for each kind of error.
pub(crate) fn cause(error: &std::io::Error) -> Message {
    let text = error.to_string();
    let text = text.split(" (os error").next().unwrap_or(&text).to_lowercase();
    message!("system-error", kind = format!("{:?}", error.kind()), text)
}
