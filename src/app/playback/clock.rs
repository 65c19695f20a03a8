//! The one clock that drives every pane.

use crate::app::settings::Speed;

/// At the automatic speed a run takes this long, unless that would be fewer steps a second than the rate below.
const AUTO_SECONDS: f64 = 7.0;
const SLOWEST_AUTO_RATE: f64 = 3.0;

#[derive(Default)]
pub(super) struct Clock {
    /// The current step, with a fraction. `None` means the last step, however many steps the searches turn out to
    /// have.
    position: Option<f64>,
    is_playing: bool,
    /// When it last moved while playing.
    ticked_at: Option<f64>,
}

impl Clock {
    pub(super) fn step(&self, last_step: Option<usize>) -> usize {
        self.position.map_or(usize::MAX, |position| position as usize).min(last_step.unwrap_or(0))
    }

    pub(super) fn step_before_end(&self) -> Option<usize> {
        self.position.map(|position| position as usize)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(super) fn go_to_end(&mut self) {
        *self = Self::default();
    }

    pub(super) fn seek(&mut self, step: usize) {
        *self = Self { position: Some(step as f64), ..Self::default() };
    }

    pub(super) fn play_from(&mut self, step: usize) {
        self.seek(step);
        self.is_playing = true;
    }

    /// Moves on by the time that has passed, and returns whether it is still playing. It stands still until the
    /// searches are solved.
    pub(super) fn advance(&mut self, now: f64, speed: Speed, last_step: Option<usize>) -> bool {
        let (true, Some(position), Some(last_step)) = (self.is_playing, self.position, last_step) else {
            self.ticked_at = None;
            return false;
        };
        // A long gap means that the window was hidden, and that time is not played.
        let seconds = (now - self.ticked_at.replace(now).unwrap_or(now)).min(0.5);
        let position = match speed {
            Speed::Auto => position + seconds * (last_step as f64 / AUTO_SECONDS).max(SLOWEST_AUTO_RATE),
            Speed::StepsPerSecond(rate) => position + seconds * f64::from(rate.max(1)),
            Speed::Instant => f64::INFINITY,
        };
        if position >= last_step as f64 {
            self.go_to_end();
        } else {
            self.position = Some(position);
        }
        self.is_playing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEN_A_SECOND: Speed = Speed::StepsPerSecond(10);

    #[test]
    fn it_waits_for_the_searches_then_runs_to_their_end_and_stays_there() {
        let mut clock = Clock::default();
        clock.play_from(0);
        assert!(!clock.advance(0.0, TEN_A_SECOND, None) && clock.is_playing());
        let steps = [5.0, 5.25, 5.5, 5.75].map(|now| {
            clock.advance(now, TEN_A_SECOND, Some(7));
            clock.step(Some(7))
        });
        assert_eq!((steps, clock.is_playing(), clock.step(Some(90))), ([0, 2, 5, 7], false, 90));
    }

    #[test]
    fn time_spent_hidden_is_not_played() {
        let mut clock = Clock::default();
        clock.play_from(3);
        [0.0, 600.0].into_iter().for_each(|now| assert!(clock.advance(now, TEN_A_SECOND, Some(100))));
        assert!(clock.step(Some(100)) < 10);
    }
}
