//! A search for regions joined two, split one, left one out, or came to a cell twice.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Accusation, Case, Fault, earliest};
use crate::check::watching::distances::Numbered;
use crate::check::watching::place::Place;
use crate::check::watching::recording::{Action, Moment};
use crate::check::watching::search::{Entry, TurnId};

/// For each open cell, the number of its region.
type RegionOf = HashMap<Place, usize>;

impl Case<'_> {
    pub(super) fn explain_wrong_regions(&self) -> Option<Accusation> {
        if !self.evidence.is_search_recognised || self.runs().any(begins_with_several_cells) {
            return None;
        }
        let region_of = self.true_regions();
        let first_turns = self.first_turns();
        let in_search = [
            self.illegal_entry(),
            self.joined_regions(&region_of),
            self.split_region(&first_turns),
            self.counted_twice(),
        ];
        self.shared_rows().or_else(|| earliest(in_search)).or_else(|| self.missed_region(&region_of)).or_else(
            || self.has_found_each(&region_of, &first_turns).then(|| self.wrong_counting(&first_turns))?,
        )
    }

    fn true_regions(&self) -> RegionOf {
        let mut region_of = RegionOf::new();
        for (number, first) in self.maze.grid().open_cells().enumerate() {
            let mut waiting = vec![Place::from(first)];
            while let Some(place) = waiting.pop() {
                if place.is_open_in(self.maze) && !region_of.contains_key(&place) {
                    region_of.insert(place, number);
                    waiting
                        .extend(self.truth.neighbours(place).into_iter().map(|(cell, _)| Place::from(cell)));
                }
            }
        }
        region_of
    }

    /// The turn that first took each open cell.
    fn first_turns(&self) -> Vec<TurnId> {
        let mut seen = HashSet::new();
        let is_first = |&turn: &TurnId| {
            let place = self.search.place_of(turn);
            place.is_open_in(self.maze) && seen.insert(place)
        };
        (0..self.search.turns.len()).map(TurnId).filter(is_first).collect()
    }

    /// Whether each region was visited whole, by one search of its own.
    fn has_found_each(&self, region_of: &RegionOf, first_turns: &[TurnId]) -> bool {
        let entries = first_turns.iter().map(|&turn| self.search.entry_of(turn));
        let pairs: HashSet<_> = entries.map(|entry| (entry.root, region_of.get(&entry.place))).collect();
        let roots: HashSet<usize> = pairs.iter().map(|&(root, _)| root).collect();
        let regions: HashSet<&usize> = region_of.values().collect();
        first_turns.len() == region_of.len() && pairs.len() == roots.len() && pairs.len() == regions.len()
    }

    fn joined_regions(&self, region_of: &RegionOf) -> Option<Accusation> {
        let mut seen = HashSet::new();
        let (from, entry) =
            self.search.entries.iter().filter(|entry| seen.insert(entry.place)).find_map(|entry| {
                let from = self.search.parent_of(entry).filter(|_| entry.added.is_some())?;
                let is_dropped = entry.taken.is_some_and(|turn| self.dropping(turn).is_some());
                (region_of.get(&from.place)? != region_of.get(&entry.place)? && !is_dropped)
                    .then_some((from, entry))
            })?;
        let wrong_move = self.not_a_move(from, entry);
        if !from.place.is_near(entry.place, self.maze) {
            return Some(wrong_move);
        }
        let fault = Fault::JoinedAtCorner { from: from.place, cell: entry.place };
        let lines = self.lines_that_make_moves(entry.parent?, false).into_iter().chain(wrong_move.lines);
        Some(Accusation::new(fault, wrong_move.moment, wrong_move.place, lines))
    }

    /// A search ended without a cell that belongs to its region.
    fn split_region(&self, first_turns: &[TurnId]) -> Option<Accusation> {
        let mut first_roots: HashMap<Place, usize> = HashMap::new();
        for entry in &self.search.entries {
            first_roots.entry(entry.place).or_insert(entry.root);
        }
        let missed = first_turns.iter().find_map(|&turn| {
            let entry = self.search.entry_of(turn);
            let has_written =
                self.search.moments_of(turn).any(|moment| self.recording[moment].action == Action::Put);
            if let Some(test) = self.dropping(turn).filter(|_| !has_written) {
                return Some(self.turned_away(Fault::Dropped { cell: entry.place }, entry.place, test));
            }
            let is_missing = |&(cell, is_wall): &(_, bool)| {
                !is_wall && first_roots.get(&Place::from(cell)).is_none_or(|&root| root > entry.root)
            };
            let (neighbour, _) = self.truth.neighbours(entry.place).into_iter().find(is_missing)?;
            self.not_added(turn, neighbour.into())
        });
        missed.or_else(|| {
            let is_left = |entry: &&Entry| {
                entry.place.is_open_in(self.maze)
                    && entry.taken.is_none()
                    && !first_turns.iter().any(|&turn| self.search.place_of(turn) == entry.place)
            };
            let waiting = self.search.entries.iter().find(is_left)?;
            let last = self
                .search
                .turns
                .iter()
                .rposition(|turn| self.search.entries[turn.entry].root == waiting.root)?;
            self.stopped_early(TurnId(last), Some(waiting))
        })
    }

    /// A right program may go on from a cell twice. So this counts only if it leads to just the answer that was given.
    fn counted_twice(&self) -> Option<Accusation> {
        let turns = self.search.turns.iter().filter(|turn| turn.goes_on());
        let entries: Vec<&Entry> = turns.map(|turn| &self.search.entries[turn.entry]).collect();
        let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
        entries.iter().for_each(|entry| *sizes.entry(entry.root).or_default() += 1);
        let mut seen = HashSet::new();
        let again: Vec<&Entry> = entries.into_iter().filter(|entry| !seen.insert(entry.place)).collect();
        let entry = *again.iter().find(|entry| entry.parent.is_none()).or(again.first())?;
        if !self.is_answer_for(sizes.into_values().collect()) {
            return None;
        }
        let (cell, root, moment) =
            (entry.place, &self.search.entries[entry.root], self.search.first_seen(entry));
        let beginning = self.adding(root);
        let marking = self.lines_of_marks();
        let (fault, lines): (_, Vec<usize>) = match self.search.parent_of(entry) {
            None => {
                let guard = beginning.and_then(|beginning| self.guard(beginning));
                (
                    Fault::RegionAgain { cell },
                    self.lines(guard).chain(marking).chain(self.lines(beginning)).collect(),
                )
            }
            Some(from) if cell == root.place => {
                // The mark belongs beside the line that begins the search. One that is there may be of the wrong cell.
                let is_beside = |line: &usize| {
                    beginning.is_some_and(|beginning| self.line(beginning).abs_diff(*line) <= 2)
                };
                let lines = marking
                    .iter()
                    .copied()
                    .filter(is_beside)
                    .chain(self.lines(beginning))
                    .chain(marking.clone());
                (Fault::FirstCellAgain { cell, from: from.place }, lines.collect())
            }
            Some(_) => {
                let test = self.tests(self.attempt_that_added(entry)).last().copied();
                let lines =
                    marking.into_iter().take(1).chain(self.lines(self.adding(entry).into_iter().chain(test)));
                (Fault::CellAgain { cell }, lines.collect())
            }
        };
        Some(Accusation::new(fault, moment, Some(cell), lines))
    }

    /// The lines that write a cell's item once the search has begun, or just before.
    fn lines_of_marks(&self) -> Vec<usize> {
        let first =
            self.search.entries.first().and_then(|first| self.adding(first)).unwrap_or(self.recording.first);
        let cell_of_item = self.cell_of_item();
        let puts = self.recording.with_action(Action::Put, first..self.recording.events.len());
        let mut seen = HashSet::new();
        self.lines(puts.filter(|&put| cell_of_item(put).is_some()))
            .filter(|&line| seen.insert(line))
            .collect()
    }

    /// No search came to any cell of a region.
    fn missed_region(&self, region_of: &RegionOf) -> Option<Accusation> {
        let begun: HashSet<_> =
            self.search.entries.iter().filter_map(|entry| region_of.get(&entry.place)).collect();
        let mut open = self.maze.grid().open_cells().map(Place::from);
        let cell = open.find(|place| region_of.get(place).is_some_and(|region| !begun.contains(region)))?;
        let (fault, is_its_item) = (Fault::RegionMissed { cell }, self.is_item_of(cell));
        let in_scan =
            self.tests(self.recording.all().filter(|&moment| self.search.turn_at(moment).is_none()));
        let scan = self.runs().find_map(|run| self.lines_of_scan(run)).unwrap_or_default();
        let is_in_scan = |&test: &Moment| scan.last().is_none_or(|&outer| self.line(test) >= outer);
        let refusal = in_scan
            .into_iter()
            .filter(is_in_scan)
            .rfind(|&test| self.reads_of(test).iter().any(&is_its_item));
        if let Some(test) = refusal {
            return Some(self.turned_away(fault, cell, test));
        }
        // The scan never looked at it, so its loops are too short, or their limits were read wrongly.
        let end = self.answer_statements().first().copied()?;
        let mut rounds = self.recording.with_action(Action::Line, self.recording.all());
        let last_round = rounds.rfind(|&moment| scan.contains(&self.line(moment))).unwrap_or(end);
        let names: Vec<String> =
            scan.iter().flat_map(|&line| self.code.names(self.code.line(line))).collect();
        let limits = self.assignments(&names, last_round);
        let limits = self.lines(limits).filter(|line| !scan.contains(line));
        Some(Accusation::new(fault, end, Some(cell), scan.iter().copied().chain(limits)))
    }

    /// The two loops around the beginning of a search, the inner one first.
    fn lines_of_scan(&self, run: Numbered) -> Option<Vec<usize>> {
        let recording = run.recording;
        let mut moment = run.search.first_seen(run.search.entries.first()?);
        let mut loops: Vec<usize> = Vec::new();
        // The search is often a function that the scan calls.
        for _ in 0..3 {
            let call = recording[moment].call;
            loops = self.code.loops_around(recording[moment].line);
            loops.retain(|&line| {
                run.search.turns.first().is_none_or(|turn| !self.is_search_loop(run, turn.began, line))
            });
            if !loops.is_empty() && recording[moment].action != Action::Call {
                break;
            }
            let caller = recording.calls[call].caller;
            moment =
                (0..recording.calls[call].moments.start).rfind(|&before| recording[before].call == caller)?;
        }
        loops.truncate(2);
        Some(loops)
    }

    /// Whether this loop is the one that takes entries.
    fn is_search_loop(&self, run: Numbered, taken: Moment, line: usize) -> bool {
        !run.search.is_recursive && self.code.loops_around(run.recording[taken].line).first() == Some(&line)
    }
}

/// The rules cannot judge a program that deals with a region's first cell by itself, and begins with its neighbours.
fn begins_with_several_cells(run: Numbered) -> bool {
    let search = run.search;
    search.entries.windows(2).any(|pair| {
        let waits = pair[0].taken.is_some_and(|turn| search.turn(turn).began > search.first_seen(&pair[1]));
        pair.iter().all(|entry| entry.parent.is_none()) && waits
    })
}
