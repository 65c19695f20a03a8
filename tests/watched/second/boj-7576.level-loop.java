import java.util.*;

public class Main {
    static class Tomato {
        int x;
        int y;

        Tomato(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int m = sc.nextInt();
        int n = sc.nextInt();
        int[][] box = new int[n][m];
        int[] dx = {1, -1, 0, 0};
        int[] dy = {0, 0, 1, -1};
        Queue<Tomato> ripe = new ArrayDeque<>();
        int unripe = 0;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < m; x++) {
                box[y][x] = sc.nextInt();
                if (box[y][x] == 1) ripe.add(new Tomato(x, y));
                if (box[y][x] == 0) unripe++;
            }
        }

        int days = 0;
        while (unripe > 0 && !ripe.isEmpty()) {
            int today = ripe.size();
            for (int t = 0; t < today; t++) {
                Tomato cur = ripe.poll();
                for (int d = 0; d < 4; d++) {
                    int nx = cur.x + dx[d];
                    int ny = cur.y + dy[d];
                    if (nx < 0 || nx >= m || ny < 0 || ny >= n) continue;
                    if (box[ny][nx] == 0) {
                        box[ny][nx] = 1;
                        unripe--;
                        ripe.add(new Tomato(nx, ny));
                    }
                }
            }
            days++;
        }
        System.out.println(unripe == 0 ? days : -1);
    }
}
