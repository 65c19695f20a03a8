//! What the window remembers between launches.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::deferred::DeferredFile;
use crate::document::Document;
use crate::render::Numbers;

const FILE_NAME: &str = "settings.json";
const MOST_RECENT_FILES: usize = 10;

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

/// A key that is missing takes its default, so keys can be added without a new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) theme: Theme,
    pub(crate) speed: Speed,
    pub(crate) window_size: [f32; 2],
    pub(crate) last_file: Option<PathBuf>,
    pub(crate) recent_files: Vec<PathBuf>,
    pub(crate) show_frontiers: bool,
    pub(crate) show_chart: bool,
    pub(crate) show_code: bool,
    pub(crate) numbers: Numbers,
    pub(crate) arrows: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            theme: Theme::System,
            speed: Speed::Auto,
            window_size: [1440.0, 860.0],
            last_file: None,
            recent_files: Vec::new(),
            show_frontiers: true,
            show_chart: true,
            show_code: false,
            numbers: Numbers::Off,
            arrows: false,
        }
    }
}

impl Settings {
    /// The defaults where the file is missing or damaged.
    pub(crate) fn load(data_folder: &Path) -> Self {
        let path = data_folder.join(FILE_NAME);
        let bytes = path.is_file().then(|| super::read_input(&path).ok()).flatten();
        let mut settings: Self =
            bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        settings.recent_files.truncate(MOST_RECENT_FILES);
        settings
    }

    /// A file in any form is recent, but only a maze file is reopened at launch.
    pub(crate) fn note_open(&mut self, document: &Document) {
        self.last_file = document.file().and_then(|(path, _)| path.to_str()).map(PathBuf::from);
        if let Some(path) = document.path() {
            self.note_recent(path);
        }
    }

    fn note_recent(&mut self, path: &Path) {
        // JSON cannot hold a path that is not text.
        if path.to_str().is_some() {
            self.recent_files.retain(|other| other != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}

pub(crate) struct SettingsFile {
    file: DeferredFile,
    written: Settings,
}

impl SettingsFile {
    pub(crate) fn new(data_folder: &Path, loaded: &Settings) -> Self {
        Self {
            file: DeferredFile::new(data_folder.join(FILE_NAME), || Ok(()), || ()),
            written: loaded.clone(),
        }
    }

    pub(crate) fn follow(&mut self, settings: &Settings) {
        if self.written != *settings {
            self.written = settings.clone();
            let bytes = serde_json::to_vec_pretty(settings).unwrap_or_default();
            self.file.write(move || bytes.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::put;

    #[test]
    fn the_frozen_version_1_file_opens_whole_and_a_damaged_one_gives_the_defaults() {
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
        put(&data.path().join(FILE_NAME), &frozen[..40]);
        assert_eq!(Settings::load(data.path()), Settings::default());
    }
}
