def in_range(i, j):
    return 0 <= i < N and 0 <= j < N


def dfs(si, sj):
    stack = [(si, sj)]
    visited = set()
    while stack:
        i, j = stack.pop()
        if (i, j) in visited:
            continue
        visited.add((i, j))
        if maze[i][j] == 3:
            return 1
        for k in range(4):
            ni = i + di[k]
            nj = j + dj[k]
            if in_range(ni, nj) and maze[ni][nj] != 1:
                stack.append((ni, nj))
    return 0


# 우 하 좌 상
di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]

T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    maze = [list(map(int, input().strip())) for _ in range(N)]
    for row in range(N):
        if 2 in maze[row]:
            result = dfs(row, maze[row].index(2))
    print(f'#{tc} {result}')
