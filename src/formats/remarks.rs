//! Everything that the reader may guess or skip, and must then report. The words are in the catalogue.
//!
//! A `reason`, `rule` or `method` is not shown. It is the key by which the catalogue chooses a sentence.

use crate::maze::{Cell, End, Size};
use crate::words::{Message, messages};

messages! {
    pub(super) enum Remark {
        // What the symbols stand for.
        LegendSymbolAbsent { symbol: String } = "read-legend-symbol-absent",
        WallSymbolAbsent = "read-wall-symbol-absent",
        ReadAsFloor { symbols: Message } = "read-as-floor",
        AlsoWall { symbol: Message } = "read-also-wall",
        GuessedWall { symbol: Message, reason: &'static str } = "read-guessed-wall",
        OtherWallHasPath { digit: u8 } = "read-other-wall-has-path",
        // Where the ends are.
        ManyGoals { count: usize } = "read-many-goals",
        CountedFrom { first: usize } = "read-counted-from",
        ColumnFirst = "read-column-first",
        MarkOverridden { end: End, cell: Cell, symbol: Message } = "read-mark-overridden",
        UnreadableEnd { end: End, line: usize } = "read-unreadable-end",
        GuessedEnds { start: Cell, goals: Vec<Cell>, rule: &'static str } = "read-guessed-ends",
        GuessedStart { start: Cell, rule: &'static str } = "read-guessed-start",
        GuessedGoal { goals: Vec<Cell>, rule: &'static str } = "read-guessed-goal",
        // How the lines or the pixels were understood.
        SeveralMazes { count: usize, number: usize } = "read-several-mazes",
        ExampleInput = "read-example-input",
        CaseNumber { line: usize } = "read-case-number",
        OnlyOneSide { size: Size } = "read-only-one-side",
        Headings { line: usize, has_row_numbers: bool } = "read-headings",
        EmptyEdges = "read-empty-edges",
        BlankColumns = "read-blank-columns",
        BlankLine { line: usize } = "read-blank-line",
        Tab { line: usize } = "read-tab",
        MovingAiDiagonals = "read-moving-ai-diagonals",
        BreaksGuarantee { cause: Message } = "export-judge-would-not-give",
        Picture { pixels: String, is_whole: bool, size: Size, method: &'static str } = "read-picture",
        // What was not used.
        UnusedLines { line: usize, text: String, more: usize } = "read-unused-lines",
        UnusedWords { line: usize } = "read-unused-words",
        UnusedNumbers { numbers: Vec<String>, line: usize } = "read-unused-numbers",
        UnusedArguments { text: String } = "read-unused-arguments",
        UnusedBreaks { breaks: u32, line: usize } = "read-unused-breaks",
        UnusedDiagonals = "read-unused-diagonals",
        UnusedRowCount = "read-unused-row-count",
        UnusedLegend = "read-unused-legend",
    }
}
