//! Chooses what to export, with a preview made by the exporter itself.

use eframe::egui::{Context, Label, Rect, RichText, TextureHandle, Ui};

use super::{Dialog, DialogResult, parts};
use crate::app::job::{Failure, LatestResult, SMALL_AREA};
use crate::app::playback::Mode;
use crate::app::view::AppView;
use crate::app::widgets;
use crate::document::Revision;
use crate::export::{Export, Format, Pacing, Part, Picture};
use crate::formats::writers::{TextForm, WallDigit};
use crate::maze::Maze;
use crate::render::Palette;
use crate::search::Origin;
use crate::words::{Message, label, message, sentence};

const PREVIEW_LINES: usize = 24;
const PREVIEW_LETTERS: usize = 80;
const STEP_SECONDS: f32 = 2.0;

/// The export that gives a picture of what the window shows now.
pub(in crate::app) fn export_as_shown(app: &AppView) -> Export {
    let shows_searches = !app.playback.is_for_drawing() && app.playback.prediction().is_none();
    let is_plain_end = app.playback.is_at_end() && !app.playback.shows_details();
    let has_strips =
        app.settings.show_frontiers && !app.settings.show_tree && shows_searches && !is_plain_end;
    let parts = [
        (Part::Title, true),
        (Part::Caption, true),
        (Part::Why, app.playback.shows_details()),
        (Part::Coordinates, true),
        (Part::Grid, true),
        (Part::Edge, true),
        (Part::Legend, true),
        (Part::Frontier, has_strips),
        (Part::Words, has_strips),
        (Part::Tree, app.settings.show_tree && shows_searches),
        (Part::Overlay, app.playback.mode() == Mode::Overlay),
    ];
    let picture = Picture {
        parts: parts.into_iter().filter_map(|(part, is_shown)| is_shown.then_some(part)).collect(),
        step: app.playback.last_step().map(|_| app.step()),
        annotations: app.annotations(),
        palette: app.palette,
        ..Picture::default()
    };
    let panes = app.playback.panes().filter(|pane| pane.failure.is_none() && pane.origin != Origin::Program);
    let searches = panes.map(|pane| (app.playback.played(pane.id), pane.colours_id));
    Export { searches: searches.collect(), picture, ..Export::of_maze(Format::Png) }
}

/// What the picture shows.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Step,
    EachStep,
    MazeAlone,
}

enum Sample {
    Text(String),
    Picture(TextureHandle),
    TooLarge,
}

pub(in crate::app) struct ExportDialog {
    /// The choices so far, as if the subject were one step. [`Self::export`] applies the real subject.
    chosen: Export,
    subject: Subject,
    step_seconds: f32,
    /// The parts that are chosen for a picture of the maze alone.
    maze_alone_parts: Vec<Part>,
    /// A sample of the export, and a warning about anything that its format leaves out.
    preview: LatestResult<(Revision, Export), (Sample, Option<Message>)>,
}

impl ExportDialog {
    pub(in crate::app) fn new(app: &AppView, last: Option<&Export>, wall_digit: WallDigit) -> Self {
        let mut chosen = Export { wall_digit, ..export_as_shown(app) };
        if let Some(last) = last {
            chosen.format = last.format;
            chosen.problem.clone_from(&last.problem);
            chosen.picture.width = last.picture.width;
            chosen.picture.is_slide = last.picture.is_slide;
        }
        let last_alone = last.filter(|last| last.searches.is_empty());
        let is_alone = app.playback.is_hidden() || last_alone.is_some();
        Self {
            chosen,
            subject: if is_alone { Subject::MazeAlone } else { Subject::Step },
            step_seconds: STEP_SECONDS,
            maze_alone_parts: last_alone.map(|last| last.picture.parts.clone()).unwrap_or_default(),
            preview: LatestResult::default(),
        }
    }

    fn export(&self) -> Export {
        let mut export = self.chosen.clone();
        match self.subject {
            _ if !export.format.is_picture() => {}
            Subject::EachStep => export.picture.pacing = Pacing::EachStep(self.step_seconds),
            Subject::MazeAlone if export.format != Format::Gif => {
                export.searches.clear();
                export.picture.parts.clone_from(&self.maze_alone_parts);
            }
            _ => {}
        }
        export
    }

