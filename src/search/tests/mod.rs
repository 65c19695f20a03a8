mod forks;
mod oracle;
mod regions;

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::maze::{Cell, Diagonals, End, Grid, Maze, Size, Tile};
use crate::testing::{any_maze, any_variant, maze, seeded};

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
    start_is_goal.toggle(End::Goal, start_is_goal.start());
    for (maze, path, visited) in [
        (Maze::blank(Size::clamped(1, 1)), "0,0", 1),
        (start_is_goal, "1,1", 1),
        (maze("S.E"), "0,0 0,1 0,2", 3),
        (maze("E . S"), "2,0 1,0 0,0", 3),
        (maze("S#E#. ...#."), "0,0 1,0 1,1 1,2 0,2", 5),
        (maze("S.#E ..#."), "", 4),
    ] {
        for algorithm in Algorithm::all().filter(|each| {
            each.name() != "bidirectional" && each.name() != "bfs-unchecked" && each.name() != "dfs-all-paths"
        }) {
            let (found, count, _) = outcome(algorithm.name(), &maze);
            assert_eq!((found.as_str(), count), (path, visited), "{algorithm:?}");
        }
    }
}

#[test]
fn a_search_that_tests_when_adding_sees_that_any_start_is_a_goal() {
    for goal in [0, 1, 2].map(|col| Cell::new(0, col)) {
        let mut maze = maze("SSS");
        maze.set_goals(&[goal]);
        for algorithm in Algorithm::all().filter(|algorithm| algorithm.can_test_when_adding()) {
            let record = algorithm.with_goal_test(GoalTest::Add).solve(&maze);
            assert_eq!(
                (record.path(), record.steps(), record.visited()),
                (Some(vec![goal]), 1, 1),
                "{algorithm:?}"
            );
        }
    }
    let mut beside_a_goal = maze("SE.S");
    beside_a_goal.toggle(End::Goal, Cell::new(0, 3));
    assert_eq!(Algorithm::BFS.with_goal_test(GoalTest::Add).solve(&beside_a_goal).cost(), Some(0.0));
}

#[test]
fn a_corridor_of_a_million_cells() {
    let size = Size::clamped(1999, 1000);
    let grid = Grid::from_fn(size, |cell| {
        Tile::wall_if(cell.row % 2 == 1 && cell.col != if cell.row % 4 == 1 { 999 } else { 0 })
    });
    let maze = Maze::new(grid, &[Cell::new(0, 0)], &[Cell::new(1998, 0)]).unwrap();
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
    let mut maze = Maze::blank(Size::clamped(200, 200));
    maze.draw(|grid| (0..200).for_each(|col| grid.set(Cell::new(100, col), Tile::WALL)));
    assert!(Algorithm::all().all(|algorithm| crate::testing::stops_when_cancelled(|| {
        algorithm.with_max_steps(50_000).try_solve(&maze)
    })));
}

/// Every search that takes the maze, stopped soon enough for the oracle to keep up.
fn searches(maze: &Maze, max_steps: usize) -> impl Iterator<Item = Algorithm> {
    let both = Algorithm::all()
        .flat_map(|algorithm| [GoalTest::Take, GoalTest::Add].map(|test| algorithm.with_goal_test(test)));
    both.map(move |algorithm| algorithm.with_max_steps(max_steps))
        .filter(|algorithm| algorithm.check(maze).is_ok())
}

