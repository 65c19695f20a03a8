//! The problems that come with Mazelab, and how a person finds one.

use std::sync::{Arc, LazyLock};

use super::Problem;
use crate::words::{Locale, Message, message};

pub(super) const FILES: [&str; 28] = [
    include_str!("../../assets/problems/steps.json"),
    include_str!("../../assets/problems/any-path.json"),
    include_str!("../../assets/problems/boj-1012.json"),
    include_str!("../../assets/problems/boj-1261.json"),
    include_str!("../../assets/problems/boj-1926.json"),
    include_str!("../../assets/problems/boj-2178.json"),
    include_str!("../../assets/problems/boj-2206.json"),
    include_str!("../../assets/problems/boj-2667.json"),
    include_str!("../../assets/problems/boj-4963.json"),
    include_str!("../../assets/problems/boj-7562.json"),
    include_str!("../../assets/problems/boj-7576.json"),
    include_str!("../../assets/problems/boj-14940.json"),
    include_str!("../../assets/problems/programmers-1844.json"),
    include_str!("../../assets/problems/swea-4875.json"),
    include_str!("../../assets/problems/swea-5105.json"),
    include_str!("../../assets/problems/leetcode-200.json"),
    include_str!("../../assets/problems/leetcode-542.json"),
    include_str!("../../assets/problems/leetcode-695.json"),
    include_str!("../../assets/problems/leetcode-994.json"),
    include_str!("../../assets/problems/leetcode-1091.json"),
    include_str!("../../assets/problems/leetcode-1293.json"),
    include_str!("../../assets/problems/leetcode-1926.json"),
    include_str!("../../assets/problems/cses-1192.json"),
    include_str!("../../assets/problems/cses-1193.json"),
    include_str!("../../assets/problems/atcoder-abc007c.json"),
    include_str!("../../assets/problems/atcoder-atc001a.json"),
    include_str!("../../assets/problems/codewars-path-finder-1.json"),
    include_str!("../../assets/problems/codewars-path-finder-2.json"),
];

impl Problem {
    /// The name of a problem that is made from a sample which has no file.
    pub(crate) const PASTED_SAMPLE: &str = "pasted sample";

    pub(crate) fn built_in() -> &'static [Arc<Self>] {
        static ALL: LazyLock<Vec<Arc<Problem>>> = LazyLock::new(|| {
            FILES.iter().filter_map(|text| Problem::from_json(text.as_bytes()).ok()).map(Arc::new).collect()
        });
        &ALL
    }

    pub(crate) fn named(name: &str) -> Option<Arc<Self>> {
        Self::built_in().iter().find(|problem| problem.name.eq_ignore_ascii_case(name.trim())).cloned()
    }

    /// The catalogue may have another title for a built-in problem. A person's own problem keeps the title that it has.
    pub(crate) fn title(&self) -> Message {
        let (name, title) = (&self.name, &self.title_in_file);
        if name == Self::PASTED_SAMPLE {
            return message!("layout-sample-title");
        }
        let is_built_in = Self::named(name).is_some_and(|built_in| built_in.title_in_file == *title);
        if is_built_in { message!("problem-title", name, title) } else { Message::Text(title.clone()) }
    }

    fn titles_in_every_language(&self) -> impl Iterator<Item = String> {
        Locale::all().map(|locale| locale.while_current(|| self.title().to_string()))
    }

    /// The problems whose number is in the text, such as `2178` or `my_boj1926.py`. Two judges may use one number. Then
    /// both problems are given, unless the text names one of the judges.
    pub(crate) fn numbered_in(text: &str) -> Vec<Arc<Self>> {
        let text = text.to_lowercase();
        let mut found: Vec<Arc<Self>> =
            Self::built_in().iter().filter(|problem| problem.has_number_in(&text)).cloned().collect();
        let has_judge_named = |problem: &Arc<Self>| {
            let mut names = problem.titles_in_every_language().chain([problem.name.clone()]);
            // Each of them begins with the name of the judge.
            names.any(|name| {
                name.split([' ', '-']).next().is_some_and(|judge| text.contains(&judge.to_lowercase()))
            })
        };
        if found.iter().any(has_judge_named) {
            found.retain(has_judge_named);
        }
        found
    }

    fn has_number_in(&self, text: &str) -> bool {
        // The 1 of `path-finder-1` is too short to tell anything.
        let Some(number) = self.name.rsplit('-').next().filter(|last| last.len() >= 3) else { return false };
        if number.chars().all(|letter| letter.is_ascii_digit()) {
            let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
            numbers.any(|each| each.trim_start_matches('0') == number)
        } else {
            number.contains(char::is_numeric) && text.contains(number)
        }
    }

    /// Whether each of the words is somewhere in one of its titles, its name or the name of its function.
    pub(crate) fn matches(&self, words: &str) -> bool {
        let names = self.titles_in_every_language().chain([self.name.clone()]).chain(self.function.clone());
        let names = names.collect::<Vec<_>>().join(" ").to_lowercase();
        words.to_lowercase().split_whitespace().all(|word| names.contains(word))
    }
}
