//! The panes, and the one clock that drives them.

mod clock;
mod explaining;
mod pane;
mod prediction;
mod stand_in;
mod teaching;
mod tracer;

use std::collections::HashMap;
use std::sync::Arc;

use clock::Clock;
use explaining::Interest;
use pane::Pane;
pub(super) use pane::{PaneId, PaneView};
pub(super) use prediction::Answer;
use prediction::Prediction;
pub(super) use stand_in::StandIn;
use teaching::BeforeTeaching;

use super::job::{Activity, JobProgress, Workers};
use super::settings::Speed;
use crate::document::{Document, Revision};
use crate::maze::{Cell, Rules, Shown};
use crate::render::{SearchColoursId, Solution};
use crate::search::{Algorithm, GoalTest, Measure, Origin, Played};

/// While a maze that is slow to solve is being drawn on, solving waits until the pointer has rested this long.
const REST_SECONDS: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Single(PaneId),
    /// Each search is drawn on its own copy of the maze.
    Compare,
    /// Both paths are on one maze. Outside a presentation this is for drawing, and nothing else takes room from the maze.
    Overlay,
}

impl From<Shown> for Mode {
    fn from(shown: Shown) -> Self {
        match shown {
            Shown::First => Self::Single(PaneId::FIRST),
            Shown::Second => Self::Single(PaneId::SECOND),
            Shown::Both => Self::Compare,
            Shown::Overlay => Self::Overlay,
        }
    }
}

impl From<Mode> for Shown {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Single(PaneId::FIRST) => Self::First,
            Mode::Single(_) => Self::Second,
            Mode::Compare => Self::Both,
            Mode::Overlay => Self::Overlay,
        }
    }
}

pub(super) struct Playback {
    panes: Vec<Pane>,
    /// For each pane, the search that comes back once regions are no longer being found.
    put_aside: [Option<Algorithm>; 2],
    mode: Mode,
    /// The mode that comes back when the overlay is left.
    mode_before_overlay: Mode,
    interest: Interest,
    /// The searches are neither shown nor solved.
    is_hidden: bool,
    clock: Clock,
    is_presenting: bool,
    prediction: Option<Prediction>,
    before_teaching: Option<BeforeTeaching>,
    /// The revision that is shown, and the time at which it first was.
    shown: Option<(Revision, f64)>,
    /// The step that was shown when each revision was left, unless that was the last step. Undo goes back to it.
    earlier_steps: HashMap<Revision, usize>,
    /// The step at which a stand-in that has just arrived goes wrong.
    opening_step: Option<usize>,
    workers: Workers,
}

impl Playback {
    pub(super) fn new(searches: [Algorithm; 2], workers: &Workers) -> Self {
        Self {
            panes: searches.map(Pane::new).into(),
            put_aside: [None; 2],
            mode: Mode::Compare,
            mode_before_overlay: Mode::Compare,
            interest: Interest::default(),
            is_hidden: false,
            clock: Clock::default(),
            is_presenting: false,
            prediction: None,
            before_teaching: None,
            shown: None,
            earlier_steps: HashMap::new(),
            opening_step: None,
            workers: workers.clone(),
        }
    }

    /// Every pane, also one that the mode leaves out.
    pub(super) fn all_ids(&self) -> impl Iterator<Item = PaneId> + use<> {
        (0..self.panes.len()).map(PaneId)
    }

    /// The panes that the mode shows. A single stand-in is shown alone.
    fn ids(&self) -> impl Iterator<Item = PaneId> + use<> {
        let is_alone = self.panes[0].stand_in.is_some() && self.panes[1].stand_in.is_none();
        let mode = if is_alone { Mode::Single(PaneId::FIRST) } else { self.mode };
        self.all_ids().filter(move |&id| !matches!(mode, Mode::Single(only) if only != id))
    }

