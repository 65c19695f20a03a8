//! The `.map` files of the Moving AI benchmarks.

use super::line::Line;
use crate::formats::table::{Alphabet, Role, Row, Table};
use crate::formats::{Notice, ReadError, Remedy};
use crate::maze::{Diagonals, MAX_SIDE, Size};

/// `None` where there is no such header.
pub(super) fn read(lines: &[Line<'_>]) -> Result<Option<Table>, ReadError> {
    let Some(end) = lines.iter().take(16).position(|line| line.text.trim().eq_ignore_ascii_case("map"))
    else {
        return Ok(None);
    };
    let number = |key: &str| {
        lines[..end].iter().find_map(|line| {
            let (word, value) = line.text.trim().split_once([' ', '\t'])?;
            let value = value.trim();
            let is_number = word.eq_ignore_ascii_case(key) && value.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| value.parse().unwrap_or(usize::MAX))
        })
    };
    let (Some(height), Some(width)) = (number("height"), number("width")) else { return Ok(None) };
    let size = Size::new(height, width)?;

    let mut alphabet = Alphabet::default();
    let rows = lines[end + 1..].iter().filter(|line| !line.is_blank()).take(MAX_SIDE + 1);
    let rows = rows.map(|line| Row::from_chars(line.number, MAX_SIDE, line.text.trim(), &mut alphabet));
    let mut table = Table::new("Moving AI map", rows.collect::<Result<_, _>>()?, alphabet)?;
    if table.size != size {
        return Err(ReadError::on_line(
            lines[end].number,
            format!("the header says {size}, but the map has {}", table.size),
        ));
    }
    // S is swamp and G is ground, not the ends.
    table.fix(b".GS", Role::Floor);
    table.fix(b"@OTW", Role::Wall);
    let notice = Notice::new("the lengths published for Moving AI maps assume diagonals that cut no corners");
    table.notices.push(notice.with(Remedy::Diagonals(Diagonals::Clear)));
    Ok(Some(table))
}
