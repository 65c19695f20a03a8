//! Makes an input method under X11 hand over the syllable that it is composing.
//!
//! Some of them, such as Fcitx, do not tell the window of a syllable until the next key ends it. winit has no way to ask
//! for it, so it would be lost when a click takes the focus from the text field.

use std::error::Error;

use winit::raw_window_handle::RawWindowHandle;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent};

use crate::app::event_filter::EndSyllable;

/// The lowest code of a key. No keyboard has such a key, so it types nothing.
const NO_KEY: u8 = 8;

/// It is `None` where the window is not under X11, or the desktop names no input method.
pub(super) fn syllable_ender(window: RawWindowHandle) -> Option<EndSyllable> {
    let RawWindowHandle::Xlib(handle) = window else { return None };
    let window = u32::try_from(handle.window).ok()?;
    let has_input_method =
        std::env::var("XMODIFIERS").is_ok_and(|names| names.contains("@im=") && names != "@im=none");
    has_input_method.then(|| Box::new(move || _ = press_no_key(window)) as _)
}

/// The window passes each key to the input method, and a key that is no letter ends the syllable.
fn press_no_key(window: u32) -> Result<(), Box<dyn Error>> {
    let (server, _) = x11rb::connect(None)?;
    for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        let key = KeyPressEvent { response_type, detail: NO_KEY, event: window, ..KeyPressEvent::default() };
        server.send_event(false, window, EventMask::NO_EVENT, key)?.check()?;
    }
    Ok(())
}
