class Solution {
    public int orangesRotting(int[][] grid) {
        for (int i = 0; i < grid.length; i++)
            for (int j = 0; j < grid[0].length; j++)
                if (grid[i][j] == 2) rot(grid, i, j, 2);
        int latest = 2;
        for (int[] row : grid) {
            for (int v : row) {
                if (v == 1) return -1;
                latest = Math.max(latest, v);
            }
        }
        return latest - 2;
    }

    private void rot(int[][] grid, int i, int j, int time) {
        if (i < 0 || j < 0 || i >= grid.length || j >= grid[0].length || grid[i][j] == 0) return;
        if (time > 2 && grid[i][j] > 1 && grid[i][j] <= time) return;
        grid[i][j] = time;
        rot(grid, i - 1, j, time + 1);
        rot(grid, i + 1, j, time + 1);
        rot(grid, i, j - 1, time + 1);
        rot(grid, i, j + 1, time + 1);
    }
}
