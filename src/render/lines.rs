//! Draws the lines over the cell colours: the grid, the outlines of waiting cells, the arrows and the routes.

use super::labels::Labels;
use super::{Colour, Layer, Mark, Route, View, Viewport, breaks, fork, regions};
use crate::maze::Cell;

// Each kind of detail is drawn only in cells that are at least this many points wide.
pub(super) const MIN_OUTLINE_POINTS: f32 = 9.0;
const MIN_GRID_POINTS: f32 = 9.0;
const MIN_ARROW_POINTS: f32 = 13.0;
const MIN_TREE_POINTS: f32 = 5.0;
/// A route's line gets wider as the cells do, until they are this many points wide.
const MAX_ROUTE_CELL_POINTS: f32 = 48.0;

pub(super) fn draw(view: &View<'_>, viewport: Viewport, labels: &Labels) -> Vec<Mark> {
    let mut pen = Pen { view, viewport, marks: Vec::new() };
    pen.draw_grid();
    if let Some(layer) = view.only_layer() {
        pen.marks.extend(breaks::draw(view, viewport, layer));
        pen.draw_parent_links(layer);
        if view.shows_waiting_cells(layer) {
            pen.draw_waiting_cells(layer, labels);
        }
    }
    pen.marks
        .extend(view.layers.first().into_iter().flat_map(|layer| regions::draw_scan(view, viewport, layer)));
    pen.draw_routes();
    pen.marks.extend(view.only_layer().into_iter().flat_map(|layer| fork::draw(view, viewport, layer)));
    pen.marks
}

struct Pen<'a> {
    view: &'a View<'a>,
    viewport: Viewport,
    marks: Vec<Mark>,
}

impl Pen<'_> {
    fn draw_grid(&mut self) {
        if self.viewport.cell_points() < MIN_GRID_POINTS || self.view.annotations.hides_grid {
            return;
        }
        let [rows, cols] = self.viewport.visible(self.view.grid().size());
        let corner = |row, col| self.viewport.corner(Cell::new(row, col)).map(|at| at + 0.5);
        let across = (rows.start + 1..rows.end).map(|row| [corner(row, cols.start), corner(row, cols.end)]);
        let down = (cols.start + 1..cols.end).map(|col| [corner(rows.start, col), corner(rows.end, col)]);
        // A colour halfway between wall and floor shows on both.
        let halfway = self.view.palette.wall.mix(self.view.palette.floor, 128);
        let colour = halfway.with_opacity(if self.view.only_layer().is_some() { 52 } else { 80 });
        let width = (self.viewport.scale / 64.0).floor().max(1.0);
        self.marks.extend(across.chain(down).map(|ends| Mark::line(ends, width, colour)));
    }

    fn draw_waiting_cells(&mut self, layer: &Layer<'_>, labels: &Labels) {
        let Viewport { scale, unit, .. } = self.viewport;
        let width = (scale * 0.085).clamp(1.2 * unit, 3.5 * unit);
        let is_waiting = |&cell: &Cell| layer.solution.timeline.tally(cell, self.view.step).waiting > 0;
        for cell in self.view.visible_cells(self.viewport, MIN_OUTLINE_POINTS).filter(is_waiting) {
            let side = scale - 2.0 * (scale * if labels.has(cell) { 0.04 } else { 0.16 }).round();
            let square =
                Mark::rectangle(self.viewport.centre(cell), [side; 2], side * 0.28, layer.colours.accent);
            self.marks.push(square.outlined(width));
        }
    }

    /// Draws a line or an arrow from each cell to the cell that it was reached from.
    fn draw_parent_links(&mut self, layer: &Layer<'_>) {
        let Viewport { scale, unit, .. } = self.viewport;
        let View { annotations, step, palette, .. } = *self.view;
        let shows_arrows = annotations.arrows && self.viewport.cell_points() >= MIN_ARROW_POINTS;
        if !shows_arrows && !annotations.tree {
            return;
        }
        let timeline = &layer.solution.timeline;
        let width = (scale * 0.05).max(unit);
        for cell in self.view.visible_cells(self.viewport, MIN_TREE_POINTS) {
            let Some(entry) = timeline.entry_of(cell, step) else { continue };
            let Some(parent) = timeline.record().taken(entry.parent) else { continue };
            let [from, to] = [cell, parent.cell].map(|cell| self.viewport.centre(cell));
            if annotations.tree {
                self.marks.push(Mark::line([from, to], width * 1.3, layer.colours.accent));
            }
            if shows_arrows {
                // The arrow lies halfway to the parent. `[dx, dy]` points that way, and is as long as the arrow's head.
                let [x, y] = [0, 1].map(|axis| to[axis] - from[axis]);
                let [dx, dy] = [x, y].map(|length| length / x.hypot(y) * scale * 0.12);
                let tip = [from[0] + x * 0.5 + dx * 1.3, from[1] + y * 0.5 + dy * 1.3];
                let tail = [tip[0] - dx * 2.8, tip[1] - dy * 2.8];
                let head = [[tip[0] - dx - dy, tip[1] - dy + dx], tip, [tip[0] - dx + dy, tip[1] - dy - dx]];
                let colour = palette.text.with_opacity(190);
                self.marks.extend([Mark::line(head, width, colour), Mark::line([tail, tip], width, colour)]);
            }
        }
    }

    /// `width` is a fraction of a cell.
    fn draw_route(&mut self, route: Option<&Route>, width: f32, min_points: f32, colour: Colour) {
        let Some(route) = route else { return };
        let Viewport { scale, unit, .. } = self.viewport;
        let width = (scale.min(MAX_ROUTE_CELL_POINTS * unit) * width).max(min_points * unit);
        let lines = route.visible_lines(self.viewport, self.view.grid().size());
        self.marks.extend(lines.into_iter().map(|points| Mark::line(points, width, colour)));
    }

    fn draw_routes(&mut self) {
        let Viewport { scale, unit, .. } = self.viewport;
        let View { step, layers, palette, .. } = *self.view;
        match layers {
            // A thin line lies on a wide one. So both show where they share a way, and they differ without colour.
            [first, second] => {
                self.draw_route(first.route, 0.48, 4.5, first.colours.accent);
                self.draw_route(second.route, 0.24, 2.5, palette.floor);
                self.draw_route(second.route, 0.14, 1.5, second.colours.path);
            }
            [only] if only.solution.is_over(step) => {
                self.draw_route(only.route, 0.26, 2.0, only.colours.path)
            }
            [only] => self.draw_route(only.route, 0.12, 1.2, only.colours.path),
            _ => {}
        }
        for layer in layers {
            self.draw_route(layer.inspected_route, 0.07, 1.2, palette.text);
            if let Some(entry) = layer.solution.current(step) {
                let centre = self.viewport.centre(entry.cell);
                let diameter = (scale * 0.9).clamp(8.0 * unit, 30.0 * unit);
                self.marks.push(Mark::disc(centre, diameter, palette.floor));
                self.marks.push(Mark::disc(centre, diameter * 0.82, layer.colours.path));
            }
        }
    }
}
