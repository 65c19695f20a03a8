import sys
from collections import deque

input = sys.stdin.readline

가로, 세로 = map(int, input().split())
상자 = [list(map(int, input().split())) for _ in range(세로)]

# 처음부터 익어 있는 토마토를 모두 넣는다
큐 = deque()
for y in range(세로):
    for x in range(가로):
        if 상자[y][x] == 1:
            큐.append([x, y])

while 큐:
    x, y = 큐.popleft()
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        nx = x + dx
        ny = y + dy
        if 0 <= nx < 가로 and 0 <= ny < 세로:
            if 상자[ny][nx] == 0:
                상자[ny][nx] = 상자[y][x] + 1
                큐.append([nx, ny])

# 안 익은 토마토가 남았는지 확인
날짜 = 0
for 줄 in 상자:
    if 0 in 줄:
        print(-1)
        break
    날짜 = max(날짜, max(줄))
else:
    print(날짜 - 1)
