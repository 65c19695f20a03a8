import heapq

m, n = map(int, input().split())
maze = [input().strip() for _ in range(n)]
INF = int(1e9)
cost = [[INF] * m for _ in range(n)]
cost[0][0] = 0
heap = [(0, 0, 0)]
while heap:
    broken, r, c = heapq.heappop(heap)
    if broken > cost[r][c]:
        continue
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= nr < n and 0 <= nc < m:
            new = broken + int(maze[nr][nc])
            if new < cost[nr][nc]:
                cost[nr][nc] = new
                heapq.heappush(heap, (new, nr, nc))
print(cost[n - 1][m - 1])
