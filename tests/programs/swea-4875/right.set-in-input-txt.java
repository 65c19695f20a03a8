import java.io.FileInputStream;
import java.util.*;

class Solution {
    public static void main(String args[]) throws Exception {
        System.setIn(new FileInputStream("input.txt"));
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++) {
            int n = sc.nextInt(), found = 0;
            char[][] a = new char[n][];
            Stack<int[]> st = new Stack<>();
            for (int i = 0; i < n; i++) {
                String line = sc.next();
                a[i] = line.toCharArray();
                if (line.contains("2")) st.push(new int[] {i, line.indexOf('2')});
            }
            while (!st.empty()) {
                int r = st.peek()[0], c = st.pop()[1];
                if (r < 0 || c < 0 || r >= n || c >= n || a[r][c] == '1') continue;
                if (a[r][c] == '3') found = 1;
                a[r][c] = '1';
                st.push(new int[] {r + 1, c});
                st.push(new int[] {r - 1, c});
                st.push(new int[] {r, c + 1});
                st.push(new int[] {r, c - 1});
            }
            System.out.println("#" + test_case + " " + found);
        }
    }
}
