//! The manual. It shows the pages in `docs` that are written for Mazelab's users, without their pictures.

use std::cell::OnceCell;
use std::mem::take;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, FontId, Key, Label, Layout, ScrollArea, Separator, TextFormat, Ui, vec2};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{Dialog, DialogResult, parts};
use crate::app::theme::{self, BODY, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::widgets;

use crate::words::{Message, label, message};

/// The title and the Markdown of each page.
static PAGES: [(Message, &str); 7] = [
    (message!("manual-page-manual"), include_str!("../../../docs/manual.md")),
    (message!("manual-page-checking"), include_str!("../../../docs/checking.md")),
    (message!("manual-page-problems"), include_str!("../../../docs/problems.md")),
    (message!("manual-page-teaching"), include_str!("../../../docs/teaching.md")),
    (message!("manual-page-searches"), include_str!("../../../docs/searches.md")),
    (message!("manual-page-forms"), include_str!("../../../docs/forms.md")),
    (message!("manual-page-command-line"), include_str!("../../../docs/command-line.md")),
];
const LIST_WIDTH: f32 = 170.0;

#[derive(Default)]
pub(in crate::app) struct Manual {
    page: usize,
    /// Each page is parsed when it is first shown.
    parsed: [OnceCell<Vec<Block>>; PAGES.len()],
}

type Text = Arc<LayoutJob>;

enum Block {
    Heading(Text),
    Paragraph(Text),
    ListItem(Text),
    /// Rows of cells.
    Table(Vec<Vec<Text>>),
}

/// The font of text that is inside these tags. The innermost tag that has a font decides.
fn font_inside(open_tags: &[Tag]) -> FontId {
    let font_of = |tag: &Tag| match tag {
        Tag::Heading { level, .. } => {
            Some(theme::bold(if *level <= HeadingLevel::H2 { 17.0 } else { HEADING }))
        }
        Tag::Strong | Tag::TableHead => Some(theme::bold(BODY)),
        Tag::CodeBlock(_) => Some(FontId::monospace(SMALL)),
        _ => None,
    };
    open_tags.iter().rev().find_map(font_of).unwrap_or(FontId::proportional(BODY))
}

fn parse_blocks(markdown: &str) -> Vec<Block> {
    // The placeholder is drawn in the colour of the theme, so a change of theme needs no new parsing.
    let format = |font| TextFormat {
        line_height: Some(19.0),
        valign: Align::Center,
        ..TextFormat::simple(font, Color32::PLACEHOLDER)
    };
    let mut blocks = Vec::new();
    let mut open_tags: Vec<Tag> = Vec::new();
    // These collect the table, the table row and the text that have begun but not yet ended.
    let (mut rows, mut row, mut text) = (Vec::new(), Vec::new(), LayoutJob::default());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => open_tags.push(tag),
            Event::Text(_) if open_tags.iter().any(|tag| matches!(tag, Tag::Image { .. })) => {}
            Event::Text(words) => {
                text.append(words.trim_end_matches('\n'), 0.0, format(font_inside(&open_tags)))
            }
            Event::Code(code) => text.append(&code, 0.0, format(FontId::monospace(SMALL))),
            Event::SoftBreak => text.append(" ", 0.0, format(font_inside(&open_tags))),
            Event::End(end) => {
                open_tags.pop();
                match end {
                    TagEnd::TableCell => row.push(take(&mut text).into()),
                    TagEnd::TableHead | TagEnd::TableRow => rows.push(take(&mut row)),
                    TagEnd::Table => blocks.push(Block::Table(take(&mut rows))),
                    _ if text.is_empty() => {}
                    TagEnd::Heading(_) => blocks.push(Block::Heading(take(&mut text).into())),
                    TagEnd::Paragraph | TagEnd::CodeBlock if open_tags.is_empty() => {
                        blocks.push(Block::Paragraph(take(&mut text).into()))
                    }
                    TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::Item => {
                        blocks.push(Block::ListItem(take(&mut text).into()))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    blocks
}

fn wrapped_text(ui: &mut Ui, width: f32, text: &Text) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        ui.add(Label::new(Arc::clone(text)).wrap().selectable(true));
    });
}

fn table(ui: &mut Ui, rows: &[Vec<Text>]) {
    // A column with longer cells is wider, but less than in proportion, so that the others stay readable.
    let longest =
        |at: usize| rows.iter().filter_map(|row| row.get(at)).map(|cell| cell.text.len()).max().unwrap_or(0);
    let shares: Vec<f32> =
        (0..rows[0].len()).map(|at| (longest(at).clamp(6, 120) as f32).powf(0.65)).collect();
    let unit = (ui.available_width() - ui.spacing().item_spacing.x * shares.len() as f32)
        / shares.iter().sum::<f32>();
    for row in rows {
        ui.horizontal_top(|ui| {
            row.iter().zip(&shares).for_each(|(cell, share)| wrapped_text(ui, share * unit, cell))
        });
        ui.add(Separator::default().spacing(0.0));
    }
}

impl Dialog for Manual {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("manual-title"), 800.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        let row = widgets::row(ui, parts::height_for_content(ui));
        let titles: Vec<_> =
            PAGES.iter().enumerate().map(|(index, (title, _))| (index, title, String::new())).collect();
        let (list, page) = row.split_left_right_at_x(row.left() + LIST_WIDTH);
        parts::list(&mut widgets::vertical(ui, "pages", list), &mut self.page, &titles);
        let text = &mut widgets::vertical(ui, self.page, page.with_min_x(page.left() + 16.0));
        ScrollArea::vertical().auto_shrink(false).show(text, |ui| {
            // Leave space for the scroll bar.
            let width = ui.available_width() - 14.0;
            ui.set_width(width);
            let [up, down] =
                [Key::PageUp, Key::PageDown].map(|key| ui.input(|it| it.num_presses(key)) as f32);
            ui.scroll_with_delta(vec2(0.0, (up - down) * 0.9 * row.height()));
            let blocks = self.parsed[self.page].get_or_init(|| parse_blocks(PAGES[self.page].1));
            for (index, block) in blocks.iter().enumerate() {
                match block {
                    Block::Heading(text) => {
                        ui.add_space(if index == 0 { 0.0 } else { 10.0 });
                        wrapped_text(ui, width, text);
                    }
                    Block::Paragraph(text) => wrapped_text(ui, width, text),
                    Block::ListItem(text) => {
                        ui.horizontal_top(|ui| {
                            ui.label("•");
                            wrapped_text(ui, width - 20.0, text);
                        });
                    }
                    Block::Table(rows) => table(ui, rows),
                }
            }
        });
        parts::buttons(ui, [(label!("dialog-close"), Some(DialogResult::Dismissed))])
    }
}
