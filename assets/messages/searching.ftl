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
search-dfs-short = DFS
search-bfs = Breadth-first
search-bfs-short = BFS
search-dfs-recursive = Recursive depth-first
search-dfs-recursive-short = Rec. DFS
search-dfs-late-mark = DFS, marking late
search-dfs-late-mark-short = Late DFS
search-dfs-all-paths = DFS of all paths
search-dfs-all-paths-short = All paths
search-bfs-late-mark = BFS, marking late
search-bfs-late-mark-short = Late BFS
search-bfs-unchecked = BFS, unchecked
search-bfs-unchecked-short = Unchecked
search-bidirectional = Bidirectional BFS
search-bidirectional-short = Two-way
search-dijkstra = Dijkstra
search-dijkstra-short = Dijkstra
search-astar = A*
search-astar-short = A*
search-greedy = Greedy best-first
search-greedy-short = Greedy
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

## How explanations are put together

# Joins whole sentences into a paragraph.
explain-sentences = { $before } { $next }
# Joins the items of a list whose order matters.
explain-commas = { $before }, { $next }
explain-semicolons = { $before }; { $next }
explain-figures = { $before }  ·  { $next }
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

## What a step takes. $container is stack, queue, heap or call-stack.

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
        [1] About to enter the start, { $start }.
       *[other] About to enter the { $starts } starts.
    }
