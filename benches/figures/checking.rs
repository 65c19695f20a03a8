//! `mazelab check` as a whole process, compiling included. It needs the four languages.

use std::process::Command;

use crate::mazes::{Mazes, PROGRAM};
use crate::{table, timed};

const PROGRAMS: [&str; 12] = [
    "boj-7576/right.debug-prints.py",
    "boj-7576/right.platform-switch.js",
    "boj-7576/right.stream-tokenizer.java",
    "boj-7576/right.debug-on-stderr.cpp",
    "leetcode-1293/right.most-breaks-left.py",
    "steps/first-path.stack.py",
    "programmers-1844/first-path.pop-for-shift.js",
    "leetcode-1293/one-visited-table.marks-on-poll.java",
    "boj-2178/unnamed.distance-in-a-byte.cpp",
    "boj-2178/too-much-work.marks-when-popped.py",
    "programmers-1844/too-much-work.tries-every-path.js",
    "leetcode-1091/too-much-work.backtracking.cpp",
];

pub fn all(_: &Mazes) {
    table("`mazelab check`", &["Program", "Verdict", "Mazes tried", "Seconds"]);
    for name in PROGRAMS {
        let mut command = Command::new(PROGRAM);
        command.arg("check").arg(format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR")));
        command.args(["--json", "--problem"]).args(name.split('/').take(1));
        let (seconds, output) = timed(1, || command.output().expect("it starts"));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).expect("a report");
        println!("| {name} | {} | {} | {seconds:.1} |", report["verdict"], report["tried"]);
    }
}
