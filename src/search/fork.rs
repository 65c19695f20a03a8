//! The fork of a path that is not a best one: the cell where it left the best way, and the reason why.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::estimate::Estimate;
use super::graph::{Graph, MazeGraph, State, state_count};
use super::{Algorithm, Container, Cost, GoalTest, Guarantee, Record, Summary};
use crate::maze::{Cell, Maze};
use crate::progress;
use crate::words::names;

/// Finding the fork takes one more search of the whole maze. With more states than this, that is too slow.
const MOST_STATES: usize = 1 << 21;

/// What makes one path better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Moves,
    Cost,
}

names!(Measure { Moves = "moves", Cost = "cost" });

impl Measure {
    /// Searches are compared by cost if one of them looks for the cheapest path, and otherwise by moves.
    pub(crate) fn between(mut searches: impl Iterator<Item = Algorithm>) -> Self {
        let has_cheapest = searches.any(|search| search.guarantee() == Guarantee::Cheapest);
        if has_cheapest { Self::Cost } else { Self::Moves }
    }

    fn of_move(self, maze: &Maze, from: State, to: State) -> Cost {
        if self == Self::Moves { Cost::new(1, 0) } else { Cost::of_move(maze, from.cell(), to.cell()) }
    }
}

/// Why the path went on to its next cell, and not to the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Another start is the better one.
    OtherStart,
    /// The search counts moves, but the paths are compared by cost.
    CountsMoves,
    /// The next cell is a goal, and the search ended on adding it.
    EndedOnAdding,
    /// The better cell was already marked, and so was not added from the fork.
    Marked,
    /// Both were pushed, the next cell later.
    PushedLater,
    /// Recursion never came to the better cell.
    TriedEarlier,
    /// The next cell had the smaller estimate.
    LookedNearer,
    /// Both had the same estimate, and the next cell was added first.
    AddedEarlier,
    /// The better cell was taken first, but the other way reached a goal sooner.
    Overtaken,
}

#[derive(Clone, Debug)]
pub(crate) struct Fork {
    /// The last cell from which the path could still have been a best one, or else its start.
    pub(crate) cell: Cell,
    /// The step that visited it.
    pub(crate) step: usize,
    /// Where the path went on, and where it should have.
    pub(crate) next: Cell,
    pub(crate) better: Cell,
    pub(crate) cause: Cause,
    pub(crate) measure: Measure,
    /// The way not taken, from the fork or the better start to a goal.
    pub(crate) way: Vec<Cell>,
}

/// For each state, the least that it costs to get from there to a goal.
struct Remaining<'a> {
    graph: MazeGraph<'a>,
    measure: Measure,
    /// Indexed by the state's number. For a state that is no nearer than the start, it may be too high, or `None`.
    by_number: Vec<Option<Cost>>,
}

impl<'a> Remaining<'a> {
    /// Searches backwards from the goals, cheapest first. It stops at `start`, because a best way from there uses only
    /// states that are nearer to a goal.
    fn new(graph: MazeGraph<'a>, measure: Measure, start: State) -> Self {
        let mut by_number = vec![None; graph.count()];
        graph.goals().for_each(|goal| by_number[graph.number(goal)] = Some(Cost::default()));
        // Where all moves count the same, a queue keeps the states in order, and is faster than a heap.
        let mut queue: VecDeque<(Cost, State)> = graph.goals().map(|goal| (Cost::default(), goal)).collect();
        let mut heap = BinaryHeap::new();
        let mut done = 0;
        while let Some((cost, state)) =
            queue.pop_front().or_else(|| Some(heap.pop()?).map(|Reverse(entry)| entry))
        {
            if state == start {
                break;
            }
            for source in graph.sources(state) {
                let least = &mut by_number[graph.number(source)];
                if measure == Measure::Moves && least.is_some() {
                    continue;
                }
                let cost = cost + measure.of_move(graph.maze, source, state);
                if least.is_none_or(|least| cost < least) {
                    *least = Some(cost);
                    let entry = (cost, source);
                    if measure == Measure::Moves { queue.push_back(entry) } else { heap.push(Reverse(entry)) }
                }
            }
            done += 1;
            progress::tick(done, graph.count());
        }
        Self { graph, measure, by_number }
    }

    fn at(&self, state: State) -> Option<Cost> {
        self.by_number[self.graph.number(state)]
    }

    fn is_best_move(&self, from: State, to: State) -> bool {
        self.at(to).map(|rest| rest + self.measure.of_move(self.graph.maze, from, to)) == self.at(from)
    }

    fn best_moves(&self, from: State) -> impl Iterator<Item = State> {
        self.graph
            .neighbours(from)
            .filter(move |&to| !self.graph.is_goal(from) && self.is_best_move(from, to))
    }

    /// A best way from this state to a goal.
    fn way(&self, from: State) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), |&state| self.best_moves(state).next()).map(State::cell)
    }
}

