//! The F1 sheet. Its keys are read from the menus.

use std::fmt::Display;

use eframe::egui::{Key, Ui};

use super::{Dialog, DialogResult, parts};
use crate::app::command::{Command, MENUS};
use crate::app::theme::{SMALL, palette};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::words::{Message, label, message};

pub(in crate::app) struct HelpSheet;

fn mouse_rows() -> [(&'static str, &'static str); 12] {
    let zoom = if cfg!(target_os = "macos") { label!("keys-zoom-how-mac") } else { label!("keys-zoom-how") };
    [
        (label!("keys-draw"), label!("keys-draw-how")),
        (label!("keys-erase"), label!("keys-erase-how")),
        (label!("keys-straight-line"), label!("keys-straight-line-how")),
        (label!("keys-line"), label!("keys-line-how")),
        (label!("keys-straight"), label!("keys-straight-how")),
        (label!("keys-another-end"), label!("keys-another-end-how")),
        (label!("keys-copy"), label!("keys-copy-how")),
        (label!("keys-cancel"), label!("keys-cancel-how")),
        (label!("keys-zoom"), zoom),
        (label!("keys-pan"), label!("keys-pan-how")),
        (label!("keys-inspect"), label!("keys-inspect-how")),
        (label!("keys-cell-menu"), label!("keys-cell-menu-how")),
    ]
}

fn grid_rows() -> [(&'static str, &'static str); 7] {
    [
        (label!("keys-grid-enter"), label!("keys-grid-enter-how")),
        (label!("keys-grid-move"), label!("keys-grid-move-how")),
        (label!("keys-grid-use"), label!("keys-grid-use-how")),
        (label!("keys-erase"), label!("keys-grid-erase-how")),
        (label!("keys-grid-draw"), label!("keys-grid-draw-how")),
        (label!("keys-grid-drag"), label!("keys-grid-drag-how")),
        (label!("keys-grid-nudge"), label!("keys-grid-nudge-how")),
    ]
}

/// Each row has what can be done on the left, and how to do it on the right.
fn section(ui: &mut Ui, title: impl Display, rows: &[(impl Display, impl Display)]) {
    ui.label(widgets::caption(title));
    for (what, how) in rows {
        let mut row = widgets::row(ui, 18.0);
        let what = widgets::label_left(ui, row, widgets::text(what, SMALL, palette(ui).text));
        if !widgets::fits(ui, how, SMALL, row.width() - what.rect.width() - 8.0) {
            row = widgets::row(ui, 18.0);
        }
        widgets::label_right(ui, row, widgets::remark(how));
    }
    ui.add_space(10.0);
}

/// Lists the shortcuts in the menus that open with Alt and these keys, under the title of the first menu.
fn menu_section(ui: &mut Ui, app: &AppView, menu_keys: &[Key]) {
    let menus: Vec<_> = MENUS.iter().filter(|menu| menu_keys.contains(&menu.key)).collect();
    let commands = menus.iter().flat_map(|menu| menu.commands(app));
    let mut rows: Vec<_> = commands.filter_map(|command| command.help_row(ui, app)).collect();
    // The terrain costs all share one row.
    rows.dedup();
    section(ui, &menus[0].title, &rows);
}

impl Dialog for HelpSheet {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("command-help"), 860.0)
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult> {
        widgets::scroll_area(parts::height_for_content(ui)).show(ui, |ui| {
            ui.spacing_mut().item_spacing = [24.0, 1.0].into();
            ui.columns_const(|[first, second, third]| {
                section(first, label!("keys-mouse"), &mouse_rows());
                section(first, label!("keys-grid"), &grid_rows());
                menu_section(first, app, &[Key::V, Key::H]);
                menu_section(second, app, &[Key::E]);
                section(second, label!("keys-menus"), &[(label!("keys-menu"), label!("keys-menu-how"))]);
                [Key::M, Key::S, Key::F].into_iter().for_each(|key| menu_section(third, app, &[key]));
            });
        });
        let close = (label!("dialog-close"), Some(DialogResult::Dismissed));
        parts::buttons(ui, [close, (label!("command-manual"), Some(DialogResult::Do(Command::Manual)))])
    }
}
