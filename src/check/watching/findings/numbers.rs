//! The search came to the right cells, but a number that the program keeps for one of them is wrong.

use std::collections::HashSet;

use super::{Accusation, Case, Fault};
use crate::check::watching::distances::Keeper;
use crate::check::watching::place::Place;
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::Entry;
use crate::words::quoted;

impl Case<'_> {
    /// Whether a search that has no goal came to every cell that it can, each by a shortest way.
    pub(super) fn has_reached_all(&self) -> bool {
        let right = self.search.entries.iter().filter(|entry| self.truth.needs_entry(entry, true));
        let reached: HashSet<Place> = right.map(|entry| entry.place).collect();
        self.maze.size().cells().all(|cell| !self.truth.reaches(cell) || reached.contains(&cell.into()))
    }

    fn is_in_answer(&self, number: i64) -> bool {
        self.evidence.trial.answer.split_whitespace().any(|word| word.parse() == Ok(number))
    }

    /// The program's count of walls grows where it should not, or does not grow where it should.
    pub(super) fn wrong_count_of_walls(&self) -> Option<Accusation> {
        let mut at_goal = self.arrivals().filter_map(|arrival| self.own_number(arrival));
        if !self.course.counts_walls() || !at_goal.any(|own| self.is_in_answer(own.value)) {
            return None;
        }
        let growths = self.search.entries.iter().filter_map(|entry| {
            let from = self.search.parent_of(entry)?;
            Some((from, entry, self.own_number(from)?.value, self.own_number(entry)?))
        });
        let growths: Vec<_> = growths.collect();
        let cost = |entry: &Entry| self.course.cost_of(entry.place) as i64;
        // It is as right to count a wall on leaving it.
        if growths.iter().all(|&(from, _, before, own)| own.value == before + cost(from)) {
            return None;
        }
        // A table may have had its number lowered since the earlier cell was added, unless that had the least already.
        let is_carried = matches!(self.evidence.keeper, Some(Keeper::Entry(_)));
        let &(_, entry, before, own) = growths.iter().find(|&&(from, entry, before, own)| {
            let due = before + cost(entry);
            own.value > due || (own.value < due && (is_carried || self.truth.needs_entry(from, true)))
        })?;
        let given = if self.recording[own.given].action == Action::Call {
            self.caller_of(own.given)?
        } else {
            own.given
        };
        let (own, due) = (own.value as isize, (before + cost(entry)) as isize);
        let is_in_turn = |&moment: &Moment| self.search.turn_at(moment) == entry.parent;
        let fed = self.behind_statement(given).into_iter().filter(is_in_turn);
        let last_test = self.tests(self.attempt_that_added(entry)).last().copied();
        let moments = [given].into_iter().chain(last_test).chain(fed);
        let fault = Fault::WrongWallCount { cell: entry.place, own, due };
        Some(Accusation::new(fault, given, Some(entry.place), self.lines(moments)))
    }

    /// The program counts levels with a loop such as `for (k = 0; k < q.size(); k++)`, whose end moves while it runs.
    pub(super) fn wrong_level(&self) -> Option<Accusation> {
        let take = &self.recording[self.recording.with_action(Action::Take, self.recording.all()).next()?];
        let [level_loop, _, ..] = self.code.loops_around(take.line)[..] else { return None };
        if !self.is_length_asked || matches!(self.evidence.keeper, Some(Keeper::Entry(_) | Keeper::Table(_)))
        {
            return None;
        }
        let compares_count_with_size = |&test: &Moment| {
            let event = &self.recording[test];
            let names = self.code.names(&event.name);
            event.line == level_loop
                && names.contains(&take.name)
                && names.iter().any(|name| self.code.adds_to(level_loop, name))
        };
        self.search.turns.windows(2).find_map(|turns| {
            let [before, entry] = [0, 1].map(|index| &self.search.entries[turns[index].entry]);
            let tests = self.recording.with_action(Action::Test, turns[0].began..turns[1].began);
            let test = tests.into_iter().find(compares_count_with_size)?;
            let is_early = self.recording[test].value == false;
            let fault = Fault::WrongLevel { cell: entry.place, name: take.name.clone(), is_early };
            (is_early == (entry.depth == before.depth))
                .then(|| Accusation::new(fault, test, Some(entry.place), [level_loop]).decided_by(Some(test)))
        })
    }

    /// A cell that the answer is read from had the right number, and was then given another.
    pub(super) fn overwritten_number(&self) -> Option<Accusation> {
        let Some(Keeper::Table(table)) = self.evidence.keeper else { return None };
        let wrong = self.evidence.trial.wrong_distances().unwrap_or_default();
        let is_answer = |place: Place, number: i64| {
            wrong.iter().any(|&(cell, given, _)| place == cell.into() && given.parse() == Ok(number))
                || (place.is_among(self.truth.targets) && self.is_in_answer(number))
        };
        let entries = &self.search.entries;
        let (entry, own, before) = entries.iter().enumerate().find_map(|(index, entry)| {
            let own = self.own_number(entry).filter(|own| is_answer(entry.place, own.value))?;
            let is_right_copy = |copy: &&Entry| {
                copy.place == entry.place && copy.depth < entry.depth && self.truth.needs_entry(copy, true)
            };
            let before = self.own_number(entries[..index].iter().find(is_right_copy)?)?;
            (before.value < own.value && before.given < own.given).then_some((entry, own, before))
        })?;
        let reads_table =
            |&test: &Moment| self.reads_of(test).iter().any(|&read| self.recording[read].name == table);
        let test = self.tests(self.attempt_that_added(entry)).into_iter().rfind(reads_table);
        let moments = test.into_iter().chain([own.given, before.given]);
        let fault =
            Fault::Overwritten { cell: entry.place, own: own.value as isize, before: before.value as isize };
        Some(Accusation::new(fault, own.given, Some(entry.place), self.lines(moments)).decided_by(test))
    }

    /// The answer is a table of distances, and it has a wrong item though the search is right.
    pub(super) fn wrong_item_of_table(&self) -> Option<Accusation> {
        let wrong = self.evidence.trial.wrong_distances().filter(|_| self.has_reached_all())?;
        let &(cell, given, due) = wrong.first()?;
        let (place, due) = (Place::from(cell), due as isize);
        let statements = self.answer_statements();
        let is_its_item = self.is_item_of(place);
        let after_search = self.end_of_search().min(self.recording.events.len())..self.recording.events.len();
        let is_given = |read: &Moment| {
            is_its_item(read)
                && self.recording[*read].value.as_i64().is_some_and(|own| given.parse() == Ok(own))
        };
        let read = self.recording.with_action(Action::Get, after_search.clone()).rfind(is_given);
        let table = match self.evidence.keeper {
            Some(Keeper::Table(name)) => Some(name),
            _ => read.map(|read| &*self.recording[read].name),
        };
        let written = table.and_then(|name| self.recording.writes(name).iter().copied().rfind(&is_its_item));
        let own = written
            .and_then(|write| self.recording[write].value.as_i64())
            .filter(|&own| given.parse() == Ok(own));
        if self.truth.reaches(cell) {
            let (write, own) = written.zip(own)?;
            let fault = Fault::WrongDistance { cell: place, own: own as isize, due };
            let moments = [write].into_iter().chain(self.guard(write)).chain(statements);
            return Some(Accusation::new(fault, write, Some(place), self.lines(moments)));
        }
        let statement = *statements.first()?;
        let made = table.and_then(|name| self.recording.making_of(name, statement));
        let source = written.filter(|_| own.is_some());
        // The last test of this cell is the one that should have given it its own value.
        let test =
            self.tests(after_search).into_iter().rfind(|&test| self.reads_of(test).iter().any(&is_its_item));
        let moments = source.into_iter().chain(test).chain(read).chain(made).chain(statements);
        let is_wall = !self.maze.is_open(cell);
        let fault = Fault::WrongForCell { cell: place, is_wall, given: quoted(given), due };
        Some(Accusation::new(fault, statement, Some(place), self.lines(moments)))
    }

    /// When the loop that takes entries last came round.
    fn end_of_search(&self) -> Moment {
        let round = self.search.turns.last().and_then(|last| self.next_round(last.began));
        round.filter(|_| !self.search.is_recursive).unwrap_or(usize::MAX)
    }
}