impl Fork {
    /// `None` where there is no path, the path is a best one, or the maze is too large.
    pub(crate) fn find(record: &Record, summary: &Summary, measure: Measure) -> Option<Self> {
        let maze = record.maze();
        let algorithm = record.origin.algorithm()?;
        let is_surely_best = match algorithm.guarantee() {
            Guarantee::None => false,
            Guarantee::FewestMoves => {
                measure == Measure::Moves || summary.path.is_some_and(|path| !path.cost_differs())
            }
            Guarantee::Cheapest => true,
        };
        if is_surely_best || summary.path.is_none() || state_count(maze) > MOST_STATES {
            return None;
        }
        let (path, steps) = (states_along(record), steps_along(record));
        let remaining = Remaining::new(MazeGraph::new(maze), measure, path[0]);
        let starts = remaining.graph.starts().filter(|&start| remaining.at(start).is_some());
        let best_start = starts.min_by_key(|&start| remaining.at(start));
        if let Some(start) = best_start.filter(|&start| remaining.at(start) < remaining.at(path[0])) {
            let (cell, better, way) = (path[0].cell(), start.cell(), remaining.way(start).collect());
            let cause = Cause::OtherStart;
            return Some(Self { cell, step: steps[0], next: cell, better, cause, measure, way });
        }
        let at = path.windows(2).position(|pair| !remaining.is_best_move(pair[0], pair[1]))?;
        let (cell, step, next) = (path[at].cell(), steps[at], path[at + 1]);
        let (estimate, neighbours) = (Estimate::new(maze), remaining.graph.neighbours(path[at]).collect());
        let choice = Choice { record, algorithm, measure, estimate, step, next, neighbours };
        let causes = remaining.best_moves(path[at]).map(|better| (better, choice.why_not(better)));
        // Where several ways are better, prefer one whose cause is easy to explain.
        let is_easy = |cause| matches!(cause, Cause::PushedLater | Cause::TriedEarlier | Cause::LookedNearer);
        causes.min_by_key(|&(_, cause)| !is_easy(cause)).map(|(better, cause)| {
            let way = std::iter::once(cell).chain(remaining.way(better)).collect();
            Self { cell, step, next: next.cell(), better: better.cell(), cause, measure, way }
        })
    }
}

/// The cells of the path, each with the number of walls broken so far.
fn states_along(record: &Record) -> Vec<State> {
    let mut broken = 0;
    let state = |cell| {
        broken += u32::from(!record.maze().is_open(cell));
        State::new(cell, broken)
    };
    record.path().into_iter().flatten().map(state).collect()
}

/// For each cell of the path, the step that visited it. A cell that was never visited gets the last step.
fn steps_along(record: &Record) -> Vec<usize> {
    let Some(finish) = record.finish else { return Vec::new() };
    let mut steps: Vec<usize> = record.steps_back(finish.front).collect();
    steps.reverse();
    steps.into_iter().chain([record.steps()]).chain(record.steps_back(finish.back)).collect()
}

/// The choice that a search made at the fork.
struct Choice<'a> {
    record: &'a Record,
    algorithm: Algorithm,
    measure: Measure,
    estimate: Estimate<'a>,
    /// The step that visited the fork.
    step: usize,
    /// Where the path went on.
    next: State,
    /// The neighbours of the fork, in the order they were looked at.
    neighbours: Vec<State>,
}

impl Choice<'_> {
    /// Where the state comes in the order of taking, if it was added from the fork.
    fn rank(&self, state: State) -> Option<usize> {
        let mut entries = (0..self.record.log.len()).map(|rank| self.record.log.entry(rank));
        entries.position(|entry| entry.parent == self.step && entry.cell == state.cell())
    }

    fn was_marked_before_the_fork(&self, state: State) -> bool {
        let is_start = state.broken == 0 && self.record.maze().starts().contains(&state.cell());
        let mut taken = (1..self.step).filter_map(|step| self.record.taken(step));
        is_start || taken.any(|entry| State::new(entry.cell, entry.broken) == state)
    }

    fn why_not(&self, better: State) -> Cause {
        let container = self.algorithm.container();
        let counts_moves =
            self.algorithm.guarantee() == Guarantee::FewestMoves || container == Container::Queue;
        if counts_moves && self.measure == Measure::Cost {
            return Cause::CountsMoves;
        }
        if self.algorithm.goal_test == GoalTest::Add && self.step == self.record.steps() {
            return Cause::EndedOnAdding;
        }
        let place_in_order = |state: State| self.neighbours.iter().position(|&each| each == state);
        let estimate = |state: State| self.estimate.at(state.cell());
        match (container, self.rank(better)) {
            (Container::CallStack, None)
                if place_in_order(self.next) < place_in_order(better)
                    && !self.was_marked_before_the_fork(better) =>
            {
                Cause::TriedEarlier
            }
            (_, None) => Cause::Marked,
            (Container::Stack, rank) if self.rank(self.next) < rank => Cause::PushedLater,
            (Container::Heap, rank) if self.rank(self.next) < rank => {
                if estimate(self.next) < estimate(better) { Cause::LookedNearer } else { Cause::AddedEarlier }
            }
            _ => Cause::Overtaken,
        }
    }
}
