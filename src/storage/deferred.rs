//! Writes a file a moment later, on a thread of its own, which keeps running while the window is idle or minimised.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::WriteError;
use crate::progress;

/// A write waits at least this long, in case a newer one replaces it. It waits longer where writing is slow.
const SHORTEST_DELAY: Duration = Duration::from_millis(250);
const LONGEST_DELAY: Duration = Duration::from_secs(3);

type Write = Box<dyn Fn() -> Result<(), WriteError> + Send>;

enum Request {
    Write(Write),
    /// Asks for the waiting write to be done now. The thread answers by dropping the sender.
    Flush(Sender<()>),
}

/// Lets any thread ask for the waiting write to be done now, and wait until it is.
#[derive(Clone)]
pub(crate) struct Flusher(Sender<Request>);

impl Flusher {
    pub(crate) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        if self.0.send(Request::Flush(done)).is_ok() {
            let _ = wait.recv();
        }
    }
}

/// When writes come close together, only the newest is done. Dropping the writer waits for that write.
pub(crate) struct DeferredWriter {
    flusher: Flusher,
    failure: Arc<Mutex<Option<WriteError>>>,
}

impl DeferredWriter {
    /// `on_change` is called when writing starts or stops failing.
    pub(crate) fn new(on_change: impl Fn() + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        let failure = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&failure);
        thread::spawn(move || {
            progress::give_way_to_the_window();
            write_when_due(&requests, |failure| {
                if let Ok(mut last) = shared.lock()
                    && *last != failure
                {
                    *last = failure;
                    on_change();
                }
            });
        });
        Self { flusher: Flusher(sender), failure }
    }

    /// A write that fails is tried again until a newer one takes its place.
    pub(crate) fn write(&self, write: impl Fn() -> Result<(), WriteError> + Send + 'static) {
        // The thread ends only when every sender is gone.
        let _ = self.flusher.0.send(Request::Write(Box::new(write)));
    }

    pub(crate) fn flusher(&self) -> Flusher {
        self.flusher.clone()
    }

    /// Why the last write failed. It is `None` again once a write succeeds.
    pub(crate) fn last_error(&self) -> Option<WriteError> {
        self.failure.lock().ok()?.clone()
    }
}

impl Drop for DeferredWriter {
    fn drop(&mut self) {
        self.flusher.flush();
        // If the write still fails, an empty one replaces it, so that whatever it holds is dropped.
        self.write(|| Ok(()));
        self.flusher.flush();
    }
}

fn write_when_due(requests: &Receiver<Request>, report: impl Fn(Option<WriteError>)) {
    let mut waiting: Option<Write> = None;
    let mut delay = SHORTEST_DELAY;
    let mut due = Instant::now();
    loop {
        let request = match waiting {
            Some(_) => requests.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        let _flushed = match request {
            // A newer write is due when the older one was, so that a stream of writes cannot delay it for ever.
            Ok(Request::Write(write)) => {
                if waiting.replace(write).is_none() {
                    due = Instant::now() + delay;
                }
                continue;
            }
            Ok(Request::Flush(done)) => Some(done),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let Some(write) = waiting.take() else { continue };
        let started = Instant::now();
        let failure = write().err();
        delay = (8 * started.elapsed()).clamp(SHORTEST_DELAY, LONGEST_DELAY);
        if failure.is_some() {
            waiting = Some(write);
            due = Instant::now() + LONGEST_DELAY;
        }
        report(failure);
    }
}
