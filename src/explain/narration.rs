//! What happens at a step, and what became of a cell.

use super::{Counting, depth_word};
use crate::maze::{Cell, Move, Obstacle};
use crate::search::{
    Container, Entry, GoalTest, Guarantee, Method, Outcome, PathLength, Summary, Timeline, Visit,
};
use crate::words::{counted, grouped, listed};

/// Adding up the cost of a longer route would take a noticeable part of a frame.
const MOST_COSTED_MOVES: usize = 2048;
/// Of more cells than this, only the number is given.
const MOST_NAMED: usize = 4;

pub(crate) struct Narration {
    pub(crate) taken: String,
    pub(crate) then: String,
    /// The neighbours that were not added, and why. May be empty.
    pub(crate) passed: String,
}

struct Teller<'a> {
    summary: &'a Summary,
    timeline: &'a Timeline,
    step: usize,
    counting: Counting,
}

impl Narration {
    pub(crate) fn new(summary: &Summary, timeline: &Timeline, step: usize, counting: Counting) -> Self {
        let teller = Teller { summary, timeline, step: step.min(summary.steps), counting };
        let Some(entry) = timeline.record().taken(teller.step) else {
            return Self {
                taken: teller.beginning(),
                then: "Nothing has been visited yet.".to_owned(),
                passed: String::new(),
            };
        };
        let added = timeline.record().added_by(teller.step);
        Self {
            taken: teller.taken(entry),
            then: teller.then(entry, &added),
            passed: teller.passed(entry, &added),
        }
    }
}

