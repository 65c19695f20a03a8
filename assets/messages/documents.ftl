## The window and its document

window-title = { $is_unsaved ->
    [true] *{ $title } – Mazelab
   *[false] { $title } – Mazelab
}
document-untitled = Untitled
about-title = About Mazelab
about-text = Version { $version }. Draw a maze and watch depth-first and breadth-first search solve it side by side.

## The titles of the system’s file dialog

choose-maze = Open a maze
choose-program = Choose your program
choose-problem = Choose a problem file
choose-save = Save the maze
choose-export = Export

## The titles of failures

failed-edit = The maze was left as it is
failed-copy = Nothing was copied
failed-open = “{ $name }” could not be opened
failed-paste = The clipboard could not be pasted
failed-new-maze = The maze could not be made
failed-save = “{ $name }” could not be saved
failed-late-save = “{ $name }” was not saved
failed-export = “{ $name }” could not be exported
failed-recovery-search = Unsaved work could not be looked for
failed-recovery-removal = The copy could not be removed

## The causes of failures

cause-own-fault = Mazelab met a fault of its own
cause-clipboard-full = the text has { $size } MiB, and this desktop’s clipboard carries at most { $limit }. Export it to a file instead
cause-not-four-directions = the path has moves other than up, right, down and left
cause-maze-no-longer-open = the maze that the system’s dialog was opened for is no longer open
cause-file-exists = “{ $name }” is already there. Choose another name
cause-recovery-damaged = it is damaged at line { NUMBER($line, useGrouping: "false") }, column { NUMBER($column, useGrouping: "false") }
cause-recovery-too-new = it was written by a later Mazelab, or by another program

## Notes in the status bar

note-generated = { $generator }, seed { $seed }, { $loops }% loops.
note-searches-hidden = The searches are hidden, because Mazelab stopped while it was busy with a maze. Run shows them.
note-point-first = Point at a cell first, or right-click it.
note-select-first = Say where first: select some cells, or right-click one.
note-numbers-need-room = Numbers show where there is room. Zoom in for more.
note-arrows-need-room = Arrows show where there is room. Zoom in for more.
note-text-size-limited = Text is as large as this window allows. It grows with the window.
note-no-exits = The border has no open cell that is not a start.
note-first-maze = This is the first maze in its folder.
note-last-maze = This is the last maze in its folder.
note-first-example = This is the first example.
note-last-example = This is the last example.
note-no-folder = This maze is in no folder. Open a file, or an example.
# In these, $remark is a whole sentence, or nothing.
note-saved = Saved. { $remark }
note-exported = Exported “{ $name }”. { $remark }
note-copied-maze = Copied the maze. { $remark }
note-numbered-files = each step has its own numbered file
note-copied-export = Copied the { $format }.
note-copied-picture = Copied the picture.
note-copied-pseudocode = Copied the pseudocode.
note-copied-program = Copied a whole { $language } program, with this maze in it.
note-copied-depths = Copied each cell’s depth, with -1 where it was not visited.
note-copied-distances = Copied each cell’s distance, with -1 where it was not visited.
note-copied-directions = Copied the path as U, R, D and L.
note-copied-selection = Copied { $size }.

## Offers in the status bar, each with its button

offer-open = “{ $name }” is ready to open.
offer-open-button = Open it
offer-reopen = “{ $name }” was not reopened, because Mazelab stopped while it was busy with a maze.
offer-paste = What you pasted is ready.
offer-paste-button = Paste it now
offer-recovery = A copy of unsaved work was found.
offer-recovery-button = Show it…
offer-quit = Mazelab did not quit, because you went on working.
offer-quit-button = Quit now
offer-save = The maze was not saved, because its file has changed on disk.
offer-save-button = Save…
offer-report = { $title }.
offer-report-button = Show why…
offer-continue = What you asked for is ready.
offer-continue-button = Continue
offer-decline-button = Dismiss

## On the grid

grid-size-tag = { $rows } × { $columns }
grid-size-tag-with-place = { $rows } × { $columns } at ({ $row }, { $column })
grid-inspected-cell = Cell { $cell }
grid-inspected-terrain = Cell { $cell }, cost { $cost }
# The short name of a pane that plays the person’s own program.

