//! A piece of a maze on the clipboard: a heading, and then rows as in the maze file.

use super::ReadError;
use crate::maze::{Grid, MAX_SIDE, Size, Tile};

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

/// `None` where the bytes do not begin with the heading.
pub(crate) fn read(bytes: &[u8]) -> Option<Result<Grid, ReadError>> {
    let body = bytes.trim_ascii_start().strip_prefix(HEADING.as_bytes())?.trim_ascii();
    Some(grid(body.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).take(MAX_SIDE + 1).collect()))
}

fn grid(rows: Vec<&[u8]>) -> Result<Grid, ReadError> {
    let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.len()))?;
    for (index, row) in rows.iter().enumerate() {
        if row.len() != size.cols() {
            return Err(ReadError::new(super::table::ragged(index, row.len(), size.cols())));
        }
        if let Some(col) = row.iter().position(|&symbol| Tile::from_symbol(symbol).is_none()) {
            return Err(ReadError::new(format!(
                "row {index}, column {col} of the piece is not #, . or a digit from 2 to 9"
            )));
        }
    }
    Ok(Grid::from_fn(size, |cell| Tile::from_symbol(rows[cell.row][cell.col]).unwrap_or(Tile::WALL)))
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
