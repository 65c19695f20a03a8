import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());

        // 테두리를 벽으로 둘러서 범위 검사를 생략
        int[][] arr = new int[N + 2][M + 2];
        for (int i = 1; i <= N; i++) {
            String s = br.readLine();
            for (int j = 1; j <= M; j++) {
                arr[i][j] = s.charAt(j - 1) - '0';
            }
        }

        boolean[][] visit = new boolean[N + 2][M + 2];
        LinkedList<int[]> list = new LinkedList<>();
        list.add(new int[] {1, 1, 1});
        while (!list.isEmpty()) {
            int[] now = list.removeFirst();
            int x = now[0];
            int y = now[1];
            if (visit[x][y]) continue;
            visit[x][y] = true;
            if (x == N && y == M) {
                System.out.println(now[2]);
                break;
            }
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[i];
                int ny = y + dy[i];
                if (arr[nx][ny] == 1 && !visit[nx][ny]) {
                    list.add(new int[] {nx, ny, now[2] + 1});
                }
            }
        }
    }
}
