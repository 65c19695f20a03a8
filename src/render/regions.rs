//! What is drawn where every region is to be found: the tint and the number of each region, and the scan.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::labels::Labels;
use super::palette::REGION_TINTS;
use super::{Colour, DIGIT_WIDTH, Layer, Mark, Palette, Point, View, Viewport};
use crate::maze::Cell;
use crate::progress;
use crate::search::Regions;

/// How many strengths each tint has.
const STRENGTHS: usize = 32;
/// In smaller cells than this, only large regions get their numbers.
const MIN_NUMBERED_CELL_POINTS: f32 = 13.0;
const MIN_DOTTED_CELL_POINTS: f32 = 9.0;
const MIN_TEXT_POINTS: f32 = 8.0;
const MAX_TEXT_POINTS: f32 = 16.0;
const MOST_LARGE_REGIONS: usize = 200;
/// A region is large if it is this many times larger than its number.
const LARGE_REGION_RATIO: f32 = 3.0;

/// The tint of a region at one strength. The later a cell is visited within its region, the stronger it is.
#[derive(Clone, Copy, Default)]
pub(super) struct Shade(u8);

impl Shade {
    /// For the cell that this step visits. No step after `last_known` is taken into account.
    #[inline]
    pub(super) fn of_step(regions: &Regions, step: usize, last_known: usize) -> Self {
        let steps = regions.steps_around(step);
        let last = (steps.end - 1).min(last_known).max(step);
        let share = (step + 1 - steps.start) as f32 / (last + 1 - steps.start) as f32;
        let strength = (share * (STRENGTHS - 1) as f32) as usize;
        Self((tint_index(regions.number_at(step)) * STRENGTHS + strength) as u8)
    }

    /// `colours` must come from [`all_colours`].
    #[inline]
    pub(super) fn colour(self, colours: &[Colour]) -> Colour {
        colours[usize::from(self.0)]
    }
}

/// When the tints run out, they begin again.
fn tint_index(number: usize) -> usize {
    number.saturating_sub(1) % REGION_TINTS
}

/// The colour of each [`Shade`].
pub(super) fn all_colours(palette: &Palette) -> Vec<Colour> {
    let strengths = |&[early, late]: &[Colour; 2]| {
        (0..STRENGTHS).map(move |strength| early.mix(late, (255 * strength / (STRENGTHS - 1)) as u8))
    };
    palette.regions.iter().flat_map(strengths).collect()
}

/// The steps of the regions that take the most steps, the largest first.
pub(super) fn largest(regions: &Regions) -> Vec<Range<usize>> {
    // The smallest of those kept is on top. Of equal regions, the earlier ones are kept.
    let mut kept = BinaryHeap::new();
    for steps in regions.all() {
        let region = (Reverse(steps.len()), steps.start);
        if kept.len() < MOST_LARGE_REGIONS {
            kept.push(region);
        } else if let Some(mut smallest) = kept.peek_mut().filter(|smallest| region < **smallest) {
            *smallest = region;
        }
        progress::checkpoint();
    }
    kept.into_sorted_vec().into_iter().map(|(Reverse(count), first)| first..first + count).collect()
}

/// The number of a region on a rounded patch, so that it is not taken for the number of a cell.
pub(super) struct Badge {
    pub(super) centre: Point,
    pub(super) number: usize,
    pub(super) text_size: f32,
}

impl Badge {
    pub(super) fn size(&self) -> Point {
        let digits = self.number.checked_ilog10().unwrap_or(0) + 1;
        [(DIGIT_WIDTH * digits as f32 + 0.5).max(1.35), 1.35].map(|ems| ems * self.text_size)
    }

    fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            (self.centre[axis] - other.centre[axis]).abs() < self.size()[axis].midpoint(other.size()[axis])
        })
    }

    pub(super) fn marks(&self, palette: &Palette) -> [Mark; 2] {
        self.marks_in(palette.text.mix(self.tint(palette), 50), palette.floor)
    }

    /// For a cell that the badge nearly covers. With the usual colours, the cell would look like a wall.
    fn tinted_marks(&self, palette: &Palette) -> [Mark; 2] {
        self.marks_in(self.tint(palette), palette.text)
    }

    fn tint(&self, palette: &Palette) -> Colour {
        let [_, strongest] = palette.regions[tint_index(self.number)];
        strongest
    }

    fn marks_in(&self, patch: Colour, text: Colour) -> [Mark; 2] {
        [
            Mark::rectangle(self.centre, self.size(), self.size()[1] / 2.0, patch),
            Mark::label(self.centre, self.number, self.text_size, true, text),
        ]
    }
}

