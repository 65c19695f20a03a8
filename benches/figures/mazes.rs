//! The mazes that are measured, made once each by the program itself.

use std::path::PathBuf;
use std::process::Command;

use mazelab::{Maze, read_maze};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazelab");
pub const KINDS: [&str; 3] = ["open", "scattered", "perfect"];

pub struct Mazes(TempDir);

impl Mazes {
    pub fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    pub fn file(&self, kind: &str, side: usize) -> PathBuf {
        let path = self.0.path().join(format!("{kind}-{side}.json"));
        if path.exists() {
            return path;
        }
        if kind == "open" {
            let grid = vec![".".repeat(side); side];
            let file = serde_json::json!({"format": "mazelab", "version": 1, "start": [0, 0], "goals": [[side - 1, side - 1]], "grid": grid});
            #[expect(clippy::disallowed_methods, reason = "a scratch file")]
            std::fs::write(&path, file.to_string()).expect("room for a maze");
        } else {
            let generator = if kind == "perfect" { "backtracker" } else { "scatter" };
            let arguments =
                format!("generate --rows {side} --cols {side} --algorithm {generator} --seed 1 --loops 0 -o");
            let status = Command::new(PROGRAM).args(arguments.split(' ')).arg(&path).status();
            assert!(status.is_ok_and(|status| status.success()));
        }
        path
    }

    pub fn maze(&self, kind: &str, side: usize) -> Maze {
        read_maze(&std::fs::read(self.file(kind, side)).expect("the file just made")).expect("a maze")
    }

    /// Each kind at 1023² and 4095², with its name.
    pub fn all(&self) -> impl Iterator<Item = (String, Maze)> {
        let mazes = [1023, 4095].into_iter().flat_map(|side| KINDS.map(|kind| (kind, side)));
        mazes.map(|(kind, side)| (format!("{kind} {side}²"), self.maze(kind, side)))
    }
}
