import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        int sy = sc.nextInt() - 1;
        int sx = sc.nextInt() - 1;
        int gy = sc.nextInt() - 1;
        int gx = sc.nextInt() - 1;
        char[][] field = new char[h][];
        int[][] toGoal = new int[h][w];
        for (int i = 0; i < h; i++) {
            field[i] = sc.next().toCharArray();
            Arrays.fill(toGoal[i], -1);
        }

        int[] vx = {1, 0, -1, 0};
        int[] vy = {0, 1, 0, -1};
        Deque<int[]> deque = new ArrayDeque<>();
        deque.addLast(new int[] {gx, gy});
        toGoal[gy][gx] = 0;
        while (!deque.isEmpty()) {
            int[] p = deque.pollFirst();
            for (int k = 0; k < 4; k++) {
                int x = p[0] + vx[k];
                int y = p[1] + vy[k];
                if (field[y][x] == '#' || toGoal[y][x] != -1) {
                    continue;
                }
                toGoal[y][x] = toGoal[p[1]][p[0]] + 1;
                deque.addLast(new int[] {x, y});
            }
        }
        System.out.println(toGoal[sy][sx]);
    }
}
