//! A search as a value: where entries wait, when they are marked, and when they are tested for the goal.

use std::fmt;

use Container::{Queue, Stack};

use crate::maze::{Neighbours, Order};
use crate::words::{Message, ToMessage, label, message, names};

/// `bfs-unchecked` and `dfs-all-paths` could run for years, so they are stopped after this many steps.
const USUAL_MAX_STEPS: usize = 5_000_000;

/// Where entries wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Stack,
    Queue,
    Heap,
    CallStack,
}

names!(Container { Stack = "stack", Queue = "queue", Heap = "heap", CallStack = "call-stack" });

/// What a heap sorts by. It gives back the entry with the least value first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Cost,
    CostAndEstimate,
    Estimate,
}

names!(Priority { Cost = "cost", CostAndEstimate = "cost-plus-estimate", Estimate = "estimate" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    MarkWhenAdded(Container),
    /// If it `skips`, it ignores an entry whose cell was visited while the entry waited.
    MarkWhenTaken {
        container: Container,
        skips: bool,
    },
    /// If it `unmarks`, a cell is unmarked when its call returns, so that every path is tried.
    Recursion {
        unmarks: bool,
    },
    Bidirectional,
    BestFirst(Priority),
}

/// What holds for the path that a search finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guarantee {
    None,
    FewestMoves,
    Cheapest,
}

names!(Guarantee { None = "none", FewestMoves = "fewest-moves", Cheapest = "cheapest" });

/// When a search asks whether a cell is a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalTest {
    /// When it takes the cell from its frontier.
    #[default]
    Take,
    /// Already when it adds the cell, which is then not visited.
    Add,
}

/// How a search departs from the maze's rules, so that it does what someone's program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    /// It tries these moves instead of the maze's.
    Moves(Neighbours),
    /// It has one table of marks, although it needs one for each number of broken walls.
    OneVisitedTable,
    /// It does not notice that the start, or the goal, is on a wall.
    IgnoresWallOn { start: bool, goal: bool },
}

/// A search without its options.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Preset {
    name: &'static str,
    method: Method,
}

const PRESETS: [Preset; 11] = [
    Preset { name: "dfs", method: Method::MarkWhenAdded(Stack) },
    Preset { name: "bfs", method: Method::MarkWhenAdded(Queue) },
    Preset { name: "dfs-recursive", method: Method::Recursion { unmarks: false } },
    Preset { name: "dfs-late-mark", method: Method::MarkWhenTaken { container: Stack, skips: true } },
    Preset { name: "dfs-all-paths", method: Method::Recursion { unmarks: true } },
    Preset { name: "bfs-late-mark", method: Method::MarkWhenTaken { container: Queue, skips: true } },
    Preset { name: "bfs-unchecked", method: Method::MarkWhenTaken { container: Queue, skips: false } },
    Preset { name: "bidirectional", method: Method::Bidirectional },
    Preset { name: "dijkstra", method: Method::BestFirst(Priority::Cost) },
    Preset { name: "astar", method: Method::BestFirst(Priority::CostAndEstimate) },
    Preset { name: "greedy", method: Method::BestFirst(Priority::Estimate) },
];

/// One of the searches, with its options.
///
/// ```
/// use mazelab::{Algorithm, GoalTest, Maze};
///
/// let mut maze = Maze::from_rows(&["...", "...", "..."], &[[0, 0].into()], &[[2, 2].into()])?;
/// assert_eq!(Algorithm::DFS.solve(&maze).visited(), 5);
/// assert_eq!(Algorithm::BFS.with_goal_test(GoalTest::Add).try_solve(&maze)?.visited(), 7);
///
/// let mut rules = maze.rules();
/// rules.neighbours = Some("1,2 2,1 1,-2 -1,2".parse()?);
/// maze.set_rules(rules);
/// let refused = Algorithm::all().filter(|search| search.try_solve(&maze).is_err());
/// assert_eq!(refused.map(Algorithm::name).collect::<Vec<_>>(), ["astar", "greedy"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Algorithm {
    preset: &'static Preset,
    pub(crate) goal_test: GoalTest,
    pub(crate) max_steps: Option<usize>,
    /// If it is set, it is used instead of the maze's order.
    pub(crate) order: Option<Order>,
    pub(crate) quirk: Option<Quirk>,
}

impl Algorithm {
    /// Depth-first search with an explicit stack, marking cells when they are pushed.
    pub const DFS: Self = Self::of(&PRESETS[0]);
    /// Breadth-first search. Its path has the fewest moves.
    pub const BFS: Self = Self::of(&PRESETS[1]);

    pub(crate) const RECURSIVE: Self = Self::of(&PRESETS[2]);

    const fn of(preset: &'static Preset) -> Self {
        Self { preset, goal_test: GoalTest::Take, max_steps: None, order: None, quirk: None }
    }

    /// Every search, with its usual options.
    pub fn all() -> impl Iterator<Item = Self> {
        PRESETS.iter().map(Self::of)
    }

