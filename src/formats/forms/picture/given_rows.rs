//! Finds the cells of a picture when a person has counted its rows, as cells or as rooms between thin walls.

use std::ops::Range;

use super::bitmap::Bitmap;
use super::lattice::{Lattice, Measurements, middle};

/// `None` if the picture does not fit that many rows.
pub(super) fn lattice(bitmap: &Bitmap, rows: usize) -> Option<Lattice> {
    let frame = bitmap.frame();
    let region = frame.clone().unwrap_or_else(|| bitmap.whole());
    let height = region[1].len();
    let thickness = Measurements::new(bitmap, region.clone()).wall_thickness;
    // Each way is a number of rooms from top to bottom, and the thickness of the walls between them.
    let mut ways = vec![(rows, 0)];
    if frame.is_some() {
        ways.push((rows, thickness));
        ways.extend((rows % 2 == 1).then_some((rows / 2, thickness)));
    }
    ways.retain(|&(rooms, wall)| rooms > 0 && rooms.saturating_mul(wall + 1) <= height - wall);
    let cut_both_ways = |(rooms, wall)| region.clone().map(|span| cut(span, rooms, wall, height));
    let judged = ways.into_iter().map(cut_both_ways).map(|cells| (wrong_pixels(bitmap, &cells), cells));
    let (wrong, cells) = judged.min_by_key(|(wrong, _)| *wrong)?;
    let dark = bitmap.dark_count(&region);
    let light = height * region[0].len() - dark;
    let [cols, rows] = cells.map(|cells| cells.iter().map(middle).collect());
    (4 * wrong <= dark.min(light)).then_some(Lattice { cols, rows, method: "counted", is_certain: true })
}

/// Cuts a span of pixels into walls and rooms, of the size at which `rooms` of them fill `height`.
fn cut(span: Range<usize>, rooms: usize, wall: usize, height: usize) -> Vec<Range<usize>> {
    let (length, height) = (span.len().saturating_sub(wall), height - wall);
    let rooms = ((length * rooms + height / 2) / height).clamp(1, length.max(1));
    let wall_starts = (0..=rooms).map(|room| span.start + (2 * room * length + rooms) / (2 * rooms));
    let mut edges: Vec<usize> = wall_starts.flat_map(|start| [start, (start + wall).min(span.end)]).collect();
    edges.dedup();
    edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// How many pixels differ from the pixel in the middle of their cell.
fn wrong_pixels(bitmap: &Bitmap, cells: &[Vec<Range<usize>>; 2]) -> usize {
    let with_middle = |cell: &Range<usize>| cell.clone().zip(std::iter::repeat(middle(cell)));
    let [xs, ys] = cells.each_ref().map(|cells| cells.iter().flat_map(with_middle).collect::<Vec<_>>());
    let wrong_in_row = |(y, middle_y)| {
        xs.iter().filter(|&&(x, middle_x)| bitmap.is_dark(x, y) != bitmap.is_dark(middle_x, middle_y)).count()
    };
    ys.into_iter().map(wrong_in_row).sum()
}
