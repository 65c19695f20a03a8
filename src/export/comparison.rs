//! The picture of some searches at one step. Each search has a card with the maze on it, or two searches share one.
//!
//! Lengths are in points, except in a [`Viewport`], a [`Plot`] or a [`Mark`], where they are in pixels.

use super::page::{Page, Style};
use super::{ExportError, Part, Picture, document_title};
use crate::explain::{self, Narration};
use crate::maze::Maze;
use crate::render::{
    Align, Annotations, DIGIT_WIDTH, Layer, LegendEntry, Mark, Overview, Plot, SearchColours,
    SearchColoursId, Solution, Tree, View, Viewport, rulers, search_sample,
};
use crate::search::{Measure, Played};
use crate::words::message;

const MAZE_SIDE: f32 = 440.0;
const MAX_CELL_SIDE: f32 = 56.0;
const MIN_COLUMN_WIDTH: f32 = 360.0;
/// The space between cards.
const GAP: f32 = 12.0;
/// The space inside the edge of a card.
const PADDING: f32 = 16.0;
const RULER_TEXT_SIZE: f32 = 11.0;
const TITLE_HEIGHT: f32 = 44.0;
const CAPTION_LINE_HEIGHT: f32 = 22.0;
const HEADER_HEIGHT: f32 = 68.0;
const TREE_HEIGHT: f32 = 240.0;
const LEGEND_HEIGHT: f32 = 28.0;
/// The parts that can be shown under a maze, from the top down, each with its height.
const FOOTER_PARTS: [(Part, f32); 3] =
    [(Part::Frontier, 62.0), (Part::Words, 66.0), (Part::Tree, TREE_HEIGHT)];

struct Search {
    solution: Solution,
    tree: Option<Tree>,
    colours: &'static SearchColours,
}

