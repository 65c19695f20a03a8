//! Lays searches out in cards, side by side or on one maze, with whatever else was asked for.

use super::page::{Page, Style};
use super::{ExportError, Part, Picture};
use crate::explain::{self, Narration};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::render::{
    Align, Annotations, DIGIT_WIDTH, Ink, InkId, Layer, LegendEntry, Mark, Overview, Plot, Point, Solution,
    Tree, View, Viewport, rulers,
};
use crate::search::{Algorithm, Measure};
use crate::words::grouped;

/// Pixels in a point, for slides and for a small file.
pub(super) const STILL: f32 = 2.0;
pub(super) const ANIMATED: f32 = 1.0;

/// In points.
const MAZE_SIDE: f32 = 440.0;
const LEAST_COLUMN: f32 = 360.0;
const GAP: f32 = 12.0;
const PADDING: f32 = 16.0;
const HEADER: f32 = 46.0;
const RULER_TEXT: f32 = 11.0;
const TITLE: f32 = 44.0;
const LEGEND: f32 = 28.0;
/// What may stand under a maze, with its height.
const BELOW: [(Part, f32); 3] = [(Part::Frontier, 62.0), (Part::Words, 66.0), (Part::Tree, 240.0)];
const COUNTS: f32 = 40.0;

struct Search {
    solution: Solution,
    tree: Option<Tree>,
    ink: &'static Ink,
}

