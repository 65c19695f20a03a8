//! The searches in words and in code. Every sentence is derived from a record.

mod counting;
#[cfg(feature = "gui")]
mod fork;
#[cfg(feature = "gui")]
pub(crate) mod listing;
#[cfg(feature = "gui")]
mod narration;
#[cfg(feature = "gui")]
mod program;
mod status;
mod tables;
mod verdict;

pub(crate) use counting::Counting;
pub(crate) use status::{counts, status};
pub(crate) use tables::{depth_word, directions, number_table};
pub(crate) use verdict::verdict;
#[cfg(feature = "gui")]
pub(crate) use {
    fork::fork_sentence,
    narration::{Narration, inspect},
    status::frontier_caption,
};
