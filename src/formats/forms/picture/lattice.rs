//! Finds the grid of cells in a picture.

use std::ops::{Range, RangeInclusive};

use super::bitmap::{Bitmap, Region};
use crate::maze::Size;
use crate::progress;

/// The method of a lattice whose cells have lines between them.
pub(super) const TILES: &str = "tiles";

/// Which pixels to look at, in order to see whether each cell is a wall.
#[derive(Clone)]
pub(super) struct Lattice {
    /// A column of pixels for each column of cells.
    pub(super) cols: Vec<usize>,
    pub(super) rows: Vec<usize>,
    /// How it was found, as the key by which the catalogue chooses a sentence.
    pub(super) method: &'static str,
    /// The maze has a frame, or the cells fit to the pixel.
    pub(super) is_certain: bool,
}

/// For a picture that says how many cells it has. `None` if it has since been cropped or drawn on.
pub(super) fn as_exported(bitmap: &Bitmap, size: Size) -> Option<Lattice> {
    let measured = Measurements::new(bitmap, bitmap.whole());
    let fits = measured.across.divides_into(size.cols()) && measured.down.divides_into(size.rows());
    fits.then(|| measured.equal_cells(size.cols(), size.rows(), "exported", true))
}

/// `None` if no cells of more than a pixel fit.
pub(super) fn find(bitmap: &Bitmap) -> Option<Lattice> {
    let frame = bitmap.frame();
    let measured = Measurements::new(bitmap, frame.clone().unwrap_or_else(|| bitmap.whole()));
    if frame.is_none() {
        let inside_margin = bitmap.trimmed(&bitmap.whole()).filter(|region| *region != bitmap.whole());
        let tiles = measured.tiles().or_else(|| Measurements::new(bitmap, inside_margin?).tiles());
        return tiles.or_else(|| measured.square_cells());
    }
    measured.tiles().or_else(|| measured.thin_walls()).or_else(|| {
        // If the top row of cells is not a wall, the frame is only a thin outline round the maze.
        let lattice = measured.square_cells()?;
        let walls = lattice.cols.iter().filter(|&&x| bitmap.is_dark(x, lattice.rows[0])).count();
        (2 * walls >= lattice.cols.len()).then_some(Lattice { is_certain: true, ..lattice })
    })
}

/// `None` unless each pixel looks like a cell: most lines differ from the next, or it is crisp and fine or tiny.
pub(super) fn one_pixel_a_cell(bitmap: &Bitmap) -> Option<Lattice> {
    let measured = Measurements::new(bitmap, bitmap.frame().unwrap_or_else(|| bitmap.whole()));
    let (width, height) = (measured.across.span.len(), measured.down.span.len());
    let changes_often =
        |axis: &Axis| 3 * axis.changes.iter().filter(|&&count| count > 0).count() >= 2 * axis.span.len();
    let is_busy = changes_often(&measured.across) && changes_often(&measured.down);
    let is_fine = measured.wall_thickness == 1;
    let fits = if bitmap.is_crisp {
        is_busy || is_fine || width.max(height) <= 64
    } else {
        is_busy && is_fine && 8 * measured.across.changes.iter().sum::<usize>() >= width * height
    };
    fits.then(|| measured.equal_cells(width, height, "pixels", false))
}

pub(super) fn middle(pixels: &Range<usize>) -> usize {
    pixels.start.midpoint(pixels.end.saturating_sub(1))
}

/// What was measured about the columns of pixels, or about the rows.
struct Axis {
    span: Range<usize>,
    /// For each line of pixels, how many of its pixels differ from those in the line before.
    changes: Vec<usize>,
    /// For each line of pixels, the length of its longest dark stretch.
    longest_dark: Vec<usize>,
    is_crisp: bool,
}

impl Axis {
    /// Where cells may begin, counted from the start of the span.
    fn edges(&self) -> impl Iterator<Item = usize> {
        (1..self.span.len()).filter(|&at| {
            let nearby = &self.changes[at.saturating_sub(2)..(at + 3).min(self.changes.len())];
            // Blur leaves a few changes beside a true edge, which has many more.
            let is_strong = || nearby.iter().all(|&other| other <= 2 * self.changes[at]);
            self.changes[at] > 0 && (self.is_crisp || is_strong())
        })
    }

    fn divides_into(&self, cells: usize) -> bool {
        let pixels = self.span.len();
        pixels.is_multiple_of(cells) && self.edges().all(|edge| edge.is_multiple_of(pixels / cells))
    }

