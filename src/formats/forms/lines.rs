//! The forms that have one row a line: sets titles and remarks aside, and hands the rest to its form.

use std::collections::{HashMap, HashSet};

use super::line::Line;
use super::{moving_ai, scanner, size_line};
use crate::formats::error::quoted;
use crate::formats::table::{Table, is_maze_char};
use crate::formats::{Notice, ReadError};
use crate::maze::MAX_SIDE;
use crate::progress::Progress;

/// Room for a blank line after every row, and for text around the maze.
const MAX_LINES: usize = 2 * MAX_SIDE + 1000;
/// How much of a line is looked at to tell words from cells.
const SAMPLE: usize = 120;

impl Line<'_> {
    /// Whether it has as many fields as another line, most of them a single symbol: a row with a stray word.
    fn has_cells_like(&self, other: &Self) -> bool {
        let fields = |line: &Self| {
            line.text.split([',', ';', '\t']).take(SAMPLE).map(|field| field.trim().len()).collect::<Vec<_>>()
        };
        let own = fields(self);
        own.len() == fields(other).len() && 2 * own.iter().filter(|&&length| length == 1).count() > own.len()
    }

    fn sample(&self) -> impl Iterator<Item = char> + Clone {
        self.text.trim_start().chars().take(SAMPLE).map(|c| c.to_ascii_uppercase())
    }
}

pub(super) fn read(text: &str, first_line: usize, progress: &Progress) -> Result<Table, ReadError> {
    let mut lines = split(text, first_line)?;
    if let Some(map) = moving_ai::read(&lines)? {
        return Ok(map);
    }
    let mut has_words: Vec<bool> = (0..lines.len()).map(words_test(&lines)).collect();
    let remarked = cut_remarks(&mut lines, &mut has_words);
    let mut blocks = Vec::new();
    let mut start = 0;
    for run in has_words.chunk_by(|a, b| a == b) {
        if !run[0] && !lines[start..start + run.len()].iter().all(Line::is_blank) {
            blocks.push(start..start + run.len());
        }
        start += run.len();
    }
    let bytes = |block: &&std::ops::Range<usize>| {
        lines[(*block).clone()].iter().map(|line| line.text.len()).sum::<usize>()
    };
    let block = blocks.iter().rev().max_by_key(bytes).ok_or_else(ReadError::no_maze)?.clone();
    let body = without_underline(&lines[block.clone()], block.start > 0);

    // Words between rows are a mistyped row or a second maze. Reading half would be a silent misread.
    let width = body.iter().rfind(|line| !line.is_blank()).map_or(0, |line| line.text.trim_end().len());
    let has_rows = |other: &&std::ops::Range<usize>| {
        let is_row = |line: &Line<'_>| line.text.trim_end().len() == width && !line.text.contains('=');
        **other != block && lines[(*other).clone()].iter().any(is_row)
    };
    if let Some(other) = blocks.iter().find(has_rows) {
        let words = lines[block.end.min(other.end)];
        let message = format!(
            "{} has rows above and below it; keep one maze, with nothing between its rows",
            quoted(words.text)
        );
        return Err(ReadError::on_line(words.number, message));
    }

    let mut table = size_line::read(body, progress)?;
    if let Some(line) = remarked {
        table.notices.push(Notice::new(format!("line {line}: the words after its cells were not read")));
    }
    let skipped: Vec<Line<'_>> = lines[..block.start]
        .iter()
        .chain(&lines[block.end..])
        .copied()
        .filter(|line| !line.is_blank())
        .collect();
    if let Some(first) = skipped.first() {
        let more = if skipped.len() > 1 { format!(" and {} more", skipped.len() - 1) } else { String::new() };
        table.notices.push(Notice::new(format!(
            "line {} ({}){more}: not read as cells",
            first.number,
            quoted(first.text.trim())
        )));
    }
    table.ends = scanner::ends_in(&skipped, &mut table.notices, progress)?;
    Ok(table)
}

fn split(text: &str, first_line: usize) -> Result<Vec<Line<'_>>, ReadError> {
    let newline = if text.contains('\n') { '\n' } else { '\r' };
    let is_padding = |c| matches!(c, ' ' | '\n' | '\r' | '\u{1a}');
    let above =
        text[..text.len() - text.trim_start_matches(is_padding).len()].rfind(newline).map_or(0, |at| at + 1);
    let content_end = text.trim_end_matches(is_padding).len().max(above);
    let end = text[content_end..].find(|c| c != ' ').map_or(text.len(), |at| content_end + at);
    let first_line = first_line + text[..above].bytes().filter(|&byte| byte == newline as u8).count();
    let lines = std::iter::zip(first_line.., text[above..end].split(newline));
    let lines: Vec<_> = lines
        .take(MAX_LINES + 1)
        .map(|(number, text)| Line { number, text: text.trim_end_matches('\r') })
        .collect();
    match lines.get(MAX_LINES) {
        Some(line) => Err(ReadError::past_limit(line.number, "rows")),
        None => Ok(lines),
    }
}

