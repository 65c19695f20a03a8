//! Slow work, kept off the UI thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Id};

use super::{App, Then};
use crate::progress::Progress;

/// Mazes of up to this many cells are edited and solved within the frame.
pub(super) const SMALL_AREA: usize = 1 << 17;
/// Work that ends sooner than this shows no progress, which would only flash.
const PATIENCE: Duration = Duration::from_millis(200);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(60);

/// Work on its own thread. Dropping it cancels the work.
pub(super) struct Task<T> {
    progress: Arc<Progress>,
    result: Receiver<T>,
    started: Instant,
    _share: Outstanding,
}

/// Shared by all the tasks of one window, so that its count says how many are still to be taken in.
#[derive(Clone, Default)]
struct Outstanding(#[cfg_attr(not(any(test, feature = "bench")), expect(dead_code))] Arc<()>);

impl Outstanding {
    fn share(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::unique("tasks")).clone())
    }
}

impl<T: Send + 'static> Task<T> {
    pub(super) fn spawn(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let (shared, share, ctx) = (Arc::clone(&progress), Outstanding::share(ctx), ctx.clone());
        thread::spawn(move || {
            if sender.send(work(&shared)).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { progress, result, started: Instant::now(), _share: share }
    }

    /// Empties the slot once its task has finished.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let outcome = slot.as_ref()?.outcome(Duration::ZERO)?;
        *slot = None;
        outcome.ok()
    }

    /// `None` while it runs, and an error if its thread died.
    fn outcome(&self, wait: Duration) -> Option<Result<T, RecvTimeoutError>> {
        Some(self.result.recv_timeout(wait))
            .filter(|outcome| !matches!(outcome, Err(RecvTimeoutError::Timeout)))
    }

    /// How far it has come, once it has taken long enough to be worth showing.
    pub(super) fn shown_progress(&self, ctx: &Context) -> Option<f32> {
        ctx.request_repaint_after(PROGRESS_INTERVAL);
        (self.started.elapsed() > PATIENCE).then(|| self.progress.fraction())
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Giving back the memory of a large maze takes longer than a frame.
pub(super) fn drop_elsewhere(value: impl Send + 'static, area: usize) {
    // One thread, so that it never takes every core from the window.
    static BIN: LazyLock<Sender<Box<dyn Send>>> = LazyLock::new(|| {
        let (bin, values) = mpsc::channel();
        thread::spawn(move || values.into_iter().for_each(drop));
        bin
    });
    if area > SMALL_AREA {
        let _ = BIN.send(Box::new(value));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JobKind {
    Open,
    Edit,
    Save,
    Export,
    Copy,
    Recover,
}

pub(super) struct Job {
    pub(super) kind: JobKind,
    /// What the status bar calls it.
    pub(super) label: &'static str,
    pub(super) task: Task<Then>,
}

/// The tasks that end by changing the app.
pub(super) struct Jobs {
    ctx: Context,
    running: Vec<Job>,
    /// Each until no dialog is open and no job of its kinds is running.
    waiting: Vec<(&'static [JobKind], Then)>,
}

impl Jobs {
    pub(super) fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), running: Vec::new(), waiting: Vec::new() }
    }

    pub(super) fn start(
        &mut self,
        kind: JobKind,
        label: &'static str,
        work: impl FnOnce(&Progress) -> Then + Send + 'static,
    ) {
        self.running.push(Job { kind, label, task: Task::spawn(&self.ctx, work) });
    }

    /// For work of which only the newest is wanted.
    pub(super) fn restart(
        &mut self,
        kind: JobKind,
        label: &'static str,
        work: impl FnOnce(&Progress) -> Then + Send + 'static,
    ) {
        self.cancel(kind);
        self.start(kind, label, work);
    }

    pub(super) fn cancel(&mut self, kind: JobKind) {
        self.running.retain(|job| job.kind != kind);
    }

    pub(super) fn is_running(&self, kinds: &[JobKind]) -> bool {
        self.running.iter().any(|job| kinds.contains(&job.kind))
    }

    /// Whether any task is under way, a dialog's or a search's included.
    #[cfg(any(test, feature = "bench"))]
    pub(super) fn is_busy(&self) -> bool {
        // One share is the context's, and one is this.
        Arc::strong_count(&Outstanding::share(&self.ctx).0) > 2
    }

    pub(super) fn newest(&self) -> Option<&Job> {
        self.running.last()
    }

    /// Gives each job this long to finish, and takes the first that has.
    fn take_finished(&mut self, wait: Duration) -> Option<(Job, Result<Then, RecvTimeoutError>)> {
        let (index, outcome) = self
            .running
            .iter()
            .enumerate()
            .find_map(|(index, job)| Some((index, job.task.outcome(wait)?)))?;
        Some((self.running.remove(index), outcome))
    }

    /// The actions that were waiting are given up with the work they were waiting for.
    pub(super) fn forget_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Cancels the jobs of these kinds, and waits until they have stopped.
    pub(super) fn wind_up(&mut self, kinds: &[JobKind]) {
        for job in self.running.drain(..).filter(|job| kinds.contains(&job.kind)) {
            job.task.progress.cancel();
            let _ = job.task.result.recv();
        }
    }
}

impl App {
    /// Acts now or, if a job of these kinds is running, when none is.
    pub(super) fn after(
        &mut self,
        kinds: &'static [JobKind],
        action: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        if self.jobs.is_running(kinds) {
            self.jobs.waiting.push((kinds, Box::new(action)));
        } else {
            action(self);
        }
    }

    pub(super) fn take_in_jobs(&mut self, wait: Duration) {
        while let Some((job, outcome)) = self.jobs.take_finished(wait) {
            match (job.kind, outcome) {
                // These bring in another maze, which must not happen behind a dialog or an edit of this one.
                (JobKind::Open | JobKind::Recover, Ok(finish)) => {
                    self.jobs.waiting.push((&[JobKind::Edit], finish))
                }
                (_, Ok(finish)) => finish(self),
                (_, Err(_)) => {
                    self.jobs.forget_waiting();
                    self.complain(
                        format!("{} failed", job.label.trim_end_matches('…')),
                        "Mazelab met a fault of its own. Your drawing is still open",
                    );
                }
            }
        }
        while self.dialogs.is_empty()
            && let Some(index) = self.jobs.waiting.iter().position(|(kinds, _)| !self.jobs.is_running(kinds))
        {
            self.jobs.waiting.remove(index).1(self);
        }
    }
}
