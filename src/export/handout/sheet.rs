//! The pages of one worksheet or key: the heading, the rules, and a maze and a table for each search.
//!
//! Lengths are in points.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::layout::{
    Arrangement, GAP, LEAST_HEIGHT_UNDER_MAZE, LEAST_WIDTH_BESIDE_MAZE, Layout, MARGIN, MAX_CELL_SIDE,
    RULER_TEXT_SIZE,
};
use super::table::Table;
use super::{Exercise, Handout};
use crate::explain::{Counting, rules};
use crate::export::page::{Page, Style};
use crate::export::{heading, plain};
use crate::maze::{Cell, Maze};
use crate::render::{Align, Colour, DIGIT_WIDTH, Point, Viewport, end_letter, rulers};
use crate::search::{Guarantee, Outcome, Summary};
use crate::words::{Message, label, message, paragraph};

const LINE_HEIGHT: f32 = 13.5;
const GREY: Colour = Colour::grey(90);
const BODY: Style = Style::plain(9.5, Colour::BLACK);
const SEARCH_HEADING: Style = Style::bold(12.5, Colour::BLACK);
/// The words beside a blank that the student fills in.
const PROMPT: Style = Style::plain(10.5, Colour::BLACK);

/// The lines of each paragraph, by its text and its width. Measuring text is slow, and all versions have the same words.
#[derive(Default)]
pub(super) struct WrappedTexts(RefCell<HashMap<(String, u32), Vec<String>>>);

pub(super) struct Sheet<'a> {
    pub(super) maze: &'a Maze,
    pub(super) handout: Handout,
    pub(super) counting: Counting,
    /// A key is the worksheet with its answers filled in.
    pub(super) is_key: bool,
    pub(super) version: Option<String>,
    pub(super) texts: &'a WrappedTexts,
}

