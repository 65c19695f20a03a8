//! A search as a value: where entries wait, when they are marked, and when they are tested for the goal.

use std::fmt;

use crate::maze::{Neighbours, Order};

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

/// What a heap gives up first: the least of this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Cost,
    CostAndEstimate,
    Estimate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    MarkWhenAdded(Container),
    /// `skips` an entry whose cell has been visited while it waited.
    MarkWhenTaken {
        container: Container,
        skips: bool,
    },
    /// `unmarks` a cell on return, and so tries every path.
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
    Moves(Neighbours),
    /// It marks a cell, and not a cell with its breaks.
    OneTable,
    /// It does not notice a wall on these ends.
    Opens {
        start: bool,
        goal: bool,
    },
}

#[derive(PartialEq, Eq)]
struct Preset {
    name: &'static str,
    title: &'static str,
    short: &'static str,
    method: Method,
}

use Container::{Queue, Stack};

const PRESETS: [Preset; 11] = {
    const fn preset(name: &'static str, title: &'static str, short: &'static str, method: Method) -> Preset {
        Preset { name, title, short, method }
    }
    [
        preset("dfs", "Depth-first", "DFS", Method::MarkWhenAdded(Stack)),
        preset("bfs", "Breadth-first", "BFS", Method::MarkWhenAdded(Queue)),
        preset("dfs-recursive", "Recursive depth-first", "Rec. DFS", Method::Recursion { unmarks: false }),
        preset(
            "dfs-late-mark",
            "DFS, marking late",
            "Late DFS",
            Method::MarkWhenTaken { container: Stack, skips: true },
        ),
        preset("dfs-all-paths", "DFS of all paths", "All paths", Method::Recursion { unmarks: true }),
        preset(
            "bfs-late-mark",
            "BFS, marking late",
            "Late BFS",
            Method::MarkWhenTaken { container: Queue, skips: true },
        ),
        preset(
            "bfs-unchecked",
            "BFS, unchecked",
            "Unchecked",
            Method::MarkWhenTaken { container: Queue, skips: false },
        ),
        preset("bidirectional", "Bidirectional BFS", "Two-way", Method::Bidirectional),
        preset("dijkstra", "Dijkstra", "Dijkstra", Method::BestFirst(Priority::Cost)),
        preset("astar", "A*", "A*", Method::BestFirst(Priority::CostAndEstimate)),
        preset("greedy", "Greedy best-first", "Greedy", Method::BestFirst(Priority::Estimate)),
    ]
};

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
    /// In place of the maze's.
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

    /// A search that is stopped has found nothing.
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
    #[cfg(feature = "gui")]
    pub(crate) fn with_preset_of(self, other: Self) -> Self {
        Self {
            preset: other.preset,
            goal_test: if other.can_test_when_adding() { self.goal_test } else { GoalTest::Take },
            quirk: None,
            ..self
        }
    }

    /// Its title, with any options that set it apart.
    pub(crate) fn full_title(self) -> String {
        let order = self.order.map(|order| format!(", {order}")).unwrap_or_default();
        format!("{}{}{order}", self.title(), if self.goal_test == GoalTest::Add { ", eager" } else { "" })
    }

    pub(crate) fn title(self) -> &'static str {
        self.preset.title
    }

    /// For tables and sentences.
    pub(crate) fn short(self) -> String {
        let order = self.order.map(|order| format!(" {order}")).unwrap_or_default();
        format!("{}{}{order}", if self.goal_test == GoalTest::Add { "Eager " } else { "" }, self.preset.short)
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

    pub(crate) fn estimates(self) -> bool {
        matches!(self.method(), Method::BestFirst(Priority::CostAndEstimate | Priority::Estimate))
    }

    pub(crate) fn can_test_when_adding(self) -> bool {
        matches!(self.method(), Method::MarkWhenAdded(_) | Method::MarkWhenTaken { .. })
    }

    /// Whether it may visit one state again and again.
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

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
