//! One drawing, as SVG, from which the PNG, the PDF and the frames of a GIF are made.

use std::io::Write as _;
use std::sync::{Arc, LazyLock};

use krilla_svg::SurfaceExt;
use resvg::{tiny_skia, usvg};

use super::{ExportError, svg};
use crate::progress::checkpoint;
use crate::render::{Align, Colour, Mark, Point, Scene};

/// The system's fonts are for names in scripts that Inter lacks.
static FONTS: LazyLock<Arc<usvg::fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
    let mut system = usvg::fontdb::Database::new();
    system.load_system_fonts();
    // The first that has a letter is taken, and names are set in a bold sans-serif.
    let mut faces: Vec<_> = system.faces().cloned().collect();
    let says = |face: &usvg::fontdb::FaceInfo, word| face.post_script_name.contains(word);
    faces.sort_by_key(|face| {
        (
            !says(face, "Sans") && !says(face, "Gothic"),
            says(face, "Mono"),
            face.weight.0.abs_diff(700),
            face.style != usvg::fontdb::Style::Normal,
        )
    });
    faces.into_iter().for_each(|face| _ = fonts.push_face_info(face));
    Arc::new(fonts)
});

/// How a piece of text is set. The size is in points.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) colour: Colour,
}

impl Style {
    pub(super) const fn plain(size: f32, colour: Colour) -> Self {
        Self { size, is_bold: false, colour }
    }

    pub(super) const fn bold(size: f32, colour: Colour) -> Self {
        Self { size, is_bold: true, colour }
    }

    fn typeset<T: Default>(self, text: &str, read: impl FnOnce(&usvg::Text) -> T) -> T {
        let mut page = Page::new([1.0; 2], 1.0, Colour::WHITE, "");
        page.text([0.0; 2], Align::Left, text, self);
        let tree = page.tree().ok();
        let mut nodes = tree.iter().flat_map(|tree| tree.root().children());
        nodes
            .find_map(|node| if let usvg::Node::Text(text) = node { Some(text) } else { None })
            .map(|text| read(text))
            .unwrap_or_default()
    }

    pub(super) fn width(self, text: &str) -> f32 {
        self.typeset(text, |text| text.bounding_box().width())
    }

    /// Whether some letter is in no font here.
    pub(super) fn lacks_letters(self, text: &str) -> bool {
        self.typeset(text, |text| {
            text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|glyph| glyph.id.0 == 0)
        })
    }

    /// Smaller where that makes the text fit.
    pub(super) fn fitted(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    pub(super) fn wrapped(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let breaks: Vec<usize> = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]).collect();
            let end =
                breaks[breaks.partition_point(|&end| self.width(&rest[..end]) <= width).saturating_sub(1)];
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
        lines
    }
}

pub(crate) struct Page {
    /// In pixels, as marks are.
    size: [u32; 2],
    /// Pixels in a point.
    unit: f32,
    backdrop: Colour,
    title: String,
    body: String,
}

impl Page {
    pub(super) fn new(points: Point, unit: f32, backdrop: Colour, title: &str) -> Self {
        let size = points.map(|side| (side * unit).round().max(1.0) as u32);
        Self { size, unit, backdrop, title: title.to_owned(), body: String::new() }
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        self.size
    }

    pub(super) fn pixels_of(&self, points: Point) -> Point {
        points.map(|length| length * self.unit)
    }

    pub(super) fn marks(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.body.extend(marks.into_iter().map(|mark| svg::mark(&mark)));
    }

    pub(super) fn scene(&mut self, scene: Scene) -> Result<(), ExportError> {
        self.body += &svg::bitmap(&scene.bitmap)?;
        self.marks(scene.marks.into_iter().chain(scene.ends));
        Ok(())
    }

    pub(super) fn markup(&mut self, svg: &str) {
        self.body += svg;
    }

