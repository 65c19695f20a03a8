//! What a press, a drag and a release do to the maze, whether they come from a pointer or from keys.

use super::Tool;
use crate::app::job::SMALL_AREA;
use crate::document::Document;
use crate::maze::shapes::{Shape, line};
use crate::maze::{Cell, End, Maze, Mirror, Offset, Region, Size, Spot, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Stroke(Tile),
    /// A stroke of wall, except that a click on a wall opens it.
    Brush,
    Shape(Shape, Tile),
    Move(End, Cell),
    Place(End),
    Toggle(End),
    Select,
    /// Of the selection, whose corner is this far from the pointer.
    Carry(Offset),
    Menu,
}

/// How a gesture begins.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub(super) spot: Spot,
    pub(super) is_secondary: bool,
    pub(super) has_ctrl: bool,
    /// The start or the goal whose mark was pressed.
    pub(super) end: Option<(End, Cell)>,
    /// The selection, if the press is inside it.
    pub(super) selection: Option<Region>,
}

impl Press {
    pub(super) fn at(spot: Spot) -> Self {
        Self { spot, is_secondary: false, has_ctrl: false, end: None, selection: None }
    }
}

pub(super) struct Gesture {
    kind: Kind,
    mirror: Mirror,
    is_secondary: bool,
    first: Spot,
    last: Spot,
    has_moved: bool,
    /// A line is kept straight, and a rectangle square.
    is_constrained: bool,
    /// Where it has been since the maze was last updated.
    trail: Vec<Spot>,
}

/// What is left to do when a gesture has ended.
pub(super) enum Outcome {
    Done,
    Menu(Cell),
    Select(Region),
    /// A shape that was only sketched, since it may touch millions of cells.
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
    /// Its own, and those of each mirror image.
    pub(in crate::app) fn corners(self, size: Size) -> impl Iterator<Item = [Cell; 2]> {
        self.mirror
            .orientations()
            .map(move |orientation| self.corners.map(|cell| orientation.image(cell, size)))
    }

    pub(super) fn draw(self, maze: &mut Maze) {
        maze.draw(|grid| {
            self.corners(grid.size()).for_each(|[from, to]| self.shape.draw(grid, from, to, self.tile))
        });
    }
}

/// What is being dragged out.
#[derive(Clone, Copy)]
pub(in crate::app) enum Dragged {
    Shape(Region),
    Selection(Region),
}

