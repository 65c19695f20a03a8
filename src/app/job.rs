//! Slow work, kept off the UI thread.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::progress::{Progress, give_way_to_the_window};
use crate::storage::cause;
use crate::words::{Locale, Message, ToMessage, message};

/// Mazes of up to this many cells are edited and solved within the frame.
pub(super) const SMALL_AREA: usize = 1 << 17;
/// A job that ends sooner than this shows no progress bar, because the bar would only flash.
const SHORT_JOB: Duration = Duration::from_millis(200);

/// A kind of slow work, which the status bar names and can cancel.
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

/// Why a job gave no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Failure(pub(super) Message);

impl Failure {
    /// The job panicked, or could not do something that should always work.
    pub(super) fn own_fault() -> Self {
        Self(message!("cause-own-fault"))
    }
}

impl<E: ToMessage> From<E> for Failure {
    fn from(cause: E) -> Self {
        Self(cause.to_message())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Starts one window's jobs, and wakes the window when one ends.
#[derive(Clone)]
pub(super) struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Each pending job holds a `Weak` to this, so that its weak count is the number of pending jobs.
    pending: Arc<()>,
    /// Counts the threads in the same way. A thread runs on for a moment after its job is dropped.
    running: Arc<()>,
    /// Goes up whenever the person draws, edits or opens a form.
    actions: Arc<AtomicUsize>,
}

impl Workers {
    pub(super) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), pending: Arc::new(()), running: Arc::default(), actions: Arc::default() }
    }

    /// Records that the person has gone on working. Every job so far is then [late](Self::is_late).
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
        Arc::weak_count(&self.running) > 0
    }

    /// Runs `work` on a thread of its own. `input` stays with the job, to say what its result is for.
    pub(super) fn start<Input, T: Send + 'static>(
        &self,
        input: Input,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Job<Input, T> {
        let (sender, outcome) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let (wake, running) = (Arc::clone(&self.wake), Arc::downgrade(&self.running));
        let locale = Locale::current();
        let spawned = thread::Builder::new().spawn(move || {
            let _running = running;
            locale.make_current();
            let outcome = shared.watch(work);
            if sender.send(outcome.unwrap_or_else(|| Err(Failure::own_fault()))).is_ok() {
                wake();
            }
        });
        let _pending = Arc::downgrade(&self.pending);
        let state = match spawned {
            Ok(_) => State::Pending(Worker { progress, outcome, started: Instant::now(), _pending }),
            Err(error) => State::Ended(Err(Failure(cause(&error)))),
        };
        Job { input, actions_at_start: self.actions.load(Relaxed), state }
    }

    /// Like [`Self::start`], but work on many cells gives way to the window.
    pub(super) fn start_without_waiting<Input, T: Send + 'static>(
        &self,
        area: usize,
        input: Input,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Job<Input, T> {
        self.start(input, move || {
            if area > SMALL_AREA {
                give_way_to_the_window();
            }
            work()
        })
    }

    /// Like [`Self::start_without_waiting`], but it [waits](wait_for_area) for work on few cells.
    pub(super) fn start_for_area<Input, T: Send + 'static>(
        &self,
        area: usize,
        input: Input,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Job<Input, T> {
        let mut job = self.start_without_waiting(area, input, work);
        job.wait(wait_for_area(area));
        job
    }
}

/// A frame waits for work on few cells, so that it can show the result. The wait has a limit, because the number of
/// cells only estimates the work.
pub(super) fn wait_for_area(area: usize) -> Duration {
    if area <= SMALL_AREA { SHORT_JOB } else { Duration::ZERO }
}

/// A result, with the input that it is for. Dropping a pending job stops its work.
pub(super) struct Job<Input, T> {
    input: Input,
    actions_at_start: usize,
    state: State<T>,
}

enum State<T> {
    Pending(Worker<T>),
    Ended(Result<T, Failure>),
}

struct Worker<T> {
    progress: Arc<Progress>,
    outcome: Receiver<Result<T, Failure>>,
    started: Instant,
    _pending: std::sync::Weak<()>,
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

    /// Waits for at most this long, and returns whether the job has ended.
    pub(super) fn wait(&mut self, limit: Duration) -> bool {
        if let State::Pending(worker) = &self.state {
            self.state = State::Ended(match worker.outcome.recv_timeout(limit) {
                Ok(outcome) => outcome,
                Err(RecvTimeoutError::Disconnected) => Err(Failure::own_fault()),
                Err(RecvTimeoutError::Timeout) => return false,
            });
        }
        true
    }

    /// Returns whether the job has ended, without waiting.
    pub(super) fn poll(&mut self) -> bool {
        self.wait(Duration::ZERO)
    }

    /// `None` while it is pending.
    pub(super) fn outcome(&self) -> Option<Result<&T, &Failure>> {
        match &self.state {
            State::Pending(_) => None,
            State::Ended(outcome) => Some(outcome.as_ref()),
        }
    }

