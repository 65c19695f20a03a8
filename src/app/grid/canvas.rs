//! The maze in one pane, with what is pointed at and what is being drawn.

use std::ops::Range;

use eframe::egui::{
    Align2, Area, CursorIcon, EventFilter, FontId, Id, Order, Painter, Popup, Rect, Response, Role, Sense,
    SetOpenCommand, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::{Canvas, Frame, paint_scene};
use crate::app::command::Command;
use crate::app::theme::{self, BODY};
use crate::app::{App, widgets};
use crate::explain::inspect;
use crate::maze::shapes::Shape;
use crate::maze::{Cell, Maze};
use crate::render::{Colour, Palette, View, Viewport};

/// Rows and columns are numbered from this many points a cell.
const NUMBERED_POINTS: f32 = 24.0;

/// `panes` are the searches to draw. `lit` is a cell that is pointed at from elsewhere.
pub(in crate::app) fn show(ui: &mut Ui, app: &mut App, rect: Rect, panes: Range<usize>, lit: Option<Cell>) {
    let (frame, palette) = (Frame::new(rect, ui.pixels_per_point()), app.palette());
    let index = app.editor.canvases.len();
    let canvas = Canvas { pane: panes.start, frame };
    app.editor.canvases.push(canvas);
    // Both panes are the same maze, so the keyboard needs only one.
    let sense = if index == 0 { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(frame.rect, Id::unique(("maze", index)), sense);
    if index == 0 {
        follow_focus(app, &response, canvas);
    }

    let (maze, step) = (app.document.maze(), app.step());
    let viewport = app.editor.camera.viewport(frame, maze.size());
    let cursor = app.editor.cursor.filter(|_| app.editor.has_focus());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Canvas, true, describe(maze, cursor.filter(|_| index == 0)))
    });
    let layers: Vec<_> = panes.filter_map(|pane| app.solver.layer(pane, palette)).collect();
    let view = View {
        layers: &layers,
        step,
        annotations: app.annotations(),
        ..View::plain(maze, &app.overview, palette)
    };
    let whole = frame.maze_rect(viewport, maze.size());
    let outline =
        if response.has_focus() { theme::focus_ring(palette) } else { Stroke::new(1.0, palette.maze_edge()) };
    ui.painter().rect_stroke(whole.intersect(frame.rect), 0, outline, StrokeKind::Outside);
    paint_scene(ui.painter(), frame, view.scene(viewport), &mut app.editor.textures[index]);

    number_rows_and_columns(ui.painter(), frame, viewport, maze, palette);
    let painter = ui.painter_at(frame.rect);
    sketch(&painter, app, frame, viewport);
    let in_menu = app.editor.menu.map(|(cell, _)| cell);
    for (cell, colour) in [(app.editor.pointed().or(lit).or(in_menu), palette.text), (cursor, palette.goal)] {
        if let Some(cell) = cell {
            ring(&painter, frame.cell_rect(viewport, cell), colour, palette);
        }
    }
    if let Some(position) = response.hover_pos() {
        let is_grabbing = app.editor.gesture.as_ref().is_some_and(|(gesture, _)| gesture.is_moving_an_end());
        let may_grab = !app.editor.is_drawing()
            && app.editor.tool.shape().is_none()
            && app.end_at(canvas, position).is_some();
        if is_grabbing || app.editor.panning.is_some() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if may_grab || ui.input(|input| input.modifiers.shift) {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
    }
    if app.editor.pointed_in_pane().is_some_and(|(pane, _)| pane == canvas.pane)
        && let Some(cell) = app.editor.inspected(ui).filter(|&cell| maze.is_open(cell) && !layers.is_empty())
    {
        inspector(ui, app, cell, frame.cell_rect(viewport, cell), frame.rect);
    }
    if index == 0 {
        context_menu(app, &response);
    }
}

fn follow_focus(app: &mut App, response: &Response, canvas: Canvas) {
    let (editor, maze) = (&mut app.editor, app.document.maze());
    editor.focused = response.has_focus().then_some(canvas);
    if response.has_focus() {
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: editor.is_drawing(),
            tab: false,
        };
        response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        editor.cursor = editor.cursor.filter(|&cell| maze.size().contains(cell)).or(Some(maze.start()));
    }
    if response.gained_focus() {
        // The filter above holds only from the second frame with the focus.
        response.ctx.request_repaint();
    }
    if response.lost_focus() && matches!(editor.gesture, Some((_, super::Driver::Keyboard))) {
        app.end_gesture();
    }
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

