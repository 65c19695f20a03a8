### Everything that Mazelab says, in English.
###
### A number gets commas between its thousands, unless it is written as NUMBER($x, useGrouping: "false").
### An error that begins with a small letter follows the name of a file, as in “a.txt: it is empty”.

## This language

locale-own-name = English
locale-english-name = English
# Where to get a font for it. This is always written in English, since it is shown when there is no such font.
locale-font-packages = fonts-inter
locale-no-font = there is no font for { $language }. Install { $packages }, and start Mazelab again
locale-unknown = the languages are { $tags }

## Used everywhere

number = { $number }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
on-line = line { NUMBER($line, useGrouping: "false") }: { $cause }

## When the window cannot be opened

launch-failed-title = Mazelab cannot open its window
launch-no-home-folder = no home folder was found
# In these, $cause is a library's own explanation, which is always in English.
launch-failed = the window could not be opened: { $cause }.
launch-no-desktop =
    { $system ->
        [windows] the window could not be opened: { $cause }. It needs a desktop. The solve, convert and generate commands do not.
        [macos] the window could not be opened: { $cause }. It needs a desktop. The solve, convert and generate commands do not.
       *[linux] the window could not be opened: { $cause }. It needs a desktop and, on X11, the libraries in Debian’s packages libxkbcommon-x11-0, libxcursor1 and libxi6. The solve, convert and generate commands need none of these.
    }
launch-no-opengl =
    { $system ->
        [windows] the window could not be opened: { $cause }. It needs OpenGL 2 or later. Install your graphics driver, from Windows Update or from the maker of your computer. In a virtual machine, turn on 3D acceleration.
        [macos] the window could not be opened: { $cause }. It needs OpenGL 2 or later, which is part of macOS. In a virtual machine, turn on 3D acceleration, or run Mazelab on the Mac itself.
       *[linux] the window could not be opened: { $cause }. It needs OpenGL 2 or later. Install your graphics driver, or Mesa's software one: on Debian and Ubuntu, `apt install libgl1 libegl1 libgl1-mesa-dri`.
    }

## The menu bar of macOS

mac-menu-about = About Mazelab
mac-menu-hide = Hide Mazelab
mac-menu-hide-others = Hide Others
mac-menu-show-all = Show All
mac-menu-quit = Quit Mazelab
mac-menu-edit = Edit
mac-menu-undo = Undo
mac-menu-redo = Redo
mac-menu-cut = Cut
mac-menu-copy = Copy
mac-menu-paste = Paste
mac-menu-select-all = Select All

## Mazes

maze-size =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } × { $cols ->
        [one] { $cols } column
       *[other] { $cols } columns
    }
maze-too-large = { NUMBER($rows, useGrouping: "false") }×{ NUMBER($cols, useGrouping: "false") } is past the limit of { $limit }×{ $limit } cells
maze-no-cells = the grid is empty: a maze needs at least one row and one column
maze-no-start = a maze needs at least one start
maze-end-outside =
    { $end ->
        [start] the start { $cell } is outside the grid of { $size } (cells count from zero)
       *[goal] the goal { $cell } is outside the grid of { $size } (cells count from zero)
    }
maze-end-on-wall =
    { $end ->
        [start] the start { $cell } is on a wall
       *[goal] the goal { $cell } is on a wall
    }
maze-how-to-write-a-cell = write a cell as ROW,COL counted from zero, such as 0,3
maze-how-to-write-an-order = the order must have each of U, R, D and L once, such as URDL
maze-how-to-write-diagonals = diagonals must be off, clear or any

## Directions

direction-up = up
direction-right = right
direction-down = down
direction-left = left
direction-up-right = up-right
direction-down-right = down-right
direction-down-left = down-left
direction-up-left = up-left
direction-order = { $first }, { $second }, { $third }, { $fourth }

## The names of the searches. The short ones are for tables and sentences.

search-dfs = Depth-first
search-bfs = Breadth-first
search-dfs-recursive = Recursive depth-first
search-dfs-late-mark = DFS, marking late
search-dfs-all-paths = DFS of all paths
search-bfs-late-mark = BFS, marking late
search-bfs-unchecked = BFS, unchecked
search-bidirectional = Bidirectional BFS
search-dijkstra = Dijkstra
search-astar = A*
search-greedy = Greedy best-first
search-short =
    { $search ->
        [dfs] DFS
        [bfs] BFS
        [dfs-recursive] Rec. DFS
        [dfs-late-mark] Late DFS
        [dfs-all-paths] All paths
        [bfs-late-mark] Late BFS
        [bfs-unchecked] Unchecked
        [bidirectional] Two-way
        [dijkstra] Dijkstra
        [astar] A*
        [greedy] Greedy
       *[other] { $search }
    }
# An eager search tests for the goal when it adds a cell.
search-title-eager = { $title }, eager
search-short-eager = Eager { $name }
# The order is four letters, such as UDLR.
search-title-with-order = { $title }, { $order }
search-short-with-order = { $name } { $order }

## Why a search cannot run. $search is its name on the command line.

solve-cannot-test-when-adding = { $search } cannot test for the goal when it adds a cell; only dfs, bfs and the late-marking searches can
solve-needs-a-goal = { $search } needs a goal
solve-cannot-take-neighbours = { $search } cannot take a list of neighbours, for which it has no estimate
solve-cannot-take-breaks = { $search } cannot take breaks, since its two sides would have to share them
solve-cannot-find-regions = { $search } cannot find regions; only dfs, bfs, dfs-recursive and the late-marking searches can
solve-regions-cannot-take-breaks = regions cannot be found while walls may be broken, since it is the walls that keep regions apart
solve-too-many-states = under these rules { $search } takes at most { $limit } states (cells × (breaks + 1)), and this maze has { $states }
solve-too-many-entries = { $search } would add more than the limit of { $limit } entries. Give it a lower step limit

## Lists of moves, and generated mazes

maze-move-goes-nowhere = the move { $offsets } goes nowhere
maze-move-too-long = the move { $offsets } is too long: offsets run from -2 to 2
maze-move-listed-twice = the move { $offsets } is listed twice
maze-no-moves = list at least one move as ROWS,COLS, such as -1,0 0,1
maze-move-lists-differ = one list has { $first } numbers, and the other { $second }
maze-move-needs-two-numbers = each move needs two numbers, as in -1,0 0,1
maze-move-not-a-number = { $word } is not a whole number from -2 to 2
generator-backtracker = Backtracker
generator-backtracker-about = Long winding corridors with few branches.
generator-prim = Prim
generator-prim-about = Many short dead ends around one centre.
generator-kruskal = Kruskal
generator-kruskal-about = Many short dead ends, evenly spread.
generator-wilson = Wilson
generator-wilson-about = Every possible maze is equally likely.
generator-division = Division
generator-division-about = Long straight walls, each with a door.
generator-scatter = Scatter
generator-scatter-about = An open field with a quarter of it blocked.
generator-caves = Caves
generator-caves-about = Rounded caverns joined by narrows.
generator-too-small = a generated maze needs at least { $side } rows and { $side } columns
generator-versions-need-a-path = versions need a maze that has a path, whose length they keep to
generator-too-few-versions = only { $found } different versions were found on which DFS and BFS find different paths. Ask for fewer, or use a larger maze

## Searches that are not simply Mazelab’s own

# A search that makes the same mistake as a person’s program.
search-model = A search like yours
search-model-short = { $search } like yours
search-program = Your program
search-program-short = Yours
search-reference = The reference
search-reference-short = Reference

## How explanations are put together

# Joins whole sentences into a paragraph.
explain-sentences = { $before } { $next }
# Joins the items of a list whose order matters.
explain-commas = { $before }, { $next }
explain-then = { $before }, then { $next }
explain-depth = depth
explain-distance = distance
# How much a search visited. Where walls may be broken it counts states, and otherwise cells.
explain-visited-count =
    { $counts_states ->
        [true] { $count ->
            [one] { $count } state
           *[other] { $count } states
        }
       *[false] { $count ->
            [one] { $count } cell
           *[other] { $count } cells
        }
    }

## What a step visits. $container is stack, queue, heap or call-stack.

# Stands for a cell in the sentences below.
step-cell-with-breaks =
    { $broken ->
        [one] { $cell } with { $broken } wall broken
       *[other] { $cell } with { $broken } walls broken
    }
step-start-on-wall = The start is on a wall, and cannot be left.
step-start-is-goal =
    { $container ->
        [stack] The start { $start } is a goal, so the stack holds only that start.
       *[queue] The start { $start } is a goal, so the queue holds only that start.
    }
step-about-to-enter =
    { $starts ->
        [1] It will begin at the start, { $start }.
       *[other] It will begin at each of the { $starts } starts in turn.
    }
step-two-queues-hold =
    { $starts ->
        [1] One queue holds the start, { $start }. The other holds each goal.
       *[other] One queue holds the { $starts } starts. The other holds each goal.
    }
step-holds-starts =
    { $starts ->
        [1] { $container ->
            [stack] The stack holds only the start, { $start }.
            [queue] The queue holds only the start, { $start }.
           *[heap] The heap holds only the start, { $start }.
        }
       *[other] { $container ->
            [stack] The stack holds only the { $starts } starts.
            [queue] The queue holds only the { $starts } starts.
           *[heap] The heap holds only the { $starts } starts.
        }
    }
step-about-to-scan = The scan will go row by row, from the top left.
step-no-open-cell = The scan finds no open cell.
step-first-of-region = The scan found { $cell }. Visited it, and began region { $number }.
step-program-visited = Visited { $cell }.
step-program-visited-on-line = Visited { $cell }, on line { $line }.
step-added-nothing =
    { $container ->
        [call-stack] It goes no further from there.
       *[other] Added nothing.
    }
step-took-visited = Next was { $cell }, which was already visited.
step-took-goal = Visited { $cell }, the goal.
step-took-goal-backwards = Visited { $cell }, the goal, to search backwards.
step-took-the-start = Visited { $cell }, the start.
step-took-a-start = Visited { $cell }, a start.
step-took-backwards =
    { $moves ->
        [one] Visited { $cell }, { $moves } move from E.
       *[other] Visited { $cell }, { $moves } moves from E.
    }
step-took-again = Visited { $cell } again.
step-backtracked = Went back to { $parent }, and visited { $cell }.
step-took-at-cost = Visited { $cell }, reached at a cost of { $cost }.
step-took-at-distance = Visited { $cell }, at distance { $distance }.
step-took-at-depth = Visited { $cell }, at depth { $depth }.

## What comes of a step

step-nothing-visited = Nothing has been visited yet.
step-out-of-steps = It has reached the step limit, and stops.
step-every-path-tried = Every path has been tried.
step-sides-meet = The two sides meet.
step-added-goal =
    { $container ->
        [stack] Added the goal to the stack.
       *[queue] Added the goal to the queue.
    }
step-path-length =
    { $moves ->
        [one] The path has { $moves } move.
       *[other] The path has { $moves } moves.
    }
step-path-length-and-cost =
    { $moves ->
        [one] The path has { $moves } move and costs { $cost }.
       *[other] The path has { $moves } moves and costs { $cost }.
    }
step-shortest-length =
    { $moves ->
        [one] The shortest has { $moves } move.
       *[other] The shortest has { $moves } moves.
    }
step-shortest-length-and-cost =
    { $moves ->
        [one] The shortest has { $moves } move and costs { $cost }.
       *[other] The shortest has { $moves } moves and costs { $cost }.
    }
step-calls-return =
    { $proves_no_path ->
        [true] A dead end, and every call now returns: there is no path.
       *[false] A dead end, and every call now returns.
    }
step-one-queue-empty =
    { $proves_no_path ->
        [true] One queue is empty: there is no path.
       *[false] One queue is empty.
    }
step-container-empty =
    { $proves_no_path ->
        [true] { $container ->
            [stack] The stack is empty: there is no path.
            [queue] The queue is empty: there is no path.
           *[heap] The heap is empty: there is no path.
        }
       *[false] { $container ->
            [stack] The stack is empty.
            [queue] The queue is empty.
           *[heap] The heap is empty.
        }
    }
# $cells is such as “12 cells”.
step-region-full =
    { $is_last ->
        [true] { $container ->
            [stack] The stack is empty: the last region has { $cells }.
            [queue] The queue is empty: the last region has { $cells }.
           *[call-stack] Every call returns: the last region has { $cells }.
        }
       *[false] { $container ->
            [stack] The stack is empty: region { $number } has { $cells }.
            [queue] The queue is empty: region { $number } has { $cells }.
           *[call-stack] Every call returns: region { $number } has { $cells }.
        }
    }
