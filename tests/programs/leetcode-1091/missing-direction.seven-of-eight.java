class Solution {
    int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}};

    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 1});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            int r = p[0], c = p[1];
            if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] == 1) continue;
            if (r == n - 1 && c == n - 1) return p[2];
            grid[r][c] = 1;
            for (int[] d : dirs) q.add(new int[] {r + d[0], c + d[1], p[2] + 1});
        }
        return -1;
    }
}
