//! The code of the searches, merged into one listing. A line that only one search has is in that search's colour.
//! A bar marks the lines that run in this step.

use eframe::egui::{Align2, FontId, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::command::{Command, menus};
use crate::app::playback::PaneView;
use crate::app::theme::{self, SMALL};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::explain::listing::{Line, listing};
use crate::words::{ToMessage, label, message};

const HEADER_HEIGHT: f32 = 26.0;
const REMARK_HEIGHT: f32 = 24.0;
const LINE_HEIGHT: f32 = 1.42 * SMALL;
const PADDING: f32 = 0.66 * SMALL;
/// The space on the left of the code, for the bars.
const GUTTER: f32 = SMALL;

pub(super) fn lines(app: &AppView) -> Vec<Line> {
    let searches: Vec<_> = app.playback.panes().map(|pane| pane.algorithm).collect();
    listing(&searches, &app.maze().rules, app.settings.code_language)
}

pub(super) fn listing_height(lines: &[Line]) -> f32 {
    lines.len() as f32 * LINE_HEIGHT + 2.0 * PADDING
}

pub(super) fn height(app: &AppView) -> f32 {
    let body = if app.settings.show_code { listing_height(&lines(app)) + 6.0 + REMARK_HEIGHT } else { 0.0 };
    HEADER_HEIGHT + body
}

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;
    let is_open = app.settings.show_code;
    let header = widgets::row(ui, HEADER_HEIGHT);
    let toggle = if is_open { header.with_max_x(header.left() + 62.0) } else { header };
    widgets::folding_heading(ui, app, toggle, Command::ShowCode);
    let was_open = ui.data_mut(|data| data.get_temp_mut_or(Id::unique("code"), None).replace(is_open));
    if !is_open {
        return;
    }
    let copy = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(HEADER_HEIGHT), header);
    let choice = header.with_min_x(copy.left() - 124.0).with_max_x(copy.left() - 4.0);
    let language = Command::CodeLanguage(app.settings.code_language).name(app);
    widgets::dropdown(ui, app, choice, label!("menu-code-language"), language, &menus::code_languages(app));
    let button = widgets::dropdown_area(ui, copy, label!("menu-copy"), "");
    let fill = if button.hovered() { palette.control } else { palette.card };
    ui.painter().rect_filled(copy, theme::RADIUS, fill);
    icons::paint(ui.painter(), icons::COPY, copy.center(), 17.0, palette.muted);
    widgets::popup(&button, app, &menus::copies(app));

    let lines = lines(app);
    let rect = widgets::row(ui, listing_height(&lines));
    paint(ui, app, rect, &lines);
    if app.playback.panes().count() == 2 {
        let lines_only_in = |pane| lines.iter().filter(|line| line.only_in == Some(pane)).count();
        let count = lines_only_in(0).max(lines_only_in(1));
        ui.label(widgets::remark(message!("listing-difference", count)));
    }
    if was_open == Some(false) {
        // In a short window, the code that has just been unfolded may be out of sight.
        ui.scroll_to_rect(rect, None);
    }
}

/// Whether the search in this pane runs this line in the current step.
fn runs(app: &AppView, pane: PaneView, line: &Line) -> bool {
    pane.solution.zip(line.phase).is_some_and(|(solution, phase)| phase.runs(solution.record(), app.step()))
}

/// As many lines as fit in this height, around those that run in this step.
pub(super) fn excerpt(app: &AppView, height: f32) -> Vec<Line> {
    let lines = lines(app);
    let count = (((height - 2.0 * PADDING) / LINE_HEIGHT) as usize).min(lines.len());
    let first_running = lines.iter().position(|line| app.playback.panes().any(|pane| runs(app, pane, line)));
    let first = first_running.unwrap_or(0).saturating_sub(2).min(lines.len() - count);
    lines[first..first + count].to_vec()
}

fn widest_line(ui: &Ui, lines: &[Line]) -> f32 {
    lines.iter().map(|line| widgets::text_width(ui, line.code, FontId::monospace(SMALL))).fold(1.0, f32::max)
}

/// The width that the listing needs to be shown at its usual size.
pub(super) fn full_width(ui: &Ui, lines: &[Line]) -> f32 {
    GUTTER + widest_line(ui, lines) + PADDING
}

/// If the code is too wide for `rect`, it is painted smaller.
pub(super) fn paint(ui: &Ui, app: &AppView, rect: Rect, lines: &[Line]) {
    let palette = app.palette;
    let panes: Vec<PaneView> = app.playback.panes().collect();
    let painter = ui.painter();
    painter.rect_filled(rect, 8, palette.backdrop);
    let font =
        FontId::monospace(SMALL * ((rect.width() - GUTTER - PADDING) / widest_line(ui, lines)).min(1.0));
    for (index, line) in lines.iter().enumerate() {
        let top = rect.top() + PADDING + index as f32 * LINE_HEIGHT;
        let row = rect.with_min_y(top).with_max_y(top + LINE_HEIGHT);
        let runs_in = |pane| line.only_in.is_none_or(|only| only == pane) && runs(app, panes[pane], line);
        let owner = line.only_in.map(|pane| panes[pane]);
        ui.interact(row, ui.scope_id().with(("line", index)), Sense::hover()).widget_info(|| {
            let code = line.code.trim().to_message();
            let name = owner.map(|pane| message!("listing-line-of-one", search = pane.origin, code));
            WidgetInfo::selected(Role::ListItem, true, (0..panes.len()).any(runs_in), name.unwrap_or(code))
        });
        // With only one search, no line has an owner. The colour then marks the lines that run.
        if let Some(pane) = owner.or((panes.len() == 1 && runs_in(0)).then(|| panes[0])) {
            painter.rect_filled(row, 0, pane.colours(palette).early);
        }
        for pane in (0..panes.len()).filter(|&pane| runs_in(pane)) {
            let corner = row.min + vec2(0.15 + 0.35 * pane as f32, 0.1) * SMALL;
            let bar = Rect::from_min_size(corner, vec2(0.25 * SMALL, LINE_HEIGHT - 0.2 * SMALL));
            painter.rect_filled(bar, 1, panes[pane].colours(palette).accent);
        }
        let start = row.left_center() + vec2(GUTTER, 0.0);
        let mut code = widgets::code(line.code, |_| palette.text);
        code.sections.iter_mut().for_each(|section| section.format.font_id = font.clone());
        let galley = painter.layout_job(code);
        let code = Align2::LEFT_CENTER.anchor_size(start, galley.size());
        painter.galley(code.min, galley, palette.text.into());
        if let Some(pane) = owner {
            let (name, font) = (pane.short_name(), theme::bold(SMALL * 0.85));
            let end = row.right_center() - vec2(PADDING, 0.0);
            if end.x - widgets::text_width(ui, &name, font.clone()) > code.right() + 4.0 {
                painter.text(end, Align2::RIGHT_CENTER, name, font, pane.colours(palette).text.into());
            }
        }
    }
}
