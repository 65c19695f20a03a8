def solve(grid):
    h, w = len(grid), len(grid[0])
    stack = [(0, 0, 0)]
    seen = set()
    while stack:
        r, c, steps = stack.pop()
        if (r, c) in seen:
            continue
        seen.add((r, c))
        if (r, c) == (h - 1, w - 1):
            return steps
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < h and 0 <= x < w and grid[y][x] == 0:
                stack.append((y, x, steps + 1))
    return -1
