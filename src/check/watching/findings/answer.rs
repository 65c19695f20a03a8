//! The search came to the right cells, and still the answer is wrong.

use super::{Accusation, Case, Fault};
use crate::check::judge::answer_without_route;
use crate::check::watching::code::Code;
use crate::check::watching::distances::Keeper;
use crate::check::watching::recording::{Action, Moment, Recording};
use crate::check::watching::search::{Entry, TurnId};
use crate::problem::{Problem, Question, Solved};

/// The last moment of the statement that returned or printed the answer.
pub(in crate::check::watching) fn answering(
    recording: &Recording,
    problem: &Problem,
    code: &Code,
) -> Option<Moment> {
    if problem.is_function() {
        return recording.with_action(Action::Return, recording.all()).next_back();
    }
    let lines = recording.with_action(Action::Line, recording.all()).rev();
    let printing = lines
        .clone()
        .take(2000)
        .find(|&moment| code.prints(recording[moment].line))
        .or(lines.clone().next())?;
    // A function that is written on the printing line, such as one given to `map`, only works for that line.
    let is_same_line = |&earlier: &Moment| recording[earlier].line == recording[printing].line;
    let on_that_line = lines.skip_while(|&later| later > printing).take_while(is_same_line);
    let printing = on_that_line.min_by_key(|&moment| recording[moment].call).unwrap_or(printing);
    let call = recording[printing].call;
    let statement = recording.statement(printing);
    // The event after the last one of a callee is the caller's, if there is one.
    Some(
        statement
            .clone()
            .rfind(|&moment| recording[moment].call == call && recording[moment].action != Action::Return)
            .map_or(printing, |last| last.max(printing)),
    )
}

