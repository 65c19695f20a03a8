from collections import deque

N, M = map(int, input().split())
miro = [input().strip() for _ in range(N)]
check = [[0] * M for _ in range(N)]

# 상 하 좌 우
dx = [0, 0, -1, 1]
dy = [-1, 1, 0, 0]

xs = deque([0])
ys = deque([0])
check[0][0] = 1

while xs:
    x = xs.popleft()
    y = ys.popleft()
    for d in range(4):
        tx = x + dx[d]
        ty = y + dy[d]
        # 범위를 벗어나면 무시
        if tx < 0 or ty < 0 or tx >= M or ty >= N:
            continue
        # 벽이거나 이미 간 곳이면 무시
        if miro[ty][tx] == '0' or check[ty][tx] > 0:
            continue
        check[ty][tx] = check[y][x] + 1
        xs.append(tx)
        ys.append(ty)

print(check[N - 1][M - 1])
