//! What each command is called.

use super::Command;
use crate::app::playback::Mode;
use crate::app::settings::{Speed, Theme};
use crate::app::view::AppView;
use crate::document::examples::EXAMPLES;
use crate::document::file_name;
use crate::maze::{Axis, Diagonals, Turn};
use crate::render::Numbers;
use crate::words::grouped;

impl Command {
    /// Its name, with dots where it asks for more.
    pub(in crate::app) fn title(self, app: &AppView) -> String {
        let asks = matches!(
            self,
            Self::New
                | Self::Open
                | Self::SaveAs
                | Self::TypePath
                | Self::Export
                | Self::Generate
                | Self::Resize
                | Self::Rename
        );
        self.name(app) + if asks { "…" } else { "" }
    }

    pub(in crate::app) fn name(self, app: &AppView) -> String {
        let short = |pane| app.playback.pane(pane).algorithm.about().short;
        let title = match self {
            Self::New => "New",
            Self::Open => "Open",
            Self::OpenRecent(index) => return file_name(&app.settings.recent_files[index]),
            Self::Example(index) => EXAMPLES[index].title,
            Self::Save => "Save",
            Self::SaveAs => "Save as",
            Self::TypePath => "Type a path",
            Self::Export => "Export",
            Self::Quit => "Quit",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Cut => "Cut",
            Self::Copy if app.editor.selection().is_some() => "Copy the selection",
            Self::Copy => "Copy the maze as text",
            Self::Paste => "Paste",
            Self::PasteAsPiece => "Place it as a piece instead",
            Self::SelectAll => "Select all",
            Self::Stamp => "Stamp a copy",
            Self::Drop => "Drop the selection",
            Self::Delete => "Clear the selection",
            Self::Deselect => "Put back and deselect",
            Self::Turn(Turn::LeftToRight) => "Flip left to right",
            Self::Turn(Turn::TopToBottom) => "Flip top to bottom",
            Self::Turn(Turn::Clockwise) => "Rotate clockwise",
            Self::Insert(Axis::Rows) => "Insert rows above",
            Self::Insert(Axis::Columns) => "Insert columns left",
            Self::Remove(Axis::Rows) => "Delete rows",
            Self::Remove(Axis::Columns) => "Delete columns",
            Self::ToggleGoal => "Add or remove a goal",
            Self::Mirror(mirror) => match (mirror.left_to_right, mirror.top_to_bottom) {
                (false, false) => "No mirror",
                (true, false) => "Left and right",
                (false, true) => "Top and bottom",
                (true, true) => "All four quarters",
            },
            Self::Draw => "Draw on one large pane",
            Self::TextSize(size) => return format!("{size}%"),
            Self::Rename => "Name",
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
            Self::Generate => "Generate",
            Self::Resize => "Resize",
            Self::AddBorder => "Add a border",
            Self::Invert => "Invert",
            Self::Clear => "Clear",
            Self::SwapEnds => "Swap start and goal",
            Self::Order(order) => return order.in_words(),
            Self::Diagonals(Diagonals::Off) => "Off",
            Self::Diagonals(Diagonals::Clear) => "Clear of corners",
            Self::Diagonals(Diagonals::Any) => "Any",
            Self::Run => "Run",
            Self::PlayPause if app.playback.is_playing() => "Pause",
            Self::PlayPause => "Play",
            Self::ShowSearch => "Show search",
            Self::StepBack => "Step back",
            Self::StepForward => "Step forward",
            Self::FirstStep => "First step",
            Self::LastStep => "Last step",
            Self::Seek(step) => return format!("Go to step {}", grouped(step)),
            Self::SeekPointed => "Go to the pointed cell’s visit",
            Self::SeekVisit { pane, cell } => {
                return match app.playback.pane(pane).visit_step(cell) {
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
    pub(in crate::app) fn detail(self, app: &AppView) -> Option<String> {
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
}