    fn controls(&mut self, ui: &mut Ui, app: &AppView) {
        let was_picture = self.chosen.format.is_picture();
        let mut is_picture = was_picture;
        widgets::choice(
            ui,
            &mut is_picture,
            &[(true, label!("exporting-picture")), (false, label!("exporting-text"))],
        );
        if is_picture != was_picture {
            self.chosen.format = if is_picture { Format::Png } else { Format::Text };
        }
        if is_picture {
            self.picture_controls(ui, app);
        } else {
            let formats = Format::ALL.into_iter().filter(|format| !format.is_picture());
            let items = formats.map(|format| (format, format.title(), format!(".{}", format.extension())));
            parts::list(ui, &mut self.chosen.format, &items.collect::<Vec<_>>());
        }
        if self.chosen.format == Format::Contest {
            parts::problem_field(
                ui,
                label!("exporting-problem"),
                label!("exporting-no-problem"),
                &mut self.chosen.problem,
            );
        }
        if matches!(self.chosen.text_form(), Some(TextForm::Contest(_) | TextForm::Array(..))) {
            let digits =
                [(WallDigit::One, label!("exporting-wall-1")), (WallDigit::Zero, label!("exporting-wall-0"))];
            widgets::choice(ui, &mut self.chosen.wall_digit, &digits);
        }
        if let Some((_, Some(left_out))) = self.preview.shown().filter(|_| self.preview.failure().is_none()) {
            parts::error(ui, sentence(left_out));
        }
    }

    fn picture_controls(&mut self, ui: &mut Ui, app: &AppView) {
        let Export { format, picture, .. } = &mut self.chosen;
        let formats = [Format::Png, Format::Svg, Format::Pdf, Format::Gif];
        widgets::choice(ui, format, &formats.map(|format| (format, format.extension().to_uppercase())));
        if *format == Format::Gif {
            let mut is_slow = self.subject == Subject::EachStep;
            let speeds = [(false, label!("exporting-gif-fast")), (true, label!("exporting-gif-slow"))];
            widgets::choice(ui, &mut is_slow, &speeds);
            self.subject = if is_slow { Subject::EachStep } else { Subject::Step };
            if is_slow {
                let seconds = [
                    (0.5, label!("exporting-half-second")),
                    (1.0, label!("exporting-1-second")),
                    (2.0, label!("exporting-2-seconds")),
                    (4.0, label!("exporting-4-seconds")),
                ];
                widgets::choice(ui, &mut self.step_seconds, &seconds);
            }
        } else {
            let subjects = [
                (
                    Subject::Step,
                    picture.step.map_or(message!("exporting-end"), |step| message!("exporting-step", step)),
                ),
                (Subject::EachStep, message!("exporting-each-step")),
                (Subject::MazeAlone, message!("exporting-maze-alone")),
            ];
            widgets::choice(ui, &mut self.subject, &subjects);
        }
        let widths = [
            (None, label!("exporting-any-size")),
            (Some(1280), "1280"),
            (Some(1920), "1920"),
            (Some(3840), "3840"),
        ];
        widgets::choice(ui, &mut picture.width, &widths);
        let shapes = [(false, label!("exporting-any-shape")), (true, label!("exporting-slide"))];
        widgets::choice(ui, &mut picture.is_slide, &shapes);
        if self.subject != Subject::MazeAlone {
            let palettes = [
                (Palette::of(false), label!("view-theme-light")),
                (Palette::of(true), label!("view-theme-dark")),
            ];
            widgets::choice(ui, &mut picture.palette, &palettes);
        }
        self.part_checkboxes(ui, app);
    }

