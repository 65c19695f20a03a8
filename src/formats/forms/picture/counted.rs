//! The lattice of a picture whose rows a person has counted, as cells or as rooms between thin walls.

use super::bitmap::Bitmap;
use super::lattice::{Lattice, wall_thickness};

/// `None` where the picture does not fit that many rows.
pub(super) fn lattice(bitmap: &Bitmap, rows: usize) -> Option<Lattice> {
    let frame = bitmap.ink().frame();
    let region = frame.clone().unwrap_or_else(|| bitmap.whole());
    let height = region[1].len();
    // Each is a number of parts down the picture, and the thickness of the walls between them.
    let thickness = wall_thickness(bitmap, region.clone());
    let as_rooms =
        [Some(rows), (rows % 2 == 1).then_some(rows / 2)].into_iter().flatten().filter(|_| frame.is_some());
    let ways = std::iter::once((rows, 0)).chain(as_rooms.map(|rooms| (rooms, thickness)));
    let cut = ways.filter(|&(parts, wall)| parts > 0 && parts.saturating_mul(wall + 1) <= height - wall).map(
        |(parts, wall)| {
            region.clone().map(|span| {
                let room = span.len().saturating_sub(wall);
                let parts = ((room * parts + (height - wall) / 2) / (height - wall)).clamp(1, room.max(1));
                let edges = (0..=parts).map(|part| span.start + (2 * part * room + parts) / (2 * parts));
                let mut cuts: Vec<usize> =
                    edges.flat_map(|edge| [edge, (edge + wall).min(span.end)]).collect();
                cuts.dedup();
                cuts
            })
        },
    );
    let centres =
        |cuts: &[usize]| cuts.windows(2).map(|pair| pair[0].midpoint(pair[1] - 1)).collect::<Vec<_>>();
    let with_centres = |cuts: &[usize]| {
        cuts.windows(2)
            .flat_map(|pair| (pair[0]..pair[1]).map(|at| (at, pair[0].midpoint(pair[1] - 1))))
            .collect::<Vec<_>>()
    };
    let misfit = |[xs, ys]: &[Vec<usize>; 2]| {
        let xs = with_centres(xs);
        let in_row = |(y, centre_y)| {
            xs.iter()
                .filter(|&&(x, centre_x)| bitmap.is_dark(x, y) != bitmap.is_dark(centre_x, centre_y))
                .count()
        };
        with_centres(ys).into_iter().map(in_row).sum::<usize>()
    };
    let (wrong, [xs, ys]) = cut.map(|cuts| (misfit(&cuts), cuts)).min_by_key(|(wrong, _)| *wrong)?;
    let dark: usize = bitmap.ink().profile(&region)[1].iter().sum();
    let rarer = dark.min(height * region[0].len() - dark);
    (4 * wrong <= rarer).then(|| Lattice {
        cols: centres(&xs),
        rows: centres(&ys),
        how: "by the rows that were counted",
        is_sure: true,
    })
}
