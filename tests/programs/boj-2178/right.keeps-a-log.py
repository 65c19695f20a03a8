log = open("trace.txt", "w")
grid = open("layout.txt").read().split()[2:]
if grid:
    todo, depth = [(0, 0)], {(0, 0): 0}
    for r, c in todo:
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == "1" and (y, x) not in depth:
                depth[y, x] = depth[r, c] + 1
                todo.append((y, x))
    log.write(str(todo))
print(depth[len(grid) - 1, len(grid[0]) - 1] + 1)
