//! The maze in one pane, with what is pointed at and what is being drawn.

mod inspector;
mod painting;
mod rulers;

use eframe::egui::{
    CursorIcon, EventFilter, Id, Painter, Popup, Rect, Response, Role, Sense, SetOpenCommand, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo,
};

pub(super) use painting::paint_scene;

use super::command::Command;
use super::editor::{Canvas, Drawn, Frame};
use super::playback::PaneView;
use super::view::AppView;
use super::{theme, widgets};
use crate::maze::shapes::Shape;
use crate::maze::{Cell, Maze};
use crate::render::{Colour, Palette, View, Viewport};

/// `panes` are the searches to draw. `lit` is a cell that is pointed at from elsewhere.
pub(super) fn show(
    ui: &mut Ui,
    app: &AppView,
    rect: Rect,
    panes: &[PaneView],
    lit: Option<Cell>,
    drawn: &mut Drawn,
) {
    let AppView { editor, palette, .. } = *app;
    let frame = Frame::new(rect, ui.pixels_per_point());
    let canvas = Canvas { pane: panes[0].id, frame };
    // Every pane shows the same maze, so the keyboard needs only the first.
    let is_first = drawn.canvases.is_empty();
    let sense = if is_first { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(frame.rect, Id::unique(("maze", drawn.canvases.len())), sense);
    drawn.canvases.push(canvas);
    if is_first {
        drawn.has_focus = keep_keys(app, &response);
        drawn.is_menu_open = context_menu(app, &response);
    }

    let maze = app.maze();
    let viewport = editor.camera.viewport(frame, maze.size());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Canvas, true, describe(maze, editor.cursor().filter(|_| is_first)))
    });
    let layers: Vec<_> = panes.iter().filter_map(|pane| pane.layer(palette)).collect();
    let view = View {
        layers: &layers,
        step: app.step(),
        annotations: app.annotations(),
        ..View::plain(maze, app.workspace.overview(), palette)
    };
    let whole = frame.maze_rect(viewport, maze.size());
    let outline =
        if response.has_focus() { theme::focus_ring(palette) } else { Stroke::new(1.0, palette.maze_edge()) };
    ui.painter().rect_stroke(whole.intersect(frame.rect), 0, outline, StrokeKind::Outside);
    paint_scene(ui.painter(), frame, view.scene(viewport), response.id);

    rulers::show(ui.painter(), frame, viewport, maze, palette);
    let painter = ui.painter_at(frame.rect);
    sketch(&painter, app, frame, viewport);
    let in_menu = editor.menu().map(|menu| menu.cell);
    for (cell, colour) in
        [(editor.pointed().or(lit).or(in_menu), palette.text), (editor.cursor(), palette.goal)]
    {
        if let Some(cell) = cell {
            ring(&painter, frame.cell_rect(viewport, cell), colour, palette);
        }
    }
    if let Some(position) = response.hover_pos() {
        if editor.is_grabbing() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if editor.may_grab(maze, canvas, position) || ui.input(|input| input.modifiers.shift) {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
    }
    if editor.pointed_in_pane().is_some_and(|pointed| pointed.pane == canvas.pane)
        && let Some(cell) = editor.inspected(ui).filter(|&cell| maze.is_open(cell) && !layers.is_empty())
    {
        inspector::show(ui, app, cell, frame.cell_rect(viewport, cell), frame.rect);
    }
}

/// Keeps the arrows from moving the focus on. Says whether the grid has it.
fn keep_keys(app: &AppView, response: &Response) -> bool {
    if response.has_focus() {
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: app.editor.is_drawing(),
            tab: false,
        };
        response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    if response.has_focus() != app.editor.has_focus() {
        // The filter and the cursor hold only from the next frame.
        response.ctx.request_repaint();
    }
    response.has_focus()
}

fn describe(maze: &Maze, cursor: Option<Cell>) -> String {
    let Some(cell) = cursor else { return format!("Maze of {}", maze.size()) };
    let what = match maze.grid()[cell] {
        _ if cell == maze.start() => "the start".to_owned(),
        _ if maze.goals().contains(&cell) => "a goal".to_owned(),
        tile if tile.is_terrain() => format!("terrain of cost {}", tile.cost()),
        tile => if tile.is_wall() { "wall" } else { "floor" }.to_owned(),
    };
    format!("Maze, row {}, column {}: {what}", cell.row, cell.col)
}

/// Two lines, so that it shows on walls and on floor.
fn ring(painter: &Painter, cell: Rect, colour: Colour, palette: &Palette) {
    let rect = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(7.0)));
    painter.rect_stroke(rect, 2, Stroke::new(1.0, palette.floor), StrokeKind::Inside);
    painter.rect_stroke(rect, 2, Stroke::new(1.5, colour), StrokeKind::Outside);
}

fn sketch(painter: &Painter, app: &AppView, frame: Frame, viewport: Viewport) {
    let Some(sketch) = app.editor.sketch(app.maze()) else {
        return;
    };
    let [from, to] = [sketch.from, sketch.to].map(|cell| frame.cell_rect(viewport, cell));
    let colour = if sketch.tile.is_wall() { app.palette.text } else { app.palette.goal }.with_opacity(190);
    let stroke = Stroke::new(viewport.cell_points().max(1.5), colour);
    match sketch.shape {
        Shape::Line => painter.line_segment([from.center(), to.center()], stroke),
        Shape::Rectangle => painter.rect_stroke(from.union(to), 0, stroke, StrokeKind::Inside),
        Shape::FilledRectangle => painter.rect_filled(from.union(to), 0, colour),
        Shape::Fill => painter.rect_filled(to, 0, colour),
    };
}

/// Says whether it is open.
fn context_menu(app: &AppView, response: &Response) -> bool {
    let Some(menu) = app.editor.menu() else { return false };
    let commands = match app.playback.last_step() {
        Some(_) => {
            app.playback.panes().map(|pane| Command::SeekVisit { pane: pane.id, cell: menu.cell }).collect()
        }
        None => vec![Command::ShowSearch],
    };
    let popup = Popup::context_menu(response).open_memory(menu.is_new.then_some(SetOpenCommand::Bool(true)));
    popup.style(theme::menu_style).show(|ui| widgets::menu_list(ui, app, &commands)).is_some()
}