fn assert_matches_the_oracle(record: Record) {
    let algorithm = record.origin().algorithm().unwrap();
    let moments = oracle::run(algorithm, record.maze());
    let timeline = Timeline::new(record);
    let record = timeline.record();
    let plain = |entry: Entry| ((entry.cell, entry.broken), entry.parent);
    let is_recursion = algorithm.container() == Container::CallStack;
    let mut visits: Vec<oracle::State> = Vec::new();
    let mut peak = 0;
    assert_eq!(record.steps() + 1, moments.len(), "{algorithm:?}");
    for (step, moment) in moments.iter().enumerate() {
        visits.extend(moment.taken.filter(|_| !moment.is_skip).map(|entry| entry.0));
        peak = peak.max(moment.frontier.len());
        assert_eq!(record.taken(step).map(plain), moment.taken, "{algorithm:?} at {step}");
        for limit in [3, usize::MAX] {
            assert!(
                timeline.frontier(step, limit).into_iter().map(plain).eq(moment
                    .frontier
                    .iter()
                    .copied()
                    .take(limit)),
                "{algorithm:?} at {step}"
            );
        }
        let added: HashSet<_> = moment.frontier.iter().copied().filter(|entry| entry.1 == step).collect();
        assert!(
            is_recursion || record.added_by(step).into_iter().map(plain).collect::<HashSet<_>>() == added
        );
        let counts = timeline.counts(step);
        assert_eq!(
            [counts.waiting, counts.most_waiting, counts.visited],
            [moment.frontier.len(), peak, visits.iter().collect::<HashSet<_>>().len()]
        );
        for cell in record.maze().size().cells().skip(step % 7).step_by(7) {
            let waiting: Vec<_> =
                moment.frontier.iter().filter(|entry| entry.0.0 == cell && !is_recursion).collect();
            let tally = timeline.tally(cell, step);
            assert_eq!(
                [tally.visits, tally.waiting],
                [visits.iter().filter(|state| state.0 == cell).count(), waiting.len()]
            );
            let entry = timeline.entry_of(cell, step);
            assert_eq!(entry.is_some(), tally.visits + tally.waiting > 0);
            assert!(tally.visits > 0 || entry.is_none_or(|entry| waiting.contains(&&plain(entry))));
            assert!(entry.is_none_or(|entry| timeline.depth(entry) + 1 == record.route_back(entry).count()));
        }
    }
    assert_eq!(record.peak_frontier(), peak.max(1));
    assert!(record.visit_order().eq(visits.iter().map(|state| state.0)));
}

fn assert_both_engines_match_the_oracle(maze: &Maze, max_steps: usize) {
    for algorithm in searches(maze, max_steps).filter(|&algorithm| fast::can_run(algorithm, maze)) {
        let records = [algorithm.run_plainly(maze).unwrap(), fast::run(algorithm, maze)];
        let [plain, fast] = records
            .each_ref()
            .map(|record| (record.outcome(), record.path(), record.visited(), record.distances()));
        assert_eq!(plain, fast);
        records.into_iter().for_each(assert_matches_the_oracle);
    }
}

#[test]
fn frontiers_are_right_across_many_blocks_of_the_index() {
    let size = Size::clamped(22, 25);
    let grid = Grid::from_fn(size, |cell| match (cell.row * 7 + cell.col * cell.col * 3) % 11 {
        0 => Tile::WALL,
        roll @ 2..=9 => Tile::terrain(roll as u8),
        _ => Tile::FLOOR,
    });
    let mut maze = Maze::opening_ends(grid, Cell::new(9, 9), &[size.last()]);
    maze.rules.diagonals = Diagonals::Any;
    assert_both_engines_match_the_oracle(&maze, usize::MAX);
}

#[test]
fn the_variants_do_their_known_work_in_an_open_room() {
    let room = Maze::blank(Size::clamped(5, 5));
    for (name, steps, peak) in [
        ("dfs-late-mark", 9, 8),
        ("bfs-late-mark", 40, 9),
        ("bfs-unchecked", 182, 70),
        ("dfs-all-paths", 90_111, 25),
    ] {
        let record = solve(name, &room);
        assert_eq!(
            (record.steps(), record.peak_frontier(), record.cost()),
            (steps, peak, Some(8.0)),
            "{name}"
        );
        let stopped = [steps - 1, steps]
            .map(|limit| Algorithm::named(name).unwrap().with_max_steps(limit).solve(&room).outcome());
        assert_eq!(stopped, [Outcome::StepLimit, Outcome::Found]);
    }
}

#[test]
fn two_sides_take_turns_by_level_with_the_smaller_first() {
    let order: Vec<Cell> =
        solve("bidirectional", &maze("S... ..#. ##.. E..#")).visit_order().take(4).collect();
    assert_eq!(order, [[0, 0], [3, 0], [3, 1], [3, 2]].map(Cell::from));
}

#[test]
fn a_search_uses_no_more_breaks_than_there_are_walls() {
    let mut maze = maze("S.##.. ..##.E");
    for algorithm in Algorithm::all().filter(|algorithm| algorithm.method() != Method::Bidirectional) {
        let [enough, too_many] = [4, u32::MAX].map(|breaks| {
            maze.rules.breaks = breaks;
            assert!(algorithm.check(&maze).is_ok());
            let record = algorithm.with_max_steps(1000).try_solve(&maze).unwrap();
            let fork = Fork::find(&record, &Summary::new(&record), Measure::Moves);
            (record.visit_order().collect::<Vec<_>>(), record.path(), fork.map(|fork| fork.way))
        });
        assert_eq!(enough, too_many, "{algorithm:?}");
    }
    assert!(Algorithm::DFS.solve(&maze).visited() <= 12 * 5);
    assert!(Algorithm::DFS.most_work(&maze) <= 12 * 13 * 4);
}

