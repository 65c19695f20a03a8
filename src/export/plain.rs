//! The maze alone, black on white, for printing. Every cell is drawn exactly, at any size.

use super::{raster, svg};
use crate::formats::GRID_HINT_KEY;
use crate::maze::{Cell, Maze};
use crate::render::{Colour, Mark};

/// Dark enough to print, and light enough that the picture reads back as floor there.
const LETTER_GREY: u8 = 140;
const LEAST_LETTERED_SCALE: usize = 8;

/// Pixels a cell.
fn scale(maze: &Maze) -> usize {
    (2048 / maze.rows().max(maze.cols())).clamp(1, 40)
}

fn letters(maze: &Maze) -> impl Iterator<Item = (Cell, char)> {
    let starts: std::collections::BTreeSet<Cell> = maze.starts().iter().copied().collect();
    let goals: Vec<_> =
        maze.goals().iter().filter(|goal| !starts.contains(goal)).map(|&goal| (goal, 'E')).collect();
    goals
        .into_iter()
        .chain(starts.into_iter().map(|start| (start, 'S')))
        .filter(|_| scale(maze) >= LEAST_LETTERED_SCALE)
}

pub(super) fn png(maze: &Maze) -> Result<Vec<u8>, png::EncodingError> {
    let scale = scale(maze);
    let (width, height) = (maze.cols() * scale, maze.rows() * scale);
    let mut pixels = Vec::with_capacity(width * height);
    for row in maze.grid().rows().iter().flat_map(|row| std::iter::repeat_n(row, scale)) {
        pixels.extend(
            row.iter().flat_map(|tile| std::iter::repeat_n(if tile.is_wall() { 0 } else { 255 }, scale)),
        );
    }
    let [start, goal] = ['S', 'E'].map(|letter| raster::letter_coverage(letter, scale));
    for (cell, letter) in letters(maze) {
        for (index, &coverage) in if letter == 'S' { &start } else { &goal }.iter().enumerate() {
            let (x, y) = (cell.col * scale + index % scale, cell.row * scale + index / scale);
            pixels[y * width + x] = Colour::WHITE.mix(Colour::grey(LETTER_GREY), coverage).0[0];
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.add_text_chunk(GRID_HINT_KEY.to_owned(), format!("{},{}", maze.rows(), maze.cols()))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

pub(super) fn svg(maze: &Maze) -> String {
    let scale = scale(maze);
    let mut body = format!("<g transform=\"scale({scale})\" shape-rendering=\"crispEdges\">\n");
    // A path a row, since XML parsers limit the length of one attribute.
    for (row, tiles) in maze.grid().rows().iter().enumerate() {
        let mut col = 0;
        let mut data = String::new();
        for same in tiles.chunk_by(|a, b| a.is_wall() == b.is_wall()) {
            if same[0].is_wall() {
                data += &svg::run(row, col, same.len());
            }
            col += same.len();
        }
        body += &format!("<path d=\"{data}\"/>\n");
    }
    body += "</g>\n";
    for (cell, letter) in letters(maze) {
        let centre = [cell.col, cell.row].map(|at| (at as f32 + 0.5) * scale as f32);
        body += &svg::mark(&Mark::label(centre, letter, scale as f32 * 0.8, true, Colour::grey(0)));
    }
    let size = [maze.cols(), maze.rows()].map(|cells| (cells * scale) as u32);
    svg::document(size, Colour::WHITE, maze.metadata.name.as_deref(), &body)
}
