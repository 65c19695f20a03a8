//! The search did not come to a cell that the answer depends on, or came to it by too long a way.

use std::collections::HashMap;

use super::{Accusation, Case, Fault};
use crate::check::watching::distances::Keeper;
use crate::check::watching::place::Place;
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::{Entry, Look, TurnId};

/// A cell that a right search has, after `depth` moves and `broken` breaks.
#[derive(Clone, Copy)]
struct Needed {
    place: Place,
    broken: usize,
    depth: usize,
}

impl Case<'_> {
    pub(super) fn missed_cell(&self) -> Option<Accusation> {
        let is_right = |arrival: &Entry| !self.is_length_asked || Some(arrival.depth) == self.truth.shortest;
        if self.arrivals().chain(&self.sighting).any(is_right) {
            return self.first_arrival_is_late();
        }
        let mut copies: HashMap<Place, Vec<&Entry>> = HashMap::new();
        self.search.entries.iter().for_each(|entry| copies.entry(entry.place).or_default().push(entry));
        let copies_of = |place: Place| copies.get(&place).into_iter().flatten().copied();
        let is_as_good = |copy: &Entry, needed: Needed| {
            copy.broken <= needed.broken && (!self.is_length_asked || copy.depth <= needed.depth)
        };
        let is_missing = |needed: &Needed| {
            let is_needed = |cell| self.truth.needs(cell, needed.broken, needed.depth, self.is_length_asked);
            needed.place.cell_in(self.maze).is_some_and(is_needed)
                && !copies_of(needed.place).any(|copy| is_as_good(copy, *needed))
        };
        let sources =
            self.truth.sources.iter().map(|&source| Needed { place: source.into(), broken: 0, depth: 0 });
        if let Some(start) = sources.into_iter().find(is_missing) {
            return self.start_left_out(start.place);
        }
        let mut waiting = None;
        let mut found: Vec<(TurnId, Needed)> = Vec::new();
        for entry in
            self.search.entries.iter().filter(|entry| self.truth.needs_entry(entry, self.is_length_asked))
        {
            let neighbours = self.truth.neighbours(entry.place).into_iter().map(|(cell, is_wall)| Needed {
                place: cell.into(),
                broken: entry.broken + usize::from(is_wall),
                depth: entry.depth + self.course.cost_of(cell.into()),
            });
            let Some(needed) = neighbours.into_iter().find(is_missing) else { continue };
            match entry.taken {
                Some(turn) => found.push((turn, needed)),
                None => waiting = waiting.or(Some(entry)),
            }
        }
        let last_turn = TurnId(self.search.turns.len().checked_sub(1)?);
        let Some((turn, needed)) = found.into_iter().min_by_key(|&(turn, _)| turn) else {
            let waiting = waiting?;
            return self
                .out_of_order(None)
                .filter(|_| self.arrivals().next().is_some())
                .or_else(|| self.stopped_early(last_turn, Some(waiting)));
        };
        let refusal = self.refusal(turn, needed.place);
        let is_reached_earlier = |copy: &Entry| {
            copy.broken <= needed.broken
                && copy.parent.is_some_and(|parent| parent < turn || self.search.is_recursive)
        };
        let is_dropped_copy = !self.search.turn(turn).goes_on()
            && copies_of(self.search.place_of(turn))
                .any(|copy| copy.taken < Some(turn) && copy.taken.is_some() && copy.depth >= needed.depth);
        if copies_of(needed.place).any(is_reached_earlier) || is_dropped_copy {
            return self.out_of_order(refusal).or_else(|| self.not_added(turn, needed.place));
        }
        if self.search.is_recursive
            && self.is_length_asked
            && self.arrivals().next().is_some()
            && refusal.is_none()
        {
            return self.out_of_order(None).or_else(|| self.not_added(turn, needed.place));
        }
        self.not_added(turn, needed.place)
    }

    /// The program did find a shortest path in the end, but may have answered with the first that it found.
    fn first_arrival_is_late(&self) -> Option<Accusation> {
        let first =
            self.arrivals().filter(|arrival| arrival.taken.is_some()).min_by_key(|arrival| arrival.taken)?;
        let is_late = self.is_length_asked && Some(first.depth) > self.truth.shortest;
        let is_answer = self.answer_for(first.depth) == self.evidence.trial.answer_without_route;
        self.out_of_order(None).filter(|_| is_late && is_answer)
    }

    /// A program that keeps no number for each cell counts levels, and so relies on taking cells in order.
    pub(super) fn levels_out_of_order(&self) -> Option<Accusation> {
        let counts_levels = matches!(self.evidence.keeper, None | Some(Keeper::Variable(_)));
        self.out_of_order(None).filter(|_| {
            counts_levels && self.is_length_asked && !self.course.counts_walls() && !self.search.is_recursive
        })
    }

    fn start_left_out(&self, start: Place) -> Option<Accusation> {
        let added = self.adding(self.search.entries.first()?)?;
        let first_turn = self.search.turns.first()?.began;
        let leaves_loop = |&moment: &Moment| self.code.has_any(self.line(moment), &["break"]);
        let left = self.recording.with_action(Action::Line, added..first_turn).find(leaves_loop);
        let moments =
            left.into_iter().chain([added]).chain(self.guard(added)).chain(self.behind_statement(added));
        Some(Accusation::new(Fault::StartLeftOut { cell: start }, added, Some(start), self.lines(moments)))
    }

    /// The first turn that took an entry while a nearer one waited. `refusal` kept the search from mending that.
    fn out_of_order(&self, refusal: Option<Moment>) -> Option<Accusation> {
        let entries = &self.search.entries;
        let (turn, nearer) =
            (self.search.turns.iter().enumerate()).take(2000).find_map(|(index, turn)| {
                let taken = &entries[turn.entry];
                let is_waiting = |other: &&Entry| {
                    let has_waited = self.search.is_recursive || self.search.first_seen(other) < turn.began;
                    has_waited
                        && other.taken.is_none_or(|later| later.0 > index)
                        && other.place.is_open_in(self.maze)
                };
                let nearer = entries.iter().filter(is_waiting).find(|other| other.depth < taken.depth);
                let is_too_deep =
                    self.search.is_recursive && !self.truth.needs_entry(taken, true) && turn.goes_on();
                nearer
                    .filter(|_| !self.search.is_recursive)
                    .or(is_too_deep.then_some(taken))
                    .map(|nearer| (turn, nearer))
            })?;
        let taken = &entries[turn.entry];
        let cell = taken.place;
        if self.search.is_recursive {
            let behind = refusal.map(|test| self.behind_test(test)).unwrap_or_default();
            let unmarking = self.adding(taken).map(|call| self.line(call) + 1);
            let lines = self
                .lines(refusal.into_iter().chain(behind.first().copied()))
                .chain(unmarking)
                .chain(self.lines(self.adding(taken)));
            return Some(Accusation::new(
                if self.course.counts_walls() {
                    Fault::FirstWallsKept { cell, walls: taken.depth }
                } else {
                    Fault::FirstWayKept { cell, moves: taken.depth, has_goal: self.has_goal() }
                },
                turn.began,
                Some(cell),
                lines,
            ));
        }
        let fault = if self.course.counts_walls() {
            Fault::WallsOutOfOrder {
                cell,
                walls: taken.depth,
                other: nearer.place,
                other_walls: nearer.depth,
            }
        } else {
            let has_goal = self.has_goal();
            Fault::OutOfOrder {
                cell,
                moves: taken.depth,
                nearer: nearer.place,
                nearer_moves: nearer.depth,
                has_goal,
            }
        };
        // The kind of container decides the order, and it was chosen where the container was made.
        let made = self.recording.making_of(&self.recording[turn.began].name, turn.began);
        let made = made.filter(|_| self.code.language.is_typed());
        let order = self.adding(taken).and_then(|added| self.behind_statement(added).first().copied());
        let moments =
            [turn.began].into_iter().chain(self.adding(taken)).chain(made).chain(refusal).chain(order);
        Some(Accusation::new(fault, turn.began, Some(cell), self.lines(moments)))
    }

    fn look_at(&self, turn: TurnId, place: Place) -> Option<Look> {
        self.search.turn(turn).looks.iter().copied().find(|look| look.place == place)
    }

    /// The last test that was made of the neighbour or, if the turn never came to its neighbours, of the cell.
    fn refusal(&self, turn: TurnId, neighbour: Place) -> Option<Moment> {
        let moments = match self.look_at(turn, neighbour) {
            Some(look) => self.attempt(turn, look),
            None if !self.search.turn(turn).goes_on() => self.opening(turn),
            None => return None,
        };
        self.tests(moments).last().copied()
    }

    pub(super) fn not_added(&self, turn: TurnId, neighbour: Place) -> Option<Accusation> {
        let (from, data) = (self.search.place_of(turn), self.search.turn(turn));
        let Some(look) = self.look_at(turn, neighbour) else {
            if !data.goes_on() && self.is_broken_off_in(turn) {
                return self.stopped_early(turn, None);
            }
            return match self.dropping(turn) {
                Some(_) if self.is_left_in(turn) => self.stopped_early(turn, None),
                Some(test) => Some(self.turned_away(Fault::Dropped { cell: from }, from, test)),
                None => Some(self.never_tried(turn, neighbour)),
            };
        };
        let attempt = self.attempt(turn, look);
        let is_in_attempt = |child: &&Entry| child.added.is_some_and(|added| attempt.contains(&added));
        if let Some(other) =
            data.children.iter().map(|&child| &self.search.entries[child]).find(is_in_attempt)
        {
            let fault = Fault::AddedAnother { cell: neighbour, added: other.place };
            return Some(Accusation::new(
                fault,
                self.search.first_seen(other),
                Some(neighbour),
                self.lines(self.adding(other)),
            ));
        }
        let last = *attempt.last()?;
        let test = self.tests(attempt.iter().copied()).last().copied();

        if self.is_left_in(turn)
            && self.code.has_any(self.line(last), &["return", "exit"])
            && !self.says_no_path()
        {
            return self.stopped_early(turn, None);
        }
        let marked = attempt
            .iter()
            .copied()
            .rfind(|&moment| self.recording[moment].action == Action::Put && Some(moment) > test);
        if let Some(marked) = marked.filter(|_| !neighbour.is_among(self.truth.targets)) {
            let fault = Fault::NeverAdded { cell: neighbour };
            return Some(Accusation::new(
                fault,
                last,
                Some(neighbour),
                [self.line(last), self.line(marked) + 1, self.line(marked)],
            ));
        }
        let test = test.filter(|_| marked.is_none())?;
        Some(self.turned_away(Fault::TurnedAway { from, cell: neighbour }, neighbour, test))
    }

    /// The test because of which a turn ended before it came to any neighbour.
    pub(super) fn dropping(&self, turn: TurnId) -> Option<Moment> {
        let (data, opening) = (self.search.turn(turn), self.opening(turn));
        let next = self
            .search
            .moments_of(turn)
            .nth(opening.len())
            .filter(|&next| self.recording[next].call == self.recording[data.began].call)
            .map_or(0, |next| self.line(next));
        let comes_to_neighbours = self.code.begins_loop(next) && next > self.line(data.began);
        let says_leave =
            |&last: &Moment| self.code.has_any(self.line(last), &["return", "continue", "break", "exit"]);
        let leaves = !data.goes_on() && !comes_to_neighbours && opening.last().is_some_and(says_leave);
        self.tests(opening).last().copied().filter(|_| leaves)
    }

    pub(super) fn turned_away(&self, fault: Fault, place: Place, test: Moment) -> Accusation {
        let deciding = self.deciding(test);
        let behind = self.behind_test(deciding);
        // A table that was marked for another cell is likelier to be at fault than the test that trusted it.
        let moments = [deciding]
            .into_iter()
            .chain(behind.first().copied())
            .chain([test])
            .chain(self.tables_behind(deciding))
            .chain(behind);
        Accusation::new(fault, deciding, Some(place), self.lines(moments)).decided_by(Some(deciding))
    }

    fn tables_behind(&self, test: Moment) -> Vec<Moment> {
        self.reads_of(test)
            .into_iter()
            .filter_map(|read| self.recording.making_of(&self.recording[read].name, read))
            .collect()
    }

    /// The search ended in this turn, though it had more to visit.
    pub(super) fn stopped_early(&self, turn: TurnId, waiting: Option<&Entry>) -> Option<Accusation> {
        let cell = self.search.place_of(turn);
        let began = self.search.turn(turn).began;
        let is_own_line = |&moment: &Moment| {
            self.recording[moment].action == Action::Line
                && self.recording[moment].call == self.recording[began].call
        };
        let breaks = |&moment: &Moment| self.code.has_any(self.line(moment), &["break"]);
        let lines_run: Vec<Moment> = self.search.moments_of(turn).filter(is_own_line).collect();

        let moments: Vec<Moment> = match self.next_round(began) {
            // The loop's own test ended it.
            Some(round) => {
                let statement = self.recording.statement(round);
                let added = waiting.and_then(|entry| self.adding(entry));
                let behind = self.behind_statement(statement.end - 1);
                [round].into_iter().chain(behind.first().copied()).chain(added).chain(behind).collect()
            }
            None => {
                let left = lines_run.iter().copied().rfind(breaks).or(lines_run.last().copied())?;
                let guard = self.guard(left).map(|test| self.deciding(test));
                let behind = guard.map(|test| self.behind_test(test)).unwrap_or_default();
                let last_look = self.search.turn(turn).looks.last();
                let is_back_at_start = last_look.is_some_and(|look| look.place.is_among(self.truth.sources));
                let start = self
                    .search
                    .entries
                    .first()
                    .filter(|_| is_back_at_start)
                    .and_then(|first| self.adding(first));
                let start = start.into_iter().flat_map(|added| [added, self.recording.statement(added).end]);
                let wall = last_look.filter(|look| !look.place.is_open_in(self.maze));
                let tests = wall.map(|&look| self.tests(self.attempt(turn, look))).unwrap_or_default();
                let wall_test = tests.into_iter().find(|&test| !self.reads_of(test).is_empty());
                guard.into_iter().chain(wall_test).chain(start).chain([left]).chain(behind).collect()
            }
        };
        let moment = *moments.first()?;
        let test = Some(moment).filter(|&moment| self.recording[moment].action == Action::Test);
        Some(
            Accusation::new(
                Fault::StoppedEarly { cell, has_goal: self.has_goal() },
                moment,
                Some(cell),
                self.lines(moments),
            )
            .decided_by(test),
        )
    }
}
