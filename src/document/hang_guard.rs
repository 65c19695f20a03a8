//! Keeps a maze that hung one launch from hanging the next.
//!
//! A marker file is there from when a maze begins to be opened or solved until the window has drawn it. A launch that
//! finds the marker of a dead window opens and solves nothing by itself.

use std::fs;
use std::path::{Path, PathBuf};

use super::claim::Claim;

const FOLDER: &str = "busy";
/// A window that takes longer than this over a frame is as good as hung.
const SLOW_FRAME_SECONDS: f64 = 1.0;

pub(crate) struct HangGuard {
    folder: PathBuf,
    marker: Option<Claim>,
    /// The last launch hung, and the person has not yet asked to see a search.
    pub(crate) is_cautious: bool,
    /// When the last frame began, unless there has been heavy work since.
    last_frame: Option<f64>,
    was_frame_slow: bool,
}

impl HangGuard {
    pub(crate) fn new(data_folder: &Path) -> Self {
        let folder = data_folder.join(FOLDER);
        let mut abandoned = Claim::abandoned_in(&folder);
        let marker = abandoned.next();
        abandoned.for_each(remove);
        Self { folder, is_cautious: marker.is_some(), marker, last_frame: None, was_frame_slow: false }
    }

    pub(crate) fn note_heavy_work(&mut self) {
        self.last_frame = None;
        if self.marker.is_none() {
            let marker = self.marker.insert(Claim::new_in(&self.folder));
            // Where the data folder cannot be written, no last file is remembered either.
            let _ = marker.lock().and_then(|()| fs::File::create(&marker.path));
        }
    }

    /// Removes the marker once a whole frame has been drawn quickly. Returns whether it needs another frame to tell.
    pub(crate) fn note_frame(&mut self, now: f64) -> bool {
        if let Some(last_frame) = self.last_frame.replace(now).filter(|_| self.marker.is_some()) {
            self.was_frame_slow = now - last_frame > SLOW_FRAME_SECONDS;
            self.clear();
        }
        self.marker.is_some() && !self.is_cautious
    }

    /// Removes the marker, unless the open maze may still hang the next launch.
    pub(crate) fn clear(&mut self) {
        if let Some(marker) = self.marker.take_if(|_| !self.is_cautious && !self.was_frame_slow) {
            remove(marker);
        }
    }
}

fn remove(marker: Claim) {
    let _ = fs::remove_file(&marker.path);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_died_before_a_quick_frame_makes_the_next_one_cautious() {
        for (frames, is_cautious) in [(&[0.0][..], true), (&[0.0, 9.0], true), (&[0.0, 9.0, 9.1], false)] {
            let data = tempfile::tempdir().unwrap();
            let mut guard = HangGuard::new(data.path());
            guard.note_heavy_work();
            for &now in frames {
                guard.note_frame(now);
            }
            assert!(!HangGuard::new(data.path()).is_cautious, "its window is still running");
            drop(guard);
            assert_eq!(HangGuard::new(data.path()).is_cautious, is_cautious);
        }
    }
}
