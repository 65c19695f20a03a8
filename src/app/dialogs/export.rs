//! Chooses what to export, with a preview made by the exporter itself.

use eframe::egui::{
    Align, Color32, ColorImage, Label, Layout, Pos2, Rect, RichText, TextureHandle, TextureOptions, Ui, pos2,
};

use super::{Dialog, Outcome, parts};
use crate::app::job::{Failure, Preview, SMALL_AREA};
use crate::app::view::AppView;
use crate::app::widgets;
use crate::document::Revision;
use crate::export::{Export, Format};
use crate::formats::writers::{TextForm, WallDigit};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::words::{grouped, sentence};

const PREVIEW_LINES: usize = 24;
const PREVIEW_LETTERS: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) struct Options {
    format: Format,
    wall_digit: WallDigit,
    is_plain: bool,
}

#[derive(Clone)]
enum Button {
    Export,
    Copy(TextForm),
    Cancel,
}

enum Sample {
    Text(String),
    Picture(TextureHandle),
    TooLarge,
}

pub(in crate::app) struct ExportDialog {
    options: Options,
    /// With what the form leaves out.
    preview: Preview<(Revision, Export), (Sample, Option<String>)>,
}

impl ExportDialog {
    pub(in crate::app) fn new(app: &AppView, last: Option<Options>) -> Self {
        let usual = Options {
            format: Format::Png,
            wall_digit: WallDigit::default(),
            is_plain: app.playback.is_hidden(),
        };
        Self { options: last.unwrap_or(usual), preview: Preview::default() }
    }

    fn export(&self, app: &AppView) -> Export {
        let Options { format, wall_digit, is_plain } = self.options;
        let searches = app.playback.panes().map(|pane| (pane.algorithm, pane.ink_id));
        Export {
            format,
            wall_digit,
            searches: searches.filter(|_| !is_plain || format == Format::Gif).collect(),
            step: app.playback.last_step().map(|_| app.step()),
            annotations: app.annotations(),
            palette: app.palette,
        }
    }

    fn controls(&mut self, ui: &mut Ui, app: &AppView) {
        let formats = Format::ALL.map(|format| (format, format.title(), format!(".{}", format.extension())));
        parts::list(ui, &mut self.options.format, &formats);
        let export = self.export(app);
        if matches!(export.text_form(), Some(TextForm::Contest(_) | TextForm::Array(..))) {
            widgets::choice(
                ui,
                &mut self.options.wall_digit,
                &[(WallDigit::One, "1 is wall"), (WallDigit::Zero, "0 is wall")],
            );
        } else if matches!(export.format, Format::Png | Format::Svg) {
            let searches =
                export.step.map_or("The searches".to_owned(), |step| format!("At step {}", grouped(step)));
            widgets::choice(ui, &mut self.options.is_plain, &[(false, &searches), (true, "The maze alone")]);
        } else if export.format == Format::Gif {
            parts::remark(ui, "The whole run, in a few seconds.");
        }
        if let Some((_, Some(left_out))) = self.preview.shown() {
            parts::problem(ui, &sentence(left_out));
        }
    }
}

fn sample(
    ctx: &eframe::egui::Context,
    maze: &Maze,
    mut export: Export,
    progress: &Progress,
) -> Result<Sample, Failure> {
    let is_picture = matches!(export.format, Format::Png | Format::Svg | Format::Gif);
    if is_picture {
        export.format = Format::Png;
    }
    if maze.size().area() > SMALL_AREA {
        return Ok(Sample::TooLarge);
    }
    let bytes = export.bytes(maze, progress)?;
    if !is_picture {
        let text = String::from_utf8_lossy(&bytes);
        let lines = text
            .lines()
            .take(PREVIEW_LINES)
            .map(|line| line.chars().take(PREVIEW_LETTERS).collect::<String>());
        return Ok(Sample::Text(lines.collect::<Vec<_>>().join("\n")));
    }
    let side = (parts::PREVIEW.x * 2.0) as u32;
    let picture = image::load_from_memory(&bytes)?.thumbnail(side, side).into_rgba8();
    let image =
        ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], &picture);
    Ok(Sample::Picture(ctx.load_texture("export", image, TextureOptions::LINEAR)))
}

fn show_sample(ui: &mut Ui, rect: Rect, sample: &Sample) {
    let ui = &mut widgets::region(ui, "sample", rect, Layout::top_down(Align::Min));
    ui.shrink_clip_rect(rect);
    match sample {
        Sample::Text(text) => {
            ui.add(Label::new(RichText::new(text).monospace().size(11.0)).extend());
        }
        Sample::Picture(texture) => {
            let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).min_elem();
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            ui.painter().image(
                texture.id(),
                Rect::from_center_size(rect.center(), size),
                whole,
                Color32::WHITE,
            );
        }
        Sample::TooLarge => {
            ui.centered_and_justified(|ui| ui.weak("This maze is too large to preview."));
        }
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
        let export = self.export(app);
        let document = &app.workspace.document;
        let ctx = ui.ctx().clone();
        let maze = document.committed().clone();
        let sampled = export.clone();
        let work = move |progress: &Progress| {
            Ok((sample(&ctx, &maze, sampled.clone(), progress)?, sampled.left_out(&maze)))
        };
        if self.preview.update(app.workers, (document.committed_revision(), export.clone()), work).is_some() {
            ui.request_repaint();
        }
        if let Some((sample, _)) = self.preview.shown() {
            show_sample(ui, rect, sample);
        }
        parts::progress_over(ui, rect, &self.preview);

        let copy = export.text_form().map(|form| ("Copy", Button::Copy(form)));
        let buttons: Vec<_> = [("Export…", Button::Export)]
            .into_iter()
            .chain(copy)
            .chain([("Cancel", Button::Cancel)])
            .collect();
        Some(match parts::buttons(ui, &buttons, |_| true)? {
            Button::Export => Outcome::Export(self.options, export),
            Button::Copy(form) => Outcome::Copy(self.options, form),
            Button::Cancel => Outcome::Dismissed,
        })
    }
}
