//! The command line, run as a process with no display.

#![expect(clippy::unwrap_used, clippy::disallowed_methods, reason = "a test may fail by panicking")]

use std::fs;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazelab");

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = Command::new(PROGRAM);
    let output = command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
}

fn solve(options: &[&str], input: &str) -> (i32, Value) {
    let (status, out, _) = run(&[&["solve", "-", "--json"], options].concat(), input);
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn json_has_exactly_the_promised_fields() {
    let expected = json!({"rows": 2, "cols": 2, "start": [0, 0], "starts": [[0, 0]], "goals": [[1, 1]], "results": [
        {"algorithm": "bfs", "found": true, "moves": 2, "cost": 2.0, "visited": 4, "peak_frontier": 2, "path": [[0, 0], [0, 1], [1, 1]],
            "outcome": "found", "steps": 4, "directions": "RD"}]});
    assert_eq!(solve(&["--algorithm", "bfs"], "S.\n.E"), (0, expected));
    let expected = json!([{"algorithm": "dfs", "found": false, "moves": -1, "cost": null, "visited": 2,
        "peak_frontier": 1, "path": null, "outcome": "exhausted", "steps": 2, "directions": null, "visit_order": [[0, 0], [0, 1]]}]);
    let (status, answer) = solve(&["--algorithm", "dfs", "--trace"], "S.#E");
    assert_eq!((status, &answer["results"]), (1, &expected));
}

#[test]
fn options_override_the_file() {
    let options =
        "--start 1,0 --goal 0,2 --goal 1,2 --order dlur --diagonals any --wall x --algorithm astar,greedy";
    let (_, answer) = solve(&options.split(' ').collect::<Vec<_>>(), "S#.\n.xE");
    assert_eq!(answer["goals"], json!([[0, 2], [1, 2]]));
    assert_eq!(answer["results"][0]["path"], json!([[1, 0], [0, 1], [0, 2]]));
    assert_eq!(answer["results"][1]["algorithm"], "greedy");
}

#[test]
fn the_further_rules_add_their_own_fields() {
    let result = |options: &str, input| {
        let (status, answer) = solve(&options.split(' ').collect::<Vec<_>>(), input);
        (status, answer["results"][0].clone())
    };
    let (status, spread) = result("--algorithm bfs --no-goal --start 0,0 --start 0,4 --distances", "S....#E");
    assert_eq!((status, &spread["farthest"], &spread["unreached"]), (0, &json!(2), &json!(1)));
    assert_eq!(spread["distances"], json!([[0, 1, 2, 1, 0, -1, -1]]));
    assert_eq!(result("--breaks 1", "S#E").1["broken"], json!([[0, 1]]));
    let (_, jump) = result("--neighbours -1,0,0,2", "S#E");
    assert_eq!((&jump["cost"], &jump["directions"]), (&json!(1.0), &Value::Null));
    assert_eq!(result("--goal border", "#.#\n#S#\n###").1["directions"], "U");
    let (status, stopped) = result("--algorithm dfs-all-paths,bfs --max-steps 9", "S..\n...\n..E");
    assert_eq!((status, &stopped["outcome"], &stopped["path"]), (1, &json!("step_limit"), &Value::Null));
}

#[test]
fn regions_are_listed_in_the_order_found() {
    const ISLANDS: &str = "0110\n1001\n0011";
    let (status, answer) = solve(&["--regions"], ISLANDS);
    assert_eq!(
        (status, [0, 1].map(|index| &answer["results"][index]["regions"])),
        (0, [&json!([2, 1, 3]); 2])
    );
    assert_eq!(solve(&["--regions", "--diagonals", "any"], ISLANDS).1["results"][0]["regions"], json!([6]));
    let (status, out, err) = run(&["solve", "-", "--regions", "--algorithm", "bfs"], ISLANDS);
    assert!(
        status == 0 && out.contains("#11#\n2##3\n##33") && out.contains("bfs region sizes 2 1 3"),
        "{out}"
    );
    assert!(err.contains("took 0 as the wall") && !err.contains("start"), "{err}");
    let (status, _, err) = run(&["solve", "-", "--regions", "--algorithm", "astar"], ISLANDS);
    assert!(status == 2 && err.contains("astar cannot find regions"), "{err}");

    let (_, file, _) = run(&["convert", "-", "-", "--regions"], ISLANDS);
    assert_eq!(solve(&[], &file).1["results"][0]["regions"], json!([2, 1, 3]));
    assert_eq!(solve(&["--start", "1,3", "--goal", "2,2"], &file).1["results"][0]["moves"], 2);
}

#[test]
fn people_get_a_table_and_the_maze_with_its_path() {
    let (status, out, err) = run(&["solve", "-"], "S..\n...\n..E");
    assert_eq!((status, err.as_str()), (0, ""));
    assert!(out.contains("most waiting") && out.contains("Both found a shortest path of 4 moves"));
    assert!(out.ends_with("dfs    bfs\nS..    S**\n*..    ..*\n**E    ..E\n"), "{out}");
}

#[test]
fn guesses_and_errors_name_the_file_and_what_to_do() {
    let many_walls = format!("S{}E", "#".repeat(4200));
    for (arguments, input, status, said) in [
        ("solve -", "[[0,0,1],[1,0,0]]", 0, "standard input: took 1 as the wall"),
        ("solve -", "[[\"S\",0,\"E\"]]", 1, "with 1 as the wall there is one. Use --wall"),
        ("solve -", "[[1,0],[0,0]]", 2, "Use --wall"),
        ("solve - --start 0,1", "S#E", 2, "the start (0, 1) is on a wall. Use --start"),
        ("solve - --order UUDL", "SE", 2, "each of U, R, D and L"),
        ("solve - --algorithm best", "SE", 2, "dfs-recursive"),
        ("solve - --algorithm astar --neighbours 0,1", "SE", 2, "astar cannot take a list of neighbours"),
        ("solve - --algorithm dijkstra --goal-test add", "SE", 2, "dijkstra cannot test"),
        ("solve - --neighbours 0,3", "SE", 2, "from -2 to 2"),
        ("solve - --breaks 99999999", &many_walls, 2, "16,777,216 states"),
        ("solve - --breaks 1 --goal 0,1", "S#E", 2, "on a wall"),
        ("solve - --max-steps 1", "S.E", 1, "--max-steps"),
        ("solve - --goal border", "###\n#S#\n###", 1, "no open cell"),
        ("convert - - --goal border", "###\n#S#\n###", 2, "no maze to write"),
        ("solve missing.json", "", 2, "missing.json: it cannot be read"),
        ("convert - out.xyz", "SE", 2, "Use --to"),
        ("convert - - --to csv --diagonals any", "SE", 0, "leaves out the rule for diagonals"),
        ("generate --rows 4 --cols 9", "", 2, "at least 5 rows"),
        ("generate --rows 8193 --cols 9", "", 2, "8192×8192"),
        ("generate --rows 5 --cols 9", "", 0, "Use --seed"),
    ] {
        let (got, _, err) = run(&arguments.split(' ').collect::<Vec<_>>(), input);
        assert!(got == status && err.contains(said), "{arguments}: {got}, {err}");
    }
}

#[test]
fn help_and_version() {
    assert!(["solve", "convert", "generate"].iter().all(|command| run(&["--help"], "").1.contains(command)));
    assert_eq!(run(&["--version"], "").1.trim(), concat!("mazelab ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_generated_maze_converts_by_extension_and_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let generate = ["generate", "--rows", "9", "--cols", "12", "--seed", "5"];
    assert_eq!(run(&[&generate[..], &["-o", &path("미로 하나.json")]].concat(), "").0, 0);
    assert_eq!(run(&generate, "").1, fs::read_to_string(path("미로 하나.json")).unwrap());
    let expected = run(&["solve", &path("미로 하나.json"), "--json"], "").1;
    for name in ["a.txt", "a.CSV", "a.py", "a.js", "a.java", "a.cpp", "a.png"] {
        assert_eq!(run(&["convert", &path("미로 하나.json"), &path(name), "--plain"], "").0, 0);
        assert_eq!(run(&["solve", &path(name), "--json"], "").1, expected, "{name}");
    }
    assert!(run(&["convert", "-", "-", "--to", "svg"], "SE").1.contains("Breadth-first"));
    assert_eq!(
        run(&["convert", "-", "-", "--to", "contest", "--wall-digit", "0"], "S#\n.E").1,
        "2 2\n10\n11\n"
    );
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    let (status, _, err) = run(&["solve", file.path().to_str().unwrap()], "");
    assert!(status == 2 && err.contains("256 MiB"), "{err}");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.json"), "old").unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" generate --rows 99 --cols 99 --seed 1 -o maze.json"#;
    let output =
        Command::new("sh").args(["-c", script, PROGRAM]).current_dir(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("maze.json: it cannot be written: file too large")
    );
    assert_eq!(fs::read_to_string(folder.path().join("maze.json")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let mut command = std::process::Command::new(PROGRAM);
    command
        .args(["generate", "--rows", "601", "--cols", "601", "--seed", "1"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn writing_to_a_descriptor_adds_to_the_file_behind_it() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"echo SE >in; echo old >log; "$0" convert in /dev/stdout --to text >>log
        "$0" convert in /dev/fd/3 --to text 3>>log; { echo a; "$0" convert in /dev/stdout --to text; echo b; } >new"#;
    Command::new("sh").args(["-c", script, PROGRAM]).current_dir(folder.path()).assert().success();
    let contents = ["log", "new"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(contents, ["old\nSE\nSE\n", "a\nSE\nb\n"]);
}

#[test]
fn the_trace_is_the_table_that_students_fill_in() {
    let (_, out, _) =
        run(&["convert", "-", "-", "--to", "trace", "--algorithm", "dfs", "--max-steps", "1"], "S.\n.E");
    assert_eq!(
        out,
        "search,step,taken,added,waiting\ndfs,1,\"(0, 0)\",\"(0, 1) (1, 0)\",\"(1, 0) (0, 1)\"\n"
    );
    let (status, _, err) = run(
        &["convert", "-", "-", "--to", "trace"],
        format!("S{}E", ".".repeat(4000)) + &format!("\n{}", ".".repeat(4002)).repeat(3),
    );
    assert!(status == 2 && err.contains("--max-steps"), "{err}");
}

#[test]
fn a_handout_is_a_pdf_with_fonts_and_a_page_for_each_sheet() {
    let pages = |options: &str| {
        let (status, out, err) = run(
            &format!("handout - -o - {options}").split_whitespace().collect::<Vec<_>>(),
            "S...#\n.#...\n...#.\n#...E",
        );
        assert!(status == 0 && out.starts_with("%PDF") && out.contains("/ToUnicode"), "{err}");
        out.matches("/MediaBox").count()
    };
    assert_eq!(["", "--no-key --paper Letter", "--versions 3 --seed 1"].map(pages), [2, 1, 6]);
}

#[test]
fn a_handout_has_two_pages_unless_the_full_table_is_asked_for() {
    let room = format!("S.......\n{}.......E", "........\n".repeat(6));
    let pages = |more: &[&str]| {
        run(&[&["handout", "-", "-o", "-"], more].concat(), &*room).1.matches("/MediaBox").count()
    };
    assert!(pages(&[]) == 2 && pages(&["--full-table"]) > 4);
}

#[test]
fn a_kept_view_gives_the_searches_unless_flags_do_and_a_slide_is_16_to_9() {
    let file = include_str!("samples/maze-v3.json");
    let first_search = |flags: &[&str]| {
        let (_, answer) = solve(flags, file);
        json!([answer["results"][0]["algorithm"], answer["results"][0]["moves"]])
    };
    assert_eq!(first_search(&[]), json!(["dfs-late-mark", 2]));
    assert_eq!(first_search(&["--algorithm", "dfs"]), json!(["dfs", 6]));
    let (_, svg, _) = run(&["convert", "-", "-", "--to", "svg", "--slide", "--show", "caption"], file);
    assert!(svg.contains("viewBox=\"0 0 1920 1080\"") && svg.contains("is shorter? &lt;미로&gt;"), "{svg}");
}

#[test]
#[ignore = "needs a Korean font"]
fn only_pictures_and_handouts_take_the_language() {
    let korean = |arguments: &str, maze: &str| {
        run(&format!("{arguments} --language ko").split(' ').collect::<Vec<_>>(), maze)
    };
    let (_, svg, _) = korean("convert - - --to svg --show words,legend --step 1", "S.\n.E");
    assert!(svg.contains("깊이 우선 탐색") && svg.contains("(0, 0)을") && !svg.contains("Visited"), "{svg}");
    let (status, pdf, err) = korean("handout - -o -", "S.\n.E");
    assert!(status == 0 && pdf.matches("/MediaBox").count() == 2, "{err}");
    assert_ne!(pdf, run(&["handout", "-", "-o", "-"], "S.\n.E").1);
    for format in ["json", "trace", "text", "contest", "python"] {
        let arguments = ["convert", "-", "-", "--to", format];
        assert_eq!(korean(&arguments.join(" "), "S5\n.E"), run(&arguments, "S5\n.E"));
    }
    let (status, _, err) = korean("handout - -o -", &format!("S{}E", ".".repeat(40)));
    assert!(status == 2 && err.contains("too large to write in"), "{err}");
}

#[test]
fn a_maze_that_is_saved_as_cp949_is_read_as_one_in_utf8_is() {
    for text in ["■□■\r\n■□■\r\n", "3주차 미로\r\nS.#\r\n#.E\r\n", "S벽길\n길길E\n"] {
        let solved = |bytes: &[u8]| run(&["solve", "-", "--json", "--legend", "벽=wall 길=floor"], bytes);
        let (_, out, err) = solved(text.as_bytes());
        assert!(out.contains("\"found\":true"), "{out}{err}");
        assert_eq!(solved(&encoding_rs::EUC_KR.encode(text).0), solved(text.as_bytes()));
    }
}

#[test]
fn the_command_line_stays_english_on_a_korean_system_and_lists_the_languages() {
    let mut command = Command::new(PROGRAM);
    command.envs(["LANG", "LC_ALL", "LANGUAGE"].map(|name| (name, "ko_KR.UTF-8")));
    let svg = command.args(["convert", "-", "-", "--to", "svg"]).write_stdin("S.E").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&svg).contains("Depth-first"));
    let (status, _, err) = run(&["handout", "-", "-o", "-", "--language", "xx"], "S.E");
    assert!(status == 2 && err.contains("the languages are en"), "{err}");
}

#[test]
fn advice_can_be_typed_as_it_is_given() {
    let text = "2\n2 3\n$.#\n#.!\n2 2\n$.\n.!\n";
    let (status, _, said) = run(&["solve", "-"], text);
    assert!(status == 2 && said.contains("--case N") && said.contains("--legend '$=ROLE !=ROLE'"), "{said}");
    let (status, answer) = solve(&["--legend", "$=start !=goal", "--case", "2"], text);
    assert_eq!((status, &answer["rows"], &answer["results"][1]["moves"]), (0, &json!(2), &json!(2)));

    let text = "3 4\n1 1\n2 3\n....\n....\n....";
    let said = run(&["solve", "-"], text).2;
    let options: Vec<&str> = said.trim().rsplit(" or ").next().unwrap().split(' ').collect();
    assert_eq!(solve(&options, text).1["goals"], json!([[1, 2]]));
    assert_eq!(run(&["solve", "-", "--legend", "#=lava"], text).0, 2);
}

#[test]
fn generate_writes_the_form_asked_for_and_points_out_an_extension_that_suggests_another() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("case.in");
    let generate =
        |more: &[&str]| run(&[&["generate", "--rows", "5", "--cols", "7", "--seed", "1"], more].concat(), "");
    assert!(generate(&["--to", "contest"]).1.starts_with("5 7\n1111111\n"));
    assert!(generate(&["-o", file.to_str().unwrap()]).2.contains("--to contest"));
    assert_eq!(fs::read_to_string(file).unwrap(), generate(&[]).1);
}

#[test]
fn every_problem_reads_and_writes_what_it_generates() {
    let listed = run(&["problems"], "").1;
    assert_eq!(listed.lines().count(), 28);
    for name in listed.lines().filter_map(|line| line.split(' ').next()) {
        let (status, input, notices) =
            run(&["generate", "--problem", name, "--rows", "8", "--cols", "8", "--seed", "1"], "");
        let (_, answer) = solve(&["--problem", name], &input);
        assert_eq!(
            (status, &*notices, &answer["rows"], answer["answer"].is_string()),
            (0, "", &json!(8), true),
            "{name}"
        );
    }
    let (status, _, why) = run(&["generate", "--problem", "swea-4875", "--rows", "8", "--cols", "9"], "");
    assert!(status == 2 && why.contains("square"));
}

#[test]
fn a_problem_gives_its_own_answer_and_its_own_input() {
    assert_eq!(solve(&["--problem", "boj-7576"], "3 2\n1 0 0\n0 0 0\n").1["answer"], "3");
    assert_eq!(run(&["convert", "-", "-", "--problem", "cses-1193"], "S#\n.E").1, "2 2\nA#\n.B\n");
    let (status, _, why) = run(&["convert", "-", "-", "--problem", "boj-2178"], "E#\n.S");
    assert!(status == 2 && why.contains("starts in the top-left cell"));
}

#[test]
fn an_input_without_a_start_is_answered_and_written_as_it_is() {
    let unripe = "2 2\n0 0\n-1 0\n";
    let (status, report) = solve(&["--problem", "boj-7576"], unripe);
    assert_eq!((status, &report["start"], &report["answer"]), (0, &json!(null), &json!("-1")));
    assert_eq!(
        (&report["results"][1]["visited"], &report["results"][1]["unreached"]),
        (&json!(0), &json!(3))
    );
    assert_eq!(run(&["convert", "-", "-", "--problem", "boj-7576"], unripe).1, unripe);
    let (_, report) = solve(&["--problem", "boj-1926"], "1 3\n0 1 0\n");
    assert_eq!((&report["start"], &report["results"][0]["regions"]), (&json!(null), &json!([1])));
}

#[test]
fn a_drawing_becomes_the_input_of_a_problem_that_counts_regions() {
    assert_eq!(
        run(&["convert", "-", "-", "--problem", "boj-1012"], "#..\n.##").1,
        "1\n3 2 3\n1 0\n2 0\n0 1\n"
    );
    assert_eq!(
        run(&["convert", "-", "-", "--problem", "boj-4963"], "#..\n.##").1,
        "3 2\n0 1 1\n1 0 0\n0 0\n"
    );
    let (status, _, why) = run(&["convert", "-", "-", "--problem", "leetcode-542"], "S#\n.E");
    assert!(status == 2 && why.contains("has no walls"), "{why}");
}

#[test]
fn a_problem_is_found_by_its_number_or_the_choices_are_listed() {
    assert_eq!(solve(&["--problem", "2178"], "2 2\n11\n01").1["answer"], "3");
    let (status, _, why) = run(&["solve", "-", "--problem", "1926"], "");
    assert!(
        status == 2 && why.contains("--problem boj-1926") && why.contains("--problem leetcode-1926"),
        "{why}"
    );
}

#[test]
fn completions_and_the_manual_page_know_every_flag() {
    let [bash, man] =
        [&["completions", "bash"][..], &["man"]].map(|arguments| run(arguments, "").1.replace("\\-", "-"));
    for subcommand in ["solve", "convert", "handout", "generate", "check"] {
        let help = run(&[subcommand, "--help"], "").1;
        let flags: Vec<&str> = help
            .lines()
            .filter_map(|line| line.trim().split(' ').next())
            .filter(|word| word.starts_with("--"))
            .collect();
        assert!(
            flags.len() > 3 && flags.iter().all(|flag| bash.contains(flag) && man.contains(flag)),
            "{subcommand}"
        );
    }
}
