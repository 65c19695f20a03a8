//! The code of a search as a short listing, and the code of two searches merged into one listing.
//!
//! `assets/listings` has one file for each language, and `assets/listings/regions` has those that find every region.
//! The pseudocode is in the catalogue, because it is translated. A search gets the lines that it needs:
//!
//! - `?a b|!c` keeps the lines after it only for a search that has the feature `a`, and either has `b` or lacks `c`.
//! - `<<<` and `>>>` enclose the listing. The rest makes it a whole program.
//! - ` @take` at the end of a line names the [`Phase`] in which it runs.
//! - A name such as `§GRID§` stands for a part of the maze.

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::maze::{Diagonals, Rules};
use crate::search::{Algorithm, Container, GoalTest, Method, Outcome, Priority, Record, Visit};
use crate::words::{self, label};

/// The settings file stores it as one word, such as `"pseudocode"` or `"python"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ListingLanguage {
    Pseudocode,
    #[serde(untagged)]
    Code(words::Language),
}

impl Default for ListingLanguage {
    fn default() -> Self {
        Self::Code(words::Language::Python)
    }
}

impl ListingLanguage {
    pub(crate) const ALL: [Self; 5] = {
        let [python, javascript, java, cpp] = words::Language::ALL;
        [Self::Pseudocode, Self::Code(python), Self::Code(javascript), Self::Code(java), Self::Code(cpp)]
    };

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pseudocode => label!("listing-pseudocode"),
            Self::Code(language) => language.name(),
        }
    }

    fn template(self, rules: &Rules) -> &'static str {
        macro_rules! either {
            ($file:literal) => {
                if rules.regions {
                    include_str!(concat!("../../assets/listings/regions/", $file))
                } else {
                    include_str!(concat!("../../assets/listings/", $file))
                }
            };
        }
        match self {
            Self::Pseudocode if rules.regions => label!("listing-pseudocode-for-regions"),
            Self::Pseudocode => label!("listing-pseudocode-for-path"),
            Self::Code(words::Language::Python) => either!("python.txt"),
            Self::Code(words::Language::JavaScript) => either!("javascript.txt"),
            Self::Code(words::Language::Java) => either!("java.txt"),
            Self::Code(words::Language::Cpp) => either!("cpp.txt"),
        }
    }
}

/// The part of a step in which a line of code runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Phase {
    Begin,
    /// The scan finds the first cell of a region.
    Scan,
    /// A region is full.
    Full,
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
    fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Error>::new(name)).ok()
    }

    /// Whether the lines of this phase run in this step. A person's program runs none of Mazelab's lines.
    pub(crate) fn runs(self, record: &Record, step: usize) -> bool {
        if record.origin().is_a_program() {
            return false;
        }
        let step = step.min(record.steps());
        let Some(entry) = record.taken(step) else { return self == Self::Begin };
        let is_skip = record.visit(step) == Visit::Skipped;
        let has_ended = |outcome| step == record.steps() && record.outcome() == outcome;
        match self {
            Self::Begin => false,
            Self::Scan => record.begins_region(step),
            Self::Full => record.completes_region(step),
            Self::Take => true,
            Self::Skip => is_skip,
            Self::Visit => !is_skip,
            Self::Add => !record.added_by(step).is_empty(),
            Self::Goal => record.is_goal(entry),
            Self::Met => has_ended(Outcome::Found) && !record.is_goal(entry),
            Self::Fail => has_ended(Outcome::Exhausted),
            Self::End => has_ended(Outcome::Found) || has_ended(Outcome::Exhausted),
        }
    }
}

fn has_feature(algorithm: Algorithm, rules: &Rules, name: &str) -> bool {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) code: &'static str,
    pub(crate) phase: Option<Phase>,
    /// Which of two searches has this line, if only one does.
    pub(crate) only_in: Option<usize>,
    /// It is in the short listing, and not only in the whole program.
    is_listed: bool,
}

/// The lines of the whole program.
pub(super) fn source(algorithm: Algorithm, rules: &Rules, language: ListingLanguage) -> Vec<Line> {
    let holds =
        |term: &str| has_feature(algorithm, rules, term.trim_start_matches('!')) != term.starts_with('!');
    let mut is_wanted = true;
    let mut is_listed = false;
    let mut lines = Vec::new();
    for line in language.template(rules).lines() {
        if let Some(condition) = line.strip_prefix('?') {
            is_wanted = condition.split_whitespace().all(|either| either.split('|').any(holds));
        } else if matches!(line, "<<<" | ">>>") {
            is_listed = line == "<<<";
        } else if is_wanted {
            let (code, phase) = line.split_once(" @").unwrap_or((line, ""));
            lines.push(Line { code, phase: Phase::named(phase), only_in: None, is_listed });
        }
    }
    lines
}

/// The lines of the short listing, without the indent that they share.
fn lines(algorithm: Algorithm, rules: &Rules, language: ListingLanguage) -> Vec<Line> {
    let mut lines = source(algorithm, rules, language);
    lines.retain(|line| line.is_listed);
    let indent = lines.iter().map(|line| line.code.len() - line.code.trim_start().len()).min().unwrap_or(0);
    lines.into_iter().map(|line| Line { code: &line.code[indent..], ..line }).collect()
}

