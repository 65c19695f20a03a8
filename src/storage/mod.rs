//! Reading a file within the limit, and writing one whole or not at all.

#[cfg(unix)]
mod access;
#[cfg(feature = "gui")]
mod deferred;
mod reading;
mod temporary;
#[cfg(test)]
mod tests;
mod writing;

#[cfg(feature = "gui")]
pub(crate) use deferred::{DeferredWriter, Flusher, create_private_folder};
pub(crate) use reading::read_input;
pub(crate) use writing::write_atomically;
#[cfg(feature = "gui")]
pub(crate) use writing::{WriteError, write_privately};

/// What an I/O error says, without its number.
pub(crate) fn cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}