    pub(super) fn pane(&self, id: PaneId) -> PaneView<'_> {
        let before = self.panes[..id.0].iter().filter_map(|pane| pane.played().origin().algorithm());
        let colours_id = match self.panes[id.0].played().origin() {
            Origin::Search(algorithm) | Origin::Model(algorithm) => SearchColoursId::new(algorithm, before),
            Origin::Program | Origin::Watched(_) => SearchColoursId::FOR_A_PROGRAM,
            Origin::Reference(_) => SearchColoursId::FOR_A_REFERENCE,
        };
        self.panes[id.0].view(id, colours_id, self.last_step().map(|_| self.step()))
    }

    /// The pane's solution, shared so that a job can read it.
    pub(super) fn solution(&self, id: PaneId) -> Option<Arc<Solution>> {
        self.panes[id.0].solution().cloned()
    }

    pub(super) fn played(&self, id: PaneId) -> Played {
        self.panes[id.0].played()
    }

    /// The panes on screen.
    pub(super) fn panes(&self) -> impl Iterator<Item = PaneView<'_>> {
        self.ids().map(|id| self.pane(id))
    }

    pub(super) fn mode(&self) -> Mode {
        self.mode
    }

    pub(super) fn is_for_drawing(&self) -> bool {
        self.mode == Mode::Overlay && !self.is_presenting
    }

    pub(super) fn searches(&self) -> [Algorithm; 2] {
        [0, 1].map(|index| self.panes[index].algorithm)
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub(super) fn is_playing(&self) -> bool {
        self.clock.is_playing()
    }

    pub(super) fn step(&self) -> usize {
        self.clock.step(self.last_step())
    }

    /// The step at which the longest search ends. `None` until all are solved, so that they appear together.
    pub(super) fn last_step(&self) -> Option<usize> {
        let steps = |id: PaneId| self.panes[id.0].steps();
        self.ids().try_fold(0, |last, id| Some(last.max(steps(id)?))).filter(|_| !self.is_hidden())
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.last_step() == Some(self.step())
    }

    /// The step at which this pane's search visits the cell or, if it never does, another's.
    pub(super) fn first_visit(&self, id: PaneId, cell: Cell) -> Option<usize> {
        std::iter::once(self.pane(id)).chain(self.panes()).find_map(|pane| pane.visit_step(cell))
    }

    /// How far the slowest search has come.
    pub(super) fn activity(&self) -> Option<(Activity, JobProgress)> {
        let slowest =
            self.panes.iter().filter_map(Pane::progress).min_by(|a, b| a.fraction.total_cmp(&b.fraction));
        Some((Activity::Solving, slowest?))
    }

    pub(super) fn change_search(&mut self, id: PaneId, change: impl FnOnce(Algorithm) -> Algorithm) {
        self.panes[id.0].algorithm = change(self.panes[id.0].algorithm);
        self.put_aside[id.0] = None;
        self.restart_prediction();
    }

    /// While regions are being found, a search that needs a goal gives way to one that does not. Returns a search that
    /// has just given way because it cannot find regions, and the one that took its place.
    pub(super) fn suit_searches_to(&mut self, rules: Rules) -> Option<[Algorithm; 2]> {
        let mut exchange = None;
        for index in 0..self.panes.len() {
            let [search, beside] = [index, 1 - index].map(|index| self.panes[index].algorithm);
            let suitable = if !rules.regions {
                self.put_aside[index].take().map_or(search, |mut old| {
                    old.max_steps = search.max_steps;
                    old
                })
            } else if search.can_find_regions() {
                search.with_goal_test(GoalTest::Take)
            } else {
                let other = search.with_preset_of(if beside.name() == Algorithm::DFS.name() {
                    Algorithm::BFS
                } else {
                    Algorithm::DFS
                });
                exchange = Some([search, other]);
                other
            };
            if rules.regions && suitable != search {
                self.put_aside[index] = Some(search);
            }
            self.panes[index].algorithm = suitable;
        }
        exchange
    }

    pub(super) fn limit_steps(&mut self, max_steps: Option<usize>) {
        self.panes.iter_mut().for_each(|pane| pane.algorithm.max_steps = max_steps);
    }

    /// Starts afresh for another maze. Without a `mode`, the one in use stays.
    pub(super) fn begin_maze(&mut self, algorithms: [Algorithm; 2], mode: Option<Mode>) {
        self.forget_interest();
        self.put_aside = [None; 2];
        self.stop_drawing();
        if let Some(mode) = mode {
            self.choose_mode_of_maze(mode);
        }
        self.before_teaching.iter_mut().for_each(|before| before.step = None);
        std::iter::zip(&mut self.panes, algorithms).for_each(|(pane, algorithm)| pane.algorithm = algorithm);
    }

    pub(super) fn show_stand_ins(&mut self, stand_ins: Vec<StandIn>) {
        if let Some(arriving) = stand_ins.first().filter(|first| first.played != self.panes[0].played()) {
            self.opening_step = arriving.wrong_step;
        }
        let mut stand_ins = stand_ins.into_iter();
        self.panes.iter_mut().for_each(|pane| pane.stand_in = stand_ins.next());
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) {
        if !matches!(mode, Mode::Single(_)) {
            self.predict(false);
        }
        if self.mode != Mode::Overlay {
            self.mode_before_overlay = self.mode;
        }
        self.mode = mode;
        self.restart_prediction();
        if self.is_for_drawing() {
            self.clock.go_to_end();
        }
    }

    pub(super) fn toggle_overlay(&mut self) {
        self.choose_mode(if self.mode == Mode::Overlay { self.mode_before_overlay } else { Mode::Overlay });
    }

    pub(super) fn stop_drawing(&mut self) {
        if self.is_for_drawing() {
            self.toggle_overlay();
        }
    }

    pub(super) fn run(&mut self) {
        self.predict(false);
        self.is_hidden = false;
        self.stop_drawing();
        self.clock.play_from(0);
    }

    pub(super) fn pause(&mut self) {
        if self.is_playing() {
            self.clock.seek(self.step());
        }
    }

    pub(super) fn play_or_pause(&mut self) {
        match self.last_step() {
            _ if self.is_playing() => self.pause(),
            Some(last) if self.step() < last => self.clock.play_from(self.step()),
            _ => self.run(),
        }
    }

    pub(super) fn show_or_hide(&mut self) {
        self.pause();
        self.is_hidden = !self.is_hidden;
        self.interest.has_not_seen_end |= self.is_hidden;
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.prediction.iter_mut().for_each(|prediction| prediction.answer = None);
        self.interest.has_stepped |= !self.is_teaching();
        self.interest.is_at_fork = false;
        self.is_hidden = false;
        if step >= self.last_step().unwrap_or(usize::MAX) {
            self.clock.go_to_end();
        } else {
            self.clock.seek(step);
        }
    }

    /// Solves what has changed and moves the clock. Returns how many seconds may pass before the next call.
    pub(super) fn update(
        &mut self,
        document: &Document,
        is_drawing: bool,
        speed: Speed,
        now: f64,
    ) -> Option<f64> {
        let edited_at = match self.shown {
            Some((revision, since)) if revision == document.revision() => since,
            _ => {
                self.turn_to(document.revision());
                self.shown.insert((document.revision(), now)).1
            }
        };
        if let Some(step) = self.opening_step.take() {
            self.is_hidden = false;
            self.clock.seek(step);
        }
        let rest_left = edited_at + REST_SECONDS - now;
        let waits_for_rest = is_drawing && rest_left > 0.0 && !pane::is_quick_to_solve(document.maze());
        let wanted: Vec<PaneId> = self.ids().filter(|_| !self.is_hidden && !waits_for_rest).collect();
        let measure =
            Measure::between(self.ids().filter_map(|id| self.panes[id.0].played().origin().algorithm()));
        // Every search is started before any is waited for, so that they run at the same time.
        let mut deadlines = Vec::new();
        for (index, pane) in self.panes.iter_mut().enumerate() {
            let deadline = pane.update(document, measure, wanted.contains(&PaneId(index)), &self.workers);
            deadlines.extend(deadline.map(|deadline| (pane, deadline)));
        }
        deadlines.into_iter().for_each(|(pane, deadline)| pane.wait_until(deadline));
        let is_moving = self.clock.advance(now, speed, self.last_step());
        self.interest.has_not_seen_end &= !self.is_at_end();
        if is_moving { Some(0.0) } else { waits_for_rest.then_some(rest_left) }
    }

    /// An edit sends the clock to the end, and undoing it brings the clock back.
    fn turn_to(&mut self, revision: Revision) {
        if let Some(((left, _), step)) = self.shown.zip(self.clock.step_before_end()) {
            self.earlier_steps.insert(left, step);
        }
        self.restart_prediction();
        match self.earlier_steps.remove(&revision) {
            _ if self.is_teaching() => self.clock.seek(0),
            Some(step) if !self.is_for_drawing() => self.clock.seek(step),
            _ => self.clock.go_to_end(),
        }
    }

    /// Finds the routes back to the start from the current cell and from the inspected cell, and builds the search
    /// trees.
    pub(super) fn trace(&mut self, inspected: Option<Cell>, wants_trees: bool) {
        let step = self.step();
        for id in self.ids() {
            self.panes[id.0].trace(step, inspected, wants_trees, &self.workers);
        }
    }
}
