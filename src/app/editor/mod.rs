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
pub(super) use camera::PixelArea;
pub(super) use gesture::Dragged;
use gesture::{Gesture, GestureEnd, Press, Sketch};
use selection::Selection;
pub(super) use tool::Tool;

use super::playback::PaneId;
use super::workspace::Workspace;
use crate::document::Revision;
use crate::maze::{Cell, Maze, Mirror, Rectangle, Size, Spot};

/// Where a pane's maze was last drawn.
#[derive(Clone, Copy)]
pub(super) struct Canvas {
    pub(super) pane: PaneId,
    pub(super) area: PixelArea,
}

/// What is making the current gesture.
#[derive(Clone, Copy)]
enum Device {
    Pointer(Canvas),
    Keyboard,
}

/// A drag that moves the view.
#[derive(Clone, Copy)]
struct Panning {
    canvas: Canvas,
    last: Pos2,
    /// The pointer has hardly moved, so this may still turn out to be a click.
    may_be_click: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pointed {
    pub(super) pane: PaneId,
    pub(super) cell: Cell,
}

/// What the grid found out while it was being drawn.
#[derive(Default)]
pub(super) struct GridReport {
    pub(super) canvases: Vec<Canvas>,
    pub(super) has_focus: bool,
    pub(super) is_menu_open: bool,
}

/// Space plays or pauses only when it is released, because a drag while it is held moves the view instead.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum SpacePress {
    #[default]
    Other,
    WillPlayOrPause,
    HasPanned,
}

/// A cell's context menu.
#[derive(Clone, Copy)]
pub(super) struct CellMenu {
    pub(super) cell: Cell,
    /// The menu was asked for in this frame, and is not open yet.
    pub(super) is_new: bool,
}

#[derive(Default)]
pub(super) struct Editor {
    tool: Tool,
    prefers_pointing: bool,
    /// The tool to go back to, if Point was chosen for the person and not by them.
    tool_before_pointing: Option<Tool>,
    pub(super) terrain_cost: u8,
    pub(super) mirror: Mirror,
    pub(super) camera: Camera,
    pub(super) canvases: Vec<Canvas>,
    gesture: Option<(Gesture, Device)>,
    /// The gesture began by deselecting. If it is only a click, it selects nothing new.
    has_deselected: bool,
    last_drawn: Option<Cell>,
    selection: Option<Selection>,
    /// What was last selected at each revision, for undo and redo.
    earlier_selections: HashMap<Revision, Rectangle>,
    panning: Option<Panning>,
    /// Set while presenting or predicting, when a click points at a cell and draws nothing.
    is_locked: bool,
    /// The cell that was clicked without drawing on it, until the click is acted on.
    clicked: Option<Cell>,
    /// The cell that keeps a ring after it was clicked while presenting.
    marked: Option<Cell>,
    pointed: Option<Pointed>,
    /// The cell that the arrow keys have moved to.
    cursor: Option<Cell>,
    /// Whether the keyboard's cursor has moved more recently than the pointer.
    pub(super) is_using_keyboard: bool,
    /// Set when a run begins. Space then pauses and plays, even while the grid has the focus.
    pub(super) space_controls_playback: bool,
    /// What the latest press of Space is for.
    pub(super) space: SpacePress,
    /// The pane whose grid has the keyboard focus.
    focused: Option<Canvas>,
    pub(super) menu: Option<CellMenu>,
}

impl Editor {
    pub(super) fn new() -> Self {
        Self { terrain_cost: 5, ..Self::default() }
    }

    pub(super) fn tool(&self) -> Tool {
        self.tool
    }

    pub(super) fn choose(&mut self, tool: Tool, workspace: &mut Workspace) {
        if tool != Tool::Select {
            self.deselect(workspace);
        }
        self.tool = tool;
        self.tool_before_pointing = None;
        self.space_controls_playback = false;
    }

