//! Asks for a caption, and keeps it in the maze with the searches that are shown.

use eframe::egui::Ui;

use super::{Dialog, DialogResult, parts};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::maze::{KeptSearch, KeptView, LONGEST_CAPTION};
use crate::words::{Message, label, message};

pub(in crate::app) struct KeepViewDialog {
    view: KeptView,
}

impl KeepViewDialog {
    pub(in crate::app) fn new(app: &AppView) -> Self {
        let searches = app.playback.searches().map(KeptSearch::of);
        Self {
            view: KeptView {
                searches,
                shown: app.playback.mode().into(),
                caption: app.caption().unwrap_or_default(),
            },
        }
    }
}

impl Dialog for KeepViewDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("file-keep-view"), 480.0)
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult> {
        widgets::paragraph(ui, message!("keeping-what", searches = self.view.shown_searches()));
        let name = label!("keeping-caption");
        parts::field(ui, name, |ui| parts::text_field(ui, name, &mut self.view.caption, f32::INFINITY, true));
        let view = KeptView { caption: self.view.caption.trim().to_owned(), ..self.view.clone() };
        let is_allowed = view.caption.chars().count() <= LONGEST_CAPTION;
        if is_allowed {
            parts::remark(ui, label!("keeping-remark"));
        } else {
            parts::error(ui, message!("keeping-too-long", most = LONGEST_CAPTION));
        }
        let mut buttons =
            vec![(label!("keeping-keep"), is_allowed.then_some(DialogResult::KeepView(Some(view))))];
        if app.maze().kept_view().is_some() {
            buttons.push((label!("keeping-remove"), Some(DialogResult::KeepView(None))));
        }
        buttons.push((label!("command-cancel"), Some(DialogResult::Dismissed)));
        parts::buttons(ui, buttons)
    }
}
