//! The selected rectangle. Once it is moved or turned, its cells float over the maze as a piece, which is shown as the
//! document's preview until it is dropped.

use crate::app::workspace::Workspace;
use crate::maze::{Maze, Offset, Piece, Rectangle, Size, Spot, Tile, Turn};

pub(in crate::app) struct Selection {
    /// What was selected before anything began to float. Always inside the maze.
    resting: Rectangle,
    floating: Option<Floating>,
    maze_size: Size,
}

struct Floating {
    piece: Piece,
    /// The corner of the place that the piece was lifted or copied from.
    origin: Spot,
    /// Whether a preview has been asked for since the piece last changed.
    is_previewed: bool,
}

impl Selection {
    pub(super) fn new(rectangle: Rectangle, maze_size: Size) -> Self {
        Self { resting: rectangle.clipped_to(maze_size), floating: None, maze_size }
    }

    /// Floats the piece at `corner`, moved up and left if that lets more of it lie on the maze.
    pub(super) fn pasted(mut piece: Piece, corner: Spot, maze: &Maze) -> Self {
        let size = piece.rectangle().size;
        let row = corner.row.min(maze.rows().saturating_sub(size.rows()) as isize);
        let col = corner.col.min(maze.cols().saturating_sub(size.cols()) as isize);
        piece.move_to(Spot { row, col }, maze);
        Self::floating(piece.rectangle(), piece, maze.size())
    }

    /// `source` is what stays selected if the piece is put back.
    pub(super) fn floating(source: Rectangle, piece: Piece, maze_size: Size) -> Self {
        let floating = Floating { origin: source.corner, piece, is_previewed: false };
        Self { floating: Some(floating), ..Self::new(source, maze_size) }
    }

    pub(in crate::app) fn rectangle(&self) -> Rectangle {
        self.floating.as_ref().map_or(self.resting, |floating| floating.piece.rectangle())
    }

    pub(super) fn resting(&self) -> Rectangle {
        self.resting
    }

    pub(in crate::app) fn is_floating(&self) -> bool {
        self.floating.is_some()
    }

    pub(super) fn is_for(&self, maze: &Maze) -> bool {
        self.maze_size == maze.size()
    }

    pub(in crate::app) fn piece(&self, workspace: &Workspace) -> Piece {
        let lifted = || Piece::lifted(workspace.document.committed(), self.resting);
        self.floating.as_ref().map_or_else(lifted, |floating| floating.piece.clone())
    }

    pub(super) fn move_to(&mut self, corner: Spot, workspace: &Workspace) {
        if corner != self.rectangle().corner {
            self.change(workspace, |piece, maze| piece.move_to(corner, maze));
        }
    }

    pub(super) fn turn(&mut self, turn: Turn, workspace: &Workspace) {
        self.change(workspace, |piece, maze| piece.turn(turn, maze));
    }

    /// Lifts the selection if it is not floating yet, and changes the piece. Nothing is lifted while a job edits the
    /// maze.
    fn change(&mut self, workspace: &Workspace, change: impl FnOnce(&mut Piece, &Maze)) {
        if self.is_floating() || workspace.may_edit() {
            let mut piece = self.piece(workspace);
            change(&mut piece, workspace.maze());
            let origin = self.floating.as_ref().map_or(self.resting.corner, |floating| floating.origin);
            self.floating = Some(Floating { piece, origin, is_previewed: false });
        }
    }

    /// Drops any piece, and floats a copy in the same place.
    pub(super) fn float_a_copy(&mut self, workspace: &mut Workspace) {
        let piece = self.piece(workspace).copy();
        self.drop_piece(workspace);
        self.floating = Some(Floating { origin: piece.rectangle().corner, piece, is_previewed: false });
    }

    /// Drops the piece and floats a copy. The copy moves as far as the piece had moved, or else goes beside or below
    /// it.
    pub(super) fn stamp(&mut self, workspace: &mut Workspace) {
        let rectangle = self.rectangle();
        let last = self.floating.as_ref().map(|floating| rectangle.corner - floating.origin);
        let beside = Offset { down: 0, right: rectangle.size.cols() as isize };
        let below = Offset { down: rectangle.size.rows() as isize, right: 0 };
        let middle = rectangle.corner + Offset { down: below.down / 2, right: beside.right / 2 };
        let mut strides = last.filter(|&last| last != Offset::default()).into_iter().chain([beside, below]);
        let stride = strides.find(|&stride| (middle + stride).cell_in(self.maze_size).is_some());
        self.float_a_copy(workspace);
        self.move_to(rectangle.corner + stride.unwrap_or_default(), workspace);
    }

    /// Writes the piece into the maze, as one undo step. The cells that it covers stay selected.
    pub(super) fn drop_piece(&mut self, workspace: &mut Workspace) {
        let Some(Floating { piece, is_previewed, .. }) = self.floating.take() else { return };
        self.resting = piece.rectangle().clipped_to(self.maze_size);
        if is_previewed && !workspace.is_making_a_preview() {
            workspace.document.commit_preview();
        } else {
            workspace.edit(move |maze| *maze = maze.with_piece(&piece));
        }
    }

    pub(super) fn put_back(&mut self, workspace: &mut Workspace) {
        if self.floating.take().is_some() {
            workspace.cancel_preview();
        }
    }

    /// Erases the selected cells. A floating copy is only removed, and the maze under it stays.
    pub(super) fn clear(&mut self, workspace: &mut Workspace) {
        let source = self.piece(workspace).lifted_from();
        self.put_back(workspace);
        if let Some(rectangle) = source {
            workspace.edit(move |maze| maze.draw(|grid| grid.fill(rectangle, Tile::FLOOR)));
        }
    }

    /// Asks for a preview if the piece has changed. For a large piece, the last preview must have ended first.
    pub(super) fn update_preview(&mut self, workspace: &mut Workspace) {
        if let Some(floating) = self.floating.as_mut().filter(|floating| !floating.is_previewed)
            && workspace.may_edit()
            && !workspace.is_making_a_preview()
        {
            floating.is_previewed = true;
            let piece = floating.piece.clone();
            workspace.preview(piece.rectangle().size.rows() + self.resting.size.rows(), move |maze| {
                maze.with_piece(&piece)
            });
        }
    }
}
