def path_finder(maze):
    rows = maze.split('\n')
    n = len(rows)
    parent = list(range(n * n))

    def find(a):
        while parent[a] != a:
            parent[a] = parent[parent[a]]
            a = parent[a]
        return a

    def union(a, b):
        parent[find(a)] = find(b)

    for i in range(n):
        for j in range(n):
            if rows[i][j] == 'W':
                continue
            if i + 1 < n and rows[i + 1][j] != 'W':
                union(i * n + j, (i + 1) * n + j)
            if j + 1 < n and rows[i][j + 1] != 'W':
                union(i * n + j, i * n + j + 1)

    return find(0) == find(n * n - 1)
