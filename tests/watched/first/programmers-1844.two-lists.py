def solution(maps):
    n = len(maps)
    m = len(maps[0])
    seen = {(0, 0)}
    current = [(0, 0)]
    answer = 1

    while current:
        upcoming = []
        for y, x in current:
            if y == n - 1 and x == m - 1:
                return answer
            for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if not (0 <= ny < n and 0 <= nx < m):
                    continue
                if maps[ny][nx] == 0 or (ny, nx) in seen:
                    continue
                seen.add((ny, nx))
                upcoming.append((ny, nx))
        current = upcoming
        answer += 1

    return -1
