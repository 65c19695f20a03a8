//! What the marks on the maze mean.

use super::{Mark, Palette, Point, Solution};
use crate::search::Measure;

#[derive(Clone, Copy)]
pub(crate) enum LegendEntry {
    Visited,
    Waiting,
    Path,
    Fork,
    BetterWay(Measure),
    Layers,
    Broken,
    Times,
}

impl LegendEntry {
    /// Those that these searches show at this step.
    pub(crate) fn all(solutions: &[&Solution], step: usize) -> Vec<Self> {
        let mut entries = vec![Self::Visited, Self::Waiting, Self::Path];
        let finished = || solutions.iter().filter(|solution| solution.is_over(step));
        entries.extend(
            finished()
                .find_map(|solution| solution.fork.as_ref())
                .into_iter()
                .flat_map(|fork| [Self::Fork, Self::BetterWay(fork.measure)]),
        );
        entries.extend(
            solutions.iter().any(|solution| solution.summary.algorithm.repeats()).then_some(Self::Times),
        );
        entries.extend(
            solutions
                .iter()
                .any(|solution| solution.record().maze().rules.breaks > 0)
                .then_some(Self::Layers),
        );
        entries.extend(finished().any(|solution| !solution.broken.is_empty()).then_some(Self::Broken));
        entries
    }

    /// Its name, and what that leaves unsaid.
    pub(crate) fn words(self) -> [&'static str; 2] {
        match self {
            Self::Visited => ["visited", "The stronger the tint, the later the search visited the cell."],
            Self::Fork => ["fork", "The last cell from which the path could still have been a best one."],
            Self::BetterWay(Measure::Moves) => ["shorter way", "A shortest way on from the fork."],
            Self::BetterWay(Measure::Cost) => ["cheaper way", "A cheapest way on from the fork."],
            Self::Layers => ["layers", "From the left: visited with no wall broken, with one, and so on."],
            Self::Broken => ["broken", "A wall that the path breaks."],
            Self::Times => ["copies", "How many times the cell has been visited, or is waiting."],
            Self::Waiting => ["waiting", "In the stack, queue or heap: seen, but not yet visited."],
            Self::Path => {
                ["path", "From the start to the goal or, while the search runs, to the cell just visited."]
            }
        }
    }

    /// A sample, `side` across.
    pub(crate) fn marks(self, centre: Point, side: f32, palette: &Palette) -> Vec<Mark> {
        let colour = palette.muted;
        let at = |x: f32, y: f32| [centre[0] + x * side, centre[1] + y * side];
        let halves = |size: Point, amounts: [u8; 2]| {
            [0, 1]
                .map(|half| {
                    Mark::plate(
                        at(half as f32 * 0.5 - 0.25, 0.0),
                        size.map(|share| share * side),
                        0.0,
                        colour.mix(palette.card, amounts[half]),
                    )
                })
                .to_vec()
        };
        match self {
            Self::Visited => halves([0.5, 1.0], [200, 140]),
            Self::Waiting => vec![Mark::Box {
                centre,
                size: [side; 2],
                radius: 0.25 * side,
                outline: Some(0.12 * side),
                colour,
            }],
            Self::Path => vec![Mark::plate(centre, [side, 0.33 * side], 0.0, colour)],
            Self::Fork => {
                vec![Mark::disc(centre, side, palette.text), Mark::disc(centre, 0.66 * side, palette.card)]
            }
            Self::BetterWay(_) => {
                [-0.38, 0.0, 0.38].map(|x| Mark::disc(at(x, 0.0), 0.22 * side, palette.text)).to_vec()
            }
            Self::Layers => halves([0.42, 0.25], [0, 170]),
            Self::Broken => [0.5, -0.5]
                .map(|y| Mark::Line { points: vec![at(-0.5, y), at(0.5, -y)], width: 0.12 * side, colour })
                .to_vec(),
            Self::Times => vec![Mark::label(centre, "×2", 0.88 * side, false, colour)],
        }
    }
}
