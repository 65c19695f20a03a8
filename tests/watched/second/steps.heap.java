import java.util.Arrays;
import java.util.PriorityQueue;

public class MazeSolver {
    private static final int[] STEP = {0, 1, 0, -1, 0};

    private static boolean inBounds(int[][] grid, int row, int col) {
        return row >= 0 && row < grid.length && col >= 0 && col < grid[0].length;
    }

    public static int minSteps(int[][] grid) {
        int rows = grid.length;
        int cols = grid[0].length;
        int[][] cost = new int[rows][cols];
        for (int[] line : cost) {
            Arrays.fill(line, Integer.MAX_VALUE);
        }

        PriorityQueue<int[]> open = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        cost[0][0] = 0;
        open.add(new int[] {0, 0, 0});
        while (!open.isEmpty()) {
            int[] top = open.poll();
            for (int i = 0; i < 4; i++) {
                int row = top[1] + STEP[i];
                int col = top[2] + STEP[i + 1];
                if (!inBounds(grid, row, col) || grid[row][col] == 1) {
                    continue;
                }
                int through = top[0] + 1;
                if (through < cost[row][col]) {
                    cost[row][col] = through;
                    open.add(new int[] {through, row, col});
                }
            }
        }
        int result = cost[rows - 1][cols - 1];
        return result == Integer.MAX_VALUE ? -1 : result;
    }
}
