import sys
sys.setrecursionlimit(10 ** 5)
read = sys.stdin.readline

dx = [-1, 1, 0, 0, -1, -1, 1, 1]
dy = [0, 0, -1, 1, -1, 1, -1, 1]


def dfs(x, y):
    land[x][y] = 0
    for i in range(8):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < h and 0 <= ny < w and land[nx][ny] == 1:
            dfs(nx, ny)


while True:
    w, h = map(int, read().split())
    if w == 0 and h == 0:
        break
    land = [list(map(int, read().split())) for _ in range(h)]
    cnt = 0
    for i in range(h):
        for j in range(w):
            if land[i][j] == 1:
                dfs(i, j)
                cnt += 1
    print(cnt)
