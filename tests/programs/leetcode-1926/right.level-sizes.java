class Solution {
    int steps = 0;

    public int nearestExit(char[][] maze, int[] entrance) {
        int rows = maze.length, cols = maze[0].length;
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(entrance);
        maze[entrance[0]][entrance[1]] = '+';
        while (!queue.isEmpty()) {
            steps++;
            for (int size = queue.size(); size > 0; size--) {
                int[] cur = queue.poll();
                for (int[] d : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                    int r = cur[0] + d[0], c = cur[1] + d[1];
                    if (r < 0 || c < 0 || r == rows || c == cols || maze[r][c] == '+') continue;
                    if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) return steps;
                    maze[r][c] = '+';
                    queue.offer(new int[] {r, c});
                }
            }
        }
        return -1;
    }
}
