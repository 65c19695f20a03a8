//! Draw a maze and watch depth-first and breadth-first search solve it side by side.
//!
//! Mazelab is first of all a program. The library offers what an autograder needs: [`read_maze`] or
//! [`Maze::from_rows`], the [`Rules`], each [`Algorithm`], and its [`Record`].

#![warn(missing_docs)]
// Some of each module serves only the window. The build with the window is the one that finds unused code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod check;
mod cli;
#[cfg(feature = "gui")]
mod document;
mod explain;
mod export;
mod formats;
mod generate;
mod maze;
mod problem;
mod progress;
mod render;
mod search;
mod storage;
#[cfg(test)]
mod testing;
mod words;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use app::probe::Probe;
pub use cli::run;
pub use formats::{ReadError, read_maze};
pub use maze::{Cell, Diagonals, Maze, Neighbours, Order, Rules};
pub use search::{Algorithm, GoalTest, Outcome, Record, SolveError};
