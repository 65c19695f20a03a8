import heapq
from typing import List


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] == 1 or grid[n - 1][n - 1] == 1:
            return -1

        best = {(0, 0): 1}
        heap = [(1, 0, 0)]
        while heap:
            length, row, col = heapq.heappop(heap)
            if (row, col) == (n - 1, n - 1):
                return length
            for r in range(row - 1, row + 2):
                for c in range(col - 1, col + 2):
                    if not (0 <= r < n and 0 <= c < n) or grid[r][c] == 1:
                        continue
                    if length + 1 < best.get((r, c), float('inf')):
                        best[(r, c)] = length + 1
                        heapq.heappush(heap, (length + 1, r, c))
        return -1