impl Sheet<'_> {
    pub(super) fn pages(&self, exercises: &[Exercise]) -> Vec<Page> {
        let layout = Layout::new(self.handout, self.maze.size(), exercises.len());
        let mut pages = Vec::new();
        for group in exercises.chunks(layout.searches_per_page()) {
            let mut page = self.new_page(&layout, pages.len() + 1);
            let top = self.draw_introduction(&mut page, group, layout.width());
            let mut tables = match layout.arrangement {
                Arrangement::Columns(_) => self.draw_columns(&mut page, &layout, group, top),
                Arrangement::Rows => self.draw_rows(&mut page, &layout, group, top),
            };
            // Full tables go on over as many pages as they need.
            while self.handout.has_full_table && !tables.iter().all(Table::is_done) {
                let next_page = self.new_page(&layout, pages.len() + 2);
                pages.push(std::mem::replace(&mut page, next_page));
                for table in tables.iter_mut().filter(|table| !table.is_done()) {
                    let heading =
                        message!("handout-continued", search = table.exercise.algorithm.title_with_options());
                    page.text([table.left, MARGIN + 8.0], heading, SEARCH_HEADING);
                    table.draw(&mut page, MARGIN + 24.0, layout.bottom());
                }
            }
            pages.push(page);
        }
        pages
    }

    /// Returns the tables, which may have rows left for the next page.
    fn draw_columns<'a>(
        &'a self,
        page: &mut Page,
        layout: &Layout,
        group: &'a [Exercise],
        top: f32,
    ) -> Vec<Table<'a>> {
        let width = (layout.width() + GAP) / layout.searches_per_page() as f32 - GAP;
        let left = |column: usize| MARGIN + column as f32 * (width + GAP);
        let mut maze_top = top;
        for (column, exercise) in group.iter().enumerate() {
            maze_top = maze_top.max(self.draw_rule(page, exercise, [left(column), top + 16.0], width) + 14.0);
        }
        let under_maze = if self.handout.has_full_table { 36.0 } else { LEAST_HEIGHT_UNDER_MAZE };
        let room = [width, layout.bottom() - maze_top - under_maze];
        let mut tables = Vec::new();
        for (column, exercise) in group.iter().enumerate() {
            let left = left(column);
            let [_, maze_bottom] = self.draw_maze(page, exercise, [left, maze_top], room);
            self.draw_totals(page, exercise, [left, maze_bottom + 24.0], width);
            let mut table = Table { sheet: self, exercise, left, width, next_step: 1 };
            table.draw(page, maze_bottom + 42.0, layout.bottom());
            tables.push(table);
        }
        tables
    }

    fn draw_rows<'a>(
        &'a self,
        page: &mut Page,
        layout: &Layout,
        group: &'a [Exercise],
        top: f32,
    ) -> Vec<Table<'a>> {
        let height = (layout.bottom() - top) / 2.0;
        let room = [layout.width() - GAP - LEAST_WIDTH_BESIDE_MAZE, height - GAP];
        let mut tables = Vec::new();
        for (row, exercise) in group.iter().enumerate() {
            let top = top + row as f32 * height;
            let [maze_right, _] = self.draw_maze(page, exercise, [MARGIN, top + GAP], room);
            let left = maze_right + GAP;
            let width = MARGIN + layout.width() - left;
            let rule_bottom = self.draw_rule(page, exercise, [left, top + GAP], width);
            self.draw_totals(page, exercise, [left, rule_bottom + 10.0], width);
            let mut table = Table { sheet: self, exercise, left, width, next_step: 1 };
            table.draw(page, rule_bottom + 24.0, top + height);
            tables.push(table);
        }
        tables
    }

    /// Draws the name of the search and its rule. Returns how far down they reach.
    fn draw_rule(&self, page: &mut Page, exercise: &Exercise, [left, top]: Point, width: f32) -> f32 {
        page.text([left, top], exercise.algorithm.title_with_options(), SEARCH_HEADING);
        self.draw_paragraph(page, rules::for_search(exercise.algorithm, self.maze), [left, top + 18.0], width)
    }

    /// Returns how far down it reaches.
    fn draw_paragraph(&self, page: &mut Page, text: impl ToString, [left, top]: Point, width: f32) -> f32 {
        let mut texts = self.texts.0.borrow_mut();
        let lines = texts.entry((text.to_string(), width as u32)).or_insert_with(|| BODY.wrap(text, width));
        for (index, line) in lines.iter().enumerate() {
            page.text([left, top + index as f32 * LINE_HEIGHT], line, BODY);
        }
        top + lines.len() as f32 * LINE_HEIGHT
    }

    fn title(&self) -> String {
        let title = heading(self.maze).unwrap_or_else(|| label!("handout-title").to_owned());
        if self.is_key { message!("handout-key-title", title).to_string() } else { title }
    }

    /// A page that has nothing on it but its footer. Pages are numbered from one.
    fn new_page(&self, layout: &Layout, number: usize) -> Page {
        let [width, height] = layout.page_size;
        let mut page = Page::new([width, height], 1.0, Colour::WHITE, &self.title());
        let footer = match &self.version {
            Some(version) => message!("handout-footer-of-version", version, is_key = self.is_key, number),
            None => message!("handout-footer", is_key = self.is_key, number),
        };
        let style = Style::plain(8.5, GREY).aligned(Align::Right);
        page.text([width - MARGIN, height - MARGIN + 8.0], footer, style);
        // The caption may tell the answer, and it is only about the maze itself.
        if let Some(caption) =
            self.maze.caption().filter(|_| self.is_key && self.version.is_none() && number == 1)
        {
            self.draw_paragraph(&mut page, caption, [MARGIN, height - MARGIN + 8.0], layout.width() - 70.0);
        }
        page
    }

    /// Draws the title, the line for the student's name, the rules and the task. Returns how far down they reach.
    fn draw_introduction(&self, page: &mut Page, group: &[Exercise], width: f32) -> f32 {
        const NAME_WIDTH: f32 = 150.0;
        let title = self.title();
        let room = if self.is_key { width } else { width - NAME_WIDTH - 12.0 };
        let style = Style::bold(19.0, Colour::BLACK).shrunk_to_fit(&title, room);
        page.text([MARGIN, MARGIN + 6.0], title, style);
        if !self.is_key {
            let left = MARGIN + width - NAME_WIDTH;
            page.text([left, MARGIN + 8.0], label!("handout-student-name"), PROMPT);
            page.line([[left + 34.0, MARGIN + 13.0], [MARGIN + width, MARGIN + 13.0]], 0.6, Colour::BLACK);
        }
        let has_costs = group.iter().any(|exercise| exercise.algorithm.guarantee() == Guarantee::Cheapest);
        let rules = rules::for_maze(self.maze, self.counting, has_costs);
        let rules_bottom = self.draw_paragraph(page, rules, [MARGIN, MARGIN + 32.0], width);
        let task = if self.maze.rules.regions {
            message!("handout-task-regions")
        } else {
            message!("handout-task", has_goal = !self.maze.goals().is_empty())
        };
        let task = paragraph(
            [task].into_iter().chain((!self.handout.has_full_table).then(|| message!("handout-first-steps"))),
        );
        self.draw_paragraph(page, task, [MARGIN, rules_bottom], width)
    }

    /// A line such as `Moves: 6  Cells visited: 9`. A worksheet has blanks in place of the answers.
    fn draw_totals(&self, page: &mut Page, exercise: &Exercise, at: Point, width: f32) {
        let summary = Summary::new(exercise.timeline.record());
        let answer = |value: String| if self.is_key { value } else { "_____".to_owned() };
        let mut totals = Vec::new();
        if let Some(regions) = summary.regions {
            totals.push(message!("handout-regions", count = answer(regions.count.to_string())));
            totals.push(message!("handout-largest-region", size = answer(regions.largest.to_string())));
        } else if let Some(reach) = summary.reach {
            let depth = self.counting.depth(reach.farthest);
            totals.push(message!("handout-depth", depth = answer(depth.to_string())));
        } else {
            let moves = summary.path.map(|path| path.moves.to_string());
            let was_stopped = summary.outcome == Outcome::StepLimit;
            totals.push(match moves {
                None if self.is_key => message!("handout-moves-no-path", was_stopped),
                _ => message!("handout-moves", moves = answer(moves.unwrap_or_default())),
            });
            if exercise.algorithm.guarantee() == Guarantee::Cheapest {
                let cost = summary.path.map_or("–".to_owned(), |path| path.cost.to_string());
                totals.push(message!("handout-cost", cost = answer(cost)));
            }
        }
        let Summary { counts_states, visited, .. } = summary;
        totals.push(message!("handout-visited", counts_states, count = answer(visited.to_string())));
        // These are em spaces, because SVG would join ordinary spaces into one.
        let line = totals.iter().map(Message::to_string).collect::<Vec<_>>().join("\u{2003}\u{2003}");
        page.text(at, &line, PROMPT.shrunk_to_fit(&line, width));
    }

    /// Draws the maze as large as fits in `room`, with the numbers of its rows. Returns its bottom-right corner.
    fn draw_maze(&self, page: &mut Page, exercise: &Exercise, [left, top]: Point, room: Point) -> Point {
        let maze = self.maze;
        let ruler = rulers::margin(maze.size(), RULER_TEXT_SIZE);
        let side = Viewport::fitting_scale(maze.size(), [room[0] - ruler, room[1]]).min(MAX_CELL_SIDE);
        let extent = page.size().map(|side| side as f32);
        let viewport = Viewport { origin: [left + ruler, top], extent, scale: side, unit: 1.0 };
        let shown_visit = |cell| exercise.timeline.first_visit(cell).filter(|_| self.is_key);
        let path = exercise.timeline.record().path().filter(|_| self.is_key).unwrap_or_default();
        let on_path: HashSet<Cell> = path.iter().copied().collect();
        let background = |cell| match shown_visit(cell) {
            _ if !maze.is_open(cell) => Colour::grey(64),
            Some(_) => Colour::grey(234),
            None => Colour::WHITE,
        };
        for cell in maze.size().cells().filter(|&cell| background(cell) != Colour::WHITE) {
            page.fill(viewport.corner(cell), [side; 2], 0.0, background(cell));
        }
        plain::draw_grid(page, maze, viewport, 0.5);
        let edge_size = viewport.maze_size(maze.size()).map(|length| length + 1.2);
        page.outline(viewport.origin.map(|at| at - 0.6), edge_size, 0.0, 1.2, Colour::BLACK);
        let ruler_text_size = RULER_TEXT_SIZE.min(side / 2.3);
        page.marks(rulers::marks(viewport, maze.size(), self.counting, ruler_text_size, GREY));
        for &[from, to] in path.array_windows() {
            page.line([viewport.centre(from), viewport.centre(to)], 1.3, Colour::BLACK);
        }

        // A cell has its step in the middle, its cost at the top right, and its S or E at the top left.
        // In a key, the first cell of a region has the number of that region there, on a black patch.
        let corner_text_size = (side * 0.27).max(5.5);
        for cell in maze.size().cells() {
            let [left, top] = viewport.corner(cell);
            let colour = if maze.is_open(cell) { Colour::BLACK } else { Colour::WHITE };
            if let Some(step) = shown_visit(cell).map(|step| step.to_string()) {
                let size = side * (1.25 / step.len() as f32).min(if side < 20.0 { 0.5 } else { 0.42 });
                // A patch of the cell's colour hides the path behind the number.
                let patch = [size * (0.64 * step.len() as f32 + 0.35), size * 1.3];
                let patch_corner = [left + (side - patch[0]) / 2.0, top + (side - patch[1]) / 2.0];
                page.fill(patch_corner, patch, 2.0, background(cell));
                let style = Style { size, is_bold: on_path.contains(&cell), colour, align: Align::Centre };
                page.text(viewport.centre(cell), step, style);
            }
            let y = top + 0.6 * corner_text_size + 0.5;
            if maze.grid()[cell].is_terrain() {
                let style = Style::plain(corner_text_size, GREY).aligned(Align::Right);
                page.text([left + side - 1.5, y], maze.grid()[cell].cost(), style);
            }
            if let Some((step, regions)) = shown_visit(cell).zip(exercise.timeline.record().regions())
                && regions.is_first_step(step)
            {
                draw_region_number(page, regions.number_at(step), [left, top], corner_text_size);
            }
            let ends_here = maze.ends_in_force().filter(|&(_, at)| at == cell);
            let letters: String = ends_here.map(|(end, _)| end_letter(end)).collect();
            if !letters.is_empty() {
                page.text([left + 1.5, y], letters, Style::bold(corner_text_size, colour));
            }
        }
        viewport.corner(Cell::new(maze.rows(), maze.cols()))
    }
}

/// The patch lies over the corner of the cell, so that it leaves room for the step.
fn draw_region_number(page: &mut Page, number: usize, corner: Point, text_size: f32) {
    let text = number.to_string();
    let size = [(DIGIT_WIDTH * text.len() as f32 + 0.5).max(1.3), 1.3].map(|ems| ems * text_size);
    let centre = corner.map(|at| at + 0.3 * text_size);
    for (edge, colour) in [(0.6, Colour::WHITE), (0.0, Colour::BLACK)] {
        let size = size.map(|side| side + 2.0 * edge);
        page.fill([0, 1].map(|axis| centre[axis] - size[axis] / 2.0), size, size[1] / 2.0, colour);
    }
    page.text(centre, text, Style::bold(text_size, Colour::WHITE).aligned(Align::Centre));
}
