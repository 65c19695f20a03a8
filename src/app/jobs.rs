//! Slow work, kept off the UI thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Id};

use super::Then;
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
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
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
    if area > SMALL_AREA {
        thread::spawn(move || drop(value));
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
}

impl Jobs {
    pub(super) fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), running: Vec::new() }
    }

    pub(super) fn start(
        &mut self,
        kind: JobKind,
        label: &'static str,
        work: impl FnOnce(&Progress) -> Then + Send + 'static,
    ) {
        self.running.push(Job { kind, label, task: Task::spawn(&self.ctx, work) });
    }

    pub(super) fn cancel(&mut self, kind: JobKind) {
        self.running.retain(|job| job.kind != kind);
    }

    pub(super) fn is_running(&self, kind: JobKind) -> bool {
        self.running.iter().any(|job| job.kind == kind)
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

    pub(super) fn take_finished(&mut self) -> Option<Then> {
        self.wait_for_any(Duration::ZERO)
    }

    /// Gives each job this long to finish.
    pub(super) fn wait_for_any(&mut self, limit: Duration) -> Option<Then> {
        let mut finish = None;
        self.running.retain(|job| {
            finish.is_some()
                || match job.task.result.recv_timeout(limit) {
                    Err(RecvTimeoutError::Timeout) => true,
                    result => {
                        finish = result.ok();
                        false
                    }
                }
        });
        finish
    }

    /// Cancels the jobs of these kinds, and waits until they have stopped.
    pub(super) fn wind_up(&mut self, kinds: &[JobKind]) {
        for job in self.running.drain(..).filter(|job| kinds.contains(&job.kind)) {
            job.task.progress.cancel();
            let _ = job.task.result.recv();
        }
    }
}
