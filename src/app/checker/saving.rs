//! Notices when a program's file is saved in an editor. It only reads the file.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::app::job::Workers;
use crate::check::Source;

const PAUSE: Duration = Duration::from_millis(250);

pub(super) struct Saves {
    saves: Receiver<()>,
    /// The thread ends when this is dropped.
    _keeps_thread: Sender<()>,
}

impl Saves {
    pub(super) fn of(path: PathBuf, mut known: Source, workers: &Workers) -> Self {
        let ((tell, saves), (_keeps_thread, dropped)) = (mpsc::channel(), mpsc::channel());
        let workers = workers.clone();
        let look_again_and_again = move || {
            let mut seen_before = None;
            while dropped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                let seen = Source::read(&path).ok();
                // A file that is being written may be empty or half there, so it must be the same twice.
                if let Some(saved) = seen.as_ref().filter(|&saved| seen == seen_before && *saved != known) {
                    known = saved.clone();
                    let _ = tell.send(());
                    workers.wake();
                }
                seen_before = seen;
            }
        };
        // Without the thread, the file is still read each time before it is run.
        let _ = std::thread::Builder::new().spawn(look_again_and_again);
        Self { saves, _keeps_thread }
    }

    /// Whether the file has been saved with another text since this was last asked.
    pub(super) fn has_new(&self) -> bool {
        self.saves.try_iter().count() > 0
    }
}
