//! The bar under the mazes: the buttons that play and step, the timeline and the speed.

use eframe::egui::{
    Align2, EventFilter, FontId, Key, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::paint_card;
use crate::app::command::{Command, menus};
use crate::app::editor::SpacePress;
use crate::app::theme::{BODY, CONTROL_HEIGHT};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::words::{label, message};

const SPEED_WIDTH: f32 = 128.0;
const LEAST_WIDTH_WITH_SPEED: f32 = 520.0;

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let ui = &mut widgets::vertical(ui, "timeline", rect);
    let palette = app.palette;
    let middle = rect.center().y;
    paint_card(ui.painter(), rect, palette);
    let pitch = (rect.width() / 18.0).clamp(31.0, 38.0).round();
    let button = |index: f32, side| {
        Rect::from_center_size(pos2(rect.left() + 0.7 * pitch + index * pitch, middle), Vec2::splat(side))
    };
    widgets::icon_button(ui, app, button(0.0, 28.0), icons::FIRST, Command::FirstStep);
    widgets::icon_button(ui, app, button(1.0, 28.0), icons::LEFT, Command::StepBack);
    let play = widgets::command_area(ui, app, button(2.0, 34.0), Command::PlayPause);
    ui.painter().circle_filled(play.rect.center(), 17.0, widgets::primary_fill(ui, &play));
    let icon = if app.playback.is_playing() { icons::PAUSE } else { icons::PLAY };
    icons::paint(ui.painter(), icon, play.rect.center(), 19.0, palette.card);
    widgets::show_focus(ui, &play, 17);
    widgets::with_tooltip(play, app, Command::PlayPause);
    widgets::icon_button(ui, app, button(3.0, 28.0), icons::RIGHT, Command::StepForward);
    let last = widgets::icon_button(ui, app, button(4.0, 28.0), icons::LAST, Command::LastStep);

    // A narrow bar leaves out the speed. It can still be chosen in the Search menu.
    let speed_width = if rect.width() < LEAST_WIDTH_WITH_SPEED { 0.0 } else { SPEED_WIDTH };
    let speed = Rect::from_min_size(
        pos2(rect.right() - 13.0 - speed_width, middle - CONTROL_HEIGHT / 2.0),
        vec2(speed_width, CONTROL_HEIGHT),
    );
    let middle_part = rect.with_min_x(last.rect.right() + 18.0).with_max_x(speed.left() - 12.0);
    let counter = |step: usize| match app.playback.last_step() {
        Some(_) if app.playback.keeps_end_secret() => message!("predict-step", step).to_string(),
        Some(last) if middle_part.width() < 400.0 => message!("timeline-step-short", step, last).to_string(),
        Some(last) => message!("timeline-step", step, last).to_string(),
        None => String::new(),
    };
    // The counter has room for its longest text, so that the timeline does not move under the pointer.
    let longest = counter(app.playback.last_step().unwrap_or(0));
    let needed = widgets::text_width(ui, longest, FontId::proportional(BODY)) * 1.12 + 2.0;
    let counter_width = needed.max(middle_part.width().min(600.0) * 0.19);
    let (track, counter_rect) = middle_part.split_left_right_at_x(middle_part.right() - counter_width);
    slider(ui, app, track.with_max_x(track.right() - 18.0).shrink2(vec2(0.0, 12.0)));
    if app.playback.last_step().is_some() {
        widgets::label_left(ui, counter_rect, widgets::text(counter(app.step()), BODY, palette.text));
    }
    if speed_width > 0.0 {
        let chosen = Command::Speed(app.settings.speed).title(app);
        widgets::dropdown(ui, app, speed, label!("menu-speed"), chosen, &menus::speeds(app));
    }
}

/// While the pointer is pressed, goes to the step under it. The steps run from the left of `rect` to its right.
pub(super) fn seek_by_pointer(app: &AppView, response: &Response, rect: Rect, last_step: usize) {
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = f64::from(((pointer.x - rect.left()) / rect.width()).clamp(0.0, 1.0));
        let step = (share * last_step as f64).round() as usize;
        if step != app.step() || app.playback.is_playing() {
            app.send(Command::Seek(step));
        }
    }
}

fn slider(ui: &mut Ui, app: &AppView, rect: Rect) {
    let palette = app.palette;
    let step = app.step();
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
    ui.painter().rect_filled(rail, 3, palette.line);
    let response =
        ui.interact(rect.expand2(vec2(8.0, 0.0)), ui.scope_id().with("slider"), Sense::click_and_drag());
    let is_enabled = app.playback.last_step().is_some();
    response.widget_info(|| WidgetInfo::slider(is_enabled, step as f64, label!("timeline-name")));
    widgets::show_focus(ui, &response, 8);
    let Some(last_step) = app.playback.last_step() else { return };
    seek_by_pointer(app, &response, rect, last_step);
    if response.has_focus() {
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        for (key, command) in [(Key::ArrowLeft, Command::StepBack), (Key::ArrowRight, Command::StepForward)] {
            (0..ui.input(|input| input.num_presses(key))).for_each(|_| app.send(command));
        }
        if ui.input(|input| input.key_released(Key::Space)) && app.editor.space != SpacePress::HasPanned {
            app.send(Command::PlayPause);
        }
    }

    let at = |step: usize| rail.lerp_inside([step as f32 / last_step.max(1) as f32, 0.5]);
    ui.painter().rect_filled(rail.with_max_x(at(step).x), 3, palette.muted);
    // A flag marks where each search ends, or where a program goes wrong. One points up and one down, so that they
    // never cover each other.
    for (pane, direction) in app.playback.panes().zip([-Vec2::Y, Vec2::Y]) {
        let solution = if app.playback.keeps_end_secret() { pane.finished } else { pane.solution };
        let Some(solution) = solution.filter(|_| app.playback.shows_details() && !pane.is_blank()) else {
            continue;
        };
        let colours = pane.colours(palette);
        let (step, text, pole, words) = match pane.stand_in.and_then(|stand_in| stand_in.wrong_step) {
            Some(step) => (step, message!("stand-in-goes-wrong"), palette.error, palette.error),
            None => {
                let title = pane.stand_in.and_then(|stand_in| stand_in.title.clone());
                let text =
                    message!("timeline-search-ends", search = title.unwrap_or_else(|| pane.short_name()));
                (solution.summary.steps, text, colours.accent, colours.text)
            }
        };
        let end = at(step);
        ui.painter().line_segment([end - 3.0 * direction, end + 21.0 * direction], Stroke::new(2.0, pole));
        let font = FontId::proportional(10.5);
        let fits_on_left = widgets::fits(ui, &text, font.size, end.x - rail.left());
        let (anchor, gap) =
            if fits_on_left { (Align2::RIGHT_CENTER, -5.0) } else { (Align2::LEFT_CENTER, 5.0) };
        ui.painter().text(end + gap * Vec2::X + 15.5 * direction, anchor, text, font, words.into());
    }
    ui.painter().circle_filled(at(step), if response.hovered() { 9.0 } else { 8.0 }, palette.text);
}
