//! Each search as a short listing, and two of them as one.
//!
//! `assets/listings` has one text a language, of which a search gets the lines that it needs:
//!
//! - `?a b|!c` keeps the lines after it only for a search with the trait `a`, and with `b` or without `c`.
//! - `<<<` and `>>>` enclose the listing. The rest makes it a whole program.
//! - ` @take` at the end of a line names the [`Phase`] in which it runs.
//! - `§GRID§` and its kin stand for parts of the maze.

use crate::maze::{Diagonals, Rules};
use crate::search::{Algorithm, Container, GoalTest, Method, Outcome, Priority, Record, Visit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Pseudocode,
    #[default]
    Python,
    JavaScript,
    Java,
    Cpp,
}

impl Language {
    pub(crate) const ALL: [Self; 5] =
        [Self::Pseudocode, Self::Python, Self::JavaScript, Self::Java, Self::Cpp];

    pub(crate) fn name(self) -> &'static str {
        ["Pseudocode", "Python", "JavaScript", "Java", "C++"][self as usize]
    }

    fn text(self) -> &'static str {
        match self {
            Self::Pseudocode => include_str!("../../assets/listings/pseudocode.txt"),
            Self::Python => include_str!("../../assets/listings/python.txt"),
            Self::JavaScript => include_str!("../../assets/listings/javascript.txt"),
            Self::Java => include_str!("../../assets/listings/java.txt"),
            Self::Cpp => include_str!("../../assets/listings/cpp.txt"),
        }
    }
}

/// When a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Begin,
    Take,
    Skip,
    Visit,
    Add,
    /// A goal is visited.
    Goal,
    /// A goal is added, or the two sides meet.
    Met,
    Fail,
    End,
}

impl Phase {
    const NAMES: [(&str, Self); 9] = [
        ("begin", Self::Begin),
        ("take", Self::Take),
        ("skip", Self::Skip),
        ("visit", Self::Visit),
        ("add", Self::Add),
        ("goal", Self::Goal),
        ("met", Self::Met),
        ("fail", Self::Fail),
        ("end", Self::End),
    ];

    pub(crate) fn runs(self, record: &Record, step: usize) -> bool {
        let step = step.min(record.steps());
        let Some(entry) = record.taken(step) else { return self == Self::Begin };
        let is_skip = record.visit(step) == Visit::Skipped;
        let is_goal = || !entry.is_backward && record.maze().goals().contains(&entry.cell);
        let has_ended = |outcome| step == record.steps() && record.outcome() == outcome;
        match self {
            Self::Begin => false,
            Self::Take => true,
            Self::Skip => is_skip,
            Self::Visit => !is_skip,
            Self::Add => !record.added_by(step).is_empty(),
            Self::Goal => is_goal(),
            Self::Met => has_ended(Outcome::Found) && !is_goal(),
            Self::Fail => has_ended(Outcome::Exhausted),
            Self::End => has_ended(Outcome::Found) || has_ended(Outcome::Exhausted),
        }
    }
}

fn has_trait(algorithm: Algorithm, rules: &Rules, name: &str) -> bool {
    let method = algorithm.method();
    let is = |priority| method == Method::BestFirst(priority);
    match name {
        "stack" => algorithm.container() == Container::Stack,
        "queue" => algorithm.container() == Container::Queue,
        "heap" => algorithm.container() == Container::Heap,
        "recursion" => algorithm.container() == Container::CallStack,
        "early" => matches!(method, Method::MarkWhenAdded(_)),
        "late" => matches!(method, Method::MarkWhenTaken { .. }),
        "skips" => matches!(method, Method::MarkWhenTaken { skips: true, .. }),
        "eager" => algorithm.goal_test == GoalTest::Add && algorithm.can_test_when_adding(),
        "allpaths" => method == Method::Recursion { unmarks: true },
        "explodes" => algorithm.may_explode(),
        "twoway" => method == Method::Bidirectional,
        "dijkstra" => is(Priority::Cost),
        "astar" => is(Priority::CostAndEstimate),
        "greedy" => is(Priority::Estimate),
        "cost" => is(Priority::Cost) || is(Priority::CostAndEstimate),
        "estimate" => algorithm.estimates(),
        "breaks" => rules.breaks > 0,
        "clear" => rules.diagonals_in_force() == Diagonals::Clear,
        "slanted" => rules.diagonals_in_force() != Diagonals::Off,
        _ => unreachable!("the tests read every line of every listing"),
    }
}

#[derive(Clone, Copy)]
pub(super) struct SourceLine {
    pub(super) code: &'static str,
    phase: Option<Phase>,
    is_listed: bool,
}

