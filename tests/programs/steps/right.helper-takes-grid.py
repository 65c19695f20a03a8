def neighbours(grid, r, c):
    for y, x in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
        if y in range(len(grid)) and x in range(len(grid[0])) and grid[y][x] != 1:
            yield y, x


def shortest(grid):
    dist = {(0, 0): 0}
    q = deque([(0, 0)])
    while q:
        cell = q.popleft()
        for nxt in neighbours(grid, *cell):
            if nxt not in dist:
                dist[nxt] = dist[cell] + 1
                q.append(nxt)
    return dist.get((len(grid) - 1, len(grid[0]) - 1), -1)


maze = [[0, 0, 0],
        [1, 1, 0]]
print("answer:", shortest(maze))
