//! The plain engine's trace as a [`Log`].

use std::ops::Range;
use std::sync::Arc;

use super::{ByCell, Entry, Log, Outcome, Record, Regions, Replaced, Tally, Visit};
use crate::maze::{Cell, Maze, Size};
use crate::progress;
use crate::search::Origin;
use crate::search::graph::{MazeGraph, State};
use crate::search::trace::{Added, EntryId, Finish, Trace};

struct PlainLog {
    size: Size,
    /// If false, an entry is added only by the step that takes it.
    has_waiting_entries: bool,
    entries: Vec<Added<State>>,
    order: Vec<EntryId>,
    visits: Vec<Visit>,
    replaced: Vec<Replaced>,
}

impl Record {
    pub(in crate::search) fn of_trace(
        origin: Origin,
        maze: &Maze,
        trace: Trace<MazeGraph>,
        is_stopped: bool,
    ) -> Self {
        let Trace { entries, order, visits, replaced, finish, peak, .. } = trace;
        let finish = finish.filter(|_| !is_stopped).map(|Finish { front, middle, back }| Finish {
            front,
            middle: middle.cell(),
            back,
        });
        let (size, has_waiting_entries) = (maze.size(), origin.has_waiting_entries());
        let log = PlainLog { size, has_waiting_entries, entries, order, visits, replaced };
        let steps = log.visits.len();
        Self {
            origin,
            maze: maze.clone(),
            outcome: match finish {
                Some(_) => Outcome::Found,
                None if is_stopped => Outcome::StepLimit,
                None => Outcome::Exhausted,
            },
            steps,
            visited: log.visits.iter().filter(|&&visit| visit == Visit::First).count(),
            peak,
            finish,
            regions: maze
                .rules
                .regions
                .then(|| Regions::new((0..steps).map(|rank| log.entry(rank).parent == 0))),
            log: Arc::new(log),
        }
    }

    /// The record of a person's program, from the cells that it visited. Each comes with the step of its parent.
    /// Its path, if it has one, ends at step `end`. Where regions are to be found, each cell with no parent begins one.
    pub(crate) fn retracing(maze: &Maze, steps: &[(Cell, usize)], end: Option<usize>) -> Self {
        let maze = &maze.without_idle_goals();
        let end = end.filter(|_| !maze.rules.regions);
        let graph = MazeGraph::new(maze);
        let mut trace = Trace::new(&graph, usize::MAX);
        for (&(cell, parent), step) in steps.iter().zip(1..) {
            if let Ok(entry) = trace.enter(State::new(cell, 0), parent, 1)
                && end == Some(step)
            {
                trace.found(entry);
            }
        }
        Self::of_trace(Origin::Program, maze, trace, false)
    }

    pub(in crate::search) fn stopped_at_once(origin: Origin, maze: &Maze) -> Self {
        let (entries, order, visits, replaced) = Default::default();
        let log = PlainLog { size: maze.size(), has_waiting_entries: true, entries, order, visits, replaced };
        let regions = maze.rules.regions.then(Regions::default);
        let (maze, outcome) = (maze.without_idle_goals(), Outcome::StepLimit);
        Self {
            origin,
            maze,
            outcome,
            steps: 0,
            visited: 0,
            peak: 1,
            finish: None,
            regions,
            log: Arc::new(log),
        }
    }
}

impl PlainLog {
    fn by_id(&self, id: u32) -> Entry {
        let Added { state, parent, is_backward, is_from_scan } = self.entries[id as usize];
        let parent = if is_from_scan { 0 } else { parent as usize };
        Entry { cell: state.cell(), broken: state.broken, parent, is_backward }
    }

    fn added_at(&self, id: u32) -> usize {
        if self.has_waiting_entries { self.entries[id as usize].parent as usize } else { id as usize + 1 }
    }
}

impl Log for PlainLog {
    fn len(&self) -> usize {
        self.order.len()
    }

    fn entry(&self, rank: usize) -> Entry {
        self.by_id(self.order[rank].0)
    }

    fn visit(&self, step: usize) -> Visit {
        self.visits[step - 1]
    }

    fn replaced(&self) -> &[Replaced] {
        &self.replaced
    }

    fn replaced_entry(&self, replaced: &Replaced) -> Entry {
        self.by_id(replaced.id)
    }

