//! Drawing: one camera, one tool and one gesture, whichever pane they are used in.

mod camera;
mod events;
mod gesture;
mod tool;

use eframe::egui::{Context, Pos2, Rect};

use camera::Camera;
pub(super) use camera::Frame;
use gesture::{Gesture, Outcome, Sketch};
pub(super) use tool::Tool;

use super::playback::PaneId;
use super::workspace::Workspace;
use crate::maze::{Cell, Maze, Size};

/// How long a cell must be pointed at before its story is told.
const INSPECT_SECONDS: f64 = 0.35;

/// Where a pane's maze was last drawn.
#[derive(Clone, Copy)]
pub(super) struct Canvas {
    pub(super) pane: PaneId,
    pub(super) frame: Frame,
}

/// What is making the current gesture.
#[derive(Clone, Copy)]
enum Driver {
    Pointer(Canvas),
    Keyboard,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pointed {
    pub(super) pane: PaneId,
    pub(super) cell: Cell,
}

/// What the grid found out while it was being drawn.
#[derive(Default)]
pub(super) struct Drawn {
    pub(super) canvases: Vec<Canvas>,
    pub(super) has_focus: bool,
    pub(super) is_menu_open: bool,
}

/// A cell's context menu.
#[derive(Clone, Copy)]
pub(super) struct CellMenu {
    pub(super) cell: Cell,
    /// It has only just been asked for.
    pub(super) is_new: bool,
}

pub(super) struct Editor {
    pub(super) tool: Tool,
    pub(super) terrain_cost: u8,
    pub(super) camera: Camera,
    canvases: Vec<Canvas>,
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
    menu: Option<CellMenu>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            terrain_cost: 5,
            camera: Camera::default(),
            canvases: Vec::new(),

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

    pub(super) fn pointed_in_pane(&self) -> Option<Pointed> {
        self.pointed
    }

    /// The keyboard's place, while it has the grid.
    pub(super) fn cursor(&self) -> Option<Cell> {
        self.cursor.filter(|_| self.has_focus())
    }

    pub(super) fn is_cursor_leading(&self) -> bool {
        self.is_cursor_leading
    }

    pub(super) fn menu(&self) -> Option<CellMenu> {
        self.menu
    }

    #[cfg(any(test, feature = "bench"))]
    pub(super) fn canvases(&self) -> &[Canvas] {
        &self.canvases
    }

    pub(super) fn sketch(&self, maze: &Maze) -> Option<Sketch> {
        self.gesture.as_ref()?.0.sketch(maze)
    }

    /// Whether the pointer holds the view or an end.
    pub(super) fn is_grabbing(&self) -> bool {
        self.panning.is_some() || self.gesture.as_ref().is_some_and(|(gesture, _)| gesture.is_moving_an_end())
    }

    pub(super) fn may_grab(&self, maze: &Maze, canvas: Canvas, position: Pos2) -> bool {
        !self.is_drawing() && self.tool.shape().is_none() && self.end_at(maze, canvas, position).is_some()
    }

    /// After an edit that may have changed the maze's size.
    pub(super) fn keep_inside(&mut self, size: Size) {
        self.camera.refit_if_resized(size);
        self.cursor = self.cursor.map(|cell| size.nearest(cell.row as isize, cell.col as isize));
        self.pointed.take_if(|pointed| !size.contains(pointed.cell));
    }

    pub(super) fn note_drawn(&mut self, drawn: Drawn, workspace: &mut Workspace) {
        self.canvases = drawn.canvases;
        self.focused = self.canvases.first().copied().filter(|_| drawn.has_focus);
        self.menu = self.menu.filter(|_| drawn.is_menu_open).map(|menu| CellMenu { is_new: false, ..menu });
        if drawn.has_focus {
            self.cursor = self.cursor.or(Some(workspace.maze().start()));
        } else if matches!(self.gesture, Some((_, Driver::Keyboard))) {
            self.end_gesture(workspace);
        }
    }

    /// Keeps what the gesture has drawn so far, as one undo step.
    pub(super) fn end_gesture(&mut self, workspace: &mut Workspace) {
        let Some((gesture, driver)) = self.gesture.take() else { return };
        self.stop_inspecting();
        match gesture.finish(&mut workspace.document) {
            Outcome::Menu(cell) if matches!(driver, Driver::Pointer(_)) => {
                self.menu = Some(CellMenu { cell, is_new: true })
            }
            Outcome::Draw(sketch) => workspace.edit(move |maze| sketch.draw(maze)),
            _ => {}
        }
    }

    fn cancel_gesture(&mut self, workspace: &mut Workspace) {
        if self.gesture.take().is_some() {
            workspace.document.cancel_preview();
        }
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
        let anchor =
            self.cursor().map_or(frame.rect.center(), |cell| self.cell_rect(frame, size, cell).center());
        self.camera.zoom(frame, size, anchor, factor);
    }

    pub(super) fn cell_rect(&self, frame: Frame, size: Size, cell: Cell) -> Rect {
        frame.cell_rect(self.camera.viewport(frame, size), cell)
    }

    pub(super) fn forget_maze(&mut self) {
        let canvases = std::mem::take(&mut self.canvases);
        *self = Self {
            tool: self.tool,
            terrain_cost: self.terrain_cost,
            canvases,
            focused: self.focused,
            ..Self::default()
        };
    }
}
