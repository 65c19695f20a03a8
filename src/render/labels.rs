//! The numbers and costs that are written in cells. Each has a small background, so that no line runs through it.

use std::collections::{BTreeMap, HashSet};

use super::{Bitmap, Colour, DIGIT_WIDTH, Mark, Numbers, Point, View, Viewport};
use crate::maze::Cell;

/// Cells that are smaller than this have no text.
const MIN_CELL_POINTS: f32 = 13.0;
const MIN_TEXT_POINTS: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Value {
    /// The step of the first visit, the depth, or a program's own number.
    Number(i64),
    /// How many times the cell has been visited or is waiting.
    Copies(usize),
    Cost(u8),
}

impl Value {
    fn text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Copies(copies @ 10_000..) => format!("×{}k", copies / 1000),
            Self::Copies(copies) => format!("×{copies}"),
            Self::Cost(cost) => cost.to_string(),
        }
    }
}

/// The value in the middle of a cell, and the one in its corner.
type Content = (Value, Option<Value>);

/// A piece of text that has its place and size, but no colour yet.
pub(super) struct Label {
    pub(super) at: Point,
    pub(super) text: String,
    pub(super) size: f32,
    is_cost: bool,
}

impl Label {
    pub(super) fn background(&self, colour: Colour) -> Mark {
        let width = self.size * (DIGIT_WIDTH * self.text.chars().count() as f32 + 0.2).max(1.1);
        Mark::rectangle(self.at, [width, self.size * 1.1], self.size * 0.3, colour)
    }

    pub(super) fn mark(&self, colour: Colour) -> Mark {
        Mark::label(self.at, &self.text, self.size, self.is_cost, colour)
    }
}

/// The first two of a cell's number, its count of copies and its cost, if it has any of them.
fn content(view: &View<'_>, cell: Cell) -> Option<Content> {
    let tile = view.grid()[cell];
    let (mut number, mut copies) = (None, 0);
    if let Some(layer) = view.only_layer() {
        let timeline = &layer.solution.timeline;
        let depth = |entry| view.annotations.counting.depth(timeline.depth(entry)) as i64;
        number = match (view.annotations.numbers, &layer.solution.own_numbers) {
            (Numbers::Off, _) => None,
            (Numbers::Order, _) => {
                timeline.first_visit(cell).filter(|&visit| visit <= view.step).map(|visit| visit as i64)
            }
            (Numbers::Distance, Some(own_numbers)) => own_numbers.at(cell, view.step),
            (Numbers::Distance, None) => timeline.entry_of(cell, view.step).map(depth),
        };
        if layer.solution.repeats_cells {
            let tally = timeline.tally(cell, view.step);
            copies = tally.visits + tally.waiting;
        }
    }
    let number = number.filter(|_| !tile.is_wall()).map(Value::Number);
    let copies = (copies > 1).then_some(Value::Copies(copies));
    let cost = tile.is_terrain().then(|| Value::Cost(tile.cost()));
    let mut values = [number, copies, cost].into_iter().flatten();
    Some((values.next()?, values.next()))
}

pub(super) struct Labels {
    cells: BTreeMap<Cell, Content>,
    number_size: f32,
    viewport: Viewport,
}

impl Labels {
    pub(super) fn new(view: &View<'_>, viewport: Viewport) -> Self {
        let visible = view.visible_cells(viewport, MIN_CELL_POINTS);
        let mut cells: BTreeMap<Cell, Content> =
            visible.filter_map(|cell| Some((cell, content(view, cell)?))).collect();
        // All numbers have one size, at which the longest fits its cell.
        let letters = cells.values().map(|(middle, _)| middle.text().chars().count()).fold(2, usize::max);
        let number_size = (viewport.scale * (1.25 / letters as f32).min(0.46)).min(20.0 * viewport.unit);
        if number_size < MIN_TEXT_POINTS * viewport.unit {
            // The numbers would be too small to read. The costs have only one digit, so they stay.
            cells.retain(|&cell, content| {
                *content = (Value::Cost(view.grid()[cell].cost()), None);
                view.grid()[cell].is_terrain()
            });
        }
        Self { cells, number_size, viewport }
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.cells.contains_key(&cell)
    }

    /// Removes a cell's labels, so that the caller can draw them: the one in the middle, and the one in the corner.
    pub(super) fn take(&mut self, cell: Cell) -> Option<(Label, Option<Label>)> {
        self.cells.remove(&cell).map(|content| self.lay_out(cell, content))
    }

    fn lay_out(&self, cell: Cell, (middle, corner): Content) -> (Label, Option<Label>) {
        let Viewport { scale, unit, .. } = self.viewport;
        let centre @ [x, y] = self.viewport.centre(cell);
        let label = |at, value: Value, size: f32| Label {
            at,
            text: value.text(),
            size: size.min(20.0 * unit),
            is_cost: matches!(value, Value::Cost(_)),
        };
        if let Some(corner) = corner {
            let letters = corner.text().chars().count();
            if 0.3 * scale >= MIN_TEXT_POINTS * unit && letters <= 4 {
                let shift = 0.5 - 0.3 * (DIGIT_WIDTH * letters as f32 + 0.6) / 2.0;
                let corner = label([x - shift * scale, y - 0.33 * scale], corner, 0.3 * scale);
                return (label([x, y + 0.08 * scale], middle, self.number_size), Some(corner));
            }
        }
        let size = if matches!(middle, Value::Cost(_)) { 0.55 * scale } else { self.number_size };
        (label(centre, middle, size), None)
    }

    /// A label's background has the colour of its cell, or of the route if that runs through it.
    pub(super) fn draw(self, view: &View<'_>, bitmap: &Bitmap) -> Vec<Mark> {
        let palette = view.palette;
        let layer = view.only_layer().filter(|_| !self.cells.is_empty());
        let routes = layer.and_then(|layer| layer.route).into_iter();
        let on_route: HashSet<Cell> =
            routes.flat_map(|route| route.cells_near(self.viewport, view.grid().size())).collect();
        let [rows, cols] = self.viewport.visible(view.grid().size());
        let mut backgrounds = Vec::new();
        let mut texts = Vec::new();
        for (&cell, &content) in &self.cells {
            // Cells that have text are never averaged, so each has its own colour in the bitmap.
            let cell_colour = bitmap.colours[(cell.row - rows.start) * bitmap.width + cell.col - cols.start];
            let (middle, corner) = self.lay_out(cell, content);
            let route = layer.filter(|_| on_route.contains(&cell)).map(|layer| layer.colours.path);
            for (label, route) in [(middle, route)].into_iter().chain(corner.map(|corner| (corner, None))) {
                let text_colour = if label.is_cost {
                    palette.terrain_text
                } else if view.grid()[cell].is_wall() {
                    palette.floor
                } else {
                    palette.text
                };
                backgrounds.push(label.background(route.unwrap_or(cell_colour)));
                texts.push(label.mark(route.map_or(text_colour, |_| palette.floor)));
            }
        }
        backgrounds.extend(texts);
        backgrounds
    }
}
