//! What a press, a drag and a release do to the maze, whether they come from a pointer or from keys.

use super::Tool;
use crate::app::job::SMALL_AREA;
use crate::document::Document;
use crate::maze::shapes::{Shape, line};
use crate::maze::{Cell, End, Maze, Mirror, Offset, Rectangle, Size, Spot, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Stroke(Tile),
    /// A stroke of wall, except that a click on a wall opens it.
    Brush,
    Shape(Shape, Tile),
    /// Drags a start or a goal away from this cell.
    Move(End, Cell),
    Place(End),
    /// Adds or removes a start or a goal.
    Toggle(End),
    Select,
    /// Drags the selection, whose corner is this far from the pointer.
    Carry(Offset),
    Menu,
}

/// How a gesture begins.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub(super) spot: Spot,
    /// The right button, or Shift with Space.
    pub(super) is_secondary: bool,
    pub(super) has_ctrl: bool,
    /// Shift is held, which turns a stroke into a straight line.
    pub(super) is_line: bool,
    /// If it is given and the press turns out to be a click, the line begins here.
    pub(super) last_drawn: Option<Cell>,
    /// The start or the goal whose mark was pressed.
    pub(super) end: Option<(End, Cell)>,
    /// The selection, if the press is inside it.
    pub(super) selection: Option<Rectangle>,
}

impl Press {
    pub(super) fn at(spot: Spot) -> Self {
        Self {
            spot,
            is_secondary: false,
            has_ctrl: false,
            is_line: false,
            last_drawn: None,
            end: None,
            selection: None,
        }
    }
}

pub(super) struct Gesture {
    kind: Action,
    mirror: Mirror,
    is_secondary: bool,
    first: Spot,
    last: Spot,
    has_moved: bool,
    /// Where the line begins if the gesture is only a click.
    line_start: Option<Cell>,
    /// Shift is held, which keeps a line straight and a rectangle square.
    is_constrained: bool,
    /// The spots that the gesture has passed since the preview was last updated.
    trail: Vec<Spot>,
}

/// What is left to do when a gesture has ended.
pub(super) enum GestureEnd {
    Done,
    Menu(Cell),
    Select(Rectangle),
    /// A shape for a job to draw, because it may touch millions of cells.
    Draw(Sketch),
}

#[derive(Clone, Copy)]
pub(in crate::app) struct Sketch {
    pub(in crate::app) shape: Shape,
    corners: [Cell; 2],
    mirror: Mirror,
    pub(in crate::app) tile: Tile,
}

impl Sketch {
    /// The corners of the shape, and of each of its mirror images.
    pub(in crate::app) fn corners(self, size: Size) -> impl Iterator<Item = [Cell; 2]> {
        let orientations = self.mirror.orientations();
        orientations.map(move |orientation| self.corners.map(|cell| orientation.image(cell, size)))
    }

    pub(super) fn draw(self, maze: &mut Maze) {
        maze.draw(|grid| {
            self.corners(grid.size()).for_each(|[from, to]| self.shape.draw(grid, from, to, self.tile))
        });
    }
}

/// The rectangle that a drag spans so far.
#[derive(Clone, Copy)]
pub(in crate::app) enum Dragged {
    Shape(Rectangle),
    Selection(Rectangle),
}

impl Gesture {
    /// `None` where the tool does nothing with this press.
    pub(super) fn new(tool: Tool, terrain_cost: u8, mirror: Mirror, press: Press) -> Option<Self> {
        let Press { spot, is_secondary, .. } = press;
        let kind = match (tool, tool.shape(), press.end) {
            _ if is_secondary && !tool.draws() => Action::Menu,
            (Tool::Point, ..) => return None,
            (Tool::Select, ..) => {
                press.selection.map_or(Action::Select, |rectangle| Action::Carry(rectangle.corner - spot))
            }
            (_, Some(shape), _) if is_secondary => Action::Shape(shape, Tile::FLOOR),
            _ if is_secondary => Action::Stroke(Tile::FLOOR),
            (Tool::Start, ..) if press.has_ctrl => Action::Toggle(End::Start),
            (Tool::Start, _, None | Some((End::Goal, _))) => Action::Place(End::Start),
            (Tool::Goal, ..) if press.has_ctrl => Action::Toggle(End::Goal),
            (Tool::Goal, _, None | Some((End::Start, _))) => Action::Place(End::Goal),
            (_, None | Some(Shape::Fill), Some((end, cell))) => Action::Move(end, cell),
            (_, Some(shape), _) => Action::Shape(shape, Tile::WALL),
            (Tool::Eraser, ..) => Action::Stroke(Tile::FLOOR),
            (Tool::Terrain, ..) => Action::Stroke(Tile::terrain(terrain_cost)),
            _ => Action::Brush,
        };
        let kind = match kind {
            Action::Brush if press.is_line => Action::Shape(Shape::Line, Tile::WALL),
            Action::Stroke(tile) if press.is_line => Action::Shape(Shape::Line, tile),
            kind => kind,
        };
        // Zoomed out, an end's mark is larger than its cell.
        let spot =
            press.end.filter(|&(end, _)| kind == Action::Toggle(end)).map_or(spot, |(_, cell)| cell.into());
        Some(Self {
            kind,
            mirror,
            is_secondary,
            first: spot,
            last: spot,
            has_moved: false,
            line_start: press.last_drawn,
            is_constrained: press.is_line,
            trail: vec![spot],
        })
    }

