//! Which command is in which menu. A shortcut works only if its command is in a menu.

use eframe::egui::Key;

use super::{Check, Command, Group};
use crate::app::editor::Tool;
use crate::app::playback::{Mode, PaneId};
use crate::app::settings::{Speed, TEXT_SIZES, Theme};
use crate::app::view::AppView;
use crate::document::examples::{EXAMPLES, FIRST_EXAMPLE, FIRST_VARIANT};
use crate::explain::listing::ListingLanguage;
use crate::maze::{Axis, Diagonals, End, Mirror, Order, Turn};
use crate::render::Numbers;
use crate::search::{Algorithm, Container, Method};
use crate::words::{Locale, Message, message};

pub(in crate::app) enum Item {
    Do(Command),
    Submenu(Message, fn(&AppView) -> Vec<Command>),
    Separator,
}

use Item::{Do, Separator, Submenu};

pub(in crate::app) struct Menu {
    pub(in crate::app) title: Message,
    /// Alt and this key open the menu.
    pub(in crate::app) key: Key,
    pub(in crate::app) items: &'static [Item],
}

impl Menu {
    pub(in crate::app) fn title_in_bar(&self) -> String {
        message!("menu-in-bar", title = self.title, key = self.key.name()).to_string()
    }

    pub(in crate::app) fn commands(&self, app: &AppView) -> Vec<Command> {
        let commands = |item: &Item| match item {
            Do(command) => vec![*command],
            Submenu(_, commands) => commands(app),
            Separator => Vec::new(),
        };
        self.items.iter().flat_map(commands).collect()
    }
}

pub(in crate::app) static MENUS: [Menu; 6] = [
    Menu {
        title: message!("menu-file"),
        key: Key::F,
        items: &[
            Do(Command::New),
            Do(Command::Open),
            Submenu(message!("menu-folder"), |_| vec![Command::NextMaze, Command::PreviousMaze]),
            Submenu(message!("menu-recent"), |app| {
                (0..app.settings.recent_files.len()).map(Command::OpenRecent).collect()
            }),
            Submenu(message!("menu-lesson"), |_| (0..FIRST_EXAMPLE).map(Command::Example).collect()),
            Submenu(message!("menu-examples"), |_| {
                (FIRST_EXAMPLE..FIRST_VARIANT).map(Command::Example).collect()
            }),
            Submenu(message!("menu-variants"), |_| {
                (FIRST_VARIANT..EXAMPLES.len()).map(Command::Example).collect()
            }),
            Separator,
            Do(Command::Save),
            Do(Command::SaveAs),
            Do(Command::KeepView),
            Do(Command::Export),
            Do(Command::Handout),
            Separator,
            Do(Command::Quit),
        ],
    },
    Menu {
        title: message!("menu-edit"),
        key: Key::E,
        items: &[
            Do(Command::Undo),
            Do(Command::Redo),
            Separator,
            Do(Command::Cut),
            Do(Command::Copy),
            Do(Command::CopyPicture),
            Do(Command::Paste),
            Separator,
            Do(Command::SelectAll),
            Submenu(message!("menu-selection"), |_| {
                vec![Command::Stamp, Command::DropSelection, Command::EraseSelection, Command::Deselect]
            }),
            Separator,
            Submenu(message!("menu-tools"), |_| Tool::ALL.map(Command::Tool).into()),
            Submenu(message!("menu-terrain-cost"), terrain_costs),
            Submenu(message!("menu-mirror"), mirrors),
        ],
    },
    Menu {
        title: message!("menu-view"),
        key: Key::V,
        items: &[
            Do(Command::ZoomIn),
            Do(Command::ZoomOut),
            Do(Command::Fit),
            Separator,
            Do(Command::Overlay),
            Do(Command::Present),
            Submenu(message!("menu-numbers"), |_| {
                let numbers = [Numbers::Off, Numbers::Distance, Numbers::Order].map(Command::Numbers);
                [&numbers[..], &[Command::DepthsFromOne, Command::CellsFromOne]].concat()
            }),
            Submenu(message!("menu-parents"), |_| vec![Command::Arrows, Command::ParentLines]),
            Separator,
            Do(Command::ShowTree),
            Do(Command::ShowFrontiers),
            Do(Command::ShowChart),
            Do(Command::ShowCode),
            Do(Command::SidePanel),
            Separator,
            Submenu(message!("menu-theme"), |_| {
                [Theme::System, Theme::Light, Theme::Dark].map(Command::Theme).into()
            }),
            Submenu(message!("menu-text-size"), |_| TEXT_SIZES.map(Command::TextSize).into()),
            Submenu(message!("menu-locale"), |_| {
                [None].into_iter().chain(Locale::all().map(Some)).map(Command::Locale).collect()
            }),
        ],
    },
    Menu {
        title: message!("menu-maze"),
        key: Key::M,
        items: &[
            Do(Command::Generate),
            Do(Command::Resize),
            Do(Command::Rename),
            Separator,
            Submenu(message!("menu-turn"), turns),
            Submenu(message!("menu-lines"), rows_and_columns),
            Do(Command::AddBorder),
            Do(Command::Invert),
            Do(Command::Clear),
            Separator,
            Submenu(message!("menu-find"), things_to_find),
            Submenu(message!("menu-ends"), ends),
            Submenu(message!("menu-neighbour-order"), orders),
            Submenu(message!("menu-diagonals"), diagonals),
            Do(Command::AskNeighbours),
            Do(Command::Group(Group::Breaks)),
        ],
    },
    Menu {
        title: message!("menu-search"),
        key: Key::S,
        items: &[
            Do(Command::Run),
            Do(Command::PlayPause),
            Do(Command::Why),
            Do(Command::ShowSearch),
            Do(Command::Predict),
            Submenu(message!("menu-predicting"), |_| vec![Command::HideWaiting, Command::SkipForcedSteps]),
            Submenu(message!("menu-go"), |_| {
                vec![
                    Command::StepBack,
                    Command::StepForward,
                    Command::FirstStep,
                    Command::LastStep,
                    Command::SeekPointed,
                ]
            }),
            Separator,
            Submenu(message!("menu-panes"), |app| {
                modes(app).into_iter().chain([Command::NextPane]).collect()
            }),
            Submenu(message!("menu-first-search"), |_| searches(PaneId::FIRST)),
            Submenu(message!("menu-second-search"), |_| searches(PaneId::SECOND)),
            Do(Command::Group(Group::StepLimits)),
            Submenu(message!("menu-speed"), speeds),
            Separator,
            Submenu(message!("menu-code-language"), code_languages),
            Submenu(message!("menu-copy"), copies),
            Separator,
            Do(Command::Check(Check::Open)),
            Do(Command::Check(Check::PasteVisits)),
        ],
    },
    Menu {
        title: message!("menu-help"),
        key: Key::H,
        items: &[Do(Command::Manual), Do(Command::Help), Do(Command::About)],
    },
];

