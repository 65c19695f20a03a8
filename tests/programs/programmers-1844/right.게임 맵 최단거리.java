import java.util.*;

class Solution {
    static int answer = -1;
    int[] dx = {0, 1, 0, -1};
    int[] dy = {1, 0, -1, 0};

    public void bfs(int[][] maps) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 1});
        maps[0][0] = 0;
        while (q.size() > 0) {
            int[] c = q.poll();
            if (c[0] == maps.length - 1 && c[1] == maps[0].length - 1) answer = c[2];
            for (int i = 0; i < 4; i++) {
                int x = c[0] + dx[i], y = c[1] + dy[i];
                if (x >= 0 && y >= 0 && x < maps.length && y < maps[0].length && maps[x][y] == 1) {
                    maps[x][y] = 0;
                    q.add(new int[] {x, y, c[2] + 1});
                }
            }
        }
    }

    public int solution(int[][] maps) {
        bfs(maps);
        return answer;
    }
}