    fn part_checkboxes(&mut self, ui: &mut Ui, app: &AppView) {
        let is_alone = self.subject == Subject::MazeAlone;
        let all = [
            (Part::Title, label!("exporting-part-title"), app.maze().metadata.name.is_some()),
            (Part::Caption, label!("keeping-caption"), !is_alone && app.maze().caption().is_some()),
            (Part::Coordinates, label!("exporting-part-coordinates"), true),
            (Part::Grid, label!("exporting-part-grid"), true),
            (Part::Edge, label!("exporting-part-edge"), is_alone),
            (Part::Legend, label!("exporting-part-legend"), !is_alone),
            (Part::Frontier, label!("view-frontiers"), !is_alone),
            (Part::Words, label!("exporting-part-words"), !is_alone),
            (Part::Why, label!("exporting-part-why"), !is_alone),
            (Part::Tree, label!("view-tree"), !is_alone),
            (Part::Overlay, label!("exporting-part-overlay"), !is_alone && self.chosen.searches.len() == 2),
        ];
        let offered = all.into_iter().filter(|&(.., is_offered)| is_offered);
        let picture = self.export().picture;
        let chosen = if is_alone { &mut self.maze_alone_parts } else { &mut self.chosen.picture.parts };
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 24.0;
        ui.columns(2, |columns| {
            for (index, (part, name, _)) in offered.enumerate() {
                // The checkbox is disabled if the picture would have this part even without its tick.
                let mut unticked = picture.clone();
                unticked.parts.retain(|&other| other != part);
                let mut is_on = picture.has(part);
                let checkbox = |ui: &mut Ui| widgets::checkbox(ui, &mut is_on, name);
                if columns[index % 2].add_enabled(!unticked.has(part), checkbox).changed() {
                    chosen.retain(|&other| other != part);
                    chosen.extend(is_on.then_some(part));
                }
            }
        });
    }
}

fn sample(ctx: &Context, maze: &Maze, export: &Export) -> Result<Sample, Failure> {
    if maze.size().area() > SMALL_AREA {
        return Ok(Sample::TooLarge);
    }
    if export.format.is_picture() {
        return Ok(Sample::Picture(parts::page_texture(ctx, &export.single_picture(maze)?)?));
    }
    let bytes = export.bytes(maze)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines =
        text.lines().take(PREVIEW_LINES).map(|line| line.chars().take(PREVIEW_LETTERS).collect::<String>());
    Ok(Sample::Text(lines.collect::<Vec<_>>().join("\n")))
}

fn show_sample(ui: &mut Ui, rect: Rect, sample: &Sample) {
    let ui = &mut widgets::vertical(ui, "sample", rect);
    ui.shrink_clip_rect(rect.expand(1.0));
    match sample {
        Sample::Text(text) => _ = ui.add(Label::new(RichText::new(text).monospace().size(11.0)).extend()),
        Sample::Picture(texture) => parts::show_texture(ui, rect, texture),
        Sample::TooLarge => _ = ui.centered_and_justified(|ui| ui.weak(label!("exporting-too-large"))),
    }
}

impl Dialog for ExportDialog {
    fn title_and_width(&self) -> (Message, f32) {
        (message!("exporting-title"), parts::WIDE)
    }

    fn show(&mut self, ui: &mut Ui, app: &AppView) -> Option<DialogResult> {
        let rect = parts::beside_preview(ui, |ui| self.controls(ui, app));
        let export = self.export();
        let document = &app.workspace.document;
        let ctx = ui.ctx().clone();
        let maze = document.committed().clone();
        let sampled = export.clone();
        let work = move || Ok((sample(&ctx, &maze, &sampled)?, sampled.warning(&maze)));
        if self.preview.update(app.workers, (document.committed_revision(), export.clone()), work).is_some() {
            ui.request_repaint();
        }
        if let Some((sample, _)) = self.preview.shown().filter(|_| self.preview.failure().is_none()) {
            show_sample(ui, rect, sample);
        }
        parts::progress_over(ui, rect, &self.preview);
        let can_export = self.preview.failure().is_none();
        let can_copy = can_export && export.format != Format::Gif && export.picture.pacing == Pacing::Usual;
        let buttons = [
            (label!("exporting-save"), can_export.then(|| DialogResult::Export(Box::new(export.clone())))),
            (label!("exporting-copy"), can_copy.then(|| DialogResult::Copy(Box::new(export)))),
            (label!("command-cancel"), Some(DialogResult::Dismissed)),
        ];
        parts::buttons(ui, buttons)
    }
}
