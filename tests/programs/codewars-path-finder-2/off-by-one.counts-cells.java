import java.util.*;

public class Finder {
    public static int pathFinder(String maze) {
        String[] g = maze.split("\n");
        int n = g.length;
        int[][] d = new int[n][n];
        d[0][0] = 1;
        Queue<Integer> q = new LinkedList<>(List.of(0));
        while (!q.isEmpty()) {
            int r = q.peek() / n, c = q.poll() % n;
            for (int[] t : new int[][] {{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
                if (t[0] < 0 || t[1] < 0 || t[0] >= n || t[1] >= n) continue;
                if (g[t[0]].charAt(t[1]) == 'W' || d[t[0]][t[1]] > 0) continue;
                d[t[0]][t[1]] = d[r][c] + 1;
                q.add(t[0] * n + t[1]);
            }
        }
        return d[n - 1][n - 1] > 0 ? d[n - 1][n - 1] : -1;
    }
}
