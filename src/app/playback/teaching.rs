//! Presenting to a class, and predicting.

use super::prediction::{Prediction, next_choice};
use super::{Layout, Mode, PaneId, Playback};
use crate::explain::Counting;
use crate::maze::Cell;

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

    /// Starts or stops presenting. A run that has ended goes back to step 0, so that the class does not see the answer
    /// first.
    pub(in crate::app) fn present(&mut self, is_presenting: bool) {
        self.is_presenting = is_presenting;
        if is_presenting {
            self.stop_drawing();
            self.seek(self.clock.step_before_end().unwrap_or(0));
        }
    }

    /// Starts or stops predicting. If two searches are shown, the first is the one to predict.
    pub(in crate::app) fn predict(&mut self, is_predicting: bool) {
        self.prediction = is_predicting.then(Prediction::default);
        if is_predicting {
            self.mode = if self.mode == Mode::Compare { Mode::Single(PaneId::FIRST) } else { self.mode };
            self.layout = Layout::Apart;
            self.is_hidden = false;
            self.clock.seek(self.clock.step_before_end().unwrap_or(0));
        }
    }

    pub(in crate::app) fn restart_prediction(&mut self) {
        if let Some(prediction) = &mut self.prediction {
            *prediction = Prediction::default();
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

    /// Guesses which cell is visited next. A guess of `None` gives up, and reveals the step.
    pub(in crate::app) fn guess(&mut self, cell: Option<Cell>, skips_forced_steps: bool, counting: Counting) {
        let step = self.step();
        let Some((solution, prediction)) =
            self.ids().next().and_then(|id| self.solution(id)).zip(self.prediction.as_mut())
        else {
            return;
        };
        if prediction.answer(&solution, step, cell, counting) {
            self.clock.seek(if skips_forced_steps { next_choice(&solution, step + 1) } else { step + 1 });
        }
    }
}
