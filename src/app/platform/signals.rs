//! Writes the recovery copy and the settings before a signal ends the program.
//!
//! The system sends such a signal when the person logs out or closes the terminal.

use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::storage::Flusher;

/// How long the window gets to handle the clicks and keys that came just before the signal.
const LAST_EVENTS_WAIT: Duration = Duration::from_millis(200);

pub(super) fn flush_before_ending(flushers: [Flusher; 2]) -> std::io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            // Write before the wait as well as after it. If the display closes meanwhile, the process ends at once.
            flushers.iter().for_each(Flusher::flush);
            std::thread::sleep(LAST_EVENTS_WAIT);
            flushers.iter().for_each(Flusher::flush);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
