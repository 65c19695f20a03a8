use std::collections::BTreeSet;

use eframe::egui::Context;
use tempfile::TempDir;

use super::*;
use crate::app::files::Picked;
use crate::app::settings::Settings;
use crate::app::{App, Desktop};

/// The commands that are in no menu on purpose.
fn outside_the_menus() -> [Command; 11] {
    let cell = Cell::new(0, 0);
    [
        // Buttons in the status bar.
        Command::TypePath,
        Command::AcceptOffer,
        Command::DeclineOffer,
        Command::PasteAsPiece,
        Command::Cancel(Activity::Solving),
        // Clicks on the maze or the timeline.
        Command::PointAt(cell),
        Command::SeekVisit { pane: PaneId::FIRST, cell },
        Command::Seek(0),
        Command::SeekFork(0),
        // The answer of a dialog.
        Command::Neighbours(None),
        // It unfolds rules that are all in the menus too.
        Command::MoreRules,
    ]
}

/// The commands of the menu bar and its submenus. Then those that are deeper, in a [`Group`].
fn in_the_menus() -> [Vec<Command>; 2] {
    let folder = TempDir::new().unwrap();
    let mut settings = Settings::default();
    settings.recent_files.push(folder.path().join("maze.json"));
    let desktop = Desktop::plain(Box::new(|_| Box::new(|| Picked::NoDialog)));
    let app = App::new(&Context::default(), folder.path(), settings, desktop, None);
    let listed: Vec<Command> = MENUS.iter().flat_map(|menu| menu.commands(&app.view())).collect();
    let mut in_groups = Vec::new();
    let mut to_open = listed.clone();
    while let Some(command) = to_open.pop() {
        if let Command::Group(group) = command {
            in_groups.extend(group.commands(&app.view()));
            to_open.extend(group.commands(&app.view()));
        }
    }
    [listed, in_groups]
}

fn first_word(text: &str) -> String {
    text.chars().take_while(char::is_ascii_alphanumeric).collect()
}

fn variants_of(commands: &[Command]) -> BTreeSet<String> {
    commands.iter().map(|command| first_word(&format!("{command:?}"))).collect()
}

/// Rust cannot list the variants of an enum, so they are read from the source.
fn all_variants() -> BTreeSet<String> {
    let lines = include_str!("mod.rs").lines().skip_while(|line| !line.ends_with("enum Command {"));
    let words = lines.take_while(|line| *line != "}").map(|line| first_word(line.trim()));
    words.filter(|word| word.starts_with(char::is_uppercase)).collect()
}

#[test]
fn every_command_is_in_a_menu_or_is_left_out_on_purpose() {
    let missing = &all_variants() - &variants_of(&in_the_menus().concat());
    assert_eq!(missing, variants_of(&outside_the_menus()));
}

#[test]
fn no_command_has_a_key_that_would_not_be_found() {
    let [_, in_groups] = in_the_menus();
    for command in in_groups.into_iter().chain(outside_the_menus()) {
        assert_eq!(command.shortcuts(), [], "{command:?}");
    }
}
