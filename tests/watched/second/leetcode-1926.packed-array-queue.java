class Solution {
    public int nearestExit(char[][] maze, int[] entrance) {
        int m = maze.length;
        int n = maze[0].length;
        int[][] moves = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int[] dist = new int[m * n];
        Arrays.fill(dist, -1);
        int[] queue = new int[m * n];
        int head = 0;
        int tail = 0;

        int start = entrance[0] * n + entrance[1];
        queue[tail++] = start;
        dist[start] = 0;
        while (head < tail) {
            int code = queue[head++];
            int x = code / n;
            int y = code % n;
            if (code != start && (x == 0 || y == 0 || x == m - 1 || y == n - 1)) {
                return dist[code];
            }
            for (int[] move : moves) {
                int nx = x + move[0];
                int ny = y + move[1];
                if (nx < 0 || ny < 0 || nx >= m || ny >= n) continue;
                int next = nx * n + ny;
                if (maze[nx][ny] == '+' || dist[next] >= 0) continue;
                dist[next] = dist[code] + 1;
                queue[tail++] = next;
            }
        }
        return -1;
    }
}
