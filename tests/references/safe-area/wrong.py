n = int(input())
area = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for rain in range(1, max(map(max, area)) + 1):
    dry = {(r, c) for r in range(n) for c in range(n) if area[r][c] > rain}
    count = 0
    while dry:
        count += 1
        stack = [dry.pop()]
        while stack:
            r, c = stack.pop()
            for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if p in dry:
                    dry.remove(p)
                    stack.append(p)
    answer = max(answer, count)
print(answer)
