n = int(input())
town = [list(input().strip()) for _ in range(n)]
result = []
for i in range(n):
    for j in range(n):
        if town[i][j] != "1":
            continue
        town[i][j] = "0"
        group = [(i, j)]
        for x, y in group:
            for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if 0 <= a < n and 0 <= b < n and town[a][b] == "1":
                    town[a][b] = "0"
                    group.append((a, b))
        result.append(len(group))
print(len(result))
for size in result:
    print(size)
