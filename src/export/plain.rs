//! The maze alone, black on white, for printing. Every cell is drawn exactly, at any size.

use std::collections::HashSet;
use std::iter::repeat_n;

use super::page::{self, Page, Style};
use super::{ExportError, MAX_PICTURE_SIDE, Part, Picture, document_title, svg};
use crate::maze::{Cell, End, Maze};
use crate::progress;
use crate::render::{Colour, Mark, Viewport, end_letter, rulers};

/// It is dark enough to print, but light enough that Mazelab reads the cell back as floor.
const LETTER_COLOUR: Colour = Colour::grey(140);
const GRID_COLOUR: Colour = Colour::grey(190);
/// Cells of fewer pixels than this have no letters and no grid.
const MIN_DETAILED_CELL: usize = 8;

fn pixels_per_cell(maze: &Maze, picture: &Picture) -> usize {
    match picture.width {
        Some(width) => (width as usize / maze.cols()).min(MAX_PICTURE_SIDE as usize / maze.rows()).max(1),
        None => (2048 / maze.rows().max(maze.cols())).clamp(1, 40),
    }
}

fn has_margin(maze: &Maze, picture: &Picture) -> bool {
    picture.is_slide
        || picture.has(Part::Edge)
        || picture.has(Part::Coordinates)
        || picture.title(maze).is_some()
}

pub(super) fn page(maze: &Maze, picture: &Picture) -> Page {
    let scale = pixels_per_cell(maze, picture) as f32;
    let is_detailed = scale >= MIN_DETAILED_CELL as f32;
    let size = [maze.cols(), maze.rows()].map(|cells| cells as f32 * scale);
    let text_size = (size[0].max(size[1]) / 70.0).max(scale * 0.36).max(11.0).round();
    let title = picture.title(maze);
    let title_height = if title.is_some() { 3.0 * text_size } else { 0.0 };
    let margin = if has_margin(maze, picture) { text_size } else { 0.0 };
    let has_rulers = picture.has(Part::Coordinates);
    let ruler = if has_rulers { [rulers::margin(maze.size(), text_size), text_size] } else { [0.0; 2] };
    let origin @ [left, top] = [margin + ruler[0], margin + ruler[1] + title_height];
    let extent = [left + size[0] + margin, top + size[1] + margin];
    let viewport = Viewport { origin, extent, scale, unit: 1.0 };

    let mut page = Page::new(extent, 1.0, Colour::WHITE, document_title(maze));
    if let Some(title) = title {
        let style = Style::bold(1.5 * text_size, Colour::BLACK).shrunk_to_fit(&title, size[0]);
        page.text([left, margin + text_size], title, style);
    }
    if picture.has(Part::Grid) && is_detailed {
        draw_grid(&mut page, maze, viewport, (scale / 40.0).max(1.0));
    }
    page.raw_svg(&svg::cell_group(origin, scale, &wall_paths(maze)));
    if is_detailed {
        let starts: HashSet<&Cell> = maze.starts().iter().collect();
        // A cell that is both a start and a goal shows only its S.
        for (end, cell) in
            maze.ends_in_force().filter(|(end, cell)| *end == End::Start || !starts.contains(cell))
        {
            page.marks([Mark::label(
                viewport.centre(cell),
                end_letter(end),
                scale * 0.8,
                true,
                LETTER_COLOUR,
            )]);
        }
    }
    if picture.has(Part::Edge) {
        let width = (text_size / 8.0).round().max(1.0);
        page.outline(
            [left - width, top - width],
            size.map(|side| side + 2.0 * width),
            0.0,
            width,
            Colour::BLACK,
        );
    }
    if has_rulers {
        let counting = picture.annotations.counting;
        page.marks(rulers::marks(viewport, maze.size(), counting, text_size, Colour::grey(80)));
    }
    match picture.slide_size() {
        Some(size) => page.centred_on(size),
        None => page,
    }
}

pub(super) fn draw_grid(page: &mut Page, maze: &Maze, viewport: Viewport, width: f32) {
    let corner = |row, col| viewport.corner(Cell::new(row, col));
    (1..maze.rows())
        .for_each(|row| page.line([corner(row, 0), corner(row, maze.cols())], width, GRID_COLOUR));
    (1..maze.cols())
        .for_each(|col| page.line([corner(0, col), corner(maze.rows(), col)], width, GRID_COLOUR));
}

/// Each row gets an SVG path of its own, because XML parsers limit the length of an attribute.
fn wall_paths(maze: &Maze) -> String {
    let mut paths = String::new();
    for (row, tiles) in maze.grid().rows().iter().enumerate() {
        let mut col = 0;
        paths += "<path d=\"";
        for run in tiles.chunk_by(|a, b| a.is_wall() == b.is_wall()) {
            if run[0].is_wall() {
                paths += &svg::run_of_cells(row, col, run.len());
            }
            col += run.len();
        }
        paths += "\"/>\n";
    }
    paths
}

/// Whether the picture has nothing in it but walls and floor.
pub(super) fn has_only_walls(maze: &Maze, picture: &Picture) -> bool {
    pixels_per_cell(maze, picture) < MIN_DETAILED_CELL && !has_margin(maze, picture)
}

/// The rows and the columns, to be stored in a PNG. There is no hint unless the cells fill the whole picture.
pub(super) fn grid_hint(maze: &Maze, picture: &Picture) -> Option<String> {
    (!has_margin(maze, picture)).then(|| format!("{},{}", maze.rows(), maze.cols()))
}

/// Turns the cells straight into pixels, because drawing millions of walls as shapes would be too slow.
pub(super) fn png_of_walls(maze: &Maze, picture: &Picture) -> Result<Vec<u8>, ExportError> {
    let scale = pixels_per_cell(maze, picture);
    let mut pixels = Vec::new();
    for tiles in maze.grid().rows() {
        progress::checkpoint();
        for _ in 0..scale {
            pixels
                .extend(tiles.iter().flat_map(|tile| repeat_n(if tile.is_wall() { 0 } else { 255 }, scale)));
        }
    }
    let size = [maze.cols(), maze.rows()].map(|cells| (cells * scale) as u32);
    page::png(size, png::ColorType::Grayscale, &pixels, grid_hint(maze, picture))
}
