//! The searches. Start with `dfs_bfs.rs`: it is the loop of every textbook.
//!
//! The files beside it are the plain engine, which runs every search under every rule. `fast` runs the commonest
//! on large mazes, and tests hold the two equal step for step. Either leaves a [`Record`], from which every view
//! is derived.

mod algorithm;
mod best_first;
mod bidirectional;
mod cost;
mod dfs_bfs;
mod engine;
mod estimate;
mod fast;
mod fork;
mod graph;
mod late_marking;
mod record;
mod recursion;
#[cfg(test)]
mod tests;
mod trace;

pub use algorithm::{Algorithm, GoalTest};
pub(crate) use algorithm::{Container, Guarantee, Method, Priority, Quirk};
pub(crate) use cost::Cost;
pub use engine::SolveError;
#[cfg(any(test, feature = "gui"))]
pub(crate) use fork::Cause;
pub(crate) use fork::{Fork, Measure};
pub(crate) use record::{Entry, PathLength, Reach, Summary, Timeline, Visit};
pub use record::{Outcome, Record};
