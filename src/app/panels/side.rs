//! The side panel: what to run and by which rules, then the results, the chart and the code.

use eframe::egui::{Align2, Frame, Margin, Rect, ScrollArea, Separator, Ui, Vec2};

use super::{chart, check, code, prediction, results, rules};
use crate::app::command::{Command, menus};
use crate::app::theme::HEADING;
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::words::label;

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let mut ui = widgets::vertical(ui, "side", rect);
    ScrollArea::vertical().auto_shrink(false).content_margin(0).show(&mut ui, |ui| {
        Frame::new().inner_margin(Margin { left: 16, right: 16, top: 8, bottom: 3 }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if let Some(page) = app.checker.page() {
                return check::show(ui, app, page);
            }
            solver(ui, app);
            ui.add(Separator::default().spacing(11.0));
            if app.playback.prediction().is_some() {
                prediction::question(ui, app, HEADING);
            } else {
                results::show(ui, app);
            }
            // The chart gets only the height that everything else leaves.
            let spare_height = rect.height() - ui.min_rect().height() - code::height(app) - 36.0;
            if app.settings.show_chart
                && !app.playback.is_for_drawing()
                && app.playback.prediction().is_none()
                && spare_height >= chart::LEAST_HEIGHT
            {
                chart::show(ui, app, spare_height);
                ui.add_space(7.0);
            } else {
                ui.add(Separator::default().spacing(7.0));
            }
            code::show(ui, app);
        });
    });
}

fn solver(ui: &mut Ui, app: &AppView) {
    let heading = widgets::row(ui, 26.0);
    widgets::label_left(ui, heading, widgets::strong(label!("side-title"), HEADING, app.palette.text));
    let eye = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(28.0), heading);
    let icon = if app.playback.is_hidden() { icons::EYE_SHUT } else { icons::EYE };
    widgets::icon_button(ui, app, eye, icon, Command::ShowSearch);

    let rect = widgets::row(ui, 34.0);
    let modes = menus::modes(app);
    let choices: Vec<_> = modes.iter().map(|mode| (mode.title(app), mode.is_on(app) == Some(true))).collect();
    if let Some(index) = widgets::segmented(ui, rect, &choices, ToString::to_string) {
        app.send(modes[index]);
    }
    ui.add_space(4.0);
    rules::show(ui, app);
    ui.add_space(2.0);
    widgets::primary_button(ui, app, Command::Run);
}
