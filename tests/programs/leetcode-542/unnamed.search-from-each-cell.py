class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        m, n = len(mat), len(mat[0])

        def nearest(i, j):
            q = deque([(i, j, 0)])
            seen = {(i, j)}
            while q:
                r, c, d = q.popleft()
                if mat[r][c] == 0:
                    return d
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and (x, y) not in seen:
                        seen.add((x, y))
                        q.append((x, y, d + 1))

        return [[nearest(i, j) for j in range(n)] for i in range(m)]
