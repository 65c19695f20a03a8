//! The pointer and the keys on the grid. Every event of a frame is used, so that a fast stroke has no gaps.

use eframe::egui::{Context, Event, Key, Modifiers, Order, PointerButton, Pos2};

use super::gesture::Press;
use super::{Canvas, Device, Editor, Panning, Pointed, SpacePress, Tool};
use crate::app::workspace::Workspace;
use crate::maze::{Cell, End, Maze, Size, Spot};

/// The marks of the start and the goals are drawn at least this far from their centres, in points.
const END_MARK_RADIUS: f32 = 7.0;
const ZOOM_PER_POINT: f32 = 0.005;
/// A pointer that moves less than this, in points, has clicked.
const CLICK_DISTANCE: f32 = 4.0;

impl Editor {
    /// Returns whether the grid has used the event.
    pub(in crate::app) fn take_event(
        &mut self,
        ctx: &Context,
        workspace: &mut Workspace,
        event: &Event,
    ) -> bool {
        if matches!(event, Event::Key { key: Key::Space, pressed: true, repeat: false, .. }) {
            self.space = SpacePress::Other;
        }
        match *event {
            Event::PointerButton { pos, pressed: true, .. }
                if ctx.input(|input| input.key_down(Key::Space)) =>
            {
                if let Some(canvas) = self.canvas_at(ctx, pos) {
                    // In the grid, this Space has begun to use the tool. That was not meant.
                    self.cancel_gesture(workspace);
                    self.space = SpacePress::HasPanned;
                    self.panning = Some(Panning { canvas, last: pos, may_be_click: false });
                }
            }
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.end_gesture(workspace);
                if let Some(canvas) = self.canvas_at(ctx, pos) {
                    self.press(workspace, canvas, pos, button, modifiers);
                }
            }
            Event::PointerButton { pos, pressed: false, modifiers, .. } => {
                self.pointer_moved(workspace, pos);
                self.constrain(modifiers);
                self.release_pointer(workspace);
            }
            Event::PointerMoved(position) => {
                self.is_using_keyboard = false;
                self.pointer_moved(workspace, position);
            }
            Event::WindowFocused(false) => self.end_gesture(workspace),
            Event::Key { key: Key::Escape, pressed: true, .. } => {
                let was_drawing = self.is_drawing();
                self.cancel_gesture(workspace);
                return was_drawing && self.selection.is_none();
            }
            Event::Key { key, pressed, repeat, modifiers, .. } if !modifiers.command => {
                let is_focus_elsewhere = ctx.memory(|memory| memory.focused()).is_some() && !self.has_focus();
                return !is_focus_elsewhere
                    && self.take_key(workspace, key, pressed, repeat, modifiers.shift);
            }
            _ => return false,
        }
        true
    }

    /// Updates the preview, the zoom and the pointed cell. `is_reachable` is false behind a dialog or a menu.
    pub(in crate::app) fn after_events(
        &mut self,
        ctx: &Context,
        workspace: &mut Workspace,
        is_reachable: bool,
    ) {
        // The first finger of a pinch looks like a drag, so what it drew is taken back.
        if ctx.multi_touch().is_some() {
            self.cancel_gesture(workspace);
        }
        if !ctx.input(|input| input.pointer.any_down()) {
            self.release_pointer(workspace);
        }
        self.constrain(ctx.input(|input| input.modifiers));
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
                self.camera.zoom(canvas.area, size, at, zoom);
            }
            if scroll.x != 0.0 {
                self.camera.pan(canvas.area, size, [scroll.x, 0.0].into());
            }
        }
        let hovered = under_pointer
            .and_then(|(canvas, at)| Some((canvas, self.spot_at(size, canvas, at).cell_in(size)?)));
        let place = if self.is_using_keyboard { self.focused.zip(self.cursor) } else { hovered };
        self.pointed = place.map(|(canvas, cell)| Pointed { pane: canvas.pane, cell });
    }

    /// The start or goal whose mark is under the pointer. Zoomed out, a mark is larger than its cell.
    pub(super) fn end_at(&self, maze: &Maze, canvas: Canvas, position: Pos2) -> Option<(End, Cell)> {
        let viewport = self.camera.viewport(canvas.area, maze.size());
        self.find_end(maze, |cell| {
            let rect = canvas.area.cell_rect(viewport, cell);
            rect.contains(position) || rect.center().distance(position) < END_MARK_RADIUS
        })
    }

    pub(super) fn find_end(&self, maze: &Maze, is_it: impl Fn(Cell) -> bool) -> Option<(End, Cell)> {
        // Where a start and a goal share a cell, the goal tool means the goal.
        let ends = maze.ends_in_force().filter(|&(_, cell)| is_it(cell));
        ends.min_by_key(|&(end, _)| (end == End::Goal) != (self.tool == Tool::Goal))
    }

    fn canvas_at(&self, ctx: &Context, position: Pos2) -> Option<Canvas> {
        let is_covered = ctx.layer_id_at(position).is_some_and(|layer| layer.order != Order::Background);
        self.canvases.iter().copied().find(|canvas| !is_covered && canvas.area.rect.contains(position))
    }

    pub(super) fn spot_at(&self, size: Size, canvas: Canvas, position: Pos2) -> Spot {
        canvas.area.spot_at(self.camera.viewport(canvas.area, size), position)
    }

    fn press(
        &mut self,
        workspace: &mut Workspace,
        canvas: Canvas,
        position: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
    ) {
        let panning = Panning { canvas, last: position, may_be_click: button == PointerButton::Primary };
        match button {
            PointerButton::Middle => self.panning = Some(panning),
            PointerButton::Secondary if self.is_locked => {}
            PointerButton::Primary if self.is_locked || self.tool == Tool::Point => {
                self.panning = Some(panning)
            }
            PointerButton::Primary | PointerButton::Secondary => {
                let is_line = modifiers.shift && self.tool.draws_lines();
                let press = Press {
                    is_line,
                    last_drawn: self.last_drawn.filter(|_| is_line && button == PointerButton::Primary),
                    is_secondary: button == PointerButton::Secondary,
                    has_ctrl: modifiers.command && button == PointerButton::Primary,
                    end: self.end_at(workspace.maze(), canvas, position).filter(|_| !is_line),
                    ..Press::at(self.spot_at(workspace.maze().size(), canvas, position))
                };
                self.begin_gesture(workspace, press, Device::Pointer(canvas));
            }
            _ => {}
        }
    }

    fn pointer_moved(&mut self, workspace: &Workspace, position: Pos2) {
        let size = workspace.maze().size();
        if let Some(panning) = &mut self.panning {
            panning.may_be_click &= panning.last.distance(position) < CLICK_DISTANCE;
            if !panning.may_be_click {
                let by = position - std::mem::replace(&mut panning.last, position);
                self.camera.pan(panning.canvas.area, size, by);
            }
        }
        if let Some((_, Device::Pointer(canvas))) = self.gesture {
            self.move_gesture(workspace, self.spot_at(size, canvas, position));
        }
    }

    fn constrain(&mut self, modifiers: Modifiers) {
        if let Some((gesture, Device::Pointer(_))) = &mut self.gesture {
            gesture.constrain(modifiers.shift);
        }
    }

    fn release_pointer(&mut self, workspace: &mut Workspace) {
        if let Some(Panning { canvas, last, may_be_click: true }) = self.panning.take() {
            let size = workspace.maze().size();
            self.clicked = self.spot_at(size, canvas, last).cell_in(size);
        }
        if matches!(self.gesture, Some((_, Device::Pointer(_)))) {
            self.end_gesture(workspace);
        }
    }
}
