//! A file kept up to date by its own thread, which goes on while the window is idle or minimised.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{WriteError, write_atomically};

/// Changes that follow each other within this time are written together.
const DELAY: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_secs(3);

/// What the file should hold; `None` for it not to exist.
type Wish = Option<Box<dyn Fn() -> Vec<u8> + Send>>;

/// Dropping it waits for the last wish to be carried out.
pub(super) struct DeferredFile {
    worker: Option<(Sender<Wish>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<String>>>,
}

impl DeferredFile {
    /// `prepare` runs before each write. `on_news` is called when writing starts or stops failing.
    pub(super) fn new(
        path: PathBuf,
        mut prepare: impl FnMut() -> std::io::Result<()> + Send + 'static,
        on_news: impl Fn() + Send + 'static,
    ) -> Self {
        let (sender, wishes) = mpsc::channel();
        let failure = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&failure);
        let thread = thread::spawn(move || {
            serve(&wishes, |wish| {
                let failure = carry_out(&path, wish, &mut prepare).err().map(|error| error.to_string());
                if shared
                    .lock()
                    .is_ok_and(|mut last| std::mem::replace(&mut *last, failure.clone()) != failure)
                {
                    on_news();
                }
                failure.is_none()
            });
        });
        Self { worker: Some((sender, thread)), failure }
    }

    pub(super) fn write(&self, contents: impl Fn() -> Vec<u8> + Send + 'static) {
        self.send(Some(Box::new(contents)));
    }

    pub(super) fn remove(&self) {
        self.send(None);
    }

    /// Why the last write failed, until one succeeds.
    pub(super) fn failure(&self) -> Option<String> {
        self.failure.lock().ok()?.clone()
    }

    fn send(&self, wish: Wish) {
        if let Some((sender, _)) = &self.worker {
            // The thread ends only when the sender is dropped.
            let _ = sender.send(wish);
        }
    }
}

impl Drop for DeferredFile {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn serve(wishes: &Receiver<Wish>, mut carry_out: impl FnMut(&Wish) -> bool) {
    while let Ok(mut wish) = wishes.recv() {
        let mut deadline = Instant::now() + DELAY;
        loop {
            let wait = if wish.is_some() {
                deadline.saturating_duration_since(Instant::now())
            } else {
                Duration::ZERO
            };
            match wishes.recv_timeout(wait) {
                Ok(newer) => wish = newer,
                Err(stop) if carry_out(&wish) || stop == mpsc::RecvTimeoutError::Disconnected => break,
                Err(_) => deadline = Instant::now() + RETRY,
            }
        }
    }
}

fn carry_out(
    path: &Path,
    wish: &Wish,
    prepare: impl FnOnce() -> std::io::Result<()>,
) -> Result<(), WriteError> {
    let Some(contents) = wish else {
        // Most often it was never written.
        let _ = std::fs::remove_file(path);
        return Ok(());
    };
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    prepare()?;
    write_atomically(path, &contents())
}
