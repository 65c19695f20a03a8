//! A folder of mazes, taken in the order of their names.

use std::path::{Path, PathBuf};

/// The maze so many places on from this one. Mazes are the JSON files, and those with this one's extension.
pub(crate) fn maze_beside(path: &Path, by: isize) -> Option<PathBuf> {
    let extension = |path: &Path| path.extension().map(|extension| extension.to_ascii_lowercase());
    let is_maze = |other: &PathBuf| {
        other.is_file() && [extension(path), Some("json".into())].contains(&extension(other))
    };
    let others = path
        .parent()?
        .read_dir()
        .ok()?
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut mazes: Vec<PathBuf> =
        others.map(|entry| entry.path()).filter(is_maze).chain([path.to_owned()]).collect();
    mazes.sort_by_cached_key(|maze| (as_people_sort(&super::file_name(maze)), maze.clone()));
    mazes.dedup();
    let place = mazes.iter().position(|maze| maze == path)?.checked_add_signed(by)?;
    mazes.into_iter().nth(place)
}

/// So that `week 2` comes before `Week 10`.
fn as_people_sort(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|letter: char| letter.is_ascii_digit()) { format!("{run:0>20}") } else { run }
    })
    .collect()
}
