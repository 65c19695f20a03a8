//! Runs a search on whichever engine suits the maze, or says why it cannot.

use std::collections::VecDeque;

use super::best_first::Heap;
use super::dfs_bfs::Frontier;
use super::estimate::Estimate;
use super::graph::MazeGraph;
use super::trace::{MOST_ENTRIES, Stop, Trace};
use super::{Algorithm, Container, GoalTest, Method, Origin, Quirk, Record};
use super::{best_first, bidirectional, dfs_bfs, fast, late_marking, recursion, regions};
use crate::maze::{End, Maze};
use crate::words::{Message, ToMessage, display_as_message, messages};

/// The plain engine refuses a maze with more states than this.
const MOST_STATES: usize = 1 << 24;
/// Up to this many cells, the plain engine is as good as instant.
const PLAIN_AREA: usize = 1 << 14;

/// Why a search cannot run on a maze. Its text names the search and the rule or the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolveError(Refusal);

messages! {
    /// `search` is the search's name on the command line.
    #[derive(Clone, Debug, PartialEq, Eq)]
    enum Refusal {
        GoalTest { search: &'static str } = "solve-cannot-test-when-adding",
        NoGoal { search: &'static str } = "solve-needs-a-goal",
        Neighbours { search: &'static str } = "solve-cannot-take-neighbours",
        Breaks { search: &'static str } = "solve-cannot-take-breaks",
        Regions { search: &'static str } = "solve-cannot-find-regions",
        RegionsWithBreaks = "solve-regions-cannot-take-breaks",
        States { search: &'static str, states: usize, limit: usize } = "solve-too-many-states",
        Entries { search: &'static str, limit: usize } = "solve-too-many-entries",
    }
}

impl ToMessage for SolveError {
    fn to_message(&self) -> Message {
        self.0.to_message()
    }
}

display_as_message!(SolveError);

impl std::error::Error for SolveError {}

impl Algorithm {
    /// Like [`Self::try_solve`], but a search that cannot run counts as stopped before its first step. Under the
    /// default rules, with one start and a goal, `dfs`, `bfs`, `dfs-recursive`, `dijkstra`, `astar` and `greedy`
    /// always run.
    pub fn solve(self, maze: &Maze) -> Record {
        self.try_solve(maze).unwrap_or_else(|_| Record::stopped_at_once(Origin::of(self), maze))
    }

    /// Searches until a goal is found, nothing is left waiting or the steps run out.
    ///
    /// # Errors
    /// Where the search could not keep its guarantee under the maze's rules, or the maze is past a limit.
    pub fn try_solve(self, maze: &Maze) -> Result<Record, SolveError> {
        let maze = self.maze_as_searched(maze);
        self.check(&maze)?;
        if maze.size().area() > PLAIN_AREA && fast::can_run(self, &maze) {
            Ok(fast::run(self, &maze))
        } else {
            self.run_plainly(&maze)
        }
    }

    /// The maze as this search sees it: with its own order, its quirk, and only the goals and breaks that it can use.
    pub(crate) fn maze_as_searched(self, maze: &Maze) -> Maze {
        let mut maze = maze.without_idle_goals();
        maze.rules.order = self.order.unwrap_or(maze.rules.order);
        match self.quirk {
            Some(Quirk::Moves(moves)) => maze.rules.neighbours = Some(moves),
            Some(Quirk::IgnoresWallOn { start, goal }) => {
                let mut grid = maze.grid().clone();
                let unnoticed = maze.ends().filter(|&(end, _)| if end == End::Start { start } else { goal });
                unnoticed.for_each(|(_, cell)| grid.open(cell));
                maze = maze.with_grid(grid);
            }
            Some(Quirk::OneVisitedTable) | None => {}
        }
        maze.rules.breaks = maze.usable_breaks();
        maze
    }

    /// Finds the reasons to refuse that can be known without searching.
    pub(crate) fn check(self, maze: &Maze) -> Result<(), SolveError> {
        let search = self.name();
        let is_bidirectional = self.method() == Method::Bidirectional;
        let states = maze.size().area().saturating_mul(maze.usable_breaks() as usize + 1);
        let refusal = if self.goal_test == GoalTest::Add && !self.can_test_when_adding() {
            Refusal::GoalTest { search }
        } else if maze.rules.regions && !self.can_find_regions() {
            Refusal::Regions { search }
        } else if maze.rules.regions && maze.rules.breaks > 0 {
            Refusal::RegionsWithBreaks
        } else if maze.goals().is_empty() && (self.estimates() || is_bidirectional) {
            Refusal::NoGoal { search }
        } else if maze.rules.neighbours.is_some() && self.estimates() {
            Refusal::Neighbours { search }
        } else if maze.rules.breaks > 0 && is_bidirectional {
            Refusal::Breaks { search }
        } else if states > MOST_STATES && !fast::can_run(self, maze) {
            Refusal::States { search, states, limit: MOST_STATES }
        } else {
            return Ok(());
        };
        Err(SolveError(refusal))
    }

    /// Roughly the most steps that it can take. This is quick to work out at any size.
    pub(crate) fn most_work(self, maze: &Maze) -> usize {
        let area = maze.size().area();
        if self.may_explode() {
            return usize::MAX;
        }
        if fast::can_run(self, maze) {
            return area;
        }
        // Counting the walls would take too long here, and there are no more walls than cells.
        let breaks = area.min(maze.rules.breaks as usize);
        area.saturating_mul(breaks + 1).saturating_mul(maze.rules.moves().len())
    }

    pub(super) fn run_plainly(self, maze: &Maze) -> Result<Record, SolveError> {
        let mut graph = MazeGraph::new(maze);
        graph.has_one_table_of_marks = self.quirk == Some(Quirk::OneVisitedTable);
        let mut trace = Trace::new(&graph, self.step_limit());
        let ended = match self.method() {
            Method::Recursion { unmarks } if maze.rules.regions => regions::scan(&graph, |first, marked| {
                recursion::explore(&graph, [first], marked, unmarks, &mut trace)
            }),
            Method::Recursion { unmarks } => recursion::search(&graph, unmarks, &mut trace),
            Method::Bidirectional => {
                let mut queues = Default::default();
                let ended = bidirectional::search(&graph, &mut queues, &mut trace);
                trace.left_waiting(queues.into_iter().flatten());
                ended
            }
            Method::BestFirst(priority) => {
                let (mut heap, estimate) = (Heap::new(), Estimate::new(maze));
                let ended = best_first::search(&graph, priority, &estimate, &mut heap, &mut trace);
                trace.left_waiting(std::iter::from_fn(|| Some(heap.pop()?.0.1)));
                ended
            }
            _ if self.container() == Container::Stack => {
                self.run_with_frontier(&graph, Vec::new(), &mut trace)
            }
            _ => self.run_with_frontier(&graph, VecDeque::new(), &mut trace),
        };
        match ended {
            Err(Stop::TooManyEntries) => {
                Err(SolveError(Refusal::Entries { search: self.name(), limit: MOST_ENTRIES }))
            }
            ended => Ok(Record::of_trace(Origin::of(self), maze, trace, ended.is_err())),
        }
    }

    fn run_with_frontier<'a>(
        self,
        graph: &MazeGraph<'a>,
        mut frontier: impl Frontier,
        trace: &mut Trace<MazeGraph<'a>>,
    ) -> Result<(), Stop> {
        let ended = match self.method() {
            Method::MarkWhenTaken { skips, .. } if graph.maze.rules.regions => {
                regions::scan(graph, |first, visited| {
                    frontier.add(trace.begin_region(first)?);
                    late_marking::explore(graph, &mut frontier, visited, skips, self.goal_test, trace)
                })
            }
            _ if graph.maze.rules.regions => regions::scan(graph, |first, marked| {
                marked.insert(first);
                frontier.add(trace.begin_region(first)?);
                dfs_bfs::explore(graph, &mut frontier, marked, self.goal_test, trace)
            }),
            Method::MarkWhenTaken { skips, .. } => {
                late_marking::search(graph, &mut frontier, skips, self.goal_test, trace)
            }
            _ => dfs_bfs::search(graph, &mut frontier, self.goal_test, trace),
        };
        trace.left_waiting(std::iter::from_fn(|| frontier.take()));
        ended
    }
}
