use super::{Detail, GIVING_UP, instrumented};

/// The copy of these statements, as they stand in a function on line 1.
fn copy_of(statements: &str) -> String {
    instrumented(&format!("void f() {{ {statements} }}"), Detail::Everything)
}

#[track_caller]
fn assert_has(copy: &str, parts: &[&str]) {
    for part in parts {
        assert!(copy.contains(part), "{part} is not in {copy}");
    }
}

#[test]
fn every_line_keeps_its_number() {
    let source = "#define TWO \\\n {2\nint big = 1'000;\nint main() {\n  auto text = R\"(\n{)\";\n  if (big &&\n \
        text) // }\n    return 1;\n}\n";
    let copy = instrumented(source, Detail::Everything);
    let line_of = |part| copy.lines().position(|line| line.contains(part)).map(|index| index + 1);
    assert_eq!(copy.lines().count(), source.lines().count());
    assert_eq!(
        ["mazelab_outer(\"big\"", "mazelab_line(7)", "mazelab_line(9)"].map(line_of),
        [Some(3), Some(7), Some(9)]
    );
}

#[test]
fn a_key_that_changes_a_variable_is_worked_out_once() {
    let copy = copy_of("q[tail++] = 1;");
    assert_eq!(copy.matches("tail++").count(), 1);
    assert_has(&copy, &["mazelab_put(\"q\", q)[mazelab_changed(tail++, \"outer\", \"tail\", tail)]"]);
}

#[test]
fn each_part_of_a_condition_is_tested() {
    let copy = copy_of("if (x < 0 || !(y > n && seen.count(pair<int, int>(x, y)))) return;");
    assert_has(&copy, &["test(\"x < 0\"", "test(\"y > n\"", "test(\"seen.count(pair<int, int>(x, y))\""]);
    assert_eq!(copy.matches("mazelab_test").count(), 3);
}

#[test]
fn a_lambda_is_a_call_with_variables_of_its_own() {
    let copy = copy_of("int count; auto go = [&](map<int, int> &seen, int row) { row = 1; count = 2; };");
    assert_has(
        &copy,
        &["(\"go\", 1); mazelab_set(\"seen\", seen); mazelab_set(\"row\", row);", "outer(\"count\""],
    );
}

#[test]
fn the_usual_contest_macros_are_understood() {
    let source = "#define FOR(i, a, b) for (int i = a; i < b; i++)\n#define rep(i, n) FOR(i, 0, n)\n\
        #define pb push_back\n#define OUT x < 0 || y < 0\nvoid f() { rep(d, 4) if (!OUT) q.pb(d); }";
    let copy = instrumented(source, Detail::Everything);
    assert_has(
        &copy,
        &["rep(d, 4) { mazelab_line(5); mazelab_set(\"d\", d);", "(!OUT)", "list(\"q\", q).pb(d)"],
    );
}

#[test]
fn a_class_lists_its_fields_but_its_operators_and_constructors_report_nothing() {
    let source = "struct Cell { int x, y = 0; static int count; Cell(int x) : x{x} { y = 1; } \
        bool operator<(Cell other) const { return x < other.x; } };\nconstexpr int two() { return 2; }";
    let copy = instrumented(source, Detail::Everything);
    assert_has(&copy, &["{ mazelab_field(\"x\", x); mazelab_field(\"y\", y); }"]);
    assert!(!copy.contains("mazelab_line"));
}

#[test]
fn an_array_of_varying_size_is_never_given_to_a_template() {
    let copy = copy_of("int dist[n][m]; dist[0][1] = 2;");
    assert_has(
        &copy,
        &["mazelab_put(\"dist\", mazelab_table(&dist[0][0], sizeof dist, sizeof dist[0]))[0][1]"],
    );
}

#[test]
fn an_outline_has_only_lines_calls_adds_and_takes() {
    let copy = instrumented("void f() { int d = dx[0]; if (d) q.push(d); }", Detail::Outline);
    assert_has(
        &copy,
        &["mazelab_call", "mazelab_line(1); int d = dx[0];", "if (d)", "list(\"q\", q).push(d)"],
    );
    assert!(!copy.contains("mazelab_set"));
}

#[test]
fn a_program_that_cannot_be_followed_is_left_whole() {
    let deep = |opening: &str, closing: &str| opening.repeat(5000) + "x" + &closing.repeat(5000);
    for statements in [
        deep("(", ")"),
        deep("a[", "]"),
        deep("{", ";}"),
        deep("if (a) ", ""),
        deep("a = ", ""),
        deep("(", ""),
    ] {
        assert_eq!(copy_of(&format!("{statements};")), format!("void f() {{ {statements}; }}{GIVING_UP}"));
    }
}