/// Searches that have been run once, and can then be drawn at any step.
pub(super) struct Comparison<'a> {
    maze: &'a Maze,
    picture: &'a Picture,
    overview: Overview,
    searches: Vec<Search>,
    /// It is used where the picture does not ask for a width.
    default_pixels_per_point: f32,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        all_played: &[(Played, SearchColoursId)],
        picture: &'a Picture,
        default_pixels_per_point: f32,
    ) -> Result<Self, ExportError> {
        let measure =
            Measure::between(all_played.iter().filter_map(|(played, _)| played.origin().algorithm()));
        let mut searches = Vec::new();
        for (played, colours_id) in all_played {
            let solution = Solution::new(played, maze, measure)?;
            let tree = picture.has(Part::Tree).then(|| Tree::new(&solution));
            searches.push(Search { solution, tree, colours: picture.palette.colours(*colours_id) });
        }
        Ok(Self { maze, picture, overview: Overview::new(maze.grid()), searches, default_pixels_per_point })
    }

    pub(super) fn last_step(&self) -> usize {
        self.searches.iter().map(|search| search.solution.summary.steps).max().unwrap_or(0)
    }

    fn footer_parts(&self) -> impl Iterator<Item = (Part, f32)> {
        FOOTER_PARTS.into_iter().filter(|&(part, _)| self.picture.has(part))
    }

    pub(super) fn page_at(&self, step: usize) -> Result<Page, ExportError> {
        let picture = self.picture;
        let palette = picture.palette;
        let size = self.maze.size();
        let step = step.min(self.last_step());
        let is_overlay = picture.has(Part::Overlay) && self.searches.len() == 2;
        let cards: Vec<&[Search]> = self.searches.chunks(if is_overlay { 2 } else { 1 }).collect();
        let cards_per_row = if cards.len() == 4 { 2 } else { cards.len().min(3) };
        // A card has a column of text for each of its searches.
        let columns = if is_overlay { 2.0 } else { 1.0 };
        let title = picture.title(self.maze);
        let has_legend = picture.has(Part::Legend) && !is_overlay;

        let ruler = if picture.has(Part::Coordinates) {
            [rulers::margin(size, RULER_TEXT_SIZE), RULER_TEXT_SIZE * 1.2]
        } else {
            [0.0; 2]
        };
        let cell_side = Viewport::fitting_scale(size, [MAZE_SIDE * columns, MAZE_SIDE]).min(MAX_CELL_SIDE);
        let maze_size = [size.cols(), size.rows()].map(|cells| (cells as f32 * cell_side).ceil());
        let footer_height: f32 = self.footer_parts().map(|(_, height)| height).sum();
        let card_width = (maze_size[0] + ruler[0]).max(MIN_COLUMN_WIDTH * columns) + 2.0 * PADDING;
        let card_height = HEADER_HEIGHT + ruler[1] + maze_size[1] + PADDING + footer_height;
        let width = GAP + cards_per_row as f32 * (card_width + GAP);
        let text_width = width - 2.0 * GAP - 8.0;
        let caption_style = Style::plain(15.0, palette.text);
        let caption = self.maze.caption().filter(|_| picture.has(Part::Caption));
        let caption = caption.map_or(Vec::new(), |caption| caption_style.wrap(caption, text_width));
        let caption_top = GAP + if title.is_some() { TITLE_HEIGHT } else { 0.0 };
        let cards_top = caption_top + caption.len() as f32 * CAPTION_LINE_HEIGHT;
        let card_corner = |col: usize, row: usize| {
            [GAP + col as f32 * (card_width + GAP), cards_top + row as f32 * (card_height + GAP)]
        };
        let [_, cards_bottom] = card_corner(0, cards.len().div_ceil(cards_per_row));
        let height = cards_bottom + if has_legend { LEGEND_HEIGHT } else { 0.0 };
        let pixels_per_point = match (picture.slide_size(), picture.width) {
            (Some(slide), _) => (slide[0] as f32 / width).min(slide[1] as f32 / height),
            (None, Some(pixels)) => pixels as f32 / width,
            (None, None) => self.default_pixels_per_point,
        };

        let mut page =
            Page::new([width, height], pixels_per_point, palette.backdrop, document_title(self.maze));
        if let Some(title) = title {
            let style = Style::bold(20.0, palette.text).shrunk_to_fit(&title, text_width);
            page.text([GAP + 4.0, GAP + TITLE_HEIGHT * 0.4], title, style);
        }
        for (index, line) in caption.iter().enumerate().filter(|_| step == self.last_step()) {
            let y = caption_top + 4.0 + index as f32 * CAPTION_LINE_HEIGHT;
            page.text([GAP + 4.0, y], line, caption_style.shrunk_to_fit(line, text_width));
        }
        for (index, searches) in cards.into_iter().enumerate() {
            let [left, top] = card_corner(index % cards_per_row, index / cards_per_row);
            page.fill([left, top], [card_width, card_height], 10.0, palette.card);
            page.outline([left, top], [card_width, card_height], 10.0, 1.0, palette.line);

            let maze_corner =
                [left + (card_width - maze_size[0] + ruler[0]) / 2.0, top + HEADER_HEIGHT + ruler[1]];
            let fitted = Viewport::fitted(size, page.to_pixels(maze_size), pixels_per_point, MAX_CELL_SIDE);
            let origin = [0, 1].map(|axis| page.to_pixels(maze_corner)[axis].round() + fitted.origin[axis]);
            let viewport = Viewport { origin, extent: page.to_pixels([width, height]), ..fitted };
            self.draw_maze(&mut page, searches, step, viewport)?;

            let width = (card_width - 2.0 * PADDING * columns) / columns;
            for (index, search) in searches.iter().enumerate() {
                let left = left + PADDING + index as f32 * (width + 2.0 * PADDING);
                let column = Column { comparison: self, search, step, left, width };
                column.draw_header(&mut page, top + 24.0, is_overlay.then_some(index));
                column.draw_footer(&mut page, maze_corner[1] + maze_size[1] + PADDING);
            }
        }
        if has_legend {
            self.draw_legend(&mut page, step, cards_bottom + LEGEND_HEIGHT * 0.3, width - 2.0 * GAP);
        }
        Ok(match picture.slide_size() {
            Some(size) => page.centred_on(size),
            None => page,
        })
    }

    fn draw_maze(
        &self,
        page: &mut Page,
        searches: &[Search],
        step: usize,
        viewport: Viewport,
    ) -> Result<(), ExportError> {
        let Picture { palette, annotations, .. } = *self.picture;
        let size = self.maze.size();
        let mut routes = Vec::new();
        for Search { solution, .. } in searches {
            routes.push(solution.current(step).map(|entry| solution.route_to(entry)));
        }
        let mut layers = Vec::new();
        for (Search { solution, colours, .. }, route) in std::iter::zip(searches, &routes) {
            let route = if solution.is_over(step) { solution.path.as_deref() } else { route.as_ref() };
            layers.push(Layer { solution, colours, route, inspected_route: None });
        }
        let annotations = Annotations {
            hides_grid: !self.picture.has(Part::Grid),
            shows_why: self.picture.has(Part::Why),
            ..annotations
        };
        let view =
            View { layers: &layers, step, annotations, ..View::plain(self.maze, &self.overview, palette) };

        // The edge is a rectangle behind the maze, a point larger on every side.
        let maze_size = viewport.maze_size(size);
        let centre = [0, 1].map(|axis| viewport.origin[axis] + maze_size[axis] / 2.0);
        let edge_size = maze_size.map(|side| side + 2.0 * viewport.unit);
        page.marks([Mark::rectangle(centre, edge_size, 0.0, palette.maze_edge())]);
        page.scene(view.scene(viewport))?;
        if self.picture.has(Part::Coordinates) {
            let text_size = RULER_TEXT_SIZE * viewport.unit;
            page.marks(rulers::marks(viewport, size, annotations.counting, text_size, palette.muted));
        }
        Ok(())
    }

    fn draw_legend(&self, page: &mut Page, step: usize, y: f32, width: f32) {
        let palette = self.picture.palette;
        let solutions: Vec<&Solution> = self.searches.iter().map(|search| &search.solution).collect();
        let entries = LegendEntry::all(&solutions, step, self.picture.has(Part::Why));
        // An em is the size of the text. The text shrinks if the entries would not fit otherwise.
        const SAMPLE_AND_GAPS_IN_EMS: f32 = 2.9;
        let name = |entry: LegendEntry| entry.words()[0];
        let width_in_ems =
            |entry| Style::plain(12.0, palette.muted).width(name(entry)) / 12.0 + SAMPLE_AND_GAPS_IN_EMS;
        let size = (width / entries.iter().copied().map(width_in_ems).sum::<f32>()).min(12.0);
        let mut left = GAP + 4.0;
        for entry in entries {
            let centre = page.to_pixels([left + size / 2.0, y]);
            page.marks(entry.marks(centre, size * page.pixels_per_point, palette));
            page.text([left + 1.5 * size, y], name(entry), Style::plain(size, palette.muted));
            left += width_in_ems(entry) * size;
        }
    }
}

