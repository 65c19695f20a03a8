//! Holds the source to the layers that docs/architecture.md describes.

use std::collections::BTreeSet;
use std::path::Path;

/// Each may use only those before it.
const MODULES: [&str; 15] = [
    "words", "progress", "maze", "search", "generate", "problem", "formats", "explain", "render", "export",
    "storage", "check", "document", "app", "cli",
];
const APP_PARTS: [&str; 17] = [
    "fonts",
    "remembered",
    "settings",
    "job",
    "workspace",
    "playback",
    "checker",
    "files",
    "editor",
    "view",
    "command",
    "theme",
    "icons",
    "widgets",
    "grid",
    "dialogs",
    "panels",
];

struct Source {
    /// Under `src`, without `.rs`.
    path: Vec<String>,
    /// Without comments and tests.
    code: String,
}

impl Source {
    fn is_in(&self, module: &str) -> bool {
        format!("{}/", self.path.join("/")).starts_with(&format!("{module}/"))
    }

    fn names(&self, word: &str) -> bool {
        self.code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|each| each == word)
    }

    /// The children of `parent` that it reaches by `crate::…` or `super::…`, also within braces.
    fn uses_children_of(&self, parent: &[&str]) -> BTreeSet<&str> {
        let depth = self.path.iter().filter(|part| *part != "mod").count().saturating_sub(parent.len());
        let absolute = ["crate"].iter().chain(parent).map(|part| format!("{part}::")).collect::<String>();
        let mut used = BTreeSet::new();
        for prefix in [absolute, "super::".repeat(depth.max(1))] {
            for rest in self.code.split(&prefix).skip(1) {
                let list = rest
                    .strip_prefix('{')
                    .map_or(rest.split([',', ';']).next(), |list| list.split(';').next());
                let first_word =
                    |item| str::split(item, |letter: char| !letter.is_alphanumeric() && letter != '_').next();
                used.extend(list.unwrap_or_default().split(',').map(str::trim).filter_map(first_word));
            }
        }
        used
    }
}

fn sources() -> Vec<Source> {
    fn visit(folder: &Path, parents: &[String], found: &mut Vec<Source>) {
        for entry in folder.read_dir().expect("the source is there").flatten().map(|entry| entry.path()) {
            let name = entry.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let path = [parents, std::slice::from_ref(&name)].concat();
            if name.starts_with("test") {
            } else if entry.is_dir() {
                visit(&entry, &path, found);
            } else {
                let text = std::fs::read_to_string(entry).expect("the source is text");
                let lines = text.lines().take_while(|line| *line != "mod tests {");
                found.push(Source {
                    path,
                    code: lines.filter(|line| !line.trim().starts_with("//")).collect(),
                });
            }
        }
    }
    let mut found = Vec::new();
    visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    found
}

/// Every use among the children of `parent`, as user and used.
fn uses(parent: &[&str]) -> BTreeSet<(String, String)> {
    let inside: Vec<Source> =
        sources().into_iter().filter(|source| parent.is_empty() || source.is_in(&parent.join("/"))).collect();
    let child = |source: &Source| source.path[parent.len()].clone();
    let children: BTreeSet<String> = inside.iter().map(child).collect();
    let pairs = inside.iter().flat_map(|source| {
        source.uses_children_of(parent).into_iter().map(move |used| (child(source), used.to_owned()))
    });
    pairs.filter(|(user, used)| user != used && children.contains(used)).collect()
}

fn upward(parent: &[&str], order: &[&str]) -> Vec<(String, String)> {
    let rank = |name: &str| order.iter().position(|each| *each == name);
    uses(parent)
        .into_iter()
        .filter(|(user, used)| rank(user).is_some() && rank(used).is_none_or(|used| Some(used) > rank(user)))
        .collect()
}

#[test]
fn no_module_uses_one_above_it() {
    assert_eq!(upward(&[], &MODULES), []);
    assert!(sources().iter().all(|source| source.path.len() == 1 || MODULES.contains(&&*source.path[0])));
    // A view hands out commands, and a command asks the view whether it is enabled.
    assert_eq!(upward(&["app"], &APP_PARTS), [("view".to_owned(), "command".to_owned())]);
}

#[test]
fn the_readers_form_no_circle() {
    let mut uses = uses(&["formats", "forms"]);
    assert!(uses.len() > 5);
    while let Some((_, leaf)) =
        uses.iter().find(|(_, used)| uses.iter().all(|(user, _)| user != used)).cloned()
    {
        uses.retain(|(_, used)| *used != leaf);
    }
    assert_eq!(uses, BTreeSet::new());
}

#[test]
fn libraries_and_the_whole_app_stay_where_they_belong() {
    let plain = [
        "app/job",
        "app/workspace",
        "app/playback",
        "app/files",
        "app/checker",
        "app/settings",
        "app/editor/gesture",
        "app/editor/selection",
    ];
    let whole = [
        "app/mod",
        "app/actions",
        "app/checking",
        "app/copying",
        "app/input",
        "app/platform/mod",
        "app/probe",
    ];
    for source in sources() {
        let is_in_any = |modules: &[&str]| modules.iter().any(|module| source.is_in(module));
        let path = source.path.join("/");
        assert!(!source.names("clap") || source.is_in("cli"), "{path} names clap");
        assert!(
            !source.names("eframe") || (source.is_in("app") && !is_in_any(&plain)),
            "{path} names eframe"
        );
        assert_eq!(source.names("App"), is_in_any(&whole), "{path} and App");
    }
}
