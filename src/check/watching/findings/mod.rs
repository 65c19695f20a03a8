//! Finds the first step of a wrong run that cannot be right, and the lines that did it.
//!
//! A wrong finding is worse than none. So each rule asks whether what it has seen explains the wrong answer.

mod answer;
mod blame;
mod counting;
mod crash;
mod illegal;
mod left_over;
mod missed;
mod moves;
mod numbers;
mod regions;
mod words;

pub(super) use answer::answering;
pub(crate) use words::Fault;

use super::code::Code;
use super::course::Course;
use super::distances::{Keeper, Numbered, OwnNumber};
use super::place::Place;
use super::recording::{Action, Moment, Recording};
use super::search::{Entry, Search, TurnId};
use super::truth::Truth;
use crate::check::running::Ending;
use crate::check::{Trial, Verdict};
use crate::maze::Maze;
use crate::problem::{Problem, Question};

const MOST_LINES: usize = 3;
/// Working out the truth on a larger maze could take too much memory.
const MOST_STATES: usize = 1 << 20;

/// A fault, with when it happened and which lines may be to blame.
#[derive(Clone, Debug)]
pub(super) struct Accusation {
    pub(super) fault: Fault,
    pub(super) moment: Moment,
    pub(super) place: Option<Place>,
    /// The likeliest comes first.
    pub(super) lines: Vec<usize>,
    /// The test that decided it, if one did.
    pub(super) test: Option<Moment>,
}

impl Accusation {
    fn new(
        fault: Fault,
        moment: Moment,
        place: Option<Place>,
        lines: impl IntoIterator<Item = usize>,
    ) -> Self {
        let mut distinct = Vec::new();
        for line in lines {
            if line > 0 && !distinct.contains(&line) && distinct.len() < MOST_LINES {
                distinct.push(line);
            }
        }
        Self { fault, moment, place, lines: distinct, test: None }
    }

    fn decided_by(self, test: Option<Moment>) -> Self {
        Self { test, ..self }
    }
}

/// What a run is compared with.
#[derive(Clone, Copy)]
pub(super) enum Judging<'a> {
    Never,
    BySearch,
    /// The program answers the last of several cases wrongly, and this is its right run on that case alone.
    BesideRunAlone(&'a Recording),
}

/// All that is known of one wrong run.
pub(super) struct Evidence<'a> {
    pub(super) problem: &'a Problem,

    pub(super) trial: &'a Trial,
    pub(super) code: &'a Code,
    pub(super) run: Numbered<'a>,
    /// The same program on another maze, where it may have got further.
    pub(super) other_run: Option<Numbered<'a>>,
    pub(super) keeper: Option<Keeper<'a>>,
    pub(super) is_search_recognised: bool,
}

/// The evidence, with the parts that every rule needs at hand.
struct Case<'a> {
    evidence: &'a Evidence<'a>,
    course: &'a Course,
    maze: &'a Maze,
    code: &'a Code,
    recording: &'a Recording,
    search: &'a Search,
    truth: Truth<'a>,
    /// Whether the answer depends on the best way to a cell, and not only on there being one.
    is_length_asked: bool,
    /// A program may answer when it sees the goal among the neighbours. This is the entry that it did not need to add.
    sighting: Option<Entry>,
}

pub(super) fn accuse(evidence: &Evidence, judging: Judging) -> Option<Accusation> {
    let (trial, search) = (evidence.trial, evidence.run.search);
    let (course, maze) = (evidence.run.course, &evidence.run.course.maze);
    let states = maze.size().area() * (1 + (maze.rules.breaks as usize).min(maze.rows() + maze.cols()));
    let is_judged = !matches!(judging, Judging::Never) && trial.verdict != Verdict::Passed;
    if !is_judged || states > MOST_STATES || evidence.run.recording.all().is_empty() {
        return None;
    }
    let is_backward = |search: &Search, maze: &Maze| {
        let first = search.entries.first().map(|first| first.place);
        first.is_some_and(|place| place.is_among(maze.goals()) && !place.is_among(maze.starts()))
    };
    let truth = Truth::new(course, is_backward(search, maze));
    let mut case = Case {
        evidence,
        course,
        maze,
        code: evidence.code,
        recording: evidence.run.recording,
        search,
        truth,
        sighting: None,
        is_length_asked: evidence.problem.asks_for_length() || course.counts_walls(),
    };
    case.sighting = case.find_sighting();
    let has_lines = |accusation: &Accusation| !accusation.lines.is_empty();
    if let Judging::BesideRunAlone(alone) = judging {
        return case.left_over(alone).filter(has_lines);
    }
    let accusation = match trial.run.ending {
        Ending::Finished if maze.rules.regions => case.explain_wrong_regions(),
        Ending::Crashed | Ending::BadIndex if maze.rules.regions => {
            case.shared_rows().filter(has_lines).or_else(|| case.crash())
        }
        Ending::Finished => case.explain_wrong_answer(),
        Ending::Crashed | Ending::BadIndex => {
            case.earlier_cause_of_crash().filter(has_lines).or_else(|| case.crash())
        }
        Ending::Overflowed => case.endless_search().or_else(|| case.crash()),
        Ending::Stopped(_) => case.endless_search(),
    };
    accusation.filter(has_lines)
}

fn earliest(accusations: impl IntoIterator<Item = Option<Accusation>>) -> Option<Accusation> {
    accusations.into_iter().flatten().min_by_key(|accusation| accusation.moment)
}

