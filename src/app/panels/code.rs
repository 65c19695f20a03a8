//! A search as a short listing, with the lines of the current step lit.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::command::{Command, menus};
use crate::app::theme::{self, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::explain::program::Listing;

const HEADER_HEIGHT: f32 = 26.0;
const LINE_HEIGHT: f32 = 17.0;
const PADDING: f32 = 8.0;

pub(super) fn height(app: &AppView) -> f32 {
    HEADER_HEIGHT + if app.settings.show_code { listing_height(app) + 6.0 } else { 0.0 }
}

fn listing_height(app: &AppView) -> f32 {
    app.playback.listing().1.lines(None).count() as f32 * LINE_HEIGHT + 2.0 * PADDING
}

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;
    let is_open = app.settings.show_code;
    let header = widgets::row(ui, HEADER_HEIGHT);
    let toggle = widgets::command_area(
        ui,
        app,
        if is_open { header.with_max_x(header.left() + 62.0) } else { header },
        Command::ShowCode,
    );
    let title = ui.painter().text(
        header.left_center(),
        Align2::LEFT_CENTER,
        "Code",
        theme::bold(HEADING),
        palette.text.into(),
    );
    let ink = if toggle.hovered() { palette.text } else { palette.muted };
    icons::paint(
        ui.painter(),
        if is_open { icons::DOWN } else { icons::RIGHT },
        title.right_center() + vec2(13.0, 0.0),
        14.0,
        ink,
    );
    widgets::show_focus(ui, &toggle, theme::RADIUS);
    let was_open = ui.data_mut(|data| data.get_temp_mut_or(toggle.id, None).replace(is_open));
    if !is_open {
        return;
    }

    let copy = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(HEADER_HEIGHT), header);
    let choice =
        header.with_min_x((copy.left() - 180.0).max(toggle.rect.right() + 4.0)).with_max_x(copy.left() - 4.0);
    let (pane, Listing { language, .. }) = app.playback.listing();
    let chosen = Command::Listing { pane: pane.id, language };
    widgets::dropdown(ui, app, choice, "Listing", chosen, &menus::listings(app));
    widgets::icon_button(ui, app, copy, icons::COPY, Command::CopyProgram);
    let rect = widgets::row(ui, listing_height(app));
    listing(ui, app, rect);
    if was_open == Some(false) {
        // In a low window it unfolds out of sight.
        ui.scroll_to_rect(rect, None);
    }
}

fn listing(ui: &Ui, app: &AppView, rect: Rect) {
    let palette = app.palette;
    let (pane, listing) = app.playback.listing();
    let ink = pane.ink(palette);
    ui.painter().rect_filled(rect, 8, palette.backdrop);
    let widest = listing
        .lines(None)
        .map(|(code, _)| widgets::text_width(ui, code, FontId::monospace(SMALL)))
        .fold(1.0, f32::max);
    let size = SMALL * ((rect.width() - 2.0 * PADDING) / widest).min(1.0);
    let moment = pane.solution.map(|solution| (solution.record(), app.step()));
    for (index, (code, is_lit)) in listing.lines(moment).enumerate() {
        let line = Rect::from_min_size(
            rect.min + vec2(0.0, PADDING + index as f32 * LINE_HEIGHT),
            vec2(rect.width(), LINE_HEIGHT),
        );
        let response = ui.interact(line, ui.scope_id().with(("line", index)), Sense::hover());
        response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_lit, code.trim()));
        if is_lit {
            ui.painter().rect_filled(line, 0, ink.early.mix(ink.late, 60));
        }
        ui.painter().text(
            line.left_center() + vec2(PADDING, 0.0),
            Align2::LEFT_CENTER,
            code,
            FontId::monospace(size),
            palette.text.into(),
        );
    }
}
