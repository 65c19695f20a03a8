//! Paints the bitmap, which has a colour for each cell in view. Zoomed out, it has one for each square of cells.

use std::ops::Range;

use super::ends::MAX_MARKED_ENDS;
use super::lines::MIN_OUTLINE_POINTS;
use super::regions::{self, Shade};
use super::{Colour, Layer, Point, View, Viewport};
use crate::maze::{Cell, End};
use crate::search::Regions;

pub(crate) struct Bitmap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) colours: Vec<Colour>,
    /// Where its top-left corner goes.
    pub(crate) origin: Point,
    /// How many pixels wide each of its colours is drawn.
    pub(crate) square: f32,
    /// Whether each colour is an average of several cells. If so, it should be drawn with smooth edges.
    pub(crate) is_averaged: bool,
}

impl Bitmap {
    /// The origin, moved a little at scales such as 1.5. There the centre of a pixel would otherwise lie exactly between
    /// two cells, and rounding errors would decide its colour.
    pub(crate) fn sampling_origin(&self) -> Point {
        self.origin.map(|at| if self.square.fract() == 0.5 { at + 0.25 } else { at })
    }
}

pub(super) fn paint(view: &View<'_>, viewport: Viewport) -> Bitmap {
    let level = viewport.level();
    let [rows, cols] = viewport
        .visible(view.grid().size())
        .map(|cells| cells.start >> level..cells.end.div_ceil(1 << level));
    let mut colours = vec![view.palette.floor; rows.len() * cols.len()];
    let painter = Painter::new(view, viewport, cols.clone());
    for (row, colours) in rows.clone().zip(colours.chunks_mut(cols.len().max(1))) {
        if level == 0 {
            painter.paint_cells(row, colours);
        } else {
            painter.paint_squares(level, row, colours);
        }
        // A route that is too long to draw as lines is painted here. Where two routes meet, neither colour wins.
        for (index, layer) in view.layers.iter().enumerate() {
            for (route, route_colour) in
                [(layer.route, layer.colours.path), (layer.inspected_route, view.palette.text)]
            {
                let Some(mask) = route.and_then(|route| route.mask(viewport)) else { continue };
                for (colour, _) in colours.iter_mut().zip(&mask.row(row)[cols.clone()]).filter(|(_, on)| **on)
                {
                    let is_shared = index == 1 && *colour == view.layers[0].colours.path;
                    *colour = if is_shared { view.palette.text } else { route_colour };
                }
            }
        }
    }
    for (end, colour) in [(End::Goal, view.palette.goal), (End::Start, view.palette.start)] {
        // If there are too many to give each a mark, their cells are coloured instead.
        if view.visible_ends(end, viewport).nth(MAX_MARKED_ENDS).is_some() {
            for cell in view.visible_ends(end, viewport) {
                let (row, col) = ((cell.row >> level) - rows.start, (cell.col >> level) - cols.start);
                colours[row * cols.len() + col] = colour;
            }
        }
    }
    Bitmap {
        width: cols.len(),
        height: rows.len(),
        colours,
        origin: viewport.corner(Cell::new(rows.start << level, cols.start << level)),
        square: viewport.scale * (1 << level) as f32,
        is_averaged: level > 0,
    }
}

struct Painter<'a> {
    view: &'a View<'a>,
    layer: Option<&'a Layer<'a>>,
    /// The cells are painted as they are at this step.
    step: usize,
    regions: Option<&'a Regions>,
    cols: Range<usize>,
    /// The colours of visited cells: from the first step to the last or, where regions are found, of each shade.
    tints: Vec<Colour>,
    tint_per_step: f32,
    /// Whether waiting cells are filled with a colour, because they are too small for an outline.
    fills_waiting: bool,
}

