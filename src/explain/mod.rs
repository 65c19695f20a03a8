//! The searches in words and in code. Every sentence is derived from a record.

mod counting;
mod fork;
pub(crate) mod guess;
mod history;
pub(crate) mod listing;
mod narration;
mod passed_over;
mod program;
pub(crate) mod rules;
mod status;
mod tables;
mod verdict;

pub(crate) use counting::Counting;
pub(crate) use fork::fork_sentence;
pub(crate) use history::cell_history;
pub(crate) use narration::Narration;
pub(crate) use status::{costs_matter, frontier_caption, frontier_name, headline, on_one_line, region_sizes};
pub(crate) use tables::{depth_word, number_table};
pub(crate) use verdict::verdict;