pub(super) struct Comparison<'a> {
    maze: &'a Maze,
    picture: &'a Picture,
    overview: Overview,
    searches: Vec<Search>,
    usual_unit: f32,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        searches: &[(Algorithm, InkId)],
        picture: &'a Picture,
        usual_unit: f32,
        progress: &Progress,
    ) -> Result<Self, ExportError> {
        let measure = Measure::between(searches.iter().map(|&(algorithm, _)| algorithm));
        let solve = |&(algorithm, ink)| {
            let solution = Solution::new(algorithm, maze, measure, progress)?;
            let tree = picture.has(Part::Tree).then(|| Tree::new(&solution, progress)).transpose()?;
            Ok(Search { solution, tree, ink: picture.palette.ink(ink) })
        };
        let searches = searches.iter().map(solve).collect::<Result<_, ExportError>>()?;
        Ok(Self { maze, picture, overview: Overview::new(maze.grid()), searches, usual_unit })
    }

    pub(super) fn last_step(&self) -> usize {
        self.searches.iter().map(|search| search.solution.summary.steps).max().unwrap_or(0)
    }

    pub(super) fn at(&self, step: usize, progress: &Progress) -> Result<Page, ExportError> {
        let picture = self.picture;
        let palette = picture.palette;
        let size = self.maze.size();
        let step = step.min(self.last_step());
        let sharing = if picture.has(Part::Overlay) && self.searches.len() == 2 { 2 } else { 1 };
        let cards: Vec<&[Search]> = self.searches.chunks(sharing).collect();
        let across = if cards.len() == 4 { 2 } else { cards.len().min(3) };
        let title = self.maze.metadata.name.as_deref().filter(|_| picture.has(Part::Title));
        let has_legend = picture.has(Part::Legend) && sharing == 1;

        let ruler = if picture.has(Part::Coordinates) {
            [rulers::margin(size, RULER_TEXT), RULER_TEXT * 1.2]
        } else {
            [0.0; 2]
        };
        let cell = Viewport::fitting_scale(size, [MAZE_SIDE * sharing as f32, MAZE_SIDE]).min(56.0);
        let room = [size.cols(), size.rows()].map(|cells| (cells as f32 * cell).ceil());
        let below: f32 =
            BELOW.iter().filter(|&&(part, _)| picture.has(part)).map(|&(_, height)| height).sum();
        let card = [
            (room[0] + ruler[0]).max(LEAST_COLUMN * sharing as f32) + 2.0 * PADDING,
            HEADER + ruler[1] + room[1] + COUNTS + below,
        ];
        let corner = |column: usize, row: usize| {
            [
                GAP + column as f32 * (card[0] + GAP),
                GAP + title.map_or(0.0, |_| TITLE) + row as f32 * (card[1] + GAP),
            ]
        };
        let [width, cards_end] = corner(across, cards.len().div_ceil(across));
        let height = cards_end + if has_legend { LEGEND } else { 0.0 };
        let unit = picture.width.map_or(self.usual_unit, |pixels| pixels as f32 / width);
        let mut page = Page::new(
            [width, height],
            unit,
            palette.backdrop,
            self.maze.metadata.name.as_deref().unwrap_or("Maze"),
        );
        if let Some(title) = title.map(super::shortened) {
            page.text(
                [GAP + 4.0, GAP + TITLE * 0.4],
                Align::Left,
                &title,
                Style::bold(20.0, palette.text).fitted(&title, width - 2.0 * GAP - 8.0),
            );
        }

        for (index, searches) in cards.into_iter().enumerate() {
            let [left, top] = corner(index % across, index / across);
            page.rectangle([left, top], card, 10.0, None, palette.card);
            page.rectangle([left, top], card, 10.0, Some(1.0), palette.line);
            let maze_corner = [left + (card[0] - room[0] + ruler[0]) / 2.0, top + HEADER + ruler[1]];
            let fitted = Viewport::fitted(size, page.pixels_of(room), unit, 56.0);
            let origin = [0, 1].map(|axis| page.pixels_of(maze_corner)[axis].round() + fitted.origin[axis]);
            self.draw_maze(
                &mut page,
                searches,
                step,
                Viewport { origin, extent: [width * unit, height * unit], ..fitted },
                progress,
            )?;
            let column = (card[0] - 2.0 * PADDING * sharing as f32) / sharing as f32;
            for (place, search) in searches.iter().enumerate() {
                let left = left + PADDING + place as f32 * (column + 2.0 * PADDING);
                self.header(&mut page, search, step, [left, top + HEADER * 0.53], column);
                self.footer(&mut page, search, step, [left, maze_corner[1] + room[1]], column, unit);
            }
        }
        if has_legend {
            self.legend(&mut page, step, [GAP + 4.0, cards_end + LEGEND * 0.3], width - 2.0 * GAP);
        }
        Ok(page)
    }

    fn draw_maze(
        &self,
        page: &mut Page,
        searches: &[Search],
        step: usize,
        viewport: Viewport,
        progress: &Progress,
    ) -> Result<(), ExportError> {
        let Picture { palette, annotations, .. } = *self.picture;
        let routes = searches.iter().map(|search| {
            search.solution.current(step).map(|entry| search.solution.route_to(entry, progress)).transpose()
        });
        let routes: Vec<_> = routes.collect::<Result<_, _>>()?;
        let layers: Vec<Layer> = std::iter::zip(searches, &routes)
            .map(|(Search { solution, ink, .. }, route)| Layer {
                solution,
                ink,
                route: if solution.is_over(step) { solution.path.as_deref() } else { route.as_ref() },
                trace: None,
            })
            .collect();
        let annotations = Annotations { hides_grid: !self.picture.has(Part::Grid), ..annotations };
        let view =
            View { layers: &layers, step, annotations, ..View::plain(self.maze, &self.overview, palette) };
        let size = [self.maze.cols(), self.maze.rows()].map(|cells| cells as f32 * viewport.scale);
        let centre = [0, 1].map(|axis| viewport.origin[axis] + size[axis] / 2.0);
        page.marks([Mark::plate(
            centre,
            size.map(|side| side + 2.0 * viewport.unit),
            0.0,
            palette.maze_edge(),
        )]);
        page.scene(view.scene(viewport))?;
        if self.picture.has(Part::Coordinates) {
            page.marks(rulers::marks(
                viewport,
                self.maze.size(),
                annotations.counting,
                RULER_TEXT * viewport.unit,
                palette.muted,
            ));
        }
        Ok(())
    }

    fn header(
        &self,
        page: &mut Page,
        Search { solution, ink, .. }: &Search,
        step: usize,
        [left, level]: Point,
        width: f32,
    ) {
        let palette = self.picture.palette;
        page.rectangle([left, level - 6.0], [12.0; 2], 6.0, None, ink.accent);
        page.text(
            [left + 20.0, level],
            Align::Left,
            &solution.summary.algorithm.full_title(),
            Style::bold(15.0, palette.text),
        );
        let style = if solution.is_over(step) {
            Style::bold(12.0, ink.text)
        } else {
            Style::plain(12.0, palette.muted)
        };
        page.text([left + width, level], Align::Right, &explain::status(&solution.summary, step), style);
    }

    fn footer(
        &self,
        page: &mut Page,
        search: &Search,
        step: usize,
        [left, mut top]: Point,
        width: f32,
        unit: f32,
    ) {
        let Search { solution, ink, tree } = search;
        let palette = self.picture.palette;
        let counting = self.picture.annotations.counting;
        let quiet = Style::plain(12.0, palette.muted);
        page.text(
            [left, top + COUNTS / 2.0],
            Align::Left,
            &explain::counts(&solution.summary, &solution.timeline, step, !self.picture.has(Part::Frontier)),
            Style::plain(13.0, palette.muted),
        );
        top += COUNTS;
        for (part, height) in BELOW.into_iter().filter(|&(part, _)| self.picture.has(part)) {
            match (part, tree) {
                (Part::Frontier, _) => self.frontier(page, search, step, [left, top], width),
                (Part::Tree, Some(tree)) => {
                    let deepest = self
                        .searches
                        .iter()
                        .filter_map(|search| Some(search.tree.as_ref()?.deepest))
                        .max()
                        .unwrap_or(0);
                    let plot = Plot {
                        origin: page.pixels_of([left, top + 20.0]),
                        extent: page.pixels_of([width, height - 28.0]),
                        unit,
                        deepest,
                        first_depth: counting.depth(0),
                    };
                    let [title, depth] = tree.caption(solution, plot, step);
                    page.text([left, top + 6.0], Align::Left, &title, Style::bold(12.0, palette.muted));
                    page.text([left + width, top + 6.0], Align::Right, &depth, quiet);
                    page.marks(tree.marks(solution, plot, step, None, ink, palette));
                }
                _ => {
                    let Narration { taken, then, passed } =
                        Narration::new(&solution.summary, &solution.timeline, step, counting);
                    let loud = Style::plain(14.0, palette.text);
                    for (line, (text, style)) in [(taken, loud), (then, loud), (passed, quiet)]
                        .into_iter()
                        .enumerate()
                        .filter(|(_, line)| !line.0.is_empty())
                    {
                        page.text(
                            [left, top + 6.0 + 20.0 * line as f32],
                            Align::Left,
                            &text,
                            style.fitted(&text, width),
                        );
                    }
                }
            }
            top += height;
        }
    }

    fn frontier(
        &self,
        page: &mut Page,
        Search { solution, ink, .. }: &Search,
        step: usize,
        [left, top]: Point,
        width: f32,
    ) {
        let palette = self.picture.palette;
        let (caption, first) = explain::frontier_caption(&solution.summary, &solution.timeline, step);
        page.text([left, top + 6.0], Align::Left, &caption, Style::bold(12.0, palette.muted));
        page.text([left + width, top + 6.0], Align::Right, first, Style::plain(12.0, palette.muted));
        let counting = self.picture.annotations.counting;
        let slot = counting.longest_entry(self.maze).len() as f32 * 13.0 * DIGIT_WIDTH + 14.0;
        let total = solution.timeline.counts(step).waiting;
        let fitting = |room: f32| (room / (slot + 6.0)) as usize;
        let shown = if total <= fitting(width + 6.0) { total } else { fitting(width - 52.0) };
        let slot_left = |index: usize| left + index as f32 * (slot + 6.0);
        for (index, entry) in solution.timeline.frontier(step, shown).into_iter().enumerate() {
            page.rectangle(
                [slot_left(index), top + 20.0],
                [slot, 28.0],
                6.0,
                None,
                if index == 0 { ink.early } else { ink.faint },
            );
            page.text(
                [slot_left(index) + slot / 2.0, top + 34.0],
                Align::Centre,
                &counting.entry(entry),
                Style::plain(13.0, palette.text),
            );
        }
        if total > 0 {
            page.rectangle([left, top + 20.0], [slot, 28.0], 6.0, Some(1.2), ink.accent);
        }
        if total > shown {
            page.text(
                [slot_left(shown) + 2.0, top + 34.0],
                Align::Left,
                &format!("+{}", grouped(total - shown)),
                Style::plain(12.0, palette.muted),
            );
        }
    }

    fn legend(&self, page: &mut Page, step: usize, [mut left, level]: Point, width: f32) {
        let palette = self.picture.palette;
        let entries =
            LegendEntry::all(&self.searches.iter().map(|search| &search.solution).collect::<Vec<_>>(), step);
        // Each takes its words, and this many times the size of the text for its sample and the gaps.
        const AROUND: f32 = 2.9;
        let share =
            |entry: &LegendEntry| Style::plain(12.0, palette.muted).width(entry.words()[0]) / 12.0 + AROUND;
        let size = (width / entries.iter().map(share).sum::<f32>()).min(12.0);
        for entry in entries {
            page.marks(entry.marks(
                page.pixels_of([left + size / 2.0, level]),
                page.pixels_of([size; 2])[0],
                palette,
            ));
            page.text(
                [left + 1.5 * size, level],
                Align::Left,
                entry.words()[0],
                Style::plain(size, palette.muted),
            );
            left += share(&entry) * size;
        }
    }
}
