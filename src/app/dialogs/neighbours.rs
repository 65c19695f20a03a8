//! Asks for a list of neighbours: pasted from a program, or clicked together.

use eframe::egui::{
    Align, Align2, FontId, Layout, Rect, Role, ScrollArea, Sense, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use super::{Dialog, Outcome, parts};
use crate::app::command::Command;
use crate::app::theme::{self, BODY};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::maze::{Move, Neighbours, Rules};
use crate::words::sentence;

const KNIGHT: &str = "-2,1 -1,2 1,2 2,1 2,-1 1,-2 -1,-2 -2,-1";
const PITCH: f32 = 38.0;

pub(in crate::app) struct NeighboursDialog {
    typed: String,
    has_focused: bool,
}

fn written(moves: &[Move]) -> String {
    moves.iter().map(|way| format!("{},{} ", way.down, way.right)).collect()
}

impl NeighboursDialog {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        Self { typed: written(&rules.moves()), has_focused: false }
    }

    fn text_side(&mut self, ui: &mut Ui) {
        parts::remark(
            ui,
            "Paste your dx and dy lists, or type ROWS,COLS for each move. The first list is taken for the rows.",
        );
        let takes_focus = parts::is_first_showing(ui, &mut self.has_focused);
        ScrollArea::vertical().max_height(76.0).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.typed)
                .font(FontId::monospace(BODY))
                .desired_width(f32::INFINITY)
                .margin(vec2(8.0, 6.0));
            let response = ui.add(field.return_key(None)).accessible_name("Moves");
            parts::select_on_focus(ui, &response, &self.typed, takes_focus);
        });
        let list = self.typed.parse::<Neighbours>();
        ui.horizontal(|ui| {
            if ui.button("Knight").clicked() {
                self.typed = KNIGHT.to_owned();
            }
            if ui.add_enabled(list.is_ok(), eframe::egui::Button::new("Swap rows and columns")).clicked()
                && let Ok(list) = &list
            {
                self.typed = list.transposed().to_string();
            }
        });
        if let Err(problem) = list {
            parts::problem(ui, &sentence(problem));
        }
    }

    /// Each move's turn, around the cell that it is made from. A click adds or removes one.
    fn board(&mut self, ui: &mut Ui, rect: Rect) {
        let palette = theme::palette(ui);
        let mut moves =
            self.typed.parse::<Neighbours>().map(|list| list.moves().to_vec()).unwrap_or_default();
        ui.painter().circle_filled(rect.center(), 9.0, palette.start);
        for way in (-2..=2)
            .flat_map(|down| (-2..=2).map(move |right| Move { down, right }))
            .filter(|&way| way != Move::default())
        {
            let square = Rect::from_center_size(
                rect.center() + vec2(way.right.into(), way.down.into()) * PITCH,
                Vec2::splat(PITCH - 3.0),
            );
            let response = ui.interact(square, ui.scope_id().with((way.down, way.right)), Sense::CLICK);
            let turn = moves.iter().position(|&each| each == way);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::CheckBox,
                    true,
                    turn.is_some(),
                    format!("Move {},{}", way.down, way.right),
                )
            });
            let rest = if response.hovered() { theme::hovered(palette) } else { palette.control };
            ui.painter().rect_filled(square, 5, if turn.is_some() { palette.text } else { rest });
            if let Some(turn) = turn {
                ui.painter().text(
                    square.center(),
                    Align2::CENTER_CENTER,
                    turn + 1,
                    theme::bold(BODY),
                    palette.card.into(),
                );
            }
            if response.clicked() {
                match turn {
                    Some(turn) => _ = moves.remove(turn),
                    None => moves.push(way),
                }
                self.typed = written(&moves);
            }
        }
    }
}

impl Dialog for NeighboursDialog {
    fn title(&self) -> String {
        "List the neighbours".to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, ui: &mut Ui, _: &AppView) -> Option<Outcome> {
        let row = widgets::row(ui, 5.0 * PITCH);
        let (text, board) = row.split_left_right_at_x(row.right() - row.height());
        self.text_side(&mut widgets::region(
            ui,
            "text",
            text.with_max_x(text.right() - 20.0),
            Layout::top_down(Align::Min),
        ));
        self.board(ui, board);
        let list = self.typed.parse().ok();
        let choices = [("Use these", Some(true)), ("Use the usual ones", Some(false)), ("Cancel", None)];
        Some(match parts::buttons(ui, &choices, |&choice| choice != Some(true) || list.is_some())? {
            Some(is_listed) => Outcome::Do(Command::Neighbours(list.filter(|_| is_listed))),
            None => Outcome::Dismissed,
        })
    }
}