    fn added_by(&self, step: usize) -> Vec<Entry> {
        let [first, end] =
            [step, step + 1].map(|step| self.entries.partition_point(|entry| (entry.parent as usize) < step));
        (first..end).filter(|&id| !self.entries[id].is_from_scan).map(|id| self.by_id(id as u32)).collect()
    }

    fn route_back(&self, step: usize) -> Box<dyn Iterator<Item = Cell> + '_> {
        let taken = |step: usize| Some(self.entry(step.checked_sub(1)?));
        Box::new(std::iter::successors(taken(step), move |entry| taken(entry.parent)).map(|entry| entry.cell))
    }

    fn by_cell(self: Arc<Self>) -> Arc<dyn ByCell> {
        let steps = || self.order.iter().zip(1..=self.visits.len() as u32).map(|(id, step)| (id.0, step));
        let entries = Lists::new(&self, (0..self.entries.len() as u32).map(|id| (id, id)));
        let not_skipped = steps().filter(|&(_, step)| self.visit(step as usize) != Visit::Skipped);
        let visits = Lists::new(&self, not_skipped);
        let replacements = self.replaced.iter().map(|entry| (entry.id, entry.until));
        let mut departures = Lists::new(&self, steps().chain(replacements));
        if !self.replaced.is_empty() {
            departures.sort_each();
        }
        Arc::new(PlainIndex { entries, visits, departures, log: self })
    }
}

/// A list of numbers for each cell, all in one array.
struct Lists {
    size: Size,
    /// Where each cell's list begins, and where the last one ends.
    bounds: Vec<u32>,
    values: Vec<u32>,
}

impl Lists {
    /// Each item of `values` is the id of an entry and a value. The value goes into the list of that entry's cell.
    fn new(log: &PlainLog, values: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let index = |id: u32| log.size.index(log.entries[id as usize].state.cell());
        // This is a counting sort. The counts are kept two places to the right, so that the bounds end up in the
        // right places once the lists are filled.
        let mut bounds = vec![0u32; log.size.area() + 2];
        for (done, (id, _)) in values.clone().enumerate() {
            bounds[index(id) + 2] += 1;
            progress::tick(done, log.entries.len());
        }
        (1..bounds.len()).for_each(|at| bounds[at] += bounds[at - 1]);
        let mut lists = Self { size: log.size, values: vec![0; bounds[bounds.len() - 1] as usize], bounds };
        for (done, (id, value)) in values.enumerate() {
            let next = &mut lists.bounds[index(id) + 1];
            lists.values[*next as usize] = value;
            *next += 1;
            progress::tick(done, log.entries.len());
        }
        lists
    }

    fn of(&self, cell: Cell) -> &[u32] {
        let index = self.size.index(cell);
        &self.values[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    fn sort_each(&mut self) {
        self.bounds
            .windows(2)
            .for_each(|bounds| self.values[bounds[0] as usize..bounds[1] as usize].sort_unstable());
    }
}

struct PlainIndex {
    log: Arc<PlainLog>,
    /// The ids of each cell's entries.
    entries: Lists,
    /// The steps that visited each cell.
    visits: Lists,
    /// The steps that took or replaced one of each cell's entries.
    departures: Lists,
}

impl PlainIndex {
    fn entries_so_far(&self, cell: Cell, step: usize) -> &[u32] {
        let entries = self.entries.of(cell);
        &entries[..entries.partition_point(|&id| self.log.added_at(id) <= step)]
    }
}

impl ByCell for PlainIndex {
    fn nth_visit(&self, cell: Cell, index: usize) -> Option<usize> {
        self.visits.of(cell).get(index).map(|&step| step as usize)
    }

    fn first_visits_in_row(&self, row: usize, cols: Range<usize>) -> Vec<u32> {
        cols.map(|col| self.visits.of(Cell::new(row, col)).first().copied().unwrap_or(0)).collect()
    }

    fn discovery_step(&self, cell: Cell) -> Option<usize> {
        self.entries.of(cell).first().map(|&id| self.log.added_at(id))
    }

    fn tally(&self, cell: Cell, step: usize) -> Tally {
        let so_far = |steps: &Lists| steps.of(cell).partition_point(|&each| each as usize <= step);
        Tally {
            visits: so_far(&self.visits),
            waiting: self.entries_so_far(cell, step).len() - so_far(&self.departures),
        }
    }

    fn latest_entry(&self, cell: Cell, step: usize) -> Option<Entry> {
        self.entries_so_far(cell, step).last().map(|&id| self.log.by_id(id))
    }
}
