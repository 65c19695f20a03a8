//! The maze alone, black on white, for printing. Every cell is drawn exactly, at any size.

use super::page::{Page, Style};
use super::{ExportError, Part, Picture, svg};
use crate::formats::GRID_HINT_KEY;
use crate::maze::{End, Maze};
use crate::render::{Align, Colour, Mark, Viewport, rulers};

/// Dark enough to print, and light enough that the picture reads back as floor there.
const LETTERS: Colour = Colour::grey(140);
const GRID: Colour = Colour::grey(190);
/// In pixels a cell: the least that has letters and a grid.
const DETAILED_SCALE: usize = 8;

/// Pixels a cell.
fn scale(maze: &Maze, picture: &Picture) -> usize {
    match picture.width {
        Some(width) => (width as usize / maze.cols()).min(super::LARGEST_SIDE as usize / maze.rows()).max(1),
        None => (2048 / maze.rows().max(maze.cols())).clamp(1, 40),
    }
}

fn has_margin(maze: &Maze, picture: &Picture) -> bool {
    picture.has(Part::Edge)
        || picture.has(Part::Coordinates)
        || (picture.has(Part::Title) && maze.metadata.name.is_some())
}

pub(super) fn page(maze: &Maze, picture: &Picture) -> Page {
    let scale = scale(maze, picture);
    let side = scale as f32;
    let size = [maze.cols(), maze.rows()].map(|cells| cells as f32 * side);
    let text = (size[0].max(size[1]) / 70.0).max(side * 0.36).max(11.0).round();
    let title = maze.metadata.name.as_deref().filter(|_| picture.has(Part::Title)).map(super::shortened);
    let margin = if has_margin(maze, picture) { text } else { 0.0 };
    let ruler =
        if picture.has(Part::Coordinates) { [rulers::margin(maze.size(), text), text] } else { [0.0; 2] };
    let origin = [margin + ruler[0], margin + ruler[1] + title.as_ref().map_or(0.0, |_| 3.0 * text)];
    let extent = [0, 1].map(|axis| origin[axis] + size[axis] + margin);
    let viewport = Viewport { origin, extent, scale: side, unit: 1.0 };

    let mut page = Page::new(extent, 1.0, Colour::WHITE, maze.metadata.name.as_deref().unwrap_or("Maze"));
    if let Some(title) = title {
        page.text(
            [origin[0], margin + text],
            Align::Left,
            &title,
            Style::bold(1.5 * text, Colour::BLACK).fitted(&title, size[0]),
        );
    }
    if picture.has(Part::Grid) && scale >= DETAILED_SCALE {
        grid(&mut page, maze, viewport, (side / 40.0).max(1.0));
    }
    page.markup(&format!(
        "<g transform=\"translate({} {}) scale({scale})\" shape-rendering=\"crispEdges\">\n{}</g>\n",
        origin[0],
        origin[1],
        walls(maze)
    ));
    let starts: std::collections::HashSet<_> = maze.starts().iter().collect();
    for (end, cell) in maze
        .ends()
        .filter(|(end, cell)| scale >= DETAILED_SCALE && (*end == End::Start || !starts.contains(cell)))
    {
        page.marks([Mark::label(
            viewport.centre(cell),
            if end == End::Start { 'S' } else { 'E' },
            side * 0.8,
            true,
            LETTERS,
        )]);
    }
    if picture.has(Part::Edge) {
        let width = (text / 8.0).round().max(1.0);
        page.rectangle(
            origin.map(|at| at - width),
            size.map(|side| side + 2.0 * width),
            0.0,
            Some(width),
            Colour::BLACK,
        );
    }
    if picture.has(Part::Coordinates) {
        page.marks(rulers::marks(
            viewport,
            maze.size(),
            picture.annotations.counting,
            text,
            Colour::grey(80),
        ));
    }
    page
}

pub(super) fn grid(page: &mut Page, maze: &Maze, viewport: Viewport, width: f32) {
    let corner = |row, col| viewport.corner(crate::maze::Cell::new(row, col));
    (1..maze.rows()).for_each(|row| page.line([corner(row, 0), corner(row, maze.cols())], width, GRID));
    (1..maze.cols()).for_each(|col| page.line([corner(0, col), corner(maze.rows(), col)], width, GRID));
}

/// A path a row, since XML parsers limit the length of one attribute.
fn walls(maze: &Maze) -> String {
    let mut paths = String::new();
    for (row, tiles) in maze.grid().rows().iter().enumerate() {
        let mut col = 0;
        paths += "<path d=\"";
        for same in tiles.chunk_by(|a, b| a.is_wall() == b.is_wall()) {
            if same[0].is_wall() {
                paths += &svg::run(row, col, same.len());
            }
            col += same.len();
        }
        paths += "\"/>\n";
    }
    paths
}

/// Whether there is anything to draw but walls.
pub(super) fn needs_page(maze: &Maze, picture: &Picture) -> bool {
    scale(maze, picture) >= DETAILED_SCALE || has_margin(maze, picture)
}

/// Tells the reader of pictures how many cells fill the picture.
pub(super) fn grid_hint(maze: &Maze, picture: &Picture) -> Option<(&'static str, String)> {
    (!has_margin(maze, picture)).then(|| (GRID_HINT_KEY, format!("{},{}", maze.rows(), maze.cols())))
}

/// With nothing but walls to draw, millions of them go straight to pixels.
pub(super) fn bare_png(maze: &Maze, picture: &Picture) -> Result<Vec<u8>, ExportError> {
    let scale = scale(maze, picture);
    let rows = maze
        .grid()
        .rows()
        .iter()
        .inspect(|_| crate::progress::checkpoint())
        .flat_map(|row| std::iter::repeat_n(row, scale));
    let pixels: Vec<u8> = rows
        .flat_map(|row| row.iter())
        .flat_map(|tile| std::iter::repeat_n(if tile.is_wall() { 0 } else { 255 }, scale))
        .collect();
    let size = [maze.cols(), maze.rows()].map(|cells| (cells * scale) as u32);
    super::page::png(size, png::ColorType::Grayscale, &pixels, grid_hint(maze, picture))
}
