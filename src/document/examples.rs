//! Mazes that each make one point: a first lesson, then larger examples, then examples of further searches and rules.

use std::sync::LazyLock;

use super::{Document, Home};
use crate::formats::read_maze;
use crate::maze::Maze;
use crate::search::{Algorithm, GoalTest};
use crate::words::{Message, message};

pub(crate) struct Example {
    /// It gives no answer away, because it is also the title of the worksheet.
    pub(crate) title: Message,
    /// What the example shows, in one sentence.
    pub(crate) point: Message,
    /// The two searches that make the point.
    pub(crate) searches: [Algorithm; 2],
    file: &'static str,
}

/// The lesson comes before this index. The example at it is shown at first launch.
pub(crate) const FIRST_EXAMPLE: usize = 6;
/// The examples from this index on show the further searches and rules.
pub(crate) const FIRST_VARIANT: usize = FIRST_EXAMPLE + 7;

/// Builds an [`Example`] around the file of this name in `assets/examples`.
macro_rules! example {
    ($name:literal, $searches:expr, $title:expr, $point:expr) => {{
        let file = include_str!(concat!("../../assets/examples/", $name, ".json"));
        Example { title: $title, point: $point, searches: $searches, file }
    }};
}

pub(crate) static EXAMPLES: LazyLock<[Example; 23]> = LazyLock::new(|| {
    let [dfs, bfs] = [Algorithm::DFS, Algorithm::BFS];
    let named = |name| Algorithm::named(name).expect("the tests run every example");
    [
        example!(
            "lesson-one-path",
            [dfs, bfs],
            message!("lesson-one-path"),
            message!("lesson-one-path-point")
        ),
        example!(
            "lesson-two-paths",
            [dfs, bfs],
            message!("lesson-two-paths"),
            message!("lesson-two-paths-point")
        ),
        example!(
            "lesson-two-paths",
            [dfs, dfs.with_order("LDRU".parse().ok())],
            message!("lesson-order"),
            message!("lesson-order-point")
        ),
        example!("lesson-luck", [dfs, bfs], message!("lesson-luck"), message!("lesson-luck-point")),
        example!(
            "lesson-next-door",
            [dfs, bfs],
            message!("lesson-next-door"),
            message!("lesson-next-door-point")
        ),
        example!(
            "lesson-walled-in",
            [dfs, bfs],
            message!("lesson-walled-in"),
            message!("lesson-walled-in-point")
        ),
        example!("long-way", [dfs, bfs], message!("example-long-way"), message!("example-long-way-point")),
        example!("lucky", [dfs, bfs], message!("example-lucky"), message!("example-lucky-point")),
        example!("open-room", [dfs, bfs], message!("example-open-room"), message!("example-open-room-point")),
        example!("no-loops", [dfs, bfs], message!("example-no-loops"), message!("example-no-loops-point")),
        example!("no-path", [dfs, bfs], message!("example-no-path"), message!("example-no-path-point")),
        example!("order", [dfs, bfs], message!("example-order"), message!("example-order-point")),
        example!(
            "terrain",
            [bfs, named("dijkstra")],
            message!("example-terrain"),
            message!("example-terrain-point")
        ),
        example!(
            "late-marking",
            [dfs, named("dfs-late-mark")],
            message!("example-late-marking"),
            message!("example-late-marking-point")
        ),
        example!(
            "small-room",
            [bfs, named("bfs-unchecked")],
            message!("example-small-room"),
            message!("example-small-room-point")
        ),
        example!(
            "all-paths",
            [named("dfs-all-paths"), bfs],
            message!("example-all-paths"),
            message!("example-all-paths-point")
        ),
        example!(
            "far-ends",
            [bfs, named("bidirectional")],
            message!("example-far-ends"),
            message!("example-far-ends-point")
        ),
        example!(
            "far-ends",
            [bfs, bfs.with_goal_test(GoalTest::Add)],
            message!("example-eager"),
            message!("example-eager-point")
        ),
        example!("fires", [dfs, bfs], message!("example-fires"), message!("example-fires-point")),
        example!("exits", [dfs, bfs], message!("example-exits"), message!("example-exits-point")),
        example!("one-break", [dfs, bfs], message!("example-one-break"), message!("example-one-break-point")),
        example!("knight", [dfs, bfs], message!("example-knight"), message!("example-knight-point")),
        example!("islands", [dfs, bfs], message!("example-islands"), message!("example-islands-point")),
    ]
});

impl Example {
    pub(crate) fn maze(&self) -> Maze {
        read_maze(self.file.as_bytes()).expect("the tests read every example")
    }

