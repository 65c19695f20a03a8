//! Random clicks, keys and commands, in any order and in the middle of anything.

use eframe::egui::pos2;
use proptest::prelude::*;

use super::*;
use crate::app::command::Command;
use crate::app::command::MENUS;
use crate::app::playback::PaneView;
use crate::testing::seeded;

const KEYS: [Key; 8] =
    [Key::Tab, Key::Space, Key::Enter, Key::Escape, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::J];

fn act(window: &mut Window, kind: u8, pick: usize, [x, y]: [f32; 2]) {
    let button =
        [PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle]
            [pick % 4];
    let position = pos2(x * 1440.0, y * 860.0);
    match kind {
        0 => window.frame([Event::PointerMoved(position), Window::button(position, button, true)]),
        1 => window.frame([Event::PointerMoved(position), Window::button(position, button, false)]),
        2 => window.frame([Event::PointerMoved(position), Event::Zoom(0.25 + 3.0 * x)]),
        3 | 4 => window.frame(Window::key_events(Modifiers::NONE, KEYS[pick % KEYS.len()])),
        5 => window.frame([Event::Paste(["S", "SE", "S#\n.E", "[[0,0,1],[1,0,0]]"][pick % 4].to_owned())]),
        _ if !window.app().dialogs.is_open() => {
            let commands = MENUS[pick % MENUS.len()].commands(&window.app().view());
            let command = commands[(x * commands.len() as f32) as usize];
            window.app().view().send(if command == Command::Quit { Command::Undo } else { command });
            window.frame([]);
        }
        _ => window.keys(&[[Key::Enter, Key::Escape][pick % 2]]),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(2) })]

    #[test]
    fn nothing_panics_and_nothing_stale_is_shown(acts in prop::collection::vec((0..9u8, 0..240usize, [0.0..0.999f32, 0.0..0.999f32]), 250)) {
        let mut window = Window::with(ROOM);
        for (kind, pick, place) in acts {
            act(&mut window, kind, pick, place);
            window.frame([]);
            let app = window.app();
            let maze = window.app().workspace.document.maze();
            let is_current = |pane: PaneView| pane.solution.is_none_or(|solution| solution.record().maze().grid() == maze.grid() && solution.record().maze().ends_in_force().eq(maze.ends_in_force()));
            prop_assert!(app.workspace.overview().grid() == maze.grid() && app.playback.panes().all(is_current));
            prop_assert!(maze.walled_ends().next().is_none());
        }
    }
}
