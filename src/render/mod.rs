//! What a maze and its searches look like at a step, for the window and for exported pictures alike.
//!
//! A [`Scene`] is a small bitmap of cell colours with marks on top. Making one costs what the viewport
//! shows, whatever the size of the maze.

mod cells;
mod ends;
mod labels;
mod legend;
mod marks;
mod overview;
mod palette;
mod route;
pub(crate) mod rulers;
mod solution;
#[cfg(test)]
mod tests;
mod tree;
mod variants;
mod viewport;

pub(crate) use cells::Bitmap;
pub(crate) use legend::LegendEntry;
pub(crate) use marks::{Align, Mark};
pub(crate) use overview::Overview;
pub(crate) use palette::{Colour, Ink, InkId, Palette};
pub(crate) use route::Route;
pub(crate) use solution::Solution;
pub(crate) use tree::{Plot, Tree};
#[cfg(feature = "gui")]
pub(crate) use viewport::crisp_scale;
pub(crate) use viewport::{Point, Viewport};

use crate::explain::Counting;
use crate::maze::{Cell, End, Grid, Maze};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Numbers {
    #[default]
    Off,
    Distance,
    Order,
}

/// The width of a digit, as a share of the size of the text.
pub(crate) const DIGIT_WIDTH: f32 = 0.63;

/// What is written in the cells when there is room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Annotations {
    pub(crate) numbers: Numbers,
    pub(crate) arrows: bool,
    /// A line from each cell to its parent.
    pub(crate) tree: bool,
    pub(crate) counting: Counting,
    pub(crate) hides_grid: bool,
    /// Tints run from the first step to this one, and not to the last, which would hint at how long the search is.
    pub(crate) hides_future: bool,
}

/// One search on a maze.
#[derive(Clone, Copy)]
pub(crate) struct Layer<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) ink: &'a Ink,
    /// From the current cell, or the goal, back towards the start.
    pub(crate) route: Option<&'a Route>,
    /// From a cell that is being inspected.
    pub(crate) trace: Option<&'a Route>,
}

pub(crate) struct View<'a> {
    pub(crate) overview: &'a Overview,
    pub(crate) starts: &'a [Cell],
    pub(crate) goals: &'a [Cell],
    /// With two, only their routes are drawn, one on the other.
    pub(crate) layers: &'a [Layer<'a>],
    pub(crate) step: usize,
    pub(crate) annotations: Annotations,
    pub(crate) palette: &'a Palette,
}

pub(crate) struct Scene {
    pub(crate) bitmap: Bitmap,
    pub(crate) marks: Vec<Mark>,
    /// The start and the goals, on top.
    pub(crate) ends: Vec<Mark>,
}

impl<'a> View<'a> {
    /// The maze with no search on it. `overview` must be of the same maze.
    pub(crate) fn plain(maze: &'a Maze, overview: &'a Overview, palette: &'a Palette) -> Self {
        let starts = maze.starts();
        let goals = maze.goals();
        Self { overview, starts, goals, layers: &[], step: 0, annotations: Annotations::default(), palette }
    }

    pub(crate) fn scene(&self, viewport: Viewport) -> Scene {
        let bitmap = cells::paint(self, viewport);
        let mut labels = labels::Labels::new(self, viewport);
        let mut marks = marks::draw(self, viewport, &labels);
        let ends = ends::draw(self, viewport, &mut labels);
        marks.extend(labels.draw(self, &bitmap));
        Scene { bitmap, marks, ends }
    }

    fn grid(&self) -> &Grid {
        self.overview.grid()
    }

    /// None where cells are smaller than `least_points`, which also bounds how many there are.
    fn cells_in(&self, viewport: Viewport, least_points: f32) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = viewport.visible(self.grid().size());
        let rows = if viewport.cell_points() >= least_points { rows } else { 0..0 };
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    fn ends_in(&self, end: End, viewport: Viewport) -> impl Iterator<Item = Cell> {
        let [rows, cols] = viewport.visible(self.grid().size());
        let cells = if end == End::Start { self.starts } else { self.goals };
        cells.iter().copied().filter(move |cell| rows.contains(&cell.row) && cols.contains(&cell.col))
    }

    /// The search whose cells are tinted.
    fn only_layer(&self) -> Option<&Layer<'a>> {
        self.layers.first().filter(|_| self.layers.len() == 1)
    }
}
