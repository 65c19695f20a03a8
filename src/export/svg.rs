//! Marks and bitmaps as SVG.

use std::collections::BTreeMap;

use base64::Engine;
use image::{ColorType, ImageError, ImageFormat};

use crate::render::{Bitmap, Colour, Mark, Point};

/// The distance from halfway up the capital letters down to the baseline, as a fraction of the text size.
const BASELINE_OFFSET: f32 = 0.364;
/// A bitmap with more cells than this is smaller as an embedded PNG than as shapes.
const MAX_CELLS_AS_SHAPES: usize = 20_000;

pub(super) fn document([width, height]: [u32; 2], background: Colour, title: &str, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"'Inter Variable', Inter, Helvetica, Arial, sans-serif\" style=\"font-optical-sizing:none\">\n<title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" {}/>\n{body}</svg>\n",
        escaped(title),
        paint("fill", background),
    )
}

/// Escapes text for XML. Characters that XML cannot hold at all become spaces.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The attributes that give a `fill` or a `stroke` its colour.
fn paint(attribute: &str, Colour([r, g, b, opacity]): Colour) -> String {
    let opacity = if opacity < 255 {
        format!(" {attribute}-opacity=\"{:.2}\"", f32::from(opacity) / 255.0)
    } else {
        String::new()
    };
    format!("{attribute}=\"#{r:02x}{g:02x}{b:02x}\"{opacity}")
}

/// The path data of `length` cells that lie side by side in a row.
pub(super) fn run_of_cells(row: usize, col: usize, length: usize) -> String {
    format!("M{col} {row}h{length}v1h-{length}z")
}

pub(super) fn moved([x, y]: Point, scale: f32, body: &str) -> String {
    format!("<g transform=\"translate({x} {y}) scale({scale})\">\n{body}</g>\n")
}

/// Moves paths that are measured in cells to `[x, y]`, and makes each cell `scale` pixels wide.
pub(super) fn cell_group([x, y]: Point, scale: f32, paths: &str) -> String {
    format!(
        "<g transform=\"translate({x} {y}) scale({scale})\" shape-rendering=\"crispEdges\">\n{paths}</g>\n"
    )
}

/// Draws a bitmap as one path for each colour, or as an embedded PNG if it is large or zoomed out.
pub(super) fn bitmap(bitmap: &Bitmap) -> Result<String, ImageError> {
    if bitmap.is_averaged || bitmap.colours.len() > MAX_CELLS_AS_SHAPES {
        return embedded_png(bitmap);
    }
    let mut paths: BTreeMap<[u8; 4], String> = BTreeMap::new();
    for (row, colours) in bitmap.colours.chunks(bitmap.width.max(1)).enumerate() {
        let mut col = 0;
        for run in colours.chunk_by(|a, b| a == b) {
            *paths.entry(run[0].0).or_default() += &run_of_cells(row, col, run.len());
            col += run.len();
        }
    }
    let paths: String = paths
        .into_iter()
        .map(|(colour, data)| format!("<path {} d=\"{data}\"/>\n", paint("fill", Colour(colour))))
        .collect();
    Ok(cell_group(bitmap.origin, bitmap.square, &paths))
}

fn embedded_png(bitmap: &Bitmap) -> Result<String, ImageError> {
    let bytes: Vec<u8> = bitmap.colours.iter().flat_map(|colour| colour.0).collect();
    let mut png = std::io::Cursor::new(Vec::new());
    let [width, height] = [bitmap.width, bitmap.height].map(|squares| squares as u32);
    image::write_buffer_with_format(&mut png, &bytes, width, height, ColorType::Rgba8, ImageFormat::Png)?;
    let [x, y] = bitmap.sampling_origin();
    let [width, height] = [bitmap.width, bitmap.height].map(|squares| squares as f32 * bitmap.square);
    let edges = if bitmap.is_averaged {
        ""
    } else {
        " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\""
    };
    let data = base64::prelude::BASE64_STANDARD.encode(png.into_inner());
    Ok(format!(
        "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{edges} href=\"data:image/png;base64,{data}\"/>\n"
    ))
}

pub(super) fn mark(mark: &Mark) -> String {
    let stroke =
        |width: f32, colour| format!("fill=\"none\" {} stroke-width=\"{width:.2}\"", paint("stroke", colour));
    match *mark {
        Mark::Line { ref points, width, colour } => {
            let points: Vec<String> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
            format!(
                "<polyline points=\"{}\" {} stroke-linejoin=\"round\"/>\n",
                points.join(" "),
                stroke(width, colour)
            )
        }
        Mark::Box { centre, size, radius, outline, colour } => {
            let [width, height] = size.map(|side| side - outline.unwrap_or(0.0));
            let (x, y) = (centre[0] - width / 2.0, centre[1] - height / 2.0);
            let style = outline.map_or_else(|| paint("fill", colour), |width| stroke(width, colour));
            format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius:.1}\" {style}/>\n"
            )
        }
        Mark::Text { at: [x, y], align, ref text, size, is_bold, colour } => format!(
            "<text x=\"{x:.1}\" y=\"{:.1}\" font-size=\"{size:.1}\" font-weight=\"{}\" text-anchor=\"{}\" {}>{}</text>\n",
            y + BASELINE_OFFSET * size,
            if is_bold { 600 } else { 400 },
            ["start", "middle", "end"][align as usize],
            paint("fill", colour),
            escaped(text),
        ),
    }
}