step-skipped = Skipped it.
step-one-of-the-paths =
    { $moves ->
        [one] This path has { $moves } move. It goes back to try the others.
       *[other] This path has { $moves } moves. It goes back to try the others.
    }
step-dead-end = It has no new neighbour to add.
step-added-many =
    { $container ->
        [stack] Added { $count } neighbours to the stack.
        [queue] Added { $count } neighbours to the queue.
       *[heap] Added { $count } neighbours to the heap.
    }
step-added =
    { $container ->
        [stack] Added to the stack: { $cells }.
        [queue] Added to the queue: { $cells }.
        [heap] Added to the heap: { $cells }.
       *[call-stack] Next it visits { $cells }.
    }
# An item of $cells above.
step-cell-at-lower-cost = { $cell } at a lower cost

## The neighbours that a step did not add, as in “Outside: up, left. Wall: down.”

step-passed-moves = { $reason }: { $moves }.
step-passed-many = { $reason }: { $count } neighbours.
step-reason-marked = Already added
step-reason-visited = Already visited
step-reason-on-the-path = On the path
step-reason-no-cheaper = Not cheaper this way
step-reason-wall = Wall
step-reason-outside = Outside
step-reason-corner = Past a corner

## What became of one cell

history-never-discovered = Never added
history-discovered-only = Added at step { $discovered }, never visited
history-discovered-and-visited = Added at step { $discovered }, visited at step { $step }
history-never-visited = Never visited
history-visited = Visited at step { $step }
history-from =
    { $is_distance ->
        [true] From { $parent }, at distance { $depth }
       *[false] From { $parent }, at depth { $depth }
    }
history-start =
    { $is_distance ->
        [true] A start, at distance { $depth }
       *[false] A start, at depth { $depth }
    }
history-goal = A goal, at depth { $depth }
history-found-by-scan = Found by the scan
history-in-region = In region { $number }
history-in-full-region =
    { $size ->
        [one] The only cell of region { $number }
       *[other] In region { $number }, which has { $size } cells
    }
history-walls-broken = Walls broken at each visit: { $broken }
history-visits = Visited { $visits } times in all

## Where a search stands

standing-ready = Ready
standing-searching = Searching
standing-stopped = Stopped at the step limit
standing-no-path = No path
standing-done = Done
standing-path =
    { $moves ->
        [one] Path: { $moves } move
       *[other] Path: { $moves } moves
    }
standing-path-and-cost =
    { $moves ->
        [one] Path: { $moves } move, cost { $cost }
       *[other] Path: { $moves } moves, cost { $cost }
    }
standing-depth = Greatest depth: { $depth }
standing-regions-so-far =
    { $count ->
        [one] { $count } region so far
       *[other] { $count } regions so far
    }
standing-regions =
    { $count ->
        [0] No region
        [one] { $count } region
       *[other] { $count } regions
    }
standing-visited = visited { $visited }
# One of the entries above, and then the last of them.
standing-on-one-line = { $found } · { $visited }
container-stack = Stack
container-queue = Queue
container-two-queues = Two queues
container-heap = Heap
container-call-stack = Call stack
container-top-first = top first
container-next-first = next first
container-front-first = front first
container-best-first = best first
container-oldest-first = oldest first
container-by-row = by row
container-waiting = { $name }: { $count } waiting
container-deep = { $name }: { $count } deep
# $caption is such as “Queue: 2 waiting”, and $name is what a person’s program calls that queue.
container-of-program = { $name } · { $caption }
container-unknown = What waited is not known

## The verdict. $search, $winner and $other are short names of searches, and $visited is such as “12 cells”.

# This and the next two stand for $path below.
verdict-path-of-moves =
    { $guarantee ->
        [fewest-moves] { $moves ->
            [one] a shortest path of { $moves } move
           *[other] a shortest path of { $moves } moves
        }
        [cheapest] { $moves ->
            [one] a cheapest path of { $moves } move
           *[other] a cheapest path of { $moves } moves
        }
       *[none] { $moves ->
            [one] a path of { $moves } move
           *[other] a path of { $moves } moves
        }
    }
verdict-path-of-cost = a cheapest path of cost { $cost }
verdict-best-path =
    { $guarantee ->
        [cheapest] a cheapest path
       *[fewest-moves] a shortest path
    }
verdict-stopped =
    { $steps ->
        [one] { $search } was stopped after { $steps } step, with no answer.
       *[other] { $search } was stopped after { $steps } steps, with no answer.
    }
verdict-start-is-goal = The start is a goal, so no move is needed.
verdict-found = { $search } found { $path }, and visited { $visited }.
verdict-reached-all =
    { $is_both ->
        [true] Both searches reached every cell. Their greatest depth is { $farthest }.
       *[false] { $search } reached every cell. Its greatest depth is { $farthest }.
    }
verdict-reached-some =
    { $is_both ->
        [true] { $unreached ->
            [one] Both searches could not reach { $unreached } cell. Their greatest depth is { $farthest }.
           *[other] Both searches could not reach { $unreached } cells. Their greatest depth is { $farthest }.
        }
       *[false] { $unreached ->
            [one] { $search } could not reach { $unreached } cell. Its greatest depth is { $farthest }.
           *[other] { $search } could not reach { $unreached } cells. Its greatest depth is { $farthest }.
        }
    }
verdict-one-side-ran-out =
    { $is_both ->
        [true] There is no path: in both searches, one queue was empty after { $visited }.
       *[false] There is no path: in { $search }, one queue was empty after { $visited }.
    }
verdict-start-on-wall = There is no path: the start is on a wall.
verdict-start-walled-in =
    { $is_both ->
        [true] There is no path: both searches stopped at the start, which is walled in.
       *[false] There is no path: { $search } stopped at the start, which is walled in.
    }
verdict-visited-all =
    { $is_both ->
        [true] There is no path: both searches visited all { $visited } that can be reached.
       *[false] There is no path: { $search } visited all { $visited } that can be reached.
    }
verdict-model-found-none = { $search } found no path, and visited { $visited }.
verdict-repeated-work =
    { $steps ->
        [one] { $search } took { $steps } step to do so.
       *[other] { $search } took { $steps } steps to do so.
    }
verdict-diagonals-would-help = With diagonal moves there would be a path.
verdict-no-region = There is no region, because every cell is a wall.
verdict-regions =
    { $count ->
        [one] { $search } found { $count } region, of { $largest }.
       *[other] { $search } found { $count } regions. The largest has { $largest }.
    }
verdict-same-regions =
    { $is_same_order ->
        [true] { $count ->
            [one] Both filled the same region, and here in the same order.
           *[other] Both filled the same { $count } regions, and here in the same order.
        }
       *[false] { $count ->
            [one] Both filled the same region, but in different orders.
           *[other] Both filled the same { $count } regions, but in different orders.
        }
    }
verdict-peaks = { $first }, and { $second }.
# This stands for $first and for $second above.
verdict-peak =
    { $container ->
        [call-stack] { $search }’s call stack held at most { $cells }
        [queue] { $search }’s queue held at most { $cells }
       *[stack] { $search }’s stack held at most { $cells }
    }
verdict-tie = Both found { $path }, and both visited { $visited }.
verdict-tie-with-less-work = Both found { $path }. { $search } visited { $gap }.
verdict-shortest-but-not-cheapest = { $other } found a shortest path ({ $shortest }), but { $winner } found a cheapest path ({ $cheapest }).
verdict-moves-and-cost =
    { $moves ->
        [one] { $moves } move, cost { $cost }
       *[other] { $moves } moves, cost { $cost }
    }
verdict-paid-more =
    { $visited_fewer ->
        [true] { $winner } found { $path }. { $other }’s path costs { $paid } instead of { $least }, but { $other } visited { $gap }.
       *[false] { $winner } found { $path }. { $other }’s path costs { $paid } instead of { $least }, and { $other } visited { $gap }.
    }
verdict-went-further =
    { $visited_fewer ->
        [true] { $extra ->
            [one] { $winner } found { $path }. { $other }’s path is { $extra } move longer, but { $other } visited { $gap }.
           *[other] { $winner } found { $path }. { $other }’s path is { $extra } moves longer, but { $other } visited { $gap }.
        }
       *[false] { $extra ->
            [one] { $winner } found { $path }. { $other }’s path is { $extra } move longer, and { $other } visited { $gap }.
           *[other] { $winner } found { $path }. { $other }’s path is { $extra } moves longer, and { $other } visited { $gap }.
        }
    }
# This and the next two stand for $gap above.
verdict-gap-fewer =
    { $counts_states ->
        [true] { $count ->
            [one] { $count } fewer state
           *[other] { $count } fewer states
        }
       *[false] { $count ->
            [one] { $count } fewer cell
           *[other] { $count } fewer cells
        }
    }
verdict-gap-more =
    { $counts_states ->
        [true] { $count ->
            [one] { $count } more state
           *[other] { $count } more states
        }
       *[false] { $count ->
            [one] { $count } more cell
           *[other] { $count } more cells
        }
    }
verdict-gap-none =
    { $counts_states ->
        [true] as many states
       *[false] as many cells
    }

## The fork, where a search left the best path. People read it as “wrong turn”. $measure is moves or cost.

fork-other-start =
    { $measure ->
        [cost] { $search }’s path begins at { $cell }, but the cheapest begins at { $better }.
       *[moves] { $search }’s path begins at { $cell }, but the shortest begins at { $better }.
    }
# Each of the next eight entries can follow this one.
fork-left-the-path =
    { $measure ->
        [cost] { $search } left the cheapest path at { $cell }.
       *[moves] { $search } left the shortest path at { $cell }.
    }
fork-counts-moves = It counts moves, and does not look at what they cost.
fork-ended-on-adding = It stopped as soon as it added the goal, { $next }.
fork-marked = It had already reached { $better } by another way, so it did not go there from this cell.
fork-added-later = It added { $first }, then { $second }. A stack gives back the newest first, so it went { $direction }.
fork-added-later-jump = It added { $first }, then { $second }. A stack gives back the newest first, so it went to { $second }.
fork-tried-earlier = It tries { $first } before { $second }, and follows that way to its end.
fork-looked-nearer = It went to { $next }, which looked nearer to a goal than { $better }.
fork-added-earlier = It went to { $next }, which looked as near to a goal as { $better } and was added first.
fork-overtaken = It visited { $better } first, but the way through { $next } reached a goal sooner.
# These stand for $first and $second above.
fork-cell-above = the cell above
fork-cell-right = the cell to the right
fork-cell-below = the cell below
fork-cell-left = the cell to the left

## How a search chooses, and what that means for its path

in-short-stack = { $search } keeps the waiting cells in a stack, so it visits the newest one next. It follows one way as far as it can, and its path may be long.
in-short-queue = { $search } keeps the waiting cells in a queue, so it visits the oldest one next. It visits near cells before far ones, so its path has the fewest moves.
in-short-recursion = { $search } visits the first new neighbour at once, and goes back only when there is none. Its path may be long.
in-short-all-paths = This search tries every path, and keeps a shortest one. It visits the same cells many times.
in-short-bidirectional = This search runs one BFS from the start and one from the goal. They meet on a shortest path.
in-short-dijkstra = { $search } visits the cell that is cheapest to reach next, so its path is a cheapest one.
in-short-astar = { $search } adds the cost so far to an estimate of the rest, and visits the cell with the lowest sum next. Its path is a cheapest one.
in-short-greedy = { $search } visits the cell that looks nearest to the goal next. It is often quick, but its path may be long.
in-short-regions =
    { $container ->
        [stack] { $search } keeps the waiting cells in a stack, so it visits the newest one next. It fills a region by following one way as far as it can.
        [queue] { $search } keeps the waiting cells in a queue, so it visits the oldest one next. It fills a region in rings around its first cell.
       *[call-stack] { $search } visits the first new neighbour at once, and goes back only when there is none. Its calls can go as deep as a region has cells.
    }

## A wrong guess at the next cell

guess-wrong = Not { $cell }: { $cause }.
guess-wall = it is a wall
guess-visited = it was already visited
guess-not-waiting =
    { $container ->
        [stack] it is not in the stack
        [heap] it is not in the heap
       *[queue] it is not in the queue
    }
guess-not-in-queues = it is not in the queues
guess-others-ahead = other cells come before it
guess-another-is-less =
    { $priority ->
        [cost] its cost is { $own }, and another’s is { $least }
        [cost-plus-estimate] its cost plus estimate is { $own }, and another’s is { $least }
       *[estimate] its estimate is { $own }, and another’s is { $least }
    }
