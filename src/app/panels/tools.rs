//! The toolbar on the left of the window.

use eframe::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};

use crate::app::command::{Command, menus};
use crate::app::editor::Tool;
use crate::app::icons::Icon;
use crate::app::view::AppView;
use crate::app::{icons, theme, widgets};

/// A line is drawn between one group of buttons and the next.
const GROUPS: [&[(Command, Icon)]; 4] = [
    &[(Command::Tool(Tool::Point), icons::POINT), (Command::Tool(Tool::Select), icons::SELECT)],
    &[
        (Command::Tool(Tool::Brush), icons::BRUSH),
        (Command::Tool(Tool::Eraser), icons::ERASER),
        (Command::Tool(Tool::Line), icons::LINE),
        (Command::Tool(Tool::Rectangle), icons::RECTANGLE),
        (Command::Tool(Tool::FilledRectangle), icons::FILLED_RECTANGLE),
        (Command::Tool(Tool::Fill), icons::FILL),
    ],
    &[
        (Command::Tool(Tool::Terrain), icons::TERRAIN),
        (Command::Tool(Tool::Start), icons::START),
        (Command::Tool(Tool::Goal), icons::GOAL),
    ],
    &[(Command::Undo, icons::UNDO), (Command::Redo, icons::REDO), (Command::Fit, icons::FIT)],
];
const BUTTON_SIDE: f32 = 37.0;
const GROUP_GAP: f32 = 12.0;

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let mut ui = widgets::vertical(ui, "tools", rect);
    let palette = app.palette;
    let middle = rect.center().x;
    let buttons = GROUPS.iter().map(|group| group.len()).sum::<usize>() as f32;
    let height_for_buttons = rect.height() - (GROUPS.len() as f32 + 0.5) * GROUP_GAP;
    let row_height = (height_for_buttons / buttons).min(BUTTON_SIDE + 3.0).floor();
    let size = vec2(BUTTON_SIDE, (row_height - 1.0).min(BUTTON_SIDE));
    let mut top = rect.top() + GROUP_GAP;
    for (index, group) in GROUPS.into_iter().enumerate() {
        if index > 0 {
            ui.painter().hline(middle - 14.0..=middle + 14.0, top + 4.5, Stroke::new(1.0, palette.line));
            top += GROUP_GAP;
        }
        for &(command, icon) in group {
            let button = Rect::from_min_size(pos2(middle - size.x / 2.0, top), size);
            let response = widgets::icon_button(&mut ui, app, button, icon, command);
            if command == Command::Tool(Tool::Terrain) {
                let corner = button.right_top() + vec2(-5.0, 3.0);
                let cost = app.editor.terrain_cost;
                ui.painter().text(corner, Align2::RIGHT_TOP, cost, theme::bold(10.0), palette.muted.into());
                // The first click chooses the tool. A second click opens the list of costs.
                if app.editor.tool() == Tool::Terrain {
                    widgets::popup(&response, app, &menus::terrain_costs(app));
                }
            }
            top += row_height;
        }
    }
}
