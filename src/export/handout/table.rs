//! The table of steps. It has the steps that fit on the first page, or goes on from page to page. Lengths are in points.

use super::{Exercise, Sheet};
use crate::explain::frontier_name;
use crate::export::page::{Page, Style};
use crate::render::{Colour, DIGIT_WIDTH, Point};
use crate::words::{label, message};

const HEADER_HEIGHT: f32 = 18.0;
const ROW_PADDING: f32 = 6.0;
/// The height of a line, as a multiple of the text size.
const LINE_SPACING: f32 = 1.26;
const TEXT: Style = Style::plain(9.5, Colour::BLACK);
const HEADER: Style = Style::bold(9.5, Colour::BLACK);
/// A key uses the first of these sizes at which its lists of waiting cells fit on the page.
const LIST_SIZES: [f32; 3] = [TEXT.size, 8.0, 6.5];
/// So that any one row fits on a page.
const MOST_LINES: usize = 30;
/// Where the second and the third column begin.
const TAKEN_LEFT: f32 = 30.0;
const WAITING_LEFT: f32 = 78.0;

pub(super) struct Table<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) exercise: &'a Exercise,
    pub(super) left: f32,
    pub(super) width: f32,
    /// The step of the first row that has not been drawn yet.
    pub(super) next_step: usize,
}

/// Which rows a table has on one page, and how the waiting cells are listed in them.
struct Rows {
    last_step: usize,
    min_height: f32,
    /// A list that needs more lines is cut short.
    max_lines: usize,
    /// The size of the list's text.
    list_size: f32,
}

fn row_height(lines: usize, text_size: f32) -> f32 {
    ROW_PADDING + LINE_SPACING * text_size * lines.max(1) as f32
}

impl Table<'_> {
    pub(super) fn is_done(&self) -> bool {
        let Exercise { timeline, blank_rows, .. } = self.exercise;
        self.next_step > if self.sheet.is_key { timeline.record().steps() } else { *blank_rows }
    }

    fn entries_per_line(&self, text_size: f32) -> usize {
        let letters = self.sheet.counting.longest_entry(self.sheet.maze).len();
        let entry_width = (letters as f32 + gap_between_entries(text_size).1) * DIGIT_WIDTH * text_size;
        (((self.width - WAITING_LEFT) / entry_width) as usize).max(1)
    }

    /// `room` is the height that is left for the rows.
    fn rows(&self, room: f32) -> Rows {
        let Sheet { maze, is_key, handout, .. } = *self.sheet;
        // Every row of a worksheet has the same room to write in, so that its height gives no hint of the answer.
        let blank_lines = ((maze.rows() + maze.cols()) * 3 / 5).div_ceil(self.entries_per_line(TEXT.size));
        let blank_lines = blank_lines.clamp(1, if handout.has_full_table { 3 } else { 2 });
        let min_height = if is_key { 0.0 } else { row_height(blank_lines, TEXT.size) };
        if handout.has_full_table {
            return Rows { last_step: usize::MAX, min_height, max_lines: MOST_LINES, list_size: TEXT.size };
        }
        // The key has the same steps as the worksheet, though its lists may need more room.
        let last_step = (room / row_height(blank_lines, TEXT.size)) as usize;
        let timeline = &self.exercise.timeline;
        let filled_steps = 1..=timeline.record().steps().min(if is_key { last_step } else { 1 });
        let fits = |&size: &f32| {
            let lines = filled_steps
                .clone()
                .map(|step| timeline.counts(step).waiting.div_ceil(self.entries_per_line(size)));
            lines.map(|lines| row_height(lines, size)).sum::<f32>()
                <= if is_key { room } else { row_height(blank_lines, TEXT.size) }
        };
        let (list_size, max_lines) =
            LIST_SIZES.into_iter().find(fits).map_or((LIST_SIZES[2], blank_lines), |size| (size, MOST_LINES));
        Rows { last_step, min_height, max_lines, list_size }
    }

    /// Draws as many of the remaining rows as fit above `bottom`.
    pub(super) fn draw(&mut self, page: &mut Page, mut top: f32, bottom: f32) {
        let left = self.left;
        let timeline = &self.exercise.timeline;
        let Sheet { counting, is_key, .. } = *self.sheet;
        let Rows { last_step, min_height, max_lines, list_size } = self.rows(bottom - top - HEADER_HEIGHT);
        let mut needs_header = true;
        while !self.is_done() && self.next_step <= last_step {
            let step = self.next_step;
            // A worksheet has its first row filled in, as an example.
            let taken = timeline.record().taken(step).filter(|_| is_key || step == 1);
            let lines = if taken.is_some() { self.waiting_lines(list_size, max_lines) } else { Vec::new() };
            let height = row_height(lines.len(), list_size).max(min_height);
            if top + height + if needs_header { HEADER_HEIGHT } else { 0.0 } > bottom {
                return;
            }
            if needs_header {
                self.draw_header(page, [left, top]);
                top += HEADER_HEIGHT;
                needs_header = false;
            }
            let y = top + row_height(1, list_size) / 2.0 + 1.0;
            page.text([left, y], step, Style::plain(9.5, Colour::grey(90)));
            if let Some(entry) = taken {
                page.text([left + TAKEN_LEFT, y], counting.entry(entry), TEXT);
            }
            for (index, line) in lines.iter().enumerate() {
                page.text(
                    [left + WAITING_LEFT, y + index as f32 * LINE_SPACING * list_size],
                    line,
                    Style { size: list_size, ..TEXT },
                );
            }
            top += height;
            page.line([[left, top], [left + self.width, top]], 0.5, Colour::grey(170));
            self.next_step += 1;
        }
    }

    fn draw_header(&self, page: &mut Page, [left, top]: Point) {
        let (container, order) = frontier_name(self.exercise.algorithm);
        let y = top + HEADER_HEIGHT / 2.0;
        page.text([left, y], label!("handout-column-step"), HEADER);
        page.text([left + TAKEN_LEFT, y], label!("handout-column-taken"), HEADER);
        page.text([left + WAITING_LEFT, y], message!("handout-column-waiting", container, order), HEADER);
        page.line(
            [[left, top + HEADER_HEIGHT], [left + self.width, top + HEADER_HEIGHT]],
            0.9,
            Colour::BLACK,
        );
    }

    /// The entries that wait after the step of the next row. The last line ends in `…` if some are left out.
    fn waiting_lines(&self, text_size: f32, max_lines: usize) -> Vec<String> {
        let entries_per_line = self.entries_per_line(text_size);
        let timeline = &self.exercise.timeline;
        let shown = timeline.frontier(self.next_step, entries_per_line * max_lines);
        let texts: Vec<String> = shown.iter().map(|&entry| self.sheet.counting.entry(entry)).collect();
        let mut lines: Vec<String> =
            texts.chunks(entries_per_line).map(|line| line.join(gap_between_entries(text_size).0)).collect();
        if shown.len() < timeline.counts(self.next_step).waiting
            && let Some(last) = lines.last_mut()
        {
            *last += " …";
        }
        lines
    }
}

/// The spaces, and how many digits' width they add to an entry. A list that had to be made smaller has no room to spare.
fn gap_between_entries(text_size: f32) -> (&'static str, f32) {
    if text_size < TEXT.size { ("\u{2002}", 0.4) } else { ("\u{2002} ", 0.9) }
}
