import sys
sys.setrecursionlimit(50000)

path = []
visited = set()


def find_path(grid, row, col):
    if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
        return None
    if grid[row][col] == "0" or (row, col) in visited:
        return None
    visited.add((row, col))
    path.append((row, col))
    if grid[row][col] == "E":
        return path
    for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        if find_path(grid, row + dr, col + dc):
            return path
    path.pop()
    return None


if __name__ == "__main__":
    print(find_path([["S", "1"], ["0", "E"]], 0, 0))
