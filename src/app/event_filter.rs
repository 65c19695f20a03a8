//! Corrects clicks before egui reads them. It also keeps back a Tab, or a click that would lose a syllable.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Context, Event, Key, PointerButton, Pos2, RawInput};

use super::dialogs::Serial;

const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_POINTS: f32 = 8.0;
/// How long an input method gets to hand over a syllable.
const SYLLABLE_SECONDS: f64 = 0.1;

/// Asks the input method to end the syllable that it is composing. The syllable comes a moment later, as an event.
pub(super) type EndSyllable = Box<dyn Fn()>;

/// The dialog in front, and whether a menu is open.
type Front = (Option<Serial>, bool);

struct Click {
    position: Pos2,
    time: f64,
    front: Front,
}

#[derive(Default)]
pub(super) struct EventFilter {
    /// Events that are kept back for a later frame.
    held_back: Vec<Event>,
    last_click: Option<Click>,
    /// The button that the held primary button counts as: on a Mac, Ctrl makes it secondary. `None` if its press was
    /// dropped.
    held: Option<PointerButton>,
    end_syllable: Option<EndSyllable>,
    /// Until this time, only the input method's events get through.
    syllable_due: f64,
}

impl EventFilter {
    pub(super) fn new(end_syllable: Option<EndSyllable>) -> Self {
        Self { end_syllable, ..Self::default() }
    }

    pub(super) fn apply(
        &mut self,
        ctx: &Context,
        input: &mut RawInput,
        dialog: Option<Serial>,
        has_menu: bool,
    ) {
        let now = input.time.unwrap_or_default();
        let is_mac = ctx.os() == OperatingSystem::Mac;
        input.events.retain_mut(|event| self.correct_click(event, now, (dialog, has_menu), is_mac));
        // The field of a menu only narrows its list, which must not change under the pointer.
        if ctx.text_edit_focused() && !has_menu {
            self.end_syllable_on_click(&input.events, now);
        }
        if now < self.syllable_due {
            self.held_back.extend(input.events.extract_if(.., |event| !matches!(event, Event::Ime(_))));
            return ctx.request_repaint();
        }
        input.events.splice(..0, self.held_back.drain(..));
        // egui gives all of a frame's typing to one field, so in a dialog each Tab gets a frame of its own.
        let is_tab = |event: &Event| matches!(event, Event::Key { key: Key::Tab, pressed: true, .. });
        if let Some(tab) = input.events.iter().position(is_tab).filter(|_| dialog.is_some()) {
            self.held_back = input.events.split_off(tab.max(1));
            ctx.request_repaint();
        }
    }

    /// A click moves the cursor or takes the focus away, so the syllable must be in the field before it.
    fn end_syllable_on_click(&mut self, events: &[Event], now: f64) {
        let has_press =
            events.iter().any(|event| matches!(event, Event::PointerButton { pressed: true, .. }));
        if let Some(end_syllable) = self.end_syllable.as_ref().filter(|_| has_press) {
            end_syllable();
            self.syllable_due = now + SYLLABLE_SECONDS;
        }
    }

    /// Returns whether to keep the event. If the first click of a double click opened or closed a dialog or a menu,
    /// the second click is dropped, because it was not aimed at what is there now.
    fn correct_click(&mut self, event: &mut Event, now: f64, front: Front, is_mac: bool) -> bool {
        let Event::PointerButton { pos, button: button @ PointerButton::Primary, pressed, modifiers } = event
        else {
            return true;
        };
        let last = self.last_click.as_mut();
        let first_half = last.filter(|last| {
            now - last.time < DOUBLE_CLICK_SECONDS && last.position.distance(*pos) < DOUBLE_CLICK_POINTS
        });
        match (*pressed, first_half) {
            (true, Some(first_half)) if first_half.front != front => self.held = None,
            (true, _) => {
                self.last_click = Some(Click { position: *pos, time: now, front });
                self.held = Some(if is_mac && modifiers.ctrl { PointerButton::Secondary } else { *button });
            }
            (false, _) => self.last_click.iter_mut().for_each(|click| click.time = now),
        }
        let Some(held) = self.held else { return false };
        *button = held;
        true
    }
}
