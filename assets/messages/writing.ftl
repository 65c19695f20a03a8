## Reading and writing files

# In these two, $cause is what the operating system says.
file-unreadable = it cannot be read: { $cause }
file-unwritable = it cannot be written: { $cause }
file-unwritable-folder = it cannot be written: it is a folder
file-unwritable-read-only = it cannot be written: it is read-only
file-unwritable-no-folder = it cannot be written: its folder does not exist

## The forms that a maze can be exported in

export-format-json = Maze file
export-format-text = Text drawing
export-format-csv = CSV
export-format-contest = Contest input
export-format-python = Python array
export-format-javascript = JavaScript array
export-format-java = Java array
export-format-cpp = C++ array
export-format-png = PNG picture
export-format-svg = SVG picture
export-format-trace = Table of steps
export-format-pdf = PDF picture
export-format-handout = Handout
export-format-gif = Animated GIF

## Warnings about an export

export-judge-would-not-give = the judge would never give this maze: { $cause }
export-missing-letters = no font on this computer has every letter of the maze’s name
export-no-terrain = this form leaves out the terrain

## Why an export failed

export-cause = { $cause }
export-no-search = this form needs a search to show
export-picture-too-large = the picture would be past the limit of { $limit } pixels a side. Make it narrower
export-too-many-walls = this maze has too many walls to draw one by one. Export it as a plain PNG with nothing around it, or as SVG
export-too-many-pictures = { NUMBER($steps, useGrouping: "false") } steps are too many to picture one by one; the limit is { $limit }. Set a step limit
export-trace-too-long = the trace of { $search } is past the limit of { $max_steps } steps or { $max_cells } waiting cells in all. Set a step limit of { NUMBER($steps_that_fit, useGrouping: "false") } or less
export-too-many-rows = { $search } takes more than the { $rows } steps that its table has room for. Set a step limit of up to { $limit }
export-too-large-to-write-in = { $size } is too large to write in. A handout takes up to { $limit } rows × { $limit } columns
export-svg-not-read = the drawing could not be read back: { $cause }
export-picture-not-encoded = the picture could not be encoded: { $cause }
export-gif-not-encoded = the animation could not be encoded: { $cause }
export-pdf-not-encoded = the PDF could not be encoded: { $cause }
export-csv-not-encoded = the table could not be encoded: { $cause }

## Pictures

picture-untitled = Maze
# It follows a row of waiting cells, and counts those that did not fit.
picture-more-waiting = +{ $count }

## The legend

legend-visited = visited
legend-visited-meaning = The stronger the tint, the later the search visited the cell.
legend-waiting = waiting
legend-waiting-meaning = In the stack, queue or heap: seen, but not yet visited.
legend-path = path
legend-path-meaning = From the start to the goal or, while the search runs, to the cell just visited.
legend-fork = fork
legend-fork-meaning = The last cell from which the path could still have been a best one.
legend-shorter = shorter way
legend-shorter-meaning = A shortest way on from the fork.
legend-cheaper = cheaper way
legend-cheaper-meaning = A cheapest way on from the fork.
legend-layers = layers
legend-layers-meaning = From the left: visited with no wall broken, with one, and so on.
legend-broken = broken
legend-broken-meaning = A wall that the path breaks.
legend-copies = copies
legend-copies-meaning = How many times the cell has been visited, or is waiting.

## The search tree

tree-title = Search tree
tree-widths-title = The tree’s width at each depth
tree-depth-reached = { $depth } deep
# The first number on the axis of depths.
tree-axis-start = depth { $depth }

## Handouts

handout-title = Search the maze
# A key is a worksheet with its answers filled in.
handout-key-title = { $title } (key)
handout-student-name = Name
handout-task = { $has_goal ->
   *[true] Write in each cell the step that first visits it, draw the path from S to E if there is one, and fill in the table as it stands after each step.
    [false] Write in each cell the step that first visits it and fill in the table as it stands after each step.
}
handout-continued = { $search }, continued
handout-footer = { $is_key ->
    [true] Key, page { $number }
   *[false] Page { $number }
}
handout-footer-of-version = { $is_key ->
    [true] Version { $version }, key, page { $number }
   *[false] Version { $version }, page { $number }
}
handout-column-step = Step
handout-column-taken = Taken
handout-column-waiting = { $container }, { $order }

## The totals under a maze in a handout. On a worksheet, each number is a blank to write in.

handout-depth = Greatest depth { $depth }
handout-moves = Moves { $moves }
handout-moves-no-path = { $was_stopped ->
    [true] Moves stopped
   *[false] Moves no path
}
handout-cost = Cost { $cost }
handout-visited = { $counts_states ->
    [true] States visited { $count }
   *[false] Cells visited { $count }
}
