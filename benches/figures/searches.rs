//! The searches against the `pathfinding` crate and against a BFS that keeps only parents.

use mazelab::{Algorithm, Cell, Diagonals, Maze};
use pathfinding::prelude::{astar, bfs, dfs, dijkstra};

use crate::mazes::{KINDS, Mazes};
use crate::{HEAP, geometric_mean, percentile, table, timed};

const RUNS: usize = 3;

type Position = (i32, i32);

/// The straight moves and then the diagonal ones, in the order that Mazelab tries them.
const OFFSETS: [Position; 8] = [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
/// The crate is fastest with whole costs, and 99/70 is very nearly √2.
const STRAIGHT_COST: u32 = 70;
const DIAGONAL_COST: u32 = 99;

fn move_cost<const MOVES: usize>(from: Position, to: Position) -> u32 {
    match MOVES {
        4 => 1,
        _ if from.0 == to.0 || from.1 == to.1 => STRAIGHT_COST,
        _ => DIAGONAL_COST,
    }
}

/// What the cheapest way would cost if there were no walls.
fn distance<const MOVES: usize>(from: Position, to: Position) -> u32 {
    let (rows, cols) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    if MOVES == 4 {
        rows + cols
    } else {
        rows.abs_diff(cols) * STRAIGHT_COST + rows.min(cols) * DIAGONAL_COST
    }
}

/// One flat array, as a user of the crate would hold a grid.
struct Flat {
    side: i32,
    open: Vec<bool>,
    start: Position,
    goal: Position,
}

impl Flat {
    fn new(maze: &Maze) -> Self {
        let side = maze.rows();
        let position = |cell: Cell| (cell.row as i32, cell.col as i32);
        let open = (0..side * side).map(|at| maze.is_open(Cell::new(at / side, at % side))).collect();
        Self { side: side as i32, open, start: position(maze.start()), goal: position(maze.goals()[0]) }
    }

    fn around<const MOVES: usize>(
        &self,
        &(row, col): &Position,
    ) -> impl Iterator<Item = Position> + use<'_, MOVES> {
        let inside = 0..self.side;
        let near: [Position; MOVES] = std::array::from_fn(|way| (row + OFFSETS[way].0, col + OFFSETS[way].1));
        near.into_iter().filter(move |(row, col)| {
            inside.contains(row) && inside.contains(col) && self.open[(row * self.side + col) as usize]
        })
    }

    /// Seconds a visited cell. `successors` is how the crate is told the neighbours.
    fn time_peer<const MOVES: usize, I: IntoIterator<Item = Position>>(
        &self,
        name: &str,
        successors: impl Fn(&Position) -> I,
    ) -> f64 {
        let (seconds, visited) = timed(RUNS, || {
            let mut visited = 1;
            let mut next = |at: &Position| {
                visited += 1;
                successors(at)
            };
            let is_goal = |at: &Position| *at == self.goal;
            let costed = |at: Position, near: I| {
                near.into_iter().map(move |near| (near, move_cost::<MOVES>(at, near)))
            };
            let estimate = |at: &Position| distance::<MOVES>(*at, self.goal);
            let path = match name {
                "bfs" => bfs(&self.start, next, is_goal),
                "dfs" => dfs(self.start, next, is_goal),
                "dijkstra" => dijkstra(&self.start, |at| costed(*at, next(at)), is_goal).map(|found| found.0),
                _ => astar(&self.start, |at| costed(*at, next(at)), estimate, is_goal).map(|found| found.0),
            };
            assert!(path.is_some());
            visited
        });
        seconds / f64::from(visited)
    }

    /// A byte a cell for its parent, inside a ring of wall, and two levels of the queue. Gives the moves.
    fn lean_bfs(&self) -> usize {
        const CLOSED: u8 = 5;
        // Padded, so that rows do not compete for the same lines of the cache.
        let side = self.side as usize;
        let stride = (self.side as usize + 2).next_multiple_of(64) | 64;
        let mut parents = vec![CLOSED; stride * (side + 2)];
        for (from, to) in self.open.chunks(side).zip(parents[stride + 1..].chunks_mut(stride)) {
            from.iter().zip(to).for_each(|(&is_open, parent)| *parent = if is_open { 0 } else { CLOSED });
        }
        let [start, goal] =
            [self.start, self.goal].map(|(row, col)| (row as usize + 1) * stride + col as usize + 1);
        let offsets = [stride.wrapping_neg(), 1, stride, usize::MAX];
        let mut level = vec![start as u32];
        let mut next = Vec::new();
        parents[start] = CLOSED;
        while parents[goal] == 0 && !level.is_empty() {
            for &at in &level {
                for (way, offset) in offsets.into_iter().enumerate() {
                    let near = (at as usize).wrapping_add(offset);
                    if parents[near] == 0 {
                        parents[near] = way as u8 + 1;
                        next.push(near as u32);
                    }
                }
            }
            std::mem::swap(&mut level, &mut next);
            next.clear();
        }
        let back = |&at: &usize| Some(at.wrapping_sub(*offsets.get(usize::from(parents[at]) - 1)?));
        std::iter::successors(Some(goal), back).count() - 1
    }
}

