//! The pages of one worksheet or key: the heading, the rules, and a maze for each search.

use std::collections::HashSet;

use super::table::Table;
use super::{Exercise, Paper};
use crate::explain::{Counting, rules};
use crate::export::page::{Page, Style};
use crate::export::{plain, shortened};
use crate::maze::{Cell, End, Maze};
use crate::render::{Align, Colour, Point, Viewport, rulers};
use crate::search::{Guarantee, Outcome, Summary};
use crate::words::capitalised;

/// In points.
const MARGIN: f32 = 42.0;
const GUTTER: f32 = 22.0;
const LARGEST_CELL: f32 = 44.0;
/// Two searches share a page if that leaves their cells this large.
const LEAST_SHARED_CELL: f32 = 21.0;
const LINE: f32 = 13.5;
const BODY: Style = Style::plain(9.5, Colour::BLACK);
const RULER: f32 = 8.5;
const GREY: Colour = Colour::grey(90);

pub(super) struct Sheet<'a> {
    pub(super) maze: &'a Maze,
    pub(super) paper: Paper,
    pub(super) counting: Counting,
    pub(super) is_key: bool,
    pub(super) version: Option<String>,
}

impl Sheet<'_> {
    fn size(&self) -> Point {
        if self.paper == Paper::A4 { [595.0, 842.0] } else { [612.0, 792.0] }
    }

    pub(super) fn pages(&self, exercises: &[Exercise]) -> Vec<Page> {
        let [page_width, page_height] = self.size();
        let whole = page_width - 2.0 * MARGIN;
        let half = (whole - GUTTER) / 2.0;
        let ruler = rulers::margin(self.maze.size(), RULER);
        let across = if exercises.len() > 1 && (half - ruler) / self.maze.cols() as f32 >= LEAST_SHARED_CELL {
            2
        } else {
            1
        };
        let width = if across == 2 { half } else { whole };
        let left = |column: usize| MARGIN + column as f32 * (half + GUTTER);
        let bottom = page_height - MARGIN - 10.0;
        let mut pages = Vec::new();
        for group in exercises.chunks(across) {
            let mut page = self.blank(pages.len());
            let mut top = self.introduce(&mut page, group, whole);
            let texts: Vec<_> = group
                .iter()
                .map(|exercise| {
                    BODY.wrapped(&rules::of_search(exercise.timeline.record().algorithm(), self.maze), width)
                })
                .collect();
            for (column, (exercise, lines)) in std::iter::zip(group, &texts).enumerate() {
                page.text(
                    [left(column), top + 16.0],
                    Align::Left,
                    &exercise.timeline.record().algorithm().full_title(),
                    Style::bold(12.5, Colour::BLACK),
                );
                paragraph(&mut page, [left(column), top + 34.0], lines);
            }
            top += 48.0 + LINE * texts.iter().map(Vec::len).max().unwrap_or(0) as f32;
            let scale = Viewport::fitting_scale(self.maze.size(), [width - ruler, bottom - top - 36.0])
                .min(LARGEST_CELL);
            for (column, exercise) in group.iter().enumerate() {
                self.draw_maze(
                    &mut page,
                    exercise,
                    Viewport { origin: [left(column) + ruler, top], extent: self.size(), scale, unit: 1.0 },
                );
                page.text(
                    [left(column), top + scale * self.maze.rows() as f32 + 24.0],
                    Align::Left,
                    &self.totals(exercise),
                    Style::plain(10.5, Colour::BLACK),
                );
            }
            top += scale * self.maze.rows() as f32 + 42.0;

            let mut tables: Vec<Table> = group
                .iter()
                .map(|exercise| Table::new(exercise, self.counting, self.is_key, width))
                .collect();
            loop {
                tables
                    .iter_mut()
                    .enumerate()
                    .for_each(|(column, table)| table.draw(&mut page, [left(column), top], bottom));
                pages.push(page);
                if tables.iter().all(Table::is_done) {
                    break;
                }
                page = self.blank(pages.len());
                for (column, exercise) in
                    group.iter().enumerate().filter(|&(column, _)| !tables[column].is_done())
                {
                    let heading =
                        format!("{}, continued", exercise.timeline.record().algorithm().full_title());
                    page.text(
                        [left(column), MARGIN + 8.0],
                        Align::Left,
                        &heading,
                        Style::bold(12.5, Colour::BLACK),
                    );
                }
                top = MARGIN + 24.0;
            }
        }
        pages
    }

    fn title(&self) -> String {
        shortened(self.maze.metadata.name.as_deref().unwrap_or("Search the maze"))
            + if self.is_key { " (key)" } else { "" }
    }

    /// With only its foot. `before` is how many pages came before it.
    fn blank(&self, before: usize) -> Page {
        let [width, height] = self.size();
        let mut page = Page::new(self.size(), 1.0, Colour::WHITE, &self.title());
        let parts = [
            self.version.as_ref().map(|name| format!("version {name}")),
            self.is_key.then(|| "key".to_owned()),
            Some(format!("page {}", before + 1)),
        ];
        let foot = capitalised(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "));
        page.text([width - MARGIN, height - MARGIN + 8.0], Align::Right, &foot, Style::plain(8.5, GREY));
        page
    }

    /// Gives where it ends.
    fn introduce(&self, page: &mut Page, group: &[Exercise], width: f32) -> f32 {
        const NAME_WIDTH: f32 = 150.0;
        let title = self.title();
        let room = if self.is_key { width } else { width - NAME_WIDTH - 12.0 };
        page.text(
            [MARGIN, MARGIN + 6.0],
            Align::Left,
            &title,
            Style::bold(19.0, Colour::BLACK).fitted(&title, room),
        );
        if !self.is_key {
            let left = MARGIN + width - NAME_WIDTH;
            page.text([left, MARGIN + 8.0], Align::Left, "Name", Style::plain(10.5, Colour::BLACK));
            page.line([[left + 34.0, MARGIN + 13.0], [MARGIN + width, MARGIN + 13.0]], 0.6, Colour::BLACK);
        }
        let has_costs = group
            .iter()
            .any(|exercise| exercise.timeline.record().algorithm().guarantee() == Guarantee::Cheapest);
        let path =
            if self.maze.goals().is_empty() { "" } else { ", draw the path from S to E if there is one," };
        let task = format!(
            "Write in each cell the step that first visits it{path} and fill in the table as it stands after each step."
        );
        let lines = [rules::of_maze(self.maze, self.counting, has_costs), task]
            .map(|text| BODY.wrapped(&text, width))
            .concat();
        paragraph(page, [MARGIN, MARGIN + 32.0], &lines);
        MARGIN + 32.0 + LINE * lines.len() as f32
    }

    fn totals(&self, exercise: &Exercise) -> String {
        let summary = Summary::new(exercise.timeline.record());
        let none = if summary.outcome == Outcome::StepLimit { "stopped" } else { "no path" };
        let mut totals = match summary.reach {
            Some(reach) => {
                vec![("Greatest depth".to_owned(), self.counting.depth(reach.farthest).to_string())]
            }
            None => vec![(
                "Moves".to_owned(),
                summary.path.map_or(none.to_owned(), |path| path.moves.to_string()),
            )],
        };
        if summary.algorithm.guarantee() == Guarantee::Cheapest && summary.reach.is_none() {
            totals
                .push(("Cost".to_owned(), summary.path.map_or("–".to_owned(), |path| path.cost.to_string())));
        }
        totals.push((capitalised(&format!("{}s visited", summary.unit)), summary.visited.to_string()));
        let filled = totals
            .into_iter()
            .map(|(name, value)| format!("{name} {}", if self.is_key { &value } else { "_____" }));
        filled.collect::<Vec<_>>().join("\u{2003}\u{2003}")
    }

    fn draw_maze(&self, page: &mut Page, exercise: &Exercise, viewport: Viewport) {
        let maze = self.maze;
        let side = viewport.scale;
        let visit = |cell| exercise.timeline.first_visit(cell).filter(|_| self.is_key);
        let path = exercise.timeline.record().path().filter(|_| self.is_key).unwrap_or_default();
        let on_path: HashSet<Cell> = path.iter().copied().collect();
        let fill = |cell| {
            Colour::grey(if !maze.is_open(cell) {
                64
            } else if visit(cell).is_some() {
                234
            } else {
                255
            })
        };
        let ink = |cell| if maze.is_open(cell) { Colour::BLACK } else { Colour::WHITE };
        for cell in maze.size().cells().filter(|&cell| fill(cell) != Colour::WHITE) {
            page.rectangle(viewport.corner(cell), [side; 2], 0.0, None, fill(cell));
        }
        plain::grid(page, maze, viewport, 0.5);
        page.rectangle(
            viewport.origin.map(|at| at - 0.6),
            [maze.cols(), maze.rows()].map(|cells| cells as f32 * side + 1.2),
            0.0,
            Some(1.2),
            Colour::BLACK,
        );
        page.marks(rulers::marks(viewport, maze.size(), self.counting, RULER.min(side / 2.3), GREY));
        for &[from, to] in path.array_windows() {
            page.line([viewport.centre(from), viewport.centre(to)], 1.3, Colour::BLACK);
        }
        let small = (side * 0.27).max(6.0);
        for cell in maze.size().cells() {
            let [left, top] = viewport.corner(cell);
            if let Some(step) = visit(cell).map(|step| step.to_string()) {
                let size = side * if step.len() > 2 { 0.36 } else { 0.42 };
                let plate = [size * (0.64 * step.len() as f32 + 0.35), size * 1.3];
                page.rectangle(
                    [left + (side - plate[0]) / 2.0, top + (side - plate[1]) / 2.0],
                    plate,
                    2.0,
                    None,
                    fill(cell),
                );
                page.text(
                    viewport.centre(cell),
                    Align::Centre,
                    &step,
                    Style { size, is_bold: on_path.contains(&cell), colour: ink(cell) },
                );
            }
            if maze.grid()[cell].is_terrain() {
                page.text(
                    [left + side - 1.5, top + 0.6 * small + 0.5],
                    Align::Right,
                    &maze.grid()[cell].cost().to_string(),
                    Style::plain(small, GREY),
                );
            }
            let letters: String = maze
                .ends()
                .filter(|&(_, end)| end == cell)
                .map(|(end, _)| if end == End::Start { 'S' } else { 'E' })
                .collect();
            if !letters.is_empty() {
                page.text(
                    [left + 1.5, top + 0.6 * small + 0.5],
                    Align::Left,
                    &letters,
                    Style::bold(small, ink(cell)),
                );
            }
        }
    }
}

fn paragraph(page: &mut Page, [left, top]: Point, lines: &[String]) {
    lines
        .iter()
        .enumerate()
        .for_each(|(index, line)| page.text([left, top + index as f32 * LINE], Align::Left, line, BODY));
}
