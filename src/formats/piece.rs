//! A piece of a maze on the clipboard: a heading, and then rows as in the maze file.

use super::ReadError;
use crate::maze::{Grid, Size};

const HEADING: &str = "Mazelab piece";

pub(crate) fn text_length(size: Size) -> usize {
    HEADING.len() + 1 + size.rows() * (size.cols() + 1)
}

pub(crate) fn write(grid: &Grid) -> String {
    let mut text = format!("{HEADING}\n");
    for row in grid.rows() {
        text.extend(row.iter().map(|tile| char::from(tile.symbol())));
        text.push('\n');
    }
    text
}

/// `None` if the bytes do not begin with the heading.
pub(crate) fn read(bytes: &[u8]) -> Option<Result<Grid, ReadError>> {
    let body = bytes.trim_ascii_start().strip_prefix(HEADING.as_bytes())?.trim_ascii();
    Some(super::native::grid_of(String::from_utf8_lossy(body).lines().map(str::trim_ascii)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn a_piece_reads_back_whatever_its_line_endings_and_damage_is_named() {
        let grid = maze("S#5 .9E").grid().clone();
        let text = write(&grid);
        assert_eq!(text.len(), text_length(grid.size()));
        for text in [text.clone(), text.replace('\n', "\r\n"), format!("\n{}", text.trim())] {
            assert_eq!(read(text.as_bytes()).unwrap().unwrap(), grid);
        }
        let error = |text: String| read(text.as_bytes()).unwrap().unwrap_err().to_string();
        assert!(error(text.replace('9', "x")).contains("row 1, column 1"));
        assert!(error(text.replace('9', "")).contains("row 1"));
        assert!(read(b"S#E").is_none() && read(HEADING.as_bytes()).unwrap().is_err());
    }
}
