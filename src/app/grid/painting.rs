//! Puts a scene on the screen: its bitmap as one texture, its marks as shapes.

use eframe::egui::{
    Align2, Color32, ColorImage, FontId, Id, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle,
    TextureId, TextureOptions, Vec2, pos2,
};

use crate::app::editor::PixelArea;
use crate::app::theme::bold;
use crate::render::{Align, Bitmap, Colour, Mark, Scene};

/// Zoomed out, the marks S and E are larger than their cells. They may reach this many points from their centres, even
/// past the edge of the pane.
const END_OVERHANG: f32 = 7.5;

/// `id` names the texture, which is reused from frame to frame.
pub(in crate::app) fn paint_scene(painter: &Painter, area: PixelArea, scene: Scene, id: Id) {
    let Scene { bitmap, marks, ends } = scene;
    let size = Vec2::new(bitmap.width as f32, bitmap.height as f32) * bitmap.square / area.pixels_per_point;
    let rect = Rect::from_min_size(area.screen_from_pixel(bitmap.sampling_origin()), size);
    let cell_points = bitmap.square / area.pixels_per_point;
    let outer = painter.with_clip_rect(area.rect.expand((END_OVERHANG - cell_points / 2.0).max(0.0)));
    let painter = painter.with_clip_rect(area.rect);
    if !bitmap.colours.is_empty() {
        let whole_texture = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(upload(&painter, bitmap, id), rect, whole_texture, Color32::WHITE);
    }
    paint_marks(&painter, area, marks);
    paint_marks(&outer, area, ends);
}

pub(in crate::app) fn paint_marks(painter: &Painter, area: PixelArea, marks: Vec<Mark>) {
    painter.extend(marks.into_iter().map(|mark| shape(painter, area, mark)).collect::<Vec<_>>());
}

fn upload(painter: &Painter, bitmap: Bitmap, id: Id) -> TextureId {
    let options = if bitmap.is_averaged { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
    let opaque =
        |Colour([red, green, blue, opacity])| Color32::from_rgba_premultiplied(red, green, blue, opacity);
    let image =
        ColorImage::new([bitmap.width, bitmap.height], bitmap.colours.into_iter().map(opaque).collect());
    let ctx = painter.ctx();
    if let Some(mut texture) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
        texture.set(image, options);
        return texture.id();
    }
    let texture = ctx.load_texture("maze", image, options);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture.id()
}

fn shape(painter: &Painter, area: PixelArea, mark: Mark) -> Shape {
    let in_points = |pixels: f32| pixels / area.pixels_per_point;
    match mark {
        Mark::Line { points, width, colour } => {
            let points = points.into_iter().map(|point| area.screen_from_pixel(point)).collect();
            Shape::line(points, Stroke::new(in_points(width), colour))
        }
        Mark::Box { centre, size, radius, outline, colour } => {
            let rect = Rect::from_center_size(area.screen_from_pixel(centre), size.map(in_points).into());
            let corners = in_points(radius);
            match outline {
                Some(width) => {
                    Shape::rect_stroke(rect, corners, (in_points(width), colour), StrokeKind::Inside)
                }
                None if size == [2.0 * radius; 2] => Shape::circle_filled(rect.center(), corners, colour),
                None => Shape::rect_filled(rect, corners, colour),
            }
        }
        Mark::Text { at, align, text, size, is_bold, colour } => {
            // The size is rounded, because each different size takes its own room in the font atlas.
            let size = in_points(size.round());
            let font = if is_bold { bold(size) } else { FontId::proportional(size) };
            let anchor = match align {
                Align::Left => Align2::LEFT_CENTER,
                Align::Centre => Align2::CENTER_CENTER,
                Align::Right => Align2::RIGHT_CENTER,
            };
            let at = area.screen_from_pixel(at);
            painter.fonts_mut(|fonts| Shape::text(fonts, at, anchor, text, font, colour.into()))
        }
    }
}

pub(in crate::app) fn image_of(picture: &image::RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], picture)
}
