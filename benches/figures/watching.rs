//! What `mazelab watch` adds to a plain run of a program, on a maze of 10×10. It needs the four languages.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use crate::mazes::{Mazes, PROGRAM};
use crate::{table, timed};

/// Each program, with what it is called while it runs and the commands of a plain run.
const PROGRAMS: [(&str, &str, &[&str]); 4] = [
    ("first/boj-2178.padded-grid.py", "a.py", &["python3 a.py"]),
    ("first/boj-7576.head-index.js", "a.js", &["node a.js"]),
    ("second/boj-2178.padded-grid.java", "Main.java", &["javac Main.java", "java -cp . Main"]),
    ("first/boj-2178.array-queue.cpp", "a.cpp", &["g++ -O2 -o a a.cpp", "./a"]),
];

fn run(folder: &Path, command: &mut Command) {
    let input = File::open(folder.join("input.txt")).expect("the input has been written");
    let output = command.current_dir(folder).stdin(input).output().expect("it starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

pub fn all(_: &Mazes) {
    table("`mazelab watch`", &["Program", "A plain run, seconds", "Watching", "Added"]);
    for (path, name, commands) in PROGRAMS {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let folder = folder.path();
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/watched").join(path);
        std::fs::copy(original, folder.join(name)).expect("it can be copied");
        let problem = path.split(['/', '.']).nth(1).expect("its name begins with its problem");
        let mut generate = Command::new(PROGRAM);
        generate.args(["generate", "--rows", "10", "--cols", "10", "--seed", "1", "--problem", problem]);
        let input = File::create(folder.join("input.txt")).expect("it can be written");
        generate.stdout(input).status().expect("it starts");

        let (plain, ()) = timed(3, || {
            commands.iter().for_each(|words| run(folder, Command::new("sh").args(["-c", words])))
        });
        let (watching, ()) = timed(3, || {
            run(folder, Command::new(PROGRAM).args(["watch", name, "input.txt", "--problem", problem]))
        });
        println!("| {name} | {plain:.2} | {watching:.2} | {:.2} |", watching - plain);
    }
}
