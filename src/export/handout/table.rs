//! The table of steps, which goes on from page to page. Lengths are in points.

use super::{Exercise, Sheet};
use crate::explain::frontier_name;
use crate::export::page::{Page, Style};
use crate::render::{Colour, DIGIT_WIDTH, Point};
use crate::words::{label, message};

/// The height of a row that has one line of text.
const ROW_HEIGHT: f32 = 18.0;
const EXTRA_LINE_HEIGHT: f32 = 12.0;
const TEXT: Style = Style::plain(9.5, Colour::BLACK);
const HEADER: Style = Style::bold(9.5, Colour::BLACK);
/// Where the second and the third column begin.
const TAKEN_LEFT: f32 = 30.0;
const WAITING_LEFT: f32 = 78.0;

pub(super) struct Table<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) exercise: &'a Exercise,
    pub(super) width: f32,
    /// The step of the first row that has not been drawn yet.
    pub(super) next_step: usize,
}

impl Table<'_> {
    pub(super) fn is_done(&self) -> bool {
        let Exercise { timeline, blank_rows, .. } = self.exercise;
        self.next_step > if self.sheet.is_key { timeline.record().steps() } else { *blank_rows }
    }

    /// Draws as many of the remaining rows as fit above `bottom`.
    pub(super) fn draw(&mut self, page: &mut Page, [left, mut top]: Point, bottom: f32) {
        let timeline = &self.exercise.timeline;
        let maze = timeline.record().maze();
        let Sheet { counting, is_key, .. } = *self.sheet;
        let entry_width = (counting.longest_entry(maze).len() as f32 + 0.4) * DIGIT_WIDTH * TEXT.size;
        let entries_per_line = (((self.width - WAITING_LEFT) / entry_width) as usize).max(1);
        // Every row of a worksheet has the same room to write in, so that its height gives no hint of the answer.
        let blank_lines = ((maze.rows() + maze.cols()) * 3 / 5).div_ceil(entries_per_line).clamp(1, 3);
        let min_lines = if is_key { 1 } else { blank_lines };
        let max_lines = (bottom / 2.0 / EXTRA_LINE_HEIGHT) as usize;
        let mut needs_header = true;
        while !self.is_done() {
            let step = self.next_step;
            // A worksheet has its first row filled in, as an example.
            let taken = timeline.record().taken(step).filter(|_| is_key || step == 1);
            let lines =
                if taken.is_some() { self.waiting_lines(entries_per_line, max_lines) } else { Vec::new() };
            let height = ROW_HEIGHT + EXTRA_LINE_HEIGHT * (lines.len().max(min_lines) - 1) as f32;
            if top + height + if needs_header { ROW_HEIGHT } else { 0.0 } > bottom {
                return;
            }
            if needs_header {
                self.draw_header(page, [left, top]);
                top += ROW_HEIGHT;
                needs_header = false;
            }
            let y = top + ROW_HEIGHT / 2.0 + 1.0;
            page.text([left, y], step, Style::plain(9.5, Colour::grey(90)));
            if let Some(entry) = taken {
                page.text([left + TAKEN_LEFT, y], counting.entry(entry), TEXT);
            }
            for (index, line) in lines.iter().enumerate() {
                page.text([left + WAITING_LEFT, y + index as f32 * EXTRA_LINE_HEIGHT], line, TEXT);
            }
            top += height;
            page.line([[left, top], [left + self.width, top]], 0.5, Colour::grey(170));
            self.next_step += 1;
        }
    }

    fn draw_header(&self, page: &mut Page, [left, top]: Point) {
        let (container, order) = frontier_name(self.exercise.algorithm);
        let y = top + ROW_HEIGHT / 2.0;
        page.text([left, y], label!("handout-column-step"), HEADER);
        page.text([left + TAKEN_LEFT, y], label!("handout-column-taken"), HEADER);
        page.text([left + WAITING_LEFT, y], message!("handout-column-waiting", container, order), HEADER);
        page.line([[left, top + ROW_HEIGHT], [left + self.width, top + ROW_HEIGHT]], 0.9, Colour::BLACK);
    }

    /// The entries that wait after the step of the next row. The last line ends in `…` if some are left out.
    fn waiting_lines(&self, entries_per_line: usize, max_lines: usize) -> Vec<String> {
        let timeline = &self.exercise.timeline;
        let shown = timeline.frontier(self.next_step, entries_per_line * max_lines);
        let texts: Vec<String> = shown.iter().map(|&entry| self.sheet.counting.entry(entry)).collect();
        let mut lines: Vec<String> =
            texts.chunks(entries_per_line).map(|line| line.join("\u{2002}")).collect();
        if shown.len() < timeline.counts(self.next_step).waiting
            && let Some(last) = lines.last_mut()
        {
            *last += " …";
        }
        lines
    }
}
