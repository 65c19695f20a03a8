//! A maze inside a Markdown fence, as in a chat or a course's page.

use super::line::Line;
use super::scanner;
use crate::formats::{Notice, ReadError, Source};
use crate::progress::Progress;

const FENCE: &str = "```";
const MOST_FENCES: usize = 16;
/// How far the text around the fence is searched for the ends.
const MOST_LINES: usize = 1000;

type Read = Result<Source, ReadError>;

/// The largest grid in any fence. `None` where no fence holds one.
pub(super) fn read(text: &str, read_code: impl Fn(&str, usize) -> Read, progress: &Progress) -> Option<Read> {
    let reads = fences(text).map(|(line, code)| (line, code, read_code(code, line)));
    let reads: Vec<_> = reads.filter(|(.., read)| !read.as_ref().is_err_and(ReadError::is_no_maze)).collect();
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
            match scanner::ends_in(&lines.collect::<Vec<_>>(), &mut Vec::new(), progress) {
                Ok(ends) => table.ends = ends,
                Err(error) => return Some(Err(error)),
            }
        }
    }
    Some(read)
}

/// What is inside each fence, after its first line's number.
fn fences(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut marks = fence_marks(text);
    let fenced =
        std::iter::from_fn(move || Some(marks.next()? + FENCE.len()..marks.next().unwrap_or(text.len())));
    fenced.take(MOST_FENCES).filter_map(|fenced| {
        let (_language, code) = text[fenced.clone()].split_once('\n')?;
        let before = &text[..fenced.end - code.len()];
        Some((1 + before.bytes().filter(|&byte| byte == b'\n').count(), code))
    })
}

/// Where fences open and close. Backticks inside a quoted string, such as a maze's name, are only text.
fn fence_marks(text: &str) -> impl Iterator<Item = usize> {
    let mut read_to = 0;
    let mut is_quoted = false;
    text.match_indices(FENCE).map(|(at, _)| at).filter(move |&at| {
        let skipped = &text[std::mem::replace(&mut read_to, at)..at];
        let on_this_line =
            skipped.rsplit_once('\n').inspect(|_| is_quoted = false).map_or(skipped, |(_, last)| last);
        let mut bytes = on_this_line.bytes();
        while let Some(byte) = bytes.next() {
            is_quoted ^= byte == b'"';
            if byte == b'\\' {
                bytes.next();
            }
        }
        !is_quoted
    })
}
