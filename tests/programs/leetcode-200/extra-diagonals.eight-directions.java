class Solution {
    private static final int[][] DIRS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    public int numIslands(char[][] grid) {
        int m = grid.length, n = grid[0].length, count = 0;
        boolean[][] visited = new boolean[m][n];
        Queue<int[]> queue = new LinkedList<>();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (grid[i][j] == '0' || visited[i][j]) continue;
                count++;
                visited[i][j] = true;
                queue.offer(new int[] {i, j});
                while (!queue.isEmpty()) {
                    int[] cell = queue.poll();
                    for (int[] d : DIRS) {
                        int x = cell[0] + d[0], y = cell[1] + d[1];
                        if (x < 0 || y < 0 || x >= m || y >= n) continue;
                        if (grid[x][y] == '0' || visited[x][y]) continue;
                        visited[x][y] = true;
                        queue.offer(new int[] {x, y});
                    }
                }
            }
        }
        return count;
    }
}
