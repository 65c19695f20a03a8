//! The marks that only some searches get: the fork with the way not taken, and the layers and walls of breaks.

use super::{Layer, Mark, Point, View, Viewport};

/// The least size of a cell that shows its layers.
const LAYER_POINTS: f32 = 12.0;
/// Any further layers share the last place.
const MOST_LAYERS: u32 = 5;
/// Of a cell that is visited more often, only these first visits show.
const MOST_VISITS: usize = 64;

/// Along the foot of each cell, a place for each number of walls broken, filled once it is visited with that many.
pub(super) fn breaks(view: &View<'_>, viewport: Viewport, layer: &Layer<'_>) -> Vec<Mark> {
    let solution = layer.solution;
    let places = solution.record().maze().rules.breaks.saturating_add(1).min(MOST_LAYERS);
    let scale = viewport.scale;
    let mut marks = Vec::new();
    if places == 1 {
        return marks;
    }
    let [rows, cols] = viewport.visible(view.grid().size());
    let broken = solution
        .broken
        .iter()
        .filter(|wall| solution.is_over(view.step) && rows.contains(&wall.row) && cols.contains(&wall.col));
    for centre in broken.map(|&wall| viewport.centre(wall)) {
        let side = (scale * 0.86).max(7.0 * viewport.unit);
        let cross = |slope: f32| {
            [-1.0, 1.0]
                .map(|way| [centre[0] + way * side * 0.36, centre[1] + way * slope * side * 0.36])
                .to_vec()
        };
        marks.push(Mark::plate(centre, [side; 2], side * 0.12, view.palette.floor));
        marks.extend([1.0, -1.0].map(|slope| Mark::Line {
            points: cross(slope),
            width: side * 0.09,
            colour: view.palette.wall,
        }));
    }
    for cell in view.cells_in(viewport, LAYER_POINTS) {
        let visits = solution.timeline.visits(cell).take(MOST_VISITS).take_while(|&step| step <= view.step);
        let filled: Vec<u32> =
            visits.filter_map(|step| Some(solution.record().taken(step)?.broken.min(places - 1))).collect();
        let [left, top] = viewport.corner(cell);
        let pitch = scale * 0.84 / places as f32;
        for place in (0..places).filter(|_| !filled.is_empty()) {
            let centre = [left + scale * 0.08 + (place as f32 + 0.5) * pitch, top + scale * 0.87];
            let size = [pitch * 0.8, scale * 0.11];
            let on_wall = view.grid()[cell].is_wall();
            let colour = match filled.contains(&place) {
                true if on_wall => view.palette.floor,
                true => layer.ink.path,
                false => if on_wall { view.palette.floor } else { layer.ink.path }.with_opacity(45),
            };
            marks.push(Mark::plate(centre, size, size[1] / 2.0, colour));
        }
    }
    marks
}

pub(super) fn fork(view: &View<'_>, viewport: Viewport, layer: &Layer<'_>) -> Vec<Mark> {
    let solution = layer.solution;
    let Some((fork, way)) =
        solution.fork.as_ref().zip(solution.way_not_taken.as_ref()).filter(|_| solution.is_over(view.step))
    else {
        return Vec::new();
    };
    let Viewport { scale, unit, extent, .. } = viewport;
    let palette = view.palette;
    let dot = (scale * 0.1).clamp(2.0 * unit, 4.5 * unit);
    let is_in_view = |at: &Point| (0..2).all(|axis| (0.0..extent[axis]).contains(&at[axis]));
    let dots =
        way.strokes(viewport, view.grid().size()).into_iter().flat_map(|stroke| spaced(&stroke, dot * 2.6));
    let mut marks: Vec<Mark> = dots
        .filter(is_in_view)
        .flat_map(|at| {
            [Mark::disc(at, dot * 1.7, palette.floor.with_opacity(150)), Mark::disc(at, dot, palette.text)]
        })
        .collect();
    // At a start, the ring goes around the start's own mark.
    let is_at_start = view.starts.contains(&fork.cell);
    let ring = if is_at_start {
        super::ends::side(viewport) * 1.25
    } else {
        (scale * 0.72).clamp(11.0 * unit, 40.0 * unit)
    };
    let centre = viewport.centre(fork.cell);
    marks.extend([
        Mark::disc(centre, ring, palette.text),
        Mark::disc(centre, ring - (ring * 0.28).min(6.0 * unit), palette.floor),
    ]);
    marks
}

/// Points along a line, `pitch` apart.
fn spaced(line: &[Point], pitch: f32) -> Vec<Point> {
    let mut points = Vec::new();
    let mut ahead = 0.0;
    for &[from, to] in line.array_windows() {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        while ahead < length {
            points.push([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * ahead / length));
            ahead += pitch;
        }
        ahead -= length;
    }
    points
}
