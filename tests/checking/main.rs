//! `check` on people's programs. The ignored tests need Python, Node, a JDK and a C++ compiler.

mod files;
mod references;
mod samples;
#[cfg(unix)]
mod toolchains;
#[cfg(target_os = "linux")]
mod unruly;
mod watched;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

/// With a folder of its own for whatever it might leave behind.
fn check(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    let temporary = folder.join("temporary");
    std::fs::create_dir_all(&temporary).expect("the folder can be written to");
    command.current_dir(folder).envs(["TMPDIR", "TMP"].map(|name| (name, &temporary))).arg("check");
    command
}

fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| String::from_utf8_lossy(&output.stderr).into())
}

fn put(path: &Path, text: &str) {
    std::fs::File::create(path).and_then(|mut file| file.write_all(text.as_bytes())).expect("it is writable");
}

fn folder_with(name: &str, source: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    put(&folder.path().join(name), source);
    folder
}

/// A problem with few mazes, whose answer is always `Yes`. It lets a test be about something other than searching.
const ALWAYS_YES: &str = r##"{"name": "yes", "title": "Yes", "lines": ["rows cols", "grid"], "cells": "joined",
    "legend": {"wall": "#", "floor": "."}, "sides": [2, 2], "guarantees": ["path"], "answer": "Yes", "no_path": "No"}"##;

fn check_always_yes(folder: &Path, name: &str) -> Command {
    put(&folder.join("yes.json"), ALWAYS_YES);
    let mut command = check(folder);
    command.args([name, "--problem", "yes.json", "--json"]);
    command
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
    put(&folder.path().join("seven.js"), "module.exports = 7;");
    assert_eq!(json(&run())["got"], "7");
}

#[test]
#[cfg_attr(windows, ignore = "Wine adds to the PATH of every process")]
fn a_missing_language_is_named() {
    let folder = folder_with("a.py", "def f(grid): return 1");
    let output = check(folder.path()).env("PATH", "").args(["a.py", "--problem", "steps"]).output().unwrap();
    assert!(output.status.code() == Some(2) && json(&output).to_string().contains("Python is not installed"));
}

#[test]
#[ignore = "needs Node"]
fn a_javascript_error_names_its_own_line() {
    let source = "// A solver.\n\n\nimport {\n  readFileSync,\n} from 'fs';\n\nexport\nconst __dirname = import.meta.url;\nnull.row;\n";
    let folder = folder_with("a.mjs", &source.replace("export\n", "\nexport "));
    let report = json(&check_always_yes(folder.path(), "a.mjs").output().unwrap());
    assert!(report["errors"].as_str().is_some_and(|errors| errors.contains("a.mjs:10:")), "{report}");
}

#[test]
fn a_problem_that_allows_no_maze_is_an_error() {
    let folder = folder_with(
        "none.json",
        &ALWAYS_YES.replace("[2, 2]", "[1, 1]").replace("\"path\"", "\"two-cells\""),
    );
    let output = check(folder.path()).args(["--problem", "none.json", "--", "anything"]).output().unwrap();
    assert!(
        output.status.code() == Some(2) && json(&output).to_string().contains("no maze could be made"),
        "{}",
        json(&output)
    );
}

#[test]
#[ignore = "needs Python"]
fn small_arrays_are_found_at_the_judges_size_and_the_problem_by_the_programs_name() {
    let source = "n, m = map(int, input().split())\nseen = [[0] * 102 for _ in range(102)]\nseen[n - 1][m - 1] = 1\nprint('Yes')\n";
    let folder = folder_with("a.py", source);
    put(
        &folder.path().join("yes.json"),
        &ALWAYS_YES.replace("[2, 2]", "[2, 1000]").replace("\"path\"", "\"path\", \"square\""),
    );
    let report =
        json(&check(folder.path()).args(["a.py", "--problem", "yes.json", "--json"]).output().unwrap());
    assert_eq!((&report["mistake"], &report["right_up_to"]), (&"size-limit".into(), &102.into()), "{report}");

    put(&folder.path().join("2178.py"), "print(0)");
    let output = check(folder.path()).arg("2178.py").output().unwrap();
    assert!(
        output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("Baekjoon 2178")
    );
}

#[test]
#[ignore = "needs all four languages"]
fn a_program_that_is_saved_as_cp949_is_checked() {
    // The second byte of 똠 is a letter. Each program prints Yes only if it has read its own text as three syllables.
    for (name, source) in [
        (
            "a.py",
            "# -*- coding: cp949 -*-\n미로 = '똠방각'\nprint('Yes' if 미로 == '\\ub620\\ubc29\\uac01' else 'No')",
        ),
        ("a.js", "// 미로 탐색\r\nconsole.log('똠방각' == '\\ub620\\ubc29\\uac01' ? 'Yes' : 'No')"),
        (
            "Main.java",
            r#"class Main { /* 미로 */ public static void main(String[] 인자) {
                System.out.println("똠방각".equals("\ub620\ubc29\uac01") ? "Yes" : "No"); } }"#,
        ),
        (
            "a.cpp",
            r#"#include <bits/stdc++.h>
            int main() { puts(strcmp("똠방각", "\ub620\ubc29\uac01") ? "No" : "Yes"); } // 미로"#,
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut file = std::fs::File::create(folder.path().join(name)).unwrap();
        file.write_all(&encoding_rs::EUC_KR.encode(source).0).unwrap();
        let output = check_always_yes(folder.path(), name).output().unwrap();
        assert_eq!(json(&output)["verdict"], "passed", "{name}: {}", json(&output));
    }
}
