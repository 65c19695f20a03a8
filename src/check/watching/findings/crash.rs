//! The program did not come to an answer: it crashed, or went round and round.

use std::collections::{HashMap, HashSet};

use super::{Accusation, Case, Fault};
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::{Entry, TurnId};

/// A right search may go on twice from one cell, such as from a start that it did not mark.
const MOST_HARMLESS_TURNS: usize = 2;

impl Case<'_> {
    pub(super) fn crash(&self) -> Option<Accusation> {
        if self.recording.is_cut_off {
            return None;
        }
        // The error left one call after another. It began in the first of them.
        let last = self.recording.all().rfind(|&moment| self.recording[moment].action != Action::Throw)?;
        let moment = if self.recording[last].action == Action::Return {
            (last + 1).min(self.recording.events.len() - 1)
        } else {
            last
        };
        let turn = self.search.turn_at(moment);
        let look = turn.and_then(|turn| Some((turn, *self.search.turn(turn).looks.last()?)));
        let attempt =
            look.map(|(turn, look)| self.attempt(turn, look)).filter(|attempt| attempt.contains(&moment));
        let (place, passed) = match (attempt, turn) {
            (Some(attempt), _) => (look.map(|(_, look)| look.place), attempt),
            (None, Some(turn)) if self.opening(turn).contains(&moment) => (
                Some(self.search.place_of(turn)),
                [self.attempt_that_added(self.search.entry_of(turn)), self.opening(turn)].concat(),
            ),
            _ => (None, Vec::new()),
        };
        let is_outside = place.is_some_and(|place| place.cell_in(self.maze).is_none());
        let event = &self.recording[moment];
        let table = self
            .recording
            .making_of(&event.name, moment)
            .filter(|_| matches!(event.action, Action::Get | Action::Put));
        let mut behind = self.behind_statement(moment);
        let causes = if is_outside {
            self.tests_of_bounds(&self.tests(passed))
        } else {
            // The cell is a right one, so the tables and their sizes are the likely cause.
            behind.sort_by_key(|&assigned| place.is_some() && self.search.turn_at(assigned).is_some());
            table.into_iter().filter(|_| place.is_some()).collect()
        };
        let fault = match place.filter(|_| is_outside) {
            Some(cell) => Fault::CrashOutside { cell },
            None => Fault::Crash,
        };
        let further = behind.first().map(|&assigned| self.behind_statement(assigned)).unwrap_or_default();
        // Where the very first cell cannot be used, it was given wrongly.
        let is_first_cell = turn == Some(TurnId(0)) && self.opening(TurnId(0)).contains(&moment);
        let start =
            self.search.entries.first().filter(|_| is_first_cell).and_then(|first| self.adding(first));
        let moments = [moment].into_iter().chain(start).chain(causes).chain(behind).chain(further);
        let near = place.filter(|_| !is_outside).or(turn.map(|turn| self.search.place_of(turn)));
        Some(Accusation::new(fault, moment, near, self.lines(moments)))
    }

    pub(super) fn repeated(&self) -> Option<Accusation> {
        // For each cell, how often the search has gone on from it with nothing gained, and its least depth.
        let mut seen: HashMap<_, (usize, usize)> = HashMap::new();
        let is_stuck = self.recording.is_cut_off;
        let turn = self.search.turns.iter().filter(|turn| turn.goes_on()).find(|turn| {
            let entry = &self.search.entries[turn.entry];
            let (count, least) = seen.entry((entry.place, entry.broken)).or_insert((0, usize::MAX));
            *count += usize::from(entry.depth >= *least);
            *least = entry.depth.min(*least);
            *count
                >= if is_stuck || entry.place.is_among(self.truth.sources) { MOST_HARMLESS_TURNS } else { 1 }
        })?;
        Some(self.repetition_of(&self.search.entries[turn.entry]))
    }

    /// A cell is added twice by a search that keeps no marks of any kind.
    pub(super) fn never_marked(&self) -> Option<Accusation> {
        let frontier = &self.recording[self.search.entries.last()?.added?].name;
        let is_mark = |moment: Moment| {
            let event = &self.recording[moment];
            matches!(event.action, Action::Put | Action::Add) && event.name != *frontier
        };
        if self.search.is_recursive
            || (self.search.turns.first()?.began..self.recording.events.len()).any(is_mark)
        {
            return None;
        }
        let mut seen = HashSet::new();
        self.search
            .entries
            .iter()
            .find(|entry| !seen.insert((entry.place, entry.broken)))
            .map(|entry| self.repetition_of(entry))
    }

    fn repetition_of(&self, entry: &Entry) -> Accusation {
        let is_copy = |other: &&Entry| other.place == entry.place && other.broken == entry.broken;
        let fault =
            Fault::Repeated { cell: entry.place, times: self.search.entries.iter().filter(is_copy).count() };
        let seen = self.search.first_seen(entry);
        if entry.added.is_none() {
            // It was never added again, so taking it does not remove it.
            return Accusation::new(fault, seen, Some(entry.place), [self.line(seen), self.line(seen) + 1]);
        }
        let opening = entry.taken.map(|turn| self.opening(turn)).unwrap_or_default();
        let around: Vec<Moment> = self.whole_attempt_for(entry).into_iter().chain(opening).collect();
        let is_written = |read: Moment| {
            self.recording.last_write_of_item(read).is_some_and(|write| {
                self.recording[write].action == Action::Put && self.search.turn_at(write).is_some()
            })
        };
        let mut tests = self.tests(around.iter().copied());
        tests.retain(|&test| !self.reads_of(test).is_empty() && !self.is_list_read(test));
        tests
            .sort_by_key(|&test| (!self.reads_of(test).into_iter().any(is_written), std::cmp::Reverse(test)));
        let marks = around
            .iter()
            .copied()
            .filter(|&moment| self.recording[moment].action == Action::Put && !self.is_entry_stored(moment));
        // Where no mark is made, it belongs beside the line that adds the cell, or after its test.
        let adding = self.adding(entry).map_or(0, |adding| self.line(adding));
        let test_line = tests.first().map_or(0, |&test| self.line(test));
        let taking = entry.taken.map_or(0, |turn| self.line(self.search.turn(turn).began));
        let gaps = (test_line.min(adding) + 1..=adding + 1)
            .chain([taking + 1])
            .filter(|&line| matches!(self.code.line(line), "pass" | ";" | ""));
        let lines = gaps
            .take(1)
            .chain(self.lines(marks.take(1)))
            .chain(self.lines(tests.iter().copied()))
            .chain([adding]);
        Accusation::new(fault, seen, Some(entry.place), lines)
    }

    fn is_list_read(&self, test: Moment) -> bool {
        self.reads_of(test).into_iter().all(|read| {
            self.search
                .turns
                .iter()
                .take(1)
                .any(|turn| self.recording[turn.began].name == self.recording[read].name)
        })
    }

    fn is_entry_stored(&self, put: Moment) -> bool {
        self.search
            .entries
            .iter()
            .rev()
            .take(1)
            .filter_map(|entry| entry.added)
            .any(|added| self.recording[added].name == self.recording[put].name)
    }
}
