//! A maze inside a Markdown fence, as in a chat or a course's page.

use super::lines::Line;
use super::{code, is_no_maze};
use crate::formats::{Notice, ReadError, Source};

const MOST_FENCES: usize = 16;
/// How far the text around the fence is searched for the ends.
const MOST_LINES: usize = 1000;

type Read = Result<Source, ReadError>;

/// The largest grid in any fence. `None` where no fence holds one.
pub(super) fn read(text: &str, read_code: impl Fn(&str, usize) -> Read) -> Option<Read> {
    let reads = fences(text).map(|(line, code)| (line, code, read_code(code, line)));
    let reads: Vec<_> = reads.filter(|(.., read)| !is_no_maze(read)).collect();
    let area = |read: &Read, code: &str| match read {
        Ok(Source::Foreign(table)) => table.size.area(),
        Ok(Source::Native(draft)) => draft.grid.size().area(),
        // A broken maze is reported, rather than passed over for a sample answer.
        Err(_) => code.len() / 8,
    };
    let grids = reads.iter().filter(|(_, code, read)| read.is_ok() && area(read, code) > 3).count();
    let (line, _, mut read) = reads.into_iter().rev().max_by_key(|(_, code, read)| area(read, code))?;
    if let Ok(Source::Foreign(table)) = &mut read {
        if grids > 1 {
            table.notices.push(Notice::new(format!("there are {grids} grids; read the one on line {line}")));
        }
        if table.ends.start.is_none() && table.ends.goals.is_empty() {
            let lines = std::iter::zip(1.., text.lines().take(MOST_LINES))
                .map(|(number, text)| Line { number, text });
            table.ends = code::ends_in(&lines.collect::<Vec<_>>(), &mut Vec::new());
        }
    }
    Some(read)
}

/// What is inside each fence, after its first line's number.
fn fences(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split("```").skip(1).step_by(2).take(MOST_FENCES).filter_map(|fenced| {
        let (_language, code) = fenced.split_once('\n')?;
        let before = &text[..code.as_ptr().addr() - text.as_ptr().addr()];
        Some((1 + before.bytes().filter(|&byte| byte == b'\n').count(), code))
    })
}
