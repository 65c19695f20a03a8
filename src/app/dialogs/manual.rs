//! The pages in `docs` that are for people who use Mazelab, without their pictures.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontId, Key, Label, Layout, ScrollArea, TextFormat, Ui, vec2};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{Dialog, Outcome, parts};
use crate::app::theme::{self, BODY, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::render::Palette;

const PAGES: [(&str, &str); 6] = [
    ("Manual", include_str!("../../../docs/manual.md")),
    ("Your program", include_str!("../../../docs/checking.md")),
    ("Teaching", include_str!("../../../docs/teaching.md")),
    ("Searches", include_str!("../../../docs/searches.md")),
    ("Import and export", include_str!("../../../docs/forms.md")),
    ("Command line", include_str!("../../../docs/command-line.md")),
];
const LIST_WIDTH: f32 = 170.0;

#[derive(Default)]
pub(in crate::app) struct Manual {
    page: usize,
}

enum Block {
    Heading(LayoutJob),
    Paragraph(LayoutJob),
    Item(LayoutJob),
    /// Rows of cells.
    Table(Vec<Vec<LayoutJob>>),
}

fn blocks(markdown: &str, palette: &Palette) -> Vec<Block> {
    let (mut blocks, mut rows, mut job) = (Vec::new(), Vec::new(), LayoutJob::default());
    let mut open: Vec<Tag> = Vec::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let font = open.iter().rev().find_map(|tag| match tag {
            Tag::Heading { level, .. } => {
                Some(theme::bold(if *level <= HeadingLevel::H2 { 17.0 } else { HEADING }))
            }
            Tag::Strong | Tag::TableHead => Some(theme::bold(BODY)),
            Tag::CodeBlock(_) => Some(FontId::monospace(SMALL)),
            _ => None,
        });
        let font = if matches!(event, Event::Code(_)) {
            FontId::monospace(SMALL)
        } else {
            font.unwrap_or(FontId::proportional(BODY))
        };
        let format = TextFormat {
            line_height: Some(19.0),
            valign: Align::Center,
            ..TextFormat::simple(font, palette.text.into())
        };
        match event {
            Event::Start(tag) => {
                rows.extend(matches!(tag, Tag::TableHead | Tag::TableRow).then(Vec::new));
                open.push(tag);
            }
            Event::Text(_) if open.iter().any(|tag| matches!(tag, Tag::Image { .. })) => {}
            Event::Text(text) | Event::Code(text) => job.append(text.trim_end_matches('\n'), 0.0, format),
            Event::SoftBreak => job.append(" ", 0.0, format),
            Event::End(end) => {
                open.pop();
                match end {
                    TagEnd::TableCell => {
                        rows.last_mut().into_iter().for_each(|row| row.push(std::mem::take(&mut job)))
                    }
                    TagEnd::Table => blocks.push(Block::Table(std::mem::take(&mut rows))),
                    _ if job.is_empty() => {}
                    TagEnd::Heading(_) => blocks.push(Block::Heading(std::mem::take(&mut job))),
                    TagEnd::Paragraph | TagEnd::CodeBlock if open.is_empty() => {
                        blocks.push(Block::Paragraph(std::mem::take(&mut job)))
                    }
                    TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::Item => {
                        blocks.push(Block::Item(std::mem::take(&mut job)))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    blocks
}

fn column(ui: &mut Ui, width: f32, text: LayoutJob) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        ui.add(Label::new(text).wrap().selectable(true));
    });
}

fn table(ui: &mut Ui, rows: Vec<Vec<LayoutJob>>) {
    // Between equal widths and those of the longest cells, so that no column is starved.
    let longest =
        |at: usize| rows.iter().filter_map(|row| row.get(at)).map(|cell| cell.text.len()).max().unwrap_or(0);
    let shares: Vec<f32> =
        (0..rows[0].len()).map(|at| (longest(at).clamp(6, 120) as f32).powf(0.65)).collect();
    let unit = (ui.available_width() - ui.spacing().item_spacing.x * shares.len() as f32)
        / shares.iter().sum::<f32>();
    for row in rows {
        ui.horizontal_top(|ui| {
            row.into_iter().zip(&shares).for_each(|(cell, share)| column(ui, share * unit, cell))
        });
        ui.add(eframe::egui::Separator::default().spacing(0.0));
    }
}

impl Dialog for Manual {
    fn title(&self) -> String {
        "Mazelab’s manual".to_owned()
    }

    fn width(&self) -> f32 {
        800.0
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome> {
        let row = widgets::row(ui, ui.content_rect().height() - parts::AROUND_CONTENT);
        let pages: Vec<_> =
            PAGES.iter().enumerate().map(|(index, (name, _))| (index, *name, String::new())).collect();
        parts::list(
            &mut widgets::region(ui, "pages", row.with_max_x(row.left() + LIST_WIDTH), Layout::default()),
            &mut self.page,
            &pages,
        );
        let text = &mut widgets::region(
            ui,
            self.page,
            row.with_min_x(row.left() + LIST_WIDTH + 16.0),
            Layout::default(),
        );
        ScrollArea::vertical().auto_shrink(false).show(text, |ui| {
            // Clear of the scroll bar.
            let width = ui.available_width() - 14.0;
            ui.set_width(width);
            let turns = ui.input(|input| {
                input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
            });
            ui.scroll_with_delta(vec2(0.0, turns * 0.9 * row.height()));
            for (index, block) in blocks(PAGES[self.page].1, app.palette).into_iter().enumerate() {
                match block {
                    Block::Heading(text) => {
                        ui.add_space(if index == 0 { 0.0 } else { 10.0 });
                        column(ui, width, text);
                    }
                    Block::Paragraph(text) => column(ui, width, text),
                    Block::Item(text) => {
                        ui.horizontal_top(|ui| {
                            ui.label("•");
                            column(ui, width - 20.0, text);
                        });
                    }
                    Block::Table(rows) => table(ui, rows),
                }
            }
        });
        parts::buttons(ui, &[("Close", ())], |()| true).map(|()| Outcome::Dismissed)
    }
}
