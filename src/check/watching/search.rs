//! What a program's search did in one run: each entry that it added, each that it took, and where it looked.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::course::Course;
use super::place::Place;
use super::reading::Reading;
use super::recording::{Action, Moment, Recording};
use super::spelling::{Role, SortedRun};
use crate::maze::{Cell, Maze};
use crate::search::Container;

/// Only this many waiting copies of one cell are compared, so that a program which never stops stays quick to read.
const MOST_COPIES: usize = 16;
/// A function that ends within this many events has done no more than tidy up and return.
const FEW_EVENTS: usize = 6;

/// Takings are numbered from 0. A *turn* is one taking, with all that the program does because of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TurnId(pub(super) usize);

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) place: Place,
    /// It is `None` if the adding was not seen. For recursion it is the call.
    pub(super) added: Option<Moment>,
    /// The turn that added it. An entry that a search begins with has none.
    pub(super) parent: Option<TurnId>,
    pub(super) taken: Option<TurnId>,
    /// The entry that its search began with.
    pub(super) root: usize,
    /// What its way from there costs. That is the number of moves, unless the course counts walls.
    pub(super) depth: usize,
    /// The number of breaks that it has used up.
    pub(super) broken: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub(super) entry: usize,
    pub(super) began: Moment,
    pub(super) looks: Vec<Look>,
    /// The entries that it added.
    pub(super) children: Vec<usize>,
}

/// A neighbour that was considered.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) place: Place,
    /// The first and the last moment at which its row and column were seen.
    pub(super) first: Moment,
    pub(super) last: Moment,
    /// The program keeps the neighbour in variables, so that what follows is about it until they change.
    pub(super) is_in_variables: bool,
}

#[derive(Debug, Default)]
pub(super) struct Search {
    pub(super) entries: Vec<Entry>,
    pub(super) turns: Vec<Turn>,
    pub(super) is_recursive: bool,
    /// For each moment, the turn that it belongs to.
    owners: Vec<Option<TurnId>>,
}

impl Turn {
    /// A program may take a wall or a visited cell only to drop it. Then it does not go on.
    pub(super) fn goes_on(&self) -> bool {
        !self.children.is_empty() || !self.looks.is_empty()
    }
}

