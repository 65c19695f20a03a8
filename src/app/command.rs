//! Everything a person can ask for. Menus, shortcuts, tooltips and the help sheet all read this.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::App;
use super::grid::Tool;
use super::jobs::JobKind;
use super::solver::Mode;
use crate::app::settings::{Speed, Theme};
use crate::document::examples::EXAMPLES;
use crate::document::file_name;
use crate::explain::program::Language;
use crate::maze::{Cell, Diagonals, Order};
use crate::render::Numbers;
use crate::search::Algorithm;
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    New,
    Open,
    OpenRecent(usize),
    Example(usize),
    Save,
    SaveAs,
    Export,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    Tool(Tool),
    TerrainCost(u8),
    ZoomIn,
    ZoomOut,
    Fit,
    Overlay,
    Numbers(Numbers),
    Arrows,
    ShowFrontiers,
    ShowChart,
    ShowCode,
    Theme(Theme),
    Generate,
    Resize,
    AddBorder,
    Invert,
    Clear,
    SwapEnds,
    Order(Order),
    Diagonals(Diagonals),
    Run,
    PlayPause,
    ShowSearch,
    StepBack,
    StepForward,
    FirstStep,
    LastStep,
    Seek(usize),
    /// To the first step at which a search visits the cell under the pointer or the cursor.
    SeekPointed,
    SeekVisit {
        pane: usize,
        cell: Cell,
    },
    Speed(Speed),
    Mode(Mode),
    Search {
        pane: usize,
        algorithm: Algorithm,
    },
    Listing {
        pane: usize,
        language: Language,
    },
    CopyProgram,
    Cancel(JobKind),
    Help,
    About,
}

impl Command {
    pub(super) fn title(self, app: &App) -> String {
        let short = |pane: usize| app.solver.algorithms[pane].about().short;
        let title = match self {
            Self::New => "New…",
            Self::Open => "Open…",
            Self::OpenRecent(index) => return file_name(&app.settings.recent_files[index]),
            Self::Example(index) => EXAMPLES[index].title,
            Self::Save => "Save",
            Self::SaveAs => "Save as…",
            Self::Export => "Export…",
            Self::Quit => "Quit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Copy => "Copy the maze as text",
            Self::Paste => "Paste a maze",
            Self::Tool(tool) => tool.title(),
            Self::TerrainCost(cost) => return format!("Cost {cost}"),
            Self::ZoomIn => "Zoom in",
            Self::ZoomOut => "Zoom out",
            Self::Fit => "Fit the maze",
            Self::Overlay => "Both paths on one maze",
            Self::Numbers(Numbers::Off) => "No numbers",
            Self::Numbers(Numbers::Distance) => "Distance from the start",
            Self::Numbers(Numbers::Order) => "Visit order",
            Self::Arrows => "Arrows to parents",
            Self::ShowFrontiers => "Stack and queue",
            Self::ShowChart => "Chart",
            Self::ShowCode => "Code",
            Self::Theme(Theme::System) => "Follow the system",
            Self::Theme(Theme::Light) => "Light",
            Self::Theme(Theme::Dark) => "Dark",
            Self::Generate => "Generate…",
            Self::Resize => "Resize…",
            Self::AddBorder => "Add a border",
            Self::Invert => "Invert",
            Self::Clear => "Clear",
            Self::SwapEnds => "Swap start and goal",
            Self::Order(order) => return order.in_words(),
            Self::Diagonals(Diagonals::Off) => "Off",
            Self::Diagonals(Diagonals::Clear) => "Clear of corners",
            Self::Diagonals(Diagonals::Any) => "Any",
            Self::Run => "Run",
            Self::PlayPause if app.clock.is_playing() => "Pause",
            Self::PlayPause => "Play",
            Self::ShowSearch => "Show search",
            Self::StepBack => "Step back",
            Self::StepForward => "Step forward",
            Self::FirstStep => "First step",
            Self::LastStep => "Last step",
            Self::Seek(step) => return format!("Go to step {}", grouped(step)),
            Self::SeekPointed => "Go to the pointed cell’s visit",
            Self::SeekVisit { pane, cell } => {
                return match app.visit_step(pane, cell) {
                    Some(step) => format!("Go to step {}, when {} visits {cell}", grouped(step), short(pane)),
                    None => format!("{} never visits {cell}", short(pane)),
                };
            }
            Self::Speed(Speed::Auto) => "Auto speed",
            Self::Speed(Speed::StepsPerSecond(1)) => "1 step/s",
            Self::Speed(Speed::StepsPerSecond(rate)) => return format!("{} steps/s", grouped(rate as usize)),
            Self::Speed(Speed::Instant) => "Instant",
            Self::Mode(Mode::Single(pane)) => short(pane),
            Self::Mode(Mode::Compare) => "Compare",
            Self::Search { algorithm, .. } => algorithm.about().title,
            Self::Listing { pane, language } => return format!("{} · {}", short(pane), language.name()),
            Self::CopyProgram => "Copy as a program",
            Self::Cancel(_) => "Cancel",
            Self::Help => "Keys and mouse",
            Self::About => "About Mazelab",
        };
        title.to_owned()
    }

