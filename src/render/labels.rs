//! The numbers and costs in cells. Each lies on a plate, so that no line runs through it.

use std::collections::{BTreeMap, HashSet};

use super::{Bitmap, Colour, Mark, Numbers, Point, View, Viewport};
use crate::maze::Cell;

/// The least size of a cell that has text, and of text.
const CELL_POINTS: f32 = 13.0;
const TEXT_POINTS: f32 = 7.0;
/// The width of a digit, as a share of the size of the text.
const DIGIT_WIDTH: f32 = 0.63;

#[derive(Clone, Copy)]
enum Content {
    Number(usize),
    Cost(u8),
    /// The cost is in the corner.
    Both(usize, u8),
}

/// A piece of text that is still to be given its colours.
pub(super) struct Label {
    pub(super) at: Point,
    pub(super) text: String,
    pub(super) size: f32,
    is_cost: bool,
}

impl Label {
    pub(super) fn plate(&self, colour: Colour) -> Mark {
        let size = [self.size * (DIGIT_WIDTH * self.text.len() as f32 + 0.2).max(1.1), self.size * 1.1];
        Mark::plate(self.at, size, self.size * 0.3, colour)
    }

    pub(super) fn mark(&self, colour: Colour) -> Mark {
        Mark::label(self.at, &self.text, self.size, self.is_cost, colour)
    }
}

pub(super) struct Labels {
    cells: BTreeMap<Cell, Content>,
    number_size: f32,
    viewport: Viewport,
}

impl Labels {
    pub(super) fn new(view: &View<'_>, viewport: Viewport) -> Self {
        let number = |cell| {
            let solution = view.only_layer()?.solution;
            match view.annotations.numbers {
                Numbers::Off => None,
                Numbers::Order => solution.record().visit_step(cell).filter(|&visit| visit <= view.step),
                Numbers::Distance => solution.timeline.depth(cell, view.step),
            }
        };
        let largest = view.cells_in(viewport, CELL_POINTS).filter_map(number).max().unwrap_or(0);
        let digits = largest.to_string().len().max(2) as f32;
        let number_size = (viewport.scale * (1.25 / digits).min(0.46)).min(20.0 * viewport.unit);
        let content = |cell| {
            let tile = view.grid()[cell];
            let content = match number(cell).filter(|_| number_size >= TEXT_POINTS * viewport.unit) {
                Some(number) if tile.is_terrain() && viewport.cell_points() * 0.3 >= TEXT_POINTS => {
                    Content::Both(number, tile.cost())
                }
                Some(number) => Content::Number(number),
                None => tile.is_terrain().then_some(Content::Cost(tile.cost()))?,
            };
            Some((cell, content))
        };
        Self {
            cells: view.cells_in(viewport, CELL_POINTS).filter_map(content).collect(),
            number_size,
            viewport,
        }
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.cells.contains_key(&cell)
    }

    /// The label in the middle of a cell and the one in its corner, which the caller is to draw.
    pub(super) fn take(&mut self, cell: Cell) -> Option<(Label, Option<Label>)> {
        self.cells.remove(&cell).map(|content| self.lay_out(cell, content))
    }

    fn lay_out(&self, cell: Cell, content: Content) -> (Label, Option<Label>) {
        let Viewport { scale, unit, .. } = self.viewport;
        let centre = self.viewport.centre(cell);
        let cost = |at, cost: u8, share: f32| Label {
            at,
            text: cost.to_string(),
            size: (scale * share).min(20.0 * unit),
            is_cost: true,
        };
        let number = |at, number: usize| Label {
            at,
            text: number.to_string(),
            size: self.number_size,
            is_cost: false,
        };
        match content {
            Content::Cost(value) => (cost(centre, value, 0.55), None),
            Content::Number(value) => (number(centre, value), None),
            Content::Both(value, corner) => (
                number([centre[0], centre[1] + 0.08 * scale], value),
                Some(cost([centre[0] - 0.31 * scale, centre[1] - 0.33 * scale], corner, 0.3)),
            ),
        }
    }

    /// A plate has its cell's colour or, on the route, the route's.
    pub(super) fn draw(self, view: &View<'_>, bitmap: &Bitmap) -> Vec<Mark> {
        let palette = view.palette;
        let layer = view.only_layer().filter(|_| !self.cells.is_empty());
        let routes = layer.and_then(|layer| layer.route).into_iter();
        let on_route: HashSet<Cell> =
            routes.flat_map(|route| route.cells_near(self.viewport, view.grid().size())).collect();
        let [rows, cols] = self.viewport.visible(view.grid().size());
        let mut plates = Vec::new();
        let mut texts = Vec::new();
        for (&cell, &content) in &self.cells {
            // Cells that have room for text have a square of the bitmap each.
            let floor = bitmap.colours[(cell.row - rows.start) * bitmap.width + cell.col - cols.start];
            let (middle, corner) = self.lay_out(cell, content);
            let route = layer.filter(|_| on_route.contains(&cell)).map(|layer| layer.ink.path);
            for (label, route) in [(middle, route)].into_iter().chain(corner.map(|corner| (corner, None))) {
                let ink = if label.is_cost { palette.terrain_text } else { palette.text };
                plates.push(label.plate(route.unwrap_or(floor)));
                texts.push(label.mark(route.map_or(ink, |_| palette.floor)));
            }
        }
        plates.extend(texts);
        plates
    }
}
