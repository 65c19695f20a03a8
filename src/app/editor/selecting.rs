//! What commands do to the selection.

use super::selection::Selection;
use super::{Editor, Tool};
use crate::app::workspace::Workspace;
use crate::document::UndoOrRedo;
use crate::maze::{Cell, Grid, Maze, Offset, Piece, Rectangle, Turn};

impl Editor {
    pub(in crate::app) fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    pub(in crate::app) fn has_floating_piece(&self) -> bool {
        self.selection().is_some_and(Selection::is_floating)
    }

    /// The cell that a command is about: the one whose menu is open, or else the one that is pointed at.
    pub(in crate::app) fn target_cell(&self) -> Option<Cell> {
        self.menu.map(|menu| menu.cell).or(self.pointed()).or(self.cursor)
    }

    pub(in crate::app) fn target_rectangle(&self) -> Option<Rectangle> {
        self.selection()
            .map(Selection::rectangle)
            .or(self.target_cell().map(|cell| Rectangle::between(cell, cell)))
    }

    pub(in crate::app) fn select_all(&mut self, maze: &Maze) {
        self.tool = Tool::Select;
        self.selection = Some(Selection::new(Rectangle::whole(maze.size()), maze.size()));
    }

    /// Floats pasted tiles over the selection, or else at the pointer, or else in the corner of the view.
    pub(in crate::app) fn place(&mut self, grid: Grid, workspace: &mut Workspace) {
        self.drop_piece(workspace);
        let size = workspace.maze().size();
        let in_view = self
            .canvases
            .first()
            .map(|canvas| self.spot_at(size, *canvas, canvas.area.rect.min).nearest_in(size));
        let corner =
            self.target_rectangle().map_or(in_view.unwrap_or_default().into(), |rectangle| rectangle.corner);
        self.tool = Tool::Select;
        self.selection = Some(Selection::pasted(Piece::of(grid), corner, workspace.maze()));
    }

    pub(super) fn nudge(&mut self, by: Offset, workspace: &Workspace) {
        if let Some(selection) = &mut self.selection {
            selection.move_to(selection.rectangle().corner + by, workspace);
        }
        self.reveal_selection(workspace.maze());
    }

    /// Flips or rotates the selection or, if there is none, the whole maze.
    pub(in crate::app) fn turn(&mut self, turn: Turn, workspace: &mut Workspace) {
        match &mut self.selection {
            Some(selection) => selection.turn(turn, workspace),
            None => workspace.edit(move |maze| *maze = maze.turned(turn)),
        }
    }

    pub(in crate::app) fn stamp(&mut self, workspace: &mut Workspace) {
        self.selection.iter_mut().for_each(|selection| selection.stamp(workspace));
        self.reveal_selection(workspace.maze());
    }

    pub(in crate::app) fn clear_selection(&mut self, workspace: &mut Workspace) {
        self.selection.iter_mut().for_each(|selection| selection.clear(workspace));
    }

    pub(in crate::app) fn drop_piece(&mut self, workspace: &mut Workspace) {
        self.selection.iter_mut().for_each(|selection| selection.drop_piece(workspace));
    }

    pub(in crate::app) fn put_back(&mut self, workspace: &mut Workspace) {
        self.selection.iter_mut().for_each(|selection| selection.put_back(workspace));
    }

    /// Puts a floating piece back, or else undoes the last edit.
    pub(in crate::app) fn undo(&mut self, workspace: &mut Workspace) {
        match self.selection.as_mut().filter(|selection| selection.is_floating()) {
            Some(selection) => {
                let piece = selection.piece(workspace);
                workspace.document.keep_undone_piece(piece);
                selection.put_back(workspace);
            }
            None => workspace.undo_or_redo(UndoOrRedo::Undo),
        }
    }

    /// A piece that was undone floats again where it was.
    pub(in crate::app) fn redo(&mut self, workspace: &mut Workspace) {
        let piece = if workspace.may_edit() { workspace.document.take_undone_piece() } else { None };
        let Some(piece) = piece else { return workspace.undo_or_redo(UndoOrRedo::Redo) };
        let source =
            piece.lifted_from().or(self.selection().map(Selection::resting)).unwrap_or(piece.rectangle());
        self.tool = Tool::Select;
        self.selection = Some(Selection::floating(source, piece, workspace.maze().size()));
    }

    /// Drops any piece and ends the selection. The keyboard's cursor goes to the corner of what was selected.
    pub(in crate::app) fn deselect(&mut self, workspace: &mut Workspace) {
        self.drop_piece(workspace);
        if let Some(selection) = self.selection.take().filter(|_| self.has_focus()) {
            self.cursor = Some(selection.rectangle().corner.nearest_in(workspace.maze().size()));
        }
    }

    /// After an undo or a redo, selects what was selected when the maze was last like this.
    fn recall_selection(&mut self, workspace: &Workspace) {
        let rectangle = self.earlier_selections.get(&workspace.document.committed_revision());
        self.selection = rectangle.map(|&rectangle| Selection::new(rectangle, workspace.maze().size()));
    }

    pub(super) fn update_selection(&mut self, workspace: &mut Workspace) {
        if workspace.take_history_move() {
            self.recall_selection(workspace);
        }
        self.selection.take_if(|selection| !selection.is_for(workspace.maze()));
        self.selection.iter_mut().for_each(|selection| selection.update_preview(workspace));
        if workspace.may_edit() {
            let revision = workspace.document.committed_revision();
            match self.selection() {
                Some(selection) => self.earlier_selections.insert(revision, selection.resting()),
                None => self.earlier_selections.remove(&revision),
            };
        }
    }

    fn reveal_selection(&mut self, maze: &Maze) {
        if let Some((selection, canvas)) = self.selection.as_ref().zip(self.canvases.first()) {
            let rectangle = selection.rectangle();
            let middle = rectangle.spot_of(Cell::new(rectangle.size.rows() / 2, rectangle.size.cols() / 2));
            self.camera.reveal(canvas.area, maze.size(), middle.nearest_in(maze.size()));
        }
    }
}
