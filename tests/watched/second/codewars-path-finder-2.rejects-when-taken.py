from collections import deque


def path_finder(maze):
    grid = [list(line) for line in maze.splitlines()]
    size = len(grid)
    todo = deque([(0, 0, 0)])

    while todo:
        x, y, moves = todo.popleft()
        if x < 0 or y < 0 or x >= size or y >= size:
            continue
        if grid[x][y] != '.':
            continue
        if x == y == size - 1:
            return moves
        grid[x][y] = '*'
        todo.append((x + 1, y, moves + 1))
        todo.append((x, y + 1, moves + 1))
        todo.append((x - 1, y, moves + 1))
        todo.append((x, y - 1, moves + 1))

    return False
