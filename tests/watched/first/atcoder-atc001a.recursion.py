import sys

sys.setrecursionlimit(10 ** 6)

H, W = map(int, input().split())
town = [input() for _ in range(H)]
reached = [[False] * W for _ in range(H)]


def search(x, y):
    if x < 0 or x >= W or y < 0 or y >= H:
        return
    if town[y][x] == '#' or reached[y][x]:
        return
    reached[y][x] = True
    search(x + 1, y)
    search(x - 1, y)
    search(x, y + 1)
    search(x, y - 1)


for i in range(H):
    for j in range(W):
        if town[i][j] == 's':
            sx, sy = j, i
        if town[i][j] == 'g':
            gx, gy = j, i

search(sx, sy)
print('Yes' if reached[gy][gx] else 'No')
