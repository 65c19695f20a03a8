//! The rail of tools.

use eframe::egui::{Align, Align2, Layout, Rect, Stroke, Ui, pos2, vec2};

use crate::app::command::{Command, menus};
use crate::app::editor::Tool;
use crate::app::view::AppView;
use crate::app::{icons, theme, widgets};

const GROUPS: [&[Command]; 4] = [
    &[Command::Tool(Tool::Point), Command::Tool(Tool::Select)],
    &[
        Command::Tool(Tool::Brush),
        Command::Tool(Tool::Eraser),
        Command::Tool(Tool::Line),
        Command::Tool(Tool::Rectangle),
        Command::Tool(Tool::FilledRectangle),
        Command::Tool(Tool::Fill),
    ],
    &[Command::Tool(Tool::Terrain), Command::Tool(Tool::Start), Command::Tool(Tool::Goal)],
    &[Command::Undo, Command::Redo, Command::Fit],
];
const BUTTON: f32 = 37.0;
const GROUP_GAP: f32 = 12.0;

fn icon_of(tool: Tool) -> icons::Icon {
    match tool {
        Tool::Point => icons::POINT,
        Tool::Select => icons::SELECT,
        Tool::Brush => icons::BRUSH,
        Tool::Eraser => icons::ERASER,
        Tool::Line => icons::LINE,
        Tool::Rectangle => icons::RECTANGLE,
        Tool::FilledRectangle => icons::FILLED_RECTANGLE,
        Tool::Fill => icons::FILL,
        Tool::Terrain => icons::TERRAIN,
        Tool::Start => icons::START,
        Tool::Goal => icons::GOAL,
    }
}

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let mut ui = widgets::region(ui, "tools", rect, Layout::top_down(Align::Min));
    let palette = app.palette;
    let middle = rect.center().x;
    let buttons = GROUPS.iter().map(|group| group.len()).sum::<usize>() as f32;
    let pitch =
        ((rect.height() - (GROUPS.len() as f32 + 0.5) * GROUP_GAP) / buttons).min(BUTTON + 3.0).floor();
    let mut top = rect.top() + GROUP_GAP;
    for (index, group) in GROUPS.into_iter().enumerate() {
        if index > 0 {
            ui.painter().hline(middle - 14.0..=middle + 14.0, top + 4.5, Stroke::new(1.0, palette.line));
            top += GROUP_GAP;
        }
        for &command in group {
            let button = Rect::from_min_size(
                pos2(middle - BUTTON / 2.0, top),
                vec2(BUTTON, (pitch - 1.0).min(BUTTON)),
            );
            let icon = match command {
                Command::Tool(tool) => icon_of(tool),
                Command::Undo => icons::UNDO,
                Command::Redo => icons::REDO,
                _ => icons::FIT,
            };
            let response = widgets::icon_button(&mut ui, app, button, icon, command);
            if command == Command::Tool(Tool::Terrain) {
                let corner = button.right_top() + vec2(-5.0, 3.0);
                let cost = app.editor.terrain_cost;
                ui.painter().text(corner, Align2::RIGHT_TOP, cost, theme::bold(10.0), palette.muted.into());
                // The first click picks the tool up; another chooses the cost.
                if app.editor.tool() == Tool::Terrain {
                    widgets::popup(&response, app, &menus::terrain_costs(app));
                }
            }
            top += pitch;
        }
    }
}
