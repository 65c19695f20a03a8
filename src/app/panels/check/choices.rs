//! The top of the panel: the program, the problem, and the button that checks one against the other.

use eframe::egui::{Id, Key, Popup, PopupCloseBehavior, Rect, Response, TextEdit, Ui, vec2};

use crate::app::checker::Answers;
use crate::app::command::{Check, Command};
use crate::app::theme::{self, CONTROL_HEIGHT};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::words::{clipped, label, message};

const BUTTON_WIDTH: f32 = 104.0;
const GAP: f32 = 6.0;
/// The list of problems scrolls where it would take more than this share of the window's height.
const LIST_SHARE: f32 = 0.55;

pub(super) fn show(ui: &mut Ui, app: &AppView, first_row: Rect) {
    let check = &app.checker.check;
    let submission = check.submission();
    let (left, button) = first_row.split_left_right_at_x(first_row.right() - BUTTON_WIDTH);
    let program = submission.map_or(message!("check-choose"), |submission| submission.source.name.clone());
    let left = left.with_max_x(left.right() - GAP);
    widgets::dropdown(ui, app, left, label!("check-program"), clipped(program, 1, 60), &Check::programs());
    let command = if check.is_checking() { Check::Cancel } else { Check::Start };
    widgets::primary_button_in(ui, app, button, Command::Check(command))
        .on_hover_text(label!("check-runs-here"));

    let mut row = widgets::row(ui, CONTROL_HEIGHT);
    let function_rect = row.with_min_x(row.center().x + GAP / 2.0);
    let has_choice_of_function = check.problem().is_function() && check.functions().len() > 1;
    if has_choice_of_function {
        row.max.x = function_rect.left() - GAP;
    }
    let title = message!("check-chosen-problem", title = clipped(check.problem().title(), 1, 80));
    list_problems(&widgets::dropdown_button(ui, row, label!("check-problem"), title), app);
    if has_choice_of_function {
        let found = check.report().and_then(|report| report.function.as_deref());
        let function = submission.and_then(|submission| submission.function.as_deref()).or(found);
        let function = clipped(function.unwrap_or(label!("check-any-function")), 1, 60);
        widgets::dropdown(ui, app, function_rect, label!("check-function"), function, &Check::functions(app));
    }
    if let Answers::Reference(reference) = &check.exercise().answers {
        let name = reference.as_ref().map_or(message!("check-choose-reference"), |source| {
            message!("check-against", name = clipped(&source.name, 1, 60))
        });
        let row = widgets::row(ui, CONTROL_HEIGHT);
        widgets::dropdown(ui, app, row, label!("check-reference"), name, &Check::references());
    }
}

/// The list has a field that searches it. Enter chooses the first problem that matches.
fn list_problems(button: &Response, app: &AppView) {
    let id = Id::unique("words of a problem");
    let popup = Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.style(theme::menu_style).gap(4.0).show(|ui| {
        let mut words: String =
            ui.data(|data| data.get_temp(id)).filter(|_| !button.clicked()).unwrap_or_default();
        let field = TextEdit::singleline(&mut words).hint_text(label!("check-find-problem")).char_limit(80);
        let field = field.desired_width(button.rect.width().max(380.0) - 12.0).margin(vec2(8.0, 6.0));
        let field = ui.add(field).accessible_name(label!("check-find-problem"));
        let commands = Check::problems(&words);
        if commands.is_empty() {
            ui.label(widgets::remark(label!("check-no-such-problem")));
        } else if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            app.send(commands[0]);
            ui.close();
        }
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        widgets::scroll_area(ui.content_rect().height() * LIST_SHARE).show(ui, |ui| {
            commands.iter().for_each(|&command| widgets::menu_item(ui, app, command));
        });
        // These stay in sight, for the person who does not find their problem in the list.
        ui.separator();
        for command in [Check::ChooseProblem, Check::ChooseLayout] {
            widgets::menu_item(ui, app, Command::Check(command));
        }
        ui.data_mut(|data| data.insert_temp(id, words));
    });
}
