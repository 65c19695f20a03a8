//! Every symbol of a maze that is being read, with its count and its role.

use eframe::egui::Ui;

use super::parts;
use crate::app::theme::{BODY, SMALL, palette};
use crate::app::widgets;
use crate::formats::{Legend, Role, SymbolUse};
use crate::words::{grouped, label, message};

const ROLES_WIDTH: f32 = 200.0;

fn label_of(role: Role) -> &'static str {
    match role {
        Role::Wall => label!("symbols-wall"),
        Role::Floor => label!("symbols-floor"),
        Role::Start => label!("symbols-start"),
        Role::Goal => label!("symbols-goal"),
        Role::Cost => label!("symbols-cost"),
    }
}

/// Whether the symbol is one digit, from `least` to 9.
fn is_digit(symbol: &SymbolUse, least: u8) -> bool {
    matches!(symbol.text.as_bytes(), &[digit] if (b'0' + least..=b'9').contains(&digit))
}

pub(super) fn show(ui: &mut Ui, symbols: &[SymbolUse], legend: &mut Legend) {
    let has_costs = symbols.iter().any(|symbol| is_digit(symbol, 2));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for symbol in symbols {
            if let Some(role) = symbol_row(ui, symbol, has_costs) {
                set_role(symbol, role, symbols, legend);
            }
        }
    });
    let undecided: Vec<&SymbolUse> = symbols.iter().filter(|symbol| symbol.role.is_none()).collect();
    let (role, text) = if undecided.iter().all(|symbol| is_digit(symbol, 1)) {
        (Role::Cost, label!("symbols-rest-as-cost"))
    } else {
        (Role::Floor, label!("symbols-rest-as-floor"))
    };
    if undecided.len() > 2 && parts::suggestion(ui, text) {
        undecided.iter().for_each(|symbol| legend.set(&symbol.text, role));
    }
}

/// Returns the role that was clicked.
fn symbol_row(ui: &mut Ui, symbol: &SymbolUse, has_costs: bool) -> Option<Role> {
    let palette = palette(ui);
    let row = widgets::row(ui, 28.0);
    let roles_width = if has_costs { ROLES_WIDTH + 10.0 } else { ROLES_WIDTH };
    let (left, mut roles) = row.split_left_right_at_x(row.right() - roles_width);
    let (top, bottom) = left.split_top_bottom_at_y(left.top() + 16.0);
    let colour = if symbol.role.is_some() { palette.text } else { palette.error };
    widgets::label_left(ui, top, widgets::strong(&symbol.label, BODY, colour));
    widgets::label_left(ui, bottom, widgets::remark(format!("×{}", grouped(symbol.count))).size(SMALL - 1.0));
    // Cost is the last of the five roles. A row without it is shorter, so that the other four stay in line.
    let may_be_cost = has_costs && is_digit(symbol, 1);
    let offered = &Role::ALL[..if may_be_cost { 5 } else { 4 }];
    if has_costs && !may_be_cost {
        roles.max.x -= (roles_width - 6.0) / 5.0;
    }
    let choices: Vec<_> = offered.iter().map(|&role| (label_of(role), symbol.role == Some(role))).collect();
    let clicked = widgets::segmented(ui, roles, &choices, |role| {
        message!("symbols-role", symbol = symbol.label, role).to_string()
    });
    Some(offered[clicked?])
}

/// If a maze has one symbol for wall and one for floor, giving one of them the other's role swaps the two.
fn set_role(symbol: &SymbolUse, role: Role, symbols: &[SymbolUse], legend: &mut Legend) {
    let is_end = |symbol: &SymbolUse| matches!(symbol.role, Some(Role::Start | Role::Goal));
    let others: Vec<_> = symbols.iter().filter(|other| *other != symbol && !is_end(other)).collect();
    if let ([other], Some(old_role)) = (&others[..], symbol.role)
        && other.role == Some(role)
        && matches!((old_role, role), (Role::Wall, Role::Floor) | (Role::Floor, Role::Wall))
    {
        legend.set(&other.text, old_role);
    }
    legend.set(&symbol.text, role);
}
