//! The searches as one listing. The lines that differ have their search's colour, and those of this step are marked.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::command::{Command, menus};
use crate::app::playback::PaneView;
use crate::app::theme::{self, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::explain::listing::{Line, listing};
use crate::words::counted;

const HEADER_HEIGHT: f32 = 26.0;
const REMARK_HEIGHT: f32 = 24.0;
/// As shares of the size of the text.
const LINE_HEIGHT: f32 = 1.42;
const PADDING: f32 = 0.66;
const GUTTER: f32 = 1.0;

pub(super) fn lines(app: &AppView) -> Vec<Line> {
    listing(&app.playback.panes().map(|pane| pane.algorithm).collect::<Vec<_>>(), app.settings.language)
}

/// As a multiple of the size of the text.
pub(super) fn listing_height(lines: &[Line]) -> f32 {
    lines.len() as f32 * LINE_HEIGHT + 2.0 * PADDING
}

pub(super) fn height(app: &AppView) -> f32 {
    HEADER_HEIGHT
        + if app.settings.show_code { listing_height(&lines(app)) * SMALL + 6.0 + REMARK_HEIGHT } else { 0.0 }
}

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;
    let is_open = app.settings.show_code;
    let header = widgets::row(ui, HEADER_HEIGHT);
    let toggle = if is_open { header.with_max_x(header.left() + 62.0) } else { header };
    widgets::disclosure(ui, app, toggle, "Code", theme::bold(HEADING), palette.text, Command::ShowCode);
    let was_open =
        ui.data_mut(|data| data.get_temp_mut_or(eframe::egui::Id::unique("code"), None).replace(is_open));
    if !is_open {
        return;
    }
    let copy = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(HEADER_HEIGHT), header);
    let choice = header.with_min_x(copy.left() - 124.0).with_max_x(copy.left() - 4.0);
    widgets::dropdown(ui, app, choice, "Language", app.settings.language.name(), &menus::languages(app));
    let button = widgets::dropdown_area(ui, copy, "Copy", "");
    ui.painter().rect_filled(
        copy,
        theme::RADIUS,
        if button.hovered() { palette.control } else { palette.card },
    );
    icons::paint(ui.painter(), icons::COPY, copy.center(), 17.0, palette.muted);
    widgets::popup(&button, app, &menus::copies(app));

    let lines = lines(app);
    let rect = widgets::row(ui, listing_height(&lines) * SMALL);
    paint(ui, app, rect, &lines);
    if app.playback.panes().count() == 2 {
        let remark = match [0, 1]
            .map(|pane| lines.iter().filter(|line| line.only_in == Some(pane)).count())
            .into_iter()
            .fold(0, usize::max)
        {
            0 => "The two have the same code.".to_owned(),
            1 => "One line is the whole difference.".to_owned(),
            count => format!("They differ in {}.", counted(count, "line")),
        };
        ui.label(widgets::text(remark, SMALL, palette.muted));
    }
    if was_open == Some(false) {
        // In a low window it unfolds out of sight.
        ui.scroll_to_rect(rect, None);
    }
}

/// As many of the lines as fit in this height, around those that run in this step.
pub(super) fn excerpt(app: &AppView, height: f32) -> Vec<Line> {
    let lines = lines(app);
    let count = (((height / SMALL - 2.0 * PADDING) / LINE_HEIGHT) as usize).min(lines.len());
    let runs = |line: &Line| {
        app.playback
            .panes()
            .filter_map(|pane| pane.solution)
            .any(|solution| line.phase.is_some_and(|phase| phase.runs(solution.record(), app.step())))
    };
    let first = lines.iter().position(runs).unwrap_or(0).saturating_sub(2).min(lines.len() - count);
    lines[first..first + count].to_vec()
}

/// The width at which no line needs smaller text.
pub(super) fn full_width(ui: &Ui, lines: &[Line]) -> f32 {
    lines.iter().map(|line| widgets::text_width(ui, line.code, FontId::monospace(SMALL))).fold(0.0, f32::max)
        + (GUTTER + PADDING) * SMALL
}

/// Text that would be too wide is made smaller.
pub(super) fn paint(ui: &Ui, app: &AppView, rect: Rect, lines: &[Line]) {
    let size = SMALL;
    let palette = app.palette;
    let panes: Vec<PaneView> = app.playback.panes().collect();
    let painter = ui.painter();
    painter.rect_filled(rect, 8, palette.backdrop);
    let widest = lines
        .iter()
        .map(|line| widgets::text_width(ui, line.code, FontId::monospace(size)))
        .fold(1.0, f32::max);
    let font = FontId::monospace(size * ((rect.width() - (GUTTER + PADDING) * size) / widest).min(1.0));
    for (index, line) in lines.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(0.0, PADDING + index as f32 * LINE_HEIGHT) * size,
            vec2(rect.width(), LINE_HEIGHT * size),
        );
        let runs = |own: usize| {
            let record = panes[own]
                .solution
                .map(|solution| solution.record())
                .filter(|_| line.only_in.is_none_or(|only| only == own));
            record.zip(line.phase).is_some_and(|(record, phase)| phase.runs(record, app.step()))
        };
        let owner = line.only_in.map(|own| panes[own]);
        let response = ui.interact(row, ui.scope_id().with(("line", index)), Sense::hover());
        let spoken = || {
            owner.map(|pane| format!("{} only: ", pane.algorithm.short())).unwrap_or_default()
                + line.code.trim()
        };
        response
            .widget_info(|| WidgetInfo::selected(Role::ListItem, true, (0..panes.len()).any(runs), spoken()));
        if let Some(pane) = owner.or((panes.len() == 1 && runs(0)).then(|| panes[0])) {
            painter.rect_filled(row, 0, pane.ink(palette).early);
        }
        for own in (0..panes.len()).filter(|&own| runs(own)) {
            let bar = Rect::from_min_size(
                row.min + vec2(0.15 + 0.35 * own as f32, 0.1) * size,
                vec2(0.25 * size, row.height() - 0.2 * size),
            );
            painter.rect_filled(bar, 1, panes[own].ink(palette).accent);
        }
        let code = painter.text(
            row.left_center() + vec2(GUTTER * size, 0.0),
            Align2::LEFT_CENTER,
            line.code,
            font.clone(),
            palette.text.into(),
        );
        if let Some(pane) = owner {
            let tag = painter.layout_no_wrap(
                pane.algorithm.short(),
                theme::bold(size * 0.85),
                pane.ink(palette).text.into(),
            );
            let place =
                Align2::RIGHT_CENTER.anchor_size(row.right_center() - vec2(PADDING * size, 0.0), tag.size());
            if place.left() > code.right() + 4.0 {
                painter.galley(place.min, tag, palette.text.into());
            }
        }
    }
}
