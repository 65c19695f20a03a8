//! What is drawn over the cell colours: lines, outlines, numbers and the ends.

use super::{Colour, Layer, Numbers, Point, Route, View, Viewport};
use crate::maze::Cell;
use crate::search::State;

/// The least size of a cell, in points, for each kind of detail.
pub(super) const OUTLINE_POINTS: f32 = 9.0;
const GRID_LINE_POINTS: f32 = 9.0;
const TEXT_POINTS: f32 = 13.0;
/// With more goals than this in view, each is a coloured cell, and only one that was reached is marked.
pub(super) const MOST_MARKED_GOALS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// A rounded rectangle: filled, or with `outline` a line of that width just inside its edge.
    Box {
        centre: Point,
        size: Point,
        radius: f32,
        outline: Option<f32>,
        colour: Colour,
    },
    /// `at` is level with the middle of the capitals.
    Text {
        at: Point,
        align: Align,
        text: String,
        size: f32,
        is_bold: bool,
        colour: Colour,
    },
}

impl Mark {
    pub(crate) fn disc(centre: Point, diameter: f32, colour: Colour) -> Self {
        Self::Box { centre, size: [diameter; 2], radius: diameter / 2.0, outline: None, colour }
    }

    pub(crate) fn label(at: Point, text: impl ToString, size: f32, is_bold: bool, colour: Colour) -> Self {
        Self::Text { at, align: Align::Centre, text: text.to_string(), size, is_bold, colour }
    }
}

pub(super) fn draw(view: &View<'_>, viewport: Viewport) -> Vec<Mark> {
    let mut pen = Pen { view, viewport, marks: Vec::new() };
    pen.grid_lines();
    let layer = view.only_layer();
    let is_numbered = layer.is_some() && view.annotations.numbers != Numbers::Off;
    // Where there is room, a cost keeps clear of the routes that run through the middle of its cell.
    pen.terrain(is_numbered || (!view.layers.is_empty() && viewport.cell_points() >= 2.0 * TEXT_POINTS));
    if let Some(layer) = layer {
        pen.waiting_and_arrows(layer);
    }
    let numbers = layer.filter(|_| is_numbered).map(|layer| pen.numbers(layer)).unwrap_or_default();
    pen.routes(!numbers.is_empty());
    pen.marks.extend(numbers);
    pen.marks
}

pub(super) fn ends(view: &View<'_>, viewport: Viewport) -> Vec<Mark> {
    let mut pen = Pen { view, viewport, marks: Vec::new() };
    pen.ends();
    pen.marks
}

struct Pen<'a> {
    view: &'a View<'a>,
    viewport: Viewport,
    marks: Vec<Mark>,
}