    /// Changes to the Point tool when this becomes true, and back when it becomes false.
    pub(super) fn prefer_pointing(&mut self, prefers_pointing: bool, workspace: &mut Workspace) {
        if self.is_drawing()
            || std::mem::replace(&mut self.prefers_pointing, prefers_pointing) == prefers_pointing
        {
            return;
        }
        if prefers_pointing {
            self.deselect(workspace);
            self.tool_before_pointing = Some(std::mem::replace(&mut self.tool, Tool::Point));
        } else if let Some(tool) = self.tool_before_pointing.take() {
            self.tool = tool;
        }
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

    /// The keyboard's cursor. `None` unless the grid has the focus and nothing is selected.
    pub(super) fn cursor(&self) -> Option<Cell> {
        self.cursor.filter(|_| self.has_focus() && self.selection.is_none())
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

    /// Whether a press here would pick up the selection, a start or a goal.
    pub(super) fn may_grab(&self, maze: &Maze, canvas: Canvas, position: Pos2) -> bool {
        if self.is_drawing() || self.is_locked {
            return false;
        }
        match self.tool {
            Tool::Select => self.selected_at(self.spot_at(maze.size(), canvas, position)).is_some(),
            tool => tool.draws() && tool.shape().is_none() && self.end_at(maze, canvas, position).is_some(),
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

    pub(super) fn take_frame_report(&mut self, drawn: GridReport, workspace: &mut Workspace) {
        self.canvases = drawn.canvases;
        self.focused = self.canvases.first().copied().filter(|_| drawn.has_focus);
        self.menu = self.menu.filter(|_| drawn.is_menu_open).map(|menu| CellMenu { is_new: false, ..menu });
        if drawn.has_focus {
            self.cursor = self.cursor.or(Some(workspace.maze().start()));
        } else if matches!(self.gesture, Some((_, Device::Keyboard))) {
            self.end_gesture(workspace);
        }
    }

    fn selected_at(&self, spot: Spot) -> Option<Rectangle> {
        self.selection().map(Selection::rectangle).filter(|rectangle| rectangle.place_of(spot).is_some())
    }

    fn begin_gesture(&mut self, workspace: &mut Workspace, press: Press, device: Device) {
        let selection = self.selected_at(press.spot).filter(|_| self.tool == Tool::Select);
        self.space_controls_playback = false;
        self.has_deselected = selection.is_none() && self.selection.is_some();
        if self.has_deselected {
            self.deselect(workspace);
        } else if press.has_ctrl && workspace.may_edit() {
            self.selection.iter_mut().for_each(|selection| selection.float_a_copy(workspace));
        }
        if workspace.may_edit() || self.has_floating_piece() {
            let gesture =
                Gesture::new(self.tool, self.terrain_cost, self.mirror, Press { selection, ..press });
            self.gesture = gesture.map(|gesture| (gesture, device));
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
        let Some((gesture, device)) = self.gesture.take() else { return };
        let size = workspace.maze().size();
        let only_deselects = self.has_deselected && !gesture.has_moved();
        self.last_drawn = gesture.last_drawn(size).or(self.last_drawn);
        match gesture.finish(&mut workspace.document) {
            GestureEnd::Menu(cell) if matches!(device, Device::Pointer(_)) => {
                self.menu = Some(CellMenu { cell, is_new: true })
            }
            GestureEnd::Select(rectangle) if !only_deselects => {
                self.selection = Some(Selection::new(rectangle, size))
            }
            GestureEnd::Draw(sketch) => workspace.edit(move |maze| sketch.draw(maze)),
            _ => {}
        }
    }

    fn cancel_gesture(&mut self, workspace: &mut Workspace) {
        if self.gesture.take().is_some() && !self.has_floating_piece() {
            workspace.document.cancel_preview();
        }
    }

    /// The cell whose details are shown. Only the Point tool shows them, so that they never cover what is being drawn.
    pub(super) fn inspected(&self) -> Option<Cell> {
        let is_panning = self.panning.is_some_and(|panning| !panning.may_be_click);
        self.pointed()
            .filter(|_| self.tool == Tool::Point && !self.is_locked && self.menu.is_none() && !is_panning)
    }

    /// Zooms around the keyboard's cursor if there is one, and otherwise around the middle of the view.
    pub(super) fn zoom_by(&mut self, factor: f32, size: Size) {
        let Some(&Canvas { area, .. }) = self.canvases.first() else { return };
        let anchor =
            self.cursor().map_or(area.rect.center(), |cell| self.cell_rect(area, size, cell).center());
        self.camera.zoom(area, size, anchor, factor);
    }

    pub(super) fn cell_rect(&self, area: PixelArea, size: Size, cell: Cell) -> Rect {
        area.cell_rect(self.camera.viewport(area, size), cell)
    }

    /// Starts afresh for another document, with the same tool.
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
