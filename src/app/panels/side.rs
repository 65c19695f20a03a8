//! The side panel: what to run and by which rules, then the results, why they are so, and the code. A narrow window has
//! a row of short controls above the mazes, and shows the panel only when it is asked for.

use eframe::egui::{Frame, Margin, Rect, ScrollArea, Separator, Ui};

use super::{chart, check, code, prediction, results, rules};
use crate::app::command::{Command, menus};
use crate::app::theme::HEADING;
use crate::app::view::AppView;
use crate::app::widgets;

const MODES_WIDTH: f32 = 270.0;

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    if let Some(page) = app.checker.page() {
        return check::show(ui, app, page, rect);
    }
    let mut ui = widgets::vertical(ui, "side", rect);
    ScrollArea::vertical().auto_shrink(false).content_margin(0).show(&mut ui, |ui| {
        // A scroll bar takes its room from the margin, so that nothing moves when it comes.
        let right = (16.0 - (rect.width() - ui.available_width())).max(0.0) as i8;
        Frame::new().inner_margin(Margin { left: 16, right, top: 12, bottom: 3 }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if !app.is_narrow {
                let modes = widgets::row(ui, 34.0);
                show_modes(ui, app, modes);
                ui.add_space(2.0);
                widgets::primary_button(ui, app, Command::Run);
                ui.add_space(2.0);
            }
            rules::show(ui, app);
            ui.add(Separator::default().spacing(11.0));
            if app.playback.prediction().is_some() {
                prediction::options(ui, app);
                prediction::question(ui, app, HEADING);
            } else {
                results::show(ui, app);
                show_details(ui, app, rect.height());
            }
            ui.add(Separator::default().spacing(7.0));
            code::show(ui, app);
        });
    });
}

/// More numbers, and the chart. Unless the person has asked why, they get only the height that the code leaves.
fn show_details(ui: &mut Ui, app: &AppView, panel_height: f32) {
    let spare_height = |ui: &Ui| panel_height - ui.min_rect().height() - code::height(app) - 36.0;
    let has_room =
        app.playback.asks_why() || spare_height(ui) >= results::MORE_NUMBERS_HEIGHT + chart::LEAST_HEIGHT;
    if app.playback.shows_details() && has_room && !app.playback.keeps_end_secret() {
        ui.add(Separator::default().spacing(7.0));
        results::more_numbers(ui, app);
        if app.settings.show_chart {
            chart::show(ui, app, spare_height(ui));
        }
    }
}

fn show_modes(ui: &mut Ui, app: &AppView, rect: Rect) {
    let modes = menus::modes(app);
    let choices: Vec<_> = modes.iter().map(|mode| (mode.title(app), mode.is_on(app) == Some(true))).collect();
    if let Some(index) = widgets::segmented(ui, rect, &choices, ToString::to_string) {
        app.send(modes[index]);
    }
}

pub(super) fn show_short_controls(ui: &mut Ui, app: &AppView, rect: Rect) {
    let ui = &mut widgets::vertical(ui, "short controls", rect);
    super::paint_card(ui.painter(), rect, app.palette);
    let rect = rect.shrink(3.0);
    let mut commands = vec![Command::Run, Command::Why, Command::SidePanel];
    commands.retain(|&command| match command {
        Command::Why => !app.has_side_panel(),
        Command::SidePanel => !app.needs_side_panel(),
        _ => true,
    });
    let widths: Vec<f32> =
        commands.iter().map(|&command| widgets::text_button_width(ui, app, command)).collect();
    let mut left = rect.right() + 6.0 - widths.iter().map(|width| width + 6.0).sum::<f32>();
    show_modes(ui, app, rect.with_max_x((rect.left() + MODES_WIDTH).min(left - 6.0)));
    for (command, width) in commands.into_iter().zip(widths) {
        widgets::text_button(ui, app, rect.with_min_x(left).with_max_x(left + width), command);
        left += width + 6.0;
    }
}
