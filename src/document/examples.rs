//! Small mazes that each make one point. The first is shown at first launch.

use super::{Document, Home};
use crate::formats::read_maze;
use crate::maze::Maze;
use crate::search::{Algorithm, GoalTest};

pub(crate) struct Example {
    pub(crate) title: &'static str,
    pub(crate) point: &'static str,
    /// The two searches that make the point.
    searches: fn() -> [Algorithm; 2],
    file: &'static str,
}

fn usual() -> [Algorithm; 2] {
    [Algorithm::DFS, Algorithm::BFS]
}

fn named(name: &str) -> Algorithm {
    Algorithm::named(name).expect("the tests run every example")
}

/// The examples from this one on are of the further searches and rules.
pub(crate) const FIRST_VARIANT: usize = 7;

pub(crate) static EXAMPLES: [Example; 16] = [
    Example {
        title: "DFS takes the long way round",
        point: "DFS keeps the first route it finds, over twice as long as the shortest.",
        searches: usual,
        file: include_str!("../../assets/examples/long-way.json"),
    },
    Example {
        title: "DFS gets lucky",
        point: "DFS finds a shortest path by chance, visiting under a fifth of the cells that BFS does.",
        searches: usual,
        file: include_str!("../../assets/examples/lucky.json"),
    },
    Example {
        title: "An open room",
        point: "BFS spreads in rings, while DFS sweeps the room and misses a goal close by.",
        searches: usual,
        file: include_str!("../../assets/examples/open-room.json"),
    },
    Example {
        title: "No loops, so the same path",
        point: "With only one route, both find it; only the cells they visit differ.",
        searches: usual,
        file: include_str!("../../assets/examples/no-loops.json"),
    },
    Example {
        title: "No path",
        point: "Both must visit every cell they can reach before they can say so.",
        searches: usual,
        file: include_str!("../../assets/examples/no-path.json"),
    },
    Example {
        title: "Neighbour order matters",
        point: "Choose an order that ends in “right”, and DFS goes straight to the goal.",
        searches: usual,
        file: include_str!("../../assets/examples/order.json"),
    },
    Example {
        title: "Fewest moves is not cheapest",
        point: "BFS wades through the marsh; Dijkstra walks around it for less.",
        searches: || [Algorithm::BFS, named("dijkstra")],
        file: include_str!("../../assets/examples/terrain.json"),
    },
    Example {
        title: "Marking late",
        point: "Marking only what it pops, DFS pushes cells several times and finds another path.",
        searches: || [Algorithm::DFS, named("dfs-late-mark")],
        file: include_str!("../../assets/examples/late-marking.json"),
    },
    Example {
        title: "The BFS that times out",
        point: "Without the check for a visited cell, each copy of a cell adds more copies.",
        searches: || [Algorithm::BFS, named("bfs-unchecked")],
        file: include_str!("../../assets/examples/small-room.json"),
    },
    Example {
        title: "Trying every path",
        point: "Unmarking on return finds a shortest path, at a hundred times the work of BFS.",
        searches: || [named("dfs-all-paths"), Algorithm::BFS],
        file: include_str!("../../assets/examples/all-paths.json"),
    },
    Example {
        title: "From both ends",
        point: "Two small rings hold fewer cells than one large one.",
        searches: || [Algorithm::BFS, named("bidirectional")],
        file: include_str!("../../assets/examples/far-ends.json"),
    },
    Example {
        title: "Stopping one ring sooner",
        point: "Testing for the goal when it adds a cell, BFS finds the same path in fewer steps.",
        searches: || [Algorithm::BFS, Algorithm::BFS.with_goal_test(GoalTest::Add)],
        file: include_str!("../../assets/examples/far-ends.json"),
    },
    Example {
        title: "Several starts, no goal",
        point: "BFS spreads from all starts at once, so only its depth is the distance to the nearest.",
        searches: usual,
        file: include_str!("../../assets/examples/fires.json"),
    },
    Example {
        title: "The nearest exit",
        point: "With every gap in the border a goal, BFS takes the nearest and DFS the first it meets.",
        searches: usual,
        file: include_str!("../../assets/examples/exits.json"),
    },
    Example {
        title: "Breaking one wall",
        point: "A cell is visited once with the break in hand, and once with it spent.",
        searches: usual,
        file: include_str!("../../assets/examples/one-break.json"),
    },
    Example {
        title: "A knight’s moves",
        point: "The searches are the same; only the neighbours are different.",
        searches: usual,
        file: include_str!("../../assets/examples/knight.json"),
    },
];

