//! What happens in one step of a search, in words.

use super::Counting;
use super::passed_over::PassedOver;
use super::status::visited_count;
use crate::maze::Cell;
use crate::search::{
    Algorithm, Container, Cost, Entry, GoalTest, Guarantee, Method, Outcome, PathLength, Record, Summary,
    Timeline, Visit,
};
use crate::words::{Message, ToMessage, joined, message, messages, paragraph};

/// Adding up the cost of a longer route would take a noticeable part of a frame.
const MOST_COSTED_MOVES: usize = 2048;
/// Where a step adds more cells than this, only their number is given.
const MOST_NAMED: usize = 4;

messages! {
    /// What a step takes or, before the first step, what waits. A `cell` may include its broken walls.
    enum Taken {
        StartOnWall = "step-start-on-wall",
        StartIsGoal { container: Container, start: Cell } = "step-start-is-goal",
        AboutToEnter { starts: usize, start: Cell } = "step-about-to-enter",
        TwoQueuesHold { starts: usize, start: Cell } = "step-two-queues-hold",
        HoldsStarts { container: Container, starts: usize, start: Cell } = "step-holds-starts",
        AboutToScan = "step-about-to-scan",
        NoOpenCell = "step-no-open-cell",
        FirstOfRegion { cell: Message, number: usize } = "step-first-of-region",
        ByProgram { cell: Cell } = "step-program-visited",
        AlreadyVisited { cell: Message } = "step-took-visited",
        Goal { cell: Message } = "step-took-goal",
        GoalBackwards { cell: Message } = "step-took-goal-backwards",
        OnlyStart { cell: Message } = "step-took-the-start",
        OneStart { cell: Message } = "step-took-a-start",
        Backwards { cell: Message, moves: usize } = "step-took-backwards",
        Again { cell: Message } = "step-took-again",
        Backtracked { cell: Message, parent: Cell } = "step-backtracked",
        AtCost { cell: Message, cost: Cost } = "step-took-at-cost",
        AtDistance { cell: Message, distance: usize } = "step-took-at-distance",
        AtDepth { cell: Message, depth: usize } = "step-took-at-depth",
    }
}

messages! {
    /// What comes of a step.
    enum Effect {
        NothingYet = "step-nothing-visited",
        Skipped = "step-skipped",
        OneOfThePaths { moves: usize } = "step-one-of-the-paths",
        DeadEnd = "step-dead-end",
        AddedNothing { container: Container } = "step-added-nothing",
        AddedMany { container: Container, count: usize } = "step-added-many",
        Added { container: Container, cells: Message } = "step-added",
        OutOfSteps = "step-out-of-steps",
        CallsReturn { proves_no_path: bool } = "step-calls-return",
        OneQueueEmpty { proves_no_path: bool } = "step-one-queue-empty",
        ContainerEmpty { container: Container, proves_no_path: bool } = "step-container-empty",
        RegionFull { container: Container, number: usize, cells: Message, is_last: bool } = "step-region-full",
        EveryPathTried = "step-every-path-tried",
        SidesMeet = "step-sides-meet",
        AddedGoal { container: Container } = "step-added-goal",
        Path { moves: usize } = "step-path-length",
        PathAndCost { moves: usize, cost: Cost } = "step-path-length-and-cost",
        Shortest { moves: usize } = "step-shortest-length",
        ShortestAndCost { moves: usize, cost: Cost } = "step-shortest-length-and-cost",
    }
}

#[derive(Default)]
pub(crate) struct Narration {
    taken: Option<Taken>,
    effects: Vec<Effect>,
    passed_over: Option<PassedOver>,
}

impl Narration {
    pub(crate) fn new(summary: &Summary, timeline: &Timeline, step: usize, counting: Counting) -> Self {
        let (record, step) = (timeline.record(), step.min(summary.steps));
        let Some(algorithm) = summary.origin.algorithm() else {
            return Self::of_program(record, step, counting);
        };
        let narrator = Narrator { summary, timeline, record, algorithm, step, counting };
        let Some(entry) = record.taken(step) else {
            let taken = Some(narrator.before_first_step());
            return Self { taken, effects: vec![Effect::NothingYet], passed_over: None };
        };
        let added = record.added_by(step);
        Self {
            taken: Some(narrator.taken(entry)),
            effects: if let Some(effect) = narrator.full_region() {
                vec![effect]
            } else if step == summary.steps {
                narrator.ending(entry)
            } else {
                vec![narrator.effect(entry, &added)]
            },
            passed_over: PassedOver::in_step(record, step, &added),
        }
    }

