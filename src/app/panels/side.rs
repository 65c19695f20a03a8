//! The side panel: what to run and by which rules, then the results, the chart and the code.

use eframe::egui::{Align, Align2, Frame, Layout, Margin, Rect, ScrollArea, Separator, Ui, Vec2};

use super::{chart, check, code, prediction, results, rules};
use crate::app::command::{Command, menus};
use crate::app::theme::HEADING;
use crate::app::view::AppView;
use crate::app::{icons, widgets};

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let mut ui = widgets::region(ui, "side", rect, Layout::top_down(Align::Min));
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
            // The chart gives way to everything else.
            let room = rect.height() - ui.min_rect().height() - code::height(app) - 36.0;
            if app.settings.show_chart
                && !app.playback.is_for_drawing()
                && app.playback.prediction().is_none()
                && room >= chart::LEAST_HEIGHT
            {
                chart::show(ui, app, room);
                ui.add_space(7.0);
            } else {
                ui.add(Separator::default().spacing(7.0));
            }
            code::show(ui, app);
        });
    });
}

fn solver(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;

    let heading = widgets::row(ui, 26.0);
    widgets::label_in(ui, heading, Align::Min, widgets::strong("Solver", HEADING, palette.text));
    let eye = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(28.0), heading);
    widgets::icon_button(
        ui,
        app,
        eye,
        if app.playback.is_hidden() { icons::EYE_SHUT } else { icons::EYE },
        Command::ShowSearch,
    );

    let rect = widgets::row(ui, 34.0);
    widgets::command_segments(ui, app, rect, &menus::modes(app));
    ui.add_space(4.0);
    rules::show(ui, app);
    ui.add_space(2.0);
    widgets::primary_button(ui, app, Command::Run);
}
