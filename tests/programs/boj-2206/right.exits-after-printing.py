from collections import deque

N, M = map(int, input().split())
board = [input() for _ in range(N)]
seen = [[[False] * M for _ in range(N)] for _ in range(2)]
seen[0][0][0] = True
q = deque([(0, 0, 0, 1)])
while q:
    r, c, broke, cnt = q.popleft()
    if r == N - 1 and c == M - 1:
        print(cnt)
        exit()
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= nr < N and 0 <= nc < M:
            nb = broke + int(board[nr][nc])
            if nb < 2 and not seen[nb][nr][nc]:
                seen[nb][nr][nc] = True
                q.append((nr, nc, nb, cnt + 1))
print(-1)
