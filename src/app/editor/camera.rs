//! Which part of the maze both panes show.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Pos2, Rect, Vec2};

use crate::maze::{Cell, Rectangle, Size, Spot};
use crate::render::{Point, Viewport, crisp_scale};

/// The largest size of a cell, in points, when the maze is fitted to the pane and when it is zoomed.
const LARGEST_FITTED: f32 = 96.0;
const LARGEST_ZOOMED: f32 = 160.0;

/// A rectangle of the window that lies on whole pixels. Converts between points and a viewport's pixels.
#[derive(Clone, Copy)]
pub(in crate::app) struct PixelArea {
    pub(in crate::app) rect: Rect,
    pub(in crate::app) pixels_per_point: f32,
    /// A cell that is kept in view when zoomed in, wherever the camera points.
    pub(in crate::app) follows: Option<Cell>,
}

impl PixelArea {
    pub(in crate::app) fn new(rect: Rect, pixels_per_point: f32) -> Self {
        let size = (rect.size() * pixels_per_point).floor().max(Vec2::splat(1.0)) / pixels_per_point;
        Self {
            rect: Rect::from_min_size(rect.min.round_to_pixels(pixels_per_point), size),
            pixels_per_point,
            follows: None,
        }
    }

    pub(in crate::app) fn fitted(self, size: Size) -> Viewport {
        let extent = (self.rect.size() * self.pixels_per_point).round();
        Viewport::fitted(size, extent.into(), self.pixels_per_point, LARGEST_FITTED)
    }

    pub(in crate::app) fn screen_from_pixel(self, pixel: Point) -> Pos2 {
        self.rect.min + Vec2::from(pixel) / self.pixels_per_point
    }

    pub(in crate::app) fn pixel_from_screen(self, position: Pos2) -> Vec2 {
        (position - self.rect.min) * self.pixels_per_point
    }

    pub(in crate::app) fn spot_at(self, viewport: Viewport, position: Pos2) -> Spot {
        viewport.spot_at(self.pixel_from_screen(position).into())
    }

    pub(in crate::app) fn maze_rect(self, viewport: Viewport, size: Size) -> Rect {
        self.screen_rect(viewport, Rectangle::whole(size))
    }

    pub(in crate::app) fn screen_rect(self, viewport: Viewport, rectangle: Rectangle) -> Rect {
        let corner =
            Vec2::new(rectangle.corner.col as f32, rectangle.corner.row as f32) * viewport.cell_points();
        Rect::from_min_size(
            self.screen_from_pixel(viewport.origin) + corner,
            cells(rectangle.size) * viewport.cell_points(),
        )
    }

    pub(in crate::app) fn cell_rect(self, viewport: Viewport, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.screen_from_pixel(viewport.corner(cell)),
            Vec2::splat(viewport.cell_points()),
        )
    }
}

#[derive(Clone, Copy)]
struct Position {
    /// The place in the maze, in cells across and down, that is in the middle of a pane.
    centre: Vec2,
    /// The size of a cell in points, before it is rounded to whole pixels.
    zoom: f32,
    size: Size,
}

/// Until it is zoomed or panned, it keeps the whole maze in view, whatever the size of the window.
#[derive(Default)]
pub(in crate::app) struct Camera(Option<Position>);

impl Camera {
    pub(in crate::app) fn fit(&mut self) {
        self.0 = None;
    }

    /// A maze of another size is shown whole.
    pub(in crate::app) fn refit_if_resized(&mut self, size: Size) {
        self.0.take_if(|position| position.size != size);
    }

    pub(in crate::app) fn viewport(&self, area: PixelArea, size: Size) -> Viewport {
        let fitted = area.fitted(size);
        let Some(position) = self.0 else { return fitted };
        // The factor 1.0001 stops a whole number of pixels from being rounded down after its conversion to points.
        let scale = crisp_scale(position.zoom * area.pixels_per_point * 1.0001);
        let centre = area
            .follows
            .map_or(position.centre, |cell| centre_near(cell, size, Vec2::from(fitted.extent) / scale));
        let origin = (Vec2::from(fitted.extent) / 2.0 - centre * scale).round();
        Viewport { origin: origin.into(), scale, ..fitted }
    }

    fn position(&self, area: PixelArea, size: Size) -> Position {
        self.0.unwrap_or_else(|| Position {
            centre: cells(size) / 2.0,
            zoom: area.fitted(size).cell_points(),
            size,
        })
    }

    /// Moves the camera, but keeps some of the maze in view.
    fn set(&mut self, position: Position) {
        self.0 =
            Some(Position { centre: position.centre.clamp(Vec2::ZERO, cells(position.size)), ..position });
    }

    /// Zooms so that the place under `anchor` stays there.
    pub(super) fn zoom(&mut self, area: PixelArea, size: Size, anchor: Pos2, factor: f32) {
        let position = self.position(area, size);
        let before = self.viewport(area, size);
        let zoom = (position.zoom * factor).clamp(area.fitted(size).cell_points() / 2.0, LARGEST_ZOOMED);
        self.0 = Some(Position { zoom, ..position });
        let from_middle = area.pixel_from_screen(anchor) - Vec2::from(before.extent) / 2.0;
        let shift = from_middle / before.scale - from_middle / self.viewport(area, size).scale;
        self.set(Position { centre: position.centre + shift, zoom, size });
    }

    pub(super) fn pan(&mut self, area: PixelArea, size: Size, by: Vec2) {
        let position = self.position(area, size);
        self.set(Position {
            centre: position.centre - by / self.viewport(area, size).cell_points(),
            ..position
        });
    }

    /// Pans no further than it takes to show the cell.
    pub(super) fn reveal(&mut self, area: PixelArea, size: Size, cell: Cell) {
        let rect = area.cell_rect(self.viewport(area, size), cell);
        let by = (area.rect.min - rect.min).max(Vec2::ZERO) + (area.rect.max - rect.max).min(Vec2::ZERO);
        if by.length() > 0.5 {
            self.pan(area, size, by);
        }
    }
}

/// A centre that keeps the cell in view. It moves in jumps of a third of the view, which is easier to watch than a
/// move at every step.
fn centre_near(cell: Cell, size: Size, cells_in_view: Vec2) -> Vec2 {
    let jump = (cells_in_view / 3.0).floor().max(Vec2::splat(1.0));
    let wanted = ((Vec2::new(cell.col as f32, cell.row as f32) / jump).floor() + Vec2::splat(0.5)) * jump;
    let half = (cells_in_view / 2.0).min(cells(size) / 2.0);
    wanted.clamp(half, cells(size) - half)
}

fn cells(size: Size) -> Vec2 {
    Vec2::new(size.cols() as f32, size.rows() as f32)
}
