def walk(grid, row, col):
    todo, parent = [(row, col)], {(row, col): (-1, -1)}
    for r, c in todo:
        if grid[r][c] == "E":
            path = [(r, c)]
            while path[-1] in parent:
                path.append(parent[path[-1]])
            return path[::-1]
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] != "0" and (y, x) not in parent:
                parent[y, x] = r, c
                todo.append((y, x))
