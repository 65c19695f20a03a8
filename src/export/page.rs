//! A page to draw on. It is kept as SVG, and a PNG, a PDF or a frame of a GIF is made from that.

use std::io::Write as _;
use std::ops::Range;

use krilla_svg::SurfaceExt;
use resvg::{tiny_skia, usvg};

use super::{ExportError, PICTURE_TOO_LARGE, fonts, svg};
use crate::formats::GRID_HINT_KEY;
use crate::progress;
use crate::render::{Align, Colour, Mark, Point, Scene};

/// How a piece of text looks. Its size and its widths are in points.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) colour: Colour,
    pub(super) align: Align,
}

impl Style {
    pub(super) const fn plain(size: f32, colour: Colour) -> Self {
        Self { size, is_bold: false, colour, align: Align::Left }
    }

    pub(super) const fn bold(size: f32, colour: Colour) -> Self {
        Self { is_bold: true, ..Self::plain(size, colour) }
    }

    pub(super) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Lays the text out on a page of its own, to learn where its letters go.
    fn lay_out(self, text: &str) -> Option<Box<usvg::Text>> {
        let mut page = Page::new([1.0; 2], 1.0, Colour::WHITE, "");
        page.text([0.0; 2], text, self);
        page.parse().ok()?.root().children().iter().find_map(|node| match node {
            usvg::Node::Text(text) => Some(text.clone()),
            _ => None,
        })
    }

    pub(super) fn width(self, text: &str) -> f32 {
        self.lay_out(text).map_or(0.0, |text| text.bounding_box().width())
    }

    /// Whether some letter of the text is in no font on this computer.
    pub(super) fn has_missing_letters(self, text: &str) -> bool {
        let Some(text) = self.lay_out(text) else { return false };
        // In every font, glyph 0 is the box that is drawn in place of a missing letter.
        text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|glyph| glyph.id.0 == 0)
    }

    pub(super) fn shrunk_to_fit(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    /// Breaks the text at spaces into lines that fit the width. A word that is too wide gets a line of its own.
    pub(super) fn wrap(self, text: impl ToString, width: f32) -> Vec<String> {
        let text = text.to_string();
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let word_ends: Vec<usize> =
                rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]).collect();
            let words_that_fit = word_ends.partition_point(|&end| self.width(&rest[..end]) <= width);
            let (line, after) = rest.split_at(word_ends[words_that_fit.saturating_sub(1)]);
            lines.push(line.to_owned());
            rest = after.trim_start();
        }
        lines
    }
}

/// Its methods take lengths in points. Only marks, scenes and raw SVG are in pixels.
pub(crate) struct Page {
    size_in_pixels: [u32; 2],
    pub(super) pixels_per_point: f32,
    background: Colour,
    title: String,
    body: String,
}

impl Page {
    pub(super) fn new(size: Point, pixels_per_point: f32, background: Colour, title: &str) -> Self {
        let size_in_pixels = size.map(|side| (side * pixels_per_point).round().max(1.0) as u32);
        Self { size_in_pixels, pixels_per_point, background, title: title.to_owned(), body: String::new() }
    }

    /// The width and the height in pixels.
    pub(crate) fn size(&self) -> [u32; 2] {
        self.size_in_pixels
    }

    pub(super) fn to_pixels(&self, points: Point) -> Point {
        points.map(|length| length * self.pixels_per_point)
    }

    pub(super) fn marks(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.body.extend(marks.into_iter().map(|mark| svg::mark(&mark)));
    }

    pub(super) fn scene(&mut self, scene: Scene) -> Result<(), ExportError> {
        self.body += &svg::bitmap(&scene.bitmap)?;
        self.marks(scene.marks.into_iter().chain(scene.ends));
        Ok(())
    }

    pub(super) fn raw_svg(&mut self, svg: &str) {
        self.body += svg;
    }

    /// `at` is halfway up the capital letters.
    pub(super) fn text(&mut self, at: Point, text: impl ToString, style: Style) {
        let Style { size, is_bold, colour, align } = style;
        let (at, size) = (self.to_pixels(at), size * self.pixels_per_point);
        self.marks([Mark::Text { at, align, text: text.to_string(), size, is_bold, colour }]);
    }

    pub(super) fn line(&mut self, ends: [Point; 2], width: f32, colour: Colour) {
        self.marks([Mark::line(ends.map(|end| self.to_pixels(end)), width * self.pixels_per_point, colour)]);
    }

