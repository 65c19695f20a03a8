//! The side panel while a program, or the order of its visits, is being checked.

use std::fmt::Display;

use eframe::egui::{
    Align, Align2, Frame, Label, Layout, RichText, ScrollArea, Separator, TextWrapMode, Ui, Vec2, vec2,
};

use crate::app::checker::{LiveResult, Page};
use crate::app::command::{Check, Command};
use crate::app::theme::{self, BODY, CONTROL_HEIGHT, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::check::{Report, Trial, Verdict};
use crate::render::Colour;
use crate::words::{harmless, label, message, sentence};

/// Of a longer text, only the beginning is shown.
const MOST_LINES: usize = 40;
const MOST_LETTERS: usize = 320;

pub(super) fn show(ui: &mut Ui, app: &AppView, page: Page) {
    let heading = widgets::row(ui, 26.0);
    let title = if page == Page::Program { Check::Open } else { Check::PasteVisits };
    widgets::label_left(
        ui,
        heading,
        widgets::strong(Command::Check(title).name(app), HEADING, app.palette.text),
    );
    let close =
        Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(26.0), heading).translate(vec2(6.0, 0.0));
    widgets::icon_button(ui, app, close, icons::CROSS, Command::Check(Check::Close));
    match page {
        Page::Program => program(ui, app),
        Page::VisitOrder => visit_order(ui, app),
    }
    ui.add_space(6.0);
}

fn remark(ui: &mut Ui, app: &AppView, text: impl Display) {
    widgets::prose(ui, text, SMALL, app.palette.muted);
}

fn headline(ui: &mut Ui, text: impl Display, colour: Colour) {
    ui.add(Label::new(widgets::strong(text, 16.0, colour)).wrap());
}

fn boxed(ui: &mut Ui, fill: Colour, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(fill.into()).corner_radius(8).inner_margin(vec2(12.0, 9.0)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        contents(ui);
    });
}

fn clipped(text: &str, most_lines: usize, most_letters: usize) -> String {
    let cut = |line: &str| {
        line.chars().take(most_letters).chain(line.chars().nth(most_letters).map(|_| '…')).collect()
    };
    let more = text.lines().nth(most_lines).map(|_| "…".to_owned());
    harmless(&text.lines().take(most_lines).map(cut).chain(more).collect::<Vec<String>>().join("\n"))
}

/// Shows text that came from the program, or went to it, exactly as it is.
fn verbatim(ui: &mut Ui, app: &AppView, name: &str, text: &str, wrapping: TextWrapMode) {
    boxed(ui, app.palette.backdrop, |ui| {
        ScrollArea::new([wrapping == TextWrapMode::Extend, true])
            .id_salt(name)
            .max_height(150.0)
            .min_scrolled_height(150.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.add(
                    Label::new(
                        RichText::new(clipped(text, MOST_LINES, MOST_LETTERS))
                            .monospace()
                            .line_height(Some(17.0)),
                    )
                    .wrap_mode(wrapping),
                );
            });
    });
}

fn choices(ui: &mut Ui, app: &AppView) {
    let check = &app.checker.check;
    let (submission, problem) = (check.submission(), check.problem());
    let found = check.report().and_then(|report| report.function.as_deref());
    let function = submission.and_then(|submission| submission.function.as_deref()).or(found);
    let program = submission.map_or(label!("check-choose"), |submission| &submission.source.name);
    let fields = [
        (label!("check-program"), program, Check::programs()),
        (label!("check-problem"), &*problem.title, Check::problems()),
        (label!("check-function"), function.unwrap_or(label!("check-any-function")), Check::functions(app)),
    ];
    for (name, value, commands) in
        fields.into_iter().take(2 + usize::from(problem.is_function() && submission.is_some()))
    {
        let row = widgets::row(ui, CONTROL_HEIGHT);
        let (label, control) = row.split_left_right_at_x(row.left() + 72.0);
        widgets::label_left(ui, label, widgets::text(name, BODY, app.palette.muted));
        widgets::dropdown(ui, app, control, name, clipped(value, 1, 60), &commands);
    }
    ui.add_space(4.0);
}

fn program(ui: &mut Ui, app: &AppView) {
    let check = &app.checker.check;
    choices(ui, app);
    let command = if check.progress().is_some() { Check::Cancel } else { Check::Start };
    widgets::primary_button(ui, app, Command::Check(command));
    remark(ui, app, label!("check-runs-here"));
    ui.add(Separator::default().spacing(11.0));
    if let Some(progress) = check.progress() {
        ui.horizontal(|ui| {
            ui.label(label!("check-checking"));
            widgets::progress_bar(ui, widgets::shown_progress(ui, progress).unwrap_or(0.0));
        });
        return;
    }
    match (check.live().and_then(|live| live.result()), check.outcome(), check.own_failure()) {
        (Some(LiveResult::Failed(failure)), ..) | (None, _, Some(failure)) => error(ui, app, failure, None),
        (Some(LiveResult::NotRun(cause)), ..) | (None, Some(Err(cause)), _) => {
            error(ui, app, cause, cause.tool_output())
        }
        (Some(LiveResult::NotAllowed(cause)), ..) => {
            headline(ui, label!("check-not-allowed"), app.palette.text);
            remark(ui, app, message!("check-not-allowed-because", cause));
        }
        (Some(LiveResult::Tried(trial)), ..) => {
            headline(
                ui,
                trial.headline(),
                if trial.has_failed() { app.palette.error } else { app.palette.text },
            );
            let progress = check.live().and_then(|live| live.progress());
            let is_slow = progress.and_then(|progress| widgets::shown_progress(ui, progress)).is_some();
            remark(
                ui,
                app,
                if is_slow { label!("check-live-running") } else { label!("check-live-as-drawn") },
            );
            details(ui, app, trial);
        }
        (None, Some(Ok(report)), _) => outcome(ui, app, report),
        (None, None, None) => introduction(ui, app),
    }
    if check.submission().is_some() {
        let live = Command::Check(Check::Live);
        if widgets::checkbox(ui, &mut check.live().is_some(), live.title(app)).changed() {
            app.send(live);
        }
    }
}