    /// Each number of cells, with the mean distance from an edge to a boundary between cells. That is measured in
    /// cells, and edges at random would give 0.25.
    fn misfits(&self, counts: RangeInclusive<usize>) -> impl Iterator<Item = (usize, f64)> {
        let pixels = self.span.len() as f64;
        let edges = Vec::from_iter(self.edges().map(|edge| (edge as f64, self.changes[edge] as f64)));
        let total: f64 = edges.iter().map(|(_, strength)| strength).sum();
        counts.map(move |cells| {
            let in_cells = edges.iter().map(|(edge, strength)| (edge * cells as f64 / pixels, strength));
            (cells, in_cells.map(|(at, strength)| (at - at.round()).abs() * strength).sum::<f64>() / total)
        })
    }

    /// The number of cells, each of about `size` pixels, whose boundaries lie nearest to the edges.
    fn best_cell_count(&self, size: f64) -> Option<usize> {
        let pixels = self.span.len() as f64;
        let counts = (pixels / (size + 1.5)).ceil() as usize..=(pixels / (size - 1.0)) as usize;
        let (cells, misfit) = self.misfits(counts).min_by(|a, b| a.1.total_cmp(&b.1))?;
        (misfit < (0.8 / size).clamp(0.05, 0.15)).then_some(cells)
    }

    fn centres(&self, cells: usize) -> Vec<usize> {
        (0..cells).map(|cell| self.span.start + (2 * cell + 1) * self.span.len() / (2 * cells)).collect()
    }

    /// If walls of this thickness are evenly spaced, gives the pixels of a wall, a room, a wall and so on, and the
    /// distance from one wall to the next.
    fn walls_and_rooms(&self, thickness: usize) -> Option<(Vec<Range<usize>>, f64)> {
        // A wall runs along the lines of pixels whose dark stretches are too long to be only crossing a wall.
        let is_along_wall = |&at: &usize| self.longest_dark[at] > 2 * thickness + 1;
        let lines = Vec::from_iter((0..self.span.len()).filter(is_along_wall));
        let bands = Vec::from_iter(lines.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[0] + run.len()));
        let least = bands.windows(2).map(|pair| pair[1].start - pair[0].start).min()?;
        let mut walls = vec![bands[0].clone()];
        for [before, band] in bands.array_windows() {
            // There may be lines between rooms that have no wall on them at all. Those are filled in.
            let gap = band.start - before.start;
            let rooms = (gap + least / 2) / least;
            if gap.abs_diff(rooms * least) > if least < 6 { 0 } else { 2 * rooms } {
                return None;
            }
            let starts = (1..rooms).map(|room| before.start + room * gap / rooms);
            walls.extend(starts.map(|start| start..start + thickness));
            walls.push(band.clone());
        }
        let (first, last) = (walls.first()?, walls.last()?);
        let spacing = (last.start - first.start) as f64 / (walls.len() - 1) as f64;
        let reaches_frame = first.start <= 1 && last.end + 1 >= self.span.len();
        let max_thickness = thickness + thickness.min(2) - usize::from(self.is_crisp);
        let are_thin =
            spacing > 2.0 * thickness as f64 && walls.iter().all(|wall| wall.len() <= max_thickness);
        let edges = walls.iter().flat_map(|wall| [wall.start, wall.end]).map(|at| self.span.start + at);
        let cells: Vec<_> = edges.clone().zip(edges.skip(1)).map(|(start, end)| start..end).collect();
        (reaches_frame && are_thin && !cells.iter().any(Range::is_empty)).then_some((cells, spacing))
    }
}

pub(super) struct Measurements<'a> {
    bitmap: &'a Bitmap,
    across: Axis,
    down: Axis,
    /// The commonest length of a dark stretch.
    pub(super) wall_thickness: usize,
}