fn sketch(painter: &Painter, app: &App, frame: Frame, viewport: Viewport) {
    let Some(sketch) =
        app.editor.gesture.as_ref().and_then(|(gesture, _)| gesture.sketch(app.document.maze()))
    else {
        return;
    };
    let [from, to] = [sketch.from, sketch.to].map(|cell| frame.cell_rect(viewport, cell));
    let colour =
        if sketch.tile.is_wall() { app.palette().text } else { app.palette().goal }.with_opacity(190);
    let stroke = Stroke::new(viewport.cell_points().max(1.5), colour);
    match sketch.shape {
        Shape::Line => painter.line_segment([from.center(), to.center()], stroke),
        Shape::Rectangle => painter.rect_stroke(from.union(to), 0, stroke, StrokeKind::Inside),
        Shape::FilledRectangle => painter.rect_filled(from.union(to), 0, colour),
        Shape::Fill => painter.rect_filled(to, 0, colour),
    };
}

/// Beside the maze, or in the card's margin where the maze runs past the pane.
fn number_rows_and_columns(
    painter: &Painter,
    frame: Frame,
    viewport: Viewport,
    maze: &Maze,
    palette: &Palette,
) {
    if viewport.cell_points() < NUMBERED_POINTS {
        return;
    }
    let [rows, cols] = viewport.visible(maze.size());
    let corner = frame.cell_rect(viewport, Cell::new(0, 0)).min.max(frame.rect.min);
    let centre = |row, col| frame.cell_rect(viewport, Cell::new(row, col)).center();
    let digits = |number: usize| {
        painter.layout_no_wrap(number.to_string(), FontId::proportional(9.5), palette.muted.into())
    };
    for col in cols.filter(|&col| frame.rect.x_range().contains(centre(0, col).x)) {
        let galley = digits(col);
        let rect = Align2::CENTER_BOTTOM.anchor_size(pos2(centre(0, col).x, corner.y - 2.0), galley.size());
        painter.galley(rect.min, galley, palette.muted.into());
    }
    for row in rows.filter(|&row| frame.rect.y_range().contains(centre(row, 0).y)) {
        let galley = digits(row);
        let right = (corner.x - 3.0).max(frame.rect.left() - 14.0 + galley.size().x);
        let rect = Align2::RIGHT_CENTER.anchor_size(pos2(right, centre(row, 0).y), galley.size());
        if right > corner.x - 2.0 {
            painter.rect_filled(rect.with_max_x(right + 2.0), 2, palette.card);
        }
        painter.galley(rect.min, galley, palette.muted.into());
    }
}

fn inspector(ui: &Ui, app: &App, cell: Cell, cell_rect: Rect, pane: Rect) {
    let (palette, tile) = (app.palette(), app.document.maze().grid()[cell]);
    let (pivot, position) = if app.editor.is_cursor_leading {
        // Out of the cursor's way.
        let corner =
            if cell_rect.center().y < pane.center().y { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
        (corner, corner.pos_in_rect(&pane))
    } else if cell_rect.bottom() + 190.0 < ui.content_rect().bottom() {
        (Align2::LEFT_TOP, cell_rect.right_bottom() + vec2(14.0, 14.0))
    } else {
        (Align2::LEFT_BOTTOM, cell_rect.right_top() + vec2(14.0, -14.0))
    };
    let area = Area::new(Id::unique("inspector"))
        .order(Order::Tooltip)
        .interactable(false)
        .pivot(pivot)
        .fixed_pos(position);
    area.show(ui, |ui| {
        eframe::egui::Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 1.0;
            let cost = if tile.is_terrain() { format!(", cost {}", tile.cost()) } else { String::new() };
            ui.label(widgets::strong(format!("Cell {cell}{cost}"), BODY, palette.text));
            for pane in app.solver.panes() {
                let Some(solution) = app.solver.solution(pane) else { continue };
                ui.add_space(6.0);
                ui.label(widgets::strong(
                    solution.summary.algorithm.about().title,
                    theme::SMALL,
                    palette.inks[pane].text,
                ));
                for line in inspect(&solution.timeline, cell) {
                    ui.label(widgets::text(line, theme::SMALL, palette.text));
                }
            }
        });
    });
}

fn context_menu(app: &mut App, response: &Response) {
    let Some((cell, is_new)) = app.editor.menu else { return };
    let mut commands: Vec<_> = app.solver.panes().map(|pane| Command::SeekVisit { pane, cell }).collect();
    if app.solver.last_step().is_none() {
        commands = vec![Command::ShowSearch];
    }
    let popup = Popup::context_menu(response).open_memory(is_new.then_some(SetOpenCommand::Bool(true)));
    let shown = popup.style(theme::menu_style).show(|ui| widgets::menu_list(ui, app, &commands));
    app.editor.menu = shown.map(|_| (cell, false));
}
