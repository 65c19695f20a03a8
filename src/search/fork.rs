//! Where a path that is not the best left the best way, and what made it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::estimate::Estimate;
use super::graph::{Graph, MazeGraph, State, state_count};
use super::{Container, Cost, Entry, Guarantee, Record, Summary};
use crate::maze::Cell;
use crate::progress::{Cancelled, Progress};

/// Finding the fork takes one more search of the whole maze, which past this many states is not worth the wait.
const MOST_STATES: usize = 1 << 21;

/// What makes one path better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Moves,
    Cost,
}

impl Measure {
    /// Cost counts where one of the searches looks for the cheapest path.
    pub(crate) fn between(mut searches: impl Iterator<Item = super::Algorithm>) -> Self {
        if searches.any(|search| search.guarantee() == Guarantee::Cheapest) {
            Self::Cost
        } else {
            Self::Moves
        }
    }
}

/// Why the path went on to its next cell, and not to the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Another start is the better one.
    OtherStart,
    CountsMoves,
    /// The next cell is a goal, and the search ended on adding it.
    EndedOnAdding,
    /// The better cell was already marked, and so was not added from the fork.
    Marked,
    /// Both were pushed, the next cell later.
    PushedLater,
    /// Recursion never came to the better cell.
    TriedEarlier,
    LookedNearer,
    /// Both looked equally near.
    AddedEarlier,
    /// The better cell was taken first, but the other way reached a goal sooner.
    Overtaken,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window tells it in words"))]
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

/// What is left to pay from each state, at best.
struct Remaining<'a> {
    graph: MazeGraph<'a>,
    measure: Measure,
    by_number: Vec<Option<Cost>>,
}

impl<'a> Remaining<'a> {
    /// Searches backwards from the goals: breadth first for moves, and cheapest first for cost.
    fn new(graph: MazeGraph<'a>, measure: Measure, progress: &Progress) -> Result<Self, Cancelled> {
        let mut remaining = Self { by_number: vec![None; graph.count()], graph, measure };
        let mut queue: VecDeque<(Cost, State)> =
            remaining.graph.goals().map(|goal| (Cost::default(), goal)).collect();
        let mut heap = BinaryHeap::new();
        while let Some((cost, state)) =
            queue.pop_front().or_else(|| Some(heap.pop()?).map(|Reverse(entry)| entry))
        {
            if remaining.from(state).is_some() {
                continue;
            }
            remaining.by_number[remaining.graph.number(state)] = Some(cost);
            for source in remaining.graph.sources(state).filter(|&source| remaining.from(source).is_none()) {
                let entry = (cost + remaining.price(source, state), source);
                if measure == Measure::Moves { queue.push_back(entry) } else { heap.push(Reverse(entry)) }
            }
            progress.check()?;
        }
        Ok(remaining)
    }

    fn from(&self, state: State) -> Option<Cost> {
        self.by_number[self.graph.number(state)]
    }

    fn price(&self, from: State, to: State) -> Cost {
        if self.measure == Measure::Moves {
            Cost::new(1, 0)
        } else {
            Cost::of_move(self.graph.maze, from.cell(), to.cell())
        }
    }

    fn is_best_move(&self, from: State, to: State) -> bool {
        self.from(to).map(|rest| rest + self.price(from, to)) == self.from(from)
    }

    fn best_moves(&self, from: State) -> impl Iterator<Item = State> {
        self.graph
            .neighbours(from)
            .filter(move |&to| !self.graph.is_goal(from) && self.is_best_move(from, to))
    }

    fn way(&self, from: State) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), |&state| self.best_moves(state).next()).map(State::cell)
    }
}

