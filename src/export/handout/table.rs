//! The table of steps, which runs on from page to page.

use super::Exercise;
use crate::explain::{Counting, frontier_name};
use crate::export::page::{Page, Style};
use crate::render::{Align, Colour, DIGIT_WIDTH, Point};

/// In points.
const ROW: f32 = 18.0;
const FURTHER_LINE: f32 = 12.0;
const TEXT: Style = Style::plain(9.5, Colour::BLACK);
const TAKEN_LEFT: f32 = 30.0;
const WAITING_LEFT: f32 = 78.0;

pub(super) struct Table<'a> {
    exercise: &'a Exercise,
    counting: Counting,
    is_key: bool,
    width: f32,
    next_step: usize,
}

impl<'a> Table<'a> {
    pub(super) fn new(exercise: &'a Exercise, counting: Counting, is_key: bool, width: f32) -> Self {
        Self { exercise, counting, is_key, width, next_step: 1 }
    }

    pub(super) fn is_done(&self) -> bool {
        self.next_step
            > if self.is_key { self.exercise.timeline.record().steps() } else { self.exercise.rows }
    }

    /// Draws as many rows as fit above `bottom`.
    pub(super) fn draw(&mut self, page: &mut Page, [left, mut top]: Point, bottom: f32) {
        let timeline = &self.exercise.timeline;
        let maze = timeline.record().maze();
        let entry_width = (self.counting.longest_entry(maze).len() as f32 + 0.4) * DIGIT_WIDTH * TEXT.size;
        let a_line = (((self.width - WAITING_LEFT) / entry_width) as usize).max(1);
        // Room to write in is the same in every row, so that it says nothing of the answer.
        let blank_lines = ((maze.rows() + maze.cols()) * 3 / 5).div_ceil(a_line).clamp(1, 3);
        let most_lines = (bottom / 2.0 / FURTHER_LINE) as usize;
        let mut has_head = false;
        while !self.is_done() {
            // The first row shows how it is done.
            let taken =
                timeline.record().taken(self.next_step).filter(|_| self.is_key || self.next_step == 1);
            let waiting =
                taken.map(|_| timeline.frontier(self.next_step, a_line * most_lines)).unwrap_or_default();
            let lines: Vec<String> = waiting
                .chunks(a_line)
                .map(|entries| {
                    entries
                        .iter()
                        .map(|&entry| self.counting.entry(entry))
                        .collect::<Vec<_>>()
                        .join("\u{2002}")
                })
                .collect();
            let height =
                ROW + FURTHER_LINE * (lines.len().max(if self.is_key { 1 } else { blank_lines }) - 1) as f32;
            if top + height + if has_head { 0.0 } else { ROW } > bottom {
                return;
            }
            if !std::mem::replace(&mut has_head, true) {
                let (container, first) = frontier_name(timeline.record().algorithm());
                for (offset, name) in
                    [(0.0, "Step"), (TAKEN_LEFT, "Taken"), (WAITING_LEFT, &format!("{container}, {first}"))]
                {
                    page.text(
                        [left + offset, top + ROW / 2.0],
                        Align::Left,
                        name,
                        Style::bold(9.5, Colour::BLACK),
                    );
                }
                top += ROW;
                page.line([[left, top], [left + self.width, top]], 0.9, Colour::BLACK);
            }
            let level = top + ROW / 2.0 + 1.0;
            page.text(
                [left, level],
                Align::Left,
                &self.next_step.to_string(),
                Style::plain(9.5, Colour::grey(90)),
            );
            taken.into_iter().for_each(|entry| {
                page.text([left + TAKEN_LEFT, level], Align::Left, &self.counting.entry(entry), TEXT)
            });
            let is_cut = taken.is_some() && waiting.len() < timeline.counts(self.next_step).waiting;
            for (index, line) in lines.iter().enumerate() {
                let more = if is_cut && index + 1 == lines.len() { " …" } else { "" };
                page.text(
                    [left + WAITING_LEFT, level + index as f32 * FURTHER_LINE],
                    Align::Left,
                    &format!("{line}{more}"),
                    TEXT,
                );
            }
            top += height;
            page.line([[left, top], [left + self.width, top]], 0.5, Colour::grey(170));
            self.next_step += 1;
        }
    }
}
