//! Says why the window could not be opened, and what to do about it.

use std::sync::mpsc;
use std::time::Duration;

use crate::words::{capitalised, label, messages};

/// How long the program waits for its message box to be closed. There may be nobody at the screen.
const MESSAGE_BOX_WAIT: Duration = Duration::from_secs(60);

messages! {
    /// Each `cause` is a library's own explanation. The advice depends on the operating `system`.
    #[derive(Debug)]
    pub(crate) enum LaunchError {
        NoHomeFolder = "launch-no-home-folder",
        NoDesktop { cause: String, system: &'static str } = "launch-no-desktop",
        NoOpenGl { cause: String, system: &'static str } = "launch-no-opengl",
        Other { cause: String } = "launch-failed",
    }
}

impl From<eframe::Error> for LaunchError {
    fn from(error: eframe::Error) -> Self {
        // Only the last part helps a person. The parts before it name a place in a library's source.
        let text = error.to_string();
        let cause = text.rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_owned();
        let system = std::env::consts::OS;
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Self::NoDesktop { cause, system },
            eframe::Error::AppCreation(_) => Self::Other { cause },
            _ => Self::NoOpenGl { cause, system },
        }
    }
}

impl LaunchError {
    /// Tells a person who started Mazelab from its icon, and so has no terminal to read.
    pub(super) fn show_in_message_box(&self) {
        if matches!(self, Self::NoHomeFolder | Self::NoDesktop { .. }) {
            // There may be no screen to show it on.
            return;
        }
        let closed = rfd::AsyncMessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(label!("launch-failed-title"))
            .set_description(capitalised(&self.to_string()))
            .show();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(pollster::block_on(closed)));
        let _ = receiver.recv_timeout(MESSAGE_BOX_WAIT);
    }
}
