//! The editable grid: one camera, one tool and one gesture, shown in up to two panes.

mod camera;
mod canvas;
mod events;
mod gesture;
mod painting;
mod tool;

use eframe::egui::{Context, Pos2, Rect, TextureHandle};

use camera::Camera;
pub(super) use camera::Frame;
pub(super) use canvas::show;
use gesture::Gesture;
pub(super) use painting::paint_scene;
pub(super) use tool::Tool;

use crate::maze::{Cell, Size};

/// How long a cell must be pointed at before its story is told.
const INSPECT_SECONDS: f64 = 0.35;

/// Where a pane's maze was last drawn.
#[derive(Clone, Copy)]
pub(super) struct Canvas {
    pub(super) pane: usize,
    pub(super) frame: Frame,
}

/// What is making the current gesture.
#[derive(Clone, Copy)]
enum Driver {
    Pointer(Canvas),
    Keyboard,
}

#[derive(Clone, Copy, PartialEq)]
struct Pointed {
    pane: usize,
    cell: Cell,
}

pub(super) struct Editor {
    pub(super) tool: Tool,
    pub(super) terrain_cost: u8,
    pub(super) camera: Camera,
    pub(super) canvases: Vec<Canvas>,
    textures: [Option<TextureHandle>; 2],
    gesture: Option<(Gesture, Driver)>,
    /// Where the pointer last was, while it drags the view.
    panning: Option<(Canvas, Pos2)>,
    pointed: Option<Pointed>,
    /// Since when. `None` once the person has turned to something else.
    pointed_at: Option<f64>,
    /// The keyboard's place in the grid.
    cursor: Option<Cell>,
    /// Whether the cursor has moved since the pointer did.
    is_cursor_leading: bool,
    focused: Option<Canvas>,
    /// The cell whose context menu is open, and whether it has only just been asked for.
    menu: Option<(Cell, bool)>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            terrain_cost: 5,
            camera: Camera::default(),
            canvases: Vec::new(),
            textures: [None, None],
            gesture: None,
            panning: None,
            pointed: None,
            pointed_at: None,
            cursor: None,
            is_cursor_leading: false,
            focused: None,
            menu: None,
        }
    }
}

impl Editor {
    pub(super) fn is_drawing(&self) -> bool {
        self.gesture.is_some()
    }

    pub(super) fn has_focus(&self) -> bool {
        self.focused.is_some()
    }

    /// The cell under the pointer, or under the keyboard's cursor.
    pub(super) fn pointed(&self) -> Option<Cell> {
        self.pointed.map(|pointed| pointed.cell)
    }

    pub(super) fn pointed_in_pane(&self) -> Option<(usize, Cell)> {
        self.pointed.map(|pointed| (pointed.pane, pointed.cell))
    }

    pub(super) fn inspected(&self, ctx: &Context) -> Option<Cell> {
        let (cell, since) = self.pointed().zip(self.pointed_at).filter(|_| self.gesture.is_none())?;
        let wait = since + INSPECT_SECONDS - ctx.input(|input| input.time);
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
        }
        (wait <= 0.0).then_some(cell)
    }

    pub(super) fn stop_inspecting(&mut self) {
        self.pointed_at = None;
    }

    /// About the cursor if the keyboard has the grid, and otherwise about the middle.
    pub(super) fn zoom_by(&mut self, factor: f32, size: Size) {
        let Some(&Canvas { frame, .. }) = self.canvases.first() else { return };
        let cursor = self.cursor.filter(|_| self.has_focus());
        let anchor = cursor.map_or(frame.rect.center(), |cell| self.cell_rect(frame, size, cell).center());
        self.camera.zoom(frame, size, anchor, factor);
    }

    pub(super) fn cell_rect(&self, frame: Frame, size: Size, cell: Cell) -> Rect {
        frame.cell_rect(self.camera.viewport(frame, size), cell)
    }

    pub(super) fn forget_maze(&mut self) {
        self.camera.fit();
        (self.gesture, self.pointed, self.cursor, self.menu) = (None, None, None, None);
    }
}
