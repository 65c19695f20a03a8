//! Languages that are broken, old or slow to start. A script that is first on the `PATH` stands in for the tool.

use std::os::unix::fs::PermissionsExt;

use super::*;

const PYTHON: (&str, &str) = ("a.py", "print('Yes')");
const JAVA: (&str, &str) =
    ("A.java", "class A { public static void main(String[] a) { System.out.println(\"Yes\"); } }");
const CPP: (&str, &str) = ("a.cpp", "#include <cstdio>\nint main() { puts(\"Yes\"); }");

/// In the script, `real` runs the true tool with the same arguments.
fn check_with(tool: &str, script: &str, (name, source): (&str, &str), options: &[&str]) -> Output {
    let folder = folder_with(name, source);
    let (stand_in, path) = (folder.path().join(tool), std::env::var("PATH").expect("there is a PATH"));
    put(
        &stand_in,
        &format!(
            "#!/bin/sh\nPATH=${{PATH#*:}}\n{}\n",
            script.replace("real", &format!("exec {tool} \"$@\""))
        ),
    );
    std::fs::set_permissions(stand_in, PermissionsExt::from_mode(0o755)).expect("it is ours");
    let path = format!("{}:{path}", folder.path().display());
    check_always_yes(folder.path(), name).env("PATH", path).args(options).output().expect("it starts")
}

fn assert_refused(output: &Output, words: &[&str]) {
    let said = json(output).to_string();
    assert!(output.status.code() == Some(2) && words.iter().all(|word| said.contains(word)), "{said}");
}

#[test]
fn a_tool_that_does_not_work_is_blamed_and_not_the_program() {
    for (tool, program) in
        [("python3", PYTHON), ("node", ("a.js", "console.log('Yes')")), ("javac", JAVA), ("g++", CPP)]
    {
        let output = check_with(tool, "echo Install it from the Store >&2; exit 49", program, &[]);
        assert_refused(&output, &["does not work on this computer", tool, "Install it from the Store"]);
    }
    assert_refused(&check_with("python3", "exit 0", PYTHON, &[]), &["does not work on this computer"]);
    assert_refused(&check_with("g++", "exit 0", CPP, &[]), &["does not work on this computer"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_older_than_its_compiler_is_named() {
    let output = check_with("java", "echo java.lang.UnsupportedClassVersionError >&2; exit 1", JAVA, &[]);
    assert_refused(&output, &["is older than the javac"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_old_compiler_is_given_the_newest_standard_that_it_has() {
    let without = |standards| {
        format!("case \"$*\" in {standards}) echo error: unrecognized option >&2; exit 1;; esac; real")
    };
    let new_program =
        ("a.cpp", "#include <cstdio>\nconsteval int one() { return 1; }\nint main() { puts(\"Yes\"); }");
    assert_eq!(json(&check_with("g++", &without("*gnu++2[036b]*"), new_program, &[]))["verdict"], "passed");
    let only_14 = without("*gnu++2*|*gnu++1[7z]*");
    assert_eq!(json(&check_with("g++", &only_14, CPP, &[]))["verdict"], "passed");
    assert_refused(
        &check_with("g++", &only_14, ("a.cpp", "int main() { a; b; c; }"), &[]),
        &["does not compile", "a.cpp:1"],
    );
}

#[test]
#[ignore = "needs Python"]
fn the_time_that_a_language_takes_to_start_is_not_the_programs() {
    let output = check_with("python3", "sleep 4; real", PYTHON, &["--time-limit", "0.2"]);
    assert_eq!(json(&output)["verdict"], "passed");
}
