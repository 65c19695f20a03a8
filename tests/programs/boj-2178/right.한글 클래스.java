package 백준.실버;

import java.util.*;

public class 미로탐색 {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        String[] 미로 = new String[n];
        for (int i = 0; i < n; i++) 미로[i] = sc.next();
        int[][] 거리 = new int[n][m];
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[] {0, 0});
        거리[0][0] = 1;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int d = 0; d < 4; d++) {
                int x = now[0] + dx[d], y = now[1] + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                if (미로[x].charAt(y) == '0' || 거리[x][y] > 0) continue;
                거리[x][y] = 거리[now[0]][now[1]] + 1;
                q.offer(new int[] {x, y});
            }
        }
        System.out.println(거리[n - 1][m - 1]);
    }
}
