from collections import deque


class Node:
    def __init__(self, row, col, parent):
        self.row = row
        self.col = col
        self.parent = parent


def find_path(grid, start_row, start_col):
    visited = [[False for _ in row] for row in grid]
    visited[start_row][start_col] = True
    frontier = deque([Node(start_row, start_col, None)])

    while len(frontier) > 0:
        node = frontier.popleft()
        if grid[node.row][node.col] == 'E':
            path = []
            while node is not None:
                path.append((node.row, node.col))
                node = node.parent
            return path[::-1]

        for d_row, d_col in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
            row = node.row + d_row
            col = node.col + d_col
            if row < 0 or col < 0 or row >= len(grid) or col >= len(grid[0]):
                continue
            if grid[row][col] != '0' and not visited[row][col]:
                visited[row][col] = True
                frontier.append(Node(row, col, node))

    return None
