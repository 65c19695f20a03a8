//! A file in `tests/programs/PROBLEM` is named after what must be said of it: `right`, a mistake, or `unnamed`.

use std::path::PathBuf;

use super::*;

fn samples_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

/// The model-labelled lines of a sample's fault, if Mazelab is known to find one of them.
fn faulty_lines(sample: &str) -> Option<Vec<u64>> {
    let row = include_str!("../faulty_lines.tsv")
        .lines()
        .find_map(|row| row.strip_prefix(sample)?.strip_prefix('\t'));
    row.map(|lines| lines.split(',').map(|line| line.parse().expect("it is a number")).collect())
}

/// The large mazes take most of a check's time, so usually only these right programs are tried on them.
const RIGHT_AT_EVERY_SIZE: [&str; 4] = [
    "boj-7576/right.debug-prints.py",
    "leetcode-200/right.recursive-helper.js",
    "boj-14940/right.point-class.java",
    "cses-1192/right.recursive-flood.cpp",
];

/// `SEEDS` sets how many seeds each program is checked under. If it is set, every program is tried at every size.
fn assert_each_gets_its_due(programs: &[PathBuf]) {
    let seeds: Option<usize> = std::env::var("SEEDS").ok().and_then(|count| count.parse().ok());
    let folder = folder_with("unused", "");
    let mut faults = Vec::new();
    for path in programs {
        let names: Vec<_> = path.iter().rev().map(|name| name.to_string_lossy()).collect();
        let (due, problem) = (names[0].split('.').next().unwrap_or_default(), &*names[1]);
        let is_brief =
            due == "right" && seeds.is_none() && !RIGHT_AT_EVERY_SIZE.iter().any(|name| path.ends_with(name));
        for seed in (0..seeds.unwrap_or(1)).map(|round| (names[0].len() + 100 * round).to_string()) {
            let output = check(folder.path())
                .arg(path)
                .args(["--problem", problem, "--json", "--seed", &seed])
                .args(["--sides", "1..100"].iter().filter(|_| is_brief))
                .output();
            let report = json(&output.expect("it starts"));
            let said = match report["verdict"].as_str() {
                Some("passed") => "right",
                Some(_) => report["mistake"].as_str().unwrap_or("unnamed"),
                None => "an error",
            };
            let is_named = |&line: &u64| {
                report["finding"]["lines"].as_array().is_some_and(|named| named.contains(&line.into()))
            };
            let has_missed_line = faulty_lines(&format!("{problem}/{}", names[0]))
                .is_some_and(|lines| !lines.iter().any(is_named));
            if has_missed_line {
                faults.push(format!("{problem}/{} --seed {seed}: {}", names[0], report["finding"]));
            }
            if said != due {
                faults.push(format!("{problem}/{} --seed {seed}: {:.400}", names[0], report.to_string()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn assert_all_get_their_due(extension: &str) {
    let within = |folder: PathBuf| {
        folder.read_dir().expect("the samples are there").flatten().map(|entry| entry.path())
    };
    let all = within(samples_folder()).flat_map(within);
    let programs: Vec<PathBuf> =
        all.filter(|path| path.extension().is_some_and(|each| each == extension)).collect();
    assert!(programs.len() > 16);
    assert_each_gets_its_due(&programs);
}

#[test]
fn a_few_samples_in_each_language_that_is_installed() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    for (tool, version, names) in [
        (python, "--version", ["boj-2178/right.keeps-a-trace-file.py", "steps/first-path.stack.py"]),
        (
            "node",
            "--version",
            ["leetcode-1091/right.priority-queue.js", "boj-2178/off-by-one.counts-moves.js"],
        ),
        (
            "javac",
            "-version",
            [
                "swea-4875/right.set-in-input-txt.java",
                "programmers-1844/rows-for-columns.swapped-bounds.java",
            ],
        ),
        (
            "g++",
            "--version",
            ["swea-5105/right.freopen-input-txt.cpp", "programmers-1844/no-path-value.int-max.cpp"],
        ),
    ] {
        if Command::new(tool).arg(version).output().is_ok_and(|output| output.status.success()) {
            assert_each_gets_its_due(&names.map(|name| samples_folder().join(name)));
        } else {
            // The test runner hides what `eprintln!` prints in a test that passes.
            writeln!(std::io::stderr(), "Skipped {names:?}, because {tool} is not installed.").unwrap();
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn python_samples() {
    assert_all_get_their_due("py");
}

#[test]
#[ignore = "needs Node"]
fn javascript_samples() {
    assert_all_get_their_due("js");
}

#[test]
#[ignore = "needs a JDK"]
fn java_samples() {
    assert_all_get_their_due("java");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_samples() {
    assert_all_get_their_due("cpp");
}

#[test]
fn every_sample_with_faulty_lines_exists() {
    for row in include_str!("../faulty_lines.tsv").lines().skip(1) {
        assert!(samples_folder().join(row.split('\t').next().unwrap()).is_file(), "{row}");
    }
}
