def distance(grid):
    table = {(0, 0): 0}
    order = [(0, 0)]
    for r, c in order:
        for y, x in [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)]:
            inside = 0 <= y < len(grid) and 0 <= x < len(grid[0])
            if inside and not grid[y][x] and (y, x) not in table:
                table[y, x] = table[r, c] + 1
                order.append((y, x))
    return table[len(grid) - 1, len(grid[0]) - 1]
