//! The programs in `tests/watched` are right. Each row of a folder's `changes.tsv` makes one of them wrong by changing one
//! line, so the faulty line is known. A program's name begins with its problem.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::*;

const SETS: [&str; 2] = ["first", "second"];

fn folder_of(set: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/watched").join(set)
}

fn read(path: PathBuf) -> String {
    std::fs::read_to_string(path).expect("the programs are there")
}

fn problem_of(name: &str) -> &str {
    name.split('.').next().unwrap_or_default()
}

fn language_of(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or_default()
}

fn mazelab(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_mazelab"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .expect("it starts")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    HasFaultyLine,
    None,
    OnlyInnocentLines,
}

/// Checks the program that a row of `changes.tsv` makes.
fn finding_for(set: &str, row: &str) -> Finding {
    let [name, line, old, new] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("{row} has not four fields")
    };
    let line: usize = line.parse().expect("it is a line's number");
    let mut lines: Vec<String> = read(folder_of(set).join(name)).lines().map(str::to_owned).collect();
    lines[line - 1] = lines[line - 1].replacen(old, new, 1);
    let folder = folder_with(name, &lines.join("\n"));
    let report = json(&mazelab(folder.path(), &["check", name, "--problem", problem_of(name), "--json"]));
    assert!(report["verdict"].is_string() && report["verdict"] != "passed", "{row}: {report}");
    let finding = match report["finding"]["lines"].as_array() {
        Some(lines) if lines.contains(&line.into()) => return Finding::HasFaultyLine,
        Some(_) => Finding::OnlyInnocentLines,
        None => Finding::None,
    };
    println!("{set}: {row}: {}", report["finding"]);
    finding
}

/// Watches a right program on a maze of its problem, and returns whether a search was recognised.
fn is_recognised(set: &str, name: &str) -> bool {
    let folder = folder_with(name, &read(folder_of(set).join(name)));
    let problem = problem_of(name);
    let made = mazelab(
        folder.path(),
        &["generate", "--problem", problem, "--rows", "7", "--cols", "7", "--seed", "3"],
    );
    put(&folder.path().join("maze.txt"), &String::from_utf8_lossy(&made.stdout));
    let report = json(&mazelab(folder.path(), &["watch", name, "maze.txt", "--problem", problem, "--json"]));
    assert!(report["verdict"] == "passed" && report["finding"].is_null(), "{name}: {report}");
    report["frontier"].is_object()
}

#[test]
#[ignore = "needs all four languages"]
fn the_faulty_line_is_found_in_each_language() {
    let changes = read(folder_of("first").join("changes.tsv"));
    for name in [
        "boj-2178.padded-grid.py",
        "boj-7576.head-index.js",
        "programmers-1844.parallel-queues.java",
        "boj-2206.struct-entries.cpp",
    ] {
        assert!(is_recognised("first", name), "{name}");
        let row = changes.lines().find(|row| row.starts_with(name)).unwrap();
        assert_eq!(finding_for("first", row), Finding::HasFaultyLine, "{row}");
    }
}

#[test]
#[ignore = "needs Java"]
fn an_array_of_moves_is_not_taken_for_the_frontier() {
    assert_eq!(finding_for("second", "boj-2178.padded-grid.java\t38\tdy[i]\tdx[i]"), Finding::HasFaultyLine);
}

#[test]
#[ignore = "needs Python"]
fn a_union_find_is_not_taken_for_a_search() {
    assert!(!is_recognised("second", "codewars-path-finder-1.union-find.py"));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_never_ends_is_cut_off_and_what_it_did_still_plays() {
    let code = "def f(grid):\n    todo = [(0, 0)]\n    while todo:\n        r, c = todo.pop(0)\n        todo.append((r, 1 - c))\n";
    let folder = folder_with("a.py", code);
    put(&folder.path().join("maze.txt"), "S..\n..E\n");
    let output = mazelab(folder.path(), &["watch", "a.py", "maze.txt", "--problem", "steps", "--json"]);
    let report = json(&output);
    assert_eq!((output.status.code(), &report["cut_off"]), (Some(1), &true.into()));
    assert_eq!(report["visits"], serde_json::json!([[0, 0], [0, 1]]));
}

/// It takes a quarter of an hour, so `.ci/run` leaves it out. It prints the figures that are in `docs/checking.md`.
#[test]
#[ignore = "needs all four languages"]
fn whole_corpus() {
    let mut counts: BTreeMap<(&str, String, Finding), usize> = BTreeMap::new();
    for set in SETS {
        let files =
            folder_of(set).read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let searches: Vec<String> = files
            .filter(|name| {
                name != "changes.tsv" && !name.contains("union-find") && !name.contains("relaxation")
            })
            .collect();
        let recognised = searches.iter().filter(|name| is_recognised(set, name)).count();
        println!("{set}: the search is recognised in {recognised} of {}", searches.len());
        assert!(10 * recognised >= 9 * searches.len());
        for row in read(folder_of(set).join("changes.tsv")).lines().skip(1) {
            let language = language_of(row.split('\t').next().unwrap()).to_owned();
            *counts.entry((set, language, finding_for(set, row))).or_default() += 1;
        }
    }
    println!("{counts:#?}");
    let count = |is_counted: &dyn Fn(&str, Finding) -> bool| -> usize {
        counts
            .iter()
            .filter(|((_, language, finding), _)| is_counted(language, *finding))
            .map(|(_, count)| count)
            .sum()
    };
    for (language, least_percent) in [("py", 80), ("js", 80), ("java", 80), ("cpp", 50)] {
        let found = count(&|each, finding| each == language && finding == Finding::HasFaultyLine);
        assert!(100 * found >= least_percent * count(&|each, _| each == language), "{language}");
    }
    assert!(20 * count(&|_, finding| finding == Finding::OnlyInnocentLines) <= count(&|_, _| true));
}