impl Teller<'_> {
    /// For taking, for adding, and the container.
    fn words(&self) -> [&'static str; 3] {
        match self.summary.algorithm.container() {
            Container::Stack => ["Popped", "Pushed", "stack"],
            Container::Queue => ["Dequeued", "Enqueued", "queue"],
            Container::Heap => ["Took", "Added", "heap"],
            Container::CallStack => ["Entered", "Next it enters", "call stack"],
        }
    }

    fn is_recursion(&self) -> bool {
        self.summary.algorithm.container() == Container::CallStack
    }

    fn is_skip(&self) -> bool {
        self.timeline.record().visit(self.step) == Visit::Skipped
    }

    fn is_goal(&self, entry: Entry) -> bool {
        !entry.is_backward && self.timeline.record().maze().goals().contains(&entry.cell)
    }

    fn ending(&self) -> Option<Outcome> {
        (self.step == self.summary.steps).then_some(self.summary.outcome)
    }

    fn beginning(&self) -> String {
        let maze = self.timeline.record().maze();
        let [_, _, container] = self.words();
        let starts: Vec<Cell> = maze.starts().iter().copied().filter(|&start| maze.is_open(start)).collect();
        let first_taken = self.timeline.record().taken(1).filter(|&entry| self.is_goal(entry));
        if let Some(entry) = first_taken
            && self.summary.algorithm.goal_test == GoalTest::Add
            && starts.len() > 1
        {
            let start = self.counting.cell(entry.cell);
            return format!("The start {start} is a goal, so the {container} holds only that start.");
        }
        let starts = match starts[..] {
            [] => return "The start is on a wall, and cannot be left.".to_owned(),
            [start] => format!("the start, {}", self.counting.cell(start)),
            _ => format!("the {} starts", grouped(starts.len())),
        };
        match self.summary.algorithm.method() {
            Method::Recursion { .. } => format!("About to enter {starts}."),
            Method::Bidirectional => format!("One queue holds {starts}; the other, each goal."),
            _ => format!("The {container} holds only {starts}."),
        }
    }

    fn taken(&self, entry: Entry) -> String {
        let record = self.timeline.record();
        let algorithm = self.summary.algorithm;
        let [took, ..] = self.words();
        let broken = if entry.broken > 0 {
            format!(" with {} broken", counted(entry.broken as usize, "wall"))
        } else {
            String::new()
        };
        let cell = format!("{}{broken}", self.counting.cell(entry.cell));
        let depth = self.timeline.depth(entry);
        let goes_deep = matches!(algorithm.container(), Container::Stack | Container::CallStack);
        match record.taken(entry.parent) {
            _ if self.is_skip() => format!("{took} {cell}, which has been visited."),
            _ if self.is_goal(entry) => format!("{took} {cell}: the goal."),
            None if entry.is_backward => format!("{took} {cell}, the goal, to search backwards."),
            None => format!(
                "{took} {cell}, {} start.",
                if record.maze().starts().len() > 1 { "a" } else { "the" }
            ),
            _ if entry.is_backward => format!("{took} {cell}, {} from E.", counted(depth, "move")),
            _ if record.visit(self.step) == Visit::Again && !goes_deep => {
                format!("{took} {cell}, and visited it again.")
            }
            Some(parent) if goes_deep && entry.parent + 1 != self.step => {
                format!(
                    "Backtracked to {} and {} {cell}.",
                    self.counting.cell(parent.cell),
                    took.to_lowercase()
                )
            }
            _ if algorithm.guarantee() == Guarantee::Cheapest && depth <= MOST_COSTED_MOVES => {
                format!(
                    "{took} {cell}, reached at a cost of {}.",
                    PathLength::of(record.maze(), record.route_back(entry)).cost
                )
            }
            _ => format!(
                "{took} {cell}, at {} {}.",
                depth_word(algorithm),
                grouped(self.counting.depth(depth))
            ),
        }
    }

    fn then(&self, entry: Entry, added: &[Entry]) -> String {
        let algorithm = self.summary.algorithm;
        let [_, verb, container] = self.words();
        let is_cheaper = |entry: &Entry| {
            algorithm.guarantee() == Guarantee::Cheapest
                && self.timeline.record().maze().rules.breaks == 0
                && self.timeline.discovery_step(entry.cell) < Some(self.step)
        };
        let name = |entry: &Entry| {
            format!(
                "{}{}",
                self.counting.cell(entry.cell),
                if is_cheaper(entry) { " at a lower cost" } else { "" }
            )
        };
        let no_path = if self.summary.reach.is_some() { "" } else { ": there is no path" };
        match (self.ending(), self.summary.path) {
            (Some(Outcome::StepLimit), _) => "It has run out of steps, and is stopped.".to_owned(),
            (Some(_), Some(path)) => {
                let length = counted(path.moves, "move")
                    + &if path.cost_differs() { format!(" and costs {}", path.cost) } else { String::new() };
                match algorithm.method() {
                    Method::Recursion { unmarks: true } => {
                        format!("Every path is tried. The shortest has {length}.")
                    }
                    _ if self.is_goal(entry) => format!("The path has {length}."),
                    Method::Bidirectional => format!("The two sides meet. The path has {length}."),
                    _ => format!("{verb} the goal. The path has {length}."),
                }
            }
            (Some(_), _) if self.is_recursion() => {
                format!("A dead end, and every call now returns{no_path}.")
            }
            (Some(_), _) if algorithm.method() == Method::Bidirectional => {
                format!("One queue is empty{no_path}.")
            }
            (Some(_), _) => format!("The {container} is empty{no_path}."),
            _ if self.is_skip() => "Skipped it.".to_owned(),
            _ if self.is_goal(entry) => format!(
                "A path of {}. It returns, to try the others.",
                counted(self.timeline.depth(entry), "move")
            ),
            _ if added.is_empty() => "A dead end: no new neighbour.".to_owned(),
            _ if added.len() > MOST_NAMED => format!("{verb} {} neighbours.", added.len()),
            _ => format!("{verb} {}.", listed(added.iter().map(name))),
        }
    }

    fn passed(&self, entry: Entry, added: &[Entry]) -> String {
        let maze = self.timeline.record().maze();
        let algorithm = self.summary.algorithm;
        let is_cut_short = self.ending() == Some(Outcome::StepLimit) && self.is_recursion();
        let has_met = self.ending() == Some(Outcome::Found) && algorithm.method() == Method::Bidirectional;
        if self.is_skip() || self.is_goal(entry) || is_cut_short || has_met {
            return String::new();
        }
        let known = match algorithm.method() {
            Method::MarkWhenTaken { .. } => "visited",
            Method::Recursion { unmarks: true } => "on the path",
            _ if algorithm.guarantee() == Guarantee::Cheapest => "no cheaper",
            _ => "marked",
        };
        // Recursion, and a search that has just added a goal, look no further for now.
        let last_looked_at =
            added.last().filter(|_| self.is_recursion() || self.ending() == Some(Outcome::Found));
        let moves =
            maze.rules.moves().into_iter().map(|way| if entry.is_backward { way.reversed() } else { way });
        let mut groups: Vec<(&str, Vec<Move>)> = Vec::new();
        for way in
            moves.take_while(|way| last_looked_at.is_none_or(|last| last.cell != way.applied_to(entry.cell)))
        {
            let may_break =
                |cell| entry.broken < maze.rules.breaks && maze.walled_ends().all(|(_, end)| end != cell);
            let reason = match maze.landing(entry.cell, way) {
                Ok(cell) if added.iter().any(|entry| entry.cell == cell) => continue,
                Ok(cell) if maze.is_open(cell) || may_break(cell) => known,
                Ok(_) => "wall",
                Err(Obstacle::Edge) => "outside",
                Err(Obstacle::Corner) => "corner",
            };
            match groups.iter_mut().find(|group| group.0 == reason) {
                Some((_, ways)) => ways.push(way),
                None => groups.push((reason, vec![way])),
            }
        }
        let is_brief = maze.rules.has_only_straight_moves();
        let parts = groups.iter().map(|(reason, ways)| match ways.len() {
            count if count > 1 && !is_brief => format!("{count} ways ({reason})"),
            _ => format!("{} ({reason})", ways.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")),
        });
        parts
            .reduce(|first, second| format!("{first}; {second}"))
            .map(|parts| format!("Passed over {parts}."))
            .unwrap_or_default()
    }
}

