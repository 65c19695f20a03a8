//! Hands lines that are all rows, or blank, to their form.

use super::line::Line;
use super::{drawing, posts, sheet};
use crate::formats::ReadError;
use crate::formats::table::Table;
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

pub(super) fn read(lines: &[Line<'_>], progress: &Progress) -> Result<Table, ReadError> {
    if let Some(line) = lines.iter().filter(|line| !line.is_empty()).nth(MAX_SIDE) {
        return Err(ReadError::past_limit(line.number, "rows"));
    }
    match (posts::read(lines, progress)?, sheet::delimiter(lines)) {
        (Some(table), _) => Ok(table),
        (None, Some(delimiter)) => sheet::read(lines, delimiter, progress),
        (None, None) => drawing::read(lines, progress),
    }
}
