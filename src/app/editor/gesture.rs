//! What a press, a drag and a release do to the maze, whether they come from a pointer or from keys.

use super::Tool;
use crate::app::job::SMALL_AREA;
use crate::document::Document;
use crate::maze::shapes::{Shape, Spot, line};
use crate::maze::{Cell, End, Maze, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Stroke(Tile),
    /// A stroke of wall, except that a click on a wall opens it.
    Brush,
    Shape(Shape, Tile),
    Move(End, Cell),
    PlaceStart,
    AddGoal,
}

pub(super) struct Gesture {
    kind: Kind,
    tool: Tool,
    is_secondary: bool,
    first: Spot,
    last: Spot,
    has_moved: bool,
    /// Where it has been since the maze was last updated.
    trail: Vec<Spot>,
}

/// What is left to do when a gesture has ended.
pub(super) enum Outcome {
    Done,
    Menu(Cell),
    /// A shape that was only sketched, since it may touch millions of cells.
    Draw(Sketch),
}

#[derive(Clone, Copy)]
pub(in crate::app) struct Sketch {
    pub(in crate::app) shape: Shape,
    pub(in crate::app) from: Cell,
    pub(in crate::app) to: Cell,
    pub(in crate::app) tile: Tile,
}

impl Sketch {
    pub(super) fn draw(self, maze: &mut Maze) {
        maze.draw(|grid| self.shape.draw(grid, self.from, self.to, self.tile));
    }
}

impl Gesture {
    /// `grabbed` is the start or the goal whose mark was pressed.
    pub(super) fn new(
        tool: Tool,
        terrain_cost: u8,
        is_secondary: bool,
        spot: Spot,
        grabbed: Option<(End, Cell)>,
    ) -> Self {
        let kind = match (tool, tool.shape(), grabbed) {
            (_, Some(shape), _) if is_secondary => Kind::Shape(shape, Tile::FLOOR),
            _ if is_secondary => Kind::Stroke(Tile::FLOOR),
            (Tool::Start, _, _) => Kind::PlaceStart,
            (Tool::Goal, _, None | Some((End::Start, _))) => Kind::AddGoal,
            (_, None | Some(Shape::Fill), Some((end, cell))) => Kind::Move(end, cell),
            (_, Some(shape), _) => Kind::Shape(shape, Tile::WALL),
            (Tool::Eraser, ..) => Kind::Stroke(Tile::FLOOR),
            (Tool::Terrain, ..) => Kind::Stroke(Tile::terrain(terrain_cost)),
            _ => Kind::Brush,
        };
        Self { kind, tool, is_secondary, first: spot, last: spot, has_moved: false, trail: vec![spot] }
    }

    pub(super) fn move_to(&mut self, spot: Spot) {
        if spot != self.last {
            self.trail.extend(line(self.last, spot).skip(1));
            self.last = spot;
            self.has_moved = true;
        }
    }

    pub(super) fn is_moving_an_end(&self) -> bool {
        matches!(self.kind, Kind::Move(..))
    }

    /// By keyboard, a shape or an end is picked up with one press and put down with another.
    pub(super) fn awaits_second_press(&self) -> bool {
        match self.kind {
            Kind::Move(..) if self.tool == Tool::Goal => false,
            Kind::Shape(Shape::Fill, _) => false,
            kind => !self.has_moved && matches!(kind, Kind::Shape(..) | Kind::Move(..)),
        }
    }

    /// The shape as it stands, on a maze too large to draw it into at every move.
    pub(super) fn sketch(&self, maze: &Maze) -> Option<Sketch> {
        self.shape(maze).filter(|_| maze.size().area() > SMALL_AREA)
    }

    fn shape(&self, maze: &Maze) -> Option<Sketch> {
        let Kind::Shape(shape, tile) = self.kind else { return None };
        let [from, to] = [self.first, self.last].map(|spot| maze.size().nearest(spot.row, spot.col));
        match shape {
            Shape::Fill if maze.grid()[inside(maze, self.last)?].is_wall() => {
                Some(Sketch { shape, from, to, tile: Tile::FLOOR })
            }
            _ => (self.has_moved || inside(maze, self.first).is_some()).then_some(Sketch {
                shape,
                from,
                to,
                tile,
            }),
        }
    }

    /// A right click on an open cell has nothing to erase, so it asks for the cell's menu.
    fn menu_cell(&self, maze: &Maze) -> Option<Cell> {
        inside(maze, self.first).filter(|&cell| self.is_secondary && !self.has_moved && maze.is_open(cell))
    }

    /// Shows the gesture so far as the document's preview.
    pub(super) fn update(&mut self, document: &mut Document) {
        let committed = document.committed();
        if self.trail.is_empty() || self.menu_cell(committed).is_some() || self.sketch(committed).is_some() {
            return;
        }
        let trail = std::mem::take(&mut self.trail);
        let mut cells = trail.into_iter().filter_map(|spot| inside(committed, spot));
        let is_stroke = matches!(self.kind, Kind::Brush | Kind::Stroke(_));
        let mut maze = if is_stroke { document.maze() } else { committed }.clone();
        match self.kind {
            Kind::Brush => maze.draw(|grid| cells.for_each(|cell| grid.set(cell, Tile::WALL))),
            Kind::Stroke(tile) => maze.draw(|grid| {
                // Terrain is laid on the ground, between the walls.
                cells.for_each(|cell| {
                    grid.set(cell, if tile.is_terrain() && grid[cell].is_wall() { Tile::WALL } else { tile })
                });
            }),
            Kind::Shape(..) => self.shape(committed).into_iter().for_each(|shape| shape.draw(&mut maze)),
            Kind::Move(end, from) => {
                let Some(to) = cells.rfind(|&cell| self.has_moved && committed.is_open(cell)) else { return };
                match end {
                    End::Start => maze.place_start(to),
                    End::Goal => maze.move_goal(from, to),
                }
            }
            Kind::PlaceStart => cells.next_back().into_iter().for_each(|cell| maze.place_start(cell)),
            Kind::AddGoal => {
                let cell = cells.next_back().filter(|cell| !committed.goals().contains(cell));
                cell.into_iter().for_each(|cell| maze.toggle_goal(cell));
            }
        }
        if maze != *document.maze() {
            document.preview(maze);
        }
    }

    pub(super) fn finish(mut self, document: &mut Document) -> Outcome {
        self.update(document);
        let maze = document.committed();
        if let Some(cell) = self.menu_cell(maze) {
            return Outcome::Menu(cell);
        }
        if let Some(sketch) = self.sketch(maze) {
            return Outcome::Draw(sketch);
        }
        match (self.kind, inside(maze, self.first).filter(|_| !self.has_moved)) {
            (Kind::Brush, Some(cell)) if !maze.is_open(cell) => {
                document.edit(|maze| maze.draw(|grid| grid.open(cell)))
            }
            (Kind::Move(End::Goal, goal), Some(_)) if self.tool == Tool::Goal => {
                document.edit(|maze| maze.toggle_goal(goal))
            }
            _ => document.commit_preview(),
        }
        Outcome::Done
    }
}

fn inside(maze: &Maze, spot: Spot) -> Option<Cell> {
    spot.cell().filter(|&cell| maze.size().contains(cell))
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
        let mut gesture = Gesture::new(tool, 5, false, spots.next().unwrap(), None);
        for spot in spots {
            gesture.move_to(spot);
            gesture.update(&mut document);
        }
        let held = drawing(document.maze());
        gesture.finish(&mut document);
        let finished = drawing(document.committed());
        document.undo();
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
