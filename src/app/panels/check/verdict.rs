//! The verdict on a program, and the finding that says where it goes wrong.

use std::fmt::Display;

use eframe::egui::{Align, FontId, Label, Layout, TextWrapMode, Ui};

use super::parts::{MOST_LETTERS, boxed, headline, remark, verbatim};
use crate::app::checker::{News, Tried};
use crate::app::command::{Check, Command};
use crate::app::theme::BODY;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::check::{Finding, NamedMistake, Report, Trial, Verdict};
use crate::problem::Question;
use crate::render::Colour;
use crate::words::{Message, ToMessage, clipped, label, message, paragraph, sentence};

/// The input of a larger maze is not shown, and can only be copied.
const MOST_CELLS_SHOWN: usize = 2500;
const MOST_ANSWER_LETTERS: usize = 48;
const MOST_LETTERS_SIDE_BY_SIDE: usize = 8;

pub(super) fn show(ui: &mut Ui, app: &AppView) {
    let check = &app.checker.check;
    match check.news(&app.workspace.document) {
        News::None => introduction(ui, app),
        News::Checking(progress) => {
            ui.horizontal(|ui| {
                ui.label(label!("check-checking"));
                widgets::progress_bar(ui, widgets::shown_progress(ui, progress).unwrap_or(0.0));
            });
        }
        News::Passed(report) => passed(ui, app, report),
        News::Tried(tried) => trial(ui, app, tried),
        News::NotAllowed(cause) => {
            headline(ui, label!("check-not-allowed"), app.palette.text);
            remark(ui, app, message!("check-not-allowed-because", cause));
            offer_failure(ui, app);
        }
        News::NotRun(cause) => error(ui, app, cause, cause.tool_output()),
        News::Failed(failure) => error(ui, app, failure, None),
    }
}

/// Offers to watch the program on the open maze, or says that it is being watched there.
fn offer_to_watch(ui: &mut Ui, app: &AppView) {
    let check = &app.checker.check;
    let is_on_show = check.tried(&app.workspace.document).is_some_and(Tried::is_on_show);
    if check.progress_on_drawing().is_some() {
        remark(ui, app, label!("check-live-running"));
    } else if check.submission().is_some()
        && check.problem().question != Question::Unknown
        && (!app.checker.shows_stand_ins() || !(is_on_show || check.is_live()))
    {
        widgets::link(ui, app, Command::Check(Check::WatchOnDrawing));
    }
}

/// What happens on a drawing must not hide that the check found a failure.
fn offer_failure(ui: &mut Ui, app: &AppView) {
    let failure = app.checker.check.failure(&app.workspace.document);
    if failure.is_some_and(|failure| !failure.is_outdated && failure.trial.input.maze().is_some()) {
        widgets::link(ui, app, Command::Check(Check::OpenFailure));
    }
}

fn introduction(ui: &mut Ui, app: &AppView) {
    let check = &app.checker.check;
    let words = if check.submission().is_some() && check.exercise().has_reference() {
        label!("check-how-comparing-works")
    } else if check.submission().is_some() {
        label!("check-how-it-works")
    } else {
        headline(ui, Command::Check(Check::Open).name(app), app.palette.text);
        label!("check-how-to-begin")
    };
    widgets::prose(ui, words, BODY, app.palette.text);
    if check.submission().is_none() {
        ui.horizontal(|ui| Check::programs().into_iter().for_each(|command| widgets::link(ui, app, command)));
    }
    let mut summary = check.problem().input_in_words();
    if !check.exercise().has_reference() {
        summary = paragraph([summary, check.problem().question_in_words()]);
    }
    remark(ui, app, clipped(summary, 1, 2 * MOST_LETTERS));
    offer_to_watch(ui, app);
}

fn error(ui: &mut Ui, app: &AppView, cause: impl Display, tool_output: Option<&str>) {
    let is_outdated = app.checker.check.is_news_outdated();
    let colour = if is_outdated { app.palette.muted } else { app.palette.error };
    widgets::prose(ui, sentence(clipped(cause, 1, MOST_LETTERS)), BODY, colour);
    remark(ui, app, if is_outdated { label!("check-outdated") } else { label!("check-not-run") });
    if let Some(said) = tool_output {
        verbatim(ui, app, "complaint", said, TextWrapMode::Wrap);
    }
}

