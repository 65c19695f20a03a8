//! Asks for a list of neighbours: pasted from a program, or built by clicking squares.

use eframe::egui::{Align2, Button, FontId, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Dialog, DialogResult, parts};
use crate::app::command::Command;
use crate::app::theme::{self, BODY};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::maze::{Move, Neighbours, Rules};
use crate::words::{Message, label, message, sentence};

const KNIGHT_MOVES: &str = "-2,1 -1,2 1,2 2,1 2,-1 1,-2 -1,-2 -2,-1";
/// The distance from one square of the board to the next.
const PITCH: f32 = 38.0;

pub(in crate::app) struct NeighboursDialog {
    typed: String,
}

fn as_text(moves: &[Move]) -> String {
    moves.iter().map(|way| format!("{},{} ", way.down, way.right)).collect()
}

impl NeighboursDialog {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        Self { typed: as_text(&rules.moves()) }
    }

    fn show_text(&mut self, ui: &mut Ui) {
        parts::remark(ui, label!("listed-how"));
        ScrollArea::vertical().max_height(76.0).show(ui, |ui| {
            parts::text_box(ui, label!("listed-moves"), &mut self.typed, |field| {
                field.font(FontId::monospace(BODY)).return_key(None)
            });
        });
        let list = self.typed.parse::<Neighbours>();
        ui.horizontal(|ui| {
            if ui.button(label!("listed-knight")).clicked() {
                self.typed = KNIGHT_MOVES.to_owned();
            }
            if ui.add_enabled(list.is_ok(), Button::new(label!("listed-swap"))).clicked()
                && let Ok(list) = &list
            {
                self.typed = list.transposed().to_string();
            }
        });
        if let Err(cause) = list {
            parts::error(ui, sentence(cause));
        }
    }

    /// Shows the squares around a cell, numbered in the order of the moves. A click adds or removes a move.
    fn show_board(&mut self, ui: &mut Ui, rect: Rect) {
        let palette = theme::palette(ui);
        let mut moves = self.typed.parse::<Neighbours>().map_or(Vec::new(), |list| list.moves().to_vec());
        ui.painter().circle_filled(rect.center(), 9.0, palette.start);
        let offsets = (-2..=2).flat_map(|down| (-2..=2).map(move |right| Move { down, right }));
        for offset in offsets.filter(|&offset| offset != Move::default()) {
            let [down, right] = [offset.down, offset.right].map(i32::from);
            let centre = rect.center() + vec2(right as f32, down as f32) * PITCH;
            let square = Rect::from_center_size(centre, Vec2::splat(PITCH - 3.0));
            let response = ui.interact(square, ui.scope_id().with((down, right)), Sense::CLICK);
            let index = moves.iter().position(|&listed| listed == offset);
            let name = message!("listed-move", down, right);
            response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, index.is_some(), &name));
            let fill = if index.is_some() { palette.text } else { widgets::control_fill(ui, &response) };
            ui.painter().rect_filled(square, 5, fill);
            if let Some(index) = index {
                ui.painter().text(
                    centre,
                    Align2::CENTER_CENTER,
                    index + 1,
                    theme::bold(BODY),
                    palette.card.into(),
                );
            }
            if response.clicked() {
                match index {
                    Some(index) => _ = moves.remove(index),
                    None => moves.push(offset),
                }
                self.typed = as_text(&moves);
            }
        }
    }
}

impl Dialog for NeighboursDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("listed-title"), 560.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<DialogResult> {
        let row = widgets::row(ui, 5.0 * PITCH);
        let (text, board) = row.split_left_right_at_x(row.right() - row.height());
        self.show_text(&mut widgets::vertical(ui, "text", text.with_max_x(text.right() - 20.0)));
        self.show_board(ui, board);
        parts::remark(ui, label!("rule-order-hint"));
        let using = |list| DialogResult::Do(Command::Neighbours(list));
        let buttons = [
            (label!("listed-use"), self.typed.parse().ok().map(|list| using(Some(list)))),
            (label!("listed-use-usual"), Some(using(None))),
            (label!("command-cancel"), Some(DialogResult::Dismissed)),
        ];
        parts::buttons(ui, buttons)
    }
}
