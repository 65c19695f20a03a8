//! Draws a figure into pixels.

use ab_glyph::{Font, FontRef, OutlineCurve, VariableFont};
use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, PixmapRef,
    Stroke, Transform,
};

use super::figure::Figure;
use crate::render::{Align, Bitmap, Colour, Mark, Point};

pub(super) fn png(figure: &Figure) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, figure.size[0], figure.size[1]);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels(figure))?;
    writer.finish()?;
    Ok(bytes)
}

/// Opaque RGBA, row by row.
pub(super) fn pixels(figure: &Figure) -> Vec<u8> {
    let Some(mut pixmap) = Pixmap::new(figure.size[0], figure.size[1]) else { return Vec::new() };
    let [r, g, b, a] = figure.backdrop.0;
    pixmap.fill(tiny_skia::Color::from_rgba8(r, g, b, a));
    figure.cards.iter().for_each(|mark| draw_mark(&mut pixmap, mark));
    for scene in &figure.scenes {
        draw_bitmap(&mut pixmap, &scene.bitmap);
        scene.marks.iter().chain(&scene.ends).for_each(|mark| draw_mark(&mut pixmap, mark));
    }
    pixmap.take()
}

fn draw_bitmap(pixmap: &mut Pixmap, bitmap: &Bitmap) {
    let bytes: Vec<u8> = bitmap.colours.iter().flat_map(|colour| colour.0).collect();
    let Some(source) = PixmapRef::from_bytes(&bytes, bitmap.width as u32, bitmap.height as u32) else {
        return;
    };
    let quality = if bitmap.is_averaged { FilterQuality::Bilinear } else { FilterQuality::Nearest };
    let [x, y] = bitmap.sampling_origin();
    let place = Transform::from_row(bitmap.square, 0.0, 0.0, bitmap.square, x, y);
    pixmap.draw_pixmap(0, 0, source, &PixmapPaint { quality, ..PixmapPaint::default() }, place, None);
}

fn draw_mark(pixmap: &mut Pixmap, mark: &Mark) {
    let (path, width, Colour([r, g, b, a])) = match *mark {
        Mark::Line { ref points, width, colour } => (polyline(points), Some(width), colour),
        Mark::Box { centre, size, radius, outline, colour } => {
            let inset = outline.unwrap_or(0.0) / 2.0;
            (rounded(centre, size.map(|side| side / 2.0 - inset), radius - inset), outline, colour)
        }
        Mark::Text { at, align, ref text, size, is_bold, colour } => {
            (lettering(at, align, text, size, is_bold), None, colour)
        }
    };
    let Some(path) = path else { return };
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    match width {
        Some(width) => {
            let stroke =
                Stroke { width, line_cap: LineCap::Butt, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
        None => pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
    }
}

/// How much of each pixel in a square a centred letter covers.
pub(super) fn letter_coverage(letter: char, side: usize) -> Vec<u8> {
    let Some(mut pixmap) = Pixmap::new(side as u32, side as u32) else { return Vec::new() };
    draw_mark(
        &mut pixmap,
        &Mark::label([side as f32 / 2.0; 2], letter, side as f32 * 0.8, true, Colour::WHITE),
    );
    pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect()
}

fn polyline(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let ([x, y], rest) = points.split_first()?;
    path.move_to(*x, *y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish()
}

fn rounded([x, y]: Point, [half_width, half_height]: Point, radius: f32) -> Option<Path> {
    // How far short of the corner a cubic's handles stop, to follow a quarter circle.
    let handle = radius * 0.448;
    let left = x - half_width;
    let right = x + half_width;
    let top = y - half_height;
    let bottom = y + half_height;
    let mut path = PathBuilder::new();
    path.move_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}

fn lettering(at: Point, align: Align, text: &str, size: f32, is_bold: bool) -> Option<Path> {
    let mut font = FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE).ok()?;
    font.set_variation(b"wght", if is_bold { 620.0 } else { 400.0 });
    let mut path = PathBuilder::new();
    let mut advance = 0.0;
    for glyph in text.chars().map(|c| font.glyph_id(c)) {
        let mut pen = None;
        for curve in font.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
            let (OutlineCurve::Line(from, to)
            | OutlineCurve::Quad(from, _, to)
            | OutlineCurve::Cubic(from, _, _, to)) = curve;
            if pen.replace(to) != Some(from) {
                path.move_to(advance + from.x, from.y);
            }
            match curve {
                OutlineCurve::Line(..) => path.line_to(advance + to.x, to.y),
                OutlineCurve::Quad(_, a, _) => path.quad_to(advance + a.x, a.y, advance + to.x, to.y),
                OutlineCurve::Cubic(_, a, b, _) => {
                    path.cubic_to(advance + a.x, a.y, advance + b.x, b.y, advance + to.x, to.y)
                }
            }
        }
        advance += font.h_advance_unscaled(glyph);
    }
    let scale = size / font.units_per_em()?;
    let left = at[0] - advance * scale * f32::from(align as u8) / 2.0;
    path.finish()?.transform(Transform::from_row(
        scale,
        0.0,
        0.0,
        -scale,
        left,
        at[1] + super::svg::BASELINE * size,
    ))
}
