//! How slow work reports its progress and learns that it is no longer wanted.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::words::{Message, ToMessage, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl std::error::Error for Cancelled {}

impl std::fmt::Display for Cancelled {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_message().fmt(f)
    }
}

impl ToMessage for Cancelled {
    fn to_message(&self) -> Message {
        message!("cancelled")
    }
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    cancelled: AtomicBool,
    fraction_bits: AtomicU32,
    /// The work reports by stages. A plain report then covers only one stage, so it is ignored.
    is_staged: AtomicBool,
}

thread_local! {
    static OF_THIS_THREAD: RefCell<Option<Arc<Progress>>> = const { RefCell::new(None) };
}

/// Stops a job that has been cancelled, by unwinding silently to where the job began. Outside such a job it does
/// nothing. Loops over a whole grid call it, so that they need no [`Progress`].
pub(crate) fn checkpoint() {
    if OF_THIS_THREAD
        .with_borrow(|progress| progress.as_ref().is_some_and(|progress| progress.check().is_err()))
    {
        std::panic::resume_unwind(Box::new(Cancelled));
    }
}

impl Progress {
    /// Makes each [`checkpoint`] on this thread obey it. The thread must catch the unwinding.
    #[cfg(feature = "gui")]
    pub(crate) fn govern_this_thread(self: &Arc<Self>) {
        OF_THIS_THREAD.set(Some(Arc::clone(self)));
    }

    /// Runs work that nobody can cancel.
    pub(crate) fn unwatched<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("only this function holds the progress, and it never cancels")
    }

    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        if !self.is_staged.load(Relaxed) {
            self.fraction_bits.store((done as f32 / total.max(1) as f32).to_bits(), Relaxed);
        }
        self.check()
    }

    /// Reports on one stage of the work, which fills this `share` of the progress bar. The bar never goes back.
    pub(crate) fn advance(&self, share: Range<f32>, done: usize, total: usize) -> Result<(), Cancelled> {
        let fraction = share.start + (share.end - share.start) * done.min(total) as f32 / total.max(1) as f32;
        self.is_staged.store(true, Relaxed);
        // Positive floats are ordered as their bits are.
        self.fraction_bits.fetch_max(fraction.to_bits(), Relaxed);
        self.check()
    }

    /// Like [`Self::report`], but cheap enough for a loop over cells.
    #[inline]
    pub(crate) fn tick(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        if done.is_multiple_of(1 << 14) { self.report(done, total) } else { Ok(()) }
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed)).min(1.0)
    }
}
