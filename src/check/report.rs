//! What a check found.

use super::explaining::Explanation;

use super::{NamedMistake, Trial, Verdict};
use crate::maze::Size;
use crate::problem::Problem;
use crate::words::{Message, message, messages};

#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// How many mazes were tried.
    pub(crate) tried: usize,
    /// How many more were passed over, because the reference solution gave no answer.
    pub(crate) passed_over: usize,
    pub(crate) largest: Size,
    /// Every maze that has no longer side than this passed, and the failure has a side that is longer by one.
    pub(crate) right_up_to: Option<usize>,
    pub(crate) seed: u64,
    pub(crate) function: Option<String>,
    pub(crate) failure: Option<Trial>,
    /// The failure is a case of the sample, which is known to be allowed and is not shrunk.
    pub(super) fails_on_sample: bool,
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

        PrintsMoreThanAnswer = "note-prints-more",
        FunctionPrints = "note-function-prints",
        TooFewAnswers = "note-too-few-answers",
EndlessLoop = "note-endless-loop",
        Misspelled = "note-misspelled",
        LeftAProcess = "note-left-a-process",
        AlwaysCrashes = "note-always-crashes",
        MazesLeftOut = "note-mazes-left-out",
RecursesDeeply = "note-recurses-deeply",
PassedOver { count: usize } = "note-passed-over",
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
        if self.failure.as_ref().is_some_and(|failure| failure.verdict == Verdict::Differs) {
            return Some(if self.fails_on_sample {
                message!("report-differs-on-sample")
            } else {
                message!("report-is-it-allowed")
            });
        }
        self.may_be_for_another_problem.then(|| message!("report-another-problem", title = problem.title()))
    }

    /// How far the headline can be trusted.
    pub(crate) fn caveat(&self) -> Message {
        let (tried, rows, cols) = (self.tried, self.largest.rows(), self.largest.cols());
        match (&self.failure, self.right_up_to) {
            (None, _) => message!("report-no-proof", rows, cols),
            _ if self.fails_on_sample => message!("report-only-sample"),
            (Some(_), Some(right)) => {
                message!("report-right-up-to", right, wrong = right + 1, tried, rows, cols)
            }
            (Some(failure), None) if failure.was_stopped() => {
                message!("report-first-stopped", tried, rows, cols)
            }
            (Some(_), None) => message!("report-smallest", tried, rows, cols),
        }
    }
}
