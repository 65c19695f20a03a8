//! What a check found.

use super::explaining::Explanation;
use super::running::Ending;
use super::{NamedMistake, Trial};
use crate::problem::Problem;
use crate::words::{Message, message, messages};

#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// How many mazes were tried.
    pub(crate) tried: usize,
    pub(crate) seed: u64,
    pub(crate) function: Option<String>,
    pub(crate) failure: Option<Trial>,
    pub(crate) named: Option<NamedMistake>,
    pub(crate) explanation: Explanation,
    /// It fails on the first maze and on nearly all others, and no mistake with a name explains that.
    pub(crate) may_be_for_another_problem: bool,
    pub(crate) notes: Vec<Note>,
}

messages! {
    /// Something that was noticed along the way.
    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Note {
        LeftOverFromFirstCase = "note-left-over",
        PrintsMoreThanAnswer = "note-prints-more",
        FunctionPrints = "note-function-prints",
        EndlessLoop = "note-endless-loop",
        Misspelled = "note-misspelled",
        LeftAProcess = "note-left-a-process",
        AlwaysCrashes = "note-always-crashes",
        MazesLeftOut = "note-mazes-left-out",
    }
}

impl Report {
    pub(crate) fn headline(&self) -> Message {
        self.failure
            .as_ref()
            .map_or_else(|| message!("report-no-failure", tried = self.tried), Trial::headline)
    }

    /// What must be said before the search is blamed.
    pub(crate) fn doubt(&self, problem: &Problem) -> Option<Message> {
        self.may_be_for_another_problem.then(|| message!("report-another-problem", title = problem.title))
    }

    /// How far the headline can be trusted.
    pub(crate) fn caveat(&self) -> Message {
        match self.failure.as_ref().map(|failure| failure.run.ending) {
            None => message!("report-no-proof"),
            Some(Ending::Stopped(_)) => message!("report-first-stopped", tried = self.tried),
            Some(_) => message!("report-smallest", tried = self.tried),
        }
    }
}
