def path_finder(maze):
    rows = maze.split("\n")
    free = {complex(r, c) for r, row in enumerate(rows) for c, ch in enumerate(row) if ch == "."}
    edge = {0j}
    while edge:
        free -= edge
        edge = {p + d for p in edge for d in (1, -1, 1j, -1j)} & free
    return complex(len(rows) - 1, len(rows) - 1) not in free


a = "\n".join([".W.", ".W.", "..."])
print(path_finder(a))
