//! Pointer and key events on the grid. Every one is read, so that a fast stroke follows the hand.

use eframe::egui::{Context, Event, Key, Modifiers, Order, PointerButton, Pos2};

use super::gesture::Gesture;
use super::{Canvas, Driver, Editor, Pointed, Tool};
use crate::app::workspace::Workspace;
use crate::maze::shapes::Spot;
use crate::maze::{Cell, End, Maze, Size};

/// The marks of the start and the goals are drawn at least this far from their centres, in points.
const END_REACH: f32 = 7.0;
const ZOOM_PER_POINT: f32 = 0.005;
const LONG_STEP: isize = 10;

impl Editor {
    /// Says whether the event was the grid's.
    pub(in crate::app) fn take_event(
        &mut self,
        ctx: &Context,
        workspace: &mut Workspace,
        event: &Event,
    ) -> bool {
        let size = workspace.maze().size();
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.end_gesture(workspace);
                if let Some(canvas) = self.canvas_at(ctx, pos) {
                    self.press(workspace, canvas, pos, button, modifiers);
                }
            }
            Event::PointerButton { pos, pressed: false, .. } => {
                self.pointer_moved(size, pos);
                self.release_pointer(workspace);
            }
            Event::PointerMoved(position) => {
                self.is_cursor_leading = false;
                self.pointer_moved(size, position);
            }
            Event::WindowFocused(false) => self.end_gesture(workspace),
            Event::Key { key: Key::Escape, pressed: true, .. } => self.cancel_gesture(workspace),
            Event::Key { key, pressed, repeat, modifiers, .. } if self.has_focus() && !modifiers.command => {
                return self.take_key(workspace, key, pressed, repeat, modifiers.shift);
            }
            _ => return false,
        }
        true
    }

    pub(in crate::app) fn after_events(
        &mut self,
        ctx: &Context,
        workspace: &mut Workspace,
        is_reachable: bool,
    ) {
        // The first finger of a pinch arrives as a drag.
        if ctx.multi_touch().is_some() {
            self.cancel_gesture(workspace);
        }
        if !ctx.input(|input| input.pointer.any_down()) {
            self.release_pointer(workspace);
        }
        if let Some((gesture, _)) = &mut self.gesture {
            gesture.update(&mut workspace.document);
        }
        let size = workspace.maze().size();
        let position = ctx.input(|input| input.pointer.hover_pos()).filter(|_| is_reachable);
        let under_pointer = position.and_then(|at| Some((self.canvas_at(ctx, at)?, at)));
        if let Some((canvas, at)) = under_pointer {
            let scroll = ctx.input(|input| input.smooth_scroll_delta());
            let zoom = ctx.input(|input| input.zoom_delta()) * (scroll.y * ZOOM_PER_POINT).exp();
            if zoom != 1.0 {
                self.camera.zoom(canvas.frame, size, at, zoom);
            }
            if scroll.x != 0.0 {
                self.camera.pan(canvas.frame, size, [scroll.x, 0.0].into());
            }
        }
        let place = match self.is_cursor_leading {
            true => self.focused.zip(self.cursor),
            false => {
                under_pointer.and_then(|(canvas, at)| Some((canvas, self.spot_at(size, canvas, at).cell()?)))
            }
        };
        let pointed = place
            .filter(|&(_, cell)| size.contains(cell))
            .map(|(canvas, cell)| Pointed { pane: canvas.pane, cell });
        if std::mem::replace(&mut self.pointed, pointed) != pointed {
            self.pointed_at = Some(ctx.input(|input| input.time));
        }
        if self.is_drawing() || self.panning.is_some() {
            self.stop_inspecting();
        }
    }

    /// The start or goal whose mark is under the pointer. Zoomed out, a mark is larger than its cell.
    pub(super) fn end_at(&self, maze: &Maze, canvas: Canvas, position: Pos2) -> Option<(End, Cell)> {
        let viewport = self.camera.viewport(canvas.frame, maze.size());
        self.find_end(maze, |cell| {
            let rect = canvas.frame.cell_rect(viewport, cell);
            rect.contains(position) || rect.center().distance(position) < END_REACH
        })
    }

    fn find_end(&self, maze: &Maze, is_it: impl Fn(Cell) -> bool) -> Option<(End, Cell)> {
        let goals = maze.goals().iter().map(|&goal| (End::Goal, goal));
        let start = (End::Start, maze.start());
        // Where the two share a cell, the goal tool means the goal.
        let first = (self.tool != Tool::Goal).then_some(start);
        first.into_iter().chain(goals).chain([start]).find(|&(_, cell)| is_it(cell))
    }

    fn canvas_at(&self, ctx: &Context, position: Pos2) -> Option<Canvas> {
        let is_covered = ctx.layer_id_at(position).is_some_and(|layer| layer.order != Order::Background);
        self.canvases.iter().copied().find(|canvas| !is_covered && canvas.frame.rect.contains(position))
    }

    fn spot_at(&self, size: Size, canvas: Canvas, position: Pos2) -> Spot {
        canvas.frame.spot_at(self.camera.viewport(canvas.frame, size), position)
    }

    fn begin(
        &mut self,
        workspace: &Workspace,
        is_secondary: bool,
        spot: Spot,
        grabbed: Option<(End, Cell)>,
        driver: Driver,
    ) {
        if workspace.may_edit() {
            self.gesture =
                Some((Gesture::new(self.tool, self.terrain_cost, is_secondary, spot, grabbed), driver));
        }
    }

    fn press(
        &mut self,
        workspace: &Workspace,
        canvas: Canvas,
        position: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
    ) {
        match button {
            PointerButton::Middle => self.panning = Some((canvas, position)),
            PointerButton::Primary if modifiers.shift => self.panning = Some((canvas, position)),
            PointerButton::Primary | PointerButton::Secondary => {
                let spot = self.spot_at(workspace.maze().size(), canvas, position);
                let grabbed = self.end_at(workspace.maze(), canvas, position);
                self.begin(
                    workspace,
                    button == PointerButton::Secondary,
                    spot,
                    grabbed,
                    Driver::Pointer(canvas),
                );
            }
            _ => {}
        }
    }

    fn pointer_moved(&mut self, size: Size, position: Pos2) {
        if let Some((canvas, last)) = &mut self.panning {
            let by = position - std::mem::replace(last, position);
            self.camera.pan(canvas.frame, size, by);
        }
        if let Some((_, Driver::Pointer(canvas))) = self.gesture {
            self.move_gesture(self.spot_at(size, canvas, position));
        }
    }

    fn move_gesture(&mut self, spot: Spot) {
        if let Some((gesture, _)) = &mut self.gesture {
            gesture.move_to(spot);
        }
    }

    fn release_pointer(&mut self, workspace: &mut Workspace) {
        self.panning = None;
        if matches!(self.gesture, Some((_, Driver::Pointer(_)))) {
            self.end_gesture(workspace);
        }
    }

    fn take_key(
        &mut self,
        workspace: &mut Workspace,
        key: Key,
        is_pressed: bool,
        is_repeat: bool,
        is_shifted: bool,
    ) -> bool {
        let size = workspace.maze().size();
        let cursor = Spot::from(self.cursor.unwrap_or(workspace.maze().start()));
        let (down, right) = match key {
            Key::ArrowUp => (-1, 0),
            Key::ArrowRight => (0, 1),
            Key::ArrowDown => (1, 0),
            Key::ArrowLeft => (0, -1),
            Key::Space => (0, 0),
            _ => return false,
        };
        let stride =
            if is_pressed { if is_shifted && !self.is_drawing() { LONG_STEP } else { 1 } } else { 0 };
        let cell = size.nearest(cursor.row + down * stride, cursor.col + right * stride);
        self.cursor = Some(cell);
        self.is_cursor_leading = true;
        if let Some(canvas) = self.focused {
            self.camera.reveal(canvas.frame, size, cell);
        }
        match (&self.gesture, key) {
            (Some((_, Driver::Pointer(_))), _) => {}
            (_, Key::Space) if is_repeat => {}
            (None, Key::Space) if is_pressed => {
                let grabbed = self.find_end(workspace.maze(), |end| end == cell);
                self.begin(workspace, is_shifted, cell.into(), grabbed, Driver::Keyboard);
            }
            (Some((gesture, _)), Key::Space) if is_pressed || !gesture.awaits_second_press() => {
                self.end_gesture(workspace)
            }
            _ => self.move_gesture(cell.into()),
        }
        true
    }
}
