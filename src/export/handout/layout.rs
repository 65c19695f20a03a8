//! Where the searches go on a page of a handout. Lengths are in points.

use super::{Handout, Paper};
use crate::maze::Size;
use crate::render::{Point, Viewport, rulers};

pub(super) const MARGIN: f32 = 42.0;
pub(super) const GAP: f32 = 22.0;
pub(super) const RULER_TEXT_SIZE: f32 = 8.5;
pub(super) const MAX_CELL_SIDE: f32 = 44.0;
/// The height of a search's totals and of the first few rows of its table.
pub(super) const LEAST_HEIGHT_UNDER_MAZE: f32 = 150.0;
/// The least width of the words and the table beside a maze.
pub(super) const LEAST_WIDTH_BESIDE_MAZE: f32 = 200.0;
/// Cells of this size are easy to write in.
const ROOMY_CELL_SIDE: f32 = 21.0;
/// About how much of a page the title and the task take, and how much the rule of one search takes.
const USUAL_INTRODUCTION_HEIGHT: f32 = 86.0;
const USUAL_RULE_HEIGHT: f32 = 102.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrangement {
    /// Each search has this many columns' share of the width. Its rule, maze and table are one under the other.
    Columns(usize),
    /// Two searches, one above the other. Each has its rule and its table beside its maze.
    Rows,
}

/// It depends only on the size of the maze, so a worksheet and its key always have the same layout.
pub(super) struct Layout {
    pub(super) page_size: Point,
    pub(super) arrangement: Arrangement,
    /// The side of a cell, if the words on the page are of the usual length.
    pub(super) usual_cell_side: f32,
}

impl Layout {
    pub(super) fn new(handout: Handout, size: Size, searches: usize) -> Self {
        let page_size = if handout.paper == Paper::A4 { [595.0, 842.0] } else { [612.0, 792.0] };
        let width = page_size[0] - 2.0 * MARGIN;
        let height = page_size[1] - 2.0 * MARGIN - USUAL_INTRODUCTION_HEIGHT;
        let under_maze = if handout.has_full_table { 0.0 } else { LEAST_HEIGHT_UNDER_MAZE };
        let cell_side = |arrangement| {
            let [width, height] = match arrangement {
                Arrangement::Columns(columns) => {
                    [(width + GAP) / columns as f32 - GAP, height - USUAL_RULE_HEIGHT - under_maze]
                }
                Arrangement::Rows => [width - GAP - LEAST_WIDTH_BESIDE_MAZE, height / 2.0 - GAP],
            };
            Viewport::fitting_scale(size, [width - rulers::margin(size, RULER_TEXT_SIZE), height])
        };
        let side_by_side = Arrangement::Columns(2);
        let arrangement = match cell_side(side_by_side) {
            _ if searches < 2 => Arrangement::Columns(1),
            ROOMY_CELL_SIDE.. => side_by_side,
            _ if handout.has_full_table => Arrangement::Columns(1),
            side if side >= cell_side(Arrangement::Rows) => side_by_side,
            _ => Arrangement::Rows,
        };
        Self { page_size, arrangement, usual_cell_side: cell_side(arrangement) }
    }

    pub(super) fn width(&self) -> f32 {
        self.page_size[0] - 2.0 * MARGIN
    }

    /// Nothing but the footer is lower on the page than this.
    pub(super) fn bottom(&self) -> f32 {
        self.page_size[1] - MARGIN - 10.0
    }

    pub(super) fn searches_per_page(&self) -> usize {
        match self.arrangement {
            Arrangement::Columns(columns) => columns,
            Arrangement::Rows => 2,
        }
    }
}
