//! The time from a move of the brush to the frame that shows both new paths.

use std::time::{Duration, Instant};

use eframe::egui::Event;

use crate::mazes::Mazes;
use crate::window::Window;
use crate::{percentile, table};

const STROKES: usize = 4;
const MOVES_IN_A_STROKE: usize = 24;
/// A person's hand is slower than the app, so its threads have gone to sleep before each move.
const PAUSE: Duration = Duration::from_millis(10);

/// The milliseconds for each move that changes the maze. The strokes stop short of the edges, so a path remains.
fn draw(window: &mut Window) -> Vec<f64> {
    let rect = window.probe.maze_rect();
    let mut times = Vec::new();
    for stroke in 0..STROKES {
        let at = |moves: usize| rect.lerp_inside([0.2 + 0.2 * stroke as f32, 0.2 + moves as f32 / 40.0]);
        window.set_button(at(0), true);
        window.settle();
        for moves in 1..=MOVES_IN_A_STROKE {
            std::thread::sleep(PAUSE);
            let before = window.probe.solved_revision();
            let started = Instant::now();
            window.frame(vec![Event::PointerMoved(at(moves))]);
            while window.probe.solved_revision().is_none() {
                window.frame(Vec::new());
            }
            if window.probe.solved_revision() != before {
                times.push(started.elapsed().as_secs_f64() * 1e3);
            }
        }
        window.set_button(at(MOVES_IN_A_STROKE), false);
        window.settle();
    }
    times
}

pub fn all(mazes: &Mazes) {
    let columns = ["Maze", "Median", "95th percentile", "A frame with no change"];
    table("From a move of the brush to both new paths, in ms", &columns);
    for side in [41, 361] {
        for kind in ["open", "scattered"] {
            let mut window = Window::open(mazes, kind, side);
            let times = draw(&mut window);
            let [median, slow] = [0.5, 0.95].map(|share| percentile(times.clone(), share));
            let still = window.measure(|window| (0..30).for_each(|_| window.frame(Vec::new())));
            println!("| {kind} {side}² | {median:.2} | {slow:.2} | {:.2} |", percentile(still, 0.5));
        }
    }
}
