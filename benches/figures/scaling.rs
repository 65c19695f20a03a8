//! How much longer each search takes on ten times the cells.
//!
//! Each time is taken in a process of its own, twice. The first run gets all its memory fresh from the system, as
//! `mazelab solve` does. In the second, the allocator reuses the memory of a small maze but not that of a large one.

use std::process::Command;

use mazelab::{Algorithm, Probe, read_maze};

use crate::mazes::{KINDS, Mazes};
use crate::{percentile, table, timed};

/// Where this is set to the name of a search or of a fork, the benchmark times only that, on the file that it is given.
pub const TASK_VARIABLE: &str = "MAZELAB_BENCH_TIME";
/// These two take a time that grows exponentially, which is what they are there to show.
const EXPLODING: [&str; 2] = ["dfs-all-paths", "bfs-unchecked"];
const FORKS: [&str; 2] = ["fork by moves", "fork by cost"];

#[derive(serde::Serialize, serde::Deserialize)]
struct Timing {
    /// Of the first run and of the second.
    seconds: [f64; 2],
    steps: usize,
}

/// It prints nothing if the search refuses the maze.
pub fn time_task(task: &str, file: &str) {
    let maze = read_maze(&std::fs::read(file).expect("the file")).expect("a maze");
    let timing = if let Some(search) = Algorithm::named(task) {
        let solve = || {
            let record = search.try_solve(&maze).ok()?;
            std::hint::black_box(record.path());
            Some(record.steps())
        };
        let [(first, Some(steps)), (second, _)] = [timed(1, solve), timed(1, solve)] else { return };
        Timing { seconds: [first, second], steps }
    } else {
        let record = Algorithm::DFS.solve(&maze);
        let find = || Probe::find_fork(&record, task == FORKS[1]);
        // It searches the whole maze, whatever DFS visited.
        Timing { seconds: [timed(1, find).0, timed(1, find).0], steps: maze.rows() * maze.cols() }
    };
    println!("{}", serde_json::json!(timing));
}

fn in_a_process(mazes: &Mazes, task: &str, kind: &str, side: usize) -> Option<Timing> {
    let mut command = Command::new(std::env::current_exe().expect("this program"));
    let output = command.env(TASK_VARIABLE, task).arg(mazes.file(kind, side)).output().expect("a process");
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).ok()
}

fn compare(mazes: &Mazes, tasks: &[&str], sides: [usize; 2], turns: usize) {
    let columns = ["Maze", "Search", "Smaller, ms", "Larger, ms", "Ratio", "Run again", "Ratio of steps"];
    table(&format!("{}² against {}²", sides[0], sides[1]), &columns);
    for (kind, task) in KINDS.into_iter().flat_map(|kind| tasks.iter().map(move |task| (kind, task))) {
        // The sizes take turns, so that both meet the same conditions.
        let turns = (0..turns).map(|_| {
            let large = in_a_process(mazes, task, kind, sides[1])?;
            Some([in_a_process(mazes, task, kind, sides[0])?, large])
        });
        let Some(turns) = turns.collect::<Option<Vec<_>>>() else { continue };
        let median = |size: usize, run: usize| {
            percentile(turns.iter().map(|turn| turn[size].seconds[run] * 1e3).collect(), 0.5)
        };
        let (small, large) = (median(0, 0), median(1, 0));
        let again = median(1, 1) / median(0, 1);
        let steps = turns[0][1].steps as f64 / turns[0][0].steps as f64;
        println!(
            "| {kind} | {task} | {small:.2} | {large:.2} | {:.1}× | {again:.1}× | {steps:.1}× |",
            large / small
        );
    }
}

fn search_names() -> Vec<&'static str> {
    Algorithm::all().map(Algorithm::name).filter(|name| !EXPLODING.contains(name)).collect()
}

/// The plain engine accepts up to 4096².
pub fn searches(mazes: &Mazes) {
    compare(mazes, &search_names(), [1295, 4095], 3);
}

pub fn largest(mazes: &Mazes) {
    compare(mazes, &search_names(), [2591, 8192], 3);
}

/// A fork is looked for on mazes of up to 1448².
pub fn fork(mazes: &Mazes) {
    compare(mazes, &FORKS, [457, 1447], 5);
}
