//! The parts of a page that may hold a maze: Markdown's code blocks and tables, and the input of a judge's examples.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::formats::position::span_in;

const FENCE: &str = "```";
const MAX_PARTS: usize = 64;
/// A longer text is not searched for headings or for Markdown tables.
const MAX_PAGE_BYTES: usize = 4 << 20;
const INPUT_WORDS: [&str; 8] = ["input", "sample", "example", "입력", "예제", "入力", "例", "输入"];
const OUTPUT_WORDS: [&str; 5] = ["output", "explanation", "출력", "出力", "输出"];
/// The button beside a heading, which is copied along with it.
const BUTTON_WORDS: [&str; 2] = ["copy", "복사"];

/// The code in each block.
pub(super) fn code_blocks(text: &str) -> Vec<&str> {
    // Backticks that come before a quote are inside a string, such as a maze's name, unless they begin the line.
    let is_fence = |&offset: &usize| {
        text[offset..].matches(['"', '\n']).next() != Some("\"")
            || text[..offset].trim_end_matches(' ').chars().next_back().is_none_or(|last| last == '\n')
    };
    let backticks = text.match_indices(FENCE).map(|(offset, _)| offset).take(2 * MAX_PARTS);
    let edges: Vec<usize> = backticks.filter(is_fence).chain([text.len()]).collect();
    edges.chunks_exact(2).filter_map(|block| Some(text[block[0]..block[1]].split_once('\n')?.1)).collect()
}

/// The text under each heading such as `Input:`, if there is a heading such as `Output:` too. With
/// `begins_with_input`, the text above the first heading counts as well.
pub(in crate::formats) fn example_inputs(text: &str, begins_with_input: bool) -> Vec<&str> {
    let (mut inputs, mut start, mut has_output) = (Vec::new(), begins_with_input.then_some(0), false);
    for line in text.split(['\n', '\r']).take_while(|_| text.len() <= MAX_PAGE_BYTES) {
        let (label, rest) = line.split_once([':', '：']).unwrap_or((line, &line[line.len()..]));
        let label = label.to_lowercase();
        let words = INPUT_WORDS.iter().chain(&OUTPUT_WORDS).chain(&BUTTON_WORDS);
        let others = words.fold(label.clone(), |label, word| label.replace(word, ""));
        let is_heading = others != label && !others.contains(|c: char| c.is_alphabetic() || c == '"');
        if is_heading || line.starts_with(FENCE) {
            let has = |words: &[&str]| words.iter().any(|word| label.contains(word));
            inputs.extend(start.map(|start| &text[start..span_in(text, line).start]));
            has_output |= has(&OUTPUT_WORDS);
            let is_input = !has(&OUTPUT_WORDS) && (has(&INPUT_WORDS) || start.is_some());
            start = is_input.then(|| span_in(text, rest.trim_start_matches("**")).start);
        }
    }
    inputs.extend(start.map(|start| &text[start..]));
    // The page may describe the input in sentences under the same heading. Those have many different letters.
    let is_data = |line: &str| {
        line.contains(['=', '[']) || BTreeSet::from_iter(line.matches(char::is_alphabetic)).len() < 9
    };
    inputs.retain(|input| has_output && input.trim().lines().next().is_some_and(is_data));
    inputs.truncate(MAX_PARTS);
    inputs
}

/// Rewrites each Markdown table as a spreadsheet with semicolons, on the same lines.
pub(super) fn with_tables_as_sheets(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.len() > MAX_PAGE_BYTES || !text.contains('|') {
        return text;
    }
    // A drawing of posts and walls has bars too, but it begins with a line of dashes.
    let is_drawn = |line: &String| line.contains('|') || line.contains("--");
    let is_dashes = |cell: &String| cell.contains('-') && cell.trim_matches([':', '-']).is_empty();
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    for table in lines.chunk_by_mut(|above, below| is_drawn(above) && is_drawn(below)) {
        let rows: Vec<Vec<String>> = table.iter().map(|line| table_cells(line)).collect();
        let [headings, dashes, _, ..] = &rows[..] else { continue };
        if headings.len() == dashes.len() && dashes.iter().all(is_dashes) && !table[0].contains("--") {
            table.iter_mut().zip(&rows).for_each(|(line, cells)| *line = cells.join(";"));
            let first_to_clear = usize::from(!headings.concat().is_empty());
            table[first_to_clear..2].fill(String::new());
        }
    }
    lines.join("\n").into()
}

/// The cells of a row of a Markdown table, without the signs that make them bold or code.
fn table_cells(line: &str) -> Vec<String> {
    let line = line.trim().strip_prefix('|').unwrap_or(line).trim_end();
    let cells = line.strip_suffix('|').unwrap_or(line).split('|');
    cells.map(|cell| cell.replace("**", "").replace(['`', '\\'], "").trim().to_owned()).collect()
}
