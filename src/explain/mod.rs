//! The searches in words and in code. Every sentence is derived from a record.

mod counting;
#[cfg(feature = "gui")]
mod fork;
#[cfg(feature = "gui")]
pub(crate) mod guess;
#[cfg(feature = "gui")]
pub(crate) mod listing;
mod narration;
#[cfg(feature = "gui")]
mod program;
pub(crate) mod rules;
mod status;
mod tables;
mod verdict;

pub(crate) use counting::Counting;
pub(crate) use narration::Narration;
pub(crate) use status::{counts, frontier_caption, frontier_name, status};
pub(crate) use tables::{depth_word, number_table};
pub(crate) use verdict::verdict;
#[cfg(feature = "gui")]
pub(crate) use {fork::fork_sentence, narration::inspect};
