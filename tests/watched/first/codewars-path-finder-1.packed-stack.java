import java.util.Stack;

public class Finder {
    static boolean pathFinder(String maze) {
        String[] rows = maze.split("\n");
        int n = rows.length;
        int[][] dirs = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
        boolean[] seen = new boolean[n * n];
        Stack<Integer> stack = new Stack<>();
        stack.push(0);
        seen[0] = true;

        while (!stack.isEmpty()) {
            int pos = stack.pop();
            if (pos == n * n - 1) {
                return true;
            }
            for (int[] dir : dirs) {
                int r = pos / n + dir[0];
                int c = pos % n + dir[1];
                if (r < 0 || r >= n || c < 0 || c >= n) {
                    continue;
                }
                if (rows[r].charAt(c) != 'W' && !seen[r * n + c]) {
                    seen[r * n + c] = true;
                    stack.push(r * n + c);
                }
            }
        }
        return false;
    }
}
