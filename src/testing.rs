//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::maze::{Cell, Diagonals, Grid, Maze, Order, Rules, Size, Tile};

/// A maze from rows separated by spaces, with `S` and `E` for the ends.
pub(crate) fn maze(rows: &str) -> Maze {
    let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let marked = |mark| size.cells().filter(|cell| rows[cell.row][cell.col] == mark).collect::<Vec<_>>();
    let grid = Grid::from_fn(size, |cell| Tile::from_symbol(rows[cell.row][cell.col]).unwrap_or(Tile::FLOOR));
    Maze::new(grid, &marked(b'S'), &marked(b'E')).unwrap()
}

/// The same maze, with every region to be found and no wall to be broken.
pub(crate) fn regions_of(maze: &Maze) -> Maze {
    let mut maze = maze.clone();
    maze.ask_for_regions();
    maze
}

/// The inverse of [`maze`].
pub(crate) fn drawing(maze: &Maze) -> String {
    let symbol = |cell| match cell {
        _ if maze.starts().contains(&cell) => 'S',
        _ if maze.goals().contains(&cell) => 'E',
        _ => char::from(maze.grid()[cell].symbol()),
    };
    let row = |row| (0..maze.cols()).map(|col| symbol(Cell::new(row, col))).collect::<String>();
    (0..maze.rows()).map(row).collect::<Vec<_>>().join(" ")
}

/// The settings of a property test. Its seed is `MAZELAB_SEED`, or 1 where that is not set.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let seed =
        std::env::var("MAZELAB_SEED").map_or(1, |seed| seed.parse().expect("MAZELAB_SEED is a number"));
    // The test runner shows this only for a test that fails.
    println!("To repeat this run, set MAZELAB_SEED={seed}.");
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

/// Mazes of up to `side` cells a side, with any rules, terrain in half of them and up to three goals.
pub(crate) fn any_maze(side: usize) -> impl Strategy<Value = Maze> {
    let shape = (1..=side, 1..=side, 0..45u8, any::<bool>(), 0..24usize, 0..3usize);
    shape.prop_flat_map(|(rows, cols, wall_percent, terrain, order, diagonals)| {
        let size = Size::clamped(rows, cols);
        let rolls = prop::collection::vec(0..100u8, size.area());
        let ends = prop::collection::vec((0..size.area()).prop_map(move |index| size.cell(index)), 2..=4);
        (rolls, ends).prop_map(move |(rolls, ends)| {
            let grid = Grid::from_fn(size, |cell| match rolls[size.index(cell)] {
                roll if terrain && roll >= 70 => Tile::terrain(2 + roll % 8),
                roll => Tile::wall_if(roll < wall_percent),
            });
            let mut maze = Maze::opening_ends(grid, ends[0], &ends[1..]);
            maze.rules = Rules {
                order: Order::all().nth(order).unwrap(),
                diagonals: Diagonals::ALL[diagonals],
                ..Rules::default()
            };
            maze
        })
    })
}

/// Like [`any_maze`], with any of several starts, no goal, an end on a wall, breaks and a list of neighbours.
pub(crate) fn any_variant(side: usize) -> impl Strategy<Value = Maze> {
    let moves: Vec<[i64; 2]> =
        (0..25).map(|at| [at / 5 - 2, at % 5 - 2]).filter(|&way| way != [0, 0]).collect();
    let neighbours = prop::option::weighted(0.3, prop::sample::subsequence(moves, 2..9).prop_shuffle());
    (any_maze(side), prop::collection::vec(0..999usize, 0..3), 0..8usize, 0..5u32, neighbours).prop_map(
        |(classic, picks, goals, breaks, neighbours)| {
            let size = classic.size();
            let more = picks.iter().map(|pick| size.cell(pick % size.area()));
            let starts: Vec<Cell> = [classic.start()].into_iter().chain(more).collect();
            let goals = match goals {
                0 => &[],
                1 => &starts[starts.len() - 1..],
                _ => classic.goals(),
            };
            let mut maze = Maze::new(classic.grid().clone(), &starts, goals).unwrap();
            let neighbours = neighbours.map(|offsets| crate::maze::Neighbours::new(offsets).unwrap());
            maze.rules = Rules { breaks: breaks.saturating_sub(2), neighbours, ..classic.rules };
            maze
        },
    )
}

/// Puts a file where a test needs it.
#[expect(clippy::disallowed_methods, reason = "stands in for another program")]
pub(crate) fn put(path: &std::path::Path, contents: impl AsRef<[u8]>) {
    std::fs::write(path, contents).unwrap();
}

/// Waits for another thread. The limit only stops a broken test from hanging.
#[track_caller]
#[cfg(feature = "gui")]
pub(crate) fn wait_until(mut is_done: impl FnMut() -> bool) {
    let limit = std::time::Instant::now() + std::time::Duration::from_secs(120);
    while !is_done() {
        assert!(std::time::Instant::now() < limit, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(3));
    }
}

/// Whether the work stops early if it has been cancelled.
pub(crate) fn stops_when_cancelled<T>(work: impl Fn() -> T) -> bool {
    // If the work panicked for another reason, that would look the same as stopping.
    work();
    let progress = std::sync::Arc::new(crate::progress::Progress::default());
    progress.cancel();
    progress.watch(work).is_none()
}
