//! The transport buttons, the timeline and the speed.

use eframe::egui::{
    Align, Align2, EventFilter, FontId, Key, Layout, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::card;
use crate::app::command::{Command, menus};
use crate::app::theme::{BODY, CONTROL_HEIGHT};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::words::grouped;

const SPEED_WIDTH: f32 = 128.0;
const LEAST_WIDTH_WITH_SPEED: f32 = 520.0;

pub(super) fn show(ui: &mut Ui, app: &AppView, rect: Rect) {
    let ui = &mut widgets::region(ui, "timeline", rect, Layout::default());
    let palette = app.palette;
    let middle = rect.center().y;
    card(ui.painter(), rect, palette);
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
    widgets::explain_on_hover(play, app, Command::PlayPause);
    widgets::icon_button(ui, app, button(3.0, 28.0), icons::RIGHT, Command::StepForward);
    let last = widgets::icon_button(ui, app, button(4.0, 28.0), icons::LAST, Command::LastStep);

    // The Search menu has the speeds too.
    let speed_width = if rect.width() < LEAST_WIDTH_WITH_SPEED { 0.0 } else { SPEED_WIDTH };
    let speed = Rect::from_min_size(
        pos2(rect.right() - 13.0 - speed_width, middle - CONTROL_HEIGHT / 2.0),
        vec2(speed_width, CONTROL_HEIGHT),
    );
    let room = rect.with_min_x(last.rect.right() + 18.0).with_max_x(speed.left() - 12.0);
    let counter = |step: usize| match app.playback.last_step() {
        Some(last) if room.width() < 400.0 => format!("{} / {}", grouped(step), grouped(last)),
        Some(last) => format!("Step {} of {}", grouped(step), grouped(last)),
        None => String::new(),
    };
    // As wide as it can get, so that the timeline stays still under the pointer.
    let width =
        widgets::text_width(ui, &counter(app.playback.last_step().unwrap_or(0)), FontId::proportional(BODY))
            * 1.12;
    let (track, counter_room) =
        room.split_left_right_at_x(room.right() - (width + 2.0).max(room.width().min(600.0) * 0.19));
    slider(ui, app, track.with_max_x(track.right() - 18.0).shrink2(vec2(0.0, 12.0)));
    if app.playback.last_step().is_some() {
        widgets::label_in(
            ui,
            counter_room,
            Align::Min,
            widgets::text(counter(app.step()), BODY, palette.text),
        );
    }
    if speed_width > 0.0 {
        widgets::dropdown(
            ui,
            app,
            speed,
            "Speed",
            &Command::Speed(app.settings.speed).title(app),
            &menus::speeds(app),
        );
    }
}

/// While the pointer is down, sends the clock to the step that it is at along `rect`.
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
    response.widget_info(|| WidgetInfo::slider(app.playback.last_step().is_some(), step as f64, "Timeline"));
    widgets::show_focus(ui, &response, 8);
    let Some(last_step) = app.playback.last_step() else { return };
    seek_by_pointer(app, &response, rect, last_step);
    if response.has_focus() {
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        for (key, command) in [
            (Key::ArrowLeft, Command::StepBack),
            (Key::ArrowRight, Command::StepForward),
            (Key::Space, Command::PlayPause),
        ] {
            (0..ui.input(|input| input.num_presses(key))).for_each(|_| app.send(command));
        }
    }

    let at = |step: usize| {
        pos2(rail.left() + rail.width() * (step as f32 / last_step.max(1) as f32), rail.center().y)
    };
    ui.painter().rect_filled(rail.with_max_x(at(step).x), 3, palette.muted);
    // One flag points up and the other down, so that both show where the searches end together.
    for (pane, way) in app.playback.panes().zip([-1.0, 1.0]) {
        let Some(solution) = pane.solution else { continue };
        let ink = pane.ink(palette);
        let foot = at(solution.summary.steps);
        ui.painter().line_segment(
            [foot - vec2(0.0, 3.0 * way), foot + vec2(0.0, 21.0 * way)],
            Stroke::new(2.0, ink.accent),
        );
        let text = format!("{} ends", pane.short());
        let font = FontId::proportional(10.5);
        let fits_before = widgets::text_width(ui, &text, font.clone()) < foot.x - rail.left();
        let (anchor, aside) =
            if fits_before { (Align2::RIGHT_CENTER, -5.0) } else { (Align2::LEFT_CENTER, 5.0) };
        ui.painter().text(foot + vec2(aside, 15.5 * way), anchor, text, font, ink.text.into());
    }
    ui.painter().circle_filled(at(step), if response.hovered() { 9.0 } else { 8.0 }, palette.text);
}
