//! Small mazes that each make one point. The first is shown at first launch.

use super::{Document, Home};
use crate::formats::read_maze;
use crate::maze::Maze;
use crate::search::Algorithm;

pub(crate) struct Example {
    pub(crate) title: &'static str,
    pub(crate) point: &'static str,
    /// The two searches that make the point.
    searches: [&'static str; 2],
    file: &'static str,
}

pub(crate) static EXAMPLES: [Example; 7] = [
    Example {
        title: "DFS takes the long way round",
        point: "DFS keeps the first route it finds, over twice as long as the shortest.",
        searches: ["dfs", "bfs"],
        file: include_str!("../../assets/examples/long-way.json"),
    },
    Example {
        title: "DFS gets lucky",
        point: "DFS finds a shortest path by chance, visiting under a fifth of the cells that BFS does.",
        searches: ["dfs", "bfs"],
        file: include_str!("../../assets/examples/lucky.json"),
    },
    Example {
        title: "An open room",
        point: "BFS spreads in rings, while DFS sweeps the room and misses a goal close by.",
        searches: ["dfs", "bfs"],
        file: include_str!("../../assets/examples/open-room.json"),
    },
    Example {
        title: "No loops, so the same path",
        point: "With only one route, both find it; only the cells they visit differ.",
        searches: ["dfs", "bfs"],
        file: include_str!("../../assets/examples/no-loops.json"),
    },
    Example {
        title: "No path",
        point: "Both must visit every cell they can reach before they can say so.",
        searches: ["dfs", "bfs"],
        file: include_str!("../../assets/examples/no-path.json"),
    },
    Example {
        title: "Neighbour order matters",
        point: "Choose an order that ends in “right”, and DFS goes straight to the goal.",
        searches: ["dfs", "bfs"],
        file: include_str!("../../assets/examples/order.json"),
    },
    Example {
        title: "Fewest moves is not cheapest",
        point: "BFS wades through the marsh; Dijkstra walks around it for less.",
        searches: ["bfs", "dijkstra"],
        file: include_str!("../../assets/examples/terrain.json"),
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
        self.searches.map(|name| Algorithm::named(name).expect("the tests run every example"))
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

        let [fewest, cheapest] = solved(6).map(|record| Summary::new(Algorithm::BFS, &record).path.unwrap());
        assert!(fewest.moves < cheapest.moves && cheapest.cost < fewest.cost);
    }
}
