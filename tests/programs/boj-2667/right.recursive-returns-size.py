import sys
sys.setrecursionlimit(10000)

n = int(input())
graph = [list(map(int, input().strip())) for _ in range(n)]


def dfs(x, y):
    if x < 0 or x >= n or y < 0 or y >= n or graph[x][y] == 0:
        return 0
    graph[x][y] = 0
    return 1 + dfs(x - 1, y) + dfs(x + 1, y) + dfs(x, y - 1) + dfs(x, y + 1)


houses = []
for i in range(n):
    for j in range(n):
        if graph[i][j] == 1:
            houses.append(dfs(i, j))

print(len(houses))
for h in sorted(houses):
    print(h)