/// The listing of one search, or of two searches with the lines that they share written once.
pub(crate) fn listing(algorithms: &[Algorithm], rules: &Rules, language: ListingLanguage) -> Vec<Line> {
    let [first, second] = match *algorithms {
        [first, second] => [first, second].map(|algorithm| lines(algorithm, rules, language)),
        _ => return algorithms.iter().flat_map(|&algorithm| lines(algorithm, rules, language)).collect(),
    };
    // The longest common subsequence: `shared[a][b]` is the most lines that `first[a..]` and `second[b..]` share.
    let mut shared = vec![vec![0; second.len() + 1]; first.len() + 1];
    for a in (0..first.len()).rev() {
        for b in (0..second.len()).rev() {
            let if_one_is_left_out = shared[a + 1][b].max(shared[a][b + 1]);
            shared[a][b] = if first[a] == second[b] { shared[a + 1][b + 1] + 1 } else { if_one_is_left_out };
        }
    }
    let (mut a, mut b) = (0, 0);
    let mut merged = Vec::new();
    while a < first.len() || b < second.len() {
        if first.get(a) == second.get(b) {
            merged.push(first[a]);
            (a, b) = (a + 1, b + 1);
        } else if b == second.len() || (a < first.len() && shared[a + 1][b] >= shared[a][b + 1]) {
            merged.push(Line { only_in: Some(0), ..first[a] });
            a += 1;
        } else {
            merged.push(Line { only_in: Some(1), ..second[b] });
            b += 1;
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn a_language_is_stored_as_one_word() {
        let stored = r#"["pseudocode","python","javascript","java","cpp"]"#;
        assert_eq!(serde_json::to_string(&ListingLanguage::ALL).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Vec<ListingLanguage>>(stored).unwrap(), ListingLanguage::ALL);
    }

    #[test]
    fn the_pseudocode_has_the_same_shape_in_every_language() {
        let shapes = || {
            let shape = |line: Line| (line.code.find(|letter| letter != ' '), line.phase, line.only_in);
            let all_rules = [false, true].map(|regions| Rules { regions, ..Rules::default() });
            let searches = Algorithm::all().flat_map(|each| [each, each.with_goal_test(GoalTest::Add)]);
            let listings = searches.flat_map(|search| {
                all_rules.map(|rules| listing(&[search, Algorithm::BFS], &rules, ListingLanguage::Pseudocode))
            });
            listings.flatten().map(shape).collect::<Vec<_>>()
        };
        assert!(shapes().iter().any(|&(indent, ..)| indent > Some(2)));
        words::Locale::all()
            .for_each(|locale| assert_eq!(locale.while_current(shapes), shapes(), "{locale:?}"));
    }

    #[test]
    fn the_lines_of_the_step_are_lit() {
        let record = Algorithm::BFS.solve(&maze("S.E"));
        let lit = |step| {
            let lines = listing(&[Algorithm::BFS], &Rules::default(), ListingLanguage::default()).into_iter();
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
    fn the_scan_is_lit_only_in_the_step_that_begins_a_region() {
        let record = Algorithm::BFS.solve(&crate::testing::regions_of(&maze("S.#E")));
        for language in ListingLanguage::ALL {
            let lines = listing(&[Algorithm::BFS], &record.maze().rules, language);
            let lit_steps = |phase: Phase| {
                assert!(lines.iter().any(|line| line.phase == Some(phase)), "{language:?}");
                (0..=3).filter(|&step| phase.runs(&record, step)).collect::<Vec<_>>()
            };
            assert_eq!([Phase::Scan, Phase::Full].map(lit_steps), [[1, 3], [2, 3]]);
        }
    }

    #[test]
    fn a_merged_listing_holds_each_of_the_two_whole_and_marks_only_what_differs() {
        let all_rules = [false, true].map(|regions| Rules { regions, ..Rules::default() });
        for (language, rules) in
            ListingLanguage::ALL.into_iter().flat_map(|language| all_rules.map(|rules| (language, rules)))
        {
            let searches =
                || Algorithm::all().filter(move |search| !rules.regions || search.can_find_regions());
            for pair in searches().flat_map(|first| searches().map(move |second| [first, second])) {
                let merged = listing(&pair, &rules, language);
                for own in [0, 1] {
                    let kept = merged.iter().filter(|line| line.only_in != Some(1 - own));
                    assert!(
                        kept.map(|line| line.code)
                            .eq(lines(pair[own], &rules, language).iter().map(|line| line.code))
                    );
                }
                assert_eq!(
                    merged.iter().all(|line| line.only_in.is_none()),
                    pair[0] == pair[1],
                    "{pair:?} in {language:?}"
                );
            }
        }
        let differing =
            listing(&[Algorithm::DFS, Algorithm::BFS], &Rules::default(), ListingLanguage::default())
                .into_iter()
                .filter(|line| line.only_in.is_some());
        assert_eq!(
            differing.map(|line| line.code.trim()).collect::<Vec<_>>(),
            ["cell = todo.pop()", "cell = todo.popleft()"]
        );
    }
}
