package swea.d3;

import java.io.*;
import java.util.*;

public class Swea5105 {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int cases = Integer.parseInt(br.readLine());
        for (int t = 1; t <= cases; t++) {
            int n = Integer.parseInt(br.readLine());
            StringBuilder flat = new StringBuilder();
            for (int i = 0; i < n; i++) flat.append(br.readLine()).append('1');
            Map<Integer, Integer> dist = new HashMap<>();
            Queue<Integer> q = new ArrayDeque<>();
            q.add(flat.indexOf("2"));
            dist.put(q.peek(), 0);
            while (!q.isEmpty()) {
                int p = q.poll();
                for (int to : new int[] {p + 1, p - 1, p + n + 1, p - n - 1}) {
                    if (to < 0 || to >= flat.length() || flat.charAt(to) == '1' || dist.containsKey(to)) continue;
                    dist.put(to, dist.get(p) + 1);
                    q.add(to);
                }
            }
            sb.append('#').append(t).append(' ').append(dist.getOrDefault(flat.indexOf("3"), 1) - 1).append('\n');
        }
        System.out.print(sb);
    }
}
