//! How the cells that a person has pasted compare with our searches.

use eframe::egui::{Separator, Ui};

use super::parts::{headline, remark};
use crate::app::command::Command;
use crate::app::theme::BODY;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::words::{label, sentence};

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;
    match app.checker.comparison() {
        None => remark(ui, app, label!("visits-comparing")),
        Some(Err(failure)) => widgets::prose(ui, sentence(failure), BODY, palette.error),
        Some(Ok(comparison)) => {
            headline(
                ui,
                comparison.headline(),
                if comparison.first_difference().is_some() { palette.error } else { palette.text },
            );
            for sentence in comparison.sentences(app.workspace.document.committed(), app.settings.counting) {
                widgets::prose(ui, sentence, BODY, palette.text);
            }
            if comparison.first_difference().is_some() {
                widgets::link(ui, app, Command::Seek(comparison.shared + 1));
            }
        }
    }
    ui.add(Separator::default().spacing(11.0));
    remark(ui, app, label!("visits-paste-others"));
}
