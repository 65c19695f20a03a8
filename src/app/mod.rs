//! The window: the only module that knows egui.
//!
//! A frame takes in events, brings everything derived from the maze up to date, draws, and then applies
//! the commands that widgets sent while it drew. Only this file, `actions`, `checking`, `copying` and `input` see
//! the whole [`App`].

mod actions;
mod checker;
mod checking;
mod clipboard;
mod command;
mod copying;
mod dialogs;
mod editor;
mod event_filter;
mod files;
mod fonts;
mod grid;
mod icons;
mod input;
mod job;
mod panels;
mod platform;
mod playback;
#[cfg(feature = "bench")]
pub(crate) mod probe;
mod remembered;
mod settings;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;
mod workspace;

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Popup, RawInput, Ui, UserAttentionType, ViewportCommand};

use checker::Checker;
use clipboard::Clipboard;
use command::Command;
use dialogs::Dialogs;
use editor::Editor;
use event_filter::{EndSyllable, EventFilter};
use files::{Answer, Files, Picker, Request, State};
use fonts::SystemFonts;
use job::{Activity, Workers};
pub(crate) use platform::run_window;
use playback::Playback;
use settings::{Settings, SettingsFile};
use view::{AppView, Note, Status};
use workspace::{Drawable, Workspace};

use crate::document::examples::{EXAMPLES, FIRST_EXAMPLE};
use crate::document::{HangGuard, Home};
use crate::words::{Locale, Message, message, sentence};

/// The launch waits this long for a file, so that the example does not flash up before it.
const LAUNCH_WAIT: Duration = Duration::from_millis(300);

/// What the window needs from the desktop that it runs on.
struct Desktop {
    picker: Picker,
    /// The most bytes of text that other programs can paste.
    clipboard_limit: usize,
    /// The system's language, or English if Mazelab does not speak that.
    locale: Locale,
    has_fonts: bool,
    end_syllable: Option<EndSyllable>,
}

#[cfg(any(test, feature = "bench"))]
impl Desktop {
    /// An English one with no fonts and no input method, so that nothing depends on the real computer.
    fn plain(picker: Picker) -> Self {
        Self {
            picker,
            clipboard_limit: usize::MAX,
            locale: Locale::ENGLISH,
            has_fonts: false,
            end_syllable: None,
        }
    }
}

struct App {
    ctx: Context,
    workspace: Workspace,
    playback: Playback,
    editor: Editor,
    files: Files,
    checker: Checker,
    dialogs: Dialogs,
    clipboard: Clipboard,
    settings: Settings,
    settings_file: SettingsFile,
    hang_guard: HangGuard,
    event_filter: EventFilter,
    workers: Workers,
    fonts: Arc<SystemFonts>,
    system_locale: Locale,
    /// Shown in the status bar until the person does something else.
    note: Option<Note>,
    /// Whether a narrow window shows its side panel.
    wants_side_panel: bool,
    title: String,
    /// The commands that widgets have sent during this frame.
    sent: RefCell<Vec<Command>>,
    /// The pasted code, if it has been changed during this frame.
    edited_code: RefCell<Option<String>>,
}

