import java.io.*;
import java.util.*;

public class Main {
    static int M, N;
    static boolean[][] cabbage;
    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {-1, 1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine().trim());
        while (T-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            M = Integer.parseInt(st.nextToken());
            N = Integer.parseInt(st.nextToken());
            int K = Integer.parseInt(st.nextToken());
            cabbage = new boolean[M][N];
            for (int i = 0; i < K; i++) {
                st = new StringTokenizer(br.readLine());
                int x = Integer.parseInt(st.nextToken());
                int y = Integer.parseInt(st.nextToken());
                cabbage[x][y] = true;
            }
            int count = 0;
            for (int x = 0; x < M; x++)
                for (int y = 0; y < N; y++)
                    if (cabbage[x][y]) {
                        bfs(x, y);
                        count++;
                    }
            System.out.println(count);
        }
    }

    static void bfs(int x, int y) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {x, y});
        cabbage[x][y] = false;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = now[0] + dx[d], ny = now[1] + dy[d];
                if (nx < 0 || ny < 0 || nx >= M || ny >= N || !cabbage[nx][ny]) continue;
                cabbage[nx][ny] = false;
                q.add(new int[] {nx, ny});
            }
        }
    }
}
