//! Asks for a file with the system's own Open or Save dialog, through the library rfd.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::app::files::{Picked, Picker};

/// On Linux, rfd tries the desktop portal and then the program zenity. If both fail, it logs an error under this name.
const RFD_LOG_TARGET: &str = "rfd::backend::xdg_desktop_portal";

/// A logger that counts how often rfd could not show a dialog.
///
/// rfd returns `None` both then and when the person cancels, so only its log shows which of the two happened.
struct FailureCounter(AtomicUsize);

static FAILURES: FailureCounter = FailureCounter(AtomicUsize::new(0));

impl log::Log for FailureCounter {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.target() == RFD_LOG_TARGET {
            self.0.fetch_add(1, Relaxed);
        }
    }

    fn flush(&self) {}
}

pub(super) fn picker(parent: Option<Arc<winit::window::Window>>) -> Picker {
    if log::set_logger(&FAILURES).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    Box::new(move |choice| {
        let failures_before = FAILURES.0.load(Relaxed);
        let mut dialog = rfd::AsyncFileDialog::new().set_title(choice.title()).set_directory(&choice.folder);
        if let Some(parent) = &parent {
            dialog = dialog.set_parent(parent);
        }
        let answer: Pin<Box<dyn Future<Output = _> + Send>> = match &choice.to_write {
            Some((name, format)) => Box::pin(
                dialog.set_file_name(name).add_filter(format.title(), &[format.extension()]).save_file(),
            ),
            None => Box::pin(dialog.pick_file()),
        };
        Box::new(move || match pollster::block_on(answer) {
            Some(file) => Picked::File(file.into()),
            None if FAILURES.0.load(Relaxed) > failures_before => Picked::NoDialog,
            None => Picked::Cancelled,
        })
    })
}
