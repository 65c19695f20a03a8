//! `mazelab solve` as a whole process, on ten times the cells.

use std::process::{Command, Stdio};

use crate::mazes::{KINDS, Mazes, PROGRAM};
use crate::{table, timed};

pub fn scaling(mazes: &Mazes) {
    table(
        "`mazelab solve`, reading included",
        &["Maze", "1295², ms", "4095², ms", "Ratio", "Ratio of cells visited"],
    );
    for kind in KINDS {
        let [(small, few), (large, many)] = [1295, 4095].map(|side| {
            let file = mazes.file(kind, side);
            let solve = || Command::new(PROGRAM).arg("solve").arg(&file).stdout(Stdio::null()).status();
            let maze = mazelab::read_maze(&std::fs::read(&file).expect("the file")).expect("a maze");
            let visited = [mazelab::Algorithm::DFS, mazelab::Algorithm::BFS]
                .map(|search| search.solve(&maze).visited());
            (
                timed(9, || assert!(solve().is_ok_and(|status| status.success()))).0,
                (visited[0] + visited[1]) as f64,
            )
        });
        println!(
            "| {kind} | {:.0} | {:.0} | {:.1}× | {:.1}× |",
            small * 1e3,
            large * 1e3,
            large / small,
            many / few
        );
    }
}
