import java.util.Scanner;

public class Main {
    static final int[][] DIRS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int[][] map;

    static void sink(int r, int c) {
        map[r][c] = 0;
        for (int[] d : DIRS) {
            if (map[r + d[0]][c + d[1]] == 1) sink(r + d[0], c + d[1]);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        while (true) {
            int w = sc.nextInt();
            int h = sc.nextInt();
            if (w == 0) break;
            map = new int[h + 2][w + 2];
            for (int r = 1; r <= h; r++)
                for (int c = 1; c <= w; c++) map[r][c] = sc.nextInt();
            int islands = 0;
            for (int r = 1; r <= h; r++)
                for (int c = 1; c <= w; c++)
                    if (map[r][c] == 1) {
                        islands++;
                        sink(r, c);
                    }
            sb.append(islands).append('\n');
        }
        System.out.print(sb);
    }
}
