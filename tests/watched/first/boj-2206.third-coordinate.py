from collections import deque


def bfs():
    visited = [[[0, 0] for _ in range(M)] for _ in range(N)]
    visited[0][0][0] = 1
    queue = deque()
    queue.append((0, 0, 0))
    while queue:
        r, c, broken = queue.popleft()
        if r == N - 1 and c == M - 1:
            return visited[r][c][broken]
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr = r + dr
            nc = c + dc
            if nr < 0 or nr >= N or nc < 0 or nc >= M:
                continue
            if graph[nr][nc] == '0' and not visited[nr][nc][broken]:
                visited[nr][nc][broken] = visited[r][c][broken] + 1
                queue.append((nr, nc, broken))
            elif graph[nr][nc] == '1' and broken == 0 and not visited[nr][nc][1]:
                visited[nr][nc][1] = visited[r][c][0] + 1
                queue.append((nr, nc, 1))
    return -1


N, M = map(int, input().split())
graph = [input().strip() for _ in range(N)]
print(bfs())
