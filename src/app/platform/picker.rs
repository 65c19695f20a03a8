//! The system's file dialog.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::app::files::{Picked, Picker};

/// Where rfd logs that its last resort, zenity, has failed too.
const LAST_RESORT: &str = "rfd::backend::xdg_desktop_portal";

/// rfd answers alike for Cancel and for there being no dialog at all. Only its log tells them apart.
struct FailureCount(AtomicUsize);

static FAILURES: FailureCount = FailureCount(AtomicUsize::new(0));

impl log::Log for FailureCount {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.target() == LAST_RESORT {
            self.0.fetch_add(1, Relaxed);
        }
    }

    fn flush(&self) {}
}

pub(super) fn native(window: Option<Arc<winit::window::Window>>) -> Picker {
    if log::set_logger(&FAILURES).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    Box::new(move |choice| {
        let failures = FAILURES.0.load(Relaxed);
        let mut dialog = rfd::AsyncFileDialog::new().set_title(choice.title()).set_directory(&choice.folder);
        if let Some(window) = &window {
            dialog = dialog.set_parent(window);
        }
        let answer: Pin<Box<dyn Future<Output = _> + Send>> = match &choice.to_write {
            Some((name, format)) => Box::pin(
                dialog.set_file_name(name).add_filter(format.title(), &[format.extension()]).save_file(),
            ),
            None => Box::pin(dialog.pick_file()),
        };
        Box::new(move || match pollster::block_on(answer) {
            Some(file) => Picked::File(file.into()),
            None if FAILURES.0.load(Relaxed) > failures => Picked::NoDialog,
            None => Picked::Cancelled,
        })
    })
}
