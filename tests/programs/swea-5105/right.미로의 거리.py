def bfs(si, sj):
    queue = [(si, sj, 0)]
    while queue:
        i, j, d = queue.pop(0)
        for ni, nj in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
            if ni < 0 or nj < 0 or ni >= n or nj >= n:
                continue
            if maze[ni][nj] == 3:
                return d
            if maze[ni][nj] == 0:
                maze[ni][nj] = 1
                queue.append((ni, nj, d + 1))
    return 0


for t in range(int(input())):
    n = int(input())
    maze = [[int(ch) for ch in input()] for _ in range(n)]
    start = [(i, j) for i in range(n) for j in range(n) if maze[i][j] == 2][0]
    print('#{} {}'.format(t + 1, bfs(*start)))
