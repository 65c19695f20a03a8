//! What is drawn over the cell colours: the grid, outlines, arrows and routes.

use super::labels::Labels;
use super::{Colour, Layer, Point, Route, View, Viewport, variants};
use crate::maze::Cell;

/// The least size of a cell, in points, for each kind of detail.
pub(super) const OUTLINE_POINTS: f32 = 9.0;
const GRID_LINE_POINTS: f32 = 9.0;
const ARROW_POINTS: f32 = 13.0;
/// Lines grow no wider in cells larger than this.
const WIDEST_POINTS: f32 = 48.0;
const TREE_POINTS: f32 = 5.0;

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

    pub(crate) fn plate(centre: Point, size: Point, radius: f32, colour: Colour) -> Self {
        Self::Box { centre, size, radius, outline: None, colour }
    }

    pub(crate) fn label(at: Point, text: impl ToString, size: f32, is_bold: bool, colour: Colour) -> Self {
        Self::Text { at, align: Align::Centre, text: text.to_string(), size, is_bold, colour }
    }
}

pub(super) fn draw(view: &View<'_>, viewport: Viewport, labels: &Labels) -> Vec<Mark> {
    let mut pen = Pen { view, viewport, marks: Vec::new() };
    pen.grid_lines();
    if let Some(layer) = view.only_layer() {
        pen.marks.extend(variants::breaks(view, viewport, layer));
        pen.parents(layer);
        pen.waiting(layer, labels);
    }
    pen.routes();
    pen.marks.extend(view.only_layer().into_iter().flat_map(|layer| variants::fork(view, viewport, layer)));
    pen.marks
}

struct Pen<'a> {
    view: &'a View<'a>,
    viewport: Viewport,
    marks: Vec<Mark>,
}

impl Pen<'_> {
    fn grid_lines(&mut self) {
        if self.viewport.cell_points() < GRID_LINE_POINTS || self.view.annotations.hides_grid {
            return;
        }
        let [rows, cols] = self.viewport.visible(self.view.grid().size());
        let corner = |row, col| self.viewport.corner(Cell::new(row, col)).map(|at| at + 0.5);
        let across =
            (rows.start + 1..rows.end).map(|row| vec![corner(row, cols.start), corner(row, cols.end)]);
        let down = (cols.start + 1..cols.end).map(|col| vec![corner(rows.start, col), corner(rows.end, col)]);
        // In the wall's own colour, so that walls stay solid.
        let colour = self.view.palette.wall.with_opacity(if self.view.layers.is_empty() { 40 } else { 26 });
        self.marks.extend(across.chain(down).map(|points| Mark::Line {
            points,
            width: (self.viewport.scale / 64.0).floor().max(1.0),
            colour,
        }));
    }

    fn waiting(&mut self, layer: &Layer<'_>, labels: &Labels) {
        let Viewport { scale, unit, .. } = self.viewport;
        let is_waiting = |&cell: &Cell| layer.solution.timeline.tally(cell, self.view.step).waiting > 0;
        for cell in self.view.cells_in(self.viewport, OUTLINE_POINTS).filter(is_waiting) {
            let side = scale - 2.0 * (scale * if labels.has(cell) { 0.04 } else { 0.16 }).round();
            let outline = Some((scale * 0.085).clamp(1.2 * unit, 3.5 * unit));
            self.marks.push(Mark::Box {
                centre: self.viewport.centre(cell),
                size: [side; 2],
                radius: side * 0.28,
                outline,
                colour: layer.ink.accent,
            });
        }
    }

    fn parents(&mut self, layer: &Layer<'_>) {
        let Viewport { scale, unit, .. } = self.viewport;
        let View { annotations, step, palette, .. } = *self.view;
        let shows_arrows = annotations.arrows && self.viewport.cell_points() >= ARROW_POINTS;
        if !shows_arrows && !annotations.tree {
            return;
        }
        let timeline = &layer.solution.timeline;
        for cell in self.view.cells_in(self.viewport, TREE_POINTS) {
            let Some(parent) =
                timeline.entry_of(cell, step).and_then(|entry| timeline.record().taken(entry.parent))
            else {
                continue;
            };
            let [centre, target] = [cell, parent.cell].map(|cell| self.viewport.centre(cell));
            let width = (scale * 0.05).max(unit);
            if annotations.tree {
                self.marks.push(Mark::Line {
                    points: vec![centre, target],
                    width: width * 1.3,
                    colour: layer.ink.accent,
                });
            }
            if shows_arrows {
                let [x, y] = [0, 1].map(|axis| target[axis] - centre[axis]);
                let [side_x, side_y] = [x, y].map(|part| part / x.hypot(y) * scale * 0.12);
                let tip = [centre[0] + x * 0.5 + side_x * 1.3, centre[1] + y * 0.5 + side_y * 1.3];
                let tail = [tip[0] - side_x * 2.8, tip[1] - side_y * 2.8];
                let barb = |sign: f32| [tip[0] - side_x - sign * side_y, tip[1] - side_y + sign * side_x];
                let colour = palette.text.with_opacity(190);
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

    /// `aside` moves it down and to the right, by that share of a cell.
    fn stroke(
        &mut self,
        route: Option<&Route>,
        cells_wide: f32,
        least_points: f32,
        aside: f32,
        colour: Colour,
    ) {
        let Viewport { scale, unit, origin, .. } = self.viewport;
        let width = (scale.min(WIDEST_POINTS * unit) * cells_wide).max(least_points * unit);
        let viewport =
            Viewport { origin: origin.map(|at| at + aside * scale.max(6.0 * unit)), ..self.viewport };
        let strokes = route.into_iter().flat_map(|route| route.strokes(viewport, self.view.grid().size()));
        self.marks.extend(strokes.map(|points| Mark::Line { points, width, colour }));
    }

    fn routes(&mut self) {
        let View { step, layers, palette, .. } = *self.view;
        match layers {
            // Side by side, a diagonal stretch of one would lie on the other's.
            [first, second] if !first.solution.record().maze().rules.has_only_straight_moves() => {
                self.stroke(first.route, 0.5, 4.0, 0.0, first.ink.path);
                self.stroke(second.route, 0.28, 2.5, 0.0, palette.floor);
                self.stroke(second.route, 0.18, 1.5, 0.0, second.ink.path);
            }
            [first, second] => {
                self.stroke(first.route, 0.18, 1.5, -0.14, first.ink.path);
                self.stroke(second.route, 0.18, 1.5, 0.14, second.ink.path);
            }
            [only] if only.solution.is_over(step) => self.stroke(only.route, 0.26, 2.0, 0.0, only.ink.path),
            [only] => self.stroke(only.route, 0.12, 1.2, 0.0, only.ink.path),
            _ => {}
        }
        for layer in layers {
            self.stroke(layer.trace, 0.07, 1.2, 0.0, palette.text);
            if let Some(entry) = layer.solution.current(step) {
                let centre = self.viewport.centre(entry.cell);
                let diameter =
                    (self.viewport.scale * 0.9).clamp(8.0 * self.viewport.unit, 30.0 * self.viewport.unit);
                self.marks.extend([
                    Mark::disc(centre, diameter, palette.floor),
                    Mark::disc(centre, diameter * 0.82, layer.ink.path),
                ]);
            }
        }
    }
}
