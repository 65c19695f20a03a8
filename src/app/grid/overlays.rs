//! What the editor shows on top of the maze: mirror lines, the selection, a shape's size and the pointed cell.

use eframe::egui::{
    Align2, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::app::editor::{Dragged, PixelArea};
use crate::app::playback::PaneView;
use crate::app::theme::{self, SMALL};
use crate::app::view::AppView;
use crate::maze::shapes::Shape;
use crate::maze::{Cell, Rectangle};
use crate::render::{Colour, Numbers, Palette, Viewport};
use crate::words::{clipped, message};

/// `lit` is a cell that the pointer is on in another panel.
pub(super) fn show(
    ui: &Ui,
    app: &AppView,
    area: PixelArea,
    viewport: Viewport,
    lit: Option<Cell>,
    pane: PaneView,
) {
    let AppView { editor, palette, .. } = *app;
    let painter = ui.painter_at(area.rect.expand(2.0));
    let size = app.maze().size();
    let whole = area.maze_rect(viewport, size);
    if editor.mirror.left_to_right {
        dashes(&painter, [whole.center_top(), whole.center_bottom()], palette.goal, palette);
    }
    if editor.mirror.top_to_bottom {
        dashes(&painter, [whole.left_center(), whole.right_center()], palette.goal, palette);
    }
    sketch(&painter, app, area, viewport);
    symbols(&painter, app, area, viewport);
    let missed = app.playback.prediction().and_then(|prediction| prediction.wrong_cell());
    let mut wrong = pane.wrong_cell(app.step());
    if let Some(cell) = wrong.filter(|_| app.played_program().is_some()) {
        let rect = area.cell_rect(viewport, cell);
        dashed_rectangle(&painter, rect.shrink(rect.width() * 0.09), palette.error, palette);
        // A cross would hide the cell's number, or its S or E.
        let has_entry =
            pane.solution.is_some_and(|solution| solution.timeline.entry_of(cell, app.step()).is_some());
        wrong.take_if(|_| has_entry || app.maze().ends_in_force().any(|(_, end)| end == cell));
    }
    if let Some(cell) = missed.or(wrong) {
        let side = (viewport.cell_points() * 0.36).max(8.0);
        let cross = Rect::from_center_size(area.cell_rect(viewport, cell).center(), Vec2::splat(side));
        for (share, colour) in [(0.3, palette.floor), (0.18, palette.error)] {
            for ends in [[cross.left_top(), cross.right_bottom()], [cross.left_bottom(), cross.right_top()]] {
                painter.line_segment(ends, Stroke::new(cross.width().min(23.0) * share, colour));
            }
        }
    }
    if let Some(cell) = editor.marked() {
        ring(&painter, area.cell_rect(viewport, cell).expand(1.0), palette.goal, palette);
    }

    let pointed = editor.pointed().filter(|_| editor.selection().is_none());
    let pointed = pointed.or(lit).or(editor.menu.map(|menu| menu.cell));
    for (cell, colour) in [(pointed, palette.text), (editor.cursor(), palette.goal)] {
        if let Some(cell) = cell {
            ring(&painter, area.cell_rect(viewport, cell), colour, palette);
        }
    }

    let Some(dragged) = editor
        .dragged(size)
        .or(editor.selection().map(|selection| Dragged::Selection(selection.rectangle())))
    else {
        return;
    };
    let (Dragged::Shape(rectangle) | Dragged::Selection(rectangle)) = dragged;
    let rect = area.screen_rect(viewport, rectangle);
    if matches!(dragged, Dragged::Selection(_)) {
        let opacity = if editor.has_floating_piece() { 24 } else { 44 };
        painter.rect_filled(rect, 0, palette.focus.with_opacity(opacity));
        dashed_rectangle(&painter, rect, palette.focus, palette);
    }
    size_tag(ui, area, rect, rectangle, editor.has_floating_piece().then(|| corner_as_shown(app, rectangle)));
}

pub(super) fn corner_as_shown(app: &AppView, rectangle: Rectangle) -> [isize; 2] {
    [rectangle.corner.row, rectangle.corner.col].map(|line| line + app.counting().line(0) as isize)
}

/// A ring around a cell, in two colours so that it shows on walls and on floor.
fn ring(painter: &Painter, cell: Rect, colour: Colour, palette: &Palette) {
    let rect = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(7.0)));
    painter.rect_stroke(rect, 2, Stroke::new(1.0, palette.floor), StrokeKind::Inside);
    painter.rect_stroke(rect, 2, Stroke::new(1.5, colour), StrokeKind::Outside);
}

