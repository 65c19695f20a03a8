//! Draws each start as a disc and each goal as a square. Both have an outline, so that neither looks like a wall.

use super::labels::{Label, Labels};
use super::{Mark, View, Viewport};
use crate::maze::{Cell, End};

/// With more starts or goals than this in view, each is only a coloured cell. A goal that was reached keeps its mark.
pub(super) const MAX_MARKED_ENDS: usize = 2000;
/// A mark is never smaller than this, however small its cell is.
const MIN_MARK_POINTS: f32 = 15.0;
/// In a cell that is larger than this, the mark no longer fills the cell.
const MAX_FILLED_CELL_POINTS: f32 = 44.0;
/// In a cell that is smaller than this, a number is shown in place of the letter.
const MIN_LETTER_AND_NUMBER_POINTS: f32 = 24.0;

pub(crate) fn end_letter(end: End) -> char {
    if end == End::Start { 'S' } else { 'E' }
}

pub(super) fn draw(view: &View<'_>, viewport: Viewport, labels: &mut Labels) -> Vec<Mark> {
    let [goals, starts] = [End::Goal, End::Start].map(|end| cells_to_mark(view, viewport, end));
    let side = mark_side(viewport);
    let mut marks = Vec::new();
    for &goal in &goals {
        let label = if starts.contains(&goal) { None } else { labels.take(goal) };
        marks.extend(draw_one(view, viewport, End::Goal, goal, side, label));
    }
    for start in starts {
        // A start that is also a goal is smaller, so that the goal's square shows around it.
        let side = if goals.contains(&start) { side * 0.8 } else { side };
        marks.extend(draw_one(view, viewport, End::Start, start, side, labels.take(start)));
    }
    marks
}

fn cells_to_mark(view: &View<'_>, viewport: Viewport, end: End) -> Vec<Cell> {
    let cells: Vec<Cell> = view.visible_ends(end, viewport).take(MAX_MARKED_ENDS + 1).collect();
    if cells.len() <= MAX_MARKED_ENDS {
        return cells;
    }
    let finished = view.layers.iter().filter(|layer| end == End::Goal && layer.solution.is_over(view.step));
    view.only_visible(viewport, finished.filter_map(|layer| layer.solution.record().goal())).collect()
}

/// The width of a start's or a goal's mark, in pixels.
pub(super) fn mark_side(Viewport { scale, unit, .. }: Viewport) -> f32 {
    scale.clamp(MIN_MARK_POINTS * unit, (scale * 0.6).max(MAX_FILLED_CELL_POINTS * unit))
}

/// `labels` are the one in the middle of the cell and the one in its corner.
fn draw_one(
    view: &View<'_>,
    viewport: Viewport,
    end: End,
    cell: Cell,
    side: f32,
    labels: Option<(Label, Option<Label>)>,
) -> Vec<Mark> {
    let palette = view.palette;
    let centre @ [x, y] = viewport.centre(cell);
    let (colour, rounding) = if end == End::Start { (palette.start, 0.5) } else { (palette.goal, 0.22) };
    let inner_side = side - 2.0 * (side * 0.06).max(1.2 * viewport.unit);
    let mut marks = vec![
        Mark::rectangle(centre, [side; 2], side * rounding, palette.floor),
        Mark::rectangle(centre, [inner_side; 2], inner_side * rounding, colour),
    ];
    let Some((mut middle, corner)) = labels else {
        marks.push(Mark::label(centre, end_letter(end), side * 0.56, true, palette.floor));
        return marks;
    };
    if viewport.cell_points() >= MIN_LETTER_AND_NUMBER_POINTS {
        marks.push(Mark::label([x, y - side * 0.19], end_letter(end), side * 0.32, true, palette.floor));
        middle.at[1] = y + side * 0.17;
        middle.size = middle.size.min(side * 0.32);
    }
    marks.push(middle.mark(palette.floor));
    if let Some(corner) = corner {
        marks.extend([corner.background(palette.terrain), corner.mark(palette.terrain_text)]);
    }
    marks
}