impl Fork {
    /// `None` where there is no path, the path is a best one, or the maze is too large.
    pub(crate) fn find(
        record: &Record,
        summary: &Summary,
        measure: Measure,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let maze = record.maze();
        let is_sure = match summary.guarantee {
            Guarantee::None => false,
            Guarantee::FewestMoves => {
                measure == Measure::Moves || summary.path.is_some_and(|path| !path.cost_differs())
            }
            Guarantee::Cheapest => true,
        };
        let (Some(cells), false) =
            ((state_count(maze) <= MOST_STATES).then(|| record.path()).flatten(), is_sure)
        else {
            return Ok(None);
        };
        let states = cells.into_iter().scan(0, |broken, cell| {
            *broken += u32::from(!maze.is_open(cell));
            Some(State::new(cell, *broken))
        });
        let path: Vec<State> = states.collect();
        let remaining = Remaining::new(MazeGraph::new(maze), measure, progress)?;
        let best_start = remaining
            .graph
            .starts()
            .filter(|&start| remaining.from(start).is_some())
            .min_by_key(|&start| remaining.from(start));
        let steps = steps_along(record);
        if let Some(better) = best_start.filter(|&start| remaining.from(start) < remaining.from(path[0])) {
            let cell = path[0].cell();
            let way = remaining.way(better).collect();
            return Ok(Some(Self {
                cell,
                step: steps[0],
                next: cell,
                better: better.cell(),
                cause: Cause::OtherStart,
                measure,
                way,
            }));
        }
        let Some(at) = path.windows(2).position(|pair| !remaining.is_best_move(pair[0], pair[1])) else {
            return Ok(None);
        };
        let junction = Junction::new(record, &remaining.graph, path[at], steps[at], path[at + 1], progress)?;
        let causes =
            remaining.best_moves(path[at]).map(|better| (better, junction.cause(better, summary.guarantee)));
        // Of several better ways, one that merely lost its turn has the plainest story.
        let is_plain =
            |cause| matches!(cause, Cause::PushedLater | Cause::TriedEarlier | Cause::LookedNearer);
        Ok(causes.min_by_key(|&(_, cause)| !is_plain(cause)).map(|(better, cause)| Self {
            cell: path[at].cell(),
            step: steps[at],
            next: path[at + 1].cell(),
            better: better.cell(),
            cause,
            measure,
            way: std::iter::once(path[at].cell()).chain(remaining.way(better)).collect(),
        }))
    }
}

/// For each cell of the path, the step that visited it or, failing that, the last step.
fn steps_along(record: &Record) -> Vec<usize> {
    let Some(finish) = record.finish else { return Vec::new() };
    let mut steps: Vec<usize> = record.lineage(finish.front).collect();
    steps.reverse();
    steps.into_iter().chain([record.steps()]).chain(record.lineage(finish.back)).collect()
}

/// What a search did at the fork.
struct Junction<'a> {
    record: &'a Record,
    estimate: Estimate<'a>,
    step: usize,
    next: State,
    /// In the order they were looked at.
    neighbours: Vec<State>,
    /// The entries that came of the fork, each after its rank.
    children: Vec<(usize, Entry)>,
}

impl<'a> Junction<'a> {
    fn new(
        record: &'a Record,
        graph: &MazeGraph,
        fork: State,
        step: usize,
        next: State,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let ranked = (0..record.log.len()).map(|rank| (rank, record.log.entry(rank)));
        Ok(Self {
            record,
            estimate: Estimate::new(record.maze(), progress)?,
            step,
            next,
            neighbours: graph.neighbours(fork).collect(),
            children: ranked.filter(|(_, entry)| entry.parent == step).collect(),
        })
    }

    fn cause(&self, better: State, guarantee: Guarantee) -> Cause {
        let algorithm = self.record.algorithm();
        let rank = |state: State| {
            self.children.iter().find(|(_, entry)| entry.cell == state.cell()).map(|&(rank, _)| rank)
        };
        let turn = |state: State| self.neighbours.iter().position(|&each| each == state);
        let was_visited = || {
            let is_start = better.broken == 0 && self.record.maze().starts().contains(&better.cell());
            is_start
                || (1..self.step)
                    .filter_map(|step| self.record.taken(step))
                    .any(|entry| State::new(entry.cell, entry.broken) == better)
        };
        let [better_estimate, next_estimate] =
            [better, self.next].map(|state| self.estimate.from(state.cell()));
        match (algorithm.container(), rank(better)) {
            _ if guarantee == Guarantee::FewestMoves || algorithm.container() == Container::Queue => {
                Cause::CountsMoves
            }
            _ if algorithm.goal_test == super::GoalTest::Add && self.step == self.record.steps() => {
                Cause::EndedOnAdding
            }
            (Container::CallStack, None) if turn(self.next) < turn(better) && !was_visited() => {
                Cause::TriedEarlier
            }
            (_, None) => Cause::Marked,
            (Container::Stack, rank_of_better) if rank(self.next) < rank_of_better => Cause::PushedLater,
            (Container::Heap, rank_of_better) if rank(self.next) < rank_of_better => {
                if next_estimate < better_estimate { Cause::LookedNearer } else { Cause::AddedEarlier }
            }
            _ => Cause::Overtaken,
        }
    }
}
