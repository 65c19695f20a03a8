//! Programs that do not end, or that leave something behind.

use super::*;

fn processes_in(folder: &Path) -> usize {
    let folders = Path::new("/proc")
        .read_dir()
        .expect("this is Linux")
        .flatten()
        .filter_map(|entry| entry.path().join("cwd").read_link().ok());
    folders.filter(|each| each.starts_with(folder.join("temporary"))).count()
}

fn assert_nothing_is_left(folder: &Path) {
    assert_eq!(
        (processes_in(folder), folder.join("temporary").read_dir().map(Iterator::count).ok()),
        (0, Some(0))
    );
}

#[test]
#[ignore = "needs Python"]
fn a_program_is_stopped_and_reported_and_leaves_nothing() {
    let escapes = "import subprocess\nsubprocess.Popen(['sleep', '600'], start_new_session=True)\nprint(0)";
    for (source, time, verdict, words) in [
        ("while True: pass", "0.2", "slow", "ran out of time"),
        ("import time\ntime.sleep(600)", "0.2", "slow", "waited"),
        ("while True: input()", "3", "crash", "EOFError"),
        ("while True: print('x' * 9999)", "3", "crash", "printed more than"),
        ("all = []\nwhile True: all.append(b'x' * (1 << 24))", "30", "crash", "memory"),
        (
            "import subprocess\nall = [subprocess.Popen(['sleep', '600']) for _ in range(99)]\nall[0].wait()",
            "3",
            "crash",
            "processes",
        ),
        (escapes, "3", "wrong", "left a process running"),
    ] {
        let folder = folder_with("a.py", source);
        let output = check(folder.path())
            .args(["a.py", "--problem", "boj-2178", "--json", "--time-limit", time])
            .output()
            .unwrap();
        let report = json(&output);
        assert!(
            report["verdict"] == verdict && report["mistake"].is_null() && report.to_string().contains(words),
            "{source}: {report}"
        );
        assert_nothing_is_left(folder.path());
    }
}

#[test]
fn an_interrupt_ends_the_program_too() {
    let folder = folder_with("a.sh", "sleep 600 & sleep 600");
    let mut checking = check(folder.path())
        .args(["--problem", "boj-2178", "--time-limit", "60", "--", "sh", "a.sh"])
        .spawn()
        .unwrap();
    while processes_in(folder.path()) < 2 && checking.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    rustix::process::kill_process(rustix::process::Pid::from_child(&checking), rustix::process::Signal::INT)
        .unwrap();
    assert_eq!(checking.wait().unwrap().code(), None);
    assert_nothing_is_left(folder.path());
}

#[test]
fn a_command_is_checked_and_its_output_stays_text() {
    let folder = folder_with("a.sh", r"printf '\033[2J7\n'");
    let output = check(folder.path()).args(["--problem", "boj-2178", "--", "sh", "a.sh"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(
        said.starts_with("Wrong on this 2×2 maze") && said.contains("[2J7") && !said.contains('\x1b'),
        "{said}"
    );
}

#[test]
fn killing_mazelab_ends_the_program_and_removes_its_folder() {
    let folder = folder_with("a.sh", "sleep 600 & while :; do :; done");
    let mut checking = check(folder.path())
        .args(["--problem", "boj-2178", "--time-limit", "60", "--", "sh", "a.sh"])
        .spawn()
        .unwrap();
    wait_until(|| processes_in(folder.path()) == 2);
    checking.kill().unwrap();
    checking.wait().unwrap();
    wait_until(|| {
        processes_in(folder.path()) == 0 && folder.path().join("temporary").read_dir().unwrap().count() == 0
    });
}

/// The limit only stops a broken test from hanging.
fn wait_until(is_done: impl Fn() -> bool) {
    let began = std::time::Instant::now();
    while !is_done() {
        assert!(began.elapsed().as_secs() < 120, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
