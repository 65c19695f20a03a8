//! Checks a person's own program, and finds a small maze on which it is wrong.
//!
//! Only `running` starts processes. Making `mazes`, the `judge`, `shrink` and `naming` are pure, and `hunt` puts
//! them in order.

mod hunt;
mod judge;
mod mazes;
mod naming;
mod route;
mod running;
mod shrink;
mod source;
mod subject;
#[cfg(feature = "gui")]
mod visit_order;

pub(crate) use judge::{Trial, Verdict};
pub(crate) use mazes::Maker;
pub(crate) use naming::{Finding, Mistake};
pub(crate) use source::Source;
pub(crate) use subject::{Program, Subject, USUAL_TIME_LIMIT};
#[cfg(feature = "gui")]
pub(crate) use {
    route::Route,
    running::stop_all,
    visit_order::{Likeness, Printed},
};

use crate::progress::Cancelled;
use crate::words::{counted, grouped, harmless};

/// Fixed, so that checking twice says the same twice.
pub(crate) const USUAL_SEED: u64 = 1;

const SHOWN_LINES: usize = 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CheckError {
    /// Written to follow the program's name.
    #[error("{0}")]
    Unrunnable(String),
    #[error("its scratch folder cannot be used: {}", crate::storage::cause(.0))]
    Scratch(#[from] std::io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl From<String> for CheckError {
    fn from(why: String) -> Self {
        Self::Unrunnable(why)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(crate) tried: usize,
    pub(crate) seed: u64,
    pub(crate) function: Option<String>,
    pub(crate) failure: Option<Trial>,
    pub(crate) finding: Option<Finding>,
    pub(crate) notes: Vec<&'static str>,
}

impl Trial {
    /// The last lines of its output, and of its errors.
    pub(crate) fn printed(&self) -> String {
        let last_lines = |text: &str| {
            let lines: Vec<&str> = text.trim_end().lines().collect();
            lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")
        };
        harmless([last_lines(&self.run.output), last_lines(&self.run.errors)].join("\n").trim_matches('\n'))
    }

    pub(crate) fn headline(&self) -> String {
        let what = match self.verdict {
            Verdict::Passed => "Right",
            Verdict::Wrong => "Wrong",
            Verdict::Crash if matches!(self.run.ending, running::Ending::Stopped(_)) => "Stopped",
            Verdict::Crash => "Crashes",
            Verdict::Slow => "Too slow",
        };
        format!("{what} on this {}×{} maze", self.maze.rows(), self.maze.cols())
    }
}

impl Report {
    pub(crate) fn headline(&self) -> String {
        self.failure
            .as_ref()
            .map_or_else(|| format!("No failure in {}", counted(self.tried, "maze")), Trial::headline)
    }

    /// How much the headline is worth.
    pub(crate) fn caveat(&self) -> String {
        match self.failure.as_ref().map(|failure| failure.run.ending) {
            None => "That is no proof: a larger or rarer maze may still trip it.".to_owned(),
            Some(running::Ending::Stopped(_)) => {
                format!("The first on which it was stopped, of {} tried.", grouped(self.tried))
            }
            Some(_) => format!("The smallest found, of {} tried.", grouped(self.tried)),
        }
    }
}
