import java.util.*;

public class Solution {
    static class Point {
        int r, c, cnt;

        Point(int r, int c, int cnt) {
            this.r = r;
            this.c = c;
            this.cnt = cnt;
        }
    }

    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};
    static int N;
    static char[][] map;

    static int bfs(int sr, int sc) {
        Queue<Point> q = new LinkedList<>();
        boolean[][] visited = new boolean[N][N];
        q.offer(new Point(sr, sc, 0));
        visited[sr][sc] = true;
        while (!q.isEmpty()) {
            Point now = q.poll();
            // 출발과 도착 사이의 칸 수
            if (map[now.r][now.c] == '3') return now.cnt - 1;
            for (int d = 0; d < 4; d++) {
                int nr = now.r + dr[d];
                int nc = now.c + dc[d];
                if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
                if (visited[nr][nc] || map[nr][nc] == '1') continue;
                visited[nr][nc] = true;
                q.offer(new Point(nr, nc, now.cnt + 1));
            }
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int T = in.nextInt();
        for (int tc = 1; tc <= T; tc++) {
            N = in.nextInt();
            map = new char[N][];
            int sr = 0, sc = 0;
            for (int i = 0; i < N; i++) {
                String line = in.next();
                map[i] = line.toCharArray();
                if (line.contains("2")) {
                    sr = i;
                    sc = line.indexOf('2');
                }
            }
            System.out.println("#" + tc + " " + bfs(sr, sc));
        }
    }
}
