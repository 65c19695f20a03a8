//! What a program is checked against.

use std::sync::Arc;

use crate::check::{CheckError, Program, ReadyProgram, Source};
use crate::problem::Problem;

use super::Submission;

#[derive(Clone, PartialEq)]
pub(in crate::app) struct Exercise {
    pub(in crate::app) problem: Arc<Problem>,
    pub(in crate::app) answers: Answers,
}

/// Where the right answers come from.
#[derive(Clone, PartialEq)]
pub(in crate::app) enum Answers {
    Mazelab,
    /// Somebody's accepted solution, once it has been chosen.
    Reference(Option<Source>),
}

impl Exercise {
    pub(in crate::app) fn has_reference(&self) -> bool {
        self.answers != Answers::Mazelab
    }

    pub(in crate::app) fn lacks_reference(&self) -> bool {
        self.answers == Answers::Reference(None)
    }

    pub(super) fn build(&self, submission: &Submission) -> Result<ReadyProgram, CheckError> {
        let program = Program::Source(submission.source.clone(), submission.function.clone());
        match &self.answers {
            Answers::Mazelab => ReadyProgram::new(&program, &self.problem, None),
            Answers::Reference(Some(reference)) => {
                ReadyProgram::new(&program, &self.problem, None)?.with_reference(reference)
            }
            Answers::Reference(None) => Err(CheckError::NeedsReference),
        }
    }
}
