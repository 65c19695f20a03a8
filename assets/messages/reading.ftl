## Reading a maze: the names of the forms

form-maze-file = Mazelab file
form-problem-input = A problem’s input
form-array = Array from source code or JSON
form-flat-list = Flat list in JSON
form-cell-objects = Cells as objects in JSON
form-room-objects = Rooms with four sides in JSON
form-contest-input = Contest input
form-drawing = Text drawing
form-spreadsheet = Spreadsheet
form-posts-and-walls = Posts and walls
form-moving-ai = Moving AI map
form-picture = Picture

## Reading a maze: input that holds none

read-empty = it is empty
read-no-maze = it holds no maze. Mazelab reads its own files, arrays from source code, JSON objects, contest input, text drawings, spreadsheets (CSV or pasted), posts-and-walls drawings, Moving AI maps, and PNG, JPEG or BMP pictures
read-no-maze-in-json = it is JSON, but holds no maze. Mazelab looked for an array of rows, rows inside objects, cells with a wall flag, rooms with four sides, and a flat list with a width
read-no-such-case =
    { $count ->
        [one] it holds { $count } maze, so there is no case { $case }
       *[other] it holds { $count } mazes, so there is no case { $case }
    }
read-colour-codes = it holds a terminal’s colour codes; copy it without colours
read-wall-list = it is a list of coordinates, as of walls, which Mazelab does not read. Give the maze as a grid, with a symbol for every cell
read-micromouse-list = it is a micromouse file of “x y N E S W” lines, which Mazelab does not read. Use that maze’s drawing in posts and walls
read-tiled-tmx = it is a Tiled map in TMX, which Mazelab does not read. In Tiled, export it as JSON or CSV
read-tiled-base64 = it is a Tiled layer in Base64, which Mazelab does not read. In Tiled, set the map’s layer format to CSV
read-svg = it is an SVG picture, which Mazelab does not read. Export it as PNG
read-pdf = it is a PDF, which Mazelab does not read. Take a screenshot of the maze, and paste that

## Reading a maze: limits

read-file-too-large = it is past the limit of { $mebibytes } MiB
read-too-many-rows = more than { $limit } rows; the limit is { $limit }×{ $limit } cells
read-too-many-columns = more than { $limit } columns; the limit is { $limit }×{ $limit } cells
read-too-many-lines = it is past the limits of { NUMBER($limit, useGrouping: "false") } lines and of { $side }×{ $side } cells
read-too-many-mazes = it is past the limit of { NUMBER($limit, useGrouping: "false") } mazes in one file
read-too-many-symbols = at { $symbol } it is past the limit of 127 different words and long numbers as cells
read-too-many-goals = this list is past the limit of { NUMBER($limit, useGrouping: "false") } goals
read-too-many-keys = past the limit of { NUMBER($limit, useGrouping: "false") } keys
read-too-many-brackets = brackets are nested past the limit of { $limit }
read-too-much-padding = its rows differ too much in length: padding them to { $size } is past the limit of 16 cells for each one written

## Reading a maze: a damaged maze file
## The words in straight quotes are keys of the file, and are not translated.

read-at-column = line { NUMBER($line, useGrouping: "false") }, column { NUMBER($column, useGrouping: "false") }: { $cause }
read-not-utf8 = this is not UTF-8; save the file as UTF-8
read-not-json = this is not valid JSON; look for a missing or extra comma, quote or bracket
read-file-cut-short = the file ends too soon; it may have been cut short
read-repeated-key = the key { $key } appears twice
read-missing-key = the key "{ $key }" is missing
read-not-a-whole-number = "{ $key }" must be a whole number
read-version-zero = there is no version 0
read-newer-version = it is in format version { $version }, and this Mazelab reads up to version { $newest }. Update Mazelab to open it
read-bad-name = "name" must be text
read-bad-start = "start" must be [row, col], counted from zero
read-bad-starts = "starts" must be a list of cells, such as [[0, 0]]
read-bad-goals = "goals" must be a list of cells, such as [[4, 4]]
read-bad-neighbours = "neighbours" must be a list of [rows, cols], such as [[-1, 0], [1, 2]]
read-bad-grid = "grid" must be a list of rows
read-bad-row = each row of "grid" must be text, such as "..#.."
read-bad-symbol = unknown symbol { $symbol } at row { $row }, column { $col }; use # for wall, . for floor, 2 to 9 for terrain
read-bad-cell = row { $row }, column { $col } is not #, . or a digit from 2 to 9
read-no-goal = a maze of version 1 needs at least one goal

## Reading a maze: a damaged table

read-ragged-row =
    { $cells ->
        [one] row { $row } has { $cells } cell, but row 0 has { $expected }; make all rows the same length
       *[other] row { $row } has { $cells } cells, but row 0 has { $expected }; make all rows the same length
    }
