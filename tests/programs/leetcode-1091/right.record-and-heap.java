class Solution {
    record Cell(int r, int c, int cost) {}

    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        boolean[][] done = new boolean[n][n];
        PriorityQueue<Cell> pq = new PriorityQueue<>(Comparator.comparingInt(Cell::cost));
        if (free(grid, 0, 0)) pq.add(new Cell(0, 0, 1));
        while (!pq.isEmpty()) {
            Cell at = pq.poll();
            if (done[at.r()][at.c()]) continue;
            done[at.r()][at.c()] = true;
            if (at.r() == n - 1 && at.c() == n - 1) return at.cost();
            for (int k = 0; k < 9; k++) {
                int r = at.r() + k / 3 - 1, c = at.c() + k % 3 - 1;
                if (free(grid, r, c) && !done[r][c]) pq.add(new Cell(r, c, at.cost() + 1));
            }
        }
        return -1;
    }

    private boolean free(int[][] grid, int r, int c) {
        return Math.min(r, c) >= 0 && Math.max(r, c) < grid.length && grid[r][c] == 0;
    }
}