fn passed(ui: &mut Ui, app: &AppView, report: &Report) {
    let is_outdated = app.checker.check.is_news_outdated();
    headline(ui, report.headline(), if is_outdated { app.palette.muted } else { app.palette.text });
    remark(ui, app, if is_outdated { message!("check-outdated") } else { report.caveat() });
    if app.checker.check.tried(&app.workspace.document).is_some_and(Tried::is_on_show) {
        remark(ui, app, label!("check-right-on-open-maze"));
    }
    report.notes.iter().for_each(|note| remark(ui, app, note));
    offer_to_watch(ui, app);
}

/// Which maze and which version of the program the trial is about.
fn standing(app: &AppView, tried: Tried) -> Message {
    match tried.report {
        _ if tried.is_outdated => message!("check-outdated"),
        Some(report)
            if report.failure.as_ref().is_some_and(|smallest| smallest.input == tried.trial.input) =>
        {
            report.caveat()
        }
        Some(_) => message!("check-shows-fault-better"),
        None if tried.is_open => message!("check-live-as-drawn"),
        None if app.checker.check.is_live() => message!("check-live-running"),
        None => message!("check-earlier-drawing"),
    }
}

fn trial(ui: &mut Ui, app: &AppView, tried: Tried) {
    let (palette, trial) = (app.palette, tried.trial);
    let is_current = !tried.is_outdated && (tried.is_open || tried.report.is_some());
    let colour = match (is_current, trial.has_failed()) {
        (false, _) => palette.muted,
        (true, true) => palette.error,
        (true, false) => palette.text,
    };
    let waits_to_be_opened = tried.report.is_some() && !tried.is_open && trial.input.maze().is_some();
    let (rows, cols) = (trial.size().rows(), trial.size().cols());
    let words = match trial.verdict {
        Verdict::Differs if waits_to_be_opened => message!("check-differs-elsewhere", rows, cols),
        _ if waits_to_be_opened => message!("check-fails-elsewhere", rows, cols),
        _ => trial.headline(),
    };
    ui.spacing_mut().interact_size.y = 18.0;
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        widgets::link(ui, app, Command::Check(Check::CopyInput));
        ui.with_layout(Layout::top_down(Align::Min), |ui| headline(ui, words, colour));
    });
    if trial.input.maze().is_none() {
        // No pane can show it.
        given(ui, app, trial);
    }
    if trial.verdict != Verdict::Undecided {
        answers(ui, app, trial, colour);
    }
    remark(ui, app, standing(app, tried));
    if waits_to_be_opened {
        let row = widgets::row(ui, 30.0);
        widgets::primary_button_in(ui, app, row, Command::Check(Check::OpenFailure));
    }
    if let Some(doubt) = tried.report.and_then(|report| report.doubt(app.checker.check.problem())) {
        widgets::prose(ui, doubt, BODY, palette.text);
    }
    if let Some(flaw) = trial.route.as_ref().and_then(|route| route.flaw.as_ref()) {
        widgets::prose(ui, &flaw.fault, BODY, palette.text);
    }
    explanation(ui, app, tried, is_current);
    tried.report.iter().flat_map(|report| &report.notes).for_each(|note| remark(ui, app, note));
    if !app.checker.shows_stand_ins() || !(app.checker.check.is_live() || tried.is_outdated) {
        offer_to_watch(ui, app);
    }
    if tried.report.is_none() {
        offer_failure(ui, app);
    }
    details(ui, app, tried);
}

/// The program's answer in this colour, and the one that was expected.
fn answers(ui: &mut Ui, app: &AppView, trial: &Trial, colour: Colour) {
    let palette = app.palette;
    ui.horizontal_wrapped(|ui| {
        let got = trial.answer_or_ending().to_string();
        let yours =
            if trial.has_finished() { label!("check-your-answer") } else { label!("check-your-ending") };
        // Long answers are easier to compare one above the other.
        let is_long = trial.expected.len() > MOST_LETTERS_SIDE_BY_SIDE;
        let has_reference = app.checker.check.exercise().has_reference();
        let other =
            if has_reference { label!("check-reference-answer") } else { label!("check-right-answer") };
        for (name, answer, colour) in [(yours, &got, colour), (other, &trial.expected, palette.text)] {
            ui.label(widgets::text(name, BODY, palette.muted));
            let on_one_line = clipped(answer, MOST_ANSWER_LETTERS, MOST_ANSWER_LETTERS).replace('\n', " ↵ ");
            ui.label(widgets::strong(clipped(&on_one_line, 1, MOST_ANSWER_LETTERS), BODY, colour));
            if is_long { ui.end_row() } else { ui.add_space(8.0) }
        }
    });
    // Comparing a larger table would take too long to do in every frame.
    if let Some(difference) =
        Some(trial).filter(|trial| trial.size().area() <= MOST_CELLS_SHOWN).and_then(Trial::first_difference)
    {
        widgets::prose(ui, difference, BODY, palette.text);
    }
}

