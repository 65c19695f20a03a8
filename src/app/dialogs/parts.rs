//! The buttons, fields and previews that dialogs share.

use std::fmt::Display;
use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Align2, Button, Color32, Context, Direction, Event, FontId, Key, Layout, Popup, Rect, Response,
    Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::DialogResult;
use crate::app::editor::PixelArea;
use crate::app::grid::{image_of, paint_scene};
use crate::app::job::{Failure, LatestResult};
use crate::app::theme::{self, BODY, SMALL, palette};
use crate::app::widgets;
use crate::export::Page;
use crate::maze::{Cell, MAX_SIDE, Size};
use crate::problem::Problem;
use crate::render::View;
use crate::words::{label, message, sentence};

const CONTROLS_WIDTH: f32 = 270.0;
const PREVIEW_SIZE: Vec2 = Vec2::new(420.0, 388.0);
/// The width of a dialog that has controls beside a preview.
pub(super) const WIDE: f32 = CONTROLS_WIDTH + PREVIEW_SIZE.x + 20.0;

/// The height of the window, less what a dialog needs for its title, buttons and margins.
pub(super) fn height_for_content(ui: &Ui) -> f32 {
    ui.content_rect().height() - 160.0
}

/// Shows the buttons at the bottom of a dialog, and returns the value of the one that was pressed.
/// A button with no value is disabled. Enter presses the first button.
pub(super) fn buttons<'a, T>(ui: &mut Ui, buttons: impl Into<Vec<(&'a str, Option<T>)>>) -> Option<T> {
    let mut buttons = buttons.into();
    ui.add_space(8.0);
    let palette = palette(ui);
    let row = widgets::row(ui, 32.0);
    let width = |label: &str| (widgets::text_width(ui, label, theme::bold(BODY)) + 28.0).max(84.0).round();
    let widths: Vec<f32> = buttons.iter().map(|(label, _)| width(label)).collect();
    let row = row.with_min_x(row.right() + 8.0 - widths.iter().map(|width| width + 8.0).sum::<f32>());
    let ui = &mut widgets::horizontal(ui, "buttons", row);
    let mut clicked = None;
    for (index, ((label, value), width)) in buttons.iter().zip(widths).enumerate() {
        let button = match index {
            0 => Button::new(widgets::strong(label, BODY, palette.card)).fill(palette.text),
            _ => Button::new(*label),
        };
        let response = ui.add_enabled(value.is_some(), button.min_size(vec2(width, row.height())));
        widgets::show_focus(ui, &response, theme::RADIUS);
        clicked = clicked.or(response.clicked().then_some(index));
    }
    // A text field gives up the focus on Enter, so this also submits what was typed.
    let is_entered = ui.input(|input| input.events.iter().any(is_new_enter))
        && ui.memory(|memory| memory.focused().is_none());
    buttons[clicked.or(is_entered.then_some(0))?].1.take()
}

/// Repeats do not count, because a key that is held down must not answer one question after another.
fn is_new_enter(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
}

/// Shows two buttons: one that gives `outcome` and is disabled while there is none, and Cancel.
pub(super) fn confirm(ui: &mut Ui, verb: &str, outcome: Option<DialogResult>) -> Option<DialogResult> {
    buttons(ui, [(verb, outcome), (label!("command-cancel"), Some(DialogResult::Dismissed))])
}

/// Like [`confirm`], for an outcome that is not made yet. Returns `Some(false)` for Cancel.
pub(super) fn is_confirmed(ui: &mut Ui, verb: &str, is_enabled: bool) -> Option<bool> {
    buttons(ui, [(verb, is_enabled.then_some(true)), (label!("command-cancel"), Some(false))])
}

/// A button that does what a message suggests. Returns whether it was clicked.
pub(super) fn suggestion(ui: &mut Ui, text: impl Display) -> bool {
    let response = ui.button(text.to_string());
    widgets::show_focus(ui, &response, theme::RADIUS);
    response.clicked()
}

pub(super) fn remark(ui: &mut Ui, text: impl Display) {
    ui.label(widgets::remark(text));
}

pub(super) fn error(ui: &mut Ui, text: impl Display) {
    ui.label(widgets::text(text, SMALL, palette(ui).error));
}

