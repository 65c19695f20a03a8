def moves(grid):
    todo, depth = [(0, 0)], {(0, 0): 0}
    for r, c in todo:
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and not grid[y][x] and (y, x) not in depth:
                depth[y, x] = depth[r, c] + 1
                todo.append((y, x))
    return depth.get((len(grid) - 1, len(grid[0]) - 1), -1)


def answer(grid):
    return moves(grid) + (moves(grid) >= 0)
