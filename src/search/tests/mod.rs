mod plain;

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::maze::{Cell, Diagonals, Grid, Size, Tile};
use crate::testing::{any_maze, maze, seeded};

fn solve(name: &str, maze: &Maze) -> Record {
    Algorithm::named(name).unwrap().solve(maze)
}

fn outcome(name: &str, maze: &Maze) -> (String, usize, usize) {
    let record = solve(name, maze);
    let path = record.path().unwrap_or_default().into_iter().map(|cell| format!("{},{}", cell.row, cell.col));
    (path.collect::<Vec<_>>().join(" "), record.visited(), record.peak_frontier())
}

#[test]
fn the_worked_values() {
    let open = maze("S.. ... ..E");
    let five = maze("S.#.. ..#.# #.... .###. ...#E");
    for (name, maze, path, visited, peak) in [
        ("dfs", &open, "0,0 1,0 2,0 2,1 2,2", 5, 3),
        ("dfs-recursive", &open, "0,0 0,1 0,2 1,2 2,2", 5, 5),
        ("bfs", &open, "0,0 0,1 0,2 1,2 2,2", 9, 3),
        ("dfs", &five, "0,0 1,0 1,1 2,1 2,2 2,3 2,4 3,4 4,4", 9, 3),
        ("bfs", &five, "0,0 0,1 1,1 2,1 2,2 2,3 2,4 3,4 4,4", 13, 2),
    ] {
        assert_eq!(outcome(name, maze), (path.to_owned(), visited, peak), "{name}");
    }
}

#[test]
fn thin_tiny_and_blocked_mazes() {
    let mut start_is_goal = maze("... .SE");
    start_is_goal.toggle_goal(start_is_goal.start());
    for (maze, path, visited) in [
        (Maze::blank(Size::clamped(1, 1)), "0,0", 1),
        (start_is_goal, "1,1", 1),
        (maze("S.E"), "0,0 0,1 0,2", 3),
        (maze("E . S"), "2,0 1,0 0,0", 3),
        (maze("S#E#. ...#."), "0,0 1,0 1,1 1,2 0,2", 5),
        (maze("S.#E ..#."), "", 4),
    ] {
        for algorithm in Algorithm::all() {
            let (found, count, _) = outcome(algorithm.name(), &maze);
            assert_eq!((found.as_str(), count), (path, visited), "{algorithm:?}");
        }
    }
}

#[test]
fn a_corridor_of_a_million_cells() {
    let size = Size::clamped(1999, 1000);
    let grid = Grid::from_fn(size, |cell| {
        Tile::wall_if(cell.row % 2 == 1 && cell.col != if cell.row % 4 == 1 { 999 } else { 0 })
    });
    let maze = Maze::new(grid, Cell::new(0, 0), &[Cell::new(1998, 0)]).unwrap();
    for name in ["dfs", "bfs", "dfs-recursive"] {
        let record = solve(name, &maze);
        assert_eq!((record.visited(), record.path().unwrap().len()), (1_000_999, 1_000_999), "{name}");
    }
}

#[test]
fn costs_too_close_for_floats_are_still_ranked() {
    assert!(Cost::new(131_836_323, 0) > Cost::new(0, 93_222_358));
    assert!(Cost::new(318_281_039, 0) < Cost::new(0, 225_058_681));
}

#[test]
fn a_cancelled_search_stops() {
    let progress = Progress::default();
    progress.cancel();
    let mut maze = Maze::blank(Size::clamped(200, 200));
    maze.draw(|grid| (0..200).for_each(|col| grid.set(Cell::new(198, col), Tile::WALL)));
    assert!(Algorithm::all().all(|algorithm| algorithm.run(&maze, &progress).is_err()));
}

