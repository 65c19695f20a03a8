//! Runs the program again on each drawing.

use std::sync::{Arc, Mutex, PoisonError};

use super::Submission;
use crate::app::job::{Failure, Job, Pace, Workers, drop_elsewhere};
use crate::check::{Subject, Trial};
use crate::document::{Document, Revision};
use crate::problem::Problem;

pub(in crate::app) enum Rerun {
    Tried(Box<Trial>),
    /// Why the judge would never give this drawing. The program was not run on it.
    Outside(String),
    Failed(Failure),
}

pub(super) struct Live {
    submission: Submission,
    problem: Arc<Problem>,
    /// Built by the first job, and kept.
    subject: Arc<Mutex<Option<Subject>>>,
    running: Option<Job<Revision, Rerun>>,
    last: Option<(Revision, Rerun)>,
}

impl Live {
    pub(super) fn new(submission: Submission, problem: Arc<Problem>) -> Self {
        Self { submission, problem, subject: Arc::default(), running: None, last: None }
    }

    pub(super) fn state(&self) -> (Option<&Rerun>, Option<Pace>) {
        (self.last.as_ref().map(|(_, rerun)| rerun), self.running.as_ref().and_then(Job::progress))
    }

    pub(super) fn is_for(&self, revision: Revision) -> bool {
        self.last.as_ref().is_some_and(|last| last.0 == revision)
    }

    pub(super) fn update(&mut self, document: &Document, workers: &Workers) {
        if let Some((revision, outcome)) = Job::take_ended(&mut self.running) {
            self.last = Some((revision, outcome.unwrap_or_else(Rerun::Failed)));
        }
        let revision = document.committed_revision();
        // The first job compiles, which quick drawing must not keep beginning anew.
        self.running.take_if(|job| *job.input() != revision && self.last.is_some());
        if self.running.is_some() || self.is_for(revision) {
            return;
        }
        let (submission, problem, subject) =
            (self.submission.clone(), self.problem.clone(), self.subject.clone());
        let drawn = document.committed().clone();
        self.running = Some(workers.start(revision, move |progress| {
            let mut slot = subject.lock().unwrap_or_else(PoisonError::into_inner);
            let built = slot.take().map_or_else(|| submission.subject(&problem, progress), Ok)?;
            let subject = slot.insert(built);
            let posed = problem.size_breach(drawn.size()).map_or_else(|| problem.posed(&drawn), Err);
            Ok(match posed.and_then(|maze| problem.breach(&maze).map_or(Ok(maze), Err)) {
                Ok(maze) => Rerun::Tried(Box::new(subject.try_on(&maze, progress)?)),
                Err(why) => Rerun::Outside(why),
            })
        }));
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        // Ending its processes takes longer than a frame.
        drop_elsewhere(std::mem::take(&mut self.subject), usize::MAX);
    }
}
