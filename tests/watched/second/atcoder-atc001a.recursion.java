import java.util.Scanner;

public class Main {
    static int h, w;
    static char[][] c;
    static boolean[][] done;

    static boolean dfs(int i, int j) {
        if (i < 0 || i >= h || j < 0 || j >= w) return false;
        if (c[i][j] == '#' || done[i][j]) return false;
        if (c[i][j] == 'g') return true;
        done[i][j] = true;
        if (dfs(i + 1, j)) return true;
        if (dfs(i - 1, j)) return true;
        if (dfs(i, j + 1)) return true;
        if (dfs(i, j - 1)) return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        h = scanner.nextInt();
        w = scanner.nextInt();
        c = new char[h][];
        done = new boolean[h][w];
        for (int i = 0; i < h; i++) {
            c[i] = scanner.next().toCharArray();
        }
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                if (c[i][j] == 's') {
                    System.out.println(dfs(i, j) ? "Yes" : "No");
                }
            }
        }
    }
}
