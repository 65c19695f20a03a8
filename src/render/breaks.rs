//! The marks of a search that may break walls.
//!
//! Such a search can visit a cell once with no wall broken, again with one broken, and so on. Each of those numbers is
//! a layer, and has a small bar along the bottom of the cell. A bar is filled once the cell is visited in its layer.

use super::{Layer, Mark, View, Viewport};

/// Cells that are smaller than this have no bars.
const MIN_CELL_POINTS: f32 = 12.0;
/// Any further layers share the last bar.
const MAX_BARS: u32 = 5;
/// Only this many of a cell's visits are looked at, so that a frame stays quick.
const MAX_VISITS: usize = 64;

pub(super) fn draw(view: &View<'_>, viewport: Viewport, layer: &Layer<'_>) -> Vec<Mark> {
    let solution = layer.solution;
    let bars = solution.record().maze().rules.breaks.saturating_add(1).min(MAX_BARS);
    let scale = viewport.scale;
    let mut marks = Vec::new();
    if bars == 1 {
        return marks;
    }
    // Each wall that the path breaks is crossed out.
    if solution.is_over(view.step) {
        let side = (scale * 0.86).max(7.0 * viewport.unit);
        let arm = side * 0.36;
        for wall in view.only_visible(viewport, solution.broken_walls.iter().copied()) {
            let [x, y] = viewport.centre(wall);
            marks.push(Mark::rectangle([x, y], [side; 2], side * 0.12, view.palette.floor));
            for dy in [arm, -arm] {
                marks.push(Mark::line(
                    [[x - arm, y - dy], [x + arm, y + dy]],
                    side * 0.09,
                    view.palette.wall,
                ));
            }
        }
    }
    let spacing = scale * 0.84 / bars as f32;
    let size = [spacing * 0.8, scale * 0.11];
    for cell in view.visible_cells(viewport, MIN_CELL_POINTS) {
        let visits = solution.timeline.visits(cell).take(MAX_VISITS).take_while(|&step| step <= view.step);
        let filled_bars: Vec<u32> =
            visits.filter_map(|step| Some(solution.record().taken(step)?.broken.min(bars - 1))).collect();
        if filled_bars.is_empty() {
            continue;
        }
        let [left, top] = viewport.corner(cell);
        let colour = if view.grid()[cell].is_wall() { view.palette.floor } else { layer.colours.path };
        for bar in 0..bars {
            let centre = [left + scale * 0.08 + (bar as f32 + 0.5) * spacing, top + scale * 0.87];
            let colour = if filled_bars.contains(&bar) { colour } else { colour.with_opacity(45) };
            marks.push(Mark::rectangle(centre, size, size[1] / 2.0, colour));
        }
    }
    marks
}