step-two-queues-hold =
    { $starts ->
        [1] One queue holds the start, { $start }; the other, each goal.
       *[other] One queue holds the { $starts } starts; the other, each goal.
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
step-program-visited = Visited { $cell }.
step-took-visited =
    { $container ->
        [stack] Popped { $cell }, which has been visited.
       *[queue] Dequeued { $cell }, which has been visited.
    }
step-took-goal =
    { $container ->
        [stack] Popped { $cell }: the goal.
        [queue] Dequeued { $cell }: the goal.
        [heap] Took { $cell }: the goal.
       *[call-stack] Entered { $cell }: the goal.
    }
step-took-goal-backwards = Dequeued { $cell }, the goal, to search backwards.
step-took-the-start =
    { $container ->
        [stack] Popped { $cell }, the start.
        [queue] Dequeued { $cell }, the start.
        [heap] Took { $cell }, the start.
       *[call-stack] Entered { $cell }, the start.
    }
step-took-a-start =
    { $container ->
        [stack] Popped { $cell }, a start.
        [queue] Dequeued { $cell }, a start.
        [heap] Took { $cell }, a start.
       *[call-stack] Entered { $cell }, a start.
    }
step-took-backwards =
    { $moves ->
        [one] Dequeued { $cell }, { $moves } move from E.
       *[other] Dequeued { $cell }, { $moves } moves from E.
    }
step-took-again =
    { $container ->
        [queue] Dequeued { $cell }, and visited it again.
       *[heap] Took { $cell }, and visited it again.
    }
step-backtracked =
    { $container ->
        [stack] Backtracked to { $parent } and popped { $cell }.
       *[call-stack] Backtracked to { $parent } and entered { $cell }.
    }
step-took-at-cost = Took { $cell }, reached at a cost of { $cost }.
step-took-at-distance = Dequeued { $cell }, at distance { $distance }.
step-took-at-depth =
    { $container ->
        [stack] Popped { $cell }, at depth { $depth }.
        [queue] Dequeued { $cell }, at depth { $depth }.
        [heap] Took { $cell }, at depth { $depth }.
       *[call-stack] Entered { $cell }, at depth { $depth }.
    }

## What comes of a step

step-nothing-visited = Nothing has been visited yet.
step-out-of-steps = It has run out of steps, and is stopped.
step-every-path-tried = Every path is tried.
step-sides-meet = The two sides meet.
step-added-goal =
    { $container ->
        [stack] Pushed the goal.
       *[queue] Enqueued the goal.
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
step-skipped = Skipped it.
step-one-of-the-paths =
    { $moves ->
        [one] A path of { $moves } move. It returns, to try the others.
       *[other] A path of { $moves } moves. It returns, to try the others.
    }
step-dead-end = A dead end: no new neighbour.
step-added-many =
    { $container ->
        [stack] Pushed { $count } neighbours.
        [queue] Enqueued { $count } neighbours.
       *[heap] Added { $count } neighbours.
    }
step-added =
    { $container ->
        [stack] Pushed { $cells }.
        [queue] Enqueued { $cells }.
        [heap] Added { $cells }.
       *[call-stack] Next it enters { $cells }.
    }
# An item of $cells above.
step-cell-at-lower-cost = { $cell } at a lower cost

## The moves that a step did not make, as in “Passed over up, left (outside); down (wall).”

step-passed-over = Passed over { $groups }.
step-passed-moves = { $moves } ({ $reason })
step-passed-many = { $count } ways ({ $reason })
step-reason-marked = marked
step-reason-visited = visited
step-reason-on-the-path = on the path
step-reason-no-cheaper = no cheaper
step-reason-wall = wall
step-reason-outside = outside
step-reason-corner = corner

## What became of one cell

history-never-discovered = Never discovered
history-discovered-only = Discovered at step { $discovered }, never visited
history-discovered-and-visited = Discovered at step { $discovered }, visited at step { $step }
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
history-walls-broken = Walls broken at each visit: { $broken }
history-visits = Visited { $visits } times in all

## Where a search stands

standing-ready = Ready
standing-searching = Searching…
standing-stopped =
    { $steps ->
        [one] Stopped after { $steps } step
       *[other] Stopped after { $steps } steps
    }
standing-no-path =
    { $steps ->
        [one] No path after { $steps } step
       *[other] No path after { $steps } steps
    }
standing-done =
    { $steps ->
        [one] Done after { $steps } step
       *[other] Done after { $steps } steps
    }
standing-found = Goal found at step { $step }
standing-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
standing-cost = cost { $cost }
standing-visited = { $visited } visited
container-stack = Stack
container-queue = Queue
container-two-queues = Two queues
container-heap = Heap
container-call-stack = Call stack
container-top-first = top first
container-next-first = next first
container-front-first = front first
container-best-first = best first
container-waiting = { $name }, { $count } waiting
container-deep = { $name }, { $count } deep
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
        [true] Both searches reached every cell, and went { $farthest } deep.
       *[false] { $search } reached every cell, and went { $farthest } deep.
    }
verdict-reached-some =
    { $is_both ->
        [true] { $unreached ->
            [one] Both searches went { $farthest } deep, and could not reach { $unreached } cell.
           *[other] Both searches went { $farthest } deep, and could not reach { $unreached } cells.
        }
       *[false] { $unreached ->
            [one] { $search } went { $farthest } deep, and could not reach { $unreached } cell.
           *[other] { $search } went { $farthest } deep, and could not reach { $unreached } cells.
        }
    }
verdict-one-side-ran-out =
    { $is_both ->
        [true] There is no path: one side of both searches ran out after { $visited }.
       *[false] There is no path: one side of { $search } ran out after { $visited }.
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
verdict-tie = Both found { $path }, and both visited { $visited }.
verdict-tie-with-less-work = Both found { $path }; { $search } visited { $gap }.
verdict-shortest-but-not-cheapest = { $other } found a shortest path ({ $shortest }), but { $winner } found a cheapest ({ $cheapest }).
verdict-moves-and-cost =
    { $moves ->
        [one] { $moves } move, cost { $cost }
       *[other] { $moves } moves, cost { $cost }
    }
verdict-paid-more =
    { $visited_fewer ->
        [true] { $winner } found { $path }; { $other } paid { $paid } instead of { $least }, but visited { $gap }.
       *[false] { $winner } found { $path }; { $other } paid { $paid } instead of { $least }, and visited { $gap }.
    }
verdict-went-further =
    { $visited_fewer ->
        [true] { $extra ->
            [one] { $winner } found { $path }; { $other } took { $extra } more move, but visited { $gap }.
           *[other] { $winner } found { $path }; { $other } took { $extra } more moves, but visited { $gap }.
        }
       *[false] { $extra ->
            [one] { $winner } found { $path }; { $other } took { $extra } more move, and visited { $gap }.
           *[other] { $winner } found { $path }; { $other } took { $extra } more moves, and visited { $gap }.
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

## The fork, where a search left the best way. $measure is moves or cost.

fork-other-start =
    { $measure ->
        [cost] { $search }’s path begins at { $cell }, but the cheapest begins at { $better }.
       *[moves] { $search }’s path begins at { $cell }, but the shortest begins at { $better }.
    }
fork-left-the-way =
    { $measure ->
        [cost] { $search } left the cheapest way at { $cell }: { $cause }.
       *[moves] { $search } left the shortest way at { $cell }: { $cause }.
    }
fork-counts-moves = it counts moves, and ignores what they cost
fork-ended-on-adding = it stopped as soon as it added the goal, { $next }
fork-marked =
    { $container ->
        [stack] { $better } was already marked, so it could not push it from there
        [call-stack] { $better } was already marked, so it could not enter it from there
       *[queue] { $better } was already marked, so it could not add it from there
    }
fork-visited =
    { $container ->
        [stack] { $better } was already visited, so it could not push it from there
       *[queue] { $better } was already visited, so it could not add it from there
    }
# Here and in the next entry, $next and $better are directions, or cells where the move is a jump.
fork-pushed-later = it pushed { $next } after { $better }, and a stack gives back the newest first
fork-tried-earlier = it tries { $next } before { $better }, and follows the first to its end
fork-looked-nearer = { $next } looked nearer to a goal than { $better }
fork-added-earlier = { $next } looked as near to a goal as { $better }, and was added first
fork-overtaken = it took { $better } first, but the way through { $next } reached a goal sooner

## A wrong guess at the next cell

guess-wrong = Not { $cell }: { $cause }.
guess-wall = it is a wall
guess-has-left =
    { $container ->
        [stack] it has been visited, and has left the stack
        [heap] it has been visited, and has left the heap
       *[queue] it has been visited, and has left the queue
    }
guess-has-left-queues = it has been visited, and has left the queues
guess-not-waiting =
    { $container ->
        [stack] it is not in the stack
        [heap] it is not in the heap
       *[queue] it is not in the queue
    }
guess-not-in-queues = it is not in the queues
guess-others-ahead = others are ahead of it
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
        [one] { $count } cell was pushed after it
       *[other] { $count } cells were pushed after it
    }
guess-added-last = it was added last
guess-waited-longer =
    { $count ->
        [one] { $count } cell has waited longer
       *[other] { $count } cells have waited longer
    }
guess-first-start = recursion begins at the first start
guess-on-call-stack = it is on the call stack
guess-marked = it is marked
guess-other-neighbour = the order gives another neighbour of { $call } its turn
guess-other-call = it lies beside { $call }, but another call goes on first
guess-no-neighbour = it is no neighbour of a cell on the call stack
guess-program = your program went to another cell
guess-rule-recursion = Recursion enters the first unmarked neighbour of its newest call, and returns if there is none.
guess-rule-bidirectional = The side with fewer waiting takes a whole level, oldest first.
guess-rule-dijkstra = The heap gives back the least cost so far and, of equals, the oldest.
guess-rule-astar = The heap gives back the least cost plus estimate and, of equals, the least estimate, then the oldest.
guess-rule-greedy = The heap gives back the cell that looks nearest to a goal and, of equals, the oldest.
guess-rule-stack = A stack gives back the cell that was pushed last.
guess-rule-queue = A queue gives back the cell that has waited longest.
guess-rule-program = Mazelab does not know how your program chooses.

## The rules in full, for following a search by hand. S is a start and E is a goal.

by-hand-order = Cells are row, column. Look at neighbours in this order: { $moves }.
by-hand-jumps = Only the cell that a move lands on matters.
by-hand-clear-diagonals = A diagonal move needs both cells beside it to be open.
by-hand-any-diagonals = A diagonal move may cut corners.
by-hand-starts = The starts come in this order: { $starts }.
by-hand-no-goal = There is no goal: go on until nothing is left.
by-hand-goals = Any E is a goal.
by-hand-walled-ends = An S or E on a wall can be neither left nor entered.
by-hand-breaks =
    { $walls ->
        [one] A path may enter { $walls } wall. Write 2,3+1 for a cell reached with one broken, and mark it apart from 2,3.
       *[other] A path may enter { $walls } walls. Write 2,3+1 for a cell reached with one broken, and mark it apart from 2,3.
    }
by-hand-costs =
    { $has_diagonals ->
        [true] A move costs the small number in the cell that it enters, or else 1, times √2 if it is diagonal.
       *[false] A move costs the small number in the cell that it enters, or else 1.
    }
by-hand-mark-when-added =
    { $container ->
        [stack] Take the newest cell from the stack, and add each unmarked neighbour. Mark a cell when it is added.
       *[queue] Take the oldest cell from the queue, and add each unmarked neighbour. Mark a cell when it is added.
    }
by-hand-mark-when-taken =
    { $container ->
        [stack] Take the newest cell from the stack. If it is marked, skip it, which is still a step. Otherwise mark it, and add each unmarked neighbour.
       *[queue] Take the oldest cell from the queue. If it is marked, skip it, which is still a step. Otherwise mark it, and add each unmarked neighbour.
    }
by-hand-unchecked =
    { $container ->
        [stack] Take the newest cell from the stack, marked or not. Mark it, and add each unmarked neighbour.
       *[queue] Take the oldest cell from the queue, marked or not. Mark it, and add each unmarked neighbour.
    }
by-hand-recursion = Mark the cell, enter its first unmarked neighbour at once, and try the next on return. Every S is marked beforehand.
by-hand-all-paths = Mark the cell, enter each unmarked neighbour in turn, and unmark it on return. Return at E. Keep the first of the shortest paths.
by-hand-bidirectional = Keep one queue from S and one, with the moves reversed, from E. Take a whole level from the shorter, or from S’s of equals, marking cells as they are added. Stop at a neighbour that the other side has marked.
by-hand-dijkstra = Take the least cost so far; of equals, the one added first. A cheaper way to a waiting cell replaces its entry.
by-hand-astar =
    { $has_diagonals ->
        [true] Take the least cost plus estimate; of equals, the least estimate, then the one added first. The estimate is the cost to the nearest E over plain floor with no walls. A cheaper way to a waiting cell replaces its entry.
       *[false] Take the least cost plus estimate; of equals, the least estimate, then the one added first. The estimate is the rows plus the columns to the nearest E. A cheaper way to a waiting cell replaces its entry.
    }
by-hand-greedy =
    { $has_diagonals ->
        [true] Take the least estimate, which is the cost to the nearest E over plain floor with no walls; of equals, the one added first. Mark a cell when it is added.
       *[false] Take the least estimate, which is the rows plus the columns to the nearest E; of equals, the one added first. Mark a cell when it is added.
    }
by-hand-start-is-goal = If an S is also an E, add only that one, take it and stop.
by-hand-stop-when-added = Stop as soon as E is added.
by-hand-stop-when-entered = Stop when E is entered.
by-hand-stop-when-taken = Stop when E is taken.
by-hand-own-order = Here the straight neighbours come in this order: { $order }.
by-hand-step-limit =
    { $steps ->
        [one] Give up after { $steps } step.
       *[other] Give up after { $steps } steps.
    }
listing-pseudocode = Pseudocode

