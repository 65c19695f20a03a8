n, m = map(int, input().split())
floor = {(i, j) for i in range(n) for j, ch in enumerate(input()) if ch == '1'}
ring = {(0, 0)}
cells = 1
while (n - 1, m - 1) not in ring:
    floor -= ring
    ring = {p for i, j in ring for p in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1))} & floor
    cells += 1
# the start and the goal count too
print(cells + 2)
