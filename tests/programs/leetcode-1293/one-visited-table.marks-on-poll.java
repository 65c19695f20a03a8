class Solution {
    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        boolean[][] visited = new boolean[m][n];
        Deque<int[]> dq = new ArrayDeque<>();
        dq.addLast(new int[] {0, 0, k, 0});
        while (!dq.isEmpty()) {
            int[] s = dq.pollFirst();
            int r = s[0], c = s[1];
            if (r < 0 || c < 0 || r >= m || c >= n || visited[r][c] || grid[r][c] > s[2]) continue;
            if (r == m - 1 && c == n - 1) return s[3];
            visited[r][c] = true;
            for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                dq.addLast(new int[] {r + d[0], c + d[1], s[2] - grid[r][c], s[3] + 1});
        }
        return -1;
    }
}
