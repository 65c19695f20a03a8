//! What dialogs are made of.

use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Button, Color32, Context, Event, Id, Key, Layout, Popup, Rect, Response, Role, ScrollArea, Sense,
    Stroke, StrokeKind, TextEdit, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, vec2,
};

use super::Outcome;
use crate::app::editor::Frame;
use crate::app::grid::{image_of, paint_scene};
use crate::app::job::{Failure, Preview};
use crate::app::theme::{self, BODY, SMALL, palette};
use crate::app::widgets;
use crate::export::Page;
use crate::maze::{Cell, MAX_SIDE, Size};
use crate::problem::Problem;
use crate::render::View;

/// The height of a dialog's title, buttons and margins.
pub(super) const AROUND_CONTENT: f32 = 160.0;
pub(super) const CONTROLS_WIDTH: f32 = 270.0;
pub(super) const PREVIEW: Vec2 = Vec2::new(420.0, 372.0);
/// Of a dialog with controls beside a preview.
pub(super) const WIDE: f32 = CONTROLS_WIDTH + PREVIEW.x + 20.0;

/// The first is what Enter does. Returns the one that was chosen.
pub(super) fn buttons<T: Clone>(
    ui: &mut Ui,
    choices: &[(&str, T)],
    is_enabled: impl Fn(&T) -> bool,
) -> Option<T> {
    ui.add_space(8.0);
    let palette = palette(ui);
    let row = widgets::row(ui, 32.0);
    let width = |label: &str| (widgets::text_width(ui, label, theme::bold(BODY)) + 28.0).max(84.0).round();
    let widths: Vec<f32> = choices.iter().map(|(label, _)| width(label)).collect();
    let row = row.with_min_x(row.right() + 8.0 - widths.iter().map(|width| width + 8.0).sum::<f32>());
    let ui = &mut widgets::region(ui, "buttons", row, Layout::left_to_right(Align::Center));
    let mut chosen = None;
    for (index, (&(label, _), width)) in choices.iter().zip(widths).enumerate() {
        let button = match index {
            0 => Button::new(widgets::strong(label, BODY, palette.card)).fill(palette.text),
            _ => Button::new(label),
        };
        let response =
            ui.add_enabled(is_enabled(&choices[index].1), button.min_size(vec2(width, row.height())));
        widgets::show_focus(ui, &response, theme::RADIUS);
        chosen = chosen.or(response.clicked().then_some(index));
    }
    // A text field gives up the focus on Enter, so this also submits what was typed.
    let is_entered = ui.input(|input| input.events.iter().any(is_fresh_enter))
        && ui.memory(|memory| memory.focused().is_none());
    chosen.or((is_entered && is_enabled(&choices[0].1)).then_some(0)).map(|index| choices[index].1.clone())
}

/// A key that is held down must not answer one question after another.
fn is_fresh_enter(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
}

/// A button for `outcome`, disabled while there is none, and Cancel.
pub(super) fn confirm(ui: &mut Ui, verb: &str, outcome: Option<Outcome>) -> Option<Outcome> {
    if is_confirmed(ui, verb, outcome.is_some())? { outcome } else { Some(Outcome::Dismissed) }
}

/// `Some(false)` for Cancel.
pub(super) fn is_confirmed(ui: &mut Ui, verb: &str, is_enabled: bool) -> Option<bool> {
    buttons(ui, &[(verb, true), ("Cancel", false)], |&is_verb| is_enabled || !is_verb)
}

/// A button that takes up what a message suggests.
pub(super) fn offer(ui: &mut Ui, text: &str) -> bool {
    let response = ui.button(text);
    widgets::show_focus(ui, &response, theme::RADIUS);
    response.clicked()
}

pub(super) fn caption(ui: &mut Ui, text: &str) {
    ui.label(widgets::strong(text, SMALL, palette(ui).muted));
}

pub(super) fn remark(ui: &mut Ui, text: &str) {
    ui.label(widgets::text(text, SMALL, palette(ui).muted));
}

/// A name, with its controls on the right.
pub(super) fn field<T>(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let row = widgets::row(ui, theme::CONTROL_HEIGHT);
    let (label, rest) = row.split_left_right_at_x(row.left() + 70.0);
    ui.painter().text(
        label.left_center(),
        eframe::egui::Align2::LEFT_CENTER,
        name,
        eframe::egui::FontId::proportional(BODY),
        palette(ui).muted.into(),
    );
    controls(&mut widgets::region(ui, name, rest, Layout::left_to_right(Align::Center)))
}

/// One of the problems that are built in, or none.
pub(super) fn problem_field(ui: &mut Ui, name: &str, none: &str, chosen: &mut Option<Arc<Problem>>) {
    let title =
        |problem: &Option<Arc<Problem>>| problem.as_ref().map_or(none, |problem| &problem.title).to_owned();
    let button = field(ui, name, |ui| widgets::dropdown_button(ui, ui.max_rect(), name, &title(chosen)));
    Popup::menu(&button).style(theme::menu_style).gap(4.0).show(|ui| {
        ui.set_min_width(button.rect.width() - 12.0);
        ScrollArea::vertical().max_height(ui.content_rect().height() * 0.6).show(ui, |ui| {
            for problem in [None].into_iter().chain(Problem::built_in().iter().cloned().map(Some)) {
                if widgets::list_item(ui, &title(&problem), None, "", Some(problem == *chosen)).clicked() {
                    *chosen = problem;
                }
            }
        });
    });
}

