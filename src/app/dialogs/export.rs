//! Chooses what to export, with a preview made by the exporter itself.

use eframe::egui::{Align, Context, Label, Layout, Rect, RichText, TextureHandle, Ui};

use super::{Dialog, Outcome, parts};
use crate::app::job::{Failure, Preview, SMALL_AREA};
use crate::app::playback;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::document::Revision;
use crate::export::{Export, Format, Pacing, Part, Picture};
use crate::formats::writers::{TextForm, WallDigit};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::render::Palette;
use crate::words::{grouped, sentence};

const PREVIEW_LINES: usize = 24;
const PREVIEW_LETTERS: usize = 80;
const STEP_SECONDS: f32 = 2.0;

/// A picture of what the window shows.
pub(in crate::app) fn export_as_shown(app: &AppView) -> Export {
    let is_compared = !app.playback.is_for_drawing() && app.playback.prediction().is_none();
    let has_strips = app.settings.show_frontiers && !app.settings.show_tree && is_compared;
    let parts = [
        (Part::Title, true),
        (Part::Coordinates, true),
        (Part::Grid, true),
        (Part::Edge, true),
        (Part::Legend, true),
        (Part::Frontier, has_strips),
        (Part::Words, has_strips),
        (Part::Tree, app.settings.show_tree && is_compared),
        (Part::Overlay, app.playback.layout() != playback::Layout::Apart),
    ];
    let picture = Picture {
        parts: parts.into_iter().filter_map(|(part, is_shown)| is_shown.then_some(part)).collect(),
        step: app.playback.last_step().map(|_| app.step()),
        annotations: app.annotations(),
        palette: app.palette,
        ..Picture::default()
    };
    let searches = app
        .playback
        .panes()
        .filter(|pane| pane.failure.is_none() && !pane.is_given())
        .map(|pane| (pane.algorithm, pane.ink_id));
    Export { searches: searches.collect(), picture, ..Export::of_maze(Format::Png) }
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Step,
    EachStep,
    MazeAlone,
}

#[derive(Clone)]
enum Button {
    Export,
    Copy,
    Cancel,
}

enum Sample {
    Text(String),
    Picture(TextureHandle),
    TooLarge,
}

pub(in crate::app) struct ExportDialog {
    /// With every search, and one step, whatever the subject.
    chosen: Export,
    subject: Subject,
    step_seconds: f32,
    /// Those of the maze alone, which has none to begin with.
    plain_parts: Vec<Part>,
    /// With what the form leaves out.
    preview: Preview<(Revision, Export), (Sample, Option<String>)>,
}

impl ExportDialog {
    pub(in crate::app) fn new(app: &AppView, last: Option<&Export>, wall_digit: WallDigit) -> Self {
        let mut chosen = Export { wall_digit, ..export_as_shown(app) };
        if let Some(last) = last {
            chosen.format = last.format;
            chosen.problem.clone_from(&last.problem);

            chosen.picture.width = last.picture.width;
        }
        let last_plain = last.filter(|last| last.searches.is_empty());
        Self {
            chosen,
            subject: if app.playback.is_hidden() || last_plain.is_some() {
                Subject::MazeAlone
            } else {
                Subject::Step
            },
            step_seconds: STEP_SECONDS,
            plain_parts: last_plain.map(|last| last.picture.parts.clone()).unwrap_or_default(),
            preview: Preview::default(),
        }
    }

    fn export(&self) -> Export {
        let mut export = self.chosen.clone();
        match self.subject {
            _ if !export.format.is_picture() => {}
            Subject::EachStep => export.picture.pacing = Pacing::EachStep(self.step_seconds),
            Subject::MazeAlone if export.format != Format::Gif => {
                export.searches.clear();
                export.picture.parts.clone_from(&self.plain_parts);
            }
            _ => {}
        }
        export
    }

    fn controls(&mut self, ui: &mut Ui, app: &AppView) {
        let was_picture = self.chosen.format.is_picture();
        let mut is_picture = was_picture;
        widgets::choice(ui, &mut is_picture, &[(true, "Picture"), (false, "Text")]);
        if is_picture != was_picture {
            self.chosen.format = if is_picture { Format::Png } else { Format::Text };
        }
        if is_picture {
            self.picture_controls(ui, app);
        } else {
            let formats = Format::ALL.into_iter().filter(|format| !format.is_picture());
            parts::list(
                ui,
                &mut self.chosen.format,
                &formats
                    .map(|format| (format, format.title(), format!(".{}", format.extension())))
                    .collect::<Vec<_>>(),
            );
        }
        if self.chosen.format == Format::Contest {
            parts::problem_field(ui, "Problem", "None in particular", &mut self.chosen.problem);
        }
        if matches!(self.chosen.text_form(), Some(TextForm::Contest(_) | TextForm::Array(..))) {
            widgets::choice(
                ui,
                &mut self.chosen.wall_digit,
                &[(WallDigit::One, "1 is wall"), (WallDigit::Zero, "0 is wall")],
            );
        }
        if let Some((_, Some(left_out))) = self.preview.shown().filter(|_| self.preview.failure().is_none()) {
            parts::problem(ui, &sentence(left_out));
        }
    }