read-ragged-objects = its rows of cells differ in length; make all rows the same length
read-unopened-bracket = a bracket is closed that was not opened
read-unclosed-bracket = the text ends before the bracket on line { NUMBER($line, useGrouping: "false") } is closed; it may have been cut short
read-cells-left-out = “...” stands for cells that were left out; print the whole array
read-empty-cell = cell { NUMBER($cell, useGrouping: "false") } of this row is empty or missing, though floor has its own symbol; fill it in
read-stray-numbers = these numbers are not a row, the start or the goal; remove the line
read-wrong-size-line = this is neither a full row nor the size of the grid below it, which is { $size }
read-wrong-header = the header says { $stated }, but the map has { $size }
read-cell-without-wall-flag = the cell at row { NUMBER($row, useGrouping: "false") }, column { NUMBER($col, useGrouping: "false") } does not say whether it is a wall, as the first does
read-unclear-sides = the outer sides of its rooms do not show whether true means a wall; close the border
read-rooms-disagree = the room at row { $row }, column { $col } and its neighbour disagree about the wall between them

## Reading a maze: pictures

read-picture-too-large = the picture is { NUMBER($width, useGrouping: "false") }×{ NUMBER($height, useGrouping: "false") }, past the limit of { NUMBER($limit, useGrouping: "false") } pixels a side
read-picture-cut-short = the picture ends too soon; it may have been cut short
read-picture-damaged = the picture cannot be read: it is damaged
read-picture-unsupported = the picture cannot be read: it is stored in an unusual way; save it again as PNG
read-picture-no-contrast = the picture holds no maze: it has no dark walls on a light floor
read-picture-too-grey = the picture holds no maze: too much of it is neither dark nor light
read-picture-unknown-cell-size = the size of the picture’s cells cannot be told
read-picture-wrong-rows =
    { $rows ->
        [one] its walls do not line up with { $rows } row
       *[other] its walls do not line up with { $rows } rows
    }
read-whole-picture =
    { $method ->
        [exported] read the { $pixels } picture as { $size }, as Mazelab exported it
        [counted] read the { $pixels } picture as { $size }, by the rows that were counted
        [pixels] read the { $pixels } picture as { $size }, one pixel a cell
        [thin-walls] read the { $pixels } picture as { $size }, with a cell for each wall and each room
       *[squares] read the { $pixels } picture as { $size }, in square cells
    }
read-frame-in-picture =
    { $method ->
        [counted] read the largest frame in the { $pixels } picture as { $size }, by the rows that were counted
        [pixels] read the largest frame in the { $pixels } picture as { $size }, one pixel a cell
        [thin-walls] read the largest frame in the { $pixels } picture as { $size }, with a cell for each wall and each room
       *[squares] read the largest frame in the { $pixels } picture as { $size }, in square cells
    }

## Reading a maze: what each symbol stands for

# The name of a space or an empty cell, among the other symbols of a maze.
read-blank-symbol = blank
# The last item in a list of symbols.
read-more-symbols =
    { $count ->
        [one] { $count } more symbol
       *[other] { $count } more symbols
    }
read-unknown-symbols =
    { $count ->
        [1] found { $symbols } at row { $row }, column { $col }, and cannot tell what it stands for
       *[other] found { $symbols }, the first at row { $row }, column { $col }, and cannot tell what they stand for
    }
read-unknown-wall-digit = nothing shows whether 0 or 1 is the wall
read-several-walls = { $symbols } could each be the wall
read-several-floors = { $symbols } could each be the floor
read-not-a-cost = { $symbol } cannot be a cost, which is a digit from 1 to 9
read-legend-symbol-absent = { $symbol } is in the legend, but not in the maze
read-wall-symbol-absent = the symbol given as wall does not occur, so there are no walls
read-as-floor = read { $symbols } as plain floor
read-also-wall = took { $symbol } as a wall too
read-guessed-wall =
    { $reason ->
        [among-blanks] took { $digit } as the wall, because the other cells are blank
        [under-ends] took { $digit } as the wall, because the start and the goal are on the other digit
        [frame] took { $digit } as the wall, because it frames the grid
        [marks-s-e] took { $digit } as the wall, because that is usual where the ends are marked S and E
        [marks-2-3] took { $digit } as the wall, because that is usual where the ends are marked 2 and 3
        [marks-e-x] took { $digit } as the wall, because that is usual where e is the entrance and x the exit
       *[corners] took { $digit } as the wall, because the top-left and bottom-right cells hold the other digit
    }
read-other-wall-has-path = read this way there is no path, but with { $digit } as the wall there is one

## Reading a maze: the legend that a person types

legend-bad-entry = { $entry } is not SYMBOL=ROLE, as in "#=wall J=start space=floor"
legend-unknown-role = { $word } is not a role; they are { $roles }
legend-two-roles = { $symbol } has two roles; capital and small letters are one symbol

## Reading a maze: the start and the goal

read-several-starts = the start is marked more than once, at { $cells }
read-many-goals = { $count } goals are marked
read-unclear-counting = the ends could be { $from_zero }, counting from zero, or { $from_one }, counting from one
read-counted-from =
    { $first ->
        [0] read the coordinates of the ends as counting from zero
       *[1] read the coordinates of the ends as counting from one
    }
