//! `check` on people's programs. The ignored tests need Python, Node, a JDK and a C++ compiler.
//!
//! A file in `tests/programs/PROBLEM` is named after what must be said of it: `right`, a mistake, or `unnamed`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// With a folder of its own for whatever it might leave behind.
fn check(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    let temporary = folder.join("temporary");
    std::fs::create_dir_all(&temporary).expect("the folder can be written to");
    command.current_dir(folder).env("TMPDIR", temporary).arg("check");
    command
}

fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| String::from_utf8_lossy(&output.stderr).into())
}

fn folder_with(name: &str, source: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    std::fs::File::create(folder.path().join(name))
        .and_then(|mut file| file.write_all(source.as_bytes()))
        .expect("it is writable");
    folder
}

fn samples(extension: &str) -> Vec<PathBuf> {
    let within =
        |folder: &Path| folder.read_dir().expect("the samples are there").flatten().map(|entry| entry.path());
    let all = within(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs"))
        .flat_map(|folder| within(&folder).collect::<Vec<_>>());
    all.filter(|path| path.extension().is_some_and(|each| each == extension)).collect()
}

/// `SEEDS` sets how many seeds each program is checked under.
fn each_sample_gets_its_due(extension: &str) {
    let seeds = std::env::var("SEEDS").ok().and_then(|count| count.parse().ok()).unwrap_or(1);
    let folder = folder_with("unused", "");
    let mut faults = Vec::new();
    assert!(samples(extension).len() > 16);
    for path in samples(extension) {
        let names: Vec<_> = path.iter().rev().map(|name| name.to_string_lossy()).collect();
        let (due, problem) = (names[0].split('.').next().unwrap_or_default(), &*names[1]);
        for seed in (0..seeds).map(|round| (names[0].len() + 100 * round).to_string()) {
            let output = check(folder.path())
                .arg(&path)
                .args(["--problem", problem, "--json", "--seed", &seed])
                .output();
            let report = json(&output.expect("it starts"));
            let said = match report["verdict"].as_str() {
                Some("passed") => "right",
                Some(_) => report["mistake"].as_str().unwrap_or("unnamed"),
                None => "an error",
            };
            if said != due {
                faults.push(format!(
                    "{problem}/{} --seed {seed}: {report:.400}",
                    names[0],
                    report = report.to_string()
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs Python"]
fn python_samples() {
    each_sample_gets_its_due("py");
}

#[test]
#[ignore = "needs Node"]
fn javascript_samples() {
    each_sample_gets_its_due("js");
}

#[test]
#[ignore = "needs a JDK"]
fn java_samples() {
    each_sample_gets_its_due("java");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_samples() {
    each_sample_gets_its_due("cpp");
}

#[test]
#[ignore = "needs Python"]
fn a_seed_gives_the_same_report_and_the_saved_maze_is_the_one_reported() {
    let folder = folder_with("unused", "");
    let program = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/steps/first-path.stack.py");
    let run = || {
        check(folder.path())
            .arg(&program)
            .args(["--problem", "steps", "--json", "--seed", "7", "-o", "m.json"])
            .output()
            .unwrap()
    };
    let (first, second) = (run(), run());
    assert_eq!((first.status.code(), json(&first)), (Some(1), json(&second)));
    let mut convert = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    let written =
        convert.current_dir(&folder).args(["convert", "m.json", "-", "--problem", "steps"]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&written.stdout).trim(), json(&first)["input"]);
}

#[test]
#[ignore = "needs all four languages"]
fn what_does_not_compile_is_refused_in_the_compilers_words() {
    for (name, source, words) in [
        ("my maze.py", "def f(grid):\n    return (1\n", "my maze.py"),
        ("a.js", "function f(grid) {\n  return 1 +;\n}", "a.js:2"),
        ("A.java", "class A {\n  int f(int[][] grid) { return 1 }\n}", "A.java:2"),
        ("a.cpp", "int f(vector<vector<int>> grid) {\n  return 1\n", "a.cpp:2"),
    ] {
        let folder = folder_with(name, source);
        let output = check(folder.path()).args([name, "--problem", "steps"]).output().unwrap();
        assert!(
            output.status.code() == Some(2) && json(&output).to_string().contains(words),
            "{}",
            json(&output)
        );
    }
}

#[test]
#[ignore = "needs Node"]
fn a_module_beside_the_program_is_found_and_a_missing_one_is_no_failure() {
    let folder = folder_with("a.js", "const seven = require('./seven');\nfunction f(grid) { return seven; }");
    let run = || check(folder.path()).args(["a.js", "--problem", "steps", "--json"]).output().unwrap();
    assert_eq!(run().status.code(), Some(2));
    std::fs::File::create(folder.path().join("seven.js")).unwrap().write_all(b"module.exports = 7;").unwrap();
    assert_eq!(json(&run())["got"], "7");
}

#[test]
fn a_missing_language_is_named() {
    let folder = folder_with("a.py", "def f(grid): return 1");
    let output = check(folder.path()).env("PATH", "").args(["a.py", "--problem", "steps"]).output().unwrap();
    assert!(output.status.code() == Some(2) && json(&output).to_string().contains("Python is not installed"));
}

#[cfg(target_os = "linux")]
mod unruly {
    use super::*;

    fn processes_in(folder: &Path) -> usize {
        let folders = Path::new("/proc")
            .read_dir()
            .expect("this is Linux")
            .flatten()
            .filter_map(|entry| entry.path().join("cwd").read_link().ok());
        folders.filter(|each| each.starts_with(folder.join("temporary"))).count()
    }

    fn assert_nothing_is_left(folder: &Path) {
        assert_eq!(
            (processes_in(folder), folder.join("temporary").read_dir().map(Iterator::count).ok()),
            (0, Some(0))
        );
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_program_is_stopped_and_reported_and_leaves_nothing() {
        let escapes =
            "import subprocess\nsubprocess.Popen(['sleep', '600'], start_new_session=True)\nprint(0)";
        for (source, time, verdict, words) in [
            ("while True: pass", "0.2", "slow", "ran out of time"),
            ("import time\ntime.sleep(600)", "0.2", "slow", "waited"),
            ("while True: input()", "3", "crash", "EOFError"),
            ("while True: print('x' * 9999)", "3", "crash", "printed more than"),
            ("all = []\nwhile True: all.append(b'x' * (1 << 24))", "30", "crash", "memory"),
            (
                "import subprocess\nall = [subprocess.Popen(['sleep', '600']) for _ in range(99)]\nall[0].wait()",
                "3",
                "crash",
                "processes",
            ),
            (escapes, "3", "wrong", "left a process running"),
        ] {
            let folder = folder_with("a.py", source);
            let output = check(folder.path())
                .args(["a.py", "--problem", "boj-2178", "--json", "--time-limit", time])
                .output()
                .unwrap();
            let report = json(&output);
            assert!(
                report["verdict"] == verdict
                    && report["mistake"].is_null()
                    && report.to_string().contains(words),
                "{source}: {report}"
            );
            assert_nothing_is_left(folder.path());
        }
    }

    #[test]
    fn an_interrupt_ends_the_program_too() {
        let folder = folder_with("a.sh", "sleep 600 & sleep 600");
        let mut checking = check(folder.path())
            .args(["--problem", "boj-2178", "--time-limit", "60", "--", "sh", "a.sh"])
            .spawn()
            .unwrap();
        while processes_in(folder.path()) < 2 && checking.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        rustix::process::kill_process(
            rustix::process::Pid::from_child(&checking),
            rustix::process::Signal::INT,
        )
        .unwrap();
        assert_eq!(checking.wait().unwrap().code(), None);
        assert_nothing_is_left(folder.path());
    }

    #[test]
    fn a_command_is_checked_and_its_output_stays_text() {
        let folder = folder_with("a.sh", r"printf '\033[2J7\n'");
        let output =
            check(folder.path()).args(["--problem", "boj-2178", "--", "sh", "a.sh"]).output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(
            said.starts_with("Wrong on this 2×2 maze") && said.contains("[2J7") && !said.contains('\x1b'),
            "{said}"
        );
    }
}
