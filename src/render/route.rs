//! A route back to the start, stored so that drawing it costs what is on screen.

use std::ops::RangeInclusive;

use super::overview::{LEVELS, Level};
use super::{Point, Viewport};
use crate::maze::{Cell, Maze, Size};
use crate::progress::{Cancelled, Progress};

/// Corners that share one bounding box.
const CHUNK: usize = 128;
/// With more corners than this, a route is painted cell by cell when zoomed out, not stroked.
const MOST_STROKED: usize = 4096;
/// From this many pixels a cell, so few corners are in view that any route can be stroked.
const ALWAYS_STROKED_SCALE: f32 = 4.0;

/// A cell in a quarter of the room, since a route may turn millions of times.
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
    /// Then every cell is a corner.
    may_jump: bool,
    /// The rows and columns that each chunk of corners spans.
    bounds: Vec<[RangeInclusive<usize>; 2]>,
    /// For each level from 0, the squares that it passes through. Empty for a short route.
    masks: Vec<Level<bool>>,
}

impl Route {
    pub(crate) fn whole<Cells: Iterator<Item = Cell>>(
        maze: &Maze,
        cells: impl Fn() -> Cells,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let cells = || cells().take_while(|_| progress.check().is_ok());
        let mut route = Self::through(maze, cells());
        if route.corners.len() > MOST_STROKED {
            route.masks = (0..=LEVELS).map(|level| Level::new(maze.size(), level)).collect();
            for cell in cells() {
                for (level, mask) in route.masks.iter_mut().enumerate() {
                    if std::mem::replace(&mut mask.row_mut(cell.row >> level)[cell.col >> level], true) {
                        break;
                    }
                }
            }
        }
        progress.check().map(|()| route)
    }

    /// For routes short enough to be stroked at any zoom.
    pub(crate) fn through(maze: &Maze, cells: impl Iterator<Item = Cell>) -> Self {
        let may_jump = maze.rules.moves().iter().any(|way| way.direction().is_none());
        let heading = |Corner(from), Corner(to)| [0, 1].map(|axis| u16::cmp(&from[axis], &to[axis]));
        let mut corners: Vec<Corner> = Vec::new();
        for cell in cells.map(Corner::of) {
            match &mut corners[..] {
                [.., before, last] if !may_jump && heading(*before, *last) == heading(*last, cell) => {
                    *last = cell
                }
                _ => corners.push(cell),
            }
        }
        let bounds = (0..corners.len().div_ceil(CHUNK)).map(|index| {
            [0, 1].map(|axis| {
                let values = chunk(&corners, index).iter().map(|corner| usize::from(corner.0[axis]));
                values.clone().min().unwrap_or(0)..=values.max().unwrap_or(0)
            })
        });
        Self { bounds: bounds.collect(), corners, may_jump, masks: Vec::new() }
    }

    pub(super) fn mask(&self, viewport: Viewport) -> Option<&Level<bool>> {
        self.masks.get(viewport.level()).filter(|_| viewport.scale < ALWAYS_STROKED_SCALE)
    }

    /// Every cell of it that is in view, and some others.
    pub(super) fn cells_near(&self, viewport: Viewport, size: Size) -> impl Iterator<Item = Cell> {
        let stretches =
            self.chunks_near(viewport, size).flat_map(|index| chunk(&self.corners, index).windows(2));
        let cells = stretches.flat_map(move |ends| {
            let ends = [ends[0].cell(), ends[1].cell()];
            let nearer = |at: usize, end: usize| at.wrapping_add_signed(end.cmp(&at) as isize);
            let next = move |at: &Cell| {
                (*at != ends[1]).then(|| {
                    if self.may_jump {
                        ends[1]
                    } else {
                        Cell::new(nearer(at.row, ends[1].row), nearer(at.col, ends[1].col))
                    }
                })
            };
            std::iter::successors(Some(ends[0]), next)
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

    /// The stretches in view. Empty where [`Self::mask`] is to be painted instead.
    pub(super) fn strokes(&self, viewport: Viewport, size: Size) -> Vec<Vec<Point>> {
        let mut strokes: Vec<Vec<Point>> = Vec::new();
        if self.mask(viewport).is_some() {
            return strokes;
        }
        let mut last_shown = None;
        for index in self.chunks_near(viewport, size) {
            if last_shown.replace(index + 1) != Some(index) {
                strokes.push(Vec::new());
            }
            let Some(stroke) = strokes.last_mut() else { continue };
            // Corners closer than this cannot be told apart, and would only make spikes.
            let least = if viewport.scale < 1.5 { 2.0 } else { 0.1 };
            for point in chunk(&self.corners, index).iter().map(|corner| viewport.centre(corner.cell())) {
                if stroke
                    .last()
                    .is_none_or(|last| (last[0] - point[0]).abs() + (last[1] - point[1]).abs() >= least)
                {
                    stroke.push(point);
                }
            }
        }
        strokes.retain(|stroke| stroke.len() > 1);
        strokes
    }
}

/// Includes the first corner of the next chunk.
fn chunk(corners: &[Corner], index: usize) -> &[Corner] {
    &corners[index * CHUNK..((index + 1) * CHUNK + 1).min(corners.len())]
}
