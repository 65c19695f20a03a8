R, C = map(int, input().split())
sy, sx = map(int, input().split())
gy, gx = map(int, input().split())
c = ['#' * (C + 1)] + ['#' + input() for _ in range(R)]

step = {(sy, sx): 0}
que = [[sy, sx]]
head = 0
while head < len(que):
    y, x = que[head]
    head += 1
    if y == gy and x == gx:
        break
    for dy, dx in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        ny = y + dy
        nx = x + dx
        if c[ny][nx] == '.' and (ny, nx) not in step:
            step[(ny, nx)] = step[(y, x)] + 1
            que.append([ny, nx])

print(step[(gy, gx)])
