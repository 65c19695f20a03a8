//! What each command is called.

use super::{Command, Group};
use crate::app::playback::Mode;
use crate::app::settings::{Speed, Theme};
use crate::app::view::AppView;
use crate::document::examples::EXAMPLES;
use crate::document::file_name;
use crate::explain::depth_word;
use crate::maze::{Axis, Diagonals, End, Turn};
use crate::render::Numbers;
use crate::words::{counted, grouped};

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
                | Self::Handout
                | Self::Generate
                | Self::Resize
                | Self::Rename
                | Self::AskNeighbours
                | Self::AskBreaks
                | Self::AskStepLimit
        ) || matches!(self, Self::Check(command) if command.asks());
        self.name(app) + if asks { "…" } else { "" }
    }

    pub(in crate::app) fn name(self, app: &AppView) -> String {
        let short = |pane| app.playback.pane(pane).short();
        let title = match self {
            Self::New => "New",
            Self::Open => "Open",
            Self::OpenRecent(index) => return file_name(&app.settings.recent_files[index]),
            Self::Example(index) => EXAMPLES[index].title,
            Self::Save => "Save",
            Self::SaveAs => "Save as",
            Self::TypePath => "Type a path",
            Self::Export => "Export",
            Self::Handout => "Handout",
            Self::NextMaze => "Next maze in the folder",
            Self::PreviousMaze => "Previous maze in the folder",
            Self::CopyPicture => "Copy the picture",
            Self::CopyTrace => "Copy the table of steps",
            Self::Present => "Present",
            Self::Predict => "Predict",
            Self::SkipForcedSteps => "Skip steps with no choice",
            Self::NextPane => "The next of these",
            Self::PointAt(_) => "Point",
            Self::StepForward if app.playback.prediction().is_some() => "Reveal",
            Self::FirstStep if app.playback.prediction().is_some() => "Begin again",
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
            Self::Toggle(End::Goal) => "Add or remove a goal",
            Self::Toggle(End::Start) => "Add or remove a start",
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
            Self::Numbers(Numbers::Distance) => "Distance or depth",
            Self::Numbers(Numbers::Order) => "Visit order",
            Self::Arrows => "Arrows to parents",
            Self::ParentLines => "The tree, on the maze",
            Self::CellsFromOne => "Count rows and columns from 1",
            Self::DepthsFromOne => "Count distances from 1",
            Self::ShowTree => "Search tree",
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
            Self::Neighbours(_) | Self::AskNeighbours => "Listed neighbours",
            Self::Breaks(0) => "No walls",
            Self::Breaks(breaks) => return counted(breaks as usize, "wall"),
            Self::AskBreaks | Self::AskStepLimit => "Another number",
            Self::NoGoal => "No goal",
            Self::BorderGoals => "Goals on all the border",
            Self::MoreRules => "More rules",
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
                let step = app.playback.pane(pane).visit_step(cell);
                let cell = app.counted(cell);
                return match step {
                    Some(step) => format!("Go to step {}, when {} visits {cell}", grouped(step), short(pane)),
                    None => format!("{} never visits {cell}", short(pane)),
                };
            }
            Self::Speed(Speed::Auto) => "Auto speed",
            Self::Speed(Speed::StepsPerSecond(1)) => "1 step/s",
            Self::Speed(Speed::StepsPerSecond(rate)) => return format!("{} steps/s", grouped(rate as usize)),
            Self::Speed(Speed::Instant) => "Instant",
            Self::Mode(Mode::Single(pane)) => return short(pane),
            Self::Mode(Mode::Compare) => "Compare",
            Self::Search { algorithm, .. } => algorithm.title(),
            Self::OwnOrder { order: Some(order), .. } => return order.in_words(),
            Self::OwnOrder { order: None, .. } => "The maze’s order",
            Self::TestWhenAdding(_) => "Eager: stop on adding a goal",
            Self::StepLimit(None) => "Usual",
            Self::StepLimit(Some(steps)) => return counted(steps, "step"),
            Self::Language(language) => language.name(),
            Self::CopyProgram(pane) => return format!("Copy {} as a program", short(pane)),
            Self::CopyDepths(pane) => {
                return format!(
                    "Copy {}’s {} table",
                    short(pane),
                    depth_word(app.playback.pane(pane).algorithm)
                );
            }
            Self::CopyDirections(pane) => return format!("Copy {}’s directions", short(pane)),
            Self::Group(Group::OwnOrders(_)) => "An order of its own",
            Self::Group(Group::StepLimits) => "Step limit",
            Self::Group(Group::Breaks) => "A path may break",
            Self::Check(command) => return command.name(app),
            Self::Cancel(_) => "Cancel",
            Self::Help => "Keys and mouse",
            Self::Manual => "Manual",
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
            Self::StepLimit(None) => "Only the two searches that can explode stop, at 5,000,000",
            _ => return None,
        };
        Some(detail.to_owned())
    }
}