    fn picture_controls(&mut self, ui: &mut Ui, app: &AppView) {
        let Export { format, picture, searches, .. } = &mut self.chosen;
        widgets::choice(
            ui,
            format,
            &[(Format::Png, "PNG"), (Format::Svg, "SVG"), (Format::Pdf, "PDF"), (Format::Gif, "GIF")],
        );
        if *format == Format::Gif {
            let mut is_slow = self.subject == Subject::EachStep;
            widgets::choice(ui, &mut is_slow, &[(false, "In a few seconds"), (true, "Step by step")]);
            self.subject = if is_slow { Subject::EachStep } else { Subject::Step };
            if is_slow {
                widgets::choice(
                    ui,
                    &mut self.step_seconds,
                    &[(0.5, "½ s"), (1.0, "1 s"), (2.0, "2 s"), (4.0, "4 s a step")],
                );
            }
        } else {
            let step = picture.step.map_or("The end".to_owned(), |step| format!("Step {}", grouped(step)));
            widgets::choice(
                ui,
                &mut self.subject,
                &[
                    (Subject::Step, &step),
                    (Subject::EachStep, "Each step"),
                    (Subject::MazeAlone, "Maze only"),
                ],
            );
        }
        widgets::choice(
            ui,
            &mut picture.width,
            &[(None, "Any size"), (Some(1280), "1280"), (Some(1920), "1920"), (Some(3840), "3840")],
        );
        let is_plain = self.subject == Subject::MazeAlone;
        if !is_plain {
            widgets::choice(
                ui,
                &mut picture.palette,
                &[(Palette::of(false), "Light"), (Palette::of(true), "Dark")],
            );
        }
        let offered = [
            (Part::Title, "Title", app.maze().metadata.name.is_some()),
            (Part::Coordinates, "Coordinates", true),
            (Part::Grid, "Grid", true),
            (Part::Edge, "Edge", is_plain),
            (Part::Legend, "Legend", !is_plain),
            (Part::Frontier, "Stack and queue", !is_plain),
            (Part::Words, "Step in words", !is_plain),
            (Part::Tree, "Search tree", !is_plain),
            (Part::Overlay, "On one maze", !is_plain && searches.len() == 2),
        ];
        let implied = self.export().picture;
        let chosen = if is_plain { &mut self.plain_parts } else { &mut self.chosen.picture.parts };
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 24.0;
        ui.columns(2, |columns| {
            for (index, (part, name, _)) in
                offered.into_iter().filter(|&(.., is_offered)| is_offered).enumerate()
            {
                let without = Picture {
                    parts: implied.parts.iter().copied().filter(|&other| other != part).collect(),
                    ..implied.clone()
                };
                let mut is_on = implied.has(part);
                if columns[index % 2]
                    .add_enabled(!without.has(part), |ui: &mut Ui| widgets::checkbox(ui, &mut is_on, name))
                    .changed()
                {
                    chosen.retain(|&other| other != part);
                    chosen.extend(is_on.then_some(part));
                }
            }
        });
    }
}

fn sample(ctx: &Context, maze: &Maze, export: &Export, progress: &Progress) -> Result<Sample, Failure> {
    if maze.size().area() > SMALL_AREA {
        return Ok(Sample::TooLarge);
    }
    if export.format.is_picture() {
        return Ok(Sample::Picture(parts::page_texture(ctx, &export.still(maze, progress)?)?));
    }
    let bytes = export.bytes(maze, progress)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines =
        text.lines().take(PREVIEW_LINES).map(|line| line.chars().take(PREVIEW_LETTERS).collect::<String>());
    Ok(Sample::Text(lines.collect::<Vec<_>>().join("\n")))
}

fn show_sample(ui: &mut Ui, rect: Rect, sample: &Sample) {
    let ui = &mut widgets::region(ui, "sample", rect, Layout::top_down(Align::Min));
    ui.shrink_clip_rect(rect.expand(1.0));
    match sample {
        Sample::Text(text) => _ = ui.add(Label::new(RichText::new(text).monospace().size(11.0)).extend()),
        Sample::Picture(texture) => parts::show_texture(ui, rect, texture),
        Sample::TooLarge => _ = ui.centered_and_justified(|ui| ui.weak("This maze is too large to preview.")),
    }
}

impl Dialog for ExportDialog {
    fn title(&self) -> String {
        "Export the maze".to_owned()
    }

    fn width(&self) -> f32 {
        parts::WIDE
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<Outcome> {
        let rect = parts::beside_preview(ui, |ui| self.controls(ui, app));
        let export = self.export();
        let document = &app.workspace.document;
        let ctx = ui.ctx().clone();
        let maze = document.committed().clone();
        let sampled = export.clone();
        let work = move |progress: &Progress| {
            Ok((sample(&ctx, &maze, &sampled, progress)?, sampled.left_out(&maze)))
        };
        if self.preview.update(app.workers, (document.committed_revision(), export.clone()), work).is_some() {
            ui.request_repaint();
        }
        if let Some((sample, _)) = self.preview.shown().filter(|_| self.preview.failure().is_none()) {
            show_sample(ui, rect, sample);
        }
        parts::progress_over(ui, rect, &self.preview);
        let is_enabled = |button: &Button| match button {
            Button::Export => self.preview.failure().is_none(),
            Button::Copy => {
                self.preview.failure().is_none()
                    && export.format != Format::Gif
                    && export.picture.pacing == Pacing::Usual
            }
            Button::Cancel => true,
        };
        Some(
            match parts::buttons(
                ui,
                &[("Export…", Button::Export), ("Copy", Button::Copy), ("Cancel", Button::Cancel)],
                is_enabled,
            )? {
                Button::Export => Outcome::Export(Box::new(export)),
                Button::Copy => Outcome::Copy(Box::new(export)),
                Button::Cancel => Outcome::Dismissed,
            },
        )
    }
}
