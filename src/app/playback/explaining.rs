//! How much is told. A finished search shows only its path and its visited cells until someone steps or asks why, and
//! nothing tells the answer to someone who is still to guess it.

use super::{Mode, Playback};

/// What the person has done since the maze was opened.
#[derive(Default)]
pub(super) struct Interest {
    pub(super) has_stepped: bool,
    pub(super) asks_why: bool,
    /// They have followed the link to a fork, and have not stepped since.
    pub(super) is_at_fork: bool,
    /// They have hidden the searches, and have not come to the last step since.
    pub(super) has_not_seen_end: bool,
}

impl Playback {
    /// Whether a finished search also shows its fork and what was left waiting.
    pub(in crate::app) fn shows_details(&self) -> bool {
        if self.is_teaching() {
            // The fork of one search would tell the path of the other, which the class may not have seen yet.
            return !matches!(self.mode, Mode::Single(_)) && self.is_at_end();
        }
        let is_interested = self.interest.has_stepped || self.interest.asks_why;
        (is_interested && !self.is_for_drawing()) || self.panes[0].stand_in.is_some()
    }

    /// While this holds, nothing may hint at how the searches end: not the caption, a fork or the number of steps.
    pub(in crate::app) fn keeps_end_secret(&self) -> bool {
        let is_before_end = (self.is_presenting || self.interest.has_not_seen_end) && !self.is_at_end();
        self.is_hidden || self.prediction.is_some() || is_before_end
    }

    pub(in crate::app) fn forget_interest(&mut self) {
        self.interest = Interest { has_not_seen_end: self.is_hidden, ..Interest::default() };
    }

    pub(in crate::app) fn asks_why(&self) -> bool {
        self.interest.asks_why && !self.is_for_drawing()
    }

    pub(in crate::app) fn toggle_why(&mut self) {
        self.interest.asks_why = !self.asks_why();
        self.interest.has_stepped = false;
        self.stop_drawing();
    }

    pub(in crate::app) fn go_to_fork(&mut self, step: usize) {
        self.seek(step);
        self.interest.is_at_fork = true;
    }

    pub(in crate::app) fn is_at_fork(&self, step: usize) -> bool {
        self.interest.is_at_fork && self.step() == step
    }
}
