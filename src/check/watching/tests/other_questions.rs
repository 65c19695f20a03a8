//! The same for problems that ask for regions, for a table of distances, or for the fewest walls.

use super::*;
use crate::check::Verdict;
use crate::formats::Draft;

/// A right program, with the name of its problem.
type Solver = (&'static str, &'static str);

const ISLANDS: Solver = (
    "boj-1926",
    "rows, cols = map(int, input().split())
land = [input().split() for _ in range(rows)]
count = largest = 0
for i in range(rows):
    for j in range(cols):
        if land[i][j] == '1':
            land[i][j], todo = '0', [(i, j)]
            size = 0
            while todo:
                r, c = todo.pop()
                size += 1
                for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if 0 <= y < rows and 0 <= x < cols and land[y][x] == '1':
                        land[y][x] = '0'
                        todo.append((y, x))
            count += 1
            largest = max(largest, size)
print(count)
print(largest)
",
);
const ISLANDS_INPUT: &str = "2 4\n1 1 0 1\n1 0 1 0\n";

const MAPS: Solver = (
    "boj-4963",
    "seen = set()
def sink(r, c):
    seen.add((r, c))
    for y in r - 1, r, r + 1:
        for x in c - 1, c, c + 1:
            if 0 <= y < rows and 0 <= x < cols and land[y][x] == '1' and (y, x) not in seen:
                sink(y, x)
while True:
    cols, rows = map(int, input().split())
    if cols == 0:
        break
    land, count, seen = [input().split() for _ in range(rows)], 0, set()
    for i in range(rows):
        for j in range(cols):
            if land[i][j] == '1' and (i, j) not in seen:
                sink(i, j)
                count += 1
    print(count)
",
);

const WALLS: Solver = (
    "boj-1261",
    "cols, rows = map(int, input().split())
room = [input() for _ in range(rows)]
seen, todo = {(0, 0)}, [(0, 0, 0)]
while todo:
    todo.sort(); walls, r, c = todo.pop(0)
    if (r, c) == (rows - 1, cols - 1):
        print(walls)
        break
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen:
            seen.add((y, x))
            todo.append((walls + int(room[y][x]), y, x))
",
);
const WALLS_INPUT: &str = "3 2\n000\n110\n";

const DISTANCES: Solver = (
    "boj-14940",
    "rows, cols = map(int, input().split())
land = [input().split() for _ in range(rows)]
far = [[0 if each == '0' else -1 for each in row] for row in land]
todo = [(0, land[0].index('2'))]
far[0][land[0].index('2')] = 0
while todo:
    r, c = todo.pop(0)
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < rows and 0 <= x < cols and land[y][x] == '1' and far[y][x] < 0:
            far[y][x] = far[r][c] + 1
            todo.append((y, x))
for row in far:
    print(*row)
",
);

