import java.io.*;
import java.util.*;

public class CountingRooms {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().trim().split(" ");
        int n = Integer.parseInt(first[0]), m = Integer.parseInt(first[1]);
        char[][] g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = in.readLine().toCharArray();
        int[] step = {0, 1, 0, -1, 0};
        int rooms = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (g[i][j] != '.') continue;
                rooms++;
                Deque<int[]> todo = new ArrayDeque<>();
                todo.add(new int[] {i, j});
                g[i][j] = '#';
                while (!todo.isEmpty()) {
                    int[] p = todo.poll();
                    for (int k = 0; k < 4; k++) {
                        int r = p[0] + step[k], c = p[1] + step[k + 1];
                        if (r >= 0 && r < n && c >= 0 && c < m && g[r][c] == '.') {
                            g[r][c] = '#';
                            todo.add(new int[] {r, c});
                        }
                    }
                }
            }
        }
        System.out.println(rooms);
    }
}