impl App {
    fn new(
        ctx: &Context,
        data_folder: &Path,
        mut settings: Settings,
        desktop: Desktop,
        file: Option<&Path>,
    ) -> Self {
        theme::install(ctx);
        theme::choose(ctx, settings.theme);
        let fonts = SystemFonts::install(ctx, desktop.has_fonts);
        let wanted_locale = settings.locale.unwrap_or(desktop.locale);
        let has_font = fonts.can_show(wanted_locale);
        (if has_font { wanted_locale } else { Locale::ENGLISH }).make_current();
        let waker = ctx.clone();
        let workers = Workers::new(move || waker.request_repaint());
        let mut files = Files::new(data_folder, settings.last_folder(), desktop.picker, &workers);
        files.legends.clone_from(&settings.legends);
        let settings_file = SettingsFile::new(data_folder, &settings);
        let mut hang_guard = HangGuard::new(data_folder);
        hang_guard.note_heavy_work();
        let last_file = settings.last_file.clone().filter(|path| path.is_file());
        match (file, last_file) {
            (Some(path), _) => files.open(path.to_owned()),
            (None, Some(path)) if hang_guard.is_cautious => {
                settings.last_file = None;
                files.deliver(Request::Reopen(path), true);
            }
            (None, Some(path)) => files.reopen(path),
            (None, None) => {}
        }
        files.wait_for_reading(LAUNCH_WAIT);
        let mut app = Self {
            ctx: ctx.clone(),
            workspace: Workspace::new(
                Drawable::from(EXAMPLES[FIRST_EXAMPLE].maze()).into_document(Home::untitled()),
                &workers,
            ),
            playback: Playback::new(settings.searches(), &workers),
            editor: Editor::new(),
            files,
            checker: Checker::new(settings.checking.clone(), &workers),
            dialogs: Dialogs::default(),
            clipboard: Clipboard::new(desktop.clipboard_limit, &workers),
            settings_file,
            hang_guard,
            settings,
            event_filter: EventFilter::new(desktop.end_syllable),
            workers,
            fonts,
            system_locale: desktop.locale,
            note: None,
            wants_side_panel: false,
            title: String::new(),
            sent: RefCell::default(),
            edited_code: RefCell::default(),
        };
        if !has_font {
            app.say_which_font_is_missing(wanted_locale);
        }
        if app.hang_guard.is_cautious {
            app.playback.show_or_hide();
            if app.files.offer().is_none() {
                app.say(message!("note-searches-hidden"));
            }
        }
        app
    }

    fn say_which_font_is_missing(&mut self, locale: Locale) {
        self.say(Message::Text(sentence(locale.font_advice())));
        self.ctx.request_repaint();
    }