    pub(crate) fn open(&self) -> Document {
        let mut maze = self.maze();
        maze.rename(&self.title.to_string());
        Document::new(maze, Home::untitled())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Order;
    use crate::search::{Record, Summary};

    fn solved(index: usize) -> [Record; 2] {
        EXAMPLES[index].searches.map(|algorithm| algorithm.solve(&EXAMPLES[index].maze()))
    }

    fn moves(record: &Record) -> usize {
        record.path().unwrap().len() - 1
    }

    #[test]
    fn each_maze_of_the_lesson_is_small_and_holds_to_its_claim() {
        for example in &EXAMPLES[..FIRST_EXAMPLE] {
            assert!([example.maze().rows(), example.maze().cols()].iter().all(|side| (5..=7).contains(side)));
        }
        let [dfs, bfs] = solved(0);
        assert!(dfs.path().is_some() && dfs.path() == bfs.path() && dfs.visit_order().ne(bfs.visit_order()));
        assert_eq!([1, 2].map(|index| solved(index).each_ref().map(moves)), [[12, 4]; 2]);
        let [dfs, bfs] = solved(3);
        assert!(moves(&dfs) == moves(&bfs) && 2 * dfs.visited() < bfs.visited());
        let [dfs, bfs] = solved(4);
        let open_cells = dfs.maze().size().cells().filter(|&cell| dfs.maze().is_open(cell)).count();
        assert_eq!((moves(&dfs), dfs.visited(), bfs.visited()), (1, open_cells, 2));
        let [dfs, bfs] = solved(5);
        assert!(dfs.path().is_none() && dfs.visited() == bfs.visited());
    }

    #[test]
    fn each_example_holds_to_its_claim() {
        let [dfs, bfs] = solved(FIRST_EXAMPLE);
        assert!(moves(&dfs) > 2 * moves(&bfs));
        let [dfs, bfs] = solved(FIRST_EXAMPLE + 1);
        assert!(moves(&dfs) == moves(&bfs) && 5 * dfs.visited() < bfs.visited());
        let [dfs, bfs] = solved(FIRST_EXAMPLE + 2);
        assert!(moves(&bfs) < 10 && moves(&dfs) > 50);
        let [dfs, bfs] = solved(FIRST_EXAMPLE + 3);
        assert!(dfs.path().is_some() && dfs.path() == bfs.path() && dfs.visited() != bfs.visited());
        let [dfs, bfs] = solved(FIRST_EXAMPLE + 4);
        assert!(dfs.path().is_none() && bfs.path().is_none() && dfs.visited() == bfs.visited());

        let [dfs, bfs] = solved(FIRST_EXAMPLE + 5);
        assert!(moves(&dfs) > 5 * moves(&bfs));
        let mut maze = dfs.maze().clone();
        for order in Order::all().filter(|order| order.in_words().ends_with("right")) {
            maze.rules.order = order;
            assert_eq!(Algorithm::DFS.solve(&maze).visited(), moves(&bfs) + 1);
        }

        let [fewest, cheapest] = solved(FIRST_EXAMPLE + 6).map(|record| Summary::new(&record).path.unwrap());
        assert!(fewest.moves < cheapest.moves && cheapest.cost < fewest.cost);
    }

    #[test]
    fn each_example_of_a_variant_holds_to_its_claim() {
        let [early, late] = solved(FIRST_VARIANT);
        assert!(late.peak_frontier() > early.peak_frontier() && late.path() != early.path());
        let [bfs, unchecked] = solved(FIRST_VARIANT + 1);
        assert!(moves(&bfs) == moves(&unchecked) && unchecked.steps() > 20 * bfs.steps());
        let [all, bfs] = solved(FIRST_VARIANT + 2);
        assert!(moves(&all) == moves(&bfs) && all.steps() > 100 * bfs.steps());
        let [bfs, two_way] = solved(FIRST_VARIANT + 3);
        assert!(moves(&bfs) == moves(&two_way) && 3 * two_way.visited() < 2 * bfs.visited());
        let [bfs, eager] = solved(FIRST_VARIANT + 4);
        assert!(bfs.path() == eager.path() && eager.steps() + 20 < bfs.steps());
        let [dfs, bfs] =
            solved(FIRST_VARIANT + 5).map(|record| Summary::new(&record).reach.unwrap().farthest);
        assert!(dfs > bfs);
        let [dfs, bfs] = solved(FIRST_VARIANT + 6);
        assert!(moves(&dfs) > moves(&bfs) && dfs.goal() != bfs.goal());
        let [_, bfs] = solved(FIRST_VARIANT + 7);
        assert!(bfs.visited() > bfs.visit_order().collect::<std::collections::HashSet<_>>().len());
        let [dfs, bfs] = solved(FIRST_VARIANT + 8);
        assert!(dfs.path() != bfs.path() && moves(&bfs) == 6);
        let [dfs, bfs] = solved(FIRST_VARIANT + 9);
        assert!(dfs.region_sizes().len() == 6 && dfs.region_sizes() == bfs.region_sizes());
        assert!(dfs.visit_order().ne(bfs.visit_order()) && dfs.peak_frontier() != bfs.peak_frontier());
    }
}
