//! A logout or a closed terminal ends the program with a signal, which must not cost the last edit.

use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::storage::Flusher;

/// For the window to take in the events that came before the signal.
const GRACE: Duration = Duration::from_millis(200);

pub(super) fn flush_before_ending(flushers: [Flusher; 2]) -> std::io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            // At once as well, since the display may be about to vanish and take the process with it.
            flushers.iter().for_each(Flusher::flush);
            crate::check::stop_all();
            std::thread::sleep(GRACE);
            flushers.iter().for_each(Flusher::flush);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