/// The lines of the whole program.
pub(super) fn source(algorithm: Algorithm, rules: &Rules, language: Language) -> Vec<SourceLine> {
    let holds =
        |term: &str| has_trait(algorithm, rules, term.trim_start_matches('!')) != term.starts_with('!');
    let mut is_wanted = true;
    let mut is_listed = false;
    let mut lines = Vec::new();
    for line in language.text().lines() {
        if let Some(condition) = line.strip_prefix('?') {
            is_wanted = condition.split_whitespace().all(|either| either.split('|').any(holds));
        } else if matches!(line, "<<<" | ">>>") {
            is_listed = line == "<<<";
        } else if is_wanted {
            let (code, phase) = line.split_once(" @").unwrap_or((line, ""));
            let phase = Phase::NAMES.into_iter().find(|&(name, _)| name == phase).map(|(_, phase)| phase);
            lines.push(SourceLine { code, phase, is_listed });
        }
    }
    lines
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) code: &'static str,
    pub(crate) phase: Option<Phase>,
    /// Which of two searches has it, if only one does.
    pub(crate) only_in: Option<usize>,
}

fn lines(algorithm: Algorithm, language: Language) -> Vec<Line> {
    let listed: Vec<SourceLine> =
        source(algorithm, &Rules::default(), language).into_iter().filter(|line| line.is_listed).collect();
    let indent = listed.iter().map(|line| line.code.len() - line.code.trim_start().len()).min().unwrap_or(0);
    listed.iter().map(|line| Line { code: &line.code[indent..], phase: line.phase, only_in: None }).collect()
}

/// Of one search, or of two with what they share written once.
pub(crate) fn listing(algorithms: &[Algorithm], language: Language) -> Vec<Line> {
    let [first, second] = match *algorithms {
        [first, second] => [first, second].map(|algorithm| lines(algorithm, language)),
        _ => return algorithms.iter().flat_map(|&algorithm| lines(algorithm, language)).collect(),
    };
    // The most lines that can be shared from each pair of places on.
    let mut shared = vec![vec![0; second.len() + 1]; first.len() + 1];
    for (a, b) in (0..first.len()).rev().flat_map(|a| (0..second.len()).rev().map(move |b| (a, b))) {
        shared[a][b] = if first[a] == second[b] {
            shared[a + 1][b + 1] + 1
        } else {
            shared[a + 1][b].max(shared[a][b + 1])
        };
    }
    let [mut a, mut b] = [0, 0];
    let mut merged = Vec::new();
    while a < first.len() || b < second.len() {
        let only_in = match (first.get(a), second.get(b)) {
            (Some(one), Some(other)) if one == other => None,
            (Some(_), Some(_)) => Some(usize::from(shared[a + 1][b] < shared[a][b + 1])),
            (one, _) => Some(usize::from(one.is_none())),
        };
        merged.push(Line { only_in, ..if only_in == Some(1) { second[b] } else { first[a] } });
        a += usize::from(only_in != Some(1));
        b += usize::from(only_in != Some(0));
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn the_lines_of_the_step_are_lit() {
        let record = Algorithm::BFS.solve(&maze("S.E"));
        let lit = |step| {
            let lines = listing(&[Algorithm::BFS], Language::Python).into_iter();
            lines
                .filter(|line| line.phase.is_some_and(|phase| phase.runs(&record, step)))
                .map(|line| line.code.trim())
                .collect::<Vec<_>>()
        };
        assert_eq!(lit(0), ["todo = deque(starts)"]);
        assert_eq!(lit(1), ["cell = todo.popleft()", "parent[near] = cell", "todo.append(near)"]);
        assert_eq!(lit(3), ["cell = todo.popleft()", "return path_to(cell)"]);
    }

    #[test]
    fn a_merged_listing_holds_each_of_the_two_whole_and_marks_only_what_differs() {
        for language in Language::ALL {
            for pair in Algorithm::all().flat_map(|first| Algorithm::all().map(move |second| [first, second]))
            {
                let merged = listing(&pair, language);
                for own in [0, 1] {
                    let kept = merged.iter().filter(|line| line.only_in != Some(1 - own));
                    assert!(
                        kept.map(|line| line.code)
                            .eq(lines(pair[own], language).iter().map(|line| line.code))
                    );
                }
                assert_eq!(
                    merged.iter().all(|line| line.only_in.is_none()),
                    pair[0] == pair[1],
                    "{pair:?} in {language:?}"
                );
            }
        }
        let differing = listing(&[Algorithm::DFS, Algorithm::BFS], Language::Python)
            .into_iter()
            .filter(|line| line.only_in.is_some());
        assert_eq!(
            differing.map(|line| line.code.trim()).collect::<Vec<_>>(),
            ["cell = todo.pop()", "cell = todo.popleft()"]
        );
    }
}
