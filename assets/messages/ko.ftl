### Everything that Mazelab says, in Korean. A language model wrote it. en.ftl explains the entries.
###
### Statements end in -습니다 and requests in -세요. Labels and pseudocode are nouns.
### PARTICLE($x, "을") gives the form of 은, 이, 을, 과 or 으로 that fits the value of $x. After a person's own text or a
### symbol the sound is not known, so a noun stands between it and the particle, as in “{ $name }” 파일을.

## This language

locale-own-name = 한국어
locale-english-name = Korean
locale-font-packages = fonts-noto-cjk (the font Noto Sans CJK)
locale-no-font = { $language } 글꼴이 없습니다. { $packages } 패키지를 설치하고 Mazelab을 다시 시작하세요
locale-unknown = 쓸 수 있는 언어는 { $tags }입니다

## Used everywhere

number = { $number }
list-and = { $others }, { $last }
list-or = { $others } 또는 { $last }
on-line = { NUMBER($line, useGrouping: "false") }번 줄: { $cause }

## When the window cannot be opened

launch-failed-title = Mazelab 창을 열 수 없습니다
launch-no-home-folder = 홈 폴더를 찾지 못했습니다
launch-failed = 창을 열지 못했습니다: { $cause }.
launch-no-desktop =
    { $system ->
        [windows] 창을 열지 못했습니다: { $cause }. 데스크톱 환경이 필요합니다. solve, convert, generate 명령은 데스크톱 없이도 쓸 수 있습니다.
        [macos] 창을 열지 못했습니다: { $cause }. 데스크톱 환경이 필요합니다. solve, convert, generate 명령은 데스크톱 없이도 쓸 수 있습니다.
       *[linux] 창을 열지 못했습니다: { $cause }. 데스크톱 환경이 필요하고, X11에서는 Debian의 libxkbcommon-x11-0, libxcursor1, libxi6 패키지도 필요합니다. solve, convert, generate 명령은 이것들 없이도 쓸 수 있습니다.
    }
launch-no-opengl =
    { $system ->
        [windows] 창을 열지 못했습니다: { $cause }. OpenGL 2 이상이 필요합니다. Windows 업데이트나 컴퓨터 제조사에서 그래픽 드라이버를 받아 설치하세요. 가상 머신에서는 3D 가속을 켜세요.
        [macos] 창을 열지 못했습니다: { $cause }. macOS에 들어 있는 OpenGL 2 이상이 필요합니다. 가상 머신에서는 3D 가속을 켜거나, Mac에서 직접 Mazelab을 실행하세요.
       *[linux] 창을 열지 못했습니다: { $cause }. OpenGL 2 이상이 필요합니다. 그래픽 드라이버나 Mesa의 소프트웨어 드라이버를 설치하세요. Debian과 Ubuntu에서는 `apt install libgl1 libegl1 libgl1-mesa-dri` 명령을 쓰면 됩니다.
    }

## The menu bar of macOS

mac-menu-about = Mazelab에 관하여
mac-menu-hide = Mazelab 가리기
mac-menu-hide-others = 기타 가리기
mac-menu-show-all = 모두 보기
mac-menu-quit = Mazelab 종료
mac-menu-edit = 편집
mac-menu-undo = 실행 취소
mac-menu-redo = 실행 복귀
mac-menu-cut = 오려두기
mac-menu-copy = 복사하기
mac-menu-paste = 붙여넣기
mac-menu-select-all = 전체 선택

## Mazes

maze-size = { $rows }행 × { $cols }열
maze-too-large = { NUMBER($rows, useGrouping: "false") }×{ NUMBER($cols, useGrouping: "false") } 크기는 한도인 { $limit }×{ $limit }칸을 넘습니다
maze-no-cells = 격자가 비어 있습니다. 미로에는 행과 열이 하나 이상 있어야 합니다
maze-no-start = 미로에는 출발점이 하나 이상 있어야 합니다
maze-end-outside =
    { $end ->
        [start] 출발점 { $cell }{ PARTICLE($cell, "이") } { $size } 격자 밖에 있습니다(칸은 0부터 셉니다)
       *[goal] 도착점 { $cell }{ PARTICLE($cell, "이") } { $size } 격자 밖에 있습니다(칸은 0부터 셉니다)
    }
maze-end-on-wall =
    { $end ->
        [start] 출발점 { $cell }{ PARTICLE($cell, "이") } 벽 위에 있습니다
       *[goal] 도착점 { $cell }{ PARTICLE($cell, "이") } 벽 위에 있습니다
    }
maze-how-to-write-a-cell = 칸은 0부터 세어 0,3처럼 “행,열”로 적으세요
maze-how-to-write-an-order = 방향 순서에는 URDL처럼 U, R, D, L이 한 번씩 들어가야 합니다
maze-how-to-write-diagonals = 대각선 규칙은 off, clear, any 중 하나여야 합니다

## Directions

direction-up = 위
direction-right = 오른쪽
direction-down = 아래
direction-left = 왼쪽
direction-up-right = 오른쪽 위
direction-down-right = 오른쪽 아래
direction-down-left = 왼쪽 아래
direction-up-left = 왼쪽 위
direction-order = { $first }, { $second }, { $third }, { $fourth }

## The names of the searches

search-dfs = 깊이 우선 탐색
search-bfs = 너비 우선 탐색
search-dfs-recursive = 재귀 깊이 우선 탐색
search-dfs-late-mark = 꺼낼 때 방문 표시하는 DFS
search-dfs-all-paths = 모든 경로 백트래킹
search-bfs-late-mark = 꺼낼 때 방문 표시하는 BFS
search-bfs-unchecked = 중복을 거르지 않는 BFS
search-bidirectional = 양방향 BFS
search-dijkstra = 다익스트라
search-astar = A*
search-greedy = 그리디 최선 우선 탐색
search-short =
    { $search ->
        [dfs] DFS
        [bfs] BFS
        [dfs-recursive] 재귀 DFS
        [dfs-late-mark] DFS(꺼낼 때)
        [dfs-all-paths] 백트래킹
        [bfs-late-mark] BFS(꺼낼 때)
        [bfs-unchecked] 중복 BFS
        [bidirectional] 양방향 BFS
        [dijkstra] 다익스트라
        [astar] A*
        [greedy] 그리디
       *[other] { $search }
    }
search-title-eager = { $title }, 조기 종료
search-short-eager = 조기 종료 { $name }
search-title-with-order = { $title }, { $order }
search-short-with-order = { $name } { $order }

## Why a search cannot run

solve-cannot-test-when-adding = 이 탐색({ $search })은 칸을 넣을 때 도착점인지 확인할 수 없습니다. DFS, BFS와 꺼낼 때 방문 표시하는 탐색만 할 수 있습니다
solve-needs-a-goal = 이 탐색({ $search })에는 도착점이 있어야 합니다
solve-cannot-take-neighbours = 이 탐색({ $search })은 직접 정한 이동 방법으로는 남은 거리를 추정할 수 없습니다
solve-cannot-take-breaks = 이 탐색({ $search })은 양쪽이 벽 부수기 횟수를 나눠 써야 하므로 벽을 부술 수 없습니다
solve-cannot-find-regions = 이 탐색({ $search })은 영역을 찾을 수 없습니다. DFS, BFS, 재귀 DFS와 꺼낼 때 방문 표시하는 탐색만 찾을 수 있습니다
solve-regions-cannot-take-breaks = 영역은 벽으로 나뉘므로, 벽을 부술 수 있을 때는 영역을 찾을 수 없습니다
solve-too-many-states = 이 규칙에서 이 탐색({ $search })은 상태(칸 수 × (부술 수 있는 벽 수 + 1))를 { $limit }개까지 다루는데, 이 미로에는 { $states }개가 있습니다
solve-too-many-entries = 이 탐색({ $search })이 넣을 항목이 한도인 { $limit }개를 넘습니다. 단계 제한을 낮추세요

## Lists of moves, and generated mazes

maze-move-goes-nowhere = 이동 { $offsets }{ PARTICLE($offsets, "은") } 제자리에 머뭅니다
maze-move-too-long = 이동 { $offsets }{ PARTICLE($offsets, "은") } 너무 멉니다. 각 값은 -2부터 2까지여야 합니다
maze-move-listed-twice = 이동 { $offsets }{ PARTICLE($offsets, "이") } 두 번 적혀 있습니다
maze-no-moves = 이동을 -1,0 0,1처럼 “행,열”로 하나 이상 적으세요
maze-move-lists-differ = 한 목록에는 수가 { $first }개, 다른 목록에는 { $second }개 있습니다
maze-move-needs-two-numbers = 이동마다 -1,0 0,1처럼 수가 두 개씩 필요합니다
maze-move-not-a-number = { $word } 값은 -2부터 2까지의 정수가 아닙니다
generator-backtracker = 백트래킹
generator-backtracker-about = 갈림길이 적고, 통로가 길고 구불구불합니다.
generator-prim = 프림
generator-prim-about = 한 중심 둘레에 짧은 막다른 길이 많습니다.
generator-kruskal = 크루스칼
generator-kruskal-about = 짧은 막다른 길이 고르게 퍼져 있습니다.
generator-wilson = 윌슨
generator-wilson-about = 가능한 모든 미로가 같은 확률로 나옵니다.
generator-division = 재귀 분할
generator-division-about = 길고 곧은 벽마다 문이 하나씩 있습니다.
generator-scatter = 흩뿌리기
generator-scatter-about = 트인 들판의 4분의 1이 막혀 있습니다.
generator-caves = 동굴
generator-caves-about = 둥근 동굴들이 좁은 길로 이어집니다.
generator-too-small = 미로를 생성하려면 { $side }행 { $side }열 이상이어야 합니다
generator-versions-need-a-path = 여러 유형은 경로 길이를 똑같이 맞추므로, 경로가 있는 미로가 필요합니다
generator-too-few-versions = DFS와 BFS가 서로 다른 경로를 찾는 유형을 { $found }개밖에 찾지 못했습니다. 유형 수를 줄이거나 더 큰 미로를 쓰세요

## Searches that are not simply Mazelab’s own

search-model = 내 코드와 닮은 탐색
search-model-short = 닮은 { $search }
search-program = 내 코드
search-program-short = 내 코드
search-reference = 정답 코드
search-reference-short = 정답 코드

## How explanations are put together

explain-sentences = { $before } { $next }
explain-commas = { $before }, { $next }
explain-then = { $before }, 이어서 { $next }
explain-depth = 깊이
explain-distance = 거리
explain-visited-count =
    { $counts_states ->
        [true] 상태 { $count }개
       *[false] { $count }칸
    }

## What a step visits

step-cell-with-breaks = 벽 { $broken }개를 부수고 닿은 { $cell }
step-start-on-wall = 출발점이 벽 위에 있어 나아갈 수 없습니다.
step-start-is-goal =
    { $container ->
        [stack] 출발점 { $start }{ PARTICLE($start, "이") } 곧 도착점이므로 스택에는 이 출발점만 있습니다.
       *[queue] 출발점 { $start }{ PARTICLE($start, "이") } 곧 도착점이므로 큐에는 이 출발점만 있습니다.
    }
step-about-to-enter =
    { $starts ->
        [1] 출발점 { $start }에서 시작합니다.
       *[other] 출발점 { $starts }개에서 차례로 시작합니다.
    }
step-two-queues-hold =
    { $starts ->
        [1] 한 큐에는 출발점 { $start }{ PARTICLE($start, "이") }, 다른 큐에는 도착점이 들어 있습니다.
       *[other] 한 큐에는 출발점 { $starts }개가, 다른 큐에는 도착점이 들어 있습니다.
    }
step-holds-starts =
    { $starts ->
        [1] { $container ->
            [stack] 스택에는 출발점 { $start }만 들어 있습니다.
            [queue] 큐에는 출발점 { $start }만 들어 있습니다.
           *[heap] 힙에는 출발점 { $start }만 들어 있습니다.
        }
       *[other] { $container ->
            [stack] 스택에는 출발점 { $starts }개만 들어 있습니다.
            [queue] 큐에는 출발점 { $starts }개만 들어 있습니다.
           *[heap] 힙에는 출발점 { $starts }개만 들어 있습니다.
        }
    }
step-about-to-scan = 왼쪽 위부터 한 행씩 훑습니다.
step-no-open-cell = 끝까지 훑었지만 빈칸이 없습니다.
step-first-of-region = 훑다가 찾은 { $cell }에서 { $number }번 영역을 시작합니다.
step-program-visited = { $cell }{ PARTICLE($cell, "을") } 방문했습니다.
step-program-visited-on-line = { $line }번 줄에서 { $cell }{ PARTICLE($cell, "을") } 방문했습니다.
step-added-nothing =
    { $container ->
        [call-stack] 여기서는 더 나아가지 않습니다.
       *[other] 아무 칸도 넣지 않았습니다.
    }
step-took-visited = 다음 차례인 { $cell }{ PARTICLE($cell, "은") } 이미 방문한 칸입니다.
step-took-goal = { $cell }{ PARTICLE($cell, "을") } 방문했습니다. 도착점입니다.
step-took-goal-backwards = 거꾸로 탐색하려고 도착점 { $cell }{ PARTICLE($cell, "을") } 방문했습니다.
step-took-the-start = 출발점 { $cell }{ PARTICLE($cell, "을") } 방문했습니다.
step-took-a-start = 출발점 중 하나인 { $cell }{ PARTICLE($cell, "을") } 방문했습니다.
step-took-backwards = E에서 거리가 { $moves }인 { $cell }{ PARTICLE($cell, "을") } 방문했습니다.
step-took-again = { $cell }{ PARTICLE($cell, "을") } 다시 방문했습니다.
step-backtracked = { $parent }{ PARTICLE($parent, "으로") } 되돌아가서 { $cell }{ PARTICLE($cell, "을") } 방문했습니다.
step-took-at-cost = { $cell }{ PARTICLE($cell, "을") } 방문했습니다. 비용은 { $cost }입니다.
step-took-at-distance = { $cell }{ PARTICLE($cell, "을") } 방문했습니다. 거리는 { $distance }입니다.
step-took-at-depth = { $cell }{ PARTICLE($cell, "을") } 방문했습니다. 깊이는 { $depth }입니다.

## What comes of a step

step-nothing-visited = 아직 방문한 칸이 없습니다.
step-out-of-steps = 단계 제한에 이르러 멈춥니다.
step-every-path-tried = 모든 경로를 시도했습니다.
step-sides-meet = 양쪽 탐색이 만났습니다.
step-added-goal =
    { $container ->
        [stack] 도착점을 스택에 넣었습니다.
       *[queue] 도착점을 큐에 넣었습니다.
    }
step-path-length = 경로의 이동 횟수는 { $moves }입니다.
step-path-length-and-cost = 경로의 이동 횟수는 { $moves }, 비용은 { $cost }입니다.
step-shortest-length = 최단 경로의 이동 횟수는 { $moves }입니다.
step-shortest-length-and-cost = 최단 경로의 이동 횟수는 { $moves }, 비용은 { $cost }입니다.
step-calls-return =
    { $proves_no_path ->
        [true] 막다른 길이고 모든 호출이 끝나므로 경로가 없습니다.
       *[false] 막다른 길이고, 이제 모든 호출이 끝납니다.
    }
step-one-queue-empty =
    { $proves_no_path ->
        [true] 한쪽 큐가 비었으므로 경로가 없습니다.
       *[false] 한쪽 큐가 비었습니다.
    }
step-container-empty =
    { $proves_no_path ->
        [true] { $container ->
            [stack] 스택이 비었으므로 경로가 없습니다.
            [queue] 큐가 비었으므로 경로가 없습니다.
           *[heap] 힙이 비었으므로 경로가 없습니다.
        }
       *[false] { $container ->
            [stack] 스택이 비었습니다.
            [queue] 큐가 비었습니다.
           *[heap] 힙이 비었습니다.
        }
    }
step-region-full =
    { $is_last ->
        [true] { $container ->
            [stack] 스택이 비었습니다. 마지막 영역은 { $cells }입니다.
            [queue] 큐가 비었습니다. 마지막 영역은 { $cells }입니다.
           *[call-stack] 모든 호출이 끝났습니다. 마지막 영역은 { $cells }입니다.
        }
       *[false] { $container ->
            [stack] 스택이 비었습니다. { $number }번 영역은 { $cells }입니다.
            [queue] 큐가 비었습니다. { $number }번 영역은 { $cells }입니다.
           *[call-stack] 모든 호출이 끝났습니다. { $number }번 영역은 { $cells }입니다.
        }
    }
step-skipped = 건너뛰었습니다.
step-one-of-the-paths = 이 경로의 이동 횟수는 { $moves }입니다. 되돌아가서 다른 경로를 시도합니다.
step-dead-end = 새로 넣을 이웃 칸이 없습니다.
step-added-many =
    { $container ->
        [stack] 스택에 이웃 칸 { $count }개를 넣었습니다.
        [queue] 큐에 이웃 칸 { $count }개를 넣었습니다.
       *[heap] 힙에 이웃 칸 { $count }개를 넣었습니다.
    }
step-added =
    { $container ->
        [stack] 스택에 { $cells }{ PARTICLE($cells, "을") } 넣었습니다.
        [queue] 큐에 { $cells }{ PARTICLE($cells, "을") } 넣었습니다.
        [heap] 힙에 { $cells }{ PARTICLE($cells, "을") } 넣었습니다.
       *[call-stack] 다음에는 { $cells }{ PARTICLE($cells, "을") } 방문합니다.
    }
step-cell-at-lower-cost = 비용이 더 낮아진 { $cell }

## The neighbours that a step did not add

step-passed-moves = { $moves }{ PARTICLE($moves, "은") } { $reason }.
step-passed-many = 이웃 { $count }칸은 { $reason }.
step-reason-marked = 이미 넣은 칸
step-reason-visited = 이미 방문한 칸
step-reason-on-the-path = 경로에 있는 칸
step-reason-no-cheaper = 비용이 줄지 않는 칸
step-reason-wall = 벽
step-reason-outside = 미로 밖
step-reason-corner = 모서리에 걸리는 칸

## What became of one cell

history-never-discovered = 넣은 적 없음
history-discovered-only = { $discovered }단계에 넣음, 방문한 적 없음
history-discovered-and-visited = { $discovered }단계에 넣음, { $step }단계에 방문
history-never-visited = 방문한 적 없음
history-visited = { $step }단계에 방문
history-from =
    { $is_distance ->
        [true] { $parent }에서 옴, 거리 { $depth }
       *[false] { $parent }에서 옴, 깊이 { $depth }
    }
history-start =
    { $is_distance ->
        [true] 출발점, 거리 { $depth }
       *[false] 출발점, 깊이 { $depth }
    }
history-goal = 도착점, 깊이 { $depth }
history-found-by-scan = 훑다가 찾은 칸
history-in-region = { $number }번 영역
history-in-full-region = { $number }번 영역(모두 { $size }칸)
history-walls-broken = 방문할 때마다 부순 벽 수: { $broken }
history-visits = 모두 { $visits }회 방문

## Where a search stands

standing-ready = 준비
standing-searching = 탐색 중
standing-stopped = 단계 제한에서 멈춤
standing-no-path = 경로 없음
standing-done = 완료
standing-path = 경로: 이동 { $moves }회
standing-path-and-cost = 경로: 이동 { $moves }회, 비용 { $cost }
standing-depth = 최대 깊이: { $depth }
standing-regions-so-far = 지금까지 영역 { $count }개
standing-regions =
    { $count ->
        [0] 영역 없음
       *[other] 영역 { $count }개
    }
standing-visited = 방문 { $visited }
standing-on-one-line = { $found } · { $visited }
container-stack = 스택
container-queue = 큐
container-two-queues = 두 큐
container-heap = 힙
container-call-stack = 호출 스택
container-top-first = 왼쪽이 맨 위
container-next-first = 다음 차례부터
container-front-first = 왼쪽이 맨 앞
container-best-first = 우선순위 순
container-oldest-first = 넣은 순서대로
container-by-row = 행 순서
container-waiting = { $name }: { $count }개 대기
container-deep = { $name }: 깊이 { $count }
container-of-program = { $name } · { $caption }
container-unknown = 대기 중인 칸을 알 수 없습니다

## The verdict

verdict-path-of-moves =
    { $guarantee ->
        [fewest-moves] 이동 { $moves }회의 최단 경로
        [cheapest] 이동 { $moves }회의 최소 비용 경로
       *[none] 이동 { $moves }회의 경로
    }
verdict-path-of-cost = 비용이 { $cost }인 최소 비용 경로
verdict-best-path =
    { $guarantee ->
        [cheapest] 최소 비용 경로
       *[fewest-moves] 최단 경로
    }
verdict-stopped = { $search }{ PARTICLE($search, "은") } 답을 찾지 못한 채 { $steps }단계에서 멈췄습니다.
verdict-start-is-goal = 출발점이 곧 도착점이므로 이동할 필요가 없습니다.
verdict-found = { $search }{ PARTICLE($search, "은") } { $visited }{ PARTICLE($visited, "을") } 방문해 { $path }{ PARTICLE($path, "을") } 찾았습니다.
verdict-reached-all =
    { $is_both ->
        [true] 두 탐색 모두 모든 칸에 닿았습니다. 최대 깊이는 { $farthest }입니다.
       *[false] { $search }{ PARTICLE($search, "은") } 모든 칸에 닿았습니다. 최대 깊이는 { $farthest }입니다.
    }
