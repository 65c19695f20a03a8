package practice.graphs;

import java.util.*;

public class MazeSteps {
    static boolean[][] seen = new boolean[100][100];

    static boolean isOpen(int[][] grid, int r, int c) {
        return r >= 0 && c >= 0 && r < grid.length && c < grid[0].length && grid[r][c] == 0;
    }

    public static int fewestSteps(int[][] grid) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 0});
        while (!q.isEmpty()) {
            int[] p = q.remove();
            if (!isOpen(grid, p[0], p[1]) || seen[p[0]][p[1]]) continue;
            seen[p[0]][p[1]] = true;
            if (p[0] == grid.length - 1 && p[1] == grid[0].length - 1) return p[2];
            q.add(new int[] {p[0] + 1, p[1], p[2] + 1});
            q.add(new int[] {p[0] - 1, p[1], p[2] + 1});
            q.add(new int[] {p[0], p[1] + 1, p[2] + 1});
            q.add(new int[] {p[0], p[1] - 1, p[2] + 1});
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(fewestSteps(new int[][] {{0, 0}, {1, 0}}));
    }
}
