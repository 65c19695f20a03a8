//! Which command is in which menu. Shortcuts are looked up here too, so that every key is in a menu.

use eframe::egui::Key;

use super::{Check, Command, Group};
use crate::app::editor::Tool;
use crate::app::playback::{Mode, PaneId};
use crate::app::settings::{Speed, TEXT_SIZES, Theme};
use crate::app::view::AppView;
use crate::document::examples::{EXAMPLES, FIRST_VARIANT};
use crate::explain::listing::Language;
use crate::maze::{Axis, Diagonals, End, Mirror, Order, Turn};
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
            Submenu("In this folder", |_| vec![Command::NextMaze, Command::PreviousMaze]),
            Submenu("Recent files", |app| {
                (0..app.settings.recent_files.len()).map(Command::OpenRecent).collect()
            }),
            Submenu("Examples", |_| (0..FIRST_VARIANT).map(Command::Example).collect()),
            Submenu("Examples of variants", |_| {
                (FIRST_VARIANT..EXAMPLES.len()).map(Command::Example).collect()
            }),
            Rule,
            Do(Command::Save),
            Do(Command::SaveAs),
            Do(Command::Export),
            Do(Command::Handout),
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
            Do(Command::CopyPicture),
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
            Do(Command::Present),
            Submenu("Numbers", |_| {
                [Numbers::Off, Numbers::Distance, Numbers::Order]
                    .map(Command::Numbers)
                    .into_iter()
                    .chain([Command::DepthsFromOne, Command::CellsFromOne])
                    .collect()
            }),
            Submenu("Parents", |_| vec![Command::Arrows, Command::ParentLines]),
            Rule,
            Do(Command::ShowTree),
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
            Submenu("Starts and goals", ends),
            Submenu("Neighbour order", orders),
            Submenu("Diagonals", diagonals),
            Do(Command::AskNeighbours),
            Do(Command::Group(Group::Breaks)),
        ],
    },
    Menu {
        title: "Search",
        key: Key::S,
        items: &[
            Do(Command::Run),
            Do(Command::PlayPause),
            Do(Command::ShowSearch),
            Do(Command::Predict),
            Submenu("Go", |_| {
                vec![
                    Command::StepBack,
                    Command::StepForward,
                    Command::FirstStep,
                    Command::LastStep,
                    Command::SeekPointed,
                    Command::SkipForcedSteps,
                ]
            }),
            Rule,
            Submenu("Panes", |app| modes(app).into_iter().chain([Command::NextPane]).collect()),
            Submenu("First search", |_| searches(PaneId::FIRST)),
            Submenu("Second search", |_| searches(PaneId::SECOND)),
            Do(Command::Group(Group::StepLimits)),
            Submenu("Speed", speeds),
            Rule,
            Submenu("Language", languages),
            Submenu("Copy", copies),
            Rule,
            Do(Command::Check(Check::Open)),
            Do(Command::Check(Check::PasteVisits)),
        ],
    },
    Menu { title: "Help", key: Key::H, items: &[Do(Command::Manual), Do(Command::Help), Do(Command::About)] },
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
    let options = [Command::TestWhenAdding(pane), Command::Group(Group::OwnOrders(pane))];
    crate::search::Algorithm::all()
        .map(|algorithm| Command::Search { pane, algorithm })
        .chain(options)
        .collect()
}

pub(in crate::app) fn ends(_: &AppView) -> Vec<Command> {
    vec![
        Command::SwapEnds,
        Command::Toggle(End::Start),
        Command::Toggle(End::Goal),
        Command::BorderGoals,
        Command::NoGoal,
    ]
}

pub(in crate::app) fn languages(_: &AppView) -> Vec<Command> {
    Language::ALL.map(Command::Language).into()
}

pub(in crate::app) fn copies(app: &AppView) -> Vec<Command> {
    let kinds = [Command::CopyProgram, Command::CopyDepths, Command::CopyDirections];
    kinds
        .into_iter()
        .flat_map(|kind| app.playback.panes().map(move |pane| kind(pane.id)))
        .chain([Command::CopyTrace])
        .collect()
}

impl Group {
    pub(in crate::app) fn commands(self) -> Vec<Command> {
        match self {
            Self::OwnOrders(pane) => [None]
                .into_iter()
                .chain(Order::all().map(Some))
                .map(|order| Command::OwnOrder { pane, order })
                .collect(),
            Self::StepLimits => [None, Some(100), Some(10_000), Some(1_000_000)]
                .map(Command::StepLimit)
                .into_iter()
                .chain([Command::AskStepLimit])
                .collect(),
            Self::Breaks => (0..=3).map(Command::Breaks).chain([Command::AskBreaks]).collect(),
        }
    }
}

pub(in crate::app) fn speeds(_: &AppView) -> Vec<Command> {
    let rates = [1, 3, 10, 30, 100, 1000, 10_000, 100_000].map(Speed::StepsPerSecond);
    [Speed::Auto].into_iter().chain(rates).chain([Speed::Instant]).map(Command::Speed).collect()
}