verdict-reached-some =
    { $is_both ->
        [true] 두 탐색 모두 { $unreached }칸에는 닿지 못했습니다. 최대 깊이는 { $farthest }입니다.
       *[false] { $search }{ PARTICLE($search, "은") } { $unreached }칸에는 닿지 못했습니다. 최대 깊이는 { $farthest }입니다.
    }
verdict-one-side-ran-out =
    { $is_both ->
        [true] 경로가 없습니다. 두 탐색 모두 { $visited }{ PARTICLE($visited, "을") } 방문한 뒤 한쪽 큐가 비었습니다.
       *[false] 경로가 없습니다. { $search }에서 { $visited }{ PARTICLE($visited, "을") } 방문한 뒤 한쪽 큐가 비었습니다.
    }
verdict-start-on-wall = 출발점이 벽 위에 있어 경로가 없습니다.
verdict-start-walled-in =
    { $is_both ->
        [true] 경로가 없습니다. 출발점이 벽에 갇혀 있어 두 탐색 모두 거기서 멈췄습니다.
       *[false] 경로가 없습니다. 출발점이 벽에 갇혀 있어 { $search }{ PARTICLE($search, "은") } 거기서 멈췄습니다.
    }
verdict-visited-all =
    { $is_both ->
        [true] 경로가 없습니다. 두 탐색 모두 닿을 수 있는 { $visited }{ PARTICLE($visited, "을") } 전부 방문했습니다.
       *[false] 경로가 없습니다. { $search }{ PARTICLE($search, "은") } 닿을 수 있는 { $visited }{ PARTICLE($visited, "을") } 전부 방문했습니다.
    }
verdict-model-found-none = { $search }{ PARTICLE($search, "은") } { $visited }{ PARTICLE($visited, "을") } 방문했지만 경로를 찾지 못했습니다.
verdict-repeated-work = { $search }{ PARTICLE($search, "은") } 그러는 데 { $steps }단계가 걸렸습니다.
verdict-diagonals-would-help = 대각선으로 이동할 수 있다면 경로가 있습니다.
verdict-no-region = 모든 칸이 벽이므로 영역이 없습니다.
verdict-regions =
    { $count ->
        [1] { $search }{ PARTICLE($search, "은") } { $largest }짜리 영역 1개를 찾았습니다.
       *[other] { $search }{ PARTICLE($search, "은") } 영역 { $count }개를 찾았습니다. 가장 큰 영역은 { $largest }입니다.
    }
verdict-same-regions =
    { $is_same_order ->
        [true] 두 탐색은 같은 영역 { $count }개를 채웠고, 여기서는 순서도 같습니다.
       *[false] 두 탐색은 같은 영역 { $count }개를 채웠지만 순서는 다릅니다.
    }
verdict-peaks = { $first }, { $second }까지 들어 있었습니다.
verdict-peak =
    { $container ->
        [call-stack] { $search }의 호출 스택에는 최대 { $cells }
        [queue] { $search }의 큐에는 최대 { $cells }
       *[stack] { $search }의 스택에는 최대 { $cells }
    }
verdict-tie = 두 탐색 모두 { $visited }{ PARTICLE($visited, "을") } 방문해 { $path }{ PARTICLE($path, "을") } 찾았습니다.
verdict-tie-with-less-work = 두 탐색 모두 { $path }{ PARTICLE($path, "을") } 찾았습니다. { $search }{ PARTICLE($search, "이") } { $gap } 방문했습니다.
verdict-shortest-but-not-cheapest = { $other }{ PARTICLE($other, "은") } 최단 경로({ $shortest })를 찾았지만, { $winner }{ PARTICLE($winner, "은") } 최소 비용 경로({ $cheapest })를 찾았습니다.
verdict-moves-and-cost = 이동 { $moves }회, 비용 { $cost }
verdict-paid-more =
    { $visited_fewer ->
        [true] { $winner }{ PARTICLE($winner, "은") } { $path }{ PARTICLE($path, "을") } 찾았습니다. { $other }{ PARTICLE($other, "은") } 경로 비용이 { $least }{ PARTICLE($least, "이") } 아니라 { $paid }이지만, { $gap } 방문했습니다.
       *[false] { $winner }{ PARTICLE($winner, "은") } { $path }{ PARTICLE($path, "을") } 찾았습니다. { $other }{ PARTICLE($other, "은") } 경로 비용이 { $least }{ PARTICLE($least, "이") } 아니라 { $paid }이고, { $gap } 방문했습니다.
    }
verdict-went-further =
    { $visited_fewer ->
        [true] { $winner }{ PARTICLE($winner, "은") } { $path }{ PARTICLE($path, "을") } 찾았습니다. { $other }{ PARTICLE($other, "은") } { $extra }번 더 이동하는 경로를 찾았지만, { $gap } 방문했습니다.
       *[false] { $winner }{ PARTICLE($winner, "은") } { $path }{ PARTICLE($path, "을") } 찾았습니다. { $other }{ PARTICLE($other, "은") } { $extra }번 더 이동하는 경로를 찾았고, { $gap } 방문했습니다.
    }
verdict-gap-fewer =
    { $counts_states ->
        [true] 상태를 { $count }개 덜
       *[false] { $count }칸을 덜
    }
verdict-gap-more =
    { $counts_states ->
        [true] 상태를 { $count }개 더
       *[false] { $count }칸을 더
    }
verdict-gap-none =
    { $counts_states ->
        [true] 같은 수의 상태를
       *[false] 같은 수의 칸을
    }

## The fork, where a search left the best path

fork-other-start =
    { $measure ->
        [cost] { $search }의 경로는 { $cell }에서 시작하지만, 최소 비용 경로는 { $better }에서 시작합니다.
       *[moves] { $search }의 경로는 { $cell }에서 시작하지만, 최단 경로는 { $better }에서 시작합니다.
    }
fork-left-the-path =
    { $measure ->
        [cost] { $search }{ PARTICLE($search, "은") } { $cell }에서 최소 비용 경로를 벗어났습니다.
       *[moves] { $search }{ PARTICLE($search, "은") } { $cell }에서 최단 경로를 벗어났습니다.
    }
fork-counts-moves = 이동 횟수만 세고 비용은 보지 않기 때문입니다.
fork-ended-on-adding = 도착점 { $next }{ PARTICLE($next, "을") } 넣자마자 멈췄기 때문입니다.
fork-marked = { $better }에 이미 다른 길로 닿았기 때문에 이 칸에서는 그리로 가지 않았습니다.
fork-added-later = { $first }{ PARTICLE($first, "을") } 먼저, { $second }{ PARTICLE($second, "을") } 나중에 넣었습니다. 스택은 나중에 넣은 칸부터 꺼내므로 { $direction }{ PARTICLE($direction, "으로") } 갔습니다.
fork-added-later-jump = { $first }{ PARTICLE($first, "을") } 먼저, { $second }{ PARTICLE($second, "을") } 나중에 넣었습니다. 스택은 나중에 넣은 칸부터 꺼내므로 { $second }{ PARTICLE($second, "으로") } 갔습니다.
fork-tried-earlier = { $second }보다 { $first }{ PARTICLE($first, "을") } 먼저 시도하고, 그 길을 끝까지 따라가기 때문입니다.
fork-looked-nearer = { $better }보다 도착점에 가까워 보이는 { $next }{ PARTICLE($next, "으로") } 갔습니다.
fork-added-earlier = { $better }만큼 도착점에 가까워 보이면서 먼저 넣은 { $next }{ PARTICLE($next, "으로") } 갔습니다.
fork-overtaken = { $better }{ PARTICLE($better, "을") } 먼저 방문했지만, { $next }{ PARTICLE($next, "을") } 지나는 길이 도착점에 먼저 닿았습니다.
fork-cell-above = 위 칸
fork-cell-right = 오른쪽 칸
fork-cell-below = 아래 칸
fork-cell-left = 왼쪽 칸

## How a search chooses, and what that means for its path

in-short-stack = { $search }{ PARTICLE($search, "은") } 스택을 써서 가장 나중에 넣은 칸부터 방문합니다. 한 갈래를 끝까지 따라가므로 경로가 길어질 수 있습니다.
in-short-queue = { $search }{ PARTICLE($search, "은") } 큐를 써서 가장 먼저 넣은 칸부터 방문합니다. 가까운 칸부터 방문하므로 이동 횟수가 가장 적은 경로를 찾습니다.
in-short-recursion = { $search }{ PARTICLE($search, "은") } 새 이웃 칸을 찾으면 곧바로 방문하고, 새 이웃 칸이 없을 때만 되돌아갑니다. 경로가 길어질 수 있습니다.
in-short-all-paths = 이 탐색은 모든 경로를 시도하고 가장 짧은 것을 남깁니다. 같은 칸을 여러 번 방문합니다.
in-short-bidirectional = 이 탐색은 출발점과 도착점에서 BFS를 하나씩 실행합니다. 둘은 최단 경로 위에서 만납니다.
in-short-dijkstra = { $search }{ PARTICLE($search, "은") } 닿는 비용이 가장 낮은 칸을 다음에 방문하므로 최소 비용 경로를 찾습니다.
in-short-astar = { $search }{ PARTICLE($search, "은") } 지금까지의 비용에 남은 비용의 추정값을 더해, 그 합이 가장 낮은 칸을 다음에 방문합니다. 최소 비용 경로를 찾습니다.
in-short-greedy = { $search }{ PARTICLE($search, "은") } 도착점에 가장 가까워 보이는 칸을 다음에 방문합니다. 빠를 때가 많지만 경로가 길어질 수 있습니다.
in-short-regions =
    { $container ->
        [stack] { $search }{ PARTICLE($search, "은") } 스택을 써서 가장 나중에 넣은 칸부터 방문합니다. 한 갈래를 끝까지 따라가며 영역을 채웁니다.
        [queue] { $search }{ PARTICLE($search, "은") } 큐를 써서 가장 먼저 넣은 칸부터 방문합니다. 첫 칸에서 물결처럼 퍼지며 영역을 채웁니다.
       *[call-stack] { $search }{ PARTICLE($search, "은") } 새 이웃 칸을 찾으면 곧바로 방문하고, 새 이웃 칸이 없을 때만 되돌아갑니다. 호출이 영역의 칸 수만큼 깊어질 수 있습니다.
    }

## A wrong guess at the next cell

guess-wrong = { $cell }{ PARTICLE($cell, "은") } 아닙니다. { $cause }.
guess-wall = 그 칸은 벽입니다
guess-visited = 이미 방문한 칸입니다
guess-not-waiting =
    { $container ->
        [stack] 스택에 없는 칸입니다
        [heap] 힙에 없는 칸입니다
       *[queue] 큐에 없는 칸입니다
    }
guess-not-in-queues = 어느 큐에도 없는 칸입니다
guess-others-ahead = 그보다 앞선 칸이 있습니다
guess-another-is-less =
    { $priority ->
        [cost] 그 칸의 비용은 { $own }인데, { $least }인 칸이 있습니다
        [cost-plus-estimate] 그 칸의 비용과 추정값의 합은 { $own }인데, { $least }인 칸이 있습니다
       *[estimate] 그 칸의 추정값은 { $own }인데, { $least }인 칸이 있습니다
    }
guess-smaller-estimate = 비용과 추정값의 합이 같으면서 추정값이 더 작은 칸이 있습니다
guess-added-earlier =
    { $priority ->
        [cost] 비용이 같으면서 먼저 넣은 칸이 있습니다
        [cost-plus-estimate] 비용과 추정값의 합이 같으면서 먼저 넣은 칸이 있습니다
       *[estimate] 추정값이 같으면서 먼저 넣은 칸이 있습니다
    }
guess-other-side = 지금은 반대쪽 탐색의 차례입니다
guess-same-side = 같은 쪽에 더 오래 기다린 칸이 있습니다
guess-pushed-after = 그보다 나중에 넣은 칸이 { $count }개 있습니다
guess-added-last = 가장 나중에 넣은 칸입니다
guess-waited-longer = 그보다 오래 기다린 칸이 { $count }개 있습니다
guess-first-start = 재귀는 첫 번째 출발점에서 시작합니다
guess-on-call-stack = 호출 스택에 있는 칸입니다
guess-other-neighbour = { $call }의 이웃 칸 중에 순서가 더 앞선 칸이 있습니다
guess-other-call = { $call }의 이웃 칸이지만, 탐색은 다른 칸에서 먼저 나아갑니다
guess-no-neighbour = 호출 스택에 있는 어느 칸의 이웃도 아닙니다
guess-scan-finds-another = 훑다 보면 다른 새 칸을 먼저 만납니다
guess-program = 내 코드는 다른 칸으로 갔습니다
guess-rule-recursion = 재귀는 가장 최근 칸의 첫 번째 새 이웃 칸을 방문하고, 그런 칸이 없으면 되돌아갑니다.
guess-rule-bidirectional = 큐가 더 짧은 쪽이 그 큐의 칸을 먼저 넣은 것부터 모두 방문합니다.
guess-rule-dijkstra = 힙은 지금까지의 비용이 가장 낮은 칸을 꺼냅니다. 같으면 먼저 넣은 칸이 먼저입니다.
guess-rule-astar = 힙은 비용과 추정값의 합이 가장 낮은 칸을 꺼냅니다. 같으면 추정값이 낮은 칸이, 그것도 같으면 먼저 넣은 칸이 먼저입니다.
guess-rule-greedy = 힙은 도착점에 가장 가까워 보이는 칸을 꺼냅니다. 같으면 먼저 넣은 칸이 먼저입니다.
guess-rule-stack = 스택은 가장 나중에 넣은 칸부터 꺼냅니다.
guess-rule-queue = 큐는 가장 먼저 넣은 칸부터 꺼냅니다.
guess-rule-scan = 채우는 영역이 없을 때는 한 행씩 훑어서 아직 방문하지 않은 첫 빈칸으로 갑니다.
guess-rule-program = 내 코드가 어떤 기준으로 고르는지는 Mazelab이 알 수 없습니다.

## The rules in full, for following a search by hand

by-hand-order = 이웃 칸은 { $moves } 순서로 살펴보세요.
by-hand-cells = 칸의 좌표는 “행,열”로 적으세요.
by-hand-jumps = 이동 중에 지나치는 칸은 무시하고 도착하는 칸만 확인하세요.
by-hand-clear-diagonals = 대각선으로 이동하려면 양옆의 두 칸이 모두 빈칸이어야 합니다.
by-hand-any-diagonals = 대각선 이동은 벽 모서리를 스쳐 지나갈 수 있습니다.
by-hand-starts = 출발점의 순서는 { $starts }입니다.
by-hand-no-goal = 도착점이 없으므로 대기하는 칸이 없어질 때까지 계속하세요.
by-hand-goals = E는 모두 도착점입니다.
by-hand-walled-ends = 경로는 벽에서 시작하거나 끝날 수 없습니다.
by-hand-breaks = 경로는 벽을 { $walls }개까지 부술 수 있습니다. 벽 하나를 부수고 닿은 칸 2,3은 2,3+1로 적고, 2,3과는 다른 칸으로 세세요.
by-hand-costs =
    { $has_diagonals ->
        [true] 이동 비용은 들어가는 칸에 적힌 작은 수이고, 수가 없으면 1입니다. 대각선 이동의 비용은 그 √2배입니다.
       *[false] 이동 비용은 들어가는 칸에 적힌 작은 수이고, 수가 없으면 1입니다.
    }
by-hand-regions = 격자를 왼쪽 위부터 한 행씩 훑으세요. 아직 방문하지 않은 빈칸이 새 영역의 첫 칸입니다. 거기서부터 영역을 다 채울 때까지 탐색한 뒤, 이어서 훑으세요.
by-hand-first-cell =
    { $has_regions ->
        [true] 영역의 첫 칸
       *[false] S
    }
by-hand-mark-when-added =
    { $container ->
        [stack] { $start }{ PARTICLE($start, "을") } 스택에 넣으세요. 단계마다 가장 나중에 넣은 칸을 꺼내 방문하세요. 그런 다음 벽이 아니고 넣은 적도 없는 이웃 칸을 모두 넣으세요.
       *[queue] { $start }{ PARTICLE($start, "을") } 큐에 넣으세요. 단계마다 가장 먼저 넣은 칸을 꺼내 방문하세요. 그런 다음 벽이 아니고 넣은 적도 없는 이웃 칸을 모두 넣으세요.
    }
by-hand-mark-when-taken =
    { $container ->
        [stack] { $start }{ PARTICLE($start, "을") } 스택에 넣으세요. 단계마다 가장 나중에 넣은 칸을 꺼내세요. 이미 방문한 칸이면 그 단계는 끝납니다. 아니면 그 칸을 방문하고, 벽이 아니고 아직 방문하지 않은 이웃 칸을 모두 넣으세요.
       *[queue] { $start }{ PARTICLE($start, "을") } 큐에 넣으세요. 단계마다 가장 먼저 넣은 칸을 꺼내세요. 이미 방문한 칸이면 그 단계는 끝납니다. 아니면 그 칸을 방문하고, 벽이 아니고 아직 방문하지 않은 이웃 칸을 모두 넣으세요.
    }
by-hand-unchecked =
    { $container ->
        [stack] { $start }{ PARTICLE($start, "을") } 스택에 넣으세요. 단계마다 가장 나중에 넣은 칸을 꺼내, 이미 방문한 칸이어도 방문하세요. 그런 다음 벽이 아니고 아직 방문하지 않은 이웃 칸을 모두 넣으세요.
       *[queue] { $start }{ PARTICLE($start, "을") } 큐에 넣으세요. 단계마다 가장 먼저 넣은 칸을 꺼내, 이미 방문한 칸이어도 방문하세요. 그런 다음 벽이 아니고 아직 방문하지 않은 이웃 칸을 모두 넣으세요.
    }
by-hand-recursion = S를 방문하세요. 각 칸에서 벽도 S도 아니고 아직 방문하지 않은 첫 번째 이웃 칸을 방문하세요. 그런 칸이 없으면 바로 앞 칸으로 되돌아가세요.
by-hand-region-recursion = 영역의 첫 칸을 방문하세요. 각 칸에서 벽이 아니고 아직 방문하지 않은 첫 번째 이웃 칸을 방문하세요. 그런 칸이 없으면 바로 앞 칸으로 되돌아가세요.
by-hand-all-paths = S를 방문하세요. 각 칸에서 벽이 아니고 지금까지의 경로에 없는 이웃 칸을 하나씩 차례로 방문하세요. E에 닿거나 남은 이웃 칸이 없으면 되돌아가세요. 최단 경로 중 가장 먼저 찾은 것을 남기세요.
by-hand-bidirectional = S에서 시작하는 큐와, 이동 방향을 뒤집어 E에서 시작하는 큐를 하나씩 두세요. 더 짧은 큐(같으면 S 쪽 큐)에 지금 들어 있는 칸을 모두 방문하세요. 벽이 아니고 넣은 적도 없는 이웃 칸을 모두 넣으세요. 반대쪽이 넣은 이웃 칸을 만나면 멈추세요.
by-hand-dijkstra = 대기하는 칸 중 지금까지의 비용이 가장 낮은 칸을 방문하고, 벽이 아니고 아직 방문하지 않은 이웃 칸을 넣으세요. 비용이 같으면 먼저 넣은 칸을 방문하세요. 대기하는 칸에 더 낮은 비용으로 닿으면 그 항목을 새것으로 바꾸세요.
by-hand-astar =
    { $has_diagonals ->
        [true] 대기하는 칸 중 비용과 추정값의 합이 가장 낮은 칸을 방문하고, 벽이 아니고 아직 방문하지 않은 이웃 칸을 넣으세요. 합이 같으면 추정값이 낮은 칸을, 그것도 같으면 먼저 넣은 칸을 방문하세요. 추정값은 벽도 지형도 없다고 할 때 가장 가까운 E까지의 비용입니다. 대기하는 칸에 더 낮은 비용으로 닿으면 그 항목을 새것으로 바꾸세요.
       *[false] 대기하는 칸 중 비용과 추정값의 합이 가장 낮은 칸을 방문하고, 벽이 아니고 아직 방문하지 않은 이웃 칸을 넣으세요. 합이 같으면 추정값이 낮은 칸을, 그것도 같으면 먼저 넣은 칸을 방문하세요. 추정값은 가장 가까운 E까지의 행 차이와 열 차이의 합입니다. 대기하는 칸에 더 낮은 비용으로 닿으면 그 항목을 새것으로 바꾸세요.
    }
by-hand-greedy =
    { $has_diagonals ->
        [true] 대기하는 칸 중 추정값이 가장 낮은 칸을 방문하고, 벽이 아니고 넣은 적도 없는 이웃 칸을 모두 넣으세요. 추정값이 같으면 먼저 넣은 칸을 방문하세요. 추정값은 벽도 지형도 없다고 할 때 가장 가까운 E까지의 비용입니다.
       *[false] 대기하는 칸 중 추정값이 가장 낮은 칸을 방문하고, 벽이 아니고 넣은 적도 없는 이웃 칸을 모두 넣으세요. 추정값이 같으면 먼저 넣은 칸을 방문하세요. 추정값은 가장 가까운 E까지의 행 차이와 열 차이의 합입니다.
    }
by-hand-start-is-goal = S이면서 E인 칸이 있으면 그 칸만 넣고, 방문한 뒤 멈추세요.
by-hand-stop-when-added = E를 넣는 즉시 멈추세요.
by-hand-stop-when-visited = E를 방문하면 멈추세요.
by-hand-own-order = 이 탐색에서는 대신 { $order } 순서를 쓰세요.
by-hand-step-limit = { $steps }단계까지 해도 끝나지 않으면 그만두세요.

## Pseudocode

