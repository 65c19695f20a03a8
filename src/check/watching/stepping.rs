//! Moves through a watched run by steps and by lines, and tells the values at each moment.

use serde_json::Value;

use super::place::Place;
use super::recording::{Action, Moment};
use super::values::shown;
use super::watched::{Variable, Watched};
use crate::maze::Cell;
use crate::words::harmless;

const MOST_VALUES: usize = 12;
const MOST_LETTERS_IN_VALUE: usize = 48;
/// The lines of a step are asked for in every frame, so only this many of its events are looked at.
const MOST_EVENTS_IN_STEP: usize = 5000;

/// What one step did.
pub(crate) struct Step {
    pub(crate) cell: Place,
    pub(crate) line: usize,
    pub(crate) added: Vec<Place>,
}

impl Watched {
    pub(crate) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Steps count from 1.
    pub(crate) fn step(&self, step: usize) -> Option<Step> {
        let turn = *self.steps.get(step.checked_sub(1)?)?;
        let data = self.search.turn(turn);
        let added = data.children.iter().map(|&child| self.search.entries[child].place).collect();
        Some(Step { cell: self.search.place_of(turn), line: self.recording[data.began].line, added })
    }

    /// The number of steps that had begun by this moment.
    pub(crate) fn step_at(&self, moment: Moment) -> usize {
        self.step_beginnings.partition_point(|&began| began <= moment)
    }

    /// When a step has just taken its cell. Step 0 is the program's first line, and a step past the last is its end.
    fn moment_of(&self, step: usize) -> Moment {
        let end = self.recording.events.len().saturating_sub(1);
        step.checked_sub(1)
            .map_or(self.recording.first, |index| self.step_beginnings.get(index).copied().unwrap_or(end))
    }

    /// The moment to show on coming to a step: where it goes wrong, or else where it takes its cell.
    pub(crate) fn moment_to_show(&self, step: usize) -> Moment {
        let finding = self.finding.as_ref().filter(|finding| finding.step == step);
        finding.map_or_else(|| self.moment_of(step), |finding| finding.moment)
    }

    /// The lines that have run from the beginning of the step until this moment.
    pub(crate) fn lines_run_until(&self, moment: Moment) -> Vec<usize> {
        let since = self.moment_of(self.step_at(moment)).max(moment.saturating_sub(MOST_EVENTS_IN_STEP));
        let events = self.recording.events.get(since..=moment).unwrap_or_default();
        let mut lines: Vec<usize> = events.iter().map(|event| event.line).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The line that is running, unless nothing was recorded.
    pub(crate) fn line_at(&self, moment: Moment) -> Option<usize> {
        self.recording.events.get(moment).map(|event| event.line)
    }

    pub(crate) fn text_of_line(&self, line: usize) -> &str {
        self.code.line(line)
    }

    fn begins_line(&self, moment: Moment) -> bool {
        matches!(self.recording[moment].action, Action::Line | Action::Call)
    }

    /// The last moment of the line that is running. A line is shown as it stands when it has done its work.
    fn end_of_line(&self, moment: Moment) -> Moment {
        let after = moment + 1..self.recording.events.len();
        let is_other_line = |&later: &Moment| {
            self.begins_line(later) || self.recording[later].call != self.recording[moment].call
        };
        after.clone().find(is_other_line).unwrap_or(after.end.max(1)) - 1
    }

    pub(crate) fn next_line(&self, moment: Moment) -> Option<Moment> {
        ((moment + 1).max(self.recording.first)..self.recording.events.len())
            .find(|&later| self.begins_line(later))
            .map(|line| self.end_of_line(line))
    }

    pub(crate) fn previous_line(&self, moment: Moment) -> Option<Moment> {
        let mut beginnings = (self.recording.first..self.recording.events.len().min(moment + 1))
            .rev()
            .filter(|&earlier| self.begins_line(earlier));
        beginnings.nth(1).map(|line| self.end_of_line(line))
    }

    /// The variables that the line names, and those that have been assigned in this step.
    pub(crate) fn values_at(&self, moment: Moment) -> Vec<Variable> {
        let Some(event) = self.recording.events.get(moment) else { return Vec::new() };
        let now = self.end_of_line(moment) + 1;
        let since = self.moment_of(self.step_at(moment)).max(now.saturating_sub(400));
        let assigned = self
            .recording
            .with_action(Action::Set, since..now)
            .filter(|&set| self.recording[set].call == event.call);
        let mut names: Vec<String> = Vec::new();
        for name in assigned
            .map(|set| self.recording[set].name.clone())
            .chain(self.code.names(self.code.line(event.line)))
        {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let mut values = self.variables(names, now);
        let line = (0..now).rev().take_while(|&before| !self.begins_line(before)).take(100);
        for item in line.collect::<Vec<_>>().into_iter().rev().filter_map(|read| self.item_read(read)) {
            values.retain(|earlier| earlier.name != item.name);
            values.push(item);
        }
        values.split_off(values.len().saturating_sub(MOST_VALUES))
    }

    /// A list is left out unless it was assigned in this step, because it may have changed since.
    pub(super) fn variables(&self, names: Vec<String>, now: Moment) -> Vec<Variable> {
        let variable = |name: String| {
            let assigned = self.recording.last_assignment(&name, now)?;
            let value = &self.recording[assigned].value;
            let is_fresh =
                self.step_at(assigned) == self.step_at(now.saturating_sub(1)) && self.step_at(assigned) > 0;
            let value = shown(value).filter(|text| {
                text.len() <= MOST_LETTERS_IN_VALUE && (is_fresh || !(value.is_array() || value.is_object()))
            })?;
            Some(Variable { name: harmless(&name), value })
        };
        names.into_iter().filter_map(variable).collect()
    }

    /// Such as `dist[2][0]` and its value.
    pub(super) fn item_read(&self, moment: Moment) -> Option<Variable> {
        let event = Some(&self.recording[moment])
            .filter(|event| matches!(event.action, Action::Get | Action::Put))?;
        // A key that is a tuple has its brackets already.
        let in_brackets =
            |key: &Value| shown(key).map(|text| if key.is_array() { text } else { format!("[{text}]") });
        let keys: Option<String> = event.keys.as_array()?.iter().map(in_brackets).collect();
        let value = shown(&event.value).filter(|text| text.len() <= MOST_LETTERS_IN_VALUE)?;
        Some(Variable { name: harmless(&event.name) + &keys.filter(|keys| !keys.is_empty())?, value })
    }

    /// The moment at which the cell was first taken or, if it never was, first turned away.
    pub(crate) fn moment_for(&self, cell: Cell) -> Option<Moment> {
        let taken = self.steps.iter().find(|&&turn| self.search.place_of(turn) == cell.into());
        let looks = self.search.turns.iter().flat_map(|turn| &turn.looks);
        let refused = || {
            let look = looks.clone().find(|look| look.place == cell.into())?;
            let next = looks.clone().map(|other| other.first).filter(|&first| first > look.first).min();
            let about_it = look.first..next.unwrap_or(self.recording.events.len());
            let before_next_round = about_it.take_while(|&moment| {
                moment <= look.last || !self.code.begins_loop(self.recording[moment].line)
            });
            Some(
                before_next_round
                    .filter(|&moment| self.recording[moment].action == Action::Test)
                    .last()
                    .unwrap_or(look.last),
            )
        };
        let accused =
            self.finding.as_ref().filter(|finding| finding.cell == Some(cell)).map(|finding| finding.moment);
        taken.map(|&turn| self.search.turn(turn).began).or(accused).or_else(refused)
    }
}
