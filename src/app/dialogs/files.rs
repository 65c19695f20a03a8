//! The questions of opening, saving, quitting and recovery.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use super::{Dialog, Outcome, Question, parts};
use crate::app::files::{Answer, Choice, State};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::document::file_name;
use crate::words::sentence;

pub(super) fn question(state: &State) -> Option<Box<dyn Dialog>> {
    let cancel = ("Cancel", Answer::Dismiss);
    let save_as = ("Save as…", Answer::SaveAs);
    let (title, text, answers) = match state {
        State::Idle | State::Saving(_) | State::Closing => return None,
        State::Typing(choice) => return Some(Box::new(PathDialog::new(choice))),
        State::AskingToSave(title, _) => (
            "Save your changes?".to_owned(),
            format!("“{title}” has changes that are not saved."),
            vec![("Save", Answer::Save), ("Don’t save", Answer::DontSave), cancel],
        ),
        State::Choosing(job) => (
            job.input().title().to_owned(),
            "Choose the file in the system’s dialog.".to_owned(),
            vec![("Type a path instead", Answer::TypePath), cancel],
        ),
        State::AskingToReplace(_, path) => (
            "Replace the file?".to_owned(),
            format!("“{}” is already there. What it holds will be lost.", file_name(path)),
            vec![("Choose another…", Answer::ChooseAnother), ("Replace", Answer::Replace), cancel],
        ),
        State::AskingToOverwrite(save) => (
            "The file has changed on disk".to_owned(),
            format!(
                "Something else has changed “{}” since it was opened or saved here.",
                file_name(&save.path)
            ),
            vec![save_as, ("Overwrite", Answer::Overwrite), cancel],
        ),
        State::SaveFailed(path, cause) => (
            format!("“{}” could not be saved", file_name(path)),
            format!("{} Your drawing is still open.", sentence(cause)),
            vec![save_as, ("Close", Answer::Dismiss)],
        ),
        State::Offering(_, document) => (
            "Restore your drawing?".to_owned(),
            format!(
                "Mazelab stopped while “{}” ({}) had unsaved changes. A copy was kept.",
                document.value.title(),
                document.value.maze().size()
            ),
            vec![
                ("Restore", Answer::Restore),
                ("Discard", Answer::Discard),
                ("Ask next time", Answer::Dismiss),
            ],
        ),
        State::ReportingDamage(orphan, cause) => (
            "A copy of unsaved work cannot be read".to_owned(),
            format!("{} The copy is {}.", sentence(cause), orphan.path().display()),
            vec![("Keep it", Answer::Dismiss), ("Discard", Answer::Discard)],
        ),
    };
    Some(Box::new(Question { title, text, answers }))
}

/// For where the system has no dialog.
struct PathDialog {
    title: &'static str,
    verb: &'static str,
    folder: PathBuf,
    typed: String,
    has_focused: bool,
}

impl PathDialog {
    fn new(choice: &Choice) -> Self {
        Self {
            title: choice.title(),
            verb: if choice.to_write.is_some() { "Save" } else { "Open" },
            folder: choice.folder.clone(),
            typed: choice.to_write.as_ref().map(|(name, _)| name.clone()).unwrap_or_default(),
            has_focused: false,
        }
    }

    fn path(&self) -> PathBuf {
        let typed = Path::new(self.typed.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }
}

impl Dialog for PathDialog {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<Outcome> {
        widgets::paragraph(ui, format!("Type its path, or its name in {}.", self.folder.display()));
        let takes_focus = parts::is_first_showing(ui, &mut self.has_focused);
        parts::text_field(ui, "Path", &mut self.typed, f32::INFINITY, takes_focus);
        let path = Some(self.path()).filter(|path| !path.is_dir());
        parts::confirm(ui, self.verb, path.map(|path| Outcome::Answered(Answer::Path(path))))
    }
}
