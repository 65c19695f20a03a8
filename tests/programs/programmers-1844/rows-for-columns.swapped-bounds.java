import java.util.*;

class Solution {
    public int solution(int[][] maps) {
        int n = maps[0].length, m = maps.length;
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        LinkedList<int[]> list = new LinkedList<>();
        list.add(new int[] {0, 0, 1});
        while (!list.isEmpty()) {
            int[] now = list.removeFirst();
            if (now[0] == n - 1 && now[1] == m - 1) return now[2];
            for (int i = 0; i < 4; i++) {
                int x = now[0] + dx[i], y = now[1] + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m || maps[x][y] == 0) continue;
                maps[x][y] = 0;
                list.add(new int[] {x, y, now[2] + 1});
            }
        }
        return -1;
    }
}