    /// Fills a rectangle with rounded corners. `corner` is its top-left corner.
    pub(super) fn fill(&mut self, corner: Point, size: Point, radius: f32, colour: Colour) {
        self.marks([self.rectangle(corner, size, radius, colour)]);
    }

    /// Like [`Self::fill`], but draws only a line of this width, just inside the edge.
    pub(super) fn outline(&mut self, corner: Point, size: Point, radius: f32, width: f32, colour: Colour) {
        self.marks([self.rectangle(corner, size, radius, colour).outlined(width * self.pixels_per_point)]);
    }

    fn rectangle(&self, corner: Point, size: Point, radius: f32, colour: Colour) -> Mark {
        let centre = [0, 1].map(|axis| corner[axis] + size[axis] / 2.0);
        Mark::rectangle(self.to_pixels(centre), self.to_pixels(size), radius * self.pixels_per_point, colour)
    }

    /// The same drawing, as large as fits in the middle of a page of this many pixels.
    pub(super) fn centred_on(self, size: [u32; 2]) -> Self {
        let [old, new] = [self.size_in_pixels, size].map(|size| size.map(|side| side as f32));
        let scale = (new[0] / old[0]).min(new[1] / old[1]);
        let corner = [0, 1].map(|axis| ((new[axis] - old[axis] * scale) / 2.0).floor());
        Self { size_in_pixels: size, body: svg::moved(corner, scale, &self.body), ..self }
    }

    pub(super) fn svg(&self) -> String {
        svg::document(self.size(), self.background, &self.title, &self.body)
    }

    fn parse(&self) -> Result<usvg::Tree, usvg::Error> {
        usvg::Tree::from_str(&self.svg(), &fonts::options())
    }

    /// Draws the page as an opaque image, at `zoom` times its size.
    pub(crate) fn pixels(&self, zoom: f32) -> Result<image::RgbaImage, ExportError> {
        let size = self.size().map(|side| side as f32);
        let [width, height] = size.map(|side| (side * zoom).round().max(1.0) as u32);
        let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or(PICTURE_TOO_LARGE)?;
        let transform = tiny_skia::Transform::from_scale(width as f32 / size[0], height as f32 / size[1]);
        let tree = self.parse()?;
        progress::checkpoint();
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        image::RgbaImage::from_raw(width, height, pixmap.take()).ok_or(PICTURE_TOO_LARGE)
    }

    pub(super) fn png(&self, grid_hint: Option<String>) -> Result<Vec<u8>, ExportError> {
        png(self.size(), png::ColorType::Rgba, &self.pixels(1.0)?, grid_hint)
    }
}

/// `grid_hint` is stored in the file. It tells Mazelab's reader of pictures how many rows and columns there are.
pub(super) fn png(
    [width, height]: [u32; 2],
    colours: png::ColorType,
    pixels: &[u8],
    grid_hint: Option<String>,
) -> Result<Vec<u8>, ExportError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colours);
    if let Some(text) = grid_hint {
        encoder.add_text_chunk(GRID_HINT_KEY.to_owned(), text)?;
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for part in pixels.chunks(1 << 18) {
        progress::checkpoint();
        stream.write_all(part).map_err(png::EncodingError::from)?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// The shapes stay sharp at any zoom, and the text can be selected. The work fills this `share` of the progress bar.
pub(super) fn pdf(pages: &[Page], share: Range<f32>) -> Result<Vec<u8>, ExportError> {
    let mut document = krilla::Document::new();
    let title = pages.first().map(|page| page.title.clone()).unwrap_or_default();
    document.set_metadata(krilla::metadata::Metadata::new().title(title).creator("Mazelab".to_owned()));
    for (index, page) in pages.iter().enumerate() {
        let [width, height] = page.size().map(|side| side as f32 / page.pixels_per_point);
        let size = krilla::geom::Size::from_wh(width, height).ok_or(PICTURE_TOO_LARGE)?;
        let mut pdf_page = document.start_page_with(krilla::page::PageSettings::new(size));
        pdf_page.surface().draw_svg(&page.parse()?, size, krilla_svg::SvgSettings::default());
        progress::advance(share.clone(), index + 1, pages.len());
    }
    document.finish().map_err(|error| ExportError::PdfNotEncoded { cause: format!("{error:?}") })
}