/// The part of a card that tells about one search, above and below the maze.
struct Column<'a> {
    comparison: &'a Comparison<'a>,
    search: &'a Search,
    step: usize,
    left: f32,
    width: f32,
}

impl Column<'_> {
    /// `layer` is the search's place among two that share a maze.
    fn draw_header(&self, page: &mut Page, y: f32, layer: Option<usize>) {
        let Search { solution: Solution { summary, timeline, .. }, colours, .. } = self.search;
        let Comparison { picture, searches, .. } = self.comparison;
        let centre = page.to_pixels([self.left + 7.0, y]);
        page.marks([search_sample(centre, page.pixels_per_point, layer, colours)]);
        page.text([self.left + 21.0, y], summary.origin.title(), Style::bold(15.0, picture.palette.text));
        let shows_cost = explain::costs_matter(searches.iter().map(|each| &each.solution.summary), self.step);
        let headline =
            explain::headline(summary, timeline, self.step, shows_cost, picture.annotations.counting);
        let headline = explain::on_one_line(headline).to_string();
        let style = Style::bold(14.0, colours.text).shrunk_to_fit(&headline, self.width);
        page.text([self.left, y + 23.0], headline, style);
    }

    fn draw_footer(&self, page: &mut Page, mut top: f32) {
        for (part, height) in self.comparison.footer_parts() {
            match part {
                Part::Frontier => self.draw_frontier(page, top),
                Part::Tree => self.draw_tree(page, top),
                _ => self.draw_narration(page, top),
            }
            top += height;
        }
    }

    /// Draws the heading of a part on the left, and a note about it on the right.
    fn draw_caption(&self, page: &mut Page, top: f32, heading: impl ToString, note: impl ToString) {
        let muted = self.comparison.picture.palette.muted;
        page.text([self.left, top + 6.0], heading, Style::bold(12.0, muted));
        page.text([self.left + self.width, top + 6.0], note, Style::plain(12.0, muted).aligned(Align::Right));
    }

    /// Draws the waiting entries as a row of boxes, and then the number of those that do not fit.
    fn draw_frontier(&self, page: &mut Page, top: f32) {
        let Self { comparison, search: Search { solution, colours, .. }, step, left, width } = *self;
        let palette = comparison.picture.palette;
        let counting = comparison.picture.annotations.counting;
        let (heading, order) = explain::frontier_caption(&solution.summary, &solution.timeline, step);
        self.draw_caption(page, top, heading, order);

        let box_width = counting.longest_entry(comparison.maze).len() as f32 * 13.0 * DIGIT_WIDTH + 14.0;
        let box_left = |index: usize| left + index as f32 * (box_width + 6.0);
        let boxes_in = |room: f32| (room / (box_width + 6.0)) as usize;
        let waiting = solution.timeline.counts(step).waiting;
        let shown = if waiting <= boxes_in(width + 6.0) { waiting } else { boxes_in(width - 52.0) };
        let style = Style::plain(13.0, palette.text).aligned(Align::Centre);
        for (index, entry) in solution.timeline.frontier(step, shown).into_iter().enumerate() {
            let colour = if index == 0 { colours.early } else { colours.faint };
            page.fill([box_left(index), top + 20.0], [box_width, 28.0], 6.0, colour);
            page.text([box_left(index) + box_width / 2.0, top + 34.0], counting.entry(entry), style);
        }
        if waiting > 0 {
            page.outline([left, top + 20.0], [box_width, 28.0], 6.0, 1.2, colours.accent);
        }
        if waiting > shown {
            let more = message!("picture-more-waiting", count = waiting - shown);
            page.text([box_left(shown) + 2.0, top + 34.0], more, Style::plain(12.0, palette.muted));
        }
    }

    fn draw_narration(&self, page: &mut Page, top: f32) {
        let Solution { summary, timeline, .. } = &self.search.solution;
        let Picture { palette, annotations, .. } = self.comparison.picture;
        let [taken, then, passed] = Narration::new(summary, timeline, self.step, annotations.counting)
            .lines()
            .map(|line| line.to_string());
        let main_style = Style::plain(14.0, palette.text);
        let lines = [(taken, main_style), (then, main_style), (passed, Style::plain(12.0, palette.muted))];
        for (index, (text, style)) in lines.iter().enumerate() {
            if !text.is_empty() {
                page.text(
                    [self.left, top + 6.0 + 20.0 * index as f32],
                    text,
                    style.shrunk_to_fit(text, self.width),
                );
            }
        }
    }

    fn draw_tree(&self, page: &mut Page, top: f32) {
        let Search { solution, colours, tree: Some(tree) } = self.search else { return };
        let Comparison { picture, searches, .. } = self.comparison;
        let all_trees = searches.iter().flat_map(|search| &search.tree);
        let plot = Plot {
            origin: page.to_pixels([self.left, top + 20.0]),
            extent: page.to_pixels([self.width, TREE_HEIGHT - 28.0]),
            unit: page.pixels_per_point,
            deepest: all_trees.map(|tree| tree.deepest).max().unwrap_or(0),
            first_depth: picture.annotations.counting.depth(0),
        };
        let [heading, depth] = tree.caption(solution, plot, self.step);
        self.draw_caption(page, top, heading, depth);
        page.marks(tree.marks(solution, plot, self.step, None, colours, picture.palette));
    }
}
