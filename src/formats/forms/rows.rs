//! Hands lines that are all rows, or blank, to their form.

use super::line::Line;
use super::{drawing, posts, sheet};
use crate::formats::ReadError;
use crate::formats::table::Table;
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

pub(super) fn read(lines: &[Line<'_>], progress: &Progress) -> Result<Table, ReadError> {
    let mut filled =
        lines.iter().filter(|line| line.text.contains(|c: char| !c.is_whitespace() && !",;\"'".contains(c)));
    if let Some(line) = filled.nth(MAX_SIDE) {
        return Err(ReadError::past_limit(line.number, "rows"));
    }
    match (posts::read(lines, progress)?, sheet::delimiter(lines)) {
        (Some(table), _) => Ok(table),
        (None, Some(delimiter)) => sheet::read(lines, delimiter, progress),
        (None, None) => drawing::read(lines, progress),
    }
}
