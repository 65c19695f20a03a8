class Solution {
    private static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int shortestPath(int[][] grid, int k) {
        int m = grid.length;
        int n = grid[0].length;
        boolean[][][] seen = new boolean[m][n][k + 1];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {0, 0, 0});
        seen[0][0][0] = true;
        int steps = 0;

        while (!queue.isEmpty()) {
            int size = queue.size();
            while (size-- > 0) {
                int[] cur = queue.poll();
                if (cur[0] == m - 1 && cur[1] == n - 1) {
                    return steps;
                }
                for (int[] d : DIRS) {
                    int r = cur[0] + d[0];
                    int c = cur[1] + d[1];
                    if (r < 0 || c < 0 || r >= m || c >= n) {
                        continue;
                    }
                    int used = cur[2] + grid[r][c];
                    if (used <= k && !seen[r][c][used]) {
                        seen[r][c][used] = true;
                        queue.offer(new int[] {r, c, used});
                    }
                }
            }
            steps++;
        }
        return -1;
    }
}