    pub(super) fn ready(&self) -> Option<&T> {
        self.outcome()?.ok()
    }

    /// Returns the input and the outcome. It waits if the job has not ended yet.
    pub(super) fn finish(self) -> (Input, Result<T, Failure>) {
        let outcome = match self.state {
            State::Pending(worker) => worker.outcome.recv().unwrap_or_else(|_| Err(Failure::own_fault())),
            State::Ended(outcome) => outcome,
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

    /// Takes the job out of the slot if it has ended, and returns its input and its outcome.
    pub(super) fn take_ended(slot: &mut Option<Self>) -> Option<(Input, Result<T, Failure>)> {
        slot.take_if(Self::poll).map(Self::finish)
    }

    /// `None` unless it is pending.
    pub(super) fn progress(&self) -> Option<JobProgress> {
        let State::Pending(worker) = &self.state else { return None };
        Some(JobProgress {
            fraction: worker.progress.fraction(),
            is_slow: worker.started.elapsed() > SHORT_JOB,
        })
    }
}

/// A result that follows a changing input. The last one stays on show while the next is being worked out.
pub(super) struct LatestResult<Input, T> {
    shown: Option<(Input, T)>,
    next: Option<Job<Input, T>>,
}

impl<Input, T> Default for LatestResult<Input, T> {
    fn default() -> Self {
        Self { shown: None, next: None }
    }
}

impl<Input: PartialEq, T: Send + 'static> LatestResult<Input, T> {
    pub(super) fn showing(input: Input, value: T) -> Self {
        Self { shown: Some((input, value)), next: None }
    }

    /// Whether this is the input that was last asked for.
    pub(super) fn is_for(&self, input: &Input) -> bool {
        self.next.as_ref().map(Job::input).or(self.shown.as_ref().map(|(input, _)| input)) == Some(input)
    }

    /// Starts `work` if the input has changed. When a new result is ready, shows it and returns the old one.
    pub(super) fn update(
        &mut self,
        workers: &Workers,
        input: Input,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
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

    /// Whether the result on show belongs to the latest input.
    pub(super) fn is_current(&self) -> bool {
        self.next.is_none()
    }

    pub(super) fn take_current(&mut self) -> Option<T> {
        self.shown.take_if(|_| self.next.is_none()).map(|(_, value)| value)
    }

    pub(super) fn progress(&self) -> Option<JobProgress> {
        self.next.as_ref()?.progress()
    }

    pub(super) fn failure(&self) -> Option<&Failure> {
        self.next.as_ref()?.outcome()?.err()
    }
}

/// How far a pending job has come.
#[derive(Clone, Copy)]
pub(super) struct JobProgress {
    pub(super) fraction: f32,
    /// The job has run for long enough to deserve a progress bar.
    pub(super) is_slow: bool,
}

/// Freeing a large maze or a long search takes longer than a frame.
pub(super) fn drop_in_background(value: impl Send + 'static) {
    // One thread does all the dropping, so that it never takes every core from the window.
    static TO_DROP: LazyLock<Sender<Box<dyn Send>>> = LazyLock::new(|| {
        let (sender, values) = mpsc::channel();
        thread::spawn(move || {
            give_way_to_the_window();
            values.into_iter().for_each(drop);
        });
        sender
    });
    let _ = TO_DROP.send(Box::new(value));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::wait_until;

    #[test]
    fn work_that_was_expected_to_be_short_does_not_hold_up_the_window() {
        let (release, held) = mpsc::channel::<()>();
        let job = Workers::new(|| ()).start_for_area(1, (), move || Ok(held.recv().is_ok()));
        assert!(job.outcome().is_none());
        release.send(()).unwrap();
        assert_eq!(job.finish().1, Ok(true));
    }

    #[test]
    fn a_panic_is_a_failure_whether_or_not_the_job_is_waited_for() {
        for area in [1, SMALL_AREA + 1] {
            let job = Workers::new(|| ()).start_for_area::<_, ()>(area, (), || panic!("injected"));
            assert_eq!(job.finish().1, Err(Failure::own_fault()));
        }
    }

    #[test]
    fn a_loop_over_a_grid_ends_with_its_job_though_it_is_given_no_progress() {
        let input = Arc::new(crate::testing::maze("S.E"));
        let maze = Arc::clone(&input);
        let job = Workers::new(|| ()).start::<_, ()>((), move || {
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
        let job = Workers::new(|| ()).start::<_, ()>((), move || {
            let _held = held;
            loop {
                crate::progress::checkpoint();
                thread::yield_now();
            }
        });
        assert!(job.progress().is_some() && Arc::strong_count(&input) == 2);
        drop(job);
        wait_until(|| Arc::strong_count(&input) == 1);
    }
}
