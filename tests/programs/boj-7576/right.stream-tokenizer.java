package boj.gold;

import java.io.*;
import java.util.ArrayDeque;

public class BOJ_7576_토마토 {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException { in.nextToken(); return (int) in.nval; }

    public static void main(String[] args) throws Exception {
        int w = next(), h = next(), best = 1;
        int[] box = new int[w * h];
        ArrayDeque<Integer> q = new ArrayDeque<>();
        for (int i = 0; i < w * h; i++) if ((box[i] = next()) == 1) q.add(i);
        while (!q.isEmpty()) {
            int p = q.poll();
            best = box[p];
            int[] around = {p - w, p + w, p % w > 0 ? p - 1 : -1, p % w < w - 1 ? p + 1 : -1};
            for (int t : around) {
                if (t < 0 || t >= w * h || box[t] != 0) continue;
                box[t] = box[p] + 1;
                q.add(t);
            }
        }
        for (int v : box) if (v == 0) best = 0;
        System.out.print(best - 1);
    }
}
