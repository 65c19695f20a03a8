//! What a maze and its searches look like at a step, for the window and for exported pictures alike.
//!
//! A [`Scene`] is a small bitmap of cell colours with marks on top. The time to make one depends on how much the
//! viewport shows, and not on the size of the maze.

mod breaks;
mod cells;
mod ends;
mod fork;
mod labels;
mod legend;
mod lines;
mod marks;
mod overview;
mod palette;
mod regions;
mod route;
pub(crate) mod rulers;
mod solution;
#[cfg(test)]
mod tests;
mod tree;
mod viewport;

pub(crate) use cells::Bitmap;
pub(crate) use ends::end_letter;
pub(crate) use legend::{LegendEntry, search_sample};
pub(crate) use marks::{Align, Mark};
pub(crate) use overview::Overview;
pub(crate) use palette::{Colour, Palette, SearchColours, SearchColoursId};
pub(crate) use route::Route;
pub(crate) use solution::Solution;
pub(crate) use tree::{Plot, Tree};
pub(crate) use viewport::{Point, Viewport, crisp_scale};

use crate::explain::Counting;
use crate::maze::{Cell, End, Grid, Maze};

/// Which number is written in each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Numbers {
    #[default]
    Off,
    Distance,
    Order,
}

/// The width of a digit, as a fraction of the text size.
pub(crate) const DIGIT_WIDTH: f32 = 0.63;

/// What is added to the cells, where they are large enough.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Annotations {
    pub(crate) numbers: Numbers,
    /// An arrow from each cell to its parent.
    pub(crate) arrows: bool,
    /// A line from each cell to its parent.
    pub(crate) tree: bool,
    pub(crate) counting: Counting,
    pub(crate) hides_grid: bool,
    /// The strongest tint goes to the current step and not the last, so that it gives no hint of the search's length.
    pub(crate) hides_future: bool,
    /// A finished search also shows its fork, and the cells that were left waiting.
    pub(crate) shows_why: bool,
}

/// One search on a maze.
#[derive(Clone, Copy)]
pub(crate) struct Layer<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) colours: &'a SearchColours,
    /// The route from the current cell back to the start. When the search is over, it is the path.
    pub(crate) route: Option<&'a Route>,
    /// The route back to the start from the cell that the person is inspecting.
    pub(crate) inspected_route: Option<&'a Route>,
}

/// Everything that is needed to draw a maze at one step.
pub(crate) struct View<'a> {
    pub(crate) overview: &'a Overview,
    pub(crate) starts: &'a [Cell],
    pub(crate) goals: &'a [Cell],
    /// If there are two searches, only their routes are drawn, and the regions that are full.
    pub(crate) layers: &'a [Layer<'a>],
    pub(crate) step: usize,
    pub(crate) annotations: Annotations,
    pub(crate) palette: &'a Palette,
}

pub(crate) struct Scene {
    pub(crate) bitmap: Bitmap,
    pub(crate) marks: Vec<Mark>,
    /// The marks of the starts and the goals, or the numbers of the regions. They are drawn last.
    pub(crate) ends: Vec<Mark>,
}

impl<'a> View<'a> {
    /// The maze with no search on it. `overview` must be of the same maze.
    pub(crate) fn plain(maze: &'a Maze, overview: &'a Overview, palette: &'a Palette) -> Self {
        let [starts, goals] = if maze.rules.regions { [&[][..]; 2] } else { [maze.starts(), maze.goals()] };
        Self { overview, starts, goals, layers: &[], step: 0, annotations: Annotations::default(), palette }
    }

    pub(crate) fn scene(&self, viewport: Viewport) -> Scene {
        let bitmap = cells::paint(self, viewport);
        let mut labels = labels::Labels::new(self, viewport);
        let mut marks = lines::draw(self, viewport, &labels);
        let mut ends = ends::draw(self, viewport, &mut labels);
        ends.extend(regions::draw_numbers(self, viewport, &labels));
        marks.extend(labels.draw(self, &bitmap));
        Scene { bitmap, marks, ends }
    }

    fn grid(&self) -> &Grid {
        self.overview.grid()
    }

    /// The cells in view, or none at all if they are smaller than `min_points`. So there are never very many.
    fn visible_cells(&self, viewport: Viewport, min_points: f32) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = viewport.visible(self.grid().size());
        let rows = if viewport.cell_points() >= min_points { rows } else { 0..0 };
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    fn only_visible(
        &self,
        viewport: Viewport,
        cells: impl Iterator<Item = Cell>,
    ) -> impl Iterator<Item = Cell> {
        let [rows, cols] = viewport.visible(self.grid().size());
        cells.filter(move |cell| rows.contains(&cell.row) && cols.contains(&cell.col))
    }

    fn visible_ends(&self, end: End, viewport: Viewport) -> impl Iterator<Item = Cell> {
        let cells = if end == End::Start { self.starts } else { self.goals };
        self.only_visible(viewport, cells.iter().copied())
    }

    fn shows_waiting_cells(&self, layer: &Layer<'_>) -> bool {
        self.annotations.shows_why || !layer.solution.is_over(self.step)
    }

    /// The search whose visits give the cells their tints, and the step up to which they do. Two searches on one maze
    /// agree only on the regions that are full, so only those are tinted.
    fn tinting(&self) -> Option<(&Layer<'a>, usize)> {
        if let Some(only) = self.only_layer() {
            return Some((only, self.step));
        }
        let first = self.layers.first()?;
        let filling = first.solution.record().regions()?.steps_around(self.step);
        Some((
            first,
            if first.solution.is_over(self.step) { self.step } else { filling.start.saturating_sub(1) },
        ))
    }

    /// The search, if there is exactly one. Only then are visited and waiting cells shown.
    fn only_layer(&self) -> Option<&Layer<'a>> {
        self.layers.first().filter(|_| self.layers.len() == 1)
    }
}
