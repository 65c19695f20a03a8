//! Finds the number that a program itself keeps for each cell, such as its distance.

use std::collections::BTreeSet;

use super::code::Code;
use super::course::Course;
use super::recording::{Action, Moment, Recording};
use super::search::{Entry, Search};
use super::values::{Part, numbers};
use crate::problem::{Problem, Question};

/// A way of keeping numbers is judged by this many entries of each run.
const SAMPLE: usize = 40;
/// A table's item belongs to an entry only if it is among this many writes before or after the entry was added.
const NEARBY_WRITES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Keeper<'a> {
    /// The number is a part of each entry, or an argument of each call.
    Entry(Part),
    Table(&'a str),
    /// It is a variable, as the program has it when it has taken the entry.
    Variable(&'a str),
}

/// A program's number for an entry, and when the program gave it.
#[derive(Clone, Copy, Debug)]
pub(super) struct OwnNumber {
    pub(super) value: i64,
    pub(super) given: Moment,
}

/// One run, as far as it has been read.
#[derive(Clone, Copy)]
pub(super) struct Numbered<'a> {
    pub(super) recording: &'a Recording,
    pub(super) course: &'a Course,
    pub(super) search: &'a Search,
    pub(super) counts_from: i64,
}

impl<'a> Numbered<'a> {
    /// A part of an entry has no name of its own. It goes by the variable that gets its value whenever an entry is taken.
    pub(super) fn name_of(&self, keeper: Keeper<'a>) -> Option<&'a str> {
        let (Keeper::Table(name) | Keeper::Variable(name)) = keeper else {
            let receivers = |entry: &Entry| -> Option<Vec<&'a str>> {
                let (own, recording) = (self.number(keeper, entry)?, self.recording);
                let taking = self.search.turn(entry.taken?).began..self.end_of_taking(entry)?;
                let events = recording.with_action(Action::Set, taking).map(|set| &recording[set]);
                Some(events.filter(|event| event.value == own.value).map(|event| &*event.name).collect())
            };
            let each = self.search.entries.iter().take(SAMPLE).filter_map(receivers);
            let always = each
                .reduce(|names, others| names.into_iter().filter(|name| others.contains(name)).collect())?;
            return if let [only] = always[..] { Some(only) } else { None };
        };
        Some(name)
    }

    pub(super) fn number(&self, keeper: Keeper, entry: &Entry) -> Option<OwnNumber> {
        let (part, given) = match keeper {
            Keeper::Entry(part) => (part, self.search.first_seen(entry)),
            Keeper::Table(name) => (Part::WHOLE, self.write_for(name, entry)?),
            Keeper::Variable(name) => {
                (Part::WHOLE, self.recording.last_assignment(name, self.end_of_taking(entry)?)?)
            }
        };
        Some(OwnNumber { value: part.of(&self.recording[given].value)?, given })
    }

    /// The moment by which the entry has been taken apart, and no neighbour has yet been looked at.
    fn end_of_taking(&self, entry: &Entry) -> Option<Moment> {
        let turn = self.search.turn(entry.taken?);
        let first_child = turn.children.first().and_then(|&child| self.search.entries[child].added);
        let first_neighbour = turn.looks.first().map(|look| look.first).or(first_child);
        let first_test =
            self.search.moments_of(entry.taken?).find(|&each| self.recording[each].action == Action::Test);
        first_test.into_iter().chain(first_neighbour).min()
    }

    fn write_for(&self, table: &str, entry: &Entry) -> Option<Moment> {
        let writes = self.recording.writes(table);
        let coordinates = [entry.place.row, entry.place.col].map(|each| each + self.counts_from);
        let is_for_entry = |write: Moment| {
            let keys: Vec<i64> =
                numbers(&self.recording[write].keys).into_iter().map(|(_, key)| key).collect();
            keys.len() == 1
                || keys.windows(2).any(|pair| pair == coordinates || [pair[1], pair[0]] == coordinates)
        };
        let nearest = |moment: Moment, turn| {
            let index = writes.partition_point(|&write| write < moment);
            let nearby =
                writes[index.saturating_sub(NEARBY_WRITES)..].iter().take(2 * NEARBY_WRITES).copied();
            let is_exact = |write: Moment| {
                numbers(&self.recording[write].keys)
                    .windows(2)
                    .any(|pair| [pair[0].1, pair[1].1] == coordinates)
            };
            nearby
                .filter(|&write| self.search.turn_at(write) == turn && is_for_entry(write))
                .min_by_key(|&write| (!is_exact(write), write.abs_diff(moment)))
        };
        nearest(self.search.first_seen(entry), entry.parent)
            .or_else(|| nearest(self.search.turn(entry.taken?).began, entry.taken))
    }
}

