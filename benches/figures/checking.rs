//! `mazelab check` as a whole process, compiling included. It needs the four languages.

use std::process::Command;

use crate::mazes::{Mazes, PROGRAM};
use crate::{table, timed};

const PROGRAMS: [&str; 20] = [
    "boj-2667/right.recursive-returns-size.py",
    "boj-2667/right.queue-with-shift.js",
    "boj-2667/right.labels-and-heap.java",
    "boj-2667/right.scanf-one-digit.cpp",
    "boj-1926/right.deque-and-visited.py",
    "boj-1926/right.stack-marks-on-pop.js",
    "boj-1926/right.union-find.java",
    "boj-1926/right.bfs-in-main.cpp",
    "boj-14940/right.print-star-rows.py",
    "boj-14940/right.frontier-lists.js",
    "boj-14940/right.point-class.java",
    "boj-14940/right.counts-from-one.cpp",
    "boj-2206/right.exits-after-printing.py",
    "steps/first-path.stack.py",
    "programmers-1844/first-path.pop-for-shift.js",
    "cses-1192/missing-direction.right-twice.js",
    "leetcode-1293/one-visited-table.marks-on-poll.java",
    "boj-2178/unnamed.distance-in-a-byte.cpp",
    "cses-1192/size-limit.hundred-by-hundred.cpp",
    "cses-1192/too-much-work.rescans-from-the-top.java",
];

pub fn all(_: &Mazes) {
    table("`mazelab check`", &["Program", "Verdict", "Mazes tried", "Largest", "Seconds"]);
    for name in PROGRAMS {
        let mut command = Command::new(PROGRAM);
        command.arg("check").arg(format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR")));
        command.args(["--json", "--problem"]).args(name.split('/').take(1));
        let (seconds, output) = timed(1, || command.output().expect("it starts"));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).expect("a report");
        println!(
            "| {name} | {} | {} | {} | {seconds:.1} |",
            report["verdict"], report["tried"], report["largest"]
        );
    }
}
