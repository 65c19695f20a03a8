//! Slow work, kept off the UI thread.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::progress::Progress;

/// Mazes of up to this many cells are edited and solved within the frame.
pub(super) const SMALL_AREA: usize = 1 << 17;
/// Work that ends sooner than this shows no progress, which would only flash.
const PATIENCE: Duration = Duration::from_millis(200);

/// What the status bar can say is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    Opening,
    Pasting,
    Editing,
    Saving,
    Exporting,
    Copying,
    Recovering,
    Solving,
}

/// Why a job gave no result, in words that follow a file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Failure(String);

impl Failure {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    fn fault() -> Self {
        Self::new("Mazelab met a fault of its own")
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Starts one window's jobs, and wakes the window when one ends.
#[derive(Clone)]
pub(super) struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Each pending job holds a weak share of this.
    pending: Arc<()>,
    /// How many threads are at work, also for jobs that were dropped.
    running: Arc<AtomicUsize>,
    /// Goes up whenever the person draws, edits or opens a form.
    actions: Arc<AtomicUsize>,
}

impl Workers {
    pub(super) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), pending: Arc::new(()), running: Arc::default(), actions: Arc::default() }
    }

    /// Makes every job that has been started [late](Self::is_late).
    pub(super) fn note_action(&self) {
        self.actions.fetch_add(1, Relaxed);
    }

    /// Whether the person has gone on working since the job began. If so, its result must not interrupt them.
    pub(super) fn is_late<Input, T>(&self, job: &Job<Input, T>) -> bool {
        job.actions_at_start != self.actions.load(Relaxed)
    }

    pub(super) fn wake(&self) {
        (self.wake)();
    }

    #[cfg(any(test, feature = "bench"))]
    pub(super) fn is_busy(&self) -> bool {
        Arc::weak_count(&self.pending) > 0
    }

    #[cfg(feature = "bench")]
    pub(super) fn is_running(&self) -> bool {
        self.running.load(Relaxed) > 0
    }

    pub(super) fn start<Input, T: Send + 'static>(
        &self,
        input: Input,
        work: impl FnOnce(&Progress) -> Result<T, Failure> + Send + 'static,
    ) -> Job<Input, T> {
        let (sender, outcome) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let workers = self.clone();
        self.running.fetch_add(1, Relaxed);
        let spawned = thread::Builder::new().spawn(move || {
            shared.govern_this_thread();
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&shared)));
            let is_wanted = sender.send(outcome.unwrap_or_else(|_| Err(Failure::fault()))).is_ok();
            workers.running.fetch_sub(1, Relaxed);
            if is_wanted {
                workers.wake();
            }
        });
        let worker =
            Worker { progress, outcome, started: Instant::now(), _share: Arc::downgrade(&self.pending) };
        Job {
            input,
            actions_at_start: self.actions.load(Relaxed),
            state: spawned.map_or_else(|error| State::Failed(error.into()), |_| State::Pending(worker)),
        }
    }

    /// Like [`Self::start`], but waits for work on few cells, so that its result is in this frame. The wait has a
    /// limit, because the number of cells only estimates the work.
    pub(super) fn start_for_area<Input, T: Send + 'static>(
        &self,
        area: usize,
        input: Input,
        work: impl FnOnce(&Progress) -> Result<T, Failure> + Send + 'static,
    ) -> Job<Input, T> {
        let mut job = self.start(input, work);
        if area <= SMALL_AREA {
            job.wait(PATIENCE);
        }
        job
    }
}

/// A result, with the input that it is for. Dropping a pending job stops its work.
pub(super) struct Job<Input, T> {
    input: Input,
    actions_at_start: usize,
    state: State<T>,
}

enum State<T> {
    Pending(Worker<T>),
    Ready(T),
    Failed(Failure),
}

impl<T> From<Result<T, Failure>> for State<T> {
    fn from(outcome: Result<T, Failure>) -> Self {
        outcome.map_or_else(Self::Failed, Self::Ready)
    }
}

