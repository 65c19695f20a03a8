//! The questions that are asked about opening, saving, quitting and recovery.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use super::{Dialog, DialogResult, Question, parts};
use crate::app::files::{Answer, Choice, State};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::document::file_name;
use crate::words::{Message, ToMessage, label, message, sentence};

pub(super) fn question(state: &State) -> Option<Box<dyn Dialog>> {
    let cancel = (label!("command-cancel"), Answer::Dismiss);
    let save_as = (label!("ask-save-as"), Answer::SaveAs);
    let discard = (label!("ask-discard"), Answer::Discard);
    let (title, text, answers) = match state {
        State::Idle | State::Saving(_) | State::Closing => return None,
        State::Typing(choice) => return Some(Box::new(PathDialog::new(choice))),
        State::AskingToSave(title, _) => (
            message!("ask-unsaved-title"),
            message!("ask-unsaved", title),
            vec![(label!("file-save"), Answer::Save), (label!("ask-unsaved-no"), Answer::DontSave), cancel],
        ),
        State::Choosing(job) => (
            job.input().title().to_message(),
            message!("ask-choosing"),
            vec![(label!("ask-choosing-type"), Answer::TypePath), cancel],
        ),
        State::AskingToReplace(_, path) => (
            message!("ask-replace-title"),
            message!("ask-replace", file = file_name(path)),
            vec![
                (label!("ask-replace-no"), Answer::ChooseAnother),
                (label!("ask-replace-yes"), Answer::Replace),
                cancel,
            ],
        ),
        State::AskingToOverwrite(save) => (
            message!("ask-overwrite-title"),
            message!("ask-overwrite", file = file_name(&save.path)),
            vec![save_as, (label!("ask-overwrite-yes"), Answer::Overwrite), cancel],
        ),
        State::SaveFailed(path, cause) => (
            message!("ask-save-failed-title", file = file_name(path)),
            message!("ask-save-failed", cause = sentence(cause)),
            vec![save_as, (label!("dialog-close"), Answer::Dismiss)],
        ),
        State::AskingToRestore(_, document) => (
            message!("ask-restore-title"),
            message!("ask-restore", title = document.value.title(), size = document.value.maze().size()),
            vec![
                (label!("ask-restore-yes"), Answer::Restore),
                discard,
                (label!("ask-restore-later"), Answer::Dismiss),
            ],
        ),
        State::ReportingDamage(copy, cause) => (
            message!("ask-damaged-title"),
            message!("ask-damaged", cause = sentence(cause), path = copy.path().display().to_string()),
            vec![(label!("ask-damaged-keep"), Answer::Dismiss), discard],
        ),
    };
    Some(Box::new(Question { title, text, answers }))
}

/// Asks for a path to be typed, on a system that has no file dialog.
struct PathDialog {
    title: Message,
    button: &'static str,
    folder: PathBuf,
    typed: String,
}

impl PathDialog {
    fn new(choice: &Choice) -> Self {
        Self {
            title: choice.title().to_message(),
            button: if choice.to_write.is_some() { label!("file-save") } else { label!("file-open") },
            folder: choice.folder.clone(),
            typed: choice.to_write.as_ref().map(|(name, _)| name.clone()).unwrap_or_default(),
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
    fn title_and_width(&self) -> (Message, f32) {
        (self.title.clone(), 460.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        widgets::paragraph(ui, message!("ask-path-how", folder = self.folder.display().to_string()));
        parts::text_field(ui, label!("ask-path"), &mut self.typed, f32::INFINITY, true);
        let path = Some(self.path()).filter(|path| !path.is_dir());
        parts::confirm(ui, self.button, path.map(|path| DialogResult::Answered(Answer::Path(path))))
    }
}