    /// It tells what a person's program did, and never why.
    fn of_program(record: &Record, step: usize, counting: Counting) -> Self {
        let Some(entry) = record.taken(step) else {
            return Self { effects: vec![Effect::NothingYet], ..Self::default() };
        };
        let added = record.added_by(step);
        let effect = record.origin().container().map(|container| match added.len() {
            0 => Effect::AddedNothing { container },
            count if count > MOST_NAMED => Effect::AddedMany { container, count },
            _ => Effect::Added {
                container,
                cells: in_turn(added.iter().map(|entry| counting.cell(entry.cell).to_message())),
            },
        });
        let taken = Some(Taken::ByProgram { cell: counting.cell(entry.cell) });
        Self { taken, effects: effect.into_iter().collect(), passed_over: None }
    }

    /// What was taken, what came of it, and which moves were passed over. Any of them may be empty.
    pub(crate) fn lines(&self) -> [Message; 3] {
        [paragraph(&self.taken), paragraph(&self.effects), paragraph(&self.passed_over)]
    }
}

fn in_turn(cells: impl Iterator<Item = Message>) -> Message {
    joined(cells, |before, next| message!("explain-then", before, next))
}

struct Narrator<'a> {
    summary: &'a Summary,
    timeline: &'a Timeline,
    record: &'a Record,
    algorithm: Algorithm,
    step: usize,
    counting: Counting,
}