#[test]
fn what_a_search_cannot_take_is_refused_by_name() {
    let mut maze = Maze::blank(Size::clamped(4096, 2048));
    maze.rules.breaks = 1;
    assert!(Algorithm::DFS.check(&maze).is_ok());
    assert!(solve("bidirectional", &maze).path().is_none());
    maze.rules.breaks = u32::MAX;
    maze.draw(|grid| grid.row_mut(1).fill(Tile::WALL));
    for (name, cause) in [("bfs", "16,777,216 states"), ("bidirectional", "breaks")] {
        let error = Algorithm::named(name).unwrap().try_solve(&maze).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_edges_of_blocks_change_nothing(maze in any_maze(36).prop_filter("spans blocks", |maze| maze.rows().min(maze.cols()) > 16)) {
        assert_both_engines_match_the_oracle(&maze, 400);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_engines_equal_the_oracle_at_every_step(maze in any_maze(9), max_steps in 0..90usize) {
        assert_both_engines_match_the_oracle(&maze, max_steps);
    }

    #[test]
    fn every_search_equals_the_oracle_under_every_rule(maze in any_variant(5), max_steps in 0..120usize) {
        searches(&maze, max_steps).filter(|algorithm| algorithm.method() != Method::Bidirectional).for_each(|algorithm| assert_matches_the_oracle(algorithm.solve(&maze)));
    }

    #[test]
    fn paths_can_be_walked_and_guarantees_hold_by_the_pathfinding_crate(maze in any_variant(12)) {
        let [fewest, cheapest] = [false, true].map(|by_cost| oracle::least(&maze, &oracle::starts(&maze), by_cost));
        for record in searches(&maze, 3000).map(|algorithm| algorithm.solve(&maze)) {
            prop_assert!(record.outcome() == Outcome::StepLimit || record.path().is_some() == fewest.is_some());
            let Some(path) = record.path() else { continue };
            prop_assert!(maze.starts().contains(&path[0]) && maze.goals().contains(&path[path.len() - 1]));
            prop_assert!(record.path_back().eq(path.iter().rev().copied()));
            let [moves, cost] = [false, true].map(|by_cost| oracle::walk(&maze, ((path[0], 0), 0), &path[1..], by_cost).pop().unwrap().1);
            prop_assert!((record.cost().unwrap() - cost as f64 / oracle::STRAIGHT as f64).abs() < 1e-6);
            match record.origin().guarantee() {
                Guarantee::FewestMoves => prop_assert_eq!(Some(moves), fewest, "{:?}", record.origin()),
                Guarantee::Cheapest => prop_assert_eq!(Some(cost), cheapest),
                Guarantee::None => {}
            }
        }
    }

    #[test]
    fn the_estimate_is_exact_with_many_goals(mut maze in any_maze(30), picks in prop::collection::vec(0..900usize, 60)) {
        for pick in picks {
            maze.toggle(End::Goal, maze.size().cell(pick % maze.size().area()));
        }
        let estimate = estimate::Estimate::new(&maze);
        for cell in maze.size().cells() {
            let plain = oracle::estimate(&maze, cell) as f64 / oracle::STRAIGHT as f64;
            prop_assert!((estimate.at(cell).value() - plain).abs() < 1e-7);
        }
    }
}

#[test]
fn the_engines_agree_wherever_the_edge_of_the_maze_cuts_a_block() {
    let dice = &mut crate::generate::Dice::new(1);
    for (rows, cols) in (14..=18).chain(30..=33).flat_map(|side| [(side, 35), (35, side)]) {
        let size = Size::clamped(rows, cols);
        let grid = Grid::from_fn(size, |_| {
            if dice.chance(10) { Tile::terrain(4) } else { Tile::wall_if(dice.chance(25)) }
        });
        let mut maze = Maze::opening_ends(grid, size.last(), &[Cell::new(rows - 1, 0)]);
        for diagonals in Diagonals::ALL {
            maze.rules.diagonals = diagonals;
            for search in Algorithm::all().filter(|&search| fast::can_run(search, &maze)).collect::<Vec<_>>()
            {
                let records = [fast::run(search, &maze), search.run_plainly(&maze).unwrap()];
                let [fast, plain] =
                    records.map(|record| (record.visit_order().collect::<Vec<_>>(), record.path()));
                assert!(fast == plain, "{search:?} on {size}, {diagonals:?}");
            }
        }
    }
}

#[test]
fn every_search_has_a_short_name_in_the_catalogue() {
    for search in Algorithm::all() {
        assert_ne!(crate::words::ToMessage::to_message(&search).to_string(), search.name());
    }
}
