from collections import deque

N, M = map(int, input().split())
miro = [input() for _ in range(N)]
visited = [[False] * M for _ in range(N)]
queue = deque([(0, 0, 1)])
while queue:
    r, c, cnt = queue.popleft()
    visited[r][c] = True
    if (r, c) == (N - 1, M - 1):
        print(cnt)
        break
    for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= y < N and 0 <= x < M and miro[y][x] == "1" and not visited[y][x]:
            queue.append((y, x, cnt + 1))
