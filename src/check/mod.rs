//! Checks a person's own program, and finds a small maze on which it is wrong.
//!
//! Only `running` starts processes. `mazes`, `judge`, `shrink` and `naming` are pure functions, and
//! `finding_failures` calls them in order. If the small mazes pass, it goes on to `several_cases` and `large_sizes`.
//! Then `explaining` chooses a failure for `watching`, which finds the line.

mod error;
mod explaining;
mod finding_failures;
mod judge;
mod ladder;
mod large_sizes;
mod mazes;
mod naming;
mod ready_program;
mod reference;
mod report;
mod route;
mod running;
mod several_cases;
mod shrink;
mod source;
mod trial;
mod visit_order;
mod watching;

pub(crate) use error::CheckError;
pub(crate) use explaining::Explanation;
pub(crate) use mazes::MazeMaker;
pub(crate) use naming::{Mistake, NamedMistake};
pub(crate) use ready_program::{Program, ReadyProgram};
pub(crate) use report::Report;
pub(crate) use route::Route;
pub(crate) use source::Source;
pub(crate) use trial::{Trial, Verdict};
pub(crate) use visit_order::{Comparison, PrintedVisits};
pub(crate) use watching::{Finding, Moment, Variable, WatchError, Watched};

/// The seed is fixed, so that checking a program twice gives the same report.
pub(crate) const USUAL_SEED: u64 = 1;
