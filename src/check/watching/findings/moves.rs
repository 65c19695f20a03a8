//! A neighbour was never looked at, or the wrong one was: the fault is in how the program makes its moves.

use std::collections::BTreeSet;

use super::{Accusation, Case, Fault};
use crate::check::watching::place::Place;
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::TurnId;
use crate::check::watching::values::numbers;

impl Case<'_> {
    pub(super) fn never_tried(&self, turn: TurnId, neighbour: Place) -> Accusation {
        let from = self.search.place_of(turn);
        let data = self.search.turn(turn);
        let last_look = data.looks.last().copied();
        let attempt = last_look.map(|look| self.attempt(turn, look)).unwrap_or_default();
        let leaves = |&last: &Moment| {
            let is_own = self.recording[last].call == self.recording[data.began].call;
            let header = last_look.and_then(|look| self.loop_around(look.first));
            let next = self
                .search
                .moments_of(turn)
                .find(|&next| next > last && self.recording[next].action == Action::Line);
            is_own
                && self.code.has_any(self.line(last), &["break", "return"])
                && (header.is_none() || next.map(|next| self.line(next)) != header)
        };
        let has_tried_all = data.looks.len() >= self.maze.rules.moves().len();
        if let Some(left) = attempt
            .iter()
            .copied()
            .rfind(|&moment| self.recording[moment].action == Action::Line)
            .filter(|last| !has_tried_all && leaves(last))
        {
            let fault = Fault::LeftLoop { from, cell: neighbour };
            return Accusation::new(
                fault,
                left,
                Some(neighbour),
                self.lines([left].into_iter().chain(self.guard(left))),
            );
        }
        let moment = attempt.last().copied().unwrap_or(data.began);
        let lines: Vec<usize> = match self.refusals_without_look(turn, neighbour) {
            tests if tests.is_empty() => self
                .lines(self.skipping_of_moves(turn))
                .chain(self.lines_that_make_moves(turn, !has_tried_all))
                .collect(),
            tests => self.lines(tests).collect(),
        };
        Accusation::new(Fault::NeverTried { from, cell: neighbour }, moment, Some(neighbour), lines)
    }

    /// A test that skips moves before their neighbours are worked out. It may rightly skip one: the move that stays put.
    fn skipping_of_moves(&self, turn: TurnId) -> Option<Moment> {
        let looks = &self.search.turn(turn).looks;
        let attempts =
            looks.iter().filter(|look| look.is_in_variables).flat_map(|&look| self.attempt(turn, look));
        let about_neighbours: BTreeSet<Moment> = attempts.collect();
        let mut skips =
            self.tests(self.search.moments_of(turn).filter(|moment| !about_neighbours.contains(moment)));
        skips.retain(|&test| {
            let line = self.line(test);
            self.recording[test].value == true
                && (line..=line + 1).any(|each| self.code.has_any(each, &["continue"]))
        });
        skips.dedup_by_key(|test| self.recording.statement(*test));
        skips.get(1).copied().filter(|_| !about_neighbours.is_empty() && skips.len() > 2)
    }

    /// For a program with one `if` for each direction: those that ended before they came to a neighbour.
    fn refusals_without_look(&self, turn: TurnId, neighbour: Place) -> Vec<Moment> {
        let looks = &self.search.turn(turn).looks;
        let runs = self.runs();
        let has_loop = self
            .search
            .moments_of(turn)
            .nth(self.opening(turn).len())
            .is_some_and(|next| self.is_in_loop_over_moves(turn, next));
        if has_loop
            || runs.clone().any(|run| {
                run.search.turns.iter().flat_map(|turn| &turn.looks).any(|look| look.is_in_variables)
            })
        {
            return Vec::new();
        }
        // The lines that have looked in this direction, and those that have looked in any other.
        let (way, mut own_lines, mut other_lines) =
            (self.search.place_of(turn).move_to(neighbour, self.maze), BTreeSet::new(), BTreeSet::new());
        for run in runs {
            for each in &run.search.turns {
                let looked_at = each.looks.iter().map(|look| (look.place, look.first));
                // A program that tests a neighbour only when it takes it is seen by what it adds.
                let children = each.children.iter().map(|&child| &run.search.entries[child]);
                let added = children
                    .filter(|_| each.looks.is_empty())
                    .filter_map(|child| Some((child.place, child.added?)));
                for (place, moment) in looked_at.chain(added.filter(|_| !run.search.is_recursive)) {
                    let is_own = run.search.entries[each.entry].place.move_to(place, self.maze) == way;
                    if is_own { &mut own_lines } else { &mut other_lines }.insert(run.recording[moment].line);
                }
            }
        }
        if own_lines.len() + other_lines.len() < 2 || !own_lines.is_disjoint(&other_lines) {
            return Vec::new();
        }
        let has_look =
            |test: Moment| looks.iter().any(|look| self.recording.statement(test).contains(&look.first));
        let first_line = own_lines.iter().chain(&other_lines).min().copied().unwrap_or(0);
        let mut tests = self.tests(self.search.moments_of(turn));
        tests.retain(|&test| {
            self.line(test) + 2 >= first_line
                && self.recording[test].call == self.recording[self.search.turn(turn).began].call
        });
        tests.sort_by_key(|&test| {
            (!own_lines.contains(&self.line(test)), other_lines.contains(&self.line(test)), has_look(test))
        });
        tests
    }

    /// The lines that list the moves, loop over them and work out the neighbour, with the likeliest fault first.
    pub(super) fn lines_that_make_moves(&self, turn: TurnId, are_moves_too_few: bool) -> Vec<usize> {
        let data = self.search.turn(turn);
        let opening = self.opening(turn);
        let after_opening = self.search.moments_of(turn).skip(opening.len());
        let call = self.recording[data.began].call;
        let is_loop = |&moment: &Moment| {
            self.recording[moment].action == Action::Line
                && self.code.begins_loop(self.line(moment))
                && (self.search.is_recursive
                    || self.recording[moment].call != call
                    || self.line(moment) > self.line(data.began))
        };
        let mut loops: Vec<Moment> = after_opening.clone().filter(is_loop).collect();
        loops.dedup_by_key(|moment| self.line(*moment));
        let computing: Vec<Moment> = if self.search.is_recursive && loops.is_empty() {
            // Each direction has a call of its own. Those that make the same move, or none, come first.
            let children: Vec<_> = data.children.iter().map(|&child| &self.search.entries[child]).collect();
            let is_sound = |place: Place| {
                self.search.place_of(turn).move_to(place, self.maze).is_some()
                    && children.iter().filter(|child| child.place == place).count() == 1
            };
            let mut children = children.clone();
            children.sort_by_key(|child| is_sound(child.place));
            children.iter().filter_map(|child| self.adding(child)).collect()
        } else if let Some(calls) = self.calls_for_neighbours(turn).filter(|_| loops.is_empty()) {
            calls
        } else {
            // The first round of the loop, up to its first test.
            let first_round =
                after_opening.skip_while(|&moment| loops.first().is_some_and(|&first| moment < first));
            let until_test = first_round.take_while(|&moment| self.tests([moment]).is_empty()).take(60);
            let is_work = |&moment: &Moment| {
                matches!(self.recording[moment].action, Action::Set | Action::Add)
                    && !self.recording.is_parameter(moment)
            };
            let mut work: Vec<Moment> = until_test.filter(is_work).collect();
            work.extend(data.looks.first().and_then(|look| {
                if self.recording[look.first].action == Action::Call {
                    self.caller_of(look.first)
                } else {
                    Some(look.first)
                }
            }));
            work.sort_by_key(|&moment| self.code.begins_loop(self.line(moment)));
            work
        };
        let names: Vec<String> = computing
            .iter()
            .chain(&loops)
            .flat_map(|&moment| self.code.names(self.code.line(self.line(moment))))
            .collect();
        let mut lists: Vec<Moment> = names
            .iter()
            .filter_map(|name| self.recording.making_of(name, data.began))
            .filter(|&made| self.is_list_of_moves(made))
            .collect();
        lists.sort_unstable();
        lists.dedup();
        let moments = match (self.are_moves_right(&lists), are_moves_too_few) {
            (false, _) => [lists, computing, loops].concat(),
            (true, true) => [loops, computing, lists].concat(),
            (true, false) => [computing, loops, lists].concat(),
        };
        let written_out = self.search.moments_of(turn).filter(|&moment| {
            self.recording[moment].action == Action::Line && self.code.lists_moves(self.line(moment))
        });
        self.lines(written_out.take(1).chain(moments)).collect()
    }

    /// Where a helper is called once for each neighbour, the places that call it. One that repeats another comes first.
    fn calls_for_neighbours(&self, turn: TurnId) -> Option<Vec<Moment>> {
        let first = &self.recording[self.search.turn(turn).looks.first()?.first];
        let is_call = |&moment: &Moment| {
            self.recording[moment].action == Action::Call && self.recording[moment].name == first.name
        };
        let calls: Vec<Moment> = self.search.moments_of(turn).filter(is_call).take(16).collect();
        let mut sorted = calls.clone();
        sorted.sort_by_key(|&call| {
            !calls
                .iter()
                .any(|&other| other < call && self.recording[other].value == self.recording[call].value)
        });
        (calls.len() > 1).then(|| sorted.into_iter().filter_map(|call| self.caller_of(call)).collect())
    }

    fn is_list_of_moves(&self, made: Moment) -> bool {
        let (value, line) = (&self.recording[made].value, self.line(made));
        let numbers = numbers(value);
        let is_written_out =
            self.code.line(line).contains("-1") || self.code.line(line).matches(',').count() >= 2;
        value.is_array()
            && numbers.len() >= 3
            && numbers.iter().all(|(_, number)| number.abs() <= 2)
            && is_written_out
            && self
                .search
                .turns
                .first()
                .is_none_or(|turn| self.recording[turn.began].name != self.recording[made].name)
    }

    /// Whether the lists hold exactly the maze's moves: as pairs, as rows and columns, or as one list such as `0 1 0 -1 0`.
    fn are_moves_right(&self, lists: &[Moment]) -> bool {
        let lists: Vec<Vec<i64>> = lists
            .iter()
            .map(|&made| numbers(&self.recording[made].value).into_iter().map(|(_, number)| number).collect())
            .collect();
        let right: BTreeSet<(i64, i64)> =
            self.maze.rules.moves().iter().map(|way| (way.down.into(), way.right.into())).collect();
        let is_right = |moves: Vec<(i64, i64)>| {
            moves.into_iter().filter(|&way| way != (0, 0)).collect::<BTreeSet<_>>() == right
        };
        match &lists[..] {
            [] => true,
            [only] => [
                only.windows(2).map(|pair| (pair[0], pair[1])).collect(),
                only.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect(),
            ]
            .into_iter()
            .any(is_right),
            [rows, cols, ..] => {
                is_right(std::iter::zip(rows.iter().copied(), cols.iter().copied()).collect())
            }
        }
    }
}
