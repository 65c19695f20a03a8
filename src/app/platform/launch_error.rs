//! Says why the window could not be opened, and what to do about it.

use std::sync::mpsc;
use std::time::Duration;

use crate::words::{Message, ToMessage, capitalised, label, message};

/// How long the program waits for its message box to be closed. There may be nobody at the screen.
const MESSAGE_BOX_WAIT: Duration = Duration::from_secs(60);

/// Each `cause` is a library's own explanation.
#[derive(Debug)]
pub(crate) enum LaunchError {
    NoHomeFolder,
    NoDesktop { cause: String },
    NoOpenGl { cause: String },
    Other { cause: String },
}

impl From<eframe::Error> for LaunchError {
    fn from(error: eframe::Error) -> Self {
        // Only the last part helps a person. The parts before it name a place in a library's source.
        let text = error.to_string();
        let cause = text.rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_owned();
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Self::NoDesktop { cause },
            eframe::Error::AppCreation(_) => Self::Other { cause },
            _ => Self::NoOpenGl { cause },
        }
    }
}

impl ToMessage for LaunchError {
    fn to_message(&self) -> Message {
        match (self, std::env::consts::OS) {
            (Self::NoHomeFolder, _) => message!("launch-no-home-folder"),
            (Self::NoDesktop { cause }, "windows" | "macos") => message!("launch-no-desktop", cause),
            (Self::NoDesktop { cause }, _) => message!("launch-no-desktop-linux", cause),
            (Self::NoOpenGl { cause }, "windows") => message!("launch-no-opengl-windows", cause),
            (Self::NoOpenGl { cause }, "macos") => message!("launch-no-opengl-macos", cause),
            (Self::NoOpenGl { cause }, _) => message!("launch-no-opengl-linux", cause),
            (Self::Other { cause }, _) => message!("launch-failed", cause),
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
            .set_description(capitalised(&self.to_message().to_string()))
            .show();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(pollster::block_on(closed)));
        let _ = receiver.recv_timeout(MESSAGE_BOX_WAIT);
    }
}
