//! A bar on standard error that shows how far slow work has come. It is drawn only on a terminal.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;

/// Returns `None` if the work panicked.
pub(super) fn with_progress_bar<T: Send>(title: &str, work: impl FnOnce() -> T + Send) -> Option<T> {
    let style = ProgressStyle::with_template(&format!("{title} {{bar:30}} {{percent:>3}}% {{elapsed}}"));
    let bar = ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let progress = Arc::new(Progress::default());
    let result = std::thread::scope(|scope| {
        let worker = scope.spawn(|| progress.watch(work));
        while !worker.is_finished() {
            bar.set_position((progress.fraction() * 100.0) as u64);
            std::thread::sleep(Duration::from_millis(20));
        }
        worker.join().ok().flatten()
    });
    bar.finish_and_clear();
    result
}