/// One of several, by a click or by Up and Down. Each comes with its title and a short remark.
pub(super) fn list<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, items: &[(T, &str, String)]) {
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

pub(super) fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32, takes_focus: bool) {
    let id = ui.scope_id().with(name);
    if takes_focus {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = TextEdit::singleline(text).id(id).desired_width(width).margin(vec2(8.0, 6.0));
    let response = ui.add(field).accessible_name(name);
    select_on_focus(ui, &response, text, false);
}

/// Selects what a field holds when the keyboard enters it, ready to be typed over.
pub(super) fn select_on_focus(ui: &Ui, field: &Response, text: &str, takes_focus: bool) {
    if takes_focus {
        field.request_focus();
    }
    if takes_focus || field.gained_focus() {
        let mut state = TextEdit::load_state(ui, field.id).unwrap_or_default();
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui, field.id);
    }
}

/// Rows and columns as they are being typed.
pub(super) struct SizeFields([String; 2]);

impl SizeFields {
    pub(super) fn new(size: Size) -> Self {
        Self([size.rows(), size.cols()].map(|side| side.to_string()))
    }

    /// `None` while either is not allowed.
    pub(super) fn show(&mut self, ui: &mut Ui, least: usize, takes_focus: bool) -> Option<Size> {
        let [rows, cols] = [0, 1].map(|index| {
            let name = ["Rows", "Columns"][index];
            let text = &mut self.0[index];
            field(ui, name, |ui| {
                text_field(ui, name, text, 64.0, takes_focus && index == 0);
                let side = text.trim().parse().ok().filter(|side| (least..=MAX_SIDE).contains(side));
                match side {
                    Some(_) => remark(ui, &format!("{least} to {MAX_SIDE}")),
                    None => problem(ui, &format!("Must be {least} to {MAX_SIDE}")),
                }
                side
            })
        });
        Size::new(rows?, cols?).ok()
    }
}

/// True once, in the first frame that a dialog is really shown.
pub(super) fn is_first_showing(ui: &Ui, has_shown: &mut bool) -> bool {
    !ui.is_sizing_pass() && !std::mem::replace(has_shown, true)
}

/// Lays out `controls` on the left, and returns the room for a preview on the right.
pub(super) fn beside_preview(ui: &mut Ui, controls: impl FnOnce(&mut Ui)) -> Rect {
    let row = widgets::row(ui, PREVIEW.y.min(ui.content_rect().height() - AROUND_CONTENT));
    let column = &mut widgets::region(
        ui,
        "controls",
        row.with_max_x(row.left() + CONTROLS_WIDTH + 12.0),
        Layout::top_down(Align::Min),
    );
    ScrollArea::vertical().auto_shrink(false).show(column, |ui| {
        // The rest is for the scroll bar.
        ui.set_max_width(CONTROLS_WIDTH);
        controls(ui);
    });
    let preview = row.with_min_x(row.right() - PREVIEW.x);
    ui.painter().rect_filled(preview, 8, palette(ui).backdrop);
    preview.shrink(12.0)
}

/// Returns the cell that was clicked.
pub(super) fn maze_preview(ui: &mut Ui, rect: Rect, view: &View<'_>) -> Option<Cell> {
    let frame = Frame::new(rect, ui.pixels_per_point());
    let size = view.overview.grid().size();
    let viewport = frame.fitted(size);
    let whole = frame.maze_rect(viewport, size);
    ui.painter().rect_stroke(whole, 0, Stroke::new(1.0, view.palette.wall), StrokeKind::Outside);
    paint_scene(ui.painter(), frame, view.scene(viewport), Id::unique("preview"));
    let response = ui.interact(whole, ui.scope_id().with("preview"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
    let spot = frame.spot_at(viewport, response.interact_pointer_pos().filter(|_| response.clicked())?);
    Some(spot.nearest_in(size))
}

/// Over a preview that is being worked out, or has failed.
pub(super) fn progress_over<Input: PartialEq, T: Send + 'static>(
    ui: &mut Ui,
    rect: Rect,
    preview: &Preview<Input, T>,
) {
    let fraction = preview.progress().and_then(|pace| widgets::shown_progress(ui, pace));
    if fraction.is_some() || preview.failure().is_some() {
        ui.painter().rect_filled(rect.expand(12.0), 8, palette(ui).backdrop.with_opacity(215));
    }
    if let Some(fraction) = fraction {
        let bar = Rect::from_center_size(rect.center(), vec2(90.0, 5.0));
        widgets::progress_bar(&mut widgets::region(ui, "progress", bar, Layout::default()), fraction);
    } else if let Some(failure) = preview.failure() {
        let centred = Layout::centered_and_justified(eframe::egui::Direction::TopDown);
        problem(&mut widgets::region(ui, "failure", rect, centred), &crate::words::sentence(failure));
    }
}

pub(super) fn problem(ui: &mut Ui, text: &str) {
    ui.label(widgets::text(text, SMALL, palette(ui).error));
}

/// Made by a job, for a preview.
pub(super) fn page_texture(ctx: &Context, page: &Page) -> Result<TextureHandle, Failure> {
    let size = Vec2::from(page.size().map(|side| side as f32));
    let zoom = (PREVIEW * ctx.pixels_per_point() * 2.0 / size).min_elem();
    Ok(ctx.load_texture("preview", image_of(&page.pixels(zoom)?), TextureOptions::LINEAR))
}

/// As large as fits.
pub(super) fn show_texture(ui: &Ui, rect: Rect, texture: &TextureHandle) {
    let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).min_elem();
    let place = Rect::from_center_size(rect.center(), size);
    ui.painter().image(
        texture.id(),
        place,
        Rect::from_min_max([0.0, 0.0].into(), [1.0, 1.0].into()),
        Color32::WHITE,
    );
    ui.painter().rect_stroke(place, 0, Stroke::new(1.0, palette(ui).line), StrokeKind::Outside);
    ui.interact(place, ui.scope_id().with("preview"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, "Preview"));
}
