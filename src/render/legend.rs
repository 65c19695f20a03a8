//! What the marks on the maze mean.

use super::regions::Badge;
use super::{Mark, Palette, Point, SearchColours, Solution};
use crate::search::Measure;
use crate::words::label;

/// The mark before a search's name. It is a dot, unless two searches share a maze. Then it is a piece of the search's
/// line, and `layer` says which of the two that is. `unit` is the pixels in a point.
pub(crate) fn search_sample(centre: Point, unit: f32, layer: Option<usize>, colours: &SearchColours) -> Mark {
    match layer {
        None => Mark::disc(centre, 12.0 * unit, colours.accent),
        Some(0) => Mark::rectangle(centre, [16.0 * unit, 9.0 * unit], 0.0, colours.accent),
        Some(_) => Mark::rectangle(centre, [16.0 * unit, 3.0 * unit], 0.0, colours.path),
    }
}

#[derive(Clone, Copy)]
pub(crate) enum LegendEntry {
    Visited,
    Waiting,
    Path,
    Fork,
    BetterWay(Measure),
    Layers,
    BrokenWall,
    Copies,
    Region,
    Scan,
    WayBack,
}

impl LegendEntry {
    /// The entries for every mark that these searches show at this step.
    pub(crate) fn all(solutions: &[&Solution], step: usize, shows_why: bool) -> Vec<Self> {
        let finished = || solutions.iter().filter(|solution| solution.is_over(step));
        let is_running = finished().count() < solutions.len();
        let has_regions = solutions.iter().any(|solution| solution.summary.regions.is_some());
        let mut entries = match (has_regions, is_running) {
            (true, true) => vec![Self::Region, Self::Waiting, Self::WayBack, Self::Scan],
            (true, false) => vec![Self::Region],
            _ if is_running || shows_why => vec![Self::Visited, Self::Waiting, Self::Path],
            _ => vec![Self::Visited, Self::Path],
        };
        if let Some(fork) = finished().find_map(|solution| solution.fork.as_ref()).filter(|_| shows_why) {
            entries.extend([Self::Fork, Self::BetterWay(fork.measure)]);
        }
        if solutions.iter().any(|solution| solution.repeats_cells) {
            entries.push(Self::Copies);
        }
        if solutions.iter().any(|solution| solution.record().maze().rules.breaks > 0) {
            entries.push(Self::Layers);
        }
        if finished().any(|solution| !solution.broken_walls.is_empty()) {
            entries.push(Self::BrokenWall);
        }
        entries
    }

    /// Its name, and a sentence that explains it.
    pub(crate) fn words(self) -> [&'static str; 2] {
        match self {
            Self::Visited => [label!("legend-visited"), label!("legend-visited-meaning")],
            Self::Waiting => [label!("legend-waiting"), label!("legend-waiting-meaning")],
            Self::Path => [label!("legend-path"), label!("legend-path-meaning")],
            Self::Fork => [label!("legend-fork"), label!("legend-fork-meaning")],
            Self::BetterWay(Measure::Moves) => [label!("legend-shorter"), label!("legend-shorter-meaning")],
            Self::BetterWay(Measure::Cost) => [label!("legend-cheaper"), label!("legend-cheaper-meaning")],
            Self::Layers => [label!("legend-layers"), label!("legend-layers-meaning")],
            Self::BrokenWall => [label!("legend-broken"), label!("legend-broken-meaning")],
            Self::Copies => [label!("legend-copies"), label!("legend-copies-meaning")],
            Self::Region => [label!("legend-region"), label!("legend-region-meaning")],
            Self::Scan => [label!("legend-scan"), label!("legend-scan-meaning")],
            Self::WayBack => [label!("legend-way-back"), label!("legend-way-back-meaning")],
        }
    }

    /// A small example of the mark, in a square that is `side` pixels wide.
    pub(crate) fn marks(self, centre: Point, side: f32, palette: &Palette) -> Vec<Mark> {
        let colour = palette.muted;
        // These two take lengths as fractions of the side.
        let at = |x: f32, y: f32| [centre[0] + x * side, centre[1] + y * side];
        let block = |x: f32, size: Point, fading: u8| {
            Mark::rectangle(
                at(x, 0.0),
                size.map(|length| length * side),
                0.0,
                colour.mix(palette.card, fading),
            )
        };
        match self {
            Self::Visited => vec![block(-0.25, [0.5, 1.0], 200), block(0.25, [0.5, 1.0], 140)],
            Self::Waiting => {
                vec![Mark::rectangle(centre, [side; 2], 0.25 * side, colour).outlined(0.12 * side)]
            }
            Self::Path => vec![block(0.0, [1.0, 0.33], 0)],
            Self::WayBack => vec![block(0.0, [1.0, 0.16], 0)],
            Self::Region => Badge { centre, number: 1, text_size: 0.8 * side }.marks(palette).into(),
            Self::Scan => vec![Mark::line(
                [at(-0.5, 0.3), at(0.0, 0.3), at(0.0, -0.3), at(0.5, -0.3)],
                0.16 * side,
                palette.start,
            )],
            Self::Fork => {
                vec![Mark::disc(centre, side, palette.text), Mark::disc(centre, 0.66 * side, palette.card)]
            }
            Self::BetterWay(_) => {
                [-0.38, 0.0, 0.38].map(|x| Mark::disc(at(x, 0.0), 0.22 * side, palette.text)).to_vec()
            }
            Self::Layers => vec![block(-0.25, [0.42, 0.25], 0), block(0.25, [0.42, 0.25], 170)],
            Self::BrokenWall => {
                [0.5, -0.5].map(|y| Mark::line([at(-0.5, y), at(0.5, -y)], 0.12 * side, colour)).to_vec()
            }
            Self::Copies => vec![Mark::label(centre, "×2", 0.88 * side, false, colour)],
        }
    }
}
