//! The start as a disc and each goal as a square, both outlined so that neither passes for a wall.

use super::labels::Labels;
use super::{Mark, View, Viewport};
use crate::maze::{Cell, End};

/// With more goals than this in view, each is a coloured cell, and only one that was reached is marked.
pub(super) const MOST_MARKED_GOALS: usize = 2000;
const LEAST_POINTS: f32 = 15.0;
/// In a smaller cell, a number takes the letter's place.
const LETTER_AND_NUMBER_POINTS: f32 = 24.0;

pub(super) fn draw(view: &View<'_>, viewport: Viewport, labels: &mut Labels) -> Vec<Mark> {
    let mut goals: Vec<Cell> = view.goals_in(viewport).take(MOST_MARKED_GOALS + 1).collect();
    if goals.len() > MOST_MARKED_GOALS {
        let finished = view.layers.iter().filter(|layer| layer.solution.is_over(view.step));
        goals = finished.filter_map(|layer| layer.solution.record().goal()).collect();
    }
    let [rows, cols] = viewport.visible(view.grid().size());
    let ends = goals.into_iter().map(|goal| (End::Goal, goal)).chain([(End::Start, view.start)]);
    let shown = ends.filter(|(_, cell)| rows.contains(&cell.row) && cols.contains(&cell.col));
    shown.flat_map(|(end, cell)| marks(view, viewport, end, cell, labels)).collect()
}

fn marks(view: &View<'_>, viewport: Viewport, end: End, cell: Cell, labels: &mut Labels) -> Vec<Mark> {
    let palette = view.palette;
    let centre = viewport.centre(cell);
    let side = viewport.scale.max(LEAST_POINTS * viewport.unit);
    // On a goal, the start leaves the square showing around it.
    let is_on_goal = end == End::Start && view.goals.contains(&cell);
    let side = if is_on_goal { side * 0.8 } else { side };
    let (letter, colour, rounding) =
        if end == End::Start { ('S', palette.start, 0.5) } else { ('E', palette.goal, 0.22) };
    let inner = side - 2.0 * (side * 0.06).max(1.2 * viewport.unit);
    let mut marks = vec![
        Mark::plate(centre, [side; 2], side * rounding, palette.floor),
        Mark::plate(centre, [inner; 2], inner * rounding, colour),
    ];
    let is_under_start = end == End::Goal && cell == view.start;
    let Some((mut middle, corner)) = (!is_under_start).then(|| labels.take(cell)).flatten() else {
        marks.push(Mark::label(centre, letter, side * 0.56, true, palette.floor));
        return marks;
    };
    if viewport.cell_points() >= LETTER_AND_NUMBER_POINTS {
        marks.push(Mark::label(
            [centre[0], centre[1] - side * 0.19],
            letter,
            side * 0.32,
            true,
            palette.floor,
        ));
        middle.at[1] = centre[1] + side * 0.17;
        middle.size = middle.size.min(side * 0.32);
    }
    marks.push(middle.mark(palette.floor));
    marks.extend(
        corner.iter().flat_map(|cost| [cost.plate(palette.terrain), cost.mark(palette.terrain_text)]),
    );
    marks
}
