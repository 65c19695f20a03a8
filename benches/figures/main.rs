//! Every figure in `docs/performance.md`: `cargo bench --features bench [-- GROUP…]`.
//!
//! Both sides of each ratio are measured in the same run.

mod cancelling;
mod checking;
mod frames;
mod launching;
mod mazes;
mod process;
mod regions;
mod scaling;
mod searches;
mod strokes;
mod watching;
mod window;

use std::time::Instant;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    if let Some(data_folder) = std::env::var_os(launching::DATA_FOLDER_VARIABLE) {
        return launching::draw_first_frame(data_folder.as_ref());
    }
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let (Ok(task), [file]) = (std::env::var(scaling::TASK_VARIABLE), &wanted[..]) {
        return scaling::time_task(&task, file);
    }
    let mazes = mazes::Mazes::new();
    let groups = [
        ("searches", searches::unweighted as fn(&mazes::Mazes)),
        ("lean", searches::lean),
        ("plain", searches::plain),
        ("weighted", searches::weighted),
        ("diagonal", searches::diagonal),
        ("memory", searches::memory),
        ("scaling", scaling::searches),
        ("scaling-largest", scaling::largest),
        ("fork", scaling::fork),
        ("regions", regions::scaling),
        ("process", process::scaling),
        ("refusing", process::refusing),
        ("window-memory", frames::memory),
        ("frames", frames::all),
        ("manual", frames::manual),
        ("launching", launching::all),
        ("strokes", strokes::all),
        ("cancelling", cancelling::all),
        ("checking", checking::all),
        ("watching", watching::all),
    ];
    for (name, group) in groups {
        if wanted.is_empty() || wanted.iter().any(|wish| wish == name) {
            group(&mazes);
        }
    }
}

/// The median time in seconds, and the last result. Quick work is repeated for a fifth of a second. Work that takes
/// seconds is run only once, because a short disturbance hardly changes its time.
fn timed<T>(runs: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let mut times = Vec::new();
    loop {
        let started = Instant::now();
        let result = std::hint::black_box(work());
        times.push(started.elapsed().as_secs_f64());
        if times[0] > 2.0 || (times.len() >= runs && (runs == 1 || times.iter().sum::<f64>() > 0.2)) {
            return (percentile(times, 0.5), result);
        }
    }
}

fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

fn table(title: &str, columns: &[&str]) {
    println!("\n{title}\n\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}
