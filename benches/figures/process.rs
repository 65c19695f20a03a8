//! `mazelab solve` as a whole process, on ten times the cells.

use std::process::{Command, Stdio};

use image::ImageFormat;

use crate::mazes::{KINDS, Mazes, PROGRAM};
use crate::{HEAP, percentile, table, timed};

fn solve(mazes: &Mazes, algorithm: &str) -> f64 {
    let mut command = Command::new(PROGRAM);
    command
        .arg("solve")
        .arg(mazes.file("scattered", 2047))
        .args(["--algorithm", algorithm])
        .stdout(Stdio::null());
    timed(1, || assert!(command.status().is_ok_and(|status| status.success()))).0
}

pub fn scaling(mazes: &Mazes) {
    table("`mazelab solve` on scattered 2047²", &["BFS, ms", "Dijkstra, ms", "Ratio"]);
    let pairs = (0..15).map(|_| (solve(mazes, "bfs"), solve(mazes, "dijkstra")));
    let [bfs, dijkstra] = <[Vec<f64>; 2]>::from(pairs.unzip()).map(|times| percentile(times, 0.5));
    println!("| {:.0} | {:.0} | {:.2}× |", bfs * 1e3, dijkstra * 1e3, dijkstra / bfs);
    table(
        "`mazelab solve`, reading included",
        &["Maze", "1295², ms", "4095², ms", "Ratio", "Ratio of cells visited"],
    );
    for kind in KINDS {
        let [(small, few), (large, many)] = [1295, 4095].map(|side| {
            let file = mazes.file(kind, side);
            let solve = || Command::new(PROGRAM).arg("solve").arg(&file).stdout(Stdio::null()).status();
            let maze = mazes.maze(kind, side);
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

/// Pictures that are far too short for the size that they claim.
pub fn refusing(_: &Mazes) {
    table("Refusing a picture that claims 16384²", &["Picture", "ms", "Peak heap, KiB"]);
    for (format, length) in [(ImageFormat::Bmp, 64), (ImageFormat::Jpeg, 1500)] {
        let mut file = std::io::Cursor::new(Vec::new());
        image::RgbImage::new(8, 8).write_to(&mut file, format).expect("a picture");
        let mut bytes = file.into_inner();
        match bytes.windows(2).position(|marker| marker == [0xff, 0xc0]) {
            Some(frame) => bytes[frame + 5..frame + 9].copy_from_slice(&[0x40, 0, 0x40, 0]),
            None => bytes[18..26].copy_from_slice(&[0, 0x40, 0, 0, 0, 0x40, 0, 0]),
        }
        bytes.resize(length, 0);
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        let (seconds, _) = timed(1, || assert!(mazelab::read_maze(&bytes).is_err()));
        println!(
            "| {format:?}, {length} bytes | {:.2} | {} |",
            seconds * 1e3,
            (HEAP.peak_usage() - before) >> 10
        );
    }
}