/// With its record and its path. Gives the cells visited, and the path's moves.
fn solve(name: &str, maze: &Maze) -> (usize, usize) {
    let record = Algorithm::named(name).expect("a search").solve(maze);
    (record.visited(), record.path().expect("a path").len() - 1)
}

fn against_the_crate<const MOVES: usize>(mazes: impl Iterator<Item = (String, Maze)>, names: &[&str]) {
    let columns = ["Maze", "Search", "Mazelab, ms", "ns a visit", "Against the crate", "With no `Vec`"];
    table(&format!("Time a visited cell with {MOVES} moves, against `pathfinding`"), &columns);
    let mut ratios = Vec::new();
    let mut lean_ratios = Vec::new();
    for (title, mut maze) in mazes {
        let mut rules = maze.rules();
        rules.diagonals = if MOVES == 4 { Diagonals::Off } else { Diagonals::Any };
        maze.set_rules(rules);
        let flat = Flat::new(&maze);
        for &name in names {
            let (seconds, (visited, _)) = timed(RUNS, || solve(name, &maze));
            let ours = seconds / visited as f64;
            let as_documented =
                flat.time_peer::<MOVES, _>(name, |at| flat.around::<MOVES>(at).collect::<Vec<_>>()) / ours;
            let without_vec = flat.time_peer::<MOVES, _>(name, |at| flat.around::<MOVES>(at)) / ours;
            println!(
                "| {title} | {name} | {:.3} | {:.1} | {as_documented:.1}× | {without_vec:.1}× |",
                seconds * 1e3,
                ours * 1e9
            );
            ratios.push(as_documented);
            lean_ratios.push(without_vec);
        }
    }
    println!(
        "| geometric mean | | | | {:.1}× | {:.1}× |",
        geometric_mean(&ratios),
        geometric_mean(&lean_ratios)
    );
}

pub fn unweighted(mazes: &Mazes) {
    against_the_crate::<4>(mazes.all(), &["bfs", "dfs"]);
}

pub fn lean(mazes: &Mazes) {
    table(
        "BFS with its record, against one that keeps only parents",
        &["Maze", "Lean, ms", "Mazelab, ms", "Ratio"],
    );
    for (title, maze) in mazes.all() {
        let flat = Flat::new(&maze);
        // Taking turns, so that both meet the same conditions.
        let pairs = (0..7).map(|_| {
            let (ours, (_, moves)) = timed(1, || solve("bfs", &maze));
            let (lean, lean_moves) = timed(1, || flat.lean_bfs());
            assert_eq!(moves, lean_moves);
            (ours, lean)
        });
        let [ours, lean] = <[Vec<f64>; 2]>::from(pairs.unzip()).map(|times| percentile(times, 0.5));
        println!("| {title} | {:.1} | {:.1} | {:.2}× |", lean * 1e3, ours * 1e3, ours / lean);
    }
}

pub fn plain(mazes: &Mazes) {
    table("The plain engine's BFS, against the fast one's", &["Maze", "Fast, ms", "Plain, ms", "Ratio"]);
    for (title, maze) in mazes.all().take(KINDS.len()) {
        // The usual neighbours, given as a list, are more than the fast engine takes.
        let mut listed = maze.clone();
        let mut rules = maze.rules();
        rules.neighbours = "-1,0 0,1 1,0 0,-1".parse().ok();
        listed.set_rules(rules);
        let pairs = (0..9).map(|_| {
            let [(fast, answer), (plain, same)] =
                [&maze, &listed].map(|maze| timed(1, || solve("bfs", maze)));
            assert_eq!(answer, same);
            (fast, plain)
        });
        let [fast, plain] = <[Vec<f64>; 2]>::from(pairs.unzip()).map(|times| percentile(times, 0.5));
        println!("| {title} | {:.1} | {:.1} | {:.1}× |", fast * 1e3, plain * 1e3, plain / fast);
    }
}

pub fn weighted(mazes: &Mazes) {
    against_the_crate::<4>(mazes.all(), &["dijkstra"]);
    against_the_crate::<4>(mazes.all(), &["astar"]);
}

pub fn diagonal(mazes: &Mazes) {
    against_the_crate::<8>(mazes.all().take(KINDS.len()), &["bfs", "dfs", "dijkstra", "astar"]);
}

pub fn memory(mazes: &Mazes) {
    table("Peak heap of a search with its record, in bytes a cell", &["Maze", "BFS", "DFS"]);
    for (title, maze) in mazes.all() {
        let [bfs, dfs] = [Algorithm::BFS, Algorithm::DFS].map(|algorithm| {
            HEAP.reset_peak_usage();
            let before = HEAP.current_usage();
            drop(algorithm.solve(&maze));
            (HEAP.peak_usage() - before) as f64 / (maze.rows() * maze.cols()) as f64
        });
        println!("| {title} | {bfs:.2} | {dfs:.2} |");
    }
}