    /// `at` is in points, and level with the middle of the capitals.
    pub(super) fn text(
        &mut self,
        at: Point,
        align: Align,
        text: &str,
        Style { size, is_bold, colour }: Style,
    ) {
        self.marks([Mark::Text {
            at: self.pixels_of(at),
            align,
            text: text.to_owned(),
            size: size * self.unit,
            is_bold,
            colour,
        }]);
    }

    /// In points.
    pub(super) fn line(&mut self, ends: [Point; 2], width: f32, colour: Colour) {
        self.marks([Mark::Line {
            points: ends.map(|end| self.pixels_of(end)).to_vec(),
            width: width * self.unit,
            colour,
        }]);
    }

    /// From its top-left corner, in points. With `outline`, only a line of that width.
    pub(super) fn rectangle(
        &mut self,
        corner: Point,
        size: Point,
        radius: f32,
        outline: Option<f32>,
        colour: Colour,
    ) {
        let centre = self.pixels_of([0, 1].map(|axis| corner[axis] + size[axis] / 2.0));
        self.marks([Mark::Box {
            centre,
            size: self.pixels_of(size),
            radius: radius * self.unit,
            outline: outline.map(|width| width * self.unit),
            colour,
        }]);
    }

    pub(super) fn svg(&self) -> String {
        svg::document(self.size, self.backdrop, &self.title, &self.body)
    }

    fn tree(&self) -> Result<usvg::Tree, usvg::Error> {
        usvg::Tree::from_str(
            &self.svg(),
            &usvg::Options { fontdb: Arc::clone(&FONTS), ..usvg::Options::default() },
        )
    }

    /// Opaque, at this many times its size.
    pub(crate) fn pixels(&self, zoom: f32) -> Result<image::RgbaImage, ExportError> {
        let [width, height] = self.size.map(|side| (side as f32 * zoom).round().max(1.0) as u32);
        let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or(ExportError::TooLarge)?;
        let place = tiny_skia::Transform::from_scale(
            width as f32 / self.size[0] as f32,
            height as f32 / self.size[1] as f32,
        );
        let tree = self.tree()?;
        checkpoint();
        resvg::render(&tree, place, &mut pixmap.as_mut());
        image::RgbaImage::from_raw(width, height, pixmap.take()).ok_or(ExportError::TooLarge)
    }

    pub(super) fn png(&self, note: Option<(&str, String)>) -> Result<Vec<u8>, ExportError> {
        png(self.size, png::ColorType::Rgba, &self.pixels(1.0)?, note)
    }
}

/// `note` is a key and its text.
pub(super) fn png(
    [width, height]: [u32; 2],
    colours: png::ColorType,
    pixels: &[u8],
    note: Option<(&str, String)>,
) -> Result<Vec<u8>, ExportError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colours);
    if let Some((key, text)) = note {
        encoder.add_text_chunk(key.to_owned(), text)?;
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for part in pixels.chunks(1 << 18) {
        checkpoint();
        stream.write_all(part).map_err(png::EncodingError::from)?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// As vectors, with real text.
pub(super) fn pdf(pages: &[Page], progress: &crate::progress::Progress) -> Result<Vec<u8>, ExportError> {
    let mut document = krilla::Document::new();
    let title = pages.first().map(|page| page.title.clone()).unwrap_or_default();
    document.set_metadata(krilla::metadata::Metadata::new().title(title).creator("Mazelab".to_owned()));
    for (index, page) in pages.iter().enumerate() {
        let [width, height] = page.size.map(|side| side as f32 / page.unit);
        let size = krilla::geom::Size::from_wh(width, height).ok_or(ExportError::TooLarge)?;
        document.start_page_with(krilla::page::PageSettings::new(size)).surface().draw_svg(
            &page.tree()?,
            size,
            krilla_svg::SvgSettings::default(),
        );
        progress.report(index, pages.len())?;
    }
    document.finish().map_err(|error| ExportError::Pdf(format!("{error:?}")))
}