impl Search {
    pub(super) fn new<'a>(run: &SortedRun<'a>, reading: &Reading<'a>) -> Self {
        let takes: Vec<_> = run.places(reading.taken).collect();
        let is_recursive = reading.taken.role() == Role::Arguments;
        let owners = if is_recursive {
            owners_by_call(run.recording, &takes)
        } else if run.course.begins_anywhere {
            owners_by_round(run.recording, &takes)
        } else {
            owners_by_time(run.recording, &takes)
        };
        let mut search = Self { entries: Vec::new(), turns: Vec::new(), is_recursive, owners };
        if is_recursive {
            for &(moment, place) in &takes {
                let caller = search.caller_at(run.recording, moment);
                let entry = search.add(place, Some(moment), caller, run.course);
                search.take(entry, moment);
            }
        } else {
            let adds: Vec<_> = reading.added.into_iter().flat_map(|added| run.places(added)).collect();
            search.follow_container(run, &takes, &adds, reading.added.is_some());
        }
        let mut looks: Vec<_> = (reading.looked_at.iter())
            .flat_map(|&each| {
                run.places(each).map(move |(moment, place)| (moment, place, each.role() != Role::KeysRead))
            })
            .collect();
        looks.sort_unstable();
        // After its loop, a program reads the goal to make its answer. That is no look at a neighbour.
        let end = takes
            .last()
            .filter(|_| !is_recursive && !run.course.begins_anywhere)
            .and_then(|&(last, _)| end_of_loop(run.recording, last));
        looks.retain(|&(moment, ..)| end.is_none_or(|end| moment < end));
        looks
            .into_iter()
            .for_each(|(moment, place, is_in_variables)| search.look(moment, place, is_in_variables));
        search
    }

    /// The turn of the nearest call of the recursive function that was running when another began at `call`.
    fn caller_at(&self, recording: &Recording, call: Moment) -> Option<TurnId> {
        let caller = recording.calls[recording[call].call].caller;
        self.turn_at(recording.calls[caller].moments.start).filter(|_| caller > 0)
    }

    fn follow_container(
        &mut self,
        run: &SortedRun,
        takes: &[(Moment, Place)],
        adds: &[(Moment, Place)],
        sees_adding: bool,
    ) {
        let (recording, course, maze) = (run.recording, run.course, run.maze);
        let mut waiting: HashMap<Place, Vec<usize>> = HashMap::new();
        let mut first_turns: HashMap<Place, TurnId> = HashMap::new();
        let (mut later_adds, mut newest_taken) = (adds.iter().peekable(), 0);
        for index in 0..=takes.len() {
            let next_take = takes.get(index).copied();
            while let Some(&(moment, place)) =
                later_adds.next_if(|add| next_take.is_none_or(|take| add.0 < take.0))
            {
                let line = |moment: Moment| recording[moment].line;
                let is_on_first_line = self
                    .entries
                    .first()
                    .and_then(|first| first.added)
                    .is_some_and(|first| line(first) == line(moment));
                let has_other_loop = next_take
                    .zip(self.turns.last())
                    .is_some_and(|(take, turn)| line(take.0) != line(turn.began));
                let begins_again = !course.begins_anywhere
                    && place.is_end_of(maze)
                    && (is_on_first_line || has_other_loop)
                    && self.entries.len() == self.turns.len();
                let parent = self.turn_at(moment).filter(|_| !begins_again);
                let entry = self.add(place, Some(moment), parent, course);
                waiting.entry(place).or_default().push(entry);
            }
            let Some((moment, place)) = next_take else { break };
            // Where a cell waits several times, a stack gives back the newest copy and a queue the oldest.
            let copies = waiting.entry(place).or_default();
            let is_like_a_queue = newest_taken + 1 == self.turns.len();
            let is_newest = copies.last().is_some_and(|&last| last + 1 == self.entries.len());
            let entry = match copies.len() {
                0 => {
                    let neighbours = maze.rules.moves().into_iter().map(|way| place.after(way.reversed()));
                    let earliest = neighbours.filter_map(|each| first_turns.get(&each).copied()).min();
                    let is_root = if course.begins_anywhere {
                        sees_adding
                            && (self.entries.len() == self.turns.len() || !first_turns.contains_key(&place))
                    } else {
                        place.is_among(maze.starts()) || (place.is_end_of(maze) && !adds.is_empty())
                    };
                    self.add(place, None, earliest.filter(|_| !is_root), course)
                }
                // Here the copies differ in their counts. If they carry none, the program's table has the least.
                count if course.counts_walls() => {
                    let rank = |&index: &usize| {
                        let copy = &self.entries[copies[index]];
                        (
                            copy.added.is_none_or(|added| recording[added].value != recording[moment].value),
                            copy.depth,
                        )
                    };
                    let best = (0..count.min(MOST_COPIES)).min_by_key(rank).unwrap_or(0);
                    copies.remove(best)
                }
                count if !is_like_a_queue && (is_newest || copies[0] < newest_taken) => {
                    copies.remove(count - 1)
                }
                _ => copies.remove(0),
            };
            newest_taken = newest_taken.max(entry);
            first_turns.entry(place).or_insert(TurnId(self.turns.len()));
            self.take(entry, moment);
        }
    }

    fn add(&mut self, place: Place, added: Option<Moment>, parent: Option<TurnId>, course: &Course) -> usize {
        let mut entry =
            Entry { place, added, parent, taken: None, root: self.entries.len(), depth: 0, broken: 0 };
        if let Some(from) = self.parent_of(&entry) {
            let broken = from.broken + usize::from(!place.is_open_in(&course.maze));
            (entry.root, entry.depth, entry.broken) = (from.root, from.depth + course.cost_of(place), broken);
        }
        if let Some(TurnId(parent)) = parent {
            self.turns[parent].children.push(self.entries.len());
        }
        self.entries.push(entry);
        self.entries.len() - 1
    }

    fn take(&mut self, entry: usize, began: Moment) {
        self.entries[entry].taken = Some(TurnId(self.turns.len()));
        self.turns.push(Turn { entry, began, looks: Vec::new(), children: Vec::new() });
    }

    fn look(&mut self, moment: Moment, place: Place, is_in_variables: bool) {
        let Some(turn) = self.turn_at(moment).filter(|&turn| self.place_of(turn) != place) else { return };
        let looks = &mut self.turns[turn.0].looks;
        match looks.last_mut() {
            Some(look) if look.place == place => look.last = moment,
            _ => looks.push(Look { place, first: moment, last: moment, is_in_variables }),
        }
    }

    pub(super) fn turn_at(&self, moment: Moment) -> Option<TurnId> {
        *self.owners.get(moment)?
    }

    pub(super) fn turn(&self, turn: TurnId) -> &Turn {
        &self.turns[turn.0]
    }

    pub(super) fn entry_of(&self, turn: TurnId) -> &Entry {
        &self.entries[self.turn(turn).entry]
    }

    pub(super) fn place_of(&self, turn: TurnId) -> Place {
        self.entry_of(turn).place
    }

    pub(super) fn parent_of(&self, entry: &Entry) -> Option<&Entry> {
        entry.parent.map(|turn| self.entry_of(turn))
    }

    /// The moments of a turn, without those of the recursive calls that it makes.
    pub(super) fn moments_of(&self, turn: TurnId) -> impl Iterator<Item = Moment> + Clone {
        let later = (self.turn(turn).began..self.owners.len()).take_while(move |&moment| {
            self.turn_at(moment).is_some_and(|owner| owner == turn || (self.is_recursive && owner > turn))
        });
        later.filter(move |&moment| self.turn_at(moment) == Some(turn))
    }

    /// When the entry was added or, if that was not seen, taken.
    pub(super) fn first_seen(&self, entry: &Entry) -> Moment {
        entry.added.or(entry.taken.map(|turn| self.turn(turn).began)).unwrap_or(0)
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.parent.is_none())
    }

    /// How often a search began when all the entries before it had been taken.
    pub(super) fn fresh_beginnings(&self) -> usize {
        let begins = |&(index, turn): &(usize, &Turn)| {
            index > 0
                && turn.entry == index
                && self.entries[index].parent.is_none()
                && turn.goes_on()
                && self.first_seen(&self.entries[index]) > self.turns[index - 1].began
                && self.entries.get(index + 1).is_none_or(|next| self.first_seen(next) > turn.began)
        };
        self.turns.iter().enumerate().filter(begins).count()
    }

    /// The open cells, in the order that they were first taken.
    pub(super) fn visits(&self, maze: &Maze) -> Vec<Cell> {
        let mut seen = HashSet::new();
        let cells = self.turns.iter().filter_map(|turn| self.entries[turn.entry].place.cell_in(maze));
        cells.filter(|&cell| maze.is_open(cell) && seen.insert(cell)).collect()
    }

    /// How often an entry was taken that was not the oldest, and how often one that was not the newest.
    pub(super) fn departures_from_order(&self) -> (usize, usize) {
        let (mut waiting, mut added) = (BTreeSet::new(), 0);
        let (mut not_oldest, mut not_newest) = (0, 0);
        for turn in &self.turns {
            while self.entries.get(added).is_some_and(|entry| self.first_seen(entry) <= turn.began) {
                waiting.extend(self.entries[added].added.map(|_| added));
                added += 1;
            }
            // Copies of one cell cannot be told apart, so any of them will do.
            let is_here = |entry: Option<&usize>| {
                entry.is_some_and(|&entry| self.entries[entry].place == self.entries[turn.entry].place)
            };
            if waiting.contains(&turn.entry) {
                not_oldest += usize::from(!is_here(waiting.first()));
                not_newest += usize::from(!is_here(waiting.last()));
            }
            waiting.remove(&turn.entry);
        }
        (not_oldest, not_newest)
    }
}

