import java.util.*;

public class Steps {
    static int shortest(int[][] grid) {
        int h = grid.length, w = grid[0].length;
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 0});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (p[0] == h - 1 && p[1] == w - 1) return p[2];
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = p[0] + d[0], c = p[1] + d[1];
                if (r >= 0 && c > 0 && r < h && c < w && grid[r][c] == 0) {
                    grid[r][c] = 1;
                    q.add(new int[] {r, c, p[2] + 1});
                }
            }
        }
        return -1;
    }
}
