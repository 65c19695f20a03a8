//! Posts and walls, as micromouse files and most text generators draw them: n rooms become 2n+1 cells.

use super::line::Line;
use crate::formats::ReadError;
use crate::formats::stages::ROWS;
use crate::formats::table::{Alphabet, BLANK, Role, Row, Symbol, Table};
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

const POSTS: [Symbol; 2] = [b'+', b'O'];
const MAX_PITCH: usize = 8;

/// `None` where the lines are not laid out as posts and walls.
pub(super) fn read(lines: &[Line<'_>], progress: &Progress) -> Result<Option<Table>, ReadError> {
    let lines: Vec<&Line<'_>> =
        lines.iter().filter(|line| !line.text.is_empty()).skip_while(|line| line.is_blank()).collect();
    let starts_with_post =
        lines.first().is_some_and(|top| top.text.trim_start().starts_with(['+', 'o', 'O']));
    if !starts_with_post || !lines.iter().any(|line| line.text.contains('|')) {
        return Ok(None);
    }
    let mut alphabet = Alphabet::default();
    let mut chars = |line: &Line<'_>| {
        Row::from_chars(line.number, MAX_PITCH * MAX_SIDE / 2, line.text.trim_end(), &mut alphabet)
    };
    let top = chars(lines[0])?.symbols;
    let posts: Vec<usize> = (0..top.len()).filter(|&col| POSTS.contains(&top[col])).collect();
    let Some(pitch) =
        posts.windows(2).map(|pair| pair[1] - pair[0]).min().filter(|pitch| (2..=MAX_PITCH).contains(pitch))
    else {
        return Ok(None);
    };
    let (left, right) = (posts[0], posts[posts.len() - 1]);
    if posts.iter().any(|post| (post - left) % pitch != 0) {
        return Ok(None);
    }
    let height = lines.iter().rposition(|line| !line.is_blank()).unwrap_or(0) + 1;
    crate::maze::Size::new(height, 2 * (right - left) / pitch + 1)?;

    let mut rows = Vec::new();
    for (index, line) in lines[..height].iter().enumerate() {
        progress.advance(ROWS, index, height)?;
        let mut text = chars(line)?.symbols;
        if text.len() > right + 1
            || text.iter().take(left).any(|&symbol| symbol != BLANK)
            || text.len() < right / 16
        {
            return Ok(None);
        }
        text.resize(right + 1, BLANK);
        let cells = text[left..].chunks(pitch).flat_map(|chunk| {
            let edge = chunk[0];
            let inside = &chunk[1..];
            let is_post_row = index % 2 == 0;
            // One room wide with bars for posts is only a box around a drawing.
            let edge_fits =
                if is_post_row { edge != b'|' || posts.len() > 2 } else { !b"+-".contains(&edge) };
            [edge_fits.then_some(edge)]
                .into_iter()
                .chain((!inside.is_empty()).then(|| between_posts(inside, is_post_row)))
        });
        let Some(symbols) = cells.collect() else { return Ok(None) };
        rows.push(Row { line: line.number, symbols });
    }
    if height % 2 == 0 {
        return Ok(None);
    }
    let mut table = Table::new("Posts and walls", rows, alphabet)?;
    table.fix(b"+O-|", Role::Wall);
    table.fix(b" .", Role::Floor);
    table.has_rooms = true;
    Ok(Some(table))
}

/// The one symbol for a wall, a doorway or a room. `None` for part of a wall, or a room that holds a wall or two things.
fn between_posts(inside: &[Symbol], is_post_row: bool) -> Option<Symbol> {
    if is_post_row && inside.iter().all(|&symbol| symbol == b'-') {
        return Some(b'-');
    }
    if inside.iter().any(|symbol| b"+-|#".contains(symbol)) {
        return None;
    }
    // A round marker in a room is not a post.
    let mut marks = inside.iter().copied().filter(|&symbol| symbol != BLANK && symbol != b'O');
    let mark = marks.next().unwrap_or(BLANK);
    marks.all(|other| other == mark).then_some(mark)
}
