//! The forms that have one row a line. Says which lines around each table were not read.

use std::ops::Range;

use super::blocks::{self, Block};
use super::found::{Found, MOST_CASES, too_many};
use super::line::{self, Line, Shape, Spelling};
use super::{moving_ai, rows, size_line, unread_forms};
use crate::formats::stages::FINDING;
use crate::formats::table::Table;
use crate::formats::{Notice, ReadError};
use crate::progress::Progress;
use crate::words::quoted;

const MOST_LISTED: usize = 20;

struct Text<'a> {
    all: Vec<Line<'a>>,
    /// The lines that are not empty.
    shapes: Vec<Shape<'a>>,
}

pub(super) fn find(text: &str, first_line: usize, progress: &Progress) -> Result<Vec<Found>, ReadError> {
    let all = line::split(text, first_line)?;
    if let Some(map) = moving_ai::read(&all)? {
        return Ok(vec![Found::new(0..text.len(), Ok(map))]);
    }
    let shapes = all
        .iter()
        .filter(|line| !line.is_empty())
        .map(|&line| progress.advance(FINDING, line.at, text.len()).map(|()| Shape::of(line)));
    let mut shapes = shapes.collect::<Result<Vec<_>, _>>()?;
    let blocks = blocks::find(&mut shapes, progress)?;
    if blocks.len() > MOST_CASES {
        return Err(too_many());
    }
    let text = Text { all, shapes };
    let mut found = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let above = index.checked_sub(1).map_or(0, |before| blocks[before].rows.end);
        let below = blocks.get(index + 1).map_or(text.shapes.len(), |next| next.headers.start);
        let table = text
            .table(block, blocks.len(), progress)
            .map(|table| text.with_unread(table, [above..block.headers.start, block.rows.end..below]));
        progress.check()?;
        let last = text.all[text.index(block.rows.end - 1)];
        if !table.as_ref().is_err_and(ReadError::is_no_maze) {
            found
                .push(Found::new(text.shapes[block.headers.start].line.at..last.at + last.text.len(), table));
        }
    }
    Ok(found)
}

impl Text<'_> {
    /// Where a shape's line is among all the lines.
    fn index(&self, shape: usize) -> usize {
        self.shapes[shape].line.number - self.all[0].number
    }

    fn table(&self, block: &Block, cases: usize, progress: &Progress) -> Result<Table, ReadError> {
        let headers = &self.shapes[block.headers.clone()];
        size_line::check_limit(headers)?;
        let mut span = self.index(block.rows.start)..self.index(block.rows.end - 1) + 1;
        // A spreadsheet's empty rows may be floor.
        if let Spelling::Separated(_) = self.shapes[block.rows.start].spelling {
            let is_empty_row = |line: &&Line<'_>| line.is_empty();
            span.start -= self.all[..span.start].iter().rev().take_while(is_empty_row).count();
            span.end += self.all[span.end..].iter().take_while(is_empty_row).count();
        }
        let mut lines = self.all[span.clone()].to_vec();
        let mut remarked = None;
        for shape in block.rows.clone() {
            let line = &mut lines[self.index(shape) - span.start];
            remarked = remarked.or((line.text != self.shapes[shape].line.text).then_some(line.number));
            *line = self.shapes[shape].line;
        }
        let mut table = rows::read(&lines, progress)?;
        let is_sized = headers
            .iter()
            .flat_map(Shape::numbers)
            .any(|numbers| numbers.starts_with(&[table.size.rows(), table.size.cols()]));
        if !is_sized && self.shapes[block.rows.start].spelling != Spelling::Joined {
            table = unread_forms::checked(table)?;
        }
        size_line::read(headers, cases, &mut table)?;
        table.notices.extend(
            remarked.map(|line| Notice::new(format!("line {line}: the words after its cells were not read"))),
        );
        Ok(table)
    }

    fn with_unread(&self, mut table: Table, around: [Range<usize>; 2]) -> Table {
        let count = around[0].len() + around[1].len();
        let lines = around.into_iter().flatten().take(MOST_LISTED).map(|shape| self.shapes[shape].line);
        table.unread = lines.map(|line| (line.number, quoted(line.text.trim()))).collect();
        if let Some((number, text)) = table.unread.first() {
            let more = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            table.notices.push(Notice::new(format!("line {number} ({text}){more}: not read as cells")));
        }
        table
    }
}
