//! Drawing: one camera, one tool, one gesture and one selection, whichever pane they are used in.

mod camera;
mod events;
mod gesture;
mod keys;
mod selecting;
mod selection;
mod tool;

use std::collections::HashMap;

use eframe::egui::{Pos2, Rect};

use camera::Camera;
pub(super) use camera::Frame;
pub(super) use gesture::Dragged;
use gesture::{Gesture, Outcome, Press, Sketch};
use selection::Selection;
pub(super) use tool::Tool;

use super::playback::PaneId;
use super::workspace::Workspace;
use crate::document::Revision;
use crate::maze::{Cell, Maze, Mirror, Region, Size, Spot};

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

/// The pointer drags the view.
#[derive(Clone, Copy)]
struct Panning {
    canvas: Canvas,
    last: Pos2,
    /// It began with Shift and has hardly moved, so it may yet be a Shift-click.
    may_be_click: bool,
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
    tool: Tool,
    pub(super) terrain_cost: u8,
    pub(super) mirror: Mirror,
    pub(super) camera: Camera,
    canvases: Vec<Canvas>,
    gesture: Option<(Gesture, Driver)>,
    /// The gesture began by deselecting, so that a mere click selects nothing new.
    has_deselected: bool,
    last_drawn: Option<Cell>,
    selection: Option<Selection>,
    /// What was last selected at each revision, for undo and redo.
    earlier_selections: HashMap<Revision, Region>,
    panning: Option<Panning>,
    /// While presenting or predicting, a click only points.
    is_locked: bool,
    /// The cell that such a click was on, until it is acted on, and the one that stays ringed.
    clicked: Option<Cell>,
    marked: Option<Cell>,
    pointed: Option<Pointed>,
    /// The keyboard's place in the grid.
    cursor: Option<Cell>,
    /// Whether the cursor has moved since the pointer did.
    is_cursor_leading: bool,
    /// Since a run began, Space has been the clock's, even while the grid has the focus.
    pub(super) is_watching: bool,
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
            mirror: Mirror::default(),
            has_deselected: false,
            last_drawn: None,
            selection: None,
            earlier_selections: HashMap::new(),
            is_watching: false,
            panning: None,
            is_locked: false,
            clicked: None,
            marked: None,
            pointed: None,

            cursor: None,
            is_cursor_leading: false,
            focused: None,
            menu: None,
        }
    }
}

impl Editor {
    pub(super) fn tool(&self) -> Tool {
        self.tool
    }

    pub(super) fn choose(&mut self, tool: Tool, workspace: &mut Workspace) {
        if tool != Tool::Select {
            self.deselect(workspace);
        }
        self.tool = tool;
        self.is_watching = false;
    }

    pub(super) fn lock(&mut self, is_locked: bool) {
        self.is_locked = is_locked;
        self.marked.take_if(|_| !is_locked);
    }

    pub(super) fn take_clicked(&mut self) -> Option<Cell> {
        self.clicked.take()
    }

    pub(super) fn marked(&self) -> Option<Cell> {
        self.marked
    }

    pub(super) fn toggle_mark(&mut self, cell: Cell) {
        self.marked = Some(cell).filter(|&cell| self.marked != Some(cell));
    }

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

    /// The keyboard's place, while it has the grid and the arrows do not move a selection.
    pub(super) fn cursor(&self) -> Option<Cell> {
        self.cursor.filter(|_| self.has_focus() && self.selection.is_none())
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

    pub(super) fn dragged(&self, size: Size) -> Option<Dragged> {
        self.gesture.as_ref()?.0.dragged(size)
    }

    /// Whether the pointer holds the view, an end or the selection.
    pub(super) fn is_grabbing(&self) -> bool {
        self.panning.is_some() || self.gesture.as_ref().is_some_and(|(gesture, _)| gesture.is_grabbing())
    }

    pub(super) fn may_grab(&self, maze: &Maze, canvas: Canvas, position: Pos2) -> bool {
        !self.is_drawing()
            && !self.is_locked
            && match self.tool {
                Tool::Select => self.selected_at(self.spot_at(maze.size(), canvas, position)).is_some(),
                tool => {
                    tool.draws() && tool.shape().is_none() && self.end_at(maze, canvas, position).is_some()
                }
            }
    }

    /// Previews a floating piece, and keeps everything inside a maze whose size has changed.
    pub(super) fn update(&mut self, workspace: &mut Workspace) {
        self.update_selection(workspace);
        let size = workspace.maze().size();
        self.marked.take_if(|cell| !size.contains(*cell));
        self.last_drawn.take_if(|cell| !size.contains(*cell));
        self.camera.refit_if_resized(size);
        self.cursor = self.cursor.map(|cell| Spot::from(cell).nearest_in(size));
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

    fn selected_at(&self, spot: Spot) -> Option<Region> {
        self.selection().map(Selection::region).filter(|region| region.place_of(spot).is_some())
    }

    fn begin_gesture(&mut self, workspace: &mut Workspace, press: Press, driver: Driver) {
        let selection = self.selected_at(press.spot).filter(|_| self.tool == Tool::Select);
        self.is_watching = false;
        self.has_deselected = selection.is_none() && self.selection.is_some();
        if self.has_deselected {
            self.deselect(workspace);
        } else if press.has_ctrl && workspace.may_edit() {
            self.selection.iter_mut().for_each(|selection| selection.float_a_copy(workspace));
        }
        if workspace.may_edit() || self.has_floating_piece() {
            let gesture =
                Gesture::new(self.tool, self.terrain_cost, self.mirror, Press { selection, ..press });
            self.gesture = gesture.map(|gesture| (gesture, driver));
        }
    }

    fn move_gesture(&mut self, workspace: &Workspace, spot: Spot) {
        if let Some((gesture, _)) = &mut self.gesture {
            gesture.move_to(spot);
            if let Some((selection, corner)) = self.selection.as_mut().zip(gesture.carried_corner()) {
                selection.move_to(corner, workspace);
            }
        }
    }

    /// Keeps what the gesture has drawn so far, as one undo step.
    pub(super) fn end_gesture(&mut self, workspace: &mut Workspace) {
        let Some((gesture, driver)) = self.gesture.take() else { return };
        let size = workspace.maze().size();
        let only_deselects = self.has_deselected && !gesture.has_moved();

        self.last_drawn = gesture.last_drawn(size).or(self.last_drawn);
        match gesture.finish(&mut workspace.document) {
            Outcome::Menu(cell) if matches!(driver, Driver::Pointer(_)) => {
                self.menu = Some(CellMenu { cell, is_new: true })
            }
            Outcome::Select(region) if !only_deselects => self.selection = Some(Selection::new(region, size)),
            Outcome::Draw(sketch) => workspace.edit(move |maze| sketch.draw(maze)),
            _ => {}
        }
    }

    fn cancel_gesture(&mut self, workspace: &mut Workspace) {
        if self.gesture.take().is_some() && !self.has_floating_piece() {
            workspace.document.cancel_preview();
        }
    }

    /// Only the pointer tool inspects, so that nothing covers the cells that are being drawn.
    pub(super) fn inspected(&self) -> Option<Cell> {
        self.pointed().filter(|_| {
            self.tool == Tool::Point
                && !self.is_locked
                && self.menu.is_none()
                && self.panning.is_none_or(|panning| panning.may_be_click)
        })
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
