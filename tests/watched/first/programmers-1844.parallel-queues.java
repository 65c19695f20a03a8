import java.util.LinkedList;
import java.util.Queue;

class Solution {
    int[] dx = {1, 0, -1, 0};
    int[] dy = {0, 1, 0, -1};

    public int solution(int[][] maps) {
        int n = maps.length;
        int m = maps[0].length;
        int[][] dist = new int[n][m];
        Queue<Integer> qx = new LinkedList<>();
        Queue<Integer> qy = new LinkedList<>();
        qx.add(0);
        qy.add(0);
        dist[0][0] = 1;

        while (!qx.isEmpty()) {
            int x = qx.poll();
            int y = qy.poll();
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[i];
                int ny = y + dy[i];
                if (nx >= 0 && ny >= 0 && nx < n && ny < m) {
                    if (maps[nx][ny] == 1 && dist[nx][ny] == 0) {
                        dist[nx][ny] = dist[x][y] + 1;
                        qx.add(nx);
                        qy.add(ny);
                    }
                }
            }
        }
        return dist[n - 1][m - 1] == 0 ? -1 : dist[n - 1][m - 1];
    }
}
