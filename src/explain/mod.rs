//! The searches in words and in code. Every sentence is derived from a record.

mod bridges; // BRIDGE
mod counting;
mod fork;
pub(crate) mod guess;
mod history;
mod joining;
pub(crate) mod listing;
mod narration;
mod passed_over;
mod program;
pub(crate) mod rules;
mod status;
mod tables;
mod verdict;

pub(crate) use bridges::*; // BRIDGE
pub(crate) use counting::Counting;
pub(crate) use tables::{depth_word, number_table};
