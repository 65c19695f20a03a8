//! The side panel while a program, or the order of its visits, is being checked.

mod choices;
mod code;
mod parts;
mod verdict;
mod visit_order;

use eframe::egui::{Align, Align2, Layout, Rect, ScrollArea, Ui, Vec2, vec2};

use crate::app::checker::Page;
use crate::app::command::{Check, Command};
use crate::app::theme::{CONTROL_HEIGHT, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::words::label;

const MARGIN: Vec2 = vec2(16.0, 10.0);
const GAP: f32 = 8.0;
const FOOTER_HEIGHT: f32 = 24.0;
/// The verdict scrolls where it would take more than this share of the height from the code.
const VERDICT_SHARE: f32 = 0.5;

/// A program's code needs a wider panel than the usual one.
pub(super) fn width(app: &AppView, window_width: f32) -> Option<f32> {
    (app.checker.page() == Some(Page::Program))
        .then(|| (165.0 + window_width * 0.25).min(window_width * 0.43).min(680.0))
}

pub(super) fn show(ui: &mut Ui, app: &AppView, page: Page, rect: Rect) {
    let rect = rect.shrink2(MARGIN);
    let ui = &mut widgets::vertical(ui, "check", rect);
    ui.spacing_mut().item_spacing.y = 6.0;
    let first_row = widgets::row(ui, CONTROL_HEIGHT);
    let close =
        Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(26.0), first_row).translate(vec2(6.0, 0.0));
    let first_row = first_row.with_max_x(close.left() - 4.0);
    match page {
        Page::Program => program(ui, app, first_row, rect),
        Page::VisitOrder => {
            let title = Command::Check(Check::PasteVisits).name(app);
            widgets::label_left(ui, first_row, widgets::strong(title, HEADING, app.palette.text));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| visit_order::show(ui, app));
        }
    }
    widgets::icon_button(ui, app, close, icons::CROSS, Command::Check(Check::Close));
}

fn program(ui: &mut Ui, app: &AppView, first_row: Rect, rect: Rect) {
    choices::show(ui, app, first_row);
    ui.add_space(2.0);
    let (rest, footer) = ui.available_rect_before_wrap().split_top_bottom_at_y(rect.bottom() - FOOTER_HEIGHT);
    let submission = app.checker.check.submission();
    let most_height = rest.height() * if submission.is_some() { VERDICT_SHARE } else { 1.0 };
    let verdict =
        ScrollArea::vertical().id_salt("verdict").max_height(most_height).auto_shrink([false, true]);
    let verdict_height = verdict.show(ui, |ui| verdict::show(ui, app)).content_size.y.min(most_height);
    let Some(submission) = submission else { return };
    code::show(
        ui,
        app,
        submission,
        rest.with_min_y(rest.top() + verdict_height + GAP).with_max_y(footer.top() - GAP / 2.0),
    );

    let ui = &mut widgets::horizontal(ui, "footer", footer);
    let live = Command::Check(Check::Live);
    if widgets::checkbox(ui, &mut app.checker.check.is_live(), live.title(app)).changed() {
        app.send(live);
    }
    if widgets::fits(ui, label!("check-runs-here"), SMALL, ui.available_width()) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(widgets::remark(label!("check-runs-here")))
        });
    }
}
