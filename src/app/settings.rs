//! What the window remembers between launches.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::remembered::Remembered;
use crate::document::Document;
use crate::explain::Counting;
use crate::explain::listing::ListingLanguage;
use crate::formats::Legend;
use crate::render::Numbers;
use crate::search::Algorithm;
use crate::storage::{DeferredWriter, Flusher, create_private_folder, read_input, write_privately};
use crate::words::Locale;

const FILE_NAME: &str = "settings.json";
const USUAL_SEARCHES: [Algorithm; 2] = [Algorithm::DFS, Algorithm::BFS];
pub(crate) const TEXT_SIZES: [u16; 6] = [100, 115, 130, 150, 175, 200];
const MOST_RECENT_FILES: usize = 10;
const MAX_LEGENDS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Speed {
    /// A run takes a few seconds, whatever its length.
    Auto,
    StepsPerSecond(u32),
    Instant,
}

/// The legends that a person has given, each after the symbols of the maze that it was for. The latest comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Legends(Vec<(BTreeSet<String>, Legend)>);

impl Legends {
    pub(crate) fn get(&self, symbols: &BTreeSet<String>) -> Option<&Legend> {
        self.0.iter().find(|(known, _)| known == symbols).map(|(_, legend)| legend)
    }

    /// With an empty legend, it forgets the one that these symbols had.
    pub(crate) fn remember(&mut self, symbols: BTreeSet<String>, legend: &Legend) {
        self.0.retain(|(known, _)| *known != symbols);
        if !legend.is_empty() && !symbols.is_empty() {
            self.0.insert(0, (symbols, legend.clone()));
            self.0.truncate(MAX_LEGENDS);
        }
    }
}

/// A key that is missing takes its default, so keys can be added without a new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) theme: Theme,
    /// With `None`, the language follows the system.
    pub(crate) locale: Option<Locale>,
    pub(crate) speed: Speed,
    pub(crate) window_size: [f32; 2],
    pub(crate) last_file: Option<PathBuf>,
    pub(crate) recent_files: Vec<PathBuf>,
    pub(crate) show_frontiers: bool,
    pub(crate) show_chart: bool,
    pub(crate) show_code: bool,
    pub(crate) numbers: Numbers,
    pub(crate) arrows: bool,
    pub(crate) parent_lines: bool,
    pub(crate) skips_forced_steps: bool,
    /// While predicting, the waiting cells are not listed.
    pub(crate) hides_waiting: bool,
    pub(crate) show_tree: bool,
    pub(crate) show_more_rules: bool,
    pub(crate) counting: Counting,
    #[serde(rename = "language")]
    pub(crate) code_language: ListingLanguage,
    /// A percentage.
    pub(crate) text_size: u16,
    #[serde(flatten)]
    pub(crate) checking: Remembered,
    pub(crate) legends: Legends,
    /// The names of the two searches that were last chosen.
    searches: [String; 2],
    /// Where a file was last chosen.
    folder: Option<PathBuf>,
    /// Keys that a later release wrote. They are written back unchanged.
    #[serde(flatten)]
    unknown_keys: Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            theme: Theme::System,
            locale: None,
            speed: Speed::Auto,
            window_size: [1440.0, 860.0],
            last_file: None,
            recent_files: Vec::new(),
            show_frontiers: true,
            show_chart: true,
            show_code: false,
            numbers: Numbers::Off,
            arrows: false,
            parent_lines: false,
            skips_forced_steps: false,
            hides_waiting: false,
            show_tree: false,
            show_more_rules: false,
            counting: Counting::default(),
            code_language: ListingLanguage::default(),
            text_size: 100,
            checking: Remembered::default(),
            searches: USUAL_SEARCHES.map(|search| search.name().to_owned()),
            legends: Legends::default(),
            folder: None,
            unknown_keys: Map::new(),
        }
    }
}

impl Settings {
    /// A value that cannot be used takes its default, and the others stay.
    pub(crate) fn load(data_folder: &Path) -> Self {
        let mut keys = stored_keys(data_folder);
        if let Some(Value::Array(files)) = keys.get_mut("recent_files") {
            files.retain(Value::is_string);
            files.truncate(MOST_RECENT_FILES);
        }
        keys.retain(|key, value| Self::deserialize(serde_json::json!({ key: value })).is_ok());
        Self::deserialize(Value::Object(keys)).unwrap_or_default()
    }