/// A row with a name on the left and controls on the right.
pub(super) fn field<T>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let row = widgets::row(ui, theme::CONTROL_HEIGHT);
    let font = FontId::proportional(BODY);
    ui.painter().text(row.left_center(), Align2::LEFT_CENTER, name, font, palette(ui).muted.into());
    controls(&mut widgets::horizontal(ui, name, row.with_min_x(row.left() + 70.0)))
}

/// A dropdown of the built-in problems. `none` is the title of the choice of no problem.
pub(super) fn problem_field(ui: &mut Ui, name: &str, none: &str, chosen: &mut Option<Arc<Problem>>) {
    let title = |problem: &Option<Arc<Problem>>| {
        problem.as_ref().map_or(none.to_owned(), |problem| problem.title().to_string())
    };
    let button = field(ui, name, |ui| widgets::dropdown_button(ui, ui.max_rect(), name, title(chosen)));
    Popup::menu(&button).style(theme::menu_style).gap(4.0).show(|ui| {
        ui.set_min_width(button.rect.width() - 12.0);
        ScrollArea::vertical().max_height(ui.content_rect().height() * 0.6).show(ui, |ui| {
            for problem in [None].into_iter().chain(Problem::built_in().iter().cloned().map(Some)) {
                if widgets::list_item(ui, title(&problem), None, "", Some(problem == *chosen)).clicked() {
                    *chosen = problem;
                }
            }
        });
    });
}

/// A list in which a click, or Up and Down, chooses one item. An item is a value, a title and a short remark.
pub(super) fn list<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, items: &[(T, impl Display, String)]) {
    if ui.memory(|memory| memory.focused().is_none()) {
        let [up, down] = [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|input| input.num_presses(key)));
        let index = items.iter().position(|item| item.0 == *chosen).unwrap_or(0);
        *chosen = items[(index + down).saturating_sub(up).min(items.len() - 1)].0;
    }
    ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
        theme::menu_style(ui.style_mut());
        for (item, title, remark) in items {
            if widgets::list_item(ui, title, None, remark, Some(item == chosen)).clicked() {
                *chosen = *item;
            }
        }
    });
}

/// The first field of a dialog gets the focus when the dialog opens.
pub(super) fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32, is_first: bool) {
    let id = ui.scope_id().with(name);
    if is_first && has_just_opened(ui) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(text).id(id).desired_width(width).margin(vec2(8.0, 6.0));
    let response = ui.add(field).accessible_name(name);
    select_on_focus(ui, &response, text, false);
}

/// A box for several lines of text, which gets the focus when its dialog opens. Returns whether it changed.
pub(super) fn text_box(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    style: impl Fn(TextEdit) -> TextEdit,
) -> bool {
    let field = TextEdit::multiline(text).desired_width(f32::INFINITY).margin(vec2(8.0, 6.0));
    let response = ui.add(style(field)).accessible_name(name);
    select_on_focus(ui, &response, text, has_just_opened(ui));
    response.changed()
}

/// Selects all the text of a field when it gets the focus, so that typing replaces the text.
fn select_on_focus(ui: &Ui, field: &Response, text: &str, takes_focus: bool) {
    if takes_focus {
        field.request_focus();
    }
    if takes_focus || field.gained_focus() {
        let mut state = TextEdit::load_state(ui, field.id).unwrap_or_default();
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ui, field.id);
    }
}

/// Returns true once for each dialog, in the first frame in which it is visible.
fn has_just_opened(ui: &Ui) -> bool {
    let dialog = ui.layer_id().id.with("has been shown");
    !ui.is_sizing_pass() && !ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(dialog, false), true))
}

/// The numbers of rows and columns, as they are being typed.
pub(super) struct SizeFields {
    rows: String,
    cols: String,
}

impl SizeFields {
    pub(super) fn new(size: Size) -> Self {
        Self { rows: size.rows().to_string(), cols: size.cols().to_string() }
    }

    /// Returns `None` while either number is not allowed.
    pub(super) fn show(&mut self, ui: &mut Ui, least: usize, is_first: bool) -> Option<Size> {
        let rows = side_field(ui, label!("dialog-rows"), &mut self.rows, least, is_first);
        let cols = side_field(ui, label!("dialog-columns"), &mut self.cols, least, false);
        Size::new(rows?, cols?).ok()
    }
}

