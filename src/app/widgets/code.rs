//! Code, shown letter for letter.

use eframe::egui::text::{ByteIndex, LayoutJob, LayoutSection};
use eframe::egui::{FontId, Role, Sense, TextFormat, Ui, WidgetInfo, vec2};

use crate::app::theme::SMALL;
use crate::render::Colour;

/// egui lays out a whole text in every frame, so a longer text would make the window slow.
pub(in crate::app) const MOST_LETTERS: usize = 200_000;
const LINE_HEIGHT: f32 = 18.0;

/// `colour` gives the colour of a line from its number, which counts from 1.
pub(in crate::app) fn code(text: &str, colour: impl Fn(usize) -> Colour) -> LayoutJob {
    let mut job = LayoutJob::default();
    // An empty text needs a section too, which gives the cursor its height.
    for (line, text) in (1..).zip(text.split_inclusive('\n').chain(text.is_empty().then_some(""))) {
        append_code(&mut job, text, colour(line));
    }
    job
}

/// Our typeface would join `<=` into one sign, which the person did not type. It cannot join letters of two sections.
pub(in crate::app) fn append_code(job: &mut LayoutJob, text: &str, colour: Colour) {
    let format = TextFormat {
        line_height: Some(LINE_HEIGHT),
        valign: eframe::egui::Align::Center,
        ..TextFormat::simple(FontId::monospace(SMALL), colour.into())
    };
    let pieces = text.split_inclusive(|letter: char| letter.is_ascii_punctuation());
    for piece in pieces.chain(text.is_empty().then_some("")) {
        let start = ByteIndex(job.text.len());
        job.text += piece;
        job.sections.push(LayoutSection::new(start..ByteIndex(job.text.len()), format.clone()));
    }
}

/// A short piece of code on a background of its own. In a row that wraps, it moves to the next row whole.
pub(in crate::app) fn code_chip(ui: &mut Ui, mut code: LayoutJob, fill: Colour) {
    let padding = vec2(6.0, 2.0);
    code.wrap.max_width = ui.max_rect().width() - 2.0 * padding.x;
    let galley = ui.painter().layout_job(code);
    let (rect, response) = ui.allocate_exact_size(galley.size() + 2.0 * padding, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
    ui.painter().rect_filled(rect, 5, fill);
    ui.painter().galley(rect.min + padding, galley, fill.into());
}
