## Menus

menu-terrain-cost = Terrain cost
menu-breaks = A path may break
menu-another-number = Another number
menu-own-order = An order of its own
menu-step-limit = Step limit
menu-file = File
menu-folder = In this folder
menu-recent = Recent files
menu-examples = Examples
menu-variants = Examples of variants
menu-edit = Edit
menu-selection = Selection
menu-tools = Tools
menu-mirror = Mirror as you draw
menu-view = View
menu-numbers = Numbers
menu-parents = Parents
menu-theme = Theme
menu-text-size = Text size
menu-maze = Maze
menu-turn = Flip and rotate
menu-lines = Rows and columns
menu-ends = Starts and goals
menu-neighbour-order = Neighbour order
menu-diagonals = Diagonals
menu-search = Search
menu-go = Go
menu-panes = Panes
menu-first-search = First search
menu-second-search = Second search
menu-speed = Speed
menu-language = Language
menu-copy = Copy
menu-help = Help

## Commands for files

file-new = New
file-open = Open
file-save = Save
file-save-as = Save as
file-type-path = Type a path
file-export = Export
file-handout = Handout
file-next-maze = Next maze in the folder
file-previous-maze = Previous maze in the folder
file-quit = Quit

## Commands for editing

edit-undo = Undo
edit-redo = Redo
edit-cut = Cut
edit-copy-selection = Copy the selection
edit-copy-maze = Copy the maze as text
edit-copy-picture = Copy the picture
edit-paste = Paste
edit-paste-as-piece = Place it as a piece instead
edit-select-all = Select all
edit-stamp = Stamp a copy
edit-drop = Drop the selection
edit-delete = Clear the selection
edit-deselect = Put back and deselect
edit-terrain-cost = Cost { $cost }
edit-terrain-cost-keys = 2 to 9
edit-mirror-none = No mirror
edit-mirror-left-right = Left and right
edit-mirror-top-bottom = Top and bottom
edit-mirror-quarters = All four quarters

## Commands for what is shown

view-zoom-in = Zoom in
view-zoom-out = Zoom out
view-fit = Fit the maze
view-draw = Draw on one large pane
view-overlay = Both paths on one maze
view-present = Present
view-point-at = Point
view-numbers-off = No numbers
view-numbers-distance = Distance or depth
view-numbers-order = Visit order
view-cells-from-one = Count rows and columns from 1
view-depths-from-one = Count distances from 1
view-arrows = Arrows to parents
view-parent-lines = The tree, on the maze
view-tree = Search tree
view-frontiers = Stack and queue
view-chart = Chart
view-code = Code
view-more-rules = More rules
view-theme-system = Follow the system
view-theme-light = Light
view-theme-dark = Dark
view-text-size = { $size }%

## Commands that change the maze and its rules

change-generate = Generate
change-resize = Resize
change-name = Name
change-flip-across = Flip left to right
change-flip-down = Flip top to bottom
change-rotate = Rotate clockwise
change-insert-rows = Insert rows above
change-insert-columns = Insert columns left
change-delete-rows = Delete rows
change-delete-columns = Delete columns
change-add-border = Add a border
change-invert = Invert
change-clear = Clear
change-swap-ends = Swap start and goal
change-toggle-start = Add or remove a start
change-toggle-goal = Add or remove a goal
change-border-goals = Goals on all the border
change-no-goal = No goal
change-diagonals-off = Off
change-diagonals-off-detail = Only up, right, down and left
change-diagonals-clear = Clear of corners
change-diagonals-clear-detail = Both cells beside the diagonal must be open
change-diagonals-any = Any
change-diagonals-any-detail = May cut corners and pass between two walls
change-neighbours = Listed neighbours
change-breaks =
    { $breaks ->
        [0] No walls
        [one] { $breaks } wall
       *[other] { $breaks } walls
    }

## Commands that play the searches

play-run = Run
play-pause = Pause
play-play = Play
play-or-pause = Play or pause
play-show-search = Show search
play-predict = Predict
play-skip-forced = Skip steps with no choice
play-back = Step back
play-back-keys = Left, Page Up
play-reveal = Reveal
play-forward = Step forward
play-forward-keys = Right, Page Down
play-again = Begin again
play-first = First step
play-last = Last step
play-seek = Go to step { $step }
play-seek-pointed = Go to the pointed cell’s visit
play-speed-auto = Auto speed
play-speed-steps =
    { $steps ->
        [one] { $steps } step/s
       *[other] { $steps } steps/s
    }
play-speed-instant = Instant
play-seek-visit = Go to step { $step }, when { $search } visits { $cell }
play-never-visits = { $search } never visits { $cell }

## Commands that choose the searches

choose-compare = Compare
choose-next-pane = The next of these
choose-next-pane-help = Other search, or both
choose-eager = Eager: stop on adding a goal
choose-order-of-maze = The maze’s order
choose-step-limit =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
choose-usual-limit = Usual
choose-usual-limit-detail = Only the two searches that can explode stop, at 5,000,000

## Commands that copy a search

take-program = Copy { $search } as a program
take-directions = Copy { $search }’s directions
take-trace = Copy the table of steps
take-depths = Copy { $search }’s depth table
take-distances = Copy { $search }’s distance table