    pub(super) fn move_to(&mut self, spot: Spot) {
        if spot != self.last {
            self.trail.extend(line(self.last, spot).skip(1));
            self.last = spot;
            self.has_moved = true;
        }
    }

    pub(super) fn constrain(&mut self, is_constrained: bool) {
        if std::mem::replace(&mut self.is_constrained, is_constrained) != is_constrained {
            self.trail.push(self.last);
        }
    }

    pub(super) fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub(super) fn is_stroke(&self) -> bool {
        matches!(self.kind, Action::Brush | Action::Stroke(_))
    }

    pub(super) fn is_grabbing(&self) -> bool {
        matches!(self.kind, Action::Move(..) | Action::Carry(_))
    }

    /// Where the corner of the selection now belongs, if the gesture is dragging it.
    pub(super) fn carried_corner(&self) -> Option<Spot> {
        if let Action::Carry(grip) = self.kind { Some(self.last + grip) } else { None }
    }

    /// The cell from which a Shift-click would draw the next line.
    pub(super) fn last_drawn(&self, size: Size) -> Option<Cell> {
        let is_line = self.is_stroke() || matches!(self.kind, Action::Shape(Shape::Line, _));
        is_line.then(|| self.corners(size)[1])
    }

    /// By keyboard, a shape or an end is picked up with one press and put down with another.
    pub(super) fn awaits_second_press(&self) -> bool {
        match self.kind {
            Action::Shape(Shape::Fill, _) => false,
            kind => !self.has_moved && matches!(kind, Action::Shape(..) | Action::Move(..) | Action::Select),
        }
    }

    pub(super) fn dragged(&self, size: Size) -> Option<Dragged> {
        let [from, to] = self.corners(size);
        match self.kind {
            Action::Shape(Shape::Fill, _) => None,
            Action::Shape(..) => Some(Dragged::Shape(Rectangle::between(from, to))),
            Action::Select => Some(Dragged::Selection(Rectangle::between(from, to))),
            _ => None,
        }
    }

    /// The shape so far, if the maze is so large that the shape is only painted over it until the release.
    pub(super) fn sketch(&self, maze: &Maze) -> Option<Sketch> {
        self.shape(maze).filter(|_| maze.size().area() > SMALL_AREA)
    }

    fn corners(&self, size: Size) -> [Cell; 2] {
        let [from, to] = [self.first, self.last].map(|spot| spot.nearest_in(size));
        let Offset { down, right } = Spot::from(to) - from.into();
        let to = match self.kind {
            _ if !self.is_constrained => to,
            Action::Shape(Shape::Line, _) if down.abs() > right.abs() => Cell::new(to.row, from.col),
            Action::Shape(Shape::Line, _) => Cell::new(from.row, to.col),
            Action::Shape(Shape::Rectangle | Shape::FilledRectangle, _) | Action::Select => {
                // The square is as large as the drag, but stays inside the maze.
                let room_in_rows = if down < 0 { from.row } else { size.last().row - from.row };
                let room_in_cols = if right < 0 { from.col } else { size.last().col - from.col };
                let side = down.unsigned_abs().max(right.unsigned_abs()).min(room_in_rows).min(room_in_cols);
                let row = if down < 0 { from.row - side } else { from.row + side };
                let col = if right < 0 { from.col - side } else { from.col + side };
                Cell::new(row, col)
            }
            _ => to,
        };
        [from, to]
    }

    fn shape(&self, maze: &Maze) -> Option<Sketch> {
        let Action::Shape(shape, tile) = self.kind else { return None };
        let is_opening = shape == Shape::Fill && !maze.is_open(self.last.cell_in(maze.size())?);
        let tile = if is_opening { Tile::FLOOR } else { tile };
        let is_on_maze = self.has_moved || self.first.cell_in(maze.size()).is_some();
        is_on_maze.then_some(Sketch { shape, corners: self.corners(maze.size()), mirror: self.mirror, tile })
    }

    /// A right click with nothing to erase asks for the cell's menu.
    fn menu_cell(&self, maze: &Maze) -> Option<Cell> {
        let cell = self.first.cell_in(maze.size()).filter(|_| self.is_secondary && !self.has_moved)?;
        (self.kind == Action::Menu || maze.is_open(cell)).then_some(cell)
    }

