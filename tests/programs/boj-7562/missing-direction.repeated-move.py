from collections import deque

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, -1), (-1, 2)]


def bfs(size, start, goal):
    board = [[-1] * size for _ in range(size)]
    board[start[0]][start[1]] = 0
    q = deque([start])
    while q:
        x, y = q.popleft()
        if (x, y) == goal:
            return board[x][y]
        for dx, dy in MOVES:
            nx, ny = x + dx, y + dy
            if 0 <= nx < size and 0 <= ny < size and board[nx][ny] == -1:
                board[nx][ny] = board[x][y] + 1
                q.append((nx, ny))


for _ in range(int(input())):
    size = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(bfs(size, start, goal))