struct Case {
    /// The name of its file of events.
    name: &'static str,
    solver: Solver,
    input: &'static str,
    change: [&'static str; 2],
    printed: &'static str,
    /// The kind of finding that is due, and a line that it must name.
    due: Option<(&'static str, usize)>,
}

const fn islands(
    name: &'static str,
    change: [&'static str; 2],
    printed: &'static str,
    due: Option<(&'static str, usize)>,
) -> Case {
    Case { name, solver: ISLANDS, input: ISLANDS_INPUT, change, printed, due }
}

const RIGHT_ISLANDS: Case = islands("regions-right", ["", ""], "3\n3", None);
const RIGHT_WALLS: Case = Case {
    name: "walls-right",
    solver: WALLS,
    input: "3 2\n010\n110\n",
    change: ["", ""],
    printed: "1",
    due: None,
};
/// It is right on its input alone, and wrong when it is given that twice.
const KEPT_MARKS: Case = Case {
    name: "regions-left-over",
    solver: MAPS,
    input: "3 2\n1 1 0\n1 0 0\n0 0\n",
    change: ["], 0, set()", "], 0, seen"],
    printed: "1\n0",
    due: None,
};
const CASES: [Case; 10] = [
    RIGHT_ISLANDS,
    islands(
        "regions-joined",
        ["(r, c - 1):", "(r, c - 1), (r + 1, c + 1):"],
        "2\n4",
        Some(("not-a-move", 12)),
    ),
    islands("regions-split", ["(r + 1, c), ", ""], "4\n2", Some(("never-tried", 12))),
    islands("regions-unmarked", ["land[i][j], todo = '0', ", "todo = "], "3\n4", Some(("counted-twice", 7))),
    islands("regions-missed", ["range(cols)", "range(cols - 1)"], "2\n3", Some(("missed-region", 5))),
    islands("regions-size", ["size = 0", "size = 1"], "3\n4", Some(("wrong-size", 8))),
    islands("regions-largest", ["max(largest, size)", "size"], "3\n1", Some(("search-right", 17))),
    RIGHT_WALLS,
    Case {
        name: "walls-plain-queue",
        solver: WALLS,
        input: WALLS_INPUT,
        change: ["todo.sort(); ", ""],
        printed: "2",
        due: Some(("out-of-order", 5)),
    },
    Case {
        name: "distances-wall",
        solver: DISTANCES,
        input: "2 3\n1 2 1\n1 0 1\n",
        change: ["0 if each == '0' else -1", "-1"],
        printed: "1 0 1\n2 -1 2",
        due: Some(("search-right", 3)),
    },
];

impl Case {
    fn problem(&self) -> Arc<Problem> {
        Problem::named(self.solver.0).unwrap()
    }

    fn source(&self) -> Source {
        Source::pasted(Language::Python, &self.solver.1.replacen(self.change[0], self.change[1], 1)).unwrap()
    }

    fn input(&self) -> Input {
        Draft::of_problem(&self.problem(), self.input.as_bytes(), None).input.unwrap()
    }

    fn events_file(&self, cases: usize) -> PathBuf {
        let name = format!("{}{}.events", self.name, if cases > 1 { "-twice" } else { "" });
        [env!("CARGO_MANIFEST_DIR"), "tests/watched/recorded", &name].iter().collect()
    }

    fn events(&self, cases: usize) -> String {
        std::fs::read_to_string(self.events_file(cases)).unwrap()
    }

    fn watched_with(&self, preceding: &[Input], recording: Recording, judging: Judging) -> Watched {
        let (problem, input) = (self.problem(), self.input());
        let run = Run { ending: Ending::Finished, output: self.printed.to_owned(), ..Run::default() };
        let trial = judge(&problem, preceding, &input, run, Some(Language::Python)).unwrap();
        let code = Arc::new(Code::new(&self.source()));
        Watched::new(&problem, code, trial, input.maze().unwrap(), recording, None, judging)
    }

    fn watched(&self) -> Watched {
        self.watched_with(&[], Recording::parse(&self.events(1)), Judging::BySearch)
    }

    fn assert_gets_its_due(&self, watched: &Watched) {
        let finding = watched.finding.as_ref();
        assert_eq!(
            finding.map(|finding| finding.fault.kind()),
            self.due.map(|(kind, _)| kind),
            "{}",
            self.name
        );
        let has_line = finding.zip(self.due).is_none_or(|(finding, (_, line))| finding.lines.contains(&line));
        assert!(has_line && watched.frontier.is_some(), "{}: {finding:?}", self.name);
    }
}

/// Run it with `RECORD_AGAIN=1` to store the events anew.
#[test]
#[ignore = "needs Python"]
fn the_stored_events_are_what_the_recorder_gives() {
    for (case, cases) in CASES.iter().map(|case| (case, 1)).chain([(&KEPT_MARKS, 1), (&KEPT_MARKS, 2)]) {
        let (problem, input) = (case.problem(), case.input());
        let text = problem.text_after(&vec![input.clone(); cases - 1], &input);
        let mut runner = Runner::of_source(&case.source(), None, &problem, true).unwrap();
        let (run, events) = runner.record(&text, 5000, TimeLimit::Fair(RECORDING_TIME)).unwrap();
        if std::env::var_os("RECORD_AGAIN").is_some() {
            put(&case.events_file(cases), &events);
        }
        assert!(events.lines().eq(case.events(cases).lines()), "{}", case.name);
        let is_whole = cases > 1 || case.name != KEPT_MARKS.name;
        assert!(!is_whole || run.output.lines().eq(case.printed.lines()), "{}: {}", case.name, run.output);
    }
}

#[test]
fn each_case_gets_the_finding_that_is_due() {
    CASES.iter().for_each(|case| case.assert_gets_its_due(&case.watched()));
}

#[test]
fn each_region_begins_afresh_and_a_right_search_takes_the_same_order() {
    let watched = RIGHT_ISLANDS.watched();
    assert_eq!(watched.frontier.as_ref().unwrap().container, Container::Stack);
    let record = Played::Watched(watched.played.clone()).record(&watched.maze).unwrap();
    assert_eq!(record.region_sizes(), [3, 1, 1]);
    let ours: Vec<Cell> = watched.right_search.solve(&watched.maze).visit_order().collect();
    assert_eq!(watched.visits, ours);
}

#[test]
fn a_search_for_the_fewest_walls_plays_its_steps_on_walls_with_its_own_counts() {
    let watched = RIGHT_WALLS.watched();
    let numbers = watched.played.numbers().unwrap();
    assert_eq!([(0, 1), (1, 2)].map(|(row, col)| numbers.at(Cell::new(row, col), usize::MAX)), [Some(1); 2]);
    assert!(
        watched.played.entries.iter().any(|entry| entry.step.is_some() && !watched.maze.is_open(entry.cell))
    );
}

#[test]
fn only_the_last_case_is_shown_and_its_stale_marks_are_blamed() {
    let [alone, mut whole] = [1, 2].map(|cases| Recording::parse(&KEPT_MARKS.events(cases)));
    whole.first = cases::beginning_of_last_case(&whole, &alone).unwrap();
    let watched = KEPT_MARKS.watched_with(&[KEPT_MARKS.input()], whole, Judging::BesideRunAlone(&alone));
    let finding = watched.finding.as_ref().unwrap();
    assert_eq!(
        (finding.fault.kind(), &finding.lines[..], finding.cell),
        ("left-over", &[15, 1, 12][..], Some(Cell::new(0, 0)))
    );
    assert_eq!((watched.step_count(), watched.previous_line(watched.recording.first)), (0, None));
}

#[test]
#[ignore = "needs Python"]
fn a_search_is_played_and_not_accused_where_the_question_is_unknown() {
    let stored = |program: &str| {
        let path: PathBuf = [env!("CARGO_MANIFEST_DIR"), "tests/references", program].iter().collect();
        (Source::read(&path).unwrap(), std::fs::read(path.with_file_name("sample.in")).unwrap())
    };
    for (program, (source, sample), container, finds_regions) in [
        ("fire", stored("fire/wrong.py"), Container::Queue, false),
        ("keys", stored("keys/reference.py"), Container::Queue, false),
        ("islands", (RIGHT_ISLANDS.source(), ISLANDS_INPUT.into()), Container::Stack, true),
    ] {
        let problem = Arc::new(Problem::like("sample", &sample).unwrap());
        let input = problem.read(&sample).unwrap().remove(0);
        let mut watcher = Watcher::new(&source, None, &problem).unwrap();
        let trial = watcher.record(&[], &input).unwrap().0;
        let watched = watcher.watch(Trial { verdict: Verdict::Differs, ..trial }).unwrap();
        let seen = (watched.frontier.as_ref().map(|frontier| frontier.container), watched.maze.rules.regions);
        assert_eq!((seen, &watched.finding), ((Some(container), finds_regions), &None), "{program}");
        assert!(watched.visits.len() >= 3, "{program}");
        assert_plays(&watched);
    }
}

#[test]
fn events_that_are_cut_short_or_have_gaps_still_play() {
    for case in &CASES {
        for damaged in damaged_copies(&case.events(1)) {
            assert_plays(&case.watched_with(&[], Recording::parse(&damaged), Judging::BySearch));
        }
    }
}