pub(in crate::app) fn turns(_: &AppView) -> Vec<Command> {
    [Turn::LeftToRight, Turn::TopToBottom, Turn::Clockwise].map(Command::Turn).into()
}

pub(in crate::app) fn rows_and_columns(_: &AppView) -> Vec<Command> {
    let axes = [Axis::Rows, Axis::Columns];
    [axes.map(Command::InsertLines), axes.map(Command::DeleteLines)].concat()
}

fn mirrors(_: &AppView) -> Vec<Command> {
    let mirror = |left_to_right, top_to_bottom| Command::Mirror(Mirror { left_to_right, top_to_bottom });
    vec![mirror(false, false), mirror(true, false), mirror(false, true), mirror(true, true)]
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
    let singles = app.playback.all_ids().map(Mode::Single);
    [Mode::Overlay].into_iter().chain(singles).chain([Mode::Compare]).map(Command::Mode).collect()
}

/// The search that this one is a variant of, or else the search itself. It has none of its options.
pub(in crate::app) fn plain_form(search: Algorithm) -> Algorithm {
    match search.method() {
        Method::MarkWhenTaken { container: Container::Stack, .. } => Algorithm::DFS,
        Method::MarkWhenTaken { .. } => Algorithm::BFS,
        Method::Recursion { .. } => Algorithm::RECURSIVE,
        _ => Algorithm::named(search.name()).unwrap_or(search),
    }
}

pub(in crate::app) fn searches(pane: PaneId) -> Vec<Command> {
    let plain = Algorithm::all().filter(|&search| plain_form(search) == search);
    let searches = plain.map(|algorithm| Command::Search { pane, algorithm });
    searches.chain([Command::Group(Group::Options(pane))]).collect()
}

pub(in crate::app) fn things_to_find(_: &AppView) -> Vec<Command> {
    [false, true].map(Command::Regions).into()
}

pub(in crate::app) fn ends(_: &AppView) -> Vec<Command> {
    vec![
        Command::SwapEnds,
        Command::ToggleEnd(End::Start),
        Command::ToggleEnd(End::Goal),
        Command::BorderGoals,
        Command::NoGoal,
    ]
}

pub(in crate::app) fn code_languages(_: &AppView) -> Vec<Command> {
    ListingLanguage::ALL.map(Command::CodeLanguage).into()
}

pub(in crate::app) fn copies(app: &AppView) -> Vec<Command> {
    let mut commands = Vec::new();
    for copy in [Command::CopyProgram, Command::CopyDepths, Command::CopyDirections] {
        commands.extend(app.playback.panes().map(|pane| copy(pane.id)));
    }
    commands.push(Command::CopyTrace);
    commands
}

impl Group {
    pub(in crate::app) fn commands(self, app: &AppView) -> Vec<Command> {
        match self {
            Self::Options(pane) => {
                let plain = plain_form(app.playback.pane(pane).algorithm);
                let variants =
                    Algorithm::all().filter(|&search| search != plain && plain_form(search) == plain);
                let others = [Command::TestWhenAdding(pane), Command::Group(Self::OwnOrders(pane))];
                variants.map(|algorithm| Command::Variant { pane, algorithm }).chain(others).collect()
            }
            Self::OwnOrders(pane) => {
                let orders = [None].into_iter().chain(Order::all().map(Some));
                orders.map(|order| Command::OwnOrder { pane, order }).collect()
            }
            Self::StepLimits => {
                let limits = [None, Some(100), Some(10_000), Some(1_000_000)].map(Command::StepLimit);
                [&limits[..], &[Command::AskStepLimit]].concat()
            }
            Self::Breaks => (0..=3).map(Command::Breaks).chain([Command::AskBreaks]).collect(),
        }
    }
}

pub(in crate::app) fn speeds(_: &AppView) -> Vec<Command> {
    let rates = [1, 3, 10, 30, 100, 1000, 10_000, 100_000].map(Speed::StepsPerSecond);
    [Speed::Auto].into_iter().chain(rates).chain([Speed::Instant]).map(Command::Speed).collect()
}