## The grid, as a screen reader says it

grid-spoken = Maze of { $size }
grid-spoken-selection = Maze, with { $size } selected from row { $row }, column { $column }
grid-spoken-start = Maze, row { $row }, column { $column }: a start
grid-spoken-goal = Maze, row { $row }, column { $column }: a goal
grid-spoken-terrain = Maze, row { $row }, column { $column }: terrain of cost { $cost }
grid-spoken-wall = Maze, row { $row }, column { $column }: wall
grid-spoken-floor = Maze, row { $row }, column { $column }: floor

## Tools. Each line of the hints is a sentence, and the later ones are left out where room is short.

tool-point = Point
tool-point-hints =
    Point at a cell for its story.
    Right-click goes to its visit.
    Drag pans.
tool-select = Select
tool-select-hints =
    Drag a rectangle to select it.
    Ctrl+A selects all.
tool-brush = Brush
tool-brush-hints =
    Drag to draw walls.
    Right-drag erases.
    Drag S or E to move it.
tool-eraser = Eraser
tool-eraser-hints =
    Drag to erase walls and terrain.
    Shift-click goes on in a line.
tool-line = Line
tool-line-hints =
    Drag to draw a wall.
    Then Shift keeps it straight.
    Right-drag erases.
tool-rectangle = Rectangle
tool-rectangle-hints =
    Drag to wall in a room.
    Then Shift keeps it square.
    Right-drag erases.
tool-filled-rectangle = Filled rectangle
tool-filled-rectangle-hints =
    Drag to draw a block of wall.
    Right-drag clears one.
tool-fill = Fill
tool-fill-hints =
    Click open cells to fill them.
    Click a wall to open it.
tool-terrain = Terrain
tool-terrain-hints =
    Drag to lay costly ground.
    Keys 2 to 9 set the cost.
tool-start = Place the start
tool-start-hints =
    Click to put the start there.
    Ctrl-click adds or removes one.
tool-goal = Place the goal
tool-goal-hints =
    Click to put the goal there.
    Ctrl-click adds or removes one.

## Examples, each with the point that it makes

example-long-way = DFS takes the long way round
example-long-way-point = DFS keeps the first route it finds, over twice as long as the shortest.
example-lucky = DFS gets lucky
example-lucky-point = DFS finds a shortest path by chance, visiting under a fifth of the cells that BFS does.
example-open-room = An open room
example-open-room-point = BFS spreads in rings, while DFS sweeps the room and misses a goal close by.
example-no-loops = No loops, so the same path
example-no-loops-point = With only one route, both find it; only the cells they visit differ.
example-no-path = No path
example-no-path-point = Both must visit every cell they can reach before they can say so.
example-order = Neighbour order matters
example-order-point = Choose an order that ends in “right”, and DFS goes straight to the goal.
example-terrain = Fewest moves is not cheapest
example-terrain-point = BFS wades through the marsh; Dijkstra walks around it for less.
example-late-marking = Marking late
example-late-marking-point = Marking only what it pops, DFS pushes cells several times and finds another path.
example-small-room = The BFS that times out
example-small-room-point = Without the check for a visited cell, each copy of a cell adds more copies.
example-all-paths = Trying every path
example-all-paths-point = Unmarking on return finds a shortest path, at a hundred times the work of BFS.
example-far-ends = From both ends
example-far-ends-point = Two small rings hold fewer cells than one large one.
example-eager = Stopping one ring sooner
example-eager-point = Testing for the goal when it adds a cell, BFS finds the same path in fewer steps.
example-fires = Several starts, no goal
example-fires-point = BFS spreads from all starts at once, so only its depth is the distance to the nearest.
example-exits = The nearest exit
example-exits-point = With every gap in the border a goal, BFS takes the nearest and DFS the first it meets.
example-one-break = Breaking one wall
example-one-break-point = A cell is visited once with the break in hand, and once with it spent.
example-knight = A knight’s moves
example-knight-point = The searches are the same; only the neighbours are different.