    /// What a title alone leaves unclear.
    pub(super) fn detail(self, app: &App) -> Option<String> {
        let detail = match self {
            Self::OpenRecent(index) => {
                return Some(app.settings.recent_files[index].parent()?.display().to_string());
            }
            Self::Example(index) => EXAMPLES[index].point,
            Self::Diagonals(Diagonals::Off) => "Only up, right, down and left",
            Self::Diagonals(Diagonals::Clear) => "Both cells beside the diagonal must be open",
            Self::Diagonals(Diagonals::Any) => "May cut corners and pass between two walls",
            _ => return None,
        };
        Some(detail.to_owned())
    }

    /// The first is the one that is shown.
    pub(super) fn shortcuts(self) -> Vec<KeyboardShortcut> {
        const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
        let bare = |key| KeyboardShortcut::new(Modifiers::NONE, key);
        let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let ctrl_shift = |key| KeyboardShortcut::new(CTRL_SHIFT, key);
        let only = match self {
            Self::New => ctrl(Key::N),
            Self::Open => ctrl(Key::O),
            Self::Save => ctrl(Key::S),
            Self::SaveAs => ctrl_shift(Key::S),
            Self::Export => ctrl(Key::E),
            Self::Quit => ctrl(Key::Q),
            Self::Undo => ctrl(Key::Z),
            Self::Redo => return vec![ctrl(Key::Y), ctrl_shift(Key::Z)],
            Self::Copy => ctrl(Key::C),
            Self::Paste => ctrl(Key::V),
            Self::Tool(Tool::Brush) => bare(Key::B),
            Self::Tool(Tool::Eraser) => bare(Key::E),
            Self::Tool(Tool::Line) => bare(Key::L),
            Self::Tool(Tool::Rectangle) => bare(Key::U),
            Self::Tool(Tool::FilledRectangle) => KeyboardShortcut::new(Modifiers::SHIFT, Key::U),
            Self::Tool(Tool::Fill) => bare(Key::F),
            Self::Tool(Tool::Terrain) => bare(Key::T),
            Self::Tool(Tool::Start) => bare(Key::S),
            Self::Tool(Tool::Goal) => bare(Key::G),
            Self::TerrainCost(cost) => {
                return Key::from_name(&cost.to_string()).map(bare).into_iter().collect();
            }
            Self::ZoomIn => return vec![ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)],
            Self::ZoomOut => ctrl(Key::Minus),
            Self::Fit => ctrl(Key::Num0),
            Self::Overlay => bare(Key::O),
            Self::Generate => ctrl(Key::G),
            Self::Resize => ctrl(Key::R),
            Self::Run => bare(Key::Enter),
            Self::PlayPause => bare(Key::Space),
            Self::ShowSearch => bare(Key::H),
            Self::StepBack => bare(Key::ArrowLeft),
            Self::StepForward => bare(Key::ArrowRight),
            Self::FirstStep => bare(Key::Home),
            Self::LastStep => bare(Key::End),
            Self::SeekPointed => bare(Key::J),
            Self::Help => bare(Key::F1),
            _ => return Vec::new(),
        };
        vec![only]
    }

    pub(super) fn shortcut_text(self, ctx: &Context) -> String {
        let text = self.shortcuts().first().map(|shortcut| ctx.format_shortcut(shortcut));
        text.unwrap_or_default().replace("Plus", "+").replace("Minus", "−")
    }

    /// Whether holding its key down does it again and again.
    pub(super) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut | Self::StepBack | Self::StepForward
        )
    }

    pub(super) fn is_enabled(self, app: &App) -> bool {
        match self {
            Self::Undo => app.may_edit() && app.document.can_undo(),
            Self::Redo => app.may_edit() && app.document.can_redo(),
            Self::Paste | Self::Generate | Self::Resize | Self::AddBorder | Self::Invert | Self::Clear => {
                app.may_edit()
            }
            Self::SwapEnds | Self::Order(_) | Self::Diagonals(_) => app.may_edit(),
            Self::SeekPointed => app.first_visit_of_pointed().is_some(),
            Self::SeekVisit { pane, cell } => app.visit_step(pane, cell).is_some(),

            _ => true,
        }
    }

    /// `None` for a command that is neither a switch nor one of several choices.
    pub(super) fn is_on(self, app: &App) -> Option<bool> {
        let (settings, solver, rules) = (&app.settings, &app.solver, app.document.maze().rules);
        Some(match self {
            Self::Tool(tool) => app.editor.tool == tool,
            Self::TerrainCost(cost) => app.editor.terrain_cost == cost,
            Self::Overlay => solver.is_overlaid && solver.mode == Mode::Compare,
            Self::Numbers(numbers) => settings.numbers == numbers,
            Self::Arrows => settings.arrows,
            Self::ShowFrontiers => settings.show_frontiers,
            Self::ShowChart => settings.show_chart,
            Self::ShowCode => settings.show_code,
            Self::Theme(theme) => settings.theme == theme,
            Self::Order(order) => rules.order == order,
            Self::Diagonals(diagonals) => rules.diagonals == diagonals,
            Self::ShowSearch => solver.is_shown,
            Self::Speed(speed) => settings.speed == speed,
            Self::Mode(mode) => solver.mode == mode,
            Self::Search { pane, algorithm } => solver.algorithms[pane] == algorithm,
            Self::Listing { pane, language } => app.code_pane() == pane && app.listing().language == language,
            _ => return None,
        })
    }
}
