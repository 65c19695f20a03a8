//! The F1 sheet. Its keys are read from the menus.

use eframe::egui::{Align, Key, ScrollArea, Ui};

use super::{Dialog, Outcome, parts};
use crate::app::command::{Command, MENUS};
use crate::app::theme::SMALL;
use crate::app::view::AppView;
use crate::app::widgets;

const MOUSE: [(&str, &str); 11] = [
    ("Draw", "Click or drag"),
    ("Erase", "Right-drag"),
    ("Go on in a line", "Shift-click"),
    ("Straight or square", "Shift during a drag"),
    ("Another start or goal", "Ctrl-click"),
    ("Copy a selection", "Ctrl-drag it"),
    ("Cancel a stroke", "Esc"),
    ("Zoom", if cfg!(target_os = "macos") { "Wheel or pinch" } else { "Wheel" }),
    ("Pan", "Shift-drag or middle-drag"),
    ("A cell’s story", "V, and point at it"),
    ("Its menu", "Right-click an open cell"),
];
const GRID: [(&str, &str); 7] = [
    ("Into the grid; out of it", "Tab; Esc"),
    ("Move; by ten", "Arrows; with Shift"),
    ("Use the tool", "Space"),
    ("Erase", "Shift+Space"),
    ("Draw as you move", "Hold Space"),
    ("Drag", "Space, move, Space"),
    ("Nudge a selection", "Arrows"),
];

pub(in crate::app) struct HelpSheet;

fn section(
    ui: &mut Ui,
    app: &AppView,
    title: &str,
    rows: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
) {
    parts::caption(ui, title);
    for (what, keys) in rows {
        let row = widgets::row(ui, 18.0);
        widgets::label_in(ui, row, Align::Min, widgets::text(what, SMALL, app.palette.text));
        widgets::label_in(ui, row, Align::Max, widgets::text(keys, SMALL, app.palette.muted));
    }
    ui.add_space(10.0);
}

fn keys(ui: &mut Ui, app: &AppView, title: &str, menus: &[Key]) {
    let commands = MENUS.iter().filter(|menu| menus.contains(&menu.key)).flat_map(|menu| menu.commands(app));
    let rows: Vec<(String, String)> = (commands.filter(|command| !command.shortcuts().is_empty()))
        .filter_map(|command| match command {
            Command::TerrainCost(2) => Some(("Terrain cost".to_owned(), "2 to 9".to_owned())),
            Command::TerrainCost(_) => None,
            Command::NextPane => Some(("Other search, or both".to_owned(), command.shortcut_text(ui))),
            Command::StepForward => Some(("Step forward".to_owned(), "Right, Page Down".to_owned())),
            Command::StepBack => Some(("Step back".to_owned(), "Left, Page Up".to_owned())),
            Command::PlayPause => Some(("Play or pause".to_owned(), command.shortcut_text(ui))),
            _ => Some((command.name(app), command.shortcut_text(ui))),
        })
        .collect();
    section(ui, app, title, rows);
}

impl Dialog for HelpSheet {
    fn title(&self) -> String {
        "Keys and mouse".to_owned()
    }

    fn width(&self) -> f32 {
        860.0
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome> {
        let height = ui.content_rect().height() - parts::AROUND_CONTENT;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing = [24.0, 1.0].into();
            // Clear of the scroll bar.
            ui.set_width(ui.available_width() - 12.0);
            ui.columns_const(|[first, second, third]| {
                section(first, app, "Mouse", MOUSE);
                section(first, app, "The grid by keyboard", GRID);
                keys(first, app, "View", &[Key::V, Key::H]);
                keys(second, app, "Edit", &[Key::E]);
                keys(third, app, "Maze", &[Key::M]);
                keys(third, app, "Search", &[Key::S]);
                section(second, app, "Menus", [("Open one", "F10, or Alt and its initial")]);
                keys(third, app, "File", &[Key::F]);
            });
        });
        let wants_manual = parts::buttons(ui, &[("Close", false), ("Manual", true)], |_| true)?;
        Some(if wants_manual { Outcome::Do(Command::Manual) } else { Outcome::Dismissed })
    }
}
