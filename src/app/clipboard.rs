//! Writing to the clipboard off the UI thread, and reading a picture from it.

use eframe::egui::{ColorImage, Context, OutputCommand};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::job::{Activity, Failure, Job, JobProgress, Workers};
use crate::words::{Message, ToMessage, message};

pub(super) struct Copied {
    pub(super) content: OutputCommand,
    /// What the status bar says once it is on the clipboard.
    pub(super) note: Message,
}

impl Copied {
    pub(super) fn text(text: String, note: impl ToMessage) -> Self {
        Self { content: OutputCommand::CopyText(text), note: note.to_message() }
    }
}

pub(super) struct Clipboard {
    copying: Option<Job<(), Copied>>,
    /// The most bytes of text that the clipboard can carry.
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

    pub(super) fn copy(&mut self, write: impl FnOnce() -> Result<Copied, Failure> + Send + 'static) {
        let limit = self.limit;
        self.copying = Some(self.workers.start((), move || match write()? {
            Copied { content: OutputCommand::CopyText(text), .. } if text.len() > limit => {
                let [size, limit] = [text.len(), limit].map(|bytes| bytes.div_ceil(1 << 20));
                Err(Failure(message!("cause-clipboard-full", size, limit)))
            }
            copied => Ok(copied),
        }));
    }

    pub(super) fn activity(&self) -> Option<(Activity, JobProgress)> {
        Some((Activity::Copying, self.copying.as_ref()?.progress()?))
    }

    pub(super) fn cancel(&mut self) {
        self.copying = None;
    }

    pub(super) fn is_late(&self) -> bool {
        self.copying.as_ref().is_some_and(|job| self.workers.is_late(job))
    }

    /// If a copy has just been prepared, puts it on the clipboard and returns its note.
    pub(super) fn update(&mut self, ctx: &Context) -> Option<Result<Message, Failure>> {
        let ((), outcome) = Job::take_ended(&mut self.copying)?;
        Some(outcome.map(|Copied { content, note }| {
            ctx.send_cmd(content);
            note
        }))
    }
}

/// Encodes a pasted picture, because the readers of mazes take the bytes of a file.
pub(super) fn png_of(picture: &ColorImage) -> Result<Vec<u8>, Failure> {
    let pixels: Vec<u8> = picture.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let [width, height] = picture.resolution().map(|side| side as u32);
    let mut png = Vec::new();
    let encoded = PngEncoder::new(&mut png).write_image(&pixels, width, height, ExtendedColorType::Rgba8);
    encoded.map(|()| png).map_err(|_| Failure::own_fault())
}
