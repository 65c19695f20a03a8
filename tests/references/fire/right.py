from collections import deque


def escape():
    R, C = map(int, input().split())
    g = [list(input().strip()) for _ in range(R)]
    fires = [(r, c, 0) for r in range(R) for c in range(C) if g[r][c] == "F"]
    me = [(r, c, 0) for r in range(R) for c in range(C) if g[r][c] == "J"]
    q = deque(fires + me)
    while q:
        r, c, t = q.popleft()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if not (0 <= y < R and 0 <= x < C):
                if g[r][c] == "J":
                    return t + 1
            elif g[y][x] == ".":
                g[y][x] = g[r][c]
                q.append((y, x, t + 1))
    return "IMPOSSIBLE"


print(escape())
