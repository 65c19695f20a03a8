//! Findings from stored events, so that no language need be installed.
//!
//! Each case changes one piece of [`RIGHT`]. What Python's recorder said of it is in `tests/watched/recorded`.

mod other_questions;

use std::path::PathBuf;

use super::*;
use crate::check::running::Run;
use crate::search::{Container, Played, Timeline};
use crate::testing::{maze, put};
use crate::words::Language;

const MAZE: &str = "S... .#.# ...E";
const RIGHT: &str = "def fewest(grid):
    rows, cols = len(grid), len(grid[0])
    far = [[-1] * cols for _ in range(rows)]
    far[0][0] = 0
    todo = [(0, 0)]
    while todo:
        r, c = todo.pop(0)
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if y < 0 or x < 0 or y >= rows or x >= cols:
                continue
            if grid[y][x] == 0 and far[y][x] < 0:
                far[y][x] = far[r][c] + 1
                todo.append((y, x))
    return far[rows - 1][cols - 1]
";

struct Case {
    /// The kind of finding that is due, or `right`.
    kind: &'static str,
    maze: &'static str,
    change: [&'static str; 2],
    /// It is `None` for a crash.
    answer: Option<&'static str>,
}

const fn case(
    kind: &'static str,
    maze: &'static str,
    change: [&'static str; 2],
    answer: &'static str,
) -> Case {
    Case { kind, maze, change, answer: Some(answer) }
}

const CASES: [Case; 10] = [
    case("right", MAZE, ["", ""], "5"),
    case("out-of-order", "S... .##. .#.. .#.# ...E", ["pop(0)", "pop()"], "9"),
    case("turned-away", "S#.. ...E", ["x < 0", "x <= 0"], "-1"),
    case("never-tried", "S. .# .E", ["continue", "break"], "-1"),
    case("not-a-move", "S... ...E", ["(r + 1, c)", "(r + 1, c + 1)"], "3"),
    case("entered-wall", "S.#. ..#E", ["grid[y][x] == 0 and ", ""], "4"),
    case("went-outside", "S.#. ..#E", ["x < 0 or ", "x < -1 or "], "2"),
    case("wrong-distance", MAZE, ["+ 1\n", "+ 2\n"], "10"),
    case("search-right", MAZE, ["far[rows - 1][cols - 1]", "far[rows - 1][cols - 1] + 1"], "6"),
    Case { kind: "crash", maze: MAZE, change: ["y >= rows", "y > rows"], answer: None },
];

impl Case {
    fn source(&self) -> Source {
        Source::pasted(Language::Python, &RIGHT.replacen(self.change[0], self.change[1], 1)).unwrap()
    }

    fn changed_line(&self) -> usize {
        1 + RIGHT[..RIGHT.find(self.change[0]).unwrap()].matches('\n').count()
    }

    fn maze(&self) -> Input {
        problem().adapt(&maze(self.maze)).unwrap()
    }

    fn events_file(&self) -> PathBuf {
        [env!("CARGO_MANIFEST_DIR"), "tests/watched/recorded", &format!("{}.events", self.kind)]
            .iter()
            .collect()
    }

    fn events(&self) -> String {
        std::fs::read_to_string(self.events_file()).unwrap()
    }

    fn watched_with(&self, events: &str) -> Watched {
        let ending = if self.answer.is_some() { Ending::Finished } else { Ending::Crashed };
        let run = Run { ending, value: self.answer.map(str::to_owned), ..Run::default() };
        let trial = judge(&problem(), &[], &self.maze(), run, Some(Language::Python)).unwrap();
        let code = Arc::new(Code::new(&self.source()));
        Watched::new(
            &problem(),
            code,
            trial,
            self.maze().maze().unwrap(),
            Recording::parse(events),
            None,
            Judging::BySearch,
        )
    }
}

fn problem() -> Arc<Problem> {
    Problem::named("steps").unwrap()
}

/// Run it with `RECORD_AGAIN=1` to store the events anew.
#[test]
#[ignore = "needs Python"]
fn the_stored_events_are_what_the_recorder_gives() {
    for case in &CASES {
        let (source, problem) = (case.source(), problem());
        let function = source.functions_that_fit(&problem).pop();
        let mut runner = Runner::of_source(&source, function.as_ref(), &problem, true).unwrap();
        let (run, events) =
            runner.record(&problem.text(&case.maze()), 5000, TimeLimit::Fair(RECORDING_TIME)).unwrap();
        if std::env::var_os("RECORD_AGAIN").is_some() {
            put(&case.events_file(), &events);
        }
        assert!(events.lines().eq(case.events().lines()), "{}", case.kind);
        assert_eq!(run.value.as_deref(), case.answer, "{}", case.kind);
    }
}

#[test]
fn a_right_search_is_read_and_not_accused() {
    let watched = CASES[0].watched_with(&CASES[0].events());
    let frontier = watched.frontier.as_ref().unwrap();
    assert_eq!((frontier.container, &*frontier.name), (Container::Queue, "todo"));
    assert_eq!((&watched.finding, watched.name_of_numbers.as_deref()), (&None, Some("far")));
    let ours: Vec<Cell> = watched.right_search.solve(&watched.maze).visit_order().collect();
    assert_eq!(watched.visits, ours, "the right search takes the program's own order");
    let numbers = watched.played.numbers().unwrap();
    assert_eq!([0, usize::MAX].map(|step| numbers.at(Cell::new(2, 3), step)), [None, Some(5)]);
}

#[test]
fn each_kind_of_fault_is_found_on_the_changed_line() {
    for case in &CASES[1..] {
        let finding = case.watched_with(&case.events()).finding.unwrap_or_else(|| panic!("no {}", case.kind));
        assert_eq!(finding.fault.kind(), case.kind);
        assert!(finding.lines.contains(&case.changed_line()), "{finding:?}");
    }
}

#[test]
fn going_back_by_lines_retraces_going_forward() {
    let watched = CASES[0].watched_with(&CASES[0].events());
    let forward: Vec<Moment> =
        std::iter::successors(watched.next_line(0), |&now| watched.next_line(now)).collect();
    let mut back: Vec<Moment> =
        std::iter::successors(forward.last().copied(), |&now| watched.previous_line(now)).collect();
    back.truncate(forward.len());
    back.reverse();
    assert!(forward.len() > 100 && forward == back);
}

/// A program may be stopped at any moment, and may write over the file of events.
fn damaged_copies(events: &str) -> Vec<String> {
    let lines: Vec<&str> = events.lines().collect();
    let cut_short = (0..events.len()).step_by(397).map(|length| events[..length].to_owned());
    let with_gaps = (2..7)
        .map(|gap| lines.chunks(gap).flat_map(|chunk| &chunk[1..]).map(|line| format!("{line}\n")).collect());
    cut_short.chain(with_gaps).collect()
}

fn assert_plays(watched: &Watched) {
    let record = Played::Watched(watched.played.clone()).record(&watched.maze).unwrap();
    assert_eq!(record.steps(), watched.step_count());
    let timeline = Timeline::new(record);
    for step in 0..=watched.step_count() + 1 {
        assert_eq!(timeline.frontier(step, usize::MAX).len(), timeline.counts(step).waiting);
        let moment = watched.moment_to_show(step);
        assert!(watched.values_at(moment).len() <= 12 && watched.step_at(moment) <= watched.step_count());
    }
}

#[test]
fn events_that_are_cut_short_or_have_gaps_still_play() {
    for case in &CASES {
        damaged_copies(&case.events()).iter().for_each(|damaged| assert_plays(&case.watched_with(damaged)));
    }
}
