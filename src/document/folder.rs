//! The mazes in one folder, in the order of their names.

use std::path::{Path, PathBuf};

/// The maze that comes `by` places after this one. The mazes are the JSON files and the files with its extension.
pub(crate) fn neighbour_of(path: &Path, by: isize) -> Option<PathBuf> {
    let extension = |path: &Path| path.extension().map(|extension| extension.to_ascii_lowercase());
    let maze_extensions = [extension(path), Some("json".into())];
    let mut mazes = vec![path.to_owned()];
    for entry in path.parent()?.read_dir().ok()?.flatten() {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && entry.path().is_file() && maze_extensions.contains(&extension(&entry.path())) {
            mazes.push(entry.path());
        }
    }
    mazes.sort_by_cached_key(|maze| (natural_sort_key(&super::file_name(maze)), maze.clone()));
    mazes.dedup();
    let index = mazes.iter().position(|maze| maze == path)?.checked_add_signed(by)?;
    mazes.into_iter().nth(index)
}

/// Ignores case and pads each number with zeros, so that `week 2` comes before `Week 10`.
fn natural_sort_key(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let mut key = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let width = if run[0].is_ascii_digit() { 20 } else { 0 };
        key += &format!("{:0>width$}", String::from_iter(run));
    }
    key
}
