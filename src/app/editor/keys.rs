//! The arrows and Space, which work the grid as a pointer would.

use eframe::egui::Key;

use super::gesture::Press;
use super::{Device, Editor};
use crate::app::workspace::Workspace;
use crate::maze::{Direction, Offset, Spot};

const LONG_STEP: isize = 10;

impl Editor {
    /// Returns whether the grid has used the key.
    pub(super) fn take_key(
        &mut self,
        workspace: &mut Workspace,
        key: Key,
        is_pressed: bool,
        is_repeat: bool,
        is_shifted: bool,
    ) -> bool {
        let direction = match key {
            Key::ArrowUp => Direction::Up,
            Key::ArrowRight => Direction::Right,
            Key::ArrowDown => Direction::Down,
            Key::ArrowLeft => Direction::Left,
            Key::Space if self.has_focus() && (self.is_drawing() || !self.space_controls_playback) => {
                if !is_repeat {
                    self.take_space(workspace, is_pressed, is_shifted);
                }
                return true;
            }
            _ => return false,
        };
        if !self.has_focus() && self.selection.is_none() {
            return false;
        }
        // Shift makes a long step, except during a stroke, where it erases.
        let is_stroke = self.gesture.as_ref().is_some_and(|(gesture, _)| gesture.is_stroke());
        let stride = if is_shifted && !is_stroke { LONG_STEP } else { 1 };
        let (down, right) = direction.offset();
        let by = Offset { down: down * stride, right: right * stride };
        match self.gesture {
            _ if !is_pressed => {}
            Some((_, Device::Pointer(_))) => {}
            None if self.selection.is_some() => self.nudge(by, workspace),
            _ => {
                let spot = self.move_cursor(workspace, by);
                self.move_gesture(workspace, spot);
            }
        }
        true
    }

    fn move_cursor(&mut self, workspace: &Workspace, by: Offset) -> Spot {
        let maze = workspace.maze();
        let cell = (Spot::from(self.cursor.unwrap_or(maze.start())) + by).nearest_in(maze.size());
        self.cursor = Some(cell);
        self.is_using_keyboard = true;
        self.space_controls_playback = false;
        if let Some(canvas) = self.focused {
            self.camera.reveal(canvas.area, maze.size(), cell);
        }
        cell.into()
    }

    fn take_space(&mut self, workspace: &mut Workspace, is_pressed: bool, is_shifted: bool) {
        match &self.gesture {
            None if is_pressed && self.is_locked => self.clicked = self.cursor,
            None if is_pressed && self.selection.is_some() => self.deselect(workspace),
            None if is_pressed => {
                let spot = self.move_cursor(workspace, Offset::default());
                let end = self.find_end(workspace.maze(), |end| spot == end.into());
                let press = Press { is_secondary: is_shifted, end, ..Press::at(spot) };
                self.begin_gesture(workspace, press, Device::Keyboard);
            }
            Some((gesture, Device::Keyboard)) if is_pressed || !gesture.awaits_second_press() => {
                self.end_gesture(workspace)
            }
            _ => {}
        }
    }
}
