import heapq


def solution(maps):
    n, m = len(maps), len(maps[0])

    def passable(maps, x, y):
        return 0 <= x < n and 0 <= y < m and maps[x][y] == 1

    heap = [(1, 0, 0)]
    while heap:
        cost, x, y = heapq.heappop(heap)
        if not passable(maps, x, y):
            continue
        if (x, y) == (n - 1, m - 1):
            return cost
        maps[x][y] = 0
        for dx, dy in zip((1, -1, 0, 0), (0, 0, 1, -1)):
            heapq.heappush(heap, (cost + 1, x + dx, y + dy))
    return -1


assert solution([[1, 1], [0, 1]]) == 3
