def solution(maps):
    n, m = len(maps), len(maps[0])
    q = [(0, 0, 1)]
    seen = {(0, 0)}
    for x, y, d in q:
        if x == n - 1 and y == m - 1:
            return d
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= a < n and 0 <= b < m and maps[a][b] == 0 and (a, b) not in seen:
                seen.add((a, b))
                q.append((a, b, d + 1))
    return -1
