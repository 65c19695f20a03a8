//! Writing to the clipboard off the UI thread, and reading a picture from it.

use eframe::egui::{ColorImage, Context};

use super::job::{Activity, Failure, Job, Pace, Workers};
use crate::progress::Progress;

pub(super) enum Content {
    Text(String),
    Picture(ColorImage),
}

pub(super) struct Copied {
    pub(super) content: Content,
    /// What to say about it.
    pub(super) note: String,
}

impl Copied {
    pub(super) fn text(text: String, note: String) -> Self {
        Self { content: Content::Text(text), note }
    }
}

pub(super) struct Clipboard {
    copying: Option<Job<(), Copied>>,
    limit: usize,
    workers: Workers,
}

impl Clipboard {
    pub(super) fn new(limit: usize, workers: &Workers) -> Self {
        Self { copying: None, limit, workers: workers.clone() }
    }

    pub(super) fn holds(&self, bytes: usize) -> bool {
        bytes <= self.limit
    }

    pub(super) fn copy(&mut self, write: impl FnOnce(&Progress) -> Result<Copied, Failure> + Send + 'static) {
        let limit = self.limit;
        self.copying = Some(self.workers.start((), move |progress| match write(progress)? {
            Copied { content: Content::Text(text), .. } if text.len() > limit => Err(Failure::new(format!(
                "the text has {} MiB, and this desktop’s clipboard carries at most {}. Export it to a file instead",
                text.len().div_ceil(1 << 20), limit.div_ceil(1 << 20)))),
            copied => Ok(copied),
        }));
    }

    pub(super) fn activity(&self) -> Option<(Activity, Pace)> {
        Some((Activity::Copying, self.copying.as_ref()?.progress()?))
    }

    pub(super) fn cancel(&mut self) {
        self.copying = None;
    }

    pub(super) fn is_late(&self) -> bool {
        self.copying.as_ref().is_some_and(|job| self.workers.is_late(job))
    }

    /// Gives the note of a copy that has just ended.
    pub(super) fn update(&mut self, ctx: &Context) -> Option<Result<String, Failure>> {
        let ((), outcome) = Job::take_ended(&mut self.copying)?;
        Some(outcome.map(|Copied { content, note }| {
            match content {
                Content::Text(text) => ctx.copy_text(text),
                Content::Picture(picture) => ctx.copy_image(picture),
            }
            note
        }))
    }
}

/// The readers take a picture as a file's bytes.
pub(super) fn png_of(picture: &ColorImage) -> Result<Vec<u8>, Failure> {
    let pixels: Vec<u8> = picture.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let [width, height] = picture.resolution().map(|side| side as u32);
    let mut png = std::io::Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut png,
        &pixels,
        width,
        height,
        image::ColorType::Rgba8,
        image::ImageFormat::Png,
    )?;
    Ok(png.into_inner())
}