guess-smaller-estimate = another with the same cost plus estimate has a smaller estimate
guess-added-earlier =
    { $priority ->
        [cost] another with the same cost was added earlier
        [cost-plus-estimate] another with the same cost plus estimate was added earlier
       *[estimate] another with the same estimate was added earlier
    }
guess-other-side = it is the other side’s turn
guess-same-side = another on its side has waited longer
guess-pushed-after =
    { $count ->
        [one] { $count } cell was added after it
       *[other] { $count } cells were added after it
    }
guess-added-last = it was added last
guess-waited-longer =
    { $count ->
        [one] { $count } cell has waited longer
       *[other] { $count } cells have waited longer
    }
guess-first-start = recursion begins at the first start
guess-on-call-stack = it is on the call stack
guess-other-neighbour = another neighbour of { $call } comes first in the order
guess-other-call = it is beside { $call }, but the search goes on from another cell first
guess-no-neighbour = it is not beside any cell on the call stack
guess-scan-finds-another = the scan comes to another new cell first
guess-program = your program went to another cell
guess-rule-recursion = Recursion visits the first new neighbour of its newest cell, and goes back if there is none.
guess-rule-bidirectional = The side with the shorter queue visits all the cells in that queue, oldest first.
guess-rule-dijkstra = The heap gives back the cell with the lowest cost so far. In a tie, the oldest comes first.
guess-rule-astar = The heap gives back the cell with the lowest cost plus estimate. In a tie, the lowest estimate comes first, and then the oldest.
guess-rule-greedy = The heap gives back the cell that looks nearest to a goal. In a tie, the oldest comes first.
guess-rule-stack = A stack gives back the newest cell first.
guess-rule-queue = A queue gives back the oldest cell first.
guess-rule-scan = When no region is being filled, the scan goes row by row to the first open cell that is not visited.
guess-rule-program = Mazelab does not know how your program chooses.

## The rules in full, for following a search by hand. S is a start and E is a goal.

by-hand-order = Look at neighbours in this order: { $moves }.
by-hand-cells = Write a cell as its row, then its column.
by-hand-jumps = Only the cell that a move lands on matters.
by-hand-clear-diagonals = A diagonal move needs both cells beside it to be open.
by-hand-any-diagonals = A diagonal move may cut corners.
by-hand-starts = The starts come in this order: { $starts }.
by-hand-no-goal = There is no goal, so go on until no cell is waiting.
by-hand-goals = Any E is a goal.
by-hand-walled-ends = A path cannot begin or end on a wall.
by-hand-breaks =
    { $walls ->
        [one] A path may break { $walls } wall. Write 2,3+1 for the cell 2,3 reached with one wall broken, and count that as another cell than 2,3.
       *[other] A path may break { $walls } walls. Write 2,3+1 for the cell 2,3 reached with one wall broken, and count that as another cell than 2,3.
    }
by-hand-costs =
    { $has_diagonals ->
        [true] A move costs the small number in the cell that it enters, or 1 if there is none. A diagonal move costs √2 times as much.
       *[false] A move costs the small number in the cell that it enters, or 1 if there is none.
    }
by-hand-regions = Scan the grid row by row, from the top left. An open cell that is not visited yet is the first cell of a new region. Search from it until the region is full, and then scan on.
# This stands for $start below.
by-hand-first-cell =
    { $has_regions ->
        [true] the first cell of the region
       *[false] S
    }
by-hand-mark-when-added =
    { $container ->
        [stack] Put { $start } on the stack. In each step, remove the newest cell and visit it. Then add each open neighbour that was never added before.
       *[queue] Put { $start } in the queue. In each step, remove the oldest cell and visit it. Then add each open neighbour that was never added before.
    }
by-hand-mark-when-taken =
    { $container ->
        [stack] Put { $start } on the stack. In each step, remove the newest cell. If it was already visited, the step ends. If not, visit it, and add each open neighbour that is not visited yet.
       *[queue] Put { $start } in the queue. In each step, remove the oldest cell. If it was already visited, the step ends. If not, visit it, and add each open neighbour that is not visited yet.
    }
by-hand-unchecked =
    { $container ->
        [stack] Put { $start } on the stack. In each step, remove the newest cell and visit it, even if it was visited before. Then add each open neighbour that is not visited yet.
       *[queue] Put { $start } in the queue. In each step, remove the oldest cell and visit it, even if it was visited before. Then add each open neighbour that is not visited yet.
    }
by-hand-recursion = Visit S. From each cell, visit the first open neighbour that is not visited yet and is not an S. If there is none, go back to the cell before.
by-hand-region-recursion = Visit the first cell of the region. From each cell, visit the first open neighbour that is not visited yet. If there is none, go back to the cell before.
by-hand-all-paths = Visit S. From each cell, visit each open neighbour that is not on the path so far, one after the other. Go back at E, and when no neighbour is left. Keep the first of the shortest paths.
by-hand-bidirectional = Keep one queue from S, and one from E with the moves reversed. Visit all the cells that are now in the shorter queue, or in that of S in a tie. Add each open neighbour that was never added before. Stop at a neighbour that the other side has added.
by-hand-dijkstra = Visit the waiting cell with the lowest cost so far, and add its open neighbours that are not visited yet. In a tie, visit the oldest. A cheaper way to a waiting cell replaces its entry.
by-hand-astar =
    { $has_diagonals ->
        [true] Visit the waiting cell with the lowest cost plus estimate, and add its open neighbours that are not visited yet. In a tie, visit the one with the lowest estimate, and then the oldest. The estimate is the cost to the nearest E over plain floor with no walls. A cheaper way to a waiting cell replaces its entry.
       *[false] Visit the waiting cell with the lowest cost plus estimate, and add its open neighbours that are not visited yet. In a tie, visit the one with the lowest estimate, and then the oldest. The estimate is the rows plus the columns to the nearest E. A cheaper way to a waiting cell replaces its entry.
    }
by-hand-greedy =
    { $has_diagonals ->
        [true] Visit the waiting cell with the lowest estimate, and add each open neighbour that was never added before. In a tie, visit the oldest. The estimate is the cost to the nearest E over plain floor with no walls.
       *[false] Visit the waiting cell with the lowest estimate, and add each open neighbour that was never added before. In a tie, visit the oldest. The estimate is the rows plus the columns to the nearest E.
    }
by-hand-start-is-goal = If an S is also an E, add only that one, visit it and stop.
by-hand-stop-when-added = Stop as soon as E is added.
by-hand-stop-when-visited = Stop when you visit E.
by-hand-own-order = For this search, use this order instead: { $order }.
by-hand-step-limit =
    { $steps ->
        [one] Give up after { $steps } step.
       *[other] Give up after { $steps } steps.
    }

## Pseudocode. src/explain/listing.rs explains the marks ?, @, <<< and >>>, which are not translated.

listing-pseudocode = Pseudocode
listing-pseudocode-for-path =
    <<<
    ?eager
    if a start is a goal, stop @goal
    ?early|late
    add the starts to todo @begin
    ?early
    mark the starts @begin
    ?early|late
    while todo is not empty:
    ?stack
      take the newest cell @take
    ?queue !twoway
      take the oldest cell @take
    ?skips
      if it is marked, skip it @skip
    ?late
      mark it @visit
    ?early|late !eager
      if it is a goal, stop @goal
    ?early|late
      for each neighbour:
        if it is not marked:
    ?early
          mark it @add
    ?early|late
          add it to todo @add
    ?eager
          if it is a goal, stop @met
    ?early|late
    there is no path @fail
    ?recursion
    to enter a cell:
      mark it @take
    ?recursion !allpaths
      if it is a goal, stop @goal
    ?allpaths
      if it is a goal:
        keep the path if shortest @goal
        unmark it, and return @goal
    ?recursion
      for each neighbour:
        if it is not marked:
          enter it @add
    ?allpaths
      unmark it
    ?recursion
    enter each start in turn @begin
    ?twoway
    queue the starts on one side @begin
    and the goals on the other @begin
    while both sides have cells:
      choose the side with fewer
      for each cell of its level:
        take that cell @take
        for each neighbour:
          if the other side has it:
            join the two, and stop @met
          if it is not marked:
            mark and queue it @add
    there is no path @fail
    ?heap
    add the starts to todo @begin
    while todo is not empty:
    ?dijkstra
      take the least cost @take
    ?astar
      take the least cost + estimate @take
    ?greedy
      take the least estimate @take
    ?heap
      if it is a goal, stop @goal
      for each neighbour:
    ?cost
        if this way to it is cheaper:
          note its cost @add
    ?greedy
        if it is not marked:
          mark it @add
    ?heap
          add it to todo @add
    there is no path @fail
    ?
    >>>
listing-pseudocode-for-regions =
    <<<
    for each cell, row by row: @begin
      if it is open and not marked: @scan
        begin a new region @scan
    ?early
        mark it, and add it to todo @scan
    ?late
        add it to todo @scan
    ?early|late
        while todo is not empty: @full
    ?stack
          take the newest cell @take
    ?queue
          take the oldest cell @take
    ?skips
          if it is marked, skip it @skip
    ?late
          mark it @visit
    ?early|late
          for each neighbour:
            if it is not marked:
    ?early
              mark it @add
    ?early|late
              add it to todo @add
    ?recursion
        enter it @full
    to enter a cell:
      mark it @take
      for each neighbour:
        if it is not marked:
          enter it @add
    ?
    >>>

## Reading a maze: the names of the forms

form-maze-file = Mazelab file
form-problem-input = A problem’s input
form-array = Array from source code or JSON
form-flat-list = Flat list in JSON
form-cell-objects = List of cells
form-room-objects = Rooms with four sides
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
read-box-drawing = it is drawn with box-drawing characters such as “─” and “│”, which Mazelab does not read. Draw its walls with + - and |, or with #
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
read-not-true-or-false = "{ $key }" must be true or false
read-version-zero = there is no version 0
read-input-without-start = this input has no start, so it cannot be opened as a maze. The problem’s answer is { $answer }
read-newer-version = it is in format version { $version }, and this Mazelab reads up to version { $newest }. Update Mazelab to open it
read-bad-name = "name" must be text
read-bad-start = "start" must be [row, col], counted from zero
read-bad-starts = "starts" must be a list of cells, such as [[0, 0]]
read-bad-goals = "goals" must be a list of cells, such as [[4, 4]]
read-bad-neighbours = "neighbours" must be a list of [rows, cols], such as [[-1, 0], [1, 2]]
read-bad-view = "view" must have two "searches", each with a "name" and perhaps "eager", "order" and "max_steps". It may have a "caption", and "show" as first, second, both or overlay
read-unknown-search = there is no search { $name }; the searches are { $known }
read-caption-too-long = the caption is past the limit of { $limit } letters
read-bad-grid = "grid" must be a list of rows
read-bad-row = each row of "grid" must be text, such as "..#.."
read-bad-symbol = unknown symbol { $symbol } at row { $row }, column { $col }; use # for wall, . for floor, 2 to 9 for terrain
read-no-goal = a maze of version 1 needs at least one goal

## Reading a maze: a damaged table

# $form is the name of a form, such as “Text drawing”.
read-taken-for = { $cause } (read as: { $form })
read-ragged-row =
    { $cells ->
        [one] row { $row } has { $cells } cell, but row 0 has { $expected }; make all rows the same length
       *[other] row { $row } has { $cells } cells, but row 0 has { $expected }; make all rows the same length
    }
