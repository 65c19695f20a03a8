//! The facts that describe a command, and the functions with which `table.rs` writes them down.

use eframe::egui::KeyboardShortcut;

use super::Command;
use crate::app::view::AppView;
use crate::words::{Message, message};

/// A fact that depends on the state of the app. It is worked out only when someone asks for it.
type Lazy<T> = Box<dyn Fn(&AppView) -> T>;

pub(super) struct Description {
    name: Lazy<Message>,
    /// A second line in a menu, for what the name leaves unclear.
    detail: Lazy<Option<Message>>,
    /// The command is enabled while all of these are true.
    conditions: Vec<Lazy<bool>>,
    /// If there is such a reason, the command is disabled while every region is being found.
    why_not_with_regions: Option<Message>,
    is_on: Lazy<Option<bool>>,
    shortcuts: Vec<KeyboardShortcut>,
    /// The F1 sheet shows these instead of the name and the first shortcut.
    pub(super) help_name: Option<Message>,
    pub(super) help_keys: Option<Message>,
    /// It stands above a list that has this command in it.
    list_note: Option<Message>,
    asks: bool,
    repeats: bool,
    drops_piece: bool,
    needs_selection: bool,
    keeps_gesture: bool,
    ends_prediction: bool,
    hides_stand_ins: bool,
    opens_side_panel: bool,
}

/// A command that leaves a floating piece where it is.
pub(super) fn plain(name: impl Fn(&AppView) -> Message + 'static) -> Description {
    Description {
        name: Box::new(name),
        detail: Box::new(|_| None),
        conditions: Vec::new(),
        why_not_with_regions: None,
        is_on: Box::new(|_| None),
        shortcuts: Vec::new(),
        help_name: None,
        help_keys: None,
        list_note: None,
        asks: false,
        repeats: false,
        drops_piece: false,
        needs_selection: false,
        keeps_gesture: false,
        ends_prediction: false,
        hides_stand_ins: false,
        opens_side_panel: false,
    }
}

/// A command that reads or replaces the whole maze, so a floating piece is dropped first.
pub(super) fn uses_maze(name: impl Fn(&AppView) -> Message + 'static) -> Description {
    Description { drops_piece: true, ..plain(name) }
}

/// A command that changes the maze. A floating piece is dropped first.
pub(super) fn edits_maze(name: impl Fn(&AppView) -> Message + 'static) -> Description {
    uses_maze(name).only_if(may_edit)
}

/// A command that changes the maze, or works on the floating piece if there is one.
pub(super) fn edits_piece(name: impl Fn(&AppView) -> Message + 'static) -> Description {
    plain(name).only_if(may_edit)
}

pub(super) fn may_edit(app: &AppView) -> bool {
    app.workspace.may_edit() && !app.playback.is_presenting()
}

impl Description {
    pub(super) fn detail(self, detail: impl Fn(&AppView) -> Option<Message> + 'static) -> Self {
        Self { detail: Box::new(detail), ..self }
    }

    pub(super) fn only_if(mut self, condition: impl Fn(&AppView) -> bool + 'static) -> Self {
        self.conditions.push(Box::new(condition));
        self
    }

    pub(super) fn not_with_regions(self, reason: impl Into<Option<Message>>) -> Self {
        Self { why_not_with_regions: reason.into(), ..self }
    }

    /// Makes the command a switch, or one of several choices.
    pub(super) fn on_if(self, is_on: impl Fn(&AppView) -> bool + 'static) -> Self {
        Self { is_on: Box::new(move |app| Some(is_on(app))), ..self }
    }

    /// Menus and tooltips show the first of them.
    pub(super) fn keys(self, shortcuts: impl IntoIterator<Item = KeyboardShortcut>) -> Self {
        Self { shortcuts: shortcuts.into_iter().collect(), ..self }
    }

    pub(super) fn in_help(self, name: Message, keys: Option<Message>) -> Self {
        Self { help_name: Some(name), help_keys: keys, ..self }
    }

    /// The command opens a dialog that asks for more.
    pub(super) fn asks(self) -> Self {
        Self { asks: true, ..self }
    }

    /// Holding its key down does the command again and again.
    pub(super) fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(super) fn needs_selection(self) -> Self {
        Self { needs_selection: true, ..self }
    }

    pub(super) fn list_note(self, note: Message) -> Self {
        Self { list_note: Some(note), ..self }
    }

    /// A stroke or a drag goes on through the command.
    pub(super) fn keeps_gesture(self) -> Self {
        Self { keeps_gesture: true, ..self }
    }

    pub(super) fn ends_prediction(self) -> Self {
        Self { ends_prediction: true, ..self }
    }

    /// The panes go back to their own searches.
    pub(super) fn hides_stand_ins(self) -> Self {
        Self { hides_stand_ins: true, ..self }
    }

    /// The command unfolds something in the side panel, so a narrow window must show that panel.
    pub(super) fn opens_side_panel(self) -> Self {
        Self { opens_side_panel: true, ..self }
    }
}

impl Command {
    pub(in crate::app) fn name(self, app: &AppView) -> Message {
        (self.description().name)(app)
    }

    /// The name, followed by three dots if the command asks for more.
    pub(in crate::app) fn title(self, app: &AppView) -> Message {
        let name = self.name(app);
        if self.description().asks { message!("command-that-asks", name) } else { name }
    }

    pub(in crate::app) fn detail(self, app: &AppView) -> Option<Message> {
        self.why_not(app).or_else(|| (self.description().detail)(app))
    }

    /// Why the rules of the maze disable the command, if they do.
    pub(in crate::app) fn why_not(self, app: &AppView) -> Option<Message> {
        if app.maze().rules.regions { self.description().why_not_with_regions } else { None }
    }

    pub(in crate::app) fn is_enabled(self, app: &AppView) -> bool {
        let lacks_selection = self.needs_selection() && app.editor.selection().is_none();
        !lacks_selection
            && self.why_not(app).is_none()
            && self.description().conditions.iter().all(|condition| condition(app))
    }

    /// Returns `None` if the command is neither a switch nor one of several choices.
    pub(in crate::app) fn is_on(self, app: &AppView) -> Option<bool> {
        (self.description().is_on)(app)
    }

    pub(in crate::app) fn shortcuts(self) -> Vec<KeyboardShortcut> {
        self.description().shortcuts
    }

    pub(in crate::app) fn repeats(self) -> bool {
        self.description().repeats
    }

    pub(in crate::app) fn drops_piece(self) -> bool {
        self.description().drops_piece
    }

    pub(in crate::app) fn needs_selection(self) -> bool {
        self.description().needs_selection
    }

    pub(in crate::app) fn list_note(self) -> Option<Message> {
        self.description().list_note
    }

    pub(in crate::app) fn keeps_gesture(self) -> bool {
        self.description().keeps_gesture
    }

    pub(in crate::app) fn ends_prediction(self) -> bool {
        self.description().ends_prediction
    }

    pub(in crate::app) fn hides_stand_ins(self) -> bool {
        self.description().hides_stand_ins
    }

    pub(in crate::app) fn opens_side_panel(self) -> bool {
        self.description().opens_side_panel
    }
}