/// Makes rows of the lines that are a full row and then words. Gives the first such line's number.
fn cut_remarks(lines: &mut [Line<'_>], has_words: &mut [bool]) -> Option<usize> {
    let rows: Vec<&str> = std::iter::zip(&*lines, &*has_words)
        .filter(|(line, has_words)| !**has_words && !line.is_blank())
        .map(|(line, _)| line.text.trim_end())
        .collect();
    let width = rows.get(rows.len() / 2)?.chars().count();
    let used: HashSet<char> = rows.iter().flat_map(|row| row.chars().take(SAMPLE)).collect();
    let mut first = None;
    for (line, has_words) in std::iter::zip(lines, has_words).filter(|(_, has_words)| **has_words) {
        let Some((end, ' ' | '\t' | ',' | ';')) = line.text.char_indices().nth(width) else { continue };
        let cells = &line.text[..end];
        let symbols = cells.chars().filter(|c| used.contains(c) && !c.is_whitespace()).count();
        let markers = cells.chars().filter(|c| !used.contains(c)).collect::<String>().to_ascii_uppercase();
        if symbols >= 2 && markers.len() <= 2 && markers.chars().all(|c| "SEGAB".contains(c)) {
            line.text = cells;
            *has_words = false;
            first = first.or(Some(line.number));
        }
    }
    first
}

fn without_underline<'a, 'b>(lines: &'a [Line<'b>], is_under_title: bool) -> &'a [Line<'b>] {
    match lines {
        [first, rest @ ..] if is_under_title => {
            let is_rule = |c| {
                first.text.len() > 2
                    && first.text.trim().chars().all(|each| each == c)
                    && !rest.iter().any(|line| line.text.contains(c))
            };
            if !first.is_blank()
                && (is_rule('=')
                    || (is_rule('-')
                        && rest.first().is_some_and(|next| {
                            next.text.len() != first.text.len() || next.text.contains(['.', '0', '1'])
                        })))
            {
                rest
            } else {
                lines
            }
        }
        _ => lines,
    }
}

/// A title made only of characters that mazes use too, such as `Base` or `#1`, in a way that no row does.
fn is_short_title(line: Line<'_>, rest: &[Line<'_>]) -> bool {
    let has_small_word = |line: &Line<'_>| {
        line.text
            .as_bytes()
            .windows(2)
            .take(SAMPLE)
            .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase())
    };
    let has_digit = |line: &Line<'_>| line.sample().any(|c| c.is_ascii_digit());
    let is_numbering = line.text.len() < 6 && line.text.contains(['#', '.', ')']) && has_digit(&line);
    !rest.is_empty()
        && ((has_small_word(&line) && !rest.iter().any(has_small_word))
            || (is_numbering && !rest.iter().any(has_digit)))
}

/// Tells, by index, whether a line is words rather than cells.
fn words_test(lines: &[Line<'_>]) -> impl Fn(usize) -> bool {
    // A letter that fills much of most lines is a cell, as in a maze of W and F.
    let mut usage: HashMap<char, (usize, usize)> = HashMap::new();
    for line in lines {
        let mut letters: Vec<char> =
            line.sample().filter(|&c| c.is_alphabetic() && !is_maze_char(c)).collect();
        letters.sort_unstable();
        for same in letters.chunk_by(|a, b| a == b) {
            let (uses, lines) = usage.entry(same[0]).or_default();
            *uses += same.len();
            *lines += 1;
        }
    }
    let filled = lines.iter().filter(|line| !line.is_blank()).count();
    let total: usize = lines.iter().map(|line| line.sample().filter(|c| !" \t,;".contains(*c)).count()).sum();
    let is_foreign = move |c: char| {
        usage
            .get(&c)
            .is_some_and(|&(uses, in_lines)| 6 * uses < total || in_lines < 2 || 2 * in_lines < filled)
    };
    move |index| {
        let line = lines[index];
        let sample: String = line.sample().collect::<String>().replace("TRUE", "1").replace("FALSE", "0");
        let has_word = sample.split(|c: char| !c.is_alphabetic()).any(|word| {
            let mut letters: Vec<char> = word.chars().collect();
            letters.sort_unstable();
            letters.dedup();
            letters.len() > 4 || (letters.len() > 1 && letters.iter().any(|&c| is_foreign(c)))
        });
        let is_as_long =
            |other: usize| lines.get(other).is_some_and(|other| other.text.len() == line.text.len());
        let fits_grid = is_as_long(index + 1) || is_as_long(index.wrapping_sub(1));
        let cells = sample.chars().filter(|&c| c != ' ' && !c.is_alphabetic() && is_maze_char(c)).count();
        let cell_letters =
            sample.chars().filter(|&c| c.is_alphabetic() && !is_maze_char(c) && !is_foreign(c)).count();
        let is_mistyped_row = (fits_grid
            && (2 * cells > sample.chars().count() || 2 * cell_letters >= sample.chars().count()))
            || [index + 1, index.wrapping_sub(1)]
                .iter()
                .any(|&other| lines.get(other).is_some_and(|other| line.has_cells_like(other)));
        let is_unlike_rows =
            || sample.trim_start_matches('"').starts_with(&is_foreign) || is_short_title(line, &lines[1..]);
        let is_label = index == 0
            && ((!fits_grid && !is_mistyped_row && is_unlike_rows()) || sample.starts_with("SEP="));
        (has_word && !is_mistyped_row) || is_label
    }
}
