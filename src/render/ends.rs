//! The start as a disc and each goal as a square, both outlined so that neither passes for a wall.

use super::labels::{Label, Labels};
use super::{Mark, View, Viewport};
use crate::maze::{Cell, End};

/// With more starts or goals than this in view, each is a coloured cell, and only a goal that was reached is marked.
pub(super) const MOST_MARKED: usize = 2000;
const LEAST_POINTS: f32 = 15.0;
/// In a larger cell, the mark leaves room around it.
const MOST_POINTS: f32 = 44.0;
/// In a smaller cell, a number takes the letter's place.
const LETTER_AND_NUMBER_POINTS: f32 = 24.0;

pub(super) fn draw(view: &View<'_>, viewport: Viewport, labels: &mut Labels) -> Vec<Mark> {
    let marked = |end| {
        let cells: Vec<Cell> = view.ends_in(end, viewport).take(MOST_MARKED + 1).collect();
        let finished =
            view.layers.iter().filter(|layer| end == End::Goal && layer.solution.is_over(view.step));
        let [rows, cols] = viewport.visible(view.grid().size());
        let reached = finished.filter_map(|layer| layer.solution.record().goal());
        if cells.len() > MOST_MARKED {
            reached.filter(|goal| rows.contains(&goal.row) && cols.contains(&goal.col)).collect()
        } else {
            cells
        }
    };
    let [goals, starts] = [End::Goal, End::Start].map(marked);
    let mut all = Vec::new();
    for &goal in &goals {
        all.extend(marks(
            view,
            viewport,
            End::Goal,
            goal,
            false,
            if starts.contains(&goal) { None } else { labels.take(goal) },
        ));
    }
    for start in starts {
        all.extend(marks(view, viewport, End::Start, start, goals.contains(&start), labels.take(start)));
    }
    all
}

pub(super) fn side(viewport: Viewport) -> f32 {
    viewport
        .scale
        .clamp(LEAST_POINTS * viewport.unit, (viewport.scale * 0.6).max(MOST_POINTS * viewport.unit))
}

fn marks(
    view: &View<'_>,
    viewport: Viewport,
    end: End,
    cell: Cell,
    is_on_goal: bool,
    label: Option<(Label, Option<Label>)>,
) -> Vec<Mark> {
    let palette = view.palette;
    let centre = viewport.centre(cell);
    let side = side(viewport);
    // On a goal, the start leaves the square showing around it.

    let side = if is_on_goal { side * 0.8 } else { side };
    let (letter, colour, rounding) =
        if end == End::Start { ('S', palette.start, 0.5) } else { ('E', palette.goal, 0.22) };
    let inner = side - 2.0 * (side * 0.06).max(1.2 * viewport.unit);
    let mut marks = vec![
        Mark::plate(centre, [side; 2], side * rounding, palette.floor),
        Mark::plate(centre, [inner; 2], inner * rounding, colour),
    ];

    let Some((mut middle, corner)) = label else {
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
