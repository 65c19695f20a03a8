//! Presenting to a class, and predicting.

use super::prediction::{Prediction, next_choice};
use super::{Mode, PaneId, Playback};
use crate::explain::Counting;
use crate::maze::Cell;

/// What comes back when presenting and predicting are both left.
pub(super) struct BeforeTeaching {
    mode: Mode,
    is_hidden: bool,
    /// `None` stands for the last step.
    pub(super) step: Option<usize>,
}

impl Playback {
    pub(in crate::app) fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub(in crate::app) fn prediction(&self) -> Option<&Prediction> {
        self.prediction.as_ref()
    }

    pub(in crate::app) fn is_teaching(&self) -> bool {
        self.is_presenting || self.prediction.is_some()
    }

    pub(in crate::app) fn present(&mut self, is_presenting: bool) {
        if is_presenting {
            self.begin_teaching();
            self.stop_drawing();
            self.is_presenting = true;
        } else {
            self.predict(false);
            self.is_presenting = false;
            self.end_teaching();
        }
    }

    /// Starts or stops predicting. If two searches are shown, the first is the one to predict.
    pub(in crate::app) fn predict(&mut self, is_predicting: bool) {
        if is_predicting {
            self.begin_teaching();
            self.prediction = Some(Prediction::new(self.mode));
            if !matches!(self.mode, Mode::Single(_)) {
                self.mode = Mode::Single(PaneId::FIRST);
            }
            // This search may have ended while the other went on.
            if self.is_at_end() {
                self.clock.seek(0);
            }
        } else if let Some(prediction) = self.prediction.take() {
            self.mode = prediction.mode_before;
            if !self.is_presenting {
                self.end_teaching();
            }
        }
    }

    /// A run that has ended goes back to step 0, so that the class does not see the answer first.
    fn begin_teaching(&mut self) {
        let step = self.clock.step_before_end();
        let is_over = self.is_at_end();
        self.before_teaching.get_or_insert(BeforeTeaching {
            mode: self.mode,
            is_hidden: self.is_hidden,
            step,
        });
        self.is_hidden = false;
        self.clock.seek(step.filter(|_| !is_over).unwrap_or(0));
    }

    fn end_teaching(&mut self) {
        let Some(BeforeTeaching { mode, is_hidden, step }) = self.before_teaching.take() else { return };
        (self.mode, self.is_hidden) = (mode, is_hidden);
        self.interest.has_not_seen_end |= is_hidden;
        match step {
            Some(step) => self.clock.seek(step),
            None => self.clock.go_to_end(),
        }
    }

    /// Takes the mode that a maze is opened with. A prediction goes on, with one search.
    pub(super) fn choose_mode_of_maze(&mut self, mode: Mode) {
        self.before_teaching.iter_mut().for_each(|before| before.mode = mode);
        let Some(prediction) = &mut self.prediction else { return self.choose_mode(mode) };
        prediction.mode_before = mode;
        self.mode = if matches!(mode, Mode::Single(_)) { mode } else { Mode::Single(PaneId::FIRST) };
    }

    pub(in crate::app) fn restart_prediction(&mut self) {
        if let Some(prediction) = &mut self.prediction {
            *prediction = Prediction::new(prediction.mode_before);
            self.clock.seek(0);
        }
    }

    /// Shows the first search, then the second, and then both. While predicting, it never shows both.
    pub(in crate::app) fn show_next_pane(&mut self) {
        self.choose_mode(match self.mode {
            Mode::Single(PaneId::FIRST) => Mode::Single(PaneId::SECOND),
            Mode::Single(_) if self.prediction.is_none() => Mode::Compare,
            _ => Mode::Single(PaneId::FIRST),
        });
    }

    /// Where a presentation goes on once its one search has ended: to the second search, and then to both.
    pub(in crate::app) fn next_part(&self) -> Option<Mode> {
        match self.mode {
            _ if !self.is_presenting || !self.is_at_end() => None,
            Mode::Single(PaneId::FIRST) => Some(Mode::Single(PaneId::SECOND)),
            Mode::Single(_) => Some(Mode::Compare),
            Mode::Compare | Mode::Overlay => None,
        }
    }

    pub(in crate::app) fn go_to_next_part(&mut self) {
        let Some(mode) = self.next_part() else { return };
        self.choose_mode(mode);
        if mode == Mode::Compare { self.clock.go_to_end() } else { self.clock.seek(0) }
    }

    /// Guesses which cell is visited next. A guess of `None` only reveals the step.
    pub(in crate::app) fn guess(&mut self, cell: Option<Cell>, skips_forced_steps: bool, counting: Counting) {
        let step = self.step();
        let Some((solution, prediction)) =
            self.ids().next().and_then(|id| self.solution(id)).zip(self.prediction.as_mut())
        else {
            return;
        };
        if prediction.judge(&solution, step, cell, counting) {
            self.clock.seek(if skips_forced_steps { next_choice(&solution, step + 1) } else { step + 1 });
        }
    }
}
