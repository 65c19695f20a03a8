import java.io.*;
import java.util.*;

public class Labyrinth {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] g = new char[n][];
        int[][] came = new int[n][m];
        int[] dr = {0, 0, -1, 1}, dc = {-1, 1, 0, 0}, end = null;
        ArrayDeque<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            g[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) if (g[i][j] == 'A') q.add(new int[] {i, j});
        }
        while (!q.isEmpty() && end == null) {
            int[] p = q.poll();
            for (int d = 0; d < 4; d++) {
                int r = p[0] + dr[d], c = p[1] + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] == '#' || g[r][c] == 'A') continue;
                if (g[r][c] == 'B') end = new int[] {r, c};
                g[r][c] = '#';
                came[r][c] = d;
                q.add(new int[] {r, c});
            }
        }
        try (PrintWriter out = new PrintWriter(System.out)) {
            if (end == null) { out.println("NO"); return; }
            StringBuilder path = new StringBuilder();
            for (int r = end[0], c = end[1], d; g[r][c] != 'A'; r -= dr[d], c -= dc[d]) path.append("LRUD".charAt(d = came[r][c]));
            out.println("YES\n" + path.length() + "\n" + path.reverse());
        }
    }
}
