def path_finder(maze):
    rows = maze.split('\n')
    n = len(rows)
    queue, seen, steps = [(0, 0)], {(0, 0)}, 0
    while queue:
        r, c = queue.pop(0)
        if r == c == n - 1:
            return steps
        steps += 1
        for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= y < n and 0 <= x < n and rows[y][x] == '.' and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x))
    return False
