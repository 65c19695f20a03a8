//! Posts and walls, such as `+--+--+`, as micromouse files and most generators draw them. n rooms become 2n+1 cells.

use super::line::Line;
use crate::formats::table::{Alphabet, BLANK, Row, Symbol};
use crate::formats::{Form, ROWS_SHARE, ReadError, Role, Table};
use crate::maze::{MAX_SIDE, Size};
use crate::progress;

/// The most characters from one post to the next.
const MAX_SPACING: usize = 8;
const MAX_CHARS: usize = MAX_SPACING * MAX_SIDE / 2;

/// `None` if the lines are not laid out as posts and walls.
pub(super) fn read(lines: &[Line<'_>]) -> Result<Option<Table>, ReadError> {
    let lines =
        Vec::from_iter(lines.iter().filter(|line| !line.text.is_empty()).skip_while(|line| line.is_blank()));
    if !lines.iter().any(|line| line.has(b'|')) || !lines[0].text.trim_start().starts_with(['+', 'o', 'O']) {
        return Ok(None);
    }
    let mut alphabet = Alphabet::default();
    let mut chars = |line: &Line<'_>| alphabet.row_of_chars(line.number, MAX_CHARS, line.text.trim_end());
    let top = chars(lines[0])?.symbols;
    let posts: Vec<usize> = (0..top.len()).filter(|&col| b"+O".contains(&top[col])).collect();
    let spacing = posts.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(0);
    let height = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(0) + 1;
    let is_in_step = |post: &usize| (post - posts[0]).is_multiple_of(spacing);
    if !(2..=MAX_SPACING).contains(&spacing) || !posts.iter().all(is_in_step) || height % 2 == 0 {
        return Ok(None);
    }
    let (left, right) = (posts[0], posts[posts.len() - 1]);
    Size::new(height, 2 * (right - left) / spacing + 1)?;

    let mut rows = Vec::new();
    for (index, line) in lines[..height].iter().enumerate() {
        progress::advance(ROWS_SHARE, index, height);
        let mut text = chars(line)?.symbols;
        // Short lines are padded, but only so far, or a small file could take the memory of a large maze.
        if !(right / 16..=right + 1).contains(&text.len())
            || text.iter().take(left).any(|&symbol| symbol != BLANK)
        {
            return Ok(None);
        }
        text.resize(right + 1, BLANK);
        let Some(symbols) = row(&text[left..], spacing, index % 2 == 0, posts.len()) else { return Ok(None) };
        rows.push(Row { line: line.number, symbols });
    }
    let mut table = Table::new(Form::PostsAndWalls, rows, alphabet)?;
    table.fix_role(b"+O-|", Role::Wall);
    table.fix_role(b" .", Role::Floor);
    Ok(Some(table))
}

/// Gives a cell for each column of posts, and a cell for each stretch between them.
fn row(text: &[Symbol], spacing: usize, is_post_row: bool, post_count: usize) -> Option<Vec<Symbol>> {
    let mut cells = Vec::new();
    for chunk in text.chunks(spacing) {
        let (&edge, between) = chunk.split_first()?;
        // Bars in place of posts, around a single room, are only a box around another kind of drawing.
        let fits = if is_post_row { edge != b'|' || post_count > 2 } else { !b"+-".contains(&edge) };
        cells.push(fits.then_some(edge)?);
        if !between.is_empty() {
            cells.push(between_posts(between, is_post_row)?);
        }
    }
    Some(cells)
}

/// The one symbol for a wall, a doorway or a room. `None` for part of a wall, or for a room with two things in it.
fn between_posts(text: &[Symbol], is_post_row: bool) -> Option<Symbol> {
    if text.iter().any(|symbol| b"+-|#".contains(symbol)) {
        return (is_post_row && text.iter().all(|&symbol| symbol == b'-')).then_some(b'-');
    }
    // An `O` in a room is only a mark, and must not be taken for a post.
    let mut marks = text.iter().copied().filter(|&symbol| symbol != BLANK && symbol != b'O');
    let mark = marks.next().unwrap_or(BLANK);
    marks.all(|other| other == mark).then_some(mark)
}
