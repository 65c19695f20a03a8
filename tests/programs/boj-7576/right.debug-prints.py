m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
today = [(i, j) for i in range(n) for j in range(m) if box[i][j] == 1]
print("size", n, m)
print("ripe at first:", len(today))
days = -1
while today:
    days += 1
    tomorrow = []
    for i, j in today:
        for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if 0 <= a < n and 0 <= b < m and box[a][b] == 0:
                box[a][b] = 1
                tomorrow.append((a, b))
    today = tomorrow
print(-1 if any(0 in row for row in box) else days)