struct Worker<T> {
    progress: Arc<Progress>,
    outcome: Receiver<Result<T, Failure>>,
    started: Instant,
    _share: std::sync::Weak<()>,
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl<Input, T> Job<Input, T> {
    pub(super) fn input(&self) -> &Input {
        &self.input
    }

    pub(super) fn input_mut(&mut self) -> &mut Input {
        &mut self.input
    }

    /// Takes in the outcome if it comes within this time, and says whether the job has ended.
    pub(super) fn wait(&mut self, limit: Duration) -> bool {
        if let State::Pending(worker) = &self.state {
            self.state = match worker.outcome.recv_timeout(limit) {
                Ok(outcome) => outcome.into(),
                Err(RecvTimeoutError::Disconnected) => State::Failed(Failure::fault()),
                Err(RecvTimeoutError::Timeout) => return false,
            };
        }
        true
    }

    pub(super) fn poll(&mut self) -> bool {
        self.wait(Duration::ZERO)
    }

    /// `None` while it is pending.
    pub(super) fn outcome(&self) -> Option<Result<&T, &Failure>> {
        match &self.state {
            State::Pending(_) => None,
            State::Ready(value) => Some(Ok(value)),
            State::Failed(failure) => Some(Err(failure)),
        }
    }

    pub(super) fn ready(&self) -> Option<&T> {
        self.outcome()?.ok()
    }

    /// Waits for the end. A job that has been [polled](Self::poll) to its end does not wait.
    pub(super) fn finish(self) -> (Input, Result<T, Failure>) {
        let outcome = match self.state {
            State::Pending(worker) => worker.outcome.recv().unwrap_or_else(|_| Err(Failure::fault())),
            State::Ready(value) => Ok(value),
            State::Failed(failure) => Err(failure),
        };
        (self.input, outcome)
    }

    /// Asks the work to stop, and waits until it has.
    pub(super) fn stop(self) {
        if let State::Pending(worker) = &self.state {
            worker.progress.cancel();
        }
        drop(self.finish());
    }

    /// Empties the slot once its job has ended.
    pub(super) fn take_ended(slot: &mut Option<Self>) -> Option<(Input, Result<T, Failure>)> {
        slot.take_if(Self::poll).map(Self::finish)
    }

    /// `None` unless it is pending.
    pub(super) fn progress(&self) -> Option<Pace> {
        let State::Pending(worker) = &self.state else { return None };
        Some(Pace { fraction: worker.progress.fraction(), is_slow: worker.started.elapsed() > PATIENCE })
    }
}

/// A result that follows a changing input. The last one stays on show while the next is being worked out.
pub(super) struct Preview<Input, T> {
    shown: Option<(Input, T)>,
    next: Option<Job<Input, T>>,
}

impl<Input, T> Default for Preview<Input, T> {
    fn default() -> Self {
        Self { shown: None, next: None }
    }
}

impl<Input: PartialEq, T: Send + 'static> Preview<Input, T> {
    pub(super) fn showing(input: Input, value: T) -> Self {
        Self { shown: Some((input, value)), next: None }
    }

    /// Whether this is the input that was last asked for.
    pub(super) fn is_for(&self, input: &Input) -> bool {
        self.next.as_ref().map(Job::input).or(self.shown.as_ref().map(|(input, _)| input)) == Some(input)
    }

    /// Starts `work` unless the input is the last one. Gives the result that a new one has replaced.
    pub(super) fn update(
        &mut self,
        workers: &Workers,
        input: Input,
        work: impl FnOnce(&Progress) -> Result<T, Failure> + Send + 'static,
    ) -> Option<T> {
        if !self.is_for(&input) {
            self.next = Some(workers.start(input, work));
        }
        let (input, value) = self.next.take_if(|job| job.poll() && job.ready().is_some())?.finish();
        self.shown.replace((input, value.ok()?)).map(|(_, old)| old)
    }

    pub(super) fn shown(&self) -> Option<&T> {
        self.shown.as_ref().map(|(_, value)| value)
    }

    /// Whether what is shown is for the last input.
    pub(super) fn is_current(&self) -> bool {
        self.next.is_none()
    }

    pub(super) fn take_current(&mut self) -> Option<T> {
        self.shown.take_if(|_| self.next.is_none()).map(|(_, value)| value)
    }

    pub(super) fn progress(&self) -> Option<Pace> {
        self.next.as_ref()?.progress()
    }

    pub(super) fn failure(&self) -> Option<&Failure> {
        self.next.as_ref()?.outcome()?.err()
    }
}

/// How a pending job is getting on.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) fraction: f32,
    /// It has taken long enough to be worth showing.
    pub(super) is_slow: bool,
}

// BRIDGE
pub(super) fn drop_elsewhere(value: impl Send + 'static, _area: usize) {
    drop_in_background(value);
}

/// Freeing a large maze or a long search takes longer than a frame.
pub(super) fn drop_in_background(value: impl Send + 'static) {
    // One thread, so that it never takes every core from the window.
    static BIN: LazyLock<Sender<Box<dyn Send>>> = LazyLock::new(|| {
        let (bin, values) = mpsc::channel();
        thread::spawn(move || values.into_iter().for_each(drop));
        bin
    });
    let _ = BIN.send(Box::new(value));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::wait_until;

    #[test]
    fn work_that_was_expected_to_be_short_does_not_hold_up_the_window() {
        let (release, held) = mpsc::channel::<()>();
        let job = Workers::new(|| ()).start_for_area(1, (), move |_| Ok(held.recv().is_ok()));
        assert!(job.outcome().is_none());
        release.send(()).unwrap();
        assert_eq!(job.finish().1, Ok(true));
    }

    #[test]
    fn a_panic_is_a_failure_whether_or_not_the_job_is_waited_for() {
        for area in [1, SMALL_AREA + 1] {
            let job = Workers::new(|| ()).start_for_area::<_, ()>(area, (), |_| panic!("injected"));
            assert_eq!(job.finish().1, Err(Failure::fault()));
        }
    }

    #[test]
    fn a_loop_over_a_grid_ends_with_its_job_though_it_is_given_no_progress() {
        let input = Arc::new(crate::testing::maze("S.E"));
        let maze = Arc::clone(&input);
        let job = Workers::new(|| ()).start::<_, ()>((), move |_| {
            loop {
                drop(maze.grid().map(|tile| tile));
            }
        });
        drop(job);
        wait_until(|| Arc::strong_count(&input) == 1);
    }

    #[test]
    fn a_job_that_is_dropped_stops_and_lets_go_of_its_input() {
        let input = Arc::new(());
        let held = Arc::clone(&input);
        let job = Workers::new(|| ()).start::<_, ()>((), move |progress| {
            let _held = held;
            loop {
                progress.check()?;
                thread::yield_now();
            }
        });
        assert!(job.progress().is_some() && Arc::strong_count(&input) == 2);
        drop(job);
        wait_until(|| Arc::strong_count(&input) == 1);
    }
}
