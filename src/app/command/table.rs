//! The one description of each command. Menus, shortcuts, buttons, tooltips and the F1 sheet all read it.

use eframe::egui::Key;

use super::description::{Description, edits_maze, edits_piece, may_edit, plain, uses_maze};
use super::keys::{bare, ctrl, ctrl_shift, shift};
use super::menus::plain_form;
use super::{Command, Group};
use crate::app::editor::Tool;
use crate::app::job::Activity;
use crate::app::playback::{Mode, PaneId};
use crate::app::settings::{Speed, Theme};
use crate::app::view::AppView;
use crate::document::examples::EXAMPLES;
use crate::document::file_name;
use crate::maze::{Axis, Cell, Diagonals, End, Turn};
use crate::render::Numbers;
use crate::search::{GoalTest, Method};
use crate::words::{Message, ToMessage, message};

// Why a command is disabled while every region is being found.
const NO_ENDS: Message = message!("regions-have-no-ends");
const NO_BREAKS: Message = message!("regions-have-no-breaks");
const NO_REGIONS: Message = message!("regions-not-for-this-search");

impl Command {
    /// This match has no wildcard arm, so a new command does not compile until it is described here.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn description(self) -> Description {
        match self {
            // Files
            Self::New => {
                uses_maze(|_| message!("file-new")).asks().keys([ctrl(Key::N)]).only_if(not_presenting)
            }
            Self::Open => uses_maze(|_| message!("file-open")).asks().keys([ctrl(Key::O)]),
            Self::OpenRecent(index) => {
                uses_maze(move |app| file_name(&app.settings.recent_files[index]).to_message()).detail(
                    move |app| {
                        Some(Message::Text(app.settings.recent_files[index].parent()?.display().to_string()))
                    },
                )
            }
            Self::Example(index) => {
                uses_maze(move |_| EXAMPLES[index].title.to_message()).detail(move |app| {
                    (!app.playback.keeps_end_secret()).then(|| EXAMPLES[index].point.to_message())
                })
            }
            Self::Save => uses_maze(|_| message!("file-save")).keys([ctrl(Key::S)]),
            Self::SaveAs => uses_maze(|_| message!("file-save-as")).asks().keys([ctrl_shift(Key::S)]),
            Self::AcceptOffer => {
                plain(|app| app.status.offer.as_ref().map_or("", |offer| offer.button).to_message())
            }
            Self::DeclineOffer => plain(|_| message!("offer-decline-button")),
            Self::TypePath => plain(|_| message!("file-type-path")).asks(),
            Self::KeepView => edits_maze(|_| message!("file-keep-view")).asks(),
            Self::Export => uses_maze(|_| message!("file-export")).asks().keys([ctrl(Key::E)]),
            Self::Handout => uses_maze(|_| message!("file-handout")).asks().keys([ctrl(Key::P)]),
            Self::NextMaze => uses_maze(|_| message!("file-next-maze")).keys([bare(Key::N)]),
            Self::PreviousMaze => uses_maze(|_| message!("file-previous-maze")).keys([shift(Key::N)]),
            Self::Quit => uses_maze(|_| message!("file-quit")).keys([ctrl(Key::Q)]),

            // Editing
            Self::Undo => plain(|_| message!("edit-undo")).keys([ctrl(Key::Z)]).repeats().only_if(can_undo),
            Self::Redo => plain(|_| message!("edit-redo"))
                .keys([ctrl(Key::Y), ctrl_shift(Key::Z)])
                .repeats()
                .only_if(can_redo),
            Self::Cut => edits_piece(|_| message!("edit-cut")).keys([ctrl(Key::X)]).needs_selection(),
            Self::Copy => plain(|app| match app.editor.selection() {
                Some(_) => message!("edit-copy-selection"),
                None => message!("edit-copy-maze"),
            })
            .keys([ctrl(Key::C)]),
            Self::CopyPicture => uses_maze(|_| message!("edit-copy-picture")).keys([ctrl_shift(Key::C)]),
            Self::Paste => edits_piece(|_| message!("edit-paste")).keys([ctrl(Key::V)]),
            Self::PasteAsPiece => edits_maze(|_| message!("edit-paste-as-piece")),
            Self::SelectAll => {
                edits_maze(|_| message!("edit-select-all")).keys([ctrl(Key::A)]).ends_prediction()
            }
            Self::Stamp => edits_piece(|_| message!("edit-stamp")).keys([ctrl(Key::D)]).needs_selection(),
            Self::DropSelection => {
                edits_maze(|_| message!("edit-drop")).keys([bare(Key::Enter)]).needs_selection()
            }
            Self::EraseSelection => edits_piece(|_| message!("edit-delete"))
                .keys([Key::Delete, Key::Backspace].map(bare))
                .needs_selection(),
            Self::Deselect => {
                plain(|_| message!("edit-deselect")).keys([bare(Key::Escape)]).needs_selection()
            }
            Self::Tool(tool) => plain(move |_| tool.title().to_message())
                .keys([match tool {
                    Tool::Point => bare(Key::V),
                    Tool::Select => bare(Key::M),
                    Tool::Brush => bare(Key::B),
                    Tool::Eraser => bare(Key::E),
                    Tool::Line => bare(Key::L),
                    Tool::Rectangle => bare(Key::U),
                    Tool::FilledRectangle => shift(Key::U),
                    Tool::Fill => bare(Key::F),
                    Tool::Terrain => bare(Key::T),
                    Tool::Start => bare(Key::S),
                    Tool::Goal => bare(Key::G),
                }])
                .only_if(not_presenting)
                .not_with_regions(tool.places_ends().then_some(NO_ENDS))
                .ends_prediction()
                .on_if(move |app| app.editor.tool() == tool && !app.playback.is_teaching()),
            Self::TerrainCost(cost) => plain(move |_| message!("edit-terrain-cost", cost))
                .keys(Key::from_name(&cost.to_string()).map(bare))
                .in_help(message!("menu-terrain-cost"), Some(message!("edit-terrain-cost-keys")))
                .only_if(not_presenting)
                .ends_prediction()
                .on_if(move |app| app.editor.terrain_cost == cost),
            Self::Mirror(mirror) => plain(move |_| match (mirror.left_to_right, mirror.top_to_bottom) {
                (false, false) => message!("edit-mirror-none"),
                (true, false) => message!("edit-mirror-left-right"),
                (false, true) => message!("edit-mirror-top-bottom"),
                (true, true) => message!("edit-mirror-quarters"),
            })
            .on_if(move |app| app.editor.mirror == mirror),

            // What is shown
            Self::ZoomIn => plain(|_| message!("view-zoom-in"))
                .keys([ctrl(Key::Plus), ctrl_shift(Key::Plus), ctrl(Key::Equals)])
                .repeats()
                .keeps_gesture(),
            Self::ZoomOut => {
                plain(|_| message!("view-zoom-out")).keys([ctrl(Key::Minus)]).repeats().keeps_gesture()
            }
            Self::Fit => plain(|_| message!("view-fit")).keys([ctrl(Key::Num0)]).keeps_gesture(),
            Self::Overlay => plain(|_| message!("view-overlay"))
                .keys([Key::D, Key::O].map(bare))
                .on_if(|app| app.playback.mode() == Mode::Overlay)
                .hides_stand_ins(),
            Self::SidePanel => plain(|_| message!("view-side-panel"))
                .only_if(|app| !app.needs_side_panel())
                .on_if(|app| app.has_side_panel()),
            Self::Present => uses_maze(|_| message!("view-present"))
                .keys([bare(Key::F5), shift(Key::F5)])
                .on_if(|app| app.playback.is_presenting()),
            Self::PointAt(_) => plain(|_| message!("view-point-at")),
            Self::Numbers(numbers) => plain(move |_| match numbers {
                Numbers::Off => message!("view-numbers-off"),
                Numbers::Distance => message!("view-numbers-distance"),
                Numbers::Order => message!("view-numbers-order"),
            })
            .on_if(move |app| app.settings.numbers == numbers),
            Self::CellsFromOne => {
                plain(|_| message!("view-cells-from-one")).on_if(|app| app.settings.counting.cells_from_one)
            }
            Self::DepthsFromOne => {
                plain(|_| message!("view-depths-from-one")).on_if(|app| app.settings.counting.depths_from_one)
            }
            Self::Arrows => plain(|_| message!("view-arrows")).on_if(|app| app.settings.arrows),
            Self::ParentLines => {
                plain(|_| message!("view-parent-lines")).on_if(|app| app.settings.parent_lines)
            }
            Self::ShowTree => {
                plain(|_| message!("view-tree")).keys([bare(Key::Y)]).on_if(|app| app.settings.show_tree)
            }
            Self::ShowFrontiers => {
                plain(|_| message!("view-frontiers")).on_if(|app| app.settings.show_frontiers)
            }
            Self::ShowChart => plain(|_| message!("view-chart")).on_if(|app| app.settings.show_chart),
            Self::ShowCode => plain(|_| message!("view-code"))
                .keys([bare(Key::C)])
                .on_if(|app| app.settings.show_code)
                .opens_side_panel(),
            Self::MoreRules => {
                plain(|_| message!("view-more-rules")).on_if(|app| app.settings.show_more_rules)
            }
            Self::Theme(theme) => plain(move |_| match theme {
                Theme::System => message!("view-theme-system"),
                Theme::Light => message!("view-theme-light"),
                Theme::Dark => message!("view-theme-dark"),
            })
            .on_if(move |app| app.settings.theme == theme),
            Self::TextSize(size) => plain(move |_| message!("view-text-size", size))
                .on_if(move |app| app.settings.text_size == size),
            Self::Locale(choice) => plain(move |app| match choice {
                None => message!("view-locale-system"),
                Some(locale) if app.fonts.can_show(locale) => locale.own_name().to_message(),
                Some(locale) => locale.english_name().to_message(),
            })
            .on_if(move |app| app.settings.locale == choice),

            // The maze and its rules
            Self::Generate => edits_maze(|_| message!("change-generate")).asks().keys([ctrl(Key::G)]),
            Self::Resize => edits_maze(|_| message!("change-resize")).asks().keys([ctrl(Key::R)]),
            Self::Rename => edits_maze(|_| message!("change-name")).asks().keys([bare(Key::F2)]),
            Self::Turn(Turn::LeftToRight) => {
                edits_piece(|_| message!("change-flip-across")).keys([shift(Key::H)])
            }
            Self::Turn(Turn::TopToBottom) => {
                edits_piece(|_| message!("change-flip-down")).keys([shift(Key::V)])
            }
            Self::Turn(Turn::Clockwise) => edits_piece(|_| message!("change-rotate")).keys([shift(Key::R)]),
            Self::InsertLines(Axis::Rows) => {
                edits_maze(|_| message!("change-insert-rows")).keys([ctrl(Key::I)])
            }
            Self::InsertLines(Axis::Columns) => {
                edits_maze(|_| message!("change-insert-columns")).keys([ctrl_shift(Key::I)])
            }
            Self::DeleteLines(Axis::Rows) => {
                edits_maze(|_| message!("change-delete-rows")).keys([ctrl(Key::K)])
            }
            Self::DeleteLines(Axis::Columns) => {
                edits_maze(|_| message!("change-delete-columns")).keys([ctrl_shift(Key::K)])
            }
            Self::AddBorder => edits_maze(|_| message!("change-add-border")),
            Self::Invert => edits_maze(|_| message!("change-invert")),
            Self::Clear => edits_maze(|_| message!("change-clear")),
            Self::SwapEnds => edits_maze(|_| message!("change-swap-ends")).not_with_regions(NO_ENDS),
            Self::ToggleEnd(End::Start) => edits_maze(|_| message!("change-toggle-start"))
                .not_with_regions(NO_ENDS)
                .keys([shift(Key::S)]),
            Self::ToggleEnd(End::Goal) => {
                edits_maze(|_| message!("change-toggle-goal")).not_with_regions(NO_ENDS).keys([shift(Key::G)])
            }
            Self::BorderGoals => edits_maze(|_| message!("change-border-goals")).not_with_regions(NO_ENDS),
            Self::NoGoal => edits_maze(|_| message!("change-no-goal"))
                .not_with_regions(NO_ENDS)
                .on_if(|app| app.maze().goals().is_empty()),
            Self::Order(order) => edits_maze(move |_| order.in_words().to_message())
                .list_note(message!("menu-order-note"))
                .on_if(move |app| app.maze().rules.order == order && !lists_neighbours(app)),
            Self::Diagonals(diagonals) => {
                let description = match diagonals {
                    Diagonals::Off => edits_maze(|_| message!("change-diagonals-off"))
                        .detail(|_| Some(message!("change-diagonals-off-detail"))),
                    Diagonals::Clear => edits_maze(|_| message!("change-diagonals-clear"))
                        .detail(|_| Some(message!("change-diagonals-clear-detail"))),
                    Diagonals::Any => edits_maze(|_| message!("change-diagonals-any"))
                        .detail(|_| Some(message!("change-diagonals-any-detail"))),
                };
                description.on_if(move |app| app.maze().rules.diagonals_in_force() == diagonals)
            }
            Self::Neighbours(_) => edits_maze(|_| message!("change-neighbours")),
            Self::AskNeighbours => {
                edits_maze(|_| message!("change-neighbours")).asks().on_if(lists_neighbours)
            }
            Self::Regions(regions) => {
                let description = if regions {
                    edits_maze(|_| message!("change-find-regions"))
                        .detail(|_| Some(message!("change-find-regions-detail")))
                } else {
                    edits_maze(|_| message!("change-find-path"))
                        .detail(|_| Some(message!("change-find-path-detail")))
                };
                description.on_if(move |app| app.maze().rules.regions == regions)
            }
            Self::Group(Group::Breaks) => plain(|_| message!("menu-breaks")),
            Self::Breaks(breaks) => edits_maze(move |_| message!("change-breaks", breaks))
                .not_with_regions((breaks > 0).then_some(NO_BREAKS))
                .on_if(move |app| app.maze().rules.breaks == breaks),
            Self::AskBreaks => {
                edits_maze(|_| message!("menu-another-number")).not_with_regions(NO_BREAKS).asks()
            }

            // Playing the searches
            Self::Run => plain(|_| message!("play-run")).keys([bare(Key::Enter)]),
            Self::Why => plain(|_| message!("play-why"))
                .only_if(|app| !app.playback.is_teaching())
                .on_if(|app| app.playback.asks_why())
                .opens_side_panel(),
            Self::PlayPause => {
                plain(
                    |app| {
                        if app.playback.is_playing() { message!("play-pause") } else { message!("play-play") }
                    },
                )
                .keys([bare(Key::Space)])
                .in_help(message!("play-or-pause"), None)
                .only_if(may_look_ahead)
            }
            Self::ShowSearch => plain(|_| message!("play-show-search"))
                .keys([bare(Key::H)])
                .only_if(|app| !predicting(app))
                .on_if(|app| !app.playback.is_hidden()),
            Self::Predict => uses_maze(|_| message!("play-predict")).keys([bare(Key::P)]).on_if(predicting),
            Self::SkipForcedSteps => {
                plain(|_| message!("play-skip-forced")).on_if(|app| app.settings.skips_forced_steps)
            }
            Self::HideWaiting => plain(|_| message!("play-hide-waiting"))
                .keys([bare(Key::Q)])
                .only_if(predicting)
                .on_if(|app| app.settings.hides_waiting),
            Self::StepBack => plain(|_| message!("play-back"))
                .keys([Key::ArrowLeft, Key::PageUp, Key::ArrowUp].map(bare))
                .in_help(message!("play-back"), Some(message!("play-back-keys")))
                .repeats()
                .only_if(has_timeline),
            Self::StepForward => {
                plain(|app| if predicting(app) { message!("play-reveal") } else { message!("play-forward") })
                    .keys([Key::ArrowRight, Key::PageDown, Key::ArrowDown].map(bare))
                    .in_help(message!("play-forward"), Some(message!("play-forward-keys")))
                    .repeats()
                    .only_if(has_timeline)
            }
            Self::FirstStep => {
                plain(|app| if predicting(app) { message!("play-again") } else { message!("play-first") })
                    .keys([bare(Key::Home)])
                    .only_if(has_timeline)
            }
            Self::LastStep => plain(|_| message!("play-last")).keys([bare(Key::End)]).only_if(may_seek),
            Self::Seek(step) => plain(move |_| message!("play-seek", step)).only_if(may_seek),
            Self::SeekFork(step) => plain(move |_| message!("play-seek-fork", step)).only_if(may_seek),
            Self::SeekPointed => plain(|_| message!("play-seek-pointed"))
                .keys([bare(Key::J)])
                .only_if(|app| may_seek(app) && app.first_visit_of_pointed().is_some()),
            Self::SeekVisit { pane, cell } => plain(move |app| name_of_seek_visit(app, pane, cell))
                .only_if(move |app| may_seek(app) && app.playback.pane(pane).visit_step(cell).is_some()),
            Self::Speed(speed) => plain(move |_| match speed {
                Speed::Auto => message!("play-speed-auto"),
                Speed::StepsPerSecond(steps) => message!("play-speed-steps", steps),
                Speed::Instant => message!("play-speed-instant"),
            })
            .on_if(move |app| app.settings.speed == speed),

            // Choosing the searches
            Self::Mode(mode) => plain(move |app| match mode {
                Mode::Single(pane) => search_in(app, pane),
                Mode::Compare => message!("choose-compare"),
                Mode::Overlay => message!("choose-draw"),
            })
            .on_if(move |app| app.playback.mode() == mode),
            Self::NextPane => plain(|_| message!("choose-next-pane")).keys([bare(Key::W)]),
            Self::Search { pane, algorithm } => plain(move |_| algorithm.title().to_message())
                .not_with_regions((!algorithm.can_find_regions()).then_some(NO_REGIONS))
                .on_if(move |app| {
                    let pane = app.playback.pane(pane);
                    !pane.origin.is_a_program() && plain_form(pane.algorithm) == algorithm
                })
                .hides_stand_ins(),
            Self::Group(Group::Options(_)) => plain(|_| message!("menu-search-options")),
            Self::Variant { pane, algorithm } => {
                let description = match algorithm.method() {
                    Method::MarkWhenTaken { skips: true, .. } => plain(|_| message!("choose-late-marking"))
                        .detail(|_| Some(message!("choose-late-marking-detail"))),
                    Method::MarkWhenTaken { .. } => plain(|_| message!("choose-unchecked"))
                        .detail(|_| Some(message!("choose-unchecked-detail"))),
                    Method::MarkWhenAdded(_)
                    | Method::Recursion { .. }
                    | Method::Bidirectional
                    | Method::BestFirst(_) => plain(|_| message!("choose-all-paths"))
                        .detail(|_| Some(message!("choose-all-paths-detail"))),
                };
                description
                    .not_with_regions((!algorithm.can_find_regions()).then_some(NO_REGIONS))
                    .on_if(move |app| app.playback.pane(pane).algorithm.name() == algorithm.name())
                    .hides_stand_ins()
            }
            Self::TestWhenAdding(pane) => plain(|_| message!("choose-eager"))
                .detail(|_| Some(message!("choose-eager-detail")))
                .not_with_regions(NO_ENDS)
                .hides_stand_ins()
                .only_if(move |app| app.playback.pane(pane).algorithm.can_test_when_adding())
                .on_if(move |app| app.playback.pane(pane).algorithm.goal_test == GoalTest::Add),
            Self::Group(Group::OwnOrders(_)) => {
                plain(|_| message!("menu-own-order")).only_if(|app| !lists_neighbours(app))
            }
            Self::OwnOrder { pane, order } => plain(move |_| match order {
                Some(order) => order.in_words().to_message(),
                None => message!("choose-order-of-maze"),
            })
            .list_note(message!("menu-order-note"))
            .hides_stand_ins()
            .on_if(move |app| app.playback.pane(pane).algorithm.order == order),
            Self::Group(Group::StepLimits) => plain(|_| message!("menu-step-limit")),
            Self::StepLimit(limit) => plain(move |_| match limit {
                Some(steps) => message!("choose-step-limit", steps),
                None => message!("choose-usual-limit"),
            })
            .detail(move |_| limit.is_none().then(|| message!("choose-usual-limit-detail")))
            .on_if(move |app| app.playback.pane(PaneId::FIRST).algorithm.max_steps == limit),
            Self::AskStepLimit => plain(|_| message!("menu-another-number")).asks(),

            // Code and tables
            Self::CodeLanguage(language) => plain(move |_| language.name().to_message())
                .on_if(move |app| app.settings.code_language == language),
            Self::CopyProgram(pane) => {
                uses_maze(move |app| message!("take-program", search = search_in(app, pane)))
                    .only_if(move |app| app.playback.pane(pane).failure.is_none())
                    .only_if(move |app| app.playback.pane(pane).stand_in.is_none())
            }
            Self::CopyDepths(pane) => plain(move |app| name_of_copy_depths(app, pane))
                .only_if(move |app| app.playback.pane(pane).solution.is_some()),
            Self::CopyDirections(pane) => {
                plain(move |app| message!("take-directions", search = search_in(app, pane)))
                    .only_if(move |app| app.playback.pane(pane).solution.is_some_and(|it| it.path.is_some()))
            }
            Self::CopyTrace => uses_maze(|_| message!("take-trace")),
            Self::Check(check) => check.description(),

            // Saving cannot be cancelled, because a file is either written whole or not at all.
            Self::Cancel(activity) => {
                plain(|_| message!("command-cancel")).only_if(move |_| activity != Activity::Saving)
            }
            Self::Help => plain(|_| message!("command-help")).keys([bare(Key::F1)]),
            Self::Manual => plain(|_| message!("command-manual")),
            Self::About => plain(|_| message!("command-about")),
        }
    }
}

