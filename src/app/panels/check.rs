//! The side panel while a program, or the order of its visits, is being checked.

use eframe::egui::{
    Align, Align2, Frame, Label, Layout, RichText, ScrollArea, Separator, TextWrapMode, Ui, Vec2, vec2,
};

use crate::app::checker::{Page, Rerun};
use crate::app::command::{Check, Command};
use crate::app::theme::{self, BODY, CONTROL_HEIGHT, HEADING, SMALL};
use crate::app::view::AppView;
use crate::app::{icons, widgets};
use crate::check::{Report, Trial};
use crate::render::Colour;
use crate::words::{harmless, sentence};

/// Of a longer text, only the beginning is shown.
const MOST_LINES: usize = 40;
const MOST_LETTERS: usize = 320;

pub(super) fn show(ui: &mut Ui, app: &AppView, page: Page) {
    let heading = widgets::row(ui, 26.0);
    let title = if page == Page::Program { Check::Open } else { Check::PasteVisits };
    widgets::label_in(
        ui,
        heading,
        Align::Min,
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

fn remark(ui: &mut Ui, app: &AppView, text: &str) {
    widgets::prose(ui, text, SMALL, app.palette.muted);
}

fn headline(ui: &mut Ui, text: &str, colour: Colour) {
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

/// Text from or for the program, exactly as it is.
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
    let (submission, problem) = (app.checker.submission(), app.checker.problem());
    let found = app.checker.report().and_then(|report| report.function.as_deref());
    let function = submission.and_then(|submission| submission.function.as_deref()).or(found);
    let fields = [
        ("Program", submission.map_or("Choose…", |submission| &submission.source.name), Check::programs()),
        ("Problem", &*problem.title, Check::problems()),
        ("Function", function.unwrap_or("The one that fits"), Check::functions(app)),
    ];
    for (name, value, commands) in
        fields.into_iter().take(2 + usize::from(problem.is_function() && submission.is_some()))
    {
        let row = widgets::row(ui, CONTROL_HEIGHT);
        let (label, control) = row.split_left_right_at_x(row.left() + 72.0);
        widgets::label_in(ui, label, Align::Min, widgets::text(name, BODY, app.palette.muted));
        widgets::dropdown(ui, app, control, name, &clipped(value, 1, 60), &commands);
    }
    ui.add_space(4.0);
}

fn program(ui: &mut Ui, app: &AppView) {
    let (checker, palette) = (app.checker, app.palette);
    choices(ui, app);
    let pace = checker.pace();
    let command = Command::Check(if pace.is_some() { Check::Cancel } else { Check::Start });
    widgets::primary_button(ui, app, command);
    remark(ui, app, "Runs on this computer, with your rights.");
    ui.add(Separator::default().spacing(11.0));
    if let Some(pace) = pace {
        ui.horizontal(|ui| {
            ui.label("Checking…");
            widgets::progress_bar(ui, widgets::shown_progress(ui, pace).unwrap_or(0.0));
        });
        return;
    }
    match (checker.rerun(), checker.outcome()) {
        (Some((Some(Rerun::Failed(failure)), _)), _) | (None, Some(Err(failure))) => {
            let failure = failure.to_string();
            let (first, said) = failure.split_once(":\n").unwrap_or((&failure, ""));
            widgets::prose(ui, &sentence(clipped(first, 1, MOST_LETTERS)), BODY, palette.error);
            if !said.is_empty() {
                verbatim(ui, app, "complaint", said, TextWrapMode::Wrap);
            }
        }
        (Some((Some(Rerun::Outside(why)), _)), _) => {
            headline(ui, "Not one of the problem’s mazes", palette.text);
            remark(ui, app, &format!("The program was not run on it, since {why}."));
        }
        (Some((Some(Rerun::Tried(trial)), pace)), _) => {
            headline(ui, &trial.headline(), if trial.has_failed() { palette.error } else { palette.text });
            let is_slow = pace.and_then(|pace| widgets::shown_progress(ui, pace)).is_some();
            remark(
                ui,
                app,
                if is_slow { "Running it on your latest change…" } else { "As you have drawn it." },
            );
            details(ui, app, trial);
        }
        (_, Some(Ok(report))) => outcome(ui, app, report),
        _ => introduction(ui, app),
    }
    if checker.submission().is_some() {
        let live = Command::Check(Check::Live);
        if widgets::checkbox(ui, &mut checker.is_live(), live.title(app)).changed() {
            app.send(live);
        }
    }
}

fn introduction(ui: &mut Ui, app: &AppView) {
    let words = match app.checker.submission() {
        None => "Choose or drop a Python, JavaScript, Java or C++ file, or paste its code.",
        Some(_) => "Check tries it on over a thousand mazes, and shows a small one on which it is wrong.",
    };
    widgets::prose(ui, words, BODY, app.palette.text);
    remark(ui, app, &clipped(&app.checker.problem().summary(), 3, MOST_LETTERS));
}

fn outcome(ui: &mut Ui, app: &AppView, report: &Report) {
    let palette = app.palette;
    headline(ui, &report.headline(), if report.failure.is_some() { palette.error } else { palette.text });
    remark(ui, app, &report.caveat());
    if let Some(failure) = &report.failure {
        if !app.checker.is_failure_open(&app.workspace.document) {
            ui.horizontal(|ui| {
                ui.label(widgets::text("It is not the one on show.", SMALL, palette.muted));
                widgets::link(ui, app, Command::Check(Check::OpenFailure));
            });
        }
        details(ui, app, failure);
    }
    report.notes.iter().for_each(|note| remark(ui, app, note));
}

fn details(ui: &mut Ui, app: &AppView, trial: &Trial) {
    let palette = app.palette;
    let got = if trial.got.is_empty() { "nothing" } else { &trial.got };
    let is_short =
        [got, &trial.expected].iter().all(|answer| answer.chars().count() <= 6 && !answer.contains('\n'));
    let answers = [
        ("Your program", got, if trial.has_failed() { palette.error } else { palette.text }),
        ("Right answer", &trial.expected, palette.text),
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
    app.checker.problem().counting().into_iter().for_each(|counting| remark(ui, app, counting));
    if let Some(flaw) = trial.route.as_ref().and_then(|route| route.flaw.as_ref()) {
        widgets::prose(ui, &flaw.sentence, BODY, palette.text);
    }
    if let Some(finding) =
        app.checker.report().and_then(|report| report.finding.as_ref()).filter(|_| trial.has_failed())
    {
        ui.add_space(4.0);
        boxed(ui, palette.control, |ui| {
            ui.label(widgets::strong(finding.mistake.title(), BODY, palette.text));
            widgets::prose(ui, &finding.explanation, BODY, palette.text);
        });
    }
    let row = widgets::row(ui, 26.0);
    widgets::label_in(ui, row, Align::Min, widgets::strong("It was given", BODY, palette.muted));
    widgets::link(
        &mut widgets::region(ui, "copy", row, Layout::right_to_left(Align::Center)),
        app,
        Command::Check(Check::CopyInput),
    );
    let problem = app.checker.problem();
    match trial.maze.size().area() {
        ..=2500 => verbatim(ui, app, "input", &trial.legible_input(problem), TextWrapMode::Extend),
        _ => remark(ui, app, "Too long to show here. Copy gives all of it."),
    }
    let (printed, prints) = (trial.printed(), Command::Check(Check::ShowPrints));
    if !printed.is_empty() {
        let row = widgets::row(ui, 24.0);
        widgets::disclosure(
            ui,
            app,
            row,
            &prints.title(app),
            eframe::egui::FontId::proportional(BODY),
            palette.muted,
            prints,
        );
        if app.checker.shows_prints {
            verbatim(ui, app, "printed", &printed, TextWrapMode::Wrap);
        }
    }
}

fn visit_order(ui: &mut Ui, app: &AppView) {
    let palette = app.palette;
    match app.checker.likeness() {
        None => remark(ui, app, "Comparing…"),
        Some(Err(failure)) => widgets::prose(ui, &sentence(failure), BODY, palette.error),
        Some(Ok(likeness)) => {
            headline(
                ui,
                &likeness.headline(),
                if likeness.parting().is_some() { palette.error } else { palette.text },
            );
            for sentence in likeness.sentences(app.workspace.document.committed(), app.settings.counting) {
                widgets::prose(ui, &sentence, BODY, palette.text);
            }
            if likeness.parting().is_some() {
                widgets::link(ui, app, Command::Seek(likeness.shared + 1));
            }
        }
    }
    ui.add(Separator::default().spacing(11.0));
    remark(ui, app, "Paste other cells here at any time.");
}
