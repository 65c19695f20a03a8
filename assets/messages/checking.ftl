## Problems

problem-outline =
    { $has_cases ->
        [true] standard input: cases; { $lines }
       *[false] standard input: { $lines }
    }
problem-summary-input =
    { $has_diagonals ->
        [true] It is given { $outline }. { $wall } is wall. Moves may be diagonal.
       *[false] It is given { $outline }. { $wall } is wall.
    }
problem-summary-answer =
    { $has_path ->
        [true] It answers with { $answer }.
       *[false] It answers with { $answer }; with no path, { $no_path }.
    }
# These four stand in for the placeholders of a problem's answer.
problem-answer-cells = the cells on a shortest path
problem-answer-cells-between = the cells between the ends
problem-answer-moves = the fewest moves
problem-answer-walk = any walk to the goal
problem-counts-cells = The right answer is the number of cells on this path.
problem-counts-cells-between = The right answer is the number of cells between the ends of this path.

misfit-start-not-in-corner = a maze of “{ $title }” starts in the top-left cell
misfit-several-starts = a maze of “{ $title }” has one start only
misfit-goal-not-in-corner = a maze of “{ $title }” ends in the bottom-right cell
misfit-not-one-goal = a maze of “{ $title }” has exactly one goal
misfit-ends-in-one-cell = a maze of “{ $title }” marks its start and its goal in different cells
misfit-end-on-wall = a maze of “{ $title }” has no end on a wall
misfit-not-square = a maze of “{ $title }” is always square
misfit-no-room-for-ends = a maze of { $name } needs room for its ends
guarantee-sides = “{ $title }” guarantees sides from { $least } to { $most }
guarantee-square = “{ $title }” guarantees a square maze
guarantee-two-cells = “{ $title }” guarantees more than one cell
guarantee-wall-border = “{ $title }” guarantees a border of wall
guarantee-open-ends = “{ $title }” guarantees open ends
guarantee-ends-apart = “{ $title }” guarantees a goal apart from the start
guarantee-breaks = “{ $title }” guarantees from 1 to rows × columns breaks
guarantee-path = “{ $title }” guarantees a path

## A problem file. The words in straight quotes, and the values listed, are the file's own and are not translated.

problem-not-json = it is no problem file: at line { $line }, column { $column }, it is not a JSON object
problem-missing-field = it is no problem file: it has no "{ $field }"
problem-unknown-field = a problem file has no field { $field }
problem-bad-value =
    "{ $field }" cannot have { $value }. { $field ->
        [lines] It is a list of lines, made of the words grid, rows, cols, side, start, start_row, start_col, goal, goal_row, goal_col and breaks
        [arguments] It is a list of the words grid, rows, cols, side, start, start_row, start_col, goal, goal_row, goal_col and breaks
        [cells] It is joined, spaced, numbers or characters
        [legend] It is an object that gives a text for "wall" and "floor", and may give one for "start" and "goal"
        [start] It is corner, one or several
        [goal] It is corner, one, border or none
        [diagonals] It is off, clear or any
        [guarantees] It is a list of path, square, wall-border and two-cells
        [deep_recursion] It is a list of python, javascript, java and cpp
        [sides] It is a list of two whole numbers
        [counts_from] It is 0 or 1
        [breaks] It is a whole number
        [has_cases] It is true or false
        [walled_ends] It is true or false
       *[other] It is a text in double quotes
    }
problem-lines-or-arguments = it needs either "lines" or "arguments"
problem-grid-not-once = the grid must be given once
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
problem-unknown-placeholder = "answer" knows { "{moves}, {moves+1}, {moves-1}, {case}" } and, as its last line, { "{walk}" } or { "{directions}" }; "no_path" knows { "{case}" }
problem-route-without-goal = a route needs a goal
problem-diagonal-directions = { "{directions}" } has no letters for diagonal moves

## A problem's input

input-read-as = { $cause } (read as { $name }; { $outline })
input-in-row = row { $row } of the grid: { $cause }
input-too-large = it is past the limit of { $mebibytes } MiB for a problem
input-ends-before-cases = it ends before the number of cases
input-ends-before-row = it ends before row { $row } of { $rows }
input-ends-before-fields = it ends before { $fields }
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
    { $is_start ->
        [true] the start ({ $row }, { $col }) is outside the grid, counting from { $first }
       *[false] the goal ({ $row }, { $col }) is outside the grid, counting from { $first }
    }
input-not-one-end =
    { $is_start ->
        [true] it marks { $count } starts where there should be one
       *[false] it marks { $count } goals where there should be one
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
check-exit-status = It ended with { $status }

## The report of a check

report-no-failure =
    { $tried ->
        [one] No failure in 1 maze
       *[other] No failure in { $tried } mazes
    }
report-no-proof = That is no proof: a larger or rarer maze may still trip it.
report-first-stopped = The first on which it was stopped, of { $tried } tried.
report-smallest = The smallest found, of { $tried } tried.
trial-right = Right on this { $rows }×{ $cols } maze
trial-wrong = Wrong on this { $rows }×{ $cols } maze
trial-slow = Too slow on this { $rows }×{ $cols } maze
trial-stopped = Stopped on this { $rows }×{ $cols } maze
trial-crashes = Crashes on this { $rows }×{ $cols } maze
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
note-left-over = It is right on this maze alone, but not as the second case. Look for something left over from the first.
note-prints-more = It prints more than its answer. Only its last lines were judged, but the judge reads them all.
note-function-prints = It prints while it works. Only what it returns was judged.
note-endless-loop = On a maze this small, that points to a loop that never ends. Is every cell marked, and does the queue shrink?
note-misspelled = Its answer looks right, but is not written as the judge wants it.
note-left-a-process = It left a process running, which was stopped.
note-always-crashes = It crashes on every maze. It runs in a scratch folder: does it need a full path to find something?
note-mazes-left-out = It is slow to start or to answer, so some mazes were left out.

## Mistakes that have a name

mistake-first-path = The first path is not the shortest
symptom-first-path = Its answers are those of a depth-first search that stops at the first path. Take the oldest waiting cell instead of the newest.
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

## My visit order

visits-too-large = it is past the limit of { $mebibytes } MiB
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
check-command-start = Check
check-command-again = Check again
check-command-show-maze = Show this maze
check-command-copy = Copy
check-command-prints = What it printed
check-command-live = Run it again as I draw
check-command-visits = My visit order
check-program = Program
check-problem = Problem
check-function = Function
check-choose = Choose…
check-any-function = The one that fits
check-runs-here = Runs on this computer, with your rights.
check-how-to-begin = Choose or drop a Python, JavaScript, Java or C++ file, or paste its code.
check-how-it-works = Check tries it on over a thousand mazes, and shows a small one on which it is wrong.
check-checking = Checking…
check-not-allowed = Not one of the problem’s mazes
check-not-allowed-because = The program was not run on it, since { $cause }.
check-live-running = Running it on your latest change…
check-live-as-drawn = As you have drawn it.
check-your-answer = Your program
check-right-answer = Right answer
check-no-name = Mazelab cannot tell what the mistake is.
check-given = It was given
check-input-too-long = Too long to show here. Copy gives all of it.
check-copied-input = Copied what the program was given.
check-failing-maze = Failing maze
check-file-not-used = “{ $file }” could not be used

## What the panes play during a check

stand-in-right = A right search
stand-in-right-caption = This is Mazelab’s BFS, and not your program.
stand-in-right-reason = A queue takes the nearest cell first, so its first path is a shortest one.
stand-in-model = A search like yours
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