read-ragged-objects = it was read as a list of cells, but its rows differ in length; make all rows the same length
read-unopened-bracket = it was read as source code, but a bracket is closed that was not opened
read-unclosed-bracket = it was read as source code, but the text ends before the bracket on line { NUMBER($line, useGrouping: "false") } is closed; it may have been cut short
read-cells-left-out = it was read as a printed array, in which “...” stands for cells that were left out; print the whole array
read-empty-cell = it was read as a spreadsheet, but cell { NUMBER($cell, useGrouping: "false") } of this row is empty or missing, though floor has its own symbol; fill it in
read-stray-numbers = it was read as contest input, but these numbers are not a row, the start or the goal; remove the line
read-wrong-size-line = this is neither a full row nor the size of the grid below it, which is { $size }; it was read as the size line of contest input
read-wrong-header = it was read as a Moving AI map, and the header says { $stated }, but the map has { $size }
read-cell-without-wall-flag = it was read as a list of cells, but the cell at row { NUMBER($row, useGrouping: "false") }, column { NUMBER($col, useGrouping: "false") } does not say whether it is a wall, as the first does
read-incomplete-cell-list = it was read as a list of rooms or cells, but one is missing or lacks a value, or they make only one row or column; give each of them one full line, and remove any other lines
read-unclear-sides = it was read as a list of rooms, but their outer sides do not show whether true means a wall; close the border
read-rooms-disagree = it was read as a list of rooms, but the room at row { $row }, column { $col } and its neighbour disagree about the wall between them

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
read-picture =
    { $is_whole ->
        [true]
            { $method ->
                [exported] read the { $pixels } picture as { $size }, as Mazelab exported it
                [counted] read the { $pixels } picture as { $size }, by the rows that were counted
                [pixels] read the { $pixels } picture as { $size }, one pixel a cell
                [thin-walls] read the { $pixels } picture as { $size }, with a cell for each wall and each room
                [tiles] read the { $pixels } picture as { $size }, in tiles with lines between them
               *[squares] read the { $pixels } picture as { $size }, in square cells
            }
       *[false]
            { $method ->
                [counted] read the largest frame in the { $pixels } picture as { $size }, by the rows that were counted
                [pixels] read the largest frame in the { $pixels } picture as { $size }, one pixel a cell
                [thin-walls] read the largest frame in the { $pixels } picture as { $size }, with a cell for each wall and each room
                [tiles] read the largest frame in the { $pixels } picture as { $size }, in tiles with lines between them
               *[squares] read the largest frame in the { $pixels } picture as { $size }, in square cells
            }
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
        [among-blanks] took { $symbol } as the wall, because the other cells are blank
        [under-ends] took { $symbol } as the wall, because the start and the goal are on the other digit
        [frame] took { $symbol } as the wall, because it frames the grid
        [full-frame] took { $symbol } as the wall, because it frames the grid; but it also fills most of the grid, as a floor would
        [against-frame] took { $symbol } as the wall, going by the corners or the ends; but the other digit frames the grid, as a wall would
        [square] took { $symbol } as the wall, because it is the only square that is dark or frames the grid
        [marks-s-e] took { $symbol } as the wall, because that is usual where the ends are marked S and E
        [marks-2-3] took { $symbol } as the wall, because that is usual where the ends are marked 2 and 3
        [marks-e-x] took { $symbol } as the wall, because that is usual where e is the entrance and x the exit
       [regions] took { $symbol } as the wall, because that is usual where regions are counted
       *[corners] took { $symbol } as the wall, because the top-left and bottom-right cells hold the other digit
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
    { $end ->
        [start] the start is given as { $cell }, so read { $symbol } as floor
       *[goal] the goal is given as { $cell }, so read { $symbol } as floor
    }
read-unreadable-end =
    { $end ->
        [start] the start on line { NUMBER($line, useGrouping: "false") } is not a row and a column, and was not used
       *[goal] the goal on line { NUMBER($line, useGrouping: "false") } is not a row and a column, and was not used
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
read-example-input = it is a page with examples, so read only their input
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
omitted-regions = that every region is to be found
omitted-no-goal = that there is no goal
omitted-wall-under-end = the wall under an end
omitted-goal-under-start = the goal under the start
omitted-ends = the places of S and E
omitted-name = the name
omitted-view = the kept view

## Reading and writing files

# $text is what the operating system says, mostly in English. $kind is the name of one of Rust's io::ErrorKind.
system-error =
    { $kind ->
       *[other] { $text }
    }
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
export-missing-letters = no font on this computer has every letter of the maze’s name and caption
export-small-cells = the cells are only about { $millimetres } mm wide. They are larger with one search, or with every step in the table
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
legend-waiting-meaning = The cell is in the stack, queue or heap, and has not been visited yet.
legend-path = path
legend-path-meaning = The way from the start to the goal. While the search runs, it leads to the cell just visited.
legend-fork = wrong turn
legend-fork-meaning = The cell where this path leaves the best path.
legend-shorter = shorter path
legend-shorter-meaning = A shortest path from the wrong turn to the goal.
legend-cheaper = cheaper path
legend-cheaper-meaning = A cheapest path from the wrong turn to the goal.
legend-layers = walls broken
legend-layers-meaning = The first dash means visited with no wall broken, the second with one, and so on.
legend-broken = broken
legend-broken-meaning = A wall that the path breaks.
legend-copies = copies
legend-copies-meaning = How many times the cell has been visited, or is waiting.
legend-region = region
legend-region-meaning = Each region has a number and a tint. The stronger the tint, the later the cell was visited within its region.
legend-scan = scan
legend-scan-meaning = The scan has looked at every cell above this line, row by row. It waits while a region is filled. Dots mark the cells that it has just passed.
legend-way-back = way back
legend-way-back-meaning = The way from the cell just visited back to the first cell of its region.

## The search tree

tree-title = Search tree
tree-widths-title = The tree’s width at each depth
tree-forest-title = A search tree for each region
tree-forest-widths-title = The width of all trees at each depth
tree-depth-reached = { $depth } deep
# The first number on the axis of depths.
tree-axis-start = depth { $depth }

## Handouts

handout-title = Search the maze
# A key is a worksheet with its answers filled in.
handout-key-title = { $title } (key)
handout-student-name = Name
handout-task = { $has_goal ->
   *[true] In each cell, write the step that first visits it. Draw the path from S to E, if there is one. In each row of the table, write the visited cell and the cells that wait after that step.
    [false] In each cell, write the step that first visits it. In each row of the table, write the visited cell and the cells that wait after that step.
}
handout-task-regions = In each cell, write the step that first visits it. Write the number of each region in the corner of its first cell. In each row of the table, write the visited cell and the cells that wait after that step.
handout-first-steps = The table may end before the search does.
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
handout-column-taken = Visited
handout-column-waiting = { $container }, { $order }

## The totals under a maze in a handout. On a worksheet, each number is a blank to write in.

handout-depth = Greatest depth: { $depth }
handout-regions = Regions: { $count }
handout-largest-region = Largest: { $size }
handout-moves = Moves: { $moves }
handout-moves-no-path = { $was_stopped ->
    [true] Stopped with no path
   *[false] No path
}
handout-cost = Cost: { $cost }
handout-visited = { $counts_states ->
    [true] States visited: { $count }
   *[false] Cells visited: { $count }
}

## Problems

# $title is the English title in the file of a built-in problem. Another language may choose its own by $name.
problem-title =
    { $name ->
       *[other] { $title }
    }
# A number or a grid in a line of the input. $field is its name in a problem file.
problem-outline-field = { $field }
problem-outline-lines = { $before }; { $next }
problem-outline =
    { $has_cases ->
        [true] standard input: cases; { $lines }
       *[false] standard input: { $lines }
    }
problem-outline-until = standard input: { $lines }; and so on until { $last_line }
problem-summary-input = Your program is given { $outline }.
problem-summary-wall = In the grid, { $wall } is a wall.
problem-summary-start = A start is { $start }.
problem-summary-goal = The goal is { $goal }.
problem-summary-diagonals = Moves may be diagonal.
problem-summary-moves = The moves, as rows and columns, are { $moves }.
problem-summary-answer =
    { $has_path ->
        [true] It answers with { $answer }.
       *[false] It answers with { $answer }; with no path, { $no_path }.
    }
# These four stand in for the placeholders of a problem's answer.
problem-answer-cells = the number of cells on a shortest path
problem-answer-cells-between = the number of cells between the ends
problem-answer-moves = the fewest moves
problem-answer-farthest = the moves until every open cell is reached
problem-answer-walk = any walk to the goal
problem-answer-directions = the letters of a shortest path
problem-answer-case = the case’s number
problem-answer-walls = the fewest walls to break
problem-answer-regions = the number of regions
problem-answer-largest = the size of the largest
problem-answer-sizes = their sizes from the smallest
problem-answer-distances = each cell’s distance from the nearest start
problem-counts-cells = The right answer is the number of cells on this path.
problem-counts-cells-between = The right answer is the number of cells between the ends of this path.
problem-counts-otherwise =
    { $question ->
        [farthest] The right answer is the distance of the last cell that it reaches.
        [distances] The right answer is the distance at which it reaches each cell.
        [regions] The right answer comes from the regions that it finds.
       *[fewest-walls] The right answer is the number of walls that this path breaks.
    }

misfit-start-not-in-corner = a maze of “{ $title }” starts in the top-left cell
misfit-several-starts = a maze of “{ $title }” has one start only
misfit-goal-not-in-corner = a maze of “{ $title }” ends in the bottom-right cell
misfit-not-one-goal = a maze of “{ $title }” has exactly one goal
misfit-ends-in-one-cell = a maze of “{ $title }” marks its start and its goal in different cells
misfit-end-on-wall = a maze of “{ $title }” has no end on a wall
misfit-not-square = a maze of “{ $title }” is always square
misfit-no-room-for-ends = a maze of { $name } needs room for its ends
misfit-has-walls = a maze of “{ $title }” has no walls
misfit-no-ends = a maze of “{ $title }” needs a start, and one in which every region is found has none
misfit-unknown-symbols = a drawing cannot have the symbols of a sample
guarantee-sides = “{ $title }” guarantees sides from { $least } to { $most }
guarantee-square = “{ $title }” guarantees a square maze
guarantee-two-cells = “{ $title }” guarantees more than one cell
guarantee-wall-border = “{ $title }” guarantees a border of wall
guarantee-open-ends = “{ $title }” guarantees open ends
guarantee-ends-apart = “{ $title }” guarantees a goal apart from the start
guarantee-breaks = “{ $title }” guarantees from 1 to rows × columns breaks
guarantee-path = “{ $title }” guarantees a path
guarantee-most-cells = “{ $title }” guarantees at most { $most } cells
guarantee-some-floor = “{ $title }” guarantees a cell that is not a wall
guarantee-some-start = “{ $title }” guarantees a start
guarantee-unique = the sample has { $symbol } exactly once

## A sample input, and what it was taken to mean

sample-symbols =
    { $cells ->
        [joined] The cells of a row are joined, and are { $symbols }.
        [spaced] The cells of a row have spaces between them, and are { $symbols }.
        [numbers] The grid is a list of lists of numbers, which are { $symbols }.
        [characters] The grid is a list of lists of characters, which are { $symbols }.
       *[strings] The grid is a list of strings, made of { $symbols }.
    }
sample-unique = Every maze has { $unique } exactly once, as the sample does.
sample-border = Every maze has a border of wall.
sample-square = Every maze is square, as the sample is.
sample-sides = The sides are from { $least } to { $most }.
sample-not-understood = line { NUMBER($line, useGrouping: "false") }: { $cause }. A sample must be a grid of symbols, with only its size and a number of cases before it. For any other layout, write a problem file: the manual’s page “Problems” says how
sample-empty = the sample is empty
sample-no-floor = the sample has no floor, since each symbol but the wall is in it only once
sample-not-a-size = { $text } is not the size of a grid, as one number or two
sample-ends-early = the sample ends before its grid does
sample-not-a-row = { $text } is not a row of { $cols } cells
sample-after-the-grid = { $text } comes after the grid
sample-not-one-grid = this is not one grid whose rows are equally long
sample-too-many-symbols = the sample has more than { $limit } different symbols

## A problem file. The words in straight quotes, and the values listed, are the file's own and are not translated.

problem-not-json = it is no problem file: at line { $line }, column { $column }, it is not a JSON object
problem-missing-field = it is no problem file: it has no "{ $field }"
problem-unknown-field = a problem file has no field { $field }
problem-bad-value =
    "{ $field }" cannot have { $value }. { $field ->
        [lines] It is a list of lines, made of the words grid, floor_row_col, floor_col_row, floor_count, rows, cols, side, start, start_row, start_col, goal, goal_row, goal_col and breaks
        [arguments] It is a list of the words grid, rows, cols, side, start, start_row, start_col, goal, goal_row, goal_col and breaks
        [cells] It is joined, spaced, numbers, characters or strings
        [question] It is path, farthest, distances, regions or fewest-walls
        [neighbours] It is a text of row and column offsets, such as "-1,0 0,1 1,2"
        [most_cells] It is a whole number
        [ends_may_meet] It is true or false
        [legend] It is an object that gives a text for "floor", and may give one for "wall", "start" and "goal"
        [start] It is corner, one, several or any
        [goal] It is corner, one, border or none
        [diagonals] It is off, clear or any
        [guarantees] It is a list of path, square, wall-border, two-cells and some-floor
        [deep_recursion] It is a list of python, javascript, java and cpp
        [sides] It is a list of two whole numbers
        [counts_from] It is 0 or 1
        [breaks] It is a whole number
        [has_cases] It is true or false
        [walled_ends] It is true or false
       *[other] It is a text in double quotes
    }
problem-lines-or-arguments = it needs either "lines" or "arguments"
problem-grid-not-once = the grid must be given once. Only standard input with no "legend" may leave it out
problem-too-many-fields = a program can be given at most { $limit } things
problem-bad-line = no line may be empty, and the grid needs a line of its own
problem-size-after-grid = the rows and cols, or the side, must come before the grid
problem-list-on-standard-input = on standard input, "cells" must be joined or spaced
problem-function-with-cases = a function has no cases
problem-bad-symbol = each symbol must be one character or, for numbers, a whole number
problem-same-symbols = two symbols of the legend are the same
problem-start-not-given = the start must be marked in the legend or, where there is one only, be given
problem-goal-not-given = the goal must be marked in the legend or be given
problem-goal-cannot-be-given = with this "goal", no goal can be marked or given
problem-marked-end-as-wall = a marked end cannot be a wall
problem-bad-sides = the least side must be from 1 to { $least }, and the most from that to { $most }
problem-bad-counting = "counts_from" must be 0 or 1
problem-too-many-breaks = "breaks" can be at most { $limit }
problem-side-without-square = giving the side needs the guarantee "square"
problem-no-room-in-border = with a wall border, the ends must lie inside it, and need room there
problem-empty-answer = "answer" and "no_path" cannot be empty
problem-unknown-placeholder =
    "no_path" knows { "{case}" }. For this question, "answer" knows that and { $question ->
        [path] { "{moves}, {moves+1} and {moves-1}" }, and as its last line { "{walk}" } or { "{directions}" }
        [farthest] { "{moves}, {moves+1} and {moves-1}" }
        [regions] { "{regions} and {largest}" }, and as its last line { "{sizes}" }
        [distances] as its last line { "{distances}" }
       *[fewest-walls] { "{walls}" }
    }
problem-ends-do-not-fit =
    { $question ->
        [regions] the question regions has no start and no goal
        [farthest] the question farthest needs a start, and has no goal
        [distances] the question distances needs a start, and has no goal
       *[other] the question { $question } needs a start and a goal
    }
problem-breaks-do-not-fit = the question { $question } takes no breaks
problem-bad-floor-list = a list of floor is given on standard input, after floor_count, and has no "legend"
problem-bad-last-line = "last_line" must be one line that is not empty, and takes the place of "has_cases"
problem-too-few-cells = "most_cells" leaves no room for a maze with the least side
problem-needs-walls = "walled_ends" and "wall-border" need a symbol for the wall
problem-diagonal-directions = { "{directions}" } has letters only for the four straight moves

## A problem's input

input-read-as = { $cause } (read as { $name }; { $outline })
input-in-row = row { $row } of the grid: { $cause }
input-too-large = it is past the limit of { $mebibytes } MiB for a problem
input-ends-before-cases = it ends before the number of cases
input-ends-before-row = it ends before row { $row } of { $rows }
input-ends-before-fields = it ends before { $fields }
input-ends-before-cell = it ends before listed cell { $cell } of { $cells }
input-not-listed-cell = { $text } should be the two numbers of a cell inside the grid
input-too-many-cells = its cases together are past the limit of { $limit } cells
input-not-cases = { $text } should be the number of cases
input-not-fields = { $text } should be { $fields }
input-after-last-row = { $text } comes after the last row
input-not-arguments = line { NUMBER($line, useGrouping: "false") }: these are not a function's arguments
input-argument-count =
    { $count ->
        [one] it must hold 1 argument
       *[other] it must hold { $count } arguments
    }
input-not-grid = { $text } is no grid
input-row-length =
    { $found ->
        [one] 1 cell where there should be { $wanted }
       *[other] { $found } cells where there should be { $wanted }
    }
input-unknown-symbol = { $symbol } is none of { $known }
input-end-outside =
    { $end ->
        [start] the start ({ $row }, { $col }) is outside the grid, counting from { $first }
       *[goal] the goal ({ $row }, { $col }) is outside the grid, counting from { $first }
    }
input-not-one-end =
    { $end ->
        [start] it marks { $count } starts where there should be one
       *[goal] it marks { $count } goals where there should be one
    }

## Why a program could not be checked

check-pasted-program = Pasted { $language }
check-unknown-language = it is no .py, .js, .java or .cpp file. Other languages run through mazelab check --problem NAME -- COMMAND
check-too-large = it is past the limit of { $mebibytes } MiB for a program
check-needs-function = { $problem } calls a function, so it needs a Python, JavaScript, Java or C++ file
check-calls-no-function = { $problem } gives its maze on standard input, and calls no function
check-no-function =
    { $count ->
        [one] no function takes 1 argument, as in { $outline }
       *[other] no function takes { $count } arguments, as in { $outline }
    }
check-no-function-named =
    { $count ->
        [one] no function named { $name } takes 1 argument, as in { $outline }
       *[other] no function named { $name } takes { $count } arguments, as in { $outline }
    }{ $has_others ->
        [true] {"."} These do: { $others }
       *[false] {""}
    }
check-no-main = no class has a main method
check-does-not-compile = it does not compile
check-compiler-stopped = the compiler was stopped: it took too much time or memory
check-cannot-be-run = it cannot be run
check-cannot-be-started = { $command } cannot be started: { $cause }
check-not-installed = { $language } is not installed: there is no { $tool } on the PATH
check-broken-toolchain = it was not checked, because { $language } does not work on this computer. { $tool } fails even on a program that only prints a number. Install { $language } again, or put one that works first on the PATH
check-java-older-than-compiler = it was not checked, because { $tool } is older than the javac on this computer, and cannot run what that compiles. Put the bin folder of one JDK first on the PATH
check-scratch-folder = its scratch folder cannot be used: { $cause }
check-no-mazes = it was not checked, because no maze could be made that keeps the sides, the ends and the guarantees of “{ $problem }”
check-in-reference = the reference, { $name }: { $cause }
check-reference-never-answers = the reference gave no answer on any maze. It must read its input in this layout, and print or return its answer
check-reference-fails-on-sample = the reference gives no answer to the sample. It must be for the same problem, and print or return its answer
check-needs-reference = only a reference solution knows the right answers to a sample, and none has been chosen
check-exit-status = It ended with { $status }

## The report of a check

report-no-failure =
    { $tried ->
        [one] No failure in 1 maze
       *[other] No failure in { $tried } mazes
    }
report-no-proof = The largest was { $rows }×{ $cols }. That is no proof: a rarer maze may still trip it.
report-right-up-to = It is right up to { $right } a side, and wrong from { $wrong }. The largest of the { $tried } tried was { $rows }×{ $cols }.
report-is-it-allowed = They differ here; is this input allowed? If the judge could give it, one of the two programs is wrong.
report-only-sample = Nothing but the sample was tried.
report-differs-on-sample = This is the sample itself, so the input is allowed. Look at the output that the judge gives for it.
report-first-stopped = The first on which it was stopped, of { $tried } tried. The largest was { $rows }×{ $cols }.
report-smallest = The smallest found, of { $tried } tried. The largest was { $rows }×{ $cols }.
trial-right = Right on this { $rows }×{ $cols } maze
trial-wrong = Wrong on this { $rows }×{ $cols } maze
trial-slow = Too slow on this { $rows }×{ $cols } maze
trial-stopped = Stopped on this { $rows }×{ $cols } maze
trial-crashes = Crashes on this { $rows }×{ $cols } maze
trial-differs = The two differ on this { $rows }×{ $cols } maze
trial-undecided = The reference gives no answer on this { $rows }×{ $cols } maze
trial-wrong-cell =
    For { $cell } it gives { $given }, where { NUMBER($right, useGrouping: "false") } is right.{ $count ->
        [one] {""}
       *[other] {" "}In all, { $count } cells are wrong.
    }
trial-wrong-line = On line { $line } of the answer it gives { $given }, and not { $expected }.
# These stand where the program's answer would, under “Your program”.
ending-nothing = nothing
ending-crashed = crashed
ending-overflowed = overflowed its stack
ending-bad-index = used an index out of range
ending-time = ran out of time
ending-waiting = waited without ending
ending-memory = ran out of memory (at most { $gibibytes } GiB)
ending-output = printed more than { $mebibytes } MiB
ending-processes = started more than { $limit } processes
route-begins-outside = Its path begins outside the maze.
route-begins-elsewhere = Its path begins at { $cell }, and not at the start.
route-no-move = Its path goes from { $from } to { $to }, which is no move.
route-enters-wall = Its path enters the wall at { $cell }.
route-leaves-maze = Its path leaves the maze from { $cell }.
route-ends-elsewhere = Its path ends at { $cell }, and not at the goal.
note-prints-more = It prints more than its answer. Only its last lines were judged, but the judge reads them all.
note-function-prints = It prints while it works. Only what it returns was judged.
note-too-few-answers = It prints fewer lines than there are cases. Does it read every case, and print a line for each?
note-endless-loop = On a maze this small, that points to a loop that never ends. Is every cell marked, and does the queue shrink?
note-misspelled = Its answer looks right, but is not written as the judge wants it.
note-left-a-process = It left a process running, which was stopped.
note-always-crashes = It crashes on every maze. It runs in a scratch folder: does it need a full path to find something?
note-mazes-left-out = Some mazes were left out, to keep the check short on this computer.
note-recurses-deeply = On some large mazes its recursion went deeper than Mazelab’s stack allows. The judge’s stack may be larger, so those were left out.
note-passed-over =
    { $count ->
        [one] 1 maze was passed over, because the reference crashed or gave no answer on it.
       *[other] { $count } mazes were passed over, because the reference crashed or gave no answer on them.
    }

## Mistakes that have a name

mistake-first-path = The first path is not the shortest
symptom-first-path = Its answers are those of a depth-first search that stops at the first path. Take the oldest waiting cell instead of the newest.
symptom-first-path-through-walls = Its answers are those of a plain queue, which finds the fewest moves and not the fewest walls. Add floor at the front of a deque and a wall at the back, or use a heap.
mistake-off-by-one = Off by one
symptom-off-by-one =
    { $is_more ->
        [true] Wherever there is a path, its answer is one more than is right.
       *[false] Wherever there is a path, its answer is one less than is right.
    } A path has one cell more than it has moves: look at what the start counts as.
mistake-missing-direction = A direction is missing
symptom-missing-direction =
    Its answers are those of a search that never moves { $missing }. Look at the list of moves, and at the loop over it.{ $may_be_shared_rows ->
        [true] {" "}If those are right: are the rows of a table all one list, as [[0] * m] * n makes them?
       *[false] {""}
    }
mistake-no-path-value = The wrong answer for no path
symptom-no-path-value = It is right wherever there is a path. Look at what it does when nothing is left waiting.
mistake-blocked-ends = An end can be a wall
symptom-blocked-ends =
    { $start ->
        [false] Its answers are those of a search that ends inside a wall, where there is no path.
       *[true] { $goal ->
            [false] Its answers are those of a search that starts inside a wall, where there is no path.
           *[true] Its answers are those of a search that starts or ends inside a wall, where there is no path.
        }
    } Test both ends before the search begins.
mistake-rows-for-columns = Rows and columns are mixed up
symptom-rows-for-columns = It is right on all { $squares } square mazes tried, and fails on many others. Look at the order in which it reads the two sizes, and at its bounds.
mistake-negative-index = Index -1 wraps around
symptom-negative-index = It steps off the top or the left of the maze, and comes in again on the far side. Test that the row and the column are at least 0.
mistake-one-visited-table = One visited table is not enough
symptom-one-visited-table = Its answers are those of a search in which a way that broke a wall shuts out a later one that did not. Mark a cell together with the number of walls broken on the way to it.
mistake-too-much-work = Too much work
symptom-too-much-work = It cannot finish an empty { $side }×{ $side } maze, though it can a corridor that fills one, so it visits cells again and again. Use a queue, mark a cell when it is added, and never unmark it.
mistake-recursion-depth = The recursion goes too deep
symptom-recursion-depth = It made more calls at once than the judge allows. Mark each cell before entering it, and keep a stack or a queue of your own.
symptom-grows-too-fast = This maze has { $more_cells } times as many cells as one of { $side }×{ $side }, and it was stopped after { $more_time } times as long. Look for a step that goes through a whole list: pop(0), shift(), erase, a test with “in”, or a new table for each search.
symptom-missing-diagonals = Its answers are those of a search that never moves diagonally. In this problem, cells that touch at a corner are neighbours too.
symptom-unreached-cells = Its distances are right. Look at what it gives for a wall, which is 0, and for an open cell that is never reached, which is -1.
symptom-sizes-off-by-one =
    { $is_more ->
        [true] It finds the right regions, and gives each one cell too many.
       *[false] It finds the right regions, and gives each one cell too few. Is the first cell counted?
    }
mistake-extra-diagonals = It moves diagonally
symptom-extra-diagonals = Its answers are those of a search that also moves diagonally. In this problem, only cells that share a side are neighbours.
mistake-unmarked-first-cell = The first cell is not marked
symptom-first-cell-twice = It counts one cell too many in every region but those of one cell. Mark the first cell before the search begins, or a neighbour adds it again.
symptom-lone-cell-missed = It is wrong only about regions of one cell. Mark and count the first cell before the search begins, and do not wait for a neighbour to add it.
mistake-sizes-unsorted = The sizes are not in order
symptom-sizes-unsorted =
    { $is_sorted_as_text ->
        [true] It finds the right sizes, and sorts them as text, in which 10 comes before 9. Sort them as numbers.
       *[false] It finds the right sizes. Sort them from the smallest before printing them.
    }
mistake-left-over-state = Something is left over from the last case
symptom-left-over-state = It is right on the last of these cases alone, but not after the others. Make each table, list and counter new for each case.
mistake-size-limit = The maze does not fit
symptom-size-limit = It fails on a plain maze as soon as a side is longer than { $side }. Look at the sizes of its arrays, and at the largest size that the problem allows.

## Watching a program

watch-recorder-failed = Mazelab could not watch this program. That is a fault in Mazelab, and not in your program. Its recorder said: { $said }
watch-is-a-command = Only a Python, JavaScript, Java or C++ file can be watched, and not a command.
watch-no-start = This input has no start, so there is no search to watch.
watch-no-last-case = Mazelab could not tell where the program begins the last case, so it cannot show that case.
watch-no-search = No stack, queue, heap or recursion was recognised in this program. You can still step through its lines.
watch-cut-off = The program ran for too long to record it all. Its first steps are shown.
watch-no-finding = Mazelab watched it on this maze, and could not tell which line is wrong.
# $fault is such as “Line 9 crashes”.
watch-other-fault = On a { $rows }×{ $cols } maze it fails for a different reason: { $fault }.
report-another-problem = It fails on nearly every maze, even the first. Is it written for { $title }, and does it give its answer in that form? If not, its search may be right.

## Where a watched program goes wrong. $cell, $from and $start are such as “(2, 0)”.

fault-title =
    { $kind ->
        [out-of-order] Line { $line } takes cells in the wrong order
        [turned-away] Line { $line } turns away an open cell
        [never-tried] Line { $line } leaves a neighbour untried
        [never-added] A cell is marked but not added, near line { $line }
        [not-a-move] Line { $line } makes a wrong move
        [entered-wall] Line { $line } lets the search into a wall
        [went-outside] Line { $line } lets the search leave the maze
        [wrong-start] Line { $line } starts the search wrongly
        [stopped-early] Line { $line } ends the search too early
        [missed-goal] Line { $line } misses the goal
        [wrong-distance] Line { $line } gives a cell the wrong number
        [wrong-level] Line { $line } ends a level at the wrong cell
        [missed-region] Line { $line } leaves a region out
        [counted-twice] A cell is counted twice, near line { $line }
        [wrong-size] Line { $line } gives a region the wrong size
        [left-over] Line { $line } uses what an earlier case left behind
        [repeated] Cells are visited again and again, near line { $line }
        [shared-rows] Line { $line } makes a table whose rows are one row
        [crash] Line { $line } crashes
       *[search-right] The search is right, but line { $line } gives a wrong answer
    }
fault-out-of-order =
    Your program visited { $cell } after { $moves } moves, while { $nearer } was waiting after only { $nearer_moves }. { $has_goal ->
        [true] To find a shortest path, the nearest cell must be visited first.
       *[false] To find each cell’s distance, the nearest cell must be visited first.
    }
fault-walls-out-of-order = Your program visited { $cell } with a wall count of { $walls }, while { $other } was waiting with only { $other_walls }. The cell with the fewest walls must be visited first.
fault-first-way-kept =
    { $has_goal ->
        [true] Your program came to { $cell } after { $moves } moves, which is on no shortest path. It never mends that when it finds a shorter way.
       *[false] Your program came to { $cell } after { $moves } moves, though it is nearer than that. It never mends that when it finds a shorter way.
    }
fault-first-walls-kept = Your program came to { $cell } with a wall count of { $walls }, which is on no way with the fewest walls. It never mends that when it finds a better way.
fault-turned-away = Your program looked from { $from } at { $cell }. A right search goes there, but yours refused to.
fault-dropped = Your program took { $cell }, and dropped it without looking at its neighbours. A right search goes on from there.
fault-never-tried = From { $from }, your program never looked at { $cell }. A right search goes there.
fault-left-loop = At { $from }, your program left its loop over the neighbours before it came to { $cell }. A right search goes there.
fault-never-added = Your program accepted { $cell } and marked it, but did not add it. So it never goes on from there.
fault-not-a-move = Your program went from { $from } to { $cell }. This problem has no such move.
fault-joined-at-corner = Your program went from { $from } to { $cell }, which touch only at a corner. In this problem they are in different regions.
fault-added-another = Your program looked at { $cell }, but then added { $added } in its place.
fault-entered-wall = Your program went on from { $cell }, which is a wall.
fault-too-many-breaks = Your program went through the wall at { $cell }, with no breaks left. This maze allows { $breaks }.
fault-went-outside = Your program went on from { $cell }, which is outside the maze.
fault-wrong-start = Your program began at { $cell }, but the start is { $start }.
fault-start-left-out = The cell { $cell } is a start too, but your program does not begin there.
fault-no-search = Your program gave its answer before it had visited any cell.
fault-stopped-early =
    { $has_goal ->
        [true] Your program stopped searching at { $cell }. That is not the goal, and there was more to visit.
       *[false] Your program stopped searching at { $cell }, though there was more to visit.
    }
fault-missed-goal = Your program came to the goal, { $cell }, but answered that there is no path.
fault-wrong-distance = Your program gave { $cell } the number { $own }. Counting one for each move, it should be { $due }.
fault-wrong-level =
    { $is_early ->
        [true] The loop ended before { $cell }, which is in the same level.
       *[false] The loop went on to { $cell }, which is in the next level.
    } The size of { $name } changes while the loop runs. Keep it in a variable before the loop.
fault-overwritten = Your program came to { $cell } again, and changed its number from { $before } to { $own }. It did not notice that the cell had been visited.
fault-wrong-wall-count = Your program gave { $cell } the number { $own }. Counting one for each wall on its way there, it should be { $due }.
fault-region-missed = The cell { $cell } is open, but your program never began a search in its region.
fault-first-cell-again = Your program began a region at { $cell }, and then came back to it from { $from } as if it were new. The first cell must be marked too.
fault-cell-again = Your program visited { $cell } twice, and went on from it both times. Mark a cell when it is added, or skip it when it comes again.
fault-region-again = Your program began a new region at { $cell }, which it had already visited.
fault-wrong-size = The region that begins at { $cell } has size { $due }. When your program had searched it, { $name } was { $own }.
fault-left-over-item = Your program is right when this case comes alone. Here { $name } still holds a value from an earlier case. Clear it for each case.
fault-left-over-entry = Your program is right when this case comes alone. Here it took from { $name } an entry that an earlier case had added. Empty it for each case.
fault-left-over-number = Your program is right when this case comes alone. Here { $name } begins with the value that an earlier case left in it. Set it anew for each case.
fault-repeated = Your program came to { $cell } { $times } times, and went on from it again though it had gained nothing. A cell must be marked, and its mark tested.
fault-shared-rows = Line { $put_line } changed one item of { $table }, and a whole column changed with it. Make each row separately.
fault-crash = Your program stopped here with an error.
fault-crash-outside = Your program stopped with an error while it looked at { $cell }, which is outside the maze.
fault-search-right =
    { $moves ->
        [one] Your search found a shortest way, of one move. The answer is made wrongly from that.
       *[other] Your search found a shortest way, of { $moves } moves. The answer is made wrongly from that.
    }
fault-search-found-path = Your search came to the goal. The answer is made wrongly from that.
fault-search-found-no-path = Your search visited all that it can reach, and there is no path. The answer for that case is wrong.
fault-search-found-farthest = Your search came to every open cell, and the farthest is at a distance of { $moves }. The answer is made wrongly from that.
fault-search-left-cells = Your search visited all that it can reach, and some open cell cannot be reached. The answer for that case is wrong.
fault-search-found-walls = Your search found a way with the fewest walls, which is { $walls }. The answer is made wrongly from that.
fault-search-found-distances = Your search came to every cell that it can reach, each by a shortest way. The answer is made wrongly from that.
fault-wrong-for-cell =
    { $is_wall ->
        [true] The cell { $cell } is a wall, so its answer must be { $due }. Your program gives { $given }.
       *[false] The cell { $cell } cannot be reached, so its answer must be { $due }. Your program gives { $given }.
    }
fault-search-found-regions =
    { $count ->
        [0] There is no region here. The answer for that case is wrong.
        [one] Your search visited the whole of the one region. The answer is made wrongly from that.
       *[other] Your search visited each of the { $count } regions. The answer is made wrongly from that.
    }
fault-sizes-unsorted = Your program found every region and its size. The sizes must be printed from the smallest to the largest, and they are not.
fault-other-lines =
    { $count ->
        [one] If that line is right, look at line { $lines }.
       *[other] If that line is right, look at lines { $lines }.
    }
fault-test = The test “{ $test }” { $outcome }
# It follows the text of a test, such as “x < 0”.
fault-test-outcome =
    { $has_values ->
        [true] was { $is_true }, with { $values }.
       *[false] was { $is_true }.
    }

## My visit order

visits-too-many-cells = it is past the limit of { $limit } cells
visits-odd-numbers = line { NUMBER($line, useGrouping: "false") }: { $text } has an odd count of numbers
visits-no-cells = it holds no cells. Print a row and a column for each, such as (0, 1)
visits-outside = ({ $row }, { $col }) is outside this maze of { $size }. Open the maze that the program was given
visits-match = It matches { $search }
visits-match-both = It matches both DFS and BFS
visits-part = It parts from { $search } at step { $step }
visits-part-from-both = It parts from both DFS and BFS at step { $step }
visits-cannot-tell = On this maze, either search could visit these cells in this order. Try a maze with more open space.
visits-shared-steps =
    { $is_all ->
        [true] { $steps ->
            [one] The only step is that of “{ $search }”
           *[other] All { $steps } steps are those of “{ $search }”
        }
       *[false] { $steps ->
            [one] The first step is that of “{ $search }”
           *[other] The first { $steps } steps are those of “{ $search }”
        }
    }{ $has_order ->
        [true] , looking { $order }.
       *[false] {"."}
    }
visits-other-orders =
    { $count ->
        [one] On this maze, 1 other order would give those steps too.
       *[other] On this maze, { $count } other orders would give those steps too.
    }
visits-then-instead = Then your program visits { $cell }, where that search visits { $instead }.
visits-then-ended = Then your program visits { $cell }, where that search has ended.
visits-start-twice = It also comes back to the start once, which is left out here. Mark the start before the loop.
visits-convention =
    { $is_x_first ->
        [true] It counts from { $first }, and prints x, the column, before y.
       *[false] It counts from { $first }, and prints the row before the column.
    }
visits-comparing = Comparing…
visits-paste-others = Paste other cells here at any time.

## The panel for checking a program

check-command-open = Check my program
check-command-close = Close the panel
check-command-choose-program = Choose a file
check-command-paste-program = Paste code
check-command-choose-problem = A problem file of my own
check-command-choose-layout = Any other problem, from an accepted solution
check-command-start = Check
check-command-again = Check again
check-command-show-maze = Show the maze on which it fails
check-command-other-fault = Show that maze
check-command-watch = Watch it on the open maze
check-command-go-to-finding = Go to where it goes wrong
check-command-previous-line = Previous line
check-command-next-line = Next line
check-command-copy = Copy input
check-command-details = Its input and output
check-command-live = Run it again as I draw or save
check-command-visits = My visit order
check-program = Program
check-problem = Problem
check-chosen-problem = Problem: { $title }
check-function = Function
check-reference = Reference
check-choose-reference = Choose the accepted solution…
check-against = Against { $name }
check-choose = Choose a program…
check-find-problem = Search by title or number
check-no-such-problem = No built-in problem has all of those words.
check-any-function = The one that fits
check-runs-here = Runs on this computer, with your rights.
check-how-to-begin = Choose or drop a Python, JavaScript, Java or C++ file, or paste its code.
check-how-it-works = Check tries it on over a thousand mazes, and plays it on a small one where it goes wrong.
check-how-comparing-works = Check runs both programs on over a thousand mazes, and plays them on a small one where they differ.
check-checking = Checking…
check-not-allowed = Not one of the problem’s mazes
check-not-allowed-because = The program was not run on it, since { $cause }.
check-not-run = Your program was not tried on any maze.
check-live-running = Running it on this drawing…
check-live-as-drawn = That is the maze as you have drawn it.
check-earlier-drawing = That was before you changed the drawing.
check-fails-elsewhere = It fails on another maze, of { $rows }×{ $cols }
check-differs-elsewhere = The two differ on another maze, of { $rows }×{ $cols }
check-right-on-open-maze = It is right on the open maze too.
check-outdated = That was before you changed the program. Check it again.
check-shows-fault-better = A smaller maze fails too, but this one shows the fault better.
check-your-answer = Yours says
check-your-ending = Your program:
check-right-answer = The right answer is
check-reference-answer = The reference says
check-code = Your code
check-code-too-long = The code is not shown, because it has more than { $most } letters.
check-at-line = After line { $line }
check-printed = It printed
check-given = It was given
check-input-too-long = It is too long to show here. “Copy input” gives all of it.
check-copied-input = Copied what the program was given.
check-failing-maze = Failing maze
check-file-not-used = “{ $file }” could not be used

## What the panes play during a check

stand-in-right = A right search
stand-in-right-short = Right search
stand-in-right-caption = This is Mazelab’s BFS.
stand-in-right-reason = A queue takes the nearest cell first, so its first path is a shortest one.
stand-in-your-order = It tries the neighbours in your program’s order.
stand-in-outdated = Before your change
stand-in-answer = Answer: { $answer }
stand-in-right-answer = Right answer
stand-in-wrong-answer = Not the right answer
stand-in-running = Running…
stand-in-no-search = No search to show
stand-in-not-run = Not run on this drawing
stand-in-stack = A stack, looking { $moves }.
stand-in-stack-many = A stack, looking in { $count } directions.
stand-in-recursion = Recursion, looking { $moves }.
stand-in-recursion-many = Recursion, looking in { $count } directions.
stand-in-queue = A queue, looking { $moves }.
stand-in-queue-many = A queue, looking in { $count } directions.
stand-in-agrees = It agrees with yours on all { $tried } mazes.
stand-in-grows-alike = Its work grows as your program’s does.
stand-in-path = Your path
stand-in-path-moves =
    { $moves ->
        [one] Its path has 1 move.
       *[other] Its path has { $moves } moves.
    }
stand-in-goes-wrong = Goes wrong
stand-in-visits = Your visits
stand-in-visits-caption =
    { $count ->
        [one] 1 cell, as your program printed it.
       *[other] { $count } cells, as your program printed them.
    }
stand-in-differs = Differs
stand-in-matches = Matches
stand-in-nearest = The search that is nearest to yours.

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
choose-reference = Choose the accepted solution
choose-problem = Choose a problem file
choose-save = Save the maze
choose-export = Export

## The titles of failures

failed-edit = The maze was left as it is
failed-locale = The language was not changed
failed-copy =  Nothing was copied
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
note-select-first = Select some cells first, or right-click one.
note-numbers-need-room = Numbers appear only in cells that are large enough. Zoom in if you see none.
note-arrows-need-room = Arrows appear only in cells that are large enough. Zoom in if you see none.
note-text-size-limited = Text is as large as this window allows. It grows with the window.
note-no-exits = The border has no open cell that is not a start.
note-breaks-turned-off = No wall is broken while finding regions, so that rule is now off.
note-search-put-aside = { $search } cannot find regions, so { $other } is shown in its place.
note-first-maze = This is the first maze in its folder.
note-last-maze = This is the last maze in its folder.
note-first-example = This is the first example.
note-last-example = This is the last example.
note-no-folder = This maze is in no folder. Open a file, or an example.
# In these, $remark is a whole sentence, or nothing.
note-saved = Saved. { $remark }
note-exported = Exported “{ $name }”. { $remark }
note-copied-maze = Copied the maze. { $remark }
note-numbered-files = Each step has its own numbered file.
note-copied-export = Copied it as “{ $format }”.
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
    Point at a cell to see when it was visited.
    Right-click it to go to that step.
    Drag to move the view.
tool-select = Select
tool-select-hints =
    Drag a rectangle to select it.
    Ctrl+A selects all.
tool-brush = Brush
tool-brush-hints =
    Drag to draw walls.
    Right-drag erases.
tool-brush-hint-on-ends = Drag S or E to move it.
tool-eraser = Eraser
tool-eraser-hints =
    Drag to erase walls and terrain.
    Hold Shift for a straight line.
tool-line = Line
tool-line-hints =
    Drag to draw a wall.
    Hold Shift to keep it straight.
    Right-drag erases.
tool-rectangle = Rectangle
tool-rectangle-hints =
    Drag to draw the walls of a room.
    Hold Shift to keep it square.
    Right-drag erases.
tool-filled-rectangle = Filled rectangle
tool-filled-rectangle-hints =
    Drag to draw a block of wall.
    Right-drag erases a block.
tool-fill = Fill
tool-fill-hints =
    Click an open area to fill it with wall.
    Click a wall to erase all of it.
tool-terrain = Terrain
tool-terrain-hints =
    Drag to draw ground that costs more to enter.
    Keys 2 to 9 set the cost.
tool-start = Place the start
tool-start-hints =
    Click to put the start there.
    Ctrl-click adds or removes one.
tool-goal = Place the goal
tool-goal-hints =
    Click to put the goal there.
    Ctrl-click adds or removes one.

## The lesson and the examples, each with the point that it makes. A title must not tell that point.

lesson-one-path = Lesson 1: A stack and a queue
lesson-one-path-point = There is only one path, so both searches find it, but they visit the cells in a different order.
lesson-two-paths = Lesson 2: Two paths
lesson-two-paths-point = DFS keeps the first path that it finds, but BFS always finds a shortest path.
lesson-order = Lesson 3: The neighbour order
lesson-order-point = A stack visits the last neighbour first, so another order can give DFS another path.
lesson-luck = Lesson 4: Who visits fewer cells?
lesson-luck-point = When DFS happens to go the right way, it visits far fewer cells than BFS.
lesson-next-door = Lesson 5: The goal is next door
lesson-next-door-point = DFS adds E early, so E waits at the bottom of the stack until every other cell is visited.
lesson-walled-in = Lesson 6: Is there a path?
lesson-walled-in-point = To be sure that there is no path, both searches must visit every cell that they can reach.
example-long-way = A maze with loops
example-long-way-point = DFS keeps the first path that it finds, which is over twice as long as the shortest.
example-lucky = A goal in the far corner
example-lucky-point = DFS finds a shortest path by chance, and visits less than a fifth of the cells that BFS visits.
example-open-room = An open room
example-open-room-point = BFS spreads in rings, but DFS goes all over the room before it reaches a goal that is near.
example-no-loops = A maze without loops
example-no-loops-point = There is only one path, so both searches find it, but they visit different cells.
example-no-path = Can the goal be reached?
example-no-path-point = To be sure that there is no path, both searches must visit every cell that they can reach.
example-order = The neighbour order
example-order-point = Under Rules, choose an order that ends in “right”, and DFS goes straight to the goal.
example-terrain = A marsh in the way
example-terrain-point = BFS takes the fewest moves, through the marsh, but Dijkstra goes around it at a lower cost.
example-late-marking = Marking late
example-late-marking-point = If DFS marks a cell only when it visits it, it adds some cells several times and finds another path.
example-small-room = BFS without its check
example-small-room-point = If BFS does not skip a cell that was already visited, each copy of a cell adds more copies.
example-all-paths = Trying every path
example-all-paths-point = Trying every path finds a shortest one, but takes a hundred times as many steps as BFS.
example-far-ends = From both ends
example-far-ends-point = Searching from both ends visits fewer cells, because two small rings hold less than one large ring.
example-eager = Stopping when the goal is added
example-eager-point = If BFS stops as soon as it adds the goal, it finds the same path in fewer steps.
example-fires = Several starts, no goal
example-fires-point = BFS spreads from all starts at once, so its depth is the distance to the nearest start.
example-exits = Three exits
example-exits-point = BFS finds the nearest exit, but DFS stops at the first exit that it meets.
example-one-break = Breaking one wall
example-one-break-point = A cell can be visited twice: once before a wall is broken, and once after.
example-knight = A knight’s moves
example-knight-point = The searches are the same; only the neighbours are different.
example-islands = Counting islands
example-islands-point = Each new search finds one more island. DFS and BFS fill the same six, in different orders.

## Menus

# Alt and $key open the menu. In English, that is the first letter of its title.
menu-in-bar =
    { $key ->
       *[other] { $title }
    }
menu-terrain-cost = Terrain cost
menu-breaks = A path may break
menu-find = What to find
menu-another-number = Another number
menu-own-order = Its own neighbour order
menu-search-options = Options of this search
# It stands above each list of orders, and has its own line breaks.
menu-order-note =
    Neighbours are added in this order.
    A stack visits them backwards,
    so DFS goes to the last one first.
menu-step-limit = Step limit
menu-file = File
menu-folder = In this folder
menu-recent = Recent files
menu-lesson = First lesson
menu-examples = Examples
menu-variants = Examples of other searches and rules
menu-edit = Edit
menu-selection = Selection
menu-tools = Tools
menu-mirror = Mirror as you draw
menu-view = View
menu-numbers = Numbers
menu-parents = Where each cell was reached from
menu-theme = Theme
menu-text-size = Text size
menu-locale = Language
menu-maze = Maze
menu-turn = Flip and rotate
menu-lines = Rows and columns
menu-ends = Starts and goals
menu-neighbour-order = Neighbour order
menu-diagonals = Diagonals
menu-search = Search
menu-go = Go to a step
menu-predicting = While predicting
menu-panes = Show
menu-first-search = First search
menu-second-search = Second search
menu-speed = Speed
menu-code-language = Language of the code
menu-copy = Copy
menu-help = Help

## Commands for files

file-new = New
file-open = Open
file-save = Save
file-save-as = Save as
file-keep-view = Keep this view with the maze
file-type-path = Type a path
file-export = Export
file-handout = Make a worksheet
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
edit-stamp = Repeat the selection
edit-drop = Place the selection
edit-delete = Erase the selected walls
edit-deselect = Put the selection back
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
view-overlay = Draw, with both paths on one maze
view-side-panel = Side panel
view-present = Present
view-point-at = Point
view-numbers-off = No numbers
view-numbers-distance = Distance or depth
view-numbers-order = Visit order
view-cells-from-one = Count rows and columns from 1
view-depths-from-one = Count distances from 1
view-arrows = As arrows
view-parent-lines = As lines
view-tree = Search tree
view-frontiers = Stack and queue
view-chart = Chart
view-code = Code
view-more-rules = Rules
view-theme-system = Follow the system
view-theme-light = Light
view-theme-dark = Dark
view-text-size = { $size }%
view-locale-system = Follow the system

## Commands that change the maze and its rules

change-generate = Generate
change-resize = Resize
change-name = Name the maze
change-flip-across = Flip left to right
change-flip-down = Flip top to bottom
change-rotate = Rotate clockwise
change-insert-rows = Insert rows above
change-insert-columns = Insert columns left
change-delete-rows = Delete rows
change-delete-columns = Delete columns
change-add-border = Add a border
change-invert = Swap walls and floor
change-clear = Erase all walls
change-swap-ends = Swap start and goal
change-toggle-start = Add or remove a start
change-toggle-goal = Add or remove a goal
change-border-goals = Make every gap in the border a goal
change-no-goal = No goal
change-find-path = A path
change-find-path-detail = From a start to a goal
change-find-regions = Every region
change-find-regions-detail = Each group of joined open cells, such as an island
# Why a command is disabled while every region is being found.
regions-have-no-ends = Regions have no start and no goal
regions-have-no-breaks = No wall is broken while finding regions
regions-not-for-this-search = Cannot find regions
change-diagonals-off = Off
change-diagonals-off-detail = Only up, right, down and left
change-diagonals-clear = Not past corners
change-diagonals-clear-detail = Both cells beside the diagonal must be open
change-diagonals-any = Any
change-diagonals-any-detail = May cut corners and pass between two walls
change-neighbours = List the neighbours
change-breaks =
    { $breaks ->
        [0] No walls
        [one] { $breaks } wall
       *[other] { $breaks } walls
    }

## Commands that play the searches

play-run = Run
play-why = Why?
play-pause = Pause
play-play = Play
play-or-pause = Play or pause
play-show-search = Show the searches
play-hide-waiting = Hide the waiting cells (harder)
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
play-seek-fork = Watch it happen, at step { $step }
play-seek-pointed = The step that visits the pointed cell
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
choose-draw = Draw
choose-next-pane = The other search, or both
choose-eager = Eager
choose-eager-detail = It stops when it adds the goal, and does not visit it
choose-late-marking = Mark late
choose-late-marking-detail = A cell can be added again until it is visited
choose-unchecked = Mark late, and skip nothing
choose-unchecked-detail = A cell that was added again is visited again
choose-all-paths = Try every path
choose-all-paths-detail = A cell can be visited again after the search goes back
choose-order-of-maze = The maze’s order
choose-step-limit =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
choose-usual-limit = Usual
choose-usual-limit-detail = Only a search that could run for years stops, at 5,000,000 steps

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
# $meaning is “depth” or “distance”.
pane-numbers = numbers: { $meaning }
pane-own-numbers = your own
pane-own-numbers-named = your “{ $name }”
# For screen readers.
pane-tree = { $search } tree

## The strip of waiting entries

# For screen readers.
strip-entry = { $search } entry { $place }: { $text }

## The timeline

timeline-step-short = { $step } / { $last }
timeline-step = Step { $step } of { $last }
timeline-name = Timeline
timeline-search-ends = { $search } ends

## Predicting

predict-step-and-score = Step { $step }{"\u2003"}{ NUMBER($right, useGrouping: "false") } of { NUMBER($guessed, useGrouping: "false") } right
predict-step = Step { $step }
predict-over = That was the last step
predict-question = Which cell is visited next?
predict-right = Right! It was { $cell }.
predict-revealed = It was { $cell }.
predict-how = Click it, or press Page Down to reveal it.
predict-back = Back
predict-leave = Leave

## Presenting

present-key-leave = Esc: leave
present-key-step = Page Down: next step
present-key-next-search = Page Down: go on to { $search }
present-key-conclusion = Page Down: compare both
present-key-other-search = W: other search
present-key-predict = P: predict
present-key-stop-predicting = P: stop predicting
present-key-hide-waiting = Q: hide or show the cells
present-key-code = C: code
present-key-next-maze = N: next maze

## The rules in the side panel

rule-listed-moves =
    { $moves ->
        [one] { $moves } listed move
       *[other] { $moves } listed moves
    }
rule-order-short = Order
rule-order-hint = Neighbours are added in this order. A stack visits them backwards, so DFS goes to the last one first.
# These follow “Rules”, with commas between them. So does the step limit.
rule-in-force-diagonals = diagonals
rule-in-force-order = order { $order }
rule-in-force-breaks =
    { $breaks ->
        [one] { $breaks } break
       *[other] { $breaks } breaks
    }
rule-in-force-no-goal = no goal
rule-in-force-regions = every region
rule-find-short = Find
rule-regions-hint = The search starts afresh at each open cell that it has not reached. There is no start and no goal, and no wall is broken.
rule-diagonals-as-listed = As listed
rule-diagonals-hint = Diagonal neighbours are added after the four straight ones.
rule-breaks = May break
rule-breaks-hint = How many walls a path may go through. A cell can then be visited once for each number of broken walls.
rule-ends-count =
    { $starts ->
        [one] { $starts } start
       *[other] { $starts } starts
    }, { $goals ->
        [0] no goal
        [one] { $goals } goal
       *[other] { $goals } goals
    }
rule-ends = S and E
rule-ends-hint = With the start or the goal tool, Ctrl-click adds or removes one.
rule-step-limit-hint = A search that reaches this many steps stops with no path.

## The results

table-moves = Moves
table-cost = Cost
table-path-cells = Cells on the path
table-path-cells-short = Path cells
table-farthest = Greatest depth
table-farthest-short = Depth
table-unreached = Cells not reached
table-unreached-short = Unreached
table-regions = Regions
table-largest-region = Largest region
table-region-sizes = Sizes of the regions, in the order found
# $sizes is such as “3, 1, 5”.
table-more-region-sizes = { $sizes }, and { $more } more
table-states = States visited
table-visited-short = Visited
table-visited = Cells visited
table-steps = Steps
table-waiting = Largest stack or queue
table-waiting-short = Largest
table-hidden =
    { $has_regions ->
        [true] The searches are hidden. Guess how many regions there are, then press Run.
       *[false] The searches are hidden. Guess which path is shorter, then press Run.
    }
table-failure = { $cause }.
table-verdict-later = The result comes at the last step.
table-title = Results
table-more = More numbers
# For screen readers.
table-cell = { $search } { $row }: { $value }

## The chart

chart-title = Cells in the stack or queue
chart-steps = step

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
bar-predict-click = Click the cell that is visited next.
bar-predict-over = Press Home to begin again, or Esc to leave.
bar-piece-place = Press Enter to place it, or Esc to put it back.
bar-predict-keys = Or Tab to the grid, and use the arrows and Space.
bar-selection-move = Drag it, or use the arrows.
bar-selection-stamp = Ctrl+D repeats it.
bar-selection-turn = Shift+H, V and R flip and rotate.
bar-stroke-move = Arrows move, by ten with Shift.
bar-stroke-end = Space ends it.
bar-stroke-cancel = Esc cancels.
bar-grid-move = Arrows move.
bar-grid-use = Space uses the tool.
bar-grid-hold = Hold it to draw as you move.
bar-grid-leave = Esc leaves the grid.
bar-watch-click = Click a cell to go to the step that visits it.
bar-watch-keys = Left and Right go by steps, and Up and Down by lines.
bar-watch-draw = Press B to draw.
bar-mend-file = Change the file in your editor, and check again.
bar-mend-pasted = Click the code to change it.
note-code-is-kept = Pasted code is kept by itself. Ctrl+Enter checks it.
bar-live-check = Draw to try your program on another maze.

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
keys-straight-line = Draw a straight line
keys-straight-line-how = Shift-drag
keys-line = Line from the last cell
keys-line-how = Shift-click
keys-straight = Keep a rectangle square
keys-straight-how = Hold Shift
keys-another-end = Another start or goal
keys-another-end-how = Ctrl-click
keys-copy = Copy a selection
keys-copy-how = Ctrl-drag it
keys-cancel = Cancel a stroke
keys-cancel-how = Esc
keys-zoom = Zoom
keys-pan = Move the view
keys-pan-how = Space-drag or middle-drag
keys-inspect = When a cell was visited
keys-inspect-how = V, and point at it
keys-cell-menu = A cell’s menu
keys-cell-menu-how = Right-click an open cell
keys-grid-enter = Enter or leave the grid
keys-grid-enter-how = Tab or Esc
keys-grid-move = Move by 1, or by 10
keys-grid-move-how = Arrows, or Shift+arrows
keys-grid-use = Use the tool
keys-grid-use-how = Space
keys-grid-erase-how = Shift+Space
keys-grid-draw = Draw as you move
keys-grid-draw-how = Hold Space
keys-grid-drag = Drag
keys-grid-drag-how = Space, move, Space
keys-grid-nudge = Move a selection
keys-grid-nudge-how = Arrows
keys-mouse = Mouse
keys-grid = The grid by keyboard
keys-menus = Menus
keys-menu = Open one
keys-menu-how = F10, or Alt and its first letter

## The manual

manual-page-manual = Manual
manual-page-checking = Your program
manual-page-problems = Problems
manual-page-teaching = Teaching
manual-page-searches = Searches
manual-page-forms = Import and export
manual-page-command-line = Command line
# The pages are in English only. The title in another language should say so.
manual-title = Mazelab’s manual

## New maze

new-title = New maze
new-create = Create
new-empty = Empty
new-framed = With a border
new-solid = All wall

## Resizing

resize-title = Resize the maze
resize-anchor = Keep at
resize-remark = The drawing stays at the side or corner that you choose. New cells are floor, and S and E stay inside.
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
rename-remark = The name is saved inside the maze file. It does not change the file’s name.
rename-too-long = A name has at most { $most } letters.

## Keeping a view with the maze

keeping-what = This maze will then open with { $searches }, as you see it now. Save the maze afterwards.
keeping-caption = Caption
keeping-remark = The caption is shown above the maze. A presentation shows it only at the end.
keeping-too-long = A caption has at most { $most } letters.
keeping-keep = Keep
keeping-remove = Remove the kept view

## Generating

generating-loops = Loops
generating-loops-hint = How many of the walls between corridors are opened. Without loops, DFS and BFS find the same path.
generating-shuffle = Another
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
# In these, $error is a whole sentence.
importing-advice-roles = { $error } Choose the roles on the left.
importing-advice-ends = { $error } Click a cell above to place it.
importing-advice-rows = { $error } Count its rows of cells, or of rooms, and give the number on the left.
importing-remembered = The roles are as you last chose them for these symbols.
importing-not-remembered = Do not use these roles
importing-which-wall = Which digit is the wall? Choose the picture that looks like your maze.
importing-which-counting = Do the rows and columns count from zero or from one? Choose the picture with the right start and goal.
importing-against-remembered = You last chose the other digit as the wall.
importing-use-wall = Use { $digit } as the wall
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
# A line of the input, after its number.
importing-unread-line = { NUMBER($number, useGrouping: "false") }: { $text }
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
symbols-wall = wall
symbols-floor = floor
symbols-start = start
symbols-goal = goal
symbols-cost = cost
# For screen readers. $role is one of the five above.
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
exporting-any-shape = Any shape
exporting-slide = 16:9, for a slide
exporting-part-title = Title
exporting-part-coordinates = Coordinates
exporting-part-grid = Grid
exporting-part-edge = Edge
exporting-part-legend = Legend
exporting-part-words = Step in words
exporting-part-why = Wrong turn
exporting-part-overlay = On one maze
exporting-too-large = This maze is too large to preview.
exporting-title = Export the maze
exporting-save = Export…
exporting-copy = Copy

## Handouts

worksheet-remark = The worksheet is for { $searches }. Its title is the maze’s name, which F2 changes in the main window.
worksheet-a4 = A4
worksheet-letter = Letter
worksheet-with-key = With answer key
worksheet-no-key = No key
worksheet-first-steps = First steps
worksheet-every-step = Every step
worksheet-page-count =
    { $pages ->
        [one] The PDF will have { $pages } page.
       *[other] The PDF will have { $pages } pages.
    }
worksheet-this-maze = This maze
worksheet-similar-mazes = Mazes like it
worksheet-versions = Versions
worksheet-versions-wrong = There can be 1 to { $most } versions, and the seed must be a whole number.
worksheet-back = Back
worksheet-next = Next
worksheet-page = Page { $page } of { $pages }
worksheet-title = Make a worksheet
worksheet-save = Save as PDF…

## Pasting a program or its visit order

pastebox-too-long = It is past the limit of { $most } letters for this box.
pastebox-code-title = Paste your code
pastebox-reference-title = Paste the accepted solution
pastebox-reference-how = It may be in another language than yours. It runs on this computer too, so read it first. Nothing runs until you press Check.
pastebox-cells-title = My visit order
pastebox-code = Code
pastebox-code-how = Paste it as you would hand it in. It takes the place of any code that you pasted before. Nothing runs until you press Check.
pastebox-code-use = Use this
pastebox-cells = Cells
pastebox-cells-how = This is for languages that “Check my program” cannot watch. Let your program print each cell that it visits on this maze, and paste that here.
pastebox-cells-play = Play

## Comparing a program with a reference solution

layout-title = Any other problem
layout-how = For a grid of symbols with fire, keys or anything else. Mazelab makes inputs like the judge’s sample, and compares your answers with those of an accepted solution, which you choose next.
layout-input = Input
layout-like-sample = Like this sample
layout-sample = Sample input
layout-sample-hint = Paste the sample input here
layout-sample-title = Like my sample
layout-sides = Sides
layout-sides-to = to
layout-least-side = Shortest side
layout-most-side = Longest side
layout-sides-how = You may leave these empty.
layout-no-such-sides = the sides must be whole numbers that the problem allows, with the shorter one first and at most 100
layout-use = Use this
