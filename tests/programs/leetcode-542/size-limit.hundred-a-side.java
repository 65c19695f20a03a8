class Solution {
    public int[][] updateMatrix(int[][] mat) {
        int m = mat.length, n = mat[0].length;
        int[][] dist = new int[m][n];
        boolean[][] seen = new boolean[100][100];
        int[] queue = new int[m * n];
        int head = 0, tail = 0;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (mat[i][j] == 0) {
                    seen[i][j] = true;
                    queue[tail++] = i * n + j;
                }
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        while (head < tail) {
            int r = queue[head] / n, c = queue[head++] % n;
            for (int k = 0; k < 4; k++) {
                int x = r + dr[k], y = c + dc[k];
                if (x < 0 || y < 0 || x >= m || y >= n || seen[x][y]) continue;
                seen[x][y] = true;
                dist[x][y] = dist[r][c] + 1;
                queue[tail++] = x * n + y;
            }
        }
        return dist;
    }
}
