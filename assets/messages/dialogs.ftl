## Used in several dialogs

dialog-seed = Seed
dialog-close = Close
dialog-done = Done
dialog-rows = Rows
dialog-columns = Columns
dialog-side-range = { $least } to { $most }
dialog-side-wrong = Must be { $least } to { $most }
dialog-preview = Preview

## Questions

ask-save-as = Save as…
ask-discard = Discard
ask-unsaved-title = Save your changes?
ask-unsaved = “{ $title }” has changes that are not saved.
ask-unsaved-no = Don’t save
ask-choosing = Choose the file in the system’s dialog.
ask-choosing-type = Type a path instead
ask-replace-title = Replace the file?
ask-replace = “{ $file }” is already there. What it holds will be lost.
ask-replace-no = Choose another…
ask-replace-yes = Replace
ask-overwrite-title = The file has changed on disk
ask-overwrite = Something else has changed “{ $file }” since it was opened or saved here.
ask-overwrite-yes = Overwrite
ask-save-failed-title = “{ $file }” could not be saved
# The cause is a whole sentence.
ask-save-failed = { $cause } Your drawing is still open.
ask-restore-title = Restore your drawing?
ask-restore = Mazelab stopped while “{ $title }” ({ $size }) had unsaved changes. A copy was kept.
ask-restore-yes = Restore
ask-restore-later = Ask next time
ask-damaged-title = A copy of unsaved work cannot be read
# The cause is a whole sentence.
ask-damaged = { $cause } The copy is { $path }.
ask-damaged-keep = Keep it
ask-path-how = Type its path, or its name in { $folder }.
ask-path = Path
ask-breaks = How many walls may a path break?
ask-step-limit = Stop after how many steps?
ask-number = Number
ask-number-wrong = It must be a whole number, up to four billion.

## The F1 sheet. An entry that ends in “how” stands to the right of the action that it does.

keys-zoom-how-mac = Wheel or pinch
keys-zoom-how = Wheel
keys-draw = Draw
keys-draw-how = Click or drag
keys-erase = Erase
keys-erase-how = Right-drag
keys-line = Go on in a line
keys-line-how = Shift-click
keys-straight = Straight or square
keys-straight-how = Shift during a drag
keys-another-end = Another start or goal
keys-another-end-how = Ctrl-click
keys-copy = Copy a selection
keys-copy-how = Ctrl-drag it
keys-cancel = Cancel a stroke
keys-cancel-how = Esc
keys-zoom = Zoom
keys-pan = Pan
keys-pan-how = Shift-drag or middle-drag
keys-inspect = A cell’s story
keys-inspect-how = V, and point at it
keys-cell-menu = Its menu
keys-cell-menu-how = Right-click an open cell
keys-grid-enter = Into the grid; out of it
keys-grid-enter-how = Tab; Esc
keys-grid-move = Move; by ten
keys-grid-move-how = Arrows; with Shift
keys-grid-use = Use the tool
keys-grid-use-how = Space
keys-grid-erase-how = Shift+Space
keys-grid-draw = Draw as you move
keys-grid-draw-how = Hold Space
keys-grid-drag = Drag
keys-grid-drag-how = Space, move, Space
keys-grid-nudge = Nudge a selection
keys-grid-nudge-how = Arrows
keys-mouse = Mouse
keys-grid = The grid by keyboard
keys-menus = Menus
keys-menu = Open one
keys-menu-how = F10, or Alt and its initial

## The manual

manual-page-manual = Manual
manual-page-checking = Your program
manual-page-teaching = Teaching
manual-page-searches = Searches
manual-page-forms = Import and export
manual-page-command-line = Command line
manual-title = Mazelab’s manual

## New maze

new-title = New maze
new-create = Create
new-empty = Empty
new-framed = Framed
new-solid = Solid, to carve

## Resizing

resize-title = Resize the maze
resize-anchor = Anchor
resize-remark = The drawing keeps to the anchor. New cells are floor, and S and E stay inside.
resize-top-left = Top left
resize-top-centre = Top centre
resize-top-right = Top right
resize-middle-left = Middle left
resize-middle-centre = Middle centre
resize-middle-right = Middle right
resize-bottom-left = Bottom left
resize-bottom-centre = Bottom centre
resize-bottom-right = Bottom right

## Naming

rename-title = Name the maze
rename-name = Name
rename-remark = The name is saved in the maze file, whatever that is called.
rename-too-long = A name has at most { $most } letters.

## Generating

generating-loops = Loops
generating-loops-hint = The share of walls between corridors to open. Without loops, DFS and BFS find the same path.
generating-shuffle = Shuffle
generating-seed-wrong = The seed must be a whole number.
generating-title = Generate a maze

## Listed neighbours

