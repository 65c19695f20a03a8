//! The time from starting the process to its first frame with both searches on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use mazelab::Probe;
use tempfile::TempDir;

use crate::mazes::{Mazes, PROGRAM};
use crate::{percentile, table};

/// Where this is set, the benchmark only launches the app. It needs a process of its own for that, because much is
/// loaded only once in a process.
pub const DATA_FOLDER_VARIABLE: &str = "MAZELAB_BENCH_LAUNCH_IN";
const LAUNCHES: usize = 15;

pub fn draw_first_frame(data_folder: &Path) {
    let mut probe = Probe::new(data_folder);
    probe.frame(Vec::new());
    while probe.solved_revision().is_none() {
        probe.frame(Vec::new());
    }
    println!("drawn");
}

fn lines_of(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    BufReader::new(child.stdout.take().expect("a pipe")).lines().map_while(Result::ok)
}

fn stop(mut child: Child) {
    let _ = child.kill();
    let _ = child.wait();
}

fn with_no_screen(data_home: &Path) -> Option<f64> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    command.env(DATA_FOLDER_VARIABLE, data_home.join("mazelab")).stdout(Stdio::piped());
    let started = Instant::now();
    let mut app = command.spawn().ok()?;
    let seconds = lines_of(&mut app).next().map(|_| started.elapsed().as_secs_f64());
    stop(app);
    seconds
}

/// The window stays hidden until its first frame is drawn. `xprop` tells when the window manager then lists it.
fn on_x11(data_home: &Path) -> Option<f64> {
    std::env::var_os("DISPLAY").filter(|_| cfg!(target_os = "linux"))?;
    let mut command = Command::new("xprop");
    command.args(["-root", "-spy", "_NET_CLIENT_LIST"]).stdout(Stdio::piped());
    let mut spy = command.spawn().ok()?;
    // With no window manager there is no list.
    let mut lists =
        lines_of(&mut spy).take_while(|list| list.contains("WINDOW")).map(|list| list.matches("0x").count());
    let seconds = lists.next().and_then(|windows_before| {
        let mut command = Command::new(PROGRAM);
        command.env("XDG_DATA_HOME", data_home).env_remove("WAYLAND_DISPLAY");
        let started = Instant::now();
        let app = command.spawn().ok()?;
        let seconds =
            lists.find(|&windows| windows > windows_before).map(|_| started.elapsed().as_secs_f64());
        stop(app);
        // The next launch must not begin until this window has gone.
        lists.find(|&windows| windows <= windows_before);
        seconds
    });
    stop(spy);
    seconds
}

pub fn all(mazes: &Mazes) {
    table("From launch to the first frame, in ms", &["Launch", "With no screen", "The real window on X11"]);
    let program =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/boj-2178/right.scanf-one-digit.cpp");
    let returning = serde_json::json!({
        "last_file": mazes.file("scattered", 41), "program_file": program, "problem": "boj-2178",
    });
    for (title, settings) in [("The first", serde_json::json!({})), ("With a maze and a program", returning)]
    {
        let [no_screen, x11] = [with_no_screen, on_x11].map(|launch| {
            let times = (0..LAUNCHES).map(|_| {
                let data_home = TempDir::new().expect("a temporary folder");
                let folder = data_home.path().join("mazelab");
                std::fs::create_dir(&folder).expect("a data folder");
                #[expect(clippy::disallowed_methods, reason = "a scratch file")]
                std::fs::write(folder.join("settings.json"), settings.to_string())
                    .expect("room for settings");
                launch(data_home.path())
            });
            let times: Option<Vec<f64>> = times.collect();
            times.map_or("not measured".to_owned(), |times| format!("{:.1}", percentile(times, 0.5) * 1e3))
        });
        println!("| {title} | {no_screen} | {x11} |");
    }
}
