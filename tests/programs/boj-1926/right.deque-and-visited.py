import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * m for _ in range(n)]


def bfs(sy, sx):
    q = deque([(sy, sx)])
    visited[sy][sx] = True
    area = 1
    while q:
        y, x = q.popleft()
        for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m and paper[ny][nx] and not visited[ny][nx]:
                visited[ny][nx] = True
                area += 1
                q.append((ny, nx))
    return area


areas = [bfs(i, j) for i in range(n) for j in range(m) if paper[i][j] and not visited[i][j]]
print(len(areas))
print(max(areas, default=0))
