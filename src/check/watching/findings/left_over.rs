//! The last of several cases goes wrong because of something that an earlier case has left behind.
//!
//! The program answers that case rightly when it is alone. So the fault shows where the two runs first differ.

use super::{Accusation, Case, Fault};
use crate::check::watching::cases::side_by_side;
use crate::check::watching::recording::{Action, Moment, Recording};
use crate::words::harmless;

/// An item counts as the cause of a test's outcome only if it was read within this many events before it.
const MOST_EVENTS_BEFORE_TEST: usize = 12;
/// The answer to the last case is looked for in this many of the last lines that ran.
const MOST_LAST_LINES: usize = 12;

impl Case<'_> {
    pub(super) fn left_over(&self, alone: &Recording) -> Option<Accusation> {
        let mut pairs = side_by_side(self.recording, alone);
        pairs.retain(|&(own, other)| {
            let (own, other) = (&self.recording[own], &alone[other]);
            own.value != other.value && own.keys == other.keys
        });
        let differing: Vec<Moment> = pairs.iter().map(|&(own, _)| own).collect();
        let gives_the_answers = |&&(own, other): &&(Moment, Moment)| {
            let is_last_word = |text: &str, number: Option<i64>| {
                number.is_some()
                    && text.split_whitespace().last().and_then(|word| word.parse().ok()) == number
            };
            is_last_word(&self.evidence.trial.answer, self.recording[own].value.as_i64())
                && is_last_word(&self.evidence.trial.expected, alone[other].value.as_i64())
        };
        self.left_over_entry(&differing).or_else(|| self.left_over_item(&differing)).or_else(|| {
            pairs
                .iter()
                .rev()
                .filter(gives_the_answers)
                .find_map(|&(own, _)| self.left_over_number(own, &differing))
                .or_else(|| self.untouched_counter())
        })
    }

    /// The frontier gave back an entry that this case did not add.
    fn left_over_entry(&self, differing: &[Moment]) -> Option<Accusation> {
        let turn = self.search.turns.iter().find(|turn| differing.binary_search(&turn.began).is_ok())?;
        let (entry, name) = (&self.search.entries[turn.entry], &self.recording[turn.began].name);
        let is_to_frontier = |&added: &Moment| self.recording[added].name == *name;
        let mut earlier_adds =
            self.recording.with_action(Action::Add, 0..self.recording.first).filter(is_to_frontier);
        if !earlier_adds.any(|added| self.recording[added].value == self.recording[turn.began].value)
            || self.recording.making_of(name, turn.began) >= Some(self.recording.first)
            || self
                .recording
                .with_action(Action::Add, 0..turn.began)
                .filter(is_to_frontier)
                .any(|added| differing.binary_search(&added).is_ok())
        {
            return None;
        }
        let first_added = self.recording.with_action(Action::Add, self.recording.all()).find(is_to_frontier);
        let fault = Fault::LeftOverEntry { name: harmless(name) };
        let lines = self.lines_for_left_over(turn.began, turn.began, first_added);
        Some(Accusation::new(fault, turn.began, Some(entry.place), lines))
    }

    /// A test came out differently because of an item that this case did not write.
    fn left_over_item(&self, differing: &[Moment]) -> Option<Accusation> {
        let test = *self.tests(differing.iter().copied()).first()?;
        let before =
            differing.iter().copied().filter(|&read| read < test && test - read <= MOST_EVENTS_BEFORE_TEST);
        let read = before.rev().find(|&read| self.is_left_over(read))?;
        let fault = Fault::LeftOverItem { name: harmless(&self.recording[read].name) };
        let place = self.cell_of_item()(read);
        Some(
            Accusation::new(fault, test, place, self.lines_for_left_over(test, read, None))
                .decided_by(Some(test)),
        )
    }

    /// The wrong answer was read from such an item, or from a variable that went on from its earlier value.
    fn left_over_number(&self, answer: Moment, differing: &[Moment]) -> Option<Accusation> {
        let name = &self.recording[answer].name;
        if self.is_left_over(answer) {
            let fault = Fault::LeftOverItem { name: harmless(name) };
            return Some(Accusation::new(
                fault,
                answer,
                None,
                self.lines_for_left_over(answer, answer, None),
            ));
        }
        let writes = self.recording.writes(name);
        let earlier = writes.partition_point(|&write| write < self.recording.first);
        let first =
            *writes.get(earlier).filter(|write| earlier > 0 && differing.binary_search(write).is_ok())?;
        let fault = Fault::LeftOverNumber { name: harmless(name) };
        self.code
            .adds_to(self.line(first), name)
            .then(|| Accusation::new(fault, first, None, self.lines_for_left_over(first, first, None)))
    }

    /// This case counted nothing, and its answer is a counter that only an earlier case added to.
    fn untouched_counter(&self) -> Option<Accusation> {
        let (first, answer) = (self.recording.first, &self.evidence.trial.answer);
        self.recording.with_action(Action::Line, self.recording.all()).rev().take(MOST_LAST_LINES).find_map(
            |used| {
                let names = self.code.names_outside_keys(self.code.line(self.line(used)));
                let counted = names
                    .iter()
                    .filter_map(|name| self.recording.writes(name).last().copied())
                    .find(|&write| {
                        let event = &self.recording[write];
                        write < first
                            && event.value.as_i64().is_some_and(|value| answer.parse() == Ok(value))
                            && self.code.adds_to(event.line, &event.name)
                    })?;
                let fault = Fault::LeftOverNumber { name: harmless(&self.recording[counted].name) };
                Some(Accusation::new(fault, used, None, self.lines_for_left_over(used, counted, None)))
            },
        )
    }

    /// Whether this event reads a table that an earlier case changed, at an item that this case has not written.
    fn is_left_over(&self, read: Moment) -> bool {
        let (event, first) = (&self.recording[read], self.recording.first);
        let is_earlier_change =
            |&write: &Moment| write < first && self.recording[write].action == Action::Put;
        event.action == Action::Get
            && self.recording.last_write_of_item(read).is_none_or(|write| write < first)
            && self.recording.writes(&event.name).iter().any(is_earlier_change)
    }

    /// The line that was misled, the one that made the stale thing, and the one before which it should be cleared.
    fn lines_for_left_over(&self, misled: Moment, stale: Moment, first_use: Option<Moment>) -> Vec<usize> {
        let name = &self.recording[stale].name;
        let is_making = |&write: &Moment| {
            self.recording[write].action != Action::Put && !self.recording.is_parameter(write)
        };
        let made = self.recording.writes(name).iter().copied().find(is_making).map(|made| self.line(made));
        let made =
            made.filter(|&line| !self.code.adds_to(line, name)).or_else(|| self.code.first_line_with(name));
        [self.line(misled)]
            .into_iter()
            .chain(made)
            .chain([self.line(first_use.unwrap_or(self.recording.first))])
            .collect()
    }
}