impl Pen<'_> {
    /// None where cells are smaller than `least_points`, which also bounds how many there are.
    fn cells_in_view(&self, least_points: f32) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = self.viewport.visible(self.view.grid().size());
        let rows = if self.viewport.cell_points() >= least_points { rows } else { 0..0 };
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    fn grid_lines(&mut self) {
        if self.viewport.cell_points() < GRID_LINE_POINTS {
            return;
        }
        let [rows, cols] = self.viewport.visible(self.view.grid().size());
        let corner = |row, col| self.viewport.corner(Cell::new(row, col)).map(|at| at + 0.5);
        let across =
            (rows.start + 1..rows.end).map(|row| vec![corner(row, cols.start), corner(row, cols.end)]);
        let down = (cols.start + 1..cols.end).map(|col| vec![corner(rows.start, col), corner(rows.end, col)]);
        // In the wall's own colour, so that walls stay solid.
        let colour = self.view.palette.wall.with_opacity(if self.view.layers.is_empty() { 40 } else { 20 });
        self.marks.extend(across.chain(down).map(|points| Mark::Line { points, width: 1.0, colour }));
    }

    fn terrain(&mut self, is_in_corner: bool) {
        let scale = self.viewport.scale;
        for cell in self.cells_in_view(TEXT_POINTS).filter(|&cell| self.view.grid()[cell].is_terrain()) {
            let (shift, size) = if is_in_corner { (-0.3, 0.33) } else { (0.0, 0.55) };
            let at = self.viewport.centre(cell).map(|at| at + shift * scale);
            let size = (size * scale).min(22.0 * self.viewport.unit);
            self.marks.push(Mark::label(
                at,
                self.view.grid()[cell].cost(),
                size,
                true,
                self.view.palette.terrain_text,
            ));
        }
    }

    fn waiting_and_arrows(&mut self, layer: &Layer<'_>) {
        let record = layer.solution.record();
        let step = self.view.step;
        let scale = self.viewport.scale;
        let annotations = self.view.annotations;
        let shows_arrows = annotations.arrows && self.viewport.cell_points() >= TEXT_POINTS;
        for cell in self.cells_in_view(OUTLINE_POINTS) {
            let centre = self.viewport.centre(cell);
            if record.state(cell, step) == State::Waiting {
                let has_text =
                    annotations.numbers == Numbers::Distance || self.view.grid()[cell].is_terrain();
                let side = scale - 2.0 * (scale * if has_text { 0.06 } else { 0.16 }).round();
                let outline = Some((scale * 0.085).clamp(1.2 * self.viewport.unit, 3.5 * self.viewport.unit));
                self.marks.push(Mark::Box {
                    centre,
                    size: [side; 2],
                    radius: side * 0.28,
                    outline,
                    colour: layer.ink.accent,
                });
            }
            if shows_arrows && let Some(parent) = record.parent(cell, step) {
                let [x, y] = [0, 1].map(|axis| self.viewport.centre(parent)[axis] - centre[axis]);
                let [side_x, side_y] = [x, y].map(|part| part / x.hypot(y) * scale * 0.12);
                let tip = [centre[0] + x * 0.5 + side_x * 1.3, centre[1] + y * 0.5 + side_y * 1.3];
                let tail = [tip[0] - side_x * 2.8, tip[1] - side_y * 2.8];
                let barb = |sign: f32| [tip[0] - side_x - sign * side_y, tip[1] - side_y + sign * side_x];
                let width = (scale * 0.05).max(self.viewport.unit);
                let colour = self.view.palette.text.with_opacity(190);
                self.marks.extend(
                    [vec![barb(1.0), tip, barb(-1.0)], vec![tail, tip]].map(|points| Mark::Line {
                        points,
                        width,
                        colour,
                    }),
                );
            }
        }
    }

    fn stroke(&mut self, route: Option<&Route>, cells_wide: f32, least_points: f32, colour: Colour) {
        let width = (self.viewport.scale * cells_wide).max(least_points * self.viewport.unit);
        let strokes =
            route.into_iter().flat_map(|route| route.strokes(self.viewport, self.view.grid().size()));
        self.marks.extend(strokes.map(|points| Mark::Line { points, width, colour }));
    }

    /// Under numbers, a route is a band of colour and the current cell a ring, so that they can be read.
    fn routes(&mut self, is_under_numbers: bool) {
        let step = self.view.step;
        let layers = self.view.layers;
        let palette = self.view.palette;
        for (index, layer) in layers.iter().enumerate() {
            match (layers.len(), index) {
                // The second runs inside the first, so a shared stretch shows both colours.
                (2, 0) => self.stroke(layer.route, 0.56, 4.0, layer.ink.accent.mix(layer.ink.late, 70)),
                (2, _) => self.stroke(layer.route, 0.22, 1.5, layer.ink.path),
                _ if is_under_numbers => {
                    self.stroke(layer.route, 0.62, 0.0, layer.ink.accent.mix(palette.floor, 72))
                }
                _ if layer.solution.is_over(step) => self.stroke(layer.route, 0.3, 2.0, layer.ink.path),
                _ => self.stroke(layer.route, 0.12, 1.2, layer.ink.path),
            }
        }
        for layer in layers {
            self.stroke(layer.trace, 0.07, 1.2, palette.text);
            if let Some(cell) = layer.solution.current(step).filter(|_| !layer.solution.is_over(step)) {
                let centre = self.viewport.centre(cell);
                let diameter = (self.viewport.scale * 0.76).max(8.0 * self.viewport.unit);
                let (outer, inner) = if is_under_numbers {
                    (layer.ink.path, palette.floor)
                } else {
                    (palette.floor, layer.ink.accent)
                };
                let diameter = if is_under_numbers { self.viewport.scale * 1.1 } else { diameter };
                self.marks.extend([
                    Mark::disc(centre, diameter, outer),
                    Mark::disc(centre, diameter * 0.78, inner),
                ]);
            }
        }
    }

    fn numbers(&self, layer: &Layer<'_>) -> Vec<Mark> {
        let step = self.view.step;
        let unit = self.viewport.unit;
        let palette = self.view.palette;
        let is_by_order = self.view.annotations.numbers == Numbers::Order;
        let numbered: Vec<(Cell, usize)> = (self.cells_in_view(TEXT_POINTS))
            .filter_map(|cell| match is_by_order {
                true => {
                    Some((cell, layer.solution.record().visit_step(cell).filter(|&visit| visit <= step)?))
                }
                false => Some((cell, layer.solution.timeline.depth(cell, step)?)),
            })
            .collect();
        let digits = numbered.iter().map(|(_, number)| number.to_string().len()).max().unwrap_or(1).max(2);
        let size =
            (self.viewport.scale * 1.3 / digits as f32).min(self.viewport.scale * 0.48).min(20.0 * unit);
        let label =
            |(cell, number)| Mark::label(self.viewport.centre(cell), number, size, false, palette.text);
        if size < 7.0 * unit { Vec::new() } else { numbered.into_iter().map(label).collect() }
    }

    fn ends(&mut self) {
        let view = self.view;
        let viewport = self.viewport;
        let side = (viewport.scale * 0.96).max(14.0 * viewport.unit);
        let letter = |at, letter, side: f32| Mark::label(at, letter, side * 0.6, true, Colour::WHITE);
        let mut goals: Vec<Cell> = view.goals_in(viewport).take(MOST_MARKED_GOALS + 1).collect();
        if goals.len() > MOST_MARKED_GOALS {
            let finished = view.layers.iter().filter(|layer| layer.solution.is_over(view.step));
            goals = finished.filter_map(|layer| layer.solution.record().goal()).collect();
        }
        for goal in goals {
            let centre = viewport.centre(goal);
            let square = Mark::Box {
                centre,
                size: [side; 2],
                radius: side * 0.2,
                outline: None,
                colour: view.palette.goal,
            };
            self.marks.extend([square, letter(centre, 'E', side)]);
        }
        // On a goal, the start leaves the square showing around it.
        let side = if view.goals.contains(&view.start) { side * 0.8 } else { side };
        let centre = viewport.centre(view.start);
        self.marks.extend([Mark::disc(centre, side, view.palette.start), letter(centre, 'S', side)]);
    }
}
