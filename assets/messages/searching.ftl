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