read-column-first = the ends fit the grid only as [x, y], so read each as a column and then a row
read-mark-overridden =
    { $is_start ->
        [true] the start is given as { $cell }, so read { $symbol } as floor
       *[false] the goal is given as { $cell }, so read { $symbol } as floor
    }
read-unreadable-end =
    { $is_start ->
        [true] the start on line { NUMBER($line, useGrouping: "false") } is not a row and a column, and was not used
       *[false] the goal on line { NUMBER($line, useGrouping: "false") } is not a row and a column, and was not used
    }
read-guessed-ends =
    { $rule ->
        [two-gaps] took { $start } as the start and { $goals } as the goal, going by the two gaps in the border
        [micromouse] took { $start } as the start and { $goals } as the goal, going by the micromouse rules
        [centre] took { $start } as the start and { $goals } as the goal, going by the corner and the centre, since no goal is marked
        [corners] took { $start } as the start and { $goals } as the goal, going by the corners
       *[open-cells] took { $start } as the start and { $goals } as the goal, going by the first and last open cells
    }
read-guessed-start =
    { $rule ->
        [two-gaps] took { $start } as the start, going by the two gaps in the border
        [one-gap] took { $start } as the start, going by the gap in the border
        [micromouse] took { $start } as the start, going by the micromouse rules
        [centre] took { $start } as the start, going by the corner and the centre, since no goal is marked
        [corners] took { $start } as the start, going by the corners
       *[open-cells] took { $start } as the start, going by the first and last open cells
    }
read-guessed-goal =
    { $rule ->
        [two-gaps] took { $goals } as the goal, going by the two gaps in the border
        [one-gap] took { $goals } as the goal, going by the gap in the border
        [micromouse] took { $goals } as the goal, going by the micromouse rules
        [centre] took { $goals } as the goal, going by the corner and the centre, since no goal is marked
        [corners] took { $goals } as the goal, going by the corners
       *[open-cells] took { $goals } as the goal, going by the first and last open cells
    }

## Reading a maze: how its lines were understood

read-several-mazes = it holds { NUMBER($count, useGrouping: "false") } mazes; read number { NUMBER($number, useGrouping: "false") }
read-case-number = took line { NUMBER($line, useGrouping: "false") } as a case number
read-only-one-side = the size above the grid gives only one side of the { $size }
read-headings =
    { $has_row_numbers ->
        [true] took line { NUMBER($line, useGrouping: "false") } as column headings, and the first column as row numbers
       *[false] took line { NUMBER($line, useGrouping: "false") } as column headings
    }
read-empty-edges = took the empty rows or columns at the edge as floor
read-blank-columns = took the blank columns beside the drawing as floor, since it has no wall border
read-blank-line = line { NUMBER($line, useGrouping: "false") } is blank; read the rows above and below it as one maze
read-tab = line { NUMBER($line, useGrouping: "false") } has a tab, which was read as one cell
read-moving-ai-diagonals = the lengths published for Moving AI maps assume diagonals that cut no corners
read-breaks-guarantee = the judge would never give this maze: { $cause }

## Reading a maze: what was not used

read-unused-lines =
    { $more ->
        [0] line { NUMBER($line, useGrouping: "false") } ({ $text }): not read as cells
       *[other] line { NUMBER($line, useGrouping: "false") } ({ $text }) and { NUMBER($more, useGrouping: "false") } more: not read as cells
    }
read-unused-words = line { NUMBER($line, useGrouping: "false") }: the words after its cells were not read
read-unused-numbers = the { $numbers } on line { NUMBER($line, useGrouping: "false") } was not used
read-unused-arguments = { $text } after the grid was not read
read-unused-breaks = k = { NUMBER($breaks, useGrouping: "false") } on line { NUMBER($line, useGrouping: "false") } was not used
read-unused-diagonals = what it says about diagonals was not read; they are a rule that you set
read-unused-row-count = it is not a picture, so the number of rows was not used
read-unused-legend = a maze file has its own symbols, so the legend was not used

## Writing a maze file

maze-file-too-large = it would be past the limit of { $mebibytes } MiB, and could not be opened again. Use fewer goals
maze-file-too-many-keys = it would be past the limit of { NUMBER($limit, useGrouping: "false") } keys, and could not be opened again. Its name and each changed rule take one
# $keys is a list of the entry below.
maze-file-renamed-keys = format version { $version } has its own use for some keys, so it keeps { $keys }
maze-file-renamed-key = “{ $key }” as “{ $new_key }”

## Writing a maze as text for other programs

# $omitted is a list of the entries that begin with “omitted”.
text-form-omits = this form leaves out { $omitted }
text-form-too-long-for-java = Java may refuse this many rows or goals as too much code for one method
text-form-omits-and-too-long-for-java = this form leaves out { $omitted }, and Java may refuse this many rows or goals as too much code for one method
omitted-terrain = the terrain
omitted-order = the neighbour order
omitted-diagonals = the rule for diagonals
omitted-neighbours = the list of neighbours
omitted-breaks = the breaks
omitted-no-goal = that there is no goal
omitted-wall-under-end = the wall under an end
omitted-goal-under-start = the goal under the start
omitted-ends = the places of S and E
omitted-name = the name

