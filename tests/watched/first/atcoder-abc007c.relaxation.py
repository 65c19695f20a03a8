INF = 10 ** 9

rows, cols = map(int, input().split())
sy, sx = map(int, input().split())
gy, gx = map(int, input().split())
grid = [input() for _ in range(rows)]

cells = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == '.']
cost = [[INF] * cols for _ in range(rows)]
cost[sy - 1][sx - 1] = 0

changed = True
while changed:
    changed = False
    for r, c in cells:
        best = min(cost[r - 1][c], cost[r + 1][c], cost[r][c - 1], cost[r][c + 1]) + 1
        if best < cost[r][c]:
            cost[r][c] = best
            changed = True
    cells.reverse()

print(cost[gy - 1][gx - 1])
