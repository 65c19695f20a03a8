//! The `.map` files of the Moving AI benchmarks.

use super::line::Line;
use crate::formats::table::Alphabet;
use crate::formats::{Cause, Form, ReadError, Remark, Remedy, Role, Table};
use crate::maze::{Diagonals, MAX_SIDE, Size};

/// `None` if the lines do not begin with such a file's header.
pub(super) fn read(lines: &[Line<'_>]) -> Result<Option<Table>, ReadError> {
    let is_last_header = |line: &Line<'_>| line.text.trim().eq_ignore_ascii_case("map");
    let Some(end) = lines.iter().take(16).position(is_last_header) else { return Ok(None) };
    let words = Vec::from_iter(lines[..end].iter().flat_map(|line| line.text.split_whitespace().take(3)));
    let number = |key: &str| {
        let [_, digits] = words.array_windows().find(|[word, _]| word.eq_ignore_ascii_case(key))?;
        digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let (Some(height), Some(width)) = (number("height"), number("width")) else { return Ok(None) };
    let stated = Size::new(height, width)?;

    let mut alphabet = Alphabet::default();
    let rows = lines[end + 1..].iter().filter(|line| !line.is_blank()).take(MAX_SIDE + 1);
    let rows = rows.map(|line| alphabet.row_of_chars(line.number, MAX_SIDE, line.text.trim()));
    let mut table = Table::new(Form::MovingAi, rows.collect::<Result<_, _>>()?, alphabet)?;
    if table.size != stated {
        return Err(ReadError::on_line(lines[end].number, Cause::WrongHeader { stated, size: table.size }));
    }
    // S is swamp and G is ground, not the ends.
    table.fix_role(b".GS", Role::Floor);
    table.fix_role(b"@OTW", Role::Wall);
    table.notices.push(Remark::MovingAiDiagonals.with(Remedy::Diagonals(Diagonals::Clear)));
    Ok(Some(table))
}