listing-pseudocode = 의사 코드
listing-pseudocode-for-path =
    <<<
    ?eager
    출발점이 도착점이면 종료 @goal
    ?early|late
    출발점을 대기 목록에 넣기 @begin
    ?early
    출발점에 방문 표시 @begin
    ?early|late
    대기 목록이 빌 때까지 반복:
    ?stack
      가장 나중에 넣은 칸 꺼내기 @take
    ?queue !twoway
      가장 먼저 넣은 칸 꺼내기 @take
    ?skips
      방문 표시가 있으면 건너뛰기 @skip
    ?late
      그 칸에 방문 표시 @visit
    ?early|late !eager
      도착점이면 종료 @goal
    ?early|late
      이웃 칸마다:
        방문 표시가 없으면:
    ?early
          방문 표시 @add
    ?early|late
          대기 목록에 넣기 @add
    ?eager
          도착점이면 종료 @met
    ?early|late
    경로 없음 @fail
    ?recursion
    함수 탐색(칸):
      그 칸에 방문 표시 @take
    ?recursion !allpaths
      도착점이면 종료 @goal
    ?allpaths
      도착점이면:
        가장 짧은 경로면 기록 @goal
        방문 표시를 지우고 반환 @goal
    ?recursion
      이웃 칸마다:
        방문 표시가 없으면:
          탐색(이웃 칸) @add
    ?allpaths
      방문 표시 지우기
    ?recursion
    출발점마다 탐색(출발점) @begin
    ?twoway
    출발점을 한쪽 큐에 넣기 @begin
    도착점을 반대쪽 큐에 넣기 @begin
    양쪽 다 칸이 있는 동안 반복:
      칸이 더 적은 쪽 고르기
      그쪽의 이번 층 칸마다:
        그 칸 꺼내기 @take
        이웃 칸마다:
          반대쪽이 넣은 칸이면:
            양쪽을 잇고 종료 @met
          방문 표시가 없으면:
            표시하고 큐에 넣기 @add
    경로 없음 @fail
    ?heap
    출발점을 대기 목록에 넣기 @begin
    대기 목록이 빌 때까지 반복:
    ?dijkstra
      비용이 최소인 칸 꺼내기 @take
    ?astar
      비용+추정값이 최소인 칸 꺼내기 @take
    ?greedy
      추정값이 최소인 칸 꺼내기 @take
    ?heap
      도착점이면 종료 @goal
      이웃 칸마다:
    ?cost
        이 길의 비용이 더 낮으면:
          그 비용을 기록 @add
    ?greedy
        방문 표시가 없으면:
          방문 표시 @add
    ?heap
          대기 목록에 넣기 @add
    경로 없음 @fail
    ?
    >>>
listing-pseudocode-for-regions =
    <<<
    한 행씩, 칸마다: @begin
      방문 표시가 없는 빈칸이면: @scan
        새 영역 시작 @scan
    ?early
        방문 표시하고 대기 목록에 넣기 @scan
    ?late
        대기 목록에 넣기 @scan
    ?early|late
        대기 목록이 빌 때까지 반복: @full
    ?stack
          가장 나중에 넣은 칸 꺼내기 @take
    ?queue
          가장 먼저 넣은 칸 꺼내기 @take
    ?skips
          표시가 있으면 건너뛰기 @skip
    ?late
          그 칸에 방문 표시 @visit
    ?early|late
          이웃 칸마다:
            방문 표시가 없으면:
    ?early
              방문 표시 @add
    ?early|late
              대기 목록에 넣기 @add
    ?recursion
        탐색(그 칸) @full
    함수 탐색(칸):
      그 칸에 방문 표시 @take
      이웃 칸마다:
        방문 표시가 없으면:
          탐색(이웃 칸) @add
    ?
    >>>

## Reading a maze: the names of the forms

form-maze-file = Mazelab 파일
form-problem-input = 문제의 입력
form-array = 소스 코드나 JSON의 배열
form-flat-list = JSON의 1차원 목록
form-cell-objects = 칸 목록
form-room-objects = 네 면이 있는 방
form-contest-input = 온라인 저지 입력
form-drawing = 텍스트 그림
form-spreadsheet = 스프레드시트
form-posts-and-walls = 기둥과 벽
form-moving-ai = Moving AI 지도
form-picture = 그림

## Reading a maze: input that holds none

read-empty = 내용이 비어 있습니다
read-no-maze = 미로가 들어 있지 않습니다. Mazelab은 자체 파일, 소스 코드의 배열, JSON 객체, 온라인 저지 입력, 텍스트 그림, 스프레드시트(CSV 또는 붙여넣기), 기둥과 벽 그림, Moving AI 지도와 PNG, JPEG, BMP 그림을 읽습니다
read-no-maze-in-json = JSON이지만 미로가 들어 있지 않습니다. 행의 배열, 객체 안의 행, 벽 여부가 적힌 칸, 네 면이 있는 방, 너비가 적힌 1차원 목록을 찾아보았습니다
read-no-such-case = 미로가 { $count }개뿐이라 { $case }번 케이스는 없습니다
read-colour-codes = 터미널의 색상 코드가 들어 있습니다. 색상 없이 복사하세요
read-box-drawing = “─”, “│” 같은 선 그리기 문자로 그린 미로는 읽을 수 없습니다. 벽을 +, -, | 또는 # 기호로 그리세요
read-wall-list = 벽의 위치 같은 좌표 목록은 읽을 수 없습니다. 칸마다 기호가 하나씩 있는 격자로 주세요
read-micromouse-list = “x y N E S W” 줄로 된 마이크로마우스 파일은 읽을 수 없습니다. 같은 미로를 기둥과 벽으로 그린 파일을 쓰세요
read-tiled-tmx = TMX 형식의 Tiled 지도는 읽을 수 없습니다. Tiled에서 JSON이나 CSV로 내보내세요
read-tiled-base64 = Base64로 된 Tiled 레이어는 읽을 수 없습니다. Tiled에서 지도의 레이어 형식을 CSV로 바꾸세요
read-svg = SVG 그림은 읽을 수 없습니다. PNG로 내보내세요
read-pdf = PDF는 읽을 수 없습니다. 미로를 화면 캡처해서 붙여 넣으세요

## Reading a maze: limits

read-file-too-large = 크기가 한도인 { $mebibytes } MiB를 넘습니다
read-too-many-rows = 행이 { $limit }개를 넘습니다. 한도는 { $limit }×{ $limit }칸입니다
read-too-many-columns = 열이 { $limit }개를 넘습니다. 한도는 { $limit }×{ $limit }칸입니다
read-too-many-lines = 한도인 { NUMBER($limit, useGrouping: "false") }줄과 { $side }×{ $side }칸을 넘습니다
read-too-many-mazes = 한 파일에 든 미로가 한도인 { NUMBER($limit, useGrouping: "false") }개를 넘습니다
read-too-many-symbols = 칸으로 쓰인 낱말과 긴 수의 종류가 { $symbol }에서 한도인 127가지를 넘습니다
read-too-many-goals = 이 목록의 도착점이 한도인 { NUMBER($limit, useGrouping: "false") }개를 넘습니다
read-too-many-keys = 키가 한도인 { NUMBER($limit, useGrouping: "false") }개를 넘습니다
read-too-many-brackets = 괄호가 한도인 { $limit }겹보다 깊게 겹쳐 있습니다
read-too-much-padding = 행의 길이가 너무 다릅니다. { $size }{ PARTICLE($size, "으로") } 채우면 적힌 칸 하나당 16칸이라는 한도를 넘습니다

## Reading a maze: a damaged maze file

read-at-column = { NUMBER($line, useGrouping: "false") }번 줄 { NUMBER($column, useGrouping: "false") }번째 글자: { $cause }
read-not-utf8 = UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요
read-not-json = 올바른 JSON이 아닙니다. 쉼표, 따옴표, 괄호가 빠지거나 남지 않았는지 확인하세요
read-file-cut-short = 파일이 도중에 끝납니다. 뒷부분이 잘렸을 수 있습니다
read-repeated-key = { $key } 키가 두 번 나옵니다
read-missing-key = "{ $key }" 키가 없습니다
read-not-a-whole-number = "{ $key }" 값은 정수여야 합니다
read-not-true-or-false = "{ $key }" 값은 true 또는 false여야 합니다
read-version-zero = 버전 0은 없습니다
read-input-without-start = 이 입력에는 출발점이 없어 미로로 열 수 없습니다. 문제의 답은 { $answer }입니다
read-newer-version = 파일 형식의 버전이 { $version }인데, 이 Mazelab은 버전 { $newest }까지 읽습니다. 열려면 Mazelab을 업데이트하세요
read-bad-name = "name" 값은 문자열이어야 합니다
read-bad-start = "start" 값은 0부터 센 [행, 열]이어야 합니다
read-bad-starts = "starts" 값은 [[0, 0]] 같은 칸의 목록이어야 합니다
read-bad-goals = "goals" 값은 [[4, 4]] 같은 칸의 목록이어야 합니다
read-bad-neighbours = "neighbours" 값은 [[-1, 0], [1, 2]] 같은 [행, 열]의 목록이어야 합니다
read-bad-view = "view"에는 "searches" 항목이 두 개 있어야 하고, 각 항목에는 "name" 키가 있어야 합니다("eager", "order", "max_steps" 키는 선택). "caption" 키와, 값이 first, second, both, overlay 중 하나인 "show" 키도 넣을 수 있습니다
read-unknown-search = 이름이 { $name }인 탐색은 없습니다. 쓸 수 있는 탐색은 { $known }입니다
read-caption-too-long = 설명이 한도인 { $limit }자를 넘습니다
read-bad-grid = "grid" 값은 행의 목록이어야 합니다
read-bad-row = "grid"의 각 행은 "..#.." 같은 문자열이어야 합니다
read-bad-symbol = { $row }행 { $col }열의 { $symbol } 기호를 알 수 없습니다. 벽은 #, 빈칸은 마침표(.), 지형은 2부터 9까지의 숫자로 적으세요
read-no-goal = 버전 1의 미로에는 도착점이 하나 이상 있어야 합니다

## Reading a maze: a damaged table

read-taken-for = { $cause } (읽은 형식: { $form })
read-ragged-row = { $row }행은 { $cells }칸인데 0행은 { $expected }칸입니다. 모든 행의 길이를 똑같이 맞추세요
read-ragged-objects = 칸 목록으로 읽었는데 행의 길이가 서로 다릅니다. 모든 행의 길이를 똑같이 맞추세요
read-unopened-bracket = 소스 코드로 읽었는데 열지 않은 괄호가 닫혀 있습니다
read-unclosed-bracket = 소스 코드로 읽었는데 { NUMBER($line, useGrouping: "false") }번 줄의 괄호가 닫히기 전에 끝납니다. 뒷부분이 잘렸을 수 있습니다
read-cells-left-out = 출력된 배열로 읽었는데 일부 칸이 “...” 표시로 생략되어 있습니다. 배열 전체를 출력하세요
read-empty-cell = 스프레드시트로 읽었는데, 빈칸을 뜻하는 기호가 따로 있는데도 이 행의 { NUMBER($cell, useGrouping: "false") }번째 셀에 값이 없습니다. 값을 채우세요
read-stray-numbers = 온라인 저지 입력으로 읽었는데 이 수들은 행도, 출발점도, 도착점도 아닙니다. 이 줄을 지우세요
read-wrong-size-line = 온라인 저지 입력의 크기 줄로 읽었는데, 온전한 행도 아니고 아래 격자의 크기({ $size })도 아닙니다
read-wrong-header = Moving AI 지도로 읽었는데 머리말에 적힌 크기는 { $stated }이고 실제 크기는 { $size }입니다
read-cell-without-wall-flag = 칸 목록으로 읽었는데, 첫 칸과 달리 { NUMBER($row, useGrouping: "false") }행 { NUMBER($col, useGrouping: "false") }열의 칸에는 벽 여부가 적혀 있지 않습니다
read-incomplete-cell-list = 방이나 칸의 목록으로 읽었는데 빠졌거나 값이 모자란 항목이 있거나, 행이나 열이 하나뿐입니다. 항목마다 온전한 한 줄을 적고 다른 줄은 지우세요
read-unclear-sides = 방 목록으로 읽었는데 바깥 면만으로는 true가 벽을 뜻하는지 알 수 없습니다. 테두리를 막으세요
read-rooms-disagree = 방 목록으로 읽었는데 { $row }행 { $col }열의 방과 이웃 방이 둘 사이의 벽을 서로 다르게 적고 있습니다

## Reading a maze: pictures

read-picture-too-large = 그림이 { NUMBER($width, useGrouping: "false") }×{ NUMBER($height, useGrouping: "false") } 크기여서 한 변의 한도인 { NUMBER($limit, useGrouping: "false") }픽셀을 넘습니다
read-picture-cut-short = 그림이 도중에 끝납니다. 뒷부분이 잘렸을 수 있습니다
read-picture-damaged = 그림이 손상되어 읽을 수 없습니다
read-picture-unsupported = 그림이 드문 방식으로 저장되어 읽을 수 없습니다. PNG로 다시 저장하세요
read-picture-no-contrast = 그림에 미로가 없습니다. 밝은 바탕 위의 어두운 벽을 찾지 못했습니다
read-picture-too-grey = 그림에 미로가 없습니다. 어둡지도 밝지도 않은 부분이 너무 많습니다
read-picture-unknown-cell-size = 그림에서 칸의 크기를 알아낼 수 없습니다
read-picture-wrong-rows = { $rows }행으로 나누면 벽이 들어맞지 않습니다
read-picture =
    { $is_whole ->
        [true] { $method ->
            [exported] { $pixels } 그림을 Mazelab이 내보낸 그대로 { $size }{ PARTICLE($size, "으로") } 읽었습니다
            [counted] { $pixels } 그림을 알려 준 행 수에 따라 { $size }{ PARTICLE($size, "으로") } 읽었습니다
            [pixels] { $pixels } 그림을 한 픽셀에 한 칸씩 { $size }{ PARTICLE($size, "으로") } 읽었습니다
            [thin-walls] { $pixels } 그림을 벽과 방마다 한 칸씩 { $size }{ PARTICLE($size, "으로") } 읽었습니다
            [tiles] { $pixels } 그림을 선으로 나뉜 타일로 보고 { $size }{ PARTICLE($size, "으로") } 읽었습니다
           *[squares] { $pixels } 그림을 정사각형 칸으로 보고 { $size }{ PARTICLE($size, "으로") } 읽었습니다
        }
       *[false] { $method ->
            [counted] { $pixels } 그림에서 가장 큰 틀을 알려 준 행 수에 따라 { $size }{ PARTICLE($size, "으로") } 읽었습니다
            [pixels] { $pixels } 그림에서 가장 큰 틀을 한 픽셀에 한 칸씩 { $size }{ PARTICLE($size, "으로") } 읽었습니다
            [thin-walls] { $pixels } 그림에서 가장 큰 틀을 벽과 방마다 한 칸씩 { $size }{ PARTICLE($size, "으로") } 읽었습니다
            [tiles] { $pixels } 그림에서 가장 큰 틀을 선으로 나뉜 타일로 보고 { $size }{ PARTICLE($size, "으로") } 읽었습니다
           *[squares] { $pixels } 그림에서 가장 큰 틀을 정사각형 칸으로 보고 { $size }{ PARTICLE($size, "으로") } 읽었습니다
        }
    }

## Reading a maze: what each symbol stands for

read-blank-symbol = 공백
read-more-symbols = 그 밖의 { $count }가지
read-unknown-symbols =
    { $count ->
        [1] { $row }행 { $col }열에 있는 { $symbols } 기호의 뜻을 알 수 없습니다
       *[other] { $symbols } 기호의 뜻을 알 수 없습니다. 처음 나오는 곳은 { $row }행 { $col }열입니다
    }
read-unknown-wall-digit = 0과 1 중 어느 것이 벽인지 알 수 없습니다
read-several-walls = { $symbols } 중 어느 것이 벽인지 알 수 없습니다
read-several-floors = { $symbols } 중 어느 것이 빈칸인지 알 수 없습니다
read-not-a-cost = { $symbol } 기호는 비용이 될 수 없습니다. 비용은 1부터 9까지의 숫자입니다
read-legend-symbol-absent = { $symbol } 기호는 범례에는 있지만 미로에는 없습니다
read-wall-symbol-absent = 벽으로 지정한 기호가 나오지 않아 벽이 없습니다
read-as-floor = { $symbols } 기호를 보통 빈칸으로 읽었습니다
read-also-wall = { $symbol } 기호도 벽으로 보았습니다
read-guessed-wall =
    { $reason ->
        [among-blanks] 다른 칸이 공백이므로 { $symbol } 기호를 벽으로 보았습니다
        [under-ends] 출발점과 도착점이 빈칸이 되도록 { $symbol } 기호를 벽으로 보았습니다
        [frame] 격자의 테두리를 이루는 { $symbol } 기호를 벽으로 보았습니다
        [full-frame] 격자의 테두리를 이루는 { $symbol } 기호를 벽으로 보았습니다. 다만 이 기호는 빈칸처럼 격자의 대부분도 채우고 있습니다
        [against-frame] 모서리나 출발점과 도착점을 근거로 { $symbol } 기호를 벽으로 보았습니다. 다만 다른 숫자가 벽처럼 테두리를 이루고 있습니다
        [square] 어둡거나 테두리를 이루는 유일한 네모인 { $symbol } 기호를 벽으로 보았습니다
        [marks-s-e] 출발점과 도착점을 S와 E로 적는 미로의 관례대로 { $symbol } 기호를 벽으로 보았습니다
        [marks-2-3] 출발점과 도착점을 2와 3으로 적는 미로의 관례대로 { $symbol } 기호를 벽으로 보았습니다
        [marks-e-x] 입구를 e, 출구를 x로 적는 미로의 관례대로 { $symbol } 기호를 벽으로 보았습니다
        [regions] 영역을 세는 문제의 관례대로 { $symbol } 기호를 벽으로 보았습니다
       *[corners] 왼쪽 위와 오른쪽 아래 칸이 빈칸이 되도록 { $symbol } 기호를 벽으로 보았습니다
    }
read-other-wall-has-path = 이렇게 읽으면 경로가 없지만, { $digit }{ PARTICLE($digit, "을") } 벽으로 보면 경로가 있습니다

## Reading a maze: the legend that a person types

legend-bad-entry = { $entry } 항목은 "#=wall J=start space=floor" 같은 “기호=역할” 꼴이 아닙니다
legend-unknown-role = { $word } 역할은 없습니다. 쓸 수 있는 역할은 { $roles }입니다
legend-two-roles = { $symbol } 기호의 역할이 둘입니다. 대문자와 소문자는 같은 기호로 봅니다

## Reading a maze: the start and the goal

read-several-starts = 출발점이 { $cells }에 여러 번 표시되어 있습니다
read-many-goals = 도착점이 { $count }개 표시되어 있습니다
read-unclear-counting = 출발점과 도착점은 0부터 세면 { $from_zero }이고, 1부터 세면 { $from_one }입니다
read-counted-from =
    { $first ->
        [0] 출발점과 도착점의 좌표를 0부터 센 것으로 읽었습니다
       *[1] 출발점과 도착점의 좌표를 1부터 센 것으로 읽었습니다
    }
read-column-first = 출발점과 도착점이 [x, y]일 때만 격자에 들어맞으므로 열, 행 순서로 읽었습니다
read-mark-overridden =
    { $end ->
        [start] 출발점이 { $cell }{ PARTICLE($cell, "으로") } 주어졌으므로 { $symbol } 기호는 빈칸으로 읽었습니다
       *[goal] 도착점이 { $cell }{ PARTICLE($cell, "으로") } 주어졌으므로 { $symbol } 기호는 빈칸으로 읽었습니다
    }
read-unreadable-end =
    { $end ->
        [start] { NUMBER($line, useGrouping: "false") }번 줄의 출발점은 행과 열이 아니어서 쓰지 않았습니다
       *[goal] { NUMBER($line, useGrouping: "false") }번 줄의 도착점은 행과 열이 아니어서 쓰지 않았습니다
    }
