//! The searches in words and in code. Every sentence is derived from a record.

mod narration;
pub(crate) mod program;
mod verdict;

pub(crate) use narration::{Narration, counts, frontier_caption, inspect, status};
pub(crate) use verdict::verdict;
