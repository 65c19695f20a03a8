import sys
from collections import deque
input = sys.stdin.readline


def solve():
    n, m = map(int, input().split())
    board = [input().split() for _ in range(n)]
    dist = [[0 if v == "0" else -1 for v in row] for row in board]
    q = deque()
    for i in range(n):
        if "2" in board[i]:
            j = board[i].index("2")
            dist[i][j] = 0
            q.append((i, j))
    while q:
        x, y = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < m and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    for row in dist:
        print(*row)


solve()