    /// The search that `mazelab solve --algorithm` knows by this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|each| each.name().eq_ignore_ascii_case(name))
    }

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        self.preset.name
    }

    /// Only `dfs`, `bfs` and the late-marking searches can test when they add.
    #[must_use]
    pub fn with_goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test, ..self }
    }

    /// Stops the search after this many steps. A search that is stopped has found nothing.
    #[must_use]
    pub fn with_max_steps(self, steps: usize) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    pub(crate) fn with_order(self, order: Option<Order>) -> Self {
        Self { order, ..self }
    }

    pub(crate) fn with_quirk(self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), ..self }
    }

    /// Another search, with those of this one's options that it can take.
    pub(crate) fn with_preset_of(self, other: Self) -> Self {
        Self {
            preset: other.preset,
            goal_test: if other.can_test_when_adding() { self.goal_test } else { GoalTest::Take },
            quirk: None,
            ..self
        }
    }

    /// Such as "Breadth-first", without its options.
    pub(crate) fn title(self) -> &'static str {
        match self.method() {
            Method::MarkWhenAdded(Stack) => label!("search-dfs"),
            Method::MarkWhenAdded(_) => label!("search-bfs"),
            Method::Recursion { unmarks: false } => label!("search-dfs-recursive"),
            Method::Recursion { unmarks: true } => label!("search-dfs-all-paths"),
            Method::MarkWhenTaken { container: Stack, .. } => label!("search-dfs-late-mark"),
            Method::MarkWhenTaken { skips: true, .. } => label!("search-bfs-late-mark"),
            Method::MarkWhenTaken { skips: false, .. } => label!("search-bfs-unchecked"),
            Method::Bidirectional => label!("search-bidirectional"),
            Method::BestFirst(Priority::Cost) => label!("search-dijkstra"),
            Method::BestFirst(Priority::CostAndEstimate) => label!("search-astar"),
            Method::BestFirst(Priority::Estimate) => label!("search-greedy"),
        }
    }

    /// Such as "Breadth-first, eager, UDLR".
    pub(crate) fn title_with_options(self) -> Message {
        let mut title = self.title().to_message();
        if self.goal_test == GoalTest::Add {
            title = message!("search-title-eager", title);
        }
        match self.order {
            Some(order) => message!("search-title-with-order", title, order),
            None => title,
        }
    }

    pub(crate) fn method(self) -> Method {
        self.preset.method
    }

    pub(crate) fn container(self) -> Container {
        match self.method() {
            Method::MarkWhenAdded(container) | Method::MarkWhenTaken { container, .. } => container,
            Method::Recursion { .. } => Container::CallStack,
            Method::Bidirectional => Queue,
            Method::BestFirst(_) => Container::Heap,
        }
    }

    pub(crate) fn guarantee(self) -> Guarantee {
        match self.method() {
            _ if self.quirk.is_some() => Guarantee::None,
            Method::BestFirst(Priority::Cost | Priority::CostAndEstimate) => Guarantee::Cheapest,
            Method::Recursion { unmarks: true } => Guarantee::FewestMoves,
            _ if self.container() == Queue => Guarantee::FewestMoves,
            _ => Guarantee::None,
        }
    }

    /// Only in breadth-first search is a cell's depth its distance from a start.
    pub(crate) fn depth_is_distance(self) -> bool {
        self.container() == Queue && self.method() != Method::Bidirectional && self.quirk.is_none()
    }

    /// Whether it estimates the distance to a goal.
    pub(crate) fn estimates(self) -> bool {
        matches!(self.method(), Method::BestFirst(Priority::CostAndEstimate | Priority::Estimate))
    }

    pub(crate) fn can_test_when_adding(self) -> bool {
        matches!(self.method(), Method::MarkWhenAdded(_) | Method::MarkWhenTaken { .. })
    }

    /// The others need a goal, or costs that are counted from a start, or they forget their marks.
    pub(crate) fn can_find_regions(self) -> bool {
        matches!(
            self.method(),
            Method::MarkWhenAdded(_) | Method::MarkWhenTaken { .. } | Method::Recursion { unmarks: false }
        )
    }

    /// Whether it may visit one state again and again, so that its work grows exponentially.
    pub(crate) fn may_explode(self) -> bool {
        matches!(
            self.method(),
            Method::MarkWhenTaken { skips: false, .. } | Method::Recursion { unmarks: true }
        )
    }

    /// Whether one state may wait, or be visited, several times.
    pub(crate) fn repeats(self) -> bool {
        self.may_explode() || matches!(self.method(), Method::MarkWhenTaken { .. })
    }

    pub(super) fn step_limit(self) -> usize {
        self.max_steps.unwrap_or(if self.may_explode() { USUAL_MAX_STEPS } else { usize::MAX })
    }
}

/// Its short name with its options, such as "Eager BFS UDLR", for tables and sentences.
impl ToMessage for Algorithm {
    fn to_message(&self) -> Message {
        let mut name = message!("search-short", search = self.name());
        if self.goal_test == GoalTest::Add {
            name = message!("search-short-eager", name);
        }
        match self.order {
            Some(order) => message!("search-short-with-order", name, order),
            None => name,
        }
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
