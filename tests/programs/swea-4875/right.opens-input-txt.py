import sys
sys.stdin = open("input.txt", "r")

T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    arr = [list(input()) for _ in range(N)]
    stack = [(i, row.index("2")) for i, row in enumerate(arr) if "2" in row]
    result = 0
    while stack:
        i, j = stack.pop()
        for di, dj in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
            ni, nj = i + di, j + dj
            if 0 <= ni < N and 0 <= nj < N:
                if arr[ni][nj] == "3":
                    result = 1
                elif arr[ni][nj] == "0":
                    arr[ni][nj] = "1"
                    stack.append((ni, nj))
    print(f"#{tc} {result}")
