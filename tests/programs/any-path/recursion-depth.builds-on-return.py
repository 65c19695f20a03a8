def solve(grid, row, col):
    if row < 0 or col < 0 or row >= len(grid) or col >= len(grid[0]) or grid[row][col] == "0":
        return None
    if grid[row][col] == "E":
        return [[row, col]]
    grid[row][col] = "0"
    for r, c in ((row, col + 1), (row, col - 1), (row + 1, col), (row - 1, col)):
        rest = solve(grid, r, c)
        if rest:
            return [[row, col]] + rest
    return None
