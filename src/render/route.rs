//! A route back to the start. It is stored so that only the part in view has to be looked at to draw it.

use std::ops::RangeInclusive;

use super::overview::{LEVELS, Level};
use super::{Point, Viewport};
use crate::maze::{Cell, Maze, Size};
use crate::progress;

/// Corners are grouped into chunks, so that a whole chunk can be skipped when it is out of view.
const CORNERS_PER_CHUNK: usize = 128;
/// A route with more corners than this is not drawn as lines when zoomed out. It is painted into the bitmap instead.
const MAX_CORNERS_AS_LINES: usize = 4096;
/// A route that has more cells than its maze goes over the same cells again and again. With more corners than this, its
/// lines would only cover each other, so it is painted at every zoom.
const MAX_CORNERS_OF_A_TANGLE: usize = 512;
/// At this many pixels per cell or more, so few corners are in view that any route can be drawn as lines.
const MIN_SCALE_FOR_LINES: f32 = 4.0;

/// A row and a column. It takes a quarter of the memory of a `Cell`, because a route may turn millions of times.
#[derive(Clone, Copy)]
struct Corner([u16; 2]);

impl Corner {
    fn of(cell: Cell) -> Self {
        Self([cell.row as u16, cell.col as u16])
    }

    fn cell(self) -> Cell {
        self.0.map(usize::from).into()
    }
}

pub(crate) struct Route {
    /// Its ends, and the cells where it turns.
    corners: Vec<Corner>,
    /// Whether a move can jump over cells, as a knight's does. If so, every cell of the route is kept as a corner.
    may_jump: bool,
    /// The rows and columns that each chunk of corners spans.
    bounds: Vec<[RangeInclusive<usize>; 2]>,
    /// For each level of the overview, which squares the route passes through. A short route has no masks.
    masks: Vec<Level<bool>>,
}

impl Route {
    /// `cells` lists the cells of the route. It is called again if the route is long.
    pub(crate) fn new<Cells: Iterator<Item = Cell>>(maze: &Maze, cells: impl Fn() -> Cells) -> Self {
        let cells = || cells().inspect(|_| progress::checkpoint());
        let mut route = Self::through(maze, cells());
        let is_tangle = route.corners.len() > MAX_CORNERS_OF_A_TANGLE
            && maze.rules.breaks > 0
            && cells().nth(maze.size().area()).is_some();
        if is_tangle || route.corners.len() > MAX_CORNERS_AS_LINES {
            route.masks = (0..=LEVELS).map(|level| Level::new(maze.size(), level)).collect();
            for cell in cells() {
                for (level, mask) in route.masks.iter_mut().enumerate() {
                    // If this square was already set, so are the larger squares that contain it.
                    if std::mem::replace(&mut mask.row_mut(cell.row >> level)[cell.col >> level], true) {
                        break;
                    }
                }
            }
            // With breaks, a route can cross the same cells again and again, so no zoom makes its lines few.
            if maze.rules.breaks > 0 {
                (route.corners, route.bounds) = (Vec::new(), Vec::new());
            }
        }
        progress::checkpoint();
        route
    }

    /// Makes no masks, so it is for routes that are short enough to be drawn as lines at any zoom.
    pub(crate) fn through(maze: &Maze, cells: impl Iterator<Item = Cell>) -> Self {
        let may_jump = maze.rules.moves().iter().any(|way| way.direction().is_none());
        let heading = |Corner(from), Corner(to)| [0, 1].map(|axis| u16::cmp(&from[axis], &to[axis]));
        let mut corners: Vec<Corner> = Vec::new();
        for cell in cells.map(Corner::of) {
            if let [.., before, last] = &mut corners[..]
                && !may_jump
                && heading(*before, *last) == heading(*last, cell)
            {
                *last = cell;
            } else {
                corners.push(cell);
            }
        }
        let bounds = (0..corners.len().div_ceil(CORNERS_PER_CHUNK)).map(|index| {
            [0, 1].map(|axis| {
                let values = chunk(&corners, index).iter().map(|corner| usize::from(corner.0[axis]));
                values.clone().min().unwrap_or(0)..=values.max().unwrap_or(0)
            })
        });
        Self { bounds: bounds.collect(), corners, may_jump, masks: Vec::new() }
    }

    /// The squares to paint, if the route is too long to draw as lines at this zoom.
    pub(super) fn mask(&self, viewport: Viewport) -> Option<&Level<bool>> {
        self.masks
            .get(viewport.level())
            .filter(|_| viewport.scale < MIN_SCALE_FOR_LINES || self.corners.is_empty())
    }

    /// Every cell of the route that is in view, and perhaps some that are not.
    pub(super) fn cells_near(&self, viewport: Viewport, size: Size) -> impl Iterator<Item = Cell> {
        let segments =
            self.chunks_near(viewport, size).flat_map(|index| chunk(&self.corners, index).windows(2));
        let cells = segments.flat_map(move |ends| {
            let (from, to) = (ends[0].cell(), ends[1].cell());
            let towards = |at: usize, end: usize| at.wrapping_add_signed(end.cmp(&at) as isize);
            let one_cell_on = move |at: Cell| Cell::new(towards(at.row, to.row), towards(at.col, to.col));
            let next = move |&at: &Cell| (at != to).then(|| if self.may_jump { to } else { one_cell_on(at) });
            std::iter::successors(Some(from), next)
        });
        cells.chain(self.corners.first().map(|corner| corner.cell()))
    }

    fn chunks_near(&self, viewport: Viewport, size: Size) -> impl Iterator<Item = usize> {
        let visible = viewport.visible(size);
        (0..self.bounds.len()).filter(move |&index| {
            std::iter::zip(&self.bounds[index], &visible)
                .all(|(span, view)| *span.start() <= view.end && *span.end() + 1 >= view.start)
        })
    }

    /// The lines that draw the part in view. There are none if [`Self::mask`] is to be painted instead.
    pub(super) fn visible_lines(&self, viewport: Viewport, size: Size) -> Vec<Vec<Point>> {
        let mut lines: Vec<Vec<Point>> = Vec::new();
        if self.mask(viewport).is_some() {
            return lines;
        }
        // Corners that are closer together than this cannot be told apart, and would only make spikes.
        let min_distance = if viewport.scale < 1.5 { 2.0 } else { 0.1 };
        let mut next_chunk = None;
        for index in self.chunks_near(viewport, size) {
            // A new line begins wherever chunks have been skipped.
            if next_chunk != Some(index) {
                lines.push(Vec::new());
            }
            next_chunk = Some(index + 1);
            let Some(line) = lines.last_mut() else { continue };
            for [x, y] in chunk(&self.corners, index).iter().map(|corner| viewport.centre(corner.cell())) {
                if line.last().is_none_or(|last| (last[0] - x).abs() + (last[1] - y).abs() >= min_distance) {
                    line.push([x, y]);
                }
            }
        }
        lines.retain(|line| line.len() > 1);
        lines
    }
}

/// A chunk includes the first corner of the next one, so that the line between them is drawn.
fn chunk(corners: &[Corner], index: usize) -> &[Corner] {
    &corners[index * CORNERS_PER_CHUNK..((index + 1) * CORNERS_PER_CHUNK + 1).min(corners.len())]
}
