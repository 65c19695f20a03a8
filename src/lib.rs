#![allow(dead_code, unused_imports)]
mod generate;
mod maze;
mod progress;
mod search;
#[cfg(test)]
mod testing;
mod words;
pub use maze::{Cell, Maze};
pub use search::{Algorithm, Record};
