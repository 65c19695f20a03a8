//! The numbers and costs in cells. Each lies on a plate, so that no line runs through it.

use std::collections::{BTreeMap, HashSet};

use super::{Bitmap, Colour, DIGIT_WIDTH, Mark, Numbers, Point, View, Viewport};
use crate::maze::Cell;

/// The least size of a cell that has text, and of text.
const CELL_POINTS: f32 = 13.0;
const TEXT_POINTS: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Number(usize),
    /// How often the cell has been visited or is waiting.
    Times(usize),
    Cost(u8),
}

impl Figure {
    fn text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Times(times @ 10_000..) => format!("×{}k", times / 1000),
            Self::Times(times) => format!("×{times}"),
            Self::Cost(cost) => cost.to_string(),
        }
    }
}

/// What is in the middle of a cell, and in its corner.
type Content = (Figure, Option<Figure>);

/// A piece of text that is still to be given its colours.
pub(super) struct Label {
    pub(super) at: Point,
    pub(super) text: String,
    pub(super) size: f32,
    is_cost: bool,
}

impl Label {
    pub(super) fn plate(&self, colour: Colour) -> Mark {
        let size =
            [self.size * (DIGIT_WIDTH * self.text.chars().count() as f32 + 0.2).max(1.1), self.size * 1.1];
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
        let figures = |cell| {
            let timeline = view.only_layer().map(|layer| &layer.solution.timeline);
            let number = timeline.and_then(|timeline| match view.annotations.numbers {
                Numbers::Off => None,
                Numbers::Order => timeline.first_visit(cell).filter(|&visit| visit <= view.step),
                Numbers::Distance => {
                    Some(view.annotations.counting.depth(timeline.depth(timeline.entry_of(cell, view.step)?)))
                }
            });
            let tally = timeline
                .filter(|timeline| timeline.record().algorithm().repeats())
                .map(|timeline| timeline.tally(cell, view.step));
            let times = tally.map(|tally| tally.visits + tally.waiting).filter(|&times| times > 1);
            let tile = view.grid()[cell];
            let number = number.filter(|_| !tile.is_wall());
            [
                number.map(Figure::Number),
                times.map(Figure::Times),
                tile.is_terrain().then(|| Figure::Cost(tile.cost())),
            ]
            .into_iter()
            .flatten()
        };
        let mut cells: BTreeMap<Cell, Content> = BTreeMap::new();
        for cell in view.cells_in(viewport, CELL_POINTS) {
            let mut figures = figures(cell);
            cells.extend(figures.next().map(|middle| (cell, (middle, figures.next()))));
        }
        let letters = cells.values().map(|(middle, _)| middle.text().chars().count()).fold(2, usize::max);
        let number_size = (viewport.scale * (1.25 / letters as f32).min(0.46)).min(20.0 * viewport.unit);
        if number_size < TEXT_POINTS * viewport.unit {
            // Only costs are short enough.
            cells.retain(|&cell, content| {
                *content = (Figure::Cost(view.grid()[cell].cost()), None);
                view.grid()[cell].is_terrain()
            });
        }
        Self { cells, number_size, viewport }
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
        let label = |at, figure: Figure, size: f32| Label {
            at,
            text: figure.text(),
            size: size.min(20.0 * unit),
            is_cost: matches!(figure, Figure::Cost(_)),
        };
        match content {
            (middle, Some(corner))
                if 0.3 * scale >= TEXT_POINTS * unit && corner.text().chars().count() <= 4 =>
            {
                let inset = 0.5 - 0.3 * (DIGIT_WIDTH * corner.text().chars().count() as f32 + 0.6) / 2.0;
                (
                    label([centre[0], centre[1] + 0.08 * scale], middle, self.number_size),
                    Some(label([centre[0] - inset * scale, centre[1] - 0.33 * scale], corner, 0.3 * scale)),
                )
            }
            (cost @ Figure::Cost(_), _) => (label(centre, cost, 0.55 * scale), None),
            (middle, _) => (label(centre, middle, self.number_size), None),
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
                let ink = if label.is_cost {
                    palette.terrain_text
                } else if view.grid()[cell].is_wall() {
                    palette.floor
                } else {
                    palette.text
                };
                plates.push(label.plate(route.unwrap_or(floor)));
                texts.push(label.mark(route.map_or(ink, |_| palette.floor)));
            }
        }
        plates.extend(texts);
        plates
    }
}
