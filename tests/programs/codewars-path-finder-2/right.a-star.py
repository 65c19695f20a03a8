from heapq import heappush, heappop


def path_finder(maze):
    grid = maze.splitlines()
    end = len(grid) - 1
    cost = {(0, 0): 0}
    heap = [(2 * end, 0, 0)]
    while heap:
        _, r, c = heappop(heap)
        if r == end == c:
            return cost[r, c]
        g = cost[r, c] + 1
        for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= y <= end >= x >= 0 and grid[y][x] != 'W' and g < cost.get((y, x), float('inf')):
                cost[y, x] = g
                heappush(heap, (g + 2 * end - y - x, y, x))
    return False
