//! From Cancel until the work has stopped.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use eframe::egui::{Key, Modifiers};

use crate::mazes::{Mazes, PROGRAM};
use crate::table;
use crate::window::Window;

/// How far into the work it is cancelled.
const MOMENTS: [f64; 5] = [0.05, 0.25, 0.45, 0.65, 0.85];

/// The seconds that the job takes, and the longest that it takes to stop.
fn measure(window: &mut Window, start: impl Fn(&mut Window), cancel: impl Fn(&mut Window)) -> [f64; 2] {
    let mut run = |patience: f64| {
        start(window);
        let began = Instant::now();
        (0..3).for_each(|_| window.frame(Vec::new()));
        while window.probe.is_running() && began.elapsed().as_secs_f64() < patience {
            std::thread::sleep(Duration::from_millis(1));
        }
        let cancelled = Instant::now();
        cancel(window);
        while window.probe.is_running() {
            std::thread::sleep(Duration::from_millis(1));
        }
        let times = [cancelled - began, cancelled.elapsed()].map(|time| time.as_secs_f64());
        window.settle();
        times
    };
    let [whole, _] = run(10.0);
    [whole, MOMENTS.into_iter().map(|moment| run(whole * moment)[1]).fold(0.0, f64::max)]
}

pub fn all(mazes: &Mazes) {
    table("From Cancel until the work has stopped, at worst", &["Job", "The whole job, s", "Stopping, s"]);
    for side in [4095, 8192] {
        let window = &mut Window::open(mazes, "scattered", side);
        let show = |job: &str, [whole, stopping]: [f64; 2]| {
            println!("| {job}, {side}² | {whole:.2} | {stopping:.2} |")
        };
        let cancel = |window: &mut Window| window.probe.cancel();
        let hide = |window: &mut Window| window.press(Modifiers::NONE, Key::H);
        // A rotation makes the searches begin again.
        let turn = |window: &mut Window| window.press(Modifiers::SHIFT, Key::R);
        hide(window);
        show("Rotating", measure(window, turn, cancel));
        let solve = |window: &mut Window| {
            turn(window);
            window.settle();
            hide(window);
        };
        show("Solving", measure(window, solve, hide));
        let escape = |window: &mut Window| window.press(Modifiers::NONE, Key::Escape);
        show("Generating", measure(window, |window| window.press(Modifiers::COMMAND, Key::G), escape));
        for name in ["out.csv", "out.png", "out.gif"] {
            let export = |window: &mut Window| {
                window.remove_exports();
                window.probe.export(name);
            };
            show(&format!("Exporting {name}"), measure(window, export, cancel));
        }
        for extension in ["json", "txt", "csv", "py", "png"] {
            let file = mazes.file("scattered", side).with_extension(format!("copy.{extension}"));
            let mut convert = Command::new(PROGRAM);
            convert
                .arg("convert")
                .arg(mazes.file("scattered", side))
                .arg(&file)
                .arg("--plain")
                .stderr(Stdio::null());
            assert!(convert.status().is_ok_and(|status| status.success()));
            show(
                &format!("Opening .{extension}"),
                measure(window, |window| window.probe.open(&file), cancel),
            );
        }
    }
}
