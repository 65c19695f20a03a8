from collections import deque


def bfs(grid):
    q = deque([(0, 0, 0)])
    while q:
        r, c, n = q.popleft()
        if r < 0 or c < 0 or r == len(grid) or c == len(grid[0]) or grid[r][c]:
            continue
        if r == len(grid) - 1 and c == len(grid[0]) - 1:
            return n
        grid[r][c] = 2
        q.extend([(r + 1, c, n + 1), (r - 1, c, n + 1), (r, c + 1, n + 1), (r, c - 1, n + 1)])
