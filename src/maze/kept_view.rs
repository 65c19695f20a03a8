//! The searches and the caption that a maze is opened with. `formats::view` reads and writes them.

use super::Order;

/// The most letters in a caption.
pub(crate) const LONGEST_CAPTION: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeptView {
    pub(crate) searches: [KeptSearch; 2],
    pub(crate) shown: Shown,
    /// It may be empty.
    pub(crate) caption: String,
}

/// A search by its name on the command line, with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeptSearch {
    pub(crate) name: &'static str,
    pub(crate) tests_when_adding: bool,
    pub(crate) order: Option<Order>,
    pub(crate) max_steps: Option<usize>,
}

/// Which of the two searches are on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shown {
    First,
    Second,
    #[default]
    Both,
    /// Both paths are on one maze.
    Overlay,
}

impl super::Maze {
    pub(crate) fn kept_view(&self) -> Option<&KeptView> {
        self.metadata.view.as_ref()
    }

    pub(crate) fn keep_view(&mut self, view: Option<KeptView>) {
        std::sync::Arc::make_mut(&mut self.metadata).view = view;
    }

    /// The caption of the kept view, on one line and fit to be shown.
    pub(crate) fn caption(&self) -> Option<String> {
        Some(self.kept_view()?.caption.replace(char::is_control, " "))
            .filter(|caption| !caption.trim().is_empty())
    }
}
