//! Which command is in which menu. Shortcuts are looked up here too, so that every key is in a menu.

use eframe::egui::Key;

use super::Command;
use crate::app::editor::Tool;
use crate::app::playback::{Mode, PaneId, PaneView};
use crate::app::settings::{Speed, TEXT_SIZES, Theme};
use crate::app::view::AppView;
use crate::document::examples::EXAMPLES;
use crate::explain::program::{Language, Listing};
use crate::maze::{Axis, Diagonals, Mirror, Order, Turn};
use crate::render::Numbers;

pub(in crate::app) enum Item {
    Do(Command),
    Submenu(&'static str, fn(&AppView) -> Vec<Command>),
    Rule,
}

use Item::{Do, Rule, Submenu};

pub(in crate::app) struct Menu {
    pub(in crate::app) title: &'static str,
    /// Opens it, with Alt.
    pub(in crate::app) key: Key,
    pub(in crate::app) items: &'static [Item],
}

impl Menu {
    pub(in crate::app) fn commands(&self, app: &AppView) -> Vec<Command> {
        let commands = |item: &Item| match item {
            Do(command) => vec![*command],
            Submenu(_, commands) => commands(app),
            Rule => Vec::new(),
        };
        self.items.iter().flat_map(commands).collect()
    }
}

pub(in crate::app) static MENUS: [Menu; 6] = [
    Menu {
        title: "File",
        key: Key::F,
        items: &[
            Do(Command::New),
            Do(Command::Open),
            Submenu("Recent files", |app| {
                (0..app.settings.recent_files.len()).map(Command::OpenRecent).collect()
            }),
            Submenu("Examples", |_| (0..EXAMPLES.len()).map(Command::Example).collect()),
            Rule,
            Do(Command::Save),
            Do(Command::SaveAs),
            Do(Command::Export),
            Rule,
            Do(Command::Quit),
        ],
    },
    Menu {
        title: "Edit",
        key: Key::E,
        items: &[
            Do(Command::Undo),
            Do(Command::Redo),
            Rule,
            Do(Command::Cut),
            Do(Command::Copy),
            Do(Command::Paste),
            Rule,
            Do(Command::SelectAll),
            Submenu("Selection", selection),
            Rule,
            Submenu("Tools", |_| Tool::ALL.map(Command::Tool).into()),
            Submenu("Terrain cost", terrain_costs),
            Submenu("Mirror as you draw", mirrors),
        ],
    },
    Menu {
        title: "View",
        key: Key::V,
        items: &[
            Do(Command::ZoomIn),
            Do(Command::ZoomOut),
            Do(Command::Fit),
            Rule,
            Do(Command::Draw),
            Do(Command::Overlay),
            Submenu("Numbers in cells", |_| {
                [Numbers::Off, Numbers::Distance, Numbers::Order].map(Command::Numbers).into()
            }),
            Do(Command::Arrows),
            Rule,
            Do(Command::ShowFrontiers),
            Do(Command::ShowChart),
            Do(Command::ShowCode),
            Rule,
            Submenu("Theme", |_| [Theme::System, Theme::Light, Theme::Dark].map(Command::Theme).into()),
            Submenu("Text size", |_| TEXT_SIZES.map(Command::TextSize).into()),
        ],
    },
    Menu {
        title: "Maze",
        key: Key::M,
        items: &[
            Do(Command::Generate),
            Do(Command::Resize),
            Do(Command::Rename),
            Rule,
            Submenu("Flip and rotate", turns),
            Submenu("Rows and columns", lines),
            Do(Command::AddBorder),
            Do(Command::Invert),
            Do(Command::Clear),
            Rule,
            Do(Command::SwapEnds),
            Do(Command::ToggleGoal),
            Rule,
            Submenu("Neighbour order", orders),
            Submenu("Diagonals", diagonals),
        ],
    },
    Menu {
        title: "Search",
        key: Key::S,
        items: &[
            Do(Command::Run),
            Do(Command::PlayPause),
            Do(Command::ShowSearch),
            Rule,
            Do(Command::StepBack),
            Do(Command::StepForward),
            Do(Command::FirstStep),
            Do(Command::LastStep),
            Do(Command::SeekPointed),
            Rule,
            Submenu("Panes", modes),
            Submenu("First search", |_| searches(PaneId::FIRST)),
            Submenu("Second search", |_| searches(PaneId::SECOND)),
            Submenu("Speed", speeds),
            Rule,
            Submenu("Listing", listings),
            Do(Command::CopyProgram),
        ],
    },
    Menu { title: "Help", key: Key::H, items: &[Do(Command::Help), Do(Command::About)] },
];

pub(in crate::app) fn selection(_: &AppView) -> Vec<Command> {
    vec![Command::Stamp, Command::Drop, Command::Delete, Command::Deselect]
}

pub(in crate::app) fn turns(_: &AppView) -> Vec<Command> {
    [Turn::LeftToRight, Turn::TopToBottom, Turn::Clockwise].map(Command::Turn).into()
}

pub(in crate::app) fn lines(_: &AppView) -> Vec<Command> {
    [Command::Insert, Command::Remove]
        .into_iter()
        .flat_map(|command| [Axis::Rows, Axis::Columns].map(command))
        .collect()
}

fn mirrors(_: &AppView) -> Vec<Command> {
    let each = |top_to_bottom| {
        [false, true].map(|left_to_right| Command::Mirror(Mirror { left_to_right, top_to_bottom }))
    };
    [false, true].into_iter().flat_map(each).collect()
}

pub(in crate::app) fn terrain_costs(_: &AppView) -> Vec<Command> {
    (2..=9).map(Command::TerrainCost).collect()
}

pub(in crate::app) fn orders(_: &AppView) -> Vec<Command> {
    Order::all().map(Command::Order).collect()
}

pub(in crate::app) fn diagonals(_: &AppView) -> Vec<Command> {
    Diagonals::ALL.map(Command::Diagonals).into()
}

pub(in crate::app) fn modes(app: &AppView) -> Vec<Command> {
    app.playback.all_ids().map(Mode::Single).chain([Mode::Compare]).map(Command::Mode).collect()
}

pub(in crate::app) fn searches(pane: PaneId) -> Vec<Command> {
    crate::search::Algorithm::all().map(|algorithm| Command::Search { pane, algorithm }).collect()
}

pub(in crate::app) fn listings(app: &AppView) -> Vec<Command> {
    let in_each_language = |pane: PaneView| {
        let exists = move |&language: &Language| Listing::new(pane.algorithm, language).language == language;
        let languages = [Language::Python, Language::JavaScript].into_iter().filter(exists);
        languages.map(|language| Command::Listing { pane: pane.id, language }).collect::<Vec<_>>()
    };
    app.playback.panes().flat_map(in_each_language).collect()
}

pub(in crate::app) fn speeds(_: &AppView) -> Vec<Command> {
    let rates = [1, 3, 10, 30, 100, 1000, 10_000, 100_000].map(Speed::StepsPerSecond);
    [Speed::Auto].into_iter().chain(rates).chain([Speed::Instant]).map(Command::Speed).collect()
}