/// A cell's whole story in one search, whatever the step.
#[cfg(feature = "gui")]
pub(crate) fn inspect(timeline: &Timeline, cell: Cell, counting: Counting) -> Vec<String> {
    let record = timeline.record();
    let Some((discovered, entry)) =
        timeline.discovery_step(cell).zip(timeline.entry_of(cell, record.steps()))
    else {
        return vec!["Never discovered".to_owned()];
    };
    let visit = timeline
        .first_visit(cell)
        .map_or("never visited".to_owned(), |step| format!("visited at step {}", grouped(step)));
    let origin = match record.taken(entry.parent) {
        Some(parent) => format!("from {}", counting.cell(parent.cell)),
        None => if entry.is_backward { "a goal" } else { "a start" }.to_owned(),
    };
    let mut lines = vec![
        format!("Discovered at step {}, {visit}", grouped(discovered)),
        format!(
            "{}, at {} {}",
            crate::words::capitalised(&origin),
            depth_word(record.algorithm()),
            grouped(counting.depth(timeline.depth(entry)))
        ),
    ];
    let visits = timeline.tally(cell, record.steps()).visits;
    if record.maze().rules.breaks > 0 && (1..=MOST_NAMED).contains(&visits) {
        let broken = timeline.visits(cell).filter_map(|step| Some(record.taken(step)?.broken));
        lines.push(format!("Walls broken at each visit: {}", listed(broken)));
    } else if visits > 1 {
        lines.push(format!("Visited {} times in all", grouped(visits)));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Diagonals, Maze};
    use crate::progress::Progress;
    use crate::search::Algorithm;
    use crate::testing::maze;

    fn told(algorithm: Algorithm, maze: &Maze, counting: Counting) -> Vec<String> {
        let timeline = Timeline::new(algorithm.solve(maze), &Progress::default()).unwrap();
        let summary = Summary::new(timeline.record());
        let steps = (0..=summary.steps).map(|step| Narration::new(&summary, &timeline, step, counting));
        steps
            .map(|Narration { taken, then, passed }| format!("{taken} {then} {passed}").trim().to_owned())
            .collect()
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
                "Popped (0, 0), the start. Pushed (0, 1) and (1, 0). Passed over up, left (outside).",
                "Popped (1, 0), at depth 1. A dead end: no new neighbour. Passed over up (marked); right (wall); down, left (outside).",
                "Backtracked to (0, 0) and popped (0, 1). Pushed (0, 2). Passed over up (outside); down (wall); left (marked).",
                "Popped (0, 2): the goal. The path has 2 moves.",
            ]
        );
    }

    #[test]
    fn the_variants_tell_their_own_steps() {
        let room = maze("S.# ..# #.E");
        assert!(story("bfs-late-mark", &room)[5].ends_with("(1, 1), which has been visited. Skipped it."));
        assert!(story("bfs-unchecked", &room)[5].contains("visited it again"));
        assert!(
            story("dfs-recursive", &room)[1].ends_with("Next it enters (0, 1). Passed over up (outside).")
        );
        let from_one = Counting { cells_from_one: true, depths_from_one: true };
        let eager = told(Algorithm::BFS.with_goal_test(GoalTest::Add), &room, from_one);
        assert_eq!(
            eager[5],
            "Dequeued (3, 2), at distance 4. Enqueued the goal. The path has 4 moves. Passed over up (marked)."
        );
    }

    #[test]
    fn the_frontier_is_called_empty_only_when_it_is() {
        for algorithm in Algorithm::all().filter(|algorithm| algorithm.method() != Method::Bidirectional) {
            let maze = maze("S..#E");
            let timeline = Timeline::new(algorithm.solve(&maze), &Progress::default()).unwrap();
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
                "Dequeued (0, 1): the goal. The path has 0 moves.",
            ]
        );
    }

    #[test]
    fn a_cheaper_route_is_told() {
        let mut maze = maze("S.# #9E");
        maze.rules.diagonals = Diagonals::Any;
        assert!(
            story("dijkstra", &maze)[2]
                .starts_with("Took (0, 1), reached at a cost of 1. Added (1, 1) at a lower cost and (1, 2).")
        );
    }
}
