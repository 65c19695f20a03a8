//! Draws a ring on the fork, where a path left the best way, and a dotted line along the way that it did not take.

use super::{Layer, Mark, Point, View, Viewport, ends};

pub(super) fn draw(view: &View<'_>, viewport: Viewport, Layer { solution, .. }: &Layer<'_>) -> Vec<Mark> {
    let mut marks = Vec::new();
    let (Some(fork), Some(way)) = (&solution.fork, &solution.way_not_taken) else { return marks };
    if !solution.is_over(view.step) || !view.annotations.shows_why {
        return marks;
    }
    let Viewport { scale, unit, extent, .. } = viewport;
    let palette = view.palette;
    let dot_size = (scale * 0.1).clamp(2.0 * unit, 4.5 * unit);
    let is_in_view = |at: &Point| (0..2).all(|axis| (0.0..extent[axis]).contains(&at[axis]));
    for line in way.visible_lines(viewport, view.grid().size()) {
        for at in points_along(&line, dot_size * 2.6).into_iter().filter(is_in_view) {
            marks.push(Mark::disc(at, dot_size * 1.7, palette.floor.with_opacity(150)));
            marks.push(Mark::disc(at, dot_size, palette.text));
        }
    }
    // At a start, the ring goes around the start's own mark.
    let diameter = if view.starts.contains(&fork.cell) {
        ends::mark_side(viewport) * 1.25
    } else {
        (scale * 0.72).clamp(11.0 * unit, 40.0 * unit)
    };
    let centre = viewport.centre(fork.cell);
    marks.push(Mark::disc(centre, diameter, palette.text));
    marks.push(Mark::disc(centre, diameter - (diameter * 0.28).min(6.0 * unit), palette.floor));
    marks
}

fn points_along(line: &[Point], spacing: f32) -> Vec<Point> {
    let mut points = Vec::new();
    // How far along the current segment the next point lies.
    let mut distance = 0.0;
    for &[from, to] in line.array_windows() {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        while distance < length {
            points.push([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * distance / length));
            distance += spacing;
        }
        distance -= length;
    }
    points
}