fn not_presenting(app: &AppView) -> bool {
    !app.playback.is_presenting()
}

fn predicting(app: &AppView) -> bool {
    app.playback.prediction().is_some()
}

fn lists_neighbours(app: &AppView) -> bool {
    app.maze().rules.neighbours.is_some()
}

/// While a slow undo or redo is still being worked out, another may follow it.
fn can_undo(app: &AppView) -> bool {
    let has_something_to_undo = app.workspace.document.can_undo() || app.editor.has_floating_piece();
    app.workspace.is_undoing_or_redoing() || (may_edit(app) && has_something_to_undo)
}

fn can_redo(app: &AppView) -> bool {
    let has_something_to_redo = app.workspace.document.can_redo() && !app.editor.has_floating_piece();
    app.workspace.is_undoing_or_redoing() || (may_edit(app) && has_something_to_redo)
}

fn has_timeline(app: &AppView) -> bool {
    !app.playback.is_for_drawing()
}

/// While a person predicts the steps, showing a later step would give the answer away.
fn may_look_ahead(app: &AppView) -> bool {
    !predicting(app) || app.playback.is_at_end()
}

fn may_seek(app: &AppView) -> bool {
    has_timeline(app) && may_look_ahead(app)
}

/// The short name of the search in a pane, such as "DFS".
fn search_in(app: &AppView, pane: PaneId) -> Message {
    app.playback.pane(pane).short_name()
}

fn name_of_seek_visit(app: &AppView, pane: PaneId, cell: Cell) -> Message {
    let step = app.playback.pane(pane).visit_step(cell);
    let (search, cell) = (search_in(app, pane), app.cell_as_shown(cell).to_string());
    match step {
        Some(step) => message!("play-seek-visit", step, search, cell),
        None => message!("play-never-visits", search, cell),
    }
}

fn name_of_copy_depths(app: &AppView, pane: PaneId) -> Message {
    let search = search_in(app, pane);
    if app.playback.pane(pane).algorithm.depth_is_distance() {
        message!("take-distances", search)
    } else {
        message!("take-depths", search)
    }
}
