class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        dist = {(0, 0): 1}
        todo = [(0, 0)]
        for r, c in todo:
            for y in range(max(r - 1, 0), min(r + 2, n)):
                for x in range(max(c - 1, 0), min(c + 2, n)):
                    if grid[y][x] == 0 and (y, x) not in dist:
                        dist[y, x] = dist[r, c] + 1
                        todo.append((y, x))
        return dist.get((n - 1, n - 1), -1)
