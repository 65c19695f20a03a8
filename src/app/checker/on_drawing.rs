//! Runs and watches the program on the maze that is open.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Exercise, Submission};
use crate::app::job::{Failure, Job, JobProgress, Workers, drop_in_background};
use crate::check::{CheckError, Explanation, ReadyProgram, Source, Trial, Watched};
use crate::document::{Document, Revision};
use crate::maze::Maze;
use crate::problem::Misfit;

pub(super) enum Outcome {
    /// The last field is the reference solution's run.
    Tried(Box<Trial>, Explanation, Option<Arc<Watched>>),
    /// The judge would never give this drawing, so the program was not run on it.
    NotAllowed(Misfit),
    NotRun(CheckError),
    /// Mazelab itself went wrong.
    Failed(Failure),
}

/// A drawing, and a version of the program.
#[derive(Clone, PartialEq)]
pub(super) struct Task {
    pub(super) revision: Revision,
    pub(super) source: Source,
}

/// The program as it was last built. It is kept between runs, because compiling takes seconds.
type Built = Arc<Mutex<Option<(Source, ReadyProgram)>>>;

#[derive(Default)]
pub(super) struct OnDrawing {
    built: Built,
    /// What has been asked for, and has not begun yet.
    wanted: Option<(Revision, Submission, Maze)>,
    running: Option<Job<Task, Outcome>>,
    last: Option<(Task, Outcome)>,
}

impl OnDrawing {
    /// The last run that ended. It may be for an older drawing, or an older version of the program.
    pub(super) fn last(&self) -> Option<&(Task, Outcome)> {
        self.last.as_ref()
    }

    pub(super) fn progress(&self) -> Option<JobProgress> {
        self.running.as_ref()?.progress()
    }

    pub(super) fn ask_for(&mut self, submission: Submission, document: &Document) {
        self.wanted = Some((document.committed_revision(), submission, document.committed().clone()));
    }

    /// Forgets the run that was asked for, and stops the one that is going on.
    pub(super) fn stop(&mut self) {
        (self.wanted, self.running) = (None, None);
    }

    pub(super) fn update(&mut self, exercise: &Exercise, workers: &Workers) {
        if let Some((task, outcome)) = Job::take_ended(&mut self.running) {
            self.last = Some((task, outcome.unwrap_or_else(Outcome::Failed)));
        }
        // The first run of each version compiles it. Quick drawing must not make that begin again and again.
        let last_source = self.last.as_ref().map(|(task, _)| &task.source);
        let is_compiling = self.running.as_ref().is_some_and(|job| Some(&job.input().source) != last_source);
        let Some((revision, submission, drawn)) = self.wanted.take_if(|_| !is_compiling) else { return };
        let (exercise, built) = (exercise.clone(), self.built.clone());
        self.running = Some(workers.start(Task { revision, source: submission.source.clone() }, move || {
            Ok(run(&submission, &exercise, &built, &drawn).unwrap_or_else(Outcome::NotRun))
        }));
    }
}

fn run(
    submission: &Submission,
    exercise: &Exercise,
    built: &Built,
    drawn: &Maze,
) -> Result<Outcome, CheckError> {
    let input = match exercise.problem.allowed_input(drawn) {
        Ok(input) => input,
        Err(misfit) => return Ok(Outcome::NotAllowed(misfit)),
    };
    let lock = || built.lock().unwrap_or_else(PoisonError::into_inner);
    let unchanged = lock().take().filter(|(earlier, _)| *earlier == submission.source);
    let program = match unchanged {
        Some((_, program)) => program,
        None => exercise.build(submission)?,
    };
    let mut slot = lock();
    let (_, program) = slot.insert((submission.source.clone(), program));
    let trial = program.try_on(&input)?;
    let explanation = program.explain_alone(&trial);
    let reference = program.watch_reference(&trial);
    Ok(Outcome::Tried(Box::new(trial), explanation, reference))
}

impl Drop for OnDrawing {
    fn drop(&mut self) {
        // Ending its processes takes longer than a frame.
        drop_in_background(std::mem::take(&mut self.built));
    }
}
