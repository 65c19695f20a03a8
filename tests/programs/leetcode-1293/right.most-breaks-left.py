class Solution(object):
    def shortestPath(self, grid, k):
        """
        :type grid: List[List[int]]
        :type k: int
        :rtype: int
        """
        m, n = len(grid), len(grid[0])
        best = defaultdict(lambda: -1)
        best[0, 0] = k
        q = deque([(0, 0, k, 0)])
        while q:
            r, c, left, steps = q.popleft()
            if (r, c) == (m - 1, n - 1):
                return steps
            for y, x in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                if 0 <= y < m and 0 <= x < n and left - grid[y][x] > best[y, x]:
                    best[y, x] = left - grid[y][x]
                    q.append((y, x, best[y, x], steps + 1))
        return -1


print(Solution().shortestPath([[0, 1], [1, 0]], 1))