fn explanation(ui: &mut Ui, app: &AppView, tried: Tried, is_current: bool) {
    let palette = app.palette;
    let finding = tried.watched.and_then(|watched| watched.finding.as_ref());
    match (finding, tried.report.and_then(|report| report.named.as_ref())) {
        (Some(finding), _) => {
            let fill = if is_current { palette.card.mix(palette.error, 26) } else { palette.backdrop };
            show_finding(ui, app, finding, fill);
        }
        (None, Some(named)) => show_named(ui, app, named),
        (None, None)
            if tried.trial.has_failed()
                && tried.trial.verdict != Verdict::Differs
                && tried.watched.is_some() =>
        {
            remark(ui, app, label!("watch-no-finding"))
        }
        (None, None) => {}
    }
    tried.watch_error.into_iter().for_each(|error| remark(ui, app, error));
    if tried.watched.is_some_and(|watched| watched.is_cut_off()) {
        remark(ui, app, label!("watch-cut-off"));
    } else if tried.watched.is_some_and(|watched| watched.frontier.is_none()) && finding.is_none() {
        remark(ui, app, label!("watch-no-search"));
    }
    if let Some(other) = tried.other_fault
        && let Some(finding) = &other.finding
    {
        let (rows, cols) = (other.trial.size().rows(), other.trial.size().cols());
        widgets::prose(
            ui,
            message!("watch-other-fault", rows, cols, fault = finding.title()),
            BODY,
            palette.text,
        );
        widgets::link(ui, app, Command::Check(Check::OtherFault));
    }
}

fn show_finding(ui: &mut Ui, app: &AppView, finding: &Finding, fill: Colour) {
    let palette = app.palette;
    boxed(ui, fill, |ui| {
        ui.add(Label::new(widgets::strong(finding.title(), BODY + 1.0, palette.text)).wrap());
        let story = [Some(finding.fault.to_message()), finding.other_lines()].into_iter().flatten();
        widgets::prose(ui, paragraph(story), BODY, palette.text);
        ui.horizontal_wrapped(|ui| {
            if let Some(test) = &finding.test {
                widgets::code_chip(
                    ui,
                    widgets::code(&clipped(&test.text, 1, 80), |_| palette.text),
                    palette.card,
                );
                ui.label(widgets::text(test.outcome(), BODY, palette.text));
            }
            if app.watching().is_some_and(|watching| !watching.is_outdated) {
                widgets::link(ui, app, Command::Check(Check::GoToFinding));
            }
        });
    });
}

fn show_named(ui: &mut Ui, app: &AppView, named: &NamedMistake) {
    boxed(ui, app.palette.control, |ui| {
        ui.add(Label::new(widgets::strong(named.title(), BODY, app.palette.text)).wrap());
        widgets::prose(ui, named.explanation(), BODY, app.palette.text);
    });
}

/// What the program printed and was given, folded away. A mistake's name is here too where a finding says more.
fn details(ui: &mut Ui, app: &AppView, tried: Tried) {
    let (check, trial, command) = (&app.checker.check, tried.trial, Command::Check(Check::ShowDetails));
    let row = widgets::row(ui, 18.0);
    widgets::disclosure(
        ui,
        app,
        row,
        command.title(app),
        FontId::proportional(BODY),
        app.palette.muted,
        command,
    );
    if !check.shows_details {
        return;
    }
    let printed = trial.printed();
    if !printed.is_empty() {
        ui.label(widgets::caption(label!("check-printed")));
        verbatim(ui, app, "printed", &printed, TextWrapMode::Wrap);
    }
    if trial.input.maze().is_some() {
        ui.label(widgets::caption(label!("check-given")));
        given(ui, app, trial);
    }
    let has_finding = tried.watched.is_some_and(|watched| watched.finding.is_some());
    if let Some(named) = tried.report.and_then(|report| report.named.as_ref()).filter(|_| has_finding) {
        show_named(ui, app, named);
    }
}

fn given(ui: &mut Ui, app: &AppView, trial: &Trial) {
    match trial.size().area() {
        ..=MOST_CELLS_SHOWN => verbatim(
            ui,
            app,
            "input",
            &trial.readable_text(app.checker.check.problem()),
            TextWrapMode::Extend,
        ),
        _ => remark(ui, app, label!("check-input-too-long")),
    }
}
