//! The search found every region, but the program counts, measures or sorts them wrongly.

use std::collections::{BTreeMap, BTreeSet};

use super::{Accusation, Case, Fault, answering};
use crate::check::judge::answer_without_route;
use crate::check::watching::distances::{Numbered, names_behind};
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::TurnId;
use crate::problem::Solved;
use crate::words::harmless;

impl Case<'_> {
    fn answer_for_sizes(&self, sizes: Vec<usize>) -> String {
        answer_without_route(self.evidence.problem, &Solved::Regions(sizes), 1, Some(self.code.language))
    }

    /// Whether the program answered as if the regions had these sizes.
    pub(super) fn is_answer_for(&self, sizes: Vec<usize>) -> bool {
        self.answer_for_sizes(sizes) == self.evidence.trial.answer_without_route
    }

    /// `first_turns` are those that first took each open cell.
    pub(super) fn wrong_counting(&self, first_turns: &[TurnId]) -> Option<Accusation> {
        let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
        first_turns.iter().for_each(|&turn| *sizes.entry(self.search.entry_of(turn).root).or_default() += 1);
        let runs: Vec<Numbered> = self.runs().collect();
        let answer_line = |run: &Numbered| {
            Some(run.recording[answering(run.recording, self.evidence.problem, self.code)?].line)
        };
        let names = names_behind(&runs, &runs.iter().filter_map(answer_line).collect::<Vec<_>>(), self.code);
        self.unsorted_sizes()
            .or_else(|| names.iter().find_map(|name| self.wrong_size(name, &sizes)))
            .or_else(|| self.wrong_total(&names, sizes.len()))
    }

    fn unsorted_sizes(&self) -> Option<Accusation> {
        let trial = self.evidence.trial;
        let numbers: Vec<usize> =
            trial.answer.lines().map(|line| line.parse().ok()).collect::<Option<_>>()?;
        let (&count, sizes) = numbers.split_first().filter(|_| self.evidence.problem.lists_sizes())?;
        if count != sizes.len() || self.answer_for_sizes(sizes.to_vec()) != trial.expected {
            return None;
        }
        let statement = *self.answer_statements().first()?;
        let lines = self.recording.with_action(Action::Line, self.recording.all());
        let sort = lines.rev().find(|&moment| self.code.sorts(self.line(moment)));
        let printing = self.code.loops_around(self.line(statement)).into_iter().take(1);
        let lines = self.lines(sort.into_iter().chain([statement])).chain(printing);
        Some(Accusation::new(Fault::SizesUnsorted, sort.unwrap_or(statement), None, lines))
    }

    /// The lines that add to a variable, during the searches or else between them.
    fn lines_that_add(&self, name: &str, is_in_search: bool) -> BTreeSet<usize> {
        let in_run = |run: Numbered| {
            let writes = run.recording.writes(name).iter().copied();
            let writes = writes.filter(|&write| run.search.turn_at(write).is_some() == is_in_search);
            writes.map(|write| run.recording[write].line).collect::<BTreeSet<_>>()
        };
        let lines = self.runs().flat_map(in_run);
        lines.filter(|&line| self.code.adds_to(line, name) && !self.code.begins_loop(line)).collect()
    }

    /// The last time before `now` that the variable was given a value of its own, and was not only added to.
    fn last_reset(&self, name: &str, now: Moment) -> Option<Moment> {
        let mut writes = self.recording.writes(name).iter().copied().filter(|&write| write <= now);
        writes
            .rfind(|&write| !self.code.adds_to(self.line(write), name) && !self.recording.is_parameter(write))
    }

    /// The variable grows during each search, and the values that it ends with give just the wrong answer.
    /// `sizes` are the true ones, by the entry that each search began with.
    fn wrong_size(&self, name: &str, sizes: &BTreeMap<usize, usize>) -> Option<Accusation> {
        let adding = self.lines_that_add(name, true);
        if adding.is_empty() || self.answer_for_sizes(vec![1]) == self.answer_for_sizes(vec![2]) {
            return None;
        }
        let mut ends: BTreeMap<usize, Moment> = BTreeMap::new();
        for moment in self.recording.all() {
            ends.extend(self.search.turn_at(moment).map(|turn| (self.search.entry_of(turn).root, moment)));
        }
        let writes = self.recording.writes(name);
        let counted = sizes.iter().map(|(&root, &due)| {
            let end = *ends.get(&root)?;
            let last = *writes[..writes.partition_point(|&write| write <= end)].last()?;
            Some((root, last, usize::try_from(self.recording[last].value.as_u64()?).ok()?, due))
        });
        let counted: Vec<_> = counted.collect::<Option<_>>()?;
        let &(root, last, own, due) = counted.iter().find(|&&(_, _, own, due)| own != due)?;
        let reset = self.last_reset(name, last).map(|reset| self.line(reset));
        let guard =
            self.guard(last).filter(|_| adding.contains(&self.line(last))).map(|test| self.line(test));
        // A count that is out by one, or too large after a right one, began from the wrong value.
        let began_wrongly = own.abs_diff(due) == 1 || (own > due && root != counted[0].0);
        let lines = reset.filter(|_| began_wrongly).into_iter().chain(adding).chain(reset).chain(guard);
        let cell = self.search.entries[root].place;
        let fault = Fault::WrongSize { cell, name: harmless(name), own, due };
        self.is_answer_for(counted.iter().map(|&(_, _, own, _)| own).collect())
            .then(|| Accusation::new(fault, last, Some(cell), lines))
    }

    /// `names` are those whose values may flow into the answer.
    fn wrong_total(&self, names: &BTreeSet<String>, count: usize) -> Option<Accusation> {
        let statements = self.answer_statements();
        let statement = *statements.first()?;
        let trial = self.evidence.trial;
        let is_count_wrong = self.answer_for_sizes(vec![1]) != self.answer_for_sizes(vec![1, 1])
            && trial.answer.lines().next() != trial.expected.lines().next();
        let mut counting = Vec::new();
        for name in names.iter().filter(|_| is_count_wrong) {
            let adding = self.lines_that_add(name, false);
            let last = self.recording.writes(name).last().copied().filter(|_| !adding.is_empty());
            let guard =
                last.filter(|&last| adding.contains(&self.line(last))).and_then(|last| self.guard(last));
            let reset = last.and_then(|last| self.last_reset(name, last));
            counting.extend(adding.into_iter().chain(self.lines(reset.into_iter().chain(guard))));
        }
        // A recursive function may count by what it returns.
        let returns = self.recording.with_action(Action::Return, self.recording.all());
        let gives_a_value = |&end: &Moment| {
            let text = self.code.line(self.line(end));
            let value =
                text.split_once("return").map_or("", |(_, value)| value.trim_matches([' ', ';', '}']));
            self.search.is_recursive && self.search.turn_at(end).is_some() && !value.is_empty()
        };
        let mut returning: Vec<usize> =
            self.lines(returns.filter(gives_a_value).collect::<Vec<_>>()).collect();
        returning.sort_by_key(|&line| !self.code.has_any(line, &["+"]));
        returning.dedup();
        let kept = self.behind_statement(self.recording.statement(statement).end - 1);
        let answer = self.lines(kept.first().copied().into_iter().chain(statements));
        let lines = counting
            .iter()
            .copied()
            .take(2)
            .chain(returning.first().copied().filter(|_| count > 0))
            .chain(answer);
        let lines = lines
            .chain(counting.iter().copied())
            .chain(returning.iter().copied())
            .chain(self.lines(kept.iter().copied()));
        Some(Accusation::new(Fault::SearchFoundRegions { count }, statement, None, lines))
    }
}
