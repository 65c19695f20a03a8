//! The menu bar. Its table is also where shortcuts are looked up.

use eframe::egui::containers::menu::SubMenuButton;
use eframe::egui::{
    Align, Button, Event, FocusDirection, InputState, Key, Layout, MenuBar, Modifiers, Popup, Rect, Ui, vec2,
};

use crate::app::command::Command;
use crate::app::grid::Tool;
use crate::app::settings::{Speed, Theme};
use crate::app::solver::Mode;
use crate::app::{App, theme, widgets};
use crate::document::examples::EXAMPLES;
use crate::explain::program::{Language, Listing};
use crate::maze::{Diagonals, Order};
use crate::render::Numbers;

enum Item {
    Do(Command),
    Submenu(&'static str, fn(&App) -> Vec<Command>),
    Rule,
}

use Item::{Do, Rule, Submenu};

pub(in crate::app) struct Menu {
    pub(in crate::app) title: &'static str,
    items: &'static [Item],
}

impl Menu {
    /// Alt with its first letter, or F10 for the first menu.
    fn is_keyed(&self, input: &InputState) -> bool {
        let has_letter = input.events.iter().any(|event| matches!(event, Event::Key { key, pressed: true, modifiers, .. } if modifiers.matches_exact(Modifiers::ALT) && key.name() == &self.title[..1]));
        has_letter || (self.title == MENUS[0].title && input.key_pressed(Key::F10))
    }

    pub(in crate::app) fn commands(&self, app: &App) -> Vec<Command> {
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
        items: &[
            Do(Command::Undo),
            Do(Command::Redo),
            Rule,
            Do(Command::Copy),
            Do(Command::Paste),
            Rule,
            Do(Command::Tool(Tool::Brush)),
            Do(Command::Tool(Tool::Eraser)),
            Do(Command::Tool(Tool::Line)),
            Do(Command::Tool(Tool::Rectangle)),
            Do(Command::Tool(Tool::FilledRectangle)),
            Do(Command::Tool(Tool::Fill)),
            Do(Command::Tool(Tool::Terrain)),
            Submenu("Terrain cost", terrain_costs),
            Do(Command::Tool(Tool::Start)),
            Do(Command::Tool(Tool::Goal)),
        ],
    },
    Menu {
        title: "View",
        items: &[
            Do(Command::ZoomIn),
            Do(Command::ZoomOut),
            Do(Command::Fit),
            Rule,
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
        ],
    },
    Menu {
        title: "Maze",
        items: &[
            Do(Command::Generate),
            Do(Command::Resize),
            Rule,
            Do(Command::AddBorder),
            Do(Command::Invert),
            Do(Command::Clear),
            Do(Command::SwapEnds),
            Rule,
            Submenu("Neighbour order", orders),
            Submenu("Diagonals", diagonals),
        ],
    },
    Menu {
        title: "Search",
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
            Submenu("First search", |_| searches(0)),
            Submenu("Second search", |_| searches(1)),
            Submenu("Speed", speeds),
            Rule,
            Submenu("Listing", listings),
            Do(Command::CopyProgram),
        ],
    },
    Menu { title: "Help", items: &[Do(Command::Help), Do(Command::About)] },
];

pub(super) fn terrain_costs(_: &App) -> Vec<Command> {
    (2..=9).map(Command::TerrainCost).collect()
}

pub(super) fn orders(_: &App) -> Vec<Command> {
    Order::all().map(Command::Order).collect()
}

pub(super) fn diagonals(_: &App) -> Vec<Command> {
    Diagonals::ALL.map(Command::Diagonals).into()
}

pub(super) fn modes(_: &App) -> Vec<Command> {
    [Mode::Single(0), Mode::Single(1), Mode::Compare].map(Command::Mode).into()
}

pub(super) fn searches(pane: usize) -> Vec<Command> {
    crate::search::Algorithm::all().map(|algorithm| Command::Search { pane, algorithm }).collect()
}

pub(super) fn listings(app: &App) -> Vec<Command> {
    let in_each_language = |pane| [Language::Python, Language::JavaScript].map(|language| (pane, language));
    let exists = |&(pane, language): &(usize, _)| {
        Listing::new(app.solver.algorithms[pane], language).language == language
    };
    app.solver
        .panes()
        .flat_map(in_each_language)
        .filter(exists)
        .map(|(pane, language)| Command::Listing { pane, language })
        .collect()
}

pub(super) fn speeds(_: &App) -> Vec<Command> {
    let rates = [1, 3, 10, 30, 100, 1000, 10_000, 100_000].map(Speed::StepsPerSecond);
    [Speed::Auto].into_iter().chain(rates).chain([Speed::Instant]).map(Command::Speed).collect()
}

pub(super) fn show(ui: &mut Ui, app: &App, rect: Rect) {
    let mut ui = widgets::region(ui, "menus", rect.shrink2(vec2(6.0, 4.0)), Layout::top_down(Align::Min));
    MenuBar::new().style(theme::menu_style).config(widgets::menu_config()).ui(&mut ui, |ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 10.0);
        let buttons = MENUS.each_ref().map(|menu| {
            ui.menu_button(menu.title, |ui| menu.items.iter().for_each(|item| show_item(ui, app, item)))
        });
        let on_open_title =
            buttons.iter().position(|button| button.inner.is_some() && button.response.has_focus());
        let wanted = ui.input(|input| match on_open_title {
            Some(index) if input.key_pressed(Key::ArrowRight) => Some((index + 1) % MENUS.len()),
            Some(index) if input.key_pressed(Key::ArrowLeft) => Some((index + MENUS.len() - 1) % MENUS.len()),
            _ => MENUS.iter().position(|menu| menu.is_keyed(input)),
        });
        if let Some(title) = wanted.filter(|_| app.dialogs.is_empty()).map(|index| &buttons[index].response) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            title.request_focus();
            Popup::open_id(ui, Popup::default_response_id(title));
            ui.request_repaint();
        }
    });
}

fn show_item(ui: &mut Ui, app: &App, item: &Item) {
    match item {
        Do(command) => widgets::menu_item(ui, app, *command),
        Rule => {
            ui.add(eframe::egui::Separator::default().spacing(9.0));
        }
        Submenu(title, commands) => {
            let commands = commands(app);
            let button = Button::new((widgets::tick_room(), *title))
                .right_text(SubMenuButton::arrow_atom(Some(app.palette().muted.into())));
            ui.add_enabled_ui(!commands.is_empty(), |ui| {
                SubMenuButton::from_button(button).ui(ui, |ui| widgets::menu_list(ui, app, &commands));
            });
        }
    }
}
