class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        visited = {(0, 0)}
        q = deque([(0, 0, 0, 0)])
        while q:
            r, c, broken, steps = q.popleft()
            if r == rows - 1 and c == cols - 1:
                return steps
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                y, x = r + dr, c + dc
                if 0 <= y < rows and 0 <= x < cols and (y, x) not in visited and broken + grid[y][x] <= k:
                    visited.add((y, x))
                    q.append((y, x, broken + grid[y][x], steps + 1))
        return -1
