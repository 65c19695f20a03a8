H, W = map(int, input().split())
c = [list(input()) for _ in range(H)]
dy = [1, 0, 0, -1]
dx = [0, 1, -1, 0]
stack = [(y, x) for y in range(H) for x in range(W) if c[y][x] == "s"]
ans = "No"
while stack:
    y, x = stack.pop()
    for k in range(3):
        ny, nx = y + dy[k], x + dx[k]
        if 0 <= ny < H and 0 <= nx < W and c[ny][nx] != "#":
            if c[ny][nx] == "g":
                ans = "Yes"
            c[ny][nx] = "#"
            stack.append((ny, nx))
print(ans)
