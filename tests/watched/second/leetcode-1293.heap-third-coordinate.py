from heapq import heappop, heappush


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        pq = [(0, 0, 0, k)]
        settled = set()

        while pq:
            steps, i, j, left = heappop(pq)
            if (i, j, left) in settled:
                continue
            settled.add((i, j, left))
            if i == m - 1 and j == n - 1:
                return steps
            for x, y in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
                if 0 <= x < m and 0 <= y < n:
                    remain = left - grid[x][y]
                    if remain >= 0 and (x, y, remain) not in settled:
                        heappush(pq, (steps + 1, x, y, remain))

        return -1
