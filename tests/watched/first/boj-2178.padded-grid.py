from collections import deque

n, m = map(int, input().split())
board = [[0] * (m + 2)]
for _ in range(n):
    board.append([0] + list(map(int, input().strip())) + [0])
board.append([0] * (m + 2))

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

dist = [[0] * (m + 2) for _ in range(n + 2)]
dist[1][1] = 1
q = deque([(1, 1)])
while q:
    x, y = q.popleft()
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if board[nx][ny] == 1 and dist[nx][ny] == 0:
            dist[nx][ny] = dist[x][y] + 1
            q.append((nx, ny))

print(dist[n][m])