fn error(ui: &mut Ui, app: &AppView, cause: impl Display, tool_output: Option<&str>) {
    widgets::prose(ui, sentence(clipped(&cause.to_string(), 1, MOST_LETTERS)), BODY, app.palette.error);
    if let Some(said) = tool_output {
        verbatim(ui, app, "complaint", said, TextWrapMode::Wrap);
    }
}

fn introduction(ui: &mut Ui, app: &AppView) {
    let check = &app.checker.check;
    let words = if check.submission().is_some() {
        label!("check-how-it-works")
    } else {
        label!("check-how-to-begin")
    };
    widgets::prose(ui, words, BODY, app.palette.text);
    let summary = check.problem().summary().map(|sentences| sentences.to_string()).join("\n");
    remark(ui, app, clipped(&summary, 3, MOST_LETTERS));
}

fn outcome(ui: &mut Ui, app: &AppView, report: &Report) {
    let palette = app.palette;
    headline(ui, report.headline(), if report.failure.is_some() { palette.error } else { palette.text });
    remark(ui, app, report.caveat());
    if let Some(failure) = &report.failure {
        if !app.checker.check.is_failure_open(&app.workspace.document) {
            widgets::primary_button(ui, app, Command::Check(Check::OpenFailure));
            ui.add_space(4.0);
        }
        details(ui, app, failure);
        if report.named.is_none() && failure.verdict == Verdict::Wrong && report.notes.is_empty() {
            remark(ui, app, label!("check-no-name"));
        }
    }
    report.notes.iter().for_each(|note| remark(ui, app, note));
}

fn details(ui: &mut Ui, app: &AppView, trial: &Trial) {
    let (check, palette) = (&app.checker.check, app.palette);
    let got = &trial.answer_or_ending().to_string();
    let is_short =
        [got, &trial.expected].iter().all(|answer| answer.chars().count() <= 6 && !answer.contains('\n'));
    let answers = [
        (label!("check-your-answer"), got, if trial.has_failed() { palette.error } else { palette.text }),
        (label!("check-right-answer"), &trial.expected, palette.text),
    ];
    ui.columns(2, |columns| {
        for (ui, (name, answer, colour)) in columns.iter_mut().zip(answers) {
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                boxed(ui, palette.backdrop, |ui| {
                    ui.label(widgets::text(name, SMALL, palette.muted));
                    let shown = RichText::new(clipped(answer, 3, 44)).font(theme::bold(if is_short {
                        26.0
                    } else {
                        BODY
                    }));
                    ui.add(Label::new(shown.color(colour)).wrap());
                });
            });
        }
    });
    if let Some(flaw) = trial.route.as_ref().and_then(|route| route.flaw.as_ref()) {
        widgets::prose(ui, &flaw.fault, BODY, palette.text);
    }
    if let Some(named) =
        check.report().and_then(|report| report.named.as_ref()).filter(|_| trial.has_failed())
    {
        ui.add_space(4.0);
        boxed(ui, palette.control, |ui| {
            ui.label(widgets::strong(named.title(), BODY, palette.text));
            widgets::prose(ui, named.explanation(), BODY, palette.text);
        });
    }
    let row = widgets::row(ui, 26.0);
    widgets::label_left(ui, row, widgets::strong(label!("check-given"), BODY, palette.muted));
    widgets::link(
        &mut widgets::region(ui, "copy", row, Layout::right_to_left(Align::Center)),
        app,
        Command::Check(Check::CopyInput),
    );
    match trial.maze.size().area() {
        ..=2500 => verbatim(ui, app, "input", &trial.readable_input(check.problem()), TextWrapMode::Extend),
        _ => remark(ui, app, label!("check-input-too-long")),
    }
    let (printed, prints) = (trial.printed(), Command::Check(Check::ShowPrints));
    if !printed.is_empty() {
        let row = widgets::row(ui, 24.0);
        widgets::disclosure(
            ui,
            app,
            row,
            prints.title(app),
            eframe::egui::FontId::proportional(BODY),
            palette.muted,
            prints,
        );
        if check.shows_prints {
            verbatim(ui, app, "printed", &printed, TextWrapMode::Wrap);
        }
    }
}

fn visit_order(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;
    match app.checker.comparison() {
        None => remark(ui, app, label!("visits-comparing")),
        Some(Err(failure)) => widgets::prose(ui, sentence(failure), BODY, palette.error),
        Some(Ok(comparison)) => {
            headline(
                ui,
                comparison.headline(),
                if comparison.first_difference().is_some() { palette.error } else { palette.text },
            );
            for sentence in comparison.sentences(app.workspace.document.committed(), app.settings.counting) {
                widgets::prose(ui, sentence, BODY, palette.text);
            }
            if comparison.first_difference().is_some() {
                widgets::link(ui, app, Command::Seek(comparison.shared + 1));
            }
        }
    }
    ui.add(Separator::default().spacing(11.0));
    remark(ui, app, label!("visits-paste-others"));
}
