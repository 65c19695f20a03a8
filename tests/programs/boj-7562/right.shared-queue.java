import java.util.*;

public class Main {
    static int[] dx = {1, 2, 2, 1, -1, -2, -2, -1};
    static int[] dy = {2, 1, -1, -2, -2, -1, 1, 2};
    static Queue<int[]> queue = new ArrayDeque<>();

    static int bfs(int l, int sx, int sy, int ex, int ey) {
        boolean[][] visited = new boolean[l][l];
        queue.clear();
        queue.add(new int[] {sx, sy, 0});
        visited[sx][sy] = true;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == ex && now[1] == ey) return now[2];
            for (int i = 0; i < 8; i++) {
                int x = now[0] + dx[i], y = now[1] + dy[i];
                if (x < 0 || y < 0 || x >= l || y >= l || visited[x][y]) continue;
                visited[x][y] = true;
                queue.add(new int[] {x, y, now[2] + 1});
            }
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int t = sc.nextInt(); t > 0; t--) {
            System.out.println(bfs(sc.nextInt(), sc.nextInt(), sc.nextInt(), sc.nextInt(), sc.nextInt()));
        }
    }
}
