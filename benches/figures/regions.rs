//! Finding every region, where there is one and where there are millions.

use mazelab::{Algorithm, Cell, Maze};

use crate::mazes::Mazes;
use crate::{HEAP, table, timed};

/// The smaller checkerboard has a million regions, and the larger has ten times the cells.
const SIDES: [usize; 2] = [1415, 4475];

/// `pattern` is repeated along each row, and each row begins one place further into it.
fn maze_of(pattern: &str, side: usize) -> Maze {
    let long_row = pattern.repeat(side + 1);
    let rows: Vec<&str> = (0..side).map(|row| &long_row[row % pattern.len()..][..side]).collect();
    let mut maze = Maze::from_rows(&rows, &[Cell::new(0, 0)], &[]).expect("a maze");
    let mut rules = maze.rules();
    rules.regions = true;
    maze.set_rules(rules);
    maze
}

pub fn scaling(_: &Mazes) {
    let columns = ["Maze", "Search", "1415², ms", "4475², ms", "Ratio", "Peak heap, bytes a cell"];
    table("Finding every region, with ten times the cells", &columns);
    for (title, pattern) in [("one region", "."), ("diagonal stripes", "..#"), ("checkerboard", ".#")] {
        let mazes = SIDES.map(|side| maze_of(pattern, side));
        for name in ["dfs", "bfs", "dfs-recursive"] {
            let search = Algorithm::named(name).expect("a search");
            HEAP.reset_peak_usage();
            let before = HEAP.current_usage();
            let [small, large] = mazes
                .each_ref()
                .map(|maze| timed(3, || search.try_solve(maze).expect("it finds regions").visited()).0 * 1e3);
            let bytes = (HEAP.peak_usage() - before) as f64 / SIDES[1].pow(2) as f64;
            println!("| {title} | {name} | {small:.0} | {large:.0} | {:.1}× | {bytes:.1} |", large / small);
        }
    }
}
