class Solution {
    private static final int[] D = {-1, 0, 1, 0, -1};

    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        int[][] used = new int[m][n];
        for (int[] row : used) Arrays.fill(row, k + 1);
        used[0][0] = 0;
        List<int[]> level = new ArrayList<>();
        level.add(new int[] {0, 0, 0});
        for (int steps = 0; !level.isEmpty(); steps++) {
            List<int[]> next = new ArrayList<>();
            for (int[] s : level) {
                if (s[0] == m - 1 && s[1] == n - 1) return steps;
                for (int d = 0; d < 4; d++) {
                    int r = s[0] + D[d], c = s[1] + D[d + 1];
                    if (r < 0 || r >= m || c < 0 || c >= n || s[2] + grid[r][c] >= used[r][c]) continue;
                    used[r][c] = s[2] + grid[r][c];
                    next.add(new int[] {r, c, used[r][c]});
                }
            }
            level = next;
        }
        return -1;
    }
}
