//! Runs the program again each time that the drawing changes.

use std::sync::{Arc, Mutex, PoisonError};

use super::Submission;
use crate::app::job::{Failure, Job, JobProgress, Workers, drop_in_background};
use crate::check::{CheckError, ReadyProgram, Source, Trial};
use crate::document::{Document, Revision};
use crate::maze::Maze;
use crate::problem::{Misfit, Problem};

pub(in crate::app) enum LiveResult {
    Tried(Box<Trial>),
    /// The judge would never give this drawing, so the program was not run on it.
    NotAllowed(Misfit),
    NotRun(CheckError),
    /// Mazelab itself went wrong.
    Failed(Failure),
}

/// The program as it was last built. It is kept between runs, because compiling takes seconds.
type Built = Arc<Mutex<Option<(Source, ReadyProgram)>>>;

pub(in crate::app) struct Live {
    submission: Submission,
    problem: Arc<Problem>,
    built: Built,
    running: Option<Job<Revision, (Option<Source>, LiveResult)>>,
    /// The drawing and the program of the last run that ended, and what came of it.
    last: Option<(Revision, Option<Source>, LiveResult)>,
}

impl Live {
    pub(super) fn new(submission: Submission, problem: Arc<Problem>) -> Self {
        Self { submission, problem, built: Built::default(), running: None, last: None }
    }

    /// While the program is running on a new drawing, this is the result for the one before.
    pub(in crate::app) fn result(&self) -> Option<&LiveResult> {
        self.last.as_ref().map(|(.., result)| result)
    }

    pub(in crate::app) fn progress(&self) -> Option<JobProgress> {
        self.running.as_ref()?.progress()
    }

    pub(super) fn source(&self) -> Option<&Source> {
        self.last.as_ref()?.1.as_ref()
    }

    pub(super) fn is_for(&self, revision: Revision) -> bool {
        self.last.as_ref().is_some_and(|last| last.0 == revision)
    }

    pub(super) fn update(&mut self, document: &Document, workers: &Workers) {
        if let Some((revision, outcome)) = Job::take_ended(&mut self.running) {
            let (source, result) = outcome.unwrap_or_else(|failure| (None, LiveResult::Failed(failure)));
            self.last = Some((revision, source, result));
        }
        let revision = document.committed_revision();
        // A run that is compiling holds no program yet. Quick drawing must not make it begin again and again.
        let is_compiling = self.built.try_lock().is_ok_and(|built| built.is_none());
        self.running.take_if(|job| *job.input() != revision && !is_compiling);
        if self.running.is_some() || self.is_for(revision) {
            return;
        }
        let (submission, problem, built) =
            (self.submission.clone(), self.problem.clone(), self.built.clone());
        let drawn = document.committed().clone();
        self.running = Some(workers.start(revision, move || {
            let source = submission.current_source();
            let result = source.clone().and_then(|source| run(&submission, source, &problem, &built, &drawn));
            Ok((source.ok(), result.unwrap_or_else(LiveResult::NotRun)))
        }));
    }
}

fn run(
    submission: &Submission,
    source: Source,
    problem: &Arc<Problem>,
    built: &Built,
    drawn: &Maze,
) -> Result<LiveResult, CheckError> {
    let lock = || built.lock().unwrap_or_else(PoisonError::into_inner);
    let unchanged = lock().take().filter(|(earlier, _)| *earlier == source);
    let program = match unchanged {
        Some((_, program)) => program,
        None => submission.build(&source, problem)?,
    };
    let mut slot = lock();
    let (_, program) = slot.insert((source, program));
    Ok(match allowed_maze(problem, drawn) {
        Ok(maze) => LiveResult::Tried(Box::new(program.try_on(&maze)?)),
        Err(misfit) => LiveResult::NotAllowed(misfit),
    })
}

fn allowed_maze(problem: &Problem, drawn: &Maze) -> Result<Maze, Misfit> {
    problem.check_size(drawn.size())?;
    let maze = problem.adapt(drawn)?;
    problem.check_guarantees(&maze)?;
    Ok(maze)
}

impl Drop for Live {
    fn drop(&mut self) {
        // Ending its processes takes longer than a frame.
        drop_in_background(std::mem::take(&mut self.built));
    }
}
