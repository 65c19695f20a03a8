def count_steps(grid):
    dist = [[-1] * len(row) for row in grid]
    dist[0][0] = 0
    todo = [(0, 0)]
    for r, c in todo:
        for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            try:
                if grid[y][x] == 0 and dist[y][x] == -1:
                    dist[y][x] = dist[r][c] + 1
                    todo.append((y, x))
            except IndexError:
                pass
    return dist[-1][-1]
