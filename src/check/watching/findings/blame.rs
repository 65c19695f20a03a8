//! From something that happened to the lines behind it: the test that guarded it, and the assignments that fed it.

use super::Case;
use crate::check::watching::distances::Numbered;
use crate::check::watching::place::Place;
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::{Entry, Look, TurnId};
use crate::check::watching::values::numbers;

/// A test guards a statement only if it is at most this many lines above.
const MOST_GUARDED_LINES: usize = 4;

impl Case<'_> {
    pub(super) fn lines<'m>(
        &'m self,
        moments: impl IntoIterator<Item = Moment> + 'm,
    ) -> impl Iterator<Item = usize> + 'm {
        moments.into_iter().map(|moment| self.line(moment))
    }

    /// The tests among these moments, but not those that only keep a loop going.
    pub(super) fn tests(&self, moments: impl IntoIterator<Item = Moment>) -> Vec<Moment> {
        let is_test = |&moment: &Moment| self.recording[moment].action == Action::Test;
        moments.into_iter().filter(is_test).filter(|&test| !self.is_loop_test(test)).collect()
    }

    fn is_loop_test(&self, test: Moment) -> bool {
        let event = &self.recording[test];
        let header = self.code.line(event.line).split(" if").next().unwrap_or_default();
        self.code.begins_loop(event.line) && header.contains(&event.name)
    }

    /// What a test read from tables.
    pub(super) fn reads_of(&self, test: Moment) -> Vec<Moment> {
        let since_last = (0..test).rev().take_while(|&moment| self.recording[moment].action == Action::Get);
        since_last.collect()
    }

    /// Where a test only calls a function, the last test in that function is the one that decided.
    pub(super) fn deciding(&self, test: Moment) -> Moment {
        let Some(returned) =
            test.checked_sub(1).filter(|&before| self.recording[before].action == Action::Return)
        else {
            return test;
        };
        let call = self.recording.calls[self.recording[returned].call].moments.start..returned;
        let is_helper = self.search.turn_at(returned) == self.search.turn_at(test);
        self.tests(call).last().copied().filter(|_| is_helper).unwrap_or(test)
    }

    /// The assignments that gave a test its values: first to the items that it read, then to its variables.
    pub(super) fn behind_test(&self, test: Moment) -> Vec<Moment> {
        let items =
            self.reads_of(test).into_iter().filter_map(|read| self.recording.last_write_of_item(read));
        let mut variables = self.assignments(&self.code.names_outside_keys(&self.recording[test].name), test);
        // What was assigned in this turn is the cell or its neighbour, and those have been seen to be right.
        variables.sort_by_key(|&assigned| {
            self.search.turn_at(assigned).is_some()
                && self.search.turn_at(assigned) == self.search.turn_at(test)
        });
        items.chain(variables).collect()
    }

    /// The same for a whole statement. A function that it called counts by the line that returned.
    pub(super) fn behind_statement(&self, moment: Moment) -> Vec<Moment> {
        let (statement, call) = (self.recording.statement(moment), self.recording[moment].call);
        let so_far = statement.start..moment + 1;
        let is_of_callee = |&end: &Moment| {
            self.recording[end].call != call && self.recording.calls[self.recording[end].call].caller == call
        };
        let returned = self.recording.with_action(Action::Return, so_far.clone()).rfind(is_of_callee);
        let reads =
            self.recording.with_action(Action::Get, so_far).filter(|&read| self.recording[read].call == call);
        let items = reads.rev().take(8).filter_map(|read| self.recording.last_write_of_item(read));
        let variables =
            self.assignments(&self.code.names(self.code.line(self.line(moment))), statement.start);
        returned.into_iter().chain(items).chain(variables).collect()
    }

    /// The last assignment of each name, the latest first. A parameter counts as assigned by the line that called.
    pub(super) fn assignments(&self, names: &[String], now: Moment) -> Vec<Moment> {
        let mut found: Vec<Moment> =
            names.iter().filter_map(|name| self.recording.last_assignment(name, now)).collect();
        found.sort_unstable_by(|first, second| second.cmp(first));
        let passed = |moment: Moment| {
            if !self.recording.is_parameter(moment) {
                return Some(moment);
            }
            self.caller_of(moment)
                .filter(|&caller| self.recording[caller].call > 0 || !self.evidence.problem.is_function())
        };
        found.into_iter().filter_map(passed).collect()
    }

    /// The last moment of the caller before the call that is running at this one.
    pub(super) fn caller_of(&self, moment: Moment) -> Option<Moment> {
        let call = &self.recording.calls[self.recording[moment].call];
        (0..call.moments.start).rfind(|&before| self.recording[before].call == call.caller)
    }

    /// The test that let this statement run, if one did.
    pub(super) fn guard(&self, moment: Moment) -> Option<Moment> {
        let (event, began) = (&self.recording[moment], self.recording.statement(moment).start);
        let own_tests = self
            .tests(self.recording.statement(moment).filter(|&each| self.recording[each].call == event.call));
        if self.code.has_any(event.line, &["if"]) && !own_tests.is_empty() {
            return own_tests.last().copied();
        }
        let earlier = (0..began).rev().filter(|&before| self.recording[before].call == event.call);
        let is_just_above = |&before: &Moment| {
            event
                .line
                .checked_sub(self.recording[before].line)
                .is_some_and(|lines| lines <= MOST_GUARDED_LINES)
        };
        let test = earlier
            .take_while(is_just_above)
            .take(32)
            .find(|&before| self.recording[before].action == Action::Test)?;
        (!self.is_loop_test(test)).then_some(test)
    }

    /// What the program did about one neighbour.
    pub(super) fn attempt(&self, turn: TurnId, look: Look) -> Vec<Moment> {
        let looks = &self.search.turn(turn).looks;
        let next = looks.iter().find(|other| other.first > look.first).map_or(usize::MAX, |next| next.first);
        let (began, end) = if look.is_in_variables {
            (look.first, next)
        } else if self.is_in_loop_over_moves(turn, look.first) {
            (self.recording.statement(look.first).start, next)
        } else {
            // With no variables, only the statements that name the cell are known to be about it.
            (self.recording.statement(look.first).start, self.end_of_block(look.last).min(next))
        };
        let is_next_round = |moment: Moment| {
            let event = &self.recording[moment];
            event.action == Action::Line && moment > look.last && self.code.begins_loop(event.line)
        };
        let moments = self.search.moments_of(turn).skip_while(|&moment| moment < began);
        moments.take_while(|&moment| moment < end && !is_next_round(moment)).collect()
    }

    pub(super) fn is_in_loop_over_moves(&self, turn: TurnId, moment: Moment) -> bool {
        self.loop_around(moment).is_some_and(|header| header > self.line(self.search.turn(turn).began))
    }

    /// The end of this statement, and of those after it that make no test.
    fn end_of_block(&self, moment: Moment) -> Moment {
        let after = self.recording.statement(moment).end..self.recording.events.len();
        let next_test = self.recording.with_action(Action::Test, after.clone()).next();
        next_test.map_or(after.end, |test| self.recording.statement(test).start.max(after.start))
    }

    /// What the program did about an entry before it added it.
    pub(super) fn attempt_that_added(&self, entry: &Entry) -> Vec<Moment> {
        let Some((turn, added)) = entry.parent.zip(entry.added) else { return Vec::new() };
        match self.search.turn(turn).looks.iter().rfind(|look| look.first <= added) {
            Some(&look) => self.attempt(turn, look).into_iter().filter(|&moment| moment <= added).collect(),
            None => self.search.moments_of(turn).take_while(|&moment| moment <= added).collect(),
        }
    }

    /// The same, with what it did after.
    pub(super) fn whole_attempt_for(&self, entry: &Entry) -> Vec<Moment> {
        let Some((turn, added)) = entry.parent.zip(entry.added) else { return Vec::new() };
        let look = self.search.turn(turn).looks.iter().rfind(|look| look.first <= added);
        look.map_or_else(|| self.attempt_that_added(entry), |&look| self.attempt(turn, look))
    }

    /// The start of a turn, up to its first neighbour or the next round of the loop that takes entries.
    pub(super) fn opening(&self, turn: TurnId) -> Vec<Moment> {
        let data = self.search.turn(turn);
        let first_child = data.children.first().and_then(|&child| self.search.entries[child].added);
        let first_look = data.looks.first().map(|look| {
            if look.is_in_variables { look.first } else { self.recording.statement(look.first).start }
        });
        let end = first_look.into_iter().chain(first_child).min().unwrap_or(usize::MAX);
        let is_loop = |moment: Moment| {
            self.recording[moment].action == Action::Line && self.code.begins_loop(self.line(moment))
        };
        self.search.moments_of(turn).take_while(|&moment| moment < end && !is_loop(moment)).collect()
    }

    /// Tells whether a `Get` or a `Put` is of the cell's own item in a table.
    pub(super) fn is_item_of(&self, place: Place) -> impl Fn(&Moment) -> bool {
        let cell_of_item = self.cell_of_item();
        move |&moment| cell_of_item(moment) == Some(place)
    }

    /// Tells which cell a `Get` or a `Put` is about.
    pub(super) fn cell_of_item(&self) -> impl Fn(Moment) -> Option<Place> {
        let keys = |run: Numbered, moment: Moment| match numbers(&run.recording[moment].keys)[..] {
            [(_, row), (_, col)] => Some(Place { row: row - run.counts_from, col: col - run.counts_from }),
            _ => None,
        };
        let mirrored = |place: Place| Place { row: place.col, col: place.row };
        // A few programs put the column first. That shows in how they read the neighbours.
        let (mut row_first, mut col_first) = (0, 0);
        for run in self.runs() {
            for read in run.recording.with_action(Action::Get, run.recording.all()).take(2000) {
                let Some((item, turn)) = keys(run, read).zip(run.search.turn_at(read)) else { continue };
                row_first += usize::from(run.search.place_of(turn).is_near(item, self.maze));
                col_first += usize::from(run.search.place_of(turn).is_near(mirrored(item), self.maze));
            }
        }
        move |moment| {
            keys(self.evidence.run, moment)
                .map(|item| if col_first > row_first { mirrored(item) } else { item })
        }
    }

    /// The line that added an entry. For recursion it is the line of the call.
    pub(super) fn adding(&self, entry: &Entry) -> Option<Moment> {
        let seen = self.search.first_seen(entry);
        match entry.added {
            Some(added) if self.search.is_recursive => self.caller_of(added),
            Some(added) => Some(added),
            // It was put in when the container was made.
            None => self.recording.making_of(&self.recording[seen].name, seen).map(|mut made| {
                // A container that is replaced at each level was first made before the search.
                let first_turn = self.search.turns.first().map_or(seen, |turn| turn.began);
                made = self
                    .recording
                    .making_of(&self.recording[made].name, first_turn)
                    .filter(|_| entry.parent.is_none())
                    .unwrap_or(made);
                made
            }),
        }
    }

    /// The line of the loop that had last begun a round, in the same call, by this moment.
    pub(super) fn loop_around(&self, moment: Moment) -> Option<usize> {
        let lines = self.recording.with_action(Action::Line, 0..moment + 1).rev();
        let own = lines.filter(|&before| self.recording[before].call == self.recording[moment].call);
        own.map(|before| self.line(before))
            .take(200)
            .find(|&line| line <= self.line(moment) && self.code.begins_loop(line))
    }

    /// The first time after this moment that its loop comes round again, which it also does to end in the usual way.
    pub(super) fn next_round(&self, moment: Moment) -> Option<Moment> {
        let header = self.loop_around(moment);
        let is_round = |&later: &Moment| {
            let is_header =
                header.map_or(self.line(later) <= self.line(moment), |header| self.line(later) == header);
            self.recording[later].call == self.recording[moment].call && is_header
        };
        self.recording.with_action(Action::Line, moment + 1..self.recording.events.len()).find(is_round)
    }

    /// Whether the search ended in this turn by a `break`.
    pub(super) fn is_broken_off_in(&self, turn: TurnId) -> bool {
        let breaks = |moment: Moment| {
            self.recording[moment].action == Action::Line
                && self.code.line(self.line(moment)).starts_with("break")
        };
        self.is_left_in(turn) && self.search.moments_of(turn).any(breaks)
    }

    /// Whether the search ended in this turn by a `break` or a `return`, and not by its loop's own test.
    pub(super) fn is_left_in(&self, turn: TurnId) -> bool {
        let is_last = turn.0 + 1 == self.search.turns.len();
        is_last && !self.search.is_recursive && self.next_round(self.search.turn(turn).began).is_none()
    }
}
