//! A kept view: as JSON in a maze file, and as the searches that it names.

use serde::{Deserialize, Serialize};

use crate::maze::{KeptSearch, KeptView, LONGEST_CAPTION, Order, Shown};
use crate::search::{Algorithm, GoalTest};
use crate::words::{Message, ToMessage, message, quoted};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewInFile {
    searches: [SearchInFile; 2],
    #[serde(default)]
    show: Shown,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    caption: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SearchInFile {
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    eager: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_steps: Option<u32>,
}

pub(super) fn write(view: &KeptView) -> String {
    let searches = view.searches.map(|search| SearchInFile {
        name: search.name.to_owned(),
        eager: search.tests_when_adding,
        order: search.order.map(|order| order.to_string()),
        max_steps: search.max_steps.map(|steps| steps.try_into().unwrap_or(u32::MAX)),
    });
    let in_file = ViewInFile { searches, show: view.shown, caption: view.caption.clone() };
    serde_json::to_string(&in_file).unwrap_or_default()
}

pub(super) fn read(json: &str) -> Result<KeptView, Message> {
    let ViewInFile { searches, show, caption } =
        serde_json::from_str(json).map_err(|_| message!("read-bad-view"))?;
    if caption.chars().count() > LONGEST_CAPTION {
        return Err(message!("read-caption-too-long", limit = LONGEST_CAPTION));
    }
    let [first, second] = searches.map(read_search);
    Ok(KeptView { searches: [first?, second?], shown: show, caption })
}

fn read_search(search: SearchInFile) -> Result<KeptSearch, Message> {
    let Some(algorithm) = Algorithm::named(&search.name) else {
        let known = Message::all_of(Algorithm::all().map(Algorithm::name));
        return Err(message!("read-unknown-search", name = quoted(&search.name), known));
    };
    let order = search.order.map(|order| order.parse::<Order>()).transpose();
    Ok(KeptSearch {
        name: algorithm.name(),
        tests_when_adding: search.eager,
        order: order.map_err(|cause| cause.to_message())?,
        max_steps: search.max_steps.map(|steps| steps as usize),
    })
}

impl KeptSearch {
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        let Algorithm { goal_test, order, max_steps, .. } = algorithm;
        Self { name: algorithm.name(), tests_when_adding: goal_test == GoalTest::Add, order, max_steps }
    }

    pub(crate) fn algorithm(self) -> Algorithm {
        let goal_test = if self.tests_when_adding { GoalTest::Add } else { GoalTest::Take };
        // Only the names of searches are ever kept.
        let mut algorithm = Algorithm::named(self.name).unwrap_or(Algorithm::DFS);
        algorithm.max_steps = self.max_steps;
        algorithm.with_goal_test(goal_test).with_order(self.order)
    }
}

impl KeptView {
    /// The one or two searches that are on the screen.
    pub(crate) fn shown_searches(&self) -> Vec<Algorithm> {
        let [first, second] = self.searches.map(KeptSearch::algorithm);
        match self.shown {
            Shown::First => vec![first],
            Shown::Second => vec![second],
            Shown::Both | Shown::Overlay => vec![first, second],
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::formats::{native, read_maze};

    const FROZEN: &str = include_str!("../../tests/samples/maze-v3.json");

    #[test]
    fn the_frozen_version_3_file_opens_whole_and_saves_unchanged() {
        let mut maze = read_maze(FROZEN.as_bytes()).unwrap();
        let own_order = Algorithm::named("dfs-late-mark").unwrap().with_order("LDRU".parse().ok());
        let eager = Algorithm::BFS.with_goal_test(GoalTest::Add).with_max_steps(20);
        assert_eq!(maze.kept_view().unwrap().shown_searches(), [own_order, eager]);
        assert_eq!(maze.caption().unwrap(), "Which \"path\" is shorter? <미로>");
        assert_eq!(native::write(&maze).unwrap(), FROZEN.as_bytes());
        maze.keep_view(None);
        assert_eq!(serde_json::from_slice::<Value>(&native::write(&maze).unwrap()).unwrap()["version"], 1);
    }

    #[test]
    fn a_bad_view_is_refused_with_its_line() {
        for (from, to, cause) in [
            ("dfs-late-mark", "dive", "there is no search “dive”"),
            ("LDRU", "LLRU", "the order must have"),
            (":20", ":-1", "\"view\" must have"),
            ("overlay", "all", "\"view\" must have"),
            ("Which", &"x".repeat(LONGEST_CAPTION), "the caption is past the limit of 200"),
        ] {
            let error = read_maze(FROZEN.replace(from, to).as_bytes()).unwrap_err().to_string();
            assert!(error.contains(&format!("line 7: {cause}")), "{error}");
        }
    }

    #[test]
    fn an_older_file_s_own_view_key_is_neither_obeyed_nor_lost() {
        let old = json!({"format": "mazelab", "version": 1, "start": [0, 0], "goals": [[0, 1]], "grid": [".."], "view": 7});
        let mut maze = read_maze(old.to_string().as_bytes()).unwrap();
        let written = |maze: &_| serde_json::from_slice::<Value>(&native::write(maze).unwrap()).unwrap();
        assert_eq!(written(&maze), old);
        maze.keep_view(read_maze(FROZEN.as_bytes()).unwrap().kept_view().cloned());
        assert_eq!([&written(&maze)["version"], &written(&maze)["old_view"]], [3, 7]);
    }
}