/// The keeper whose numbers grow most like distances. `answer_lines` are where the program made its answers.
pub(super) fn find_keeper<'a>(
    runs: &[Numbered<'a>],
    answer_lines: &[usize],
    problem: &Problem,
    code: &Code,
) -> Option<Keeper<'a>> {
    if problem.question == Question::Regions {
        return None;
    }
    let behind_answer = names_behind(runs, answer_lines, code);
    let mut keepers = BTreeSet::new();
    for run in runs {
        if let Some(last) = run.search.entries.iter().take(SAMPLE).next_back() {
            let parts = numbers(&run.recording[run.search.first_seen(last)].value);
            keepers.extend(
                parts
                    .into_iter()
                    .filter(|&(part, _)| part != Part::WHOLE)
                    .map(|(part, _)| Keeper::Entry(part)),
            );
        }
        for name in run.recording.written_names().filter(|name| behind_answer.contains(*name)) {
            keepers.extend([Keeper::Table(name), Keeper::Variable(name)]);
        }
    }
    let scored = keepers.into_iter().filter_map(|keeper| Some((likeness(runs, keeper, problem)?, keeper)));
    scored.min_by_key(|&(likeness, keeper)| (std::cmp::Reverse(likeness), keeper)).map(|(_, keeper)| keeper)
}

/// How much the keeper's numbers are like distances. It is `None` if they are plainly something else.
fn likeness(runs: &[Numbered], keeper: Keeper, problem: &Problem) -> Option<usize> {
    let (mut growths, mut costs) = (Vec::new(), Vec::new());
    let (mut is_row, mut is_col) = (true, true);
    for run in runs {
        for entry in run.search.entries.iter().take(SAMPLE) {
            let Some(own) = run.number(keeper, entry) else { continue };
            is_row &= own.value == entry.place.row + run.counts_from;
            is_col &= own.value == entry.place.col + run.counts_from;
            let before = run.search.parent_of(entry).and_then(|parent| run.number(keeper, parent));
            growths.extend(before.map(|before| own.value - before.value));
            costs.extend(before.map(|_| run.course.cost_of(entry.place) as i64));
        }
    }
    let nearly_all = |is_wanted: fn(&i64) -> bool| {
        10 * growths.iter().filter(|each| is_wanted(each)).count() >= 9 * growths.len()
    };
    let is_variable = matches!(keeper, Keeper::Variable(_));
    if growths.is_empty() || is_row || is_col {
        None
    } else if problem.question == Question::FewestWalls {
        let right = std::iter::zip(&growths, &costs).filter(|(growth, cost)| growth == cost).count();
        let is_a_count = nearly_all(|growth| (0..=1).contains(growth)) && growths.contains(&1);
        (is_a_count && !is_variable).then(|| 100 * right / growths.len())
    } else if nearly_all(|&growth| growth == 1) {
        Some(100 + growths.len().min(8))
    } else if !problem.asks_for_length() {
        None
    } else if nearly_all(|&growth| growth > 0) {
        // From here on, it may be a distance with a fault.
        Some(if is_variable { 60 } else { 70 })
    } else if is_variable {
        // A count of levels stands still or jumps where the levels are cut wrongly.
        (growths.iter().all(|&growth| growth >= 0) && growths.contains(&1)).then_some(40)
    } else if growths.iter().all(|&growth| growth == growths[0]) {
        // A table whose numbers never change is more often one of marks.
        Some(if growths[0] == 0 && matches!(keeper, Keeper::Table(_)) { 30 } else { 50 })
    } else {
        // It grows rightly in some directions only. Where walls may be broken, their count would look the same.
        let has_breaks = runs.iter().flat_map(|run| &run.search.entries).any(|entry| entry.broken > 0);
        let is_often_right = 4 * growths.iter().filter(|&&growth| growth == 1).count() >= growths.len();
        (is_often_right && !has_breaks && growths.iter().all(|growth| growth.abs() <= 2)).then_some(55)
    }
}

/// The names whose values may flow into these lines.
pub(super) fn names_behind(runs: &[Numbered], answer_lines: &[usize], code: &Code) -> BTreeSet<String> {
    let mut changes: BTreeSet<(&str, usize)> = BTreeSet::new();
    for Numbered { recording, .. } in runs {
        for event in &recording.events {
            match event.action {
                Action::Set | Action::Outer | Action::Put | Action::Add => {
                    changes.insert((&event.name, event.line))
                }
                Action::Return => {
                    changes.insert((&recording[recording.calls[event.call].moments.start].name, event.line))
                }
                _ => false,
            };
        }
    }
    let (mut names, mut lines) = (BTreeSet::new(), answer_lines.to_vec());
    while let Some(line) = lines.pop() {
        for name in code.names_outside_keys(code.line(line)) {
            if !names.contains(&name) {
                lines.extend(changes.iter().filter(|change| change.0 == name).map(|change| change.1));
                names.insert(name);
            }
        }
    }
    names
}