fn assert_matches_plain_search(maze: &Maze) {
    for algorithm in Algorithm::all() {
        let moments = plain::run(algorithm.name(), maze);
        let timeline = Progress::unwatched(|progress| Timeline::new(algorithm.solve(maze), progress));
        let record = timeline.record();
        assert_eq!(record.visited() + 1, moments.len(), "{algorithm:?}");
        assert_eq!(Some(record.peak_frontier()), moments.iter().map(|moment| moment.frontier.len()).max());
        for (step, moment) in moments.iter().enumerate() {
            let cells: Vec<Cell> = moment.frontier.iter().map(|entry| entry.0).collect();
            assert_eq!(record.visited_cell(step), moment.visited, "{algorithm:?} at {step}");
            assert_eq!(timeline.frontier(step, usize::MAX), cells, "{algorithm:?} at {step}");
            assert_eq!(timeline.frontier(step, 3), cells[..cells.len().min(3)], "{algorithm:?} at {step}");
            assert_eq!(timeline.frontier_len(step), cells.len());
            for &(cell, parent) in moment.frontier.iter().take(8) {
                assert_eq!(record.parent(cell, step), parent);
                assert_eq!(timeline.depth(cell, step), Some(record.route_back(cell, step).count() - 1));
            }
            let waiting = maze.size().cells().filter(|&cell| record.state(cell, step) == State::Waiting);
            let recursive = algorithm.about().container == Container::CallStack;
            assert_eq!(waiting.collect::<HashSet<_>>(), cells.into_iter().filter(|_| !recursive).collect());
        }
    }
}

#[test]
fn frontiers_are_right_across_many_blocks_of_the_index() {
    let size = Size::clamped(28, 31);
    let grid = Grid::from_fn(size, |cell| match (cell.row * 7 + cell.col * cell.col * 3) % 11 {
        0 => Tile::WALL,
        roll @ 2..=9 => Tile::terrain(roll as u8),
        _ => Tile::FLOOR,
    });
    let mut maze = Maze::opening_ends(grid, Cell::new(9, 9), &[size.last()]);
    maze.rules.diagonals = Diagonals::Any;
    assert_matches_plain_search(&maze);
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn the_edges_of_blocks_change_nothing(maze in any_maze(36).prop_filter("spans blocks", |maze| maze.rows().min(maze.cols()) > 16)) {
        assert_matches_plain_search(&maze);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_equals_a_plain_search_stopped_there(maze in any_maze(9)) {
        assert_matches_plain_search(&maze);
    }

    #[test]
    fn paths_are_walkable_simple_and_repeatable(maze in any_maze(20)) {
        let reachable = Algorithm::BFS.solve(&maze).goal().is_some();
        for algorithm in Algorithm::all() {
            let record = algorithm.solve(&maze);
            prop_assert!(record.visit_order().eq(algorithm.solve(&maze).visit_order()));
            prop_assert_eq!(record.path().is_some(), reachable);
            let Some(path) = record.path() else { continue };
            prop_assert!(path[0] == maze.start() && maze.goals().contains(path.last().unwrap()));
            prop_assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
            for pair in path.windows(2) {
                prop_assert!(plain::neighbours(&maze, pair[0]).iter().any(|near| near.0 == pair[1]));
                let corners = [Cell::new(pair[0].row, pair[1].col), Cell::new(pair[1].row, pair[0].col)];
                prop_assert!(maze.rules.diagonals == Diagonals::Any || corners.iter().all(|&cell| maze.is_open(cell)));
            }
        }
    }

    #[test]
    fn lengths_and_costs_equal_the_pathfinding_crates(maze in any_maze(20)) {
        let is_goal = |cell: &Cell| maze.goals().contains(cell);
        let length = |name| Summary::new(Algorithm::BFS, &solve(name, &maze)).path;
        let around = |&cell: &Cell| plain::neighbours(&maze, cell);
        let fewest = pathfinding::prelude::bfs(&maze.start(), |cell| around(cell).into_iter().map(|near| near.0), is_goal);
        prop_assert_eq!(length("bfs").map(|path| path.moves + 1), fewest.map(|path| path.len()));
        let cheapest = pathfinding::prelude::dijkstra(&maze.start(), around, is_goal);
        let cheapest = cheapest.map_or(-1.0, |(_, cost)| cost as f64 / plain::STRAIGHT as f64);
        for name in ["dijkstra", "astar"] {
            prop_assert!((length(name).map_or(-1.0, |path| path.cost.value()) - cheapest).abs() < 1e-7, "{}", name);
        }
    }

    #[test]
    fn the_estimate_is_exact_with_many_goals(mut maze in any_maze(30), picks in prop::collection::vec(0..900usize, 60)) {
        for pick in picks {
            maze.toggle_goal(maze.size().cell(pick % maze.size().area()));
        }
        let estimate = estimate::Estimate::new(&maze, &Progress::default()).unwrap();
        for cell in maze.size().cells() {
            let plain = plain::estimate(&maze, cell) as f64 / plain::STRAIGHT as f64;
            prop_assert!((estimate.from(cell).value() - plain).abs() < 1e-7);
        }
    }
}
