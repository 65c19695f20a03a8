import java.util.*;

public class PathFinder {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public List<int[]> findPath(String[][] grid, int row, int col) {
        int[][][] parent = new int[grid.length][grid[0].length][];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        grid[row][col] = "0";
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int[] m : MOVES) {
                int r = cur[0] + m[0], c = cur[1] + m[1];
                if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c].equals("0")) continue;
                parent[r][c] = cur;
                if (grid[r][c].equals("E")) {
                    LinkedList<int[]> path = new LinkedList<>();
                    for (int[] p = {r, c}; p != null; p = parent[p[0]][p[1]]) path.addFirst(p);
                    return path;
                }
                grid[r][c] = "0";
                queue.add(new int[] {r, c});
            }
        }
        return null;
    }
}