impl Narrator<'_> {
    fn before_first_step(&self) -> Taken {
        let (maze, container) = (self.record.maze(), self.algorithm.container());
        if maze.rules.regions {
            let found_nothing = self.summary.steps == 0 && self.summary.outcome == Outcome::Exhausted;
            return if found_nothing { Taken::NoOpenCell } else { Taken::AboutToScan };
        }
        let Some(first) = maze.open_starts().next() else { return Taken::StartOnWall };
        let (start, starts) = (self.counting.cell(first), maze.open_starts().count());
        if self.algorithm.goal_test == GoalTest::Add
            && starts > 1
            && let Some(entry) = self.record.taken(1).filter(|&entry| self.record.is_goal(entry))
        {
            return Taken::StartIsGoal { container, start: self.counting.cell(entry.cell) };
        }
        match self.algorithm.method() {
            Method::Recursion { .. } => Taken::AboutToEnter { starts, start },
            Method::Bidirectional => Taken::TwoQueuesHold { starts, start },
            _ => Taken::HoldsStarts { container, starts, start },
        }
    }

    fn taken(&self, entry: Entry) -> Taken {
        let (record, container) = (self.record, self.algorithm.container());
        let mut cell = self.counting.cell(entry.cell).to_message();
        if entry.broken > 0 {
            cell = message!("step-cell-with-breaks", cell, broken = entry.broken);
        }
        if let Some(regions) = record.regions().filter(|_| record.begins_region(self.step)) {
            return Taken::FirstOfRegion { cell, number: regions.number_at(self.step) };
        }
        let depth = self.timeline.depth(entry);
        let is_depth_first = matches!(container, Container::Stack | Container::CallStack);
        match (record.visit(self.step), record.taken(entry.parent)) {
            (Visit::Skipped, _) => Taken::AlreadyVisited { cell },
            _ if record.is_goal(entry) => Taken::Goal { cell },
            (_, None) if entry.is_backward => Taken::GoalBackwards { cell },
            (_, None) if record.maze().starts().len() > 1 => Taken::OneStart { cell },
            (_, None) => Taken::OnlyStart { cell },
            _ if entry.is_backward => Taken::Backwards { cell, moves: depth },
            (Visit::Again, _) if !is_depth_first => Taken::Again { cell },
            (_, Some(parent)) if is_depth_first && entry.parent + 1 != self.step => {
                Taken::Backtracked { cell, parent: self.counting.cell(parent.cell) }
            }
            _ if self.algorithm.guarantee() == Guarantee::Cheapest && depth <= MOST_COSTED_MOVES => {
                Taken::AtCost { cell, cost: record.cost_to(entry) }
            }
            _ if self.algorithm.depth_is_distance() => {
                Taken::AtDistance { cell, distance: self.counting.depth(depth) }
            }
            _ => Taken::AtDepth { cell, depth: self.counting.depth(depth) },
        }
    }

    /// `None` unless this step leaves a region full.
    fn full_region(&self) -> Option<Effect> {
        let regions = self.record.regions().filter(|_| self.record.completes_region(self.step))?;
        Some(Effect::RegionFull {
            container: self.algorithm.container(),
            number: regions.number_at(self.step),
            cells: visited_count(self.summary, self.timeline.new_cells(regions.steps_around(self.step))),
            is_last: self.step == self.summary.steps,
        })
    }

    /// What comes of any step but the last.
    fn effect(&self, entry: Entry, added: &[Entry]) -> Effect {
        let container = self.algorithm.container();
        if self.record.visit(self.step) == Visit::Skipped {
            Effect::Skipped
        } else if self.record.is_goal(entry) {
            Effect::OneOfThePaths { moves: self.timeline.depth(entry) }
        } else if added.is_empty() {
            Effect::DeadEnd
        } else if added.len() > MOST_NAMED {
            Effect::AddedMany { container, count: added.len() }
        } else {
            Effect::Added { container, cells: in_turn(added.iter().map(|entry| self.added_cell(entry.cell))) }
        }
    }

    fn added_cell(&self, cell: Cell) -> Message {
        let replaces_an_entry = self.algorithm.guarantee() == Guarantee::Cheapest
            && self.record.maze().rules.breaks == 0
            && self.timeline.discovery_step(cell) < Some(self.step);
        let cell = self.counting.cell(cell);
        if replaces_an_entry { message!("step-cell-at-lower-cost", cell) } else { cell.to_message() }
    }

    /// What comes of the last step.
    fn ending(&self, entry: Entry) -> Vec<Effect> {
        let Some(path @ PathLength { moves, cost }) = self.summary.path else {
            return vec![self.ending_without_path()];
        };
        let length =
            if path.cost_differs() { Effect::PathAndCost { moves, cost } } else { Effect::Path { moves } };
        match self.algorithm.method() {
            Method::Recursion { unmarks: true } if path.cost_differs() => {
                vec![Effect::EveryPathTried, Effect::ShortestAndCost { moves, cost }]
            }
            Method::Recursion { unmarks: true } => vec![Effect::EveryPathTried, Effect::Shortest { moves }],
            _ if self.record.is_goal(entry) => vec![length],
            Method::Bidirectional => vec![Effect::SidesMeet, length],
            _ => vec![Effect::AddedGoal { container: self.algorithm.container() }, length],
        }
    }

    fn ending_without_path(&self) -> Effect {
        if self.summary.outcome == Outcome::StepLimit {
            return Effect::OutOfSteps;
        }
        // A model of a mistake may miss a path that is there.
        let proves_no_path = self.summary.reach.is_none() && self.algorithm.quirk.is_none();
        match self.algorithm.method() {
            Method::Recursion { .. } => Effect::CallsReturn { proves_no_path },
            Method::Bidirectional => Effect::OneQueueEmpty { proves_no_path },
            _ => Effect::ContainerEmpty { container: self.algorithm.container(), proves_no_path },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Diagonals, Maze};
    use crate::search::Quirk;
    use crate::testing::maze;

    fn told(algorithm: Algorithm, maze: &Maze, counting: Counting) -> Vec<String> {
        let timeline = Timeline::new(algorithm.solve(maze));
        let summary = Summary::new(timeline.record());
        let steps = (0..=summary.steps).map(|step| Narration::new(&summary, &timeline, step, counting));
        steps.map(|narration| paragraph(narration.lines()).to_string().trim().to_owned()).collect()
    }

    fn story(name: &str, maze: &Maze) -> Vec<String> {
        told(Algorithm::named(name).unwrap(), maze, Counting::default())
    }

    #[test]
    fn dead_ends_backtracking_the_goal_and_what_was_passed_over_are_told() {
        assert_eq!(
            story("dfs", &maze("S.E .##")),
            [
                "The stack holds only the start, (0, 0). Nothing has been visited yet.",
                "Visited (0, 0), the start. Added to the stack: (0, 1), then (1, 0). Outside: up, left.",
                "Visited (1, 0), at depth 1. It has no new neighbour to add. Already added: up. Wall: right. Outside: down, left.",
                "Went back to (0, 0), and visited (0, 1). Added to the stack: (0, 2). Outside: up. Wall: down. Already added: left.",
                "Visited (0, 2), the goal. The path has 2 moves.",
            ]
        );
    }

    #[test]
    fn the_scan_and_each_full_region_are_told() {
        let islands = crate::testing::regions_of(&maze("SE#."));
        assert_eq!(
            story("bfs", &islands),
            [
                "The scan will go row by row, from the top left. Nothing has been visited yet.",
                "The scan found (0, 0). Visited it, and began region 1. Added to the queue: (0, 1). Outside: up, down, left.",
                "Visited (0, 1), at distance 1. The queue is empty: region 1 has 2 cells. Outside: up, down. Wall: right. Already added: left.",
                "The scan found (0, 3). Visited it, and began region 2. The queue is empty: the last region has 1 cell. Outside: up, right, down. Wall: left.",
            ]
        );
        assert!(story("dfs-recursive", &islands)[2].contains("Every call returns: region 1 has 2 cells."));
        assert!(
            told(Algorithm::DFS.with_max_steps(1), &islands, Counting::default())[1].contains("step limit")
        );
    }

    #[test]
    fn the_variants_tell_their_own_steps() {
        let room = maze("S.# ..# #.E");
        assert!(story("bfs-late-mark", &room)[5].ends_with("(1, 1), which was already visited. Skipped it."));
        assert!(story("bfs-unchecked", &room)[5].contains("Visited (1, 1) again"));
        assert!(story("dfs-recursive", &room)[1].ends_with("Next it visits (0, 1). Outside: up."));
        let from_one = Counting { cells_from_one: true, depths_from_one: true };
        let eager = told(Algorithm::BFS.with_goal_test(GoalTest::Add), &room, from_one);
        assert_eq!(
            eager[5],
            "Visited (3, 2), at distance 4. Added the goal to the queue. The path has 4 moves. Already added: up."
        );
    }

    #[test]
    fn the_frontier_is_called_empty_only_when_it_is() {
        for algorithm in Algorithm::all().filter(|algorithm| algorithm.method() != Method::Bidirectional) {
            let maze = maze("S..#E");
            let timeline = Timeline::new(algorithm.solve(&maze));
            let last = story(algorithm.name(), &maze).pop().unwrap();
            assert_eq!(last.contains("is empty"), timeline.frontier(3, 9).is_empty(), "{last}");
        }
    }

    #[test]
    fn an_eager_search_tells_of_a_start_that_is_a_goal() {
        let mut maze = maze("SS");
        maze.set_goals(&[Cell::new(0, 1)]);
        assert_eq!(
            told(Algorithm::BFS.with_goal_test(GoalTest::Add), &maze, Counting::default()),
            [
                "The start (0, 1) is a goal, so the queue holds only that start. Nothing has been visited yet.",
                "Visited (0, 1), the goal. The path has 0 moves.",
            ]
        );
    }

    #[test]
    fn a_model_of_a_mistake_does_not_claim_that_there_is_no_path() {
        let model = Algorithm::BFS.with_quirk(Quirk::Moves("0,1".parse().unwrap()));
        let story = told(model, &maze("S. .E"), Counting::default());
        assert!(story[2].starts_with("Visited (0, 1), at depth 1. The queue is empty. "), "{story:?}");
    }

    #[test]
    fn of_a_person_s_program_only_the_visits_are_told() {
        use crate::explain::{history, status, verdict};
        let steps = [(Cell::new(0, 0), 0), (Cell::new(0, 1), 1), (Cell::new(1, 0), 1)];
        let timeline = Timeline::new(Record::retracing(&maze("S. .E"), &steps, None));
        let (summary, counting) = (Summary::new(timeline.record()), Counting::default());
        let lines = Narration::new(&summary, &timeline, 3, counting).lines();
        assert_eq!(lines.map(|line| line.to_string()), ["Visited (1, 0).", "", ""]);
        let said = [
            summary.origin.title(),
            status::on_one_line(status::headline(&summary, &timeline, 3, false, counting)),
            status::frontier_caption(&summary, &timeline, 3).0,
            verdict::verdict(&[summary]),
            paragraph(history::cell_history(&timeline, Cell::new(1, 0), counting)),
        ];
        assert_eq!(
            said.map(|message| message.to_string()),
            ["Your program", "Done · visited 3 cells", "What waited is not known", "", "Visited at step 3"]
        );
        assert!(timeline.frontier(2, 9).is_empty() && timeline.record().added_by(1).is_empty());
        assert_eq!((timeline.counts(3).most_waiting, timeline.counts(3).visited), (0, 3));
    }

    #[test]
    fn a_cheaper_route_is_told() {
        let mut maze = maze("S.# #9E");
        maze.rules.diagonals = Diagonals::Any;
        assert!(story("dijkstra", &maze)[2].starts_with(
            "Visited (0, 1), reached at a cost of 1. Added to the heap: (1, 1) at a lower cost, then (1, 2)."
        ));
    }
}
