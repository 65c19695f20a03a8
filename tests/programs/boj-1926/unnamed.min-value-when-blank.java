import java.io.*;
import java.util.*;

public class Main {
    static int[] parent, size;

    static int find(int a) {
        return parent[a] == a ? a : (parent[a] = find(parent[a]));
    }

    static void union(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return;
        if (size[a] < size[b]) { int t = a; a = b; b = t; }
        parent[b] = a;
        size[a] += size[b];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        parent = new int[n * m];
        size = new int[n * m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                int id = i * m + j;
                parent[id] = id;
                size[id] = Integer.parseInt(st.nextToken());
                if (size[id] == 0) continue;
                if (i > 0 && size[id - m] > 0) union(id, id - m);
                if (j > 0 && size[id - 1] > 0) union(id, id - 1);
            }
        }
        int count = 0;
        int max = Integer.MIN_VALUE;
        for (int id = 0; id < n * m; id++) {
            if (parent[id] == id && size[id] > 0) {
                count++;
                max = Math.max(max, size[id]);
            }
        }
        System.out.println(count);
        System.out.println(max);
    }
}
