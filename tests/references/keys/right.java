import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        String[] g = new String[n];
        boolean[][][] seen = new boolean[n][m][32];
        Queue<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            g[i] = sc.next();
            if (g[i].contains("S")) q.add(new int[] {i, g[i].indexOf('S'), 0, 0});
        }
        int[] d = {0, 1, 0, -1, 0};
        while (!q.isEmpty()) {
            int[] s = q.poll();
            int r = s[0], c = s[1], keys = s[2];
            if (r < 0 || c < 0 || r >= n || c >= m) continue;
            char ch = g[r].charAt(c);
            if (ch == 'E') {
                System.out.println(s[3]);
                return;
            }
            if (ch == '#') continue;
            if (ch >= 'A' && ch <= 'D' && (keys & 1 << (ch - 'A')) == 0) continue;
            if (ch >= 'a' && ch <= 'd') keys |= 1 << (ch - 'a');
            if (seen[r][c][keys]) continue;
            seen[r][c][keys] = true;
            for (int k = 0; k < 4; k++) q.add(new int[] {r + d[k], c + d[k + 1], keys, s[3] + 1});
        }
        System.out.println(-1);
    }
}
