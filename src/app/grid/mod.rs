//! The maze in one pane, with what is pointed at and what is being drawn.

mod inspector;
mod overlays;
mod painting;

use eframe::egui::{
    CursorIcon, EventFilter, Id, Popup, Rect, Response, Role, Sense, SetOpenCommand, Stroke, StrokeKind, Ui,
    WidgetInfo,
};

pub(super) use painting::{image_of, paint_marks, paint_scene};

use super::command::{Command, menus};
use super::editor::{Canvas, GridReport, PixelArea};
use super::playback::PaneView;
use super::view::AppView;
use super::{theme, widgets};
use crate::maze::{Cell, End};
use crate::render::{View, rulers};
use crate::words::{Message, message};

fn ruler_text_size(app: &AppView) -> f32 {
    if app.playback.is_presenting() { theme::SMALL } else { 10.0 }
}

/// The room that the numbers of the rows take on the left of the maze.
pub(super) fn ruler_margin(app: &AppView) -> f32 {
    rulers::margin(app.maze().size(), ruler_text_size(app))
}

/// Draws the maze with the searches of `panes` on it. `lit` is a cell to ring, because the pointer is on it in another
/// panel.
pub(super) fn show(
    ui: &mut Ui,
    app: &AppView,
    rect: Rect,
    panes: &[PaneView],
    lit: Option<Cell>,
    drawn: &mut GridReport,
) {
    let AppView { editor, palette, .. } = *app;
    let current = panes[0]
        .solution
        .and_then(|solution| solution.record().taken(app.step().min(solution.summary.steps)));
    let followed = current
        .map_or(if app.maze().rules.regions { Cell::new(0, 0) } else { app.maze().start() }, |entry| {
            entry.cell
        });
    let area = PixelArea {
        follows: app.playback.is_presenting().then_some(followed),
        ..PixelArea::new(rect, ui.pixels_per_point())
    };
    let canvas = Canvas { pane: panes[0].id, area };
    // Every pane shows the same maze, so the keyboard needs only the first.
    let is_first = drawn.canvases.is_empty();
    let sense = if is_first { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(area.rect, Id::unique(("maze", drawn.canvases.len())), sense);
    drawn.canvases.push(canvas);
    if is_first {
        drawn.has_focus = keep_arrow_keys(app, &response);
        drawn.is_menu_open = context_menu(app, &response);
    }

    let maze = app.maze();
    let viewport = editor.camera.viewport(area, maze.size());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, describe(app, is_first).to_string()));
    let layers: Vec<_> = panes.iter().filter_map(|pane| pane.layer(palette)).collect();
    let mut view = View {
        layers: &layers,
        step: app.step(),
        annotations: app.annotations(),
        ..View::plain(maze, app.workspace.overview(), palette)
    };
    if app.input_with_symbols().is_some() {
        // Its start is only a guess.
        view.starts = &[];
    }
    let whole = area.maze_rect(viewport, maze.size());
    let outline =
        if response.has_focus() { theme::focus_ring(palette) } else { Stroke::new(1.0, palette.maze_edge()) };
    ui.painter().rect_stroke(whole.intersect(area.rect), 0, outline, StrokeKind::Outside);
    paint_scene(ui.painter(), area, view.scene(viewport), response.id);
    let text_size = ruler_text_size(app) * viewport.unit;
    let rulers = rulers::marks(viewport, maze.size(), app.counting(), text_size, palette.muted);
    paint_marks(ui.painter(), area, rulers);
    overlays::show(ui, app, area, viewport, lit, panes[0]);

    if let Some(position) = response.hover_pos() {
        if editor.is_grabbing() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if editor.may_grab(maze, canvas, position) {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
    }
    if editor.pointed_in_pane().is_some_and(|pointed| pointed.pane == canvas.pane)
        && let Some(cell) = editor
            .inspected()
            .filter(|&cell| (maze.is_open(cell) || maze.rules.breaks > 0) && !layers.is_empty())
    {
        inspector::show(ui, app, cell, area.cell_rect(viewport, cell), area.rect);
    }
}

/// Stops the arrow keys from moving the focus out of the grid. Returns whether the grid has the focus.
fn keep_arrow_keys(app: &AppView, response: &Response) -> bool {
    if response.has_focus() {
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: app.editor.is_drawing() || app.editor.selection().is_some(),
            tab: false,
        };
        response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    if response.has_focus() != app.editor.has_focus() {
        // The filter and the cursor take effect only in the next frame.
        response.ctx.request_repaint();
    }
    response.has_focus()
}

/// What a screen reader says of the grid.
fn describe(app: &AppView, is_first: bool) -> Message {
    let maze = app.maze();
    if let Some(rectangle) =
        app.editor.selection().map(|selection| selection.rectangle()).filter(|_| is_first)
    {
        let [row, column] = overlays::corner_as_shown(app, rectangle);
        return message!("grid-spoken-selection", size = rectangle.size, row, column);
    }
    let Some(cell) = app.editor.cursor().filter(|_| is_first) else {
        return message!("grid-spoken", size = maze.size());
    };
    let Cell { row, col: column } = app.cell_as_shown(cell);
    let is_end = |end| maze.ends_in_force().any(|each| each == (end, cell));
    match maze.grid()[cell] {
        _ if is_end(End::Start) => message!("grid-spoken-start", row, column),
        _ if is_end(End::Goal) => message!("grid-spoken-goal", row, column),
        tile if tile.is_terrain() => message!("grid-spoken-terrain", row, column, cost = tile.cost()),
        tile if tile.is_wall() => message!("grid-spoken-wall", row, column),
        _ => message!("grid-spoken-floor", row, column),
    }
}

/// Shows the menu of a cell that was right-clicked. Returns whether it is open.
fn context_menu(app: &AppView, response: &Response) -> bool {
    let Some(menu) = app.editor.menu else { return false };
    let visit = |pane: PaneView| Command::SeekVisit { pane: pane.id, cell: menu.cell };
    let mut commands = Vec::new();
    if app.editor.selection().is_some() {
        commands.extend([Command::Cut, Command::Copy, Command::Stamp, Command::EraseSelection]);
        commands.extend(menus::turns(app));
    } else {
        match app.playback.last_step() {
            _ if app.playback.is_for_drawing() => {}
            Some(_) => commands.extend(app.playback.panes().map(visit)),
            None => commands.push(Command::ShowSearch),
        }
        if !app.maze().rules.regions {
            commands.extend([End::Start, End::Goal].map(Command::ToggleEnd));
        }
    }
    commands.extend(menus::rows_and_columns(app));
    let popup = Popup::context_menu(response).open_memory(menu.is_new.then_some(SetOpenCommand::Bool(true)));
    popup.style(theme::menu_style).show(|ui| widgets::menu_list(ui, app, &commands)).is_some()
}
