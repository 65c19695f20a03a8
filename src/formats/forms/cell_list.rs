//! A spreadsheet that has a line for each room or cell, under headings such as `cell,E,W,N,S` or `x,y,wall`.

use serde_json::Value;

use super::line::{Line, Shape};
use super::{json_cells, sheet};
use crate::formats::{Cause, ReadError, Table};

/// Reads each line as an object whose keys are the headings. `None` if the lines are not such a list.
pub(super) fn read(lines: &[Line<'_>]) -> Option<Result<Table, ReadError>> {
    let lines: Vec<&Line<'_>> = lines.iter().filter(|line| !line.is_empty()).collect();
    // There may be a few lines of title above the headings.
    (1..lines.len().min(8)).find_map(|first| {
        let headings = lines[first - 1];
        let separator = Shape::of(*headings).separator().filter(|_| headings.text.len() < 200)?;
        let keys = sheet::fields(headings, separator).ok()?;
        let object = |line: &&Line<'_>| {
            let values = sheet::fields(line, separator).unwrap_or_default();
            Value::from_iter(keys.iter().map(str::trim).zip(values.iter().map(str::trim))).to_string()
        };
        lines[first..].iter().take(3).any(|line| json_cells::is_cell_with_place(&object(line))).then(|| {
            let json = format!("[{}]", Vec::from_iter(lines[first..].iter().map(object)).join(","));
            json_cells::read(&json, None, headings.number).unwrap_or(Err(Cause::IncompleteCellList.into()))
        })
    })
}
