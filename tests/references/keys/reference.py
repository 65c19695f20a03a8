# S start, E exit, # wall, a-d keys, A-D doors (a door needs its key; keys are kept).
# Prints the fewest steps from S to E, or -1.
from collections import deque


def solve():
    R, C = map(int, input().split())
    g = [input().strip() for _ in range(R)]
    start = next((r, c, frozenset()) for r in range(R) for c in range(C) if g[r][c] == "S")
    dist = {start: 0}
    q = deque([start])
    while q:
        r, c, keys = state = q.popleft()
        if g[r][c] == "E":
            return dist[state]
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if not (0 <= y < R and 0 <= x < C) or g[y][x] == "#":
                continue
            ch = g[y][x]
            if ch in "ABCD" and ch.lower() not in keys:
                continue
            new = (y, x, keys | {ch} if ch in "abcd" else keys)
            if new not in dist:
                dist[new] = dist[state] + 1
                q.append(new)
    return -1


print(solve())