impl Case<'_> {
    fn explain_wrong_answer(&self) -> Option<Accusation> {
        if !self.is_one_search() {
            return None;
        }
        if self.search.turns.is_empty() {
            return self.no_search();
        }
        self.shared_rows()
            .or_else(|| self.wrong_start())
            .or_else(|| self.wrong_count_of_walls())
            .or_else(|| earliest([self.illegal_entry(), self.missed_cell()]))
            .or_else(|| self.wrong_end())
            .or_else(|| self.overwritten_number())
            .or_else(|| self.wrong_level())
            .or_else(|| self.wrong_distance())
            .or_else(|| self.never_marked())
            .or_else(|| self.levels_out_of_order())
            .or_else(|| self.wrong_item_of_table())
            .or_else(|| self.search_right())
    }

    /// A program may crash because its search has ended without the cell that it needs.
    fn earlier_cause_of_crash(&self) -> Option<Accusation> {
        let is_search_over =
            !self.search.is_recursive && self.search.entries.iter().all(|entry| entry.taken.is_some());
        let last_turn = self.search.turns.last().filter(|_| self.is_one_search())?;
        let last_id = TurnId(self.search.turns.len() - 1);
        let has_left_loop = self.next_round(last_turn.began).is_some();
        let has_broken_off = self.is_broken_off_in(last_id);
        let missed = self.missed_cell().filter(|missed| {
            has_broken_off || (is_search_over && (missed.moment < last_turn.began || has_left_loop))
        });
        self.shared_rows().or_else(|| self.wrong_start()).or_else(|| earliest([self.illegal_entry(), missed]))
    }

    fn endless_search(&self) -> Option<Accusation> {
        (self.is_one_search() || self.maze.rules.regions)
            .then(|| earliest([self.illegal_entry(), self.repeated()]))?
    }

    /// The rules cannot judge a program that searches twice, such as once from each end.
    fn is_one_search(&self) -> bool {
        let mut roots = self.search.entries.iter().skip(1).filter(|entry| entry.parent.is_none());
        let first_turn = self.search.turns.first().map_or(usize::MAX, |turn| turn.began);
        let is_first_again =
            |root: &Entry| root.added.is_none() && root.place == self.search.entries[0].place;
        // Recursion can only take several starts one after another.
        let takes_starts_in_turn = self.search.is_recursive && self.truth.targets.is_empty();
        // A table of distances can also be filled by one search from each cell to its nearest start.
        let searches_from_each_cell = self.evidence.problem.question == Question::Distances
            && self.runs().any(|run| {
                run.search.roots().filter(|root| !root.place.is_end_of(&run.course.maze)).count() > 1
            });
        self.evidence.is_search_recognised
            && !searches_from_each_cell
            && roots.all(|root| {
                is_first_again(root)
                    || (root.place.is_among(self.truth.sources)
                        && (takes_starts_in_turn || root.added.is_none_or(|added| added < first_turn)))
            })
    }

    /// This run, and then the one on another maze.
    fn runs(&self) -> impl Iterator<Item = Numbered<'_>> + Clone {
        [self.evidence.run].into_iter().chain(self.evidence.other_run)
    }

    fn has_goal(&self) -> bool {
        !self.truth.targets.is_empty()
    }

    fn shared_rows(&self) -> Option<Accusation> {
        let shared = self.recording.with_action(Action::Shared, self.recording.all()).next()?;
        let table = self.recording[shared].name.clone();
        let made = self.recording.making_of(&table, shared).map(|made| self.line(made));
        let place = self.search.turn_at(shared).map(|turn| self.search.place_of(turn));
        let fault = Fault::SharedRows { table, put_line: self.line(shared) };
        Some(Accusation::new(fault, shared, place, made.into_iter().chain([self.line(shared)])))
    }

    fn line(&self, moment: Moment) -> usize {
        let event = &self.recording[moment];
        if event.action == Action::Test { self.code.line_with(&event.name, event.line) } else { event.line }
    }

    fn own_number(&self, entry: &Entry) -> Option<OwnNumber> {
        self.evidence.run.number(self.evidence.keeper?, entry)
    }

    /// The entries that reached a target.
    fn arrivals(&self) -> impl Iterator<Item = &Entry> {
        let has_arrived = |entry: &&Entry| {
            entry.place.is_among(self.truth.targets)
                && entry.place.is_open_in(self.maze)
                && entry.broken <= self.truth.breaks
        };
        self.search.entries.iter().filter(has_arrived)
    }

    fn find_sighting(&self) -> Option<Entry> {
        let turn = self.search.turns.iter().rposition(|turn| !turn.looks.is_empty()).map(TurnId)?;
        let (from, place) = (self.search.entry_of(turn), self.search.turn(turn).looks.last()?.place);
        let is_goal = place.is_among(self.truth.targets)
            && place.is_open_in(self.maze)
            && from.place.move_to(place, self.maze).is_some();
        let has_ended = self.evidence.trial.has_finished()
            && !self.says_no_path()
            && turn.0 + 1 == self.search.turns.len();
        let has_stopped = self.search.is_recursive || self.is_left_in(turn);
        let entry = Entry {
            place,
            added: None,
            parent: Some(turn),
            taken: None,
            root: from.root,
            depth: from.depth + self.course.cost_of(place),
            broken: from.broken,
        };
        (is_goal && has_ended && has_stopped).then_some(entry)
    }

    /// The entry, the one that it came from, and so on back to where the search began.
    fn route_back<'e>(&'e self, entry: &'e Entry) -> impl Iterator<Item = &'e Entry> {
        std::iter::successors(Some(entry), |entry| self.search.parent_of(entry))
    }
}