impl<'a> Measurements<'a> {
    pub(super) fn new(bitmap: &'a Bitmap, region: Region) -> Self {
        let [mut across, mut down] = region.map(|span| Axis {
            changes: vec![0; span.len()],
            longest_dark: vec![0; span.len()],
            is_crisp: bitmap.is_crisp,
            span,
        });
        // How many dark stretches there are of each length, across and down together.
        let mut stretches = vec![0usize; across.span.len().max(down.span.len()) + 1];
        // The lengths of the dark stretches that end just above a pixel, and just to its left.
        let mut dark_above = vec![0; across.span.len()];
        for (row, y) in down.span.clone().enumerate() {
            progress::checkpoint();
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
        let wall_thickness = (1..stretches.len()).rev().max_by_key(|&length| stretches[length]).unwrap_or(1);
        Self { bitmap, across, down, wall_thickness }
    }

    fn equal_cells(&self, cols: usize, rows: usize, method: &'static str, is_certain: bool) -> Lattice {
        Lattice { cols: self.across.centres(cols), rows: self.down.centres(rows), method, is_certain }
    }

    /// For walls that are narrower than the rooms between them. n rooms become 2n+1 cells, the odd ones being rooms.
    fn thin_walls(&self) -> Option<Lattice> {
        let (xs, x_spacing) = self.across.walls_and_rooms(self.wall_thickness)?;
        let (ys, y_spacing) = self.down.walls_and_rooms(self.wall_thickness)?;
        // There must be at least two rooms, and they must be nearly square.
        if xs.len().max(ys.len()) < 5 || (x_spacing / y_spacing).ln().abs() > 0.3 {
            return None;
        }
        // The pixels of a cell that blur does not reach.
        let core = |cells: &[Range<usize>], index: usize| match &cells[index] {
            wall if index.is_multiple_of(2) => middle(wall)..middle(wall) + 1,
            room if room.len() > 4 => room.start + 1..room.end - 1,
            room => room.clone(),
        };
        // Every room must be light and every wall whole, except for a little blur or lettering.
        let mut wrong = 0;
        for row in 0..ys.len() {
            for col in 0..xs.len() {
                let is_room = row % 2 == 1 && col % 2 == 1;
                let is_wall = !is_room && self.bitmap.is_dark(middle(&xs[col]), middle(&ys[row]));
                let is_wrong = |y| core(&xs, col).any(|x| self.bitmap.is_dark(x, y) != is_wall);
                wrong += usize::from(core(&ys, row).any(is_wrong));
            }
        }
        let may_have_letters = !self.bitmap.is_crisp || x_spacing >= 5.0 * self.wall_thickness as f64;
        let allowed = if may_have_letters { 4.max(xs.len() * ys.len() / 100) } else { 0 };
        // If a letter may stand in the middle of a room, look at the room's corner instead.
        let sample =
            |cells: &[_], index| if wrong > 0 { core(cells, index).start } else { middle(&cells[index]) };
        let [cols, rows] =
            [xs, ys].map(|cells| (0..cells.len()).map(|index| sample(&cells, index)).collect());
        (wrong <= allowed).then_some(Lattice { cols, rows, method: "thin-walls", is_certain: true })
    }

    /// For tiles with a thin line or a gap between them, which shows even between two tiles of one colour.
    fn tiles(&self) -> Option<Lattice> {
        let count = |axis: &Axis| axis.misfits(2..=axis.span.len() / 6).find(|fit| fit.1 < 0.11);
        let lattice = self.equal_cells(count(&self.across)?.0, count(&self.down)?.0, TILES, true);
        // For light and for dark: how many neighbours are both so, and how many of those have a line between them.
        let mut pairs = [(0, 0); 2];
        let mut compare = |is_dark: &dyn Fn(usize) -> bool, &[from, to]: &[usize; 2]| {
            if is_dark(from) == is_dark(to) {
                let (all, with_line) = &mut pairs[usize::from(is_dark(from))];
                *all += 1;
                *with_line += usize::from((from..to).any(|at| is_dark(at) != is_dark(from)));
            }
        };
        let Lattice { cols, rows, .. } = &lattice;
        rows.iter()
            .for_each(|&y| cols.array_windows().for_each(|xs| compare(&|x| self.bitmap.is_dark(x, y), xs)));
        cols.iter()
            .for_each(|&x| rows.array_windows().for_each(|ys| compare(&|y| self.bitmap.is_dark(x, y), ys)));
        pairs.iter().any(|&(all, with_line)| all >= 4 && 10 * with_line >= 9 * all).then_some(lattice)
    }

    /// For walls and floor in squares of one size, which need not be a whole number of pixels.
    fn square_cells(&self) -> Option<Lattice> {
        let Self { across, down, wall_thickness, .. } = self;
        let (width, height) = (across.span.len(), down.span.len());
        let exact_size = across.edges().chain(down.edges()).fold(gcd(width, height), gcd);
        if exact_size > 2 || (exact_size == 2 && self.bitmap.is_crisp) {
            return Some(self.equal_cells(width / exact_size, height / exact_size, "squares", true));
        }
        // Otherwise a cell is about as large as a wall is thick. With few edges, any size would seem to fit.
        if *wall_thickness < 3 || across.edges().count() + down.edges().count() < 8 {
            return None;
        }
        let size = *wall_thickness as f64;
        Some(self.equal_cells(across.best_cell_count(size)?, down.best_cell_count(size)?, "squares", false))
    }
}

/// The greatest common divisor.
fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
