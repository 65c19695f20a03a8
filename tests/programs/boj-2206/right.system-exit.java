import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int r, c, broken, len;
        Node(int r, int c, int broken, int len) { this.r = r; this.c = c; this.broken = broken; this.len = len; }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        boolean[][][] visit = new boolean[2][n][m];
        int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};
        ArrayDeque<Node> q = new ArrayDeque<>(List.of(new Node(0, 0, 0, 1)));
        while (!q.isEmpty()) {
            Node p = q.poll();
            if (p.r == n - 1 && p.c == m - 1) { System.out.println(p.len); System.exit(0); }
            for (int d = 0; d < 4; d++) {
                int r = p.r + dr[d], c = p.c + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= m) continue;
                int b = p.broken + map[r][c] - '0';
                if (b > 1 || visit[b][r][c]) continue;
                visit[b][r][c] = true;
                q.add(new Node(r, c, b, p.len + 1));
            }
        }
        System.out.println(-1);
    }
}
