//! Pointer and key events on the grid. Every one is read, so that a fast stroke follows the hand.

use eframe::egui::{Event, Key, Modifiers, Order, PointerButton, Pos2};

use super::gesture::{Gesture, Outcome};
use super::{Canvas, Driver, Pointed};
use crate::app::App;
use crate::maze::shapes::Spot;
use crate::maze::{Cell, End};

/// The marks of the start and the goals are drawn at least this far from their centres, in points.
const END_REACH: f32 = 7.0;
const ZOOM_PER_POINT: f32 = 0.005;
const LONG_STEP: isize = 10;

impl App {
    /// Says whether the event was the grid's.
    pub(in crate::app) fn grid_event(&mut self, event: &Event) -> bool {
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.press(pos, button, modifiers)
            }
            Event::PointerButton { pos, pressed: false, .. } => {
                self.pointer_moved(pos);
                self.release_pointer();
            }
            Event::PointerMoved(position) => {
                self.editor.is_cursor_leading = false;
                self.pointer_moved(position);
            }
            Event::WindowFocused(false) => self.end_gesture(),
            Event::Key { key: Key::Escape, pressed: true, .. } => {
                if self.editor.gesture.take().is_some() {
                    self.document.cancel_preview();
                }
            }
            Event::Key { key, pressed, repeat, modifiers, .. }
                if self.editor.has_focus() && !modifiers.command =>
            {
                return self.grid_key(key, pressed, repeat, modifiers.shift);
            }
            _ => return false,
        }
        true
    }

    pub(in crate::app) fn grid_after_events(&mut self, is_reachable: bool) {
        let (size, now) = (self.document.maze().size(), self.ctx.input(|input| input.time));
        let (position, is_down) =
            self.ctx.input(|input| (input.pointer.hover_pos(), input.pointer.any_down()));
        if !is_down {
            self.release_pointer();
        }
        if let Some((gesture, _)) = &mut self.editor.gesture {
            gesture.update(&mut self.document);
        }
        let under_pointer = position.filter(|_| is_reachable).and_then(|at| Some((self.canvas_at(at)?, at)));
        if let Some((canvas, at)) = under_pointer {
            let (pinch, scroll) = self.ctx.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
            if pinch != 1.0 || scroll.y != 0.0 {
                self.editor.camera.zoom(canvas.frame, size, at, pinch * (scroll.y * ZOOM_PER_POINT).exp());
            }
            if scroll.x != 0.0 {
                self.editor.camera.pan(canvas.frame, size, [scroll.x, 0.0].into());
            }
        }
        let by_pointer = under_pointer.and_then(|(canvas, at)| {
            Some(Pointed { pane: canvas.pane, cell: self.spot_at(canvas, at).cell()? })
        });
        let by_cursor = self
            .editor
            .focused
            .zip(self.editor.cursor)
            .map(|(canvas, cell)| Pointed { pane: canvas.pane, cell });
        let pointed = if self.editor.is_cursor_leading { by_cursor } else { by_pointer };
        let pointed = pointed.filter(|pointed| size.contains(pointed.cell));
        if std::mem::replace(&mut self.editor.pointed, pointed) != pointed {
            self.editor.pointed_at = Some(now);
        }
        if self.editor.is_drawing() || self.editor.panning.is_some() {
            self.editor.stop_inspecting();
        }
    }

    /// Keeps what the gesture has drawn so far, as one undo step.
    pub(in crate::app) fn end_gesture(&mut self) {
        let Some((gesture, driver)) = self.editor.gesture.take() else { return };
        self.editor.stop_inspecting();
        match gesture.finish(&mut self.document) {
            Outcome::Menu(cell) if matches!(driver, Driver::Pointer(_)) => {
                self.editor.menu = Some((cell, true))
            }
            Outcome::Draw(sketch) => self.edit(move |maze| sketch.draw(maze)),
            _ => {}
        }
    }

    /// The start or goal whose mark is under the pointer. Zoomed out, a mark is larger than its cell.
    pub(super) fn end_at(&self, canvas: Canvas, position: Pos2) -> Option<(End, Cell)> {
        let viewport = self.editor.camera.viewport(canvas.frame, self.document.maze().size());
        self.find_end(|cell| {
            let rect = canvas.frame.cell_rect(viewport, cell);
            rect.contains(position) || rect.center().distance(position) < END_REACH
        })
    }

    fn find_end(&self, is_it: impl Fn(Cell) -> bool) -> Option<(End, Cell)> {
        let maze = self.document.maze();
        let goals = maze.goals().iter().map(|&goal| (End::Goal, goal));
        let start = (End::Start, maze.start());
        // Where the two share a cell, the goal tool means the goal.
        let first = (self.editor.tool != super::Tool::Goal).then_some(start);
        first.into_iter().chain(goals).chain([start]).find(|&(_, cell)| is_it(cell))
    }

    fn canvas_at(&self, position: Pos2) -> Option<Canvas> {
        let is_covered = self.ctx.layer_id_at(position).is_some_and(|layer| layer.order != Order::Background);
        self.editor
            .canvases
            .iter()
            .copied()
            .find(|canvas| !is_covered && canvas.frame.rect.contains(position))
    }

    fn spot_at(&self, canvas: Canvas, position: Pos2) -> Spot {
        canvas.frame.spot_at(self.editor.camera.viewport(canvas.frame, self.document.maze().size()), position)
    }

    fn begin(&mut self, is_secondary: bool, spot: Spot, grabbed: Option<(End, Cell)>, driver: Driver) {
        if self.may_edit() {
            self.note = None;
            let gesture =
                Gesture::new(self.editor.tool, self.editor.terrain_cost, is_secondary, spot, grabbed);
            self.editor.gesture = Some((gesture, driver));
        }
    }

    fn press(&mut self, position: Pos2, button: PointerButton, modifiers: Modifiers) {
        self.end_gesture();
        let Some(canvas) = self.canvas_at(position) else { return };
        match button {
            PointerButton::Middle => self.editor.panning = Some((canvas, position)),
            PointerButton::Primary if modifiers.shift => self.editor.panning = Some((canvas, position)),
            PointerButton::Primary | PointerButton::Secondary => {
                let (spot, grabbed) = (self.spot_at(canvas, position), self.end_at(canvas, position));
                self.begin(button == PointerButton::Secondary, spot, grabbed, Driver::Pointer(canvas));
            }
            _ => {}
        }
    }

    fn pointer_moved(&mut self, position: Pos2) {
        if let Some((canvas, last)) = &mut self.editor.panning {
            let by = position - std::mem::replace(last, position);
            self.editor.camera.pan(canvas.frame, self.document.maze().size(), by);
        }
        if let Some((_, Driver::Pointer(canvas))) = self.editor.gesture {
            self.move_gesture(self.spot_at(canvas, position));
        }
    }

    fn move_gesture(&mut self, spot: Spot) {
        if let Some((gesture, _)) = &mut self.editor.gesture {
            gesture.move_to(spot);
        }
    }

    fn release_pointer(&mut self) {
        self.editor.panning = None;
        if matches!(self.editor.gesture, Some((_, Driver::Pointer(_)))) {
            self.end_gesture();
        }
    }

    fn grid_key(&mut self, key: Key, is_pressed: bool, is_repeat: bool, is_shifted: bool) -> bool {
        let size = self.document.maze().size();
        let cursor = Spot::from(self.editor.cursor.unwrap_or(self.document.maze().start()));
        let (down, right) = match key {
            Key::ArrowUp => (-1, 0),
            Key::ArrowRight => (0, 1),
            Key::ArrowDown => (1, 0),
            Key::ArrowLeft => (0, -1),
            Key::Space => (0, 0),
            _ => return false,
        };
        let stride =
            if is_pressed { if is_shifted && !self.editor.is_drawing() { LONG_STEP } else { 1 } } else { 0 };
        let cell = size.nearest(cursor.row + down * stride, cursor.col + right * stride);
        (self.editor.cursor, self.editor.is_cursor_leading) = (Some(cell), true);
        if let Some(canvas) = self.editor.focused {
            self.editor.camera.reveal(canvas.frame, size, cell);
        }
        match (&self.editor.gesture, key) {
            (Some((_, Driver::Pointer(_))), _) => {}
            (_, Key::Space) if is_repeat => {}
            (None, Key::Space) if is_pressed => {
                self.begin(is_shifted, cell.into(), self.find_end(|end| end == cell), Driver::Keyboard);
            }
            (Some((gesture, _)), Key::Space) if is_pressed || !gesture.awaits_second_press() => {
                self.end_gesture()
            }
            _ => self.move_gesture(cell.into()),
        }
        true
    }
}