fn side_field(ui: &mut Ui, name: &str, text: &mut String, least: usize, is_first: bool) -> Option<usize> {
    field(ui, name, |ui| {
        text_field(ui, name, text, 64.0, is_first);
        let side = text.trim().parse().ok().filter(|side| (least..=MAX_SIDE).contains(side));
        match side {
            Some(_) => remark(ui, message!("dialog-side-range", least, most = MAX_SIDE)),
            None => error(ui, message!("dialog-side-wrong", least, most = MAX_SIDE)),
        }
        side
    })
}

/// Lays out `controls` on the left, and returns the space for a preview on the right.
pub(super) fn beside_preview(ui: &mut Ui, controls: impl FnOnce(&mut Ui)) -> Rect {
    let row = widgets::row(ui, PREVIEW_SIZE.y.min(height_for_content(ui)));
    let column = &mut widgets::vertical(ui, "controls", row.with_max_x(row.left() + CONTROLS_WIDTH + 12.0));
    ScrollArea::vertical().auto_shrink(false).show(column, |ui| {
        // The rest of the column is for the scroll bar.
        ui.set_max_width(CONTROLS_WIDTH);
        controls(ui);
    });
    let preview = row.with_min_x(row.right() - PREVIEW_SIZE.x);
    ui.painter().rect_filled(preview, 8, palette(ui).backdrop);
    preview.shrink(12.0)
}

/// Returns the cell that was clicked.
pub(super) fn maze_preview(ui: &mut Ui, rect: Rect, view: &View<'_>) -> Option<Cell> {
    let area = PixelArea::new(rect, ui.pixels_per_point());
    let size = view.overview.grid().size();
    let viewport = area.fitted(size);
    let whole = area.maze_rect(viewport, size);
    ui.painter().rect_stroke(whole, 0, Stroke::new(1.0, view.palette.wall), StrokeKind::Outside);
    paint_scene(ui.painter(), area, view.scene(viewport), ui.scope_id().with("texture"));
    let response = ui.interact(whole, ui.scope_id().with("preview"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label!("dialog-preview")));
    let spot = area.spot_at(viewport, response.interact_pointer_pos().filter(|_| response.clicked())?);
    Some(spot.nearest_in(size))
}

/// Covers a preview with a progress bar while it is being made, or with the error if that failed.
pub(super) fn progress_over<Input: PartialEq, T: Send + 'static>(
    ui: &mut Ui,
    rect: Rect,
    preview: &LatestResult<Input, T>,
) {
    let fraction = preview.progress().and_then(|pace| widgets::shown_progress(ui, pace));
    if fraction.is_some() || preview.failure().is_some() {
        ui.painter().rect_filled(rect.expand(12.0), 8, palette(ui).backdrop.with_opacity(215));
    }
    if let Some(fraction) = fraction {
        let bar = Rect::from_center_size(rect.center(), vec2(90.0, 5.0));
        widgets::progress_bar(&mut widgets::vertical(ui, "progress", bar), fraction);
    } else if let Some(failure) = preview.failure() {
        let centred = Layout::centered_and_justified(Direction::TopDown);
        error(&mut widgets::region(ui, "failure", rect, centred), sentence(failure));
    }
}

/// Draws a page for a preview. This is slow, so call it from a job.
pub(super) fn page_texture(ctx: &Context, page: &Page) -> Result<TextureHandle, Failure> {
    let size = Vec2::from(page.size().map(|side| side as f32));
    let zoom = (PREVIEW_SIZE * ctx.pixels_per_point() * 2.0 / size).min_elem();
    Ok(ctx.load_texture("preview", image_of(&page.pixels(zoom)?), TextureOptions::LINEAR))
}

/// Shows a picture as large as fits in `rect`.
pub(super) fn show_texture(ui: &Ui, rect: Rect, texture: &TextureHandle) {
    let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).min_elem();
    let place = Rect::from_center_size(rect.center(), size);
    let whole_texture = Rect::from_min_max([0.0, 0.0].into(), [1.0, 1.0].into());
    ui.painter().image(texture.id(), place, whole_texture, Color32::WHITE);
    ui.painter().rect_stroke(place, 0, Stroke::new(1.0, palette(ui).line), StrokeKind::Outside);
    ui.interact(place, ui.scope_id().with("preview"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, label!("dialog-preview")));
}