impl Example {
    pub(crate) fn maze(&self) -> Maze {
        read_maze(self.file.as_bytes()).expect("the tests read every example")
    }

    pub(crate) fn open(&self) -> Document {
        let mut maze = self.maze();
        maze.rename(self.title);
        Document::new(maze, Home::untitled())
    }

    pub(crate) fn searches(&self) -> [Algorithm; 2] {
        (self.searches)()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Order;
    use crate::search::{Record, Summary};

    fn solved(index: usize) -> [Record; 2] {
        EXAMPLES[index].searches().map(|algorithm| algorithm.solve(&EXAMPLES[index].maze()))
    }

    fn moves(record: &Record) -> usize {
        record.path().unwrap().len() - 1
    }

    #[test]
    fn each_example_holds_to_its_claim() {
        let [dfs, bfs] = solved(0);
        assert!(moves(&dfs) > 2 * moves(&bfs));
        let [dfs, bfs] = solved(1);
        assert!(moves(&dfs) == moves(&bfs) && 5 * dfs.visited() < bfs.visited());
        let [dfs, bfs] = solved(2);
        assert!(moves(&bfs) < 10 && moves(&dfs) > 50);
        let [dfs, bfs] = solved(3);
        assert!(dfs.path().is_some() && dfs.path() == bfs.path() && dfs.visited() != bfs.visited());
        let [dfs, bfs] = solved(4);
        assert!(dfs.path().is_none() && bfs.path().is_none() && dfs.visited() == bfs.visited());

        let [dfs, bfs] = solved(5);
        assert!(moves(&dfs) > 5 * moves(&bfs));
        let mut maze = dfs.maze().clone();
        for order in Order::all().filter(|order| order.in_words().ends_with("right")) {
            maze.rules.order = order;
            assert_eq!(Algorithm::DFS.solve(&maze).visited(), moves(&bfs) + 1);
        }

        let [fewest, cheapest] = solved(6).map(|record| Summary::new(&record).path.unwrap());
        assert!(fewest.moves < cheapest.moves && cheapest.cost < fewest.cost);
    }

    #[test]
    fn each_example_of_a_variant_holds_to_its_claim() {
        let [early, late] = solved(FIRST_VARIANT);
        assert!(late.peak_frontier() > early.peak_frontier() && late.path() != early.path());
        let [bfs, unchecked] = solved(8);
        assert!(moves(&bfs) == moves(&unchecked) && unchecked.steps() > 20 * bfs.steps());
        let [all, bfs] = solved(9);
        assert!(moves(&all) == moves(&bfs) && all.steps() > 100 * bfs.steps());
        let [bfs, two_way] = solved(10);
        assert!(moves(&bfs) == moves(&two_way) && 3 * two_way.visited() < 2 * bfs.visited());
        let [bfs, eager] = solved(11);
        assert!(bfs.path() == eager.path() && eager.steps() + 20 < bfs.steps());
        let [dfs, bfs] = solved(12).map(|record| Summary::new(&record).reach.unwrap().farthest);
        assert!(dfs > bfs);
        let [dfs, bfs] = solved(13);
        assert!(moves(&dfs) > moves(&bfs) && dfs.goal() != bfs.goal());
        let [_, bfs] = solved(14);
        assert!(bfs.visited() > bfs.visit_order().collect::<std::collections::HashSet<_>>().len());
        let [dfs, bfs] = solved(15);
        assert!(dfs.path() != bfs.path() && moves(&bfs) == 6);
    }
}