listed-how = Paste your dx and dy lists, or type ROWS,COLS for each move. The first list is taken for the rows.
listed-moves = Moves
listed-knight = Knight
listed-swap = Swap rows and columns
# For screen readers.
listed-move = Move { $down },{ $right }
listed-title = List the neighbours
listed-use = Use these
listed-use-usual = Use the usual ones

## Importing

importing-maze = Maze
importing-previous = Previous maze
# It follows a field with the number of the maze.
importing-maze-count = {" "}of { NUMBER($count, useGrouping: "false") }
importing-maze-number = Maze number
importing-next = Next maze
importing-picture-rows = Rows in the picture
importing-start = Start
importing-start-row = Start row
importing-start-col = Start column
importing-goal = Goal
importing-goal-row = Goal row
importing-goal-col = Goal column
# These two stand before a number.
importing-row = row{" "}
importing-col = column{" "}
importing-problem = Read as
importing-no-problem = Whatever it looks like
importing-more-starts =
    { $count ->
        [one] And { $count } more start.
       *[other] And { $count } more starts.
    }
importing-more-goals =
    { $count ->
        [one] And { $count } more goal.
       *[other] And { $count } more goals.
    }
# A heading, with the next two entries as buttons under it.
importing-click = A click in the preview places
importing-click-start = the start
importing-click-goal = the goal
importing-advice-roles = Choose the roles on the left.
importing-advice-ends = Click a cell above to place it.
importing-advice-rows = Count its rows of cells, or of rooms, and give the number on the left.
importing-remembered = The roles are as you last chose them for these symbols.
importing-allows-both =
    { $breaks ->
        [one] The rules will allow diagonal moves and { $breaks } break.
       *[other] The rules will allow diagonal moves and { $breaks } breaks.
    }
importing-allows-diagonals = The rules will allow diagonal moves.
importing-allows-breaks =
    { $breaks ->
        [one] The rules will allow { $breaks } break.
       *[other] The rules will allow { $breaks } breaks.
    }
importing-unread = Lines not read
importing-allow-diagonals = Allow diagonals
importing-allow-breaks =
    { $breaks ->
        [one] Allow { $breaks } break
       *[other] Allow { $breaks } breaks
    }
importing-all-starts = Start from them all
importing-from-zero = Count from zero
importing-from-one = Count from one
importing-file-title = Open “{ $file }” like this?
importing-paste-title = Replace the drawing with this, or place it as a piece?
importing-replace = Replace the drawing
importing-place = Place as a piece

## The roles of the symbols in an imported maze

symbols-rest-as-cost = Read the rest as cost
symbols-rest-as-floor = Read the rest as floor
# For screen readers.
symbols-role = { $symbol } is { $role }

## Exporting

exporting-picture = Picture
exporting-text = Text
exporting-problem = Problem
exporting-no-problem = None in particular
exporting-wall-1 = 1 is wall
exporting-wall-0 = 0 is wall
exporting-gif-fast = In a few seconds
exporting-gif-slow = Step by step
exporting-half-second = ½ s
exporting-1-second = 1 s
exporting-2-seconds = 2 s
exporting-4-seconds = 4 s a step
exporting-end = The end
exporting-step = Step { $step }
exporting-each-step = Each step
exporting-maze-alone = Maze only
exporting-any-size = Any size
exporting-part-title = Title
exporting-part-coordinates = Coordinates
exporting-part-grid = Grid
exporting-part-edge = Edge
exporting-part-legend = Legend
exporting-part-words = Step in words
exporting-part-overlay = On one maze
exporting-too-large = This maze is too large to preview.
exporting-title = Export the maze
exporting-save = Export…
exporting-copy = Copy

## Handouts

worksheet-remark = A worksheet for { $searches }, as in the window. The maze’s name (F2) is its title.
worksheet-a4 = A4
worksheet-letter = Letter
worksheet-with-key = With a key
worksheet-no-key = No key
worksheet-this-maze = This maze
worksheet-similar-mazes = Mazes like it
worksheet-versions = Versions
worksheet-versions-wrong = There can be 1 to { $most } versions, and the seed must be a whole number.
worksheet-back = Back
worksheet-next = Next
worksheet-page = Page { $page } of { $pages }
worksheet-title = Make a handout
worksheet-save = Save as PDF…

## Pasting a program or its visit order

pastebox-too-long = It is past the limit of { $most } letters for this box.
pastebox-code-title = Paste your code
pastebox-cells-title = My visit order
pastebox-code = Code
pastebox-code-how = As you would hand it in. Nothing runs until you press Check.
pastebox-code-use = Use this
pastebox-cells = Cells
pastebox-cells-how = Let your program print each cell that it visits on this maze, and paste that here.
pastebox-cells-play = Play