    fn view(&self) -> AppView<'_> {
        let activities = [
            self.workspace.activity(),
            self.files.activity(),
            self.clipboard.activity(),
            self.playback.activity(),
        ];
        AppView {
            workspace: &self.workspace,
            playback: &self.playback,
            editor: &self.editor,
            checker: &self.checker,
            settings: &self.settings,
            status: Status {
                activity: activities.into_iter().flatten().next(),
                note: self.note.as_ref(),
                offer: self.files.offer(),
                recovery_failure: self.files.recovery().failure(),
            },
            has_dialog: self.dialogs.is_open(),
            is_narrow: self.ctx.content_rect().width() < theme::NARROW_WINDOW,
            wants_side_panel: self.wants_side_panel,
            palette: theme::palette(&self.ctx),
            fonts: &self.fonts,
            workers: &self.workers,
            sent: &self.sent,
            edited_code: &self.edited_code,
        }
    }

    /// Brings the selection, the overview, the checker and the searches up to date with the maze.
    fn bring_up_to_date(&mut self) {
        self.editor.lock(self.playback.is_teaching());
        self.editor.update(&mut self.workspace);
        if let Err(failure) = self.workspace.update() {
            self.dialogs.show_failure(message!("failed-edit"), failure);
        }
        // The maze may just have changed its size.
        self.editor.update(&mut self.workspace);
        self.files.watch_for_edits(&self.workspace);
        if self.editor.is_drawing() {
            self.files.note_action();
        }
        self.follow_rules();
        self.update_checker();
        let now = self.ctx.input(|input| input.time);
        let is_drawing = self.editor.is_drawing() || self.editor.has_floating_piece();
        if let Some(seconds) =
            self.playback.update(&self.workspace.document, is_drawing, self.settings.speed, now)
        {
            self.ctx.request_repaint_after_secs(seconds as f32);
        }
        let stops_being_cautious = self.hang_guard.is_cautious && !self.playback.is_hidden();
        self.hang_guard.is_cautious &= !stops_being_cautious;
        if stops_being_cautious || self.is_opening_or_solving() {
            self.hang_guard.note_heavy_work();
        }
    }

    fn is_opening_or_solving(&self) -> bool {
        self.playback.activity().is_some() || matches!(self.files.activity(), Some((Activity::Opening, _)))
    }

    /// Moves opening, saving and quitting forward. It also runs while the window is minimised and not drawn.
    fn update_files(&mut self) {
        let is_free = !self.dialogs.has_form() && !self.editor.is_drawing();
        for event in self.files.update(&mut self.workspace, is_free && !self.editor.has_floating_piece()) {
            self.take_file_event(event);
            self.ctx.request_repaint();
        }
        if is_free && self.files.has_waiting_request() && self.editor.has_floating_piece() {
            self.editor.drop_piece(&mut self.workspace);
            self.ctx.request_repaint();
        }
        self.dialogs.ask_about(self.files.state());
        self.settings.note_folder(self.files.folder());
        self.settings.legends.clone_from(&self.files.legends);
        self.settings_file.keep(&self.settings);
        let document = &self.workspace.document;
        let title = message!("window-title", title = document.title(), is_unsaved = document.is_unsaved())
            .to_string();
        if title != self.title {
            self.title.clone_from(&title);
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    /// Quits as the Quit command does, after dismissing any dialog. The system's file dialog must be answered first.
    fn take_close_request(&mut self) {
        if !matches!(self.files.state(), State::Choosing(_)) {
            self.dialogs.close_all();
            self.files.answer(Answer::Dismiss, &mut self.workspace);
            self.apply(Command::Quit);
        }
        if !self.files.is_closing() {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            // Wayland lets no window raise itself, so it asks for attention too.
            self.ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Critical));
        }
    }

    fn show_dialog(&mut self) {
        let mut dialogs = std::mem::take(&mut self.dialogs);
        let outcome = dialogs.show(&self.ctx, &self.view());
        self.dialogs = dialogs;
        if let Some(outcome) = outcome {
            self.take_outcome(outcome);
            self.ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        theme::choose(ctx, self.settings.theme);
        let text_size = f32::from(theme::text_size_that_fits(ctx, self.settings.text_size)) / 100.0;
        let zoom = if self.playback.is_presenting() { theme::presentation_zoom(ctx) } else { text_size };
        ctx.set_zoom_factor(zoom);
        self.bring_up_to_date();
        let is_late = self.clipboard.is_late();
        match self.clipboard.update(ctx) {
            Some(Ok(note)) => self.say(note),
            Some(Err(cause)) => self.files.deliver(Request::Report(message!("failed-copy"), cause), is_late),
            None => {}
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.files.is_closing() {
            self.take_close_request();
        }
        if self.checker.take_fresh_result() {
            self.open_fresh_failure();
        }
        self.update_files();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.take_input();
        self.bring_up_to_date();
        if self.hang_guard.note_frame(ui.input(|input| input.time)) && !self.is_opening_or_solving() {
            ui.request_repaint();
        }
        self.playback.trace(self.editor.inspected(), self.settings.show_tree);
        let drawn = panels::show(ui, &self.view());
        self.editor.take_frame_report(drawn, &mut self.workspace);
        self.show_dialog();
        if let Some(locale) = self.fonts.take_lacking().filter(|&locale| !self.fonts.can_show(locale)) {
            self.say_which_font_is_missing(locale);
        }
        if let Some(code) = self.edited_code.take() {
            self.checker.edit_code(&code);
            ui.request_repaint();
        }
        for command in self.sent.take() {
            self.apply(command);
            ui.request_repaint();
        }
        let fills_screen =
            ui.input(|input| [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true)));
        if !self.playback.is_presenting() && !fills_screen {
            self.settings.window_size = (ui.viewport_rect().size() * ui.zoom_factor()).round().into();
        }
        self.update_files();
        self.bring_up_to_date();
        if self.dialogs.needs_repaint() {
            ui.request_repaint();
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.event_filter.apply(ctx, input, self.dialogs.front(), Popup::is_any_open(ctx));
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.files.shut_down();
        self.hang_guard.clear();
        self.settings_file.flusher().flush();
    }
}
