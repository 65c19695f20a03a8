class Solution:
    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        rows, cols = len(maze), len(maze[0])

        def valid(r, c):
            return 0 <= r < rows and 0 <= c < cols

        def on_border(r, c):
            return r in (0, rows - 1) or c in (0, cols - 1)

        seen = [[False] * cols for _ in range(rows)]
        seen[entrance[0]][entrance[1]] = True
        q = collections.deque([tuple(entrance)])
        level = 0

        while q:
            for _ in range(len(q)):
                r, c = q.popleft()
                if level > 0 and on_border(r, c):
                    return level
                for dr, dc in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
                    nr, nc = r + dr, c + dc
                    if valid(nr, nc) and maze[nr][nc] == '.' and not seen[nr][nc]:
                        seen[nr][nc] = True
                        q.append((nr, nc))
            level += 1

        return -1
