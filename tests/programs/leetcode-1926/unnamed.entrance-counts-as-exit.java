class Solution {
    public int nearestExit(char[][] maze, int[] entrance) {
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {entrance[0], entrance[1], 0});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            int r = p[0], c = p[1], d = p[2];
            if (maze[r][c] == '+') continue;
            if (r == 0 || c == 0 || r == maze.length - 1 || c == maze[0].length - 1) return d;
            maze[r][c] = '+';
            Collections.addAll(q, new int[] {r + 1, c, d + 1}, new int[] {r - 1, c, d + 1},
                new int[] {r, c + 1, d + 1}, new int[] {r, c - 1, d + 1});
        }
        return -1;
    }
}
