//! Finds the logical grid in a picture: where to look for each row and column of cells.

use std::ops::Range;

use super::bitmap::{Bitmap, Region};
use crate::maze::Size;

pub(super) struct Lattice {
    /// The pixel column to sample for each column of cells.
    pub(super) cols: Vec<usize>,
    pub(super) rows: Vec<usize>,
    pub(super) how: &'static str,
    /// It is framed, or fits to the pixel.
    pub(super) is_sure: bool,
}

/// For a picture that says how many cells it has. `None` where it has since been cropped or drawn on.
pub(super) fn as_exported(bitmap: &Bitmap, size: Size) -> Option<Lattice> {
    let [x, y] = &Survey::new(bitmap, bitmap.whole()).axes;
    (x.divides_into(size.cols()) && y.divides_into(size.rows())).then(|| Lattice {
        cols: x.centres(size.cols()),
        rows: y.centres(size.rows()),
        how: "as Mazelab exported it",
        is_sure: true,
    })
}

/// `None` where no cells of more than a pixel fit.
pub(super) fn find(bitmap: &Bitmap) -> Option<Lattice> {
    let Some(frame) = bitmap.ink().frame() else { return Survey::new(bitmap, bitmap.whole()).square_cells() };
    let survey = Survey::new(bitmap, frame);
    // A thin outline round a maze is missed by the middles of square cells.
    let has_border = |lattice: &Lattice| {
        2 * lattice.cols.iter().filter(|&&x| bitmap.is_dark(x, lattice.rows[0])).count() >= lattice.cols.len()
    };
    survey.thin_walls().or_else(|| {
        survey.square_cells().filter(has_border).map(|lattice| Lattice { is_sure: true, ..lattice })
    })
}

/// Only where the picture looks like that: it changes at most lines of pixels, or is sharp and fine or tiny.
pub(super) fn one_pixel_a_cell(bitmap: &Bitmap) -> Option<Lattice> {
    let survey = Survey::new(bitmap, bitmap.ink().frame().unwrap_or_else(|| bitmap.whole()));
    let [across, down] = &survey.axes;
    let is_busy = survey
        .axes
        .iter()
        .all(|axis| 3 * axis.changes.iter().filter(|&&changes| changes > 0).count() >= 2 * axis.span.len());
    let changes: usize = across.changes.iter().sum();
    let looks_so = match bitmap.is_crisp {
        true => is_busy || survey.thickness == 1 || across.span.len().max(down.span.len()) <= 64,
        false => is_busy && survey.thickness == 1 && 8 * changes >= across.span.len() * down.span.len(),
    };
    looks_so.then(|| Lattice {
        cols: across.span.clone().collect(),
        rows: down.span.clone().collect(),
        how: "one pixel a cell",
        is_sure: false,
    })
}

pub(super) fn wall_thickness(bitmap: &Bitmap, region: Region) -> usize {
    Survey::new(bitmap, region).thickness
}

/// What is known about the pixel columns, or about the pixel rows.
struct Axis {
    span: Range<usize>,
    /// For each line of pixels, how many differ from the line before.
    changes: Vec<usize>,
    /// For each line of pixels, its longest dark stretch.
    longest_dark: Vec<usize>,
    is_crisp: bool,
}

impl Axis {
    /// Where cells may begin, counted from the start of the span.
    fn edges(&self) -> impl Iterator<Item = usize> {
        (1..self.span.len()).filter(|&at| {
            let nearby = &self.changes[at.saturating_sub(2)..(at + 3).min(self.changes.len())];
            // Blur leaves a few stray pixels beside a true edge.
            self.changes[at] > 0
                && (self.is_crisp || nearby.iter().all(|&other| other <= 2 * self.changes[at]))
        })
    }

    fn divides_into(&self, cells: usize) -> bool {
        let pixels = self.span.len();
        pixels.is_multiple_of(cells) && self.edges().all(|edge| edge.is_multiple_of(pixels / cells))
    }

