//! The search went where it must not: from the wrong start, by no legal move, into a wall, or over the edge.

use serde_json::Value;

use super::{Accusation, Case, Fault};
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::Entry;

impl Case<'_> {
    pub(super) fn wrong_start(&self) -> Option<Accusation> {
        let first = self.search.entries.first().filter(|first| !first.place.is_among(self.truth.sources))?;
        let added = self.adding(first)?;
        let fault = Fault::WrongStart { cell: first.place, start: *self.truth.sources.first()? };
        let behind = self.behind_statement(added);
        let guard = behind.first().and_then(|&assigned| self.guard(assigned));
        let moments = [added].into_iter().chain(behind.first().copied()).chain(guard).chain(behind);
        Some(Accusation::new(fault, self.search.first_seen(first), Some(first.place), self.lines(moments)))
    }

    /// Right programs may add anything, and drop it when they take it. So an entry counts only if it was used.
    pub(super) fn illegal_entry(&self) -> Option<Accusation> {
        self.search.entries.iter().find_map(|entry| {
            let parent = self.search.parent_of(entry);
            let is_no_move = parent.is_some_and(|from| {
                from.place != entry.place && from.place.move_to(entry.place, self.maze).is_none()
            });
            // A wrong move between open cells matters only if it joins two regions, which has a rule of its own.
            let is_no_move = is_no_move && !(self.maze.rules.regions && entry.place.is_open_in(self.maze));
            let is_inside = entry.place.cell_in(self.maze).is_some();
            let is_on_wall = is_inside && !entry.place.is_open_in(self.maze);
            let has_too_many_breaks =
                entry.broken > self.truth.breaks || parent.is_none() || entry.place.is_end_of(self.maze);
            if !(is_no_move && entry.added.is_some() || !is_inside || (is_on_wall && has_too_many_breaks))
                || !self.is_used(entry)
            {
                return None;
            }
            Some(match parent.filter(|_| is_no_move) {
                Some(parent) => self.not_a_move(parent, entry),
                None if is_inside => self.entered_wall(entry),
                None => self.went_outside(entry),
            })
        })
    }

    fn is_used(&self, entry: &Entry) -> bool {
        let goes_on = entry.taken.is_some_and(|turn| self.search.turn(turn).goes_on());
        let has_found_path =
            !self.says_no_path() && self.truth.shortest.is_none_or(|shortest| entry.depth < shortest);
        goes_on || (entry.place.is_among(self.truth.targets) && has_found_path && !self.is_dropped(entry))
    }

    /// Whether the entry was taken, and the search then went on to others.
    fn is_dropped(&self, entry: &Entry) -> bool {
        let is_before_last = entry.taken.is_some_and(|turn| turn.0 + 1 < self.search.turns.len());
        is_before_last && !self.search.is_recursive
    }

    pub(super) fn not_a_move(&self, parent: &Entry, entry: &Entry) -> Accusation {
        let fault = Fault::NotAMove { from: parent.place, cell: entry.place };
        let added = self.search.first_seen(entry);
        let look = entry
            .parent
            .and_then(|turn| self.search.turn(turn).looks.iter().rfind(|look| look.first <= added));
        let adding = self.adding(entry).map(|adding| self.line(adding));
        let computing = entry.parent.map(|turn| self.lines_that_make_moves(turn, false)).unwrap_or_default();
        let lines: Vec<usize> = match look {
            Some(look) if look.place != entry.place || !look.is_in_variables => {
                adding.into_iter().chain(computing).collect()
            }
            _ => computing.into_iter().chain(adding).collect(),
        };
        Accusation::new(fault, added, Some(entry.place), lines)
    }

    /// Every test that the entry passed, before it was added and after it was taken.
    fn tests_passed_by(&self, entry: &Entry) -> Vec<Moment> {
        let before = match entry.parent {
            Some(_) => self.attempt_that_added(entry),
            None => (self.recording.first..self.search.first_seen(entry)).rev().take(40).collect(),
        };
        let after = entry.taken.map(|turn| self.opening(turn)).unwrap_or_default();
        self.tests(before.into_iter().chain(after))
    }

    fn entered_wall(&self, entry: &Entry) -> Accusation {
        let wall = self.evidence.problem.wall_symbol().unwrap_or("0");
        let is_wall = |value: &Value| value.as_str() == Some(wall) || *value.to_string() == *wall;
        let mut tests = self.tests_passed_by(entry);
        if self.maze.rules.regions {
            // Just before a region begins, the scan has tested other cells.
            let cell_of_item = self.cell_of_item();
            let is_other_cell = |&read: &Moment| cell_of_item(read).is_some_and(|cell| cell != entry.place);
            tests.retain(|&test| !self.reads_of(test).iter().any(is_other_cell));
        }
        let reads = |test: Moment| self.reads_of(test).into_iter().map(|read| &self.recording[read].value);
        tests.sort_by_key(|&test| (!reads(test).any(is_wall), reads(test).next().is_none()));
        let test = tests.first().copied().filter(|&test| reads(test).next().is_some());
        let (cell, breaks) = (entry.place, self.truth.breaks);
        let (fault, moments): (_, Vec<Moment>) = if breaks > 0 && entry.parent.is_some() {
            // The count of broken walls is wrong, or its test is.
            let earlier = self.route_back(entry).skip(1).find(|earlier| !earlier.place.is_open_in(self.maze));
            let last_test = self.tests(self.attempt_that_added(entry)).last().copied();
            let adding = earlier.or(Some(entry)).and_then(|each| self.adding(each));
            let counting = adding.and_then(|adding| self.behind_statement(adding).first().copied());
            let counting_test = self
                .tests(self.attempt_that_added(entry))
                .into_iter()
                .filter(|&test| reads(test).next().is_none())
                .max();
            (
                Fault::TooManyBreaks { cell, breaks },
                [counting_test, adding, counting, last_test, test].into_iter().flatten().collect(),
            )
        } else {
            let behind = test.map(|test| self.behind_test(test)).unwrap_or_default();
            let moments = test
                .into_iter()
                .chain(behind.first().copied())
                .chain(behind.first().and_then(|&filled| self.size_behind_filling(filled, is_wall)))
                .chain(tests.iter().copied())
                .chain(self.adding(entry).and_then(|adding| self.guard(adding)))
                .chain(self.adding(entry));
            (Fault::EnteredWall { cell }, moments.collect())
        };
        let moment = self.search.first_seen(entry);
        Accusation::new(fault, moment, Some(cell), self.lines(moments))
            .decided_by(test.filter(|_| breaks == 0))
    }

    /// A table that was given floor where the maze has a wall may have been filled with rows for columns.
    fn size_behind_filling(&self, filled: Moment, is_wall: impl Fn(&Value) -> bool) -> Option<Moment> {
        let event = &self.recording[filled];
        let is_misread =
            event.action == Action::Put && self.search.turn_at(filled).is_none() && !is_wall(&event.value);
        let inner = *self.code.loops_around(event.line).first().filter(|_| is_misread)?;
        let is_row_count = |&assigned: &Moment| {
            self.maze.rows() != self.maze.cols()
                && self.recording[assigned].value == self.maze.rows()
                && self.line(assigned) < inner
        };
        self.assignments(&self.code.names(self.code.line(inner)), filled).into_iter().find(is_row_count)
    }

    fn went_outside(&self, entry: &Entry) -> Accusation {
        let moments = self.tests_of_bounds(&self.tests_passed_by(entry));
        let fault = Fault::WentOutside { cell: entry.place };
        let near = self.search.parent_of(entry).map(|parent| parent.place);
        let lines = self.lines(moments.into_iter().chain(self.adding(entry)));
        Accusation::new(fault, self.search.first_seen(entry), near, lines)
    }

    /// The tests that read no table, then where their limits came from, and then the other tests.
    pub(super) fn tests_of_bounds(&self, tests: &[Moment]) -> Vec<Moment> {
        let is_bound =
            |&test: &Moment| self.reads_of(test).is_empty() && self.recording[test].name.contains(['<', '>']);
        let (bounds, others): (Vec<Moment>, Vec<Moment>) = tests.iter().copied().partition(is_bound);
        let is_before_search = |&assigned: &Moment| self.search.turn_at(assigned).is_none();
        let mut limits: Vec<Moment> =
            bounds.iter().flat_map(|&test| self.behind_test(test)).filter(is_before_search).collect();
        let reads = others
            .iter()
            .flat_map(|&test| self.reads_of(test))
            .filter(|&read| self.recording[read].action == Action::Get);
        let tables: Vec<Moment> =
            reads.filter_map(|read| self.recording.making_of(&self.recording[read].name, read)).collect();
        if bounds.is_empty() {
            // A program with no test of bounds relies on a border around its table.
            limits = tables;
        }
        let first_other = others.first().copied().filter(|_| bounds.is_empty());
        bounds.into_iter().chain(first_other).chain(limits).chain(others).collect()
    }
}
