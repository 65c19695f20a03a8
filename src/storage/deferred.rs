//! Keeps a file up to date from its own thread, which goes on while the window is idle or minimised.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::WriteError;

/// Changes are gathered for at least this long, and for longer where writing is slow.
const SHORTEST_DELAY: Duration = Duration::from_millis(250);
const LONGEST_DELAY: Duration = Duration::from_secs(3);

type Write = Box<dyn Fn() -> Result<(), WriteError> + Send>;

enum Message {
    Write(Write),
    /// Dropping the sender says that it is done.
    Flush(Sender<()>),
}

/// Lets any thread have the waiting write done at once.
#[derive(Clone)]
pub(crate) struct Flusher(Sender<Message>);

impl Flusher {
    pub(crate) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        if self.0.send(Message::Flush(done)).is_ok() {
            let _ = wait.recv();
        }
    }
}

/// Of the writes that it is given, only the newest is done. Dropping it waits for that.
pub(crate) struct DeferredWriter {
    flusher: Flusher,
    failure: Arc<Mutex<Option<String>>>,
}

impl DeferredWriter {
    /// `on_change` is called when writing starts or stops failing.
    pub(crate) fn new(on_change: impl Fn() + Send + 'static) -> Self {
        let (sender, messages) = mpsc::channel();
        let failure = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&failure);
        thread::spawn(move || {
            serve(&messages, |failure| {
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
        let _ = self.flusher.0.send(Message::Write(Box::new(write)));
    }

    pub(crate) fn flusher(&self) -> Flusher {
        self.flusher.clone()
    }

    /// Why the last write failed, until one succeeds.
    pub(crate) fn failure(&self) -> Option<String> {
        self.failure.lock().ok()?.clone()
    }
}

impl Drop for DeferredWriter {
    fn drop(&mut self) {
        self.flusher.flush();
        // A write that still fails is given up, and lets go of what it holds.
        self.write(|| Ok(()));
        self.flusher.flush();
    }
}

fn serve(messages: &Receiver<Message>, report: impl Fn(Option<String>)) {
    let mut waiting: Option<Write> = None;
    let mut delay = SHORTEST_DELAY;
    let mut due = Instant::now();
    loop {
        let message = match waiting {
            Some(_) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => messages.recv().map_err(RecvTimeoutError::from),
        };
        let _flushed = match message {
            // A newer write keeps the older one's time, so that a stream of them cannot put it off.
            Ok(Message::Write(write)) => {
                if waiting.replace(write).is_none() {
                    due = Instant::now() + delay;
                }
                continue;
            }
            Ok(Message::Flush(done)) => Some(done),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let Some(write) = waiting.take() else { continue };
        let started = Instant::now();
        let failure = write().err().map(|error| error.to_string());
        delay = (8 * started.elapsed()).clamp(SHORTEST_DELAY, LONGEST_DELAY);
        if failure.is_some() {
            waiting = Some(write);
            due = Instant::now() + LONGEST_DELAY;
        }
        report(failure);
    }
}

/// Also closes one that is already there, and so the files in it, to other users.
pub(crate) fn create_private_folder(folder: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    // A disk that knows no permissions must still get its copy.
    #[cfg(unix)]
    let _ = std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(())
}