impl Gesture {
    /// `None` where the tool does nothing with this press.
    pub(super) fn new(tool: Tool, terrain_cost: u8, mirror: Mirror, press: Press) -> Option<Self> {
        let Press { spot, is_secondary, .. } = press;
        let kind = match (tool, tool.shape(), press.end) {
            _ if is_secondary && !tool.draws() => Kind::Menu,
            (Tool::Point, ..) => return None,
            (Tool::Select, ..) => {
                press.selection.map_or(Kind::Select, |region| Kind::Carry(region.corner - spot))
            }
            (_, Some(shape), _) if is_secondary => Kind::Shape(shape, Tile::FLOOR),
            _ if is_secondary => Kind::Stroke(Tile::FLOOR),
            (Tool::Start, ..) if press.has_ctrl => Kind::Toggle(End::Start),
            (Tool::Start, _, None | Some((End::Goal, _))) => Kind::Place(End::Start),
            (Tool::Goal, ..) if press.has_ctrl => Kind::Toggle(End::Goal),
            (Tool::Goal, _, None | Some((End::Start, _))) => Kind::Place(End::Goal),
            (_, None | Some(Shape::Fill), Some((end, cell))) => Kind::Move(end, cell),
            (_, Some(shape), _) => Kind::Shape(shape, Tile::WALL),
            (Tool::Eraser, ..) => Kind::Stroke(Tile::FLOOR),
            (Tool::Terrain, ..) => Kind::Stroke(Tile::terrain(terrain_cost)),
            _ => Kind::Brush,
        };
        // Zoomed out, an end's mark is larger than its cell.
        let spot =
            press.end.filter(|&(end, _)| kind == Kind::Toggle(end)).map_or(spot, |(_, cell)| cell.into());
        Some(Self {
            kind,
            mirror,
            is_secondary,
            first: spot,
            last: spot,
            has_moved: false,
            is_constrained: false,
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
        matches!(self.kind, Kind::Brush | Kind::Stroke(_))
    }

    pub(super) fn is_grabbing(&self) -> bool {
        matches!(self.kind, Kind::Move(..) | Kind::Carry(_))
    }

    /// Where the corner of a selection that it carries belongs.
    pub(super) fn carried_corner(&self) -> Option<Spot> {
        if let Kind::Carry(grip) = self.kind { Some(self.last + grip) } else { None }
    }

    /// Where a line could go on from.
    pub(super) fn last_drawn(&self, size: Size) -> Option<Cell> {
        let is_line = self.is_stroke() || matches!(self.kind, Kind::Shape(Shape::Line, _));
        is_line.then(|| self.corners(size)[1])
    }

    /// By keyboard, a shape or an end is picked up with one press and put down with another.
    pub(super) fn awaits_second_press(&self) -> bool {
        match self.kind {
            Kind::Shape(Shape::Fill, _) => false,
            kind => !self.has_moved && matches!(kind, Kind::Shape(..) | Kind::Move(..) | Kind::Select),
        }
    }

    pub(super) fn dragged(&self, size: Size) -> Option<Dragged> {
        let [from, to] = self.corners(size);
        match self.kind {
            Kind::Shape(Shape::Fill, _) => None,
            Kind::Shape(..) => Some(Dragged::Shape(Region::between(from, to))),
            Kind::Select => Some(Dragged::Selection(Region::between(from, to))),
            _ => None,
        }
    }

    /// The shape as it stands, on a maze too large to draw it into at every move.
    pub(super) fn sketch(&self, maze: &Maze) -> Option<Sketch> {
        self.shape(maze).filter(|_| maze.size().area() > SMALL_AREA)
    }

    fn corners(&self, size: Size) -> [Cell; 2] {
        let [from, to] = [self.first, self.last].map(|spot| spot.nearest_in(size));
        let Offset { down, right } = Spot::from(to) - from.into();
        let to = match self.kind {
            _ if !self.is_constrained => to,
            Kind::Shape(Shape::Line, _) if down.abs() > right.abs() => Cell::new(to.row, from.col),
            Kind::Shape(Shape::Line, _) => Cell::new(from.row, to.col),
            Kind::Shape(Shape::Rectangle | Shape::FilledRectangle, _) | Kind::Select => {
                let room = |way: isize, at: usize, last: usize| if way < 0 { at } else { last - at };
                let side = down.abs().max(right.abs()) as usize;
                let side = side.min(room(down, from.row, size.last().row)).min(room(
                    right,
                    from.col,
                    size.last().col,
                ));
                let end = |way: isize, at: usize| if way < 0 { at - side } else { at + side };
                Cell::new(end(down, from.row), end(right, from.col))
            }
            _ => to,
        };
        [from, to]
    }

    fn shape(&self, maze: &Maze) -> Option<Sketch> {
        let Kind::Shape(shape, tile) = self.kind else { return None };
        let is_opening = shape == Shape::Fill && !maze.is_open(self.last.cell_in(maze.size())?);
        let tile = if is_opening { Tile::FLOOR } else { tile };
        let is_on_maze = self.has_moved || self.first.cell_in(maze.size()).is_some();
        is_on_maze.then_some(Sketch { shape, corners: self.corners(maze.size()), mirror: self.mirror, tile })
    }

    /// A right click with nothing to erase asks for the cell's menu.
    fn menu_cell(&self, maze: &Maze) -> Option<Cell> {
        let cell = self.first.cell_in(maze.size()).filter(|_| self.is_secondary && !self.has_moved)?;
        (self.kind == Kind::Menu || maze.is_open(cell)).then_some(cell)
    }

    fn changes_the_maze(&self) -> bool {
        !matches!(self.kind, Kind::Select | Kind::Carry(_) | Kind::Menu)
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
            Kind::Brush | Kind::Stroke(_) => maze.draw(|grid| {
                let tile = if let Kind::Stroke(tile) = self.kind { tile } else { Tile::WALL };
                for cell in cells.flat_map(|cell| self.mirror.images(cell, size)) {
                    // Terrain is laid on the ground, between the walls.
                    if !(tile.is_terrain() && grid[cell].is_wall()) {
                        grid.set(cell, tile);
                    }
                }
            }),
            Kind::Shape(..) => self.shape(committed).into_iter().for_each(|shape| shape.draw(&mut maze)),
            Kind::Move(end, from) => {
                let Some(to) = cells.rfind(|&cell| self.has_moved && committed.is_open(cell)) else { return };
                maze.move_end(end, from, to);
            }
            Kind::Place(end) => cells.next_back().into_iter().for_each(|cell| maze.place(end, cell)),
            Kind::Toggle(end) => cells.next_back().into_iter().for_each(|cell| maze.toggle(end, cell)),
            Kind::Select | Kind::Carry(_) | Kind::Menu => return,
        }
        if maze != *document.maze() {
            document.preview(maze);
        }
    }

    pub(super) fn finish(mut self, document: &mut Document) -> Outcome {
        self.update(document);
        let maze = document.committed();
        let size = maze.size();
        if let Some(cell) = self.menu_cell(maze) {
            return Outcome::Menu(cell);
        }
        if let Some(sketch) = self.sketch(maze) {
            return Outcome::Draw(sketch);
        }
        let clicked = self.first.cell_in(size).filter(|_| !self.has_moved);
        match (self.dragged(size), clicked) {
            (Some(Dragged::Selection(region)), _) if self.has_moved || clicked.is_some() => {
                return Outcome::Select(region);
            }
            (_, Some(cell)) if self.kind == Kind::Brush && !maze.is_open(cell) => document.edit(|maze| {
                maze.draw(|grid| self.mirror.images(cell, size).for_each(|cell| grid.open(cell)))
            }),
            _ if self.changes_the_maze() => document.commit_preview(),
            _ => {}
        }
        Outcome::Done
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
        document.travel(crate::document::Way::Back);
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
