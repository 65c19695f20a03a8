//! The searches in words and in code. Every sentence is derived from a record.

#[cfg(feature = "gui")]
mod narration;
#[cfg(feature = "gui")]
pub(crate) mod program;
mod status;
mod verdict;

pub(crate) use status::{counts, status};
pub(crate) use verdict::verdict;
#[cfg(feature = "gui")]
pub(crate) use {
    narration::{Narration, inspect},
    status::frontier_caption,
};
