//! Every symbol of a maze that is being read, with its count and its role.

use eframe::egui::{Align, Ui};

use super::parts;
use crate::app::theme::{BODY, SMALL, palette};
use crate::app::widgets;
use crate::formats::{Legend, Role, SymbolUse};
use crate::words::grouped;

const ROLES_WIDTH: f32 = 200.0;

pub(super) fn show(ui: &mut Ui, symbols: &[SymbolUse], legend: &mut Legend) {
    let is_digit = |symbol: &SymbolUse, least| matches!(symbol.text.as_bytes(), &[digit] if (least..=b'9').contains(&digit));
    let has_costs = symbols.iter().any(|symbol| is_digit(symbol, b'2'));
    let undecided: Vec<&SymbolUse> = symbols.iter().filter(|symbol| symbol.role.is_none()).collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for symbol in symbols {
            let row = widgets::row(ui, 28.0);
            let (name, roles) =
                row.split_left_right_at_x(row.right() - ROLES_WIDTH - if has_costs { 10.0 } else { 0.0 });
            let (label, count) = name.split_top_bottom_at_y(name.top() + 16.0);
            let ink = if symbol.role.is_some() { palette(ui).text } else { palette(ui).error };
            widgets::label_in(ui, label, Align::Min, widgets::strong(&symbol.label, BODY, ink));
            widgets::label_in(
                ui,
                count,
                Align::Min,
                widgets::text(format!("×{}", grouped(symbol.count)), SMALL - 1.0, palette(ui).muted),
            );
            let offered = &Role::ALL[..if has_costs && is_digit(symbol, b'1') { 5 } else { 4 }];
            // Each role keeps its column.
            let roles = roles.with_max_x(
                roles.right()
                    - if has_costs && offered.len() == 4 { (roles.width() - 6.0) / 5.0 } else { 0.0 },
            );
            let choices: Vec<_> =
                offered.iter().map(|&role| (role.name().to_owned(), symbol.role == Some(role))).collect();
            if let Some(index) =
                widgets::segmented_after(ui, roles, &format!("{} is ", symbol.label), &choices)
            {
                give(symbol, offered[index], symbols, legend);
            }
        }
    });
    if undecided.len() > 2 {
        let role =
            if undecided.iter().all(|symbol| is_digit(symbol, b'1')) { Role::Cost } else { Role::Floor };
        if parts::offer(ui, &format!("Read the rest as {}", role.name())) {
            undecided.iter().for_each(|symbol| legend.set(&symbol.text, role));
        }
    }
}

/// Of just two symbols for wall and floor, the other takes what this one gives up.
fn give(symbol: &SymbolUse, role: Role, symbols: &[SymbolUse], legend: &mut Legend) {
    let opposite = |role| {
        [(Role::Wall, Role::Floor), (Role::Floor, Role::Wall)]
            .into_iter()
            .find(|pair| Some(pair.0) == role)
            .map(|pair| pair.1)
    };
    let mut others = symbols
        .iter()
        .filter(|other| *other != symbol && !matches!(other.role, Some(Role::Start | Role::Goal)));
    if let (Some(other), None, Some(given_up)) = (others.next(), others.next(), opposite(Some(role)))
        && other.role == Some(role)
        && symbol.role == Some(given_up)
    {
        legend.set(&other.text, given_up);
    }
    legend.set(&symbol.text, role);
}
