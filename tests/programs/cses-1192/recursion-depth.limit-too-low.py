import sys
sys.setrecursionlimit(10000)

n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]


def fill(r, c):
    grid[r][c] = "#"
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and grid[y][x] == ".":
            fill(y, x)


rooms = 0
for r in range(n):
    for c in range(m):
        if grid[r][c] == ".":
            rooms += 1
            fill(r, c)
print(rooms)
