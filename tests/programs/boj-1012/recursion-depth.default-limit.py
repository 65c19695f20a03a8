import sys
input = sys.stdin.readline


def dfs(y, x):
    farm[y][x] = 0
    for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        ny, nx = y + dy, x + dx
        if 0 <= ny < n and 0 <= nx < m and farm[ny][nx]:
            dfs(ny, nx)


for _ in range(int(input())):
    m, n, k = map(int, input().split())
    farm = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, input().split())
        farm[y][x] = 1
    answer = 0
    for y in range(n):
        for x in range(m):
            if farm[y][x]:
                dfs(y, x)
                answer += 1
    print(answer)
