import java.util.Scanner;

public class Main implements Runnable {
    char[][] town;

    public static void main(String[] args) {
        new Thread(null, new Main(), "solve", 1 << 26).start();
    }

    boolean dfs(int y, int x) {
        if (y < 0 || y >= town.length || x < 0 || x >= town[y].length || town[y][x] == '#') return false;
        if (town[y][x] == 'g') return true;
        town[y][x] = '#';
        return dfs(y, x + 1) || dfs(y + 1, x) || dfs(y, x - 1) || dfs(y - 1, x);
    }

    @Override
    public void run() {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt(), start = 0;
        town = new char[h][];
        for (int y = 0; y < h; y++) {
            town[y] = sc.next().toCharArray();
            for (int x = 0; x < w; x++) if (town[y][x] == 's') start = y * w + x;
        }
        System.out.println(dfs(start / w, start % w) ? "Yes" : "No");
    }
}