read-guessed-ends =
    { $rule ->
        [two-gaps] 테두리의 두 틈을 보고 { $start }{ PARTICLE($start, "을") } 출발점으로, { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
        [micromouse] 마이크로마우스 규칙에 따라 { $start }{ PARTICLE($start, "을") } 출발점으로, { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
        [centre] 도착점 표시가 없어 모서리의 { $start }{ PARTICLE($start, "을") } 출발점으로, 가운데의 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
        [corners] 두 모서리인 { $start }{ PARTICLE($start, "을") } 출발점으로, { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
       *[open-cells] 첫 빈칸인 { $start }{ PARTICLE($start, "을") } 출발점으로, 마지막 빈칸인 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
    }
read-guessed-start =
    { $rule ->
        [two-gaps] 테두리의 두 틈을 보고 { $start }{ PARTICLE($start, "을") } 출발점으로 정했습니다
        [one-gap] 테두리의 틈을 보고 { $start }{ PARTICLE($start, "을") } 출발점으로 정했습니다
        [micromouse] 마이크로마우스 규칙에 따라 { $start }{ PARTICLE($start, "을") } 출발점으로 정했습니다
        [centre] 도착점 표시가 없어 모서리와 가운데를 보고 { $start }{ PARTICLE($start, "을") } 출발점으로 정했습니다
        [corners] 모서리를 보고 { $start }{ PARTICLE($start, "을") } 출발점으로 정했습니다
       *[open-cells] 첫 빈칸과 마지막 빈칸을 보고 { $start }{ PARTICLE($start, "을") } 출발점으로 정했습니다
    }
read-guessed-goal =
    { $rule ->
        [two-gaps] 테두리의 두 틈을 보고 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
        [one-gap] 테두리의 틈을 보고 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
        [micromouse] 마이크로마우스 규칙에 따라 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
        [centre] 도착점 표시가 없어 모서리와 가운데를 보고 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
        [corners] 모서리를 보고 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
       *[open-cells] 첫 빈칸과 마지막 빈칸을 보고 { $goals }{ PARTICLE($goals, "을") } 도착점으로 정했습니다
    }

## Reading a maze: how its lines were understood

read-several-mazes = 미로 { NUMBER($count, useGrouping: "false") }개 중 { NUMBER($number, useGrouping: "false") }번째를 읽었습니다
read-example-input = 예제가 있는 페이지여서 예제 입력만 읽었습니다
read-case-number = { NUMBER($line, useGrouping: "false") }번 줄을 케이스 번호로 보았습니다
read-only-one-side = 격자 위에 적힌 크기에는 { $size } 중 한 변만 나와 있습니다
read-headings =
    { $has_row_numbers ->
        [true] { NUMBER($line, useGrouping: "false") }번 줄을 열 제목으로, 첫 열을 행 번호로 보았습니다
       *[false] { NUMBER($line, useGrouping: "false") }번 줄을 열 제목으로 보았습니다
    }
read-empty-edges = 가장자리의 값이 없는 행과 열을 빈칸으로 보았습니다
read-blank-columns = 벽 테두리가 없어서 그림 옆의 공백 열을 빈칸으로 보았습니다
read-blank-line = { NUMBER($line, useGrouping: "false") }번 줄이 비어 있지만, 그 위아래의 행을 하나의 미로로 읽었습니다
read-tab = { NUMBER($line, useGrouping: "false") }번 줄의 탭을 한 칸으로 읽었습니다
read-moving-ai-diagonals = Moving AI 지도의 공식 경로 길이는 모서리를 스치지 않는 대각선 이동을 전제로 합니다

## Reading a maze: what was not used

read-unused-lines =
    { $more ->
        [0] { NUMBER($line, useGrouping: "false") }번 줄({ $text })은 칸으로 읽지 않았습니다
       *[other] { NUMBER($line, useGrouping: "false") }번 줄({ $text }) 외 { NUMBER($more, useGrouping: "false") }줄은 칸으로 읽지 않았습니다
    }
read-unused-words = { NUMBER($line, useGrouping: "false") }번 줄에서 칸 뒤에 있는 낱말은 읽지 않았습니다
read-unused-numbers = { NUMBER($line, useGrouping: "false") }번 줄의 { $numbers } 값은 쓰지 않았습니다
read-unused-arguments = 격자 뒤의 { $text } 부분은 읽지 않았습니다
read-unused-breaks = { NUMBER($line, useGrouping: "false") }번 줄의 k = { NUMBER($breaks, useGrouping: "false") } 값은 쓰지 않았습니다
read-unused-diagonals = 대각선에 관한 내용은 읽지 않았습니다. 대각선은 규칙에서 직접 정하세요
read-unused-row-count = 그림이 아니어서 행 수는 쓰지 않았습니다
read-unused-legend = 미로 파일은 기호가 정해져 있어 범례는 쓰지 않았습니다

## Writing a maze file

maze-file-too-large = 크기가 한도인 { $mebibytes } MiB를 넘어 다시 열 수 없게 됩니다. 도착점을 줄이세요
maze-file-too-many-keys = 키가 한도인 { NUMBER($limit, useGrouping: "false") }개를 넘어 다시 열 수 없게 됩니다. 이름과 바뀐 규칙이 키를 하나씩 차지합니다
maze-file-renamed-keys = 파일 형식 버전 { $version }에서 쓰는 키와 겹쳐서 이름을 바꿔 저장합니다: { $keys }
maze-file-renamed-key = “{ $key }” → “{ $new_key }”

## Writing a maze as text for other programs

text-form-omits = 이 형식에는 { $omitted }{ PARTICLE($omitted, "이") } 담기지 않습니다
text-form-too-long-for-java = 행이나 도착점이 많아 Java가 메서드 하나의 코드가 너무 크다고 거부할 수 있습니다
text-form-omits-and-too-long-for-java = 이 형식에는 { $omitted }{ PARTICLE($omitted, "이") } 담기지 않고, 행이나 도착점이 많아 Java가 메서드 하나의 코드가 너무 크다고 거부할 수 있습니다
omitted-terrain = 지형
omitted-order = 방향 순서
omitted-diagonals = 대각선 규칙
omitted-neighbours = 직접 정한 이동 방법
omitted-breaks = 벽 부수기
omitted-regions = 모든 영역을 찾는다는 설정
omitted-no-goal = 도착점이 없다는 설정
omitted-wall-under-end = 출발점이나 도착점 밑의 벽
omitted-goal-under-start = 출발점과 겹친 도착점
omitted-ends = S와 E의 위치
omitted-name = 이름
omitted-view = 함께 저장한 화면

## Reading and writing files

system-error =
    { $kind ->
        [NotFound] 그런 파일이나 폴더가 없습니다
        [PermissionDenied] 권한이 없습니다
        [AlreadyExists] 같은 이름이 이미 있습니다
        [NotADirectory] 경로의 중간이 폴더가 아닙니다
        [IsADirectory] 파일이 아니라 폴더입니다
        [ReadOnlyFilesystem] 읽기 전용 디스크입니다
        [StorageFull] 디스크에 남은 공간이 없습니다
        [QuotaExceeded] 쓸 수 있는 디스크 용량을 넘었습니다
        [FileTooLarge] 파일이 너무 큽니다
        [ResourceBusy] 다른 프로그램이 쓰고 있습니다
        [InvalidFilename] 쓸 수 없는 파일 이름입니다
       *[other] { $text }
    }
file-unreadable = 읽을 수 없습니다. { $cause }
file-unwritable = 쓸 수 없습니다. { $cause }
file-unwritable-folder = 폴더여서 쓸 수 없습니다
file-unwritable-read-only = 읽기 전용이어서 쓸 수 없습니다
file-unwritable-no-folder = 들어갈 폴더가 없어서 쓸 수 없습니다

## The forms that a maze can be exported in

export-format-json = 미로 파일
export-format-text = 텍스트 그림
export-format-csv = CSV
export-format-contest = 온라인 저지 입력
export-format-python = Python 배열
export-format-javascript = JavaScript 배열
export-format-java = Java 배열
export-format-cpp = C++ 배열
export-format-png = PNG 그림
export-format-svg = SVG 그림
export-format-trace = 단계별 표
export-format-pdf = PDF 그림
export-format-handout = 학습지
export-format-gif = 움직이는 GIF

## Warnings about an export

export-judge-would-not-give = 채점 사이트는 이런 미로를 주지 않습니다. { $cause }
export-missing-letters = 미로의 이름과 설명에 이 컴퓨터의 글꼴에 없는 글자가 있습니다
export-small-cells = 칸의 너비가 약 { $millimetres } mm밖에 되지 않습니다. 탐색을 하나만 넣거나 표에 모든 단계를 넣으면 칸이 커집니다
export-no-terrain = 이 형식에는 지형이 담기지 않습니다

## Why an export failed

export-cause = { $cause }
export-no-search = 이 형식에는 보여 줄 탐색이 있어야 합니다
export-picture-too-large = 그림이 한 변의 한도인 { $limit }픽셀을 넘습니다. 너비를 줄이세요
export-too-many-walls = 벽이 너무 많아 하나씩 그릴 수 없습니다. 미로만 담은 PNG나 SVG로 내보내세요
export-too-many-pictures = { NUMBER($steps, useGrouping: "false") }단계는 하나씩 그리기에 너무 많습니다. 한도는 { $limit }단계입니다. 단계 제한을 정하세요
export-trace-too-long = { $search }의 기록이 한도({ $max_steps }단계, 대기하는 칸 합계 { $max_cells }개)를 넘습니다. 단계 제한을 { NUMBER($steps_that_fit, useGrouping: "false") } 이하로 정하세요
export-too-many-rows = { $search }의 단계가 표에 들어가는 { $rows }단계보다 많습니다. 단계 제한을 { $limit } 이하로 정하세요
export-too-large-to-write-in = { $size }{ PARTICLE($size, "은") } 손으로 적기에 너무 큽니다. 학습지는 { $limit }행 × { $limit }열까지 만들 수 있습니다
export-svg-not-read = 그린 그림을 다시 읽지 못했습니다: { $cause }
export-picture-not-encoded = 그림을 인코딩하지 못했습니다: { $cause }
export-gif-not-encoded = 애니메이션을 인코딩하지 못했습니다: { $cause }
export-pdf-not-encoded = PDF를 인코딩하지 못했습니다: { $cause }
export-csv-not-encoded = 표를 인코딩하지 못했습니다: { $cause }

## Pictures

picture-untitled = 미로
picture-more-waiting = +{ $count }

## The legend

legend-visited = 방문
legend-visited-meaning = 색이 진할수록 나중에 방문한 칸입니다.
legend-waiting = 대기
legend-waiting-meaning = 스택, 큐 또는 힙에서 차례를 기다리는 칸입니다. Mazelab에서는 칸을 꺼낼 때 방문한 것으로 셉니다.
legend-path = 경로
legend-path-meaning = 출발점에서 도착점까지 가는 길입니다. 탐색 중에는 방금 방문한 칸까지 이어집니다.
legend-fork = 벗어난 지점
legend-fork-meaning = 이 경로가 가장 좋은 경로에서 벗어나는 칸입니다.
legend-shorter = 더 짧은 경로
legend-shorter-meaning = 벗어난 지점에서 도착점까지 가는 최단 경로입니다.
legend-cheaper = 비용이 더 낮은 경로
legend-cheaper-meaning = 벗어난 지점에서 도착점까지 가는 최소 비용 경로입니다.
legend-layers = 부순 벽 수
legend-layers-meaning = 첫 번째 막대는 벽을 부수지 않고, 두 번째 막대는 하나를 부수고 방문했다는 뜻입니다. 그다음도 마찬가지입니다.
legend-broken = 부순 벽
legend-broken-meaning = 경로가 부수고 지나가는 벽입니다.
legend-copies = 중복
legend-copies-meaning = 그 칸을 방문한 횟수, 또는 그 칸이 대기하고 있는 개수입니다.
legend-region = 영역
legend-region-meaning = 영역마다 번호와 색이 있습니다. 색이 진할수록 그 영역에서 나중에 방문한 칸입니다.
legend-scan = 훑은 곳
legend-scan-meaning = 이 선보다 위쪽의 칸은 한 행씩 모두 훑었습니다. 영역을 채우는 동안에는 훑기를 멈춥니다. 점은 방금 지나친 칸입니다.
legend-way-back = 되돌아가는 길
legend-way-back-meaning = 방금 방문한 칸에서 그 영역의 첫 칸으로 되돌아가는 길입니다.

## The search tree

tree-title = 탐색 트리
tree-widths-title = 깊이별 트리의 너비
tree-forest-title = 영역별 탐색 트리
tree-forest-widths-title = 깊이별 모든 트리의 너비
tree-depth-reached = 깊이 { $depth }
tree-axis-start = 깊이 { $depth }

## Handouts

handout-title = 미로 탐색하기
handout-key-title = { $title } (정답)
handout-student-name = 이름
handout-task =
    { $has_goal ->
       *[true] 미로의 각 칸에 몇 번째 단계에서 처음 방문하는지 적으세요. S에서 E로 가는 경로가 있으면 그리세요. 표에는 단계마다 방문한 칸과, 그 단계가 끝났을 때 대기하는 칸을 적으세요.
        [false] 미로의 각 칸에 몇 번째 단계에서 처음 방문하는지 적으세요. 표에는 단계마다 방문한 칸과, 그 단계가 끝났을 때 대기하는 칸을 적으세요.
    }
handout-task-regions = 미로의 각 칸에 몇 번째 단계에서 처음 방문하는지 적으세요. 각 영역의 첫 칸 귀퉁이에 영역 번호를 적으세요. 표에는 단계마다 방문한 칸과, 그 단계가 끝났을 때 대기하는 칸을 적으세요.
handout-first-steps = 표의 줄이 모자라면 마지막 줄까지만 적으세요.
handout-continued = { $search } (계속)
handout-footer =
    { $is_key ->
        [true] 정답 { $number }쪽
       *[false] { $number }쪽
    }
handout-footer-of-version =
    { $is_key ->
        [true] 유형 { $version }, 정답 { $number }쪽
       *[false] 유형 { $version }, { $number }쪽
    }
handout-column-step = 단계
handout-column-taken = 방문한 칸
handout-column-waiting = { $container }({ $order })

## The totals under a maze in a handout

handout-depth = 최대 깊이: { $depth }
handout-regions = 영역 수: { $count }
handout-largest-region = 가장 큰 영역: { $size }
handout-moves = 이동 횟수: { $moves }
handout-moves-no-path =
    { $was_stopped ->
        [true] 경로를 찾지 못하고 멈춤
       *[false] 경로 없음
    }
handout-cost = 비용: { $cost }
handout-visited =
    { $counts_states ->
        [true] 방문한 상태 수: { $count }
       *[false] 방문한 칸 수: { $count }
    }

## Problems

problem-title =
    { $name ->
        [steps] 최소 이동 횟수
        [any-path] 아무 경로나 찾기
        [boj-1012] 백준 1012: 유기농 배추
        [boj-1261] 백준 1261: 알고스팟
        [boj-1926] 백준 1926: 그림
        [boj-2178] 백준 2178: 미로 탐색
        [boj-2206] 백준 2206: 벽 부수고 이동하기
        [boj-2667] 백준 2667: 단지번호붙이기
        [boj-4963] 백준 4963: 섬의 개수
        [boj-7562] 백준 7562: 나이트의 이동
        [boj-7576] 백준 7576: 토마토
        [boj-14940] 백준 14940: 쉬운 최단거리
        [programmers-1844] 프로그래머스 1844: 게임 맵 최단거리
        [swea-4875] SW Expert Academy 4875: 미로
        [swea-5105] SW Expert Academy 5105: 미로의 거리
        [atcoder-abc007c] AtCoder ABC 007 C: 너비 우선 탐색
        [atcoder-atc001a] AtCoder ATC 001 A: 깊이 우선 탐색
       *[other] { $title }
    }
problem-outline-field =
    { $field ->
        [rows] N(행)
        [cols] M(열)
        [side] N(한 변)
        [grid] 격자
        [start] 출발점
        [start_row] 출발점(행)
        [start_col] 출발점(열)
        [goal] 도착점
        [goal_row] 도착점(행)
        [goal_col] 도착점(열)
        [breaks] K(부술 벽 수)
        [floor_count] K(빈칸 수)
        [floor_row_col] 빈칸의 행과 열
        [floor_col_row] 빈칸의 열과 행
       *[other] { $field }
    }
problem-outline-lines = { $before }; { $next }
problem-outline =
    { $has_cases ->
        [true] 표준 입력: 테스트 케이스 수; { $lines }
       *[false] 표준 입력: { $lines }
    }
problem-outline-until = 표준 입력: { $lines }; { $last_line } 줄이 나올 때까지 반복
problem-summary-input = 입력 형식 – { $outline }.
problem-summary-wall = 격자에서 벽은 { $wall }입니다.
problem-summary-start = 출발점은 { $start }입니다.
problem-summary-goal = 도착점은 { $goal }입니다.
problem-summary-diagonals = 대각선으로도 이동할 수 있습니다.
problem-summary-moves = 이동 방법을 행과 열로 적으면 { $moves }입니다.
problem-summary-answer =
    { $has_path ->
        [true] 답: { $answer }.
       *[false] 답: { $answer }. 경로가 없을 때: { $no_path }.
    }
problem-answer-cells = 최단 경로의 칸 수
problem-answer-cells-between = 출발점과 도착점 사이의 칸 수
problem-answer-moves = 최소 이동 횟수
problem-answer-farthest = 모든 빈칸에 닿을 때까지의 이동 횟수
problem-answer-walk = 도착점까지 가는 아무 경로
problem-answer-directions = 최단 경로의 방향 문자
problem-answer-case = 케이스 번호
problem-answer-walls = 부숴야 하는 벽의 최소 개수
problem-answer-regions = 영역의 개수
problem-answer-largest = 가장 큰 영역의 크기
problem-answer-sizes = 오름차순으로 적은 영역의 크기
problem-answer-distances = 가장 가까운 출발점에서 각 칸까지의 거리
problem-counts-cells = 정답은 이 경로의 칸 수입니다.
problem-counts-cells-between = 정답은 이 경로의 양 끝 사이에 있는 칸 수입니다.
problem-counts-otherwise =
    { $question ->
        [farthest] 정답은 마지막으로 닿는 칸의 거리입니다.
        [distances] 정답은 각 칸에 닿을 때의 거리입니다.
        [regions] 정답은 이 탐색이 찾은 영역에서 나옵니다.
       *[fewest-walls] 정답은 이 경로가 부수는 벽의 수입니다.
    }
misfit-start-not-in-corner = “{ $title }” 문제의 미로는 왼쪽 위 칸에서 시작합니다
misfit-several-starts = “{ $title }” 문제의 미로에는 출발점이 하나뿐입니다
misfit-goal-not-in-corner = “{ $title }” 문제의 미로는 오른쪽 아래 칸에서 끝납니다
misfit-not-one-goal = “{ $title }” 문제의 미로에는 도착점이 정확히 하나 있습니다
misfit-ends-in-one-cell = “{ $title }” 문제의 미로는 출발점과 도착점을 서로 다른 칸에 표시합니다
misfit-end-on-wall = “{ $title }” 문제의 미로에서는 출발점과 도착점이 벽 위에 있지 않습니다
misfit-not-square = “{ $title }” 문제의 미로는 항상 정사각형입니다
misfit-no-room-for-ends = { $name } 문제의 미로에는 출발점과 도착점을 놓을 자리가 있어야 합니다
misfit-has-walls = “{ $title }” 문제의 미로에는 벽이 없습니다
misfit-no-ends = “{ $title }” 문제의 미로에는 출발점이 있어야 하는데, 모든 영역을 찾는 미로에는 출발점이 없습니다
misfit-unknown-symbols = 직접 그린 미로에는 예제의 기호를 넣을 수 없습니다
guarantee-sides = “{ $title }” 문제에서 변의 길이는 항상 { $least } 이상 { $most } 이하입니다
guarantee-square = “{ $title }” 문제에서 미로는 항상 정사각형입니다
guarantee-two-cells = “{ $title }” 문제에서 칸은 항상 두 개 이상입니다
guarantee-wall-border = “{ $title }” 문제에서 테두리는 항상 벽입니다
guarantee-open-ends = “{ $title }” 문제에서 출발점과 도착점은 항상 빈칸입니다
guarantee-ends-apart = “{ $title }” 문제에서 출발점과 도착점은 항상 서로 다릅니다
guarantee-breaks = “{ $title }” 문제에서 부술 수 있는 벽의 수는 항상 1 이상, 행 수 × 열 수 이하입니다
guarantee-path = “{ $title }” 문제에는 항상 경로가 있습니다
guarantee-most-cells = “{ $title }” 문제에서 칸은 항상 { $most }개 이하입니다
guarantee-some-floor = “{ $title }” 문제에는 항상 벽이 아닌 칸이 있습니다
guarantee-some-start = “{ $title }” 문제에는 항상 출발점이 있습니다
guarantee-unique = 예제에는 { $symbol } 기호가 정확히 한 번 나옵니다

## A sample input, and what it was taken to mean

sample-symbols =
    { $cells ->
        [joined] 한 행의 칸은 붙여 쓰며, 기호는 { $symbols }입니다.
        [spaced] 한 행의 칸은 공백으로 나누며, 기호는 { $symbols }입니다.
        [numbers] 격자는 수의 2차원 배열이며, 값은 { $symbols }입니다.
        [characters] 격자는 문자의 2차원 배열이며, 문자는 { $symbols }입니다.
       *[strings] 격자는 문자열의 배열이며, 문자는 { $symbols }입니다.
    }
sample-unique = 예제처럼 모든 미로에 { $unique } 기호가 정확히 한 번 나옵니다.
sample-border = 모든 미로의 테두리는 벽입니다.
sample-square = 예제처럼 모든 미로는 정사각형입니다.
sample-sides = 변의 길이는 { $least } 이상 { $most } 이하입니다.
sample-not-understood = { NUMBER($line, useGrouping: "false") }번 줄: { $cause }. 예제는 기호로 된 격자여야 하고, 그 앞에는 크기와 테스트 케이스 수만 올 수 있습니다. 다른 입력 형식이라면 문제 파일을 만드세요. 방법은 설명서의 “문제” 페이지에 있습니다
sample-empty = 예제가 비어 있습니다
sample-no-floor = 벽을 뺀 모든 기호가 한 번씩만 나와서 예제에 빈칸이 없습니다
sample-not-a-size = { $text } 부분은 수 한두 개로 된 격자 크기가 아닙니다
sample-ends-early = 격자가 끝나기 전에 예제가 끝납니다
sample-not-a-row = { $text } 부분은 { $cols }칸짜리 행이 아닙니다
sample-after-the-grid = 격자 뒤에 { $text } 부분이 더 있습니다
sample-not-one-grid = 모든 행의 길이가 같은 격자 하나가 아닙니다
sample-too-many-symbols = 예제의 기호가 { $limit }가지를 넘습니다

## A problem file

problem-not-json = 문제 파일이 아닙니다. { $line }번 줄 { $column }번째 글자에서 JSON 객체의 형식에 맞지 않습니다
problem-missing-field = 문제 파일이 아닙니다. "{ $field }" 필드가 없습니다
problem-unknown-field = 문제 파일에는 { $field } 필드가 없습니다
problem-bad-value =
    "{ $field }" 필드에는 { $value } 값을 쓸 수 없습니다. { $field ->
        [lines] 이 필드는 grid, floor_row_col, floor_col_row, floor_count, rows, cols, side, start, start_row, start_col, goal, goal_row, goal_col, breaks 낱말로 이루어진 줄의 목록입니다
        [arguments] 이 필드는 grid, rows, cols, side, start, start_row, start_col, goal, goal_row, goal_col, breaks 낱말의 목록입니다
        [cells] 값은 joined, spaced, numbers, characters, strings 중 하나입니다
        [question] 값은 path, farthest, distances, regions, fewest-walls 중 하나입니다
        [neighbours] 값은 "-1,0 0,1 1,2"처럼 행과 열의 변화량을 적은 문자열입니다
        [most_cells] 값은 정수입니다
        [ends_may_meet] 값은 true 또는 false입니다
        [legend] 값은 "floor"의 문자열을 정하는 객체이며, "wall", "start", "goal"의 문자열도 정할 수 있습니다
        [start] 값은 corner, one, several, any 중 하나입니다
        [goal] 값은 corner, one, border, none 중 하나입니다
        [diagonals] 값은 off, clear, any 중 하나입니다
        [guarantees] 값은 path, square, wall-border, two-cells, some-floor의 목록입니다
        [deep_recursion] 값은 python, javascript, java, cpp의 목록입니다
        [sides] 값은 정수 두 개의 목록입니다
        [counts_from] 값은 0 또는 1입니다
        [breaks] 값은 정수입니다
        [has_cases] 값은 true 또는 false입니다
        [walled_ends] 값은 true 또는 false입니다
       *[other] 값은 큰따옴표로 묶은 문자열입니다
    }
problem-lines-or-arguments = "lines"와 "arguments" 중 하나가 있어야 합니다
problem-grid-not-once = 격자는 한 번만 주어져야 합니다. "legend" 필드가 없는 표준 입력에서만 생략할 수 있습니다
problem-too-many-fields = 프로그램에 줄 수 있는 항목은 { $limit }개까지입니다
problem-bad-line = 빈 줄이 있으면 안 되고, 격자는 한 줄을 따로 차지해야 합니다
problem-size-after-grid = 크기(rows와 cols, 또는 side)는 격자보다 앞에 와야 합니다
problem-list-on-standard-input = 표준 입력에서 "cells" 값은 joined 또는 spaced여야 합니다
problem-function-with-cases = 함수에는 케이스가 없습니다
problem-bad-symbol = 각 기호는 문자 하나여야 하고, numbers일 때는 정수여야 합니다
problem-same-symbols = 범례에 같은 기호가 두 개 있습니다
problem-start-not-given = 출발점은 범례에 표시되어야 합니다. 출발점이 하나뿐이면 입력으로 주어져도 됩니다
problem-goal-not-given = 도착점은 범례에 표시되거나 입력으로 주어져야 합니다
problem-goal-cannot-be-given = 이 "goal" 값으로는 도착점을 표시하거나 입력으로 줄 수 없습니다
problem-marked-end-as-wall = 기호로 표시한 출발점이나 도착점은 벽일 수 없습니다
problem-bad-sides = 변의 최솟값은 1 이상 { $least } 이하, 최댓값은 최솟값 이상 { $most } 이하여야 합니다
problem-bad-counting = "counts_from" 값은 0 또는 1이어야 합니다
problem-too-many-breaks = "breaks" 값은 { $limit } 이하여야 합니다
problem-side-without-square = 한 변의 길이만 주려면 "square" 조건이 있어야 합니다
problem-no-room-in-border = 테두리가 벽이면 출발점과 도착점은 그 안에 있어야 하고, 그럴 자리가 필요합니다
problem-empty-answer = "answer"와 "no_path" 값은 비워 둘 수 없습니다
problem-unknown-placeholder =
    "no_path"에는 { "{case}" }만 쓸 수 있습니다. 이 질문의 "answer"에는 그 밖에 다음을 쓸 수 있습니다: { $question ->
        [path] { "{moves}, {moves+1}, {moves-1}" }, 마지막 줄에 { "{walk}" } 또는 { "{directions}" }
        [farthest] { "{moves}, {moves+1}, {moves-1}" }
        [regions] { "{regions}, {largest}" }, 마지막 줄에 { "{sizes}" }
        [distances] 마지막 줄에 { "{distances}" }
       *[fewest-walls] { "{walls}" }
    }
problem-ends-do-not-fit =
    { $question ->
        [regions] 질문이 regions이면 출발점도 도착점도 없습니다
        [farthest] 질문이 farthest이면 출발점이 있어야 하고 도착점은 없습니다
        [distances] 질문이 distances이면 출발점이 있어야 하고 도착점은 없습니다
       *[other] 질문이 { $question }이면 출발점과 도착점이 있어야 합니다
    }
problem-breaks-do-not-fit = 질문이 { $question }이면 벽 부수기를 쓸 수 없습니다
problem-bad-floor-list = 빈칸의 목록은 표준 입력에서 floor_count 뒤에 주어지며, "legend" 필드를 쓰지 않습니다
problem-bad-last-line = "last_line" 값은 비어 있지 않은 한 줄이어야 하며, "has_cases" 대신 씁니다
problem-too-few-cells = "most_cells" 값이 작아서 변이 가장 짧은 미로도 만들 수 없습니다
problem-needs-walls = "walled_ends"와 "wall-border"에는 벽을 뜻하는 기호가 필요합니다
problem-diagonal-directions = 방향 문자({ "{directions}" })는 상하좌우 이동에만 있습니다

## A problem's input

input-read-as = { $cause } ({ $name } 문제로 읽음; { $outline })
input-in-row = 격자의 { $row }행: { $cause }
input-too-large = 크기가 문제 입력의 한도인 { $mebibytes } MiB를 넘습니다
input-ends-before-cases = 테스트 케이스 수가 나오기 전에 끝납니다
input-ends-before-row = { $rows }개 행 중 { $row }행이 나오기 전에 끝납니다
input-ends-before-fields = 입력이 { $fields } 값이 나오기 전에 끝납니다
input-ends-before-cell = 칸 { $cells }개 중 { $cell }번째 칸이 나오기 전에 끝납니다
input-not-listed-cell = { $text } 자리에는 격자 안의 칸을 뜻하는 수 두 개가 와야 합니다
input-too-many-cells = 모든 케이스의 칸을 합하면 한도인 { $limit }개를 넘습니다
input-not-cases = { $text } 자리에는 테스트 케이스 수가 와야 합니다
input-not-fields = { $text } 자리에는 { $fields } 값이 와야 합니다
input-after-last-row = 마지막 행 뒤에 { $text } 부분이 더 있습니다
input-not-arguments = { NUMBER($line, useGrouping: "false") }번 줄: 함수의 인자가 아닙니다
input-argument-count = 인자가 { $count }개여야 합니다
input-not-grid = { $text } 부분은 격자가 아닙니다
input-row-length = { $wanted }칸이어야 하는데 { $found }칸입니다
input-unknown-symbol = { $symbol } 기호는 { $known } 중 어느 것도 아닙니다
input-end-outside =
    { $end ->
        [start] { $first }부터 세면 출발점 ({ $row }, { $col }){ PARTICLE($col, "이") } 격자 밖에 있습니다
       *[goal] { $first }부터 세면 도착점 ({ $row }, { $col }){ PARTICLE($col, "이") } 격자 밖에 있습니다
    }
input-not-one-end =
    { $end ->
        [start] 출발점은 하나여야 하는데 { $count }개가 표시되어 있습니다
       *[goal] 도착점은 하나여야 하는데 { $count }개가 표시되어 있습니다
    }

## Why a program could not be checked

check-pasted-program = 붙여 넣은 { $language } 코드
check-unknown-language = 확장자가 .py, .js, .java, .cpp인 파일이 아닙니다. 다른 언어는 mazelab check --problem NAME -- COMMAND 명령으로 검사하세요
check-too-large = 크기가 프로그램의 한도인 { $mebibytes } MiB를 넘습니다
check-needs-function = 이 문제({ $problem })는 함수를 호출하므로 Python, JavaScript, Java 또는 C++ 파일이 필요합니다
check-calls-no-function = 이 문제({ $problem })는 미로를 표준 입력으로 주며, 함수를 호출하지 않습니다
check-no-function = 인자를 { $count }개 받는 함수가 없습니다. { $outline } 같은 함수가 필요합니다. 표준 입력을 읽는 코드라면 다른 문제를 고르세요
check-no-function-named =
    인자를 { $count }개 받는 { $name } 함수가 없습니다. { $outline } 같은 함수가 필요합니다{ $has_others ->
        [true] {"."} 맞는 함수: { $others }
       *[false] {""}
    }
check-no-main = 어느 클래스에도 main 메서드가 없습니다
check-does-not-compile = 컴파일되지 않습니다
check-compiler-stopped = 시간이나 메모리를 너무 많이 써서 컴파일러를 멈췄습니다
check-cannot-be-run = 실행할 수 없습니다
check-cannot-be-started = 명령({ $command })을 시작할 수 없습니다. { $cause }
check-not-installed = { $language } 환경이 설치되어 있지 않습니다. PATH에 { $tool } 명령이 없습니다
check-broken-toolchain = 이 컴퓨터에서 { $language } 환경이 작동하지 않아 검사하지 못했습니다. 수 하나만 출력하는 프로그램에서도 { $tool } 명령이 실패합니다. { $language } 환경을 다시 설치하거나, 작동하는 것을 PATH의 맨 앞에 두세요
check-java-older-than-compiler = 검사하지 못했습니다. { $tool } 명령이 이 컴퓨터의 javac보다 오래되어 컴파일한 결과를 실행할 수 없습니다. JDK 하나의 bin 폴더를 PATH의 맨 앞에 두세요
check-scratch-folder = 임시 폴더를 쓸 수 없습니다. { $cause }
check-no-mazes = “{ $problem }” 문제의 크기, 출발점과 도착점, 조건을 모두 지키는 미로를 만들 수 없어 검사하지 못했습니다
check-in-reference = 정답 코드({ $name }): { $cause }
check-reference-never-answers = 정답 코드가 어느 미로에서도 답을 내지 않았습니다. 이 형식의 입력을 읽고 답을 출력하거나 반환해야 합니다
check-reference-fails-on-sample = 정답 코드가 예제에 답을 내지 않습니다. 같은 문제의 코드여야 하고, 답을 출력하거나 반환해야 합니다
check-needs-reference = 예제의 정답은 정답 코드만 알 수 있는데, 아직 정답 코드를 고르지 않았습니다
check-exit-status = 종료 상태: { $status }

## The report of a check

report-no-failure = 미로 { $tried }개를 모두 통과했습니다
report-no-proof = 최대 { $rows }×{ $cols } 미로까지 검사했습니다. 정답이 보장되지는 않으며, 찾지 못한 반례가 있을 수 있습니다.
report-right-up-to = 한 변이 { $right }일 때까지는 맞고 { $wrong }부터 틀립니다. 시도한 { $tried }개 중 가장 큰 미로는 { $rows }×{ $cols } 크기였습니다.
report-is-it-allowed = 여기서 두 답이 다릅니다. 문제의 조건에 맞는 입력입니까? 채점 사이트가 줄 수 있는 입력이라면 둘 중 하나가 틀렸습니다.
report-only-sample = 예제만 시도했습니다.
report-differs-on-sample = 예제 그대로이므로 조건에 맞는 입력입니다. 채점 사이트의 예제 출력과 비교해 보세요.
report-first-stopped = 시도한 { $tried }개 중 처음으로 실행을 중단한 미로입니다. 가장 큰 미로는 { $rows }×{ $cols } 크기였습니다.
report-smallest = 미로 { $tried }개(최대 { $rows }×{ $cols })를 검사해 찾은 가장 작은 반례입니다.
trial-right = 이 { $rows }×{ $cols } 미로에서는 맞습니다
trial-wrong = 이 { $rows }×{ $cols } 미로에서 틀립니다
trial-slow = 이 { $rows }×{ $cols } 미로에서 너무 느립니다
trial-stopped = 이 { $rows }×{ $cols } 미로에서 실행을 중단했습니다
trial-crashes = 이 { $rows }×{ $cols } 미로에서 런타임 에러가 납니다
trial-differs = 이 { $rows }×{ $cols } 미로에서 두 답이 다릅니다
trial-undecided = 이 { $rows }×{ $cols } 미로에서 정답 코드가 답을 내지 않습니다
trial-wrong-cell =
    { $cell }의 정답은 { NUMBER($right, useGrouping: "false") }인데 프로그램의 답은 { $given }입니다.{ $count ->
        [1] {""}
       *[other] {" "}틀린 칸은 모두 { $count }개입니다.
    }
trial-wrong-line = { $line }번째 줄의 정답은 { $expected }인데 프로그램의 답은 { $given }입니다.
ending-nothing = 답 없음
ending-crashed = 런타임 에러
ending-overflowed = 스택 오버플로
ending-bad-index = 인덱스 범위 초과
ending-time = 시간 초과
ending-waiting = 끝나지 않고 대기
ending-memory = 메모리 초과(최대 { $gibibytes } GiB)
ending-output = 출력 초과(최대 { $mebibytes } MiB)
ending-processes = 프로세스 수 초과(최대 { $limit }개)
route-begins-outside = 경로가 미로 밖에서 시작합니다.
route-begins-elsewhere = 경로가 출발점이 아닌 { $cell }에서 시작합니다.
route-no-move = 경로가 { $from }에서 { $to }{ PARTICLE($to, "으로") } 가는데, 그런 이동은 없습니다.
route-enters-wall = 경로가 { $cell }의 벽으로 들어갑니다.
route-leaves-maze = 경로가 { $cell }에서 미로 밖으로 나갑니다.
route-ends-elsewhere = 경로가 도착점이 아닌 { $cell }에서 끝납니다.
note-prints-more = 답 말고도 출력하는 것이 있습니다. 여기서는 마지막 줄들만 채점했지만, 채점 사이트는 출력을 모두 읽습니다.
note-function-prints = 실행 중에 출력하는 것이 있습니다. 반환값만 채점했습니다.
note-too-few-answers = 출력한 줄이 테스트 케이스 수보다 적습니다. 모든 케이스를 읽고 케이스마다 한 줄씩 출력하는지 확인하세요.
note-endless-loop = 이렇게 작은 미로에서 그렇다면 무한 루프일 가능성이 큽니다. 모든 칸에 방문 표시를 하는지, 큐가 줄어드는지 확인하세요.
note-misspelled = 답은 맞아 보이지만 문제가 요구하는 출력 형식과 다릅니다.
note-left-a-process = 프로그램이 남겨 둔 프로세스가 있어 종료했습니다.
note-always-crashes = 모든 미로에서 런타임 에러가 납니다. 프로그램은 임시 폴더에서 실행됩니다. 전체 경로가 있어야 찾을 수 있는 파일을 쓰는지 확인하세요.
note-mazes-left-out = 이 컴퓨터에서 검사가 길어지지 않도록 일부 미로는 건너뛰었습니다.
note-recurses-deeply = 일부 큰 미로에서 재귀가 Mazelab의 스택 한도보다 깊어졌습니다. 채점 사이트의 스택은 더 클 수 있어 그 미로들은 뺐습니다.
note-passed-over = 정답 코드가 에러를 내거나 답을 내지 않은 미로 { $count }개는 건너뛰었습니다.

## Mistakes that have a name

mistake-first-path = 처음 찾은 경로가 최단 경로는 아닙니다
symptom-first-path = 첫 경로에서 멈추는 깊이 우선 탐색과 답이 같습니다. 가장 나중에 넣은 칸 대신 가장 먼저 넣은 칸을 꺼내세요.
symptom-first-path-through-walls = 보통 큐를 쓴 탐색과 답이 같습니다. 보통 큐는 부수는 벽이 아니라 이동 횟수가 가장 적은 길을 찾습니다. 덱의 앞에 빈칸을, 뒤에 벽을 넣거나 힙을 쓰세요.
mistake-off-by-one = 답이 1만큼 어긋납니다
symptom-off-by-one =
    { $is_more ->
        [true] 경로가 있을 때마다 답이 정답보다 1 큽니다.
       *[false] 경로가 있을 때마다 답이 정답보다 1 작습니다.
    } 경로의 칸 수는 이동 횟수보다 1 많습니다. 출발점을 몇으로 세는지 확인하세요.
mistake-missing-direction = 빠진 방향이 있습니다
symptom-missing-direction =
    { $missing } 방향으로는 가지 않는 탐색과 답이 같습니다. 방향 배열과 그 배열을 도는 반복문을 확인하세요.{ $may_be_shared_rows ->
        [true] {" "}둘 다 문제가 없다면, [[0] * m] * n처럼 만들어서 표의 모든 행이 같은 리스트가 아닌지 확인하세요.
       *[false] {""}
    }
mistake-no-path-value = 경로가 없을 때의 답이 틀립니다
symptom-no-path-value = 경로가 있을 때는 항상 맞습니다. 대기하는 칸이 다 떨어졌을 때 무엇을 하는지 확인하세요.
mistake-blocked-ends = 출발점이나 도착점이 벽인 경우를 놓쳤습니다
symptom-blocked-ends =
    { $start ->
        [false] 벽 안에서 끝나는 탐색과 답이 같지만, 그럴 때는 경로가 없습니다.
       *[true] { $goal ->
            [false] 벽 안에서 시작하는 탐색과 답이 같지만, 그럴 때는 경로가 없습니다.
           *[true] 벽 안에서 시작하거나 끝나는 탐색과 답이 같지만, 그럴 때는 경로가 없습니다.
        }
    } 탐색을 시작하기 전에 출발점과 도착점을 모두 확인하세요.
mistake-rows-for-columns = 행과 열이 뒤바뀌었습니다
symptom-rows-for-columns = 시도한 정사각형 미로 { $squares }개에서는 모두 맞고, 다른 미로에서는 많이 틀립니다. 두 크기를 읽는 순서와 범위 검사를 확인하세요.
mistake-negative-index = 인덱스 -1이 반대편을 가리킵니다
symptom-negative-index = 미로의 위나 왼쪽으로 나갔다가 반대편으로 다시 들어옵니다. 행과 열이 0 이상인지 검사하세요.
mistake-one-visited-table = 방문 배열 하나로는 부족합니다
symptom-one-visited-table = 벽을 부수고 먼저 방문한 칸에는 벽을 부수지 않고 다시 올 수 없는 탐색과 답이 같습니다. 방문 배열에 부순 벽의 수도 함께 기록하세요.
mistake-too-much-work = 연산량이 너무 많습니다
symptom-too-much-work = 통로 하나로 된 { $side }×{ $side } 미로는 끝내지만 같은 크기의 빈 미로는 끝내지 못합니다. 같은 칸을 거듭 방문한다는 뜻입니다. 큐를 쓰고, 칸을 넣을 때 방문 표시를 하고, 표시를 지우지 마세요.
mistake-recursion-depth = 재귀가 너무 깊습니다
symptom-recursion-depth = 호출이 채점 사이트가 허용하는 깊이를 넘었습니다. 칸에 들어가기 전에 방문 표시를 하고, 재귀 대신 스택이나 큐를 직접 쓰세요.
symptom-grows-too-fast = 이 미로는 { $side }×{ $side } 미로보다 칸이 { $more_cells }배 많은데, 시간이 { $more_time }배 걸려도 끝나지 않아 중단했습니다. pop(0), shift(), erase, “in” 검사, 탐색마다 새로 만드는 배열처럼 리스트 전체를 훑는 곳을 찾아보세요.
symptom-missing-diagonals = 대각선으로는 가지 않는 탐색과 답이 같습니다. 이 문제에서는 꼭짓점만 닿는 칸도 이웃입니다.
symptom-unreached-cells = 거리는 맞습니다. 벽에는 0을, 닿을 수 없는 빈칸에는 -1을 출력하는지 확인하세요.
symptom-sizes-off-by-one =
    { $is_more ->
        [true] 영역은 맞게 찾지만 영역마다 한 칸씩 많게 셉니다.
       *[false] 영역은 맞게 찾지만 영역마다 한 칸씩 적게 셉니다. 첫 칸도 세는지 확인하세요.
    }
mistake-extra-diagonals = 대각선으로도 이동합니다
symptom-extra-diagonals = 대각선으로도 가는 탐색과 답이 같습니다. 이 문제에서는 변이 맞닿은 칸만 이웃입니다.
mistake-unmarked-first-cell = 첫 칸에 방문 표시를 하지 않습니다
symptom-first-cell-twice = 한 칸짜리를 뺀 모든 영역에서 한 칸씩 많게 셉니다. 탐색을 시작하기 전에 첫 칸에 방문 표시를 하세요. 그러지 않으면 이웃 칸이 첫 칸을 다시 넣습니다.
symptom-lone-cell-missed = 한 칸짜리 영역에서만 틀립니다. 이웃 칸이 넣어 주기를 기다리지 말고, 탐색을 시작하기 전에 첫 칸에 방문 표시를 하고 세세요.
mistake-sizes-unsorted = 크기가 정렬되어 있지 않습니다
symptom-sizes-unsorted =
    { $is_sorted_as_text ->
        [true] 크기는 맞게 찾지만 문자열로 정렬해서 10이 9보다 앞에 옵니다. 수로 정렬하세요.
       *[false] 크기는 맞게 찾습니다. 출력하기 전에 오름차순으로 정렬하세요.
    }
mistake-left-over-state = 이전 테스트 케이스의 값이 남아 있습니다
symptom-left-over-state = 마지막 케이스만 주면 맞지만 다른 케이스 뒤에 주면 틀립니다. 배열, 리스트, 카운터를 케이스마다 초기화하세요.
mistake-size-limit = 미로가 배열에 들어가지 않습니다
symptom-size-limit = 한 변이 { $side }보다 길어지면 단순한 미로에서도 실패합니다. 배열의 크기와 문제가 허용하는 최대 크기를 확인하세요.

## Watching a program

watch-recorder-failed = 이 프로그램의 실행을 추적하지 못했습니다. 프로그램이 아니라 Mazelab의 결함입니다. 기록기의 메시지: { $said }
watch-is-a-command = Python, JavaScript, Java, C++ 파일만 추적할 수 있고 명령은 추적할 수 없습니다.
watch-no-start = 이 입력에는 출발점이 없어 추적할 탐색이 없습니다.
watch-no-last-case = 프로그램이 마지막 케이스를 어디서 시작하는지 알 수 없어 그 케이스를 보여 줄 수 없습니다.
watch-no-search = 이 프로그램에서 스택, 큐, 힙, 재귀를 찾지 못했습니다. 그래도 한 줄씩 따라가 볼 수는 있습니다.
watch-cut-off = 프로그램이 너무 오래 실행되어 다 기록하지 못했습니다. 앞부분만 보여 줍니다.
watch-no-finding = 이 미로에서 실행을 추적했지만 어느 줄이 틀렸는지 알아내지 못했습니다.
watch-other-fault = { $rows }×{ $cols } 미로에서는 다른 이유로 실패합니다. { $fault }.
report-another-problem = 첫 미로부터 거의 모든 미로에서 실패합니다. “{ $title }” 문제의 코드가 맞는지, 답을 그 문제의 형식으로 내는지 확인하세요. 그것이 원인이라면 탐색 자체는 맞을 수 있습니다.

## Where a watched program goes wrong

fault-title =
    { $kind ->
        [out-of-order] { $line }번 줄에서 칸을 잘못된 순서로 꺼냅니다
        [turned-away] { $line }번 줄 때문에 가야 할 칸을 건너뜁니다
        [never-tried] { $line }번 줄에서 이웃 칸 하나를 빠뜨립니다
        [never-added] { $line }번 줄 근처에서 방문 표시만 하고 칸을 넣지 않습니다
        [not-a-move] { $line }번 줄에서 허용되지 않는 이동을 합니다
        [entered-wall] { $line }번 줄 때문에 탐색이 벽으로 들어갑니다
        [went-outside] { $line }번 줄 때문에 탐색이 미로 밖으로 나갑니다
        [wrong-start] { $line }번 줄에서 탐색을 잘못 시작합니다
        [stopped-early] { $line }번 줄에서 탐색이 너무 일찍 끝납니다
        [missed-goal] { $line }번 줄에서 도착점을 놓칩니다
        [wrong-distance] { $line }번 줄에서 칸에 잘못된 값을 저장합니다
        [wrong-level] { $line }번 줄에서 레벨을 잘못 나눕니다
        [missed-region] { $line }번 줄에서 영역 하나를 빠뜨립니다
        [counted-twice] { $line }번 줄 근처에서 한 칸을 두 번 셉니다
        [wrong-size] { $line }번 줄에서 영역의 크기를 잘못 셉니다
        [left-over] { $line }번 줄에서 이전 테스트 케이스의 값을 그대로 사용합니다
        [repeated] { $line }번 줄 근처에서 같은 칸을 거듭 방문합니다
        [shared-rows] { $line }번 줄에서 만든 배열은 모든 행이 같은 객체를 가리킵니다
        [crash] { $line }번 줄에서 런타임 에러가 납니다
       *[search-right] 탐색은 맞지만 { $line }번 줄에서 틀린 답을 냅니다
    }
fault-out-of-order =
    프로그램은 { $nearer_moves }번 이동하면 닿는 { $nearer }{ PARTICLE($nearer, "이") } 대기 중인데도, { $moves }번 이동해야 닿는 { $cell }{ PARTICLE($cell, "을") } 먼저 방문했습니다. { $has_goal ->
        [true] 최단 경로를 찾으려면 가장 가까운 칸부터 방문해야 합니다.
       *[false] 각 칸의 거리를 구하려면 가장 가까운 칸부터 방문해야 합니다.
    }
fault-walls-out-of-order = 프로그램은 부순 벽이 { $other_walls }개뿐인 { $other }{ PARTICLE($other, "이") } 대기하고 있는데도 부순 벽이 { $walls }개인 { $cell }{ PARTICLE($cell, "을") } 방문했습니다. 부순 벽이 가장 적은 칸부터 방문해야 합니다.
fault-first-way-kept =
    { $has_goal ->
        [true] 프로그램은 { $moves }회 이동해 { $cell }에 닿았는데, 이는 최단 경로가 아닙니다. 더 짧은 길을 찾아도 이 값을 고치지 않습니다.
       *[false] 프로그램은 { $moves }회 이동해 { $cell }에 닿았지만, 이 칸은 그보다 가깝습니다. 더 짧은 길을 찾아도 이 값을 고치지 않습니다.
    }
fault-first-walls-kept = 프로그램은 벽 { $walls }개를 부수고 { $cell }에 닿았는데, 이는 벽을 가장 적게 부수는 길이 아닙니다. 더 나은 길을 찾아도 이 값을 고치지 않습니다.
fault-turned-away = 프로그램은 { $from }에서 { $cell }{ PARTICLE($cell, "을") } 살펴보았습니다. 올바른 탐색은 그 칸으로 가지만, 이 프로그램은 가지 않았습니다.
fault-dropped = 프로그램은 { $cell }{ PARTICLE($cell, "을") } 꺼낸 뒤 이웃 칸을 살펴보지 않고 버렸습니다. 올바른 탐색은 그 칸에서 계속 나아갑니다.
fault-never-tried = 프로그램은 { $from }에서 { $cell }{ PARTICLE($cell, "을") } 살펴보지 않았습니다. 올바른 탐색은 그 칸으로 갑니다.
fault-left-loop = 프로그램은 { $from }에서 { $cell }{ PARTICLE($cell, "을") } 살펴보기 전에 이웃 칸을 도는 반복문을 빠져나왔습니다. 올바른 탐색은 그 칸으로 갑니다.
fault-never-added = 프로그램은 { $cell }에 방문 표시를 하고도 그 칸을 넣지 않았습니다. 그래서 그 칸에서 더 나아가지 못합니다.
fault-not-a-move = 프로그램은 { $from }에서 { $cell }{ PARTICLE($cell, "으로") } 갔습니다. 이 문제에는 그런 이동이 없습니다.
fault-joined-at-corner = 프로그램은 { $from }에서 꼭짓점만 닿는 { $cell }{ PARTICLE($cell, "으로") } 갔습니다. 이 문제에서 두 칸은 서로 다른 영역입니다.
fault-added-another = 프로그램은 { $cell }{ PARTICLE($cell, "을") } 살펴보고는 그 대신 { $added }{ PARTICLE($added, "을") } 넣었습니다.
fault-entered-wall = 프로그램은 벽인 { $cell }에서 계속 나아갔습니다.
fault-too-many-breaks = 프로그램은 벽을 더 부술 수 없는데도 { $cell }의 벽을 지나갔습니다. 이 미로에서는 { $breaks }개까지 부술 수 있습니다.
fault-went-outside = 프로그램은 미로 밖인 { $cell }에서 계속 나아갔습니다.
fault-wrong-start = 프로그램은 { $cell }에서 시작했지만 출발점은 { $start }입니다.
fault-start-left-out = { $cell }도 출발점인데 프로그램은 거기서 시작하지 않습니다.
fault-no-search = 프로그램은 아무 칸도 방문하기 전에 답을 냈습니다.
fault-stopped-early =
    { $has_goal ->
        [true] 프로그램은 { $cell }에서 탐색을 멈췄습니다. 그 칸은 도착점이 아니고, 방문할 칸도 남아 있었습니다.
       *[false] 프로그램은 방문할 칸이 남아 있는데도 { $cell }에서 탐색을 멈췄습니다.
    }
fault-missed-goal = 프로그램은 도착점 { $cell }에 닿고도 경로가 없다고 답했습니다.
fault-wrong-distance = 프로그램이 { $cell }에 적은 값은 { $own }입니다. 이동마다 1씩 세면 맞는 값은 { $due }입니다.
fault-wrong-level =
    { $is_early ->
        [true] 같은 레벨인 { $cell }{ PARTICLE($cell, "을") } 꺼내기 전에 반복문이 끝났습니다.
       *[false] 반복문이 다음 레벨인 { $cell }까지 꺼냈습니다.
    } 반복하는 동안 { $name }의 크기가 바뀝니다. 반복문에 들어가기 전에 크기를 변수에 저장하세요.
fault-overwritten = 프로그램은 { $cell }에 다시 와서 값을 { $before }에서 { $own }{ PARTICLE($own, "으로") } 바꿨습니다. 이미 방문한 칸임을 알아채지 못했습니다.
fault-wrong-wall-count = 프로그램이 { $cell }에 적은 값은 { $own }입니다. 오는 길의 벽마다 1씩 세면 맞는 값은 { $due }입니다.
fault-region-missed = { $cell }{ PARTICLE($cell, "은") } 빈칸인데 프로그램은 그 영역에서 탐색을 시작한 적이 없습니다.
fault-first-cell-again = 프로그램은 { $cell }에서 영역을 시작한 뒤, { $from }에서 그 칸으로 새 칸인 것처럼 돌아왔습니다. 첫 칸에도 방문 표시를 해야 합니다.
fault-cell-again = 프로그램은 { $cell }{ PARTICLE($cell, "을") } 두 번 방문했고 두 번 다 거기서 나아갔습니다. 칸을 넣을 때 방문 표시를 하거나, 다시 나오면 건너뛰세요.
fault-region-again = 프로그램은 이미 방문한 { $cell }에서 새 영역을 시작했습니다.
fault-wrong-size = { $cell }에서 시작하는 영역의 크기는 { $due }입니다. 그런데 프로그램이 이 영역을 다 탐색했을 때의 { $name } 값은 { $own }입니다.
fault-left-over-item = 이 케이스만 주면 프로그램은 맞습니다. 여기서는 { $name }에 이전 케이스의 값이 남아 있습니다. 케이스마다 초기화하세요.
fault-left-over-entry = 이 케이스만 주면 프로그램은 맞습니다. 여기서는 이전 케이스가 넣은 항목을 { $name }에서 꺼냈습니다. 케이스마다 비우세요.
fault-left-over-number = 이 케이스만 주면 프로그램은 맞습니다. 여기서는 { $name } 변수가 이전 케이스가 남긴 값으로 시작합니다. 케이스마다 초기화하세요.
fault-repeated = 프로그램은 { $cell }에 { $times }번 왔고, 나아진 것이 없는데도 다시 거기서 나아갔습니다. 칸에 방문 표시를 하고, 그 표시를 검사해야 합니다.
fault-shared-rows = { $put_line }번 줄에서 { $table }의 원소 하나를 바꾸자 열 전체가 함께 바뀌었습니다. 행을 하나씩 따로 만드세요.
fault-crash = 프로그램이 여기서 에러를 내고 멈췄습니다.
fault-crash-outside = 프로그램이 미로 밖인 { $cell }{ PARTICLE($cell, "을") } 살펴보다가 에러를 내고 멈췄습니다.
fault-search-right = 탐색은 이동 { $moves }회의 최단 경로를 찾았습니다. 거기서 답을 만드는 과정이 틀렸습니다.
fault-search-found-path = 탐색은 도착점에 닿았습니다. 거기서 답을 만드는 과정이 틀렸습니다.
fault-search-found-no-path = 탐색은 닿을 수 있는 칸을 모두 방문했고, 경로는 없습니다. 이 경우의 답이 틀렸습니다.
fault-search-found-farthest = 탐색은 모든 빈칸에 닿았고, 가장 먼 칸의 거리는 { $moves }입니다. 거기서 답을 만드는 과정이 틀렸습니다.
fault-search-left-cells = 탐색은 닿을 수 있는 칸을 모두 방문했고, 닿을 수 없는 빈칸이 남았습니다. 이 경우의 답이 틀렸습니다.
fault-search-found-walls = 탐색은 벽을 가장 적게({ $walls }개) 부수는 길을 찾았습니다. 거기서 답을 만드는 과정이 틀렸습니다.
fault-search-found-distances = 탐색은 닿을 수 있는 모든 칸에 최단 경로로 닿았습니다. 거기서 답을 만드는 과정이 틀렸습니다.
fault-wrong-for-cell =
    { $is_wall ->
        [true] { $cell }{ PARTICLE($cell, "은") } 벽이므로 정답은 { $due }입니다. 프로그램의 답은 { $given }입니다.
       *[false] { $cell }에는 닿을 수 없으므로 정답은 { $due }입니다. 프로그램의 답은 { $given }입니다.
    }
fault-search-found-regions =
    { $count ->
        [0] 여기에는 영역이 없습니다. 이 경우의 답이 틀렸습니다.
       *[other] 탐색은 영역 { $count }개를 빠짐없이 방문했습니다. 거기서 답을 만드는 과정이 틀렸습니다.
    }
fault-sizes-unsorted = 프로그램은 모든 영역과 그 크기를 찾았습니다. 크기는 오름차순으로 출력해야 하는데 그러지 않았습니다.
fault-other-lines = 그 줄에 문제가 없다면 { $lines }번 줄을 확인하세요.
fault-test = “{ $test }”: { $outcome }
fault-test-outcome =
    { $has_values ->
        [true] 이 조건은 { $values }일 때 { $is_true }입니다.
       *[false] 이 조건은 { $is_true }입니다.
    }

## My visit order

visits-too-many-cells = 칸이 한도인 { $limit }개를 넘습니다
visits-odd-numbers = { NUMBER($line, useGrouping: "false") }번 줄: { $text } 부분에 수가 홀수 개 있습니다
visits-no-cells = 칸이 하나도 없습니다. 칸마다 (0, 1)처럼 행과 열을 출력하세요
visits-outside = ({ $row }, { $col }){ PARTICLE($col, "은") } 이 미로({ $size }) 밖에 있습니다. 프로그램에 준 미로를 여세요
visits-match = { $search }{ PARTICLE($search, "과") } 일치합니다
visits-match-both = DFS, BFS와 모두 일치합니다
visits-part = { $step }단계에서 { $search }{ PARTICLE($search, "과") } 달라집니다
visits-part-from-both = { $step }단계에서 DFS, BFS와 모두 달라집니다
visits-cannot-tell = 이 미로에서는 어느 탐색이든 이 순서로 방문할 수 있습니다. 더 트인 미로에서 해 보세요.
visits-shared-steps =
    { $is_all ->
        [true] { $steps }단계 모두 “{ $search }”{ PARTICLE($search, "과") } 같습니다.
       *[false] 처음 { $steps }단계는 “{ $search }”{ PARTICLE($search, "과") } 같습니다.
    }{ $has_order ->
        [true] {" "}방향 순서는 { $order }입니다.
       *[false] {""}
    }
visits-other-orders = 이 미로에서는 다른 방향 순서 { $count }가지로도 같은 결과가 나옵니다.
visits-then-instead = 그다음에 내 코드는 { $cell }{ PARTICLE($cell, "을") } 방문하지만, 그 탐색은 { $instead }{ PARTICLE($instead, "을") } 방문합니다.
visits-then-ended = 그다음에 내 코드는 { $cell }{ PARTICLE($cell, "을") } 방문하지만, 그 탐색은 이미 끝났습니다.
visits-start-twice = 출발점에 한 번 다시 오는데, 여기서는 뺐습니다. 반복문에 들어가기 전에 출발점에 방문 표시를 하세요.
visits-convention =
    { $is_x_first ->
        [true] 좌표는 { $first }부터 세고, x(열)를 y보다 먼저 출력합니다.
       *[false] 좌표는 { $first }부터 세고, 행을 열보다 먼저 출력합니다.
    }
visits-comparing = 비교하는 중…
visits-paste-others = 언제든 다른 방문 순서를 여기에 붙여 넣을 수 있습니다.

## The panel for checking a program

check-command-open = 내 코드 검사
check-command-close = 패널 닫기
check-command-choose-program = 파일 선택
check-command-paste-program = 코드 붙여넣기
check-command-choose-problem = 직접 만든 문제 파일
check-command-choose-layout = 그 밖의 문제(정답 코드와 비교)
check-command-start = 검사
check-command-again = 다시 검사
check-command-show-maze = 반례 미로 보기
check-command-other-fault = 그 미로 보기
check-command-watch = 열려 있는 미로에서 추적
check-command-go-to-finding = 틀린 곳 보기
check-command-previous-line = 이전 줄
check-command-next-line = 다음 줄
check-command-copy = 입력 복사
check-command-details = 입력과 출력
check-command-live = 그리거나 저장할 때마다 다시 실행
check-command-visits = 내 방문 순서
check-program = 프로그램
check-problem = 문제
check-chosen-problem = 문제: { $title }
check-function = 함수
check-reference = 정답 코드
check-choose-reference = 정답 코드 선택…
check-against = 비교 대상: { $name }
check-choose = 프로그램 선택…
check-find-problem = 제목이나 번호로 검색
check-no-such-problem = 그 낱말이 모두 들어간 내장 문제가 없습니다.
check-any-function = 맞는 함수 자동 선택
check-runs-here = 코드는 이 컴퓨터에서 직접 실행됩니다.
check-how-to-begin = Python, JavaScript, Java, C++ 파일을 고르거나 끌어다 놓으세요. 코드를 붙여 넣어도 됩니다.
check-how-it-works = “검사”를 누르면 천 개가 넘는 미로로 내 코드를 실행해 작은 반례를 찾고, 어디서 틀리는지 보여 줍니다.
check-how-comparing-works = “검사”를 누르면 천 개가 넘는 미로에서 두 프로그램을 실행해 보고, 답이 다른 작은 미로를 찾아 그 과정을 보여 줍니다.
check-checking = 검사하는 중…
check-not-allowed = 문제의 조건에 맞지 않는 미로입니다
check-not-allowed-because = 이 미로에서는 프로그램을 실행하지 않았습니다. { $cause }.
check-not-run = 어느 미로에서도 프로그램을 실행하지 못했습니다.
check-live-running = 지금 그린 미로에서 실행하는 중…
check-live-as-drawn = 지금 그린 미로에서의 결과입니다.
check-earlier-drawing = 미로를 고치기 전의 결과입니다.
check-fails-elsewhere = 다른 { $rows }×{ $cols } 미로에서는 틀립니다
check-differs-elsewhere = 다른 { $rows }×{ $cols } 미로에서는 두 답이 다릅니다
check-right-on-open-maze = 열려 있는 미로에서도 맞습니다.
check-outdated = 프로그램을 고치기 전의 결과입니다. 다시 검사하세요.
check-shows-fault-better = 더 작은 반례도 있지만, 이 미로에서 잘못이 더 잘 보입니다.
check-your-answer = 내 답
check-your-ending = 내 코드:
check-right-answer = 정답
check-reference-answer = 정답 코드의 답
check-code = 내 코드
check-code-too-long = 코드가 { $most }자를 넘어 표시하지 않습니다.
check-at-line = { $line }번 줄 실행 후
check-printed = 출력
check-given = 입력
check-input-too-long = 너무 길어 여기에 표시할 수 없습니다. “입력 복사”를 누르면 전체를 복사합니다.
check-copied-input = 프로그램에 준 입력을 복사했습니다.
check-failing-maze = 반례 미로
check-file-not-used = “{ $file }” 파일을 쓸 수 없습니다

## What the panes play during a check

stand-in-right = 올바른 탐색
stand-in-right-short = 올바른 탐색
stand-in-right-caption = Mazelab의 BFS입니다.
stand-in-right-reason = 큐는 가장 가까운 칸부터 꺼내므로 처음 찾는 경로가 최단 경로입니다.
stand-in-your-order = 방향 순서는 내 코드와 같습니다.
stand-in-outdated = 고치기 전
stand-in-answer = 답: { $answer }
stand-in-right-answer = 정답
stand-in-wrong-answer = 오답
stand-in-running = 실행 중…
stand-in-no-search = 보여 줄 탐색 없음
stand-in-not-run = 이 미로에서는 실행하지 않음
stand-in-stack = 스택을 쓰고 { $moves } 순서로 살펴봅니다.
stand-in-stack-many = 스택을 쓰고 { $count }방향을 살펴봅니다.
stand-in-recursion = 재귀를 쓰고 { $moves } 순서로 살펴봅니다.
stand-in-recursion-many = 재귀를 쓰고 { $count }방향을 살펴봅니다.
stand-in-queue = 큐를 쓰고 { $moves } 순서로 살펴봅니다.
stand-in-queue-many = 큐를 쓰고 { $count }방향을 살펴봅니다.
stand-in-agrees = 미로 { $tried }개 모두에서 내 코드와 답이 같습니다.
stand-in-grows-alike = 연산량이 내 코드와 같은 비율로 늘어납니다.
stand-in-path = 내 경로
stand-in-path-moves = 경로의 이동 횟수는 { $moves }입니다.
stand-in-goes-wrong = 틀린 곳
stand-in-visits = 내 방문 순서
stand-in-visits-caption = 내 코드가 출력한 { $count }칸입니다.
stand-in-differs = 다름
stand-in-matches = 일치
stand-in-nearest = 내 코드와 가장 비슷한 탐색입니다.

## The window and its document

window-title =
    { $is_unsaved ->
        [true] *{ $title } – Mazelab
       *[false] { $title } – Mazelab
    }
document-untitled = 제목 없음
about-title = Mazelab 정보
about-text = 버전 { $version }. 미로를 그리고, 깊이 우선 탐색과 너비 우선 탐색이 미로를 푸는 모습을 나란히 보세요.

## The titles of the system’s file dialog

choose-maze = 미로 열기
choose-program = 내 코드 선택
choose-reference = 정답 코드 선택
choose-problem = 문제 파일 선택
choose-save = 미로 저장
choose-export = 내보내기

## The titles of failures

failed-edit = 미로를 바꾸지 않았습니다
failed-locale = 언어를 바꾸지 못했습니다
failed-copy = 복사하지 못했습니다
failed-open = “{ $name }” 파일을 열지 못했습니다
failed-paste = 클립보드의 내용을 붙여 넣지 못했습니다
failed-new-maze = 미로를 만들지 못했습니다
failed-save = “{ $name }” 파일을 저장하지 못했습니다
failed-late-save = “{ $name }” 파일이 저장되지 않았습니다
failed-export = “{ $name }” 파일로 내보내지 못했습니다
failed-recovery-search = 저장하지 않은 작업이 있는지 확인하지 못했습니다
failed-recovery-removal = 복구용 사본을 지우지 못했습니다

## The causes of failures

cause-own-fault = Mazelab 내부에서 오류가 났습니다
cause-clipboard-full = 텍스트가 { $size } MiB인데 이 데스크톱의 클립보드에는 { $limit } MiB까지만 담을 수 있습니다. 대신 파일로 내보내세요
cause-not-four-directions = 경로에 상하좌우가 아닌 이동이 있습니다
cause-maze-no-longer-open = 파일 선택 창을 띄울 때의 미로가 지금은 열려 있지 않습니다
cause-file-exists = “{ $name }” 파일이 이미 있습니다. 다른 이름을 고르세요
cause-recovery-damaged = { NUMBER($line, useGrouping: "false") }번 줄 { NUMBER($column, useGrouping: "false") }번째 글자가 손상되었습니다
cause-recovery-too-new = 더 새로운 Mazelab이나 다른 프로그램이 만든 파일입니다

## Notes in the status bar

note-generated = { $generator }, 시드 { $seed }, 사이클 { $loops }%.
note-searches-hidden = Mazelab이 미로를 처리하다가 멈춘 적이 있어 탐색을 숨겼습니다. “탐색 시작”을 누르면 보입니다.
note-point-first = 먼저 칸을 가리키거나, 칸을 오른쪽 클릭하세요.
note-select-first = 먼저 칸을 선택하거나, 칸을 오른쪽 클릭하세요.
note-numbers-need-room = 숫자는 칸이 충분히 클 때만 보입니다. 보이지 않으면 확대하세요.
note-arrows-need-room = 화살표는 칸이 충분히 클 때만 보입니다. 보이지 않으면 확대하세요.
note-text-size-limited = 이 창에 맞는 가장 큰 글자입니다. 창을 키우면 글자도 커집니다.
note-no-exits = 테두리에 출발점이 아닌 빈칸이 없습니다.
note-breaks-turned-off = 영역을 찾을 때는 벽을 부수지 않으므로 그 규칙을 껐습니다.
note-search-put-aside = { $search }{ PARTICLE($search, "은") } 영역을 찾을 수 없어 대신 { $other }{ PARTICLE($other, "을") } 보여 줍니다.
note-first-maze = 이 폴더의 첫 번째 미로입니다.
note-last-maze = 이 폴더의 마지막 미로입니다.
note-first-example = 첫 번째 예제입니다.
note-last-example = 마지막 예제입니다.
note-no-folder = 이 미로는 폴더에 들어 있지 않습니다. 파일이나 예제를 여세요.
note-saved = 저장했습니다. { $remark }
note-exported = “{ $name }” 파일로 내보냈습니다. { $remark }
note-copied-maze = 미로를 복사했습니다. { $remark }
note-numbered-files = 단계마다 번호가 붙은 파일이 하나씩 있습니다.
note-copied-export = “{ $format }” 형식으로 복사했습니다.
note-copied-picture = 그림을 복사했습니다.
note-copied-pseudocode = 의사 코드를 복사했습니다.
note-copied-program = 이 미로가 들어 있는 완전한 { $language } 프로그램을 복사했습니다.
note-copied-depths = 각 칸의 깊이를 복사했습니다. 방문하지 않은 칸은 -1입니다.
note-copied-distances = 각 칸의 거리를 복사했습니다. 방문하지 않은 칸은 -1입니다.
note-copied-directions = 경로를 U, R, D, L로 복사했습니다.
note-copied-selection = { $size }{ PARTICLE($size, "을") } 복사했습니다.

## Offers in the status bar, each with its button

offer-open = “{ $name }” 파일을 열 준비가 되었습니다.
offer-open-button = 열기
offer-reopen = Mazelab이 미로를 처리하다가 멈춘 적이 있어 “{ $name }” 파일을 다시 열지 않았습니다.
offer-paste = 붙여 넣을 준비가 되었습니다.
offer-paste-button = 지금 붙여넣기
offer-recovery = 저장하지 않은 작업의 사본을 찾았습니다.
offer-recovery-button = 보기…
offer-quit = 작업이 다시 시작되어 종료를 취소했습니다.
offer-quit-button = 지금 종료
offer-save = 디스크의 파일이 바뀌어 있어 미로를 저장하지 않았습니다.
offer-save-button = 저장…
offer-report = { $title }.
offer-report-button = 이유 보기…
offer-continue = 요청한 작업이 준비되었습니다.
offer-continue-button = 계속
offer-decline-button = 닫기

## On the grid

grid-size-tag = { $rows } × { $columns }
grid-size-tag-with-place = { $rows } × { $columns }, 위치 ({ $row }, { $column })
grid-inspected-cell = 칸 { $cell }
grid-inspected-terrain = 칸 { $cell }, 비용 { $cost }

## The grid, as a screen reader says it

grid-spoken = { $size } 미로
grid-spoken-selection = 미로, { $row }행 { $column }열부터 { $size } 선택됨
grid-spoken-start = 미로, { $row }행 { $column }열: 출발점
grid-spoken-goal = 미로, { $row }행 { $column }열: 도착점
grid-spoken-terrain = 미로, { $row }행 { $column }열: 비용이 { $cost }인 지형
grid-spoken-wall = 미로, { $row }행 { $column }열: 벽
grid-spoken-floor = 미로, { $row }행 { $column }열: 빈칸

## Tools

tool-point = 살펴보기
tool-point-hints =
    칸을 가리키면 언제 방문했는지 보입니다.
    오른쪽 클릭하면 그 단계로 갑니다.
    드래그하면 화면이 움직입니다.
tool-select = 선택
tool-select-hints =
    드래그해서 사각형으로 선택하세요.
    Ctrl+A는 전체를 선택합니다.
tool-brush = 브러시
tool-brush-hints =
    드래그해서 벽을 그리세요.
    오른쪽 드래그로 지웁니다.
tool-brush-hint-on-ends = S나 E를 드래그해서 옮기세요.
tool-eraser = 지우개
tool-eraser-hints =
    드래그해서 벽과 지형을 지우세요.
    Shift를 누르고 있으면 곧게 지웁니다.
tool-line = 직선
tool-line-hints =
    드래그해서 벽을 그리세요.
    Shift를 누르고 있으면 반듯해집니다.
    오른쪽 드래그로 지웁니다.
tool-rectangle = 사각형
tool-rectangle-hints =
    드래그해서 방의 벽을 그리세요.
    Shift를 누르고 있으면 정사각형이 됩니다.
    오른쪽 드래그로 지웁니다.
tool-filled-rectangle = 채운 사각형
tool-filled-rectangle-hints =
    드래그해서 사각형을 벽으로 채우세요.
    오른쪽 드래그로 사각형만큼 지웁니다.
tool-fill = 채우기
tool-fill-hints =
    빈 곳을 클릭하면 벽으로 채웁니다.
    벽을 클릭하면 이어진 벽을 모두 지웁니다.
tool-terrain = 지형
tool-terrain-hints =
    드래그해서 지나는 비용이 더 드는 땅을 그리세요.
    숫자 키 2~9로 비용을 정합니다.
tool-start = 출발점 놓기
tool-start-hints =
    클릭한 곳에 출발점을 놓습니다.
    Ctrl+클릭으로 하나를 추가하거나 제거합니다.
tool-goal = 도착점 놓기
tool-goal-hints =
    클릭한 곳에 도착점을 놓습니다.
    Ctrl+클릭으로 하나를 추가하거나 제거합니다.

## The lesson and the examples, each with the point that it makes

lesson-one-path = 수업 1: 스택과 큐
lesson-one-path-point = 경로가 하나뿐이라 두 탐색 모두 그 경로를 찾지만, 칸을 방문하는 순서는 다릅니다.
lesson-two-paths = 수업 2: 두 갈래 경로
lesson-two-paths-point = DFS는 처음 찾은 경로를 그대로 쓰지만, BFS는 항상 최단 경로를 찾습니다.
lesson-order = 수업 3: 방향 순서
lesson-order-point = 스택에서는 마지막에 넣은 칸이 먼저 나오므로, 방향 순서가 바뀌면 DFS의 경로도 바뀔 수 있습니다.
lesson-luck = 수업 4: 더 적게 방문하는 쪽은?
lesson-luck-point = DFS가 우연히 맞는 방향으로 가면 BFS보다 훨씬 적은 칸을 방문합니다.
lesson-next-door = 수업 5: 바로 옆의 도착점
lesson-next-door-point = DFS는 E를 일찍 넣으므로, 다른 칸을 모두 방문할 때까지 E는 스택 맨 밑에서 기다립니다.
lesson-walled-in = 수업 6: 경로가 있을까?
lesson-walled-in-point = 경로가 없음을 확인하려면 두 탐색 모두 닿을 수 있는 칸을 전부 방문해야 합니다.
example-long-way = 사이클이 있는 미로
example-long-way-point = DFS는 처음 찾은 경로를 그대로 쓰는데, 이 경로는 최단 경로의 두 배가 넘습니다.
example-lucky = 먼 구석의 도착점
example-lucky-point = DFS는 우연히 최단 경로를 찾고, 방문한 칸은 BFS의 5분의 1도 되지 않습니다.
example-open-room = 트인 방
example-open-room-point = BFS는 물결처럼 퍼지지만, DFS는 방 곳곳을 돌고 나서야 가까운 도착점에 닿습니다.
example-no-loops = 사이클이 없는 미로
example-no-loops-point = 경로가 하나뿐이라 두 탐색 모두 그 경로를 찾지만, 방문하는 칸은 다릅니다.
example-no-path = 도착점에 닿을 수 있을까?
example-no-path-point = 경로가 없음을 확인하려면 두 탐색 모두 닿을 수 있는 칸을 전부 방문해야 합니다.
example-order = 방향 순서
example-order-point = “규칙”에서 “오른쪽”으로 끝나는 순서를 고르면 DFS가 도착점으로 곧장 갑니다.
example-terrain = 길을 막은 늪
example-terrain-point = BFS는 늪을 가로질러 이동 횟수가 가장 적지만, 다익스트라는 늪을 돌아가 비용이 더 낮습니다.
example-late-marking = 꺼낼 때 방문 표시를 하면
example-late-marking-point = DFS가 칸을 꺼낼 때에야 방문 표시를 하면, 같은 칸을 여러 번 넣고 다른 경로를 찾습니다.
example-small-room = 중복을 거르지 않는 BFS
example-small-room-point = BFS가 이미 방문한 칸을 건너뛰지 않으면, 중복된 칸이 또 중복된 칸을 넣습니다.
example-all-paths = 모든 경로 시도하기
example-all-paths-point = 모든 경로를 시도하면 최단 경로를 찾지만, 단계 수가 BFS의 백 배에 이릅니다.
example-far-ends = 양쪽 끝에서 탐색하기
example-far-ends-point = 작은 원 두 개가 큰 원 하나보다 좁으므로, 양쪽 끝에서 탐색하면 더 적은 칸을 방문합니다.
example-eager = 도착점을 넣을 때 멈추기
example-eager-point = BFS가 도착점을 넣자마자 멈추면 같은 경로를 더 적은 단계에 찾습니다.
example-fires = 여러 출발점, 도착점 없음
example-fires-point = BFS는 모든 출발점에서 동시에 퍼지므로, 각 칸의 거리는 가장 가까운 출발점에서 잰 값입니다.
example-exits = 출구 세 개
example-exits-point = BFS는 가장 가까운 출구를 찾지만, DFS는 처음 만난 출구에서 멈춥니다.
example-one-break = 벽 하나 부수기
example-one-break-point = 같은 칸이라도 벽을 부수기 전과 부순 뒤에 한 번씩, 모두 두 번 방문할 수 있습니다.
example-knight = 나이트의 이동
example-knight-point = 탐색은 그대로이고 이웃 칸만 다릅니다.
example-islands = 섬 세기
example-islands-point = 탐색을 새로 시작할 때마다 섬을 하나 찾습니다. DFS와 BFS는 같은 여섯 섬을 다른 순서로 채웁니다.

## Menus

menu-in-bar = { $title }({ $key })
menu-terrain-cost = 지형 비용
menu-breaks = 벽 부수기
menu-find = 탐색 목표
menu-another-number = 직접 입력
menu-own-order = 이 탐색만의 방향 순서
menu-search-options = 이 탐색의 옵션
menu-order-note =
    이웃 칸을 이 순서로 넣습니다.
    스택은 거꾸로 꺼내므로
    DFS는 마지막 방향으로 먼저 갑니다.
menu-step-limit = 단계 제한
menu-file = 파일
menu-folder = 이 폴더의 미로
menu-recent = 최근 파일
menu-lesson = 입문 수업
menu-examples = 예제
menu-variants = 다른 탐색과 규칙의 예제
menu-edit = 편집
menu-selection = 선택한 부분
menu-tools = 도구
menu-mirror = 대칭으로 그리기
menu-view = 보기
menu-numbers = 숫자
menu-parents = 직전 칸(부모) 표시
menu-theme = 테마
menu-text-size = 글자 크기
menu-locale = 언어(Language)
menu-maze = 미로
menu-turn = 뒤집기와 회전
menu-lines = 행과 열
menu-ends = 출발점과 도착점
menu-neighbour-order = 방향 순서
menu-diagonals = 대각선
menu-search = 탐색
menu-go = 단계 이동
menu-predicting = 예측할 때
menu-panes = 표시할 탐색
menu-first-search = 첫 번째 탐색
menu-second-search = 두 번째 탐색
menu-speed = 속도
menu-code-language = 코드의 언어
menu-copy = 복사
menu-help = 도움말

## Commands for files

file-new = 새 미로
file-open = 열기
file-save = 저장
file-save-as = 다른 이름으로 저장
file-keep-view = 이 화면을 미로와 함께 저장
file-type-path = 파일 경로 입력
file-export = 내보내기
file-handout = 학습지 만들기
file-next-maze = 폴더의 다음 미로
file-previous-maze = 폴더의 이전 미로
file-quit = 종료

## Commands for editing

edit-undo = 실행 취소
edit-redo = 다시 실행
edit-cut = 잘라내기
edit-copy-selection = 선택한 부분 복사
edit-copy-maze = 미로를 텍스트로 복사
edit-copy-picture = 그림 복사
edit-paste = 붙여넣기
edit-paste-as-piece = 대신 원래 미로에 끼워 넣기
edit-select-all = 전체 선택
edit-stamp = 선택한 부분 복제
edit-drop = 선택한 부분 놓기
edit-delete = 선택한 벽 지우기
edit-deselect = 선택한 부분 제자리로
edit-terrain-cost = 비용 { $cost }
edit-terrain-cost-keys = 2~9
edit-mirror-none = 대칭 없음
edit-mirror-left-right = 좌우
edit-mirror-top-bottom = 상하
edit-mirror-quarters = 상하좌우

## Commands for what is shown

view-zoom-in = 확대
view-zoom-out = 축소
view-fit = 화면에 맞추기
view-overlay = 그리기(두 경로를 한 미로에 표시)
view-side-panel = 옆 패널
view-present = 발표
view-point-at = 살펴보기
view-numbers-off = 숫자 없음
view-numbers-distance = 거리 또는 깊이
view-numbers-order = 방문 순서
view-cells-from-one = 행과 열을 1부터 세기
view-depths-from-one = 거리를 1부터 세기
view-arrows = 화살표로 표시
view-parent-lines = 선으로 표시
view-tree = 탐색 트리
view-frontiers = 스택과 큐
view-chart = 그래프
view-code = 코드
view-more-rules = 규칙
view-theme-system = 시스템 설정 따르기
view-theme-light = 밝게
view-theme-dark = 어둡게
view-text-size = { $size }%
view-locale-system = 시스템 설정 따르기

## Commands that change the maze and its rules

change-generate = 자동 생성
change-resize = 크기 바꾸기
change-name = 미로 이름 바꾸기
change-flip-across = 좌우 뒤집기
change-flip-down = 상하 뒤집기
change-rotate = 시계 방향으로 회전
change-insert-rows = 위에 행 삽입
change-insert-columns = 왼쪽에 열 삽입
change-delete-rows = 행 삭제
change-delete-columns = 열 삭제
change-add-border = 테두리 두르기
change-invert = 벽과 빈칸 맞바꾸기
change-clear = 벽 모두 지우기
change-swap-ends = 출발점과 도착점 맞바꾸기
change-toggle-start = 출발점 추가/제거
change-toggle-goal = 도착점 추가/제거
change-border-goals = 테두리의 틈을 모두 도착점으로
change-no-goal = 도착점 없음
change-find-path = 경로
change-find-path-detail = 출발점에서 도착점까지
change-find-regions = 모든 영역
change-find-regions-detail = 섬처럼 서로 이어진 빈칸의 묶음
regions-have-no-ends = 영역에는 출발점과 도착점이 없습니다
regions-have-no-breaks = 영역을 찾을 때는 벽을 부수지 않습니다
regions-not-for-this-search = 영역을 찾을 수 없습니다
change-diagonals-off = 허용 안 함
change-diagonals-off-detail = 상하좌우로만 이동합니다
change-diagonals-clear = 벽에 걸리지 않을 때만
change-diagonals-clear-detail = 대각선 양옆의 두 칸이 빈칸이어야 합니다
change-diagonals-any = 항상 허용
change-diagonals-any-detail = 모서리를 스치거나 두 벽 사이로도 지나갑니다
change-neighbours = 이동 방법 직접 정하기
change-breaks =
    { $breaks ->
        [0] 없음
       *[other] { $breaks }개
    }

## Commands that play the searches

play-run = 탐색 시작
play-why = 이유 보기
play-pause = 일시 정지
play-play = 재생
play-or-pause = 재생/일시 정지
play-show-search = 탐색 표시
play-hide-waiting = 대기하는 칸 숨기기(더 어려움)
play-predict = 예측
play-skip-forced = 고를 것이 없는 단계 건너뛰기
play-back = 이전 단계
play-back-keys = ←, Page Up
play-reveal = 정답 보기
play-forward = 다음 단계
play-forward-keys = →, Page Down
play-again = 처음부터 다시
play-first = 첫 단계
play-last = 마지막 단계
play-seek = { $step }단계로 가기
play-seek-fork = { $step }단계에서 직접 보기
play-seek-pointed = 가리킨 칸을 방문하는 단계
play-speed-auto = 속도 자동
play-speed-steps = 초당 { $steps }단계
play-speed-instant = 즉시
play-seek-visit = { $search }{ PARTICLE($search, "이") } { $cell }{ PARTICLE($cell, "을") } 방문하는 { $step }단계로 가기
play-never-visits = { $search }{ PARTICLE($search, "은") } { $cell }{ PARTICLE($cell, "을") } 방문하지 않습니다

## Commands that choose the searches

choose-compare = 비교
choose-draw = 그리기
choose-next-pane = 다른 탐색 또는 둘 다
choose-eager = 조기 종료
choose-eager-detail = 도착점을 넣으면 방문하지 않고 바로 멈춥니다
choose-late-marking = 꺼낼 때 방문 표시
choose-late-marking-detail = 방문하기 전까지는 같은 칸을 또 넣을 수 있습니다
choose-unchecked = 꺼낼 때 표시하고 중복도 거르지 않음
choose-unchecked-detail = 또 넣은 칸은 또 방문합니다
choose-all-paths = 모든 경로 시도(백트래킹)
choose-all-paths-detail = 되돌아간 뒤에는 같은 칸을 또 방문할 수 있습니다
choose-order-of-maze = 미로의 순서 따르기
choose-step-limit = { $steps }단계
choose-usual-limit = 기본
choose-usual-limit-detail = 몇 년씩 걸릴 수 있는 탐색만 5,000,000단계에서 멈춥니다

## Commands that copy a search

take-program = { $search } 프로그램 복사
take-directions = { $search }의 이동 방향 복사
take-trace = 단계별 표 복사
take-depths = { $search }의 깊이 배열 복사
take-distances = { $search }의 거리 배열 복사

## Other commands

command-cancel = 취소
command-help = 키보드와 마우스
command-manual = 설명서(영어)
command-about = Mazelab 정보
command-that-asks = { $name }…

## Above and under a maze

pane-failed = 실행할 수 없음
pane-hidden = 숨김
pane-numbers = 숫자: { $meaning }
pane-own-numbers = 내 코드의 값
pane-own-numbers-named = 내 코드의 “{ $name }”
pane-tree = { $search } 트리

## The strip of waiting entries

strip-entry = { $search }의 { $place }번째 항목: { $text }

## The timeline

timeline-step-short = { $step } / { $last }
timeline-step = { $step } / { $last }단계
timeline-name = 타임라인
timeline-search-ends = { $search } 끝

## Predicting

predict-step-and-score = { $step }단계{"\u2003"}{ NUMBER($guessed, useGrouping: "false") }문제 중 { NUMBER($right, useGrouping: "false") }문제 정답
predict-step = { $step }단계
predict-over = 마지막 단계였습니다
predict-question = 다음에 방문할 칸은 어디입니까?
predict-right = 맞았습니다! { $cell }입니다.
predict-revealed = 정답은 { $cell }입니다.
predict-how = 그 칸을 클릭하세요. Page Down을 누르면 정답이 보입니다.
predict-back = 이전
predict-leave = 나가기

## Presenting

present-key-leave = Esc: 나가기
present-key-step = Page Down: 다음 단계
present-key-next-search = Page Down: { $search }{ PARTICLE($search, "으로") } 넘어가기
present-key-conclusion = Page Down: 둘을 비교
present-key-other-search = W: 다른 탐색
present-key-predict = P: 예측
present-key-stop-predicting = P: 예측 끝내기
present-key-hide-waiting = Q: 대기하는 칸 숨기기/보이기
present-key-code = C: 코드
present-key-next-maze = N: 다음 미로

## The rules in the side panel

rule-listed-moves = 직접 정한 이동 { $moves }가지
rule-order-short = 방향 순서
rule-order-hint = 이웃 칸을 이 순서로 넣습니다. 스택은 거꾸로 꺼내므로 DFS는 마지막 방향으로 먼저 갑니다.
rule-in-force-diagonals = 대각선
rule-in-force-order = 순서 { $order }
rule-in-force-breaks = 벽 { $breaks }개 부수기
rule-in-force-no-goal = 도착점 없음
rule-in-force-regions = 모든 영역
rule-find-short = 탐색 목표
rule-regions-hint = 아직 닿지 않은 빈칸마다 탐색을 새로 시작합니다. 출발점과 도착점이 없고 벽도 부수지 않습니다.
rule-diagonals-as-listed = 직접 정한 대로
rule-diagonals-hint = 대각선 이웃 칸은 상하좌우 네 칸 다음에 넣습니다.
rule-breaks = 벽 부수기
rule-breaks-hint = 경로가 부수고 지나갈 수 있는 벽의 수입니다. 부순 벽의 수가 다르면 같은 칸도 다시 방문할 수 있습니다.
rule-ends-count =
    출발점 { $starts }개, { $goals ->
        [0] 도착점 없음
       *[other] 도착점 { $goals }개
    }
rule-ends = S와 E
rule-ends-hint = 출발점이나 도착점 도구에서 Ctrl+클릭하면 하나를 추가하거나 제거합니다.
rule-step-limit-hint = 이 단계에 이른 탐색은 경로 없이 멈춥니다.

## The results

table-moves = 이동 횟수
table-cost = 비용
table-path-cells = 경로의 칸 수
table-path-cells-short = 경로 칸 수
table-farthest = 최대 깊이
table-farthest-short = 깊이
table-unreached = 닿지 못한 칸
table-unreached-short = 못 닿은 칸
table-regions = 영역 수
table-largest-region = 가장 큰 영역
table-region-sizes = 영역의 크기(찾은 순서)
table-more-region-sizes = { $sizes } 외 { $more }개
table-states = 방문한 상태
table-visited-short = 방문
table-visited = 방문한 칸
table-steps = 단계 수
table-waiting = 스택·큐의 최대 크기
table-waiting-short = 최대 대기
table-hidden =
    { $has_regions ->
        [true] 탐색을 숨겼습니다. 영역이 몇 개일지 예상해 본 뒤 “탐색 시작”을 누르세요.
       *[false] 탐색을 숨겼습니다. 어느 경로가 더 짧을지 예상해 본 뒤 “탐색 시작”을 누르세요.
    }
table-failure = { $cause }.
table-verdict-later = 결과는 마지막 단계에서 나옵니다.
table-title = 결과
table-more = 세부 수치
table-cell = { $search } { $row }: { $value }

## The chart

chart-title = 스택·큐에 든 칸 수
chart-steps = 단계

## The code

listing-difference =
    { $count ->
        [0] 두 탐색의 코드가 같습니다.
        [1] 차이는 단 한 줄입니다.
       *[other] { $count }줄이 다릅니다.
    }
listing-line-of-one = { $search }에만 있음: { $code }

## The status bar

bar-unsaved = 저장 안 됨
bar-saved = 저장됨
bar-imported = 가져옴
bar-unchanged = 변경 없음
bar-cell = { $row }행 { $column }열
bar-no-recovery = 지금 저장해 두세요. 복구용 사본이 없습니다. { $cause }.
bar-no-file = 파일을 고르지 않았습니다.
bar-pasted = 그리던 미로를 붙여 넣은 미로로 바꿨습니다.
bar-predict-click = 다음에 방문할 칸을 클릭하세요.
bar-predict-over = 다시 하려면 Home 키를, 나가려면 Esc 키를 누르세요.
bar-piece-place = 놓으려면 Enter 키를, 되돌리려면 Esc 키를 누르세요.
bar-predict-keys = Tab 키로 격자에 들어가 방향키와 Space 키를 써도 됩니다.
bar-selection-move = 드래그하거나 방향키로 옮기세요.
bar-selection-stamp = Ctrl+D로 복제합니다.
bar-selection-turn = Shift+H, V, R로 뒤집고 돌립니다.
bar-stroke-move = 방향키로 움직이고, Shift를 누르면 10칸씩 갑니다.
bar-stroke-end = Space 키로 끝냅니다.
bar-stroke-cancel = Esc 키로 취소합니다.
bar-grid-move = 방향키로 움직입니다.
bar-grid-use = Space 키로 도구를 씁니다.
bar-grid-hold = 누른 채 움직이면 이어서 그립니다.
bar-grid-leave = Esc 키로 격자에서 나갑니다.
bar-watch-click = 칸을 클릭하면 그 칸을 방문하는 단계로 갑니다.
bar-watch-keys = ← → 키는 한 단계씩, ↑ ↓ 키는 한 줄씩 움직입니다.
bar-watch-draw = 그리려면 B를 누르세요.
bar-mend-file = 편집기에서 파일을 고친 뒤 다시 검사하세요.
bar-mend-pasted = 코드를 클릭하면 고칠 수 있습니다.
note-code-is-kept = 붙여 넣은 코드는 자동으로 보관됩니다. Ctrl+Enter로 검사합니다.
bar-live-check = 미로를 고쳐 그리면 그 미로에서 프로그램을 실행해 봅니다.

## Work in progress

busy-solving = 푸는 중…
busy-opening = 여는 중…
busy-pasting = 붙여 넣는 중…
busy-editing = 작업 중…
busy-saving = 저장하는 중…
busy-exporting = 내보내는 중…
busy-copying = 복사하는 중…
busy-recovering = 저장하지 않은 작업을 찾는 중…
widget-progress = 진행률

## Used in several dialogs

dialog-seed = 시드
dialog-close = 닫기
dialog-done = 완료
dialog-rows = 행
dialog-columns = 열
dialog-side-range = { $least }~{ $most }
dialog-side-wrong = { $least }~{ $most } 사이여야 합니다
dialog-preview = 미리 보기

## Questions

ask-save-as = 다른 이름으로 저장…
ask-discard = 버리기
ask-unsaved-title = 변경 내용을 저장하시겠습니까?
ask-unsaved = “{ $title }”에 저장하지 않은 변경 내용이 있습니다.
ask-unsaved-no = 저장 안 함
ask-choosing = 파일 선택 창에서 파일을 고르세요.
ask-choosing-type = 대신 파일 경로 입력
ask-replace-title = 파일을 바꾸시겠습니까?
ask-replace = “{ $file }” 파일이 이미 있습니다. 바꾸면 원래 내용은 사라집니다.
ask-replace-no = 다른 파일 선택…
ask-replace-yes = 바꾸기
ask-overwrite-title = 디스크의 파일이 바뀌었습니다
ask-overwrite = 여기서 열거나 저장한 뒤에 다른 곳에서 “{ $file }” 파일을 바꿨습니다.
ask-overwrite-yes = 덮어쓰기
ask-save-failed-title = “{ $file }” 파일을 저장하지 못했습니다
ask-save-failed = { $cause } 그린 미로는 그대로 열려 있습니다.
ask-restore-title = 그리던 미로를 복구하시겠습니까?
ask-restore = Mazelab이 비정상 종료되어 “{ $title }”({ $size })의 변경 내용이 저장되지 않았습니다. 복구용 사본이 남아 있습니다.
ask-restore-yes = 복구
ask-restore-later = 다음에 다시 묻기
ask-damaged-title = 저장하지 않은 작업의 사본을 읽을 수 없습니다
ask-damaged = { $cause } 사본의 위치는 { $path }입니다.
ask-damaged-keep = 남겨 두기
ask-path-how = 파일 경로를 입력하세요. { $folder } 폴더의 파일은 이름만 입력해도 됩니다.
ask-path = 파일 경로
ask-breaks = 벽을 몇 개까지 부수게 하시겠습니까?
ask-step-limit = 몇 단계에서 멈추시겠습니까?
ask-number = 숫자
ask-number-wrong = 40억 이하의 정수여야 합니다.

## The F1 sheet

keys-zoom-how-mac = 휠 또는 핀치
keys-zoom-how = 휠
keys-draw = 그리기
keys-draw-how = 클릭 또는 드래그
keys-erase = 지우기
keys-erase-how = 오른쪽 드래그
keys-straight-line = 곧은 선 그리기
keys-straight-line-how = Shift+드래그
keys-line = 마지막 칸에서 선 잇기
keys-line-how = Shift+클릭
keys-straight = 정사각형으로 그리기
keys-straight-how = Shift 누른 채
keys-another-end = 출발점·도착점 추가
keys-another-end-how = Ctrl+클릭
keys-copy = 선택한 부분 복사
keys-copy-how = Ctrl+드래그
keys-cancel = 그리던 선 취소
keys-cancel-how = Esc
keys-zoom = 확대/축소
keys-pan = 화면 옮기기
keys-pan-how = Space+드래그, 휠 드래그
keys-inspect = 칸을 방문한 단계 보기
keys-inspect-how = V 누르고 가리키기
keys-cell-menu = 칸의 메뉴
keys-cell-menu-how = 빈칸을 오른쪽 클릭
keys-grid-enter = 격자에 들어가기/나가기
keys-grid-enter-how = Tab / Esc
keys-grid-move = 1칸/10칸 이동
keys-grid-move-how = 방향키 / Shift+방향키
keys-grid-use = 도구 쓰기
keys-grid-use-how = Space
keys-grid-erase-how = Shift+Space
keys-grid-draw = 움직이며 그리기
keys-grid-draw-how = Space 누른 채
keys-grid-drag = 드래그
keys-grid-drag-how = Space, 이동, Space
keys-grid-nudge = 선택한 부분 옮기기
keys-grid-nudge-how = 방향키
keys-mouse = 마우스
keys-grid = 키보드로 격자 다루기
keys-menus = 메뉴
keys-menu = 메뉴 열기
keys-menu-how = F10, Alt+괄호 안 글자

## The manual

manual-page-manual = 설명서
manual-page-checking = 내 코드
manual-page-problems = 문제
manual-page-teaching = 수업
manual-page-searches = 탐색
manual-page-forms = 가져오기와 내보내기
manual-page-command-line = 명령줄
manual-title = Mazelab 설명서(영어로만 제공됩니다)

## New maze

new-title = 새 미로
new-create = 만들기
new-empty = 빈 미로
new-framed = 테두리만
new-solid = 모두 벽

## Resizing

resize-title = 미로 크기 바꾸기
resize-anchor = 기준 위치
resize-remark = 기존 미로는 기준 위치에 맞춰 놓입니다. 늘어난 칸은 빈칸이 되고, S와 E는 미로 안에 남습니다.
resize-top-left = 왼쪽 위
resize-top-centre = 가운데 위
resize-top-right = 오른쪽 위
resize-middle-left = 왼쪽 가운데
resize-middle-centre = 한가운데
resize-middle-right = 오른쪽 가운데
resize-bottom-left = 왼쪽 아래
resize-bottom-centre = 가운데 아래
resize-bottom-right = 오른쪽 아래

## Naming

rename-title = 미로 이름 바꾸기
rename-name = 이름
rename-remark = 이름은 미로 파일 안에 저장됩니다. 파일 이름은 바뀌지 않습니다.
rename-too-long = 이름은 { $most }자까지 쓸 수 있습니다.

## Keeping a view with the maze

keeping-what = 이 미로를 열면 지금처럼 { $searches } 화면이 나옵니다. 적용한 뒤 미로를 저장하세요.
keeping-caption = 설명
keeping-remark = 설명은 미로 위에 나옵니다. 발표할 때는 맨 끝에만 나옵니다.
keeping-too-long = 설명은 { $most }자까지 쓸 수 있습니다.
keeping-keep = 적용
keeping-remove = 저장한 화면 지우기

## Generating

generating-loops = 사이클
generating-loops-hint = 통로 사이의 벽을 얼마나 뚫을지 정합니다. 사이클이 없으면 DFS와 BFS는 같은 경로를 찾습니다.
generating-shuffle = 다른 미로
generating-seed-wrong = 시드는 정수여야 합니다.
generating-title = 미로 자동 생성

## Listed neighbours

listed-how = dx와 dy 배열을 붙여 넣거나, 이동마다 “행,열”을 입력하세요. 첫 번째 배열을 행으로 봅니다.
listed-moves = 이동
listed-knight = 나이트
listed-swap = 행과 열 맞바꾸기
listed-move = 이동 { $down },{ $right }
listed-title = 이동 방법 직접 정하기
listed-use = 적용
listed-use-usual = 기본 이동 쓰기

## Importing

importing-maze = 미로
importing-previous = 이전 미로
importing-maze-count = {" "}/ { NUMBER($count, useGrouping: "false") }
importing-maze-number = 미로 번호
importing-next = 다음 미로
importing-picture-rows = 그림의 행 수
importing-start = 출발점
importing-start-row = 출발점의 행
importing-start-col = 출발점의 열
importing-goal = 도착점
importing-goal-row = 도착점의 행
importing-goal-col = 도착점의 열
importing-row = 행{" "}
importing-col = 열{" "}
importing-problem = 읽을 형식
importing-no-problem = 자동으로 판단
importing-more-starts = 출발점이 { $count }개 더 있습니다.
importing-more-goals = 도착점이 { $count }개 더 있습니다.
importing-click = 미리 보기에서 클릭으로 지정할 위치
importing-click-start = 출발점
importing-click-goal = 도착점
importing-advice-roles = { $error } 왼쪽에서 기호의 역할을 고르세요.
importing-advice-ends = { $error } 위에서 칸을 클릭해 놓으세요.
importing-advice-rows = { $error } 칸이나 방의 행 수를 세어 왼쪽에 입력하세요.
importing-remembered = 이 기호들에 지난번에 고른 역할을 적용했습니다.
importing-not-remembered = 이 역할 쓰지 않기
importing-which-wall = 어느 숫자가 벽입니까? 내 미로처럼 보이는 그림을 고르세요.
importing-which-counting = 행과 열을 0부터 셉니까, 1부터 셉니까? 출발점과 도착점이 맞는 그림을 고르세요.
importing-against-remembered = 지난번에는 다른 숫자를 벽으로 골랐습니다.
importing-use-wall = { $digit }{ PARTICLE($digit, "을") } 벽으로
importing-allows-both = 대각선 이동과 벽 { $breaks }개 부수기를 허용하도록 규칙을 정합니다.
importing-allows-diagonals = 대각선 이동을 허용하도록 규칙을 정합니다.
importing-allows-breaks = 벽 { $breaks }개 부수기를 허용하도록 규칙을 정합니다.
importing-unread-line = { NUMBER($number, useGrouping: "false") }: { $text }
importing-unread = 읽지 않은 줄
importing-allow-diagonals = 대각선 허용
importing-allow-breaks = 벽 { $breaks }개 부수기 허용
importing-all-starts = 모두 출발점으로
importing-from-zero = 0부터 세기
importing-from-one = 1부터 세기
importing-file-title = “{ $file }” 파일을 이렇게 여시겠습니까?
importing-paste-title = 붙여 넣은 미로를 어떻게 하시겠습니까?
importing-replace = 이 미로로 바꾸기
importing-place = 현재 미로에 끼워 넣기

## The roles of the symbols in an imported maze

symbols-rest-as-cost = 나머지는 비용으로
symbols-rest-as-floor = 나머지는 빈칸으로
symbols-wall = 벽
symbols-floor = 빈칸
symbols-start = 출발
symbols-goal = 도착
symbols-cost = 비용
symbols-role = { $symbol }: { $role }

## Exporting

exporting-picture = 그림
exporting-text = 텍스트
exporting-problem = 문제
exporting-no-problem = 정하지 않음
exporting-wall-1 = 1이 벽
exporting-wall-0 = 0이 벽
exporting-gif-fast = 몇 초 만에
exporting-gif-slow = 한 단계씩
exporting-half-second = 0.5초
exporting-1-second = 1초
exporting-2-seconds = 2초
exporting-4-seconds = 단계당 4초
exporting-end = 끝난 모습
exporting-step = { $step }단계
exporting-each-step = 모든 단계
exporting-maze-alone = 미로만
exporting-any-size = 자동 크기
exporting-any-shape = 자동 비율
exporting-slide = 슬라이드용 16:9
exporting-part-title = 제목
exporting-part-coordinates = 좌표
exporting-part-grid = 격자선
exporting-part-edge = 테두리
exporting-part-legend = 범례
exporting-part-words = 단계 설명
exporting-part-why = 벗어난 지점
exporting-part-overlay = 한 미로에 겹치기
exporting-too-large = 미로가 너무 커서 미리 볼 수 없습니다.
exporting-title = 미로 내보내기
exporting-save = 내보내기…
exporting-copy = 복사

## Handouts

worksheet-remark = { $searches } 학습지입니다. 제목은 미로의 이름이며, 이 창을 닫고 F2를 누르면 바꿀 수 있습니다.
worksheet-a4 = A4
worksheet-letter = 레터
worksheet-with-key = 정답지 포함
worksheet-no-key = 정답지 없이
worksheet-first-steps = 처음 몇 단계만
worksheet-every-step = 모든 단계
worksheet-page-count = PDF는 모두 { $pages }쪽입니다.
worksheet-this-maze = 이 미로
worksheet-similar-mazes = 비슷한 미로
worksheet-versions = 유형 수
worksheet-versions-wrong = 유형은 1~{ $most }개여야 하고, 시드는 정수여야 합니다.
worksheet-back = 이전
worksheet-next = 다음
worksheet-page = { $page } / { $pages }쪽
worksheet-title = 학습지 만들기
worksheet-save = PDF로 저장…

## Pasting a program or its visit order

pastebox-too-long = 이 입력란의 한도인 { $most }자를 넘습니다.
pastebox-code-title = 내 코드 붙여넣기
pastebox-reference-title = 정답 코드 붙여넣기
pastebox-reference-how = 내 코드와 언어가 달라도 됩니다. 이 코드도 이 컴퓨터에서 실행되므로 먼저 읽어 보세요. “검사”를 누르기 전에는 아무것도 실행하지 않습니다.
pastebox-cells-title = 내 방문 순서
pastebox-code = 코드
pastebox-code-how = 제출할 코드를 그대로 붙여 넣으세요. 전에 붙여 넣은 코드는 이 코드로 바뀝니다. “검사”를 누르기 전에는 아무것도 실행하지 않습니다.
pastebox-code-use = 이 코드 쓰기
pastebox-cells = 칸
pastebox-cells-how = “내 코드 검사”로 추적할 수 없는 언어를 위한 기능입니다. 프로그램이 이 미로에서 방문하는 칸을 차례로 출력하게 하고, 그 출력을 여기에 붙여 넣으세요.
pastebox-cells-play = 재생

## Comparing a program with a reference solution

layout-title = 그 밖의 문제
layout-how = 불, 열쇠 등 어떤 기호가 있는 격자 문제에도 쓸 수 있습니다. Mazelab이 예제 입력과 비슷한 입력을 만들어, 내 답을 정답 코드의 답과 비교합니다. 정답 코드는 이다음에 고릅니다.
layout-input = 입력
layout-like-sample = 이 예제와 같은 형식
layout-sample = 예제 입력
layout-sample-hint = 예제 입력을 여기에 붙여 넣으세요
layout-sample-title = 내 예제와 같은 형식
layout-sides = 변의 길이
layout-sides-to = ~
layout-least-side = 변의 최소 길이
layout-most-side = 변의 최대 길이
layout-sides-how = 비워 두어도 됩니다.
layout-no-such-sides = 변의 길이는 문제가 허용하는 100 이하의 정수여야 하고, 작은 수를 먼저 적어야 합니다
layout-use = 적용
