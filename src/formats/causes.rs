//! Every reason why some input cannot be read as a maze. The words are in the catalogue.

use super::Form;
use crate::maze::{Cell, MAX_SIDE, Size};
use crate::words::{Message, messages};

messages! {
    pub(super) enum Cause {
        // The input holds no maze that can be read.
        Empty = "read-empty",
        NoMaze = "read-no-maze",
        NoMazeInJson = "read-no-maze-in-json",
        NoSuchCase { count: usize, case: String } = "read-no-such-case",
        ColourCodes = "read-colour-codes",
        BoxDrawing = "read-box-drawing",
        WallList = "read-wall-list",
        MicromouseList = "read-micromouse-list",
        TiledTmx = "read-tiled-tmx",
        TiledBase64 = "read-tiled-base64",
        Svg = "read-svg",
        Pdf = "read-pdf",
        // It is past a limit.
        FileTooLarge { mebibytes: usize } = "read-file-too-large",
        TooManyRows { limit: usize } = "read-too-many-rows",
        TooManyColumns { limit: usize } = "read-too-many-columns",
        TooManyLines { limit: usize, side: usize } = "read-too-many-lines",
        TooManyMazes { limit: usize } = "read-too-many-mazes",
        TooManySymbols { symbol: String } = "read-too-many-symbols",
        TooManyGoals { limit: usize } = "read-too-many-goals",
        TooManyKeys { limit: usize } = "read-too-many-keys",
        TooManyBrackets { limit: usize } = "read-too-many-brackets",
        TooMuchPadding { size: Size } = "read-too-much-padding",
        // It is a damaged maze file.
        NotUtf8 = "read-not-utf8",
        NotJson = "read-not-json",
        FileCutShort = "read-file-cut-short",
        RepeatedKey { key: String } = "read-repeated-key",
        MissingKey { key: &'static str } = "read-missing-key",
        NotAWholeNumber { key: &'static str } = "read-not-a-whole-number",
        NotTrueOrFalse { key: &'static str } = "read-not-true-or-false",
        InputWithoutStart { answer: String } = "read-input-without-start",
VersionZero = "read-version-zero",
        NewerVersion { version: String, newest: u64 } = "read-newer-version",
        BadName = "read-bad-name",
        BadStart = "read-bad-start",
        BadStarts = "read-bad-starts",
        BadGoals = "read-bad-goals",
        BadNeighbours = "read-bad-neighbours",
        BadGrid = "read-bad-grid",
        BadRow = "read-bad-row",
        BadSymbol { symbol: String, row: usize, col: usize } = "read-bad-symbol",
        NoGoal = "read-no-goal",
        // It is a damaged table.
        TakenFor { form: Form, cause: Message } = "read-taken-for",
        RaggedRow { row: usize, cells: usize, expected: usize } = "read-ragged-row",
        RaggedObjects = "read-ragged-objects",
        UnopenedBracket = "read-unopened-bracket",
        UnclosedBracket { line: usize } = "read-unclosed-bracket",
        CellsLeftOut = "read-cells-left-out",
        EmptyCell { cell: usize } = "read-empty-cell",
        StrayNumbers = "read-stray-numbers",
        WrongSizeLine { size: Size } = "read-wrong-size-line",
        WrongHeader { stated: Size, size: Size } = "read-wrong-header",
        CellWithoutWallFlag { row: usize, col: usize } = "read-cell-without-wall-flag",
        IncompleteCellList = "read-incomplete-cell-list",
        UnclearSides = "read-unclear-sides",
        RoomsDisagree { row: usize, col: usize } = "read-rooms-disagree",
        // It is a picture that cannot be used.
        PictureTooLarge { width: u32, height: u32, limit: u32 } = "read-picture-too-large",
        PictureCutShort = "read-picture-cut-short",
        PictureDamaged = "read-picture-damaged",
        PictureUnsupported = "read-picture-unsupported",
        NoContrast = "read-picture-no-contrast",
        TooGrey = "read-picture-too-grey",
        // A person must answer a question first.
        UnknownCellSize = "read-picture-unknown-cell-size",
        WrongRowCount { rows: usize } = "read-picture-wrong-rows",
        UnknownSymbols { symbols: Message, count: usize, row: usize, col: usize } = "read-unknown-symbols",
        UnknownWallDigit = "read-unknown-wall-digit",
        SeveralWalls { symbols: Message } = "read-several-walls",
        SeveralFloors { symbols: Message } = "read-several-floors",
        NotACost { symbol: Message } = "read-not-a-cost",
        SeveralStarts { cells: Vec<Cell> } = "read-several-starts",
        UnclearCounting { from_zero: Vec<Cell>, from_one: Vec<Cell> } = "read-unclear-counting",
    }
}

impl Cause {
    pub(super) const TOO_MANY_ROWS: Self = Self::TooManyRows { limit: MAX_SIDE };
    pub(super) const TOO_MANY_COLUMNS: Self = Self::TooManyColumns { limit: MAX_SIDE };
}
