from collections import deque


def steps(grid):
    """Finds the fewest moves."""
    seen, queue = {(0, 0)}, deque([(0, 0, 0)])
    while queue:
        r, c, d = queue.popleft()
        if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
            return d
        for dr, dc in steps.moves:
            near = r + dr, c + dc
            if 0 <= near[0] < len(grid) and 0 <= near[1] < len(grid[0]) and not grid[near[0]][near[1]] and near not in seen:
                seen.add(near)
                queue.append((*near, d + 1))
    return -1


steps.moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]
assert steps([[0, 0]]) == 1