    /// Shows the gesture so far as the document's preview.
    pub(super) fn update(&mut self, document: &mut Document) {
        let committed = document.committed();
        let size = committed.size();
        if self.trail.is_empty() || self.menu_cell(committed).is_some() || self.sketch(committed).is_some() {
            return;
        }
        let mut cells = std::mem::take(&mut self.trail).into_iter().filter_map(|spot| spot.cell_in(size));
        let mut maze = if self.is_stroke() { document.maze() } else { committed }.clone();
        match self.kind {
            Action::Brush | Action::Stroke(_) => maze.draw(|grid| {
                let tile = if let Action::Stroke(tile) = self.kind { tile } else { Tile::WALL };
                for cell in cells.flat_map(|cell| self.mirror.images(cell, size)) {
                    // Terrain does not replace walls.
                    if !(tile.is_terrain() && grid[cell].is_wall()) {
                        grid.set(cell, tile);
                    }
                }
            }),
            Action::Shape(..) => self.shape(committed).into_iter().for_each(|shape| shape.draw(&mut maze)),
            Action::Move(end, from) => {
                let Some(to) = cells.rfind(|&cell| self.has_moved && committed.is_open(cell)) else { return };
                maze.move_end(end, from, to);
            }
            Action::Place(end) => cells.next_back().into_iter().for_each(|cell| maze.place(end, cell)),
            Action::Toggle(end) => cells.next_back().into_iter().for_each(|cell| maze.toggle(end, cell)),
            Action::Select | Action::Carry(_) | Action::Menu => return,
        }
        if maze != *document.maze() {
            document.preview(maze);
        }
    }

    pub(super) fn finish(mut self, document: &mut Document) -> GestureEnd {
        if let Some(start) = self.line_start.filter(|_| !self.has_moved) {
            (self.first, self.is_constrained, self.has_moved) = (start.into(), false, true);
            self.trail.push(self.last);
        }
        self.update(document);
        let maze = document.committed();
        let size = maze.size();
        if let Some(cell) = self.menu_cell(maze) {
            return GestureEnd::Menu(cell);
        }
        if let Some(sketch) = self.sketch(maze) {
            return GestureEnd::Draw(sketch);
        }
        let clicked = self.first.cell_in(size).filter(|_| !self.has_moved);
        match (self.dragged(size), clicked) {
            (Some(Dragged::Selection(rectangle)), _) if self.has_moved || clicked.is_some() => {
                return GestureEnd::Select(rectangle);
            }
            (_, Some(cell)) if self.kind == Action::Brush && !maze.is_open(cell) => document.edit(|maze| {
                maze.draw(|grid| self.mirror.images(cell, size).for_each(|cell| grid.open(cell)))
            }),
            _ if matches!(self.kind, Action::Select | Action::Carry(_) | Action::Menu) => {}
            _ => document.commit_preview(),
        }
        GestureEnd::Done
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Home;
    use crate::testing::{drawing, maze};

    /// The drawing while the gesture is held, and after it. It is one undo step.
    fn drawn(rows: &str, tool: Tool, spots: &[[isize; 2]]) -> [String; 2] {
        let mut document = Document::new(maze(rows), Home::untitled());
        let mut spots = spots.iter().map(|&[row, col]| Spot { row, col });
        let mut gesture = Gesture::new(tool, 5, Mirror::default(), Press::at(spots.next().unwrap())).unwrap();
        for spot in spots {
            gesture.move_to(spot);
            gesture.update(&mut document);
        }
        let held = drawing(document.maze());
        gesture.finish(&mut document);
        let finished = drawing(document.committed());
        document.undo_or_redo(crate::document::UndoOrRedo::Undo);
        assert_eq!(drawing(document.maze()), rows);
        [held, finished]
    }

    #[test]
    fn a_stroke_keeps_its_trail_and_a_shape_only_its_last_corner() {
        let spots = [[1, 0], [1, 3], [1, 1]];
        assert_eq!(drawn("S..E ....", Tool::Brush, &spots), ["S..E ####"; 2]);
        assert_eq!(drawn("S..E ....", Tool::Line, &spots), ["S..E ##.."; 2]);
    }

    #[test]
    fn a_stroke_may_leave_the_maze_and_come_back() {
        assert_eq!(drawn("S..E ....", Tool::Brush, &[[1, 0], [5, 0], [5, 3], [1, 3]])[1], "S..E #..#");
    }

    #[test]
    fn a_click_opens_a_wall_only_on_release() {
        assert_eq!(drawn("S#E", Tool::Brush, &[[0, 1], [0, 1]]), ["S#E", "S.E"]);
    }
}
