import java.util.Scanner;
import java.util.stream.IntStream;

public class Solution {
    static int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};
    static char[][] maze;

    static boolean go(int r, int c) {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze.length || maze[r][c] == '1') return false;
        if (maze[r][c] == '3') return true;
        maze[r][c] = '1';
        return IntStream.range(0, 4).anyMatch(d -> go(r + dr[d], c + dc[d]));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int t = 1, cases = sc.nextInt(); t <= cases; t++) {
            int n = sc.nextInt(), start = 0;
            maze = new char[n][];
            for (int i = 0; i < n; i++) {
                maze[i] = sc.next().toCharArray();
                for (int j = 0; j < n; j++) if (maze[i][j] == '2') start = i * n + j;
            }
            System.out.printf("#%d %d%n", t, go(start / n, start % n) ? 1 : 0);
        }
    }
}
