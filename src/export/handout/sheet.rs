//! The pages of one worksheet or key: the heading, the rules, and a maze and a table for each search.
//!
//! Lengths are in points.

use std::collections::HashSet;

use super::table::Table;
use super::{Exercise, Paper};
use crate::explain::{Counting, rules};
use crate::export::page::{Page, Style};
use crate::export::{heading, plain};
use crate::maze::{Cell, Maze};
use crate::render::{Align, Colour, Point, Viewport, end_letter, rulers};
use crate::search::{Guarantee, Outcome, Summary};
use crate::words::{Message, label, message};

const MARGIN: f32 = 42.0;
const COLUMN_GAP: f32 = 22.0;
const MAX_CELL_SIDE: f32 = 44.0;
/// Two searches share a page only if their cells would still be this large.
const MIN_SHARED_CELL_SIDE: f32 = 21.0;
const LINE_HEIGHT: f32 = 13.5;
const RULER_TEXT_SIZE: f32 = 8.5;
const GREY: Colour = Colour::grey(90);
const BODY: Style = Style::plain(9.5, Colour::BLACK);
const SEARCH_HEADING: Style = Style::bold(12.5, Colour::BLACK);
/// The words beside a blank that the student fills in.
const PROMPT: Style = Style::plain(10.5, Colour::BLACK);

pub(super) struct Sheet<'a> {
    pub(super) maze: &'a Maze,
    pub(super) paper: Paper,
    pub(super) counting: Counting,
    /// A key is the worksheet with its answers filled in.
    pub(super) is_key: bool,
    pub(super) version: Option<String>,
}

impl Sheet<'_> {
    fn page_size(&self) -> Point {
        if self.paper == Paper::A4 { [595.0, 842.0] } else { [612.0, 792.0] }
    }

    pub(super) fn pages(&self, exercises: &[Exercise]) -> Vec<Page> {
        let [page_width, page_height] = self.page_size();
        let full_width = page_width - 2.0 * MARGIN;
        let half_width = (full_width - COLUMN_GAP) / 2.0;
        let ruler = rulers::margin(self.maze.size(), RULER_TEXT_SIZE);
        let shared_cell_side = (half_width - ruler) / self.maze.cols() as f32;
        let has_two_columns = exercises.len() > 1 && shared_cell_side >= MIN_SHARED_CELL_SIDE;
        let (columns, width) = if has_two_columns { (2, half_width) } else { (1, full_width) };
        let left = |column: usize| MARGIN + column as f32 * (half_width + COLUMN_GAP);
        let bottom = page_height - MARGIN - 10.0;
        let mut pages = Vec::new();
        for group in exercises.chunks(columns) {
            let mut page = self.new_page(pages.len() + 1);
            let mut top = self.draw_introduction(&mut page, group, full_width);
            let mut most_lines = 0;
            for (column, exercise) in group.iter().enumerate() {
                let lines = BODY.wrap(rules::for_search(exercise.algorithm, self.maze), width);
                page.text(
                    [left(column), top + 16.0],
                    exercise.algorithm.title_with_options(),
                    SEARCH_HEADING,
                );
                draw_paragraph(&mut page, [left(column), top + 34.0], &lines);
                most_lines = most_lines.max(lines.len());
            }
            top += 48.0 + LINE_HEIGHT * most_lines as f32;

            let room = [width - ruler, bottom - top - 36.0];
            let scale = Viewport::fitting_scale(self.maze.size(), room).min(MAX_CELL_SIDE);
            let maze_height = scale * self.maze.rows() as f32;
            let mut tables = Vec::new();
            for (column, exercise) in group.iter().enumerate() {
                let origin = [left(column) + ruler, top];
                let viewport = Viewport { origin, extent: self.page_size(), scale, unit: 1.0 };
                self.draw_maze(&mut page, exercise, viewport);
                page.text([left(column), top + maze_height + 24.0], self.totals(exercise), PROMPT);
                tables.push(Table { sheet: self, exercise, width, next_step: 1 });
            }
            top += maze_height + 42.0;

            // The tables go on over as many pages as they need.
            loop {
                for (column, table) in tables.iter_mut().enumerate() {
                    table.draw(&mut page, [left(column), top], bottom);
                }
                pages.push(page);
                if tables.iter().all(Table::is_done) {
                    break;
                }
                page = self.new_page(pages.len() + 1);
                for (column, exercise) in group.iter().enumerate() {
                    if !tables[column].is_done() {
                        let heading =
                            message!("handout-continued", search = exercise.algorithm.title_with_options());
                        page.text([left(column), MARGIN + 8.0], heading, SEARCH_HEADING);
                    }
                }
                top = MARGIN + 24.0;
            }
        }
        pages
    }

    fn title(&self) -> String {
        let title = heading(self.maze).unwrap_or_else(|| label!("handout-title").to_owned());
        if self.is_key { message!("handout-key-title", title).to_string() } else { title }
    }

    /// A page that has nothing on it but its footer. Pages are numbered from one.
    fn new_page(&self, number: usize) -> Page {
        let [width, height] = self.page_size();
        let mut page = Page::new([width, height], 1.0, Colour::WHITE, &self.title());
        let footer = match &self.version {
            Some(version) => message!("handout-footer-of-version", version, is_key = self.is_key, number),
            None => message!("handout-footer", is_key = self.is_key, number),
        };
        let style = Style::plain(8.5, GREY).aligned(Align::Right);
        page.text([width - MARGIN, height - MARGIN + 8.0], footer, style);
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
        let mut lines = BODY.wrap(rules::for_maze(self.maze, self.counting, has_costs), width);
        lines.extend(BODY.wrap(message!("handout-task", has_goal = !self.maze.goals().is_empty()), width));
        draw_paragraph(page, [MARGIN, MARGIN + 32.0], &lines);
        MARGIN + 32.0 + LINE_HEIGHT * lines.len() as f32
    }

    /// The line under a maze, such as `Moves 6  Cells visited 9`. A worksheet has blanks in place of the answers.
    fn totals(&self, exercise: &Exercise) -> String {
        let summary = Summary::new(exercise.timeline.record());
        let answer = |value: String| if self.is_key { value } else { "_____".to_owned() };
        let mut totals = Vec::new();
        if let Some(reach) = summary.reach {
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
        totals.iter().map(Message::to_string).collect::<Vec<_>>().join("\u{2003}\u{2003}")
    }

    fn draw_maze(&self, page: &mut Page, exercise: &Exercise, viewport: Viewport) {
        let maze = self.maze;
        let side = viewport.scale;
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
        let corner_text_size = (side * 0.27).max(6.0);
        for cell in maze.size().cells() {
            let [left, top] = viewport.corner(cell);
            let colour = if maze.is_open(cell) { Colour::BLACK } else { Colour::WHITE };
            if let Some(step) = shown_visit(cell).map(|step| step.to_string()) {
                let size = side * if step.len() > 2 { 0.36 } else { 0.42 };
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
            let ends_here = maze.ends().filter(|&(_, at)| at == cell);
            let letters: String = ends_here.map(|(end, _)| end_letter(end)).collect();
            if !letters.is_empty() {
                page.text([left + 1.5, y], letters, Style::bold(corner_text_size, colour));
            }
        }
    }
}

fn draw_paragraph(page: &mut Page, [left, top]: Point, lines: &[String]) {
    for (index, line) in lines.iter().enumerate() {
        page.text([left, top + index as f32 * LINE_HEIGHT], line, BODY);
    }
}