/// Writes the number of each region on its first cell, where there is room.
pub(super) fn draw_numbers(view: &View<'_>, viewport: Viewport, labels: &Labels) -> Vec<Mark> {
    let Some((Layer { solution, .. }, shown_step)) = view.tinting() else { return Vec::new() };
    let Some(regions) = solution.record().regions() else { return Vec::new() };
    let Viewport { scale, unit, origin, .. } = viewport;
    let badge_at = |cell: Cell, step: usize, text_points: f32| {
        let mut badge = Badge {
            centre: viewport.centre(cell),
            number: regions.number_at(step),
            text_size: text_points * unit,
        };
        if labels.has(cell) {
            // The middle is taken. The cells above and to the left are seldom open, so it covers nothing there.
            badge.centre = viewport.corner(cell).map(|at| at + scale * 0.05);
        }
        let [size, maze_size] = [badge.size(), viewport.maze_size(view.grid().size())];
        badge.centre = [0, 1].map(|axis| {
            let inside = badge.centre[axis].min(origin[axis] + maze_size[axis] - size[axis] / 2.0);
            inside.max(origin[axis] + size[axis] / 2.0)
        });
        badge
    };

    let mut marks = Vec::new();
    let mut numbered_steps = Vec::new();
    for cell in view.visible_cells(viewport, MIN_NUMBERED_CELL_POINTS) {
        let first_visit = solution.timeline.first_visit(cell);
        let Some(step) = first_visit.filter(|&step| step <= shown_step && regions.is_first_step(step)) else {
            continue;
        };
        let share = if labels.has(cell) { 0.3 } else { 0.4 };
        let badge =
            badge_at(cell, step, (viewport.cell_points() * share).clamp(MIN_TEXT_POINTS, MAX_TEXT_POINTS));
        let [width, _] = badge.size();
        if width <= 1.5 * scale {
            marks.extend(if width > 0.65 * scale {
                badge.tinted_marks(view.palette)
            } else {
                badge.marks(view.palette)
            });
            numbered_steps.push(step);
        }
    }
    numbered_steps.sort_unstable();

    let mut of_large_regions: Vec<Badge> = Vec::new();
    let [rows, cols] = viewport.visible(view.grid().size());
    for steps in
        solution.largest_regions.iter().filter(|steps| numbered_steps.binary_search(&steps.start).is_err())
    {
        let Some(first) = solution.record().taken(steps.start) else { continue };
        let badge = badge_at(first.cell, steps.start, MIN_TEXT_POINTS + 1.0);
        // Only what is filled so far counts, so that a number gives no hint of how large its region will be.
        let filled = (steps.start..steps.end.min(shown_step.saturating_add(1))).len() as f32 * scale * scale;
        if filled >= LARGE_REGION_RATIO * badge.size().iter().product::<f32>()
            && rows.contains(&first.cell.row)
            && cols.contains(&first.cell.col)
            && !of_large_regions.iter().any(|other| other.overlaps(&badge))
        {
            of_large_regions.push(badge);
        }
    }
    marks.extend(of_large_regions.iter().flat_map(|badge| badge.marks(view.palette)));
    marks
}

/// Draws a line between the cells that the scan has passed and those that it has not. In the step that begins a
/// region, each cell that it has just passed gets a dot.
pub(super) fn draw_scan(view: &View<'_>, viewport: Viewport, layer: &Layer<'_>) -> Vec<Mark> {
    let record = layer.solution.record();
    let Some(regions) = record.regions().filter(|_| !layer.solution.is_over(view.step)) else {
        return Vec::new();
    };
    let first_cell = |step| Some(record.taken(regions.steps_around(step).start)?.cell);
    let Some(stop) = first_cell(view.step) else { return Vec::new() };
    let (Viewport { scale, unit, extent, .. }, palette) = (viewport, view.palette);
    let mut marks = Vec::new();
    if regions.is_first_step(view.step) {
        let stop_before = first_cell(view.step - 1);
        let was_just_passed = |&cell: &Cell| Some(cell) > stop_before && cell < stop;
        for cell in view.visible_cells(viewport, MIN_DOTTED_CELL_POINTS).filter(was_just_passed) {
            let diameter = (scale * 0.3).min(10.0 * unit);
            marks.push(Mark::disc(viewport.centre(cell), diameter + 2.0 * unit, palette.floor));
            marks.push(Mark::disc(viewport.centre(cell), diameter, palette.start));
        }
    }
    let [row, col, cols] = [stop.row, stop.col + 1, view.grid().size().cols()];
    let corners = [(row + 1, 0), (row + 1, col), (row, col), (row, cols)].map(|(row, col)| {
        // Zoomed in, the whole line could be a million pixels long.
        let corner = viewport.corner(Cell::new(row, col));
        [0, 1].map(|axis| corner[axis].clamp(-10.0 * unit, extent[axis].max(0.0) + 10.0 * unit))
    });
    let corners = &corners[..if col == cols { 3 } else { 4 }];
    let width = (scale * 0.08).clamp(1.5 * unit, 3.0 * unit);
    marks.push(Mark::line(corners, width + 2.0 * unit, palette.floor));
    marks.push(Mark::line(corners, width, palette.start));
    marks
}
