// 0 floor, 1 wall, 2-9 pads. A move goes to a neighbour, or from a pad to any other pad
// of the same number. Prints the fewest moves from the top left to the bottom right,
// or -1 (also when either corner is a wall).
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int t = sc.nextInt(); t > 0; t--) {
            int w = sc.nextInt(), h = sc.nextInt();
            int[] g = new int[w * h], dist = new int[w * h];
            for (int i = 0; i < w * h; i++) g[i] = sc.nextInt();
            Arrays.fill(dist, -1);
            boolean[] used = new boolean[10];
            Queue<Integer> q = new ArrayDeque<>();
            if (g[0] != 1) {
                dist[0] = 0;
                q.add(0);
            }
            while (!q.isEmpty()) {
                int p = q.poll();
                List<Integer> next = new ArrayList<>();
                if (p >= w) next.add(p - w);
                if (p + w < w * h) next.add(p + w);
                if (p % w > 0) next.add(p - 1);
                if (p % w < w - 1) next.add(p + 1);
                if (g[p] >= 2 && !used[g[p]]) {
                    used[g[p]] = true;
                    for (int i = 0; i < w * h; i++) if (g[i] == g[p]) next.add(i);
                }
                for (int i : next) {
                    if (g[i] == 1 || dist[i] >= 0) continue;
                    dist[i] = dist[p] + 1;
                    q.add(i);
                }
            }
            System.out.println(dist[w * h - 1]);
        }
    }
}