## Other commands

command-cancel = Cancel
command-help = Keys and mouse
command-manual = Manual
command-about = About Mazelab
# The name of a command that opens a dialog.
command-that-asks = { $name }…

## Above and under a maze

pane-failed = Cannot run
pane-hidden = Hidden
pane-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
pane-stopped = Stopped
pane-done = Done
pane-no-path = No path
# For screen readers.
pane-tree = { $search } tree

## The strip of waiting entries

strip-hidden = Run shows the search again.
# For screen readers.
strip-entry = { $search } entry { $place }: { $text }

## The timeline

timeline-step-short = { $step } / { $last }
timeline-step = Step { $step } of { $last }
timeline-name = Timeline
timeline-search-ends = { $search } ends

## Predicting

predict-step-and-score = Step { $step }{"\u2003"}{ NUMBER($right, useGrouping: "false") } of { NUMBER($asked, useGrouping: "false") } right
predict-step = Step { $step }
predict-over = That was the last step
predict-question = Which cell is taken next?
predict-how = Click it, or press Page Down to reveal it.
predict-back = Back
predict-skip-forced-short = Skip forced
predict-leave = Leave

## Presenting

present-key-leave = Esc leaves
present-key-step = Page Down steps
present-key-other-search = W: other search
present-key-predict = P: predict
present-key-code = C: code
present-key-next-maze = N: next maze

## The side panel

side-title = Solver

## The rules in the side panel

rule-listed-moves =
    { $moves ->
        [one] { $moves } listed move
       *[other] { $moves } listed moves
    }
rule-order-short = Order
rule-order-hint = The order in which neighbours are added. A stack gives back the last first, so DFS explores them in reverse.
# These follow “More rules”, with commas between them. So does the step limit.
rule-in-force-diagonals = diagonals
rule-in-force-breaks =
    { $breaks ->
        [one] { $breaks } break
       *[other] { $breaks } breaks
    }
rule-in-force-no-goal = no goal
rule-diagonals-as-listed = As listed
rule-diagonals-hint = Diagonal neighbours are added after the four straight ones. Or list any neighbours.
rule-breaks = May break
rule-breaks-hint = A cell is then marked once for each number of walls broken on the way to it.
rule-ends-count =
    { $starts ->
        [one] { $starts } start
       *[other] { $starts } starts
    }, { $goals ->
        [0] no goal
        [one] { $goals } goal
       *[other] { $goals } goals
    }
rule-ends = Ends
rule-ends-hint = With the start or the goal tool, Ctrl-click adds or removes one.
rule-step-limit-hint = A search that is stopped has found nothing.

## The results

table-moves = Moves
table-cost = Cost
table-path-cells = Cells on the path
table-path-cells-short = Path cells
table-farthest = Greatest depth
table-farthest-short = Depth
table-unreached = Cells not reached
table-unreached-short = Unreached
table-states = States visited
table-visited-short = Visited
table-visited = Cells visited
table-steps = Steps
table-waiting = Most waiting
table-waiting-short = Waiting
table-hidden = The search is hidden. Make a guess, then press Run.
table-failure = { $cause }.
table-verdict-later = The verdict comes when the clock reaches the end.
table-title = Results
# For screen readers.
table-cell = { $search } { $row }: { $value }

## The chart

chart-title = Waiting at each step
chart-range = 0 to { $peak }

## The code

listing-difference =
    { $count ->
        [0] The two have the same code.
        [1] One line is the whole difference.
       *[other] They differ in { $count } lines.
    }
# For screen readers.
listing-line-of-one = { $search } only: { $code }

## The status bar

bar-unsaved = Unsaved changes
bar-saved = Saved
bar-imported = Imported
bar-unchanged = No changes
bar-cell = Row { $row }, column { $column }
bar-no-recovery = Save soon. There is no recovery copy, as { $cause }.
bar-no-file = No file was chosen.
bar-pasted = The pasted maze has replaced the drawing.
bar-predict-click = Click the cell that is taken next.
bar-predict-keys = Or Tab to the grid, and use the arrows and Space.
bar-piece-drop = Enter drops it.
bar-piece-stamp = Ctrl+D stamps another.
bar-piece-put-back = Esc puts it back.
bar-selection-move = Drag it, or use the arrows.
bar-selection-stamp = Ctrl+D stamps a copy.
bar-selection-turn = Shift+H, V and R flip and rotate.
bar-stroke-move = Arrows move, by ten with Shift.
bar-stroke-end = Space ends it.
bar-stroke-cancel = Esc cancels.
bar-grid-move = Arrows move.
bar-grid-use = Space uses the tool.
bar-grid-hold = Hold it to draw as you move.
bar-grid-leave = Esc leaves the grid.
bar-live-check = Draw to try your program on another maze.
bar-stop-drawing = D or Run shows the searches.

## Work in progress

busy-solving = Solving…
busy-opening = Opening…
busy-pasting = Pasting…
busy-editing = Working…
busy-saving = Saving…
busy-exporting = Exporting…
busy-copying = Copying…
busy-recovering = Looking for unsaved work…
widget-progress = Progress

