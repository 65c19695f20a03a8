//! The searches. Start with `dfs_bfs.rs`: it is the loop of every textbook.
//!
//! The loops beside it are the plain engine, which runs every search under every rule. The engine in `fast` runs
//! the commonest searches on large mazes, and tests check that the two agree at every step. Both give a [`Record`],
//! from which everything that Mazelab shows is worked out.
//!
//! A *state* is a cell together with the number of walls broken on the way to it. An *entry* is one copy of a state
//! in the *frontier*, which is the stack, queue or heap. A *step* takes one entry from the frontier.

mod algorithm;
mod best_first;
mod bidirectional;
mod cost;
mod dfs_bfs;
mod engine;
mod estimate;
mod fast;
mod fewest_walls;
mod fork;
mod graph;
mod late_marking;
mod origin;
mod played;
mod record;
mod recursion;
mod regions;
#[cfg(test)]
mod tests;
mod trace;

pub use algorithm::{Algorithm, GoalTest};
pub(crate) use algorithm::{Container, Guarantee, Method, Priority, Quirk};
pub(crate) use cost::Cost;
pub use engine::SolveError;
pub(crate) use fewest_walls::fewest_walls;
pub(crate) use fork::{Cause, Fork, Measure};
pub(crate) use origin::Origin;
pub(crate) use played::Played;
pub(crate) use record::{
    Entry, OwnNumbers, PathLength, ProgramEntry, ProgramSearch, Reach, Regions, RegionsFound, Summary,
    Timeline, Visit,
};
pub use record::{Outcome, Record};
