import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int m = sc.nextInt(), n = sc.nextInt();
        String[] maze = new String[n];
        for (int i = 0; i < n; i++) maze[i] = sc.next();
        int[] dx = {1, 0, -1, 0}, dy = {0, 1, 0, -1};
        boolean[][] visited = new boolean[n][m];
        Queue<int[]> q = new PriorityQueue<>((a, b) -> a[2] - b[2]);
        q.offer(new int[] {0, 0, 0});
        visited[0][0] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[0] == n - 1 && cur[1] == m - 1) {
                System.out.println(cur[2]);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int x = cur[0] + dx[i], y = cur[1] + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m || visited[x][y]) continue;
                visited[x][y] = true;
                q.offer(new int[] {x, y, cur[2] + maze[x].charAt(y) - '0'});
            }
        }
    }
}