fn dashed_rectangle(painter: &Painter, rect: Rect, colour: Colour, palette: &Palette) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    for side in 0..4 {
        dashes(painter, [corners[side], corners[(side + 1) % 4]], colour, palette);
    }
}

/// A dashed horizontal or vertical line, in two colours so that it shows on walls and on floor.
fn dashes(painter: &Painter, ends: [Pos2; 2], colour: Colour, palette: &Palette) {
    // Zoomed in, the whole line could be a million points long.
    let ends = ends.map(|end| painter.clip_rect().expand(4.0).clamp(end));
    painter.line_segment(ends, Stroke::new(2.0, palette.floor));
    painter.extend(eframe::egui::Shape::dashed_line(&ends, Stroke::new(2.0, colour), 6.0, 4.0));
}

/// A label beside `rect` with the size of the rectangle and, for a floating piece, its `corner`.
fn size_tag(ui: &Ui, area: PixelArea, rect: Rect, rectangle: Rectangle, corner: Option<[isize; 2]>) {
    let palette = theme::palette(ui);
    let [rows, columns] = [rectangle.size.rows(), rectangle.size.cols()];
    let text = match corner {
        Some([row, column]) => message!("grid-size-tag-with-place", rows, columns, row, column),
        None => message!("grid-size-tag", rows, columns),
    };
    let text = text.to_string();
    let galley = ui.painter().layout_no_wrap(text.clone(), theme::bold(SMALL), palette.card.into());
    let size = galley.size() + vec2(14.0, 6.0);
    let has_room_below = rect.bottom() + size.y + 6.0 < area.rect.bottom();
    let middle = if has_room_below {
        rect.center_bottom() + vec2(0.0, 6.0 + size.y / 2.0)
    } else {
        rect.center_top() - vec2(0.0, 6.0 + size.y / 2.0)
    };
    let inside = area.rect.shrink2((size / 2.0).min(area.rect.size() / 2.0));
    let tag = Align2::CENTER_CENTER.anchor_size(inside.clamp(middle), size);
    ui.painter().rect_filled(tag, 5, palette.text);
    ui.painter().galley(tag.center() - galley.size() / 2.0, galley, palette.card.into());
    let id = ui.scope_id().with(("size", area.rect.left() as i32, area.rect.top() as i32));
    ui.interact(tag, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
}

/// The shape that is being dragged out on a large maze.
fn sketch(painter: &Painter, app: &AppView, area: PixelArea, viewport: Viewport) {
    let Some(sketch) = app.editor.sketch(app.maze()) else { return };
    let colour = if sketch.tile.is_wall() { app.palette.text } else { app.palette.goal }.with_opacity(190);
    let stroke = Stroke::new(viewport.cell_points().max(1.5), colour);
    for corners in sketch.corners(app.maze().size()) {
        let [from, to] = corners.map(|cell| area.cell_rect(viewport, cell));
        match sketch.shape {
            Shape::Line => painter.line_segment([from.center(), to.center()], stroke),
            Shape::Rectangle => painter.rect_stroke(from.union(to), 0, stroke, StrokeKind::Inside),
            Shape::FilledRectangle => painter.rect_filled(from.union(to), 0, colour),
            Shape::Fill => painter.rect_filled(to, 0, colour),
        };
    }
}

/// Writes each cell's symbol from a sample, unless it is plain wall or floor.
fn symbols(painter: &Painter, app: &AppView, area: PixelArea, viewport: Viewport) {
    /// Smaller cells have no room for text.
    const LEAST_CELL_POINTS: f32 = 13.0;
    let (problem, side) = (app.checker.check.problem(), viewport.cell_points());
    let Some(input) = app.input_with_symbols().filter(|_| side >= LEAST_CELL_POINTS) else { return };
    let [rows, cols] = viewport.visible(input.size());
    // A number takes the middle of its cell.
    let (place, share) = if app.numbers() == Numbers::Off { (0.5, 0.4) } else { (0.2, 0.24) };
    for cell in rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))) {
        let Some(symbol) = problem.telling_symbol_at(input, cell) else { continue };
        let font = theme::bold((side * share).clamp(8.0, 28.0).round());
        let text = painter.layout_no_wrap(clipped(symbol, 1, 3), font, app.palette.terrain_text.into());
        let rect =
            Rect::from_center_size(area.cell_rect(viewport, cell).lerp_inside([place; 2]), text.size());
        painter.rect_filled(rect.expand2(vec2(rect.height() * 0.25, 0.0)), 4, app.palette.terrain);
        painter.galley(rect.min, text, app.palette.terrain_text.into());
    }
}