/// What the container is, by how these runs of one program use it.
pub(super) fn container_of(searches: &[Search]) -> Container {
    let departures = searches.iter().map(Search::departures_from_order);
    match departures.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1)) {
        _ if searches.iter().any(|search| search.is_recursive) => Container::CallStack,
        (0, _) => Container::Queue,
        (_, 0) => Container::Stack,
        _ => Container::Heap,
    }
}

/// When the loop around the last take came round for the last time. It is `None` if the loop was left early.
fn end_of_loop(recording: &Recording, last_take: Moment) -> Option<Moment> {
    let take = &recording[last_take];
    let mut later_lines = recording.with_action(Action::Line, last_take + 1..recording.events.len());
    later_lines.rfind(|&later| recording[later].call == take.call && recording[later].line < take.line)
}

fn owners_by_time(recording: &Recording, takes: &[(Moment, Place)]) -> Vec<Option<TurnId>> {
    let owner = |moment| takes.partition_point(|&(began, _)| began <= moment).checked_sub(1).map(TurnId);
    (0..recording.events.len()).map(owner).collect()
}

/// Each turn ends when its loop comes round or is left. So the scan for the next region belongs to no turn.
fn owners_by_round(recording: &Recording, takes: &[(Moment, Place)]) -> Vec<Option<TurnId>> {
    let mut owners = vec![None; recording.events.len()];
    for (index, &(began, _)) in takes.iter().enumerate() {
        let next = takes.get(index + 1).map_or(owners.len(), |&(next, _)| next);
        let (mut call, mut line) = (recording[began].call, recording[began].line);
        let mut has_moved_on = false;
        for moment in began..next {
            let event = &recording[moment];
            if moment >= recording.calls[call].moments.end {
                if has_moved_on {
                    break;
                }
                // A small function only fetched the entry, and the loop is in its caller.
                let before = recording.calls[call].moments.start.saturating_sub(1);
                (call, line) = (recording.calls[call].caller, recording[before].line);
            }
            if event.call == call && event.action == Action::Line {
                if event.line < line || (event.line == line && has_moved_on) {
                    break;
                }
                has_moved_on |= event.line > line && recording.calls[call].moments.end > moment + FEW_EVENTS;
            }
            owners[moment] = Some(TurnId(index));
        }
    }
    owners
}

fn owners_by_call(recording: &Recording, takes: &[(Moment, Place)]) -> Vec<Option<TurnId>> {
    let mut of_call: Vec<Option<TurnId>> = vec![None];
    for call in &recording.calls[1..] {
        let own = takes.binary_search_by_key(&call.moments.start, |&(began, _)| began).ok();
        of_call.push(own.map(TurnId).or(of_call[call.caller]));
    }
    recording.events.iter().map(|event| of_call[event.call]).collect()
}
