//! Lays searches out side by side, with their names and counts.

use super::Export;
use crate::explain;
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::render::{Align, Colour, Layer, Mark, Overview, Point, Scene, Solution, View, Viewport};
use crate::search::{Measure, SolveError};

/// Pixels in a point, for slides and for a small file.
pub(super) const STILL: f32 = 2.0;
pub(super) const ANIMATED: f32 = 1.0;

/// In points.
const MAZE_SIDE: f32 = 440.0;
const LEAST_WIDTH: f32 = 340.0;
const GAP: f32 = 12.0;
const PADDING: f32 = 16.0;
const HEADER: f32 = 46.0;
const FOOTER: f32 = 40.0;

/// In pixels.
pub(super) struct Figure {
    pub(super) size: [u32; 2],
    pub(super) backdrop: Colour,
    /// Under the scenes.
    pub(super) cards: Vec<Mark>,
    pub(super) scenes: Vec<Scene>,
}

pub(super) struct Comparison<'a> {
    maze: &'a Maze,
    export: &'a Export,
    overview: Overview,
    solutions: Vec<Solution>,
    unit: f32,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        export: &'a Export,
        unit: f32,
        progress: &Progress,
    ) -> Result<Self, SolveError> {
        let measure = Measure::between(export.searches.iter().map(|&(algorithm, _)| algorithm));
        let solutions =
            export.searches.iter().map(|&(algorithm, _)| Solution::new(algorithm, maze, measure, progress));
        Ok(Self {
            maze,
            export,
            overview: Overview::new(maze.grid()),
            solutions: solutions.collect::<Result<_, _>>()?,
            unit,
        })
    }

    pub(super) fn last_step(&self) -> usize {
        self.solutions.iter().map(|solution| solution.summary.steps).max().unwrap_or(0)
    }

    pub(super) fn at(&self, step: usize, progress: &Progress) -> Result<Figure, Cancelled> {
        let palette = self.export.palette;
        let unit = self.unit;
        let step = step.min(self.last_step());
        let scale = Viewport::fitted(self.maze.size(), [MAZE_SIDE * unit; 2], unit, 56.0).scale;
        let maze_size = [self.maze.cols(), self.maze.rows()].map(|cells| (cells as f32 * scale).ceil());
        let card = [
            maze_size[0].max(LEAST_WIDTH * unit) + 2.0 * PADDING * unit,
            maze_size[1] + (HEADER + FOOTER) * unit,
        ];
        let columns = if self.solutions.len() == 4 { 2 } else { self.solutions.len().min(3) };
        let offset = |axis: usize, index: usize| GAP * unit + index as f32 * (card[axis] + GAP * unit);
        let size = [offset(0, columns), offset(1, self.solutions.len().div_ceil(columns))];
        let mut figure = Figure {
            size: size.map(|side| side as u32),
            backdrop: palette.backdrop,
            cards: Vec::new(),
            scenes: Vec::new(),
        };

        for (index, (solution, &(algorithm, ink))) in
            std::iter::zip(&self.solutions, &self.export.searches).enumerate()
        {
            let ink = palette.ink(ink);
            let [left, top] = [offset(0, index % columns), offset(1, index / columns)];
            let centre = [left + card[0] / 2.0, top + card[1] / 2.0];
            let panel =
                |outline, colour| Mark::Box { centre, size: card, radius: 10.0 * unit, outline, colour };
            let text = |at: Point, align, text: &str, size: f32, is_bold, colour| Mark::Text {
                at,
                align,
                text: text.to_owned(),
                size: size * unit,
                is_bold,
                colour,
            };
            let inside = left + PADDING * unit;
            let heading = top + HEADER * unit * 0.53;
            let is_over = solution.is_over(step);
            figure.cards.extend([
                panel(None, palette.card),
                panel(Some(unit), palette.line),
                Mark::disc([inside + 6.0 * unit, heading], 12.0 * unit, ink.accent),
                text(
                    [inside + 20.0 * unit, heading],
                    Align::Left,
                    &algorithm.full_title(),
                    15.0,
                    true,
                    palette.text,
                ),
                text(
                    [left + card[0] - PADDING * unit, heading],
                    Align::Right,
                    &explain::status(&solution.summary, step),
                    12.0,
                    is_over,
                    if is_over { ink.text } else { palette.muted },
                ),
                text(
                    [inside, top + card[1] - FOOTER * unit / 2.0],
                    Align::Left,
                    &explain::counts(&solution.summary, &solution.timeline, step),
                    13.0,
                    false,
                    palette.muted,
                ),
            ]);

            let route = solution.current(step).map(|entry| solution.route_to(entry, progress)).transpose()?;
            let layers = [Layer {
                solution,
                ink,
                route: if is_over { solution.path.as_deref() } else { route.as_ref() },
                trace: None,
            }];
            let view = View {
                layers: &layers,
                step,
                annotations: self.export.annotations,
                ..View::plain(self.maze, &self.overview, palette)
            };
            let origin = [(centre[0] - maze_size[0] / 2.0).round(), top + HEADER * unit];
            let centre = [0, 1].map(|axis| origin[axis] + maze_size[axis] / 2.0);
            let size_with_edge = maze_size.map(|side| side + 2.0 * unit);
            let colour = palette.maze_edge();
            figure.cards.push(Mark::Box { centre, size: size_with_edge, radius: 0.0, outline: None, colour });
            figure.scenes.push(view.scene(Viewport { origin, extent: size, scale, unit }));
        }
        Ok(figure)
    }
}