impl<'a> Painter<'a> {
    fn new(view: &'a View<'a>, viewport: Viewport, cols: Range<usize>) -> Self {
        let (layer, step) = view.tinting().map_or((None, view.step), |(layer, step)| (Some(layer), step));
        let regions = layer.and_then(|layer| layer.solution.record().regions());
        let tints = match layer {
            Some(_) if regions.is_some() => regions::all_colours(view.palette),
            Some(layer) => {
                (0..64).map(|tint| layer.colours.early.mix(layer.colours.late, tint * 4)).collect()
            }
            None => Vec::new(),
        };
        let last_visit = layer.map_or(0, |layer| layer.solution.last_first_visit);
        let strongest_step = if view.annotations.hides_future { view.step } else { last_visit };
        let tint_per_step = 63.0 / strongest_step.max(1) as f32;
        let fills_waiting = viewport.cell_points() < MIN_OUTLINE_POINTS
            && view.only_layer().is_some_and(|layer| view.shows_waiting_cells(layer));
        Self { view, layer, step, regions, cols, tints, tint_per_step, fills_waiting }
    }

    #[inline]
    fn tint(&self, step: u32) -> Colour {
        self.tints[((step as f32 * self.tint_per_step) as usize).min(63)]
    }

    fn region_tint(&self, regions: &Regions, step: usize) -> Colour {
        // Two searches on one maze have no order in common, so every cell then gets the strongest tint.
        let last_known = match self.view.only_layer() {
            None => 0,
            Some(_) if self.view.annotations.hides_future => self.step,
            Some(_) => usize::MAX,
        };
        Shade::of_step(regions, step, last_known).colour(&self.tints)
    }

    fn paint_cells(&self, row: usize, colours: &mut [Colour]) {
        let palette = self.view.palette;
        let step = self.step;
        let tiles = &self.view.grid().rows()[row];
        let timeline = self.layer.map(|layer| (&layer.solution.timeline, layer.colours));
        let visits =
            timeline.map_or(Vec::new(), |(timeline, _)| timeline.first_visits_in_row(row, self.cols.clone()));
        for (col, colour) in self.cols.clone().zip(colours) {
            let tile = tiles[col];
            if tile.is_wall() {
                *colour = palette.wall;
                continue;
            }
            let mut terrain_strength = 70 + 20 * tile.cost();
            if let Some((timeline, search_colours)) = timeline {
                let visit = visits[col - self.cols.start];
                if (1..=step).contains(&(visit as usize)) {
                    *colour = match self.regions {
                        Some(regions) => self.region_tint(regions, visit as usize),
                        None => self.tint(visit),
                    };
                    terrain_strength /= 3;
                } else if self.fills_waiting && timeline.tally(Cell::new(row, col), step).waiting > 0 {
                    *colour = search_colours.accent.mix(palette.floor, 70);
                }
            }
            if tile.is_terrain() {
                *colour = colour.mix(palette.terrain, terrain_strength);
            }
        }
    }

    /// Paints a row of squares that each stand for many cells.
    fn paint_squares(&self, level: usize, row: usize, colours: &mut [Colour]) {
        let palette = self.view.palette;
        let tick = self.layer.map_or(0, |layer| layer.solution.ticks_at(self.step));
        let tick_bits = self.layer.map_or(0, |layer| layer.solution.tick_bits);
        let walls = self.view.overview.walls.level(level).row(row);
        let terrain = self.view.overview.terrain.level(level).row(row);
        let wall_fading = if level > 1 { 0.7 } else { 0.35 };
        let visits = self.layer.map(|layer| layer.solution.visits.level(level).row(row));
        for (col, colour) in self.cols.clone().zip(colours) {
            let open = f32::from(255 - walls[col]).max(1.0);
            let mut wall = walls[col];
            if terrain[col] > 0 {
                *colour = colour.mix(palette.terrain, (200.0 * f32::from(terrain[col]) / open) as u8);
            }
            if let Some(visits) =
                visits.map(|visits| visits[col]).filter(|visits| (1..=tick).contains(&visits.first))
            {
                // Only a square's first and last visits are known. The others are assumed to be spread evenly between.
                let done = (tick.min(visits.last) - visits.first + 1) as f32
                    / (visits.last - visits.first + 1) as f32;
                let visited = done.max(0.3) * f32::from(visits.share);
                let tint = match self.regions {
                    Some(_) => visits.shade.colour(&self.tints),
                    None => self.tint(u32::from(visits.first) << tick_bits),
                };
                *colour = colour.mix(tint, (255.0 * visited / open) as u8);
                // The walls are too thin to be seen here, and would only turn the tint grey, so they are faded.
                wall = wall.saturating_sub((visited * wall_fading) as u8);
            }
            *colour = colour.mix(palette.wall, wall);
        }
    }
}
