def path_finder(maze):
    g = [list(row) for row in maze.split()]
    stack = [(0, 0)]
    while stack:
        i, j = stack.pop()
        try:
            if g[i][j] != '.':
                continue
        except IndexError:
            continue
        g[i][j] = 'x'
        stack += [(i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)]
    return g[-1][-1] == 'x'
