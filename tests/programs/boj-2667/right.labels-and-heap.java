import java.util.*;

public class Main {
    static int n;
    static char[][] map;
    static int[][] label;
    static int[] size = new int[25 * 25 + 1];

    static void paint(int r, int c, int id) {
        if (r < 0 || c < 0 || r >= n || c >= n) return;
        if (map[r][c] != '1' || label[r][c] != 0) return;
        label[r][c] = id;
        size[id]++;
        paint(r - 1, c, id);
        paint(r + 1, c, id);
        paint(r, c - 1, id);
        paint(r, c + 1, id);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new char[n][];
        label = new int[n][n];
        for (int i = 0; i < n; i++) map[i] = sc.next().toCharArray();
        int id = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (map[i][j] == '1' && label[i][j] == 0) paint(i, j, ++id);
        PriorityQueue<Integer> pq = new PriorityQueue<>();
        for (int i = 1; i <= id; i++) pq.add(size[i]);
        System.out.println(id);
        while (!pq.isEmpty()) System.out.println(pq.poll());
    }
}
