//! `--reference` and `--like`. Each folder of `tests/references` is a problem that Mazelab does not know.

use std::path::PathBuf;

use super::*;

fn file_of(problem: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/references").join(problem).join(name)
}

fn compare(folder: &Path, problem: &str, [program, reference]: [&str; 2]) -> Command {
    let mut command = check(folder);
    command.arg(file_of(problem, program)).arg("--json");
    command
        .arg("--reference")
        .arg(file_of(problem, reference))
        .arg("--like")
        .arg(file_of(problem, "sample.in"));
    command
}

#[test]
#[ignore = "needs all four languages"]
fn a_right_program_agrees_with_a_reference_in_another_language() {
    let folder = folder_with("unused", "");
    for (problem, [right, reference]) in [
        ("fire", ["right.py", "reference.cpp"]),
        ("keys", ["right.java", "reference.py"]),
        ("teleports", ["right.js", "reference.java"]),
    ] {
        let output =
            compare(folder.path(), problem, [right, reference]).args(["--sides", "2..8"]).output().unwrap();
        assert_eq!(
            (&json(&output)["verdict"], &json(&output)["largest"]),
            (&"passed".into(), &[8, 8].into()),
            "{problem}"
        );
        assert!(String::from_utf8_lossy(&output.stderr).contains("The sides are from 2 to 8."));
    }
}

#[test]
#[ignore = "needs all four languages"]
fn a_wrong_program_differs_on_a_small_maze_which_is_saved_as_text() {
    let folder = folder_with("unused", "");
    for (problem, [wrong, reference]) in
        [("fire", ["wrong.py", "reference.cpp"]), ("teleports", ["wrong.js", "reference.java"])]
    {
        let output =
            compare(folder.path(), problem, [wrong, reference]).args(["-o", "found.txt"]).output().unwrap();
        let report = json(&output);
        assert_eq!((output.status.code(), &report["verdict"]), (Some(1), &"differs".into()), "{problem}");
        assert!(report["rows"].as_u64().unwrap() * report["cols"].as_u64().unwrap() <= 20, "{report}");
        assert!(report["notes"][0].as_str().unwrap().contains("is this input allowed?"));
        assert_eq!(std::fs::read_to_string(folder.path().join("found.txt")).unwrap(), report["input"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_maze_on_which_the_reference_crashes_is_passed_over_and_counted() {
    let folder = folder_with("mine.py", "print(7)");
    let against = |reference: &str| {
        put(&folder.path().join("other.py"), reference);
        let options =
            ["mine.py", "--reference", "other.py", "--problem", "boj-2178", "--sides", "2..3", "--json"];
        check(folder.path()).args(options).output().unwrap()
    };
    let report = json(&against("assert input() != '2 2'\nprint(7)"));
    assert_eq!((&report["verdict"], &report["passed_over"]), (&"passed".into(), &3.into()), "{report}");
    for (reference, cause) in [("1 / 0", "ZeroDivisionError"), ("print(", "the reference, other.py")] {
        let output = against(reference);
        assert!(
            output.status.code() == Some(2) && json(&output).to_string().contains(cause),
            "{}",
            json(&output)
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn the_solver_is_told_from_its_helper_and_a_reference_must_answer() {
    let folder = folder_with(
        "mine.py",
        "def is_one(v): return v > 0\ndef count(grid): return sum(is_one(v) for row in grid for v in row)",
    );
    put(&folder.path().join("sample.in"), "grid = [[0,1,0],[1,0,1]]");
    let against = |reference: &str| {
        put(&folder.path().join("other.py"), reference);
        let options =
            ["mine.py", "--reference", "other.py", "--like", "sample.in", "--sides", "2..2", "--json"];
        json(&check(folder.path()).args(options).output().unwrap())
    };
    assert_eq!(against("def ones(grid): return sum(map(sum, grid))")["verdict"], "passed");
    assert!(against("def ones(grid): return 9")["notes"][0].to_string().contains("the sample itself"));
    assert!(against("def ones(grid): pass").to_string().contains("gives no answer to the sample"));
}

#[test]
fn a_sample_that_is_not_understood_is_refused_before_anything_runs() {
    let folder = folder_with("a.py", "open('ran', 'w')");
    put(&folder.path().join("sample.in"), "2 2\n..\n.#\n1 1 2 2\n");
    let output =
        check(folder.path()).args(["a.py", "--reference", "a.py", "--like", "sample.in"]).output().unwrap();
    let said = json(&output).to_string();
    assert!(
        output.status.code() == Some(2)
            && said.contains("sample.in: line 4")
            && said.contains("problem file"),
        "{said}"
    );
}