    /// Any file joins the recent files, but only one in Mazelab's own format is reopened at launch.
    pub(crate) fn note_open(&mut self, document: &Document) {
        self.last_file = document.file().and_then(|(path, _)| path.to_str()).map(PathBuf::from);
        // JSON cannot hold a path that is not text.
        if let Some(path) = document.path().filter(|path| path.to_str().is_some()) {
            self.recent_files.retain(|other| other != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }

    pub(crate) fn searches(&self) -> [Algorithm; 2] {
        match self.searches.each_ref().map(|name| Algorithm::named(name)) {
            [Some(first), Some(second)] => [first, second],
            _ => USUAL_SEARCHES,
        }
    }

    pub(crate) fn note_searches(&mut self, searches: [Algorithm; 2]) {
        self.searches = searches.map(|search| search.name().to_owned());
    }

    /// Where file dialogs begin.
    pub(crate) fn last_folder(&self) -> Option<PathBuf> {
        let of_recent_files = self.recent_files.iter().filter_map(|path| path.parent());
        let mut folders = self.folder.as_deref().into_iter().chain(of_recent_files);
        folders.find(|folder| folder.is_dir()).map(Path::to_owned)
    }

    pub(crate) fn note_folder(&mut self, folder: Option<&Path>) {
        self.folder = folder.and_then(Path::to_str).map(PathBuf::from);
    }
}

fn stored_keys(data_folder: &Path) -> Map<String, Value> {
    let path = data_folder.join(FILE_NAME);
    let bytes = path.is_file().then(|| read_input(&path).ok()).flatten().unwrap_or_default();
    serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).unwrap_or_default()
}

fn keys_of(settings: &Settings) -> Map<String, Value> {
    serde_json::to_value(settings).and_then(serde_json::from_value).unwrap_or_default()
}

pub(crate) struct SettingsFile {
    folder: PathBuf,
    writer: DeferredWriter,
    written: Settings,
    /// The keys that this window has changed. Another window may have changed the rest, such as its pasted code.
    changed: BTreeSet<String>,
}

impl SettingsFile {
    pub(crate) fn new(data_folder: &Path, loaded: &Settings) -> Self {
        Self {
            folder: data_folder.to_owned(),
            writer: DeferredWriter::new(|| ()),
            written: loaded.clone(),
            changed: BTreeSet::new(),
        }
    }

    /// Writes the settings in the background if they have changed.
    pub(crate) fn keep(&mut self, settings: &Settings) {
        if self.written == *settings {
            return;
        }
        let (before, now) =
            (keys_of(&std::mem::replace(&mut self.written, settings.clone())), keys_of(settings));
        self.changed.extend(now.keys().filter(|&key| before.get(key) != now.get(key)).cloned());
        let (folder, changed) = (self.folder.clone(), self.changed.clone());
        self.writer.write(move || {
            let mut keys = now.clone();
            keys.extend(stored_keys(&folder).into_iter().filter(|(key, _)| !changed.contains(key)));
            let bytes = serde_json::to_vec_pretty(&keys).map_err(std::io::Error::from)?;
            create_private_folder(&folder)?;
            write_privately(&folder.join(FILE_NAME), &bytes)
        });
    }

    pub(crate) fn flusher(&self) -> Flusher {
        self.writer.flusher()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::put;

    #[test]
    fn the_frozen_version_1_file_opens_whole_and_a_bad_value_costs_only_itself() {
        let data = tempfile::tempdir().unwrap();
        let frozen = include_str!("../../tests/samples/settings-v1.json");
        put(&data.path().join(FILE_NAME), frozen);
        let expected = Settings {
            theme: Theme::Dark,
            speed: Speed::StepsPerSecond(30),
            window_size: [1200.0, 700.0],
            last_file: Some("mazes/week 3.json".into()),
            recent_files: vec!["mazes/week 3.json".into(), "mazes/미로.txt".into()],
            show_frontiers: false,
            show_chart: false,
            show_code: true,
            numbers: Numbers::Distance,
            arrows: true,
            ..Settings::default()
        };
        assert_eq!(Settings::load(data.path()), expected);

        let odd = frozen
            .replace("\"dark\"", "\"sepia\", \"font\": 3")
            .replace("\"recent_files\": [", "\"recent_files\": [7,");
        put(&data.path().join(FILE_NAME), odd);
        let unknown_keys = Map::from_iter([("font".to_owned(), 3.into())]);
        assert_eq!(Settings::load(data.path()), Settings { theme: Theme::System, unknown_keys, ..expected });

        put(&data.path().join(FILE_NAME), &frozen[..40]);
        assert_eq!(Settings::load(data.path()), Settings::default());
    }

    #[test]
    fn one_window_does_not_undo_what_another_has_changed() {
        let data = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| SettingsFile::new(data.path(), &Settings::default()));
        first.keep(&Settings { theme: Theme::Dark, ..Settings::default() });
        first.flusher().flush();
        second.keep(&Settings { arrows: true, ..Settings::default() });
        second.flusher().flush();
        assert_eq!(
            Settings::load(data.path()),
            Settings { theme: Theme::Dark, arrows: true, ..Settings::default() }
        );
    }

    #[test]
    fn the_latest_legends_are_kept_and_an_empty_one_forgets() {
        let symbols = |number: usize| BTreeSet::from(["W".to_owned(), number.to_string()]);
        let legend: Legend = "W=wall".parse().unwrap();
        let mut legends = Legends::default();
        (0..=MAX_LEGENDS).for_each(|number| legends.remember(symbols(number), &legend));
        legends.remember(symbols(2), &Legend::default());
        assert_eq!([0, 1, 2].map(|number| legends.get(&symbols(number))), [None, Some(&legend), None]);
        let stored = serde_json::json!([[["1", "W"], [["W", "wall"]]]]);
        assert_eq!(Legends::deserialize(stored).unwrap().get(&symbols(1)), Some(&legend));
    }
}
