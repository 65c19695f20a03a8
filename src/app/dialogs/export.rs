//! Chooses what to export, with a preview made by the exporter itself.

use eframe::egui::{
    Align, Color32, ColorImage, Label, Layout, Pos2, Rect, RichText, TextureHandle, TextureOptions, Ui, pos2,
};

use super::{Dialog, Fate, parts};
use crate::app::jobs::{SMALL_AREA, Task};
use crate::app::{App, widgets};
use crate::export::{Export, Format};
use crate::formats::writers::{TextForm, WallDigit};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::words::{grouped, sentence};

const PREVIEW_LINES: usize = 24;
const PREVIEW_LETTERS: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Options {
    format: Format,
    wall_digit: WallDigit,
    is_plain: bool,
}

enum Sample {
    Text(String),
    Picture(TextureHandle),
    None,
}

pub(in crate::app) struct ExportDialog {
    options: Options,
    /// The options that `task` is previewing, or that `preview` shows.
    asked: Option<Options>,
    task: Option<Task<(Sample, Option<String>)>>,
    /// With what the form leaves out.
    preview: Option<(Sample, Option<String>)>,
}

impl ExportDialog {
    pub(in crate::app) fn new(app: &App) -> Self {
        let usual =
            Options { format: Format::Png, wall_digit: WallDigit::default(), is_plain: !app.solver.is_shown };
        Self { options: app.remembered.export.unwrap_or(usual), asked: None, task: None, preview: None }
    }

    fn export(&self, app: &App) -> Export {
        let Options { format, wall_digit, is_plain } = self.options;
        let searches = app.solver.panes().map(|pane| (app.solver.algorithms[pane], pane));
        Export {
            format,
            wall_digit,
            searches: searches.filter(|_| !is_plain || format == Format::Gif).collect(),
            step: app.solver.last_step().map(|_| app.step()),
            annotations: app.annotations(),
            palette: app.palette(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, app: &App) {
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
        if let Some((_, Some(left_out))) = &self.preview {
            parts::problem(ui, &sentence(left_out));
        }
    }
}

fn sample(
    ctx: &eframe::egui::Context,
    maze: &Maze,
    mut export: Export,
    progress: &Progress,
) -> Option<Sample> {
    let is_picture = matches!(export.format, Format::Png | Format::Svg | Format::Gif);
    if is_picture {
        export.format = Format::Png;
    }
    let bytes = (maze.size().area() <= SMALL_AREA).then(|| export.bytes(maze, progress).ok())??;
    if !is_picture {
        let text = String::from_utf8_lossy(&bytes);
        let lines = text
            .lines()
            .take(PREVIEW_LINES)
            .map(|line| line.chars().take(PREVIEW_LETTERS).collect::<String>());
        return Some(Sample::Text(lines.collect::<Vec<_>>().join("\n")));
    }
    let side = (parts::PREVIEW.x * 2.0) as u32;
    let picture = image::load_from_memory(&bytes).ok()?.thumbnail(side, side).into_rgba8();
    let image =
        ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], &picture);
    Some(Sample::Picture(ctx.load_texture("export", image, TextureOptions::LINEAR)))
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
        Sample::None => {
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

    fn show(&mut self, ui: &mut Ui, app: &mut App) -> Fate {
        self.preview = Task::finish(&mut self.task).or(self.preview.take());
        let rect = parts::beside_preview(ui, |ui| self.controls(ui, app));
        let export = self.export(app);
        if self.asked.replace(self.options) != Some(self.options) {
            let (ctx, maze, export) = (app.ctx.clone(), app.document.committed().clone(), export.clone());
            self.task = Some(Task::spawn(ui, move |progress| {
                let left_out = export.left_out(&maze);
                (sample(&ctx, &maze, export, progress).unwrap_or(Sample::None), left_out)
            }));
        }
        if let Some((sample, _)) = &self.preview {
            show_sample(ui, rect, sample);
        }
        parts::progress_over(ui, rect, self.task.as_ref().and_then(|task| task.shown_progress(ui)));

        let form = export.text_form();
        let labels: &[&str] =
            if form.is_some() { &["Export…", "Copy", "Cancel"] } else { &["Export…", "Cancel"] };
        match (parts::buttons(ui, labels, true), form) {
            (None, _) => return Fate::Stay,
            (Some(0), _) => app.export(export),
            (Some(1), Some(form)) => app.copy_as(form),
            _ => return Fate::Close,
        }
        app.remembered.export = Some(self.options);
        Fate::Close
    }
}