    /// The number of cells, each about `pitch` pixels, whose boundaries lie nearest to the edges.
    fn best_fit(&self, pitch: f64) -> Option<usize> {
        let pixels = self.span.len() as f64;
        let edges: Vec<(f64, f64)> =
            self.edges().map(|edge| (edge as f64, self.changes[edge] as f64)).collect();
        let total: f64 = edges.iter().map(|(_, strength)| strength).sum();
        // The mean distance to a boundary, in cells. Edges at random would give 0.25.
        let misfit = |cells: usize| {
            let distances = edges.iter().map(|(edge, strength)| (edge * cells as f64 / pixels, strength));
            distances.map(|(at, strength)| (at - at.round()).abs() * strength).sum::<f64>() / total
        };
        let counts = (pixels / (pitch + 1.5)).ceil() as usize..=(pixels / (pitch - 1.0)) as usize;
        let (cells, misfit) =
            counts.map(|cells| (cells, misfit(cells))).min_by(|a, b| a.1.total_cmp(&b.1))?;
        (misfit < (0.8 / pitch).clamp(0.05, 0.15)).then_some(cells)
    }

    fn centres(&self, cells: usize) -> Vec<usize> {
        (0..cells).map(|cell| self.span.start + (2 * cell + 1) * self.span.len() / (2 * cells)).collect()
    }

    /// The bands of pixels that walls of this thickness run along, if they are evenly spaced, and their pitch.
    fn wall_bands(&self, thickness: usize) -> Option<(Vec<Range<usize>>, f64)> {
        let mut bands: Vec<Range<usize>> = Vec::new();
        for at in (0..self.span.len()).filter(|&at| self.longest_dark[at] > 2 * thickness + 1) {
            match bands.last_mut() {
                Some(band) if band.end == at => band.end += 1,
                _ => bands.push(at..at + 1),
            }
        }
        let least = bands.windows(2).map(|pair| pair[1].start - pair[0].start).min()?;
        let mut all = vec![bands[0].clone()];
        for pair in bands.windows(2) {
            // A line of the lattice may have no wall on it at all.
            let gap = pair[1].start - pair[0].start;
            let rooms = (gap + least / 2) / least;
            if gap.abs_diff(rooms * least) > if least < 6 { 0 } else { 2 * rooms } {
                return None;
            }
            all.extend(
                (1..rooms).map(|room| pair[0].start + room * gap / rooms).map(|at| at..at + thickness),
            );
            all.push(pair[1].clone());
        }
        let pitch = (all[all.len() - 1].start - all[0].start) as f64 / (all.len() - 1) as f64;
        let reaches_frame = all[0].start <= 1 && all[all.len() - 1].end + 1 >= self.span.len();
        let is_thin =
            all.iter().all(|band| band.len() <= thickness + thickness.min(2) - usize::from(self.is_crisp));
        let has_rooms = all.windows(2).all(|pair| pair[0].end < pair[1].start);
        (reaches_frame && is_thin && has_rooms && pitch > 2.0 * thickness as f64).then_some((all, pitch))
    }
}

struct Survey<'a> {
    bitmap: &'a Bitmap,
    /// Across, then down.
    axes: [Axis; 2],
    /// The commonest length of a dark stretch.
    thickness: usize,
}

impl<'a> Survey<'a> {
    fn new(bitmap: &'a Bitmap, spans: Region) -> Self {
        let [mut across, mut down] = spans.map(|span| Axis {
            changes: vec![0; span.len()],
            longest_dark: vec![0; span.len()],
            is_crisp: bitmap.is_crisp,
            span,
        });
        let mut stretches = vec![0usize; across.span.len().max(down.span.len()) + 1];
        let mut dark_above = vec![0; across.span.len()];
        for (row, y) in down.span.clone().enumerate() {
            crate::progress::checkpoint();
            let mut dark_left = 0;
            for (col, x) in across.span.clone().enumerate() {
                let is_dark = bitmap.is_dark(x, y);
                across.changes[col] += usize::from(col > 0 && is_dark != (dark_left > 0));
                down.changes[row] += usize::from(row > 0 && is_dark != (dark_above[col] > 0));
                for (stretch, longest) in [
                    (&mut dark_left, &mut down.longest_dark[row]),
                    (&mut dark_above[col], &mut across.longest_dark[col]),
                ] {
                    if is_dark {
                        *stretch += 1;
                        *longest = (*stretch).max(*longest);
                    } else if *stretch > 0 {
                        stretches[std::mem::take(stretch)] += 1;
                    }
                }
            }
        }
        let thickness = (1..stretches.len()).rev().max_by_key(|&length| stretches[length]).unwrap_or(1);
        Self { bitmap, axes: [across, down], thickness }
    }