impl Case<'_> {
    pub(super) fn answer_for(&self, moves: usize) -> String {
        answer_without_route(
            self.evidence.problem,
            &Solved::Count(moves as isize),
            1,
            Some(self.code.language),
        )
    }

    pub(super) fn says_no_path(&self) -> bool {
        let no_path =
            answer_without_route(self.evidence.problem, &Solved::NoPath, 1, Some(self.code.language));
        self.evidence.trial.answer_without_route == no_path
    }

    /// The statement that made the answer. Where the printed answer is only what a function returned, that comes first.
    pub(super) fn answer_statements(&self) -> Vec<Moment> {
        let Some(mut statement) = answering(self.recording, self.evidence.problem, self.code) else {
            return Vec::new();
        };
        let mut statements = vec![statement];
        for _ in 0..4 {
            let range = self.recording.statement(statement);
            let call = self.recording[statement].call;
            let is_of_callee = |&end: &Moment| {
                self.recording[end].call != call
                    && self.recording.calls[self.recording[end].call].caller == call
            };
            let returned = self.recording.with_action(Action::Return, range.clone()).rfind(is_of_callee);
            let gives_a_value = |&end: &Moment| self.code.has_any(self.line(end), &["return"]);
            let is_result = |&assigned: &Moment| {
                self.recording[assigned].call == call
                    && self.recording.statement(assigned).any(|each| {
                        self.recording[each].action == Action::Return
                            && is_of_callee(&each)
                            && gives_a_value(&each)
                    })
            };
            let stored = || {
                self.assignments(
                    &self.code.names_outside_keys(self.code.line(self.line(statement))),
                    range.start,
                )
                .into_iter()
                .find(is_result)
            };

            let Some(inner) = returned.filter(gives_a_value).or_else(stored) else { break };
            statement = inner;
            statements.push(inner);
        }
        statements.reverse();
        statements.dedup_by_key(|moment| self.line(*moment));
        // A line that only passes the answer on has little room for a fault.
        let has_logic =
            |moment: Moment| self.code.has_any(self.line(moment), &["+", "-", "?", "if", "==", "!"]);
        let (first, others) = statements.split_at(1);
        first.iter().chain(others.iter().filter(|&&moment| has_logic(moment))).copied().collect()
    }

    pub(super) fn no_search(&self) -> Option<Accusation> {
        let statement = *self.answer_statements().first()?;
        let guard = self.guard(statement);
        let is_skipped = |&moment: &Moment| self.code.has_any(self.line(moment), &["while"]);
        let empty_loop = self.recording.with_action(Action::Line, self.recording.all()).rfind(is_skipped);
        // A search that had nothing to begin with may have been given nothing by the lines above it.
        let other_start = self
            .evidence
            .other_run
            .and_then(|run| run.search.entries.first()?.added.map(|added| run.recording[added].line));
        let lines: Vec<usize> = match (guard, empty_loop) {
            (Some(guard), _) => {
                self.lines([guard, statement].into_iter().chain(self.behind_test(guard))).collect()
            }
            (None, Some(empty_loop)) => {
                let last_test = self.tests(0..empty_loop).last().copied();
                self.lines([empty_loop].into_iter().chain(last_test)).chain(other_start).collect()
            }
            (None, None) => return None,
        };
        Some(Accusation::new(Fault::NoSearch, guard.unwrap_or(statement), None, lines).decided_by(guard))
    }

    /// The search did not stop at the goal, or stopped at another cell.
    pub(super) fn wrong_end(&self) -> Option<Accusation> {
        let last_turn = TurnId(self.search.turns.len().checked_sub(1)?);
        let last = self.search.turn(last_turn);
        let is_at_target = self.search.place_of(last_turn).is_among(self.truth.targets)
            || last.looks.last().is_some_and(|look| look.place.is_among(self.truth.targets));
        let has_left_early = self.is_left_in(last_turn);
        if has_left_early && !is_at_target && !self.truth.targets.is_empty() {
            return self.stopped_early(last_turn, None);
        }
        let arrival = self.arrivals().next().filter(|_| self.says_no_path() && !has_left_early)?;
        let opening = arrival.taken.map(|turn| self.opening(turn)).unwrap_or_default();
        let mut tests = self.tests(self.whole_attempt_for(arrival).into_iter().chain(opening));
        tests.retain(|&test| self.is_goal_test(test));
        let test = *tests.last()?;
        let behind = [self.deciding(test)]
            .into_iter()
            .filter(|&inner| inner != test)
            .chain(self.behind_test(test))
            .collect::<Vec<_>>();
        let has_noticed = self.recording[test].value == true
            && self.recording.events.get(test + 1).is_some_and(|next| next.action == Action::Line);
        let after = has_noticed.then_some(test + 1);
        let moments = after
            .into_iter()
            .chain([test])
            .chain(behind.first().copied().filter(|_| !has_noticed))
            .chain(self.answer_statements())
            .chain(tests.iter().copied().rev());
        let fault = Fault::MissedGoal { cell: arrival.place };
        Some(Accusation::new(fault, test, Some(arrival.place), self.lines(moments)).decided_by(Some(test)))
    }

    /// Whether the test asks for equality, and its body may end the search or keep an answer.
    fn is_goal_test(&self, test: Moment) -> bool {
        let line = self.line(test);
        let has_body = |words: &[&str]| (line..line + 3).any(|each| self.code.has_any(each, words));
        let ends_search =
            has_body(&["return", "break", "exit", "true", "True"]) || self.code.prints(line + 1);
        let is_a_call = self.deciding(test) != test || self.recording[test].name.contains(" in ");
        (self.recording[test].name.contains("==") || is_a_call)
            && ends_search
            && !(line..line + 2).any(|each| self.code.has_any(each, &["continue"]))
            && !self.code.has_any(line, &["<", ">"])
    }

    pub(super) fn wrong_distance(&self) -> Option<Accusation> {
        let best = self.arrivals().chain(&self.sighting).min_by_key(|arrival| arrival.depth);
        let mut entries: Vec<&Entry> = match best {
            Some(arrival) => self.route_back(arrival).collect(),
            None => {
                self.search.entries.iter().rev().filter(|entry| self.truth.needs_entry(entry, true)).collect()
            }
        };
        entries.reverse();
        let mut numbered = entries
            .into_iter()
            .filter(|_| self.is_length_asked && !self.course.counts_walls())
            .filter_map(|entry| Some((entry, self.own_number(entry)?)));
        let (first, first_number) = numbered.next()?;
        let due = |entry: &Entry| first_number.value - first.depth as i64 + entry.depth as i64;
        let Some((entry, own)) = numbered.find(|(entry, own)| own.value != due(entry)) else {
            return self.repeated().filter(|_| self.is_length_asked && !self.search.is_recursive);
        };
        let fault =
            Fault::WrongDistance { cell: entry.place, own: own.value as isize, due: due(entry) as isize };
        let given = if self.recording[own.given].action == Action::Call {
            self.caller_of(own.given)?
        } else {
            own.given
        };
        let is_number = |&assigned: &Moment| {
            let event = &self.recording[assigned];
            event.value.as_i64().is_some_and(|value| value.abs_diff(own.value) <= 2)
                && self.code.has_any(event.line, &["+"])
                && !self.is_a_look(assigned)
        };
        let fed = self.behind_statement(given).into_iter().filter(is_number);
        // A variable that counts levels is only right if the loop inside each level takes the right number of entries.
        let is_loop = |&moment: &Moment| self.code.begins_loop(self.line(moment));
        let is_level = matches!(self.evidence.keeper, Some(Keeper::Variable(_)));
        let taken = entry.taken.filter(|_| is_level).map(|turn| self.search.turn(turn).began);
        let level_loop =
            taken.and_then(|taken| self.recording.with_action(Action::Line, 0..taken).rfind(is_loop));
        let moments = [given].into_iter().chain(level_loop).chain(fed).chain(self.first_number_given(first));
        Some(Accusation::new(fault, own.given, Some(entry.place), self.lines(moments)))
    }

    fn is_a_look(&self, moment: Moment) -> bool {
        let looks = self.search.turn_at(moment).into_iter().flat_map(|turn| &self.search.turn(turn).looks);
        looks.into_iter().any(|look| {
            look.is_in_variables
                && self.line(look.first).abs_diff(self.line(moment)) <= 1
                && self.code.line(self.line(moment)).contains('[')
        })
    }

    /// Where the first entry got its number.
    fn first_number_given(&self, first: &Entry) -> Option<Moment> {
        let given = self.own_number(first).map(|own| own.given);
        let with_its_table = || match self.evidence.keeper? {
            Keeper::Table(name) => self.recording.making_of(name, self.search.turns.first()?.began),
            _ => None,
        };
        given
            .filter(|&given| given != self.search.first_seen(first))
            .or_else(with_its_table)
            .or_else(|| self.adding(first))
    }

    pub(super) fn search_right(&self) -> Option<Accusation> {
        let statements = self.answer_statements();
        let statement = *statements.first()?;
        let guard = self.guard(statement);
        let is_number_wrong =
            self.is_length_asked && self.evidence.trial.moves().is_some() && !self.says_no_path();
        let (first, arrival) =
            (self.search.entries.first(), self.arrivals().next().or(self.search.entries.last()));
        let is_own_number_right = arrival.and_then(|arrival| self.own_number(arrival)).is_some_and(|own| {
            self.evidence.trial.expected.split_whitespace().any(|word| word == own.value.to_string())
        });
        let is_number_wrong = is_number_wrong && !is_own_number_right;
        let counting = first.and_then(|first| self.first_number_given(first)).filter(|_| is_number_wrong);
        let growing = arrival.filter(|_| is_number_wrong).and_then(|arrival| {
            self.own_number(arrival).map(|own| own.given).or_else(|| self.adding(arrival))
        });
        let growing = growing.and_then(|given| {
            if self.recording[given].action == Action::Call { self.caller_of(given) } else { Some(given) }
        });
        let mut read = self.behind_statement(self.recording.statement(statement).end - 1);
        // Where the search left the right number, the answer was read from the wrong place.
        read.sort_by_key(|&assigned| self.recording[assigned].action == Action::Put);
        let made = read.iter().position(|&assigned| {
            self.recording[assigned].value.as_array().is_none_or(|items| items.len() <= 2)
                && !self.recording[assigned].value.is_object()
        });
        made.into_iter().for_each(|index| read[..=index].rotate_right(1));
        let tested = guard.map(|test| self.behind_test(test)).unwrap_or_default();
        // An answer that was kept in a variable was made where that was assigned.
        let taking = self.search.turns.first().map_or(0, |turn| self.line(turn.began));
        let is_kept_answer = |&assigned: &Moment| {
            let is_taking = self.line(assigned).abs_diff(taking) <= 1;
            self.recording[assigned].action != Action::Put
                && self.search.turn_at(assigned).is_some()
                && !is_taking
        };
        let kept = read.iter().chain(&tested).copied().find(is_kept_answer);
        let moments: Vec<Moment> = if is_number_wrong {
            statements.iter().copied().chain(kept).chain(counting).chain(growing).chain(read).collect()
        } else {
            let kept_guard = kept.and_then(|kept| self.guard(kept));
            statements
                .iter()
                .copied()
                .chain(guard)
                .chain(kept_guard)
                .chain(kept)
                .chain(tested)
                .chain(read)
                .collect()
        };
        let fault =
            match (self.evidence.problem.question, self.evidence.trial.moves().map(|moves| moves as usize)) {
                (Question::Distances, _) => Fault::SearchFoundDistances,
                (Question::Farthest, Some(moves)) => Fault::SearchFoundFarthest { moves },
                (Question::Farthest, None) => Fault::SearchLeftCells,
                (Question::FewestWalls, Some(walls)) => Fault::SearchFoundWalls { walls },
                (_, Some(moves)) if self.is_length_asked => Fault::SearchRight { moves },
                (_, Some(_)) => Fault::SearchFoundPath,
                (_, None) => Fault::SearchFoundNoPath,
            };
        let mut arrivals = self.arrivals().chain(&self.sighting);
        let is_search_right = if !self.has_goal() {
            self.has_reached_all()
        } else if self.course.counts_walls() {
            arrivals.any(|arrival| Some(arrival.depth) == self.truth.shortest)
        } else {
            self.truth.shortest.is_some() == arrivals.next().is_some()
        };
        is_search_right.then(|| Accusation::new(fault, statement, None, self.lines(moments)))
    }
}
