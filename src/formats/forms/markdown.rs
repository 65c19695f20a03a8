//! Mazes inside Markdown fences, as in a chat or a course's page.

use super::found::Found;
use crate::formats::ReadError;

const FENCE: &str = "```";
const MOST_FENCES: usize = 64;

pub(super) struct Part<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    pub(super) line: usize,
}

/// What is inside each fence.
pub(super) fn fences(text: &str) -> Vec<Part<'_>> {
    let mut marks = fence_marks(text);
    let fenced =
        std::iter::from_fn(move || Some(marks.next()? + FENCE.len()..marks.next().unwrap_or(text.len())));
    let (mut counted_to, mut line) = (0, 1);
    let parts = fenced.take(MOST_FENCES).filter_map(|fenced| {
        let (_language, code) = text.get(fenced.clone())?.split_once('\n')?;
        let at = fenced.end - code.len();
        line += text[std::mem::replace(&mut counted_to, at)..at].matches('\n').count();
        Some(Part { text: code, at, line })
    });
    parts.collect()
}

/// Leaves out what is slight beside the largest, such as a sample answer or a command.
pub(super) fn tables(
    fences: &[Part<'_>],
    find: impl Fn(&str, usize) -> Result<Vec<Found>, ReadError>,
) -> Vec<Found> {
    let mut all: Vec<(Found, bool)> = Vec::new();
    for part in fences {
        match find(part.text, part.line) {
            Ok(found) => all.extend(found.into_iter().map(|found| {
                let is_slight = !found.weight().0
                    || found
                        .table
                        .as_ref()
                        .is_ok_and(|table| table.size.rows() == 1 || table.size.area() < 4);
                (Found { span: found.span.start + part.at..found.span.end + part.at, ..found }, is_slight)
            })),
            Err(error) if error.is_no_maze() => {}
            Err(error) => all.push((Found::new(part.at..part.at + part.text.len(), Err(error)), true)),
        }
    }
    // A fence that could not be read at all may be any code, so its length counts for less.
    let weight = |(found, is_slight): &(Found, bool)| {
        found.weight().1 / if *is_slight && found.table.is_err() { 4 } else { 1 }
    };
    let most = all.iter().map(weight).max();
    all.into_iter().filter(|each| !each.1 || Some(weight(each)) == most).map(|(found, _)| found).collect()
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
