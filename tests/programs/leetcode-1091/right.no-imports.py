class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        q = collections.deque([(0, 0, 1)])
        grid[0][0] = 1
        while q:
            i, j, length = q.popleft()
            if i == j == n - 1:
                return length
            for x, y in product((i - 1, i, i + 1), (j - 1, j, j + 1)):
                if 0 <= x < n and 0 <= y < n and not grid[x][y]:
                    grid[x][y] = 1
                    q.append((x, y, length + 1))
        return -1
