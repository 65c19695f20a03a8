import sys

sys.setrecursionlimit(100000)

DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def explore(grid, row, col, visited, path):
    visited.add((row, col))
    path.append((row, col))
    if grid[row][col] == 'E':
        return True
    for dr, dc in DIRECTIONS:
        r = row + dr
        c = col + dc
        if r not in range(len(grid)) or c not in range(len(grid[0])):
            continue
        if grid[r][c] == '0' or (r, c) in visited:
            continue
        if explore(grid, r, c, visited, path):
            return True
    path.pop()
    return False


def solve(grid, start_row, start_col):
    path = []
    if explore(grid, start_row, start_col, set(), path):
        return path
    return None
