from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
count = [[0] * m for _ in range(n)]
count[0][0] = 1
q = deque([(0, 0)])
while q and not count[n - 1][m - 1]:
    x, y = q.popleft()
    for nx, ny in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
        if nx < n and ny < m and maze[nx][ny] == '1' and not count[nx][ny]:
            count[nx][ny] = count[x][y] + 1
            q.append((nx, ny))
print(count[n - 1][m - 1])
