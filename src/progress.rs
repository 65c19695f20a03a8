//! How slow work reports its progress, and stops when it is no longer wanted.
//!
//! Slow work calls the functions of this module now and then. Within [`Progress::watch`] they update that progress,
//! and stop the work by unwinding once it is cancelled. Anywhere else they do nothing. So whatever must be cleaned up
//! after cancelled work, such as a child process, must be cleaned up by a `Drop`.

use std::cell::RefCell;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

#[derive(Debug, Default)]
pub(crate) struct Progress {
    is_cancelled: AtomicBool,
    fraction_bits: AtomicU32,
    /// The work reports by stages. A plain report then covers only one stage, so it is ignored.
    is_staged: AtomicBool,
}

thread_local! {
    static OF_THIS_THREAD: RefCell<Option<Arc<Progress>>> = const { RefCell::new(None) };
}

impl Progress {
    /// Runs the work on this thread. Returns `None` if it was cancelled or panicked.
    pub(crate) fn watch<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> Option<T> {
        let outer = OF_THIS_THREAD.replace(Some(Arc::clone(self)));
        let result = catch_unwind(AssertUnwindSafe(work));
        OF_THIS_THREAD.set(outer);
        result.ok()
    }

    pub(crate) fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub(crate) fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed)).min(1.0)
    }
}

fn update_and_check(update: impl FnOnce(&Progress)) {
    OF_THIS_THREAD.with_borrow(|progress| {
        if let Some(progress) = progress {
            update(progress);
            if progress.is_cancelled.load(Relaxed) {
                // Unlike a panic, this prints nothing.
                resume_unwind(Box::new(()));
            }
        }
    });
}

/// For the rest of this thread's life, it gets a core only when the window's thread does not need it. Otherwise a frame
/// may have to wait for its turn behind long work. A process that the thread starts would be slowed too.
pub(crate) fn give_way_to_the_window() {
    // On other systems this call would slow the whole process, and not only the thread.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    std::thread::yield_now();
}

/// Stops the work if it has been cancelled. Each function below does this too.
pub(crate) fn checkpoint() {
    update_and_check(|_| ());
}

pub(crate) fn report(done: usize, total: usize) {
    update_and_check(|progress| {
        if !progress.is_staged.load(Relaxed) {
            progress.fraction_bits.store((done as f32 / total.max(1) as f32).to_bits(), Relaxed);
        }
    });
}

/// Like [`report`], but cheap enough for a loop over cells.
#[inline]
pub(crate) fn tick(done: usize, total: usize) {
    if done.is_multiple_of(1 << 14) {
        report(done, total);
    }
}

/// Reports on one stage of the work, which fills this `share` of the progress bar. The bar never goes back.
pub(crate) fn advance(share: Range<f32>, done: usize, total: usize) {
    let fraction = share.start + (share.end - share.start) * done.min(total) as f32 / total.max(1) as f32;
    update_and_check(|progress| {
        progress.is_staged.store(true, Relaxed);
        // Positive floats are ordered as their bits are.
        progress.fraction_bits.fetch_max(fraction.to_bits(), Relaxed);
    });
}