    /// Walls narrower than the rooms between them: n rooms become 2n+1 cells.
    fn thin_walls(&self) -> Option<Lattice> {
        let [across, down] = &self.axes;
        let (xs, x_pitch) = across.wall_bands(self.thickness)?;
        let (ys, y_pitch) = down.wall_bands(self.thickness)?;
        if xs.len().max(ys.len()) < 3 || (x_pitch / y_pitch).ln().abs() > 0.3 {
            return None;
        }
        let [xs, ys] = [(xs, across), (ys, down)].map(|(bands, axis)| {
            let rooms = bands.windows(2).flat_map(|pair| [pair[0].end..pair[1].start, pair[1].clone()]);
            let parts = std::iter::once(bands[0].clone()).chain(rooms);
            parts.map(|part| part.start + axis.span.start..part.end + axis.span.start).collect::<Vec<_>>()
        });
        let middle = |part: &Range<usize>| part.start.midpoint(part.end - 1);

        // Every room must be light and every wall whole, but for a little blur or lettering.
        let mut wrong = 0;
        let mut all = 0;
        let inner = |part: &Range<usize>, is_room: bool| match is_room {
            true if part.len() > 4 => part.start + 1..part.end - 1,
            true => part.clone(),
            false => middle(part)..middle(part) + 1,
        };
        for (row, y_part) in ys.iter().enumerate() {
            for (col, x_part) in xs.iter().enumerate() {
                let is_room = row % 2 == 1 && col % 2 == 1;
                let is_wall = !is_room && self.bitmap.is_dark(middle(x_part), middle(y_part));
                let mut pixels = inner(y_part, row % 2 == 1)
                    .flat_map(|y| inner(x_part, col % 2 == 1).map(move |x| (x, y)));
                wrong += usize::from(pixels.any(|(x, y)| self.bitmap.is_dark(x, y) != is_wall));
                all += 1;
            }
        }
        let may_be_lettered = !self.bitmap.is_crisp || x_pitch >= 5.0 * self.thickness as f64;
        let allowed = if may_be_lettered { 4.max(all / 100) } else { 0 };
        // Where a letter may stand in a room, sample beside it.
        let sample = |(index, part): (usize, &Range<usize>)| {
            if index % 2 == 1 && wrong > 0 { inner(part, true).start } else { middle(part) }
        };
        (wrong <= allowed).then(|| Lattice {
            cols: xs.iter().enumerate().map(sample).collect(),
            rows: ys.iter().enumerate().map(sample).collect(),
            how: "with a cell for each wall and each room",
            is_sure: true,
        })
    }

    /// Walls and floor in squares of one size, which need not be a whole number of pixels.
    fn square_cells(&self) -> Option<Lattice> {
        let [across, down] = &self.axes;
        let (width, height) = (across.span.len(), down.span.len());
        let lattice = |cols, rows, is_sure| Lattice {
            cols: across.centres(cols),
            rows: down.centres(rows),
            how: "in square cells",
            is_sure,
        };
        let whole = across.edges().chain(down.edges()).fold(gcd(width, height), gcd);
        if whole > 1 && (whole > 2 || self.bitmap.is_crisp) {
            return Some(lattice(width / whole, height / whole, true));
        }
        // A wall is then taken to be one cell thick. With few edges, any size would seem to fit.
        if self.thickness < 3 || across.edges().count() + down.edges().count() < 8 {
            return None;
        }
        Some(lattice(across.best_fit(self.thickness as f64)?, down.best_fit(self.thickness as f64)?, false))
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
